//! `ask: pattern`: a rule for a whole family, which is held against each of its positions.

mod classes;
mod guess;
mod reading;
mod simplest;
mod trend;

use std::sync::Arc;

use classes::with_letters;
use guess::Guess;

use super::common::condition_form::CONDITION;
use super::common::form::{Unfinished, WithForm};
use super::common::survey::{Criterion, OF, Survey, Topic, Truth};
use super::{Claim, Diagnose, Draft, Kind, Posed};
use crate::game::Solver;
use crate::page::{Block, Styled, say, sentences};
use crate::text::{Misread, counted, series, shortened, with_dots};
use crate::tutor::{
    Answer, Family, Heard, Hint, Label, Misses, Solution, Task, Verdict, paragraph,
};
use crate::yaml::{Key, Notation, Span};

pub const KIND: Kind = Kind {
    keys: &[OF.any],
    claim: Some(Claim { key: CLAIM.any, prove: |draft| drop(claimed(draft)) }),
    ..Kind::new("pattern", check)
};

const CLAIM: Key<Notation> = Key::new(
    "pattern",
    "A condition for the lost ones among the step's `positions`, or for what `of` names.",
);

/// A longer pattern is not said back in full.
const LONGEST_ECHO: usize = 200;

/// An answer means a [`Guess`].
struct Pattern {
    survey: Survey,
    right: Guess,
}

fn check(draft: &mut Draft) -> Option<Posed> {
    let claimed = claimed(draft);
    let survey = survey(draft, draft.ask)?;
    let Some(right) = claimed.or_else(|| simplest::pattern(&survey.family, &survey.truth)) else {
        if !draft.claims.has(&CLAIM.any) {
            let cause = "these positions have no simple pattern, and are too many to list";
            let fix = "give yours, as in `claim: {pattern: n is even}`, or use shorter ranges";
            draft.error(draft.ask, cause, fix);
        }
        return None;
    };
    let form = Unfinished::new(vec![CONDITION], &survey.family.letters, Default::default());
    let is_formula = !matches!(survey.truth, Truth::Fits(_));
    let mut posed = survey.posed(|survey| Pattern { survey, right });
    if !is_formula {
        posed.question = Arc::new(WithForm::offered(posed.question, form));
    }
    Some(posed)
}

/// What the pattern that the key at `span` speaks of has to describe.
fn survey(draft: &mut Draft, span: &Span) -> Option<Survey> {
    let family = draft.family(span)?;
    if family.letters.is_empty() {
        let fix = "give a family, as in `positions: nim n take=1,2 for n in 0..30`";
        return draft.fail(span, "a pattern needs positions with letters", fix);
    }
    let topic = draft.word(&OF).unwrap_or_default();
    Survey::of_topic(topic, draft.span_of(&OF), draft, family)
}

/// The author's pattern, if they claim one and it is true.
fn claimed(draft: &mut Draft) -> Option<Guess> {
    let text = draft.claims.get(&CLAIM)?;
    let Survey { family, truth, .. } = survey(draft, &text.span)?;
    let guess = draft.located(text, Guess::new(&text.0, &family, &truth))?;
    let Some((index, gives)) = guess.first_error else { return Some(guess) };
    let topic = draft.word(&OF).unwrap_or_default();
    let position = &family.members[index].position;
    let fact = if topic == Topic::Value {
        format!("has value {}, not {gives}", truth.at(index))
    } else if topic == Topic::Class || topic.class().is_some() {
        format!("is in {}", draft.solver().class(position)?)
    } else if let Some(win) = draft.solver().winning_moves(position, 1).pop() {
        format!("is won, by {win}")
    } else {
        format!("is {}", draft.solver().outcome(position))
    };
    let position = shortened(&position.to_string(), 60);
    let cause = format!("this claim is false: with {}, `{position}` {fact}", family.name(index));
    let fix = match topic {
        Topic::Value | Topic::Class | Topic::L | Topic::R | Topic::N | Topic::P => {
            "correct the pattern, or change the positions".to_owned()
        }
        Topic::Lost | Topic::Won | Topic::Drawn => format!(
            "correct the pattern, which is about the {topic} positions unless `of` says otherwise"
        ),
    };
    draft.fail(&text.span, cause, fix)
}

