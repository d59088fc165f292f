//! A written answer as its marker sees it, in a terminal or on a page. Nothing here names a student.

use super::family::family;
use super::scene::scene_block;
use crate::page::{Block, Ink, cell, plain, with_plain_maths, written_answer};
use crate::progress::{Mark, MarkState, Standing, Tick, WrittenAnswer};
use crate::text::{counted, joined};
use crate::tutor::{Player, Scene, apart, prose};

const NO_TEXT: &str = "The hand-in lacks the text, which was written on another computer. Ask for \
                       a hand-in from there.";

pub fn title(answer: &WrittenAnswer) -> String {
    let lesson = answer.work.dealt.as_ref().map_or(&answer.work.lesson.id, |lesson| &lesson.title);
    format!("{lesson}, step {}", answer.question.step)
}

/// With the student's own numbers.
pub fn question(answer: &WrittenAnswer) -> Vec<Block> {
    let Some(step) = answer.step() else { return Vec::new() };
    let positions = step.family.as_ref().map(|many| family(many, false));
    let scene = step.position.as_ref().map(|position| Scene::new(position, Player::FIRST));
    apart([
        prose(step.say.as_deref().unwrap_or_default()),
        positions.unwrap_or_default(),
        Vec::from_iter(scene.as_ref().map(scene_block)),
    ])
}

/// The student's text, set off so that it cannot pass for the tutor's.
pub fn answer(answer: &WrittenAnswer) -> Vec<Block> {
    let Some(written) = answer.written else { return vec![warning(NO_TEXT)] };
    let own = answer.step().and_then(|step| step.variant.as_ref()).map(|own| &own.numbers);
    let recorded = written.variant.as_ref().map(|recorded| &recorded.numbers);
    let other = recorded.filter(|&recorded| !recorded.is_empty() && Some(recorded) != own);
    let note =
        other.map(|numbers| warning(&format!("It was written for other numbers: {numbers}.")));
    note.into_iter().chain([quoted(&written.answer)]).collect()
}

/// Why the mark is open again, and what it was.
pub fn reopening(answer: &WrittenAnswer, standing: &Standing) -> Vec<Block> {
    let cause = match standing.state() {
        MarkState::Unmarked | MarkState::Marked => return Vec::new(),
        MarkState::AnswerChanged => "The answer has changed since it was marked.",
        MarkState::WorthChanged => "The question's points have changed since this was marked.",
        MarkState::RubricChanged => "The rubric has changed. Until you mark again, this counts:",
        MarkState::Disputed => "This was marked twice. Until you mark again, the last counts:",
    };
    let earlier = standing.earlier.iter().filter(|_| standing.state() == MarkState::AnswerChanged);
    let marks =
        earlier.chain(&standing.latest).map(|mark| Block::Note(plain(in_words(mark, answer))));
    [warning(cause)].into_iter().chain(marks).collect()
}

/// The version that was marked, if the answer has changed since.
pub fn earlier_answer(answer: &WrittenAnswer, standing: &Standing) -> Vec<Block> {
    let earlier =
        standing.earlier.as_ref().filter(|_| standing.state() == MarkState::AnswerChanged);
    let Some(text) = earlier.and_then(|mark| answer.text_of(mark)) else { return Vec::new() };
    vec![Block::Note(cell("The earlier answer:", Ink::Bold)), quoted(text)]
}

pub fn points(mark: &Mark) -> String {
    mark.points.map_or("not marked".to_owned(), |points| format!("{points} of {}", mark.of))
}

/// How far the marking has come.
pub fn tally(standings: &[Standing]) -> String {
    let count = |holds: fn(MarkState) -> bool| {
        standings.iter().filter(|standing| holds(standing.state())).count()
    };
    let all = counted(standings.len(), "answer");
    let marked = format!("Marked: {} of {all}.", count(MarkState::counts));
    match count(|state| state.counts() && state != MarkState::Marked) {
        0 => marked,
        doubtful => format!("{marked} To look at again: {doubtful}."),
    }
}

fn in_words(mark: &Mark, answer: &WrittenAnswer) -> String {
    let mut words = format!("Earlier mark: {}.", points(mark));
    if mark.ticked().next().is_some() {
        let line = |tick: &Tick| with_plain_maths(tick.filled(answer.rubric()));
        let ticks = mark.ticked().map(|tick| format!("{} ({})", line(tick), tick.points));
        words += &format!(" Ticked: {}.", joined(ticks, "; "));
    }
    if !mark.comment.is_empty() {
        words += &format!(" Comment: {}", mark.comment);
    }
    words
}

fn quoted(text: &str) -> Block {
    Block::Quote(written_answer(text))
}

fn warning(text: &str) -> Block {
    Block::Note(cell(text, Ink::Warning))
}
