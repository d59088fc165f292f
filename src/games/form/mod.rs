//! `game VALUE`: a position that is nothing but its options. The kernel has its rules.

mod practice;
mod workbench;

use self::workbench::workbench;
use super::entry::Entry;
use super::sum;
use crate::game::{
    Alone, Drawing, Effect, FormGame, Game, Move, Notation, Phrase, Position, PositionError, Side,
    Teach, ToOption, Turn, View, Wording, Workbench, bad_position,
};
use crate::page::{Figure, FigurePart, Layout, Spot};
use crate::text::{Misread, Token, Typed, listed};
use crate::theory::{Player, WrittenForm, stable_hash};

pub const ENTRY: Entry = Entry {
    sizes: &["game {2||1|0}", "game {{3|1},*|{0|-2},1/2}"],
    skills: practice::SKILLS,
    ..Entry::new(&["game"], &["game {2||1|0}", "game {0,*,1/2|-1,^,{1|}} turn=right"], read)
};

/// A player with more options than this has them in one row.
const MOST_ROWS: usize = 6;

fn read(phrase: &Phrase) -> Result<Position, PositionError> {
    phrase.allow_only(&["turn"])?;
    let [text] = &phrase.items[..] else {
        bad_position!("`game` needs a value"; "write it as in `game {{1|-1}}` or `game 1/2`");
    };
    let form = text.parse().map_err(PositionError::of_value)?;
    Ok(Position::of_form(&form)?.with_mover(phrase.turn(Side::Left)?))
}

impl Game for FormGame {
    fn view(position: &Position) -> Box<dyn View + '_> {
        sum::alone_or_in_sum::<Self>(position)
    }
}

impl Alone<'_, FormGame> {
    fn player(&self) -> Player {
        self.mover().player().unwrap_or(Player::Left)
    }

    /// `None` if they are too many to show.
    fn shown_options(&self, player: Player) -> Option<Vec<WrittenForm>> {
        let options = Vec::from_iter(self.0.distinct_options(player).take(MOST_ROWS + 1));
        (options.len() <= MOST_ROWS).then_some(options)
    }

    fn options_in_words(&self, player: Player) -> String {
        let mut options = self.0.distinct_options(player).map(|option| option.to_string());
        let mut some = Vec::from_iter(options.by_ref().take(MOST_ROWS));
        some.extend(options.next().map(|_| "others".to_owned()));
        if some.is_empty() {
            format!("{player} has no move.")
        } else {
            format!("{player} can move to {}.", listed(some, "or"))
        }
    }

    fn rows(&self, player: Player) -> Vec<FigurePart> {
        let notes = match self.shown_options(player) {
            None => vec!["to any of its many options".to_owned()],
            Some(options) if options.is_empty() => vec!["no move".to_owned()],
            Some(options) => {
                options.into_iter().map(|option| ToOption(option).to_string()).collect()
            }
        };
        notes.into_iter().map(|note| row(player.to_string(), note)).collect()
    }
}

fn row(label: String, note: String) -> FigurePart {
    FigurePart { note: Some(note), ..FigurePart::new(label, []) }
}

impl Notation for Alone<'_, FormGame> {
    fn written(&self) -> String {
        let turn = if self.player() == Player::Right { " turn=right" } else { "" };
        format!("game {}{turn}", self.0.ascii())
    }

    /// An option is found as it is written, or else by its value.
    fn read_move(&self, _: &[Token], typed: &Typed) -> Result<Move, Misread> {
        let text = ["move", "go", "play", "leave", "to", "->", "→"]
            .iter()
            .fold(typed.text(), |text, word| text.strip_prefix(word).unwrap_or(text).trim_start());
        let said: WrittenForm = text.parse().map_err(|_| Misread::Unreadable)?;
        let options = || self.0.distinct_options(self.player());
        let found = options().find(|option| *option == said);
        match found.or_else(|| options().find(|option| option.value() == said.value())) {
            Some(option) => Ok(self.as_move(ToOption(option))),
            None => Err(Misread::Illegal {
                attempt: stable_hash(said.ascii().as_bytes()),
                rule: format!("{said} is not an option. {}", self.options_in_words(self.player())),
            }),
        }
    }

    fn effect(&self, legal: &Move) -> Effect {
        let ToOption(option) = legal.action();
        let clue = Some("what each option is worth".to_owned());
        Effect { clue, ..Effect::new(format!("leaves {option}")) }
    }
}

impl Drawing for Alone<'_, FormGame> {
    fn workbench(&self) -> Workbench {
        workbench(self)
    }

    fn figure(&self, _: Option<&Turn>) -> Figure {
        let mut parts = vec![row("game".to_owned(), self.0.to_string())];
        let mut words = vec![format!("The game is {}.", self.0)];
        for player in Player::BOTH {
            parts.extend(self.rows(player));
            words.push(self.options_in_words(player));
        }
        Figure { layout: Layout::Rows, parts, words }
    }

    fn gesture(&self, legal: &Move) -> Vec<Spot> {
        let ToOption(wanted) = legal.action();
        let above = if self.player() == Player::Left { 0 } else { self.rows(Player::Left).len() };
        let options = self.shown_options(self.player()).unwrap_or_default();
        let index = options.iter().position(|option| option == wanted);
        Vec::from_iter(index.map(|index| Spot { part: 1 + above + index, piece: Spot::LABEL }))
    }

    fn moves_to_point_at(&self) -> Vec<Move> {
        let options = self.shown_options(self.player()).unwrap_or_default();
        options.into_iter().map(|option| self.as_move(ToOption(option))).collect()
    }
}

impl Teach for Alone<'_, FormGame> {
    fn wording(&self) -> Wording {
        let how_to_play = [
            "Left moves to an option before the bar, and Right to one after it.",
            "A name stands for its simplest form, such as 1 for {0|} and 0 for {|}.",
            "`to 1/2` moves to the option 1/2.",
        ];
        Wording {
            has_named_moves: true,
            ..Wording::new("A game by its form", "game", "to <value>", &how_to_play)
        }
    }

    fn summary(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}
