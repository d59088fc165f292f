//! Questions about values and outcome classes, as an instructor writes them and a student meets them.

use super::diagnostics::reports;
use super::sitting::{PIPE, Sitting, expert, lesson, typing};
use crate::game::{DiagramKind, Explain, Position, Solver};
use crate::lesson::{Action, Lesson};
use crate::progress::{Fact, Grade};
use crate::runner::{Event, Start};
use crate::theory::Dice;
use crate::tutor::{Ask, Label, Question, Verdict, diagram};
use crate::view::Renderer;

fn yaml(keys: &str) -> String {
    format!("title: T\nsteps:\n  - {}\n", keys.replace("; ", "\n    "))
}

/// A lesson of one step, whose keys are parted by `;`.
fn step(keys: &str) -> Lesson {
    lesson(&yaml(keys))
}

fn question(keys: &str) -> Question {
    let Action::Ask(exercise) = step(keys).steps.remove(0).action else { panic!("{keys}") };
    exercise.question
}

fn verdict(question: &Question, line: &str) -> Verdict {
    match question.read(line) {
        Ok(answer) => question.judge(&answer, &mut Solver::default()),
        Err(misread) => Verdict::misread(&misread, ""),
    }
}

#[track_caller]
fn assert_labels(keys: &str, cases: &[(Label, &[&str])]) {
    let question = question(keys);
    for (label, lines) in cases {
        for line in *lines {
            assert_eq!(verdict(&question, line).label, *label, "{keys}: {line}");
        }
    }
}

fn sit(keys: &str, lines: &[&str]) -> Sitting {
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&step(keys), Start::Step(0), typing(lines));
    sitting
}

/// The transcript, without its line breaks.
fn transcript(keys: &str, lines: &[&str]) -> String {
    crate::text::one_line(&sit(keys, lines).text)
}

fn grade(sitting: &Sitting) -> Option<Grade> {
    sitting.events.iter().find_map(|event| match event {
        Event::Record(Fact::Finished { grade, .. }) => Some(*grade),
        _ => None,
    })
}

fn revealed(keys: &str) -> String {
    question(keys).solution(&mut Solver::default()).unwrap().answer.to_string()
}

#[test]
fn a_value_is_judged_by_equality() {
    use Label::*;
    assert_labels(
        "position: domineering 2x3; ask: value",
        &[
            (Correct, &["{2|-1/2}", "{ 2 | −½ }", "the value is {2|-0.5}.", "3/4 ± 5/4"]),
            (Almost, &["{2,0|-1/2}", "{2|-1/2,1}"]),
            (NotQuite, &["2", "{2|1/2}", "*", "+-1", "1/3", "1000000000"]),
            (Unreadable, &["{2|", "{2}|", "banana", "{1|2|3}"]),
        ],
    );
    assert_labels(
        "position: game ^ + game *; ask: value",
        &[
            (Correct, &["^*", "↑*", "↑∗", "up star", "^ + *", "{0,*|0}"]),
            (Almost, &["^ + * + * + *"]),
            (NotQuite, &["^", "*", "v*", "0", "1"]),
        ],
    );
    assert_labels(
        "position: towers BBWB; ask: value",
        &[
            (Correct, &["7/4", "1¾", "1,75", "1 + 1 - 1/2 + 1/4", "{3/2|2}"]),
            (NotQuite, &["*2", "2", "5/3"]),
        ],
    );
    assert_labels("position: towers BB; ask: value", &[(NotQuite, &["*2", "2*", "2^"])]);
}

#[test]
fn a_form_that_is_not_the_simplest_has_its_option_named() {
    let words = |keys, line| verdict(&question(keys), line).words.to_string();
    assert!(words("position: game 1/2; ask: value", "{0,-1|1}").contains("option -1 is dominated"));
    assert!(words("position: game ^; ask: value", "{0,*|*}").contains("option * is reversible"));
}

