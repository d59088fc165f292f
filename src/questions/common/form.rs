//! A line that is put together blank by blank, so that nobody has to know its grammar.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::game::Solver;
use crate::page::{Block, Styled, plain, say};
use crate::text::{Misread, listed, normalise};
use crate::tutor::{
    Answer, Family, Form, Heard, Hint, Label, Misses, Next, Paper, Question, Setting, Solution,
    Task, Verdict, paragraph,
};

const BUILD: &str = "build";
const CANCEL: &str = "cancel";

#[derive(Clone)]
pub enum Piece {
    Text(String),
    /// A new letter in braces, which later blanks may use.
    Letter(&'static str),
    /// What it offers may depend on the text before it.
    Blank(fn(&Unfinished) -> Blank),
}

pub struct Blank {
    pub question: String,
    /// Each button, and what takes the place of the blank if it is picked.
    pub options: Vec<(String, Vec<Piece>)>,
    /// What may be typed instead, in words, and the text that a line then gives.
    pub typed: Option<(&'static str, ReadBlank)>,
}

pub type ReadBlank = fn(&Unfinished, &str) -> Result<String, Misread>;

/// A line with blanks. The first of its pieces is one.
#[derive(Clone)]
pub struct Unfinished {
    pub written: String,
    pieces: Vec<Piece>,
    pub letters: Vec<String>,
    /// The kinds of move that the student, and the opponent, can make.
    pub moves: [Vec<String>; 2],
}

/// A question whose answer can come from a form.
#[derive(Clone)]
pub struct WithForm {
    owner: Question,
    /// What `build` starts.
    empty: Unfinished,
    /// `None` until then.
    filled: Option<Unfinished>,
    /// Stands before the finished line when the owner reads it.
    prefix: &'static str,
}

/// An answer that only leads to another stage of its question.
pub struct Step(pub Question);

pub fn text(words: impl Into<String>) -> Piece {
    Piece::Text(words.into())
}

/// An option whose button says what it writes.
pub fn word(word: impl ToString) -> (String, Vec<Piece>) {
    (word.to_string(), vec![text(word.to_string())])
}

pub fn buttons(labels: impl IntoIterator<Item = impl ToString>) -> Form {
    let buttons = labels.into_iter().map(|label| (plain(label.to_string()), label.to_string()));
    Form::Buttons { buttons: buttons.collect(), separator: None, may_be_none: false }
}

impl Unfinished {
    pub fn new(pieces: Vec<Piece>, letters: &[String], moves: [Vec<String>; 2]) -> Self {
        let empty =
            Self { written: String::new(), pieces: Vec::new(), letters: letters.to_vec(), moves };
        empty.starting_with(pieces)
    }

    fn blank(&self) -> Option<Blank> {
        match self.pieces.first()? {
            Piece::Blank(blank) => Some(blank(self)),
            Piece::Text(_) | Piece::Letter(_) => None,
        }
    }

    /// Writes all up to the next blank that leaves a choice.
    fn starting_with(mut self, pieces: Vec<Piece>) -> Self {
        self.pieces.splice(..0, pieces);
        while let Some(piece) = self.pieces.first() {
            match piece {
                Piece::Text(text) => self.written += text,
                Piece::Letter(letter) => {
                    self.written += &format!("{{{letter}}}");
                    self.letters.push((*letter).to_owned());
                }
                Piece::Blank(_) => break,
            }
            self.pieces.remove(0);
        }
        match self.blank() {
            Some(Blank { mut options, typed: None, .. }) if options.len() == 1 => {
                self.filled_with(options.remove(0).1)
            }
            _ => self,
        }
    }

    fn filled_with(mut self, pieces: Vec<Piece>) -> Self {
        self.pieces.remove(0);
        self.starting_with(pieces)
    }

    fn after(&self, line: &str) -> Result<Self, Misread> {
        let blank = self.blank().ok_or(Misread::Unreadable)?;
        // Nobody can type the `…` of a button.
        let bare = |text: &str| normalise(&text.replace('…', " ").replace("...", " "));
        let picked = blank.options.into_iter().find(|(label, _)| bare(label) == bare(line));
        let pieces = match (picked, blank.typed) {
            (Some((_, pieces)), _) => pieces,
            (None, Some((_, read))) => vec![text(read(self, line)?)],
            (None, None) => return Err(Misread::Unreadable),
        };
        Ok(self.clone().filled_with(pieces))
    }

    /// With `…` for the blank that is being filled.
    fn shown(&self) -> String {
        let rest = self.pieces[1..].iter().map_while(|piece| match piece {
            Piece::Text(text) => Some(text.as_str()),
            Piece::Letter(_) | Piece::Blank(_) => None,
        });
        let is_after_word = self.written.ends_with(|c: char| c.is_alphanumeric() || c == '}');
        let space = if is_after_word { " " } else { "" };
        let rest = String::from_iter(rest);
        // An open brace belongs to the next blank.
        format!("{}{space}…{}", self.written, rest.trim_end_matches([' ', '{']))
    }
}

impl Step {
    pub fn to(task: impl Task + 'static) -> Answer {
        Answer::new(Self(Arc::new(task)), String::new())
    }

