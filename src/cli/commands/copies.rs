//! Which variant of a lesson each copy of a worksheet gets.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use crate::cli::app::App;
use crate::cli::failure::{Done, Failure};
use crate::cli::input_file;
use crate::cli::library::Loaded;
use crate::game::Solver;
use crate::lesson::{Lesson, Numbers, decode};
use crate::progress::{ClassList, Student};
use crate::text::{counted, series};
use crate::theory::Dice;

const LARGEST_ROSTER: u64 = 16 << 20;
/// How many variants show what mix of won and lost positions is usual.
const SAMPLE: usize = 40;
/// How many are tried for a copy that has this mix.
const MOST_TRIES: usize = 60;

pub fn read_roster(path: &Path, app: &App) -> Done<Vec<Student>> {
    let refusal = |message: &str| {
        Failure::Bad(format!("`{}` is no roster, because {message}", path.display()))
    };
    let bytes = input_file::read(path, LARGEST_ROSTER);
    let bytes = bytes.map_err(|error| Failure::unreadable(path, &error))?;
    if bytes.len() as u64 > LARGEST_ROSTER {
        return Err(refusal("it is past the limit of 16 MB: keep only the numbers and names"));
    }
    let text = decode(&bytes).map_err(refusal)?;
    let ClassList { students, number_heading } =
        ClassList::read(&text).map_err(|message| refusal(&message))?;
    let unnumbered = Vec::from_iter(students.iter().filter(|student| student.id.is_none()));
    let source = match number_heading {
        Some(heading) => format!("by their `{heading}`"),
        None if unnumbered.len() == students.len() => "by name".to_owned(),
        None => "by number".to_owned(),
    };
    app.terminal.tell(&format!("Roster:    {}, {source}", counted(students.len(), "student")))?;
    if (1..students.len()).contains(&unnumbered.len()) {
        app.terminal.warn(&format!(
            "the roster has no student number for {}, whose sheets follow from their names: if \
             they give a number on screen, they get other questions there",
            series(unnumbered)
        ));
    }
    Ok(students)
}

/// Variants with the same number of lost positions, and all different if there are enough.
pub fn equally_hard(
    loaded: &mut Loaded,
    count: usize,
    dice: &mut Dice,
    app: &mut App,
) -> Done<Vec<Lesson>> {
    if numbers(&loaded.lesson).is_empty() {
        return Ok(vec![loaded.lesson.clone(); count]);
    }
    let mut draw = |app: &mut App| -> Done<(usize, Lesson)> {
        let lesson = loaded.instantiate(dice.roll(0..=u64::MAX), app)?;
        Ok((count_lost(&lesson, &mut app.solver), lesson))
    };
    let mut mixes: BTreeMap<usize, usize> = BTreeMap::new();
    for _ in 0..SAMPLE {
        *mixes.entry(draw(app)?.0).or_default() += 1;
    }
    let usual = mixes.into_iter().max_by_key(|&(_, times)| times).map_or(0, |(lost, _)| lost);
    let mut copies: Vec<Lesson> = Vec::new();
    let mut printed = HashSet::new();
    let mut tries = 0;
    let mut is_exhausted = false;
    while copies.len() < count {
        let (lost, lesson) = draw(app)?;
        tries += 1;
        is_exhausted |= tries > MOST_TRIES;
        if lost == usual && (printed.insert(numbers(&lesson)) || is_exhausted) {
            copies.push(lesson);
            tries = 0;
        }
    }
    Ok(copies)
}

fn numbers(lesson: &Lesson) -> Vec<Numbers> {
    let variants = lesson.steps.iter().filter_map(|step| step.variant.as_ref());
    variants.map(|variant| variant.numbers.clone()).filter(|numbers| !numbers.is_empty()).collect()
}

fn count_lost(lesson: &Lesson, solver: &mut Solver) -> usize {
    let asking = lesson.steps.iter().filter(|step| !step.questions.is_empty());
    let positions = asking.filter_map(|step| step.position.as_ref());
    positions.filter(|position| solver.is_lost(position)).count()
}
