//! Seeded fuzzing: no input causes a panic, a false verdict or a false record.
//! Set `PROPTEST_CASES` for a longer run.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::sitting::*;
use crate::game::{Explain, Position, Side, Solver};
use crate::lesson::{BuiltIn, CompiledLesson, Lesson};
use crate::progress::{Class, ClassReport, Counting, Fact, HandIn, Progress, Student};
use crate::runner::{Event, PlayRun, Start};
use crate::text::{Typed, read_sums, read_value};
use crate::tutor::{Analysis, Opponent};
use crate::view::report::{Separator, counts, gradebook, write_json};
use crate::view::{Located, Renderer};

const HAND_IN: &[u8] = include_bytes!("../../tests/formats/v1/hand-in.json");
const JOURNAL: &[u8] = include_bytes!("../../tests/formats/v1/journal.jsonl");

const WORDS: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "7",
    "12",
    "007",
    "18446744073709551615",
    "170141183460469231731687303715884105727",
    "0b1",
    "1.5",
    " ",
    " ",
    " ",
    ",",
    "+",
    "-",
    "=",
    "/",
    "..",
    "*",
    "a",
    "b",
    "zz",
    "A1",
    "b4",
    "A-1",
    "A=1+1",
    "pins",
    "take",
    "from",
    "none",
    "red",
    "first",
    "second",
    "é",
    "你",
    "\u{a0}",
    "\u{1b}",
    "\u{202e}",
    "½",
    "İ",
    "`",
    "**",
];
const GAMES: &[&str] = &[
    "nimr rows=5 ", "nim ", "kayles ", "lasker ", "towers ", "nimbi ", "marienbad ",
    "octal code=0.", "octal code=4.", " max=", " take=", " misere", " turn=blue", " + ", " 1/3",
    " 2/5", "BW", " WB", " 4", " 9",
];
const YAML: &[&str] = &[
    "\n", "\n  ", "\n  - ", ": ", " #", "[", "]", "{", "}", "\"", "'", "|", ">", "&a ", "*a",
    "!t ", "? ", "---\n", "\t", "{{", "}}", "{{value}}", "\n    ask: play", "\n    ask: values",
    "\n    position: none", "\n    diagram: options", "\u{2028}", "```",
];
/// Whatever may stand beside a number without being a part of it.
const DRESS: &[&str] = &[
    " ", "(", ")", "{", "}", "\"", "’", " it is ", " i think ", "!", "?", " heap ", "é",
    "\u{200b}", "=", " maybe ",
];
const COMMANDS: &[&str] = &[
    "", "", "", "hint", "reveal", "why", "skip", "back", "board", "explore", "done", "undo",
    "resign", "rules", "help",
];

fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn soup(lists: &[&[&'static str]], most: usize) -> impl Strategy<Value = String> + use<> {
    prop::collection::vec(select(lists.concat()), 1..=most).prop_map(|words| words.concat())
}

fn lines() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(prop_oneof![soup(&[COMMANDS], 1), soup(&[WORDS], 4)], 0..80)
}

fn edits() -> impl Strategy<Value = Vec<(Index, usize, String)>> {
    prop::collection::vec((any::<Index>(), 0..12_usize, soup(&[WORDS, YAML, GAMES], 2)), 1..4)
}

fn edited(original: &[u8], edits: &[(Index, usize, String)]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for (at, length, text) in edits {
        let start = at.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + length), text.bytes());
    }
    bytes
}

fn at_every_prompt(columns: usize) -> Sitting {
    Sitting {
        pauses: true,
        ..Sitting::new(Renderer { columns, words: columns.is_multiple_of(7), ..PIPE })
    }
}

