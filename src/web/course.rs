//! The lessons that a page carries. The player itself holds none.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::quiz::PackedSkill;
use crate::game::Position;
use crate::games::{Catalogue, Listing};
use crate::lesson::{CompiledLesson, Lesson, game_names};
use crate::progress::{Contents, LessonKey};
use crate::runner::Playable;
use crate::text::excerpt;
use crate::view::{Pictures, escaped};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Course {
    /// The browser keeps progress under it.
    pub name: String,
    pub title: String,
    /// Whether the page reports to a learning management system.
    pub is_for_lms: bool,
    #[cfg_attr(test, ts(skip))]
    pub(super) lessons: Vec<PackedLesson>,
    #[cfg_attr(test, ts(skip))]
    pub pictures: Pictures,
    /// An instructor's own games come first.
    #[cfg_attr(test, ts(skip))]
    games: Vec<Playable>,
}

/// Enough to list a lesson, so that only the one that is opened has to be checked again.
#[derive(Serialize, Deserialize)]
pub struct PackedLesson {
    pub contents: Contents,
    pub summary: Option<String>,
    pub part: Option<String>,
    pub is_personal: bool,
    /// If it is a homework that forbids free play, the names of its games.
    pub closed_games: Option<BTreeSet<String>>,
    pub skills: Vec<PackedSkill>,
    #[serde(with = "veiled")]
    pub source: String,
}

impl PackedLesson {
    pub(super) fn compile(&self) -> CompiledLesson {
        CompiledLesson::compile_text(self.source.clone(), &self.contents.key.id)
    }
}

impl Course {
    pub fn new(name: String, title: String, is_for_lms: bool) -> Self {
        Self {
            name,
            title,
            is_for_lms,
            lessons: Vec::new(),
            pictures: Pictures::default(),
            games: Playable::built_in(),
        }
    }

    /// Adds a lesson that has passed its checks, with the games that it defines.
    pub fn add(
        &mut self,
        key: &LessonKey,
        lesson: &Lesson,
        compiled: &CompiledLesson,
        own_games: Vec<Listing>,
    ) {
        let at = if key.built_in {
            self.games.len()
        } else {
            self.games.partition_point(|game| game.lesson.is_some())
        };
        if !compiled.forbids_play() {
            self.games.splice(at..at, playable(own_games, lesson));
        }
        let skills = if key.built_in { Vec::new() } else { lesson.own_skills() };
        self.lessons.push(PackedLesson {
            contents: Contents::of(key, lesson),
            summary: lesson.summary.clone(),
            part: lesson.part.clone(),
            is_personal: compiled.is_personal(),
            closed_games: compiled.forbids_play().then(|| lesson.game_names()),
            skills: skills.into_iter().map(PackedSkill::from).collect(),
            source: compiled.source.clone(),
        });
    }

    pub fn json(&self) -> String {
        script_json(self)
    }

    /// The `player`, with the course in its gaps, unless it lacks them.
    pub fn page(&self, player: &str) -> Option<String> {
        let (head, tail) = player.split_once("{{course}}")?;
        Some([&head.replace("{{title}}", &escaped(&self.title)), &self.json(), tail].concat())
    }

    /// Whether a homework keeps this game from free play. A page of nothing else has none at all.
    pub(super) fn forbids(&self, position: &Position) -> bool {
        let names = game_names(position);
        self.forbids_all_play() || self.closed_games().any(|closed| names.contains(closed))
    }

    pub(super) fn closed_games(&self) -> impl Iterator<Item = &String> {
        self.lessons.iter().flat_map(|lesson| &lesson.closed_games).flatten()
    }

    pub(super) fn forbids_all_play(&self) -> bool {
        !self.lessons.is_empty() && self.lessons.iter().all(|lesson| lesson.closed_games.is_some())
    }

    pub(super) fn playable_games(&self) -> impl Iterator<Item = &Playable> {
        let has_homework = self.lessons.iter().any(|lesson| lesson.closed_games.is_some());
        let is_closed = |game: &Playable| match game.lesson {
            Some(_) => self.closed_games().any(|name| game.name() == name),
            None => game.sample(&Catalogue::default()).is_ok_and(|sample| self.forbids(&sample)),
        };
        self.games.iter().filter(move |game| !(has_homework && is_closed(game)))
    }

    pub(super) fn lesson(&self, id: &str) -> Result<&PackedLesson, String> {
        let found = self.lessons.iter().find(|lesson| lesson.contents.key.id == id);
        found.ok_or_else(|| format!("This course has no lesson “{}”.", excerpt(id)))
    }

    pub(super) fn contents(&self) -> impl Iterator<Item = &Contents> {
        self.lessons.iter().map(|lesson| &lesson.contents)
    }
}

/// With no `<` in it, nothing that an author writes can end a script element.
pub fn script_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("it is plain data").replace('<', "\\u003c")
}

/// A lesson's game starts from the positions that its author has given it, if there are any.
fn playable(games: Vec<Listing>, lesson: &Lesson) -> Vec<Playable> {
    let playable = |Listing { name, title, example, .. }| {
        let mut own = Vec::from_iter(lesson.steps.iter().filter_map(|step| step.position.as_ref()));
        own.retain(|position| {
            !position.is_over() && game_names(position).iter().all(|game| *game == name)
        });
        let bulk = |position: &&Position| {
            position.view().numbers().concat().into_iter().fold(0, i64::saturating_add)
        };
        own.sort_by_key(bulk);
        own.dedup_by_key(|position| bulk(position));
        // The smallest are mostly too small to be a game.
        let mut sizes = Vec::from_iter(own.iter().rev().take(3).rev().map(ToString::to_string));
        if sizes.is_empty() {
            sizes.push(example.map_or(name, |(text, _)| text));
        }
        Playable { title, sizes, lesson: Some(lesson.id.clone()) }
    };
    games.into_iter().map(playable).collect()
}

/// A lesson's file has its answers, so a page holds it in a form that cannot be read at a glance.
mod veiled {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use miniz_oxide::deflate::compress_to_vec;
    use miniz_oxide::inflate::decompress_to_vec;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    const COMPRESSION_LEVEL: u8 = 9;

    pub fn serialize<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
        let compressed = compress_to_vec(text.as_bytes(), COMPRESSION_LEVEL);
        serializer.serialize_str(&BASE64_STANDARD.encode(compressed))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
        let letters = String::deserialize(deserializer)?;
        let compressed = BASE64_STANDARD.decode(letters).map_err(Error::custom)?;
        let bytes = decompress_to_vec(&compressed).map_err(Error::custom)?;
        String::from_utf8(bytes).map_err(Error::custom)
    }
}
