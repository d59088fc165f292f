//! `nimr progress`.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::json;

use crate::cli::app::App;
use crate::cli::failure::{Done, Failure};
use crate::cli::library::Selection;
use crate::cli::output_file::{Staged, loss_of_hand_in};
use crate::progress::{HandIn, LessonKey, Student};
use crate::runner::hand_in;
use crate::view::LessonLine;

const EXAMPLES: &str = "Examples:
  nimr progress
  nimr progress --export --name \"Your Name\" --id 0429
  nimr progress --export hand-in.json --name \"Your Name\"";

/// Show your lessons and skills, or write a file to hand in
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct ProgressArgs {
    /// Print one JSON object
    #[arg(long, conflicts_with_all = ["export", "reset"])]
    json: bool,
    /// Write your results to a file that you can hand in [default: one named after you]
    #[arg(long, value_name = "FILE", conflicts_with = "reset")]
    export: Option<Option<PathBuf>>,
    /// Your name, for that file
    #[arg(long, value_parser = Student::read_name, requires = "export")]
    name: Option<String>,
    /// Your student number, for that file
    #[arg(long, value_parser = Student::read_id, requires = "export")]
    #[arg(conflicts_with_all = ["json", "reset"])]
    id: Option<String>,
    /// Start all lessons and skills again; your marks stay
    #[arg(long)]
    reset: bool,
}

impl ProgressArgs {
    pub fn run(self, app: &mut App) -> Done {
        app.store.read()?;
        match &self.export {
            Some(path) => self.export(path.as_deref(), app),
            None if self.reset => reset(app),
            None => self.show(app),
        }
    }

    fn show(&self, app: &mut App) -> Done {
        let built_in = Selection::named(None)?.load(app)?;
        let progress = app.store.read()?;
        let now = Timestamp::now();
        let mut lessons = Vec::from_iter(built_in.iter().map(|lesson| lesson.line(progress)));
        // The lesson files that the student has opened are listed as they were then.
        let files =
            progress.records().filter(|record| !record.contents.key.built_in && !record.is_reset);
        lessons.extend(files.map(|record| LessonLine::new(&record.contents, progress)));
        if !self.json {
            return app.terminal.print(&app.terminal.renderer().progress(&lessons, progress, now));
        }
        let skills = progress.standings().into_iter().map(|(skill, mastery)| {
            json!({
                "skill": skill,
                "finished": mastery.finished,
                "streak": mastery.streak,
                "mastered": mastery.is_mastered(),
                "due": mastery.is_due(now),
                "due_at": mastery.due,
            })
        });
        let misconception = progress.commonest_misconception().map(|(rule, _)| rule.name);
        app.terminal.print_json(&json!({
            "lessons": lessons,
            "skills": skills.collect::<Vec<_>>(),
            "misconception": misconception,
        }))
    }

    fn export(&self, path: Option<&Path>, app: &mut App) -> Done {
        let known = app.store.read()?.student.clone();
        let name = self.name.clone().or(known.clone().map(|known| known.name));
        let name = match name.or(app.student.clone()) {
            Some(name) => name,
            None => app.terminal.read_line("Your name: ")?.unwrap_or_default(),
        };
        let id = self.id.clone().or(known.clone().and_then(|known| known.id));
        let student = Student::new(&name, id.as_deref()).map_err(|cause| {
            Failure::Usage(format!("{cause}: type one, or give it with --name"))
        })?;
        if let Some(known) = known.filter(|known| !known.has_numbers_of(&student)) {
            return Err(Failure::Usage(format!(
                "your questions were set for {known}: leave out --id and --name, or correct them \
                 with `nimr learn LESSON --id NUMBER --name NAME`"
            )));
        }
        write_hand_in(&student, None, path, app)
    }
}

/// Writes the file, and says where. It delivers the homework `sheet`, whatever is open in it.
pub fn write_hand_in(
    student: &Student,
    sheet: Option<&LessonKey>,
    path: Option<&Path>,
    app: &mut App,
) -> Done {
    let write = |hand_in: &HandIn| -> Done<(PathBuf, bool)> {
        let path = path.map_or_else(|| own_file(hand_in), Path::to_owned);
        Ok((Staged::output(&path, hand_in.text().as_bytes())?.replace()?, hand_in.is_empty()))
    };
    let (path, is_empty) = hand_in(student, sheet, Timestamp::now(), &mut app.store, write)?;
    app.terminal.tell(&format!("Hand in this file: {}", path.display()))?;
    app.terminal.tell(if is_empty {
        "It holds no lessons yet. If you worked with `--student NAME`, give that here too."
    } else if sheet.is_some() {
        "nimr sends nothing: give it to your instructor yourself."
    } else {
        "It is evidence of practice, not proof."
    })
}

/// "Ann Lee" and "Ann-Lee" would get one file name, so the second gets a number.
fn own_file(hand_in: &HandIn) -> PathBuf {
    let text = hand_in.text();
    let is_taken = |path: &Path| {
        let earlier = path.is_file().then(|| std::fs::read(path).ok()).flatten();
        earlier.is_some_and(|earlier| loss_of_hand_in(&earlier, text.as_bytes()).is_some())
    };
    let name = hand_in.file_name();
    let mut number = 1;
    let mut path = PathBuf::from(&name);
    while is_taken(&path) {
        number += 1;
        path = name.replace(".json", &format!("-{number}.json")).into();
    }
    path
}

fn reset(app: &mut App) -> Done {
    if app.terminal.is_interactive
        && !app.terminal.confirm("Forget all your lessons and skills?", false)?
    {
        return app.terminal.say("Your progress stays as it is.");
    }
    app.store.reset()?;
    app.terminal.say(
        "Your progress is reset. Your marks stay in your hand-in, so anyone else on this \
         account needs `--student NAME`.",
    )
}
