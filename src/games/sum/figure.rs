//! The pictures: heaps, numbers, a row of symbols, coins on a strip, or a piece on a board.

use super::panels::panels;
use super::workbench::workbench;
use super::{Sum, Term, choice, gesture, grid};
use crate::game::{Drawing, Move, Turn, Workbench};
use crate::games::defined::options::{are_listable, options};
use crate::games::defined::rules::{BLANK, Definition, Picture};
use crate::games::heaps::Heaps;
use crate::page::{Figure, FigurePart, Ink, Layout, Piece, Spot};
use crate::text::{capitalised, joined, letter, series};

/// Beyond these, a heap, a row of symbols or a board is shown as text.
const MOST_COUNTERS: i64 = 30;
const MOST_SYMBOLS: usize = 22;
pub const LARGEST_BOARD: [i64; 2] = [22, 13];
const SMALLEST_BOARD: i64 = 3;
/// Beyond these, coins are shown as heaps.
const MOST_SQUARES: usize = 18;
pub const TALLEST_STACK: i64 = 12;

impl Drawing for Sum {
    fn workbench(&self) -> Workbench {
        workbench(self)
    }

    fn figure(&self, last: Option<&Turn>) -> Figure {
        if self.has_panels() {
            return panels(self, last);
        }
        if let Some(whole) = whole(self, last) {
            return whole;
        }
        let before = last.map(|turn| Self::of(&turn.from).terms);
        let played_in = last.map(|turn| turn.played.part());
        // What a part was, if it has just been played in.
        let was = |index: usize| before.as_ref()?.get(index).filter(|_| played_in == Some(index));
        let mut parts = Vec::new();
        for index in 0..self.terms.len() {
            let is_new = before.as_ref().is_some_and(|terms| index >= terms.len());
            for row in rows(self, index, was(index)) {
                parts.push(FigurePart { has_moved: row.has_moved || is_new, ..row });
            }
        }
        Figure { layout: Layout::Rows, parts, words: in_words(self) }
    }

    fn gesture(&self, legal: &Move) -> Vec<Spot> {
        gesture::gesture(self, legal)
    }

    fn moves_to_point_at(&self) -> Vec<Move> {
        (0..self.terms.len()).flat_map(|part| gesture::moves_to_point_at(self, part)).collect()
    }
}

/// The picture of a part that is alone, where that is not made of rows.
pub fn whole(sum: &Sum, last: Option<&Turn>) -> Option<Figure> {
    sum.only_part()?;
    let before = last.map(|turn| Sum::of(&turn.from));
    let earlier = before.as_ref().map(|before| &before.terms[0]);
    match sum.grid(0) {
        Some(part) => Some(grid::figure(part, earlier.map(|term| cells_of(Some(term))))),
        None => board(sum, earlier).or_else(|| strip(sum, earlier)),
    }
}

/// A board needs the whole picture to itself. It holds every field that the piece can move to.
pub fn board(sum: &Sum, before: Option<&Term>) -> Option<Figure> {
    sum.only_part()?;
    let [Term::Defined(game, cells)] = &sum.terms[..] else { return None };
    let fits = |field: &[i64]| field.iter().zip(LARGEST_BOARD).all(|(&at, most)| at <= most);
    if game.picture != Picture::Board || cells.len() != 2 || !fits(cells) {
        return None;
    }
    if !are_listable(game, cells, sum.mover()) {
        return None;
    }
    let vacated = cells_of(before);
    let listed = options(game, cells, sum.mover());
    let mut fields = vec![&cells[..]];
    fields.extend(listed.choices.iter().flat_map(|choice| &choice.leaves).map(|field| &field[..]));
    if fits(vacated) {
        fields.push(vacated);
    }
    let [width, height] = [0, 1].map(|axis| {
        fields.iter().filter_map(|field| field.get(axis).copied()).fold(SMALLEST_BOARD, i64::max)
    });
    let piece = |field: [i64; 2]| {
        if field == cells[..] {
            Piece::Token { letter: game.piece, ink: Ink::Warning, has_landed: before.is_some() }
        } else if field == vacated {
            Piece::Vacated
        } else {
            Piece::Empty
        }
    };
    let column = |x: i64| FigurePart::new(x.to_string(), (0..=height).map(|y| piece([x, y])));
    fits(&[width, height]).then(|| Figure {
        layout: Layout::Board { first_row: 0 },
        parts: (0..=width).map(column).collect(),
        words: in_words(sum),
    })
}

