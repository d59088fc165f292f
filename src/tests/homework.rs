//! What a student meets in a homework, whichever host they use.

use jiff::Timestamp;

use super::sitting::{PIPE, built_in, key, lesson, wrong_answer};
use crate::game::Solver;
use crate::lesson::{Action, Lesson, check};
use crate::progress::{
    AnswerDraft, Contents, Delivery, Fact, Grade, HandIn, Progress, QuestionRef, Student,
};
use crate::runner::{Event, JournalKeeper, Prompt, Session, SheetRun, hand_in};
use crate::theory::Dice;
use crate::view::page_of;

const MOVE: &str = "{position: nim 3 4 5, ask: move, after: THE AFTERWORD}";
const GAME: &str = "{position: nim 1 2, ask: play}";
const TEXT: &str = "{say: Prove it., ask: text, points: 4, after: THE AFTERWORD}";

/// One computer's journal.
#[derive(Default)]
struct Computer {
    progress: Progress,
    seconds: i64,
}

impl JournalKeeper for Computer {
    fn progress(&mut self) -> &Progress {
        &self.progress
    }

    fn record(&mut self, facts: Vec<Fact>) {
        for fact in facts {
            self.seconds += 1;
            let id = Dice::new(self.seconds as u64).roll(0..=u64::MAX);
            self.progress.record(fact, id, Timestamp::from_second(self.seconds).unwrap());
        }
    }
}

impl Computer {
    fn open(&mut self, sheet: &Lesson, step: Option<usize>) -> (Session, String) {
        let run =
            SheetRun::open(sheet.clone().into(), contents(sheet), step, Some(student()), self);
        let mut session = Session::start(run, Solver::default(), 1);
        let screen = self.screen(&mut session);
        (session, screen)
    }

