//! `nimr schema`.

use crate::cli::{App, Done};

/// Print the JSON Schema of a lesson, with which editors complete and explain the keys
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nimr schema > lesson.schema.json")]
pub struct Schema {}

impl Schema {
    pub fn run(self, app: &mut App) -> Done {
        app.terminal.print(&[format!("{:#}", crate::lesson::schema().as_value())])
    }
}
