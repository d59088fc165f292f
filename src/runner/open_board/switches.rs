//! The buttons of an open board. Each sends a line, which is looked up among them.

use serde::Serialize;

use super::{Mode, OpenBoard};
use crate::game::{Part, Position};
use crate::text::{capitalised, letter};

/// Later terms of a sum are changed by typing.
const MOST_TERMS: usize = 26;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SwitchGroup {
    title: &'static str,
    switches: Vec<Switch>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Switch {
    label: String,
    line: String,
    /// A plain button has none.
    is_on: Option<bool>,
    is_enabled: bool,
    #[serde(skip)]
    action: Action,
}

pub enum Action {
    Choose(Mode),
    SwitchValues,
    SwitchWins,
    Undo,
    Redo,
    /// A typed position.
    Read(String),
    Set(Position),
    /// One more term, as it is typed.
    Add(String),
    /// What the chosen term becomes, as it is typed or as its parts.
    Edit(String),
    Replace(Vec<Part>),
}

fn button(label: impl ToString, action: Action) -> Switch {
    Switch { label: label.to_string(), line: String::new(), is_on: None, is_enabled: true, action }
}

fn switch(label: impl ToString, is_on: bool, action: Action) -> Switch {
    Switch { is_on: Some(is_on), ..button(label, action) }
}

fn group(title: &'static str, switches: impl IntoIterator<Item = Switch>) -> SwitchGroup {
    let with_line = |own: Switch| Switch { line: format!("{title}: {}", own.label), ..own };
    SwitchGroup { title, switches: switches.into_iter().map(with_line).collect() }
}

impl OpenBoard {
    /// What a line asks for, unless it is a move or a command of the session.
    pub(super) fn action_of(&self, line: &str) -> Option<Action> {
        let tool = self.bench.as_ref().and_then(|(bench, _)| bench.tools.get(self.mode.tool));
        if let Some(edit) = tool.iter().flat_map(|tool| &tool.edits).find(|edit| edit.name == line)
        {
            return Some(Action::Edit(edit.result.clone()));
        }
        match line.split_once(": ") {
            Some(("Position", text)) => return Some(Action::Read(text.to_owned())),
            Some(("Add", text)) => return Some(Action::Add(text.to_owned())),
            _ => {}
        }
        let groups = self.toolbar().into_iter().chain(self.set_up_switches());
        let found = groups.flat_map(|group| group.switches).find(|switch| switch.line == line);
        found.map(|switch| switch.action)
    }

    pub(super) fn toolbar(&self) -> Vec<SwitchGroup> {
        let mode = |label, is_setting_up| {
            let action = Action::Choose(Mode { is_setting_up, ..self.mode });
            switch(label, self.mode.is_setting_up == is_setting_up, action)
        };
        let undo = Switch { is_enabled: self.timeline.can_undo(), ..button("Undo", Action::Undo) };
        let redo = Switch { is_enabled: self.timeline.can_redo(), ..button("Redo", Action::Redo) };
        let values = switch("Values", self.shows_values, Action::SwitchValues);
        let wins = switch("Winning moves", self.shows_wins, Action::SwitchWins);
        vec![
            group("Mode", [mode("Move", false), mode("Set up", true)]),
            group("History", [undo, redo]),
            group("Show", [values, wins]),
        ]
    }

    pub(super) fn set_up_switches(&self) -> Vec<SwitchGroup> {
        let Some((bench, _)) = &self.bench else { return Vec::new() };
        let tools = bench.tools.iter().enumerate().map(|(index, tool)| {
            let action = Action::Choose(Mode { tool: index, ..self.mode });
            switch(&tool.name, index == self.mode.tool, action)
        });
        let edits =
            bench.buttons.iter().map(|edit| button(edit, Action::Edit(edit.result.clone())));
        let mut groups = vec![
            group("Part", self.term_switches()),
            group("Tool", tools.filter(|_| bench.tools.len() > 1)),
            group("Board", edits.chain(self.term_buttons())),
            group("Play", self.play_switches()),
        ];
        groups.retain(|group| !group.switches.is_empty());
        groups
    }

    fn term_switches(&self) -> Vec<Switch> {
        let position = self.position();
        let terms = position.terms();
        let mut switches = Vec::new();
        for (index, parts) in terms.iter().enumerate().take(MOST_TERMS).filter(|_| terms.len() > 1)
        {
            let name = position.term(parts.clone()).wording().name;
            let sign = if position.parts()[parts.start].is_negated() { "−" } else { "" };
            let label = format!("{}: {sign}{name}", letter(parts.start));
            let action = Action::Choose(Mode { term: index, tool: 0, ..self.mode });
            switches.push(switch(label, index == self.mode.term, action));
        }
        switches
    }

    fn term_buttons(&self) -> Vec<Switch> {
        let position = self.position();
        let term = position.with_parts(&position.parts()[self.term()]);
        let mut buttons = Vec::new();
        if term.starter().is_colour() && !term.has_own_ending() {
            let action = Action::Replace(term.negated().parts().to_vec());
            buttons.push(switch("Swap the players", term.parts()[0].is_negated(), action));
        }
        if term.parts().len() < position.parts().len() {
            buttons.push(button("Remove this part", Action::Replace(Vec::new())));
        }
        buttons
    }

    /// Whose turn it is, and who wins.
    fn play_switches(&self) -> Vec<Switch> {
        let position = self.position();
        let starter = position.starter();
        let turn = |side| {
            let label = capitalised(&format!("{side} to move"));
            switch(label, position.mover() == side, Action::Set(position.clone().with_mover(side)))
        };
        let sides = [starter, starter.other()].into_iter().filter(|side| side.is_colour());
        let other_ending = position.clone().with_misere(!position.is_misere());
        let misere = switch("Misère", position.is_misere(), Action::Set(other_ending));
        sides.map(turn).chain([misere]).collect()
    }
}
