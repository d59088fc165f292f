//! What judging a question's answers again can bring to light.

use crate::lesson::Numbers;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Misfit(Misfit),
    Doubt(Doubt),
}

/// nimr would not have recorded this for this student.
#[derive(Clone, Debug, PartialEq)]
pub enum Misfit {
    /// It is recorded as right.
    WrongAnswer(String),
    /// It is recorded as right, and is no answer to the question.
    NoAnswer(String),
    ResultWithoutAnswer,
    /// The result is better than the wrong answers before it allow.
    TooGood,
    OtherNumbers {
        recorded: Numbers,
        own: Numbers,
    },
    /// Of practice.
    OtherPosition(String),
}

/// Why a result counts as it is recorded, though nothing confirms it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    Edited,
    Bookmark,
    EarlierRelease,
    /// The numbers follow from the student's name, though the hand-in has their number.
    DealtByName,
    /// Some answers were given under another student number, and no result rests on those.
    OtherNumbers,
}
