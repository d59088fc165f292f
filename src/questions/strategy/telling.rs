//! The sentences about a strategy's moves, and the game that beats it.

use super::attack::{Defeat, Failure, Ply, Start};
use super::rules::Strategy;
use super::template::Stumble;
use crate::game::{Outcome, Position, Solver, Turn};
use crate::page::{Ink, Styled, say, sentences};
use crate::text::{counted, shortened};
use crate::tutor::{GameLine, Player, Scene, the_move, the_position};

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
    let played = the_move(&ply.turn.played, Ink::Plain);
    let effect = ply.turn.from.effect(&ply.turn.played).words;
    let player = match ply.rule {
        Some(rule) => say!("{rule} plays", rule = rule_name(strategy, rule)).capitalised(),
        None => opponent.does("play", "plays"),
    };
    say!("{player} {played}, which {effect}.", player, played, effect)
}

/// How a game ends, in `position`, for a strategy that has failed.
pub fn failure(strategy: &Strategy, failure: &Failure, position: &Position) -> Styled {
    let finish = position.finish();
    let is_won = finish.as_ref().is_some_and(|finish| finish.outcome == Outcome::Won);
    let goal = finish.and_then(|finish| finish.goal);
    let position = the_position(position);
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
            "{rule} gives `{text}`, which does not say which move to make in {position}.",
            rule = rule_name(strategy, *rule),
            text,
            position
        )
        .capitalised(),
        Failure::Draws => say!("The game ends in a draw, and there was a win."),
        Failure::Loses if let Some(goal) = goal => {
            say!("The game ends with {goal}, and the strategy loses.", goal)
        }
        Failure::Loses if is_won => {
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
                "The {result} slips at move {number}, with {played}.",
                result = self.aim.noun(),
                number = index + 1,
                played = the_move(&self.plies[index].turn.played, Ink::Plain)
            )
        });
        let length = say!(
            "The shortest game that beats it has {moves}.",
            moves = counted(self.plies.len(), "move")
        );
        sentences([length].into_iter().chain(slip).chain([ending]))
    }

    /// The game, which opens at the slip or else at its end.
    pub fn line(&self, strategy: &Strategy, start: &Start, solver: &mut Solver) -> GameLine {
        let turns = Vec::from_iter(self.plies.iter().map(|ply| ply.turn.clone()));
        let mut roles = [Player::You, Player::Opponent];
        if !start.student_moves {
            roles.reverse();
        }
        let last = turns.last().map_or(start.position.clone(), Turn::result);
        let end = failure(strategy, &self.failure, &last);
        let mut line = GameLine::new(Scene::new(&start.position, roles[0]), &turns, roles, end);
        line.give_merits(&turns, solver);
        for (waypoint, made) in line.waypoints.iter_mut().zip(&self.plies) {
            waypoint.words = ply(strategy, made, Player::Opponent);
        }
        let slip = self.slip(solver);
        line.opening = slip.unwrap_or(turns.len());
        line.waypoints[turns.len()].note = match self.failure {
            Failure::Circle(earlier) => back_to(earlier),
            _ if slip.is_none() => say!("This is where that game ends."),
            _ => Styled::default(),
        };
        if let Some(index) = slip {
            line.waypoints[index].note =
                say!("**Here the {result} slips away.**", result = self.aim.noun());
        }
        line
    }
}

fn back_to(plies: usize) -> Styled {
    match plies {
        0 => say!("This is the position at the start."),
        _ => say!("This is the position after move {plies}.", plies),
    }
}
