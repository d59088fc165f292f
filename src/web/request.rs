//! What a page's script can ask for.

use serde::{Deserialize, Serialize};

use super::editor::{Manuscript, PreviewRequest};
use super::free_play::GameChoice;
use crate::page::Spot;
use crate::progress::Student;
use crate::runner::QuizOpening;
use crate::view::Target;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Takes the student's journal as it is stored now, and what an LMS has kept of it.
    Load {
        journal: String,
        bookmark: String,
    },
    Home {},
    Learn(LessonLink),
    Quiz(QuizLink),
    Gallery {},
    /// Where a game would start.
    Offer(GameChoice),
    Play(GameLink),
    Board(BoardLink),
    /// A line, as the terminal would read it.
    Send {
        line: String,
    },
    Pick {
        target: TargetName,
    },
    Hover {
        target: Option<TargetName>,
    },
    Cancel {},
    /// Puts back the entries of a list that was being picked before a reload.
    Relist {
        entries: Vec<(String, Option<TargetName>)>,
    },
    /// Checks a name and a student number, and tidies them.
    Student(Student),
    /// Puts a half-written answer into the journal, by the key that [`super::reply::Shown`] gave.
    Draft {
        key: String,
        text: String,
    },
    /// With a `sheet`, the hand-in delivers that homework, whatever is open in it.
    Export {
        student: Student,
        sheet: Option<String>,
    },
    Reset {},
    /// The editor opens a file, whose `bytes` are in base 64.
    Decode {
        name: String,
        bytes: String,
    },
    Check(Manuscript),
    /// Fills the gaps of the `player`.
    Publish {
        lesson: Manuscript,
        player: String,
    },
    /// Takes another course, forgets all progress, and opens a step.
    Preview(PreviewRequest),
}

// In a link or a form, numbers come as they were typed, so that a faulty one gets a message.

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct LessonLink {
    /// Never from the link itself.
    pub student: Option<Student>,
    pub lesson: Option<String>,
    pub seed: Option<String>,
    /// As [`super::reply::Shown`] gave it before a reload.
    pub saved: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct QuizLink {
    pub skills: Option<String>,
    pub count: Option<String>,
    pub seed: Option<String>,
    /// Never from the link itself.
    pub opening: Option<QuizOpening>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GameLink {
    /// The lesson whose games the position may name.
    pub lesson: Option<String>,
    pub position: Option<String>,
    pub side: Option<String>,
    pub opponent: Option<String>,
    pub seed: Option<String>,
    /// Neither of these comes from the link itself.
    pub saved: Option<String>,
    pub is_after_stop: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct BoardLink {
    pub lesson: Option<String>,
    pub position: Option<String>,
    pub values: Option<String>,
    pub wins: Option<String>,
    /// Never from the link itself.
    pub saved: Option<String>,
}

/// A target as the page knows it: `2.5` is a spot, as in a figure's `data-spot`, and `2` an item.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TargetName(String);

impl TargetName {
    pub fn of(target: Target) -> Self {
        Self(match target {
            Target::Spot(Spot { part, piece }) => format!("{part}.{piece}"),
            Target::Item(index) => index.to_string(),
        })
    }

    pub fn target(&self) -> Option<Target> {
        Some(match self.0.split_once('.') {
            Some((part, piece)) => {
                Target::Spot(Spot { part: part.parse().ok()?, piece: piece.parse().ok()? })
            }
            None => Target::Item(self.0.parse().ok()?),
        })
    }
}
