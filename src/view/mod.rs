//! Events become a page, in the tutor's sentences. A page becomes terminal lines, words for a screen
//! reader, or HTML.

mod classes;
mod diagnostic;
mod escape;
mod event;
mod family;
mod game;
mod games;
mod html;
pub mod marking;
mod picture_files;
mod pictures;
mod pointing;
mod progress;
pub mod report;
mod scene;
pub mod sheet;
mod solve;
mod stepper;
mod summary;
mod task;
mod terminal;
mod worksheet;

pub use classes::ClassRow;
pub use diagnostic::Located;
pub use escape::{escaped, printable};
#[cfg(test)]
pub use event::page;
pub use event::{page_of, prompt_words};
pub use html::{Html, Link, PROSE_STYLE, class, drawn_spots};
pub use picture_files::PictureFault;
pub use pictures::Pictures;
pub use pointing::{Light, Offer, Pointed, Pointer, Target};
pub use progress::{LessonLine, standing};
pub use scene::ending_rule;

pub use terminal::{Canvas, Renderer, Step, Transcript};
pub use worksheet::{Problem, Worksheet};
