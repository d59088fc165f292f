//! A homework's own screens and sentences.

use super::event::COMMANDS;
use super::task::keys;
use crate::lesson::{Allowed, Help, Points};
use crate::page::{Block, Ink, Span, Styled, Table, cell, dim, plain, say, sentences};
use crate::progress::{Delivery, Grade, Student};
use crate::runner::{Event, Notice, Overview, OverviewRow, QuestionState, Stakes};
use crate::text::{counted, excerpt, joined, one_line, series, shortened};
use crate::tutor::{Form, Question, apart, inline, move_example, paragraph, prose};

const LONGEST_ABOUT: usize = 32;
const MOST_WRONG_ANSWERS: usize = 4;

const SHEET_COMMANDS: [(&str, &str); 4] = [
    ("next", "go on; an open question stays open, at no cost"),
    ("list", "all the questions, and the way to hand in"),
    ("go 3", "question 3"),
    ("resign", "give up a game, which uses a try"),
];

/// An event that names commands, with only those that the homework has. `None` for any other.
pub fn with_commands_of(allowed: Allowed, event: &Event) -> Option<Vec<Block>> {
    let keys = |example: String, commands: &[&str]| {
        let admitted = commands.iter().copied().filter(|command| allowed.admits(command));
        keys(example, &Vec::from_iter(admitted))
    };
    Some(match event {
        Event::Task(question) => {
            let line = keys(example(question), &["hint", "next", "list", "help"]);
            [question.instruction(), vec![line]].concat()
        }
        Event::GameKeys { position, is_sandbox: true } => {
            vec![keys(move_example(position), &["undo", "why", "done"])]
        }
        Event::GameKeys { position, .. } => {
            vec![keys(move_example(position), &["hint", "resign", "next", "help"])]
        }
        Event::Help => {
            let usual = COMMANDS.into_iter().filter(|(command, _)| {
                allowed.admits(command) && !["skip", "undo", "rewind"].contains(command)
            });
            let all = SHEET_COMMANDS.into_iter().chain(usual);
            all.map(|(command, job)| Block::Term(command, Styled::marked(job))).collect()
        }
        Event::Notice(Notice::Stuck) => prose(if allowed.has(Help::Hint) {
            "That is not an answer, and costs no try. Type `hint` for a nudge, or `next` to come \
             back later."
        } else {
            "That is not an answer, and costs no try. `rules` says how to play, and `next` leaves \
             the question for later."
        }),
        // It is there to be given to a solver.
        Event::Notation(_) => Vec::new(),
        Event::Notice(Notice::NotMeant) => prose("That has cost no try. Say it in another way."),
        Event::Notice(Notice::NoGame) => prose("That works only during a game."),
        _ => return None,
    })
}

fn example(question: &Question) -> String {
    if question.form() == Form::Words {
        "use your own words".to_owned()
    } else {
        question.example()
    }
}

pub fn enrolled(student: Option<&Student>) -> Vec<Block> {
    vec![Block::Note(dim(match student {
        Some(student) => format!("This is the homework of {student}."),
        None => "This is a preview of the homework, with nobody's own numbers.".to_owned(),
    }))]
}

fn in_points(points: Points) -> String {
    if points == Points::ONE { "1 point".to_owned() } else { format!("{points} points") }
}

fn in_tries(count: usize) -> String {
    if count == 1 { "1 try".to_owned() } else { format!("{count} tries") }
}

/// A sum of halves has the noise of binary fractions.
fn rounded(points: f64) -> f64 {
    (points * 10_000.0).round() / 10_000.0
}

pub fn stakes(stakes: &Stakes) -> Vec<Block> {
    let worth = in_points(stakes.points);
    let mut parts = Vec::new();
    if stakes.is_written {
        parts.push(format!("Worth {worth}. You can change your answer until you hand in."));
    } else {
        let half = if stakes.is_halved { ", of which half can still be earned" } else { "" };
        parts.push(format!("Worth {worth}{half}."));
        parts.push(match stakes.tries_left {
            Some(count) => format!("{} left.", in_tries(count)),
            None => "Tries are not limited.".to_owned(),
        });
    }
    if (1..=MOST_WRONG_ANSWERS).contains(&stakes.wrong_answers.len()) {
        let answers = stakes.wrong_answers.iter().map(|answer| excerpt(answer));
        parts.push(format!("Wrong so far: {}.", joined(answers, "; ")));
    }
    vec![Block::Note(dim(parts.join(" ")))]
}

pub fn tries_left(stakes: &Stakes) -> Vec<Block> {
    let tries = stakes.tries_left.map_or("You can try again".to_owned(), |count| {
        format!("You have {} left", in_tries(count))
    });
    let half = if stakes.is_halved { ", for half the points" } else { "" };
    paragraph(format!("{tries}{half}.").into())
}

pub fn last_answer(answer: &str) -> Vec<Block> {
    paragraph(say!("Your last answer was `{answer}`.", answer = shortened(answer, 200)))
}