/// Whatever is wrong, the game on offer is one that the student's side loses.
#[test]
fn every_wrong_value_and_class_is_refuted_by_a_game() {
    let solver = &mut Solver::default();
    let values = ["0", "1", "-1/2", "*", "*2", "^", "v*", "+-1", "{2|-1/2}"];
    let positions = [
        "domineering 2x3",
        "toads TT_FF",
        "clobber XXO",
        "hackenbush 0-1:G 1-2:R",
        "towers BW",
        "game ^ + nim 2",
        "-domineering 1x2 + towers B",
    ];
    for text in positions {
        let position: Position = text.parse().unwrap();
        for (ask, lines) in [(Ask::VALUE, &values[..]), (Ask::CLASS, &["L", "R", "N", "P"])] {
            let question = ask.about(&position, Explain::Simplest);
            let verdicts = lines.iter().map(|line| verdict(&question, line));
            for refuted in verdicts.filter(|verdict| verdict.label != Label::Correct) {
                let board = refuted.scene.expect(text).position;
                let Some(game) = refuted.offer else {
                    assert!(board.is_over(), "{text}");
                    continue;
                };
                let start = solver.admit(game.position).unwrap();
                assert_eq!(solver.winner(&start), game.side.map(|side| side.other()), "{text}");
            }
        }
    }
}

#[test]
fn the_difference_can_be_played_through_a_pipe() {
    let keys = "position: domineering 2x1; ask: value";
    let sitting = sit(keys, &["2", "play", "A a1 a2", "done", "1"]);
    let text = crate::text::one_line(&sitting.text);
    assert!(text.contains("the position minus `2`") && text.contains("You are Left"), "{text}");
    assert!(text.contains("You cannot move. Right wins."), "{text}");
    assert_eq!(sitting.labels(), ["Not quite", "Correct"], "{text}");
    assert_eq!(grade(&sitting), Some(Grade::Retried));
    assert_eq!(sit(keys, &["play"]).labels(), ["Cannot read"]);
}

#[test]
fn a_class_is_read_as_a_letter_or_in_words() {
    use Label::*;
    let left = ["L", "l", "class L", "Left", "left wins whoever starts", "L: Left always wins"];
    let next = ["N", "N-position", "first player wins", "whoever starts wins", "the next player"];
    let previous = ["P", "second", "whoever starts loses", "the first player loses"];
    let unclear = ["left loses", "not L", "L or N", "left wins going first", "L: Right wins"];
    let of = |position| format!("position: {position}; ask: class");
    assert_labels(&of("game 1"), &[(Correct, &left), (NotQuite, &next), (Unreadable, &unclear)]);
    assert_labels(&of("domineering 2x2"), &[(Correct, &next), (NotQuite, &previous)]);
    assert_labels(&of("nim 2 2"), &[(Correct, &previous), (NotQuite, &["L", "R", "N"])]);
    assert_labels(&of("towers W"), &[(Correct, &["R", "white wins"]), (NotQuite, &["black"])]);
}

#[test]
fn a_comparison_is_the_class_of_the_difference() {
    use Label::*;
    let of = |one, other| format!("position: {one}; ask: compare; than: {other}");
    let greater = [">", "G > H", "H < G", "greater", "G is greater than H", "H is smaller"];
    assert_labels(
        &of("game ^", "game 0"),
        &[(Correct, &greater), (NotQuite, &["<", "H > G", "=", "||"]), (Almost, &[">=", "!="])],
    );
    assert_labels(&of("game ^", "game *"), &[(Correct, &["||", "G || H", "∥", "confused"])]);
    assert_labels(&of("towers BW", "hackenbush 0-1:B 1-2:R"), &[(Correct, &["=", "equal"])]);
    assert_labels(&of("nim 1 2", "nim 3"), &[(Correct, &["="]), (NotQuite, &["<", "||"])]);
    assert!(transcript(&of("game ^", "game *"), &[">"]).contains("Type `play`"));
}

