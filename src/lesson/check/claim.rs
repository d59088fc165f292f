//! Holding an author's claims against the solver. A false one is shown beside the truth.

use std::ops::RangeInclusive;

use super::checker::Checker;
use crate::game::{Move, Position, Value};
use crate::lesson::file::ClaimFile;
use crate::questions::{Diagnose, Worth, no_values, read_worth};
use crate::text::{Typed, excerpt, joined, listed, normalise, read_numbers, read_value, shortened};
use crate::tutor::{Answer, read_side};
use crate::yaml::{At, List, Notation, Span, items, span_of};

const FIX: &str = "correct the claim and the text that rests on it, or change the position";
/// The most moves that one message names.
const NAMED: usize = 8;

impl Checker<'_> {
    pub(super) fn claim(&mut self, At { value: claim, span }: &At<ClaimFile>) -> Option<()> {
        // The kinds of question check their own claims, which may be about `positions`.
        let of_kinds = claim.of_kinds.places().count();
        if self.is_trusted || (of_kinds > 0 && of_kinds == claim.statements()) {
            return None;
        }
        let position = &self.position(span, "a claim")?;
        claim.winner.as_ref().and_then(|text| self.claim_winner(position, text));
        claim.value.as_ref().and_then(|text| self.claim_value(position, text));
        claim.gaps.as_ref().and_then(|list| self.claim_gaps(position, list));
        claim.moves.as_ref().and_then(|list| self.claim_all_moves(position, list));
        for (list, should_win) in [(&claim.wins, true), (&claim.loses, false)] {
            for text in items(list) {
                self.claim_move(position, text, should_win);
            }
        }
        self.claim_single_heaps(position, claim)
    }

    fn refute(&mut self, span: &Span, truth: String) {
        self.error(span, format!("this claim is false: {truth}"), FIX);
    }

    fn claim_winner(&mut self, position: &Position, text: &At<Notation>) -> Option<()> {
        let Some(claimed) = read_side(position, &Typed::new(&text.0)) else {
            let sides = [position.mover(), position.mover().other()].map(|side| side.keyword());
            let cause = format!("this game has no side `{}`", excerpt(&text.0));
            return self.fail(&text.span, cause, format!("write {}", listed(sides, "or")));
        };
        let winner = self.solver.winner(position);
        (claimed != winner).then(|| {
            let how = match self.solver.winning_moves(position, 1).pop() {
                Some(win) => format!("by {win}"),
                None => format!("because {claimed} has no winning move"),
            };
            self.refute(&text.span, format!("{winner} wins, {how}"));
        })
    }

    fn claim_value(&mut self, position: &Position, text: &At<Notation>) -> Option<()> {
        let Some(value) = self.solver.value(position) else {
            return self.fail(&text.span, no_values(position), "claim the `winner`");
        };
        let typed = Typed::new(&text.0);
        let claimed = match value {
            Value::Number(_) => read_worth(&typed, true),
            Value::Nimber(_) => {
                read_value(&typed, true).map(Worth::Number).or_else(|_| read_worth(&typed, false))
            }
        };
        let Ok(claimed) = claimed else {
            return self.fail(&text.span, "this is not a value", "write it as in `5` or `7/4`");
        };
        (claimed != Worth::Number(value.as_typed()))
            .then(|| self.refute(&text.span, format!("the value is {value}")))
    }

    fn claim_gaps(&mut self, position: &Position, list: &At<List<Notation>>) -> Option<()> {
        let Some(gaps) = position.gaps() else {
            return self.fail(&list.span, "only Nimr has gaps", "remove this claim");
        };
        let truth = format!("the gaps are {}", joined(&gaps, ", "));
        (self.numbers(list)? != gaps).then(|| self.refute(&list.span, truth))
    }

    fn claim_move(
        &mut self,
        position: &Position,
        text: &At<Notation>,
        should_win: bool,
    ) -> Option<Move> {
        let legal = self.read_move(position, text)?;
        let wins = self.solver.wins(position, &legal);
        if wins && !should_win {
            self.refute(&text.span, format!("{legal} wins"));
        } else if should_win && !wins {
            let reply = self.solver.winning_moves(&position.after(&legal), 1).pop();
            let reply = reply.map(|reply| format!(" to the reply {reply}")).unwrap_or_default();
            self.refute(&text.span, format!("{legal} loses{reply}"));
        }
        Some(legal)
    }

    fn claim_all_moves(&mut self, position: &Position, list: &At<List<Notation>>) -> Option<()> {
        let texts = list.0.iter().filter(|text| normalise(&text.0) != "none");
        let read: Vec<Option<Move>> =
            texts.map(|text| self.claim_move(position, text, true)).collect();
        let claimed: Vec<Move> = read.into_iter().collect::<Option<_>>()?;
        let mut missed = self.solver.winning_moves(position, claimed.len() + NAMED);
        missed.retain(|win| !claimed.contains(win));
        let also = if claimed.is_empty() { "" } else { "also " };
        let truth = format!(
            "{} {also}wins by {}",
            position.mover(),
            listed(missed.iter().take(NAMED), "and")
        );
        (!missed.is_empty()).then(|| self.refute(&list.span, truth))
    }

    fn claim_single_heaps(&mut self, position: &Position, claim: &ClaimFile) -> Option<()> {
        let heaps = match (&claim.heaps, span_of(&claim.values).or(span_of(&claim.lost))) {
            (Some(text), Some(_)) => self.single_heaps(text, position)?,
            (None, None) => return None,
            _ if !claim.damaged.is_empty() => return None,
            (Some(At { span, .. }), None) | (None, Some(span)) => {
                let fix = "write it as in `{heaps: 0..3, values: [0, 1, 0, 1], lost: [0, 2]}`";
                return self.fail(span, "`heaps` goes together with `values` or `lost`", fix);
            }
        };
        let table = self.solver.table(position, *heaps.end()).ok()?;
        if let Some(list) = &claim.values
            && let Some(claimed) = self.numbers(list)
        {
            match &table.values {
                Some(values) => {
                    let truth = values[*heaps.start() as usize..].to_vec();
                    self.compare(&list.span, "values", claimed, truth);
                }
                None => self.error(&list.span, no_values(position), "claim the `lost` heaps"),
            }
        }
        let list = claim.lost.as_ref()?;
        let mut claimed = self.numbers(list)?;
        claimed.sort_unstable();
        let truth = table.lost.into_iter().filter(|heap| heaps.contains(heap)).collect();
        self.compare(&list.span, "lost heaps", claimed, truth);
        Some(())
    }

    fn compare(&mut self, span: &Span, what: &str, claimed: Vec<u64>, truth: Vec<u64>) {
        if claimed != truth {
            let start = shortened(&Answer::list(truth).to_string(), 400);
            self.refute(span, format!("the {what} are {start}"));
        }
    }

    /// A range of single heaps under the position's one rule.
    pub(super) fn single_heaps(
        &mut self,
        text: &At<Notation>,
        position: &Position,
    ) -> Option<RangeInclusive<u64>> {
        if position.single(0).is_none() {
            let cause = "`heaps` needs a position with one rule for all heaps";
            return self.fail(
                &text.span,
                cause,
                "set a position of one heap game, such as `kayles 5`",
            );
        }
        let written = normalise(&text.0);
        let ends = written.split_once("..").and_then(|(first, last)| {
            let last = last.trim_start_matches(['.', '=', ' ']);
            Some((first.trim().parse::<u64>().ok()?, last.parse().ok()?))
        });
        let Some((first, last)) = ends.filter(|(first, last)| first <= last) else {
            let cause = format!("`{}` is not a range of heaps", excerpt(&written));
            let fix = "write the smallest and the largest, as in `0..12`";
            return self.fail(&text.span, cause, fix);
        };
        let table = self.solver.table(position, last);
        self.accepted(&text.span, table).map(|_| first..=last)
    }

    fn numbers(&mut self, list: &At<List<Notation>>) -> Option<Vec<u64>> {
        match normalise(&joined(list.0.iter().map(|text| &text.0), " ")).as_str() {
            "" | "none" => Some(Vec::new()),
            text => read_numbers(&Typed::new(text), None).ok().or_else(|| {
                self.fail(&list.span, "these are not whole numbers", "write them as in `[0, 3, 3]`")
            }),
        }
    }
}
