//! `ask: legal`: any move that the rules allow.

use std::sync::Arc;

use super::common::{move_reading, moves};
use super::{Diagnose, Draft, Kind, Posed};
use crate::game::{Solver, Turn};
use crate::page::{Block, Styled, say};
use crate::text::{Misread, Typed, series};
use crate::tutor::{
    Answer, Ask, Form, Heard, Hint, Paper, Player, Scene, Setting, Solution, Task, Verdict,
    move_example, paragraph,
};

pub const KIND: Kind = Kind { expects_illegal_moves: true, ..Kind::practised(Ask::LEGAL, check) };

impl Ask {
    pub const LEGAL: Self = Self::new("legal", |setting| Arc::new(Legal(setting)));
}

struct Legal(Setting);

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?;
    if setting.position.is_over() {
        return draft.fail(draft.ask, "there is no legal move here", "ask for the `winner`");
    }
    Some(Posed::new(Legal(setting)))
}

impl Task for Legal {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!("**Make any legal move{side}.**", side = moves::for_mover(&self.0.position)))
    }

    fn example(&self) -> String {
        move_example(&self.0.position)
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        move_reading::one_or_none(&self.0.position, &Typed::new(line)).map(moves::answer)
    }

    fn judge(&self, answer: &Answer, _: &mut Solver) -> Verdict {
        let Some(played) = moves::of(answer).first() else {
            let words = say!("There is a legal move here. Look again, or type `hint`.");
            return Verdict::not_quite(words);
        };
        let turn = Turn { from: self.0.position.clone(), played: played.clone() };
        let words = moves::said_back(&turn.from, played);
        Verdict::correct(words).showing(Scene::after(turn, Player::Opponent))
    }

    fn hints(&self, _: &[Answer], _: &mut Solver) -> Vec<Hint> {
        let position = &self.0.position;
        let first = Vec::from_iter(position.moves().next());
        let idea = say!("Any move that the rules allow will do. Type `rules` to see them.");
        [Hint::idea(idea)].into_iter().chain(moves::places(&first, position)).collect()
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        let first = self.0.position.moves().next()?;
        Some(Solution::one_of(moves::answer([first]), Styled::default()))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.0)
    }

    fn form(&self) -> Form {
        Form::Moves { is_list: false, may_be_none: false }
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        Heard::doubting(self, line, move_reading::is_loose)
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        let all = series(self.0.position.moves());
        Paper::of(self, solver).with_others(say!("**The legal moves:** {all}.", all))
    }
}
