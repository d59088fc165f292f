//! `ask: all-moves`: every move that wins or, where none does, draws; or `none`.

use std::sync::Arc;

use super::common::{move_reading, moves, winning};
use super::{Diagnose, Draft, Kind, Posed};
use crate::game::{Direction, Misconception, Move, Outcome, Position, Solver};
use crate::page::{Block, say, sentences};
use crate::text::{Misread, Typed};
use crate::tutor::{
    Answer, Ask, Form, Heard, Hint, MAX_LISTED, Misses, Paper, Player, Setting, Solution, Task,
    Verdict, move_example, paragraph,
};

pub const KIND: Kind = Kind::practised(Ask::ALL_MOVES, check);

impl Ask {
    pub const ALL_MOVES: Self = Self {
        obstacle: too_many_to_list,
        ..Self::new("all-moves", |setting| Arc::new(AllMoves(setting)))
    };
}

struct AllMoves(Setting);

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?;
    match too_many_to_list(&setting.position, draft.solver()) {
        Some(wins) => draft.fail(draft.ask, format!("there are {wins}"), "use `ask: move`"),
        None => Some(Posed::new(AllMoves(setting))),
    }
}

fn too_many_to_list(position: &Position, solver: &mut Solver) -> Option<String> {
    let count = position.best_moves(MAX_LISTED + 1, solver).len();
    let kind = if position.can_be_drawn() { "best" } else { "winning" };
    (count > MAX_LISTED).then(|| format!("over {MAX_LISTED} {kind} moves to list"))
}

impl AllMoves {
    fn best(&self, solver: &mut Solver) -> Vec<Move> {
        self.0.position.best_moves(MAX_LISTED + 1, solver)
    }

    /// The verdict on some moves that are all among the best.
    fn judge_best(&self, said: &[Move], solver: &mut Solver) -> Verdict {
        let mut missing = self.best(solver);
        missing.retain(|win| !said.contains(win));
        let outcome = self.0.position.outcome(solver);
        let verb = outcome.verb();
        if missing.is_empty() {
            let facts = self.0.analysis(solver).facts();
            return Verdict::correct(sentences([say!("No other move {verb}.", verb), facts]));
        }
        let mut words = vec![match said {
            [_] => say!("That move {verb}, but the list is not complete.", verb),
            _ if outcome == Outcome::Drawn => {
                say!("Those moves draw, but the list is not complete.")
            }
            _ => say!("Those moves win, but the list is not complete."),
        }];
        if missing.iter().any(|win| self.0.position.effect(win).direction == Direction::Retreat) {
            words.push(say!("A retreat can win too."));
        }
        Verdict::not_quite(sentences(words))
    }
}

impl Task for AllMoves {
    fn instruction(&self) -> Vec<Block> {
        let side = moves::for_mover(&self.0.position);
        paragraph(if self.0.position.can_be_drawn() {
            say!(
                "**List every best move{side}**, with commas: those that win, or else those that \
                 draw. If all lose, answer `none`.",
                side
            )
        } else {
            say!("**List every winning move{side}**, with commas, or answer `none`.", side)
        })
    }

    fn example(&self) -> String {
        move_example(&self.0.position)
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        move_reading::any_number(&self.0.position, &Typed::new(line)).map(moves::answer)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let said = moves::of(answer);
        let verdict = match said.iter().find(|legal| !self.0.position.is_best(legal, solver)) {
            Some(worse) => moves::refute(worse, &self.0, solver),
            None if said.is_empty() => moves::judge_none(&self.0, solver),
            None => self.judge_best(said, solver),
        };
        verdict.with_powers(&self.0, solver)
    }

    fn hints(&self, _: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        let mut hints = winning::hints(&self.0.analysis(solver));
        hints.extend(moves::places(&self.best(solver), &self.0.position));
        hints
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        let analysis = self.0.analysis(solver);
        let working = analysis.argument(Player::You, true);
        Some(Solution::only(moves::answer(self.best(solver)), working).with_aid(analysis.aid))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.0)
    }

    fn form(&self) -> Form {
        Form::Moves { is_list: true, may_be_none: true }
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        Heard::doubting(self, line, move_reading::is_loose)
    }

    fn misses(&self, solver: &mut Solver) -> Misses {
        // Two moves make four lists already.
        moves::misses(&self.0.position, 1, solver)
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        Paper::of(self, solver).with_others(winning::all_wins(&self.0.position, solver))
    }

    fn answers_by(&self, rule: &Misconception, solver: &mut Solver) -> Vec<Answer> {
        moves::answers_by(rule, &self.0.position, solver)
    }
}
