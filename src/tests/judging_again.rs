//! Honest work on every kind of question is confirmed when it is judged again.

use jiff::Timestamp;

use super::sitting::{PIPE, Sitting, built_in, expert, key, wrong_answer};
use crate::game::Solver;
use crate::lesson::{Action, BuiltIn, CompiledLesson};
use crate::progress::{Class, ClassReport, Contents, Counting, Examiner, HandIn, Student};
use crate::runner::Start;
use crate::tutor::Label;

#[test]
fn honest_work_on_the_whole_course_fits_and_forged_work_does_not() {
    let solver = &mut Solver::default();
    for file in BuiltIn::course() {
        let lesson = CompiledLesson::built_in(file).instantiate(0, solver).lesson.unwrap();
        let mut sitting = Sitting::new(PIPE);
        // A miss before each right answer, with a break after a few, and then a replay.
        for lines in [5, 2_000] {
            let mut turns = 1..=lines;
            sitting.learn(&lesson, Start::Resume, |asked| {
                let misses = turns.next()? % 2 == 1 && !asked.in_game;
                misses.then(|| wrong_answer(&asked.question)).flatten().or_else(|| expert(asked))
            });
        }
        sitting.learn(&lesson, Start::Step(0), expert);
        let student = Student::new("A", None).unwrap();
        let honest = HandIn::new(&student, &sitting.progress, Timestamp::UNIX_EPOCH).text();
        let mut report = |text: &str| {
            let mut class = Class::default();
            class.assign(Contents::of(&key(&lesson), &lesson));
            class.add(String::new(), HandIn::read(text.as_bytes()).unwrap());
            let mut examiner = Examiner::new(solver, false);
            examiner.assign(key(&lesson), CompiledLesson::built_in(file), lesson.clone());
            let report = ClassReport::of(&class, Some(&mut examiner));
            (report.members[0].lessons[0].score(Counting::First), report.notes)
        };
        let score = sitting.progress.score(&Contents::of(&key(&lesson), &lesson));
        assert_eq!(report(&honest), (score, Vec::new()), "{}", lesson.id);
        let (forged_score, notes) = report(&honest.replace("\"right\": false", "\"right\": true"));
        assert!(forged_score <= score && !notes.is_empty(), "{}", lesson.id);
    }
}

#[test]
fn the_quick_test_of_an_answer_agrees_with_its_verdict() {
    let solver = &mut Solver::default();
    let mut counts = [0, 0];
    for step in built_in().iter().flat_map(|lesson| &lesson.steps) {
        let Action::Ask(exercise) = &step.action else { continue };
        let question = &exercise.question;
        let Some(position) = question.position() else { continue };
        let moves = position.moves().take(12).map(|legal| legal.to_string());
        for line in moves.chain((0..8).map(|number: u8| number.to_string())) {
            let Ok(answer) = question.read(&line) else { continue };
            let Some(is_right) = question.is_right(&answer, solver) else { continue };
            let label = question.judge(&answer, solver).label;
            assert_eq!(is_right, label == Label::Correct, "{position}: {line}");
            counts[usize::from(is_right)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}
