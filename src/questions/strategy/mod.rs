//! `ask: strategy`: the student says how they would play, and the tutor tries to beat that.

mod arena;
mod attack;
mod blanks;
mod kept;
mod rules;
mod telling;
mod template;
mod trial;

use std::sync::Arc;

use arena::Arena;
use attack::{Defeat, Failure};
use rules::Strategy;
use template::Stumble;
use trial::Trial;

use super::common::condition_form::misread;
use super::common::form::{Step, WithForm, buttons};
use super::play::AS;
use super::{Claim, Diagnose, Draft, Kind, Posed};
use crate::game::Solver;
use crate::page::{Block, Styled, say, sentences};
use crate::text::{Misread, Typed, joined, normalise, shortened, sounds_stuck};
use crate::tutor::{
    Answer, Family, Form, Heard, Hint, Label, Next, Paper, Question, Setting, Solution, Task,
    Verdict, paragraph,
};
use crate::yaml::{Diagnostic, Key, Notation};

pub const KIND: Kind = Kind {
    keys: &[AS.any],
    claim: Some(Claim { key: CLAIM.any, prove }),
    ..Kind::new("strategy", check)
};

const CLAIM: Key<Notation> = Key::new(
    "strategy",
    "A strategy that wins from the step's `positions`, or its `position`, as in `keep a = b`.",
);

/// A longer strategy is not said back in full.
const LONGEST_ECHO: usize = 200;
/// Stands before a rule that comes from the form, and joins the others without being handed in.
const NEW_RULE: &str = "new rule: ";
const TRY: &str = "try";
const HAND_IN: &str = "hand in";
const DELETE: &str = "delete last";

/// An answer means an `Arc<Strategy>`, a [`Step`] or a [`Try`].
#[derive(Clone)]
struct StrategyTask {
    arena: Arc<Arena>,
    claim: Option<Arc<Strategy>>,
    /// The rules that the student has built, or last handed in.
    draft: Vec<String>,
    has_trials: bool,
}

#[derive(Hash)]
struct Try(Arc<Strategy>);

fn check(draft: &mut Draft) -> Option<Posed> {
    let arena = Arena::of(draft, draft.ask)?;
    let claim = claimed(draft, &arena);
    if !draft.claims.has(&CLAIM.any) && draft.damaged.is_empty() {
        let cause = "nothing shows that these positions have a strategy that can be written down";
        let fix = "give yours, as in `claim: {strategy: \"keep a = b\"}`; `reveal` then shows it";
        draft.checker.report(Diagnostic::warning(draft.ask, cause, fix));
    }
    let detail = draft.word(&AS).map(|seat| seat.to_string()).unwrap_or_default();
    let about = Some(format!("a strategy for {}", arena.family));
    let task = StrategyTask { arena: Arc::new(arena), claim, draft: Vec::new(), has_trials: true };
    Some(Posed { detail, about, ..Posed::new(task) })
}

fn prove(draft: &mut Draft) {
    if let Some(text) = draft.claims.get(&CLAIM)
        && let Some(arena) = Arena::of(draft, &text.span)
    {
        claimed(draft, &arena);
    }
}

/// The author's strategy, if they claim one and it wins.
fn claimed(draft: &mut Draft, arena: &Arena) -> Option<Arc<Strategy>> {
    let text = draft.claims.get(&CLAIM)?;
    let strategy = match arena.read(&text.0) {
        Ok(strategy) => strategy,
        Err(fault) => return draft.fail(&text.span, fault.cause, fault.fix),
    };
    let defeat = match arena.attack(&strategy, draft.solver()) {
        Ok(None) => return Some(strategy),
        Ok(Some(defeat)) => defeat,
        Err(error) => return draft.fail(&text.span, error.cause, error.fix),
    };
    let start = &arena.starts[defeat.start].position;
    let moves =
        shortened(&joined(defeat.plies.iter().map(|ply| &ply.turn.played), ", "), LONGEST_ECHO);
    let game = if moves.is_empty() { "at once".to_owned() } else { format!("after {moves}") };
    let end = defeat.plies.last().map_or(start.clone(), |ply| ply.turn.result());
    let why = telling::failure(&strategy, &defeat.failure, &end).to_string();
    let cause = format!(
        "this claim is false: from `{start}`, it fails {game}. {}",
        why.trim_end_matches('.')
    );
    draft.fail(
        &text.span,
        cause,
        "correct the strategy, or keep to one side with `as: first` or `as: second`",
    )
}

