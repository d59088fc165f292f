//! The positions from which a strategy has to win, and what is said about them.

use std::sync::Arc;

use super::attack::{Defeat, Start, attack};
use super::blanks;
use super::rules::Strategy;
use crate::game::{Explain, Outcome, Position, PositionError, Side, Solver, Unit};
use crate::lang::Worked;
use crate::page::{Styled, say, sentences};
use crate::questions::common::form::Unfinished;
use crate::questions::common::letters::{Letters, MAX_ARRANGEMENTS, arrangements};
use crate::questions::common::survey::{Survey, Topic};
use crate::questions::play::AS;
use crate::questions::{Diagnose, Draft};
use crate::text::{counted, series};
use crate::theory::Dice;
use crate::tutor::{Family, Hint, Member, Setting};
use crate::yaml::Span;

const GAMES_SAMPLED: usize = 12;
const PLIES_SAMPLED: usize = 4;

pub struct Arena {
    /// A single position is a list of one.
    pub family: Arc<Family>,
    /// `Some` for a single position.
    pub setting: Option<Setting>,
    pub explain: Explain,
    pub letters: Letters,
    /// Never empty. The smallest come first.
    pub starts: Vec<Start>,
    /// The hints that show who wins the first positions of a family.
    pub outcomes: Vec<Hint>,
}

impl Arena {
    /// `span` is where a strategy is asked for, or claimed.
    pub fn of(draft: &mut Draft, span: &Span) -> Option<Self> {
        let (family, setting) = if draft.positions.is_some() {
            (draft.family(span)?, None)
        } else {
            let position = draft.checker.position(span, "a strategy")?;
            (
                Arc::new(Family::list_of_one(position.clone())),
                Some(Setting { position, explain: draft.explain }),
            )
        };
        let starts = starts(draft, &family, span)?;
        let has_letters = !family.letters.is_empty();
        let survey = has_letters
            .then(|| Survey::of_topic(Topic::Lost, span, draft, family.clone()))
            .flatten();
        Some(Self {
            letters: Letters::of(&family),
            outcomes: survey.map(|survey| survey.hints_for_pattern()).unwrap_or_default(),
            explain: draft.explain,
            family,
            setting,
            starts,
        })
    }

    pub fn read(&self, text: &str) -> Worked<Arc<Strategy>> {
        let example = &self.family.members[self.family.example].position;
        Strategy::read(text, &self.letters.names, example).map(Arc::new)
    }

    pub fn attack(
        &self,
        strategy: &Strategy,
        solver: &Solver,
    ) -> Result<Option<Defeat>, PositionError> {
        attack(strategy, &self.letters, &self.starts, solver)
    }

    /// The form for a kind of rule. It offers the kinds of move that a few random games meet.
    pub fn form(&self, kind: &str) -> Option<Unfinished> {
        if !blanks::KINDS_OF_RULE.contains(&kind) {
            return None;
        }
        let dice = &mut Dice::new(0);
        let mut own = Vec::new();
        let mut theirs = Vec::new();
        for _ in 0..GAMES_SAMPLED {
            let start = dice.pick(&self.starts)?;
            let next = |from: &Position| Some(from.after(&from.random_move(dice)?));
            let game = std::iter::successors(Some(start.position.clone()), next);
            for (ply, position) in game.take(PLIES_SAMPLED).enumerate() {
                let is_students = start.student_moves == ply.is_multiple_of(2);
                if is_students { own.push(position) } else { theirs.push(position) }
            }
        }
        blanks::form(kind, &self.letters.names, &own, &theirs)
    }

