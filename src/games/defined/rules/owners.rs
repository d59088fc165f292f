//! Whose pieces are whose, in a game of symbols with colours.

use std::collections::BTreeSet;

use super::grid::Stencil;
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
    for rule in rules {
        let cells = match rule.stencils().first() {
            Some(stencil) => on_grid(stencil),
            None => in_row(rule, &mut mentioned),
        };
        mentioned.extend(cells.iter().flat_map(|cell| [cell.before, cell.after]).flatten());
        let changes = cells.iter().filter(|cell| cell.before != cell.after);
        for cell in changes.clone() {
            let piece = cell.before.filter(|_| changes.clone().any(|to| to.after == cell.before));
            moved.extend(piece);
            named.extend(piece.filter(|_| cell.is_named));
        }
    }
    [named, moved, mentioned]
}

/// One cell on both sides of a rule's arrow.
struct RuleCell {
    before: Option<char>,
    after: Option<char>,
    is_named: bool,
}

fn on_grid(stencil: &Stencil) -> Vec<RuleCell> {
    let cells = stencil.cells.iter();
    cells
        .map(|cell| RuleCell {
            before: cell.before(),
            after: cell.after(),
            is_named: cell.is_named(),
        })
        .collect()
}

/// None where the cells do not pair up, so the rule's symbols are `mentioned` here.
fn in_row(rule: &Rule, mentioned: &mut BTreeSet<char>) -> Vec<RuleCell> {
    let Ok(rule) = syntax::parse(&rule.text.text, None) else { return Vec::new() };
    mentioned.extend(rule.after.iter().flatten().chain(&rule.before).filter_map(symbol));
    let paired = |(before, after): (&WrittenItem, &WrittenItem)| RuleCell {
        before: symbol(before),
        after: symbol(after),
        is_named: matches!(before, WrittenItem::Cell(_, Some(_))),
    };
    match &rule.after[..] {
        [after] if after.len() == rule.before.len() => {
            rule.before.iter().zip(after).map(paired).collect()
        }
        _ => Vec::new(),
    }
}

fn symbol(item: &WrittenItem) -> Option<char> {
    let WrittenItem::Cell(Expr { form: Form::Name(name), .. }, _) = item else { return None };
    name.parse().ok()
}
