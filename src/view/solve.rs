//! The output of `solve` and `table`.

use std::fmt::Write;

use super::scene::{rules_in_brief, scene_block};
use super::terminal::Renderer;
use crate::game::{HeapTable, Move, Outcome, Position, Value};
use crate::page::{Block, Ink, Styled, cell, say, sentences};
use crate::runner::{Player, Scene};
use crate::text::{capitalised, counted, joined, series};
use crate::theory::Period;
use crate::tutor::Analysis;

/// Values to a line, unless a short period suggests another number.
const LINE: usize = 10;

impl Renderer {
    /// `best` are the moves that win or, in a drawn position, draw. `more` says that others do too.
    pub fn solved(
        &self,
        analysis: &Analysis,
        value: Option<Value>,
        best: &[Move],
        more: bool,
    ) -> Vec<String> {
        let position = &analysis.position;
        let mover = position.mover();
        let why = analysis.argument(Player::FIRST, true);
        let (headline, kind) = match analysis.outcome {
            Outcome::Won => (say!("**Won for {mover}.**", mover), "Winning"),
            Outcome::Drawn => (say!("**Drawn.**"), "Drawing"),
            Outcome::Lost => (say!("**Lost for {mover}.**", mover), "Winning"),
        };
        let no_value = position.why_it_stands_alone().map(has_no_value).unwrap_or_default();
        let verdict = sentences([headline, why, no_value]);
        let list = match best {
            [] => "Winning moves: none".to_owned(),
            _ if more => format!("{kind} moves: {}, and more", joined(best, ", ")),
            _ => format!("{kind} moves: {}", joined(best, ", ")),
        };
        let mut blocks = vec![
            Block::Note(cell(position, Ink::Code)),
            Block::Gap,
            scene_block(&Scene::explained(analysis, Player::FIRST)),
            Block::Gap,
            Block::Paragraph(verdict),
            Block::Paragraph(list.into()),
        ];
        match value {
            Some(Value::Game(value)) => blocks.push(Block::Paragraph(say!(
                "Value: {value}. Class: {class}. Temperature: {temperature}.",
                value = value.to_string(),
                class = value.class().to_string(),
                temperature = value.temperature()
            ))),
            None if mover.is_colour() && !position.is_misere() && !position.has_own_ending() => {
                blocks.push(Block::Paragraph(say!("Its value is past the limits.")));
            }
            _ => {}
        }
        self.lines(&blocks)
    }

    /// `game` is any one of its single heaps.
    pub fn heap_table(&self, game: &Position, last: u64, table: &HeapTable) -> Vec<String> {
        let title = Block::Paragraph(say!(
            "**{name}**: {rules}.",
            name = game.wording().name,
            rules = rules_in_brief(game)
        ));
        let values = match &table.values {
            Some(values) => self.value_lines(values, table.period),
            None if let Some(reason) = game.why_it_stands_alone() => {
                self.lines(&[Block::Paragraph(has_no_value(reason))])
            }
            None if game.mover().is_colour() => self.prose(&format!(
                "A game with colours has no Grundy values. In each heap, {} moves first.",
                game.mover()
            )),
            None => self.prose("Misère play has no Grundy values."),
        };
        let lost = heaps_that_are(Outcome::Lost, &table.lost, last);
        let drawn = table.drawn.as_ref().map(|drawn| heaps_that_are(Outcome::Drawn, drawn, last));
        let period = match (table.period, &table.values) {
            (Some(Period { start, length }), _) => {
                format!("Proved: the values have period {length} from heap {start} on.")
            }
            (None, Some(values)) => {
                format!("No period is proved by {}.", counted(values.len(), "value"))
            }
            (None, None) => String::new(),
        };
        let results = [lost, drawn.unwrap_or_default(), period].map(|text| self.prose(&text));
        [self.lines(&[title]), values, results.concat()].join(&String::new())
    }

    /// Written without a grid, which is slow for a million cells.
    fn value_lines(&self, values: &[u64], period: Option<Period>) -> Vec<String> {
        let digits = |number: u64| number.to_string().len();
        let label = digits(values.len() as u64);
        let width = digits(values.iter().copied().max().unwrap_or(0)) + 1;
        let fits = |count: &usize| self.fits(label + 7 + count * width);
        let lengths = period.map(|period| period.length).filter(|&length| length > 4);
        let count =
            lengths.into_iter().chain([2 * LINE, LINE, LINE / 2, 2]).find(fits).unwrap_or(1);
        let line = |(row, values): (usize, &[u64])| {
            let mut line = self.paint(&format!("  from {:label$}: ", row * count), Ink::Dim);
            for value in values {
                // Writing to a string cannot fail.
                let _ = write!(line, "{value:width$}");
            }
            line
        };
        values.chunks(count).enumerate().map(line).collect()
    }
}

fn has_no_value(reason: &str) -> Styled {
    Styled::marked(&format!("A game that {reason} has no value."))
}

fn heaps_that_are(outcome: Outcome, heaps: &[u64], last: u64) -> String {
    if heaps.is_empty() {
        return format!("No heap up to {last} is {outcome}.");
    }
    let list = if heaps.len() > 1_000 { series(heaps) } else { joined(heaps, ", ") };
    format!("{} heaps up to {last}: {list}.", capitalised(&outcome.to_string()))
}
