//! Why a position is won or lost, at the student's level.

use strum::{EnumString, VariantNames};

use crate::page::Styled;

/// How the tutor argues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Explain {
    /// The simplest idea that settles the position.
    #[default]
    Simplest,
    /// The same, but never binary or Grundy values.
    Pairs,
    /// Always binary or Grundy values.
    Theory,
    /// Moves only.
    None,
}

/// The aids that a lesson can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum DiagramKind {
    Gaps,
    Binary,
    Values,
    Options,
    Tree,
}

#[derive(Clone, Debug)]
pub enum Reason {
    /// There is no move.
    Over,
    /// A goal has ended the game. This has it in words that can follow "it leaves".
    Goal(String),
    Argued(Argument),
    Search,
    /// The reason needs an idea that the student has not met.
    Later,
    Unexplained,
}

/// A game's own reason, in whole sentences.
#[derive(Clone, Debug)]
pub struct Argument {
    /// What to aim for. It is the first hint.
    pub idea: Styled,
    /// What can be seen in the position, in the terms of that idea.
    pub facts: Styled,
    /// The second hint. `None` where the facts could not be checked at a glance, or give the move
    /// away.
    pub numbers: Option<Styled>,
    /// A lost position, in words that can follow "it leaves".
    pub left: Styled,
    /// The aid that shows the facts.
    pub diagram: Option<DiagramKind>,
    /// Orders the reasons for a lost position, from 1 for the easiest to see.
    pub difficulty: usize,
}

impl Argument {
    pub const HARD: usize = 3;

    /// A hard one without an aid, whose facts are the second hint.
    pub fn new(idea: Styled, facts: Styled, left: Styled) -> Self {
        let numbers = Some(facts.clone());
        Self { idea, facts, numbers, left, diagram: None, difficulty: Self::HARD }
    }
}

impl Reason {
    pub fn argument(&self) -> Option<&Argument> {
        if let Self::Argued(argument) = self { Some(argument) } else { None }
    }
}
