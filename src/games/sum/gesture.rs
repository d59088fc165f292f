//! What to point at for a move. A move that no picks would plainly mean has no gesture.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::figure::{board, rows, strip, whole};
use super::grid::{Change, spot};
use super::{Sum, Term, choice};
use crate::game::{Drawing, Move};
use crate::games::defined::Defined;
use crate::games::defined::options::{Choice, ListedMoves, Way, each_way, options, unordered};
use crate::games::defined::rules::{BLANK, Definition, Picture};
use crate::games::heaps::Heaps;
use crate::page::Spot;
use crate::text::Board;

/// A part whose rules give more moves than this is played by typing.
const MOST_WAYS: usize = 50_000;

/// A move that changes more squares than this is picked by those that its rule names.
const MOST_SQUARES: usize = 4;

/// What one way to make a move is picked by.
struct Picks {
    spots: Vec<Spot>,
    /// What follows, where those alone would fit another move too.
    further: Option<Spot>,
}

pub fn gesture(sum: &Sum, legal: &Move) -> Vec<Spot> {
    let index = legal.part();
    let spots = match (&sum.terms[index], choice(legal)) {
        _ if let Some(alone) = sum.in_own_picture(index) => {
            alone.gesture(&alone.moved_to(0, legal))
        }
        (Term::Defined(..), Some(choice)) if !choice.spots().is_empty() => choice.spots().to_vec(),
        (Term::Defined(game, cells), Some(choice)) => {
            let listed = options(game, cells, sum.position.player_in(index));
            let all = pointed(sum, index, &listed);
            let start = all.partition_point(|way| way.order < choice.order);
            let end = all.partition_point(|way| way.order <= choice.order);
            let ways = &all[start..end];
            let named = ways.iter().find(|way| way.name() == choice.name());
            named.or(ways.first()).map(|way| way.spots().to_vec()).unwrap_or_default()
        }
        (Term::Heap(heap), _) => {
            let alone = Heaps::new([heap.clone()]);
            alone.gesture(&alone.as_ref().moved_to(0, legal))
        }
        _ => Vec::new(),
    };
    let first_row: usize = (0..index).map(|earlier| figure_parts(sum, earlier)).sum();
    spots.into_iter().map(|spot| Spot { part: first_row + spot.part, ..spot }).collect()
}

/// Each move that has a gesture, once for each that it has.
pub fn moves_to_point_at(sum: &Sum, part: usize) -> Vec<Move> {
    if let Some(alone) = sum.in_own_picture(part) {
        return alone
            .moves_to_point_at()
            .map(|legal| sum.position.moved_to(part, &legal))
            .collect();
    }
    match &sum.terms[part] {
        Term::Defined(game, cells) => {
            let listed = options(game, cells, sum.position.player_in(part));
            let choices = pointed(sum, part, &listed).iter().cloned();
            choices.map(|choice| sum.position.move_in::<Defined>(part, choice)).collect()
        }
        Term::Heap(heap) => {
            let moves = Heaps::new([heap.clone()]).moves_to_point_at();
            moves.iter().map(|legal| sum.position.moved_to(part, legal)).collect()
        }
        Term::Other(_) => Vec::new(),
    }
}

/// How many parts of the figure show one part of the sum.
fn figure_parts(sum: &Sum, index: usize) -> usize {
    match &sum.terms[index] {
        _ if let Some(alone) = sum.in_own_picture(index) => alone.figure(None).parts.len(),
        Term::Defined(game, cells) if game.shape.symbols().is_empty() => cells.len().max(1),
        _ => 1,
    }
}

/// The moves with their gestures, in order.
fn pointed<'a>(sum: &Sum, index: usize, listed: &'a ListedMoves) -> &'a [Arc<Choice>] {
    listed.pointed[usize::from(sum.terms.len() > 1)].get_or_init(|| {
        let drawn = whole(sum, None).map_or_else(|| rows(sum, index, None), |figure| figure.parts);
        let mut ways = ways(listed, board(sum, None).is_some());
        if listed.game.shape.is_grid() {
            ways.extend(in_other_orders(&ways));
        }
        let mut all = told_apart(ways);
        all.retain(|(_, spots)| {
            spots.iter().all(|spot| spot.piece <= drawn[spot.part].pieces.len())
        });
        if strip(sum, None).is_some() {
            all.extend(from_lower_coins(&all, &listed.cells));
        }
        all.sort_by_key(|(choice, _)| choice.order);
        all.into_iter().map(|(choice, spots)| choice.picked_by(spots).into()).collect()
    })
}

