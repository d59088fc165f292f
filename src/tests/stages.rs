//! A question that is answered in stages goes on after a break.

use super::sitting::*;
use crate::game::Solver;
use crate::lesson::Lesson;
use crate::progress::{Contents, Grade};
use crate::runner::{Activity, LessonRun, Session, SheetRun, Start};

const TABLE: &str = "positions: 'nim n take=1,3,4 for n in 0..4', ask: table, of: value";
const POWERS: &str = "position: nimr rows=7 1/7 2/7 2/5, ask: table";
const STRATEGY: &str = "positions: 'nim a b for a in 0..4, b in 0..4', ask: strategy";
const PATTERN: &str = "positions: 'nim n max=3 for n in 0..40', ask: pattern";

fn of_step(step: &str) -> Lesson {
    lesson(&format!("title: T\nsteps: [{{{step}}}]"))
}

/// The result, and every answer that is on record.
fn outcome(lesson: &Lesson, sittings: std::slice::Chunks<&str>) -> (Option<Grade>, Vec<String>) {
    let mut sitting = Sitting::new(PIPE);
    for lines in sittings {
        sitting.learn(lesson, Start::Resume, typing(lines));
    }
    let work = &sitting.progress.lessons[&key(lesson)].questions[&lesson.steps[0].questions[0].key];
    (work.first(), work.answers.iter().map(|tried| tried.answer.clone()).collect())
}

#[test]
fn a_break_after_any_line_changes_nothing() {
    let cases: [(&str, &[&str], Grade); 6] = [
        (TABLE, &["0", "1", "0", "1", "2"], Grade::Unaided),
        (TABLE, &["0", "1", "2", "0", "1", "2"], Grade::Retried),
        (POWERS, &["4+1", "2+1", "4", "2", "4", "2+1"], Grade::Retried),
        (STRATEGY, &["keep", "equal", "a", "b", "that is all", "hand in"], Grade::Unaided),
        (STRATEGY, &["A-{a-b} if a > b", "hand in", "keep a = b"], Grade::Retried),
        (PATTERN, &["build", "remainder", "4", "0", "that is all"], Grade::Unaided),
    ];
    for (step, lines, grade) in cases {
        let lesson = of_step(step);
        let at_once = outcome(&lesson, lines.chunks(lines.len()));
        assert_eq!(at_once.0, Some(grade), "{lines:?}");
        assert_eq!(outcome(&lesson, lines.chunks(1)), at_once, "{lines:?}");
    }
}

#[test]
fn a_table_that_was_skipped_starts_again() {
    let lesson = of_step(TABLE);
    let lines = ["0", "1", "skip", "0", "1", "0", "1", "2"];
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson, Start::Resume, typing(&lines[..3]));
    sitting.learn(&lesson, Start::Resume, typing(&lines[3..]));
    assert_eq!(sitting.labels(), ["Correct"; 5]);
}

#[test]
fn a_lesson_that_is_replayed_goes_on_with_its_game_unless_it_is_restarted() {
    let lesson =
        lesson("title: T\nsteps: [{say: Intro}, {position: nim 3 4 5, ask: play, as: first}]");
    let mut sitting = Sitting::new(PIPE);
    let mut open = |restart, lines: &[&str]| {
        let contents = Contents::of(&key(&lesson), &lesson);
        let run = LessonRun::open(lesson.clone().into(), contents, None, restart, &mut sitting);
        sitting.run(run, typing(lines));
        sitting.text.clone()
    };
    open(false, &["reveal"]);
    assert!(open(false, &["A-2"]).contains("Intro"));
    let resumed = open(false, &["undo"]);
    assert!(!resumed.contains("Intro") && resumed.contains("taken back"), "{resumed}");
    assert!(open(true, &[]).contains("Intro"));
}

/// What a tab has saved after these lines.
fn saved_after(run: impl Activity + 'static, lines: &[&str], journal: &mut Sitting) -> String {
    let mut session = Session::start(run, Solver::default(), 0);
    for line in lines {
        session.enter(Some(line), journal);
        session.save(journal);
    }
    session.saved().unwrap()
}

#[test]
fn a_tab_returns_to_its_screen_but_not_to_a_finished_question() {
    let steps =
        "[{say: One}, {say: Two, position: nim 1 2, ask: move}, {say: Three}, {ask: winner}]";
    for (homework, lines, first_words) in [
        (false, &[""][..], "Two"),
        (false, &["", "b-1"], "Three"),
        (false, &["", "b-1", "", "back"], "Three"),
        (true, &["", "a-1", "go 2"], "Who wins"),
    ] {
        let lesson = lesson(&format!("title: T\nhomework: {homework}\nsteps: {steps}"));
        let contents = || Contents::of(&key(&lesson), &lesson);
        let mut sitting = Sitting::new(PIPE);
        if homework {
            let open = |journal: &mut Sitting| {
                SheetRun::open(lesson.clone().into(), contents(), None, None, journal)
            };
            let saved = saved_after(open(&mut sitting), lines, &mut sitting);
            let mut run = open(&mut sitting);
            run.return_to(Some(&saved));
            sitting.run(run, typing(&[]));
        } else {
            let open = |journal: &mut Sitting| {
                LessonRun::open(lesson.clone().into(), contents(), None, false, journal)
            };
            let saved = saved_after(open(&mut sitting), lines, &mut sitting);
            let mut run = open(&mut sitting);
            run.return_to(Some(&saved));
            sitting.run(run, typing(&[]));
        }
        let shown = ["One", "Two", "Three", "Who wins"]
            .into_iter()
            .find(|words| sitting.text.contains(words));
        assert_eq!(shown, Some(first_words), "{}", sitting.text);
    }
}
