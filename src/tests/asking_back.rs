//! A guess of the reader's is said back, and costs no try until the student agrees to it.

use super::reading::{assert_read, question};
use super::sitting::*;
use crate::game::{Phrase, Position, Solver};
use crate::lesson::{Action, check};
use crate::progress::Grade;
use crate::runner::Start;
use crate::text::Misread;
use crate::tutor::{Form, Heard, Question};

const GAMES: &str = include_str!("games/shared.yaml");

/// The answer that is handed in, with a `?` if the student is asked first.
fn heard(question: &Question, line: &str) -> String {
    let read =
        |line: &str| question.read(line).map_or("unread".to_owned(), |answer| answer.to_string());
    match question.hear(line, &mut Solver::default()) {
        Heard::Plain(line) => read(&line),
        Heard::Guessed(plain) => {
            assert_eq!(read(&plain), plain);
            plain + "?"
        }
        Heard::Unclear(Misread::Ambiguous(readings)) => readings.join(" or "),
        Heard::Unclear(_) => "unclear".to_owned(),
    }
}

#[track_caller]
fn assert_heard(keys: &str, cases: &[(&str, &str)]) {
    let question = question(keys);
    for (meaning, lines) in cases {
        for line in lines.split('|') {
            assert_eq!(heard(&question, line), *meaning, "{line}");
        }
    }
}

/// What a student sees who types these lines, and the first question's grade.
fn sit(keys: &str, lines: &[&str]) -> (Sitting, Option<Grade>) {
    let lesson = lesson(&format!("title: T\nsteps: [{{{keys}}}]"));
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson, Start::Resume, typing(lines));
    let first = &lesson.questions().next().unwrap().key;
    let grade = sitting.progress.lessons[&key(&lesson)].best(first);
    (sitting, grade)
}

#[test]
fn only_yes_hands_a_guess_in() {
    let keys = "position: nim 3 4 5, ask: move";
    assert_eq!(sit(keys, &["2 in A", "yes"]).1, Some(Grade::Unaided));
    assert_eq!(sit(keys, &["1 in A", "Yes.", "A-2"]).1, Some(Grade::Retried));
    for lines in [&["1 in A", "no", "A-2"][..], &["1 in A", "A-2"], &["1 in A", "eh", "yes", "A-2"]]
    {
        let (sitting, grade) = sit(keys, lines);
        assert!(sitting.text.contains("That reads as") && sitting.text.contains("A-1"));
        assert_eq!(grade, Some(Grade::Unaided), "{lines:?}");
    }
    let (game, _) = sit("position: nim 3 4 5, ask: play", &["put 2 on A", "y"]);
    assert!(game.text.contains("That reads as") && game.text.contains("You play"), "{}", game.text);
}

#[test]
fn an_edge_is_not_taken_for_a_value() {
    let cases = [("-1?", "0-1|1 - 2"), ("-1", "-1"), ("1/2", "1/2")];
    assert_heard("position: 'hackenbush 0-1:B 1-2:R', ask: value", &cases);
}

#[test]
fn moves() {
    assert_heard(
        "position: nim 3 4 5, ask: move",
        &[
            (
                "A-2",
                "A-2|a2|take 2 from A|2 from A|2 off A|leave 1 in A|I play A 2|take 2 out of A",
            ),
            ("A-2", "(3,4,5) -> (1,4,5)|3 4 5 → 1 4 5|from (3, 4, 5) to (1, 4, 5)|go to 1 4 5"),
            ("A-2", "leave 1 counter in A|leave a counter in A|reduce A to 1 stone|reduce A by 2"),
            ("unread", "(3,4,6) -> (1,4,5)"),
            ("A-2?", "2 in A|put 2 on A|A at 2"),
            ("A-1?", "reduce 2 from A"),
            ("unread", "(3,4,6) -> (1,4,5)"),
        ],
    );
    assert_heard(
        "position: nim 3 5 7, ask: all-moves",
        &[
            (
                "A-1, B-1, C-1",
                "leave 2 in A, 4 in B, 6 in C|keep 2 in A, 4 in heap B and 6 counters in C",
            ),
            ("A-1, B-1, C-1", "take 1 from A, 1 from B, 1 from C|a1 b1 c1|A=2, B-1, C-1"),
            ("A-1, B-1", "(3,5,7) -> (2,5,7), (3,5,7) -> (3,4,7)|leave 2 in A, 1 from B"),
            ("A-1, B-4?", "A to 2, B 4|A=2, B 4"),
        ],
    );
}

