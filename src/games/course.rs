//! The order of the built-in course.

/// The ids of its lessons, in order. The browser's player has these, and not the lessons.
pub const COURSE: &[&str] = &[
    "first-moves", "kissing", "one-gap", "two-gaps", "powers", "binary", "nim", "misere", "bachet",
    "grundy", "sums", "lasker", "kayles", "towers", "nimbi", "patterns", "disguises", "wythoff",
    "fibonacci", "strategies", "chomp", "classes", "hackenbush", "stars", "switches", "draws",
];
