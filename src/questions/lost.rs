//! `ask: lost`: the lost ones among the single heaps in a range.

use std::sync::Arc;

use super::common::heaps::{HEAPS, Heaps};
use super::common::lists;
use super::{Draft, Kind, Posed};
use crate::game::{Misconception, Outcome, Solver};
use crate::page::{Block, Styled, say};
use crate::text::{Misread, Typed, read_set, says_none, series};
use crate::tutor::{
    Answer, Ask, Form, Hint, Setting, Solution, Task, Verdict, clearest_win, paragraph,
};

pub const KIND: Kind = Kind { keys: &[HEAPS.any], ..Kind::new("lost", check) };

const METHOD: &str = "Start with the smallest. A heap is won if some move leaves a lost position.";

const METHOD_WITH_DRAWS: &str =
    "Start from the end of the game. A heap is lost if every move leaves a won position.";

impl Ask {
    pub const FIRST_LOST: Self = Self {
        keys: &[("heaps", "0..10")],
        ..Self::new(KIND.keyword, |setting| Arc::new(Lost(Heaps { setting, sizes: 0..=10 })))
    };
}

struct Lost(Heaps);

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?;
    let heaps = Heaps::check(draft, setting)?;
    Some(Posed { detail: heaps.range(), ..Posed::new(Lost(heaps)) })
}

impl Lost {
    fn lost(&self, solver: &mut Solver) -> Vec<u64> {
        let from_zero = self.0.table(solver).into_iter().flat_map(|table| table.lost);
        from_zero.filter(|heap| self.0.sizes.contains(heap)).collect()
    }

    fn has_draws(&self) -> bool {
        self.0.setting.position.can_be_drawn()
    }

    fn method(&self) -> Styled {
        Styled::marked(if self.has_draws() { METHOD_WITH_DRAWS } else { METHOD })
    }

    fn why_lost(&self, heap: u64) -> Styled {
        let reason = match self.0.single(heap).finish().and_then(|finish| finish.goal) {
            Some(goal) => say!("the game has ended with {goal}", goal),
            None if self.has_draws() => say!("every move from it leaves a won position"),
            None => say!("no move from it leaves a lost position"),
        };
        say!("A heap of {heap} is lost too: {reason}.", heap, reason)
    }

    fn why_not_lost(&self, heap: u64, solver: &mut Solver) -> Styled {
        let single = self.0.single(heap);
        if single.outcome(solver) == Outcome::Drawn {
            return say!("A heap of {heap} is drawn: neither player can force a win.", heap);
        }
        let Some(win) = clearest_win(&single, None, solver) else {
            return say!("A heap of {heap} is won: the other player has made the last move.", heap);
        };
        let after = single.after(&win);
        // A defined game may keep more than the sizes, and whose turn it is.
        let sizes = after.sizes().filter(|_| !after.wording().has_named_moves);
        let left = sizes
            .map(series)
            .or_else(|| after.view().in_words())
            .or_else(|| after.summary())
            .unwrap_or_default();
        let mover = after.mover();
        let for_whom = if mover.is_colour() { format!(" for {mover}") } else { String::new() };
        format!("A heap of {heap} is won: a move leaves {left}, which is lost{for_whom}.").into()
    }
}

impl Task for Lost {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!(
            "**Which single heaps from {first} to {last} are lost?**",
            first = self.0.first(),
            last = self.0.last()
        ))
    }

    fn example(&self) -> String {
        "give their sizes, as in 3 5 8, or none".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        let typed = Typed::new(line);
        if says_none(&typed, false) {
            return Ok(Answer::list(Vec::<u64>::new()));
        }
        let heaps = Vec::from_iter(read_set(&typed)?);
        let largest = self.0.last();
        // A list that trails off while there is room for more is not the student's whole answer.
        if let [.., before, last] = heaps[..]
            && typed.trails_off
            && last - before <= largest.saturating_sub(last)
        {
            return Err(Misread::Outside(format!("Write the whole list out, up to {largest}.")));
        }
        Ok(Answer::list(heaps))
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let said: &Vec<u64> = answer.meaning();
        if let Some(stray) = said.iter().find(|heap| !self.0.sizes.contains(heap)) {
            return Verdict::almost(say!(
                "The question is not about a heap of {stray}. Leave it out, and put spaces \
                 between the numbers.",
                stray
            ));
        }
        let lost = self.lost(solver);
        let is_misplaced = |heap: &u64| said.contains(heap) != lost.contains(heap);
        let words = match self.0.sizes.clone().find(is_misplaced) {
            None if self.0.setting.position.has_own_ending() => {
                return Verdict::correct(say!("None of the other heaps is lost."));
            }
            None => return Verdict::correct(say!("From each of the other heaps, a move wins.")),
            Some(heap) if said.contains(&heap) => self.why_not_lost(heap, solver),
            Some(heap) => self.why_lost(heap),
        };
        Verdict::not_quite(words).diagnosed(answer, self, &self.0.setting, solver)
    }

    fn hints(&self, _: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        let start = lists::first_half(&self.lost(solver), Answer::list);
        [Hint::idea(self.method())].into_iter().chain(start).collect()
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        Some(Solution::only(Answer::list(self.lost(solver)), self.method()))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.0.setting)
    }

    fn form(&self) -> Form {
        Form::Buttons { buttons: Vec::new(), separator: None, may_be_none: true }
    }

    fn answers_by(&self, rule: &Misconception, solver: &mut Solver) -> Vec<Answer> {
        if !rule.is_about_ending {
            return Vec::new();
        }
        let is_called_lost = |&size: &u64| {
            let heap = self.0.single(size);
            heap.misconceptions().contains(&rule) && (rule.says_lost)(&heap, solver) == Some(true)
        };
        vec![Answer::list(self.0.sizes.clone().filter(is_called_lost).collect())]
    }
}
