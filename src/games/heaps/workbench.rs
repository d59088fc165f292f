//! Setting up heaps of one rule.

use super::drawing::MOST_DRAWN;
use super::{Heap, Heaps};
use crate::game::{Drawing, Edit, Workbench, appended, removed, replaced};
use crate::page::Spot;
use crate::text::letter;

/// Later heaps are changed by typing.
const MOST_HEAPS: usize = 26;
const NEW_HEAP: u64 = 3;

/// How many places a row of so many counters gets, so that it can grow.
pub fn places_for(count: u64) -> usize {
    (count + 3).clamp(10, MOST_DRAWN) as usize
}

pub fn workbench(heaps: &Heaps) -> Workbench {
    let rule = &heaps.heaps[0].rule;
    let sizes = heaps.all_sizes();
    let noun = heaps.part();
    // Fresh rows of pins have no holes, and a line each.
    let fresh = Heaps::new(sizes.iter().map(|&size| Heap::new(rule, size)));
    let mut bench = Workbench::new(fresh.figure(None));
    let mut edits = Vec::new();
    for (index, &size) in sizes.iter().enumerate().take(MOST_HEAPS) {
        let name = format!("{noun} {}", letter(index));
        if size <= MOST_DRAWN && sizes.len() <= MOST_HEAPS {
            let resized = |size| rule.written_with(&replaced(&sizes, index, size as u64));
            edits.extend(bench.counting(index, &name, places_for(size), resized));
        }
        if sizes.len() > 1 {
            let rest = rule.written_with(&removed(&sizes, index));
            edits.push(Edit::at(index, Spot::LABEL, format!("Remove {name}"), rest));
        }
    }
    let advice = format!("Pick the place where a {noun} is to end. Its letter removes it.");
    bench.add_tool("Size", &advice, edits);
    bench.add_button(format!("Add a {noun}"), rule.written_with(&appended(&sizes, NEW_HEAP)));
    bench.add_button(format!("Remove a {noun}"), rule.written_with(&sizes[..sizes.len() - 1]));
    bench
}
