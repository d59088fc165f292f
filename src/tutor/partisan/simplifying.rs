//! From the values of the options to the simplest form, one rule at a time.

use super::options::{OptionValues, is_as_good};
use crate::game::Position;
use crate::page::{Styled, say};
use crate::text::excerpt;
use crate::theory::{Flaw, FlawKind, GameValue, Player};
use crate::tutor::MOST_OPTIONS;

/// A longer chain is cut short.
const MOST_STEPS: usize = 4;

/// One use of a rule.
pub struct Step {
    /// Which rule applies, and where. It stops short of the result.
    pub hint: Styled,
    /// The rule and its result, in a few words.
    pub working: Styled,
}

/// The steps from `form` to `value`, which it is equal to. The position names the players.
pub fn steps(form: &OptionValues, value: &GameValue, position: &Position) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut form = form.clone();
    while steps.len() < MOST_STEPS {
        if let Some(step) = domination(&form, position) {
            steps.push(step);
            form = form.best();
        } else if value.as_number().is_some() {
            steps.push(simplicity(&form, position));
            break;
        } else if let Some((step, shorter)) = reversal(&form, value, position) {
            steps.push(step);
            form = shorter;
        } else {
            break;
        }
    }
    steps
}

fn domination(form: &OptionValues, position: &Position) -> Option<Step> {
    let (player, option, better) = each_option(form)
        .find_map(|(player, option)| Some((player, option, form.better_than(option, player)?)))?;
    Some(Step {
        hint: say!(
            "In {form}, strike out each **dominated** option. {side} never needs {option}, because \
             {better} is at least as good for {side}.",
            form,
            side = position.side_of(player),
            option,
            better
        ),
        working: say!("Without the dominated ones, that is {best}.", best = form.best()),
    })
}

fn simplicity(form: &OptionValues, position: &Position) -> Step {
    let left = position.side_of(Player::Left);
    let right = position.side_of(Player::Right);
    let fits = if each_option(form).all(|(_, option)| option.as_number().is_some()) {
        say!("above each option of {left}'s, and below each of {right}'s", left, right)
    } else {
        say!(
            "above or confused with each option of {left}'s, and below or confused with each of \
             {right}'s",
            left,
            right
        )
    };
    Step {
        hint: say!(
            "Use the **simplicity rule** on {form}: find the simplest number that is {fits}. Try 0, \
             then whole numbers from 0 outwards, then halves, then quarters.",
            form,
            fits
        ),
        working: say!("The simplicity rule applies."),
    }
}

/// The first reversible option, and the form that bypasses it.
fn reversal(
    form: &OptionValues,
    value: &GameValue,
    position: &Position,
) -> Option<(Step, OptionValues)> {
    let (player, option, reply) = each_option(form).find_map(|(player, option)| {
        let mut replies = option.options(player.other()).take(MOST_OPTIONS);
        Some((player, option, replies.find(|reply| is_as_good(value, reply, player))?))
    })?;
    let mut shorter = form.clone();
    shorter.of_mut(player).shift_remove(option);
    shorter.of_mut(player).extend(reply.options(player).take(MOST_OPTIONS));
    let side = position.side_of(player);
    let step = Step {
        hint: say!(
            "In {form}, {side}'s option {option} is **reversible**: {other} answers with {reply}, \
             which is no better for {side} than the start. Put {side}'s options of {reply} in its \
             place.",
            form,
            side,
            option,
            other = position.side_of(player.other()),
            reply
        ),
        working: say!(
            "{side}'s {option} reverses through {reply}, which leaves {shorter}.",
            side,
            option,
            reply,
            shorter
        ),
    };
    Some((step, shorter))
}

fn each_option(form: &OptionValues) -> impl Iterator<Item = (Player, &GameValue)> {
    let of = |player| form.of(player).iter().map(move |option| (player, option));
    of(Player::Left).chain(of(Player::Right))
}

/// Why a student's form is not the simplest.
pub fn flaw_in_words(flaw: &Flaw, position: &Position) -> Styled {
    let side = position.side_of(flaw.player);
    let why = match &flaw.kind {
        FlawKind::Dominated { by } => say!(
            "**dominated**: `{by}` is at least as good for {side}. Strike it out.",
            by = excerpt(&by.to_string()),
            side
        ),
        FlawKind::Reversible { through } => say!(
            "**reversible**: {other} answers with `{through}`, which is no better for {side} than \
             the start. Put {side}'s options of `{through}`, if it has any, in its place.",
            other = position.side_of(flaw.player.other()),
            through = excerpt(&through.to_string()),
            side
        ),
    };
    say!(
        "In `{form}`, {side}'s option `{option}` is {why}",
        form = excerpt(&flaw.form.to_string()),
        side,
        option = excerpt(&flaw.option.to_string()),
        why
    )
}