/// Where one move of a rule cannot be picked, the others only happen to look as if they could.
fn ways(listed: &ListedMoves, is_board: bool) -> Vec<(Choice, Picks)> {
    let ListedMoves { game, cells, side, choices, .. } = listed;
    if choices.len() > MOST_WAYS {
        return Vec::new();
    }
    let by_leaves =
        FxHashMap::from_iter(choices.iter().map(|choice| (unordered(&choice.leaves), choice)));
    let mut all = Vec::new();
    let mut unpicked = FxHashSet::default();
    each_way(game, cells, *side, |way| {
        let choice = by_leaves[&unordered(&way.leaves)];
        match picks(game, cells, &way, is_board) {
            Some(picks) if choice.names.contains(&way.name) => all.push((choice.by(way), picks)),
            Some(_) => {}
            None => _ = unpicked.insert(way.rule),
        }
        all.len() <= MOST_WAYS
    });
    let is_whole = all.len() <= MOST_WAYS;
    all.retain(|(choice, _)| is_whole && !unpicked.contains(&choice.rule));
    all
}

fn picks(game: &Definition, cells: &[i64], way: &Way, is_board: bool) -> Option<Picks> {
    if game.shape.is_grid() {
        return of_squares(cells, way);
    }
    if !game.shape.symbols().is_empty() {
        return of_symbols(cells, way);
    }
    let heaps = &cells[..game.shape.required().unwrap_or(cells.len())];
    match (game.picture, &way.leaves[..], heaps) {
        (Picture::Board, [field], _) if is_board => {
            Some(Picks::of([counter(field[0] as usize, field[1].saturating_add(1))]))
        }
        (Picture::Board | Picture::Numbers, ..) => None,
        (_, [], _) => of_heaps(heaps, &vec![0; heaps.len()]),
        (_, [left], _) if left.len() == cells.len() => of_heaps(heaps, left),
        (_, [left, right], &[size]) if game.shape.count().is_some() => {
            of_split(size, left[0], right[0])
        }
        _ => None,
    }
}

fn of_squares(cells: &[i64], way: &Way) -> Option<Picks> {
    let mut squares = Change::of(cells, &way.leaves[0]).picks();
    if squares.len() > MOST_SQUARES {
        let named = way.matched.iter().filter(|cell| cell.is_named).take(MOST_SQUARES);
        squares = named.map(|cell| Board::of(cells).square(cell.place)).collect();
    }
    (!squares.is_empty()).then(|| Picks::of(squares.into_iter().map(spot)))
}

/// Squares that make one move only can be picked in any order.
fn in_other_orders(ways: &[(Choice, Picks)]) -> Vec<(Choice, Picks)> {
    let in_order = |picks: &Picks| BTreeSet::from_iter(picks.spots.iter().copied());
    let mut moves = FxHashMap::<_, FxHashSet<usize>>::default();
    for (choice, picks) in ways {
        moves.entry(in_order(picks)).or_default().insert(choice.order);
    }
    let mut others = Vec::new();
    for (choice, picks) in ways.iter().filter(|(_, picks)| moves[&in_order(picks)].len() == 1) {
        others.extend(
            orders(&picks.spots).into_iter().map(|spots| (choice.clone(), Picks::of(spots))),
        );
    }
    others
}

