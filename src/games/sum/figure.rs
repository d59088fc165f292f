//! The pictures: heaps, numbers, a row of symbols, coins on a strip, or a piece on a board.

use std::sync::Arc;

use super::{Sum, Term, choice, gesture};
use crate::game::{Drawing, Move, Teach, Turn};
use crate::games::defined::options::options;
use crate::games::defined::rules::{BLANK, Definition, Picture, Shape};
use crate::games::heaps::Heaps;
use crate::page::{self, Figure, Ink, Layout, Piece, Spot};
use crate::text::{capitalised, joined, letter, series};

/// Beyond these, a heap, a row of symbols or a board is shown as text.
const MOST_COUNTERS: i64 = 30;
const MOST_SYMBOLS: usize = 22;
const LARGEST_BOARD: [i64; 2] = [22, 13];
const SMALLEST_BOARD: i64 = 3;
/// Beyond these, coins are shown as heaps.
const MOST_SQUARES: usize = 18;
const TALLEST_STACK: i64 = 12;

impl Drawing for Sum {
    fn figure(&self, last: Option<&Turn>) -> Figure {
        let before = last.map(|turn| Self::of(&turn.from));
        figure(self, before.as_ref().zip(last.map(|turn| &turn.played)))
    }

    fn gesture(&self, legal: &Move) -> Vec<Spot> {
        gesture::gesture(self, legal)
    }

    fn moves_to_point_at(&self) -> Vec<Move> {
        (0..self.terms.len()).flat_map(|part| gesture::moves_to_point_at(self, part)).collect()
    }
}

fn figure(sum: &Sum, last: Option<(&Sum, &Move)>) -> Figure {
    let moved =
        last.and_then(|(before, played)| Some((played.part(), before.terms.get(played.part())?)));
    let before = moved.map(|it| it.1);
    if let Some(whole) = board(sum, before).or_else(|| strip(sum, before)) {
        return whole;
    }
    let (mut parts, mut words) = (Vec::new(), Vec::new());
    for (index, part) in sum.terms.iter().enumerate() {
        let mut rows = rows(sum, index, moved.filter(|it| it.0 == index).map(|it| it.1));
        let is_new = last.is_some_and(|(before, _)| index >= before.terms.len());
        rows.iter_mut().for_each(|row| row.has_moved |= is_new);
        parts.append(&mut rows);
        words.push(in_words(sum, index, part));
    }
    Figure { layout: Layout::Rows, parts, words }
}

/// A board needs the whole picture to itself. It holds every field that the piece can move to.
pub fn board(sum: &Sum, before: Option<&Term>) -> Option<Figure> {
    let [part @ Term::Defined(game, cells)] = &sum.terms[..] else { return None };
    let (Picture::Board, &[column, row]) = (game.picture, &cells[..]) else { return None };
    let left = if let Some(Term::Defined(_, cells)) = before { &cells[..] } else { &[] };
    let listed = (column <= LARGEST_BOARD[0] && row <= LARGEST_BOARD[1])
        .then(|| options(game, cells, sum.mover()))?;
    let targets = listed.choices.iter().flat_map(|choice| &choice.leaves).map(|it| &it[..]);
    let fields = targets
        .chain([&cells[..]])
        .chain(Some(left).filter(|it| it.iter().zip(LARGEST_BOARD).all(|(it, most)| *it <= most)));
    let [width, height] = [0, 1].map(|axis| {
        fields.clone().filter_map(|it| it.get(axis).copied()).fold(SMALLEST_BOARD, i64::max)
    });
    let piece = |field: [i64; 2]| match field {
        _ if field == [column, row] => {
            Piece::Token { letter: game.piece, ink: Ink::Warning, has_landed: before.is_some() }
        }
        _ if field == left => Piece::Vacated,
        _ => Piece::Empty,
    };
    (width <= LARGEST_BOARD[0] && height <= LARGEST_BOARD[1]).then(|| Figure {
        layout: Layout::Board { first_row: 0 },
        parts: (0..=width)
            .map(|x| page::Part::new(x.to_string(), (0..=height).map(|y| piece([x, y]))))
            .collect(),
        words: vec![in_words(sum, 0, part)],
    })
}

/// Stacks of coins on a strip of squares, which needs the whole picture too.
pub fn strip(sum: &Sum, before: Option<&Term>) -> Option<Figure> {
    let (game, cells) = sum.only_part().filter(|(game, _)| game.picture == Picture::Coins)?;
    let earlier = match before {
        Some(Term::Defined(_, earlier)) if earlier.len() == cells.len() => earlier,
        _ => cells,
    };
    let stack = |(place, (&count, &was)): (usize, (&i64, &i64))| {
        let coin = |level| match level < count {
            true => Piece::Coin { has_landed: level >= was },
            false => Piece::Vacated,
        };
        page::Part::new((place + 1).to_string(), (0..count.max(was).min(TALLEST_STACK)).map(coin))
    };
    let fits =
        (1..=MOST_SQUARES).contains(&cells.len()) && cells.iter().all(|&it| it <= TALLEST_STACK);
    fits.then(|| Figure {
        layout: Layout::Strip,
        parts: cells.iter().zip(earlier).enumerate().map(stack).collect(),
        words: vec![in_words(sum, 0, &Term::Defined(game.clone(), cells.into()))],
    })
}

