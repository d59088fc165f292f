//! Games that teach: slips, resignations, and the board that is dealt.

use super::sitting::*;
use crate::game::{Position, Side, Solver, Turn};
use crate::games::{random_board, winnable_board};
use crate::progress::Grade;
use crate::runner::{Cause, Event, Player, Slip, Start};
use crate::theory::Dice;
use crate::tutor::{Opponent, reason_to_resign};

/// A lesson of one game, taken by `student`, and the grade of that game.
fn taken(game: &str, student: impl FnMut(&Asked) -> Option<String>) -> (Sitting, Option<Grade>) {
    let lesson = lesson(&format!("title: T\nsteps: [{{ask: play, position: {game}}}]"));
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson, Start::Resume, student);
    let question = &lesson.questions().next().unwrap().key;
    let grade = sitting.progress.lessons[&key(&lesson)].best(question);
    (sitting, grade)
}

fn slips(sitting: &Sitting) -> Vec<Slip> {
    let slip = |event: &Event| if let Event::Slipped(slip, _) = event { Some(*slip) } else { None };
    sitting.events.iter().filter_map(slip).collect()
}

#[test]
fn a_slip_is_told_at_once_and_rewind_goes_back_to_it_moves_later() {
    let mut faced = Vec::new();
    let mut lines = 0;
    let (sitting, grade) = taken("nim 14 21 39 50", |asked| {
        let position = asked.question.position().unwrap();
        faced.push(position.clone());
        lines += 1;
        match lines {
            1 => Some("rewind".to_owned()),
            3 => wrong_answer(&asked.question),
            4 | 5 => position.moves().next().map(|legal| legal.to_string()),
            6 => Some("rewind".to_owned()),
            _ => expert(asked),
        }
    });
    assert!(sitting.text.contains("No move of yours in this game has let a win slip."));
    assert_eq!(slips(&sitting), [Slip::Now, Slip::Earlier(3), Slip::Earlier(3)]);
    assert_eq!(faced[6], faced[2]);
    assert_eq!(grade, Some(Grade::Retried));
}

#[test]
fn rewind_still_works_once_the_game_is_lost_and_reviewed() {
    let lesson = lesson("title: T\nsteps: [{position: nim 1 2, ask: play}]");
    for lines in [&["b-2", "rewind"][..], &["b-2", "", "rewind"]] {
        let mut sitting = Sitting { pauses: true, ..Sitting::new(PIPE) };
        sitting.learn(&lesson, Start::Resume, typing(&[lines, &["b-1", "a-1", "b-1"]].concat()));
        assert!(sitting.text.contains("This is where B-2 let the win slip."));
        assert_eq!(sitting.labels().last(), Some(&"Correct"));
    }
}

#[test]
fn a_game_that_need_not_be_won_has_no_slips() {
    let (sitting, _) = taken("nim 5 9, goal: finish", typing(&["a-1"]));
    assert_eq!(slips(&sitting), []);
}

/// The reason for resigning after each of the student's moves. The student starts.
fn reasons(start: &str, moves: &str) -> Vec<Option<&'static str>> {
    let (mut position, mut turns): (Position, _) = (start.parse().unwrap(), Vec::new());
    let mut reasons = Vec::new();
    for (index, text) in moves.split(' ').enumerate() {
        turns.push(Turn { played: position.read_move(text).unwrap(), from: position });
        position = turns[index].result();
        reasons.extend((index % 2 == 0).then(|| reason_to_resign(&turns, &mut Solver::default())));
    }
    reasons
}

#[test]
fn the_opponent_resigns_once_the_idea_is_shown_and_no_sooner() {
    let cases = [
        ("nimr rows=8 2/6 4/5", "a5 b7 b6", Some("every gap is closed")),
        ("nimr rows=8 1/5 1/8", "b4 a4 b5", None),
        ("nim 7 9", "b-2 a-1 b-1", Some("copy")),
        ("nim 7 9", "b-1 a-1 b-2", None),
        ("nim 7 9 misere", "b-2 a-1 b-1", None),
        ("nim 2 3", "b-1 a-1 b-1", None),
        ("nim 1 1 1 1 1 1 1 1 misere", "a-1 b-1 c-1", Some("no move could change")),
        ("nim 50 max=3", "2 1 3 2 2 3 1", Some("a multiple")),
        ("kayles 11", "A=5+5 a-1 b-1", Some("copy")),
        ("chomp 6x6", "b2 f1 a6", Some("mirror")),
    ];
    for (start, moves, expected) in cases {
        let mut reasons = reasons(start, moves);
        let last = reasons.pop().unwrap();
        assert!(reasons.iter().all(Option::is_none), "{start}: {moves}");
        assert_eq!(last.is_some(), expected.is_some(), "{start}: {moves}");
        assert!(last.zip(expected).is_none_or(|(reason, words)| reason.contains(words)), "{start}");
    }
}

#[test]
fn a_resignation_is_a_win_and_ends_the_chase() {
    for goal in ["win", "finish"] {
        let game = format!("nimr rows=30 2/6 4/5 3/4 2/3, goal: {goal}");
        let (sitting, grade) = taken(&game, expert);
        assert_eq!((grade, sitting.labels()), (Some(Grade::Unaided), vec!["Correct"]));
        assert_eq!(sitting.text.matches("RED to move ›").count(), 2);
        let is_resigned = |event: &Event| matches!(event, Event::GameOver(it, _) if matches!(it.cause, Cause::Resigned(..)) && it.winner == Some(Player::You));
        assert!(sitting.events.iter().any(is_resigned));
    }
}

#[test]
fn an_opponent_that_may_not_resign_is_trapped() {
    let (sitting, grade) = taken("nimr rows=8 2/6 4/5 3/4, resigns: false", expert);
    assert_eq!(grade, Some(Grade::Unaided));
    assert!(sitting.text.contains("BLUE cannot move"), "{}", sitting.text);
}

#[test]
fn only_a_lost_game_is_resigned_in_any_game() {
    let solver = &mut Solver::default();
    let dice = &mut Dice::new(1);
    for example in crate::games::Catalogue::default().examples().flat_map(|example| [example; 5]) {
        let (mut position, mut turns): (Position, _) = (example.parse().unwrap(), Vec::new());
        while let Some(played) = Opponent::Fallible.reply(&position, &turns, solver, dice) {
            turns.push(Turn { from: position, played });
            position = turns[turns.len() - 1].result();
            assert!(reason_to_resign(&turns, solver).is_none() || solver.is_lost(&position));
        }
    }
}

#[test]
fn a_dealt_board_can_be_won_from_either_side_at_any_size() {
    let solver = &mut Solver::default();
    for (size, seed) in ["1x3", "2x3", "1x9", "8x8", "26x64"]
        .into_iter()
        .flat_map(|size| (0..40).map(move |seed| (size, seed)))
    {
        let dice = &mut Dice::new(seed);
        let dealt = random_board(size.parse().unwrap(), dice);
        for side in [Side::Red, Side::Blue] {
            let board = winnable_board(dealt.clone(), side, solver, dice);
            assert_eq!((solver.winner(&board), board.mover()), (Some(side), dealt.mover()));
            assert!(!board.is_over());
            assert_eq!(board == dealt, solver.winner(&dealt) == Some(side));
        }
    }
}
