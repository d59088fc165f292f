//! The lessons that a page carries. The player itself holds none.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::Position;
use crate::games::{BoardSize, Catalogue, Listing, random_board};
use crate::lesson::{CompiledLesson, Lesson, game_names};
use crate::progress::{Contents, LessonKey};
use crate::runner::Playable;
use crate::theory::Dice;
use crate::view::Pictures;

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
    pub(super) games: Vec<Playable>,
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
    #[serde(with = "veiled")]
    pub source: String,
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
        self.lessons.push(PackedLesson {
            contents: Contents::of(key, lesson),
            summary: lesson.summary.clone(),
            part: lesson.part.clone(),
            is_personal: compiled.is_personal(),
            closed_games: compiled.forbids_play().then(|| lesson.game_names()),
            source: compiled.source.clone(),
        });
    }

    /// Whether a homework keeps this game from free play. A page of nothing else has none at all.
    pub(super) fn forbids(&self, position: &Position) -> bool {
        let names = game_names(position);
        let mut closed = self.lessons.iter().flat_map(|lesson| &lesson.closed_games);
        self.forbids_all_play()
            || closed.any(|closed| names.iter().any(|name| closed.contains(name)))
    }

    fn forbids_all_play(&self) -> bool {
        !self.lessons.is_empty() && self.lessons.iter().all(|lesson| lesson.closed_games.is_some())
    }

    pub(super) fn playable_games(&self) -> Vec<Playable> {
        let has_homework = self.lessons.iter().any(|lesson| lesson.closed_games.is_some());
        let is_closed = |game: &Playable| {
            let position = if game.position.is_empty() {
                Ok(random_board(BoardSize::default(), &mut Dice::new(0)))
            } else {
                Catalogue::default().parse(&game.position)
            };
            position.is_ok_and(|position| self.forbids(&position))
        };
        self.games.iter().filter(|game| !(has_homework && is_closed(game))).cloned().collect()
    }

    pub(super) fn lesson(&self, id: &str) -> Option<&PackedLesson> {
        self.lessons.iter().find(|lesson| lesson.contents.key.id == id)
    }

    pub(super) fn contents(&self) -> impl Iterator<Item = &Contents> {
        self.lessons.iter().map(|lesson| &lesson.contents)
    }
}

/// A lesson's game starts where its author first has it played, if that is anywhere.
fn playable(games: Vec<Listing>, lesson: &Lesson) -> Vec<Playable> {
    let open = lesson
        .steps
        .iter()
        .filter_map(|step| step.position.as_ref())
        .filter(|position| !position.is_over());
    let written = Vec::from_iter(open.map(ToString::to_string));
    let playable = |Listing { name, title, example, .. }| {
        let own = written.iter().find(|text| text.split(' ').next() == Some(name.as_str()));
        let position = own.cloned().or(example.map(|(text, _)| text)).unwrap_or(name);
        Playable { title, position, lesson: Some(lesson.id.clone()) }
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