fn echo(strategy: &Strategy) -> Styled {
    say!("Your strategy: `{read}`.", read = shortened(&strategy.to_string(), LONGEST_ECHO))
}

impl StrategyTask {
    fn with_draft(&self, draft: Vec<String>) -> Self {
        Self { draft, ..self.clone() }
    }

    fn remembering(&self, strategy: &Strategy) -> Self {
        self.with_draft(strategy.rules.iter().map(ToString::to_string).collect())
    }

    fn read_strategy(&self, text: &str) -> Result<Arc<Strategy>, Misread> {
        if text.trim().is_empty() {
            return Err(Misread::Outside(
                "Build a rule first, with “play”, “answer” or “keep”.".to_owned(),
            ));
        }
        self.arena.read(text).map_err(|fault| match misread(&fault) {
            _ if sounds_stuck(&Typed::new(text)) && !text.contains(['{', '=']) => {
                Misread::Unreadable
            }
            Misread::Faulty(why) => {
                let why = why.trim_end_matches('?');
                Misread::Faulty(format!(
                    "{why}. Or build a rule from a form, with “play”, “answer” or “keep”"
                ))
            }
            other => other,
        })
    }

    fn refutation(&self, strategy: &Strategy, defeat: &Defeat, solver: &mut Solver) -> Verdict {
        let start = &self.arena.starts[defeat.start];
        let summary = defeat.summary(strategy, &start.position, solver);
        if let Failure::Stumbles(_, Stumble::Unclear(_)) = defeat.failure {
            let end = defeat.plies.last().map_or(start.position.clone(), |ply| ply.turn.result());
            return Verdict::new(
                Label::Unreadable,
                telling::failure(strategy, &defeat.failure, &end),
            );
        }
        let line = defeat.line(strategy, start, solver);
        let scene = line.waypoints[0].scene.clone();
        let words = sentences([echo(strategy), self.arena.fails_from(start), summary]);
        // One more rule can fill a hole, but would only stand behind a rule that fails.
        let has_hole = matches!(defeat.failure, Failure::NoRule);
        let next = if has_hole { self.remembering(strategy) } else { self.with_draft(Vec::new()) };
        Verdict {
            line: (line.length() > 0).then_some(line),
            next: Next::Ask(Arc::new(next)),
            ..Verdict::not_quite(words).showing(scene)
        }
    }

    fn start_trial(&self, strategy: &Arc<Strategy>, solver: &mut Solver) -> Verdict {
        let trial =
            Trial { owner: self.remembering(strategy), strategy: strategy.clone(), game: None };
        if self.arena.starts.len() == 1 {
            return trial.begin(0, solver);
        }
        Verdict {
            next: Next::Ask(Arc::new(trial)),
            ..Verdict::new(Label::Unmarked, echo(strategy))
        }
    }
}

impl Task for StrategyTask {
    fn instruction(&self) -> Vec<Block> {
        if self.draft.is_empty() {
            return paragraph(self.arena.question());
        }
        let rules = shortened(&self.draft.join("; "), LONGEST_ECHO);
        paragraph(if self.has_trials {
            say!(
                "Your strategy so far: `{rules}`. **Add a rule, try it out, or hand it in.**",
                rules
            )
        } else {
            say!("Your strategy so far: `{rules}`. **Add a rule, or hand it in.**", rules)
        })
    }

