//! The `nimr` command.

fn main() -> std::process::ExitCode {
    nimr::run()
}
