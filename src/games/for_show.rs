//! What a figure remembers, and the rules forget.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

/// Something that only the figure shows. It has no part in equality, order or hashing.
#[derive(Clone, Copy, Debug, Default)]
pub struct ForShow<T>(pub T);

impl<T> PartialEq for ForShow<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for ForShow<T> {}

impl<T> Hash for ForShow<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<T> Ord for ForShow<T> {
    fn cmp(&self, _: &Self) -> Ordering {
        Ordering::Equal
    }
}

impl<T> PartialOrd for ForShow<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
