//! What an instructor is told about a faulty lesson.

use super::sitting::PIPE;
use crate::game::Solver;
use crate::lesson::CompiledLesson;
use crate::view::Located;

fn report(bytes: &[u8]) -> String {
    let mut compiled = CompiledLesson::compile(bytes, "a");
    let diagnostics = compiled.instantiate(0, &mut Solver::default()).diagnostics;
    let faults = Located::all("a.yaml", &compiled.source, &diagnostics);
    faults.iter().map(|fault| PIPE.diagnostic(fault)).collect()
}

/// Each case is a lesson's steps, and gets at least one diagnostic.
pub fn reports(cases: &[&str]) -> String {
    let one = |steps: &&str| {
        let report = report(format!("title: T\nsteps:\n{steps}\n").as_bytes());
        assert!(!report.is_empty(), "nothing is said about {steps}");
        report + "\n"
    };
    cases.iter().map(one).collect()
}

#[test]
fn yaml_traps() {
    insta::assert_snapshot!(reports(&[
        "- say: Take heap #2 now",
        "- say: Take the\n    big heap #2 now",
        "- say: #1 rule",
        "- say: |\n    heap:  0 1 2 3\n    value: 0 1 0 1",
        "- say: |\n    | heap | value |\n    | 1 | 1 |",
        "- say: !Wow what a move",
        "- say: &so on it goes",
        "- say: *2 is a nimber",
        "- say: Hint: take 2",
        "- say: Look at this:",
        "- say: `a1` is a field",
        "- say: {{gaps}} are the gaps",
        "- say: {{gaps}}",
        "- say: \"Nim\" is a game",
        "- say: [note] this",
        "- say: A\n\task: text",
        "- say: A\n\u{a0}\u{a0}ask: text",
        "- say:\u{a0}A",
        "- say: \"\\e[2J\"",
        "- say: a\x1b[2J",
        "- say: A\n  say: B",
        "- say: A\n   ask: text",
        "- say: A\n---\ntitle: U",
        "- say: A\n  ask: text\n  hints:\n    - Hint: think",
        "- ask: choice\n  choices: [{text: Well, maybe, right: true}]",
        "- Just text",
        r#"- say: "a \times b""#,
        r#"- say: "a \frac b""#,
        r#"- say: "a \cdot b""#,
        "- {position: nim 3, ask: move, hints: [Think, then move.]}",
        "- {position: nim 3, ask: move, hints: [!Wow, Go.]}",
        "- say: null",
        "- say: A\n  after: #1 rule",
        "- say: >\n    Two things\n    - one\n    - two",
        "- say: |\n    Find the move.\n    ask: move",
        "- say: Take heap\n    #2 now",
        "- say: 'It's a game'",
        "- {position: nim 3, claim: {value: *3}}",
        "- {position: nim 3, ask: move, mistakes: {A-1: No, that leaves 2}}",
    ]));
}

#[test]
fn false_claims_stand_beside_the_truth() {
    insta::assert_snapshot!(reports(&[
        "- position: nimr rows=6 3/4 5/6 2/5 2/6 2/3 4/5 turn=blue\n  claim:\n    winner: red\n    value: 0\n    \
         gaps: [0, 0, 3, 3, 0, 0]\n    moves: [D6-D5, A4-A5, E3-E4, F5-F6]\n    wins: [C5-C4]\n    loses: [D6-D5, D6-D1]",
        "- position: kayles 3\n  claim: {heaps: 0..4, values: [0, 1, 2, 3, 4], lost: [0, 4]}",
        "- position: marienbad\n  claim: {value: 0, gaps: [1], winner: red, lost: [1]}",
    ]));
}

#[test]
fn questions_that_cannot_be_asked() {
    insta::assert_snapshot!(reports(&[
        "- ask: move",
        "- {position: nim x, ask: move}\n- {ask: winner}",
        "- {position: nim 3, show: [A-1, A-3]}",
        "- {position: nim 3, show: A-1, ask: move}",
        "- {position: nim 1 2, ask: move, mistakes: {b 1: a, A-1: b, a=0: c, A-5: d, what: e}}",
        "- {position: nim 2 2, ask: play}",
        "- {position: nim 2 1, ask: play, as: red}",
        "- {position: nimr rows=4 1/4, ask: move, only: retreat}",
        "- {position: nim 3, ask: move, only: advance}",
        "- {position: lasker 403, ask: all-moves}\n- {position: kayles 999, ask: all-moves}",
        "- {position: marienbad, ask: value, diagram: values}",
        "- {position: kayles 3, ask: values}",
        "- {position: kayles 3 + nim 2, ask: lost, heaps: 0..5}",
        "- {position: nim 3, ask: gaps, choices: [{text: A}]}",
        "- {ask: choice, choices: [{text: A}, {text: B}]}",
        "- {id: a, say: A, ask: text}\n- {id: a, say: B, ask: text}",
        "- practice: {count: 0}",
    ]));
}

#[test]
fn slips_of_the_pen() {
    insta::assert_snapshot!(reports(&[
        "- sya: A",
        "- {position: nim 3, ask: mvoe}",
        "- practice: {skill: two-gap}",
        "- {position: nim 3, say: 'See {{winer}} and {{gaps}}'}",
    ]));
}

#[test]
fn whole_files() {
    let bomb =
        format!("title: &a {}\nsteps: [{}]", "x".repeat(100_000), "{say: *a},".repeat(20_000));
    let files = [
        Vec::new(),
        b"steps: [{say: A}]".to_vec(),
        b"title: T".to_vec(),
        b"t\0i\0t\0".to_vec(),
        b"```yaml\ntitle: T\n```".to_vec(),
        b"format: 2\nchapters: []".to_vec(),
        b"PK\x03\x04".to_vec(),
        ["\u{feff}title: é ".as_bytes(), b"\xe9"].concat(),
        "[".repeat(100_000).into(),
        "[\"]\",".repeat(100_000).into(),
        format!("title: T\nsteps:\n{}x", "- ".repeat(40)).into(),
        vec![b'#'; (1 << 20) + 1],
        bomb.into(),
    ];
    let first_lines = files.map(|bytes| report(&bytes).lines().next().unwrap().to_owned());
    insta::assert_snapshot!(first_lines.join("\n"));
}
