//! `nimr publish`.

use std::path::PathBuf;

use super::new::TEMPLATE;
use crate::cli::app::App;
use crate::cli::failure::{Done, Failure};
use crate::cli::library::{Loaded, Selection, pictures_of};
use crate::cli::output_file::Staged;
use crate::cli::{course_name, editor_page, scorm};
use crate::text::{counted, one_line};
use crate::web::Course;

const PLAYER: &str = include_str!("../../../web/player.html");
/// The built-in lessons share their progress, whether they are published together or alone.
const BUILT_IN_NAME: &str = "nimr";
const BUILT_IN_TITLE: &str = "Nimr, Nim and their relatives";
const EXAMPLES: &str = "Examples:
  nimr publish -o nimr.html                   the built-in course
  nimr publish course -o course.html --title \"Games, term 1\"
  nimr publish week1.yaml --scorm -o week1.zip
  nimr publish --editor -o editor.html        a page in which to write lessons";

/// Write lessons as one web page, or as a package for Moodle and its like
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PublishArgs {
    /// A built-in lesson, a lesson file or a folder of them [default: the built-in course]
    lesson: Option<PathBuf>,
    /// The HTML file to write or, with --scorm, the zip
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Write a SCORM 1.2 package, which reports the score
    #[arg(long)]
    scorm: bool,
    /// Write a page in which to write, try and publish lessons; it starts from LESSON, if given
    #[arg(long, conflicts_with_all = ["scorm", "title", "course"])]
    editor: bool,
    /// The page's title [default: the lesson's title, or the folder's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Browsers keep progress under this name [default: the lesson's id, or the folder's first name]
    #[arg(long, value_name = "NAME")]
    course: Option<String>,
}

impl PublishArgs {
    pub fn run(self, app: &mut App) -> Done {
        self.check_output()?;
        if self.editor {
            return self.write_editor(app);
        }
        let selection = Selection::named(self.lesson.as_deref())?;
        let lessons = selection.load_proved(app)?;
        let (own_name, own_title) = names(&selection, &lessons);
        let given =
            |text: &Option<String>| text.as_deref().map(one_line).filter(|text| !text.is_empty());
        let title = given(&self.title).unwrap_or(own_title);
        let given_name = given(&self.course);
        let folder =
            selection.path.as_deref().filter(|_| selection.is_course && given_name.is_none());
        let name = given_name
            .or_else(|| course_name::earlier(folder?, &lessons, &self.output, self.scorm))
            .unwrap_or(own_name);
        let mut course = Course::new(name, title, self.scorm);
        course.pictures = pictures_of(&lessons);
        for Loaded { contents, lesson, compiled, .. } in &lessons {
            let own_games = compiled.catalogue.list_own(&mut app.solver);
            course.add(&contents.key, lesson, compiled, own_games);
        }
        let page = course.page(PLAYER).expect("the player has a gap for a course");
        let content = if self.scorm {
            scorm::package(&course.name, &course.title, &page)
                .map_err(|error| Failure::unwritable(&self.output, &error))?
        } else {
            page.into_bytes()
        };
        let path = Staged::output(&self.output, &content)?.replace()?;
        if let Some(folder) = folder
            && let Err(error) = course_name::note(folder, &course.name)
        {
            app.terminal.warn(&format!(
                "cannot note the course's name in `{}` ({error}): if you rename the folder, \
                 publish it with `--course \"{}\"`",
                folder.display(),
                course.name
            ));
        }
        let count = counted(lessons.len(), "lesson");
        let size = content.len() as f64 / 1e6;
        app.terminal.tell(&format!("Published {count} in {size:.1} MB: {}", path.display()))
    }

    fn write_editor(&self, App { terminal, solver, .. }: &mut App) -> Done {
        let page = editor_page::page(self.lesson.as_deref(), PLAYER, TEMPLATE, solver)?;
        let path = Staged::output(&self.output, page.as_bytes())?.replace()?;
        terminal.tell(&format!("Open the editor in a browser: {}", path.display()))
    }

    /// A browser and an LMS both go by the file's ending.
    fn check_output(&self) -> Done {
        let ending = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        let fault = if self.scorm {
            (ending != "zip").then_some("a SCORM package is a zip: name it `.zip`")
        } else if ending == "html" || ending == "htm" {
            None
        } else if self.editor {
            Some("the editor is a page: name it `.html`")
        } else {
            Some("a page is HTML: name it `.html`, or give --scorm for a `.zip`")
        };
        fault.map_or(Ok(()), |message| Err(Failure::Usage(message.to_owned())))
    }
}

/// The course's name and title, unless others are given.
fn names(selection: &Selection, lessons: &[Loaded]) -> (String, String) {
    match (&selection.path, lessons) {
        (None, [only]) => (BUILT_IN_NAME.to_owned(), only.lesson.title.clone()),
        (None, _) => (BUILT_IN_NAME.to_owned(), BUILT_IN_TITLE.to_owned()),
        (Some(_), [only]) if !selection.is_course => {
            (only.lesson.id.clone(), only.lesson.title.clone())
        }
        (Some(folder), _) => {
            // `..` has no name of its own.
            let folder = folder.canonicalize().unwrap_or_else(|_| folder.clone());
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            (name.to_string(), name.into_owned())
        }
    }
}
