//! Bytes → a [`CompiledLesson`] → each student's checked [`Lesson`], or diagnostics that say where it is wrong.

mod check;
mod course;
mod dealing;
mod decode;
mod file;
mod homework;
mod model;
mod points;
mod schema;
mod skills;
mod variant;

pub use crate::games::COURSE;
#[cfg(test)]
pub use check::check;
pub use check::{CompiledLesson, Coverage, Instance, ProvedVariants, check_games, with_n};
pub use course::{BuiltIn, course_order, default_id, is_lesson_name};
pub use decode::{Decoded, decode};
pub use homework::{Allowed, Help, Homework, game_names};
pub use model::{Action, Exercise, Lesson, Outline, Step};
pub use points::{Points, RubricLine};
pub use schema::schema;
pub use skills::Topics;
pub use variant::{Numbers, Variant};

pub use crate::yaml::limits::MAX_BYTES;
pub use crate::yaml::{Diagnostic, Severity};
