//! Checking the keys `homework`, `allow` and `tries`.

use crate::lesson::file::LessonFile;
use crate::lesson::{Allowed, Homework};
use crate::questions::{Diagnose, Marker};
use crate::yaml::{At, Diagnostic, items, keyword, span_of};

const MOST_TRIES: u64 = 100;

pub(super) fn homework_of(file: &LessonFile) -> Option<Homework> {
    file.homework.as_ref().filter(|is_homework| is_homework.value)?;
    let mut allowed = Allowed::default();
    for help in items(&file.allow) {
        allowed.add(help.value.0);
    }
    let tries = items(&file.steps).iter().map(|step| {
        let stated = step.tries.as_ref().or(file.tries.as_ref())?;
        Some(stated.value.min(MOST_TRIES) as usize)
    });
    Some(Homework { allowed, tries: tries.collect() })
}

pub(super) fn check_homework(file: &LessonFile, diagnostics: &mut Vec<Diagnostic>) {
    let steps = items(&file.steps);
    let is_practice = homework_of(file).is_none() && !file.damaged.contains(&"homework");
    let fix = "add `homework: true` under the title, or remove this";
    if let Some(span) = span_of(&file.allow).filter(|_| is_practice) {
        diagnostics.error(span, "only a homework has `allow`", fix);
    }
    for At { value, span } in steps.iter().flat_map(|step| &step.tries).chain(&file.tries) {
        if is_practice {
            diagnostics.error(span, "only a homework limits the `tries`", fix);
        } else if !(1..=MOST_TRIES).contains(value) {
            let cause = format!("`tries` is from 1 to {MOST_TRIES}");
            diagnostics.error(span, cause, "write it as in `tries: 2`");
        }
    }
    for step in steps.iter().filter(|step| step.damaged.is_empty()) {
        let is_judged = keyword(&step.ask).is_some_and(|kind| kind.marker != Marker::Nobody);
        if let Some(span) = span_of(&step.tries).filter(|_| !is_judged && step.practice.is_none()) {
            let cause = "`tries` needs a question that the tutor judges";
            diagnostics.error(span, cause, "remove it");
        }
    }
}
