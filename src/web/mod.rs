//! The second host: a page's script sends requests as JSON, and draws and stores what comes back.
//!
//! `nimr publish` uses only [`Course`] and the editor's kit. The rest runs as WebAssembly.

mod board;
mod controls;
mod course;
mod editor;
#[cfg(target_arch = "wasm32")]
mod exports;
mod free_play;
mod home;
mod links;
mod player;
mod quiz;
mod reply;
mod request;
mod room;
mod run;
mod screen;
#[cfg(test)]
mod tests;

pub use course::{Course, script_json};
pub use editor::{EditorKit, Manuscript, OpenedLesson, StartingPoint};
