//! The moves of one part, with their names, as a student meets them.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::rules::{Definition, Leaves, Matched, Workspace};
use crate::game::{ADMITTED, Side};
use crate::page::Spot;
use crate::text::one_line;

pub struct ListedMoves {
    pub game: Arc<Definition>,
    pub cells: Arc<[i64]>,
    pub side: Side,
    pub choices: Vec<Arc<Choice>>,
    /// Those with a gesture: where the part has the picture to itself, and in a sum.
    pub pointed: [OnceLock<Vec<Arc<Choice>>>; 2],
}

/// One move. Those that leave the same parts, in any order, are the same.
#[derive(Clone)]
pub struct Choice {
    /// When the rules first give it.
    pub order: usize,
    /// The first rule that gives it.
    pub rule: usize,
    /// It answers to all, and is listed under the first.
    pub names: Vec<String>,
    pub leaves: Box<[Arc<[i64]>]>,
    /// The name and the gesture by which a student made it.
    made: Option<Box<(String, Vec<Spot>)>>,
}

/// One of the ways in which the rules give a move.
pub struct Way {
    pub rule: usize,
    pub name: String,
    pub leaves: Box<[Arc<[i64]>]>,
    pub matched: Vec<Matched>,
}

thread_local! {
    /// One screen asks for the same part's moves many times over.
    static LATEST: RefCell<Option<Arc<ListedMoves>>> = const { RefCell::new(None) };
}

/// More names than this for one move are not kept.
const MOST_NAMES: usize = 256;
/// A part whose moves take more steps has to be admitted before it is played.
const LISTING_STEPS: u64 = 200_000;

pub fn options(game: &Arc<Definition>, cells: &Arc<[i64]>, side: Side) -> Arc<ListedMoves> {
    LATEST.with_borrow_mut(|latest| {
        if let Some(listed) = latest
            && Arc::ptr_eq(&listed.game, game)
            && listed.cells == *cells
            && listed.side == side
        {
            return listed.clone();
        }
        let choices = list(game, cells, side, |_| true);
        let listed = ListedMoves {
            game: game.clone(),
            cells: cells.clone(),
            side,
            choices,
            pointed: Default::default(),
        };
        latest.insert(Arc::new(listed)).clone()
    })
}

/// Whether the rules give their moves and names without a fault, and in few steps.
pub fn are_listable(game: &Definition, cells: &[i64], side: Side) -> bool {
    let mut name = String::new();
    let mut work = Workspace::limited(LISTING_STEPS);
    let listed = game.each_move(cells, side, &mut work, |rule, _, frame| {
        game.rules(side)[rule].name.write(&mut name, &game.shape, frame).is_ok()
    });
    listed == Ok(true)
}

pub fn has_move(game: &Definition, cells: &[i64], side: Side) -> bool {
    !game.each_move(cells, side, &mut Workspace::unlimited(), |_, _, _| false).expect(ADMITTED)
}

/// Only the moves that `is_wanted` are named, which is what takes the time.
pub fn list(
    game: &Definition,
    cells: &[i64],
    side: Side,
    mut is_wanted: impl FnMut(&Leaves) -> bool,
) -> Vec<Arc<Choice>> {
    let mut choices = Vec::<Choice>::new();
    let mut by_leaves = FxHashMap::<Vec<Arc<[i64]>>, usize>::default();
    let mut name = String::new();
    let mut order = 0;
    let listed = game.each_move(cells, side, &mut Workspace::unlimited(), |rule, leaves, frame| {
        order += 1;
        if !is_wanted(leaves) {
            return true;
        }
        game.rules(side)[rule].name.write(&mut name, &game.shape, frame).expect(ADMITTED);
        let name = one_line(&name);
        let leaves: Box<[Arc<[i64]>]> = leaves.parts().map(Arc::from).collect();
        let index = *by_leaves.entry(unordered(&leaves)).or_insert(choices.len());
        match choices.get_mut(index) {
            None => choices.push(Choice { order, rule, names: vec![name], leaves, made: None }),
            Some(Choice { names, .. }) if names.len() < MOST_NAMES && !names.contains(&name) => {
                names.push(name);
            }
            Some(_) => {}
        }
        true
    });
    listed.expect(ADMITTED);
    choices.into_iter().map(Arc::new).collect()
}

/// The move that is listed under `name`, without listing the others.
pub fn named(game: &Definition, cells: &[i64], side: Side, name: &str) -> Option<Arc<Choice>> {
    let mut written = String::new();
    let mut meant = None;
    let visited =
        game.each_move(cells, side, &mut Workspace::unlimited(), |rule, leaves, frame| {
            game.rules(side)[rule].name.write(&mut written, &game.shape, frame).expect(ADMITTED);
            if written.split_whitespace().eq(name.split_whitespace()) {
                meant = Some(Vec::from_iter(leaves.parts().map(<[i64]>::to_vec)));
            }
            meant.is_none()
        });
    visited.expect(ADMITTED);
    let meant = meant?;
    let may_be_meant =
        |leaves: &Leaves| leaves.parts().all(|part| meant.iter().any(|own| own == part));
    list(game, cells, side, may_be_meant).into_iter().find(|choice| choice.name() == name)
}

/// Visits each way until `visit` says no.
pub fn each_way(game: &Definition, cells: &[i64], side: Side, mut visit: impl FnMut(Way) -> bool) {
    let mut name = String::new();
    let visited =
        game.each_move(cells, side, &mut Workspace::unlimited(), |rule, leaves, frame| {
            let written = &game.rules(side)[rule];
            written.name.write(&mut name, &game.shape, frame).expect(ADMITTED);
            visit(Way {
                rule,
                name: one_line(&name),
                leaves: leaves.parts().map(Arc::from).collect(),
                matched: written.matched(leaves),
            })
        });
    visited.expect(ADMITTED);
}

/// The same for all orders of the parts.
pub fn unordered(leaves: &[Arc<[i64]>]) -> Vec<Arc<[i64]>> {
    let mut leaves = leaves.to_vec();
    leaves.sort_unstable();
    leaves
}

impl Choice {
    pub fn name(&self) -> &str {
        self.made.as_ref().map_or(&self.names[0], |made| &made.0)
    }

    pub fn spots(&self) -> &[Spot] {
        self.made.as_ref().map_or(&[], |made| &made.1)
    }

    /// The same move under the name of one of its ways, with its parts in that order.
    pub fn by(&self, Way { rule, name, leaves, .. }: Way) -> Self {
        let names = self.names[..1].to_vec();
        let made = Some(Box::new((name, Vec::new())));
        Self { order: self.order, rule, names, leaves, made }
    }

    pub fn picked_by(self, spots: Vec<Spot>) -> Self {
        Self { made: Some(Box::new((self.name().to_owned(), spots))), ..self }
    }

    fn identity(&self) -> (usize, &str) {
        (self.order, &self.names[0])
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl PartialEq for Choice {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Choice {}

impl Hash for Choice {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl Ord for Choice {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl PartialOrd for Choice {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
