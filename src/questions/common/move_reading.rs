//! The moves that a student's line names.

use crate::game::{Move, Position};
use crate::text::Misread::{self, Illegal, Unreadable};
use crate::text::Token::{Number, Sign, Word};
use crate::text::{Typed, has_loose_link, has_verb, only_numbers, says_none};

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
    // In `pins 3,4`, the noun reaches across the comma.
    let names_pins = typed.gist().contains(&Word("pins"));
    match (read_items(position, &listed_moves(typed)), position.read_typed(typed)) {
        (Ok(moves), Err(_)) if moves.is_empty() => Err(Unreadable),
        (Ok(moves), whole) if !(names_pins && whole.is_ok()) => Ok(moves),
        (_, Ok(whole)) => Ok(vec![whole]),
        (Err(error), _) | (_, Err(error)) => Err(error),
    }
}

fn listed_moves(typed: &Typed) -> Vec<Typed> {
    with_leads(typed.items())
}

/// In `leave 0, 2 or 3`, `A=0,1` and `leave 2 in A, 4 in B`, the later numbers say what is left too.
fn with_leads(mut items: Vec<Typed>) -> Vec<Typed> {
    let mut lead = String::new();
    let mut says_leave = false;
    for item in &mut items {
        *item = item.item(item.text().trim_start_matches("and ").trim_start_matches("or "));
        let gist = item.gist();
        let is_amount_in_part =
            matches!(gist[..], [Number(_) | Word("by"), ..]) && gist.contains(&Word("in"));
        if says_leave && is_amount_in_part {
            *item = item.item(&format!("leave {}", item.text()));
        } else if only_numbers(&item.tokens(), "and or").is_some() {
            *item = item.item(&format!("{lead}{}", item.text()));
        } else {
            says_leave = gist.first() == Some(&Word("leave"));
            lead.clear();
            if let [.., Sign('=') | Word("leave" | "to"), Number(_)] = gist[..] {
                lead += item.text().trim_end_matches(char::is_alphanumeric);
            }
        }
    }
    items
}

fn read_item(position: &Position, item: &Typed) -> Result<Vec<Move>, Misread> {
    let error = match position.read_typed(item) {
        Ok(legal) => return Ok(vec![legal]),
        Err(error) => error,
    };
    // In a game whose moves are numbers, `1 5` is an attempt at one move.
    let is_one_attempt = matches!(error, Illegal { .. })
        && only_numbers(&item.tokens(), "").is_some()
        || error != Unreadable && position.wording().has_named_moves;
    let splits = [" and ", " or ", " "].into_iter().map(|at| item.split(at));
    let mut lists = splits.filter(|parts| parts.len() > 1 && !is_one_attempt);
    let Some(parts) = lists.next() else { return Err(error) };
    read_items(position, &with_leads(parts))
        .map_err(|inner| if error == Unreadable { inner } else { error })
}

fn read_items(position: &Position, items: &[Typed]) -> Result<Vec<Move>, Misread> {
    let moves: Result<Vec<_>, _> = items.iter().map(|item| read_item(position, item)).collect();
    Ok(moves?.concat())
}
