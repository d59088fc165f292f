//! What a page's script is told.

use serde::Serialize;

use super::board::Board;
use super::controls::Controls;
use super::editor::{Checked, OpenedLesson};
use super::free_play::{GameCard, GameOffer};
use super::quiz::{OpenQuiz, SkillLine};
use super::request::TargetName;
use super::screen::Section;
use crate::page::ResultSign;
use crate::progress::Student;
use crate::runner::Switchboard;
use crate::view::{LessonLine, Light};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reply {
    pub outcome: Response,
    /// Lines to add to the journal.
    pub journal: String,
    /// In a course site, once the journal has grown.
    pub report: Option<SiteReport>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Response {
    Served(Box<Served>),
    /// With a message for the student.
    Refused(String),
}

/// What each request gives, under the request's name.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Served {
    Load(()),
    Home(Home),
    Learn(Shown),
    Quiz(Shown),
    Gallery(Vec<GameCard>),
    Offer(GameOffer),
    Play(Shown),
    Board(Shown),
    Send(Shown),
    Pick(Picked),
    Hover(Pointing),
    Cancel(Pointing),
    Relist(Pointing),
    Student(Student),
    Draft(()),
    Export(HandInFile),
    Reset(()),
    Decode(OpenedLesson),
    Check(Checked),
    Publish(String),
    Preview(Shown),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandInFile {
    pub name: String,
    pub text: String,
}

/// What a course site is told.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SiteReport {
    /// There is none until a question that is marked has a result.
    pub score: Option<f64>,
    /// Whether the student has done more than look.
    pub has_work: bool,
    pub is_complete: bool,
    pub bookmark: String,
}

/// What the menus show.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Home {
    pub lessons: Vec<ScoredLesson>,
    /// The id of the lesson to go on with.
    pub next: Option<String>,
    pub is_new: bool,
    pub skills: Vec<SkillLine>,
    pub open_quiz: Option<OpenQuiz>,
    /// Whether any lesson is a built-in one, and so teaches a skill of the quiz.
    pub teaches_skills: bool,
    /// Whether any is for free play.
    pub has_games: bool,
    pub report: SiteReport,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoredLesson {
    #[serde(flatten)]
    pub line: LessonLine,
    pub score: Option<f64>,
    /// Whether it opens only for a student who has said who they are.
    pub is_personal: bool,
    pub is_homework: bool,
}

/// A lesson, quiz or game as it now stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shown {
    pub title: Option<String>,
    /// As in "step 2 of 9".
    pub place: Option<(&'static str, usize, usize)>,
    /// In a quiz, how its questions have gone so far.
    pub results: Option<Vec<ResultSign>>,
    /// The same whenever this question is asked, so that a half-given answer finds it again.
    pub question_key: Option<String>,
    pub board: Option<Board>,
    pub sections: Vec<Section>,
    /// What the text box is for, if an answer is awaited.
    pub prompt: Option<String>,
    pub example: Option<String>,
    /// Whether the answer may have to be typed.
    pub needs_typing: bool,
    /// If a sentence is awaited, the key under which its draft is kept.
    pub sentence_key: Option<String>,
    /// As much of that as the journal has.
    pub written: String,
    /// Whether it gets room for a page.
    pub is_essay: bool,
    pub is_over: bool,
    /// Whether the script is now to deliver the hand-in of this homework.
    pub wants_hand_in: bool,
    pub answers: Vec<AnswerButton>,
    pub members: Option<MembersWanted>,
    pub controls: Controls,
    /// For an open board.
    pub switchboard: Option<Switchboard>,
    /// What the request that started this takes, to go on after a reload.
    pub saved: Option<String>,
    pub pointing: Pointing,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnswerButton {
    pub label: String,
    pub line: String,
    pub ink: &'static str,
    /// A button that has one is picked into a list, and not sent.
    pub item: Option<TargetName>,
}

/// How many of a list of positions the answer names.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum MembersWanted {
    One,
    All,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pointing {
    pub marks: Vec<Mark>,
    pub is_choice: bool,
    pub is_midway: bool,
    /// Whether all the moves are asked for.
    pub is_list: bool,
    /// The entries of the list so far.
    pub listed: String,
    /// The same, as `Relist` takes them.
    pub entries: Vec<(String, Option<TargetName>)>,
}

/// A target, as it is to be drawn.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mark {
    pub target: TargetName,
    pub light: Option<Light>,
    /// What a screen reader calls it, if it can be picked now.
    pub label: Option<String>,
    /// Whether picking it makes a move, which `label` then names.
    pub is_move: bool,
}

/// An answer, or else a step towards one.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Picked {
    Answer {
        shown: Box<Shown>,
    },
    Step {
        pointing: Pointing,
        /// A line that has to be finished by typing.
        start: Option<String>,
    },
}