fn answer(guess: Guess) -> Answer {
    let line = guess.read.clone();
    Answer::new(guess, line)
}

impl Pattern {
    fn is_about(&self, topic: Topic) -> bool {
        self.survey.criterion == Criterion::Of(topic)
    }

    fn how_far(&self) -> Styled {
        let family = &self.survey.family;
        say!(
            "It was checked on {count}, {bounds}, and never fails. That is evidence, not a proof.",
            count = counted(family.members.len(), "position"),
            bounds = family.bounds_in_words()
        )
    }
}

impl Task for Pattern {
    fn instruction(&self) -> Vec<Block> {
        let letters = series(&self.survey.family.letters);
        paragraph(if self.is_about(Topic::Value) {
            say!("**What is the value**, in terms of {letters}?", letters)
        } else if self.is_about(Topic::Class) {
            say!("**What is the outcome class**, in terms of {letters}?", letters)
        } else if let Criterion::Of(topic) = self.survey.criterion
            && let Some(class) = topic.class()
        {
            let class = class.to_string();
            say!("**For which {letters} is the position in {class}?** Give a rule.", letters, class)
        } else if self.is_about(Topic::Drawn) {
            say!("**For which {letters} is the game a draw?** Give a rule.", letters)
        } else if self.is_about(Topic::Won) {
            say!("**For which {letters} does the player to move win?** Give a rule.", letters)
        } else {
            say!("**For which {letters} does the player to move lose?** Give a rule.", letters)
        })
    }

    fn example(&self) -> String {
        let is_formula = self.is_about(Topic::Value);
        match &self.survey.family.letters[..] {
            [n, ..] if self.is_about(Topic::Class) => {
                format!("a rule looks like L if {n} > 9, R if {n} is prime, otherwise P")
            }
            [a, b, ..] if is_formula => format!("a formula looks like 3{a} + {b}"),
            [a, b, ..] => format!("a rule looks like {a} > 9 and {b} is prime"),
            _ if is_formula => "give a formula, or values and the word repeating".to_owned(),
            letters => format!("a rule looks like {} mod 13 = 5", letters[0]),
        }
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        self.read_pattern(line).map(answer)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let guess: &Guess = answer.meaning();
        let echo = say!("Your rule: `{read}`.", read = shortened(&guess.read, LONGEST_ECHO));
        let Some((index, gives)) = guess.first_error else {
            return Verdict::correct(sentences([echo, self.how_far()]));
        };
        let family = &self.survey.family;
        let name = family.name(index);
        let failure = if !matches!(self.survey.truth, Truth::Fits(_)) {
            let gives = with_letters(&gives.to_string());
            say!("It first fails at **{name}**, where it gives {gives}.", name, gives)
        } else if self.survey.uses().class {
            say!("It first fails at **{name}**.", name)
        } else {
            let outcome = self.survey.outcomes[index].to_string();
            say!("It first fails at **{name}**, which is {outcome}.", name, outcome)
        };
        self.survey.verdict(Label::NotQuite, sentences([echo, failure]), index, solver)
    }

    fn hints(&self, _: &[Answer], _: &mut Solver) -> Vec<Hint> {
        self.survey.hints_for_pattern()
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        Some(Solution::only(answer(self.right.clone()), self.how_far()))
    }

    fn family(&self) -> Option<&Arc<Family>> {
        Some(&self.survey.family)
    }

    fn misses(&self, _: &mut Solver) -> Misses {
        Misses::Free
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        self.hear_pattern(&with_dots(line))
    }
}
