//! Lists of lessons and skills.

use jiff::Timestamp;
use serde::Serialize;
use strum::IntoEnumIterator;

use super::grid::{Cell, Grid, cell, dim, plain};
use super::misconception::habit;
use super::phrases::{counted, series};
use super::{Ink, Theme};
use crate::progress::{MASTERY_STREAK, Mastery, Progress, Status};
use crate::quiz::Skill;

#[derive(Serialize)]
pub struct LessonLine {
    pub id: String,
    pub title: String,
    pub status: Status,
    pub summary: Option<String>,
    pub author: Option<String>,
    pub built_in: bool,
    pub questions: usize,
    pub finished: usize,
}

impl Theme {
    pub fn lessons<'a>(&self, lessons: impl IntoIterator<Item = &'a LessonLine>) -> Vec<String> {
        let mut grid = Grid::new(2, |_| true);
        for LessonLine { id, title, status, questions, finished, .. } in lessons {
            let status = match status {
                Status::New => dim(status),
                Status::Started => {
                    cell(format!("{status}, {finished} of {questions}"), Ink::Warning)
                }
                Status::Done => cell(status, Ink::Good),
            };
            grid.row(cell(id, Ink::Code), [plain(title), status]);
        }
        self.table(&grid)
    }

    pub fn skills(&self) -> Vec<String> {
        let mut grid = Grid::new(2, |_| true);
        for skill in Skill::iter() {
            grid.row(
                cell(skill, Ink::Code),
                [plain(skill.summary()), dim(format!("lesson {}", skill.lesson()))],
            );
        }
        self.table(&grid)
    }

    pub fn progress(
        &self,
        lessons: &[LessonLine],
        progress: &Progress,
        now: Timestamp,
    ) -> Vec<String> {
        let heading = |text, lines: Vec<String>| [self.plain(text, Ink::Bold), lines].concat();
        let (new, begun): (Vec<_>, Vec<_>) =
            lessons.iter().partition(|it| it.status == Status::New);
        let mut listed = self.lessons(begun);
        if !new.is_empty() {
            listed.extend(
                self.plain(
                    &format!("Not begun: {}.", series(new.iter().map(|it| &it.id))),
                    Ink::Dim,
                ),
            );
        }
        let skills = progress.skills_in_play();
        let mut grid = Grid::new(2, |_| true);
        for &skill in &skills {
            grid.row(cell(skill, Ink::Code), standing(&progress.mastery(skill), Some(now), self));
        }
        let due: Vec<&Skill> =
            skills.iter().filter(|&&it| progress.mastery(it).is_due(now)).collect();
        let mut notes = match &due[..] {
            [] => self.prose("Nothing is due. `nimr quiz` practises your weakest skills first."),
            _ => self.prose(&format!("Due now: {}. `nimr quiz` brings them back.", series(due))),
        };
        if let Some((misconception, count)) = progress.commonest_misconception() {
            let (habit, times) = (habit(misconception), counted(count, "time"));
            notes.extend(
                self.prose(&format!("Your commonest misconception: **{habit}** ({times}).")),
            );
        }
        [heading("Lessons", listed), heading("Skills", self.table(&grid)), notes]
            .join(&String::new())
    }

    /// A grid whose rows wrap when it is too wide, as bands would tear them apart.
    pub(super) fn table(&self, grid: &Grid) -> Vec<String> {
        let lines = grid.lines(self);
        if lines.len() == grid.rows.len() {
            return self.indent(lines);
        }
        let paint = |row: &Vec<Cell>| {
            row.iter().map(|it| self.paint(&it.text, it.ink)).collect::<Vec<_>>().join("  ")
        };
        grid.rows.iter().flat_map(|row| self.wrap(&paint(row), "  ", "    ")).collect()
    }
}

/// A mastery bar, and what it means.
pub fn standing(mastery: &Mastery, now: Option<Timestamp>, theme: &Theme) -> Vec<Cell> {
    let streak = mastery.streak.min(MASTERY_STREAK);
    let bar = "━━".repeat(streak) + &"──".repeat(MASTERY_STREAK - streak);
    let words = match mastery.due.zip(now) {
        Some((due, now)) if due <= now => cell("mastered, and due now", Ink::Warning),
        Some((due, now)) => {
            let days = (due.duration_since(now).as_secs() as usize).div_ceil(24 * 60 * 60);
            plain(format!("mastered, due in {}", counted(days, "day")))
        }
        None if mastery.is_mastered() => plain("mastered"),
        None if mastery.finished == 0 => dim("not quizzed yet"),
        None => plain(format!("{streak} of {MASTERY_STREAK} in a row")),
    };
    let ink = if mastery.is_mastered() { Ink::Good } else { Ink::Plain };
    (!theme.words).then(|| cell(bar, ink)).into_iter().chain([words]).collect()
}
