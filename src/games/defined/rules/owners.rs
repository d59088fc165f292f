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
pub fn owners(shape: &Shape, sides: &[Vec<Rule>]) -> Vec<(char, Side)> {
    let [red, blue] = sides else { return Vec::new() };
    let red = claims(red);
    let blue = claims(blue);
    let owner = |(symbol, name): &(char, String)| {
        let (red, blue) = red
            .iter()
            .zip(&blue)
            .find(|(red, blue)| red.contains(symbol) || blue.contains(symbol))?;
        let is_shared = red.contains(symbol) && blue.contains(symbol);
        let side = if red.contains(symbol) { Side::Red } else { Side::Blue };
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
