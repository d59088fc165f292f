//! What a student's line means as the answer to a question.

use std::collections::BTreeSet;

use super::choices::read_choice;
use super::sides::read_winner;
use super::{Answer, Ask, Puzzle, Question};
use crate::game::{Move, Position};
use crate::text::Misread::{self, Illegal, Outside, Unreadable, Unworked};
use crate::text::Token::{Number, Sign, Word};
use crate::text::{
    Sum, Typed, read_count, read_digits, read_list, read_nimber, read_set, read_table, read_value,
    says_none,
};

impl Question {
    pub fn read(&self, line: &str) -> Result<Answer, Misread> {
        match self {
            Self::Puzzle(puzzle) => puzzle.read(&Typed::new(line)),
            Self::Choice(choices) => read_choice(choices, line).map(Answer::Choice),
            Self::Survey(survey) => survey.read(line),
            Self::Number(number) => read_count(line, None, "", !number.is_integer())
                .or_else(|_| read_count(line, None, "", true))
                .map(Answer::Value),
            Self::Text => Ok(Answer::Sentence(line.trim().to_owned())),
            Self::Play(challenge) => {
                read_winner(&challenge.position, &Typed::new(line), false).map(Answer::Winner)
            }
        }
    }
}

impl Puzzle {
    fn read(&self, typed: &Typed) -> Result<Answer, Misread> {
        let position = &self.position;
        let sizes = || position.sizes().unwrap_or_default();
        match &self.ask {
            Ask::Legal | Ask::Move(_) | Ask::AllMoves
                if says_none(typed, true) && !is_one_named_move(position, typed) =>
            {
                Ok(Answer::none())
            }
            Ask::Move(_) if is_yes(typed) && position.read_typed(typed).is_err() => {
                Err(Outside("Then give the move.".to_owned()))
            }
            Ask::Legal | Ask::Move(_) => position.read_typed(typed).map(Answer::one),
            Ask::AllMoves => read_moves(position, typed).map(Answer::Moves),
            Ask::Winner => read_winner(position, typed, true).map(Answer::Winner),
            Ask::Gaps => read_table(typed, 1..=sizes().len() as u64).map(Answer::Numbers),
            Ask::Values(heaps) => read_table(typed, heaps.clone()).map(Answer::Numbers),
            Ask::Lost(_) if says_none(typed, false) => Ok(Answer::Numbers(Vec::new())),
            Ask::Lost(heaps) => read_heaps(typed, *heaps.end()).map(Answer::Numbers),
            Ask::Binary => read_powers(typed, &sizes()).map(Answer::Powers),
            Ask::Table(sheet) => sheet.read(typed),
            Ask::Value if is_nim_sum_of(typed, &sizes()) => Err(Unworked),
            Ask::Value => read_worth(typed, position.wording().has_fractions),
        }
    }
}

/// A position's value: a number where the game `has_numbers`, and else a Grundy value.
pub fn read_worth(typed: &Typed, has_numbers: bool) -> Result<Answer, Misread> {
    let whole = |number: u64| Answer::Value(i128::from(number).into());
    match (read_nimber(typed), read_digits(typed)) {
        (Some(Ok(nimber @ 1..)), _) if has_numbers => Ok(Answer::Nimber(nimber)),
        (Some(Err(misread)), _) if has_numbers => Err(misread),
        (Some(Ok(nimber)), _) => Ok(whole(nimber)),
        (_, Some(nimber)) if !has_numbers => Ok(whole(nimber)),
        // No power is left over.
        _ if !has_numbers && matches!(typed.words()[..], [Word("none" | "nothing")]) => {
            Ok(whole(0))
        }
        _ => read_value(typed, has_numbers).map(Answer::Value),
    }
}

/// A lesson may ask "Can RED win?" above the prompt for a move.
fn is_yes(typed: &Typed) -> bool {
    let words = typed.words();
    matches!(words.first(), Some(Word("yes" | "yeah" | "yep")))
        && !words.iter().any(|it| matches!(it, Number(_)))
}

/// With heaps of 2 and 3, `2^3` is not 8.
fn is_nim_sum_of(typed: &Typed, sizes: &[u64]) -> bool {
    matches!(typed.tokens()[..], [Number(a), Sign('^'), Number(b)] if sizes == [a, b] || sizes == [b, a])
}

/// A list that trails off while there is room for more is not the student's whole answer.
fn read_heaps(typed: &Typed, largest: u64) -> Result<Vec<u64>, Misread> {
    let heaps = Vec::from_iter(read_set(typed)?);
    match heaps[..] {
        [.., before, last] if typed.trails_off && last - before <= largest.saturating_sub(last) => {
            Err(Outside(format!("Write the whole list out, up to {largest}.")))
        }
        _ => Ok(heaps),
    }
}

