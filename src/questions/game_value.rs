//! `ask: value`, where the players have their own moves. It is judged by equality.

use std::hash::{Hash, Hasher};

use super::common::forms::read_form;
use super::common::winning;
use crate::game::{Argument, Explain, Reason, Solver};
use crate::page::{Block, Styled, say, sentences};
use crate::text::Token::{Number, Sign, Word};
use crate::text::{Misread, Typed, excerpt, has_two_values, read_value};
use crate::theory::{Fraction, GameValue, OutcomeClass, WrittenForm};
use crate::tutor::partisan::{flaw_in_words, refute_class, value_hints, value_working};
use crate::tutor::{
    Analysis, Answer, Heard, Hint, Player, Setting, Solution, Task, Verdict, paragraph,
};

pub struct PartisanValue(pub Setting);

/// What a student says that a position is worth.
pub enum Worth {
    Form(WrittenForm),
    /// Such as 1/3, which is the value of no game.
    Impossible(Fraction),
}

/// Plain numbers are read as in every other question, so `1,75` and `1 + 1/2` do too.
pub fn read_worth(line: &str) -> Result<Worth, Misread> {
    let form = read_form(line);
    let is_number = |term: &WrittenForm| term.value().as_number().is_some() && !term.is_in_braces();
    let may_be_plain = match &form {
        Ok(form) => form.terms().iter().all(is_number),
        Err(_) => !line.contains(['*', '∗', '＊', '|']),
    };
    match read_value(&Typed::new(line), true) {
        Ok(number) if may_be_plain => {
            Ok(GameValue::number(number).map_or(Worth::Impossible(number), Worth::simplest))
        }
        Err(ambiguous @ Misread::Ambiguous(_)) if may_be_plain => Err(ambiguous),
        _ => form.map(Worth::Form),
    }
}

impl Worth {
    fn simplest(value: GameValue) -> Self {
        Self::Form(value.into())
    }

    pub fn value(&self) -> Option<&GameValue> {
        if let Self::Form(form) = self { Some(form.value()) } else { None }
    }

    fn into_answer(self) -> Answer {
        let line = match &self {
            Self::Form(form) => form.to_string(),
            Self::Impossible(number) => number.to_string(),
        };
        Answer::new(self, line)
    }
}

/// All the simplest ways to write a value are one answer.
impl Hash for Worth {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Form(form) if form.first_flaw().is_some() || is_unworked(form) => {
                form.hash(state)
            }
            Self::Form(form) => form.value().hash(state),
            Self::Impossible(number) => number.hash(state),
        }
    }
}

/// `1 + *`, `↑ + ↑` and `1±2` are names of values. `* + *` and `↑ + ↓` are yet to be added up.
fn is_unworked(form: &WrittenForm) -> bool {
    let terms = Vec::from_iter(form.terms().iter().map(|term| term.value().clone()));
    if terms.len() < 2 {
        return false;
    }
    let is_number = |term: &&GameValue| term.as_number().is_some();
    let is_star = |term: &&GameValue| term.as_nimber().is_some_and(|nimber| nimber > 0);
    let others = Vec::from_iter(terms.iter().filter(|term| !is_number(term) && !is_star(term)));
    let is_repeated_arrow =
        |term: &&GameValue| *term == others[0] && term.class() != OutcomeClass::N;
    terms.iter().filter(is_number).count() > 1
        || terms.iter().filter(is_star).count() > 1
        || others.len() > 1
            && form.value().has_short_name()
            && !others.iter().all(is_repeated_arrow)
}

/// `0-1` is -1, and also the cut of an edge.
fn may_be_a_move(typed: &Typed) -> bool {
    matches!(
        typed.gist()[..],
        [Number(_), Sign('-'), Number(_)] | [Word(_), Number(_), Sign('-'), Number(_)]
    )
}

impl PartisanValue {
    /// Whether the game has a way of its own to count its value up.
    fn is_counted(&self) -> bool {
        self.0.position.wording().is_counted_up
    }

