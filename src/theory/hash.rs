//! A hash that is the same on every machine and in every release.

use std::hash::Hasher;

use fnv::FnvHasher;

/// Seeds, question keys and journal names rest on it, so it must never change.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}
