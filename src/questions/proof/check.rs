//! Making a step into a proof, or telling its author why it is none.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Proof;
use super::file::{LINES, LineFile};
use super::on_game::{Finding, Trial};
use super::outline::{Line, Outline};
use crate::questions::{Diagnose, Draft, Posed};
use crate::text::{excerpt, folded, series, suggestion};
use crate::tutor::Family;
use crate::yaml::{At, Diagnostic, items, span_of};

const MAX_LINES: usize = 20;

pub fn check(draft: &mut Draft) -> Option<Posed> {
    let files = files(draft)?;
    let mut trial = Trial::default();
    let mut lines = Vec::new();
    for index in 0..files.len() {
        lines.push(line(draft, files, index, &mut trial));
    }
    let outline = Outline { lines: lines.into_iter().collect::<Option<_>>()? };
    check_outline(draft, files, &outline)?;
    let family = draft
        .family
        .as_deref()
        .map(|family| Arc::new(Family { is_drawn: false, ..family.clone() }));
    Some(Posed {
        detail: outline.shape(),
        about: draft.say.map(|_| draft.last_paragraph()),
        variant: Some(outline.wording()),
        ..Posed::new(Proof { shown: outline.shuffled(), outline, family })
    })
}

fn files<'a>(draft: &mut Draft<'a>) -> Option<&'a [At<LineFile>]> {
    let files = draft.get(&LINES).map_or(&[][..], |list| &list.0);
    if draft.damaged.contains(&"lines") || files.iter().any(|file| !file.damaged.is_empty()) {
        return None;
    }
    if files.len() < 2 {
        let cause = "`ask: proof` needs at least two `lines`";
        return draft.fail(draft.span_of(&LINES), cause, "list them, each as `- text: ...`");
    }
    if let Some(extra) = files.get(MAX_LINES) {
        let cause = format!("{} lines are past the limit of {MAX_LINES}", files.len());
        return draft.fail(&extra.span, cause, "prove a part of it in a step of its own");
    }
    Some(files)
}

fn line(
    draft: &mut Draft,
    files: &[At<LineFile>],
    index: usize,
    trial: &mut Trial,
) -> Option<Line> {
    let file = &files[index];
    // Each of these is tried, so that one run of `check` names all the faults.
    let text = text(draft, file, &files[..index]);
    let id = check_id(draft, file, &files[..index]);
    let needs = needs(draft, file, files);
    // A wrong line is tested all the same, for its counterexample.
    let is_known_true = draft.checker.is_trusted() && !is_wrong(file);
    let finding = if is_known_true { Some(Finding::Untested) } else { trial.test(file, draft) };
    let reply = file.reply.as_ref().map(|reply| draft.checker.fill(reply));
    let counterexample = match finding? {
        Finding::False(span, found) if !is_wrong(file) => {
            let cause =
                format!("this line is false. {}", found.words.to_string().trim_end_matches('.'));
            return draft.fail(&span, cause, "mend it, or mark it with `wrong: true`");
        }
        Finding::False(_, found) => Some(*found),
        Finding::True if is_wrong(file) && reply.is_none() => {
            draft.report(Diagnostic::warning(
                &file.span,
                "this line is marked `wrong`, but it is true of every position here",
                "add a `reply` that says why it does not belong, or widen the positions",
            ));
            None
        }
        Finding::True => {
            draft.checker.count_claim();
            None
        }
        Finding::Untested => None,
    };
    id?;
    Some(Line {
        text: text?,
        id: id_of(file).map(str::to_owned),
        needs: needs?,
        is_wrong: is_wrong(file),
        reply,
        counterexample,
    })
}

fn is_wrong(file: &LineFile) -> bool {
    file.wrong.as_ref().is_some_and(|wrong| wrong.value)
}

fn id_of(file: &At<LineFile>) -> Option<&str> {
    file.id.as_ref().map(|id| id.0.as_str())
}

fn text(draft: &mut Draft, file: &At<LineFile>, earlier: &[At<LineFile>]) -> Option<String> {
    let Some(text) = &file.text else {
        return draft.fail(&file.span, "this line has no `text`", "add what the student sees");
    };
    let mut others = earlier.iter().filter_map(|other| other.text.as_ref());
    if others.any(|other| folded(&other.0) == folded(&text.0)) {
        let fix = "reword one, so that a student can tell them apart";
        return draft.fail(&text.span, "an earlier line has this text too", fix);
    }
    Some(draft.checker.fill(text))
}

fn check_id(draft: &mut Draft, file: &LineFile, earlier: &[At<LineFile>]) -> Option<()> {
    let Some(id) = &file.id else { return Some(()) };
    if id.0.is_empty() || id.0.contains(|c: char| c.is_whitespace() || c == ',') {
        return draft.fail(&id.span, "a line's id is one word", "write it as in `id: game-ends`");
    }
    if earlier.iter().any(|other| id_of(other) == Some(&id.0)) {
        let cause = format!("an earlier line has the id `{}` too", excerpt(&id.0));
        return draft.fail(&id.span, cause, "give each line its own");
    }
    Some(())
}

fn needs(draft: &mut Draft, file: &LineFile, files: &[At<LineFile>]) -> Option<BTreeSet<usize>> {
    let mut needs = BTreeSet::new();
    for id in items(&file.needs) {
        let name = excerpt(&id.0);
        let Some(index) = files.iter().position(|other| id_of(other) == Some(&id.0)) else {
            let known: Vec<&str> = files.iter().filter_map(id_of).collect();
            let fix = if id.0.contains([',', ' ']) {
                "put several ids in brackets, as in `needs: [one, two]`".to_owned()
            } else if known.is_empty() {
                format!("add `id: {name}` to the line that you mean")
            } else {
                suggestion(&id.0, &known)
            };
            return draft.fail(&id.span, format!("no line has the id `{name}`"), fix);
        };
        if is_wrong(&files[index]) && !is_wrong(file) {
            let cause = format!("this line needs `{name}`, which is marked `wrong`");
            return draft.fail(
                &id.span,
                cause,
                "take it out of `needs`, or mark this line `wrong` too",
            );
        }
        needs.insert(index);
    }
    Some(needs)
}

/// Refuses a proof that no answer gets right, or that every order does.
fn check_outline(draft: &mut Draft, files: &[At<LineFile>], outline: &Outline) -> Option<()> {
    let rests_on = |line: usize, ground: usize| outline.grounds(line).contains(&ground);
    if let Some(start) = (0..files.len()).find(|&index| rests_on(index, index)) {
        let circle = outline.grounds(start).into_iter().filter(|&index| rests_on(index, start));
        let ids = circle.filter_map(|index| id_of(&files[index]));
        let names = series(ids.map(|id| format!("`{}`", excerpt(id))));
        let span = span_of(&files[start].needs).unwrap_or(draft.ask);
        let cause = format!("`needs` goes round in a circle, through {names}");
        return draft.fail(span, cause, "let a line need only those that can come before it");
    }
    let wrong_lines = outline.wrong_lines().count();
    if wrong_lines == files.len() {
        let fix = "add the lines of the proof itself";
        return draft.fail(draft.ask, "every line is marked `wrong`", fix);
    }
    if wrong_lines == 0 && !outline.has_order() {
        let fix = "say under `needs` what a line rests on, or add a line with `wrong: true`";
        return draft.fail(draft.ask, "these lines are right in every order", fix);
    }
    Some(())
}
