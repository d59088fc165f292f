//! Reading and writing heap positions.

use super::{Cut, Heap, HeapMove, HeapRule, Heaps};
use crate::game::{
    Effect, MAX_TABLE, Move, Notation, Phrase, Position, PositionError, bad_position, number,
};
use crate::text::{Misread, Token, Typed, excerpt, joined, letter};

const MAX_NIM_HEAP: u64 = 1_000_000_000_000_000_000;
const MAX_TAKE: u64 = 1_000;
const MAX_DIGITS: usize = 16;
const MARIENBAD: [u64; 4] = [1, 3, 5, 7];

pub fn read(phrase: &Phrase) -> Result<Position, PositionError> {
    let rule = read_rule(phrase)?;
    let is_marienbad = phrase.game == "marienbad";
    let sizes = phrase.items.iter().map(|item| number(item, "a heap", rule.largest_heap()));
    let mut sizes: Vec<u64> = sizes.collect::<Result<_, _>>()?;
    if sizes.is_empty() && is_marienbad {
        sizes.extend(MARIENBAD);
    } else if sizes.is_empty() {
        bad_position!("`{}` needs at least one heap", phrase.game; "add a size, such as 7");
    }
    Ok(Position::new(sizes.iter().map(|&size| Heap::new(&rule, size))).with_misere(is_marienbad))
}

fn read_rule(phrase: &Phrase) -> Result<HeapRule, PositionError> {
    let (options, plain): (&[&str], _) = match phrase.game.as_str() {
        "nim" => (&["max", "take"], Ok(HeapRule::Nim)),
        "bachet" => (&["max", "take"], Err("max=3")),
        "octal" => (&["code"], Err("code=0.137")),
        "marienbad" => (&[], Ok(HeapRule::Nim)),
        "lasker" => (&[], Ok(HeapRule::Lasker)),
        _ => (&[], Ok(HeapRule::kayles())),
    };
    phrase.allow_only(options)?;
    match ["max", "take", "code"].map(|key| phrase.option(key)) {
        [Some(_), Some(_), _] => bad_position!("`max=` and `take=` are two rules"; "keep one"),
        [Some(max), ..] => Ok(HeapRule::Bounded(read_take(max, "`max=`", MAX_NIM_HEAP)?)),
        [_, Some(takes), _] => {
            let takes = takes.split(',').map(|take| read_take(take, "a take", MAX_TAKE));
            Ok(HeapRule::subtraction(&takes.collect::<Result<Vec<_>, _>>()?))
        }
        [.., Some(code)] => read_code(code),
        [None, None, None] => match plain {
            Ok(rule) => Ok(rule),
            Err(example) => {
                bad_position!("`{}` needs its rule", phrase.game; "add one such as `{example}`")
            }
        },
    }
}

fn read_take(word: &str, what: &str, limit: u64) -> Result<u64, PositionError> {
    match number(word, what, limit)? {
        0 => bad_position!("{what} must be at least 1, because a move takes something"),
        take => Ok(take),
    }
}

fn read_code(code: &str) -> Result<HeapRule, PositionError> {
    let (before, after) = code.split_once(['.', '·', '•', '∙', '⋅', ',']).unwrap_or((code, ""));
    if !matches!(before, "" | "0" | "4") || !after.bytes().all(|c| matches!(c, b'0'..=b'7')) {
        let code = excerpt(code);
        bad_position!(
            "a code is `0.` or `4.` and digits from 0 to 7, as in `code=0.137`, not `{code}`"
        );
    }
    if after.len() > MAX_DIGITS {
        let count = after.len();
        bad_position!(
            "a code of {count} digits is past the limit of {MAX_DIGITS}"; "use a shorter one"
        );
    }
    let mut digits = vec![if before == "4" { 4 } else { 0 }];
    digits.extend(after.trim_end_matches('0').bytes().map(|c| c - b'0'));
    if digits == [0] {
        bad_position!("this code allows no move"; "give a digit other than 0, as in `code=0.137`");
    }
    Ok(HeapRule::octal(&digits))
}

impl HeapRule {
    pub fn largest_heap(&self) -> u64 {
        if self.is_nim_like() { MAX_NIM_HEAP } else { MAX_TABLE }
    }

    /// The position that has these heaps under this rule; with no heaps, the name of the game.
    pub fn written_with(&self, sizes: &[u64]) -> String {
        let (game, option) = match self {
            Self::Nim => ("nim", String::new()),
            Self::Bounded(max) => ("nim", format!(" max={max}")),
            Self::Subtraction(takes) => ("nim", format!(" take={}", joined(takes.iter(), ","))),
            Self::Lasker => ("lasker", String::new()),
            Self::Octal(_) if self.is_kayles() => ("kayles", String::new()),
            Self::Octal(digits) if digits.len() == 1 => ("octal", " code=4.0".to_owned()),
            Self::Octal(digits) => {
                ("octal", format!(" code={}.{}", digits[0], joined(&digits[1..], "")))
            }
        };
        let sizes = joined(sizes.iter().map(|size| format!(" {size}")), "");
        format!("{game}{sizes}{option}")
    }
}

impl Notation for Heaps {
    fn written(&self) -> String {
        let games = self.heaps.chunk_by(|a, b| a.rule == b.rule).map(|game| {
            let sizes: Vec<u64> = game.iter().map(|heap| heap.size).collect();
            game[0].rule.written_with(&sizes)
        });
        joined(games, " + ")
    }

    fn read_move(&self, words: &[Token], typed: &Typed) -> Result<Move, Misread> {
        self.read_cut(words, typed)
    }

    fn names(&self, legal: &Move) -> Vec<String> {
        let Heap { rule, size, .. } = &self.heaps[legal.part()];
        let heap = letter(legal.part());
        let mut names = vec![legal.to_string()];
        let (left, right) = match legal.action::<HeapMove>().cut {
            Cut::Split(left, right) => (left, right),
            Cut::Take(count) => {
                if self.heaps.len() == 1 && !rule.can_split() {
                    names.insert(0, format!("take {count}"));
                }
                names.push(format!("{heap}={}", size - count));
                (size - count, 0)
            }
        };
        if rule.is_kayles() {
            let pins =
                |before: u64, after: u64| format!("{heap} pins {}-{}", before + 1, size - after);
            names.extend([pins(left, right), pins(right, left)]);
        }
        names
    }

    fn spelling(&self, legal: &Move) -> String {
        let HeapMove { cut, is_from_left } = *legal.action();
        let row = letter(legal.part());
        match cut {
            Cut::Take(1) if is_from_left.0 => format!("{row} pin 1"),
            Cut::Take(count) if is_from_left.0 => format!("{row} pins 1-{count}"),
            _ => legal.to_string(),
        }
    }

    fn effect(&self, legal: &Move) -> Effect {
        let place = format!("{} {}", self.part(), letter(legal.part()));
        let size = self.heaps[legal.part()].size;
        Effect::new(match legal.action::<HeapMove>().cut {
            Cut::Take(count) if count == size => format!("empties {place}"),
            Cut::Take(count) => format!("takes {count} from {place}, leaving {}", size - count),
            Cut::Split(a, b) if a + b == size => format!("splits {place} into {a} and {b}"),
            Cut::Split(a, b) => format!("takes {} from {place}, leaving {a} and {b}", size - a - b),
        })
    }
}