#[test]
fn an_answer_that_is_left_over_earns_nothing() {
    let class = sit("position: domineering 2x2; ask: class", &["L", "R", "N"]);
    let compare = sit("position: game *; ask: compare; than: game 0", &["<", ">", "||"]);
    let keys = "positions: domineering 2 x n for n in 1..2; ask: table; of: class";
    assert_eq!([&class, &compare].map(grade), [Some(Grade::Revealed); 2]);
    assert_eq!(grade(&sit(keys, &["R", "N", "L", "N"])), Some(Grade::Revealed));
    assert_eq!(grade(&sit(keys, &["R", "L", "P", "N"])), Some(Grade::Retried));
}

#[test]
fn a_form_lists_the_values_of_the_options() {
    use Label::*;
    assert_labels(
        "position: domineering 2x3; ask: options",
        &[
            (Correct, &["{2, +-1 | -1/2}", "{{1|-1},2|-1/2,-1/2}", "{2|-1/2}"]),
            (Almost, &["2", "{2,0|-1/2}"]),
            (NotQuite, &["{+-1|-1/2}", "{2|}", "{-1/2|2,+-1}", "{3|-1/2}"]),
        ],
    );
    assert_labels("position: nim 2; ask: options", &[(Correct, &["{0,*|*,0}"])]);
}

#[test]
fn what_is_revealed_is_accepted_in_either_alphabet() {
    let dice = &mut Dice::new(1);
    let solver = &mut Solver::default();
    let ascii = Renderer { ascii: true, ..PIPE };
    for text in ["domineering 3x4", "clobber 2x3", "toads TT__FF", "game ^3 + game 1 + game *2"] {
        let mut position = solver.admit(text.parse().unwrap()).unwrap();
        while let Some(played) = position.random_move(dice) {
            for ask in [Ask::VALUE, Ask::CLASS, Ask::OPTIONS] {
                let question = ask.about(&position, Explain::Simplest);
                let line = question.solution(solver).unwrap().answer.to_string();
                for typed in [ascii.paint(&line, crate::page::Ink::Plain), line] {
                    assert_eq!(
                        verdict(&question, &typed).label,
                        Label::Correct,
                        "{position}: {typed}"
                    );
                }
            }
            position = position.after(&played);
        }
    }
}

#[test]
fn hints_climb_through_the_rules() {
    let hints = ["hint"; 6];
    let in_order = |keys, words: &[&str]| {
        let text = transcript(keys, &hints);
        let places = Vec::from_iter(words.iter().map(|word| text.find(word)));
        assert!(places[0].is_some() && places.is_sorted(), "{text}");
    };
    in_order(
        "position: game {-1,0|2}; ask: value",
        &["options give", "dominated", "simplicity", "Try `1`"],
    );
    in_order("position: game {0,*,-1|*}; ask: value", &["dominated", "reversible", "Try `↑`"]);
}

#[test]
fn claims_know_values_and_classes() {
    step("position: domineering 2x3; claim: {value: \"{2,0|-1/2}\", class: N}");
    step("position: nim 2; claim: {value: \"{0,*|0,*}\", class: first player}");
    let faults = reports(&[&yaml("position: domineering 2x2; claim: {value: \"*\", class: P}")
        .replace("title: T\nsteps:\n", "")]);
    assert!(faults.contains("the value is ±1") && faults.contains("the class is N"), "{faults}");
    let say = step("position: game *; say: \"{{value}} is in {{class}}.\"").steps.remove(0).say;
    assert_eq!(say.unwrap(), "`*` is in N.");
}

