//! What a marker types.

use crate::lesson::Points;
use crate::progress::{Mark, Standing};
use crate::runner::MAX_LINE;
use crate::text::excerpt;

pub const HELP: [(&str, &str); 12] = [
    ("1 3", "Tick or untick these lines; with no rubric, give the points"),
    ("all", "Give every point; `none` gives 0"),
    ("p 2.5", "Give these points, whatever is ticked"),
    ("c TEXT", "Comment, for the student; `c` alone removes the comment"),
    ("keep", "Give the earlier mark again"),
    ("clear", "Take the points back, which leaves the answer unmarked"),
    ("Enter", "Go on"),
    ("skip", "Go to the next answer that is open"),
    ("back", "Go to the answer before"),
    ("go 7", "Go to that answer, marked or not"),
    ("open", "Go to the first answer that is open"),
    ("quit", "Stop. Each mark is saved as you give it"),
];

pub enum Command {
    Give(Box<Mark>),
    GoOn,
    Skip,
    Back,
    /// Counted from 1.
    Go(usize),
    Open,
    Help,
    Quit,
}

/// The command, or the cause and the fix. After the last answer, there is no `standing`.
pub fn read(line: &str, standing: Option<&Standing>) -> Result<Command, String> {
    if line.len() > MAX_LINE {
        return Err(format!("That is past the limit of {} KB: shorten it.", MAX_LINE >> 10));
    }
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let word = word.to_lowercase();
    Ok(match (word.as_str(), rest.trim()) {
        ("" | "next" | "n", "") => Command::GoOn,
        ("skip" | "s", "") => Command::Skip,
        ("back" | "b", "") => Command::Back,
        ("open" | "o", "") => Command::Open,
        ("help" | "h" | "?", "") => Command::Help,
        ("quit" | "q" | "exit", "") => Command::Quit,
        ("go" | "g", number) => {
            Command::Go(number.parse().map_err(|_| "Give an answer's number, as in `go 7`.")?)
        }
        (word, rest) => {
            let standing = standing.ok_or("There is no answer here: type `go 1` or `back`.")?;
            Command::Give(Box::new(mark(word, rest, line, standing)?))
        }
    })
}

fn mark(word: &str, rest: &str, line: &str, standing: &Standing) -> Result<Mark, String> {
    let draft = standing.draft();
    let is_numbers = word.starts_with(|c: char| c.is_ascii_digit() || ".-".contains(c));
    match (word, rest) {
        ("comment" | "c", comment) => Ok(standing.commented(comment.to_owned())),
        ("keep" | "k", "") => {
            standing.to_keep().ok_or("There is no earlier mark that fits: mark it anew.".to_owned())
        }
        ("all" | "a", "") => Ok(Mark { points: Some(draft.of), ..with_all(draft, true) }),
        ("none" | "0", "") => Ok(Mark { points: Some(Points::ZERO), ..with_all(draft, false) }),
        ("clear", "") => Ok(Mark { points: None, ..with_all(draft, false) }),
        ("points" | "p", number) => with_points(draft, number),
        _ if is_numbers && draft.rubric.is_empty() => with_points(draft, line),
        _ if is_numbers => with_ticks(draft, line),
        _ => Err(format!(
            "`{}` is no command. To comment, start with `c`. `help` lists the rest.",
            excerpt(line)
        )),
    }
}

fn with_all(mut mark: Mark, ticked: bool) -> Mark {
    mark.rubric.iter_mut().for_each(|tick| tick.ticked = ticked);
    mark
}

fn with_points(mark: Mark, typed: &str) -> Result<Mark, String> {
    let number = typed.replace(',', ".").parse::<f64>().ok();
    match number.and_then(|number| Points::try_from(number).ok()) {
        Some(points) if points <= mark.of => Ok(Mark { points: Some(points), ..mark }),
        _ => Err(format!("Give a number from 0 to {}, with at most three decimals.", mark.of)),
    }
}

fn with_ticks(mut mark: Mark, typed: &str) -> Result<Mark, String> {
    let count = mark.rubric.len();
    for word in typed.replace(',', " ").split_whitespace() {
        let number = word.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
        let number = number.ok_or_else(|| {
            format!("The rubric has lines 1 to {count}. Type those, or points as in `p 0.5`.")
        })?;
        let tick = &mut mark.rubric[number - 1];
        tick.ticked = !tick.ticked;
    }
    Ok(Mark { points: Some(mark.sum_of_ticks()), ..mark })
}
