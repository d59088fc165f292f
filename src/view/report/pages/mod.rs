//! The report as web pages: one for the class, and one for each student. Both need the instructor's
//! lesson, run no script, and print.

mod class;
mod feedback;

pub use class::class_page;
pub use feedback::feedback_page;

use crate::lesson::Outline;
use crate::page::{Block, Styled};
use crate::progress::{Counting, Judged, LessonWork};
use crate::text::letter;
use crate::tutor::{Question, Scene, Verdict};
use crate::view::html::{Html, paper_document};
use crate::view::scene::scene_block;

const STYLE: &str = include_str!("pages.css");
const NOT_MARKED: &str = "not marked yet";

fn document(title: &str, body: &str) -> String {
    paper_document(title, STYLE, body)
}

fn title_of(work: &LessonWork) -> &str {
    work.dealt.as_ref().map_or(&work.lesson.id, |lesson| &lesson.title)
}

/// The step's number, and a letter for each of its questions if it has several: `3`, or `4b`.
fn label(work: &LessonWork, question: &Outline) -> String {
    let step = work.step_of(question).filter(|step| step.questions.len() > 1);
    let letter = step.and_then(|step| step.place_of(question)).map(letter);
    format!("{}{}", question.step, letter.unwrap_or_default().to_lowercase())
}

fn score(work: &LessonWork, counting: Counting) -> String {
    let is_waiting = work.outline.iter().any(|question| work.earned(question, counting).is_none());
    match work.score(counting) {
        Some(score) => format!("{score}%"),
        None if is_waiting => NOT_MARKED.to_owned(),
        None => String::new(),
    }
}

fn board_of(question: &Question) -> Option<Scene> {
    Some(Scene::new(question.position()?, question.mover()))
}

/// Words, with a board beside them.
fn beside(words: &str, scene: Option<&Scene>) -> String {
    let figure = Html::Paper.blocks(&Vec::from_iter(scene.map(scene_block)));
    format!("<div class=\"beside\"><div>{words}</div>{figure}</div>")
}

/// `lead`, and then the verdict with each of its boards.
fn refutation(lead: &str, Judged { verdict, .. }: &Judged) -> String {
    // A page has no next try, and no game to start.
    let verdict = Verdict { nudge: Styled::default(), offer: None, ..verdict.clone() };
    let mut html =
        beside(&format!("{lead}{}", Html::Paper.blocks(&verdict.blocks())), verdict.scene.as_ref());

    if let Some(line) = verdict.line.as_ref().filter(|line| !line.is_told) {
        let moves = Html::Paper.blocks(&[crate::view::stepper::moves(line, line.opening)]);
        html += &beside(&moves, None);
        for waypoint in line.waypoints.iter().filter(|waypoint| !waypoint.note.is_empty()) {
            let note = Html::Paper.blocks(&[Block::Paragraph(waypoint.note.clone())]);
            html += &beside(&note, Some(&waypoint.scene));
        }
    }
    html
}