    /// The verdict, if `answer` is a step.
    pub fn taken(answer: &Answer) -> Option<Verdict> {
        let Self(question) = answer.try_meaning()?;
        let unmarked = Verdict::new(Label::Unmarked, Styled::default());
        Some(Verdict { next: Next::Ask(question.clone()), ..unmarked })
    }
}

impl Hash for Step {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl WithForm {
    /// The owner's own question, with a button that opens the form.
    pub fn offered(owner: Question, empty: Unfinished) -> Self {
        Self { owner, empty, filled: None, prefix: "" }
    }

    /// The form at its first blank. Its line goes to the owner after `prefix`.
    pub fn opened(owner: Question, empty: Unfinished, prefix: &'static str) -> Self {
        Self { owner, filled: Some(empty.clone()), empty, prefix }
    }

    fn blank(&self) -> Option<Blank> {
        self.filled.as_ref()?.blank()
    }

    /// Where a cancelled form and a wrong answer lead.
    fn closed(&self) -> Question {
        if self.prefix.is_empty() {
            Arc::new(Self { filled: None, ..self.clone() })
        } else {
            self.owner.clone()
        }
    }

    /// Someone who has seen what is wanted may type all of it, and leave the form unfinished.
    /// A lone word or number is more likely a slip in a blank.
    fn is_whole_answer(&self, line: &str) -> bool {
        let Some(filled) = &self.filled else { return true };
        let is_phrase = line.trim().contains([' ', '=']) && line.contains(char::is_alphabetic);
        let is_for_a_button = self.blank().is_some_and(|blank| blank.typed.is_none());
        is_phrase && is_for_a_button && filled.after(line).is_err() && self.owner.read(line).is_ok()
    }

    fn read_without_form(&self, line: &str) -> Result<Answer, Misread> {
        if normalise(line) == BUILD {
            return Ok(Step::to(Self { filled: Some(self.empty.clone()), ..self.clone() }));
        }
        self.owner.read(line).map_err(|misread| match misread {
            Misread::Faulty(why) if !why.ends_with('?') => Misread::Faulty(format!(
                "{why}. Or type “{BUILD}”, and put it together from a form"
            )),
            other => other,
        })
    }
}

impl Task for WithForm {
    fn instruction(&self) -> Vec<Block> {
        match self.filled.as_ref().zip(self.blank()) {
            Some((filled, Blank { question, .. })) if filled.written.is_empty() => {
                paragraph(say!("**{question}**", question))
            }
            Some((filled, Blank { question, .. })) => {
                [say!("So far: `{line}`", line = filled.shown()), say!("**{question}**", question)]
                    .map(Block::Paragraph)
                    .into()
            }
            None => self.owner.instruction(),
        }
    }

    fn example(&self) -> String {
        let Some(blank) = self.blank() else {
            return format!("{}; {BUILD} opens a form", self.owner.example());
        };
        let labels = blank.options.iter().map(|(label, _)| format!("“{label}”"));
        let typed = blank.typed.map(|(what, _)| what.to_owned());
        format!("give {}; “{CANCEL}” leaves the form", listed(labels.chain(typed), "or"))
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        let Some(filled) = &self.filled else { return self.read_without_form(line) };
        if normalise(line) == CANCEL {
            return Ok(Answer::new(Step(self.closed()), String::new()));
        }
        if self.is_whole_answer(line) {
            return self.owner.read(line);
        }
        let filled = filled.after(line)?;
        if filled.pieces.is_empty() {
            return self.owner.read(&format!("{}{}", self.prefix, filled.written));
        }
        Ok(Step::to(Self { filled: Some(filled), ..self.clone() }))
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        Step::taken(answer).unwrap_or_else(|| {
            let verdict = self.owner.judge(answer, solver);
            let is_miss = verdict.label == Label::NotQuite;
            if is_miss { Verdict { next: Next::Ask(self.closed()), ..verdict } } else { verdict }
        })
    }

    fn form(&self) -> Form {
        match self.blank() {
            Some(blank) => {
                buttons(blank.options.iter().map(|(label, _)| label.as_str()).chain([CANCEL]))
            }
            None => buttons([BUILD]),
        }
    }

    fn hear(&self, line: &str, solver: &mut Solver) -> Heard {
        if self.is_whole_answer(line) {
            self.owner.hear(line, solver)
        } else {
            Heard::Plain(line.to_owned())
        }
    }

    fn hints(&self, rejected: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        self.owner.hints(rejected, solver)
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        self.owner.solution(solver)
    }

    fn setting(&self) -> Option<&Setting> {
        self.owner.setting()
    }

    fn family(&self) -> Option<&Arc<Family>> {
        self.owner.family()
    }

    fn misses(&self, solver: &mut Solver) -> Misses {
        self.owner.misses(solver)
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        self.owner.paper(solver)
    }
}
