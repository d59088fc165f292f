//! Asking whose work a homework is, and remembering it.

use super::app::App;
use super::failure::{Done, Failure};
use crate::page::Ink;
use crate::progress::{Fact, Student};
use crate::runner::JournalKeeper;

const WHY: &str = "Your work goes by your student number. Type it with any zeros in front, \
                   or press Enter if you have none.";

/// The student whom the journal knows, unless a `name` or an `id` corrects them. Whatever is
/// still missing is asked for.
pub fn student(name: Option<&str>, id: Option<&str>, app: &mut App) -> Done<Student> {
    let progress = app.store.progress();
    let Some(known) = progress.student.clone() else {
        let name = name.map(str::to_owned).or(app.student.clone());
        let student = ask(name.as_deref(), id, app)?;
        app.store.record(vec![Fact::Named(student.clone())]);
        return Ok(student);
    };
    let student = Student::new(name.unwrap_or(&known.name), id.or(known.id.as_deref()))
        .map_err(Failure::Usage)?;
    if student.name != known.name && student.id != known.id && progress.has_answered_homework() {
        return Err(Failure::Bad(format!(
            "the homework on this account is that of {known}: add `--student NAME` to have your own"
        )));
    }
    if !student.has_numbers_of(&known) && progress.has_answered_homework() {
        let loss = format!(
            "Your answers so far are to the questions of {known}. Under another number they cannot \
             be given again, and your instructor has to decide whether they count."
        );
        app.terminal.print(&app.terminal.renderer().plain(&loss, Ink::Warning))?;
        if !app.terminal.confirm(&format!("Go on as {student}?"), false)? {
            return Ok(known);
        }
    }
    if student != known {
        app.store.record(vec![Fact::Named(student.clone())]);
    }
    Ok(student)
}

fn ask(name: Option<&str>, id: Option<&str>, app: &mut App) -> Done<Student> {
    if let Some((name, id)) = name.zip(id) {
        return Student::new(name, Some(id)).map_err(Failure::Usage);
    }
    if id.is_none() {
        app.terminal.say(WHY)?;
    }
    loop {
        let id = given_or_typed(id, "Your student number: ", app)?;
        let name = given_or_typed(name, "Your name: ", app)?;
        match Student::new(&name, Some(&id)) {
            Ok(student) if !app.terminal.is_interactive => return Ok(student),
            Ok(student) => {
                if app.terminal.confirm(&format!("Are you {student}?"), true)? {
                    return Ok(student);
                }
            }
            Err(cause) if app.terminal.is_interactive => app.terminal.error(&cause),
            Err(cause) => return Err(unnamed(&cause)),
        }
    }
}

fn given_or_typed(given: Option<&str>, prompt: &str, app: &mut App) -> Done<String> {
    match given {
        Some(text) => Ok(text.to_owned()),
        None => app.terminal.read_line(prompt)?.ok_or_else(|| unnamed("nobody is named")),
    }
}

fn unnamed(cause: &str) -> Failure {
    Failure::Usage(format!("{cause}: type your number and name, or give them with --id and --name"))
}
