//! `nimr` alone: the home menu.

use super::learn::Learn;
use super::play::Play;
use super::progress::Progress;
use super::quiz::Quiz;
use crate::cli::app::Exit;
use crate::cli::library::Selection;
use crate::cli::{App, Done};
use crate::progress::Status;

const ITEMS: [&str; 6] = ["Continue", "Lessons", "Quiz", "Play", "Progress", "Quit"];

pub fn run(app: &mut App) -> Done {
    let progress = app.store.progress();
    let is_first_run = progress.lessons.is_empty() && progress.skills.is_empty();
    if is_first_run || !app.terminal.is_interactive {
        return continuation(app).run(app).map(drop);
    }
    app.terminal.clear()?;
    loop {
        app.terminal.print(&[String::new()])?;
        let exit =
            match app.terminal.choose("nimr", &ITEMS.map(str::to_owned), 0)?.map(|it| ITEMS[it]) {
                Some("Continue") => continuation(app).run(app)?,
                Some("Lessons") => lessons(app)?,
                Some("Quiz") => Quiz::default().run(app)?,
                Some("Play") => Play::default().run(app)?,
                Some("Progress") => Progress::default().run(app).map(|()| Exit::Finished)?,
                _ => Exit::Quit,
            };
        if exit == Exit::Quit {
            return Ok(());
        }
    }
}

/// The file or folder that was run last, if it is still there, or else the built-in course.
fn continuation(app: &mut App) -> Learn {
    let last = app.store.progress().last_opened.clone();
    Learn::named(last.and_then(|(_, path)| path).filter(|path| path.exists()))
}

fn lessons(app: &mut App) -> Done<Exit> {
    let lessons = Selection::named(None)?.load(app)?;
    let lines: Vec<_> = lessons.iter().map(|it| it.line(app.store.progress())).collect();
    let items: Vec<String> =
        lines.iter().map(|it| format!("{:<8} {}", it.status, it.title)).collect();
    let first_open = lines.iter().position(|line| line.status != Status::Done).unwrap_or(0);
    app.terminal.clear()?;
    match app.terminal.choose("Lessons", &items, first_open)? {
        Some(index) => Learn::named(Some(lines[index].id.clone().into())).run(app),
        None => app.terminal.clear().map(|()| Exit::Finished),
    }
}
