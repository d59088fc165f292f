//! The commands, and the options that all of them take.

use std::io::{self, Write};
use std::process::ExitCode;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ColorChoice, Parser, Subcommand};
use strum::VariantNames;

use super::commands::*;
use crate::games::notation::{normalise, one_line};
use crate::view::printable;

const EXAMPLES: &str = "Examples:
  nimr                           start the course, or go on with it
  nimr quiz                      practise what you are weakest in
  nimr play marienbad            play a game
  nimr solve nim 3 4 5           see who wins, how and why
  nimr new week1.yaml            write a lesson of your own

Progress is kept in the folder NIMR_HOME, or else in your data folder.";

/// A tutor for Nimr (Northcott's game), Nim and their relatives
#[derive(Parser)]
#[command(name = "nimr", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    pub color: ColorChoice,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Give positions in words, and never redraw
    #[arg(long, global = true)]
    pub screen_reader: bool,
    /// Keep separate progress, on a shared account
    #[arg(long, global = true, value_name = "NAME", value_parser = name)]
    pub student: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    Learn(learn::Learn),
    List(list::List),
    Quiz(quiz::Quiz),
    Play(play::Play),
    Solve(solve::Solve),
    Table(table::Table),
    Progress(progress::Progress),
    New(new::New),
    Check(check::Check),
    Worksheet(worksheet::Worksheet),
    Report(report::Report),
    Schema(schema::Schema),
    Completions(completions::Completions),
}

/// Reads one of an enum's words. Help, completions and "did you mean" then know them all.
pub fn keyword<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    let accents = T::VARIANTS
        .contains(&"misere")
        .then(|| clap::builder::PossibleValue::new("misère").hide(true));
    let words = T::VARIANTS.iter().map(clap::builder::PossibleValue::new).chain(accents);
    PossibleValuesParser::new(words).try_map(|word| normalise(&word).parse())
}

/// Reads a number from 1 to `MAX`.
pub fn from_one_to<const MAX: usize>(text: &str) -> Result<usize, String> {
    let number = text.parse().ok().filter(|number| (1..=MAX).contains(number));
    number.ok_or_else(|| format!("give a whole number from 1 to {MAX}"))
}

/// Reads a person's name.
pub fn name(text: &str) -> Result<String, String> {
    const LONGEST: usize = 100;
    match one_line(text) {
        name if name.is_empty() => Err("a name needs at least one letter".to_owned()),
        name if name.chars().count() > LONGEST => {
            Err(format!("a name has at most {LONGEST} letters"))
        }
        name => Ok(name),
    }
}

/// Prints help, the version or a usage error.
pub fn explain(error: &clap::Error) -> ExitCode {
    // An error quotes the user's words, so it is made printable. A closed pipe needs no message.
    let _ = match error.use_stderr() {
        true => error
            .render()
            .to_string()
            .lines()
            .try_for_each(|line| writeln!(io::stderr(), "{}", printable(line))),
        false => error.print(),
    };
    ExitCode::from(error.exit_code() as u8)
}
