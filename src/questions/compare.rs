//! `ask: compare`: how a position G compares with another, H. The class of G - H says how.

use super::class::{MISSES, one_start};
use super::common::classes::CLASSES;
use super::common::form::buttons;
use super::{Diagnose, Draft, Kind, Posed, no_values};
use crate::game::{Position, Solver};
use crate::page::{Block, CaptionedFigure, Styled, say};
use crate::text::Token::{Sign, Word};
use crate::text::{Misread, Typed, joined, without};
use crate::theory::OutcomeClass;
use crate::theory::Player::{Left, Right};
use crate::tutor::partisan::{both_starts, class_in_words, refute_class};
use crate::tutor::{Answer, Form, Hint, Misses, Paper, Player, Setting, Solution, Task, Verdict};
use crate::yaml::{Key, Notation};

pub const KIND: Kind = Kind { keys: &[THAN.any], ..Kind::new("compare", check) };

const THAN: Key<Notation> =
    Key::new("than", "With `ask: compare`, the position that the step's own is compared with.");

/// An answer means the class of the difference.
struct Compare {
    setting: Setting,
    other: Position,
    difference: Position,
    class: OutcomeClass,
}

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?;
    let Some(text) = draft.get(&THAN) else {
        if draft.damaged.is_empty() {
            let fix = "add the other position, as in `than: game 1/2`";
            draft.error(draft.ask, "`ask: compare` needs `than`", fix);
        }
        return None;
    };
    let other = draft.checker.read_position(text)?;
    for (position, span) in [(&setting.position, draft.ask), (&other, &text.span)] {
        if draft.solver().game_value(position).is_none() {
            return draft.fail(span, no_values(position), "compare positions that have values");
        }
    }
    let sum = setting.position.plus(&other.negated());
    let difference = match sum.and_then(|sum| draft.solver().admit(sum)) {
        Ok(difference) => difference,
        Err(error) => {
            let cause = format!("in the difference of these positions, {}", error.cause);
            return draft.fail(&text.span, cause, error.fix);
        }
    };
    let Some(class) = draft.solver().class(&difference) else {
        return draft.fail(&text.span, no_values(&difference), "compare smaller positions");
    };
    let detail = format!("{other}{}", other.fingerprint().unwrap_or_default());
    let about = Some(format!("{} against {other}", setting.position));
    Some(Posed { detail, about, ..Posed::new(Compare { setting, other, difference, class }) })
}

fn sign(class: OutcomeClass) -> &'static str {
    match class {
        OutcomeClass::L => ">",
        OutcomeClass::R => "<",
        OutcomeClass::N => "||",
        OutcomeClass::P => "=",
    }
}

fn answer(class: OutcomeClass) -> Answer {
    Answer::new(class, sign(class).to_owned())
}

/// A sign or its name, perhaps with G and H on its two sides.
fn read_comparison(typed: &Typed) -> Result<OutcomeClass, Misread> {
    let words = without(&typed.words(), "than to with they both as in value");
    let (relation, is_turned) = match &words[..] {
        [Word("g"), Word("and"), Word("h"), relation @ ..]
        | [Word("g"), relation @ .., Word("h")]
        | [Word("g"), relation @ ..]
        | [relation @ .., Word("h")] => (relation, false),
        [Word("h"), relation @ .., Word("g")]
        | [Word("h"), relation @ ..]
        | [relation @ .., Word("g")] => (relation, true),
        relation => (relation, false),
    };
    let class = match joined(relation, "").as_str() {
        ">" | "greater" | "bigger" | "larger" | "more" | "above" => OutcomeClass::L,
        "<" | "less" | "smaller" | "below" => OutcomeClass::R,
        "=" | "==" | "equal" | "equals" | "same" => OutcomeClass::P,
        "||" | "‖" | "∥" | "confused" | "fuzzy" | "incomparable" => OutcomeClass::N,
        _ if relation.iter().any(|word| matches!(word, Sign('<' | '>' | '=' | '≤' | '≥'))) => {
            let advice = "Give just one of <, >, = and ||, with G on its left.";
            return Err(Misread::Outside(advice.to_owned()));
        }
        _ => return Err(Misread::Unreadable),
    };
    Ok(match class {
        OutcomeClass::L if is_turned => OutcomeClass::R,
        OutcomeClass::R if is_turned => OutcomeClass::L,
        _ => class,
    })
}

impl Compare {
    fn working(&self, solver: &mut Solver) -> Styled {
        say!(
            "In G - H, {meaning}. {lines}",
            meaning = class_in_words(self.class, &self.difference),
            lines = both_starts(&self.difference, solver)
        )
    }

    fn asking(&self, introduction: Styled) -> Vec<Block> {
        let caption = vec![format!("H is {}", self.other.view().written())];
        let other = CaptionedFigure {
            figure: self.other.figure(None),
            marked: Vec::new(),
            aid: None,
            caption,
        };
        vec![
            Block::Paragraph(introduction),
            Block::Scene(Box::new(other)),
            Block::Paragraph(say!(
                "**How does G compare with H?** Greater is better for {left}.",
                left = self.difference.side_of(Left)
            )),
        ]
    }
}

impl Task for Compare {
    fn instruction(&self) -> Vec<Block> {
        self.asking(say!("The first picture is G, and the second is H."))
    }

    fn example(&self) -> String {
        "answer <, >, = or || (confused)".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        read_comparison(&Typed::new(line)).map(answer)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let said: OutcomeClass = *answer.meaning();
        if said == self.class {
            return Verdict::correct(say!(
                "In G - H, {meaning}.",
                meaning = class_in_words(said, &self.difference)
            ));
        }
        let premise = say!(
            "`G {sign} H` says that in the difference G - H, {meaning}.",
            sign = sign(said),
            meaning = class_in_words(said, &self.difference)
        );
        refute_class(&self.difference, said, premise.clone(), solver)
            .unwrap_or_else(|| Verdict::not_quite(premise))
    }

    fn hints(&self, _: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        let idea = say!(
            "Play G beside H, with the players swapped in H. If {left} always wins, G > H; if \
             {right} does, G < H. If whoever starts loses, G = H.",
            left = self.difference.side_of(Left),
            right = self.difference.side_of(Right)
        );
        vec![Hint::idea(idea), one_start(&self.difference, solver)]
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        Some(Solution::only(answer(self.class), self.working(solver)))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.setting)
    }

    fn form(&self) -> Form {
        buttons(CLASSES.map(sign))
    }

    fn mover(&self) -> Player {
        Player::Either
    }

    fn misses(&self, _: &mut Solver) -> Misses {
        if self.difference.mover().is_colour() { MISSES } else { Misses::Few(1) }
    }

    /// On paper, the question's own board follows its text.
    fn paper(&self, solver: &mut Solver) -> Paper {
        let own = self.setting.position.view().written();
        let instruction = self.asking(say!("G is `{own}`, and this is H:", own));
        Paper { instruction, ..Paper::of(self, solver) }
    }
}
