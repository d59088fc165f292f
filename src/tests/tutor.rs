use crate::game::{Direction, Explain, Solver, Turn};
use crate::theory::Dice;
use crate::tutor::*;

const BOARD: &str = "nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6";

/// `ask` is a keyword, perhaps with more keys after it.
fn question(position: &str, ask: &str) -> Question {
    super::reading::question(&format!("position: '{position}', ask: {ask}"))
}

fn verdict(position: &str, ask: &str, line: &str) -> Verdict {
    let question = question(position, ask);
    match question.read(line) {
        Ok(answer) => question.judge(&answer, &mut Solver::default()),
        Err(misread) => Verdict::misread(&misread, &question.example()),
    }
}

#[test]
fn every_legal_move_on_the_reference_boards_gets_the_true_verdict() {
    let boards = [
        (BOARD.to_owned(), "A1-A5 E6-E2 F1-F5 G2-G6 H5-H1"),
        (format!("{BOARD} turn=blue"), "A8-A4 F6-F2 G8-G4"),
        ("nimr rows=5 4/5 2/3 1/2 3/4 2/3".to_owned(), ""),
        ("nimr rows=5 4/5 2/3 1/4 3/4 2/3".to_owned(), "A4-A2 C1-C3 D3-D1"),
        ("nimr rows=6 3/4 5/6 1/5 2/6 2/3 4/5".to_owned(), ""),
        ("nimr rows=6 3/4 5/6 2/5 2/6 2/3 4/5".to_owned(), "A3-A2 B5-B4 C2-C1 D2-D3 E2-E1 F4-F3"),
    ];
    for (board, wins) in boards {
        for legal in
            board.parse::<crate::game::Position>().unwrap().moves().map(|legal| legal.to_string())
        {
            let verdict = verdict(&board, "move", &legal);
            let is_refuted = verdict.words.to_string().contains(" wins by ");
            let expected = if wins.contains(&legal) { Label::Correct } else { Label::NotQuite };
            assert_eq!((verdict.label, is_refuted), (expected, expected == Label::NotQuite));
        }
    }
}

#[test]
fn answers_get_their_labels() {
    use Label::*;
    let cases = [
        (BOARD, "move, only: advance", "h1", Almost),
        (BOARD, "move", "none", NotQuite),
        (BOARD, "move", "q5", Illegal),
        (BOARD, "move", "pass", Unreadable),
        (BOARD, "all-moves", "h1, a5, g6,f5, E6-E2", Correct),
        (BOARD, "all-moves", "A1-A5 F1-F5 G2-G6 E6-E2 H5-H1", Correct),
        (BOARD, "all-moves", "a5, f5, g6", NotQuite),
        (BOARD, "gaps", "6,3,3,2, 1 4 5 0", Correct),
        (BOARD, "gaps", "6 3 3", NotQuite),
        (BOARD, "winner", "N", Correct),
        (BOARD, "winner", "second", NotQuite),
        (BOARD, "winner", "black", Unreadable),
        ("nim 6 3 0", "binary", "2 + 4, 2+1, 0", Correct),
        ("nim 6 3 0", "binary", "3+3, 2+1, 0", Almost),
        ("nim 6 3 0", "binary", "110 11 0", Almost),
        ("nim 6 3", "value", "4+1", Correct),
        ("nim 6 3", "value", "*5", Correct),
        ("nim 6 3", "value", "0b101", Correct),
        ("nim 6 3", "value", "101", Almost),
        ("towers BBWB", "value", "1.75", Correct),
        ("towers WWBW", "value", "-1 3/4", Correct),
        ("towers BBWB", "value", "7/0", Unreadable),
        ("kayles 6", "all-moves", "A=2+2, A=4+1, A=1+4", Correct),
        ("kayles 1", "values, heaps: 0..4", "0 1 2 3 1", Correct),
        ("kayles 1 misere", "lost, heaps: 0..10", "9, 1, 4", Correct),
        ("kayles 1 misere", "lost, heaps: 0..10", "1 4 9 12", Almost),
        ("nim 1000000000000000000 5", "move", "A=5", Correct),
    ];
    for (position, ask, line, label) in cases {
        assert_eq!(verdict(position, ask, line).label, label, "{line} in {position}");
    }
}

