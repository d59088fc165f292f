//! The commands that are the same everywhere, as they are typed.

use strum::EnumString;

use crate::lesson::Help;
use crate::runner::Prompt;
use crate::text::Token::{Sign, Word};
use crate::text::{Typed, normalise};

#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum TutorCommand {
    Hint,
    Reveal,
    Why,
    Skip,
    Back,
    Board,
    Explore,
    Done,
    Undo,
    Rewind,
    Resign,
    Rules,
    #[strum(serialize = "help", serialize = "?")]
    Help,
    #[strum(serialize = "quit", serialize = "q", serialize = "exit")]
    Quit,
}

/// Whether the line is a command even where a sentence is asked for.
pub fn is_command(line: &str) -> bool {
    normalise(line).parse::<TutorCommand>().is_ok()
}

impl TutorCommand {
    /// What a homework has to allow for it.
    pub(super) fn help(self) -> Option<Help> {
        match self {
            Self::Hint => Some(Help::Hint),
            Self::Why => Some(Help::Why),
            Self::Explore => Some(Help::Explore),
            Self::Reveal => Some(Help::Reveal),
            _ => None,
        }
    }

    /// Also in quotes, or as in `hint please` and `/help`.
    pub(super) fn read(line: &str, prompt: Prompt) -> Option<Self> {
        let typed = Typed::new(line);
        match typed.words()[..] {
            _ if is_command(line) => normalise(line).parse().ok(),
            _ if prompt == Prompt::Text && typed.tokens().len() > 1 => None,
            [Word(word)] | [Sign('/' | '\\'), Word(word)] => word.parse().ok(),
            _ => None,
        }
    }

    /// The command that a sentence such as "can I have a hint" may ask for.
    pub(super) fn wished_in(line: &str) -> Option<&'static str> {
        let typed = Typed::new(line);
        let wishes = ["hint", "reveal", "skip", "rules", "explore", "undo", "resign", "quit"];
        wishes.into_iter().find(|wish| typed.tokens().contains(&Word(wish)))
    }
}
