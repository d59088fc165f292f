//! The tutor names commands in `code`. On a page they can be pressed.

use super::course::Course;
use crate::runner::is_command;
use crate::view::Link;

pub fn link(code: &str, course: &Course) -> Option<Link> {
    let link = |words: &str, kind, value: &str| {
        Some(Link { words: words.to_owned(), kind, value: value.to_owned() })
    };
    match Vec::from_iter(code.split(' '))[..] {
        // An author's `q` is a letter, and no way out.
        [word] if word.len() > 1 && is_command(word) => link(word, "send", word),
        ["nimr", "learn"] => link("the list of lessons", "home", ""),
        ["nimr", "learn", id] => {
            let lesson = course.lesson(id).ok()?;
            link(&format!("the lesson “{}”", lesson.contents.title), "lesson", id)
        }
        ["nimr", "quiz"] => link("Quiz", "quiz", ""),
        ["nimr", "quiz", "--skill", skill] => link(&format!("a quiz on {skill}"), "quiz", skill),
        ["nimr", "play"] => link("Play", "play", ""),
        ["nimr", "play", ..] if !code.contains("--") => {
            let position = code.strip_prefix("nimr play ")?;
            link(&format!("a game of {position}"), "play", position)
        }
        _ => None,
    }
}
