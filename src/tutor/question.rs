//! What the tutor knows of any question. Each kind has its module in `questions`.

use std::fmt;
use std::sync::Arc;

use super::{
    Analysis, Answer, Family, Goal, Heard, Hint, Opponent, Paper, Player, Solution, Verdict,
};
use crate::game::{Explain, Misconception, Position, Side, Solver};
use crate::page::{Aid, Block, Span};
use crate::text::Misread;

/// The most moves or numbers that a student can be asked to list.
pub const MAX_LISTED: usize = 50;

/// Lessons, quizzes and worksheets share their questions, so they cannot disagree.
pub type Question = Arc<dyn Task>;

/// One question: how it is put, read, judged and helped with, all in the tutor's own sentences.
///
/// The first six methods make a question that works in a terminal, on the page and on paper.
/// This one asks how many moves a position has:
///
/// ```
/// use nimr::internals::questions::*;
///
/// // What the list of kinds holds, so that a lesson can say `ask: mobility`.
/// pub const KIND: Kind = Kind::new("mobility", check);
///
/// fn check(draft: &mut Draft) -> Option<Posed> {
///     Some(Posed::new(Mobility(draft.setting()?)))
/// }
///
/// struct Mobility(Setting);
///
/// impl Mobility {
///     fn count(&self) -> u64 {
///         self.0.position.moves().count() as u64
///     }
/// }
///
/// impl Task for Mobility {
///     fn instruction(&self) -> Vec<Block> {
///         prose("**How many moves** are there?")
///     }
///
///     fn example(&self) -> String {
///         "answer with a number".to_owned()
///     }
///
///     fn read(&self, line: &str) -> Result<Answer, Misread> {
///         let count: u64 = line.trim().parse().map_err(|_| Misread::Unreadable)?;
///         Ok(Answer::of(count))
///     }
///
///     fn judge(&self, answer: &Answer, _: &mut Solver) -> Verdict {
///         if *answer.meaning::<u64>() == self.count() {
///             Verdict::correct(Styled::marked("That is all of them."))
///         } else {
///             Verdict::not_quite(Styled::marked("Count them again."))
///         }
///     }
///
///     fn hints(&self, _: &[Answer], _: &mut Solver) -> Vec<Hint> {
///         vec![Hint::idea(Styled::marked("Count the moves of each part."))]
///     }
///
///     fn solution(&self, _: &mut Solver) -> Option<Solution> {
///         Some(Solution::only(Answer::of(self.count()), Styled::default()))
///     }
///
///     fn setting(&self) -> Option<&Setting> {
///         Some(&self.0)
///     }
/// }
///
/// let solver = &mut Solver::default();
/// let position = Catalogue::default().read("nim 3 4", solver).unwrap();
/// let question = Mobility(Setting { position, explain: Default::default() });
///
/// assert_eq!(question.judge(&question.read("7").unwrap(), solver).label, Label::Correct);
/// assert_eq!(question.judge(&question.read("2").unwrap(), solver).label, Label::NotQuite);
/// assert!(question.read("many").is_err());
/// ```
pub trait Task: Send + Sync {
    /// What to do. It stands under the author's text and the board.
    fn instruction(&self) -> Vec<Block>;

    /// How an answer is written, without a capital or a full stop. It must not give one away.
    fn example(&self) -> String;

    /// What a line means. A line that cannot be read costs no try.
    fn read(&self, line: &str) -> Result<Answer, Misread>;

    /// `answer` comes from this question's own methods.
    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict;

    /// The hints before the answer, weakest first. None should only repeat that one of the
    /// `rejected` answers is wrong.
    fn hints(&self, rejected: &[Answer], solver: &mut Solver) -> Vec<Hint>;

    /// One right answer, with its working. `None` if the question is not marked.
    fn solution(&self, solver: &mut Solver) -> Option<Solution>;

    /// The one position that it is about.
    fn setting(&self) -> Option<&Setting> {
        None
    }

    /// The many positions that it is about.
    fn family(&self) -> Option<&Arc<Family>> {
        None
    }

