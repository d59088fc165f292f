//! Setting up towers.

use super::Towers;
use crate::game::{Alone, Drawing, Edit, Side, Workbench, appended, removed, replaced};
use crate::page::Spot;
use crate::text::{capitalised, letter};

pub fn workbench(towers: &Alone<Towers>) -> Workbench {
    let stacks = &towers.stacks;
    let mut bench = Workbench::new(towers.figure(None));
    let with = |tower, stack| written(replaced(stacks, tower, stack));
    for colour in [Side::Black, Side::White] {
        let mut edits = Vec::new();
        for (tower, stack) in stacks.iter().enumerate() {
            bench.make_room(tower, stack.len() + 1);
            let name =
                |level| format!("Put {} on {}{}", colour.keyword(), letter(tower), level + 1);
            for level in (0..stack.len()).filter(|&level| stack[level] != colour) {
                let result = with(tower, replaced(stack, level, colour));
                edits.push(Edit::at(tower, level + 1, name(level), result));
            }
            let taller = with(tower, appended(stack, colour));
            edits.push(Edit::at(tower, stack.len() + 1, name(stack.len()), taller));
        }
        let advice = "Pick a stone to recolour it, or the place above a tower.";
        bench.add_tool(&capitalised(colour.keyword()), advice, edits);
    }
    let mut edits = Vec::new();
    for (tower, stack) in stacks.iter().enumerate() {
        for level in 0..stack.len() {
            let name = format!("Remove stone {}{}", letter(tower), level + 1);
            edits.push(Edit::at(tower, level + 1, name, with(tower, removed(stack, level))));
        }
        if stacks.len() > 1 {
            let name = format!("Remove tower {}", letter(tower));
            edits.push(Edit::at(tower, Spot::LABEL, name, written(removed(stacks, tower))));
        }
    }
    bench.add_tool("Remove", "Pick a stone, or the letter of a tower.", edits);
    bench.add_button("Add a tower", written(appended(stacks, vec![Side::Black])));
    bench.add_button("Remove a tower", written(removed(stacks, stacks.len() - 1)));
    bench
}

fn written(stacks: Vec<Vec<Side>>) -> String {
    format!("towers {}", Towers { stacks }.written_stacks())
}