pub fn closed(grade: Grade, points: Points) -> Vec<Block> {
    let earned = rounded(grade.credit() * points.number());
    let lead = if grade == Grade::Wrong { "No try is left." } else { "This question is finished." };
    paragraph(format!("{lead} It earns {earned} of {}.", in_points(points)).into())
}

/// The start of a question's text, its points, and how it stands.
pub fn row(row: &OverviewRow) -> [Span; 3] {
    let words = |count| counted(count, "word");
    let state = match row.state {
        QuestionState::Open { misses: 0 } => cell("open", Ink::Warning),
        QuestionState::Open { misses } => {
            cell(format!("open, {} used", in_tries(misses)), Ink::Warning)
        }
        QuestionState::Closed { grade: Grade::Wrong, .. } => cell("wrong, earns 0", Ink::Bad),
        QuestionState::Closed { grade: Grade::Revealed, .. } => plain("revealed, earns 0"),
        QuestionState::Closed { earned, .. } => {
            cell(format!("right, earns {}", rounded(earned)), Ink::Good)
        }
        QuestionState::HalfWritten { words: count } => {
            cell(format!("half-written, {}", words(count)), Ink::Warning)
        }
        QuestionState::Written { words: count } => plain(format!("written, {}", words(count))),
        QuestionState::WrittenElsewhere => cell("written elsewhere", Ink::Warning),
    };
    let about = inline(&one_line(&row.about)).to_string();
    [plain(shortened(&about, LONGEST_ABOUT)), plain(in_points(row.points)), state]
}

pub fn overview(overview: &Overview) -> Vec<Block> {
    let mut table = Table::new(2, |column| column > 0);
    for (number, question) in (1..).zip(&overview.rows) {
        table.row(cell(format!("{number}."), Ink::Bold), row(question));
    }
    let line = keys("a question's number opens it".to_owned(), &["hand in", "help", "quit"]);
    let ending = [tally(overview), vec![line]].concat();
    apart([enrolled(overview.student.as_ref()), vec![Block::Table(table)], ending])
}

/// What is open, what is earned, and whether a hand-in is owed.
pub fn tally(overview: &Overview) -> Vec<Block> {
    let delivery = match overview.delivery {
        Delivery::Owed => say!("**You have not handed in yet.**"),
        Delivery::HandedIn => say!("Your last hand-in has all of this."),
        Delivery::Outdated => say!("**Your answers have changed, so hand in again.**"),
    };
    let is_half_written = |state| matches!(state, QuestionState::HalfWritten { .. });
    let half_written = questions(overview, is_half_written)
        .map(|_| say!("What is half-written goes in as it stands."));
    let parts = [Some(open(overview)), earned(overview), half_written, elsewhere(overview)];
    paragraph(sentences(parts.into_iter().flatten().chain([delivery])))
}

pub fn handing_in(overview: &Overview) -> Vec<Block> {
    let unanswered = questions(overview, |state| matches!(state, QuestionState::Open { .. }))
        .map(|named| say!("You have not finished {named}.", named));
    let later = say!("If you answer or change anything later, hand in again.");
    let parts = [unanswered, earned(overview), elsewhere(overview), Some(later)];
    paragraph(sentences(parts.into_iter().flatten()))
}

/// As in "questions 2 and 5". `None` if no question fits.
fn questions(overview: &Overview, fits: fn(QuestionState) -> bool) -> Option<String> {
    let fitting = (1..).zip(&overview.rows).filter(|(_, row)| fits(row.state));
    let numbers: Vec<usize> = fitting.map(|(number, _)| number).collect();
    let noun = if numbers.len() == 1 { "question" } else { "questions" };
    (!numbers.is_empty()).then(|| format!("{noun} {}", series(numbers)))
}

fn open(overview: &Overview) -> Styled {
    match questions(overview, QuestionState::is_open) {
        Some(named) => say!("Still open: {named}.", named),
        None => say!("No question is open."),
    }
}

fn earned(overview: &Overview) -> Option<Styled> {
    let mut earned = 0.0;
    let mut written = Vec::new();
    for row in &overview.rows {
        match row.state {
            QuestionState::Closed { earned: points, .. } => earned += points,
            QuestionState::Open { .. } => {}
            _ => written.push(row.points),
        }
    }
    let all: Points = overview.rows.iter().map(|row| row.points).sum();
    let written: Points = written.into_iter().sum();
    let mut text = format!("You have {} of {}", rounded(earned), in_points(all));
    if written > Points::ZERO {
        text += &format!(", and your instructor marks your writing for up to {written} more");
    }
    (all > Points::ZERO).then(|| format!("{text}.").into())
}

fn elsewhere(overview: &Overview) -> Option<Styled> {
    let named = questions(overview, |state| state == QuestionState::WrittenElsewhere)?;
    Some(say!(
        "**Your text for {named} is only in the browser where you wrote it.** Hand in from there \
         too, or write it again here.",
        named
    ))
}
