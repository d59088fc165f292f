//! A step of a lesson file, as a kind of question sees it while it is checked.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::game::{Explain, Position, Solver};
use crate::lang::Fault;
use crate::text::one_line;
use crate::tutor::{Family, Question, Setting, Task};
use crate::yaml::{At, Diagnostic, Given, Key, Keyword, Notation, Prose, Span};

/// The most positions that a screen lists.
const MAX_SHOWN: usize = 12;

/// Where the faults of a lesson file are reported.
pub trait Diagnose {
    fn report(&mut self, diagnostic: Diagnostic);

    fn error(&mut self, span: &Span, cause: impl Into<String>, fix: impl Into<String>)
    where
        Self: Sized,
    {
        self.report(Diagnostic::error(span, cause, fix));
    }

    /// Reports an error, for a check that then has no result.
    fn fail<T>(
        &mut self,
        span: &Span,
        cause: impl Into<String>,
        fix: impl Into<String>,
    ) -> Option<T>
    where
        Self: Sized,
    {
        self.error(span, cause, fix);
        None
    }

    /// Reports a fault of the expression language at its place inside `text`.
    fn located<T>(&mut self, text: &At<Notation>, result: Result<T, Box<Fault>>) -> Option<T>
    where
        Self: Sized,
    {
        result.map_err(|fault| self.error(&text.span_of(fault.span), fault.cause, fault.fix)).ok()
    }
}

impl Diagnose for Vec<Diagnostic> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.push(diagnostic);
    }
}

impl Diagnose for Draft<'_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.checker.report(diagnostic);
    }
}

/// What the lesson's checker does for a kind. Where a method gives `None`, it has said why.
pub trait Checks: Diagnose {
    fn solver(&mut self) -> &mut Solver;

    /// Whether the lesson is known to have no fault, so that a costly search for one can be left out.
    fn is_trusted(&self) -> bool;

    /// The position that holds at this step, if any does.
    fn standing(&self) -> Option<&Position>;

    /// The same, for a `user` that cannot do without it.
    fn position(&mut self, span: &Span, user: &str) -> Option<Position>;

    /// Another position, in the games of the lesson.
    fn read_position(&mut self, text: &At<Notation>) -> Option<Position>;

    /// A range of single heaps under the position's one rule.
    fn single_heaps(
        &mut self,
        text: &At<Notation>,
        position: &Position,
    ) -> Option<RangeInclusive<u64>>;

    /// An author's text, with `{{gaps}}` and its like filled in.
    fn fill(&mut self, text: &At<Prose>) -> String;

    /// Counts a statement that the kind has proved among the lesson's claims.
    fn count_claim(&mut self);
}

pub struct Draft<'a> {
    pub checker: &'a mut dyn Checks,
    /// The word after `ask:`, and where it stands.
    pub keyword: &'static str,
    pub ask: &'a Span,
    /// As it is written.
    pub say: Option<&'a str>,
    pub explain: Explain,
    /// Whether the step gives it `points` or a `rubric`.
    pub has_points: bool,
    /// The kinds' keys that the step has, and those that its `claim` has.
    pub keys: &'a Given,
    pub claims: &'a Given,
    /// Keys that could not be read. That is reported already, and what follows from it is not.
    pub damaged: &'a [&'static str],
    /// Where `positions` stands, and what it has given.
    pub positions: Option<&'a Span>,
    pub family: Option<Arc<Family>>,
}

/// A question, and what a journal knows it by. Students lose their results if that changes.
pub struct Posed {
    pub question: Question,
    /// What tells it from another of its kind about the same position or positions.
    pub detail: String,
    /// What a report calls it. By default, its position.
    pub about: Option<String>,
    /// What tells it from its twins, beside the step's text.
    pub variant: Option<String>,
    /// Answers that the author marks, and whether each is right.
    pub marked: Vec<(String, bool)>,
}

impl Posed {
    pub fn new(task: impl Task + 'static) -> Self {
        Self::of(Arc::new(task))
    }

    pub fn of(question: Question) -> Self {
        Self { question, detail: String::new(), about: None, variant: None, marked: Vec::new() }
    }
}

impl<'a> Draft<'a> {
    pub fn solver(&mut self) -> &mut Solver {
        self.checker.solver()
    }

    pub fn get<T: 'static>(&self, key: &Key<T>) -> Option<&'a At<T>> {
        self.keys.get(key)
    }

    /// The word under a key.
    pub fn word<T: Copy + 'static>(&self, key: &Key<Keyword<T>>) -> Option<T> {
        self.get(key).map(|word| word.0)
    }

    /// Where a key's value stands, or else the `ask`.
    pub fn span_of<T: 'static>(&self, key: &Key<T>) -> &'a Span {
        self.get(key).map_or(self.ask, |value| &value.span)
    }

    /// The one position of a question that needs one.
    pub fn setting(&mut self) -> Option<Setting> {
        let user = format!("`ask: {}`", self.keyword);
        if self.positions.is_some() {
            let cause = format!("{user} is about one position, and this step has `positions`");
            let fix = "ask for a `pattern`, `count`, `find` or `which`, or draw from them with \
                       `practice: {ask: move}`";
            return self.fail(self.ask, cause, fix);
        }
        let position = self.checker.position(self.ask, &user)?;
        Some(Setting { position, explain: self.explain })
    }

    /// The step's `positions`, which the key at `span` needs.
    pub fn family(&mut self, span: &Span) -> Option<Arc<Family>> {
        if self.positions.is_none() && !self.damaged.contains(&"positions") {
            let fix = "add them to this step, as in `positions: nim n take=1,2 for n in 0..30`";
            self.error(span, "this needs `positions`", fix);
        }
        self.family.clone()
    }

    /// For a kind whose question is the author's text. Returns the last paragraph of that.
    pub fn question_in_words(&mut self) -> String {
        if self.say.is_none() && self.damaged.is_empty() {
            let cause = format!("`ask: {}` has no question", self.keyword);
            self.error(self.ask, cause, "write it in `say`");
        }
        self.last_paragraph()
    }

    pub fn last_paragraph(&self) -> String {
        last_paragraph(self.say.unwrap_or_default())
    }
}

pub fn last_paragraph(say: &str) -> String {
    one_line(say.rsplit("\n\n").next().unwrap_or(say)).replace("**", "")
}

/// Refuses a family at `span` that is too long for a screen to list.
pub fn check_length_of_list(
    family: &Family,
    span: &Span,
    checker: &mut impl Diagnose,
) -> Option<()> {
    let count = family.members.len();
    if count <= MAX_SHOWN {
        return Some(());
    }
    let cause = format!("{count} positions are past the limit of {MAX_SHOWN} that a screen lists");
    checker.fail(span, cause, "give fewer, or ask for the `count` in a family")
}

/// Why this position has no value.
pub fn no_values(position: &Position) -> &'static str {
    if position.can_be_drawn() {
        "a game that can be drawn has no values"
    } else if position.has_own_ending() {
        "a game that ends by `wins` or `loses` has no values"
    } else if position.is_misere() {
        "misère play has no values"
    } else {
        "the value of this position is past the limits"
    }
}
