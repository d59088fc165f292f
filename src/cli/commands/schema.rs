//! `nimr schema`.

use std::path::PathBuf;

use crate::cli::app::App;
use crate::cli::failure::Done;
use crate::cli::output_file::Staged;

/// Print the JSON Schema of a lesson, with which editors complete and explain the keys
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nimr schema -o lesson.schema.json")]
pub struct SchemaArgs {
    /// Write it to this file, in UTF-8
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl SchemaArgs {
    pub fn run(self, app: &mut App) -> Done {
        let text = format!("{:#}\n", crate::lesson::schema().as_value());
        let Some(path) = self.output else { return app.terminal.write(text.as_bytes()) };
        let path = Staged::output(&path, text.as_bytes())?.replace()?;
        app.terminal.tell(&format!("Schema: {}", path.display()))
    }
}
