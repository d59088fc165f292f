//! Bytes → YAML → a checked [`Lesson`], or diagnostics that say where it is wrong.

mod check;
mod course;
mod decode;
mod diagnostic;
mod file;
mod model;
mod prose;
mod reader;
mod schema;
mod traps;
mod yaml;

pub use check::{Checked, check};
pub use course::{Course, Origin, is_lesson_name};
pub use decode::decode;
pub use diagnostic::{Diagnostic, Severity};
pub use model::{Action, Exercise, Lesson, Outline, Step};
pub use schema::schema;

/// The newest lesson format that this version reads.
const FORMAT: u64 = 1;
/// The limit on a lesson file, also after its aliases are expanded.
const MAX_BYTES: usize = 1 << 20;
