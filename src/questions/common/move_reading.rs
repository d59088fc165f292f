//! The moves that a student's line names.

use crate::game::{Move, Position};
use crate::text::Misread::{self, Illegal, Unreadable};
use crate::text::Token::{Number, Sign, Word};
use crate::text::{Typed, has_loose_link, has_verb, says_none};

pub fn one_or_none(position: &Position, typed: &Typed) -> Result<Option<Move>, Misread> {
    if says_no_move(position, typed) { Ok(None) } else { position.read_typed(typed).map(Some) }
}

pub fn any_number(position: &Position, typed: &Typed) -> Result<Vec<Move>, Misread> {
    if says_no_move(position, typed) { Ok(Vec::new()) } else { read_moves(position, typed) }
}

/// `2 in A` may take 2 or leave 2, and so may the second move of `A to 2, B 4`.
pub fn is_loose(typed: &Typed) -> bool {
    let items = listed_moves(typed);
    let from_verb = items.iter().skip_while(|item| !has_verb(item));
    let mut without_verb = from_verb.filter(|item| !has_verb(item));
    items.iter().any(has_loose_link)
        || without_verb
            .any(|item| matches!(item.gist()[..], [Word(_), Number(_)] | [Number(_), Word(_)]))
}

fn says_no_move(position: &Position, typed: &Typed) -> bool {
    says_none(typed, true) && !is_one_named_move(position, typed)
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
fn read_moves(position: &Position, typed: &Typed) -> Result<Vec<Move>, Misread> {
    // Each pair of brackets in `(0, 0) and (1, 2)` holds one move.
    let parted = [") and (", ") (", ")(", "),("]
        .iter()
        .fold(typed.text().to_owned(), |text, joint| text.replace(joint, "), ("));
    let typed = &Typed::new(&parted);
    if !parted.contains("), (") && is_one_named_move(position, typed) {
        return position.read_typed(typed).map(|legal| vec![legal]);
    }
    let items = listed_moves(typed);
    let listed: Result<Vec<_>, _> = items.iter().map(|item| read_item(position, item)).collect();
    // In `pins 3,4`, the noun reaches across the comma.
    let names_pins = typed.gist().contains(&Word("pins"));
    match (listed.map(|moves| moves.concat()), position.read_typed(typed)) {
        (Ok(moves), Err(_)) if moves.is_empty() => Err(Unreadable),
        (Ok(moves), whole) if !(names_pins && whole.is_ok()) => Ok(moves),
        (_, Ok(whole)) => Ok(vec![whole]),
        (Err(error), _) | (_, Err(error)) => Err(error),
    }
}

fn listed_moves(typed: &Typed) -> Vec<Typed> {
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
        if item.tokens().iter().all(|token| matches!(token, Number(_) | Word("and" | "or"))) {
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
        && item.tokens().iter().all(|token| matches!(token, Number(_)))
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