    /// What can be pointed at.
    fn form(&self) -> Form {
        Form::Typed
    }

    /// Who is said to move. A student who is asked for a move is the one.
    fn mover(&self) -> Player {
        if matches!(self.form(), Form::Moves { .. }) { Player::You } else { Player::FIRST }
    }

    /// Whether a student's line is said back before it can cost a try.
    fn hear(&self, line: &str, _solver: &mut Solver) -> Heard {
        Heard::as_typed(line)
    }

    /// What an author means by an answer under `mistakes`.
    fn read_mistake(&self, text: &str) -> Result<Answer, Misread> {
        self.read(text)
    }

    /// The answer that a journal has quoted.
    fn read_quote(&self, quote: &str) -> Result<Answer, Misread> {
        self.read(quote)
    }

    /// Whether `judge` would call the answer correct, where that is much quicker to tell than why.
    /// A report on a class needs no more. Only for a question of one stage.
    fn is_right(&self, _answer: &Answer, _solver: &mut Solver) -> Option<bool> {
        None
    }

    /// What wrong answers cost.
    fn misses(&self, _solver: &mut Solver) -> Misses {
        Misses::Many
    }

    /// Its lines on a worksheet and in the key.
    fn paper(&self, solver: &mut Solver) -> Paper {
        Paper::of(self, solver)
    }

    /// What `why` says of a position while this question is open.
    fn why(&self, setting: &Setting, solver: &mut Solver) -> Analysis {
        setting.analysis(solver)
    }

    /// Every answer that a student who follows a faulty rule might give, right or wrong.
    fn answers_by(&self, _rule: &Misconception, _solver: &mut Solver) -> Vec<Answer> {
        Vec::new()
    }

    /// A table that the student fills in, which takes the place of the step's diagram.
    fn table(&self) -> Option<Aid> {
        None
    }

    /// The same question, with no way to try an answer out in a game. `None` if it has none.
    fn without_trials(&self) -> Option<Question> {
        None
    }

    /// The game that the student has to play.
    fn game(&self) -> Option<&Challenge> {
        None
    }
}

/// How an answer is given. Every form can be typed too, because pointing ends in a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Typed,
    /// The student's own sentences, which are not marked.
    Words,
    /// Moves on the board of the question's position.
    Moves {
        is_list: bool,
        may_be_none: bool,
    },
    /// One of the instruction's numbered blocks. This has the line that picks each.
    Choices(Vec<String>),
    /// Some of the instruction's numbered blocks, in the order in which they are picked.
    Order {
        count: usize,
    },
    /// The positions of a listed family, by their numbers.
    Members {
        count: usize,
        is_list: bool,
    },
    /// Buttons, each with its line. With a `separator`, several make one answer.
    Buttons {
        buttons: Vec<(Span, String)>,
        separator: Option<&'static str>,
        may_be_none: bool,
    },
}

/// What a question's wrong answers cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misses {
    /// Nothing, because the answer is found by guessing and being refuted.
    Free,
    /// The question counts as retried.
    Many,
    /// The same, but there are only so many, and trying them all reveals the answer.
    Few(usize),
}

/// A position, and how the tutor argues about it.
#[derive(Clone, Debug)]
pub struct Setting {
    pub position: Position,
    pub explain: Explain,
}

/// A whole game.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub position: Position,
    /// `None` lets the student choose.
    pub side: Option<Side>,
    pub opponent: Opponent,
    pub goal: Goal,
    /// Whether the opponent gives up once the student has shown the idea.
    pub resigns: bool,
}

impl dyn Task {
    pub fn position(&self) -> Option<&Position> {
        Some(&self.setting()?.position)
    }
}

impl fmt::Debug for dyn Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.instruction().fmt(f)
    }
}

impl Setting {
    pub fn analysis(&self, solver: &mut Solver) -> Analysis {
        Analysis::of(&self.position, self.explain, solver)
    }

    /// A question about values is argued with values, whatever simpler idea there is.
    pub fn in_theory(self) -> Self {
        let explain = if self.explain == Explain::None { Explain::None } else { Explain::Theory };
        Self { explain, ..self }
    }
}