/// The rows of one part. `before` is what it was, if it has just been played in.
pub fn rows(sum: &Sum, index: usize, before: Option<&Term>) -> Vec<page::Part> {
    let is_mixed = || {
        sum.terms.iter().any(|other| !matches!((other, &sum.terms[0]), (Term::Defined(a, _), Term::Defined(b, _)) if a == b))
    };
    let whole = page::Part { has_moved: before.is_some(), ..page::Part::new(letter(index), []) };
    let (game, cells) = match &sum.terms[index] {
        Term::Defined(game, cells) => (game, cells),
        Term::Other(position) => {
            return vec![page::Part { note: Some(position.to_string()), ..whole }];
        }
        Term::Heap(heap) => {
            let drawn = Heaps::new([heap.clone()]).figure(None).parts.remove(0);
            return vec![page::Part {
                label: whole.label,
                has_moved: whole.has_moved,
                note: Some(heap.rule.in_words()),
                ..drawn
            }];
        }
    };
    let note = is_mixed().then(|| game.title.clone());
    let earlier = if let Some(Term::Defined(_, cells)) = before { &cells[..] } else { &[] };
    let token = |&code: &i64| match game.shape.symbol(code).unwrap_or('?') {
        BLANK => Piece::Field,
        letter => {
            let owner = game.owners.iter().find(|it| it.0 == letter);
            let ink = owner.map_or(Ink::Warning, |(_, side)| side.ink());
            Piece::Token { letter, ink, has_landed: false }
        }
    };
    match &game.shape {
        _ if cells.is_empty() => {
            vec![page::Part { note: Some("nothing is left".to_owned()), ..whole }]
        }
        Shape::Symbols(_) if cells.len() > MOST_SYMBOLS => {
            vec![page::Part { note: Some(game.shape.written(cells)), ..whole }]
        }
        Shape::Symbols(_) => vec![page::Part {
            pieces: cells.iter().map(token).collect(),
            is_numbered: true,
            note,
            ..whole
        }],
        _ => {
            let row = |(place, &count): (usize, &i64)| {
                let was = earlier
                    .get(place)
                    .copied()
                    .filter(|_| earlier.len() == cells.len())
                    .unwrap_or(count);
                let drawn = [was.max(count), count, 0]
                    .into_iter()
                    .find(|&it| it <= MOST_COUNTERS && is_drawn(game, place))
                    .unwrap_or(0);
                let label = match (label(game, place), sum.terms.len()) {
                    (Some(label), 1) => label,
                    (Some(label), _) => format!("{} {label}", letter(index)),
                    (None, _) => letter(index),
                };
                page::Part {
                    count: Some(count as u64),
                    note: note.clone().filter(|_| place == 0),
                    has_moved: was != count,
                    ..page::Part::new(
                        label,
                        (0..drawn).map(|it| if it < count { Piece::Match } else { Piece::Vacated }),
                    )
                }
            };
            cells.iter().enumerate().map(row).collect()
        }
    }
}

/// A number with a default is something that the game remembers, and no heap.
fn is_drawn(game: &Definition, place: usize) -> bool {
    matches!(game.picture, Picture::Heaps | Picture::Coins)
        && game.shape.required().is_none_or(|required| place < required)
}

/// `None` for a single number that needs none.
pub fn label(game: &Definition, place: usize) -> Option<String> {
    game.labels.get(place).cloned().or_else(|| match game.shape.letters() {
        [] => Some((place + 1).to_string()),
        [_] => None,
        _ if game.picture == Picture::Board => Some(["column", "row"][place].to_owned()),
        letters => Some(letters[place].clone()),
    })
}

fn in_words(sum: &Sum, index: usize, part: &Term) -> String {
    let contents = match part {
        Term::Defined(game, cells) if sum.games().len() > 1 => {
            format!("{} ({})", cells_in_words(game, cells), game.title)
        }
        Term::Defined(game, cells) => cells_in_words(game, cells),
        Term::Heap(heap) => format!("{} ({})", heap.size, heap.rule.in_words()),
        Term::Other(position) => format!(
            "{}. {}",
            position.wording().name,
            position.figure(None).words.join(" ").trim_end_matches('.')
        ),
    };
    format!("{} {}: {contents}.", capitalised(sum.wording().part), letter(index))
}

fn cells_in_words(game: &Arc<Definition>, cells: &[i64]) -> String {
    let cell = |(place, &cell): (usize, &i64)| match (
        game.shape.symbols().iter().find(|it| it.0 as i64 == cell),
        label(game, place),
    ) {
        (Some((_, name)), _) => format!("{} {name}", place + 1),
        (_, Some(label)) if game.shape.count().is_none() && place >= game.labels.len() => {
            format!("place {label} has {cell}")
        }
        (_, Some(label)) => format!("{label} {cell}"),
        (_, None) => cell.to_string(),
    };
    if cells.is_empty() {
        "nothing is left".to_owned()
    } else {
        joined(cells.iter().enumerate().map(cell), ", ")
    }
}

/// Where to look for a move in a position of one part.
pub fn start_of(sum: &Sum, legal: &Move) -> String {
    let (Some((game, cells)), Some(choice)) = (sum.only_part(), choice(legal)) else {
        return letter(legal.part());
    };
    let Some(left) = choice.leaves.first().filter(|_| cells.len() > 1) else {
        return "what each move leaves".to_owned();
    };
    let changed = (0..cells.len()).filter(|&place| left.get(place) != cells.get(place));
    let name = |place| match game.shape.count() {
        None if place >= game.labels.len() => format!("place {}", place + 1),
        _ => label(game, place).unwrap_or_default(),
    };
    match game.shape.count() {
        None => changed.map(name).next_back().unwrap_or_else(|| "the end of the row".to_owned()),
        Some(_) if game.shape.required() == Some(1) => "what each move leaves".to_owned(),
        Some(_) => format!("a move that changes {}", series(changed.map(name))),
    }
}
