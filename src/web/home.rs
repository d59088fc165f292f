//! How far the student has come, for the page's menus and for an LMS.

use jiff::Timestamp;

use super::course::{Course, PackedLesson};
use super::quiz::{open_quiz, skill_lines};
use super::reply::{Home, ScoredLesson, SiteReport};
use crate::progress::{Contents, LessonKey, LessonRecord, Progress, Status};

use crate::view::LessonLine;

pub fn home(course: &Course, progress: &Progress, now: Timestamp) -> Home {
    let lesson = |PackedLesson { contents, summary, part, is_personal, .. }: &PackedLesson| {
        let line = LessonLine::new(contents, progress);
        ScoredLesson {
            line: LessonLine { summary: summary.clone(), part: part.clone(), ..line },
            score: progress.score(contents),
            is_personal: *is_personal,
            is_homework: contents.homework,
        }
    };
    Home {
        lessons: Vec::from_iter(course.lessons.iter().map(lesson)),
        next: next_lesson(course, progress).map(|key| key.id),
        is_new: progress.is_new(),
        skills: skill_lines(course, progress, now),
        open_quiz: open_quiz(course, progress),
        teaches_skills: course.contents().any(|lesson| lesson.key.built_in),
        has_games: course.playable_games().next().is_some(),
        report: report(course, progress),
    }
}

/// What a learning management system is told.
pub fn report(course: &Course, progress: &Progress) -> SiteReport {
    let records = || course.contents().filter_map(|lesson| progress.record_of(lesson));
    // A site may end an attempt as soon as it has a score, even one of 0.
    let score = progress.course_score(course.contents()).filter(|_| records().any(has_result));
    let has_practised = progress.has_practised() || !progress.quizzes.is_empty();
    SiteReport {
        score,
        has_work: has_practised || records().any(has_work),
        is_complete: course.contents().all(|lesson| is_complete(lesson, progress)),
        bookmark: progress.bookmark(course.contents()),
    }
}

/// Some sites pass on no mark before this, so it does not wait for a homework's hand-in.
fn is_complete(lesson: &Contents, progress: &Progress) -> bool {
    let is_answered = lesson.homework
        && !lesson.questions.is_empty()
        && progress.count_finished(lesson) == lesson.questions.len();
    is_answered || progress.status_of(lesson) == Status::Done
}

fn has_result(record: &LessonRecord) -> bool {
    let mut marked = record.contents.questions.iter().filter(|question| question.is_marked());
    marked.any(|question| record.best(&question.key).is_some())
}

fn has_work(record: &LessonRecord) -> bool {
    record.reached_end || record.questions.values().any(|question| !question.is_blank())
}

fn next_lesson(course: &Course, progress: &Progress) -> Option<LessonKey> {
    let mut waiting = course.contents().map(|lesson| lesson.key.clone()).collect();
    progress.next_lesson(&mut waiting, |key| {
        course.lesson(&key.id).expect("the key is from this course").contents.clone()
    })
}
