//! The games that a lesson defines.

use super::checker::report_refusal;
use crate::games::{Catalogue, GameFile};
use crate::questions::Diagnose;
use crate::yaml::{Diagnostic, Pairs};

const MAX_GAMES: usize = 20;

pub fn define_games(games: &Pairs<GameFile>, diagnostics: &mut Vec<Diagnostic>) -> Catalogue {
    let mut catalogue = Catalogue::default();
    for (index, (name, file)) in games.0.iter().enumerate() {
        if index == MAX_GAMES {
            let cause = format!("this is past the limit of {MAX_GAMES} games in a lesson");
            diagnostics.error(&name.span, cause, "move some to another lesson");
            break;
        }
        for error in catalogue.define(name, file) {
            report_refusal(diagnostics, &name.span, error);
        }
        if let Some(rules) = file.rules.as_ref().filter(|rules| speaks_of_a_draw(&rules.0))
            && file.is_whole()
            && !file.has_draws()
        {
            let cause =
                "these rules speak of a draw, but as it stands this game is always won or lost";
            let fix =
                "add `stuck: draw`, and say under `wins` or `loses` what ends the game before that";
            diagnostics.error(&rules.span, cause, fix);
        }
    }
    catalogue
}

/// Without `stuck: draw`, a game with draws would be judged as another one. Only the author's
/// words can tell. "Draw a line" and "there is never a tie" do not count.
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
