//! The keys of a proof in a lesson file.

use crate::yaml::{Key, List, Notation, Prose, record};

pub const LINES: Key<List<LineFile>> =
    Key::new("lines", "With `ask: proof`, the lines that the student picks and puts in order.");

record! {
    /// One line of a proof, or one that only looks like it.
    LineFile, "a line" {
        /// What the student sees.
        #[schemars(required)]
        text: Prose,
        /// One word, by which `needs` and `mistakes` name this line.
        id: Notation,
        /// The ids of the lines that must come before it.
        needs: List<Notation>,
        /// Whether it must be left out.
        wrong: bool,
        /// What the tutor says where this is the first line that does not follow.
        reply: Prose,
        /// The positions that the line speaks of, as a condition. By default all.
        from: Notation,
        /// A condition that holds after every move from them.
        every_move: Notation,
        /// A condition that holds after at least one move from each of them.
        some_move: Notation,
        /// A condition that holds in each of them.
        holds: Notation,
    }
}
