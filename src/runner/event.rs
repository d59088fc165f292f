//! What the runner tells the student, and the journal.

use std::sync::Arc;

use super::{Overview, PlaceInLine, Stakes};
use crate::game::{Move, Outcome, Position, Side, Turn};
use crate::lesson::{Help, Points};
use crate::page::{Block, Heading};
use crate::progress::{Advice, Fact, Grade, Mastery, Student};
use crate::quiz::{Skill, Topic};
use crate::text::Misread;
use crate::tutor::{Analysis, Family, Label, Opponent, Player, Question, Review, Scene};

#[derive(Clone, Debug)]
pub enum Event {
    /// Starts a new screen.
    Page(Heading),
    /// Only for a display that has cleared the screen since this was first shown.
    Repeated(Box<Event>),
    /// An author's text.
    Prose(String),
    Board(Scene),
    /// Many positions, and whether a board follows that shows what their letters mean.
    Family(Arc<Family>, bool),
    /// Why a line names none of them.
    NoMember(Arc<Family>, Misread),
    /// What to do now, and how to write the answer.
    Task(Question),
    /// The commands of a game in this position, or of the sandbox.
    GameKeys {
        position: Position,
        is_sandbox: bool,
    },
    /// A verdict, or a revealed answer.
    Reply(Vec<Block>),
    /// How a line was read, which `yes` hands in.
    AskedBack(String),
    Hint(Vec<Block>),
    Why {
        analysis: Analysis,
        role: Player,
        with_move: bool,
    },
    /// The student's side, and who plays the other.
    Seated {
        side: Side,
        opponent: Opponent,
        by_toss: bool,
    },
    Played(Player, Turn),
    /// The student has let this result slip.
    Slipped(Slip, Outcome),
    /// The game is back where this move let this result slip.
    Rewound(Move, Outcome),
    /// The label is there if the game was a question.
    GameOver(Ending, Option<Label>),
    /// How a game has ended for this player, for a display that redraws.
    Banner(Outcome, Player),
    Review(Review),
    /// The words under a position of a line. A full review has its analysis and its `best` moves.
    Waypoint {
        place: PlaceInLine,
        analysis: Option<Box<Analysis>>,
        best: Vec<Move>,
        /// Whether the words above the board have just said which position this is.
        is_introduced: bool,
    },
    Moves(PlaceInLine),
    /// A position in its one-line form.
    Notation(Position),
    Rules(Option<Position>),
    Help,
    Notice(Notice),
    Summary(Summary),
    /// Whose homework it is. A preview is nobody's.
    Enrolled(Option<Student>),
    /// Above a homework's question.
    Stakes(Stakes),
    /// After a miss at it.
    TriesLeft(Stakes),
    LastAnswer(String),
    /// It is finished, and was worth these points.
    Closed {
        grade: Grade,
        points: Points,
    },
    Overview(Overview),
    /// The host now writes the hand-in.
    HandingIn(Overview),
    /// For the journal.
    Record(Fact),
}

#[derive(Clone, Debug)]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Player>,
    pub cause: Cause,
}

/// What has ended a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The opponent says why.
    Resigned(Player, Option<&'static str>),
    Stuck(Player),
    /// In misère play.
    MadeLastMove(Player),
    Goal(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// With the move just played.
    Now,
    /// With that move, but the opponent's reply has given it back.
    Forgiven,
    /// At this move of the game, counted from 1.
    Earlier(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Resumed,
    /// Of a seeded quiz that was finished before.
    Retaken,
    /// Every wrong answer has been tried.
    Eliminated,
    Stuck,
    /// The student did not mean what was said back.
    NotMeant,
    Skipped,
    /// With `is_help`, it has lowered the grade of the open question.
    Exploring {
        is_help: bool,
    },
    /// The student has this side, in a game that refutes their answer.
    PlayingOut(Side),
    PlayedOut,
    PlayingOn,
    NoSuchMove {
        last: usize,
    },
    NotExploring,
    NoQuestion,
    NoPosition,
    NoGame,
    NoSkipping,
    AskedToResign,
    NotResigned,
    /// What can be done on it.
    OpenBoard,
    /// A saved game has a move that is no longer legal.
    PartlyResumed,
    Undone,
    NothingToUndo,
    NothingToRewind,
    AtStart,
    LineTooLong,
    /// Of this built-in skill, or else of a lesson's own.
    WorkedExample(Option<Skill>),
    NewSkill(Skill),
    /// The homework does not allow it.
    Off(Help),
    NoTakingBack,
    NoSuchQuestion {
        last: usize,
    },
    AtOverview,
    /// Another tab or terminal has gone on with the question.
    Overtaken,
    /// A written answer is.
    Saved,
    /// A written answer has none to reveal.
    NothingToReveal,
    HandInAgain,
}

#[derive(Clone, Debug)]
pub enum Summary {
    Lesson {
        title: String,
        /// The best grade of each question, if it is finished.
        grades: Vec<Option<Grade>>,
        score: Option<f64>,
        /// What the written answers are worth, which the score leaves out.
        written: Points,
    },
    Quiz {
        results: Vec<(Topic, Grade)>,
        mastery: Vec<(Topic, Mastery)>,
        advice: Advice,
        /// Or else the student has left before the last question.
        is_done: bool,
        /// Of a seeded quiz that is done.
        score: Option<f64>,
    },
}

impl Ending {
    /// `None` while the `mover` has a move.
    pub fn at(position: &Position, mover: Player, other: Player) -> Option<Self> {
        let finish = position.finish()?;
        let winner = match finish.outcome {
            Outcome::Won => Some(mover),
            Outcome::Drawn => None,
            Outcome::Lost => Some(other),
        };
        let cause = match finish.goal {
            Some(goal) => Cause::Goal(goal),
            None if finish.outcome == Outcome::Won => Cause::MadeLastMove(other),
            None => Cause::Stuck(mover),
        };
        Some(Self { winner, cause })
    }
}

impl Event {
    pub fn turns_page(&self) -> bool {
        match self {
            Self::Repeated(event) => event.turns_page(),
            _ => matches!(self, Self::Page(_)),
        }
    }

    pub fn fact(&self) -> Option<&Fact> {
        if let Self::Record(fact) = self { Some(fact) } else { None }
    }
}
