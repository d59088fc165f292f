//! Reading a class's hand-ins, for a report or for marking.

use std::path::PathBuf;

use super::app::App;
use super::hand_ins;
use super::library::Loaded;
use crate::progress::{Class, ClassReport, Examiner};

pub struct ReadClass {
    pub report: ClassReport,
    /// Each file that could not be read, and why. They have been named already.
    pub left_out: Vec<(String, String)>,
}

#[derive(Clone, Copy, Default)]
pub struct Judging {
    /// Whether a result that does not fit keeps its points.
    pub counts_misfits: bool,
    /// Whether every wrong answer is to get its refutation.
    pub refutes_all: bool,
}

/// With no `lessons`, the report is about those that the hand-ins hold.
pub fn read(files: &[PathBuf], lessons: Vec<Loaded>, judging: Judging, app: &mut App) -> ReadClass {
    let mut class = Class::default();
    let mut examiner = Examiner::new(&mut app.solver, judging.counts_misfits);
    for loaded in lessons {
        class.assign(loaded.contents.clone());
        examiner.assign(loaded.contents.key, loaded.compiled, loaded.lesson);
    }
    if judging.refutes_all {
        examiner.refute_all();
    }
    let mut left_out = Vec::new();
    for path in files {
        hand_ins::find(path, &mut |(name, hand_in)| match hand_in {
            Ok(hand_in) => {
                if let Some(line) = hand_in.stray_byte {
                    app.terminal.warn(&format!(
                        "`{name}` is not UTF-8 at line {line}, so a name or a sentence may be \
                         garbled: ask for a new one from `nimr progress --export`"
                    ));
                }
                class.add(name, hand_in);
            }
            Err(message) => {
                app.terminal.error(&format!("`{name}` is left out, because {message}"));
                left_out.push((name, message));
            }
        });
    }
    let report = ClassReport::of(&class, Some(&mut examiner));
    // A command reads one class, and the system frees that far sooner than a walk through it does.
    std::mem::forget((class, examiner));
    ReadClass { report, left_out }
}
