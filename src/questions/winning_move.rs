//! `ask: move`: one move that wins or, where none does, draws; or `none`.

use std::sync::Arc;

use super::common::{move_reading, moves, winning};
use super::{Diagnose, Draft, Kind, Posed};
use crate::game::{Direction, Misconception, Move, Outcome, Reason, Solver};
use crate::page::{Block, Styled, say, sentences};
use crate::text::{Misread, Typed, read_yes_or_no, series};
use crate::tutor::{
    Analysis, Answer, Ask, Form, Heard, Hint, MAX_LISTED, Misses, Paper, Player, Setting, Solution,
    Task, Verdict, clearest_win, move_example, paragraph,
};
use crate::yaml::{Key, Keyword};

pub const KIND: Kind = Kind { keys: &[ONLY.any], ..Kind::practised(Ask::MOVE, check) };

const ONLY: Key<Keyword<Direction>> =
    Key::new("only", "With `ask: move` in Nimr, the direction that the winning move must have.");

impl Ask {
    pub const MOVE: Self =
        Self::new("move", |setting| Arc::new(WinningMove { setting, only: None }));
}

struct WinningMove {
    setting: Setting,
    only: Option<Direction>,
}

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?;
    let only = draft.word(&ONLY);
    let Some(direction) = only else { return Some(Posed::new(WinningMove { setting, only })) };
    let position = &setting.position;
    let span = draft.span_of(&ONLY);
    if !position.has_retreats() {
        return draft.fail(span, "only Nimr has advances and retreats", "remove `only`");
    }
    if position.is_over() {
        return draft.fail(span, "there is no legal move here", "ask for the `winner`");
    }
    if clearest_win(position, only, draft.solver()).is_none() {
        return draft.fail(span, format!("no {direction} wins here"), "remove `only`");
    }
    Some(Posed { detail: direction.to_string(), ..Posed::new(WinningMove { setting, only }) })
}

impl WinningMove {
    /// Its best move has the direction that is asked for.
    fn analysis(&self, solver: &mut Solver) -> Analysis {
        Analysis::favouring(self.only, &self.setting.position, self.setting.explain, solver)
    }

    fn judge_best(&self, played: &Move, solver: &mut Solver) -> Verdict {
        let position = &self.setting.position;
        let direction = position.effect(played).direction;
        if let Some(only) = self.only.filter(|&only| only != direction) {
            let only = only.to_string();
            return Verdict::almost(say!(
                "That wins, but the question asks for a winning {only}.",
                only
            ));
        }
        let (scene, after) = moves::outcome_of(played, &self.setting, solver);
        let mut words = vec![moves::said_back(position, played), why_it_is_right(&after)];
        if self.only.is_none()
            && direction == Direction::Retreat
            && let Some(advance) = clearest_win(position, None, solver)
        {
            words.push(say!(
                "An advance such as {advance} is the better habit: it brings the end nearer.",
                advance
            ));
        }
        Verdict::correct(sentences(words)).showing(scene)
    }

    /// For the key of a worksheet.
    fn all_wins(&self, solver: &mut Solver) -> Styled {
        let position = &self.setting.position;
        let Some(only) = self.only else { return winning::all_wins(position, solver) };
        let wins = solver.winning_moves(position, MAX_LISTED + 1);
        let (asked, others): (Vec<Move>, Vec<Move>) =
            wins.into_iter().partition(|win| position.effect(win).direction == only);
        let only = only.to_string();
        let asked = say!("**All the winning {only}s:** {asked}.", only, asked = series(asked));
        if others.is_empty() {
            return asked;
        }
        let others = series(others);
        say!("{asked} Also winning, but not what was asked: {others}.", asked, others)
    }
}

impl Task for WinningMove {
    fn instruction(&self) -> Vec<Block> {
        let side = moves::for_mover(&self.setting.position);
        paragraph(match self.only {
            Some(only) => say!("**Find a winning {only}{side}.**", only = only.to_string(), side),
            None if self.setting.position.can_be_drawn() => say!(
                "**Find a best move{side}:** one that wins, or else one that draws. If all lose, \
                 answer `none`.",
                side
            ),
            None => say!("**Find a winning move{side}**, or answer `none`.", side),
        })
    }

    fn example(&self) -> String {
        move_example(&self.setting.position)
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        let typed = Typed::new(line);
        match move_reading::one_or_none(&self.setting.position, &typed) {
            // A lesson may ask "Can RED win?" above the prompt for a move.
            Err(_) if read_yes_or_no(&typed) == Some(true) => {
                Err(Misread::Outside("Then give the move.".to_owned()))
            }
            read => read.map(moves::answer),
        }
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let setting = &self.setting;
        let verdict = match moves::of(answer).first() {
            Some(played) if setting.position.is_best(played, solver) => {
                self.judge_best(played, solver)
            }
            Some(played) => moves::refute(played, setting, solver),
            None => moves::judge_none(setting, solver),
        };
        verdict.with_powers(setting, solver)
    }

    fn is_right(&self, answer: &Answer, solver: &mut Solver) -> Option<bool> {
        let played = moves::of(answer).first().filter(|_| self.only.is_none())?;
        Some(self.setting.position.is_best(played, solver))
    }

    fn hints(&self, _: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        let analysis = self.analysis(solver);
        let mut hints = winning::hints(&analysis);
        // The simplest idea may be one that only an advance can follow.
        if let (Some(Direction::Retreat), Some((_, aim))) = (self.only, &analysis.best) {
            hints[0] = winning::aim(aim);
        }
        let best = Vec::from_iter(analysis.best.map(|(win, _)| win));
        hints.extend(moves::places(&best, &self.setting.position));
        hints
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        let analysis = self.analysis(solver);
        let working = analysis.argument(Player::You, true);
        let solution = match analysis.best {
            Some((win, _)) => Solution::one_of(moves::answer([win]), working),
            None => Solution::only(moves::answer([]), working),
        };
        Some(solution.with_aid(analysis.aid))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.setting)
    }

    fn form(&self) -> Form {
        Form::Moves { is_list: false, may_be_none: self.only.is_none() }
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        Heard::doubting(self, line, move_reading::is_loose)
    }

    fn misses(&self, solver: &mut Solver) -> Misses {
        moves::misses(&self.setting.position, MAX_LISTED, solver)
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        Paper::of(self, solver).with_others(self.all_wins(solver))
    }

    fn answers_by(&self, rule: &Misconception, solver: &mut Solver) -> Vec<Answer> {
        moves::answers_by(rule, &self.setting.position, solver)
    }
}

fn why_it_is_right(after: &Analysis) -> Styled {
    match &after.reason {
        _ if after.outcome == Outcome::Drawn => say!("That holds the draw, and no move wins."),
        Reason::Goal(goal) => say!("You win, with {goal}.", goal),
        Reason::Later => sentences([say!("It wins."), after.facts()]),
        Reason::Unexplained | Reason::Search => say!("Now every reply loses."),
        Reason::Over => say!("That leaves no reply at all, and you win."),
        Reason::Argued(argument) => {
            say!("You leave {left}, so every reply loses.", left = argument.left)
        }
    }
}
