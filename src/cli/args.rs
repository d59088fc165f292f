//! The options that every command takes, and readers for the values of others.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::ColorChoice;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::progress::Student;
use crate::text::{Keywords, normalise};
use crate::view::printable;

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub struct GlobalOptions {
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    pub color: ColorChoice,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Give positions in words, and never redraw
    #[arg(long, global = true)]
    pub screen_reader: bool,
    /// Through a pipe, wait at each list of moves for `next`, `prev` or an empty line
    #[arg(long, global = true)]
    pub wait: bool,
    /// Keep separate progress, on a shared account
    #[arg(long, global = true, value_name = "NAME", value_parser = Student::read_name)]
    pub student: Option<String>,
}

/// Reads one of an enum's words. Help, completions and "did you mean" then know them all.
pub fn keyword<T: Keywords + Clone + Send + Sync + 'static>() -> impl TypedValueParser<Value = T> {
    let accents = T::from_keyword("misere").map(|_| PossibleValue::new("misère").hide(true));
    let words = T::keywords().into_iter().map(PossibleValue::new).chain(accents);
    PossibleValuesParser::new(words)
        .try_map(|word| T::from_keyword(&normalise(&word)).ok_or("no such word"))
}

/// Reads a number from 1 to `MAX`.
pub fn from_one_to<const MAX: usize>(text: &str) -> Result<usize, String> {
    let number = text.parse().ok().filter(|number| (1..=MAX).contains(number));
    number.ok_or_else(|| format!("give a whole number from 1 to {MAX}"))
}

/// The arguments of this process. In a position, `-towers` and `-1/2` get a space before them, so
/// that they are not taken for options.
pub fn words() -> Vec<OsString> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let command = words.iter().position(|word| word == "solve" || word == "play");
    for word in words.iter_mut().skip(command.unwrap_or(usize::MAX)) {
        let Some(rest) = word.to_str().and_then(|text| text.strip_prefix('-')) else { continue };
        let is_letter = matches!(rest.as_bytes(), [letter] if letter.is_ascii_alphabetic());
        if !rest.is_empty() && !rest.starts_with('-') && (!is_letter || rest == "v") {
            *word = format!(" -{rest}").into();
        }
    }
    words
}

/// The colour of help, which is printed before the options have all been read.
pub fn color_of_help() -> ColorChoice {
    let words = std::env::args_os().map(|word| word.to_string_lossy().to_lowercase());
    let words: Vec<String> = words.take_while(|word| word != "--").collect();
    let parts: Vec<&str> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let stated = parts.windows(2).rfind(|pair| pair[0] == "--color");
    match stated.and_then(|pair| pair[1].parse().ok()).unwrap_or_default() {
        ColorChoice::Auto if parts.contains(&"--screen-reader") => ColorChoice::Never,
        choice => choice,
    }
}

/// Prints help, the version or a usage error.
pub fn explain(error: &clap::Error) -> ExitCode {
    // An error quotes the user's words, so it is made printable. A closed pipe needs no message.
    let _ = if error.use_stderr() {
        error
            .render()
            .to_string()
            .lines()
            .try_for_each(|line| writeln!(io::stderr(), "{}", printable(line)))
    } else {
        error.print()
    };
    ExitCode::from(error.exit_code() as u8)
}
