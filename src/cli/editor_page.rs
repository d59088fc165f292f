//! The page of `nimr publish --editor`: the editor, with the player and some lessons to start from.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::failure::{Done, Failure};
use super::library::{Loaded, Selection};
use super::origin::LessonOrigin;
use super::pictures;
use crate::game::Solver;
use crate::games::Catalogue;
use crate::lesson::{BuiltIn, CompiledLesson, schema};
use crate::theory::stable_hash;
use crate::view::Pictures;
use crate::web::{Course, EditorKit, Manuscript, OpenedLesson, StartingPoint, script_json};

const EDITOR: &str = include_str!("../../web/editor.html");
const EMPTY: &str = "title: A new lesson\nsteps:\n  - say: Welcome.\n";

/// `template` is the lesson of `nimr new`.
pub fn page(
    lesson: Option<&Path>,
    player: &str,
    template: &str,
    solver: &mut Solver,
) -> Done<String> {
    let own = lesson.map(open).transpose()?;
    let start = |title: &str, text: &str| StartingPoint {
        title: title.to_owned(),
        lesson: Manuscript::new("untitled.yaml", text.to_owned()),
    };
    let mut starting_points =
        vec![start("A short example, with comments", template), start("An empty lesson", EMPTY)];
    for built_in in BuiltIn::course() {
        let Loaded { lesson, compiled, .. } = Loaded::built_in(&built_in.id(), solver);
        let manuscript = Manuscript::new(&format!("{}.yaml", lesson.id), compiled.source);
        starting_points.push(StartingPoint { title: lesson.title, lesson: manuscript });
    }
    let games = Catalogue::default().list(solver).into_iter();
    let kit = EditorKit {
        player: player.to_owned(),
        blank_course: Course::new(String::new(), String::new(), false).json(),
        origin: own.as_ref().map(hash_of).unwrap_or_default(),
        own,
        starting_points,
        schema: schema().to_value(),
        games: games.filter_map(|game| Some((game.title, game.example?.0))).collect(),
    };
    Ok(EDITOR.replacen("{{kit}}", &script_json(&kit), 1))
}

fn hash_of(opened: &OpenedLesson) -> String {
    format!("{:016x}", stable_hash(script_json(&opened.lesson).as_bytes()))
}

/// The lesson and its pictures. Its faults are for the editor to show.
fn open(name: &Path) -> Done<OpenedLesson> {
    let selection = Selection::named(Some(name))?;
    if selection.is_course {
        return Err(Failure::Usage(format!(
            "the editor opens one lesson at a time, and `{}` is a folder: name one of its files",
            name.display()
        )));
    }
    let origin = &selection.origins[0];
    let path = origin.path();
    let bytes = origin.read().map_err(|error| Failure::unreadable(path, &error))?;
    let file_name = match origin {
        LessonOrigin::BuiltIn(lesson) => format!("{}.yaml", lesson.id()),
        LessonOrigin::File(_) => path.file_name().unwrap_or_default().to_string_lossy().into(),
    };
    let mut opened = OpenedLesson::decode(&file_name, &bytes)
        .map_err(|cause| Failure::Bad(format!("cannot open `{}`: {cause}", path.display())))?;
    let mut compiled = CompiledLesson::compile(&bytes, &origin.default_id());
    Pictures::gather(&mut compiled, |picture| {
        let bytes = pictures::read(path, picture)?;
        opened.lesson.pictures.insert(picture.to_owned(), BASE64_STANDARD.encode(&bytes));
        Ok(bytes)
    });
    Ok(opened)
}
