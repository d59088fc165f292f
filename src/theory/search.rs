//! Memoised search of misère play, where values do not add up.

use std::hash::Hash;

use fnv::FnvHashMap;

pub struct MisereSearch<State> {
    lost: FnvHashMap<State, bool>,
}

impl<State> Default for MisereSearch<State> {
    fn default() -> Self {
        Self { lost: FnvHashMap::default() }
    }
}

impl<State: Hash + Eq> MisereSearch<State> {
    /// A state is lost when it has options, and none of them is lost.
    pub fn is_lost(&mut self, state: State, options: &impl Fn(&State) -> Vec<State>) -> bool {
        if let Some(&lost) = self.lost.get(&state) {
            return lost;
        }
        let next = options(&state);
        // Looking through what is known first spares most of the tree.
        let won = next.is_empty()
            || next.iter().any(|to| self.lost.get(to) == Some(&true))
            || next.into_iter().any(|to| self.is_lost(to, options));
        self.lost.insert(state, !won);
        !won
    }
}
