//! What a question asks of many positions. The solver has answered for each before a student is
//! asked.

use std::sync::Arc;

use strum::{Display, EnumString, VariantNames};

use super::classes::{NO_CLASS, class_of_letter, code};
use super::solver_words::{Uses, fitting};
use super::{first_outcomes, periods};
use crate::game::Outcome;
use crate::lang::Lexemes;
use crate::page::say;
use crate::questions::{Diagnose, Draft, Posed, no_values};
use crate::text::vocabulary::{DRAWS, FITS, LOSES, WINS};
use crate::text::{excerpt, one_line};
use crate::theory::{Fraction, OutcomeClass};
use crate::tutor::{Family, Hint, Member, Task};
use crate::yaml::{Key, Keyword, Notation, Span};

pub const WHERE: Key<Notation> = Key::new(
    "where",
    "With `ask: count`, `find` or `which`, the positions that fit: a condition on the letters, \
     `lost`, `won`, `drawn`, `value`, `class` and `winning_moves`. By default `lost`.",
);
pub const OF: Key<Keyword<Topic>> = Key::new(
    "of",
    "What `ask: pattern` and a claimed `pattern` describe: by default the lost positions. With \
     `ask: table` and `positions`, `value` or `class`.",
);

pub struct Survey {
    pub family: Arc<Family>,
    pub criterion: Criterion,
    pub truth: Truth,
    /// Of each member.
    pub outcomes: Vec<Outcome>,
}

/// What is asked of each position.
#[derive(PartialEq, Eq)]
pub enum Criterion {
    Of(Topic),
    /// An author's condition, and the solver's words in it.
    Where {
        text: String,
        uses: Uses,
    },
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    #[default]
    Lost,
    Won,
    Drawn,
    Value,
    Class,
    // The positions of one class.
    L,
    R,
    N,
    P,
}

/// What the solver says of each member of a family.
pub enum Truth {
    Fits(Vec<bool>),
    Values(Vec<Fraction>),
    Classes(Vec<OutcomeClass>),
}

impl Topic {
    fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Lost => Some(Outcome::Lost),
            Self::Won => Some(Outcome::Won),
            Self::Drawn => Some(Outcome::Drawn),
            Self::Value | Self::Class | Self::L | Self::R | Self::N | Self::P => None,
        }
    }

    /// The one class whose positions it is about.
    pub fn class(self) -> Option<OutcomeClass> {
        class_of_letter(&self.to_string())
    }
}

fn outcomes(family: &Family, draft: &mut Draft) -> Vec<Outcome> {
    family.members.iter().map(|member| member.position.outcome(draft.solver())).collect()
}

fn values(family: &Family, span: &Span, draft: &mut Draft) -> Option<Vec<Fraction>> {
    let mut values = Vec::new();
    for (index, Member { position, .. }) in family.members.iter().enumerate() {
        if let Some(number) = position.value_as_number(draft.solver()) {
            values.push(number);
        } else if let Some(value) = position.written_value(draft.solver()) {
            let name = family.name(index);
            let cause =
                format!("with {name}, the value is `{}`, which no formula gives", excerpt(&value));
            return draft.fail(span, cause, "write `of: class`, or use `ask: table`");
        } else {
            return draft.fail(span, no_values(position), "write `of: lost`");
        }
    }
    Some(values)
}

fn classes(family: &Family, span: &Span, draft: &mut Draft) -> Option<Vec<OutcomeClass>> {
    let classes = family.members.iter().map(|member| draft.solver().class(&member.position));
    classes.collect::<Option<_>>().or_else(|| draft.fail(span, NO_CLASS, "write `of: lost`"))
}

impl Truth {
    /// A member that fits gives 1, and any other 0.
    pub fn at(&self, index: usize) -> Fraction {
        match self {
            Self::Fits(fits) => i128::from(fits[index]).into(),
            Self::Values(values) => values[index],
            Self::Classes(classes) => code(classes[index]).into(),
        }
    }

    pub fn fits(&self, index: usize) -> bool {
        matches!(self, Self::Fits(fits) if fits[index])
    }

    pub fn fitting(&self) -> impl Iterator<Item = usize> {
        let fits = if let Self::Fits(fits) = self { &fits[..] } else { &[] };
        (0..fits.len()).filter(|&index| fits[index])
    }
}

impl Survey {
    /// The members that fit the step's `where`.
    pub fn check(draft: &mut Draft, family: Arc<Family>) -> Option<Self> {
        let Some(text) = draft.get(&WHERE) else {
            return Self::of_topic(Topic::Lost, draft.ask, draft, family);
        };
        if let Ok(topic @ (Topic::Lost | Topic::Won | Topic::Drawn)) = text.0.to_lowercase().parse()
        {
            return Self::of_topic(topic, draft.ask, draft, family);
        }
        let worked = fitting(&text.0, &family, draft.solver());
        let (uses, fits) = draft.located(text, worked)?;
        let criterion = Criterion::Where { text: one_line(&text.0), uses };
        let outcomes = outcomes(&family, draft);
        Some(Self { family, criterion, truth: Truth::Fits(fits), outcomes })
    }