#[test]
fn patterns_of_one_letter() {
    assert_heard(
        "positions: 'nim n max=3 for n in 0..30', ask: pattern",
        &[
            ("n is a multiple of 4", "multiples of 4|I think the heaps that are multiples of 4"),
            ("n mod 4 = 1", "n leaves 1 when divided by 4|it leaves a remainder of 1 mod 4"),
            ("n mod 5 = 0 or n mod 5 = 2", "n=0 or n=2 (mod 5)|n ≡ 0 or n ≡ 2 (mod 5)"),
            ("n mod 5 = 0 or n mod 5 = 2?", "n=0 or n=2 mod 5"),
            ("n = 0 or n mod 5 = 2", "n = 0 or n mod 5 = 2"),
            (
                "n = 2^k - 1, where k = 0, 1, 2, ...",
                "2ᵏ-1|2^n - 1|n = 2ⁿ − 1|heaps of the form 2^n-1",
            ),
            ("n = 2^(k + 1), where k = 0, 1, 2, ...", "2ᵏ⁺¹"),
            ("n = 4k or n = 4k + 1, where k = 0, 1, 2, ...", "4n or 4n+1"),
            ("n = 2^k - 1, where k = 0, 1, 2, ...?", "0, 1, 3, 7 and so on|1, 3, 7, 15, etc."),
            ("n mod 4 = 0?", "4,8,12...|{0, 4, 8, …}"),
            ("n mod 7 in {0, 2}?", "0 2 7 9 14 and so on"),
            ("n mod 4 = 1 and n >= 9?", "9, 13, 17, ..."),
            ("n/4 = 1?", "n/4 leaves 1|n/4 gives 1"),
            ("unread", "2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 47 and so on|n + 1"),
        ],
    );
}

#[test]
fn patterns_of_two_letters() {
    assert_heard(
        "positions: 'nim a b for a, b in 0..8', ask: pattern",
        &[
            ("a is odd and b is odd", "both odd|a is odd and b is also odd|a odd b odd"),
            ("a is odd and a = b?", "a is odd and so is b"),
            ("a is odd and b is odd?", "a is odd when b is odd|a is odd iff b is odd"),
            ("a is odd?", "only a is odd"),
            ("a = b", "a = b|the heaps are equal|when a is b"),
            ("a xor b = 0?", "a^b = 0"),
            ("a xor b = 1?", "a ^ b = 1"),
        ],
    );
    let keys = "positions: 'nim a b 3 for a, b in 0..8', ask: pattern";
    assert_heard(
        keys,
        &[("a xor b = 0?", "the nim sum is 0"), ("a xor b = 3?", "the nim sum is 3")],
    );
}

#[test]
fn nimbers() {
    assert_read(
        "position: 'nim 7 take=1,3,4', ask: values, heaps: 0..6",
        &[(
            "0, 1, 0, 1, 2, 3, 2",
            "0, *, 0, *, *2, *3, *2|0 * 0 * *2 *3 *2|0, *, 0, *, * 2, * 3, * 2",
        )],
    );
    assert_heard(
        "position: nim 3 4 5 7, ask: value",
        &[
            ("5", "1 0 1|0 1 0 1|5 = 4+1"),
            ("0", "none"),
            ("1", "*"),
            ("2", "*2"),
            ("5?", "5 = 4+2"),
        ],
    );
    assert_read(
        "position: towers BB, ask: value",
        &[("unreadable", "1 0|none"), ("2*", "2*"), ("0", "*0")],
    );
    assert_eq!(
        sit("position: towers BB, ask: value", &["*2", "2"]).0.labels(),
        ["Not quite", "Correct"]
    );
    for (position, is_true) in [("towers BB", false), ("nim 2", true)] {
        let yaml = format!(
            "title: T\nsteps: [{{position: {position}, claim: {{value: '*2'}}, ask: value}}]"
        );
        assert_eq!(
            check(yaml.as_bytes(), "test", &mut Solver::default()).lesson.is_some(),
            is_true
        );
    }
}

