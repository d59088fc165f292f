//! The skills that a page offers, and the quiz that its student has left.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::course::Course;
use crate::games;
use crate::progress::{MASTERY_STREAK, Mastery, Progress, Status};
use crate::quiz::{OwnSkill, Topic};
use crate::text::joined;
use crate::view::standing;

const OWN_GROUP: &str = "From this course";

/// Enough to list a lesson's own skill.
#[derive(Serialize, Deserialize)]
pub struct PackedSkill {
    key: String,
    summary: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SkillLine {
    name: String,
    summary: String,
    /// The title that it stands under.
    group: String,
    is_own: bool,
    /// Whether the student has practised it or, if it is a lesson's own, begun that lesson.
    is_met: bool,
    /// Of the streak that masters it.
    share: f64,
    standing: String,
}

/// The fields of the link that goes on with a quiz, and where that is.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenQuiz {
    skills: String,
    count: usize,
    seed: Option<String>,
    number: usize,
}

impl From<OwnSkill> for PackedSkill {
    fn from(OwnSkill { key, summary, .. }: OwnSkill) -> Self {
        Self { key, summary }
    }
}

impl SkillLine {
    fn new(name: &str, summary: &str, group: &str, mastery: &Mastery, now: Timestamp) -> Self {
        Self {
            name: name.to_owned(),
            summary: summary.to_owned(),
            group: group.to_owned(),
            is_own: false,
            is_met: mastery.is_met(),
            share: mastery.streak.min(MASTERY_STREAK) as f64 / MASTERY_STREAK as f64,
            standing: standing(mastery, Some(now))
                .pop()
                .map(|words| words.text)
                .unwrap_or_default(),
        }
    }
}

/// The course's own come first.
pub fn skill_lines(course: &Course, progress: &Progress, now: Timestamp) -> Vec<SkillLine> {
    let mut lines = Vec::new();
    for lesson in &course.lessons {
        for PackedSkill { key, summary } in &lesson.skills {
            let mastery = progress.own_skills.get(key).cloned().unwrap_or_default();
            let summary = format!("{}: {summary}", lesson.contents.title);
            let line = SkillLine::new(Topic::name_in(key), &summary, OWN_GROUP, &mastery, now);
            let is_met = line.is_met || progress.status_of(&lesson.contents) != Status::New;
            lines.push(SkillLine { is_own: true, is_met, ..line });
        }
    }
    for skill in games::skills() {
        let group = skill.part().unwrap_or_default();
        let mastery = progress.mastery(skill);
        lines.push(SkillLine::new(skill.generator.name, skill.summary(), group, &mastery, now));
    }
    lines
}

/// The last quiz, unless it is done or an edit of the course has changed its skills.
pub fn open_quiz(course: &Course, progress: &Progress) -> Option<OpenQuiz> {
    let take = progress.last_take()?;
    let is_known = |key: &String| {
        let mut own = course.lessons.iter().flat_map(|lesson| &lesson.skills);
        games::skill(key).is_some() || own.any(|skill| skill.key == *key)
    };
    if !take.quiz.skills.iter().all(is_known) {
        return None;
    }
    Some(OpenQuiz {
        skills: joined(take.quiz.skills.iter().map(|key| Topic::name_in(key)), ","),
        count: take.quiz.count,
        seed: take.is_seeded.then(|| take.quiz.seed.to_string()),
        number: progress.open_question(take)?,
    })
}
