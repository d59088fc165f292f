//! What one student gets back. It says nothing of any other student.

use super::{NOT_MARKED, beside, board_of, document, label, refutation, score, title_of};
use crate::game::Solver;
use crate::lesson::{Action, Outline, Step};
use crate::page::{Block, written_answer};
use crate::progress::{Classmate, Counting, Grade, LessonWork, Mark, QuestionRecord};
use crate::tutor::{Player, Question, Scene, inline, prose};
use crate::view::family::family;
use crate::view::{Html, escaped};

pub fn feedback_page(member: &Classmate, counting: Counting, solver: &mut Solver) -> String {
    let title = format!("Feedback for {}", member.student);
    let mut body = format!("<h1>{}</h1>\n", escaped(&title));
    for work in &member.lessons {
        let lesson = escaped(title_of(work));
        let score = score(work, counting);
        body += &format!("<header><h2>{lesson}</h2><p><b>{score}</b></p></header>\n");
        if work.last_seen.is_none() {
            body += "<p>Nothing was handed in for this.</p>\n";
            continue;
        }
        for question in &work.outline {
            body += &article(work, question, counting, solver).unwrap_or_default();
        }
    }
    document(&title, &body)
}

fn article(
    work: &LessonWork,
    outline: &Outline,
    counting: Counting,
    solver: &mut Solver,
) -> Option<String> {
    let step = work.step_of(outline)?;
    let blank = QuestionRecord::default();
    let record = work.questions.get(&outline.key).unwrap_or(&blank);
    let question = question_of(work, outline, solver)?;
    let answers = if outline.is_marked() {
        judged_answers(record, &question, solver)
    } else {
        written_work(work, outline, step)
    };
    let after = Html::Paper.blocks(&prose(step.after.as_deref().unwrap_or_default()));
    Some(format!(
        "<article><header><h3>Step {}</h3><p>{}</p></header>{}{answers}{after}</article>\n",
        label(work, outline),
        points(work, outline, record, counting),
        wording(step, &question)
    ))
}

/// Practice is the position that the student answered, or else the one that they were dealt.
fn question_of(work: &LessonWork, outline: &Outline, solver: &mut Solver) -> Option<Question> {
    let step = work.step_of(outline)?;
    if let Action::Ask(exercise) = &step.action {
        return Some(exercise.question.clone());
    }
    let answers = work.questions.get(&outline.key).into_iter().flat_map(|record| &record.answers);
    if let Some(judged) = answers.filter_map(|answer| answer.judged.as_ref()).next() {
        return Some(judged.question.clone());
    }
    let part = step.place_of(outline)?;
    let dealt = work.dealt.as_ref()?.deal(outline.step - 1, 0, solver);
    Some(dealt.get(part)?.puzzle.question())
}

fn points(
    work: &LessonWork,
    outline: &Outline,
    record: &QuestionRecord,
    counting: Counting,
) -> String {
    if !outline.is_scored() {
        return "no points".to_owned();
    }
    let worth = outline.worth();
    let Some(earned) = work.earned(outline, counting) else {
        return format!("{NOT_MARKED}, out of {worth}");
    };
    let result = if counting == Counting::Best { record.best() } else { record.first() };
    let cause = match result.filter(|_| outline.is_marked()) {
        Some(Grade::Hinted) => " (with a hint)",
        Some(Grade::Retried) => " (after a wrong answer)",
        Some(Grade::Revealed) => " (the answer was shown or given away)",
        Some(Grade::Skipped) => " (skipped)",
        _ => "",
    };
    format!("<b>{earned} of {worth}</b>{cause}")
}

fn wording(step: &Step, question: &Question) -> String {
    let mut blocks = prose(step.say.as_deref().unwrap_or_default());
    blocks.extend(step.family.iter().flat_map(|many| family(many, false)));
    blocks.extend(question.instruction());
    let shown = || Some(Scene::new(step.position.as_ref()?, Player::FIRST));
    beside(&Html::Paper.blocks(&blocks), board_of(question).or_else(shown).as_ref())
}

/// Each answer with its verdict, and a right one if the student found none.
fn judged_answers(record: &QuestionRecord, question: &Question, solver: &mut Solver) -> String {
    let mut html = String::new();
    for answer in &record.answers {
        let elsewhere = answer.position.as_ref().filter(|&position| {
            question.position().is_some_and(|asked| asked.to_string() != *position)
        });
        let place = elsewhere.map(|position| format!(" on <code>{}</code>", escaped(position)));
        let quoted = escaped(&answer.answer);
        let lead =
            format!("<p>Your answer{}: <code>{quoted}</code></p>", place.unwrap_or_default());
        html += &match &answer.judged {
            Some(judged) => refutation(&lead, judged),
            None => lead,
        };
    }
    if record.answers.is_empty() {
        html += "<p>The hand-in has no answer to this.</p>";
    }
    if record.best().is_none_or(|best| best > Grade::Retried)
        && let Some(solution) = question.solution(solver)
    {
        html += &format!("<h4>A right answer</h4>{}", Html::Paper.blocks(&solution.words));
    }
    format!("<div class=\"answers\">{html}</div>")
}

fn written_work(work: &LessonWork, outline: &Outline, step: &Step) -> String {
    let answer = match work.written(outline) {
        Some(written) => quoted(&written.answer),
        None => "<p>The hand-in has no answer to this.</p>".to_owned(),
    };
    let mark = work.mark(outline).map(|mark| rubric_and_comment(mark, step));
    format!("<div class=\"answers\">{answer}{}</div>", mark.unwrap_or_default())
}

fn rubric_and_comment(mark: &Mark, step: &Step) -> String {
    let mut html = String::new();
    // Points that were given outright say nothing about the lines.
    for tick in mark.rubric.iter().filter(|_| mark.points == Some(mark.sum_of_ticks())) {
        let line = Html::Paper.inline(&inline(tick.filled(&step.rubric)));
        let given = if tick.ticked { format!("☑ {}", tick.points) } else { "☐ 0".to_owned() };
        html += &format!("<p class=\"item\">{given} of {}: {line}</p>", tick.points);
    }
    if !mark.comment.is_empty() {
        html += &format!("<h4>Comment</h4>{}", quoted(&mark.comment));
    }
    html
}

fn quoted(text: &str) -> String {
    Html::Paper.blocks(&[Block::Quote(written_answer(text))])
}
