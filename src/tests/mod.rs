//! Tests that cross layers: simulated students at the runner, reading the view.

mod accounts;
mod adaptation;
mod any_input;
mod asking_back;
mod bookmarks;
mod bouts;
mod course;
mod course_design;
mod dealing;
mod diagnostics;
mod families;
mod games;
mod helping;
mod keeping_up;
mod kinds;
mod layers;
mod lesson_text;
mod misreading;
mod pointing;
mod prompts;
mod reading;
mod resuming;
pub mod sitting;
mod strategies;
mod tables_of_powers;
mod truth;
mod tutor;