#[test]
fn a_choice_that_is_a_number() {
    let keys = "ask: choice, choices: [{text: '2', right: true}, {text: 5 moves}, {text: '3'}]";
    assert_heard(keys, &[("option 1 or option 2", "2|I think 2"), ("1", "option 1|1"), ("3", "3")]);
    let asked = question(keys);
    let Form::Choices(lines) = asked.form() else { panic!("it is a choice") };
    assert_eq!(heard(&asked, &lines[1]), "2");
}

#[test]
fn a_class_is_no_colour() {
    for (position, line, meaning) in [
        ("toads T__", "N", "unclear"),
        ("toads T__", "a P-position", "unclear"),
        ("toads T__", "L", "unread"),
        ("toads T__", "R", "red?"),
        ("toads T__", "first", "red"),
        ("toads T_F", "N", "red"),
        ("towers BB", "N", "unclear"),
        ("towers B W", "P", "white"),
        ("nimr rows=4 1/3", "P", "blue"),
    ] {
        let lesson =
            lesson(&format!("title: T\n{GAMES}steps: [{{position: {position}, ask: winner}}]"));
        let Action::Ask(exercise) = &lesson.steps[0].action else { panic!("it asks who wins") };
        assert_eq!(heard(&exercise.question, line), meaning, "{position}: {line}");
    }
}

#[test]
fn a_request_is_never_taken_for_an_answer() {
    let keys = "position: nim 3 4 5, ask: value";
    assert_eq!(sit(keys, &["can i have a hint please", "yes", "2"]).1, Some(Grade::Hinted));
    assert_eq!(sit(keys, &["no hint please", "no", "2"]).1, Some(Grade::Unaided));
    let (sitting, grade) =
        sit(keys, &["what is mex", "What’s a nim-sum?", "impossible", "idk", "2"]);
    assert!(sitting.text.contains("missing") && sitting.text.contains("powers of 2"));
    assert_eq!((sitting.labels(), grade), (vec!["Cannot read", "Correct"], Some(Grade::Unaided)));
    let early = sit("position: nim 2 2, explain: pairs, ask: winner", &["what is the nim sum"]).0;
    assert!(early.text.contains("not needed here") && !early.text.contains("power"));
}

#[test]
fn positions() {
    for text in ["nim: 3 4 5.", "Nim(3, 4, 5).", "nim 3 4 5 normal.", "nim 3,4,5?"] {
        assert_eq!(text.parse::<Position>(), "nim 3 4 5".parse(), "{text}");
    }
    let refusal = |text| Phrase::refuse_thousands(text, |other| other.parse::<Position>().is_ok());
    let both = refusal("nim 1,500").unwrap_err().to_string();
    assert!(both.contains("`1500`") && both.contains("`1 500`"));
    for text in ["nim 100,200,300", "nim 1, 500", "nim(1,500)", "wythoff 5,100", "nim 9 take=1,100"]
    {
        assert_eq!(refusal(text), Ok(()), "{text}");
    }
}

#[test]
fn an_authors_guess_is_taken() {
    lesson(
        "title: T\nsteps:\n- {position: 'nim 1,500', ask: move, mistakes: {2 in B: No.}}\n\
         - {position: towers BB, claim: {winner: N}, ask: winner}",
    );
}
