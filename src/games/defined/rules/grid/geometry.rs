//! What follows from a game's pictures alone: its symmetries, whether parts of a board can be
//! played apart, and whether its moves' names tell them apart.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::change::{Change, ChangedCell, MOST_CHANGES};
use super::pattern::GridPattern;
use super::symmetry::Symmetry;
use crate::games::defined::rules::ending::Ending;
use crate::games::defined::rules::{Rule, Shape};
use crate::text::{MAX_SIDE, Square, folded, squares_up_to};

/// By default, nothing is known.
#[derive(Default)]
pub struct Geometry {
    /// Those that map each player's moves, and each way to end the game, onto themselves.
    pub symmetries: Vec<Symmetry>,
    /// Each side's moves, where a move depends on nothing but the symbols under its picture, and
    /// nothing but a lack of moves ends the game.
    pub local_moves: Option<Vec<BTreeSet<Change>>>,
}

impl Geometry {
    pub fn of(sides: &[Vec<Rule>], ending: Option<&Ending>) -> Option<Self> {
        let of_side = |rules: &Vec<Rule>| changes(rules.iter().filter_map(Rule::pattern));
        let moves: Vec<_> = sides.iter().map(of_side).collect::<Option<_>>()?;
        let pictures = Vec::from_iter(ending.into_iter().flat_map(Ending::pictures));
        let lists = pictures.chunk_by(|one, other| (one.1, one.2) == (other.1, other.2));
        let goals = lists.map(|list| changes(list.iter().map(|&(pattern, ..)| pattern)));
        let goals: Vec<_> = goals.collect::<Option<_>>()?;
        let is_kept = |&symmetry: &Symmetry| {
            let mut sets = moves.iter().chain(&goals);
            sets.all(|set| set.iter().all(|change| set.contains(&change.image(symmetry))))
        };
        let symmetries = Symmetry::all().filter(is_kept).collect();
        let is_local = ending.is_none() && moves.iter().flatten().all(Change::is_tight);
        Some(Self { symmetries, local_moves: is_local.then_some(moves) })
    }
}

fn changes<'a>(patterns: impl Iterator<Item = &'a GridPattern>) -> Option<BTreeSet<Change>> {
    let mut all = BTreeSet::new();
    for pattern in patterns {
        all.extend(pattern.instances()?.into_iter().map(|instance| instance.change));
        if all.len() > MOST_CHANGES {
            return None;
        }
    }
    Some(all)
}

/// Whether no board has two different moves of these rules under one name. The largest board has
/// the squares of all others.
pub fn have_telling_names(rules: &[Rule], shape: &Shape) -> bool {
    let mut named = FxHashMap::<String, Vec<Vec<ChangedCell>>>::default();
    let mut name = String::new();
    let mut count = 0;
    for rule in rules {
        let instances = rule.pattern().and_then(GridPattern::instances);
        let Some(instances) = instances.filter(|_| !rule.name.reads_board()) else { return false };
        count += instances.len();
        if count > MOST_CHANGES {
            return false;
        }
        for mut instance in instances {
            let Change { width, height, .. } = instance.change;
            instance.frame.slots.resize(rule.slots, 0);
            for corner in squares_up_to(MAX_SIDE as i64 + 1 - width, MAX_SIDE as i64 + 1 - height) {
                instance.stencil.name_squares(corner, &mut instance.frame);
                if rule.name.write(&mut name, shape, &mut instance.frame).is_err() {
                    return false;
                }
                let cells = placed(&instance.change, corner);
                let namesakes = named.entry(folded(&name)).or_default();
                if namesakes.iter().any(|other| can_be_confused(&cells, other)) {
                    return false;
                }
                namesakes.push(cells);
            }
        }
    }
    true
}

fn placed(change: &Change, corner: Square) -> Vec<ChangedCell> {
    let on_board = |cell: &ChangedCell| {
        let col = corner.col + cell.square.col - 1;
        let row = corner.row + cell.square.row - 1;
        ChangedCell { square: Square { col, row }, ..*cell }
    };
    change.cells.iter().map(on_board).collect()
}

/// Whether one board allows both moves, and they leave different ones.
fn can_be_confused(one: &[ChangedCell], other: &[ChangedCell]) -> bool {
    let conflicts = |cell: &ChangedCell| {
        other.iter().any(|rival| rival.square == cell.square && rival.before != cell.before)
    };
    let is_changed = |cell: &&ChangedCell| cell.before != cell.after;
    !one.iter().any(conflicts) && one.iter().filter(is_changed).ne(other.iter().filter(is_changed))
}
