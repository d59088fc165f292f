//! The order of the built-in course.

use crate::quiz::Skill;

/// The ids of its lessons, in order. The browser's player has these, and not the lessons.
pub const COURSE: &[&str] = &[
    "first-moves", "kissing", "one-gap", "two-gaps", "powers", "binary", "nim", "misere", "bachet",
    "grundy", "sums", "lasker", "kayles", "towers", "nimbi", "patterns", "disguises", "wythoff",
    "fibonacci", "strategies", "chomp", "classes", "hackenbush", "stars", "switches", "draws",
];

/// The first lesson of each part, and the part's title.
const PARTS: &[(&str, &str)] = &[
    ("first-moves", "Win at Nimr"),
    ("nim", "Nim and its variants"),
    ("grundy", "Grundy values"),
    ("towers", "Beyond the nim-sum"),
    ("patterns", "Find the rule yourself"),
    ("classes", "Games with two colours"),
];

impl Skill {
    /// The title of the part of the course that teaches it.
    pub fn part(self) -> Option<&'static str> {
        let so_far = &COURSE[..=COURSE.iter().position(|&id| id == self.lesson())?];
        PARTS.iter().rfind(|(first, _)| so_far.contains(first)).map(|&(_, title)| title)
    }
}
