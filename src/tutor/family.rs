//! Many positions that one question is about: a family with letters, or a list.

use std::fmt;
use std::sync::Arc;

use crate::game::Position;
use crate::lang::parser::{clauses, parse};
use crate::text::Token::{Number, Sign, Word};
use crate::text::vocabulary::{BRACKETS, PLACES};
use crate::text::{Misread, Typed, joined, series};

/// An example is worth playing once its letters add up to this.
const SMALLEST_EXAMPLE: i128 = 7;

/// Reads a whole position, in the games of the lesson.
pub type PositionReader = Arc<dyn Fn(&str) -> Option<Position> + Send + Sync>;

#[derive(Clone)]
pub struct Family {
    /// A list has none.
    pub letters: Vec<String>,
    /// The position with its letters, as in `nim n`.
    pub form: String,
    /// What the letters run through, as in `for n in 0..9`.
    pub bounds: String,
    /// Never empty. A family starts with the least sum of letters, and a list keeps its order.
    pub members: Vec<Member>,
    /// Whether the student sees them one by one, and knows them by their numbers.
    pub is_listed: bool,
    /// Whether its list or its example is shown. A question with a list of its own has no room.
    pub is_drawn: bool,
    /// The member that shows what the letters mean.
    pub example: usize,
    pub reader: PositionReader,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub values: Vec<i64>,
    pub position: Position,
}

impl Family {
    /// For a question about many positions whose step has only one.
    pub fn list_of_one(position: Position) -> Family {
        Family {
            letters: Vec::new(),
            form: String::new(),
            bounds: String::new(),
            members: vec![Member { values: Vec::new(), position }],
            is_listed: true,
            is_drawn: false,
            example: 0,
            reader: Arc::new(|_| None),
        }
    }

    /// "for every n from 0 to 9". A list has no bounds.
    pub fn bounds_in_words(&self) -> String {
        parse(&self.bounds, clauses).map(|bounds| bounds.in_words()).unwrap_or_default()
    }

    /// "a = 3, b = 5", or "number 2".
    pub fn name(&self, index: usize) -> String {
        if self.is_listed {
            return format!("number {}", index + 1);
        }
        let pairs = self.letters.iter().zip(&self.members[index].values);
        joined(pairs.map(|(letter, value)| format!("{letter} = {value}")), ", ")
    }

    /// What a student types for a member.
    pub fn as_typed(&self, index: usize) -> String {
        if self.is_listed {
            (index + 1).to_string()
        } else {
            joined(&self.members[index].values, " ")
        }
    }

    /// "5", or "(3, 5)".
    pub fn tuple(&self, index: usize) -> String {
        match &self.members[index].values[..] {
            [_, _, ..] if !self.is_listed => {
                format!("({})", joined(&self.members[index].values, ", "))
            }
            _ => self.as_typed(index),
        }
    }

    /// The position that is drawn to show what the letters mean. A list needs none.
    pub fn illustration(&self) -> Option<&Position> {
        (self.is_drawn && !self.is_listed).then(|| &self.members[self.example].position)
    }

    /// A few of its positions, which have different rules if a letter stands in the rule.
    pub fn samples(&self) -> impl Iterator<Item = &Position> {
        let indices = [self.example, 0, self.members.len() - 1];
        indices.into_iter().map(|index| &self.members[index].position)
    }

    /// Takes a small member as the example, if possible one that `is_harmless`.
    pub fn choose_example(&mut self, is_harmless: impl Fn(usize) -> bool) {
        let merit = |index: usize| {
            let Member { values, position } = &self.members[index];
            let sum: i128 = values.iter().map(|&value| i128::from(value)).sum();
            let is_varied =
                (0..values.len()).all(|at| values[at] > 1 && !values[..at].contains(&values[at]));
            (is_harmless(index), !position.is_over(), is_varied, sum.min(SMALLEST_EXAMPLE))
        };
        self.example = (0..self.members.len()).rev().max_by_key(|&index| merit(index)).unwrap_or(0);
    }

    /// The member that a line names: whole, by its letters' values, or by its number in a list.
    pub fn read_member(&self, line: &str) -> Result<usize, Misread> {
        let values = self.read_values(&Typed::new(line));
        // `HHHT` is a position without its game.
        let game = self.form.split(' ').next().filter(|_| !line.contains(char::is_numeric));
        let whole = (self.reader)(line).or_else(|| (self.reader)(&format!("{} {line}", game?)));
        let found = match (whole, values) {
            (Some(whole), _) => self.members.iter().position(|member| member.position == whole),
            (None, Some(values)) if self.is_listed => {
                (0..self.members.len()).find(|&index| values == [index as i64 + 1])
            }
            (None, Some(values)) => self.members.iter().position(|member| member.values == values),
            (None, None) => return Err(Misread::Unreadable),
        };
        found.ok_or_else(|| {
            Misread::Outside(if self.is_listed {
                format!("The positions have the numbers 1 to {}.", self.members.len())
            } else {
                let bounds = self.bounds_in_words();
                format!("That is not one of the positions here, which are {}, {bounds}.", self.form)
            })
        })
    }

    /// How a line names a member, without a capital or a full stop.
    pub fn how_to_name_a_member(&self) -> String {
        if self.is_listed {
            return "give its number".to_owned();
        }
        format!("give {}, as in {}", series(&self.letters), self.as_typed(self.example))
    }

    /// `3 5`, `(3, 5)` or `b = 5 and a = 3`.
    fn read_values(&self, typed: &Typed) -> Option<Vec<i64>> {
        // `10,20,300` is three numbers here.
        let spaced = Typed::new(&typed.text().replace(',', " "));
        // A letter may be a word that is otherwise filler.
        let has_word =
            self.letters.iter().any(|letter| letter.len() > 1 && typed.text().contains(letter));
        let mut tokens = if has_word { spaced.tokens() } else { spaced.words() };
        // "2 heaps of 3" does not give the letters in their order.
        if tokens.iter().skip_while(|token| !token.is_number()).any(|token| token.is_in("of")) {
            return None;
        }
        let letters = self.letters.join(" ");
        let padding = [PLACES, BRACKETS, "; : = # . and is number of position"];
        tokens.retain(|token| token.is_in(&letters) || !token.is_in_any(&padding));
        let mut values = vec![None; if self.is_listed { 1 } else { self.letters.len() }];
        let mut rest = &tokens[..];
        for next in 0..values.len() {
            let mut place = next;
            if let [Word(name), after @ ..] = rest {
                place = self
                    .letters
                    .iter()
                    .position(|letter| letter == name)
                    .filter(|_| !self.is_listed)?;
                rest = after;
            }
            let sign = if rest.first() == Some(&Sign('-')) { -1 } else { 1 };
            let ([Sign('-'), Number(value), after @ ..] | [Number(value), after @ ..]) = rest
            else {
                return None;
            };
            values[place] = Some(sign * i64::try_from(*value).ok()?);
            rest = after;
        }
        values.into_iter().collect::<Option<_>>().filter(|_| rest.is_empty())
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.letters[..] {
            [] => f.write_str(&joined(self.members.iter().map(|member| &member.position), "; ")),
            _ => write!(f, "{} {}", self.form, self.bounds),
        }
    }
}

impl fmt::Debug for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