fn replaying(lines: Vec<String>) -> impl FnMut(&Asked) -> Option<String> {
    let mut lines = lines.into_iter();
    move |asked| lines.next().and_then(|line| if line == "0" { expert(asked) } else { Some(line) })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_position_that_is_read_is_solved_played_and_printed_back(
        texts in prop::collection::vec((select(GAMES), soup(&[GAMES, &WORDS[..15]], 4)), 20),
        lines in lines(),
    ) {
        let read = |(game, rest): &(&str, String)| format!("{game}{rest}").parse().ok();
        let is_quick = |position: &Position| position.sizes().into_iter().flatten().all(|size| size < 25);
        for position in texts.iter().filter_map(read).filter(is_quick) {
            prop_assert_eq!(position.to_string().parse(), Ok(position.clone()));
            let analysis = Analysis::of(&position, Explain::Simplest, &mut Solver::default());
            let mut replies = position.moves().map(|legal| position.after(&legal));
            let solver = &mut Solver::default();
            let can_win = replies.any(|next| solver.is_lost(&next)) || position.is_over() && position.is_misere();
            let verdict = if can_win { "Won for" } else { "Lost for" };
            prop_assert!(PIPE.solved(&analysis, None, &[], false).concat().contains(verdict));
            drop(replies);
            let game = PlayRun::new(position, Side::Second, Opponent::Fallible, false);
            at_every_prompt(80).run(game, replaying(lines.clone()));
        }
    }

    #[test]
    fn any_lines_at_any_step_end_cleanly(
        lesson: Index, step: Index, columns in 1..100_usize, lines in lines(),
    ) {
        static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(built_in);
        let lesson = lesson.get(&LESSONS);
let mut sitting = at_every_prompt(columns);
        sitting.learn(lesson, Start::Step(step.index(lesson.steps.len())), replaying(lines));
        let has_controls = sitting.screens.concat().concat().contains(['\x1b', '\u{202e}']);
        prop_assert!(!has_controls);
    }

    #[test]
    fn any_lines_in_a_quiz_end_cleanly(skill: Index, seed: u64, lines in lines()) {
        let mut sitting = Sitting { seed, ..at_every_prompt(80) };
        let skills = [*skill.get(&Vec::from_iter(crate::games::skills()))];
        sitting.quiz(&skills, 4, replaying(lines));
        // Each try is recorded as it was marked, and nothing else is.
        let tries = sitting.events.iter().filter_map(|event| match event {
            Event::Record(Fact::Answered { right, .. }) => Some(if *right == Some(true) { "Correct" } else { "Not quite" }),
            _ => None,
        });
        let mut marks = sitting.labels();
        marks.retain(|label| ["Correct", "Not quite"].contains(label));
        prop_assert_eq!(Vec::from_iter(tries), marks);
    }

    #[test]
    fn a_number_in_any_dress_is_read_as_itself_or_not_at_all(
        number in 0..5_000_u64, before in soup(&[DRESS], 3), after in soup(&[DRESS], 3),
    ) {
        let typed = Typed::new(&format!("{before}{number}{after}"));
        let value = read_value(&typed, true).map(|value| value.to_string());
        prop_assert!(value.is_err() || value == Ok(number.to_string()), "{value:?}");
        let list = read_sums(&typed, None).map(|sums| sums.concat().iter().sum::<u64>());
        prop_assert!(list.is_err() || list == Ok(number), "{list:?}");
    }

    #[test]
    fn a_damaged_lesson_runs_or_says_why_not(lesson: Index, edits in edits()) {
        let bytes = edited(lesson.get(&BuiltIn::course()).bytes(), &edits);
        let mut compiled = CompiledLesson::compile(&bytes, "a");
        let checked = compiled.instantiate(0, &mut Solver::default());
        let faults = Located::all("a", &compiled.source, &checked.diagnostics);
        let report: String = faults.iter().map(|fault| PIPE.diagnostic(fault)).collect();
        prop_assert!(!report.contains('\x1b'));
        let revealing = |_: &Asked| Some("reveal".to_owned());
        match checked.lesson {
            Some(lesson) => Sitting::new(PIPE).learn(&lesson, Start::Resume, revealing),
            None => prop_assert!(report.contains("error")),
        }
    }

    #[test]
    fn a_damaged_journal_or_hand_in_is_read_or_refused(edits in edits()) {
        let mut class = Class::default();
        for sample in [HAND_IN, include_bytes!("../../tests/formats/v2/hand-in.json")] {
            HandIn::read(&edited(sample, &edits)).into_iter().for_each(|hand_in| class.add("a".into(), hand_in));
        }
        for sample in [JOURNAL, include_bytes!("../../tests/formats/v2/journal.jsonl")] {
            let Ok(progress) = Progress::from_journal(&edited(sample, &edits)) else { continue };
            let student = Student::new("Étudiant 1", None).unwrap();
            class.add("b".into(), HandIn::new(&student, &progress, jiff::Timestamp::UNIX_EPOCH));
        }
        let report = ClassReport::of(&class, None);
        prop_assert!(counts(&report, Separator::Comma).is_ok());
        prop_assert!(write_json(&report, &[], &mut Vec::new()).is_ok());
        prop_assert!(gradebook(&report, Counting::First, Separator::Comma).is_ok());
        prop_assert!(!PIPE.report(&report).concat().contains('\x1b'));
    }
}
