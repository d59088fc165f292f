//! Free play on the page: the gallery, the start of a game, and the open board.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::request::BoardLink;
use crate::game::{Outcome, Position, PositionError, Side, Solver};
use crate::games::Catalogue;

use crate::page::Styled;
use crate::runner::{OpenBoard, OpenGames, Opening, Playable};
use crate::text::{capitalised, excerpt, joined, normalise};
use crate::theory::Dice;
use crate::view::{Html, ending_rule};

pub const NO_FREE_PLAY: &str =
    "A homework of this course is about that game, so it is not for free play.";

const HTML: Html = Html::Screen(&|_| None);

/// A game in the gallery.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameCard {
    title: String,
    lesson: Option<String>,
    sizes: usize,
    usual_size: usize,
    /// An author's game may have no position until one is typed.
    sample: Option<Preview>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    title: String,
    position: String,
    /// SVG.
    picture: String,
    /// HTML.
    rules: String,
    /// Who moves first and second, where the players have colours.
    colours: Option<[String; 2]>,
}

/// What the student has chosen so far.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameChoice {
    /// Its place in the gallery.
    game: Option<usize>,
    size: usize,
    moves_first: bool,
    /// Two people start from the usual position, whoever wins it.
    is_for_two: bool,
    /// Unless it is blank, this takes the place of the size.
    typed: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameOffer {
    preview: Preview,
    lesson: Option<String>,
    /// What the student can hope for.
    prospect: &'static str,
}

impl Preview {
    fn of(position: &Position) -> Self {
        let wording = position.wording();
        let ending = format!("{}.", capitalised(&ending_rule(position)));
        let rules = joined(wording.rules().chain([ending.as_str()]), " ");
        let mover = position.mover();
        Self {
            title: wording.name.clone(),
            position: position.to_string(),
            picture: HTML.figure(&position.figure(None)),
            rules: HTML.inline(&Styled::marked(&rules)),
            colours: mover.is_colour().then(|| [mover, mover.other()].map(|side| side.to_string())),
        }
    }
}

impl Course {
    /// The built-in games, with those of a lesson.
    pub(super) fn catalogue(&self, lesson: Option<&str>) -> Result<Catalogue, String> {
        let Some(id) = lesson else { return Ok(Catalogue::default()) };
        let packed = self.lesson(id)?;
        if packed.closed_games.is_some() {
            return Err(NO_FREE_PLAY.to_owned());
        }
        Ok(packed.compile().catalogue)
    }

    pub(super) fn gallery(&self) -> Vec<GameCard> {
        let mut catalogues = HashMap::new();
        let card = |game: &Playable| {
            let catalogue = catalogues
                .entry(game.lesson.clone())
                .or_insert_with(|| self.catalogue(game.lesson.as_deref()).ok());
            let sample = catalogue.as_ref().and_then(|catalogue| game.sample(catalogue).ok());
            GameCard {
                title: game.title.clone(),
                lesson: game.lesson.clone(),
                sizes: game.sizes.len(),
                usual_size: game.usual_size(),
                sample: sample.filter(Position::has_listable_moves).as_ref().map(Preview::of),
            }
        };
        self.playable_games().map(card).collect()
    }

    pub(super) fn offer(
        &self,
        choice: &GameChoice,
        solver: &mut Solver,
        dice: &mut Dice,
    ) -> Result<GameOffer, String> {
        let chosen = choice.game.and_then(|index| self.playable_games().nth(index));
        let Some(game) = chosen.filter(|_| choice.typed.trim().is_empty()) else {
            return self.offer_typed(choice.typed.trim(), chosen, solver);
        };
        let catalogue = self.catalogue(game.lesson.as_deref())?;
        let usual = game.at_size(choice.size, &catalogue, dice).map_err(unplayable)?;
        let order = if choice.moves_first { Side::First } else { Side::Second };
        let (position, prospect) = if choice.is_for_two {
            (usual, "")
        } else {
            let opening = Opening::winnable(usual, order, solver, dice).map_err(unplayable)?;
            (opening.position.clone(), prospect(&opening))
        };
        // A move leaves traces in a figure, which the game itself will not have.
        let position = catalogue.reread(&position).map_err(unplayable)?;
        Ok(GameOffer { preview: Preview::of(&position), lesson: game.lesson.clone(), prospect })
    }