    fn example(&self) -> String {
        let build = "“play” a move, “answer” a move, or “keep” a condition";
        if self.draft.is_empty() {
            format!("build a rule to {build}; or type your rules, with ; between them")
        } else {
            let trial = if self.has_trials { format!("“{TRY}”, ") } else { String::new() };
            format!("{trial}“{HAND_IN}”, “{DELETE}”, or add a rule to {build}")
        }
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        let word = normalise(line);
        let so_far = self.draft.join("; ");
        if let Some(form) = self.arena.form(&word) {
            return Ok(Step::to(WithForm::opened(Arc::new(self.clone()), form, NEW_RULE)));
        }
        if let Some(rule) = line.strip_prefix(NEW_RULE) {
            let strategy =
                self.arena.read(&format!("{so_far}; {rule}")).map_err(|fault| misread(&fault))?;
            return Ok(Step::to(self.remembering(&strategy)));
        }
        let typed_trial = line.trim().split_once(' ').filter(|(first, _)| normalise(first) == TRY);
        match (word.as_str(), typed_trial) {
            (DELETE, _) => {
                let kept = self.draft.len().saturating_sub(1);
                Ok(Step::to(self.with_draft(self.draft[..kept].to_vec())))
            }
            (HAND_IN, _) => self.read_strategy(&so_far).map(Answer::of),
            (TRY, _) | (_, Some(_)) if !self.has_trials => {
                Err(Misread::Outside("A strategy cannot be tried out here.".to_owned()))
            }
            (TRY, _) => Ok(Answer::new(Try(self.read_strategy(&so_far)?), word)),
            (_, Some((_, rules))) => Ok(Answer::new(Try(self.read_strategy(rules)?), word)),
            _ => self.read_strategy(line).map(Answer::of),
        }
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        if let Some(step) = Step::taken(answer) {
            return step;
        } else if let Some(Try(strategy)) = answer.try_meaning() {
            return self.start_trial(strategy, solver);
        }
        let strategy: &Arc<Strategy> = answer.meaning();
        match self.arena.attack(strategy, solver) {
            Ok(None) => Verdict::correct(sentences([echo(strategy), self.arena.how_far()])),
            Ok(Some(defeat)) => self.refutation(strategy, &defeat, solver),
            Err(error) => Verdict::almost(say!(
                "This strategy leaves too many games to play them all: {cause}. Try one that allows fewer moves.",
                cause = error.cause
            )),
        }
    }

    fn hints(&self, _: &[Answer], _: &mut Solver) -> Vec<Hint> {
        let idea = say!(
            "Which positions would you hate to face? A strategy has to leave one of those every time."
        );
        let first_rule = self.claim.as_ref().map(|claim| Hint::detail(claim.rules[0].hint()));
        [Hint::idea(idea)]
            .into_iter()
            .chain(self.arena.outcomes.clone())
            .chain(first_rule)
            .collect()
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        Some(Solution::one_of(Answer::of(self.claim.clone()?), self.arena.how_far()))
    }

    fn setting(&self) -> Option<&Setting> {
        self.arena.setting.as_ref()
    }

    fn family(&self) -> Option<&Arc<Family>> {
        self.arena.setting.is_none().then_some(&self.arena.family)
    }

    fn form(&self) -> Form {
        let trial = self.has_trials.then_some(TRY);
        let ready = trial.into_iter().chain([HAND_IN]).filter(|_| !self.draft.is_empty());
        let kinds = blanks::KINDS_OF_RULE
            .into_iter()
            .filter(|&kind| kind != "keep" || !self.arena.letters.names.is_empty());
        buttons(ready.chain(kinds).chain((!self.draft.is_empty()).then_some(DELETE)))
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        match self.arena.read(line) {
            Ok(strategy) if strategy.is_guess => Heard::Guessed(strategy.to_string()),
            _ => Heard::Plain(line.to_owned()),
        }
    }

    fn without_trials(&self) -> Option<Question> {
        Some(Arc::new(Self { has_trials: false, ..self.clone() }))
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        let paper = Paper { example: None, lines: 4, ..Paper::of(self, solver) };
        let does = self.arena.what_it_does();
        paper.with_others(say!("Any strategy that {does} against every reply is right.", does))
    }
}
