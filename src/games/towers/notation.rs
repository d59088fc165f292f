//! Reading and writing towers and their moves.

use std::fmt;

use super::{Lift, Towers, terms_of};
use crate::game::{
    Alone, Effect, Move, Notation, Phrase, Position, PositionError, Side, bad_position,
};
use crate::text::Token::{self, Number, Sign, Word};
use crate::text::{
    Misread, Typed, counted, excerpt, joined, letter, letter_index, no_such, settle, without,
};
use crate::theory::Fraction;

const MAX_TOWERS: usize = 26;
const MAX_STONES: usize = 60;
const EXAMPLE: &str = "`towers BBWB WW`";

pub fn read(phrase: &Phrase) -> Result<Position, PositionError> {
    phrase.allow_only(&["turn"])?;
    if phrase.misere == Some(true) {
        bad_position!(
            "towers have no misère form, as their values fail there"; "leave out `misere`"
        );
    }
    match phrase.items.len() {
        0 => bad_position!("give at least one tower, from the bottom up, as in {EXAMPLE}"),
        1..=MAX_TOWERS => {}
        count => {
            bad_position!("{count} towers are past the limit of {MAX_TOWERS}"; "use fewer")
        }
    }
    let stacks = phrase.items.iter().map(|text| read_stack(text)).collect::<Result<_, _>>()?;
    Ok(Position::new([Towers { stacks }]).with_mover(phrase.turn(Side::Black)?))
}

impl Notation for Alone<'_, Towers> {
    fn written(&self) -> String {
        format!("towers {} turn={}", self.written_stacks(), self.mover().keyword())
    }

    fn read_move(&self, words: &[Token], _: &Typed) -> Result<Move, Misread> {
        self.read_lift(words).map(|lift| self.as_move(lift))
    }

    fn effect(&self, legal: &Move) -> Effect {
        let lift: &Lift = legal.action();
        let removed = &terms_of(&self.stacks[lift.tower])[lift.stone - 1..];
        let stones = counted(removed.len(), "stone");
        let worth: Fraction = removed.iter().sum();
        Effect {
            cost: worth.max(-worth),
            ..Effect::new(format!("removes {stones} from tower {}", letter(lift.tower)))
        }
    }
}

impl Alone<'_, Towers> {
    fn read_lift(&self, words: &[Token]) -> Result<Lift, Misread> {
        let words = without(&without(words, ", : take from in"), self.mover().keyword());
        let name = words.iter().find_map(|word| match word {
            Word(name) => letter_index(name, self.stacks.len()),
            _ => None,
        });
        let tower = name.ok_or(Misread::Unreadable)?;
        let height = self.stacks.get(tower).map_or(0, Vec::len) as u64;
        let from_top = |count| (height + 1).saturating_sub(count);
        let stone = match words[..] {
            [Word(_), Number(stone)]
            | [Word(_), Sign('#'), Number(stone)]
            | [Sign('#'), Number(stone), Word(_)] => stone,
            [Word("by"), Number(count), Word(_)] | [Word(_), Word("by"), Number(count)] => {
                from_top(count)
            }
            [Number(number), Word(_)]
                if number != from_top(number) && (1..=height).contains(&number) =>
            {
                let stones =
                    [number, from_top(number)].map(|stone| format!("{}{stone}", letter(tower)));
                return Err(Misread::Ambiguous(stones.into()));
            }
            [Number(stone), Word(_)] => stone,
            [Word("top"), Word(_)] | [Word(_), Word("top")] => height,
            [Word("bottom" | "all"), Word(_)] | [Word(_), Word("bottom")] => 1,
            _ => return Err(Misread::Unreadable),
        };
        settle([(tower, stone)], |&(tower, stone)| self.checked(tower, stone))
    }

    /// The move, or else the rule that it breaks.
    fn checked(&self, tower: usize, stone: u64) -> Result<Lift, String> {
        let Some(stack) = self.stacks.get(tower) else {
            return Err(no_such("tower", tower, self.stacks.len() - 1));
        };
        let name = letter(tower);
        let lift = Lift { tower, stone: stone.try_into().unwrap_or(0) };
        match lift.stone.checked_sub(1).and_then(|below| stack.get(below)) {
            None if stack.is_empty() => Err(format!("Tower {name} is gone.")),
            None => Err(format!(
                "Stones count from 1 at the bottom, and tower {name} has {}.",
                stack.len()
            )),
            Some(&owner) if owner != self.mover() => {
                Err(format!("{lift} is {owner}'s stone, and it is {}'s turn.", owner.other()))
            }
            Some(_) => Ok(lift),
        }
    }
}

fn read_stack(text: &str) -> Result<Vec<Side>, PositionError> {
    if text == "-" {
        return Ok(Vec::new());
    }
    let mut stack = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let (colour, after) = match rest.split_at_checked(1) {
            Some(("b", after)) => (Side::Black, after),
            Some(("w", after)) => (Side::White, after),
            _ => bad_position!(
                "a tower is made of B and W, as in {EXAMPLE} or `towers B^3W`, not `{}`",
                excerpt(text)
            ),
        };
        let (count, after) = read_repeat(after).unwrap_or((1, after));
        let height = count.saturating_add(stack.len() as u64);
        if height > MAX_STONES as u64 {
            bad_position!(
                "the tower `{}` is past the limit of {MAX_STONES} stones", excerpt(text);
                "use a lower one"
            );
        }
        stack.resize(height as usize, colour);
        rest = after;
    }
    Ok(stack)
}

/// The count in `^3`, and what follows it.
fn read_repeat(text: &str) -> Option<(u64, &str)> {
    let digits = text.strip_prefix('^')?;
    let (count, rest) = digits.split_at(digits.bytes().take_while(u8::is_ascii_digit).count());
    Some((count.parse().ok()?, rest))
}

impl Towers {
    pub(super) fn written_stacks(&self) -> String {
        let written = |stack: &Vec<Side>| match &stack[..] {
            [] => "-".to_owned(),
            _ => {
                stack.iter().map(|&colour| if colour == Side::Black { 'B' } else { 'W' }).collect()
            }
        };
        joined(self.stacks.iter().map(written), " ")
    }
}

impl fmt::Display for Lift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", letter(self.tower), self.stone)
    }
}