    /// All that any display shows, in one line.
    fn screen(&mut self, session: &mut Session) -> String {
        let page = page_of(&session.save(self), true, session.homework());
        PIPE.lines(&page.blocks).join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The screen after the last line.
    fn send(&mut self, session: &mut Session, lines: &[&str]) -> String {
        let mut screen = String::new();
        for line in lines {
            session.enter(Some(line), self);
            screen = self.screen(session);
        }
        screen
    }

    fn sit(&mut self, sheet: &Lesson, lines: &[&str]) -> String {
        let (mut session, _) = self.open(sheet, Some(0));
        self.send(&mut session, lines)
    }

    fn grades(&self, sheet: &Lesson) -> Vec<Option<Grade>> {
        let work = self.progress.work_on(&contents(sheet));
        sheet.questions().map(|question| work.get(&question.key)?.first()).collect()
    }

    fn hand_in(&mut self, sheet: &Lesson) -> String {
        let text = |file: &HandIn| Ok::<_, ()>(file.text());
        hand_in(&student(), Some(&key(sheet)), Timestamp::UNIX_EPOCH, self, text).unwrap()
    }

    fn delivery(&self, sheet: &Lesson) -> Delivery {
        self.progress.record_of(&contents(sheet)).unwrap().delivery()
    }

    /// Another computer, which has only what a course site kept.
    fn by_bookmark(&self, sheet: &Lesson) -> Self {
        let bookmark = self.progress.bookmark([&contents(sheet)]);
        assert!(bookmark.len() <= 4096);
        let mut other = Self { seconds: self.seconds + 1000, ..Self::default() };
        other.record(other.progress.catch_up(&bookmark, [&contents(sheet)]).unwrap());
        assert!(other.progress.catch_up(&bookmark, [&contents(sheet)]).unwrap().is_empty());
        other
    }
}

fn student() -> Student {
    Student::new("A", Some("0429")).unwrap()
}

fn contents(sheet: &Lesson) -> Contents {
    Contents::of(&key(sheet), sheet)
}

fn sheet(keys: &str, steps: &[&str]) -> Lesson {
    lesson(&format!("title: Sheet\nhomework: true\n{keys}\nsteps: [{}]", steps.join(", ")))
}

#[track_caller]
fn assert_has(screen: &str, text: &str) {
    assert!(screen.contains(text), "no `{text}` in: {screen}");
}

#[test]
fn the_keys_need_a_homework_and_a_judged_question() {
    for (keys, step, cause) in [
        ("tries: 2", MOVE, "only a homework limits"),
        ("allow: [hint]", MOVE, "only a homework has `allow`"),
        ("homework: true\ntries: 0", MOVE, "from 1 to 100"),
        ("homework: true\nallow: [solve]", MOVE, "solve"),
        ("homework: true", "{say: Why?, ask: text, tries: 1}", "that the tutor judges"),
    ] {
        let source = format!("title: T\n{keys}\nsteps: [{step}]");
        let checked = check(source.as_bytes(), "t", &mut Solver::default());
        assert!(checked.lesson.is_none());
        assert_has(&format!("{:?}", checked.diagnostics), cause);
    }
}

#[test]
fn help_is_neither_offered_nor_given_unless_it_is_allowed() {
    let family = "{positions: nim n max=3 for n in 0..30, ask: pattern}";
    for step in [MOVE, GAME, family] {
        let strict = sheet("", &[step]);
        let computer = &mut Computer::default();
        let (mut session, first) = computer.open(&strict, None);
        let replies =
            ["help", "I am stuck", "undo"].map(|line| computer.send(&mut session, &[line]));
        for word in ["hint", "why", "explore", "reveal"] {
            assert!(!first.contains(word) && !replies.concat().contains(word), "{word}");
            assert_has(&computer.send(&mut session, &[word]), &format!("has no {word}"));
        }
        assert_has(&computer.send(&mut session, &["can I have a hint"]), "has no hint");
        assert!(!computer.send(&mut session, &["why 8"]).contains("lose"));
        let work = computer.progress.work_on(&contents(&strict));
        assert!(work.values().all(|work| !work.is_tried() && work.help().is_none()));
    }
    let lenient = sheet("allow: [hint]", &[MOVE]);
    let computer = &mut Computer::default();
    assert_has(&computer.sit(&lenient, &["hint"]), "Hint:");
    assert_has(&computer.sit(&lenient, &["why"]), "has no why");
    assert_has(&computer.sit(&lenient, &["A-2"]), "earns 0.5 of 1 point");
}

/// The course has every kind of question.
#[test]
fn a_miss_at_any_question_of_the_course_is_only_called_wrong() {
    let terms = sheet("tries: 2", &[MOVE]).homework;
    let mut count = 0;
    for course_lesson in built_in() {
        for step in &course_lesson.steps {
            let Action::Ask(exercise) = &step.action else { continue };
            let Some(wrong) = wrong_answer(&exercise.question) else { continue };
            if exercise.question.game().is_some_and(|game| game.side.is_some()) {
                continue;
            }
            let steps = vec![step.clone()];
            let sheet = Lesson { homework: terms.clone(), steps, ..course_lesson.clone() };
            let computer = &mut Computer::default();
            let (mut session, _) = computer.open(&sheet, None);
            session.send(&wrong);
            if session.is_asking_back() {
                session.events();
                session.send("yes");
            }
            let events = session.save(computer);
            let said = PIPE.lines(&page_of(&events, false, session.homework()).blocks).join(" ");
            let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
            let (verdict, rest) = said.split_once("` is wrong. ").expect(&said);
            assert!(verdict.starts_with("Not quite. `"), "{said}");
            assert!(rest.starts_with("You have 1 try") || rest.starts_with("No try"), "{said}");
            assert!(rest.len() < 50 && !session.has_offer(), "{said}");
            for event in events {
                if let Event::Repeated(inner) = event
                    && let Event::Board(scene) = *inner
                {
                    let has_own_aid = step.diagram.is_some() || exercise.question.table().is_some();
                    assert!(scene.aid.is_none() || has_own_aid, "{said}");
                }
            }
            count += 1;
        }
    }
    assert!(count > 80, "{count}");
}

#[test]
fn a_right_answer_gives_no_reason_that_answers_the_next_question() {
    let sheet = sheet("", &["{position: nim 3 4 5, ask: winner}", "{ask: move}"]);
    let screen = Computer::default().sit(&sheet, &["first"]);
    assert!(
        screen.ends_with("`first` is right. This question is finished. It earns 1 of 1 point.")
    );
}

#[test]
fn tries_outlast_a_quit_a_reset_and_a_bookmark() {
    let sheet = sheet("tries: 3", &[MOVE]);
    let computer = &mut Computer::default();
    assert_has(&computer.sit(&sheet, &["banana", "Z-9", "board"]), "Worth 1 point. 3 tries left.");
    assert_has(&computer.sit(&sheet, &["A-1"]), "You have 2 tries left, for half the points.");
    computer.record(vec![Fact::Reset]);
    assert_has(&computer.sit(&sheet, &["A-1"]), "You have 1 try left");
    let other = &mut computer.by_bookmark(&sheet);
    let last = other.sit(&sheet, &["B-1"]);
    assert!(last.contains("No try is left") && !last.contains("AFTERWORD"), "{last}");
    other.record(vec![Fact::Reset]);
    assert_has(&other.sit(&sheet, &["A-2"]), "nothing to answer");
    assert_eq!(other.by_bookmark(&sheet).grades(&sheet), [Some(Grade::Wrong)]);
    assert_eq!(other.progress.score(&contents(&sheet)), Some(0.0));
}

#[test]
fn the_sample_of_a_bookmark_with_answers_keeps_its_tries_and_its_text() {
    let sheet = lesson(include_str!("../../tests/formats/v3/homework.yaml"));
    let bookmark = include_str!("../../tests/formats/v3/homework-bookmark.txt").trim();
    let computer = &mut Computer::default();
    computer.record(computer.progress.catch_up(bookmark, [&contents(&sheet)]).unwrap());
    assert_eq!(computer.grades(&sheet)[..2], [None, Some(Grade::Unaided)]);
    assert_has(&computer.open(&sheet, Some(0)).1, "2 tries left");
    assert_has(&computer.hand_in(&sheet), "First.\\n\\nSecond.");
}

#[test]
fn tries_never_cover_more_than_half_the_answers() {
    let choice = |count: usize| {
        let wrong = (1..count).map(|index| format!(", {{text: no {index}}}")).collect::<String>();
        format!("{{say: Which?, ask: choice, choices: [{{text: it, right: true}}{wrong}]}}")
    };
    for (keys, step, tries) in [
        ("tries: 2", "{position: nim 3 4, ask: winner}".to_owned(), "1 try left"),
        ("", choice(3), "1 try left"),
        ("", choice(4), "2 tries left"),
        ("", "{position: nim 9 max=5, ask: move}".to_owned(), "3 tries left"),
        ("", "{position: nim 12 max=5, ask: move}".to_owned(), "3 tries left"),
        ("tries: 5", "{position: nim 30 40, ask: move, tries: 4}".to_owned(), "4 tries left"),
        ("", "{position: nim 30 40, ask: value}".to_owned(), "not limited"),
    ] {
        assert_has(&Computer::default().open(&sheet(keys, &[&step]), None).1, tries);
    }
    let sides = sheet("tries: 3", &["{position: nim 3 4, ask: play, as: choose}"]);
    assert_has(&Computer::default().sit(&sides, &["second"]), "It earns 0 of 1 point");
}

#[test]
fn questions_are_taken_in_any_order_at_no_cost() {
    let sheet = sheet("tries: 1", &["{say: Hello.}", MOVE, GAME, TEXT]);
    let computer = &mut Computer::default();
    let (mut session, first) = computer.open(&sheet, None);
    assert_has(&first, "the homework of A (0429)");
    let overview = computer.send(&mut session, &["", "skip", "next", "back", "go 3", "next"]);
    assert_has(&overview, "Still open: questions 1, 2 and 3.");
    assert_has(&computer.send(&mut session, &["9"]), "are 1 to 3");
    computer.send(&mut session, &["2", "B-1", "list", "1", "A-2", "", "A-1"]);
    computer.send(&mut session, &["B-1", "list"]);
    assert_eq!(computer.grades(&sheet), [Some(Grade::Unaided), Some(Grade::Unaided), None]);
    assert_has(&computer.send(&mut session, &["1"]), "THE AFTERWORD");
    assert_has(&computer.send(&mut session, &[""]), "Still open: question 3.");
    assert_has(&computer.send(&mut session, &["3", "hand in"]), "Still open: question 3.");
    assert!(!session.wants_hand_in());
    computer.send(&mut session, &["hand in"]);
    assert!(session.wants_hand_in() && session.prompt() == Prompt::Closed);
}

#[test]
fn a_game_has_no_warning_no_taking_back_and_no_review() {
    let sheet = sheet("tries: 2", &["{position: nim 3 4 5, ask: play}"]);
    let computer = &mut Computer::default();
    let blunder = computer.sit(&sheet, &["A-1"]);
    assert!(
        blunder.contains("Worth 1 point. 2 tries left") && !blunder.contains("slip"),
        "{blunder}"
    );
    assert_has(&computer.sit(&sheet, &["undo"]), "cannot be taken back");
    assert_has(&computer.sit(&sheet, &["next", "1"]), "You play A-1");
    assert_has(&computer.sit(&sheet, &["resign"]), "You have 1 try left");
    assert_has(&computer.sit(&sheet, &["resign"]), "No try is left");
    assert_eq!(computer.grades(&sheet), [Some(Grade::Wrong)]);
}

#[test]
fn a_second_tab_gives_no_second_try_and_takes_no_move_back() {
    for (step, line) in [(MOVE, "A-1"), ("{position: nim 3 4 5, ask: play}", "A-1")] {
        let sheet = sheet("tries: 1", &[step]);
        let computer = &mut Computer::default();
        let (mut one, _) = computer.open(&sheet, None);
        let (mut other, _) = computer.open(&sheet, None);
        computer.send(&mut one, &[line]);
        assert_has(&computer.send(&mut other, &["A-2"]), "your line was not taken");
        assert_ne!(computer.grades(&sheet), [Some(Grade::Unaided)]);
    }
}

#[test]
fn a_strategy_is_tried_out_only_where_exploring_is_allowed() {
    let step = "{positions: 'nim a b for a in 0..4, b in 0..4', ask: strategy, claim: {strategy: keep a = b}}";
    let line = ["try keep a = b"];
    assert_has(&Computer::default().sit(&sheet("", &[step]), &line), "cannot be tried out");
    assert_has(
        &Computer::default().sit(&sheet("allow: explore", &[step]), &line),
        "which position",
    );
    let built = ["new rule: keep a = b", "hand in"];
    assert_has(&Computer::default().sit(&sheet("", &[step]), &built), "is right");
}

#[test]
fn writing_is_revised_until_the_last_hand_in() {
    let sheet = sheet("allow: reveal", &[TEXT]);
    let computer = &mut Computer::default();
    assert!(!computer.sit(&sheet, &["reveal", "First."]).contains("AFTERWORD"));
    assert_has(&computer.hand_in(&sheet), "First.");
    assert!(!computer.sit(&sheet, &["First."]).contains("hand in again"));
    assert_eq!(computer.delivery(&sheet), Delivery::HandedIn);
    assert_has(&computer.sit(&sheet, &["Second.\n\nIn two parts."]), "hand in again");
    let other = &mut computer.by_bookmark(&sheet);
    assert_ne!(other.delivery(&sheet), Delivery::HandedIn);
    assert_has(&other.hand_in(&sheet), "Second.\\n\\nIn two parts.");
    assert_eq!(other.by_bookmark(&sheet).delivery(&sheet), Delivery::HandedIn);
}

#[test]
fn writing_that_a_bookmark_has_no_room_for_is_named_and_costs_no_tries() {
    let sheet = sheet("tries: 2", &[TEXT, MOVE]);
    let dice = &mut Dice::new(1);
    let long: String = (0..2000).map(|_| format!("{} ", dice.roll(0..=99_999))).collect();
    let computer = &mut Computer::default();
    computer.sit(&sheet, &[&long, "", "A-1"]);
    let (_, overview) = computer.by_bookmark(&sheet).open(&sheet, None);
    assert_has(&overview, "Your text for question 1 is only in the browser where you wrote it");
    assert_has(&overview, "open, 1 try used");
}

#[test]
fn a_reset_forgets_what_is_half_written_unless_it_is_homework() {
    let homework = sheet("", &[TEXT]);
    for (lesson, is_kept) in
        [(Lesson { homework: None, ..homework.clone() }, false), (homework, true)]
    {
        let question = lesson.questions().next().unwrap().key.clone();
        let subject = QuestionRef {
            question: Some((key(&lesson), question.clone())),
            ..QuestionRef::default()
        };
        let draft = Fact::Drafted { subject, draft: AnswerDraft::Sentence("So".to_owned()) };
        let computer = &mut Computer::default();
        computer.record(vec![contents(&lesson).opened(false), draft, Fact::Reset]);
        let work = computer.progress.work_on(&contents(&lesson));
        assert_eq!(work.get(&question).is_some_and(|work| work.draft.is_some()), is_kept);
    }
}
