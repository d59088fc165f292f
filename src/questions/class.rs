//! `ask: class`: who wins with each of the players starting.

use std::sync::Arc;

use super::common::classes::{CLASSES, NO_CLASS, read_class};
use super::common::form::buttons;
use super::{Claim, Diagnose, Draft, Kind, Posed};
use crate::game::{Position, Solver};
use crate::page::{Block, Styled, say};
use crate::text::{Misread, Typed, excerpt};
use crate::theory::OutcomeClass;
use crate::theory::Player::{Left, Right};
use crate::tutor::partisan::{both_starts, class_in_words, refute_class, who_wins};
use crate::tutor::{
    Answer, Ask, Form, Hint, Misses, Player, Setting, Solution, Task, Verdict, paragraph,
};
use crate::yaml::{Key, Notation};

pub const KIND: Kind = Kind {
    claim: Some(Claim { key: CLAIM.any, prove: |draft| _ = prove(draft) }),
    ..Kind::practised(Ask::CLASS, check)
};

const CLAIM: Key<Notation> = Key::new("class", "The outcome class: `L`, `R`, `N` or `P`.");

/// A refutation says who wins with one of the players starting, so two leave nothing to find.
pub const MISSES: Misses = Misses::Few(2);

impl Ask {
    pub const CLASS: Self = Self {
        obstacle: |position, solver| {
            solver.class(position).is_none().then(|| "no outcome class".to_owned())
        },
        ..Self::new("class", |setting| Arc::new(Class(setting)))
    };
}

struct Class(Setting);

fn check(draft: &mut Draft) -> Option<Posed> {
    prove(draft);
    let setting = draft.setting()?;
    if draft.solver().class(&setting.position).is_none() {
        return draft.fail(draft.ask, NO_CLASS, "ask for the `winner`");
    }
    Some(Posed::new(Class(setting)))
}

fn prove(draft: &mut Draft) -> Option<()> {
    let text = draft.claims.get(&CLAIM)?;
    let position = draft.checker.position(&text.span, "a claim")?;
    let Some(claimed) = read_class(&Typed::new(&text.0)) else {
        let cause = format!("`{}` is not an outcome class", excerpt(&text.0));
        return draft.fail(&text.span, cause, "write `L`, `R`, `N` or `P`");
    };
    let Some(class) = draft.solver().class(&position) else {
        return draft.fail(&text.span, NO_CLASS, "claim the `winner`");
    };
    if claimed != class {
        let words = class_in_words(class, &position);
        let cause = format!("this claim is false: the class is {class}, as {words}");
        let fix = "correct the claim and the text that rests on it, or change the position";
        return draft.fail(&text.span, cause, fix);
    }
    Some(())
}

/// The hints for a game that is to be played twice: how one of the two goes.
pub fn one_start(position: &Position, solver: &mut Solver) -> Hint {
    Hint::detail(who_wins(&position.started_by(Left), solver).capitalised())
}

impl Class {
    fn working(&self, class: OutcomeClass, solver: &mut Solver) -> Styled {
        let meaning = class_in_words(class, &self.0.position).capitalised();
        say!("{meaning}. {lines}", meaning, lines = both_starts(&self.0.position, solver))
    }
}

impl Task for Class {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!(
            "**Which outcome class is this?** L: {left} wins, whoever starts. R: {right} does. N: \
             whoever starts wins. P: whoever starts loses.",
            left = self.0.position.side_of(Left),
            right = self.0.position.side_of(Right)
        ))
    }

    fn example(&self) -> String {
        "answer L, R, N or P".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        read_class(&Typed::new(line)).map(Answer::of).ok_or(Misread::Unreadable)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let position = &self.0.position;
        let said: OutcomeClass = *answer.meaning();
        if solver.class(position) == Some(said) {
            return Verdict::correct(self.working(said, solver));
        }
        let meaning = class_in_words(said, position);
        let premise = say!("{said} says that {meaning}.", said = said.to_string(), meaning);
        refute_class(position, said, premise.clone(), solver)
            .unwrap_or_else(|| Verdict::not_quite(premise))
    }

    fn hints(&self, _: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        let idea = say!("Play it twice, once with each player starting. Who wins each game?");
        vec![Hint::idea(idea), one_start(&self.0.position, solver)]
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        let class = solver.class(&self.0.position)?;
        Some(Solution::only(Answer::of(class), self.working(class, solver)))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.0)
    }

    fn form(&self) -> Form {
        buttons(CLASSES)
    }

    fn mover(&self) -> Player {
        Player::Either
    }

    /// Where both have the same moves, only N and P can be.
    fn misses(&self, _: &mut Solver) -> Misses {
        if self.0.position.mover().is_colour() { MISSES } else { Misses::Few(1) }
    }
}
