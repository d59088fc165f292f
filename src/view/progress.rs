//! Lists of lessons and skills.

use jiff::Timestamp;
use serde::Serialize;

use super::terminal::Renderer;
use crate::page::{Ink, Span, Table, cell, dim, plain};
use crate::progress::{Contents, MASTERY_STREAK, Mastery, Progress, Status};
use crate::quiz::{Skill, Topic};
use crate::text::{counted, series};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonLine {
    pub id: String,
    pub title: String,
    pub status: Status,
    pub summary: Option<String>,
    pub author: Option<String>,
    pub built_in: bool,
    pub questions: usize,
    pub finished: usize,
    pub part: Option<String>,
}

impl LessonLine {
    /// The title for lessons without a part, in a course that has parts.
    pub const NO_PART: &str = "Other lessons";

    /// Without the summary, author and part, which only the lesson's file has.
    pub fn new(lesson: &Contents, progress: &Progress) -> Self {
        Self {
            id: lesson.key.id.clone(),
            title: lesson.title.clone(),
            status: progress.status_of(lesson),
            summary: None,
            author: None,
            built_in: lesson.key.built_in,
            questions: lesson.questions.len(),
            finished: progress.count_finished(lesson),
            part: None,
        }
    }

    /// The runs of lessons that share a part of the course, or have none.
    pub fn parts(lessons: &[Self]) -> impl Iterator<Item = &[Self]> {
        lessons.chunk_by(|a, b| a.part == b.part)
    }
}

impl Renderer {
    /// The lessons under the titles of their parts.
    pub fn course(&self, lessons: &[LessonLine]) -> Vec<String> {
        // One table for all parts keeps their columns in line, unless its rows have to wrap.
        let mut rows = self.lessons(lessons);
        let is_aligned = rows.len() == lessons.len();
        let mut lines = Vec::new();
        for part in LessonLine::parts(lessons) {
            let untitled = (!lines.is_empty()).then_some(LessonLine::NO_PART);
            if let Some(title) = part[0].part.as_deref().or(untitled) {
                lines.extend(self.wrap(&self.inline(&cell(title, Ink::Bold).into()), "", ""));
            }
            if is_aligned {
                lines.extend(rows.drain(..part.len()));
            } else {
                lines.extend(self.lessons(part));
            }
        }
        lines
    }

    pub fn lessons<'a>(&self, lessons: impl IntoIterator<Item = &'a LessonLine>) -> Vec<String> {
        let mut table = Table::new(2, |_| true);
        for LessonLine { id, title, status, questions, finished, .. } in lessons {
            let status = match status {
                Status::New => dim(status),
                Status::Started => {
                    cell(format!("{status}, {finished} of {questions} questions"), Ink::Warning)
                }
                Status::Done => cell(status, Ink::Good),
            };
            table.row(cell(id, Ink::Code), [plain(title), status]);
        }
        self.table(&table)
    }

    pub fn skills(&self, skills: &[Topic]) -> Vec<String> {
        let mut table = Table::new(2, |_| true);
        for skill in skills {
            let lesson = skill.lesson();
            table.row(
                cell(skill, Ink::Code),
                [plain(skill.summary()), dim(format!("lesson {lesson}"))],
            );
        }
        self.table(&table)
    }

    pub fn progress(
        &self,
        lessons: &[LessonLine],
        progress: &Progress,
        now: Timestamp,
    ) -> Vec<String> {
        let heading = |text, lines: Vec<String>| [self.plain(text, Ink::Bold), lines].concat();
        let (new, begun): (Vec<_>, Vec<_>) =
            lessons.iter().partition(|lesson| lesson.status == Status::New);
        let mut listed = self.lessons(begun);
        if !new.is_empty() {
            listed.extend(self.plain(
                &format!("Not begun: {}.", series(new.iter().map(|lesson| &lesson.id))),
                Ink::Dim,
            ));
        }
        let skills = progress.skills_in_play();
        let mut table = Table::new(2, |_| true);
        for (name, mastery) in progress.standings() {
            table.row(cell(name, Ink::Code), standing(&mastery, Some(now)));
        }
        let due: Vec<&Skill> =
            skills.iter().filter(|&&skill| progress.mastery(skill).is_due(now)).collect();
        let is_own_due = progress.own_skills.values().any(|mastery| mastery.is_due(now));
        let mut notes = match &due[..] {
            [] if is_own_due => Vec::new(),
            [] => self.prose("Nothing is due. `nimr quiz` practises your weakest skills first."),
            _ => self.prose(&format!("Due now: {}. `nimr quiz` brings them back.", series(due))),
        };
        if !progress.own_skills.is_empty() {
            notes.extend(self.prose("`nimr quiz --lesson FILE` practises a lesson's own skills."));
        }
        if let Some((misconception, count)) = progress.commonest_misconception() {
            let habit = misconception.habit;
            let times = counted(count, "time");
            notes.extend(
                self.prose(&format!("Your commonest misconception: **{habit}** ({times}).")),
            );
        }
        [heading("Lessons", listed), heading("Skills", self.table(&table)), notes]
            .join(&String::new())
    }
}

/// A mastery bar, and what it means.
pub fn standing(mastery: &Mastery, now: Option<Timestamp>) -> Vec<Span> {
    let streak = mastery.streak.min(MASTERY_STREAK);
    let bar = "━━".repeat(streak) + &"──".repeat(MASTERY_STREAK - streak);
    let words = match mastery.due.zip(now) {
        Some((due, now)) if due <= now => cell("mastered, and due now", Ink::Warning),
        Some((due, now)) => {
            let days = (due.duration_since(now).as_secs() as usize).div_ceil(24 * 60 * 60);
            plain(format!("mastered, due in {}", counted(days, "day")))
        }
        None if mastery.is_mastered() => plain("mastered"),
        None if !mastery.is_met() => dim("not quizzed yet"),
        None => plain(format!("{streak} of {MASTERY_STREAK} in a row")),
    };
    let ink = Ink::Meter { is_full: mastery.is_mastered() };
    vec![cell(bar, ink), words]
}
