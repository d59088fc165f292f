//! Where the questions of earlier releases' courses are today.
//!
//! Stored work is translated as it is read, and never rewritten.

use super::{Contents, Fact, LessonKey};
use crate::lesson::Outline;

/// Questions that were reworded: the lesson and the key of release 1, and today's key.
const REWORDED: &[(&str, &str, &str)] = &[
    ("first-moves", "choice:3e4b15be7d1c85c8", "id:blocked-piece"),
    ("kissing", "choice:5ff673d793045aed", "id:no-escape"),
    ("one-gap", "choice:33e5a38eecbb33fe", "id:part-of-the-gap"),
    ("two-gaps", "choice:c2898f86cadb51e4", "id:why-mirroring-wins"),
    ("binary", "choice:a84edf1e7bc248fd", "id:hidden-pairs"),
    ("binary", "value:3fd886c40e9986ed", "id:three-of-a-kind"),
    ("binary", "choice:e126d10e5425f9df", "id:every-move-spoils"),
    ("binary", "choice:d3bf8d4b2b38e2cf", "id:the-gap-shrinks"),
    ("binary", "choice:d16d90b334d3f99f", "id:third-gap"),
    ("nim", "choice:9674c85088a4fd4c", "id:retreats-do-not-help"),
    ("nim", "choice:f1551647608fc1c3", "id:read-digits"),
    ("nim", "choice:763b024fd0717035", "id:own-table"),
    ("nim", "move:b4d73bb5a724afac", "id:balanced-heaps"),
    ("nim", "choice:cda17df8ae9c8eb9", "id:one-size-balances"),
    ("nim", "choice:51cba6bd4b0e2a7c", "id:a-heap-shrinks"),
    ("misere", "move:5c8804c03bbeca9b", "id:only-ones"),
    ("misere", "choice:6ce3ba50bba3dada", "id:notice-the-ending"),
    ("misere", "choice:617453e587e3d1d5", "id:never-one-large-heap"),
    ("bachet", "lost:5da1de64781512d5", "id:lost-heaps"),
    ("bachet", "choice:6f7fd42e1ecc10c3", "id:why-four"),
    ("bachet", "choice:3087edc4fffc24a1", "id:undo-a-raise"),
    ("grundy", "choice:2b7dfcb02a2786d6", "id:first-mex"),
    ("grundy", "choice:92b265f506e43eba", "id:value-0-is-lost"),
    ("grundy", "choice:550a7bca95a184f3", "id:why-it-repeats"),
    ("sums", "choice:d06e1f86852648e3", "id:like-a-nim-heap"),
    ("sums", "choice:3c0aac8f10ad33cc", "id:raising-does-not-help"),
    ("sums", "values:72103e96c8444c03", "id:bachet-values"),
    ("lasker", "choice:a3da6ff9158ea8e0", "id:value-of-a-split"),
    ("lasker", "choice:bc47e90227126f59", "id:eight-falls-back"),
    ("kayles", "choice:8396e011d2dc2cd7", "id:single-rows"),
    ("kayles", "choice:26fee50ba2fc2aaa", "id:octal-code"),
    ("towers", "choice:493a2ca432e05292", "id:no-grundy-value"),
    ("towers", "choice:b53229ce523e8c36", "id:half-a-move"),
    ("towers", "choice:994b9bd82844fedf", "id:cost-of-a-move"),
    ("nimbi", "choice:5b662bf8516b41b6", "id:legal-line"),
    ("nimbi", "choice:7e8c6e7732e291cc", "id:every-move-counts"),
    ("nimbi", "choice:6ac5b9153a2c3645", "id:fewest-stones-first"),
];

/// Questions that have changed their kind since release 2: the key, and what it asked then and now.
const RECAST: &[(&str, &str, &str)] = &[
    ("id:no-escape", "choice", "strategy"),
    ("id:why-mirroring-wins", "choice", "strategy"),
    ("id:every-move-spoils", "choice", "proof"),
    ("id:third-gap", "number", "move"),
    ("id:retreats-do-not-help", "choice", "move"),
    ("id:a-heap-shrinks", "choice", "proof"),
    ("id:never-one-large-heap", "choice", "proof"),
    ("id:why-four", "choice", "strategy"),
    ("id:raising-does-not-help", "choice", "proof"),
    ("id:one-to-a-line", "choice", "pattern"),
    ("id:what-is-proved", "choice", "proof"),
];

/// The keys of the questions that `powers` took from `binary`.
const MOVED: [&str; 4] = [
    "choice:a84edf1e7bc248fd",
    "binary:26b112e77bf860d5",
    "value:3fd886c40e9986ed",
    "value:42dc97ce9528d849",
];
pub const POWERS_TITLE: &str = "Powers of 2";

/// Whether a lesson with this id had the question in release 1, and has it no longer.
pub fn is_superseded(lesson: &str, key: &str) -> bool {
    has_moved(lesson, key) || new_key(lesson, key).is_some()
}

/// Whether this is a question of release 1 under today's key. Today's may be of another kind.
pub fn is_revised(then: &Outline) -> bool {
    then.wording.is_none() && REWORDED.iter().any(|(_, _, today)| *today == then.key)
}

/// Whether today's question has taken the place of one of another kind, and keeps its results.
pub fn is_recast(then: &Outline, today: &Outline) -> bool {
    then.key == today.key && RECAST.contains(&(&then.key, &then.ask, &today.ask))
}

fn has_moved(lesson: &str, key: &str) -> bool {
    lesson == "binary" && MOVED.contains(&key)
}

fn new_key(lesson: &str, key: &str) -> Option<&'static str> {
    let row = REWORDED.iter().find(|&&(id, old, _)| id == lesson && old == key);
    row.map(|&(_, _, today)| today)
}

pub fn powers() -> LessonKey {
    LessonKey { id: "powers".to_owned(), built_in: true }
}

/// Gives a question of this lesson today's key. Returns whether it has moved to `powers`.
pub fn revise(lesson: &LessonKey, key: &mut String) -> bool {
    if !lesson.built_in {
        return false;
    }
    let has_moved = has_moved(&lesson.id, key);
    if let Some(new) = new_key(&lesson.id, key) {
        new.clone_into(key);
    }
    has_moved
}

impl Fact {
    /// The fact in today's terms. To open the old `binary` was to open `powers` as well, so who
    /// finished that half of it has finished `powers`, and the others go on there.
    pub(super) fn revised(mut self) -> impl Iterator<Item = Self> {
        let mut also = None;
        match &mut self {
            Self::Opened { lesson, replay } => {
                let moved = lesson
                    .questions
                    .extract_if(.., |question| revise(&lesson.key, &mut question.key));
                let questions = Vec::from_iter(moved);
                if !questions.is_empty() {
                    let title = POWERS_TITLE.to_owned();
                    let path = lesson.path.clone();
                    let moved = Contents { key: powers(), title, questions, path, homework: false };
                    also = Some(moved.opened(*replay));
                }
            }
            Self::Helped { subject, .. }
            | Self::Answered { subject, .. }
            | Self::Finished { subject, .. }
            | Self::Restored { subject, .. } => {
                if let Some((lesson, key)) = &mut subject.question
                    && revise(lesson, key)
                {
                    *lesson = powers();
                }
            }
            _ => {}
        }
        std::iter::once(self).chain(also)
    }
}
