//! `nimr report`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ArgGroup;

use crate::cli::app::App;
use crate::cli::class::{self, Judging, ReadClass};
use crate::cli::failure::{Done, Failure};
use crate::cli::library::{Selection, pictures_of};
use crate::cli::marks_file;
use crate::cli::output_file::Staged;
use crate::cli::{feedback, input_file};
use crate::progress::{ClassReport, Counting};
use crate::view::report::{self, Filling, Separator};
use crate::view::{Pictures, Renderer};

const LARGEST_EXPORT: u64 = 16 << 20;

const EXAMPLES: &str = "Examples:
  nimr report hand-ins
  nimr report hand-ins.zip --lesson course --gradebook -o marks.csv
  nimr report hand-ins --lesson course --gradebook --into export.csv -o filled.csv
  nimr report hand-ins --lesson week1.yaml --marks marks.json --feedback pages
  nimr report hand-ins --lesson week1.yaml --html -o class.html";

/// Give an overview of a class, from handed-in files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("assigned"))]
#[command(group = ArgGroup::new("scored").args(["gradebook", "html", "feedback"]).multiple(true))]
pub struct ReportArgs {
    /// Files from `nimr progress --export`, or folders or zips of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Count the questions of this lesson or folder, and no other lesson
    #[arg(long, value_name = "PATH", group = "assigned")]
    lesson: Option<PathBuf>,
    /// Count every lesson of the built-in course, begun or not, and no other
    #[arg(long, group = "assigned")]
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
    /// Put those scores into a copy of the gradebook that your course site exported
    #[arg(long, value_name = "EXPORT", requires = "gradebook", conflicts_with_all = ["csv", "json", "html", "semicolons"])]
    into: Option<PathBuf>,
    /// The export's item to fill in, as ITEM or LESSON=ITEM [default: the lesson's title or id]
    #[arg(long, value_name = "ITEM", requires = "into")]
    column: Vec<String>,
    /// What that item is out of, where the export does not say, as Moodle's does not
    #[arg(long, value_name = "POINTS", requires = "into", value_parser = maximum)]
    out_of: Option<f64>,
    /// Print a web page, with a grid of the class and the commonest wrong answers
    #[arg(long, requires = "assigned", conflicts_with_all = ["csv", "gradebook", "json", "semicolons"])]
    html: bool,
    /// Write a page for each student into this folder, with points, comments and refutations
    #[arg(long, value_name = "FOLDER", requires = "assigned")]
    feedback: Option<PathBuf>,
    /// Score each question by its best result instead of its first
    #[arg(long, requires = "scored", conflicts_with_all = ["csv", "json"])]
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
    /// Write to this file, in UTF-8; a name that ends in .csv, .json or .html gives that format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ReportFormat {
    Overview,
    Counts,
    Gradebook,
    Json,
    Html,
}

impl ReportArgs {
    pub fn run(self, app: &mut App) -> Done {
        let marks = marks_file::read_all(&self.marks)?;
        let lessons = if self.assigns() {
            Selection::named(self.lesson.as_deref())?.load(app)?
        } else {
            Vec::new()
        };
        let pictures = pictures_of(&lessons);
        let refutes_all = self.feedback.is_some() || self.format() == ReportFormat::Html;
        let judging = Judging { counts_misfits: self.as_recorded, refutes_all };
        let ReadClass { mut report, left_out } = class::read(&self.files, lessons, judging, app);
        if self.shows_marks() {
            report.take_marks(&marks);
        }
        let mut warnings = self.warnings(&report);
        if let Some(folder) = &self.feedback {
            feedback::write(folder, &report, self.counting(), &pictures, app)?;
        }
        let renderer = app.terminal.renderer();
        if let Some(export) = &self.into {
            warnings.extend(self.fill_in(export, &report, app)?);
        } else if let Some(path) = &self.output {
            let renderer = Renderer { color: false, ..renderer };
            let mut content = Vec::new();
            self.write(&report, &left_out, &pictures, renderer, &mut content)?;
            save(path, &content, app)?;
        } else if self.feedback.is_none() || self.format() != ReportFormat::Overview {
            let mut stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
            self.write(&report, &left_out, &pictures, renderer, &mut stdout)?;
            stdout.flush()?;
        }
        warnings.iter().for_each(|warning| app.terminal.warn(warning));
        // The program ends here, which frees it at once.
        std::mem::forget(report);

        if left_out.is_empty() { Ok(()) } else { Err(Failure::Shown) }
    }

