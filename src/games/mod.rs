//! The games, one folder each. This is the only place that lists them.

mod catalogue;
mod course;
mod entry;
mod for_show;
mod setting_up;
mod sum;

mod chomp;
mod defined;
mod form;
mod hackenbush;
mod heaps;
mod nimbi;
mod nimr;
mod towers;

pub use self::nimr::{BoardSize, random_board, winnable_board};
pub use catalogue::{
    Catalogue, Listing, first_skills, misconception, opening_skills, skill, skills,
};
pub use course::COURSE;
pub use defined::{GameFile, file as game_file};

/// In the order of the course.
const GAMES: &[&entry::Entry] = &[
    &nimr::ENTRY,
    &heaps::ENTRY,
    &towers::ENTRY,
    &nimbi::ENTRY,
    &chomp::ENTRY,
    &defined::ENTRY,
    &form::ENTRY,
    &hackenbush::ENTRY,
];