/// Stacks of coins on a strip of squares, which needs the whole picture too.
pub fn strip(sum: &Sum, before: Option<&Term>) -> Option<Figure> {
    let (game, cells) = sum.only_part()?;
    let fits = (1..=MOST_SQUARES).contains(&cells.len())
        && cells.iter().all(|&count| count <= TALLEST_STACK);
    if game.picture != Picture::Coins || !fits {
        return None;
    }
    let mut parts = Vec::new();
    for (place, (&count, &was)) in cells.iter().zip(counts_before(cells, before)).enumerate() {
        let coin = |level| {
            if level < count { Piece::Coin { has_landed: level >= was } } else { Piece::Vacated }
        };
        let height = count.max(was).min(TALLEST_STACK);
        parts.push(FigurePart::new((place + 1).to_string(), (0..height).map(coin)));
    }
    Some(Figure { layout: Layout::Strip, parts, words: in_words(sum) })
}

fn cells_of(term: Option<&Term>) -> &[i64] {
    term.and_then(Term::defined).map_or(&[], |(_, cells)| cells)
}

/// What each of the cells held before. A part whose length has changed shows no trace of that.
fn counts_before<'a>(cells: &'a [i64], before: Option<&'a Term>) -> &'a [i64] {
    if cells_of(before).len() == cells.len() { cells_of(before) } else { cells }
}

/// The rows of one part. `before` is what it was, if it has just been played in.
pub fn rows(sum: &Sum, index: usize, before: Option<&Term>) -> Vec<FigurePart> {
    let mut row = FigurePart { has_moved: before.is_some(), ..FigurePart::new(letter(index), []) };
    match &sum.terms[index] {
        Term::Other(_) => row.note = Some(sum.position.part_alone(index).view().written()),
        Term::Heap(heap) => {
            let drawn = Heaps::new([heap.clone()]).figure(None).parts.remove(0);
            let note = Some(heap.rule.in_words());
            row = FigurePart { label: row.label, has_moved: row.has_moved, note, ..drawn };
        }
        Term::Defined(_, cells) if cells.is_empty() => {
            row.note = Some("nothing is left".to_owned())
        }
        Term::Defined(game, cells) if game.shape.symbols().is_empty() => {
            return rows_of_numbers(sum, index, game, cells, counts_before(cells, before));
        }
        Term::Defined(game, cells) if cells.len() > MOST_SYMBOLS || game.shape.is_grid() => {
            row.note = Some(game.shape.written(cells))
        }
        Term::Defined(game, cells) => {
            let piece = |(&code, &was): (&i64, &i64)| match token(game, code, code != was) {
                Piece::Field if code != was => Piece::Vacated,
                piece => piece,
            };
            row.pieces = cells.iter().zip(counts_before(cells, before)).map(piece).collect();
            row.is_numbered = true;
            row.note = title(sum, game);
        }
    }
    vec![row]
}

fn rows_of_numbers(
    sum: &Sum,
    index: usize,
    game: &Definition,
    cells: &[i64],
    earlier: &[i64],
) -> Vec<FigurePart> {
    let mut rows = Vec::new();
    for (place, (&count, &was)) in cells.iter().zip(earlier).enumerate() {
        let fits = |&length: &i64| length <= MOST_COUNTERS && is_drawn(game, place);
        let length = [was.max(count), count].into_iter().find(fits).unwrap_or(0);
        let pieces = (0..length).map(|at| if at < count { Piece::Match } else { Piece::Vacated });
        let label = match label(game, place) {
            Some(label) if sum.terms.len() == 1 => label,
            Some(label) => format!("{} {label}", letter(index)),
            None => letter(index),
        };
        rows.push(FigurePart {
            count: Some(count as u64),
            has_moved: was != count,
            ..FigurePart::new(label, pieces)
        });
    }
    rows[0].note = title(sum, game);
    rows
}