    /// Writes the filled copy, and returns the warnings about it.
    fn fill_in(&self, export: &Path, report: &ClassReport, app: &App) -> Done<Vec<String>> {
        let refusal = |cause: String| {
            Failure::Bad(format!("`{}` is not filled in, because {cause}", export.display()))
        };
        let bytes = input_file::read(export, LARGEST_EXPORT)
            .map_err(|error| Failure::unreadable(export, &error))?;
        if bytes.len() as u64 > LARGEST_EXPORT {
            let megabytes = LARGEST_EXPORT >> 20;
            return Err(refusal(format!(
                "it is past the limit of {megabytes} MB: export fewer items"
            )));
        }
        let filling =
            Filling { counting: self.counting(), chosen_items: &self.column, out_of: self.out_of };
        let filled = report::fill(&bytes, report, &filling).map_err(refusal)?;
        match &self.output {
            // Blackboard calls its text files `.xls`, so any name will do.
            Some(path) => save_as_named(path, &filled.bytes, app)?,
            None => {
                io::stdout().write_all(&filled.bytes)?;
                app.terminal.note("the export itself is unchanged: -o writes the file to import");
            }
        }
        filled.summary.iter().for_each(|line| app.terminal.note(line));
        Ok(filled.warnings)
    }

    fn counting(&self) -> Counting {
        if self.best { Counting::Best } else { Counting::First }
    }

    /// Whether the lessons are named, and not just those that the hand-ins hold.
    fn assigns(&self) -> bool {
        self.lesson.is_some() || self.built_in
    }

    fn shows_marks(&self) -> bool {
        self.feedback.is_some()
            || !matches!(self.format(), ReportFormat::Overview | ReportFormat::Counts)
    }

    fn format(&self) -> ReportFormat {
        let extension = self.output.as_deref().and_then(Path::extension).unwrap_or_default();
        if self.gradebook {
            ReportFormat::Gradebook
        } else if self.json {
            ReportFormat::Json
        } else if self.html {
            ReportFormat::Html
        } else if self.csv || self.semicolons || extension.eq_ignore_ascii_case("csv") {
            ReportFormat::Counts
        } else if extension.eq_ignore_ascii_case("json") {
            ReportFormat::Json
        } else if extension.eq_ignore_ascii_case("html") && self.assigns() {
            ReportFormat::Html
        } else {
            ReportFormat::Overview
        }
    }

    fn write(
        &self,
        report: &ClassReport,
        left_out: &[(String, String)],
        pictures: &Pictures,
        renderer: Renderer,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let separator = if self.semicolons { Separator::Semicolon } else { Separator::Comma };
        let counting = self.counting();
        match self.format() {
            ReportFormat::Overview => writeln!(out, "{}", renderer.report(report).join("\n")),
            ReportFormat::Counts => out.write_all(&report::counts(report, separator)?),
            ReportFormat::Gradebook => {
                out.write_all(&report::gradebook(report, counting, separator)?)
            }
            ReportFormat::Json => report::write_json(report, left_out, out),
            ReportFormat::Html => out
                .write_all(pictures.embedded_in(&report::class_page(report, counting)).as_bytes()),
        }
    }

    /// The notes, and what a spreadsheet has no cell for.
    fn warnings(&self, report: &ClassReport) -> Vec<String> {
        let notes = report.notes.iter().filter(|note| self.shows_marks() || !note.is_about_marks());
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
    save_as_named(path, content, app)
}

fn save_as_named(path: &Path, content: &[u8], app: &App) -> Done {
    let path = Staged::output(path, content)?.replace()?;
    app.terminal.tell(&format!("Report: {}", path.display()))
}

fn maximum(text: &str) -> Result<f64, &'static str> {
    let points = text.parse().ok().filter(|points: &f64| points.is_finite() && *points > 0.0);
    points.ok_or("give a number above 0, such as 20")
}
