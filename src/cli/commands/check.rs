//! `nimr check`.

use std::path::PathBuf;

use crate::cli::app::App;
use crate::cli::failure::{Done, Failure};
use crate::cli::hand_ins::expand;
use crate::cli::library::{Selection, unreadable};
use crate::lesson::{Coverage, ProvedVariants, Severity};
use crate::questions::Marker;
use crate::text::{counted, excerpt};

/// Prove the claims, moves and questions of lessons, or show every fault
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimr check week1.yaml\n  nimr check course --json")]
pub struct CheckArgs {
    /// Lesson files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print each fault as one line of JSON
    #[arg(long)]
    json: bool,
}

impl CheckArgs {
    pub fn run(self, App { terminal, solver, .. }: &mut App) -> Done {
        let mut lessons = 0;
        let mut errors = 0;
        let mut warnings = 0;
        let mut coverage = Coverage::default();
        let mut variants = Vec::new();
        for path in &Vec::from_iter(self.paths.iter().flat_map(|path| expand(path))) {
            let selection = Selection::at(path)
                .or_else(|error| Selection::named(Some(path)).map_err(|_| error));
            let (mut loaded, mut faults, covered) = match selection {
                Ok(selection) => selection.check(solver),
                Err(error) => (Vec::new(), vec![unreadable(path, &error)], Coverage::default()),
            };
            for loaded in &mut loaded {
                let (proved, errors) = loaded.prove_variants(solver);
                variants.extend(proved.iter().map(|step| in_words(&loaded.lesson.id, step)));
                faults.extend(errors);
            }
            lessons += loaded.len();
            coverage += covered;
            for fault in &faults {
                match fault.severity {
                    Severity::Error => errors += 1,
                    Severity::Warning => warnings += 1,
                }
                if self.json { terminal.print_json(fault)? } else { terminal.diagnose(fault) }
            }
        }
        let lessons = counted(lessons, "lesson");
        let warned = counted(warnings, "warning");
        match (errors, warnings) {
            _ if self.json => {}
            (0, 0) => terminal.tell(&format!("No errors in {lessons}."))?,
            (0, _) => terminal.tell(&format!("No errors in {lessons}, but {warned}."))?,
            _ => terminal.tell(&format!(
                "Found {} and {warned}. A lesson with an error does not run.",
                counted(errors, "error")
            ))?,
        }
        if errors > 0 {
            return Err(Failure::Shown);
        }
        if self.json {
            return Ok(());
        }
        if !variants.is_empty() {
            variants.insert(0, "Variants:".to_owned());
        }
        terminal.print(&[vouched_for(coverage), variants].concat())
    }
}

/// What has been proved and what has not, so that a pass is not taken for more than it is.
fn vouched_for(coverage: Coverage) -> Vec<String> {
    let mut proved = vec![
        ("the truth of", coverage.claims, "claim"),
        ("the legality of", coverage.moves, "demonstrated move"),
    ];
    let mut not_checked = vec![("the prose of", coverage.texts, "text")];
    for (marker, count) in coverage.questions {
        match marker {
            Marker::Solver => proved.push(("that a right answer exists for", count, "question")),
            Marker::Author { noun, unchecked } => not_checked.push((unchecked, count, noun)),
            Marker::Nobody => {}
        }
    }
    let section = |heading: &str, parts: &[(&str, usize, &str)]| {
        let present = parts.iter().filter(|&&(_, count, _)| count > 0);
        let lines: Vec<String> = present
            .map(|&(what, count, noun)| format!("  {what} {}", counted(count, noun)))
            .collect();
        let ending = if lines.is_empty() { ": nothing." } else { ":" };
        [vec![format!("{heading}{ending}")], lines].concat()
    };
    [section("Proved", &proved), section("Not checked", &not_checked)].concat()
}

fn in_words(lesson: &str, variants: &ProvedVariants) -> String {
    let ProvedVariants { step, proved, of, lost } = *variants;
    let reach = match of {
        Some(all) if all == proved => format!("proved all {}", counted(all, "variant")),
        Some(all) => format!("sampled {proved} of {all} variants"),
        None => format!("sampled {}, as there are too many to list", counted(proved, "variant")),
    };
    let uneven = if (1..proved).contains(&lost) {
        format!("; in {lost} of them the answer is `none`")
    } else {
        String::new()
    };
    format!("  {}, step {step}: {reach}{uneven}", excerpt(lesson).escape_debug())
}
