//! A move as the game reads it, with formulas in braces.

use std::fmt;

use indexmap::IndexSet;

use crate::game::{Move, Position, Turn};
use crate::lang::parser::{arithmetic, parse};
use crate::lang::{Fault, Frame, Number, Scope, Worked};
use crate::text::{Board, Misread, Square, excerpt, joined, one_line};
use crate::theory::Fraction;

/// Stands for a number or a square in a kind of move.
pub const HOLE: char = '…';
/// How many of a position's moves are looked at for their kinds.
const MOVES_SAMPLED: usize = 2_000;
const FUEL: u64 = 10_000;
/// Each of them is tried with each number of a move.
const MOST_NEW_LETTERS: usize = 4;

pub struct Template {
    /// The words before each hole, and after the last.
    words: Vec<String>,
    /// Each formula as it was read, and compiled.
    holes: Vec<(String, Number)>,
    slots: usize,
    /// How many letters it has added to those that it was given.
    new_letters: usize,
    /// Whether it has just the words of a move's name, so that no loose reading is needed.
    is_exact: bool,
    /// Whether the game is played on a grid, so that a hole may hold a square.
    has_squares: bool,
}

/// Why a template gives no move.
pub enum Stumble {
    /// The move as it came out, and the rule that it breaks.
    Illegal(String, String),
    /// The game cannot tell which move this is.
    Unclear(String),
}

impl Template {
    /// With `may_bind`, a letter that is not among the `letters` joins them. `example` is a
    /// position of the game.
    pub fn read(
        text: &str,
        letters: &mut Vec<String>,
        may_bind: bool,
        example: &Position,
    ) -> Worked<Self> {
        let known = letters.len();
        let text = with_braces(&one_line(text), letters, may_bind, example)?;
        let (words, formulas) = split(&text)?;
        for formula in formulas.iter().map(|formula| formula.trim().to_lowercase()) {
            if may_bind
                && matches!(formula.as_bytes(), [b'a'..=b'z'])
                && !letters.contains(&formula)
            {
                letters.push(formula);
            }
        }
        if letters.len() - known > MOST_NEW_LETTERS {
            return Err(fault(
                format!("this is past the limit of {MOST_NEW_LETTERS} new letters"),
                "use fewer",
            ));
        }
        let mut scope = Scope::default();
        for letter in &*letters {
            scope.declare(letter);
        }
        let mut holes = Vec::new();
        for formula in formulas {
            let formula = parse(formula, arithmetic)?;
            holes.push((formula.to_string(), scope.number(&formula)?));
        }
        let mut template = Self {
            words,
            holes,
            slots: scope.slots,
            new_letters: letters.len() - known,
            is_exact: false,
            has_squares: has_squares(example),
        };
        template.is_exact = example.wording().has_named_moves
            && kinds_of_move(std::slice::from_ref(example))
                .contains(&with_holes(&template.with(std::iter::repeat(0)), template.has_squares));
        template.check_form(example)?;
        Ok(template)
    }

    /// Refuses words that are no move of the game, whatever numbers fill them.
    fn check_form(&self, example: &Position) -> Worked<()> {
        let for_other = example.clone().with_mover(example.mover().next());
        let fillings = [[1, 1, 1, 1], [1, 2, 3, 4], [2, 1, 1, 1]];
        let is_read = |position: &Position| {
            fillings.iter().any(|numbers| {
                let read = position.read_move(&self.with(numbers.iter().cycle()));
                matches!(read, Ok(_) | Err(Misread::Illegal { .. }))
            })
        };
        let is_read_with_squares = |position: &Position| {
            let read = position.read_move(&self.with(["a1", "a2", "b1", "b2"].iter().cycle()));
            self.has_squares && !matches!(read, Err(Misread::Unreadable))
        };
        let is_move = |position| is_read(position) || is_read_with_squares(position);
        if self.has_squares && self.is_exact || is_move(example) || is_move(&for_other) {
            return Ok(());
        }
        let cause = format!("“{}” is no move of this game", excerpt(&self.to_string()));
        let fix = format!(
            "write a move as in {}, with any formula in braces",
            example.wording().example_move
        );
        Err(fault(cause, fix))
    }

    fn with(&self, fillings: impl Iterator<Item = impl fmt::Display>) -> String {
        let rest =
            fillings.zip(&self.words[1..]).map(|(filling, words)| format!("{filling}{words}"));
        std::iter::once(self.words[0].clone()).chain(rest).collect()
    }

