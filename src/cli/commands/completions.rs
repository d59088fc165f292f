//! `nimr completions`.

use clap_complete::Shell;

use crate::cli::app::App;
use crate::cli::failure::Done;

const EXAMPLES: &str = "Examples:
  source <(nimr completions bash)
  nimr completions fish | source
  nimr completions powershell | Out-String | Invoke-Expression";

/// Print a script that lets your shell complete nimr's commands
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(self, mut command: clap::Command, app: &mut App) -> Done {
        // `generate` panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "nimr", &mut script);
        app.terminal.write(&script)
    }
}
