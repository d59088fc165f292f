//! Whose pieces are whose, in a game of symbols with colours.

use std::collections::BTreeSet;

use super::rule::Rule;
use super::shape::{BLANK, Shape};
use super::syntax::{self, WrittenItem};
use crate::game::Side;
use crate::lang::{Expr, Form};

/// The symbols that a side's rules move and name with `@`, that they move, and that they mention.
type Claims = [BTreeSet<char>; 3];

/// The strongest claim to a symbol decides. Where both sides have it, the symbol is nobody's.
pub fn owners(shape: &Shape, starter: Side, sides: &[Vec<Rule>]) -> Vec<(char, Side)> {
    let [first, second] = sides else { return Vec::new() };
    let first = claims(first);
    let second = claims(second);
    let owner = |(symbol, name): &(char, String)| {
        let (first, second) = first
            .iter()
            .zip(&second)
            .find(|(first, second)| first.contains(symbol) || second.contains(symbol))?;
        let is_shared = first.contains(symbol) && second.contains(symbol);
        let side = if first.contains(symbol) { starter } else { starter.other() };
        // RED's move may be to take a blue stone.
        let is_others =
            name.split(' ').any(|word| word.eq_ignore_ascii_case(side.other().keyword()));
        (*symbol != BLANK && !is_shared && !is_others).then_some((*symbol, side))
    };
    shape.symbols().iter().filter_map(owner).collect()
}

fn claims(rules: &[Rule]) -> Claims {
    let [mut named, mut moved, mut mentioned] = Claims::default();
    for rule in rules.iter().filter_map(|rule| syntax::parse(&rule.text.text, None).ok()) {
        mentioned.extend(rule.after.iter().flatten().chain(&rule.before).filter_map(symbol));
        let [after] = &rule.after[..] else { continue };
        let pairs = rule.before.iter().zip(after).filter(|_| after.len() == rule.before.len());
        let changes = pairs.filter(|(was, is)| symbol(was) != symbol(is));
        for (was, _) in changes.clone() {
            let piece =
                symbol(was).filter(|&piece| changes.clone().any(|to| symbol(to.1) == Some(piece)));
            moved.extend(piece);
            named.extend(piece.filter(|_| matches!(was, WrittenItem::Cell(_, Some(_)))));
        }
    }
    [named, moved, mentioned]
}

fn symbol(item: &WrittenItem) -> Option<char> {
    let WrittenItem::Cell(Expr { form: Form::Name(name), .. }, _) = item else { return None };
    name.parse().ok()
}
