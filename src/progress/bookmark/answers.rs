//! The answers to homework, in the room that a bookmark has left.
//!
//! With them, another computer knows the tries that are used, and can write a whole hand-in.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use crate::progress::{QuestionRecord, Try};
use crate::text::excerpt;

const COMPRESSION_LEVEL: u8 = 9;
const MOST_BYTES: usize = 1 << 22;

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedAnswers {
    /// As the bookmark names it.
    pub lesson: String,
    /// The question's, among the lesson's results.
    pub place: usize,
    pub answers: Vec<Try>,
}

/// Where room is short, the first of these get it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Without them, the tries would start again.
    Tries,
    Writing,
    Record,
}

impl SavedAnswers {
    /// Of a written answer, only the last revision is kept.
    pub fn of(lesson: String, place: usize, work: &QuestionRecord) -> Option<(Need, Self)> {
        let last = work.answers.last()?;
        let (need, answers) = if last.right.is_none() {
            (Need::Writing, vec![last.clone()])
        } else if work.first().is_none() {
            (Need::Tries, work.answers.clone())
        } else {
            (Need::Record, work.answers.clone())
        };
        Some((need, Self { lesson, place, answers }))
    }

    fn cut_short(mut self) -> Self {
        for tried in &mut self.answers {
            tried.answer = excerpt(&tried.answer);
        }
        self
    }
}

/// As many of the answers as fit in `room` characters.
pub fn write(mut wanted: Vec<(Need, SavedAnswers)>, room: usize) -> String {
    wanted.sort_by(|(one, _), (other, _)| one.cmp(other));
    let all = Vec::from_iter(wanted.iter().map(|(_, saved)| saved.clone()));
    if let Some(text) = packed(&all, room) {
        return text;
    }
    let mut kept = Vec::new();
    let mut text = String::new();
    for (need, saved) in wanted {
        let shorter = (need == Need::Tries).then(|| saved.clone().cut_short());
        for candidate in [saved].into_iter().chain(shorter) {
            kept.push(candidate);
            if let Some(longer) = packed(&kept, room) {
                text = longer;
                break;
            }
            kept.pop();
        }
    }
    text
}

fn packed(answers: &[SavedAnswers], room: usize) -> Option<String> {
    let json = serde_json::to_vec(answers).ok().filter(|_| !answers.is_empty())?;
    let text = BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec(&json, COMPRESSION_LEVEL));
    (text.len() <= room).then_some(text)
}

/// `None` if the text is damaged.
pub fn read(text: &str) -> Option<Vec<SavedAnswers>> {
    let compressed = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
    serde_json::from_slice(&decompress_to_vec_with_limit(&compressed, MOST_BYTES).ok()?).ok()
}