/// A part says what its game is only beside parts of other games.
fn title(sum: &Sum, game: &Definition) -> Option<String> {
    sum.only_game().is_none().then(|| game.title.clone())
}

pub fn token(game: &Definition, code: i64, has_landed: bool) -> Piece {
    let letter = game.shape.symbol(code).unwrap_or('?');
    if letter == BLANK {
        return Piece::Field;
    }
    let owner = game.owners.iter().find(|&&(symbol, _)| symbol == letter);
    let ink = owner.map_or(Ink::Warning, |(_, side)| side.ink());
    Piece::Token { letter, ink, has_landed }
}

/// A number with a default is something that the game remembers, and no heap.
pub fn is_drawn(game: &Definition, place: usize) -> bool {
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

/// A sentence for each part.
pub fn in_words(sum: &Sum) -> Vec<String> {
    let noun = capitalised(sum.part_noun());
    let has_several_games = sum.games().len() > 1;
    let mut sentences = Vec::new();
    for (index, term) in sum.terms.iter().enumerate() {
        let contents = match term {
            _ if let Some(part) = sum.grid(index) => {
                let words = grid::in_words(part).join(" ");
                format!("{}. {}", part.game.title, words.trim_end_matches('.'))
            }
            Term::Defined(game, cells) if has_several_games => {
                format!("{} ({})", cells_in_words(game, cells), game.title)
            }
            Term::Defined(game, cells) => cells_in_words(game, cells),
            Term::Heap(heap) => format!("{} ({})", heap.size, heap.rule.in_words()),
            Term::Other(position) => {
                let words = position.figure(None).words.join(" ");
                format!("{}. {}", position.wording().name, words.trim_end_matches('.'))
            }
        };
        let roles = sum.roles_in(index).map(|roles| format!(" ({roles})")).unwrap_or_default();
        sentences.push(format!("{noun} {}{roles}: {contents}.", letter(index)));
    }
    sentences
}

fn cells_in_words(game: &Definition, cells: &[i64]) -> String {
    if cells.is_empty() {
        return "nothing is left".to_owned();
    }
    let in_words = |(place, &cell): (usize, &i64)| {
        let symbol = game.shape.symbols().iter().find(|&&(symbol, _)| symbol as i64 == cell);
        match (symbol, label(game, place)) {
            (Some((_, name)), _) => format!("{} {name}", place + 1),
            (_, Some(label)) if is_unlabelled(game, place) => format!("place {label} has {cell}"),
            (_, Some(label)) => format!("{label} {cell}"),
            (_, None) => cell.to_string(),
        }
    };
    joined(cells.iter().enumerate().map(in_words), ", ")
}

/// Whether a place of a row goes by its number.
fn is_unlabelled(game: &Definition, place: usize) -> bool {
    game.shape.count().is_none() && place >= game.labels.len()
}

/// Where to look for a move in a position of one part.
pub fn start_of(sum: &Sum, legal: &Move) -> String {
    if let Some(square) = sum.change(legal).and_then(|change| change.picks().first().copied()) {
        return format!("column {}", letter(square.col as usize - 1).to_lowercase());
    }
    let Some(((game, cells), choice)) = sum.only_part().zip(choice(legal)) else {
        return letter(legal.part());
    };
    let Some(left) = choice.leaves.first().filter(|_| cells.len() > 1) else {
        return "what each move leaves".to_owned();
    };
    let changed = (0..cells.len()).filter(|&place| left.get(place) != cells.get(place));
    let name = |place| {
        let label = label(game, place).unwrap_or_default();
        if is_unlabelled(game, place) { format!("place {label}") } else { label }
    };
    match game.shape.count() {
        None => changed.map(name).next_back().unwrap_or_else(|| "the end of the row".to_owned()),
        Some(_) if game.shape.required() == Some(1) => "what each move leaves".to_owned(),
        Some(_) => format!("a move that changes {}", series(changed.map(name))),
    }
}
