//! Lines that could be taken for another answer. Each is read as it was meant, or costs no try.

use super::reading::{assert_read, question};
use super::sitting::lesson;
use crate::lesson::Action;
use crate::text::Misread;

#[test]
fn a_denial_is_never_dropped() {
    assert_read(
        "position: nim 1 2 3, ask: value",
        &[("unreadable", "nim-sum ≠ 0|≠0|!= 0|not = 0")],
    );
    assert_read(
        "position: nim 1 2 3, ask: move",
        &[
            ("unreadable", "A≠0|i can't lose|no move loses|no losing move|not none|not A|A loses"),
            ("none", "no, I lose|no it is lost|none - a lost position|this position is lost"),
        ],
    );
    assert_read(
        "ask: choice, choices: [{text: a = b, right: true}, {text: a ≠ b}, {text: n ∈ S}, {text: n ∉ S}]",
        &[("1", "a = b"), ("2", "a ≠ b|a != b"), ("4", "n ∉ S")],
    );
}

#[test]
fn marks_between_digits_make_no_other_number() {
    assert_read(
        "position: towers BBWB, ask: value",
        &[
            ("7/4", "1'75|1’75"),
            ("1/2", ",5"),
            ("1008 or 126/125", "1_008|1'008"),
            ("2 or -2", "the value — 2|I think - 2"),
            ("-2", "- 2|value -2|value = - 2"),
            ("unreadable", "1_3/4|2¹⁰⁻¹|0.3̇"),
        ],
    );
}

#[test]
fn no_word_that_matters_is_dropped() {
    const MISCOUNTED: &str = "Taking 1 from 3 does not leave 1. Give the one that you mean.";
    assert_read(
        "position: nim 3 4 5, ask: move",
        &[(MISCOUNTED, "take 1 from A leaving 1"), ("unreadable", "take 2 from a pile")],
    );
    assert_read(
        "position: nim 7, ask: move",
        &[("A-2", "take 2 from a pile|take 2, leaving 5|take 2 to leave 5")],
    );
    assert_read(
        "position: 'nim 4 take=2,3,4', ask: all-moves",
        &[("A-3, A-4", "leave 1 and 0|leave 0 or 1|A=0,1|to 0, 1|leave 0, or 1|3, 4|A-3, 4")],
    );
    assert_read(
        "position: nimr rows=8 1/5 2/4, ask: move",
        &[("unreadable", "move a 2 rows"), ("A1-A3", "move a up two rows")],
    );
    assert_read("position: kayles 3, ask: move", &[("unreadable", "take 1 at 2")]);
    assert_read("position: nimbi, ask: legal", &[("unreadable", "take row 2|take 1 from row 2")]);
    assert_read(
        "position: nim 3, ask: play, as: choose",
        &[("unreadable", "opponent goes second")],
    );
    assert_read("position: turtles HHTH, ask: move", &[("turn 3 and 4", "4 3|turn 4 3|4, 3")]);
    assert_read(
        "position: nim 5 2 6, ask: binary",
        &[(
            "Join the powers of one number with `+`, and put commas between the numbers.",
            "4 1 2 4 2",
        )],
    );
    assert_read("positions: turtles H^nT for n in 1..5, ask: find", &[("3", "HHHT")]);
    assert_read("position: nim 3, ask: move", &[("Then give the move.", "yes|Yes, I can")]);
    let which = question("positions: [nim 4 1, nim 1 2, nim 1 1, nim 2 2], ask: which");
    assert!(matches!(which.read("(4,1), (2,2)"), Err(Misread::Outside(_))));
}

#[test]
fn an_answer_may_say_what_follows_from_it() {
    assert_read(
        "position: nim 3 4 5, ask: move",
        &[(
            "A-2",
            "A-2 leaves a lost position|A-2, and I win|yes, A-2|A-2 wins|take 2 from A so you lose",
        )],
    );
    assert_read(
        "position: nim 1 2 3, ask: value",
        &[("0", "0 so it is lost|0, which is a P-position"), ("unworked", "1 xor 2 is 3 so 0")],
    );
    assert_read(
        "ask: choice, choices: [{text: 'Yes', right: true}, {text: 'No'}, {text: It is a draw}]",
        &[("1", "yes because the heaps are equal|1, since they are"), ("unreadable", "a|(A)")],
    );
    assert_read(
        "ask: choice, choices: [{text: '3', right: true}, {text: '2'}, {text: '1'}]",
        &[("3", "3|i think 3|maybe 3"), ("1", "three")],
    );
}

