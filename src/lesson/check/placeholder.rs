//! Filling in `{{gaps}}` and its like.

use super::checker::Checker;
use crate::page::{as_tex, formula_ranges};
use crate::questions::{Diagnose, no_values};
use crate::text::{capitalised, joined, listed, suggestion};
use crate::tutor::MAX_LISTED;
use crate::yaml::{At, Prose, Span};

pub const PLACEHOLDERS: [&str; 6] = ["gaps", "value", "class", "winner", "mover", "winning_moves"];
const LONGEST_NAME: usize = 40;

impl Checker<'_> {
    pub(super) fn fill(&mut self, text: &At<Prose>) -> String {
        self.coverage.texts += 1;
        let mut formulas = if text.0.contains("{{") { formula_ranges(&text.0) } else { Vec::new() };
        // `${{n}}-${{k}}` are two prices.
        formulas.retain(|formula| !text.0[formula.end..].starts_with("{{"));
        let mut filled = String::new();
        let mut done = 0;
        while let Some(start) = text.0[done..].find("{{").map(|at| done + at) {
            filled += &text.0[done..start];
            let is_in_formula = formulas.iter().any(|formula| formula.contains(&start));
            // Anything else between braces is mathematics, such as a set of sets.
            let is_name = |name: &str| {
                let is_word = name.chars().all(|c| c.is_alphabetic() || " _-".contains(c));
                is_word && (1..=LONGEST_NAME).contains(&name.len())
            };
            let inside = text.0[start + 2..].split_once("}}").map(|(inside, _)| inside);
            let Some(name) = inside.filter(|name| is_name(name)) else {
                // The first brace of `\frac{{{n}}}{2}` is the formula's own.
                done = start + if is_in_formula { 1 } else { 2 };
                filled += &text.0[start..done];
                continue;
            };
            done = start + "{{}}".len() + name.len();
            let span = text.span_of(start..done);
            let name = name.trim().to_lowercase();
            let mut value = self.placeholder(&name, &span).unwrap_or_default();
            if is_in_formula {
                value = as_tex(&value);
            } else if name == "value" {
                value = set_off(value, &filled);
            } else if starts_sentence(&filled) {
                value = capitalised(&value);
            }
            filled += &value;
        }
        filled + &text.0[done..]
    }

    fn placeholder(&mut self, name: &str, span: &Span) -> Option<String> {
        if !PLACEHOLDERS.contains(&name) {
            let cause = format!("unknown placeholder `{name}`");
            return self.fail(span, cause, suggestion(name, &PLACEHOLDERS));
        }
        let position = self.position(span, &format!("the placeholder `{name}`"))?;
        let filled = match name {
            "gaps" => position
                .gaps()
                .map(|gaps| joined(gaps, ", "))
                .ok_or_else(|| "only Nimr has gaps".to_owned()),
            "value" => {
                position.written_value(self.solver).ok_or_else(|| no_values(&position).to_owned())
            }
            "class" => {
                let class = self.solver.class(&position).map(|class| class.to_string());
                class.ok_or_else(|| "this game has no outcome class".to_owned())
            }
            "winner" => Ok(self
                .solver
                .winner(&position)
                .map_or("nobody".to_owned(), |side| side.to_string())),
            "mover" => Ok(position.mover().to_string()),
            _ => match &self.solver.winning_moves(&position, MAX_LISTED + 1)[..] {
                [] => Ok("none".to_owned()),
                wins if wins.len() <= MAX_LISTED => Ok(listed(wins, "and")),
                _ => Err(format!("there are over {MAX_LISTED} winning moves to list")),
            },
        };
        filled.map_err(|cause| self.error(span, cause, "remove the placeholder")).ok()
    }
}

/// A star must not act as markup, so such a value is code, unless it stands in bold or code.
fn set_off(value: String, before: &str) -> String {
    let is_open = |mark: &str| before.matches(mark).count() % 2 == 1;
    if value.contains('*') && !is_open("`") && !is_open("**") {
        format!("`{value}`")
    } else {
        value
    }
}

fn starts_sentence(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '*']);
    before.is_empty() || before.ends_with(['.', '!', '?']) || before.ends_with("\n\n")
}