#[test]
fn conditions_know_values_and_classes() {
    let list = "[game 1/2, game *, game ^, game -1, game +-1, game 0]";
    let cases = [
        ("value = 1/2", "1"),
        ("value > 0", "1, 3"),
        ("value || 0", "2, 5"),
        ("value = * or value = {1|-1}", "2, 5"),
        ("value in {^, -1}", "3, 4"),
        ("value is a number and value != 0", "1, 4"),
        ("value < 1/3", "2, 3, 4, 6"),
        ("class = L", "1, 3"),
        ("not (class in {L, n})", "4, 6"),
    ];
    for (condition, fitting) in cases {
        let keys = format!("positions: {list}; ask: which; where: \"{condition}\"");
        assert_eq!(revealed(&keys), fitting, "{condition}");
    }
    let towers = "positions: towers BW^n for n in 0..9";
    assert_eq!(revealed(&format!("{towers}; ask: find; where: value = 1/8")), "3");
    assert_eq!(revealed(&format!("{towers}; ask: count; where: 4value >= 1")), "3");
    assert_eq!(revealed(&format!("{towers}; ask: count; where: value = 1/2^n")), "10");
    let switches = "positions: game {n|-n} + game 2 for n in 1..4";
    assert_eq!(revealed(&format!("{switches}; ask: count; where: class = N")), "3");
    assert_eq!(revealed("positions: nim n for n in 0..9; ask: find; where: value = 2*2"), "4");
    let faults =
        reports(&[&yaml(&format!("{towers}; ask: count; where: class > 1"))
            .replace("title: T\nsteps:\n", "")]);
    assert!(faults.contains("no condition on the class"), "{faults}");
}

#[test]
fn patterns_describe_values_and_classes() {
    use Label::*;
    let halves = "positions: towers BW^n for n in 0..9; ask: pattern; of: value";
    assert_labels(halves, &[(Correct, &["1/2^n", "2^-n"]), (NotQuite, &["1/(n+1)"])]);
    let race = "positions: towers B^n WWW for n in 1..9; ask: pattern";
    assert_labels(&format!("{race}; of: L"), &[(Correct, &["n > 3"]), (NotQuite, &["n > 2"])]);
    assert_labels(
        &format!("{race}; of: class"),
        &[
            (Correct, &["R if n < 3, P if n = 3, otherwise L"]),
            (NotQuite, &["L", "N if n > 3, otherwise P"]),
        ],
    );
    let stars = "positions: clobber X^nO for n in 1..6; ask: pattern; of: class";
    assert_labels(stars, &[(Correct, &["N if n = 1, otherwise L", "N then L repeating"])]);
    for keys in [halves, stars, &format!("{race}; of: class"), &format!("{race}; of: P")] {
        assert_eq!(verdict(&question(keys), &revealed(keys)).label, Correct, "{keys}");
    }
}

#[test]
fn tables_and_practice_ask_for_values_and_classes() {
    let family = "positions: domineering 2 x n for n in 1..3";
    let table = sit(&format!("{family}; ask: table"), &["1", "+-1", "{2|-1/2}"]);
    assert_eq!(grade(&table), Some(Grade::Unaided), "{}", table.text);
    for ask in ["value", "class", "options"] {
        let mut sitting = Sitting::new(PIPE);
        sitting.learn(
            &step(&format!("{family}; practice: {{ask: {ask}}}")),
            Start::Step(0),
            expert,
        );
        assert_eq!(sitting.labels(), ["Correct"; 3], "{}", sitting.text);
    }
}

#[test]
fn a_tree_has_both_players_moves_and_is_cut_to_fit() {
    let tree =
        |text: &str| diagram(DiagramKind::Tree, &text.parse().unwrap(), &mut Solver::default());
    let small = tree("hackenbush 0-1:B 1-2:R").unwrap();
    assert_eq!(small.words[1..], ["BLUE 0-1.", "RED 1-2, then BLUE 0-1."]);
    for text in ["domineering 3x3", "nim 3 4", "nimr rows=5 1/5"] {
        let large = tree(text).unwrap();
        assert!(large.words.last().unwrap().contains("is cut after"), "{text}");
        assert_eq!(PIPE.table_lines(&large.table).len(), large.table.rows.len(), "{text}");
    }
    assert!(tree("nim 51").is_none());
}
