//! `ask: winner`: who wins with perfect play.

use std::sync::Arc;

use super::common::winning;
use super::{Draft, Kind, Posed};
use crate::game::{Misconception, Outcome, Position, Side, Solver};
use crate::page::{Block, cell, say};
use crate::text::Token::{Number, Word};
use crate::text::{Misread, Typed};
use crate::tutor::{
    Answer, Ask, Form, Heard, Hint, Misses, Paper, Player, Setting, Solution, Task, Verdict,
    paragraph, read_winner,
};

pub const KIND: Kind = Kind::practised(Ask::WINNER, check);

impl Ask {
    pub const WINNER: Self = Self::new("winner", |setting| Arc::new(Winner(setting)));
}

pub struct Winner(pub Setting);

fn check(draft: &mut Draft) -> Option<Posed> {
    Some(Posed::new(Winner(draft.setting()?)))
}

pub fn answer(side: Side) -> Answer {
    Answer::new(side, side.keyword().to_owned())
}

impl Task for Winner {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!("**Who wins** with perfect play?"))
    }

    fn example(&self) -> String {
        let mover = self.0.position.mover();
        if mover.is_colour() {
            format!("answer {} or {}", mover.keyword(), mover.other().keyword())
        } else {
            "answer first (who moves now) or second".to_owned()
        }
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        read_winner(&self.0.position, &Typed::new(line), true).map(answer)
    }

    fn judge(&self, said: &Answer, solver: &mut Solver) -> Verdict {
        let analysis = self.0.analysis(solver);
        if *said.meaning::<Side>() == solver.winner(&self.0.position) {
            return Verdict::correct(analysis.argument(Player::FIRST, true));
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
        let mover = self.0.position.mover();
        let buttons = [mover, mover.other()].map(|side| {
            let word = side.keyword().to_owned();
            let name = if side.is_colour() { side.to_string() } else { word.clone() };
            (cell(name, side.ink()), word)
        });
        Form::Buttons { buttons: buttons.into(), separator: None, may_be_none: false }
    }

    fn hear(&self, line: &str, solver: &mut Solver) -> Heard {
        hear_side(self, &self.0.position, line, solver)
    }

    fn misses(&self, _: &mut Solver) -> Misses {
        Misses::Few(1)
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        Paper::of(self, solver).with_others(winning::all_wins(&self.0.position, solver))
    }

    /// Most faulty rules call most positions won, so only "lost" gives one away.
    fn answers_by(&self, rule: &Misconception, solver: &mut Solver) -> Vec<Answer> {
        let position = &self.0.position;
        if (rule.says_lost)(position, solver) == Some(true) {
            return vec![answer(position.winner(Outcome::Lost))];
        }
        Vec::from_iter(rule.is_about_ending.then(|| answer(position.mover())))
    }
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

/// Whether one colour wins whoever starts, so that the position is neither N nor P.
fn favours_a_colour(position: &Position, solver: &mut Solver) -> bool {
    let mover = position.mover();
    if !mover.is_colour() {
        return false;
    }
    match solver.admit(position.clone().with_mover(mover.other())) {
        Ok(passed) => solver.is_lost(&passed) != solver.is_lost(position),
        Err(_) => true,
    }
}
