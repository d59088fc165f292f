//! Many positions, in words.

use super::scene::ending_rule;
use crate::game::Position;
use crate::page::{Block, Styled, say, sentences};
use crate::text::{Misread, capitalised, joined};
use crate::tutor::{Family, apart, paragraph, prose};

/// The positions and their rules. `has_example` says whether the example's board follows.
pub fn family(family: &Family, has_example: bool) -> Vec<Block> {
    if family.is_listed {
        return if family.is_drawn { list(family) } else { Vec::new() };
    }
    let position = &family.members[family.example].position;
    let name = family.name(family.example);
    let own_rules = rules(position);
    let wording = position.wording();
    // A board's caption has the rules that can be said in a few words. A built-in game without
    // such words is shown as its single positions are, and leaves the rest to `rules`.
    let omits_rules =
        if wording.reminder.is_some() { has_example } else { !wording.has_named_moves };
    let rules = if omits_rules {
        Vec::new()
    } else if family.samples().any(|position| rules(position) != own_rules) {
        paragraph(say!("With {name}: {own_rules}", name, own_rules))
    } else {
        paragraph(own_rules)
    };
    let example =
        if has_example { say!("The picture has {name}.", name) } else { Styled::default() };
    let positions = say!(
        "The positions are `{form}`, {bounds}.",
        form = &family.form,
        bounds = family.bounds_in_words()
    );
    [rules, paragraph(sentences([positions, example]))].concat()
}

fn list(family: &Family) -> Vec<Block> {
    let mut games = Vec::new();
    for rules in family.members.iter().map(|member| rules(&member.position)) {
        if !games.contains(&rules) {
            games.push(rules);
        }
    }
    let items = (1..).zip(&family.members).map(|(number, member): (usize, _)| {
        Block::Choice(number, say!("`{position}`", position = member.position))
    });
    apart([games.into_iter().map(Block::Paragraph).collect(), items.collect()])
}

fn rules(position: &Position) -> Styled {
    let wording = position.wording();
    let ending = capitalised(&ending_rule(position));
    let moves = match wording.reminder {
        Some(reminder) => say!("{moves}.", moves = capitalised(reminder.trim_end_matches('.'))),
        None => Styled::marked(&joined(&wording.how_to_play, " ")),
    };
    say!("**{name}.** {moves} {ending}.", name = wording.name, moves, ending)
}

pub fn no_member(family: &Family, misread: &Misread) -> Vec<Block> {
    match misread {
        Misread::Outside(bounds) => paragraph(bounds.clone().into()),
        _ => prose(&format!("To name a position, {}.", family.how_to_name_a_member())),
    }
}
