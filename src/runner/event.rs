//! What the runner tells the student, and the journal.

use std::sync::Arc;

use crate::game::{Move, Position, Side, Solver, Turn};
use crate::page::{Aid, Heading};
use crate::progress::{Advice, Fact, Grade, Mastery};
use crate::quiz::Skill;
use crate::text::Misread;
use crate::tutor::{Analysis, Answer, Family, Hint, Label, Opponent, Question, Review, Verdict};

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
    Reply(Reply),
    /// How a line was read, which `yes` hands in.
    AskedBack(String),
    AuthorHint(String),
    Hint(Hint, Option<Position>),
    Solution(Solution),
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
    /// The student has let the win slip.
    Slipped(Slip),
    /// The game is back where this move let the win slip.
    Rewound(Move),
    /// The label is there if the game was a question.
    GameOver(Ending, Option<Label>),
    Review(Player, Review),
    /// A position in its one-line form.
    Notation(Position),
    Rules(Option<Position>),
    Help,
    Notice(Notice),
    Summary(Summary),
    /// For the journal.
    Record(Fact),
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub position: Position,
    pub mover: Player,
    /// The move that led here.
    pub last: Option<Turn>,
    pub aid: Option<Aid>,
    pub is_resigned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    You,
    Opponent,
    Side(Side),
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub verdict: Verdict,
    pub question: Question,
    /// The author's own reply to this answer.
    pub remark: Option<String>,
}

/// A question's answer, shown to a student or printed on a key.
#[derive(Clone, Debug)]
pub struct Solution {
    pub question: Question,
    pub answer: Option<Answer>,
    pub analysis: Option<Analysis>,
}

#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub winner: Player,
    pub loser: Player,
    pub by_resigning: bool,
    pub is_misere: bool,
    /// Why the opponent resigned.
    pub reason: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// With the move just played.
    Now,
    /// With that move, but the opponent's reply has given the win back.
    Forgiven,
    /// At this one of their moves, counted from 1.
    Earlier(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Resumed,
    /// Of a seeded quiz that was finished before.
    Retaken,
    /// Every wrong answer has been tried.
    Eliminated,
    Noted,
    Stuck,
    /// The student did not mean what was said back.
    NotMeant,
    Skipped,
    /// With `is_help`, it has lowered the grade of the open question.
    Exploring {
        is_help: bool,
    },
    NotExploring,
    NoQuestion,
    NoPosition,
    NoGame,
    NoSkipping,
    Undone,
    NothingToUndo,
    NothingToRewind,
    AtStart,
    LineTooLong,
    WorkedExample(Skill),
    NewSkill(Skill),
}

#[derive(Clone, Debug)]
pub enum Summary {
    /// The best grade of each question, if it is finished.
    Lesson {
        title: String,
        grades: Vec<Option<Grade>>,
        score: Option<f64>,
    },
    Quiz {
        results: Vec<(Skill, Grade)>,
        mastery: Vec<(Skill, Mastery)>,
        advice: Advice,
    },
}

impl Event {
    pub fn fact(&self) -> Option<&Fact> {
        if let Self::Record(fact) = self { Some(fact) } else { None }
    }
}

impl Player {
    /// Whoever moves now, in a position that is only looked at.
    pub const FIRST: Self = Self::Side(Side::First);

    /// A student who is asked for a move is the one to move.
    pub fn asked(question: &Question) -> Self {
        match question {
            Question::Puzzle(puzzle) if puzzle.ask.wants_moves() => Self::You,
            _ => Self::FIRST,
        }
    }

    /// A side with a colour goes by it. Others go by `role`.
    pub fn moving_in(position: &Position, role: Self) -> Self {
        if position.mover().is_colour() { Self::Side(position.mover()) } else { role }
    }
}

impl Scene {
    pub fn new(position: &Position, role: Player) -> Self {
        let mover = Player::moving_in(position, role);
        Self { position: position.clone(), mover, last: None, aid: None, is_resigned: false }
    }

    /// The position, with the aid that shows its reason.
    pub fn explained(analysis: &Analysis, role: Player) -> Self {
        Self { aid: analysis.aid.clone(), ..Self::new(&analysis.position, role) }
    }
}

impl Solution {
    pub fn of(question: &Question, solver: &mut Solver) -> Self {
        let analysis = match question {
            Question::Puzzle(puzzle) => puzzle.analysis(solver),
            Question::Play(challenge) => challenge.as_puzzle().analysis(solver),
            Question::Choice(_) | Question::Text | Question::Survey(_) | Question::Number(_) => {
                None
            }
        };
        Self { question: question.clone(), answer: question.solution(solver), analysis }
    }
}
