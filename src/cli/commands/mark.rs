//! `nimr mark`.

use std::path::{Path, PathBuf};

use crate::cli::app::App;
use crate::cli::class::{self, Judging, ReadClass};
use crate::cli::failure::{Done, Failure};
use crate::cli::library::{Loaded, Selection, pictures_of};
use crate::cli::marking::{self, Round};
use crate::cli::marks_file;
use crate::cli::output_file::Staged;
use crate::lesson::is_lesson_name;
use crate::progress::{ClassReport, CreditNote, Marks};
use crate::text::{counted, excerpt, series};

const EXAMPLES: &str = "Examples:
  nimr mark hand-ins --lesson sheet3.yaml --marks marks.json
  nimr mark hand-ins --lesson sheet3.yaml --marks marks.json -o marking.html
  nimr mark hand-ins --lesson sheet3.yaml --marks marks.json --marks marks-from-page.json";

/// Mark the written answers of a class, without names
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct MarkArgs {
    /// Files from `nimr progress --export`, or folders or zips of them
    #[arg(required = true, value_name = "HAND-INS")]
    files: Vec<PathBuf>,
    /// The lesson or folder that has the questions and their rubrics
    #[arg(long, value_name = "PATH")]
    lesson: PathBuf,
    /// Keep the marks in this file. Any further ones are merged into the first
    #[arg(long, value_name = "FILE", default_value = "marks.json")]
    marks: Vec<PathBuf>,
    /// Mark only the question of this step; may be repeated
    #[arg(long, value_name = "N")]
    step: Vec<usize>,
    /// Write one web page to mark on, which works offline
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl MarkArgs {
    pub fn run(self, app: &mut App) -> Done {
        let (file, others) = self.marks.split_first().expect("--marks has a default");
        self.check_names(file)?;
        let mut marks = marks_file::read_or_start(file)?;
        marks.merge(marks_file::read_all(others)?);
        let lessons = Selection::named(Some(&self.lesson))?.load(app)?;
        self.check_steps(&lessons)?;
        let pictures = pictures_of(&lessons);
        let ReadClass { report, left_out } =
            class::read(&self.files, lessons, Judging::default(), app);
        let warnings = uncounted_answers(&report);
        warnings.iter().for_each(|warning| app.terminal.warn(warning));
        if !others.is_empty() {
            marks_file::save(file, &mut marks)?;
        }
        let round = Round::new(report.written_answers(), &self.step, marks, file);
        if round.is_empty() {
            app.terminal.say("The hand-ins hold no written answer to mark.")?;
        } else if let Some(output) = &self.output {
            let page = marking::page(&round, &pictures);
            let path = Staged::output(output, page.as_bytes())?.replace()?;
            app.terminal.tell(&format!("Marking page: {}", path.display()))?;
        } else {
            // A file that cannot be written is better found before the first mark.
            marks_file::save(file, &mut Marks::default())?;
            let has_complained = !left_out.is_empty() || !warnings.is_empty();
            if has_complained && app.terminal.renderer().redraws {
                app.terminal.read_line("Press Enter to begin")?;
            }
            round.run(&mut app.terminal)?;
        }
        if left_out.is_empty() { Ok(()) } else { Err(Failure::Shown) }
    }

    fn check_names(&self, file: &Path) -> Done {
        let is_json = |path: &&PathBuf| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"))
        };
        if let Some(path) = self.output.iter().find(|path| is_json(path) || *path == file) {
            return Err(Failure::Usage(format!(
                "-o writes a web page, so name it `.html`: for marks, give --marks {}",
                path.display()
            )));
        }
        if is_lesson_name(file) {
            let cause = format!("`{}` would be taken for a lesson", file.display());
            return Err(Failure::Usage(format!("{cause}: name the marks file `.json`")));
        }
        Ok(())
    }

    fn check_steps(&self, lessons: &[Loaded]) -> Done {
        let questions = lessons.iter().flat_map(|loaded| loaded.lesson.questions());
        let written = questions.filter(|question| !question.is_marked());
        let steps = Vec::from_iter(written.map(|question| question.step));
        if steps.is_empty() {
            return Err(Failure::Bad(format!(
                "`{}` has no `ask: text`, so there is nothing to mark: `nimr report` has the scores",
                self.lesson.display()
            )));
        }
        match self.step.iter().find(|step| !steps.contains(step)) {
            Some(step) => Err(Failure::Usage(format!(
                "step {step} has no written answer: the steps that do are {}",
                series(&steps)
            ))),
            None => Ok(()),
        }
    }
}

/// The written answers that the lesson has no question for. Unlike a report, it names no one.
fn uncounted_answers(report: &ClassReport) -> Vec<String> {
    let warning = |note: &CreditNote| match note {
        CreditNote::Retired(changed) if !changed.question.is_marked() => Some(format!(
            "`{}` no longer has its old step {} ({}), which leaves out {}: give that edition to \
             --lesson. Any marks for them are kept",
            changed.lesson,
            changed.question.step,
            excerpt(&changed.question.about),
            counted(changed.students.len(), "written answer")
        )),
        _ => None,
    };
    report.notes.iter().filter_map(warning).collect()
}
