//! The last screen of a lesson or quiz.

use strum::VariantArray;

use super::progress::standing;
use crate::lesson::Points;
use crate::page::{Block, Ink, Table, cell, plain, say};
use crate::progress::{Advice, Grade, Mastery};
use crate::quiz::Topic;
use crate::runner::Summary;
use crate::text::{counted, joined};
use crate::tutor::{apart, paragraph, prose};

pub fn summary(summary: &Summary) -> Vec<Block> {
    match summary {
        Summary::Lesson { title, grades, score, written } => {
            lesson_summary(title, grades, *score, *written)
        }
        Summary::Quiz { results, mastery, advice, is_done, score } => {
            quiz_summary(results, mastery, advice, *is_done, *score)
        }
    }
}

fn lesson_summary(
    title: &str,
    grades: &[Option<Grade>],
    score: Option<f64>,
    written: Points,
) -> Vec<Block> {
    let results: Vec<Grade> = grades.iter().flatten().copied().collect();
    let finished = results.iter().filter(|&&grade| grade != Grade::Skipped).count();
    let first = match grades.len() - finished {
        0 => cell(format!("Lesson done: {title}"), Ink::Good),
        open => cell(
            format!("End of {title}, with {} still open", counted(open, "question")),
            Ink::Bold,
        ),
    };
    let counts = (!results.is_empty()).then(|| plain(grade_counts(&results)));
    let scores = score_in_words(score, written).into_iter().map(plain);
    [first].into_iter().chain(counts).chain(scores).map(Block::Note).collect()
}

fn score_in_words(score: Option<f64>, written: Points) -> Vec<String> {
    if written == Points::ZERO {
        return Vec::from_iter(
            score.map(|score| format!("Your score, by first results, is {score}%.")),
        );
    }
    let judged = score.map(|score| {
        format!("Your score without the written answers, by first results, is {score}%.")
    });
    let points = if written == Points::ONE { "point" } else { "points" };
    let waiting = format!(
        "Written answers, for {written} {points}, are not marked yet: your instructor marks them."
    );
    judged.into_iter().chain([waiting]).collect()
}

fn quiz_summary(
    results: &[(Topic, Grade)],
    mastery: &[(Topic, Mastery)],
    advice: &Advice,
    is_done: bool,
    score: Option<f64>,
) -> Vec<Block> {
    let mut table = Table::new(2, |_| true);
    for (skill, mastery) in mastery {
        let grades = results.iter().filter(|(asked, _)| asked == skill).map(|&(_, grade)| grade);
        let unaided = grades.clone().filter(|&grade| grade == Grade::Unaided).count();
        let score = plain(format!("{unaided} of {} unaided", grades.count()));
        table.row(plain(skill), [score].into_iter().chain(standing(mastery, None)));
    }
    let grades: Vec<Grade> = results.iter().map(|&(_, grade)| grade).collect();
    let lead = if is_done { "Quiz done." } else { "Quiz stopped after" };
    let mut title = vec![Block::Note(cell(format!("{lead} {}", grade_counts(&grades)), Ink::Bold))];
    title.extend(score_in_words(score, Points::ZERO).into_iter().map(plain).map(Block::Note));
    apart([title, vec![Block::Table(table)], advice_in_words(advice)])
}

fn advice_in_words(advice: &Advice) -> Vec<Block> {
    match advice {
        Advice::Reread(Topic::BuiltIn(skill)) => {
            prose(&format!("Next: `nimr learn {}` teaches {skill} step by step.", skill.lesson()))
        }
        Advice::Reread(Topic::Own(own)) => paragraph(say!(
            "Next: go through the lesson “{title}” again.",
            title = own.lesson_title
        )),
        Advice::Practise(Topic::BuiltIn(skill)) => {
            prose(&format!("Next: `nimr quiz --skill {skill}` practises what needs it most."))
        }
        Advice::Practise(own) => paragraph(say!(
            "Next: another quiz on {skill}, which needs it most.",
            skill = own.to_string()
        )),
        Advice::MoveOn => {
            prose("Nothing here gives you trouble. Next: `nimr learn` brings new skills.")
        }
    }
}

/// "7 questions: 5 unaided, 2 hinted."
fn grade_counts(grades: &[Grade]) -> String {
    let count = |kind: &Grade| {
        let count = grades.iter().filter(|&grade| grade == kind).count();
        (count > 0).then(|| format!("{count} {kind}"))
    };
    format!(
        "{}: {}.",
        counted(grades.len(), "question"),
        joined(Grade::VARIANTS.iter().filter_map(count), ", ")
    )
}