    fn filled(&self, values: &[i64]) -> Result<String, Stumble> {
        let mut frame = Frame::new(self.slots, FUEL);
        frame.slots[..values.len()].copy_from_slice(values);
        let mut fillings = Vec::new();
        for (formula, number) in &self.holes {
            let why = match number.value(&mut frame) {
                Ok(value) if let Some(square) = self.square(value) => {
                    if square.has_name() {
                        fillings.push(square.to_string());
                        continue;
                    }
                    format!("Here {formula} is off the board.")
                }
                Ok(value) if value.is_integer() && value >= 0.into() => {
                    fillings.push(value.to_string());
                    continue;
                }
                Ok(value) => format!("Here {formula} is {value}."),
                Err(fault) => format!("Here {formula} has no value: {}.", fault.cause),
            };
            return Err(Stumble::Illegal(self.to_string(), why));
        }
        Ok(self.with(fillings.iter()))
    }

    fn square(&self, value: Fraction) -> Option<Square> {
        let number = i64::try_from(value.to_integer()).ok()?;
        Square::from_number(number).filter(|_| self.has_squares && value.is_integer())
    }

    pub fn is_one_square(&self) -> bool {
        self.has_squares && self.words == ["", ""]
    }

    /// Whether it is a lone `{p}` in a game whose moves are not named so. It is then answered
    /// square by square.
    pub fn stands_for_each_square(&self) -> bool {
        self.is_one_square() && self.new_letters == 1 && !self.is_exact
    }

    /// The `known` values with each square of the move that was played.
    pub fn each_square(&self, turn: &Turn, known: &[i64]) -> Vec<Vec<i64>> {
        squares_of(turn).into_iter().map(|square| [known, &[square]].concat()).collect()
    }

    /// The move on the squares that these `ways` give.
    pub fn play_on_squares(&self, position: &Position, ways: &[Vec<i64>]) -> Result<Move, Stumble> {
        let squares = ways.iter().map(|values| self.filled(values));
        read(position, joined(squares.collect::<Result<Vec<_>, _>>()?, " "))
    }

    pub fn play(&self, position: &Position, values: &[i64]) -> Result<Move, Stumble> {
        let text = self.filled(values)?;
        let named = || position.view().move_named(&text);
        if let Some(legal) = self.is_exact.then(named).flatten() {
            return Ok(legal);
        }
        read(position, text)
    }

    /// Each way to give the new letters values, after the `known` ones, so that this is the move
    /// that was played. They are among the move's squares, and the numbers of its names.
    pub fn matches(&self, turn: &Turn, known: &[i64]) -> Vec<Vec<i64>> {
        let names = turn.from.view().names(&turn.played);
        let words = names.iter().flat_map(|name| words_of(name));
        let words = words.filter(|word| !(self.has_squares && Square::named(word).is_some()));
        let digits = words.flat_map(|word| word.split(|c: char| !c.is_ascii_digit()));
        let mut numbers: IndexSet<i64> = digits.flat_map(str::parse).collect();
        if self.has_squares {
            numbers.extend(squares_of(turn));
        }
        let mut ways = vec![known.to_vec()];
        for _ in 0..self.new_letters {
            let longer = |way: &Vec<i64>| {
                // `a1 a1` would be read as any one move on a1.
                let is_repeated_square = |number: i64| {
                    !self.is_exact && Square::from_number(number).is_some() && way.contains(&number)
                };
                let fresh = numbers.iter().filter(|&&number| !is_repeated_square(number));
                fresh.map(|&number| [&way[..], &[number]].concat()).collect::<Vec<_>>()
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        ways.retain(|values| {
            if self.is_exact {
                self.filled(values).is_ok_and(|text| names.contains(&text))
            } else {
                self.play(&turn.from, values).is_ok_and(|played| played == turn.played)
            }
        });
        ways
    }
}

impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.with(self.holes.iter().map(|(formula, _)| format!("{{{formula}}}"))))
    }
}

/// The names of these positions' moves, with a hole for each number.
pub fn kinds_of_move(positions: &[Position]) -> IndexSet<String> {
    let mut kinds = IndexSet::new();
    for position in positions {
        let view = position.view();
        let has_squares = has_squares(position);
        let kind = |legal: Move| with_holes(&view.names(&legal)[0], has_squares);
        kinds.extend(position.moves().take(MOVES_SAMPLED).map(kind));
    }
    kinds
}

fn read(position: &Position, text: String) -> Result<Move, Stumble> {
    position.read_move(&text).map_err(|misread| match misread {
        Misread::Illegal { rule, .. } => Stumble::Illegal(text, rule),
        _ => Stumble::Unclear(text),
    })
}

