//! The skills of the Nimr course, and random boards to play on.

use std::str::FromStr;

use super::{Board, MAX_COLUMNS, MAX_ROWS};
use crate::game::{Explain, Position, Side, Solver};
use crate::quiz::{Generator, needs_binary, sizes};
use crate::text::normalise;
use crate::theory::Dice;
use crate::tutor::Ask;

pub const SKILLS: &[Generator] = &[GAPS, KISSING, ONE_GAP, TWO_GAPS, POWERS, NIM_SUM, BINARY];

const GAPS: Generator = Generator {
    lesson: "first-moves",
    asks: &[Ask::GAPS, Ask::GAPS, Ask::GAPS, Ask::LEGAL],
    lost_percent: None,
    explain: Explain::Pairs,
    ..Generator::new("gaps", "read a Nimr board", |level, dice| {
        Board::random(3 + level, 5 + level as u64, dice)
    })
};

/// The lost boards are kissing, and the others are so but for one retreat.
const KISSING: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::WINNER],
    lost_percent: Some(40),
    explain: Explain::Pairs,
    ..Generator::new("kissing", "follow a retreat", |level, dice| {
        let kissing = board(3 + level, 5 + level as u64, &[], dice);
        kissing.random_move(dice).map_or(kissing.clone(), |retreat| kissing.after(&retreat))
    })
};

const ONE_GAP: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::WINNER],
    lost_percent: Some(30),
    explain: Explain::Pairs,
    ..Generator::new("one-gap", "close the only gap", |level, dice| {
        let gap = sizes(1, 3 + level as u64, dice);
        board(4 + level, 5 + level as u64, &gap, dice)
    })
};

const TWO_GAPS: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::WINNER],
    needs_idea: |position, solver| {
        position.tally(solver).is_some_and(|tally| tally.count_above(0) == 2)
    },
    explain: Explain::Pairs,
    ..Generator::new("two-gaps", "make two gaps equal", |level, dice| {
        let gaps = sizes(2, 4 + level as u64, dice);
        board(3 + level, 6 + level as u64, &gaps, dice)
    })
};

const POWERS: Generator = Generator {
    asks: &[Ask::BINARY, Ask::BINARY, Ask::BINARY, Ask::VALUE],
    needs_idea: |position, _| {
        position.sizes().into_iter().flatten().any(|gap| gap.count_ones() > 1)
    },
    lost_percent: None,
    ..Generator::new("powers", "split gaps into powers of 2", |level, dice| {
        let (count, largest) = [(2, 6), (3, 7), (3, 9), (4, 9)][level];
        board(count, 8, &sizes(count, largest, dice), dice)
    })
};

const NIM_SUM: Generator = Generator {
    lesson: "powers",
    asks: &[Ask::VALUE, Ask::VALUE, Ask::WINNER],
    needs_idea: needs_binary,
    ..Generator::new("nim-sum", "find the unpaired powers", open_board)
};

const BINARY: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::WINNER],
    needs_idea: needs_binary,
    ..Generator::new("binary", "win any Nimr board", open_board)
};

fn open_board(level: usize, dice: &mut Dice) -> Position {
    let (count, largest) = [(3, 7), (4, 7), (5, 9), (6, 9)][level];
    board(count + level / 2, 8, &sizes(count, largest, dice), dice)
}

/// A board with these gaps in random columns, and kissing pieces in the others.
fn board(columns: usize, rows: u64, open: &[u64], dice: &mut Dice) -> Position {
    let mut gaps = open.to_vec();
    gaps.resize(columns, 0);
    dice.shuffle(&mut gaps);
    Board::with_gaps(rows, &gaps, dice)
}

#[derive(Clone, Copy)]
pub struct BoardSize {
    columns: u64,
    rows: u64,
}

impl Default for BoardSize {
    fn default() -> Self {
        Self { columns: 8, rows: 8 }
    }
}

impl FromStr for BoardSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        /// With fewer rows, no piece could move.
        const MIN_ROWS: u64 = 3;
        let text = normalise(text);
        let (columns, rows) = text.split_once(['x', '×']).unwrap_or((&text, &text));
        match (columns.trim().parse(), rows.trim().parse()) {
            (Ok(columns @ 1..=MAX_COLUMNS), Ok(rows @ MIN_ROWS..=MAX_ROWS)) => {
                Ok(Self { columns, rows })
            }
            _ => Err(format!(
                "write tally as in 9x9, within the limits of 1 to {MAX_COLUMNS} columns \
             and {MIN_ROWS} to {MAX_ROWS} rows"
            )),
        }
    }
}

/// A board on which the game is not over before it starts.
pub fn random_board(BoardSize { columns, rows }: BoardSize, dice: &mut Dice) -> Position {
    loop {
        let position = Board::random(columns as usize, rows, dice);
        if !position.is_over() {
            return position;
        }
    }
}

/// `dealt`, if `side` can win it. Otherwise a board of that size that they can win, on which the
/// same colour starts.
pub fn winnable_board(
    dealt: Position,
    side: Side,
    solver: &mut Solver,
    dice: &mut Dice,
) -> Position {
    let Some(&Board { rows, ref columns }) = dealt.only_part() else { return dealt };
    let turn = dealt.mover();
    let mut board = dealt.clone();
    // With one column, the second player wins only if its pieces are kissing.
    let is_dull =
        |board: &Position| board.is_over() || (columns.len() > 1 && board.routine().is_some());
    while solver.winner(&board) != Some(side) || (board != dealt && is_dull(&board)) {
        let mut fresh = Board::random(columns.len(), rows, dice);
        // Few boards are lost for the player who starts, but every winning move leaves one.
        if side != turn
            && let Some(win) = fresh.winning_moves(1, solver).first()
        {
            fresh = fresh.after(win);
        }
        board = fresh.with_mover(turn);
    }
    board
}