    pub fn question(&self) -> Styled {
        let moves_first = self.starts.iter().filter(|start| start.student_moves).count();
        let question = match (&self.setting, moves_first) {
            (Some(_), 0) if self.has_draw() => {
                say!("Your opponent moves first. **How do you hold the draw**, whatever they do?")
            }
            (Some(_), _) if self.has_draw() => {
                say!("You move first. **How do you hold the draw**, whatever your opponent does?")
            }
            (None, _) if self.has_draw() => {
                let order = match moves_first {
                    0 => "You move second.",
                    all if all == self.starts.len() => "You move first.",
                    _ => "You move first, unless that loses.",
                };
                say!("{order} **How do you win where you can, and else draw?**", order)
            }
            (Some(_), 0) => {
                say!("Your opponent moves first. **How do you win**, whatever they do?")
            }
            (Some(_), _) => {
                say!("You move first. **How do you win**, whatever your opponent does?")
            }
            (None, 0) => say!("**How does the second player win**, wherever they can?"),
            (None, all) if all == self.starts.len() => {
                say!("**How does the first player win**, wherever they can?")
            }
            (None, _) => {
                say!("You move first where that wins, and else second. **How do you win?**")
            }
        };
        let changing: Vec<&String> = self.letters.changing().collect();
        let noun = if self.starts[0].position.unit() == Unit::Gap { "gap" } else { "number" };
        let letters = match changing[..] {
            [] => Styled::default(),
            [only] => {
                say!("In a rule, {only} is the {noun} as it stands at your turn.", only, noun)
            }
            _ => say!(
                "In a rule, {letters} are the {noun}s as they stand at your turn.",
                noun,
                letters = series(changing)
            ),
        };
        sentences([question, letters])
    }

    /// Whether a draw is the best result from some start.
    fn has_draw(&self) -> bool {
        self.starts.iter().any(|start| start.aim == Outcome::Drawn)
    }

    /// What is said of a strategy that is right.
    pub fn what_it_does(&self) -> &'static str {
        if self.has_draw() { "gets the best result" } else { "wins" }
    }

    pub fn how_far(&self) -> Styled {
        let does = self.what_it_does();
        if self.setting.is_some() {
            return say!(
                "It {does} from this position against every line of the opponent's.",
                does
            );
        }
        say!(
            "It {does} against every line of the opponent's, from {count}. That is evidence, and not a proof for all sizes.",
            does,
            count = counted(self.starts.len(), "position")
        )
    }

    pub fn fails_from(&self, start: &Start) -> Styled {
        let name = self.family.name(start.member);
        match (&self.setting, start.student_moves) {
            (Some(_), _) => Styled::default(),
            (None, true) => say!("It first fails from **{name}**, where you start.", name),
            (None, false) => {
                say!("It first fails from **{name}**, where your opponent starts.", name)
            }
        }
    }
}

/// The student starts unless that loses. `as` keeps the positions that its side does not lose.
fn starts(draft: &mut Draft, family: &Family, span: &Span) -> Option<Vec<Start>> {
    let seat = draft.word(&AS);
    let side: Option<Side> = seat.and_then(|seat| seat.to_string().parse().ok());
    let mut starts = Vec::new();
    for (member, Member { values, position }) in family.members.iter().enumerate() {
        let outcome = position.outcome(draft.solver());
        let by_choice = Some(outcome != Outcome::Lost);
        let Some(student_moves) = side.map_or(by_choice, |side| position.is_turn_of(side)) else {
            continue;
        };
        let aim = if student_moves { outcome } else { outcome.reversed() };
        if aim == Outcome::Lost {
            continue;
        }
        let start =
            |position| Start { member, position, values: values.clone(), student_moves, aim };
        starts.extend(arrangements(family, member).into_iter().map(start));
        if starts.len() > MAX_ARRANGEMENTS {
            let cause = format!("these gaps give boards past the limit of {MAX_ARRANGEMENTS}");
            return draft.fail(span, cause, "use fewer rows or columns");
        }
    }
    match seat {
        Some(seat) if starts.is_empty() => {
            let cause = format!("`{seat}` wins none of these positions");
            draft.fail(draft.span_of(&AS), cause, "name the other side, or leave out `as`")
        }
        _ => Some(starts),
    }
}