    /// `span` is where the topic is asked for.
    pub fn of_topic(
        topic: Topic,
        span: &Span,
        draft: &mut Draft,
        family: Arc<Family>,
    ) -> Option<Self> {
        let outcomes = outcomes(&family, draft);
        let truth = if topic == Topic::Value {
            Truth::Values(values(&family, span, draft)?)
        } else if topic == Topic::Class {
            Truth::Classes(classes(&family, span, draft)?)
        } else if let Some(wanted) = topic.class() {
            Truth::Fits(
                classes(&family, span, draft)?.iter().map(|&class| class == wanted).collect(),
            )
        } else {
            Truth::Fits(outcomes.iter().map(|&outcome| Some(outcome) == topic.outcome()).collect())
        };
        Some(Self { family, criterion: Criterion::Of(topic), truth, outcomes })
    }

    /// The task that `wrap` makes of the survey, known by what it asks of each position.
    pub fn posed<Asked: Task + 'static>(self, wrap: impl FnOnce(Self) -> Asked) -> Posed {
        let (detail, asked) = match &self.criterion {
            Criterion::Of(topic) => (topic.to_string(), topic.to_string()),
            Criterion::Where { text, .. } => {
                let canonical = Lexemes::new(text).map(|words| words.canonical().to_lowercase());
                (canonical.unwrap_or_default(), text.clone())
            }
        };
        let about = Some(format!("{asked} in {}", self.family));
        Posed { detail, about, ..Posed::new(wrap(self)) }
    }

    pub fn uses(&self) -> Uses {
        match self.criterion {
            Criterion::Of(Topic::Value) => Uses { value: true, ..Uses::default() },
            Criterion::Of(topic) if topic.outcome().is_none() => {
                Uses { class: true, ..Uses::default() }
            }
            Criterion::Of(_) => Uses { outcome: true, ..Uses::default() },
            Criterion::Where { uses, .. } => uses,
        }
    }

    pub fn has_draws(&self) -> bool {
        self.family.members.iter().any(|member| member.position.can_be_drawn())
    }

    /// What a student may say of the positions that fit.
    pub fn verbs(&self) -> &'static str {
        match self.criterion {
            Criterion::Of(Topic::Lost) => LOSES,
            Criterion::Of(Topic::Won) => WINS,
            Criterion::Of(Topic::Drawn) => DRAWS,
            _ => FITS,
        }
    }

    /// The condition, with the solver's words spelt out.
    pub fn in_words(&self) -> String {
        let text = match &self.criterion {
            Criterion::Of(topic) => topic.to_string(),
            Criterion::Where { text, .. } if self.uses().class => text.clone(),
            Criterion::Where { text, .. } if self.has_draws() => text
                .to_lowercase()
                .replace("not lost", "not_lost")
                .replace("not won", "not_won")
                .replace("not drawn", "not_drawn"),
            Criterion::Where { text, .. } => {
                text.to_lowercase().replace("not lost", "won").replace("not won", "lost")
            }
        };
        let is_in_word = |c: char| c.is_alphabetic() || c == '_';
        let pieces = text.split_inclusive(|c| !is_in_word(c)).map(|piece| {
            let (word, rest) = piece.split_at(piece.trim_end_matches(|c| !is_in_word(c)).len());
            let spelt = match word.to_lowercase().as_str() {
                "lost" => "the player to move loses",
                "won" => "the player to move wins",
                "drawn" => "the game is a draw",
                "not_lost" => "the player to move does not lose",
                "not_won" => "the player to move does not win",
                "not_drawn" => "the game is not a draw",
                "value" => "the value",
                "class" if self.uses().class => "the class",
                "winning_moves" => "the number of winning moves",
                _ => word,
            };
            format!("{spelt}{rest}")
        });
        pieces.collect()
    }

    /// How to work out what is asked of each position, and one position to explore.
    pub fn method(&self) -> Hint {
        let uses = self.uses();
        let is_partisan = self.family.members[0].position.is_partisan();
        let idea = if uses.class {
            "Play each position twice, once with each player starting."
        } else if uses.value && is_partisan {
            "A value comes from the values of both players' options."
        } else if uses.value {
            "A value is the least number that is not the value of a position one move away."
        } else if uses.winning_moves {
            "A move wins if it leaves a lost position, so find those first."
        } else if self.has_draws() {
            "A position is won if some move leaves a lost one, lost if every move leaves a won \
             one, and otherwise drawn."
        } else {
            "A position is won if some move leaves a lost one, and lost if none does."
        };
        Hint::idea(say!(
            "{idea} Start from the end of the game. `explore {example}` lets you try moves.",
            idea,
            example = self.family.as_typed(self.family.example)
        ))
    }

    /// For a list: the method, and a member that does not fit and is not `rejected` yet.
    pub fn hints_for_list(&self, is_rejected: impl Fn(usize) -> bool) -> Vec<Hint> {
        let mut members = 0..self.family.members.len();
        let wrong = members.find(|&index| !self.truth.fits(index) && !is_rejected(index));
        [self.method()].into_iter().chain(wrong.map(Hint::ruling_out)).collect()
    }

    /// For a family with letters: its first outcomes, and then its period.
    pub fn hints_for_pattern(&self) -> Vec<Hint> {
        [first_outcomes::hint(self)].into_iter().chain(self.period_hint()).collect()
    }

    pub fn period_hint(&self) -> Option<Hint> {
        let length = periods::period(&self.family, &self.truth)?;
        let letter = &self.family.letters[0];
        let words =
            say!("Look at the remainder of {letter} on division by {length}.", letter, length);
        Some(Hint::detail(words))
    }
}
