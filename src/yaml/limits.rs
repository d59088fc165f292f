//! What a lesson file may be, and the refusals of one that is more.

use super::diagnostic::Diagnostic;

/// The newest lesson format that this version reads.
pub const FORMAT: u64 = 1;
/// The limit on a lesson file, also after its aliases are expanded.
pub const MAX_BYTES: usize = 1 << 20;
pub const MAX_DEPTH: usize = 32;

pub fn too_big(at: usize) -> Diagnostic {
    let cause = "the lesson is past the limit of 1 MB, counting each alias in full";
    Diagnostic::error(&(at..at), cause, "split it into several lessons in one folder")
}

pub fn too_deep(at: usize) -> Diagnostic {
    let cause = format!("lists and keys are nested past the limit of {MAX_DEPTH}");
    Diagnostic::error(&(at..at), cause, "close the brackets: no lesson needs more than five levels")
}
