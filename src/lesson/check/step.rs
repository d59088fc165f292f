//! Checking one step, and following the position from step to step.

use std::sync::Arc;

use super::checker::{Checker, Standing};
use crate::game::{DiagramKind, Explain, Move, Position};
use crate::lesson::file::StepFile;
use crate::lesson::model::{Action, Exercise, Step};
use crate::questions::Diagnose;
use crate::text::{Misread, excerpt, listed, normalise};
use crate::tutor::{MAX_LISTED, diagram};
use crate::yaml::traps::QUOTE_OR_MOVE;
use crate::yaml::{At, Notation, items, keyword, span_of};

impl Checker<'_> {
    pub(super) fn step(&mut self, number: usize, file: &At<StepFile>, explain: Explain) -> Step {
        self.set_position(file);
        self.refuse_misplaced_keys(file);
        let explain = keyword(&file.explain).unwrap_or(explain);
        if let Some(claim) = &file.claim {
            self.claim(claim);
        }
        self.coverage.count(file);
        let family = self.positions(file).map(Arc::new);
        let mut step = Step {
            say: file.say.as_ref().map(|text| self.fill(text)),
            position: self.standing.known().cloned(),
            family: family.clone().filter(|_| file.practice.is_none()),
            diagram: self.diagram(file),
            explain,
            action: Action::Tell,
            hints: items(&file.hints).iter().map(|text| self.fill(text)).collect(),
            after: file.after.as_ref().map(|text| self.fill(text)),
            questions: Vec::new(),
            rubric: self.rubric(file),
            variant: None,
        };
        if let Some((kind, posed)) = self.question(file, family.clone(), explain) {
            step.questions = vec![self.identify(number, file, family.as_deref(), &kind, &posed)];
            let question = posed.question;
            step.family = question.family().cloned().or(step.family);
            let mistakes = self.mistakes(file, &kind, &question);
            step.action = Action::Ask(Exercise { keyword: kind.keyword, question, mistakes });
        }
        if let Some((practice, count)) = self.practice(file, family.as_deref(), explain) {
            step.questions =
                self.identify_practice(number, file, family.as_deref(), &practice, count);
            step.action = Action::Practise(practice);
        }
        let points = self.points(file, &step.rubric);
        for question in &mut step.questions {
            question.points = points;
        }
        if let Some(moves) = self.show(file) {
            step.action = Action::Show(moves);
        }
        step
    }

    pub(super) fn set_position(&mut self, file: &StepFile) {
        self.standing = match &file.position {
            Some(text) if normalise(&text.0) == "none" => Standing::Nothing,
            Some(text) => self.read_position(text).map_or(Standing::Broken, Standing::Known),
            None if file.damaged.contains(&"position") => Standing::Broken,
            None if file.positions.is_some() || file.damaged.contains(&"positions") => {
                Standing::Nothing
            }
            None => return,
        };
    }

    pub(super) fn read_position(&mut self, text: &At<Notation>) -> Option<Position> {
        self.refuse_dropped_board(text)?;
        let read = self.catalogue.read(&text.0, self.solver);
        self.accepted(&text.span, read)
    }

    /// In `clobber 2x2 #XO`, the comment is a second board. Only the game can tell it from `#TODO`.
    pub(super) fn refuse_dropped_board(&mut self, text: &At<Notation>) -> Option<()> {
        let rest = self.source[text.span.end..].lines().next().unwrap_or_default();
        let word = rest.split_whitespace().next().unwrap_or_default();
        let has_cells = word.starts_with('#') && word.len() > 1;
        if !has_cells || self.catalogue.parse(&format!("{} {word}", text.0)).is_err() {
            return Some(());
        }
        let start = text.span.end + rest.len() - rest.trim_start().len();
        let cause = format!("YAML takes `{}` for a comment, and drops it", excerpt(word));
        self.fail(&(start..start + word.len()), cause, QUOTE_OR_MOVE)
    }

    pub(super) fn read_move(&mut self, position: &Position, text: &At<Notation>) -> Option<Move> {
        let written = excerpt(&text.0);
        let (cause, fix) = match (position.read_move(&text.0), position.moves().next()) {
            (Ok(legal), _) => return Some(legal),
            (Err(Misread::Ambiguous(readings)), _) => (
                format!("`{written}` can be read in several ways"),
                format!("write {}", listed(readings, "or")),
            ),
            (Err(Misread::Illegal { rule, .. }), _) => {
                (format!("`{written}` is illegal in `{}`", position), rule)
            }
            (Err(_), example) => {
                let example = example
                    .map(|legal| format!("write a move as in `{legal}`, and several in brackets"));
                let fix = example.unwrap_or_else(|| "remove it: the game is over".to_owned());
                (format!("`{written}` is not a move of this game"), fix)
            }
        };
        self.fail(&text.span, cause, fix)
    }

    fn refuse_misplaced_keys(&mut self, file: &At<StepFile>) {
        let mut actions = [span_of(&file.show), span_of(&file.ask), span_of(&file.practice)];
        actions.sort_by_key(|span| span.map(|span| span.start));
        for &span in actions.iter().flatten().skip(1) {
            let cause = "a step has at most one of `show`, `ask` and `practice`";
            self.error(span, cause, "start a new step here, with `- `");
        }
        let asks = file.ask.is_some() || file.practice.is_some() || !file.damaged.is_empty();
        if !asks && let Some(span) = span_of(&file.hints) {
            self.error(span, "`hints` need a question", "add `ask`, or remove them");
        }
        let shows = file.say.is_some()
            || file.positions.is_some()
            || file.show.is_some()
            || file.after.is_some();
        if !asks && !shows && matches!(self.standing, Standing::Nothing) {
            self.error(&file.span, "this step shows nothing", "add `say`, or remove the step");
        }
    }

    fn diagram(&mut self, file: &StepFile) -> Option<DiagramKind> {
        let At { value, span } = file.diagram.as_ref()?;
        let kind = value.0;
        // Practice brings its own positions, and draws the diagram where it fits them.
        if file.practice.is_some() {
            return Some(kind);
        }
        if diagram(kind, &self.position(span, "a diagram")?, self.solver).is_some() {
            return Some(kind);
        }
        let need = match kind {
            DiagramKind::Gaps => "a Nimr board",
            DiagramKind::Binary => "gaps, or heaps that count as Nim heaps",
            DiagramKind::Values => "towers, or heaps of at most 100 in normal play",
            DiagramKind::Options | DiagramKind::Tree => {
                &format!("a position with at most {MAX_LISTED} moves")
            }
        };
        self.fail(span, format!("the `{kind}` diagram needs {need}"), "use another diagram")
    }

    pub(super) fn show(&mut self, file: &StepFile) -> Option<Vec<Move>> {
        let mut position = self.position(span_of(&file.show)?, "`show`")?;
        self.standing = Standing::Broken;
        let mut moves = Vec::new();
        for text in items(&file.show) {
            let legal = self.read_move(&position, text)?;
            position = position.after(&legal);
            moves.push(legal);
        }
        self.standing = Standing::Known(position);
        Some(moves)
    }
}
