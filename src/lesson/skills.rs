//! A lesson's practice as a skill, and finding skills by their names.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Action, Lesson};
use crate::game::{Position, Solver};
use crate::games::{self, Catalogue};
use crate::quiz::{OwnSkill, Practice, Source, Topic};
use crate::text::{closest, excerpt, folded, joined, series};
use crate::theory::stable_hash;

/// The built-in skills, and those of some lessons.
#[derive(Clone, Default)]
pub struct Topics {
    lessons: Vec<LessonTopics>,
}

#[derive(Clone)]
struct LessonTopics {
    name: String,
    is_homework: bool,
    own: Vec<Topic>,
    catalogue: Catalogue,
}

impl Lesson {
    /// Each practice with an `id` is a skill, and the others are one together. A homework has none,
    /// because a quiz gives every kind of help.
    pub fn own_skills(&self) -> Vec<OwnSkill> {
        let mut by_name: BTreeMap<String, Vec<(usize, Practice)>> = BTreeMap::new();
        for (index, step) in self.steps.iter().enumerate() {
            let Action::Practise(practice) = &step.action else { continue };
            if self.homework.is_some() || practice.source.skill().is_some() {
                continue;
            }
            let key = &step.questions[0].key;
            let id = key.strip_prefix("id:").and_then(|rest| rest.strip_suffix("/1"));
            let name = format!("{}/{}", as_name(&self.id), as_name(id.unwrap_or("practice")));
            by_name.entry(name).or_default().push((index, practice.clone()));
        }
        let skills = by_name.into_iter().map(|(name, practices)| self.own_skill(&name, practices));
        let mut skills = Vec::from_iter(skills);
        skills.sort_by_key(|skill| skill.practices[0].0);
        skills
    }

    fn own_skill(&self, name: &str, practices: Vec<(usize, Practice)>) -> OwnSkill {
        let drawn =
            practices.iter().map(|(step, _)| self.steps[*step].questions[0].unnamed_family().0);
        let hash = stable_hash(joined(drawn, " ").as_bytes()) as u32;
        let examples = practices.iter().filter_map(|(_, practice)| example(&practice.source));
        let games = BTreeSet::from_iter(examples.map(|position| position.wording().name));
        OwnSkill {
            key: format!("{name}@{hash:08x}"),
            summary: series(games),
            lesson: self.id.clone(),
            lesson_title: self.title.clone(),
            practices,
        }
    }
}

fn example(source: &Source) -> Option<&Position> {
    match source {
        Source::Skill(_) => None,
        Source::Like(model, _) => Some(model),
        Source::Pool(pool) => pool.won.first().or(pool.lost.first()),
    }
}

/// An id as it stands in a skill's name. A comma would end the name in a list.
fn as_name(id: &str) -> String {
    folded(id).replace([' ', ',', '/', '@'], "-")
}

impl Topics {
    /// `lesson` is the instance of seed 0, so that a seeded quiz is the same for everyone.
    pub fn add(&mut self, lesson: &Lesson, catalogue: &Catalogue) {
        self.lessons.push(LessonTopics {
            name: as_name(&lesson.id),
            is_homework: lesson.homework.is_some(),
            own: lesson.own_skills().into_iter().map(|own| Topic::Own(Arc::new(own))).collect(),
            catalogue: catalogue.clone(),
        });
    }

    /// Whether a name could be that of a skill of this lesson.
    pub fn points_to(name: &str, lesson: &str) -> bool {
        as_name(name.split('/').next().unwrap_or(name)) == as_name(lesson)
    }

    pub fn own(&self) -> impl Iterator<Item = &Topic> {
        self.lessons.iter().flat_map(|lesson| &lesson.own)
    }

    /// A built-in skill, a lesson's skill, or all of a lesson's. Otherwise, the cause and the fix.
    pub fn named(&self, typed: &str) -> Result<Vec<Topic>, String> {
        let name = joined(typed.splitn(2, '/').map(as_name), "/");
        if let Some(skill) = games::skill(&name) {
            return Ok(vec![skill.into()]);
        }
        let is_named = |topic: &&Topic| {
            topic.to_string() == name || topic.key().starts_with(&format!("{name}/"))
        };
        let found = Vec::from_iter(self.own().filter(is_named).cloned());
        if !found.is_empty() {
            return Ok(found);
        }
        Err(format!("`{}` is not a skill: {}", excerpt(typed), self.advice_on(&name)))
    }

    fn advice_on(&self, name: &str) -> String {
        match self.lessons.iter().find(|lesson| Self::points_to(name, &lesson.name)) {
            Some(lesson) if lesson.is_homework => {
                "that lesson is a homework, whose practice stays out of quizzes".to_owned()
            }
            Some(lesson) if lesson.own.is_empty() => {
                "that lesson has no `practice` with `like` or `positions`".to_owned()
            }
            Some(lesson) => format!("that lesson has {}", series(&lesson.own)),
            None => {
                let built_in = games::skills().map(|skill| skill.generator.name);
                let lessons = self.lessons.iter().map(|lesson| lesson.name.as_str());
                match closest(name, built_in.chain(lessons)) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => "check its name".to_owned(),
                }
            }
        }
    }

    pub fn with_key(&self, key: &str) -> Option<Topic> {
        let own = || self.own().find(|topic| topic.key() == key).cloned();
        games::skill(key).map(Topic::from).or_else(own)
    }

    /// A position of a topic, as a journal has it.
    pub fn read(&self, topic: &Topic, position: &str, solver: &mut Solver) -> Option<Position> {
        let lesson = self.lessons.iter().find(|lesson| lesson.own.contains(topic));
        let catalogue = lesson.map(|lesson| lesson.catalogue.clone()).unwrap_or_default();
        catalogue.read(position, solver).ok()
    }
}