    /// Numbers or symbols alone are a position of the `chosen` game.
    fn offer_typed(
        &self,
        text: &str,
        chosen: Option<&Playable>,
        solver: &mut Solver,
    ) -> Result<GameOffer, String> {
        let words = normalise(text);
        let is_named =
            |game: &&Playable| words.split([' ', '+', '-']).any(|word| word == game.name());
        let mut own =
            chosen.into_iter().chain(self.playable_games()).filter(|game| game.lesson.is_some());
        let lesson = own.find(is_named).or(chosen).and_then(|game| game.lesson.clone());
        let catalogue = self.catalogue(lesson.as_deref())?;
        let read = catalogue.parse_typed(text).or_else(|error| {
            let Some(game) = chosen else { return Err(error) };
            let has_only_numbers = text.starts_with(|sign: char| sign.is_ascii_digit());
            let read = catalogue.parse_typed(&in_full(text, game, &catalogue));
            read.map_err(|own| if has_only_numbers { own } else { error })
        });
        let position = read.map_err(unplayable)?;
        if self.forbids(&position) {
            return Err(NO_FREE_PLAY.to_owned());
        }
        if !position.has_listable_moves() {
            solver.admit(position.clone()).map_err(unplayable)?;
        }
        Ok(GameOffer { preview: Preview::of(&position), lesson, prospect: "" })
    }

    /// Without a position, it has the gallery's first built-in game, or the lesson's first.
    pub(super) fn open_board(&self, link: BoardLink) -> Result<OpenBoard, String> {
        let lesson = link.lesson.filter(|id| !id.is_empty());
        let catalogue = self.catalogue(lesson.as_deref())?;
        let mut fitting = self.playable_games().filter(|game| game.lesson == lesson);
        let sample = || Some(fitting.find_map(|game| game.sample(&catalogue).ok())?.to_string());
        let given = link.position.filter(|text| !text.trim().is_empty());
        let position = given.or_else(sample).filter(|_| !self.forbids_all_play());
        let games = OpenGames { catalogue, closed: self.closed_games().cloned().collect() };
        let mut board = OpenBoard::new(games, &position.ok_or(NO_FREE_PLAY)?)
            .map_err(|error| format!("That position cannot be shown, because {error}."))?;
        board.shows_values = is_on(link.values)?;
        board.shows_wins = is_on(link.wins)?;
        if let Some(saved) = link.saved {
            board.resume(&saved);
        }
        Ok(board)
    }
}

/// With the game's name and, unless the text has options of its own, the game's usual ones.
fn in_full(text: &str, game: &Playable, catalogue: &Catalogue) -> String {
    let sample = game.sample(catalogue).map_or(game.name().to_owned(), |sample| sample.to_string());
    let (name, rest) = sample.split_once(' ').unwrap_or((&sample, ""));
    let options = rest.split(' ').filter(|word| word.contains('=') && !text.contains('='));
    format!("{name} {text} {}", joined(options, " "))
}

fn is_on(switch: Option<String>) -> Result<bool, String> {
    match switch.as_deref() {
        Some("on") => Ok(true),
        None | Some("" | "off") => Ok(false),
        Some(other) => Err(format!("“{}” is not `on` or `off`. Check the link.", excerpt(other))),
    }
}

pub fn unplayable(error: PositionError) -> String {
    format!("That position cannot be played, because {error}.")
}

fn prospect(opening: &Opening) -> &'static str {
    match opening.outcome {
        Outcome::Won if opening.is_usually_drawn => {
            "From its usual start this game is a draw, so it begins a few moves in, where you can win."
        }
        Outcome::Won => "You can win from this start.",
        Outcome::Drawn => "With perfect play this is a draw. You win only if your opponent slips.",
        Outcome::Lost => "From this side, you win only if your opponent slips.",
    }
}
