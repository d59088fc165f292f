//! Finding a sum's node by its key.
//!
//! A large search waits for memory more than it works. A `HashMap` cannot be asked for several
//! entries at once, so it waits for each in turn. This table can, and so it waits once for them all.

use std::hint::black_box;

use super::graph::Node;

/// A slot holds one more than a node in these bits, and that node's key in the others.
const NODE_BITS: u128 = Node::MAX as u128;
/// The least amount by which two keys must differ.
pub const KEY_UNIT: u128 = NODE_BITS + 1;
const EMPTY: u128 = 0;
const FIRST_SIZE: usize = 64;

/// A hash table with linear probing, for keys that are scrambled already.
pub struct Keys {
    /// Their number is a power of 2.
    slots: Vec<u128>,
    count: usize,
}

impl Default for Keys {
    fn default() -> Self {
        Self { slots: vec![EMPTY; FIRST_SIZE], count: 0 }
    }
}

impl Keys {
    /// Brings these keys' slots into the processor's cache.
    #[inline]
    pub fn fetch(&self, keys: impl Iterator<Item = u128>) {
        black_box(keys.fold(0, |bits, key| bits | self.slots[self.home(key)]));
    }

    #[inline]
    pub fn node(&self, key: u128) -> Option<Node> {
        (self.slots[self.place(key)] as Node).checked_sub(1)
    }

    /// For a key that has no node yet.
    pub fn insert(&mut self, key: u128, node: Node) {
        self.count += 1;
        if 4 * self.count > 3 * self.slots.len() {
            let larger = vec![EMPTY; 2 * self.slots.len()];
            let smaller = std::mem::replace(&mut self.slots, larger);
            smaller.into_iter().filter(|&slot| slot != EMPTY).for_each(|slot| self.put(slot));
        }
        self.put(key & !NODE_BITS | u128::from(node + 1));
    }

    fn put(&mut self, slot: u128) {
        let place = self.place(slot);
        self.slots[place] = slot;
    }

    /// By a key's highest bits, so that a larger table is filled from one end to the other.
    #[inline]
    fn home(&self, key: u128) -> usize {
        ((key >> 64) as u64 >> (u64::BITS - self.slots.len().trailing_zeros())) as usize
    }

    /// Where the key is, or else where it belongs.
    #[inline]
    fn place(&self, key: u128) -> usize {
        let mut place = self.home(key);
        while self.slots[place] != EMPTY && self.slots[place] ^ key > NODE_BITS {
            place = (place + 1) & (self.slots.len() - 1);
        }
        place
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_keeps_its_node_as_the_table_grows() {
        let rng = &mut fastrand::Rng::with_seed(1);
        // The first two lots crowd the table's first slot, and its last, from which they wrap round.
        let lowest = (0..100).map(|index| index * KEY_UNIT);
        let highest = (0..100).map(|index| u128::MAX - index * KEY_UNIT);
        let all = Vec::from_iter(lowest.chain(highest).chain((0..5_000).map(|_| rng.u128(..))));
        let mut keys = Keys::default();
        for (node, &key) in (0..).zip(&all) {
            assert_eq!(keys.node(key), None);
            keys.insert(key, node);
        }
        for (node, &key) in (0..).zip(&all) {
            assert_eq!(keys.node(key), Some(node));
        }
    }
}
