//! Handing a step to the kind of question that it asks.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::checker::Checker;
use crate::game::{Explain, Position, Solver};
use crate::lesson::file::StepFile;
use crate::questions::{Checks, Diagnose, Draft, KINDS, Kind, Marker, Posed};
use crate::tutor::Family;
use crate::yaml::{At, Given, Notation, Prose, Span, keyword, span_of};

impl Checker<'_> {
    /// Checks the step's question, and the claims that belong to other kinds.
    pub(super) fn question(
        &mut self,
        file: &At<StepFile>,
        family: Option<Arc<Family>>,
        explain: Explain,
    ) -> Option<(Kind, Posed)> {
        let no_claims = Given::default();
        let claims = file.claim.as_ref().map_or(&no_claims, |claim| &claim.of_kinds);
        self.refuse_keys_of_other_kinds(file, claims);
        let asked = keyword(&file.ask);
        let mut draft = Draft {
            checker: self,
            keyword: asked.map_or("", |kind| kind.keyword),
            ask: span_of(&file.ask).unwrap_or(&file.span),
            say: file.say.as_ref().map(|say| say.0.as_str()),
            explain,
            has_points: file.points.is_some() || file.rubric.is_some(),
            keys: &file.of_kinds,
            claims,
            damaged: &file.damaged,
            positions: span_of(&file.positions),
            family,
        };
        for kind in KINDS {
            if let Some(claim) = kind.claim.filter(|_| kind.keyword != draft.keyword) {
                (claim.prove)(&mut draft);
            }
        }
        let kind = asked?;
        Some((kind, (kind.check)(&mut draft)?))
    }

    fn refuse_keys_of_other_kinds(&mut self, file: &StepFile, claims: &Given) {
        if file.damaged.contains(&"ask") {
            return;
        }
        let asked = keyword(&file.ask);
        let is_in_use = |kind: &Kind| {
            asked.is_some_and(|asked| asked.keyword == kind.keyword)
                || kind.claim.is_some_and(|claim| claims.has(&claim.key))
        };
        for (key, span) in file.of_kinds.places() {
            let owners: Vec<&Kind> = KINDS.iter().filter(|kind| kind.has_key(key)).collect();
            if !owners.iter().any(|kind| is_in_use(kind)) {
                self.refuse_key(key, span, owners[0].keyword);
            }
        }
        let is_marked = asked.is_some_and(|kind| kind.marker != Marker::Nobody);
        if let Some(span) = span_of(&file.mistakes).filter(|_| !is_marked) {
            self.refuse_key("mistakes", span, "move");
        }
    }

    fn refuse_key(&mut self, key: &str, span: &Span, owner: &str) {
        let fix = format!("remove it, or use a question such as `ask: {owner}`");
        self.error(span, format!("`{key}` does not fit what this step asks"), fix);
    }
}

impl Checks for Checker<'_> {
    fn solver(&mut self) -> &mut Solver {
        self.solver
    }

    fn is_trusted(&self) -> bool {
        self.is_trusted
    }

    fn standing(&self) -> Option<&Position> {
        self.standing.known()
    }

    fn position(&mut self, span: &Span, user: &str) -> Option<Position> {
        Checker::position(self, span, user)
    }

    fn read_position(&mut self, text: &At<Notation>) -> Option<Position> {
        Checker::read_position(self, text)
    }

    fn single_heaps(
        &mut self,
        text: &At<Notation>,
        position: &Position,
    ) -> Option<RangeInclusive<u64>> {
        Checker::single_heaps(self, text, position)
    }

    fn fill(&mut self, text: &At<Prose>) -> String {
        Checker::fill(self, text)
    }

    fn count_claim(&mut self) {
        self.coverage.claims += 1;
    }
}
