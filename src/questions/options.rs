//! `ask: options`: a position's form, `{…|…}`, from the values of its options.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::common::forms::read_form;
use super::{Diagnose, Draft, Kind, Posed, no_values};
use crate::game::{Position, Solver};
use crate::page::{Block, Ink, Styled, say};
use crate::text::Misread;
use crate::theory::GameValue;
use crate::theory::Player::{self, Left, Right};
use crate::tutor::partisan::{OptionValues, Options};
use crate::tutor::{
    self, Answer, Ask, Hint, MAX_LISTED, Paper, Scene, Setting, Solution, Task, Verdict, paragraph,
};

pub const KIND: Kind = Kind::practised(Ask::OPTIONS, check);

impl Ask {
    pub const OPTIONS: Self = Self {
        obstacle: |position, solver| {
            (!can_be_listed(position, solver))
                .then(|| format!("no value, or options of over {MAX_LISTED} values"))
        },
        ..Self::new("options", |setting| Arc::new(OptionsOf(setting.in_theory())))
    };
}

struct OptionsOf(Setting);

/// Two answers are the same if they list the same values, in any order.
struct Listed(OptionValues);

impl std::hash::Hash for Listed {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        for player in [Left, Right] {
            BTreeSet::from_iter(self.0.of(player).iter().map(GameValue::ascii)).hash(state);
        }
    }
}

fn can_be_listed(position: &Position, solver: &mut Solver) -> bool {
    let form = Options::of(position, solver).map(|options| options.values());
    form.is_some_and(|form| form.of(Left).len() + form.of(Right).len() <= MAX_LISTED)
}

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?.in_theory();
    if draft.solver().game_value(&setting.position).is_none() {
        return draft.fail(draft.ask, no_values(&setting.position), "ask for the `winner`");
    }
    if !can_be_listed(&setting.position, draft.solver()) {
        let cause = format!("this position's options are past the limit of {MAX_LISTED} values");
        return draft.fail(draft.ask, cause, "use a smaller position, or ask for its `value`");
    }
    Some(Posed::new(OptionsOf(setting)))
}

fn answer(form: OptionValues) -> Answer {
    let line = form.to_string();
    Answer::new(Listed(form), line)
}

/// The first value that `form` gives a player, and `other` does not.
fn first_extra<'a>(
    form: &'a OptionValues,
    other: &OptionValues,
) -> Option<(Player, &'a GameValue)> {
    [Left, Right].into_iter().find_map(|player| {
        let extra = form.of(player).iter().find(|value| !other.of(player).contains(*value))?;
        Some((player, extra))
    })
}

/// What is wrong with a form that has a false option, or lacks one that matters.
fn fault(said: &OptionValues, options: &Options) -> Option<Verdict> {
    let all = options.values();
    let best = all.best();
    let false_option = first_extra(said, &all);
    let missing = first_extra(&best, said);
    let words = match (false_option, missing) {
        (None, None) => return None,
        _ if said.of(Left) == all.of(Right) && said.of(Right) == all.of(Left) => {
            let left = options.side(Left);
            return Some(Verdict::not_quite(say!("{left}'s options go before the bar.", left)));
        }
        (Some((player, value)), _) => {
            say!(
                "No move of {side}'s leaves the value {value}.",
                side = options.side(player),
                value
            )
        }
        (None, Some(_)) => say!("An option is missing."),
    };
    let Some(turn) = missing.and_then(|(player, value)| options.move_to(player, value)) else {
        return Some(Verdict::not_quite(words));
    };
    let words = say!(
        "{words} What is this worth, after {side} has played {played}?",
        words,
        side = turn.from.mover(),
        played = tutor::the_move(&turn.played, Ink::Plain)
    );
    Some(Verdict::not_quite(words).showing(Scene::after(turn.clone(), tutor::Player::Either)))
}

impl Task for OptionsOf {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!(
            "**Write its form:** the values that {left} can move to, a bar, and then {right}'s.",
            left = self.0.position.side_of(Left),
            right = self.0.position.side_of(Right)
        ))
    }

    fn example(&self) -> String {
        "an answer looks like {7, 9* | 8} or {7 | }".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        let form = read_form(line)?;
        if !form.is_in_braces() {
            let advice = "Give the options in braces, with a bar between the two players'.";
            return Err(Misread::Outside(advice.to_owned()));
        }
        let mut said = OptionValues::default();
        for player in [Left, Right] {
            said.of_mut(player).extend(form.options(player).map(|option| option.value().clone()));
        }
        Ok(answer(said))
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let Listed(said) = answer.meaning();
        let options = Options::of(&self.0.position, solver).expect("the question has been checked");
        let all = options.values();
        let Some(verdict) = fault(said, &options) else {
            return Verdict::correct(if *said == all {
                say!("Those are all the options.")
            } else {
                say!("With the dominated options too, it is {all}.", all)
            });
        };
        let [left, right] = [Left, Right].map(|player| Vec::from_iter(said.of(player).clone()));
        if GameValue::from_options(&left, &right).ok() != solver.game_value(&self.0.position) {
            return verdict;
        }
        Verdict::almost(say!(
            "That is equal to the position, but it does not list the position's own options. Go \
             through the moves."
        ))
    }

    fn hints(&self, _: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        let idea = say!(
            "Try each move of each player, and find the value of what it leaves. With no move left \
             for anybody, that is 0."
        );
        let table = Options::of(&self.0.position, solver).and_then(|options| options.short_table());
        let table = table.map(|table| Hint::table(say!("Here is a move to each value."), table));
        [Hint::idea(idea)].into_iter().chain(table).collect()
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        let options = Options::of(&self.0.position, solver)?;
        let solution = Solution::only(answer(options.values()), Styled::default());
        Some(solution.with_aid(options.short_table()))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.0)
    }

    fn mover(&self) -> tutor::Player {
        tutor::Player::Either
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        Paper::of(self, solver).with_others(say!("Dominated options may be left out."))
    }
}