fn read_powers(typed: &Typed, sizes: &[u64]) -> Result<Vec<Vec<u64>>, Misread> {
    let as_one_sum = |item: &Typed| {
        let sums = read_list(item, None).ok()?;
        let mut terms = Vec::from_iter(sums.iter().flat_map(|sum| sum.terms.clone()));
        terms.sort_unstable_by(|a, b| b.cmp(a));
        Some(Sum { stated: sums[0].stated, terms })
    };
    // In `4 1, 2` and `(4, 1), (2)`, the outer commas part the numbers.
    let by_items: Option<Vec<_>> = typed.items(&[',', ';']).iter().map(as_one_sum).collect();
    let mut sums = match by_items {
        Some(sums) if sums.len() == sizes.len() => sums,
        _ => read_list(typed, None)?,
    };
    if sums.len() > sizes.len() && sums.iter().all(|sum| sum.terms.len() < 2) {
        let advice = "Join the powers of one number with `+`, and put commas between the numbers.";
        return Err(Outside(advice.to_owned()));
    }
    // `6=4+2, 5=4+1` says which is which, in any order.
    if sums.iter().all(|sum| sum.stated.is_some()) {
        for (place, &size) in sizes.iter().enumerate() {
            if let Some(found) = sums.iter().skip(place).position(|it| it.stated == Some(size)) {
                sums.swap(place, place + found);
            }
        }
    }
    // A false sum for the right number is a wrong answer, and no slip of the pen.
    let mut mislabelled = sums.iter().zip(sizes).filter(|(sum, size)| sum.stated != Some(**size));
    mislabelled.try_for_each(|(sum, _)| sum.check())?;
    Ok(sums.into_iter().map(|sum| sum.terms).collect())
}

/// `(4, 10)` is no list there, and neither `(none)` nor `lose 2` says that no move wins.
fn is_one_named_move(position: &Position, typed: &Typed) -> bool {
    let is_meant = |read: Result<Move, Misread>| match read {
        _ if typed.text().starts_with('(') && typed.text() != "()" => read != Err(Unreadable),
        Ok(legal) => Typed::new(&legal.to_string()).tokens() == typed.tokens(),
        Err(_) => false,
    };
    position.wording().has_named_moves && is_meant(position.read_typed(typed))
}

/// Commas separate moves. So do `and` and spaces, where the text is no single move.
fn read_moves(position: &Position, typed: &Typed) -> Result<BTreeSet<Move>, Misread> {
    // Each pair of brackets in `(0, 0) and (1, 2)` holds one move.
    let parted = [") and (", ") (", ")(", "),("]
        .iter()
        .fold(typed.text().to_owned(), |text, joint| text.replace(joint, "), ("));
    let typed = &Typed::new(&parted);
    if !parted.contains("), (") && is_one_named_move(position, typed) {
        return position.read_typed(typed).map(|legal| [legal].into());
    }
    let items = listed_moves(typed);
    let listed: Result<Vec<_>, _> = items.iter().map(|item| read_item(position, item)).collect();
    // In `pins 3,4`, the noun reaches across the comma.
    let names_pins = typed.gist().contains(&Word("pins"));
    match (listed.map(|moves| moves.concat()), position.read_typed(typed)) {
        (Ok(moves), Err(_)) if moves.is_empty() => Err(Unreadable),
        (Ok(moves), whole) if !(names_pins && whole.is_ok()) => Ok(moves.into_iter().collect()),
        (_, Ok(whole)) => Ok([whole].into()),
        (Err(error), _) | (_, Err(error)) => Err(error),
    }
}

pub(super) fn listed_moves(typed: &Typed) -> Vec<Typed> {
    with_leads(typed.items(&[',', ';']))
}

/// In `leave 0, 2 or 3`, `A=0,1` and `leave 2 in A, 4 in B`, the later numbers say what is left too.
fn with_leads(items: Vec<Typed>) -> Vec<Typed> {
    let mut lead = String::new();
    let mut says_leave = false;
    let with_lead = |item: Typed| {
        let item = item.without_conjunction();
        let gist = item.gist();
        if says_leave
            && matches!(gist[..], [Number(_), ..] | [Word("by"), ..])
            && gist.contains(&Word("in"))
        {
            return item.after("leave ");
        }
        says_leave = gist.first() == Some(&Word("leave"));
        if item.tokens().iter().all(|it| matches!(it, Number(_) | Word("and" | "or"))) {
            return item.after(&lead);
        }
        lead = match item.gist()[..] {
            [.., Sign('=') | Word("leave" | "to"), Number(_)] => {
                item.text().trim_end_matches(char::is_alphanumeric).to_owned()
            }
            _ => String::new(),
        };
        item
    };
    items.into_iter().map(with_lead).collect()
}

fn read_item(position: &Position, item: &Typed) -> Result<Vec<Move>, Misread> {
    let error = match position.read_typed(item) {
        Ok(legal) => return Ok(vec![legal]),
        Err(error) => error,
    };
    // In a game whose moves are numbers, `1 5` is an attempt at one move.
    let is_one_attempt = matches!(error, Illegal { .. })
        && item.tokens().iter().all(|it| matches!(it, Number(_)))
        || error != Unreadable && position.wording().has_named_moves;
    let splits = [" and ", " or ", " "].into_iter().map(|at| item.split(at));
    let mut lists = splits.filter(|parts| parts.len() > 1 && !is_one_attempt);
    match lists.next() {
        Some(parts) => {
            let moves: Result<Vec<_>, _> =
                with_leads(parts).iter().map(|part| read_item(position, part)).collect();
            moves
                .map(|moves| moves.concat())
                .map_err(|inner| if error == Unreadable { inner } else { error })
        }
        None => Err(error),
    }
}
