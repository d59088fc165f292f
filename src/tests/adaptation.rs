//! Weak and strong students at the quiz.

use jiff::Timestamp;

use super::sitting::*;
use crate::game::Solver;
use crate::progress::{Fact, Status};
use crate::quiz::Skill;
use crate::runner::Event;
use crate::view::LessonLine;

/// Answers by a faulty rule where it says anything, and rightly at the second try.
fn follower(rule: &'static str) -> impl FnMut(&Asked) -> Option<String> {
    let mut last = None;
    move |asked| {
        let position = asked.question.position()?;
        let is_first_try = last.replace(position.clone()) != last;
        let rule = crate::games::misconception(rule).unwrap();
        let answers = asked.question.answers_by(rule, &mut Solver::default());
        let faulty = answers.first().filter(|_| position.misconceptions().contains(&rule));
        faulty.filter(|_| is_first_try).map(|answer| answer.to_string()).or_else(|| expert(asked))
    }
}

fn skills_finished(sitting: &Sitting) -> Vec<Skill> {
    let skill = |event: &Event| match event {
        Event::Record(Fact::Finished { subject, .. }) => {
            crate::games::skill(subject.skill.as_ref()?)
        }
        _ => None,
    };
    sitting.events.iter().filter_map(skill).collect()
}

#[test]
fn a_student_with_a_faulty_rule_is_told_so_and_keeps_practising() {
    let students = [
        ("distance", skill("gaps")),
        ("even-sum", skill("nim")),
        ("subtract-nim-sum", skill("nim")),
        ("largest-power-only", skill("binary")),
        ("largest-heap", skill("nim")),
        ("normal-rule", skill("misere")),
        ("size-for-value", skill("lasker")),
    ];
    for (rule, own) in students {
        let mut sitting = Sitting::new(PIPE);
        sitting.quiz(&[own, skill("towers"), skill("nimbi")], 30, follower(rule));
        assert_eq!(sitting.progress.commonest_misconception().unwrap().0.name, rule);
        assert!(sitting.text.contains("Perhaps you are"), "{rule:?}");
        assert!(!sitting.progress.mastery(own).is_mastered(), "{rule:?}");
        assert!(
            skills_finished(&sitting).iter().filter(|&&name| name == own).count() >= 13,
            "{rule:?}"
        );
        assert!(sitting.text.contains(&format!("For the idea, see `nimr learn {}`", own.lesson())));
    }
}

#[test]
fn a_student_who_knows_the_game_masters_each_skill_in_five_questions() {
    let mut sitting = Sitting::new(PIPE);
    sitting.quiz(&crate::games::first_skills(), 15, expert);
    assert!(
        crate::games::first_skills()
            .iter()
            .all(|&skill| sitting.progress.mastery(skill).is_mastered())
    );
    assert!(skills_finished(&sitting).windows(2).all(|pair| pair[0] != pair[1]));
    assert!(sitting.text.contains("Nothing here gives you trouble"));
}

#[test]
fn a_quiz_and_the_progress_page_of_a_weak_student() {
    let mut sitting = Sitting::new(PIPE);
    sitting.quiz(&[skill("misere"), skill("nimbi")], 5, follower("normal-rule"));
    insta::assert_snapshot!("quiz", sitting.text);
    sitting.quiz(&[skill("gaps")], 5, expert);
    let line = |(id, status, finished): (&str, _, _)| {
        let title = id.to_uppercase();
        let id = id.to_owned();
        LessonLine {
            id,
            title,
            status,
            summary: None,
            author: None,
            part: None,
            built_in: true,
            questions: 4,
            finished,
        }
    };
    let lessons =
        [("nim", Status::Done, 4), ("misere", Status::Started, 1), ("sums", Status::New, 0)]
            .map(line);
    let tomorrow = Timestamp::from_second(24 * 60 * 60).unwrap();
    insta::assert_snapshot!(
        "progress",
        PIPE.progress(&lessons, &sitting.progress, tomorrow).join("\n")
    );
}
