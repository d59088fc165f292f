//! `ask: winner`: who wins with perfect play.

use std::sync::Arc;

use super::common::winning;
use super::{Draft, Kind, Posed};
use crate::game::{Misconception, Position, Side, Solver};
use crate::page::{Block, cell, plain, say};
use crate::text::Token::{Number, Word};
use crate::text::{Misread, Typed, listed};
use crate::tutor::{
    Answer, Ask, Form, Heard, Hint, Misses, Paper, Player, Setting, Solution, Task, Verdict,
    paragraph, read_winner, says_draw,
};

pub const KIND: Kind = Kind::practised(Ask::WINNER, check);

impl Ask {
    pub const WINNER: Self = Self::new("winner", |setting| Arc::new(Winner(setting)));
}

const DRAW: &str = "draw";

pub struct Winner(pub Setting);

fn check(draft: &mut Draft) -> Option<Posed> {
    Some(Posed::new(Winner(draft.setting()?)))
}

/// It means the winner, who is `None` after a draw.
pub fn answer(winner: Option<Side>) -> Answer {
    Answer::new(winner, winner.map_or(DRAW, Side::keyword).to_owned())
}

impl Task for Winner {
    fn instruction(&self) -> Vec<Block> {
        paragraph(if self.0.position.can_be_drawn() {
            say!("**Who wins** with perfect play, or is it a draw?")
        } else {
            say!("**Who wins** with perfect play?")
        })
    }

    fn example(&self) -> String {
        how_to_answer(&self.0.position, self.0.position.can_be_drawn())
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        let typed = Typed::new(line);
        if !says_draw(&typed) {
            read_winner(&self.0.position, &typed, true).map(Some).map(answer)
        } else if self.0.position.can_be_drawn() {
            Ok(answer(None))
        } else {
            Err(Misread::Outside("This game has no draws, so one side wins. Which?".to_owned()))
        }
    }

    fn judge(&self, said: &Answer, solver: &mut Solver) -> Verdict {
        let analysis = self.0.analysis(solver);
        if *said.meaning::<Option<Side>>() == solver.winner(&self.0.position) {
            return Verdict::correct(analysis.argument(Player::FIRST, true));
        }
        // With three answers, the argument would give away which of the other two is right.
        if self.0.position.can_be_drawn() {
            return Verdict::not_quite(match said.meaning::<Option<Side>>() {
                Some(side) => say!(
                    "{side} cannot force a win. Try each move, and look for the best reply.",
                    side
                )
                .capitalised(),
                None => {
                    say!("One side can force a win. Try each move, and look for the best reply.")
                }
            });
        }
        Verdict::not_quite(analysis.argument(Player::FIRST, false))
            .diagnosed(said, self, &self.0, solver)
            .with_powers(&self.0, solver)
    }

    fn hints(&self, _: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        winning::hints(&self.0.analysis(solver))
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        let analysis = self.0.analysis(solver);
        let winner = answer(solver.winner(&self.0.position));
        Some(Solution::only(winner, analysis.argument(Player::FIRST, true)).with_aid(analysis.aid))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.0)
    }

    fn form(&self) -> Form {
        buttons(&self.0.position, self.0.position.can_be_drawn())
    }

    fn hear(&self, line: &str, solver: &mut Solver) -> Heard {
        hear_side(self, &self.0.position, line, solver)
    }

    fn misses(&self, _: &mut Solver) -> Misses {
        Misses::Few(1 + usize::from(self.0.position.can_be_drawn()))
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        Paper::of(self, solver).with_others(winning::all_wins(&self.0.position, solver))
    }

    /// Most faulty rules call most positions won, so only "lost" gives one away.
    fn answers_by(&self, rule: &Misconception, solver: &mut Solver) -> Vec<Answer> {
        let position = &self.0.position;
        if (rule.says_lost)(position, solver) == Some(true) {
            return vec![answer(Some(position.mover().other()))];
        }
        Vec::from_iter(rule.is_about_ending.then(|| answer(Some(position.mover()))))
    }
}

pub fn how_to_answer(position: &Position, with_draw: bool) -> String {
    let mover = position.mover();
    let first = if mover.is_colour() { mover.keyword() } else { "first (who moves now)" };
    let answers = [first, mover.other().keyword()].into_iter().chain(with_draw.then_some(DRAW));
    format!("answer {}", listed(answers, "or"))
}

pub fn buttons(position: &Position, with_draw: bool) -> Form {
    // The buttons keep their places, whoever is to move.
    let mut sides = [position.mover(), position.mover().other()];
    sides.sort_by_key(|&side| side as u8);
    let mut buttons = Vec::new();
    for side in sides {
        let word = side.keyword().to_owned();
        let name = if side.is_colour() { side.to_string() } else { word.clone() };
        buttons.push((cell(name, side.ink()), word));
    }
    buttons.extend(with_draw.then(|| (plain(DRAW), DRAW.to_owned())));
    Form::Buttons { buttons, separator: None, may_be_none: false }
}

pub fn hear_side(task: &dyn Task, position: &Position, line: &str, solver: &mut Solver) -> Heard {
    if names_class(&Typed::new(line)) && favours_a_colour(position, solver) {
        let mover = position.mover();
        return Heard::Unclear(Misread::Outside(format!(
            "With colours, N and P say who wins whoever starts. Here {mover} starts: does {mover} \
             or {} win?",
            mover.other()
        )));
    }
    // Books write R for Right, who need not be red.
    let may_mean_right =
        |typed: &Typed| position.wording().has_named_moves && typed.tokens().contains(&Word("r"));
    Heard::doubting(task, line, may_mean_right)
}

/// `N` or `P-position`, but not `P1`.
fn names_class(typed: &Typed) -> bool {
    let tokens = typed.tokens();
    tokens.iter().any(|token| matches!(token, Word("n" | "p")))
        && !tokens.iter().any(|token| matches!(token, Number(_)))
}

/// Whether one colour does better than the other, so that the position is neither N nor P.
fn favours_a_colour(position: &Position, solver: &mut Solver) -> bool {
    let mover = position.mover();
    if !mover.is_colour() {
        return false;
    }
    match solver.admit(position.clone().with_mover(mover.other())) {
        Ok(passed) => solver.outcome(&passed) != solver.outcome(position),
        Err(_) => true,
    }
}
