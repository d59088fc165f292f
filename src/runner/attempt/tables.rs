//! Tables of powers beside a question: one that the student fills in, and one after a miss.

use super::Attempt;
use crate::game::DiagramKind;
use crate::runner::activity::Context;
use crate::runner::{Event, Reply, Solution};
use crate::tutor::counting::Sheet;
use crate::tutor::{Ask, Puzzle, Question};

impl Attempt {
    /// Shows a right entry in the table, and asks for the next.
    pub(super) fn enter(&mut self, reply: Reply, sheet: Sheet, cx: &mut Context) {
        self.card.sheet = Some(sheet.aid());
        self.card.turn_page(cx);
        cx.emit(Event::Reply(reply));
        if sheet.is_done() {
            self.card.draw_board(cx);
            return self.finish(self.ceiling, cx);
        }
        if let Question::Puzzle(puzzle) = &mut self.exercise.question {
            puzzle.ask = Ask::Table(sheet);
        }
        // The tutor's hints start again with each entry.
        self.hints_given = self.hints_given.min(self.card.hints.len());
        self.ask_again(cx);
    }

    /// Shows a solution, and with it the rest of a table that was being filled in.
    pub(super) fn reveal_with_table(&mut self, solution: Solution, cx: &mut Context) {
        let Question::Puzzle(Puzzle { ask: Ask::Table(sheet), .. }) = &self.exercise.question
        else {
            return cx.emit(Event::Solution(solution));
        };
        self.card.sheet = Some(sheet.completed().aid());
        self.card.turn_page(cx);
        cx.emit(Event::Solution(solution));
        self.card.draw_board(cx);
    }

    /// Puts the table on the card, if the question needs it and it is not there yet.
    pub(super) fn add_table(&mut self, cx: &mut Context) -> bool {
        let Question::Puzzle(puzzle) = &self.exercise.question else { return false };
        let adds = matches!(self.card.diagram, None | Some(DiagramKind::Gaps))
            && puzzle.turns_on_powers(&mut cx.solver);
        if adds {
            self.card.diagram = Some(DiagramKind::Binary);
        }
        adds
    }

    /// Asks the question under a verdict.
    pub(super) fn ask_again(&mut self, cx: &mut Context) {
        self.card.draw_board(cx);
        cx.emit(Event::Task(self.exercise.question.clone()));
        self.is_under_verdict = true;
    }

    /// Draws the page again without the verdict that it starts with.
    pub(super) fn clear_verdict(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_under_verdict) {
            self.card.turn_page(cx);
            let first = cx.events.len();
            self.card.draw_board(cx);
            cx.emit(Event::Task(self.exercise.question.clone()));
            for event in cx.events.split_off(first) {
                cx.repeat(event);
            }
        }
    }
}
