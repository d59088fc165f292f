//! The name under which browsers and course sites keep a course's results. Moodle deletes them all
//! if it changes, so it outlasts the name of the course's folder.

use std::fs;
use std::io;
use std::path::Path;

use super::library::Loaded;
use super::scorm;

/// In the folder, the name under which it was first published.
const FILE: &str = ".nimr-course";

/// The name that the folder has been published under, if it has.
pub fn earlier(
    folder: &Path,
    lessons: &[Loaded],
    output: &Path,
    is_package: bool,
) -> Option<String> {
    let is_gone = |name: &String| !folder.join("..").join(name).is_dir();
    match noted(folder) {
        // A copy beside the original is another course. A course site keeps two apart by itself.
        Some(name) => Some(name).filter(|name| is_package || is_gone(name)),
        None => name_in(output, lessons, is_package).filter(is_gone),
    }
}

/// Notes the name, unless one is noted already.
pub fn note(folder: &Path, name: &str) -> io::Result<()> {
    if noted(folder).is_some() { Ok(()) } else { fs::write(folder.join(FILE), format!("{name}\n")) }
}

fn noted(folder: &Path) -> Option<String> {
    let text = fs::read_to_string(folder.join(FILE)).ok()?;
    Some(text.trim_end_matches(['\r', '\n']).to_owned()).filter(|name| !name.is_empty())
}

/// Release 2 noted no name. But the file that is being replaced has it, if it has these questions.
fn name_in(output: &Path, lessons: &[Loaded], is_package: bool) -> Option<String> {
    if !output.is_file() {
        return None;
    }
    let page = if is_package { scorm::page_in(output) } else { fs::read_to_string(output) }.ok()?;
    let (_, rest) = page.split_once(r#"<script id="course" type="application/json">"#)?;
    let (json, _) = rest.split_once("</script>")?;
    let questions = Vec::from_iter(lessons.iter().flat_map(|loaded| loaded.lesson.questions()));
    let shared = questions.iter().filter(|question| json.contains(&question.key)).count();
    let course: serde_json::Value = serde_json::from_str(json).ok()?;
    course["name"].as_str().filter(|_| 2 * shared > questions.len()).map(str::to_owned)
}
