//! Strong, middling and weak students, who take a quiz every day.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};

use super::sitting::*;
use crate::progress::{Fact, Grade, LessonKey, MASTERY_STREAK, Progress};
use crate::quiz::Skill;
use crate::runner::{Event, LessonRun, Notice, Start};
use crate::theory::Dice;

const QUESTIONS_A_DAY: usize = 10;

#[derive(Default)]
struct Career {
    progress: Progress,
    asked: Vec<Skill>,
    introduced: Vec<Skill>,
    /// Questions of a kind already answered, on a skill that was mastered and not due.
    repeats: usize,
}

/// A newcomer who knows the answer so many times in a hundred, and otherwise reveals it. They
/// stop after `days`, or on mastering everything.
fn career(percent: u64, days: usize) -> Career {
    let mut career = Career::default();
    let mut dice = Dice::new(percent);
    for day in 0..days {
        let now = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * day as i64);
        let progress = &career.progress;
        if crate::games::skills().all(|skill| progress.mastery(skill).is_mastered()) {
            break;
        }

        let mut sitting =
            Sitting { seed: day as u64, now, progress: progress.clone(), ..Sitting::new(PIPE) };
        sitting.quiz(&[], QUESTIONS_A_DAY, |asked| {
            if dice.percent(percent) { expert(asked) } else { Some("reveal".to_owned()) }
        });
        sitting.events.into_iter().for_each(|event| career.note(event, now));
    }
    career
}

impl Career {
    fn note(&mut self, event: Event, now: Timestamp) {
        match event {
            Event::Notice(Notice::NewSkill(skill)) => self.introduced.push(skill),
            Event::Record(fact) => {
                if let Fact::Finished { subject, .. } = &fact {
                    let skill = skill(subject.skill.as_ref().unwrap());
                    let mastery = self.progress.mastery(skill);
                    let is_known = mastery.kinds.contains(subject.ask.as_ref().unwrap());
                    self.repeats +=
                        usize::from(is_known && mastery.is_mastered() && !mastery.is_due(now));
                    self.asked.push(skill);
                }
                self.progress.record(fact, 0, now);
            }
            _ => {}
        }
    }
}

#[test]
fn each_student_goes_at_their_own_pace() {
    let all = crate::games::skills().count();
    let days = 3 * all / 2;
    let [strong, middling, weak] = [100, 75, 35].map(|percent| career(percent, days));
    for student in [&strong, &middling, &weak] {
        let asked = student.asked.len();
        let met = student.introduced.len();
        let repeats = student.repeats;
        println!("{asked} questions, {met} new skills, {repeats} repeats");
        assert_eq!(BTreeSet::from_iter(&student.introduced).len(), met);
        assert!(student.introduced.iter().all(|skill| student.asked.contains(skill)));
        assert!(student.introduced.is_sorted_by_key(|skill| skill.lesson_number()));
    }
    assert!(crate::games::skills().all(|skill| strong.progress.mastery(skill).is_mastered()));
    assert!(strong.repeats * 10 <= strong.asked.len());
    for skill in crate::games::skills() {
        assert!(strong.progress.mastery(skill).kinds.len() > 1, "{skill}");
    }
    assert!((2..strong.introduced.len()).contains(&middling.introduced.len()));
    assert!(middling.repeats * 5 <= middling.asked.len());
    assert!(weak.introduced.len() <= 1);
}

#[test]
fn a_quiz_on_named_skills_keeps_to_them_and_asks_every_kind_of_question() {
    let mut sitting = Sitting::new(PIPE);
    let binary = skill("binary");
    sitting.quiz(&[binary], MASTERY_STREAK + 1, expert);
    assert_eq!(Vec::from_iter(sitting.progress.skills.keys()), [&binary]);
    assert_eq!(
        Vec::from_iter(sitting.progress.mastery(binary).kinds),
        ["all-moves", "move", "winner"]
    );
}

#[test]
fn a_built_in_lessons_questions_count_towards_its_skills_once() {
    // The games of `strategies` are its own, so the quiz has no skill for them.
    for lesson in built_in().into_iter().filter(|lesson| lesson.id != "strategies") {
        let key = LessonKey { id: lesson.id.clone(), built_in: true };
        let mut sitting = Sitting::new(PIPE);
        let mut take = || {
            sitting.seed += 1;
            let record = sitting.progress.lessons.get(&key).cloned().unwrap_or_default();
            sitting.run(
                LessonRun::new(lesson.clone().into(), key.clone(), &record, Start::Step(0)),
                expert,
            );
            assert!(
                lesson
                    .questions()
                    .all(|question| sitting.progress.lessons[&key].best(&question.key)
                        == Some(Grade::Unaided))
            );
            sitting.progress.skills.values().map(|skill| skill.finished).sum::<usize>()
        };
        let practice = lesson.questions().filter(|question| question.ask == "practice").count();
        let marked = lesson.questions().filter(|question| question.ask != "text").count();
        let first = take();
        // A game that need not be won is the only other question that proves nothing.
        assert!((marked - 1..=marked).contains(&first), "{}", lesson.id);
        // A position that is in the streak already counts for nothing.
        assert!((first + practice / 2..=first + practice).contains(&take()), "{}", lesson.id);
    }
}
