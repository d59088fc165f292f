use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::quiz::Skill;
use crate::tests::sitting::skill;
use crate::theory::Dice;

fn day(number: i64) -> Timestamp {
    Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * number)
}

/// Returns the journal's new line.
fn finish(progress: &mut Progress, skill: Skill, grade: Grade) -> String {
    let number = progress.mastery(skill).finished;
    let subject = QuestionRef {
        skill: Some(skill.to_string()),
        position: Some(number.to_string()),
        ..QuestionRef::default()
    };
    progress.record(Fact::Finished { subject, grade }, number as u64, day(0))
}

#[test]
fn a_skill_is_mastered_after_five_and_due_after_1_3_7_and_21_days() {
    let mut mastery = Mastery::default();
    for _ in 0..MASTERY_STREAK {
        assert!(!mastery.is_mastered());
        mastery.note(Grade::Unaided, None, None, day(0));
    }
    for due in [1, 4, 11, 32, 53] {
        mastery.note(Grade::Unaided, None, None, day(due - 1));
        assert_eq!(mastery.due, Some(day(due)));
        assert!(!mastery.is_due(day(due - 1)) && mastery.is_due(day(due)));
        mastery.note(Grade::Unaided, None, None, day(due));
    }
    mastery.note(Grade::Hinted, None, None, day(60));
    assert!(!mastery.is_mastered() && mastery.due.is_none());
}

#[test]
fn weak_skills_come_first_and_mastered_ones_only_when_due() {
    let mut progress = Progress::default();
    for _ in 0..MASTERY_STREAK {
        finish(&mut progress, skill("gaps"), Grade::Unaided);
    }
    finish(&mut progress, skill("nim"), Grade::Revealed);
    let first_three = |now| {
        let mut progress = progress.clone();
        let mut schedule = Schedule::new(
            &[skill("gaps"), skill("kissing"), skill("one-gap"), skill("nim")].map(Into::into),
            &progress,
            now,
        );
        [(); 3].map(|()| {
            let (_, recipe) = schedule.next(&mut Dice::new(1));
            let skill = recipe.source.skill().unwrap();
            finish(&mut progress, skill, Grade::Unaided);
            schedule.follow(&progress);
            skill
        })
    };
    assert_eq!(first_three(day(0))[0], skill("nim"));
    assert!(!first_three(day(0)).contains(&skill("gaps")));
    assert_eq!(first_three(day(1))[..2], [skill("nim"), skill("gaps")]);
}

#[test]
fn a_torn_line_costs_only_itself() {
    let mut progress = Progress::default();
    let [first, torn, last] = [(); 3].map(|()| finish(&mut progress, skill("nim"), Grade::Unaided));
    for kept in 1..torn.len() - 1 {
        let journal = format!("\u{feff}{first}{}\n{last}", &torn[..kept]);
        let progress = Progress::from_journal(journal.as_bytes()).unwrap();
        assert_eq!(progress.mastery(skill("nim")).finished, 2);
    }
}

#[test]
fn a_reset_forgets_what_came_before() {
    let mut progress = Progress::default();
    finish(&mut progress, skill("nim"), Grade::Unaided);
    progress.record(Fact::Reset, 2, day(0));
    assert_eq!(progress.skills_in_play(), crate::games::first_skills());
}