    fn judge_equal(&self, form: &WrittenForm, solver: &mut Solver) -> Verdict {
        let equal = say!("That is equal to the value, but it is not the simplest form.");
        if let Some(flaw) = form.first_flaw() {
            return Verdict::almost(sentences([equal, flaw_in_words(&flaw, &self.0.position)]));
        }
        if is_unworked(form) {
            return Verdict::almost(sentences([equal, say!("Add it up.")]));
        }
        Verdict::correct(self.why(&self.0, solver).facts())
    }

    /// `None` if the difference is past the limits.
    fn refute(&self, form: &WrittenForm, solver: &mut Solver) -> Option<Verdict> {
        let position = &self.0.position;
        let said = excerpt(&form.to_string());
        let (difference, premise) = if *form.value() == GameValue::ZERO {
            (position.clone(), say!("If it were 0, whoever starts would lose."))
        } else {
            let premise = say!(
                "If it were `{said}`, whoever starts would lose the position minus `{said}`.",
                said
            );
            (solver.admit(position.minus_form(form).ok()?).ok()?, premise)
        };
        let mut verdict = refute_class(&difference, OutcomeClass::P, premise, solver)?;
        if solver.game_value(position)? == form.value().negated() {
            let left = position.side_of(crate::theory::Player::Left);
            verdict.nudge = say!("Mind the sign: {left} counts as positive.", left);
        }
        Some(verdict)
    }
}

impl Task for PartisanValue {
    fn instruction(&self) -> Vec<Block> {
        if self.is_counted() {
            let value = self.0.position.wording().value_name;
            return paragraph(say!("**What is the {value}?**", value));
        }
        let left = self.0.position.side_of(crate::theory::Player::Left);
        paragraph(say!("**What is the value,** in its simplest form? {left} is positive.", left))
    }

    fn example(&self) -> String {
        if self.is_counted() {
            "an answer looks like -2 or 9/16".to_owned()
        } else {
            "an answer looks like 9/16, 7*, 7^ or {9|7}".to_owned()
        }
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        read_worth(line).map(Worth::into_answer)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let said = excerpt(&answer.to_string());
        let Worth::Form(form) = answer.meaning() else {
            return Verdict::not_quite(say!(
                "It is not {said}. No position here has such a value: only halves, quarters, \
                 eighths and so on occur.",
                said
            ));
        };
        if solver.game_value(&self.0.position).as_ref() == Some(form.value()) {
            return self.judge_equal(form, solver);
        }
        let verdict = self.refute(form, solver).unwrap_or_else(|| {
            Verdict::not_quite(say!("It is not `{said}`. Work through it again.", said))
        });
        Verdict { culprit: Some(Worth::simplest(form.value().clone()).into_answer()), ..verdict }
    }

    fn hints(&self, _: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        if !self.is_counted() {
            return value_hints(&self.0.position, solver);
        }
        let method = Hint::idea(Styled::marked(self.0.position.wording().value_method));
        [method].into_iter().chain(winning::numbers(&self.0.analysis(solver))).collect()
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        let answer = Worth::simplest(solver.game_value(&self.0.position)?).into_answer();
        let analysis = self.why(&self.0, solver);
        Some(Solution::only(answer, analysis.facts()).with_aid(analysis.aid))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.0)
    }

    fn mover(&self) -> Player {
        Player::Either
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        Heard::doubting(self, line, |typed| has_two_values(typed) || may_be_a_move(typed))
    }

    fn why(&self, setting: &Setting, solver: &mut Solver) -> Analysis {
        let mut analysis = setting.analysis(solver);
        let has_own_reason = self.is_counted() && matches!(analysis.reason, Reason::Argued(_));
        if setting.explain != Explain::None
            && !has_own_reason
            && let Some(working) = value_working(&setting.position, solver)
        {
            let argument = Argument::new(Styled::default(), working, Styled::default());
            analysis.reason = Reason::Argued(argument);
        }
        analysis
    }
}