#[test]
fn a_pattern_may_say_which_positions_it_describes() {
    const WINS: &str = "A pattern cannot use `won`, since that is what it should predict: leave it \
        out, and speak only of the numbers in the position";
    assert_read(
        "positions: 'nim n max=1 for n in 0..20', ask: pattern",
        &[
            ("n is even", "even numbers are lost|even heaps lose|lost if n is even|Lost: even"),
            ("n is even", "the lost heaps are even|you lose when it is even|even because I copy"),
            ("n is even", "the player to move loses when n is even|n is lost if it is even"),
            ("n is even", "if n is even, you lose|the second player wins if n is even"),
        ],
    );
    let question = question("positions: 'nim n max=1 for n in 0..20', ask: pattern");
    let advice = format!("{WINS}. Or type “build”, and put it together from a form");
    assert_eq!(question.read("1 mod 2 are won").err(), Some(Misread::Faulty(advice)));
    for line in
        ["odd numbers are not lost", "odd heaps never lose", "not lost if odd", "it is lost"]
    {
        assert!(question.read(line).is_err(), "{line}");
    }
}

#[test]
fn a_reason_hides_no_part_of_a_list() {
    const WHOLE: &str = "Give the whole answer, without the reason.";
    assert_read(
        "positions: [nim 4 1, nim 2 2, nim 1 2, nim 1 1], ask: which",
        &[
            (WHOLE, "2 because equal and 4 because equal"),
            ("2, 4", "2 and 4 because they are equal"),
        ],
    );
    assert_read(
        "position: nim 8 max=3, ask: lost, heaps: 0..8",
        &[(WHOLE, "0 because no move, 4, 8")],
    );
    assert_read(
        "positions: 'nim n max=4 for n in 0..20', ask: pattern",
        &[(WHOLE, "0 mod 5 because I copy, or 2 mod 5")],
    );
}

#[test]
fn a_pattern_that_was_hardly_meant_so_costs_no_try() {
    let fault = |family: &str, line| match question(&format!("positions: '{family}', ask: pattern"))
        .read(line)
    {
        Err(Misread::Faulty(why)) => why,
        read => panic!("`{line}` is {read:?}"),
    };
    assert!(
        fault("nim n max=4 for n in 0..20", "n mod 5 = 0 and n mod 5 = 2").contains("put `or`")
    );
    let rows = "positions: 'nim (a for i in 1..n) for a, n in 1..4', ask: find";
    assert_read(rows, &[("unreadable", "2 heaps of 3")]);
}

#[test]
fn a_hyphen_may_join_the_words_of_a_name() {
    let lesson = lesson(
        "title: T\ngames: {g: {shape: n, moves: {down left: n -> n-2 if n > 1, down: n -> n-1 if n > 0}}}\n\
         steps: [{position: g 5, ask: move}]",
    );
    let Action::Ask(exercise) = &lesson.steps[0].action else { panic!("it asks for a move") };
    assert_eq!(exercise.question.read("down-left").unwrap().to_string(), "down left");
}

#[test]
fn in_a_race_a_number_may_be_said_or_added() {
    let read = |name: &str, line| {
        let lesson = lesson(&format!(
            "title: T\ngames: {{g: {{shape: n, moves: {{'{name}': 'n -> n+k for k in 1..10 if n+k <= 30'}}}}}}\n\
             steps: [{{position: g 5, ask: move}}]"
        ));
        let Action::Ask(exercise) = &lesson.steps[0].action else { panic!("it asks for a move") };
        exercise.question.read(line).map(|answer| answer.to_string())
    };
    assert_eq!(read("add {k}", "say 12").as_deref(), Ok("add 7"));
    assert!(matches!(read("add {k}", "say 7"), Err(Misread::Ambiguous(_))));
    assert_eq!(read("say {n+k}", "+7").as_deref(), Ok("say 12"));
    assert_eq!(read("say {n+k}", "i say 7").as_deref(), Ok("say 7"));
}
