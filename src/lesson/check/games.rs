//! The games that a lesson defines.

use super::checker::Checker;
use crate::game::PositionError;
use crate::games::GameFile;
use crate::yaml::{At, Pairs};

const MAX_GAMES: usize = 20;

impl Checker<'_> {
    pub(super) fn define_games(&mut self, games: &Option<At<Pairs<GameFile>>>) {
        // Those of earlier lessons are no fault of this one.
        self.solver.take_objections();
        for (index, (name, file)) in games.iter().flat_map(|games| &games.0).enumerate() {
            if index == MAX_GAMES {
                let cause = format!("this is past the limit of {MAX_GAMES} games in a lesson");
                return self.error(&name.span, cause, "move some to another lesson");
            }
            let errors = self.catalogue.define(name, file);
            self.report(errors);
            if let Some(rules) = file.rules.as_ref().filter(|rules| speaks_of_a_draw(&rules.0)) {
                let cause =
                    "these rules speak of a draw, and every game that nimr judges is won or lost";
                let fix = "say who wins in that case, and write the moves so that the loser is left without one";
                self.error(&rules.span, cause, fix);
            }
        }
    }

    /// By now, every position that the lesson can reach has been solved.
    pub(super) fn check_strategies(&mut self) {
        let objections = self.solver.take_objections();
        self.report(objections);
    }

    fn report(&mut self, errors: Vec<PositionError>) {
        for error in errors {
            self.accepted::<()>(&(0..0), Err(error));
        }
    }
}

/// The moves cannot say that a game is drawn, so such a game would be judged as another one. Only
/// the author's words can tell. "Draw a line" and "there is never a tie" do not count.
fn speaks_of_a_draw(rules: &str) -> bool {
    let rules = rules.to_lowercase().replace("n't", " not").replace("n’t", " not");
    rules.split(['.', ';', ',', ':', '!']).any(|clause| {
        let words: Vec<&str> =
            clause.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let is_denied_at = |place: usize| {
            words[place.saturating_sub(4)..place]
                .iter()
                .any(|word| ["never", "not", "cannot"].contains(word))
        };
        (0..words.len()).any(|place| match words[place..] {
            ["a", "draw" | "tie" | "stalemate"]
            | [
                "a",
                "draw" | "tie" | "stalemate",
                "if" | "when" | "otherwise" | "is" | "and" | "or",
                ..,
            ]
            | ["game" | "it" | "result", "is" | "ends", "drawn" | "tied", ..]
            | ["players" | "they" | "you" | "both" | "otherwise" | "else", "draw" | "tie"]
            | ["nobody" | "neither", "wins", ..]
            | ["no" | "neither", "one" | "player" | "side", "wins", ..] => !is_denied_at(place),
            ["draw" | "tie" | "drawn"] => place == 0,
            _ => false,
        })
    })
}
