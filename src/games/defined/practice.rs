//! The skills of the built-in games that are written as rules. A game is compiled by its first draw.

use super::rules::Evidence;
use super::{Defined, built_in};
use crate::game::{Explain, Idea, Outcome, Position, Side, Solver, Tally, Unit};
use crate::games::Catalogue;
use crate::lang::Frame;
use crate::quiz::{Generator, is_hard_to_guess};
use crate::text::joined;
use crate::theory::{Dice, OutcomeClass, Player};
use crate::tutor::{Ask, safe_moves, win_at_once};

pub const SKILLS: &[Generator] = &[DISGUISES, WYTHOFF, FIBONACCI, CLASSES, DRAWS];

const DISGUISES: Generator = Generator {
    needs_idea: |position, _| {
        hidden_heaps(position).is_some_and(|heaps| heaps.idea() == Idea::Binary)
    },
    ..Generator::new("disguises", "find the Nim heaps in a game with coins", |level, dice| {
        dice.one_of([nimble, staircase, turtles])(level, dice)
    })
};

/// The queen stays on a board that fits the window, and has no easy way to the corner.
const WYTHOFF: Generator = Generator {
    needs_idea: |position, _| matches!(cells(position), &[a, b] if a != b && a.min(b) >= 3),
    // Only nine of those fields are lost.
    lost_percent: Some(15),
    ..Generator::new("wythoff", "move the queen to a lost field", |level, dice| {
        let (columns, rows) = [(11, 8), (14, 9), (17, 10), (20, 11)][level];
        position("wythoff", [dice.roll(3..=columns), dice.roll(3..=rows)])
    })
};

const FIBONACCI: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::WINNER],
    needs_idea: |position, solver| {
        matches!(cells(position), &[heap, limit] if limit < heap)
            && is_hard_to_guess(position, solver)
    },
    ..Generator::new("fibonacci", "take at most twice the last move", |level, dice| {
        let heap = dice.roll(13..=34 + 15 * level as u64);
        let limit = if dice.percent(35) { heap - 1 } else { 2 * dice.roll(2..=6) };
        position("fibonacci", [heap, limit])
    })
};

/// Neither a win at once, a forced block nor the habit of taking the centre settles the position.
const DRAWS: Generator = Generator {
    needs_idea: |position, solver| {
        let moves = position.moves().count();
        let best = position.best_moves(moves, solver);
        // Drawn positions are rarer, and have more right moves.
        let most_percent = if position.outcome(solver) == Outcome::Drawn { 70 } else { 40 };
        let least_safe = if best.is_empty() { 1 } else { 2 };
        100 * best.len() <= most_percent * moves
            && best.iter().all(|legal| legal.to_string() != "b2")
            && win_at_once(position).is_none()
            && safe_moves(position).is_some_and(|safe| safe.len() >= least_safe)
    },
    lost_percent: Some(20),
    ..Generator::new("draws", "win if you can, and else hold the draw", tictactoe)
};

/// The wider board is one that nobody knows by heart.
fn tictactoe(level: usize, dice: &mut Dice) -> Position {
    let is_wide = level >= 2 && dice.percent(40);
    let board = if is_wide { "____/____/____" } else { "___/___/___" };
    let marks = if is_wide { dice.roll(4..=6) } else { dice.roll(1..=4) };
    let mut position = position("tictactoe", board.bytes().map(u64::from)).with_mover(Side::Left);
    for _ in 0..marks {
        if let Some(legal) = position.random_move(dice) {
            position = position.after(&legal);
        }
    }
    position
}

const CLASSES: Generator = Generator {
    asks: &[Ask::CLASS, Ask::CLASS, Ask::CLASS, Ask::MOVE],
    lost_percent: None,
    explain: Explain::None,
    ..Generator::new(
        "classes",
        "tell who wins a board, with each player starting",
        board_of_any_class,
    )
};

/// Each class comes as often as another. Both players have moves, and where one of them always
/// wins, it is not the one who has more.
fn board_of_any_class(level: usize, dice: &mut Dice) -> Position {
    let solver = &mut Solver::default();
    let wanted = dice.one_of([OutcomeClass::L, OutcomeClass::R, OutcomeClass::N, OutcomeClass::P]);
    loop {
        let board = solver.admit(board_with_holes(level, dice)).expect("the board is small");
        let [left, right] = Player::BOTH.map(|player| board.started_by(player).moves().count());
        let is_hidden = match wanted {
            OutcomeClass::L => left <= right,
            OutcomeClass::R => right <= left,
            OutcomeClass::N | OutcomeClass::P => true,
        };
        if left.min(right) > 1 && is_hidden && solver.class(&board) == Some(wanted) {
            return board;
        }
    }
}

fn board_with_holes(level: usize, dice: &mut Dice) -> Position {
    const COLUMNS: usize = 4;
    let squares = scattered(7 + level, 3 * COLUMNS + level / 3 * COLUMNS, dice);
    let row = |row: &[u64]| {
        String::from_iter(row.iter().map(|&square| if square == 1 { '_' } else { '#' }))
    };
    let text = format!("domineering {}", joined(squares.chunks(COLUMNS).map(row), "/"));
    Catalogue::default().parse(&text).expect("the rows are of one length")
}

fn nimble(level: usize, dice: &mut Dice) -> Position {
    position("nimble", scattered(3 + level / 2, 7 + level, dice))
}

/// The stairs furthest from the end hold the fewest coins, which keeps the search small.
fn staircase(level: usize, dice: &mut Dice) -> Position {
    let most = [6 + level as u64, 3, 5 + level as u64 / 2, 2, 4];
    position("staircase", most.map(|most| dice.roll(1..=most)))
}

fn turtles(level: usize, dice: &mut Dice) -> Position {
    let heads = scattered(3 + dice.index(1 + level.min(2)), 7 + level, dice);
    position("turtles", heads.into_iter().map(|head| u64::from(if head == 1 { 'H' } else { 'T' })))
}

/// A row with `count` ones, and noughts elsewhere.
fn scattered(count: usize, length: usize, dice: &mut Dice) -> Vec<u64> {
    let mut row = Vec::from_iter((0..length).map(|place| u64::from(place < count)));
    dice.shuffle(&mut row);
    row
}

fn position(name: &str, cells: impl IntoIterator<Item = u64>) -> Position {
    let game = built_in(name).expect("a skill names a built-in game");
    let cells = Vec::from_iter(cells.into_iter().map(|cell| cell as i64));
    Position::new([Defined::new(&game, cells)])
}

fn cells(position: &Position) -> &[i64] {
    position.only_part::<Defined>().map_or(&[], |part| &part.cells)
}

fn hidden_heaps(position: &Position) -> Option<Tally> {
    let Defined { game, cells, .. } = position.only_part()?;
    match game.strategy.as_ref()?.evidence(cells, &game.shape, &mut Frame::new(0, u64::MAX)).ok()? {
        Evidence::Heaps(numbers) => Some(Tally { unit: Unit::Heap, numbers }),
        Evidence::IsLost(_) => None,
    }
}
