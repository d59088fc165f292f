//! The tutor's reply to an answer.

use super::voice::{apart, labelled, paragraph, prose};
use super::{Answer, Challenge, GameLine, Question, Scene};
use crate::game::{DiagramKind, Misconception, Side};
use crate::page::{Aid, Block, Ink, Styled, cell, say, sentences};
use crate::text::Misread;

const MOST_READINGS: usize = 8;

/// The word that starts a reply, so that no meaning rests on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
pub enum Label {
    Correct,
    /// The only label that costs a try.
    #[strum(serialize = "Not quite")]
    NotQuite,
    Almost,
    #[strum(serialize = "Illegal move")]
    Illegal,
    #[strum(serialize = "Cannot read")]
    Unreadable,
    /// The answer is taken as it is, and its reply starts with no such word.
    Unmarked,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub label: Label,
    pub words: Styled,
    /// What is said where the author has no reply of their own.
    pub nudge: Styled,
    /// The author's reply, in a lesson's markup.
    pub remark: Option<String>,
    /// The part of a list that is at fault. The author's reply to that part will do.
    pub culprit: Option<Answer>,
    /// The faulty rule that gives this answer, and what the student is told about it.
    pub diagnosis: Option<(&'static Misconception, Styled)>,
    /// The board that bears the words out.
    pub scene: Option<Scene>,
    /// The moves that refute a wrong answer, for the student to step through.
    pub line: Option<GameLine>,
    /// A game that refutes the answer, which `play` starts.
    pub offer: Option<Challenge>,
    /// An aid that joins the question's board from now on.
    pub diagram: Option<DiagramKind>,
    /// The question's own table, as the last entry leaves it.
    pub table: Option<Aid>,
    pub next: Next,
}

/// What follows an answer that is correct or unmarked.
#[derive(Clone, Debug)]
pub enum Next {
    Finish,
    /// The next stage of the same question, such as a table's next entry or a form's next field.
    Ask(Question),
    /// The question's game, with the student on this side.
    Play(Side),
}

impl Label {
    /// The blocks, with this label at their start.
    pub fn before(self, blocks: Vec<Block>) -> Vec<Block> {
        let ink = match self {
            Self::Correct => Ink::Good,
            Self::NotQuite => Ink::Bad,
            Self::Almost | Self::Illegal | Self::Unreadable => Ink::Warning,
            Self::Unmarked => return blocks,
        };
        labelled(cell(format!("{self}."), ink), blocks)
    }
}

impl Verdict {
    pub fn new(label: Label, words: Styled) -> Self {
        Self {
            label,
            words,
            nudge: Styled::default(),
            remark: None,
            culprit: None,
            diagnosis: None,
            scene: None,
            line: None,
            offer: None,
            diagram: None,
            table: None,
            next: Next::Finish,
        }
    }

    pub fn correct(words: Styled) -> Self {
        Self::new(Label::Correct, words)
    }

    pub fn not_quite(words: Styled) -> Self {
        Self::new(Label::NotQuite, words)
    }

    /// Right in all but form, which costs no try.
    pub fn almost(words: Styled) -> Self {
        Self::new(Label::Almost, words)
    }

    /// The reply to a line that is no answer. `example` says how one is written.
    pub fn misread(misread: &Misread, example: &str) -> Self {
        let unreadable = |words| Self::new(Label::Unreadable, words);
        match misread {
            Misread::Unreadable => unreadable(say!("{example}.", example).capitalised()),
            Misread::Ambiguous(readings) => {
                let first = say!("`{reading}`", reading = readings[0]);
                let others = readings.iter().take(MOST_READINGS).skip(1);
                let others = sentences(others.map(|reading| say!("or `{reading}`", reading)));
                let list = sentences([first, others]);
                unreadable(say!("That could mean {list}. Type the one that you mean.", list))
            }
            Misread::Faulty(why) if why.ends_with('?') => unreadable(why.clone().into()),
            Misread::Faulty(why) => unreadable(format!("{why}.").into()),
            Misread::Unworked => {
                Self::almost(say!("That is a calculation. Work it out, and give its result."))
            }
            Misread::RunTogether(wanted) => Self::almost(say!(
                "There are {wanted} numbers to give. Put spaces between them.",
                wanted
            )),
            Misread::Outside(bounds) => Self::almost(bounds.clone().into()),
            Misread::Illegal { rule, .. } => Self::new(Label::Illegal, rule.clone().into()),
        }
    }

    pub fn showing(self, scene: Scene) -> Self {
        Self { scene: Some(scene), ..self }
    }

    pub fn misconception(&self) -> Option<&'static Misconception> {
        self.diagnosis.as_ref().map(|(rule, _)| *rule)
    }

    /// The label, the author's reply, and then the tutor's.
    pub fn blocks(&self) -> Vec<Block> {
        let nudge = self.remark.is_none().then(|| self.nudge.clone());
        let correction = self.diagnosis.as_ref().map(|(_, correction)| correction.clone());
        let side = self.offer.as_ref().and_then(|offer| offer.side);
        let offer = side.map(|side| say!("Type `play` to try it as {side}.", side));
        let own =
            sentences([Some(self.words.clone()), offer, nudge, correction].into_iter().flatten());
        let authors = prose(self.remark.as_deref().unwrap_or_default());
        self.label.before(apart([authors, paragraph(own)]))
    }
}
