//! The games that a lesson defines.

use std::sync::Arc;

use super::checker::Checker;
use crate::game::PositionError;
use crate::games::{Source, Text};
use crate::lesson::game_file::GameFile;
use crate::yaml::{At, List, Notation, Pairs, Placed, Prose, items};

const MAX_GAMES: usize = 20;

impl Checker<'_> {
    pub(super) fn define_games(&mut self, games: &Option<At<Pairs<GameFile>>>) {
        // Those of earlier lessons are no fault of this one.
        self.solver.take_objections();
        for (index, (name, file)) in pairs(games).iter().enumerate() {
            if index == MAX_GAMES {
                let cause = format!("this is past the limit of {MAX_GAMES} games in a lesson");
                return self.error(&name.span, cause, "move some to another lesson");
            }
            let is_whole = file.damaged.is_empty()
                && file.strategy.as_ref().is_none_or(|it| it.damaged.is_empty());
            let errors = self.catalogue.define(&source(name, file), is_whole);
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
        errors.into_iter().for_each(|error| _ = self.accepted::<()>(&(0..0), Err(error)));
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

fn source(name: &At<Notation>, file: &GameFile) -> Source {
    let prose = |field: &Option<At<Prose>>| {
        field.as_ref().map(|it| it.0.clone()).filter(|it| !it.is_empty())
    };
    let moves = |field: &Option<At<Pairs<List<Notation>>>>| {
        let rules = |(name, rules): &(At<Notation>, At<List<Notation>>)| {
            (text(name), rules.0.iter().map(text).collect())
        };
        field.as_ref().map(|moves| moves.0.iter().map(rules).collect())
    };
    let strategy = file.strategy.as_ref();
    Source {
        name: text(name),
        title: prose(&file.title),
        rules: prose(&file.rules),
        shape: file.shape.as_ref().map(text),
        symbols: pairs(&file.symbols)
            .iter()
            .map(|(symbol, name)| (text(symbol), name.0.clone()))
            .collect(),
        moves: moves(&file.moves),
        red: moves(&file.red),
        blue: moves(&file.blue),
        labels: items(&file.labels).iter().map(text).collect(),
        picture: file.picture.as_ref().map(|picture| {
            let span = picture.span.clone();
            (picture.0, Text { text: String::new(), locate: Some(Arc::new(move |_| span.clone())) })
        }),
        piece: file.piece.as_ref().map(text),
        say: strategy.and_then(|it| prose(&it.say)),
        lost: strategy.and_then(|it| it.lost.as_ref().map(text)),
        nim: strategy.and_then(|it| it.nim.as_ref().map(text)),
    }
}

fn pairs<T>(field: &Option<At<Pairs<T>>>) -> &[(At<Notation>, At<T>)] {
    field.as_ref().map_or(&[], |pairs| &pairs.0)
}

/// The text, able to say where its faults stand for as long as the game lives.
fn text(written: &At<Notation>) -> Text {
    let (places, end) = (written.places().clone(), written.span.end);
    Text {
        text: written.0.clone(),
        locate: Some(Arc::new(move |part| places.of(part).unwrap_or(end..end))),
    }
}
