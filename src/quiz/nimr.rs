//! The skills of the Nimr course.

use super::generator::{Generator, needs_binary, sizes};
use crate::games::Position;
use crate::games::nimr::Board;
use crate::theory::Dice;
use crate::tutor::{Ask, Explain, Tally};

pub const GAPS: Generator = Generator {
    asks: &[Ask::Gaps, Ask::Gaps, Ask::Gaps, Ask::Legal],
    lost_percent: None,
    explain: Explain::Pairs,
    ..Generator::new("read a Nimr board", |level, dice| {
        Position::Nimr(Board::random(3 + level, 5 + level as u64, dice))
    })
};

/// The lost boards are kissing, and the others are so but for one retreat.
pub const KISSING: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::Winner],
    lost_percent: Some(40),
    explain: Explain::Pairs,
    ..Generator::new("follow a retreat", |level, dice| {
        let kissing = board(3 + level, 5 + level as u64, &[], dice);
        kissing.random_move(dice).map_or(kissing.clone(), |retreat| kissing.after(retreat))
    })
};

pub const ONE_GAP: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::Winner],
    lost_percent: None,
    explain: Explain::Pairs,
    ..Generator::new("close the only gap", |level, dice| {
        let gap = sizes(1, 3 + level as u64, dice);
        board(4 + level, 5 + level as u64, &gap, dice)
    })
};

pub const TWO_GAPS: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::Winner],
    needs_idea: |position, solver| {
        Tally::of(position, solver).is_some_and(|it| it.count_above(0) == 2)
    },
    explain: Explain::Pairs,
    ..Generator::new("make two gaps equal", |level, dice| {
        let gaps = sizes(2, 4 + level as u64, dice);
        board(3 + level, 6 + level as u64, &gaps, dice)
    })
};

pub const POWERS: Generator = Generator {
    asks: &[Ask::Binary, Ask::Binary, Ask::Binary, Ask::Value],
    needs_idea: |position, _| {
        position.sizes().into_iter().flatten().any(|gap| gap.count_ones() > 1)
    },
    lost_percent: None,
    ..Generator::new("split gaps into powers of 2", |level, dice| {
        let (count, largest) = [(2, 6), (3, 7), (3, 9), (4, 9)][level];
        board(count, 8, &sizes(count, largest, dice), dice)
    })
};

pub const NIM_SUM: Generator = Generator {
    asks: &[Ask::Value, Ask::Value, Ask::Winner],
    needs_idea: needs_binary,
    ..Generator::new("find the odd powers", open_board)
};

pub const BINARY: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::Winner],
    needs_idea: needs_binary,
    ..Generator::new("win any Nimr board", open_board)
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
    Position::Nimr(Board::with_gaps(rows, &gaps, dice))
}
