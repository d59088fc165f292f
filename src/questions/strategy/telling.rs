//! The sentences about a strategy's moves, and the game that beats it.

use super::attack::{Defeat, Failure, Ply};
use super::rules::Strategy;
use super::template::Stumble;
use crate::game::{Outcome, Position, Solver};
use crate::page::{Styled, say, sentences};
use crate::text::{counted, shortened};
use crate::tutor::{Player, Scene};

/// Of a longer game, only the start, the slip and the end are shown.
const MOST_SHOWN: usize = 12;
const LONGEST_RULE: usize = 70;

/// "Your rule `keep a = b`", with its number if there are several.
fn rule_name(strategy: &Strategy, rule: usize) -> Styled {
    let text = shortened(&strategy.rules[rule].to_string(), LONGEST_RULE);
    if strategy.rules.len() == 1 {
        say!("your rule `{text}`", text)
    } else {
        say!("rule {number}, `{text}`,", number = rule + 1, text)
    }
}

/// One move, by the strategy or by the `opponent`.
pub fn ply(strategy: &Strategy, ply: &Ply, opponent: Player) -> Styled {
    let played = &ply.turn.played;
    let effect = ply.turn.from.effect(played).words;
    let player = match ply.rule {
        Some(rule) => say!("{rule} plays", rule = rule_name(strategy, rule)).capitalised(),
        None => opponent.does("play", "plays"),
    };
    say!("{player} {played}, which {effect}.", player, played, effect)
}

/// How a game ends, in `position`, for a strategy that has failed.
pub fn failure(strategy: &Strategy, failure: &Failure, position: &Position) -> Styled {
    let goal = position.finish().and_then(|finish| finish.goal);
    match failure {
        Failure::NoRule => say!("None of your rules gives a move."),
        Failure::Stumbles(rule, Stumble::Illegal(text, why)) => say!(
            "{rule} gives `{text}`, which is illegal. {why}",
            rule = rule_name(strategy, *rule),
            text,
            why
        )
        .capitalised(),
        Failure::Stumbles(rule, Stumble::Unclear(text)) => say!(
            "{rule} gives `{text}`, which does not say which move to make in `{position}`.",
            rule = rule_name(strategy, *rule),
            text,
            position
        )
        .capitalised(),
        Failure::Draws => say!("The game ends in a draw, and there was a win."),
        Failure::Loses if let Some(goal) = goal => {
            say!("The game ends with {goal}, and the strategy loses.", goal)
        }
        Failure::Loses
            if position.finish().is_some_and(|finish| finish.outcome == Outcome::Won) =>
        {
            say!("The strategy has made the last move, and loses.")
        }
        Failure::Loses => say!("The strategy is left without a move, and loses."),
        Failure::Circle(_) => say!("The game can go round in a circle, and so never be won."),
    }
}

impl Defeat {
    /// The ply by which the strategy first falls short of its aim.
    fn slip(&self, solver: &mut Solver) -> Option<usize> {
        self.plies.iter().position(|Ply { turn, rule }| {
            rule.is_some() && turn.from.outcome_of(&turn.played, solver) < self.aim
        })
    }

    /// The failure and the slip, without the game.
    pub fn summary(&self, strategy: &Strategy, start: &Position, solver: &mut Solver) -> Styled {
        let end = self.plies.last().map_or(start.clone(), |ply| ply.turn.result());
        let ending = failure(strategy, &self.failure, &end);
        if self.plies.is_empty() {
            return ending;
        }
        let slip = self.slip(solver).map(|index| {
            say!(
                "The {result} slips at move {number}, {played}.",
                result = self.aim.noun(),
                number = index + 1,
                played = &self.plies[index].turn.played
            )
        });
        let length = say!(
            "The shortest game that beats it has {moves}.",
            moves = counted(self.plies.len(), "move")
        );
        sentences([length].into_iter().chain(slip).chain([ending]))
    }

    /// The game, a move to a board.
    pub fn boards(&self, strategy: &Strategy, solver: &mut Solver) -> Vec<(Styled, Scene)> {
        let slip = self.slip(solver);
        let count = self.plies.len();
        let is_shown = |&(index, _): &(usize, &Ply)| {
            count <= MOST_SHOWN
                || index < MOST_SHOWN / 3
                || index >= count - MOST_SHOWN / 2
                || Some(index) == slip
        };
        let board = |(index, shown): (usize, &Ply)| {
            let mut words = vec![say!("Move {number} of {count}.", number = index + 1, count)];
            words.push(ply(strategy, shown, Player::Opponent));
            if Some(index) == slip {
                words.push(say!("**Here the {result} slips away.**", result = self.aim.noun()));
            }
            if index + 1 == count {
                if let Failure::Circle(earlier) = self.failure {
                    words.push(back_to(earlier));
                }
                words.push(failure(strategy, &self.failure, &shown.turn.result()));
            }
            let next = if shown.rule.is_some() { Player::Opponent } else { Player::You };
            (sentences(words), Scene::after(shown.turn.clone(), next))
        };
        self.plies.iter().enumerate().filter(is_shown).map(board).collect()
    }
}

fn back_to(plies: usize) -> Styled {
    match plies {
        0 => say!("This is the position at the start."),
        _ => say!("This is the position after move {plies}.", plies),
    }
}
