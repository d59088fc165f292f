//! Holding an author's claims against the solver. A false one is shown beside the truth.

use std::ops::RangeInclusive;

use super::checker::Checker;
use crate::game::{Move, Outcome, Position};
use crate::lesson::file::ClaimFile;
use crate::questions::{Diagnose, is_value_of, no_values};
use crate::text::{Typed, excerpt, joined, listed, normalise, read_numbers, shortened};
use crate::tutor::{Answer, read_side, says_draw};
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
        let lists = [
            (&claim.wins, Outcome::Won),
            (&claim.draws, Outcome::Drawn),
            (&claim.loses, Outcome::Lost),
        ];
        for (list, outcome) in lists {
            for text in items(list) {
                self.claim_move(position, text, outcome);
            }
        }
        self.claim_single_heaps(position, claim)
    }

    fn refute(&mut self, span: &Span, truth: String) {
        self.error(span, format!("this claim is false: {truth}"), FIX);
    }

    fn claim_winner(&mut self, position: &Position, text: &At<Notation>) -> Option<()> {
        let typed = Typed::new(&text.0);
        let claimed = read_side(position, &typed);
        if claimed.is_none() && !says_draw(&typed) {
            let sides = [position.mover(), position.mover().other()].map(|side| side.keyword());
            let answers = sides.into_iter().chain(position.can_be_drawn().then_some("draw"));
            let cause = format!("this game has no side `{}`", excerpt(&text.0));
            return self.fail(&text.span, cause, format!("write {}", listed(answers, "or")));
        }
        let winner = self.solver.winner(position);
        (claimed != winner).then(|| {
            let truth = match (winner, self.solver.winning_moves(position, 1).pop()) {
                (None, _) => "it is a draw".to_owned(),
                (Some(winner), Some(win)) => format!("{winner} wins, by {win}"),
                (Some(winner), None) => {
                    format!("{winner} wins, because {} has no winning move", winner.other())
                }
            };
            self.refute(&text.span, truth);
        })
    }

    fn claim_value(&mut self, position: &Position, text: &At<Notation>) -> Option<()> {
        let Some(value) = position.written_value(self.solver) else {
            return self.fail(&text.span, no_values(position), "claim the `winner`");
        };
        let Some(is_true) = is_value_of(position, &text.0, self.solver) else {
            let fix = "write it as in `5`, `7/4` or, in quotes, `\"{2|*}\"`";
            return self.fail(&text.span, "this is not a value", fix);
        };
        (!is_true)
            .then(|| self.refute(&text.span, format!("the value is {}", shortened(&value, 400))))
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
        claimed: Outcome,
    ) -> Option<Move> {
        let legal = self.read_move(position, text)?;
        let outcome = position.outcome_of(&legal, self.solver);
        if outcome != claimed {
            let reply = self.solver.winning_moves(&position.after(&legal), 1).pop();
            let reply = reply.map(|reply| format!(" to the reply {reply}")).unwrap_or_default();
            self.refute(&text.span, format!("{legal} {}{reply}", outcome.verb()));
        }
        Some(legal)
    }

    fn claim_all_moves(&mut self, position: &Position, list: &At<List<Notation>>) -> Option<()> {
        let texts = list.0.iter().filter(|text| normalise(&text.0) != "none");
        let texts = Vec::from_iter(texts);
        // `[]` says that no move wins, which is true of a drawn position.
        let is_of_draws = !texts.is_empty() && position.outcome(self.solver) == Outcome::Drawn;
        let outcome = if is_of_draws { Outcome::Drawn } else { Outcome::Won };
        let read: Vec<Option<Move>> =
            texts.into_iter().map(|text| self.claim_move(position, text, outcome)).collect();
        let claimed: Vec<Move> = read.into_iter().collect::<Option<_>>()?;
        let limit = claimed.len() + NAMED;
        let mut missed = if is_of_draws {
            position.drawing_moves(limit, self.solver)
        } else {
            position.winning_moves(limit, self.solver)
        };
        missed.retain(|win| !claimed.contains(win));
        let also = if claimed.is_empty() { "" } else { "also " };
        let truth = format!(
            "{} {also}{} by {}",
            position.mover(),
            outcome.verb(),
            listed(missed.iter().take(NAMED), "and")
        );
        (!missed.is_empty()).then(|| self.refute(&list.span, truth))
    }

    fn claim_single_heaps(&mut self, position: &Position, claim: &ClaimFile) -> Option<()> {
        let about_heaps = [&claim.values, &claim.lost, &claim.drawn].into_iter().find_map(span_of);
        let heaps = match (&claim.heaps, about_heaps) {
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
                None if position.is_partisan() => {
                    let cause = "a game with colours has no Grundy values";
                    self.error(&list.span, cause, "claim the `value` of one heap in each step");
                }
                None => self.error(&list.span, no_values(position), "claim the `lost` heaps"),
            }
        }
        let drawn = table.drawn.unwrap_or_default();
        for (list, what, mut truth) in
            [(&claim.lost, "lost heaps", table.lost), (&claim.drawn, "drawn heaps", drawn)]
        {
            let Some(list) = list else { continue };
            let mut claimed = self.numbers(list)?;
            claimed.sort_unstable();
            truth.retain(|heap| heaps.contains(heap));
            self.compare(&list.span, what, claimed, truth);
        }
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