fn orders(spots: &[Spot]) -> Vec<Vec<Spot>> {
    let Some((&last, earlier)) = spots.split_last() else { return vec![Vec::new()] };
    let with_last = |order: Vec<Spot>| {
        (0..=order.len()).map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    orders(earlier).into_iter().flat_map(with_last).collect()
}

/// A piece that moves, and then where it lands. Or else the cells that the rule names with `@`,
/// or else those that it changes.
fn of_symbols(cells: &[i64], Way { leaves, matched, .. }: &Way) -> Option<Picks> {
    let cell = |place: usize| Spot { part: 0, piece: place + 1 };
    let mut changed = Vec::from_iter(matched.iter().map(|cell| cell.place));
    if let [left] = &leaves[..]
        && left.len() == cells.len()
    {
        changed.retain(|&place| left[place] != cells[place]);
        if let Some(path) = path(cells, left, &changed) {
            return Some(Picks::of(path.map(cell)));
        }
    }
    // A cell that must hold a certain symbol says more than one that may hold any.
    let mut named = Vec::from_iter(matched.iter().filter(|cell| cell.is_named));
    named.sort_by_key(|cell| !cell.is_given);
    let mut places = Vec::from_iter(named.iter().map(|cell| cell.place));
    if places.is_empty() {
        places.push(*changed.first()?);
    }
    let further = changed.into_iter().rfind(|place| !places.contains(place)).map(cell);
    Some(Picks { spots: places.into_iter().map(cell).collect(), further })
}

/// Where a piece starts and lands, if one leaves an empty field and all else that changes is taken.
fn path(cells: &[i64], left: &[i64], changed: &[usize]) -> Option<[usize; 2]> {
    let filled = changed.iter().copied().filter(|&place| left[place] != BLANK as i64);
    let [to] = Vec::from_iter(filled)[..] else { return None };
    // A peg that is jumped over lies nearer than the one that jumps.
    let starts = changed.iter().copied().filter(|&place| cells[place] == left[to]);
    Some([starts.max_by_key(|place| place.abs_diff(to))?, to])
}

/// The first counter to go from each heap that shrinks, and then the heap that gets them, if any.
fn of_heaps(heaps: &[i64], left: &[i64]) -> Option<Picks> {
    let shrunk = Vec::from_iter((0..heaps.len()).filter(|&at| left[at] < heaps[at]));
    let grown = Vec::from_iter((0..heaps.len()).filter(|&at| left[at] > heaps[at]));
    let first_to_go = |&at: &usize| counter(at, left[at] + 1);
    match (&shrunk[..], &grown[..]) {
        ([_, ..], []) => Some(Picks::of(shrunk.iter().map(first_to_go))),
        (&[from], &[to]) if heaps[from] - left[from] == left[to] - heaps[to] => {
            Some(Picks::of([first_to_go(&from), Spot { part: to, piece: Spot::LABEL }]))
        }
        _ => None,
    }
}

/// The first counter to go and the last. Where none goes, the first one after the cut.
fn of_split(size: i64, left: i64, right: i64) -> Option<Picks> {
    let first = counter(0, left.checked_add(1)?);
    match (size - left).checked_sub(right)? {
        0 if right > 0 => {
            Some(Picks { spots: vec![first], further: Some(Spot { part: 0, piece: Spot::LABEL }) })
        }
        1 => Some(Picks::of([first])),
        2.. => Some(Picks::of([first, counter(0, size - right)])),
        _ => None,
    }
}

fn counter(part: usize, number: i64) -> Spot {
    Spot { part, piece: number.try_into().unwrap_or(usize::MAX) }
}

impl Picks {
    fn of(spots: impl IntoIterator<Item = Spot>) -> Self {
        Self { spots: spots.into_iter().collect(), further: None }
    }
}

/// Keeps the gestures that fit one move only. Each that is shorter than the longest ends with its
/// last spot once more, so that a student who starts on a long one never makes a short one.
fn told_apart(mut ways: Vec<(Choice, Picks)>) -> Vec<(Choice, Vec<Spot>)> {
    let shared = |ways: &[(Choice, Picks)]| {
        let mut first = FxHashMap::default();
        let others = ways.iter().filter(|(choice, picks)| {
            *first.entry(&picks.spots).or_insert(choice.order) != choice.order
        });
        FxHashSet::from_iter(others.map(|(_, picks)| picks.spots.clone()))
    };
    let too_short = shared(&ways);
    for (_, picks) in ways.iter_mut().filter(|(_, picks)| too_short.contains(&picks.spots)) {
        picks.spots.extend(picks.further);
    }
    let longest = ways.iter().map(|(_, picks)| picks.spots.len()).max().unwrap_or(0);
    let mut taken = shared(&ways);
    ways.retain(|(_, picks)| taken.insert(picks.spots.clone()));
    let ended = |(choice, Picks { mut spots, .. }): (Choice, Picks)| {
        spots.extend(spots.last().copied().filter(|_| spots.len() < longest));
        (choice, spots)
    };
    ways.into_iter().map(ended).collect()
}

/// Where only one coin of a stack can go to another square, any of them stands for it.
fn from_lower_coins(all: &[(Choice, Vec<Spot>)], cells: &[i64]) -> Vec<(Choice, Vec<Spot>)> {
    let is_one_coin = |spots: &[Spot]| {
        matches!(spots, [coin, square]
            if coin.piece as i64 == cells[coin.part] && square.piece == Spot::LABEL)
    };
    if !all.iter().all(|(_, spots)| is_one_coin(spots)) {
        return Vec::new();
    }
    let lower = all.iter().flat_map(|(choice, spots)| {
        let coins = (1..spots[0].piece).map(|piece| Spot { piece, ..spots[0] });
        coins.map(|coin| (choice.clone(), vec![coin, spots[1]]))
    });
    lower.collect()
}
