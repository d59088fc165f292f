//! The values of `--skill`, which may be those of a lesson that another argument names.

use std::ffi::OsStr;
use std::path::Path;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use super::app::App;
use super::failure::{Done, Failure};
use super::library::{Loaded, Selection};
use crate::games;
use crate::lesson::Topics;
use crate::quiz::Topic;

/// Takes any name, and lists the built-in ones for help and completions.
#[derive(Clone)]
pub struct SkillName;

impl TypedValueParser for SkillName {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(games::skills().map(|skill| PossibleValue::new(skill.generator.name))))
    }
}

/// As in `play --lesson`, a file comes before a built-in lesson of its name.
pub fn lessons_at(path: &Path, app: &mut App) -> Done<Vec<Loaded>> {
    Selection::at(path).or_else(|_| Selection::named(Some(path)))?.load(app)
}

pub fn topics_of(lessons: &[Loaded]) -> Topics {
    let mut topics = Topics::default();
    for loaded in lessons {
        topics.add(&loaded.lesson, &loaded.compiled.catalogue);
    }
    topics
}

pub fn skills_named(names: &[String], topics: &Topics) -> Done<Vec<Topic>> {
    let mut skills = Vec::new();
    for name in names {
        skills.extend(topics.named(name).map_err(|fault| {
            Failure::Usage(format!(
                "{fault} (`nimr quiz --skills` lists them, and `--lesson FILE` adds a lesson's)"
            ))
        })?);
    }
    Ok(skills)
}
