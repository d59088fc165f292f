//! The faults that only play can show: a name for two moves, a false strategy, and a circle.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::rules::{Definition, Evidence, Leaves, Rule, Strategy, Workspace};
use crate::game::search::Objection;
use crate::game::{PositionError, Side};
use crate::lang::Worked;
use crate::text::{folded, joined};
use crate::theory::nim_sum;

/// The room in which the names of one part's moves are compared.
#[derive(Default)]
pub struct Names {
    work: Workspace,
    name: String,
    /// Hashes: of each name, and of what its move leaves.
    named: FxHashMap<u64, u64>,
}

impl Names {
    /// Refuses two different moves under one name. The search has paid for the moves, so only
    /// what the names cost is taken from `fuel`.
    pub fn check(
        &mut self,
        game: &Definition,
        cells: &[i64],
        side: Side,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        let Self { work, name, named } = self;
        // Clearing takes as long as the table is large.
        named.clear();
        named.shrink_to(1 << 10);
        work.frame.fuel = u64::MAX;
        let mut fault = None;
        game.each_move(cells, side, work, |rule, leaves, frame| {
            let rule = &game.rules(side)[rule];
            frame.fuel = *fuel;
            let written = rule.name.write(name, &game.shape, frame);
            *fuel = std::mem::replace(&mut frame.fuel, u64::MAX);
            let left = parts_hash(leaves);
            if let Err(error) = written {
                fault = Some(met_in(game, cells, error));
            } else if *named.entry(name_hash(name)).or_insert(left) != left {
                fault = Some(shared_name(game, cells, rule, name));
            }
            fault.is_none()
        })?;
        fault.map_or(Ok(()), Err)
    }
}

fn met_in(game: &Definition, cells: &[i64], error: PositionError) -> PositionError {
    PositionError { cause: format!("in {}, {}", game.quoted(cells), error.cause), ..error }
}

fn shared_name(game: &Definition, cells: &[i64], rule: &Rule, name: &str) -> PositionError {
    let fix = match game.shape.count() {
        None if game.shape.is_grid() => {
            "name enough squares to tell the moves apart, as in `\"{p}-{q}\": _@p _@q -> D D`, and give each rule its own name"
        }
        None => "mark the cell with `@i` in the rule, and put `{i}` in the name",
        Some(_) => {
            "put each letter of the `for` in the name, as in `take {k}`, and give each rule its own name"
        }
    };
    met_in(
        game,
        cells,
        rule.name.text.error(format!("two different moves are called `{name}`"), fix),
    )
}

fn name_hash(name: &mut str) -> u64 {
    name.make_ascii_lowercase();
    if name.is_ascii() {
        FxBuildHasher.hash_one(name)
    } else {
        FxBuildHasher.hash_one(folded(name))
    }
}

/// The same in any order of the parts.
fn parts_hash(leaves: &Leaves) -> u64 {
    let hashes = leaves.parts().map(|part| FxBuildHasher.hash_one(part));
    hashes.fold(0, |sum, hash| {
        sum.wrapping_add(hash.rotate_left(29).wrapping_pow(3)).wrapping_add(hash)
    })
}

/// Short rows come first, then those with a small sum.
pub fn size(cells: &[i64]) -> Vec<i128> {
    let numbers = cells.iter().map(|&cell| i128::from(cell));
    [cells.len() as i128, numbers.clone().sum()].into_iter().chain(numbers).collect()
}

/// For a part whose `value` does not fit what the strategy says.
pub fn objection(
    game: &Definition,
    strategy: &Strategy,
    cells: &[i64],
    value: u64,
    evidence: Worked<Evidence>,
) -> Objection {
    let place = game.quoted(cells);
    let is_false = |cause: String| {
        let fix =
            "correct the strategy or the rules; `nimr solve --lesson` shows who wins a position";
        strategy.text.error(cause, fix)
    };
    let error = match evidence {
        Err(fault) => met_in(game, cells, strategy.text.blame(fault)),
        Ok(Evidence::IsLost(true)) => {
            is_false(format!("the strategy calls {place} lost, but it is won"))
        }
        Ok(Evidence::IsLost(false)) => {
            is_false(format!("the strategy calls {place} won, but it is lost"))
        }
        Ok(Evidence::Heaps(heaps)) => is_false(format!(
            "the strategy gives {place} the nim-sum {}, but its value is {value}",
            nim_sum(&heaps)
        )),
    };
    Objection { game: game.name.clone(), size: size(cells), error }
}

/// Blames the move from `cells` that `goes_back`.
pub fn circle(
    game: &Definition,
    cells: &[i64],
    side: Side,
    mut goes_back: impl FnMut(&Leaves) -> bool,
) -> PositionError {
    let fix = "change the rules so that every game ends: endless play is no draw";
    let stays = "a move must change the position: start its range at 1, or rule this out with `if`";
    let mut error = PositionError::new("play can go round in a circle", fix);
    _ = game.each_move(cells, side, &mut Workspace::unlimited(), |rule, leaves, frame| {
        let rule = &game.rules(side)[rule];
        let mut name = String::new();
        let is_found = goes_back(leaves);
        if is_found && rule.name.write(&mut name, &game.shape, frame).is_ok() {
            let left = joined(leaves.parts().map(|part| game.quoted(part)), " and ");
            let cause = format!(
                "play can go round in a circle: `{name}` leads from {} back to {left}",
                game.quoted(cells)
            );
            error = rule.text.error(cause, if leaves.parts().eq([cells]) { stays } else { fix });
        }
        !is_found
    });
    error
}