fn has_squares(position: &Position) -> bool {
    let view = position.view();
    (0..position.parts().len()).any(|part| view.board(part).is_some())
}

/// The squares that a move changes, as numbers. Those in its name come first, and count even if
/// they stay as they are.
fn squares_of(turn: &Turn) -> IndexSet<i64> {
    let part = turn.played.part();
    let before = turn.from.view().board(part);
    let after = turn.result().view().board(part);
    let changed = before.zip(after).map(|(before, after)| Board::of(&before).changed(&after));
    let name = turn.played.to_string();
    let named = words_of(&name).filter_map(Square::named);
    named.chain(changed.unwrap_or_default()).filter_map(Square::number).collect()
}

fn words_of(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphanumeric())
}

fn with_holes(name: &str, has_squares: bool) -> String {
    let mut kind = Vec::new();
    for piece in name.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let is_square = has_squares && words_of(piece).next().and_then(Square::named).is_some();
        // A square's letter joins the hole of its number.
        let signs = piece.chars().skip(usize::from(is_square));
        kind.extend(signs.map(|c| if c.is_ascii_digit() { HOLE } else { c }));
    }
    kind.dedup_by(|next, before| *next == HOLE && *before == HOLE);
    String::from_iter(kind)
}

pub fn fault(cause: impl Into<String>, fix: impl Into<String>) -> Box<Fault> {
    Fault::new(&(0..0), cause, fix)
}

/// The words outside the braces, and the formulas inside.
fn split(text: &str) -> Worked<(Vec<String>, Vec<&str>)> {
    let mut words = Vec::new();
    let mut formulas = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, brace) in text.match_indices(['{', '}']) {
        depth += if brace == "{" { 1 } else { -1 };
        match (brace, depth) {
            ("{", 1) => words.push(text[start..at].to_owned()),
            ("}", 0) => formulas.push(&text[start..at]),
            (_, ..=-1) => break,
            _ => continue,
        }
        start = at + 1;
    }
    if depth != 0 {
        return Err(fault("the braces do not pair up", "write a formula as in {n - 1}"));
    }
    words.push(text[start..].to_owned());
    Ok((words, formulas))
}

/// Puts each lone letter in braces, and each letter of a part in capitals.
fn with_braces(
    text: &str,
    letters: &[String],
    may_bind: bool,
    example: &Position,
) -> Worked<String> {
    let has_labels = example.parts().len() > 1 || !example.wording().has_named_moves;
    let mut braced = String::new();
    let mut depth = 0;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        let (word, after) = rest.split_at(length.max(first.len_utf8()));
        rest = after;
        depth += i32::from(word == "{") - i32::from(word == "}");
        let is_known = letters.contains(&word.to_lowercase());
        // A lone `a` that the rule has no use for is the article.
        let is_new = may_bind && matches!(word.as_bytes(), [b'b'..=b'z']);
        if depth == 0 && has_labels && is_label(word, &braced, after) {
            braced += &word.to_uppercase();
        } else if depth == 0 && (is_known || is_new) {
            check_stands_alone(&braced, after)?;
            braced += &format!("{{{word}}}");
        } else {
            braced += word;
        }
    }
    Ok(braced)
}

/// In `a-{a - b}` and `take 1 from a`, the first and the last `a` name a heap.
fn is_label(word: &str, before: &str, after: &str) -> bool {
    let starts_move = before.is_empty() && !after.is_empty();
    let follows_cue = ["from", "in", "heap", "row", "column"]
        .contains(&before.split_whitespace().last().unwrap_or_default());
    match word.as_bytes() {
        [b'A'..=b'H'] => true,
        [b'a'..=b'h'] => starts_move || follows_cue || after.starts_with('{'),
        _ => false,
    }
}

/// `take 4-k` must not be read as the move `4-1`. Only splits and pins have signs between numbers.
fn check_stands_alone(before: &str, after: &str) -> Worked<()> {
    const SIGNS: [char; 6] = ['+', '-', '*', '/', '^', '%'];
    let operand = before.trim_end().strip_suffix(SIGNS).map(str::trim_end);
    let follows_sign =
        operand.is_some_and(|operand| operand.ends_with(|c: char| c.is_ascii_digit() || c == '}'));
    let is_in_formula =
        follows_sign || after.trim_start().starts_with(SIGNS) || after.starts_with(" mod ");
    if is_in_formula && !before.contains('=') && !before.contains("pin") {
        return Err(fault("a formula in a move needs braces", "write it as in {4 - k}"));
    }
    Ok(())
}
