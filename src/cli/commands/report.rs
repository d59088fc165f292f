//! `nimr report`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::cli::app::App;
use crate::cli::class::{self, ReadClass};
use crate::cli::failure::{Done, Failure};
use crate::cli::library::Selection;
use crate::cli::marks_file;
use crate::cli::output_file::Staged;
use crate::progress::{ClassReport, Counting};
use crate::view::Renderer;
use crate::view::report::{self, Separator};

const EXAMPLES: &str = "Examples:
  nimr report hand-ins
  nimr report hand-ins.zip --lesson course --gradebook -o marks.csv
  nimr report hand-ins --lesson week1.yaml --csv -o results.csv";

/// Give an overview of a class, from handed-in files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReportArgs {
    /// Files from `nimr progress --export`, or folders or zips of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Count the questions of this lesson or folder, and no other lesson
    #[arg(long, value_name = "PATH")]
    lesson: Option<PathBuf>,
    /// Count every lesson of the built-in course, begun or not, and no other
    #[arg(long, conflicts_with = "lesson")]
    built_in: bool,
    /// Count the marks that `nimr mark` saved in this file; may be repeated
    #[arg(long, value_name = "FILE")]
    marks: Vec<PathBuf>,
    /// Print CSV, with one row a student and lesson
    #[arg(long)]
    csv: bool,
    /// Print CSV, with one row a student and a score from 0 to 100 for each lesson
    #[arg(long, conflicts_with = "csv")]
    gradebook: bool,
    /// Score each question by its best result instead of its first
    #[arg(long, requires = "gradebook", conflicts_with_all = ["csv", "json"])]
    best: bool,
    /// Count the results that do not fit the lesson or the student's numbers too
    #[arg(long)]
    as_recorded: bool,
    /// Print CSV with `;` between cells and a decimal comma, as much of Europe expects
    #[arg(long)]
    semicolons: bool,
    /// Print everything as one JSON object
    #[arg(long, conflicts_with_all = ["csv", "gradebook", "semicolons"])]
    json: bool,
    /// Write to this file, in UTF-8; a name that ends in .csv or .json gives that format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ReportFormat {
    Overview,
    Counts,
    Gradebook,
    Json,
}

impl ReportArgs {
    pub fn run(self, app: &mut App) -> Done {
        let marks = marks_file::read_all(&self.marks)?;
        let lessons = if self.assigns() {
            Selection::named(self.lesson.as_deref())?.load(app)?
        } else {
            Vec::new()
        };
        let ReadClass { mut report, left_out } =
            class::read(&self.files, lessons, self.as_recorded, app);
        report.take_marks(&marks);
        let renderer = app.terminal.renderer();
        if let Some(path) = &self.output {
            let mut content = Vec::new();
            self.write(&report, &left_out, Renderer { color: false, ..renderer }, &mut content)?;
            save(path, &content, app)?;
        } else {
            let mut stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
            self.write(&report, &left_out, renderer, &mut stdout)?;
            stdout.flush()?;
        }
        self.warnings(&report).iter().for_each(|warning| app.terminal.warn(warning));
        if left_out.is_empty() { Ok(()) } else { Err(Failure::Shown) }
    }

    /// Whether the lessons are named, and not just those that the hand-ins hold.
    fn assigns(&self) -> bool {
        self.lesson.is_some() || self.built_in
    }

    fn format(&self) -> ReportFormat {
        let extension = self.output.as_deref().and_then(Path::extension).unwrap_or_default();
        if self.gradebook {
            ReportFormat::Gradebook
        } else if self.json {
            ReportFormat::Json
        } else if self.csv || self.semicolons || extension.eq_ignore_ascii_case("csv") {
            ReportFormat::Counts
        } else if extension.eq_ignore_ascii_case("json") {
            ReportFormat::Json
        } else {
            ReportFormat::Overview
        }
    }

    fn write(
        &self,
        report: &ClassReport,
        left_out: &[(String, String)],
        renderer: Renderer,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let separator = if self.semicolons { Separator::Semicolon } else { Separator::Comma };
        let counting = if self.best { Counting::Best } else { Counting::First };
        match self.format() {
            ReportFormat::Overview => writeln!(out, "{}", renderer.report(report).join("\n")),
            ReportFormat::Counts => out.write_all(&report::counts(report, separator)?),
            ReportFormat::Gradebook => {
                out.write_all(&report::gradebook(report, counting, separator)?)
            }
            ReportFormat::Json => report::write_json(report, left_out, out),
        }
    }

    /// The notes, and what a spreadsheet has no cell for.
    fn warnings(&self, report: &ClassReport) -> Vec<String> {
        let has_marks = matches!(self.format(), ReportFormat::Gradebook | ReportFormat::Json);
        let notes = report.notes.iter().filter(|note| has_marks || !note.is_about_marks());
        let mut warnings: Vec<String> = notes.map(report::credit_note).collect();
        if self.format() == ReportFormat::Counts && !self.assigns() {
            let idle = report.idle_students();
            warnings.extend(
                idle.map(|student| format!("{student} has begun no lesson, and has no row")),
            );
        }
        if self.format() == ReportFormat::Gradebook && !self.assigns() {
            warnings.extend(report.mixed_editions().map(|note| report::credit_note(&note)));
        }
        if matches!(self.format(), ReportFormat::Counts | ReportFormat::Gradebook) {
            warnings.extend(report.members.iter().filter_map(report::reset_note));
        }
        warnings
    }
}

fn save(path: &Path, content: &[u8], app: &App) -> Done {
    let extension = path.extension().unwrap_or_default();
    if ["xlsx", "xls", "ods", "zip"].iter().any(|ending| extension.eq_ignore_ascii_case(ending)) {
        return Err(Failure::Bad(format!(
            "`{}` would not open, because a report is text: name it `.csv`, which spreadsheets read",
            path.display()
        )));
    }
    let path = Staged::output(path, content)?.replace()?;
    app.terminal.tell(&format!("Report: {}", path.display()))
}