#[test]
fn a_misconception_is_named_when_its_rule_gives_the_answer_and_only_then() {
    let cases = [
        ("nimr rows=6 2/5 4/5", "gaps", "3 1", Some("distance")),
        ("nimr rows=6 2/5 4/5", "gaps", "3 0", None),
        ("nim 3 4 6", "move", "A-3", Some("even-sum")),
        ("nim 3 4 6", "move", "A-2", None),
        ("nim 2 4 5", "move", "B-3", Some("subtract-nim-sum")),
        ("nim 2 4 5", "move", "A-2", Some("largest-power-only")),
        ("nim 2 4 5", "move", "C-4", Some("largest-heap")),
        ("nim 2 4 5", "move", "A-1", None),
        ("nim 2 3", "move", "A-1", None),
        ("nimr rows=8 1/2 1/5 1/7", "move", "c2", None),
        ("nim 1 2 3 4 5", "all-moves", "A-1", None),
        ("nim 1 1 5 misere", "move", "C-5", Some("normal-rule")),
        ("nim 1 1 5 misere", "move", "A-1", None),
        ("nim 1 1 1 misere", "winner", "first", Some("normal-rule")),
        ("lasker 3", "value", "3", Some("size-for-value")),
        ("lasker 3", "value", "2", None),
    ];
    for (position, ask, line, expected) in cases {
        assert_eq!(
            verdict(position, ask, line).misconception().map(|rule| rule.name),
            expected,
            "{line} in {position}"
        );
    }
}

#[test]
fn the_tutor_uses_the_simplest_idea_that_its_level_allows() {
    let cases = [
        ("nim 0 3", Explain::Simplest, "Only heap B is left."),
        ("nim 2 3 3 2", Explain::Simplest, "form equal pairs"),
        ("nim 3 3", Explain::Theory, "the nim-sum is 0"),
        ("nim 1 2 3", Explain::Pairs, "comes later"),
        ("kayles 9", Explain::Simplest, "can give every row a twin"),
        ("kayles 3 4 misere", Explain::Theory, "search"),
        ("nim 9 max=3 misere", Explain::Simplest, "1 more than a multiple of 4"),
    ];
    for (text, explain, facts) in cases {
        let analysis = Analysis::of(&text.parse().unwrap(), explain, &mut Solver::default());
        assert!(analysis.facts().to_string().contains(facts), "{text}");
    }
}

#[test]
fn hints_climb_from_the_idea_to_the_move() {
    let solver = &mut Solver::default();
    let question = question(BOARD, "move");
    let hints = [0, 1, 2, 3].map(|given| question.hint(given, &[], &[], solver));
    assert!(matches!(
        hints.each_ref().map(|hint| &hint.rung),
        [Rung::Idea, Rung::Numbers, Rung::Places(_), Rung::Detail]
    ));
    assert_eq!(hints[3].words.to_string(), "Try A1-A5.");
}

#[test]
fn the_perfect_opponent_advances_when_winning_and_does_not_drag_out_a_loss() {
    let solver = &mut Solver::default();
    let mut loser_retreats = 0;
    for seed in 0..100 {
        let dice = &mut Dice::new(seed);
        let mut position = crate::games::random_board(Default::default(), dice);
        let winner = solver.winner(&position).unwrap();
        let mut turns = Vec::new();
        while let Some(played) = Opponent::Perfect.reply(&position, &turns, solver, dice) {
            let is_retreat = position.effect(&played).direction == Direction::Retreat;
            assert!(!is_retreat || position.mover() != winner);
            loser_retreats += usize::from(is_retreat);
            turns.push(Turn { from: position.clone(), played: played.clone() });
            position = position.after(&played);
        }
        assert_eq!(position.mover().other(), winner);
        assert!(turns.len() <= 50, "{} moves with seed {seed}", turns.len());
    }
    assert!(loser_retreats > 100);
}
