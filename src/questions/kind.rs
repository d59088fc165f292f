//! What a lesson file may say to ask one kind of question.

use std::sync::LazyLock;

use indexmap::IndexMap;

use super::{Draft, KINDS, Posed};
use crate::text::Keywords;
use crate::tutor::Ask;
use crate::yaml::AnyKey;

#[derive(Clone, Copy)]
pub struct Kind {
    /// The word after `ask:`. Journals store it, so it must never change.
    pub keyword: &'static str,
    /// Makes a step into a question. With `None`, it has reported why it cannot.
    pub check: fn(&mut Draft) -> Option<Posed>,
    /// The keys that it adds to a step. Kinds that share a key share its constant.
    pub keys: &'static [AnyKey],
    pub claim: Option<Claim>,
    pub marker: Marker,
    /// What `practice: {ask: KEYWORD}` asks, if it may.
    pub practice: Option<Ask>,
    /// Whether an author may foresee an illegal move under `mistakes`.
    pub expects_illegal_moves: bool,
}

/// A key that a kind adds to `claim`.
#[derive(Clone, Copy)]
pub struct Claim {
    pub key: AnyKey,
    /// Checks it in a step that asks something else. In its own, `check` has to.
    pub prove: fn(&mut Draft),
}

/// Who says what is right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Marker {
    Solver,
    /// `nimr check` says that it has not checked, say, "the `equals` of" 2 "number question"s.
    Author {
        noun: &'static str,
        unchecked: &'static str,
    },
    Nobody,
}

impl Kind {
    /// A kind that the solver marks, and that has no keys of its own.
    pub const fn new(keyword: &'static str, check: fn(&mut Draft) -> Option<Posed>) -> Self {
        Self {
            keyword,
            check,
            keys: &[],
            claim: None,
            marker: Marker::Solver,
            practice: None,
            expects_illegal_moves: false,
        }
    }

    /// The same, for one that practice may ask too.
    pub const fn practised(ask: Ask, check: fn(&mut Draft) -> Option<Posed>) -> Self {
        Self { practice: Some(ask), ..Self::new(ask.keyword, check) }
    }

    pub fn has_key(&self, name: &str) -> bool {
        self.keys.iter().any(|key| key.name == name)
    }
}

impl Keywords for Kind {
    fn keywords() -> Vec<&'static str> {
        KINDS.iter().map(|kind| kind.keyword).collect()
    }

    fn from_keyword(word: &str) -> Option<Self> {
        KINDS.iter().find(|kind| kind.keyword == word).copied()
    }
}

impl Keywords for Ask {
    fn keywords() -> Vec<&'static str> {
        KINDS.iter().filter_map(|kind| Some(kind.practice?.keyword)).collect()
    }

    fn from_keyword(word: &str) -> Option<Self> {
        Kind::from_keyword(word)?.practice
    }
}

/// The keys that all the kinds add to a step, each once.
pub fn step_keys() -> Vec<AnyKey> {
    static KEYS: LazyLock<Vec<AnyKey>> = LazyLock::new(|| {
        let keys = KINDS.iter().flat_map(|kind| kind.keys);
        let by_name: IndexMap<&str, AnyKey> = keys.map(|key| (key.name, *key)).collect();
        by_name.into_values().collect()
    });
    KEYS.clone()
}

pub fn claim_keys() -> Vec<AnyKey> {
    KINDS.iter().filter_map(|kind| Some(kind.claim?.key)).collect()
}
