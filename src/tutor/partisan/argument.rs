//! Why a position has its value: a sum by its parts, and one part by its options.

use super::Options;
use super::simplifying::steps;
use crate::game::{Argument, Position, Solver};
use crate::page::{Aid, Ink, Placement, Styled, Table, cell, dim, say, sentences};
use crate::text::{letter, series};
use crate::theory::{Fraction, GameValue, OutcomeClass, Player};
use crate::tutor::Hint;

/// "Left wins, whoever starts", or the like.
pub fn class_in_words(class: OutcomeClass, position: &Position) -> Styled {
    let always = |player| say!("{side} wins, whoever starts", side = position.side_of(player));
    match class {
        OutcomeClass::L => always(Player::Left),
        OutcomeClass::R => always(Player::Right),
        OutcomeClass::N => say!("whoever starts wins"),
        OutcomeClass::P => say!("whoever starts loses"),
    }
}

/// The games that a position is the sum of, with their labels.
fn summands(position: &Position) -> Vec<(String, Position)> {
    let parts =
        (0..position.parts().len()).map(|index| (letter(index), position.part_alone(index)));
    let own = position.view().summands().filter(|summands| !summands.is_empty());
    own.unwrap_or_else(|| parts.collect())
}

fn values_of_parts(position: &Position, solver: &mut Solver) -> Option<Vec<GameValue>> {
    summands(position).iter().map(|(_, part)| solver.game_value(part)).collect()
}

fn worth_of_parts(values: &[GameValue]) -> Styled {
    say!("The parts are worth {values}.", values = series(values.iter().map(GameValue::abridged)))
}

/// The `values` diagram.
pub fn parts_table(position: &Position, solver: &mut Solver) -> Option<Aid> {
    let values = values_of_parts(position, solver)?;
    let mut table = Table::of_numbers(2);
    let labels = Vec::from_iter(summands(position).into_iter().map(|(label, _)| label));
    table.row(dim(""), labels.iter().map(dim));
    table.row(dim("value"), values.iter().map(|value| cell(value.abridged(), Ink::Bold)));
    let mut words = Vec::new();
    for (label, value) in labels.iter().zip(&values) {
        words.push(format!("Part {label} has the value {}.", value.abridged()));
    }
    Some(Aid { table, words, placement: Placement::Beside })
}

/// How the value is worked out, up to the result.
pub fn value_working(position: &Position, solver: &mut Solver) -> Option<Styled> {
    let value = solver.game_value(position)?;
    let how = if summands(position).len() > 1 {
        worth_of_parts(&values_of_parts(position, solver)?)
    } else if let Some(options) = Options::of(position, solver) {
        let form = options.values();
        let steps = steps(&form, &value, position).into_iter().map(|step| step.working);
        sentences([say!("The options give {form}.", form)].into_iter().chain(steps))
    } else {
        return Some(say!("The value is {value}.", value));
    };
    Some(say!("{how} So the value is {value}.", how, value))
}

/// They climb through the parts or the options, and then through the rules that simplify.
pub fn value_hints(position: &Position, solver: &mut Solver) -> Vec<Hint> {
    let mut hints = Vec::new();
    if summands(position).len() > 1 {
        hints.push(Hint::idea(say!("Find the value of each part, and add them up.")));
        let values = values_of_parts(position, solver);
        hints.extend(values.map(|values| Hint::detail(worth_of_parts(&values))));
    } else {
        hints.push(Hint::idea(say!(
            "Find the value of what each move leaves. Write {left}'s before the bar and {right}'s \
             after it, in braces, and then simplify.",
            left = position.side_of(Player::Left),
            right = position.side_of(Player::Right)
        )));
    }
    let Some(options) = Options::of(position, solver) else { return hints };
    let form = options.values();
    let words = say!("The options give {form}.", form);
    hints.push(match options.short_table() {
        Some(table) => Hint::table(words, table),
        None => Hint::detail(words),
    });
    if let Some(value) = solver.game_value(position) {
        hints
            .extend(steps(&form, &value, position).into_iter().map(|step| Hint::detail(step.hint)));
    }
    hints
}

/// Why a position is won or lost, for a student who knows values.
pub fn by_values(position: &Position, solver: &mut Solver) -> Option<Argument> {
    let value = solver.game_value(position)?;
    let parts = values_of_parts(position, solver)?;
    let mover = position.mover();
    let aim = if mover.player()? == Player::Left { "0 or more" } else { "0 or less" };
    let mut idea = say!("Work with values. {mover} needs a move that leaves {aim}.", mover, aim);
    let is_hot = |part: &GameValue| part.temperature() > Fraction::from(0);
    if parts.len() > 1 && parts.iter().any(is_hot) {
        idea = say!("{idea} Try the hottest part first: the one with most at stake.", idea);
    }
    let sign = match value.class() {
        OutcomeClass::L => ", which is above 0",
        OutcomeClass::R => ", which is below 0",
        OutcomeClass::N => ", which is confused with 0",
        OutcomeClass::P => "",
    };
    let (numbers, facts) = if parts.len() > 1 {
        let worth = worth_of_parts(&parts);
        (Some(worth.clone()), say!("{worth} The total is {value}{sign}.", worth, value, sign))
    } else {
        let form = Options::of(position, solver).map(|options| options.values());
        let numbers = form.map(|form| say!("The options give {form}.", form));
        (numbers, say!("The value is {value}{sign}.", value, sign))
    };
    Some(Argument { numbers, ..Argument::new(idea, facts, say!("the value {value}", value)) })
}
