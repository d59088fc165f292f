//! The course's terms, for a student who asks what one means.

use crate::game::Explain;
use crate::text::{Typed, asked_term};

/// The ways to write each term, and what it means.
const TERMS: [(&str, &str); 39] = [
    (
        "position",
        "A **position** is how the game stands: the board or the heaps, and whose turn it is.",
    ),
    ("field", "A **field** is one square of the board, named by its column and row, as in B4."),
    ("gap", "The **gap** of a column is the number of empty fields between its two pieces."),
    (
        "advance",
        "An **advance** moves a piece towards the other one in its column, so the gap shrinks.",
    ),
    (
        "retreat",
        "A **retreat** moves a piece away from the other one in its column, so the gap grows.",
    ),
    (
        "kissing|kiss|kissing position",
        "Two pieces **kiss** when no empty field is left between them.",
    ),
    ("mirroring|mirror", "To **mirror** is to answer each move with the same move in a twin part."),
    (
        "won|won position|winning position|n position",
        "A position is **won** if the player to move can force a win. Books call it an N-position.",
    ),
    (
        "lost|lost position|losing position|p position",
        "A position is **lost** if the other player can force a win, whatever the player to move does. Books call it a P-position.",
    ),
    (
        "draw|drawn|drawn position|tie",
        "A **draw** is a game that nobody wins. A position is **drawn** if neither player can force a win.",
    ),
    ("best move", "A **best move** wins or, where no move does, draws."),
    ("threat", "A **threat** is a way to win with one more move, unless it is blocked."),
    (
        "fork|double threat",
        "A **fork** makes two threats at once, so that one block is not enough.",
    ),
    ("winning move", "A **winning move** leaves the other player a lost position."),
    ("perfect play", "In **perfect play**, a player who can force a win never lets it slip."),
    ("heap|pile", "A **heap** is a number of counters. Heaps are named A, B, C and so on."),
    ("normal|normal play", "In **normal play**, a player who cannot move loses."),
    ("misere|misere play", "In **misère play**, whoever makes the last move loses."),
    (
        "mod|modulo|remainder",
        "`n mod 10` is the **remainder** when `n` is divided by 10. So 37 mod 10 is 7.",
    ),
    ("option", "The **options** of a position are the positions that one move can leave."),
    (
        "mex",
        "The **mex** of some numbers is the least of 0, 1, 2, ... that is missing among them. The mex of 0, 1, 2, 3, 4 and 9 is 5.",
    ),
    (
        "grundy|grundy value|grundy number|nimber|nim value",
        "The **Grundy value** of a position is the mex of its options' values. With no option, it is 0.",
    ),
    (
        "value",
        "The **value** of a position is what it is worth in a sum: its Grundy value or, where each player has their own stones, how many moves one is ahead.",
    ),
    (
        "class|outcome class",
        "The **outcome class** says who wins. L: Left, whoever starts. R: Right. N: whoever starts. P: whoever does not.",
    ),
    (
        "form",
        "The **form** `{7, 8 | 9}` lists the values that Left can move to, and after the bar those that Right can.",
    ),
    (
        "dominated|domination|dominated option",
        "An option is **dominated** if the same player has another that is at least as good. It can be struck out.",
    ),
    (
        "reversible|reversal|reversible option",
        "An option is **reversible** if the opponent has a reply that is at least as good for them as the start was. Your options after that reply can take its place.",
    ),
    (
        "simplicity|simplicity rule",
        "By the **simplicity rule**, a game is the simplest number between Left's options and Right's, if there is one: 0, or else the whole number nearest 0, or else the fraction with the least power of 2 below its bar.",
    ),
    ("star", "**Star**, `*`, is `{0|0}`: either player can make one last move."),
    ("up|down", "**Up**, `↑` or `^`, is `{0|*}`. **Down**, `↓` or `v`, is its negative."),
    (
        "confused|fuzzy|incomparable",
        "G is **confused** with H, or `G || H`, if whoever starts wins their difference.",
    ),
    ("difference", "The **difference** G - H is G beside H, with the players swapped in H."),
    (
        "switch",
        "A **switch** is a form `{a|b}` of two numbers with `a > b`. Both players want to move in it.",
    ),
    (
        "temperature|hot|hottest",
        "The **temperature** says how much it gains to move first. For a switch `{a|b}`, it is `(a - b)/2`.",
    ),
    (
        "game tree|tree",
        "The **game tree** of a position shows each move of each player, and all that can follow it.",
    ),
    (
        "sum|sum games",
        "In a **sum** of games, they lie side by side, and a move is made in one of them.",
    ),
    (
        "subtraction game",
        "In a **subtraction game**, a move takes one of a fixed list of amounts from a heap.",
    ),
    ("period", "The **period** of a list that repeats is the length of the part that does."),
    (
        "strategy stealing",
        "**Strategy stealing** shows that the second player has no winning plan, because the first could use it.",
    ),
];

/// Terms that would give away the discovery of the first lessons.
const LATER_TERMS: [(&str, &str); 4] = [
    (
        "nim sum|nimsum|xor",
        "For the **nim-sum** of some numbers, split each into different powers of 2, cross out equal powers in pairs, and add up what is left.",
    ),
    (
        "power|power 2",
        "The **powers of 2** are 1, 2, 4, 8 and so on. Each is twice the one before.",
    ),
    (
        "binary|binary digit",
        "The **binary digits** of a number say which powers of 2 it has, the largest first. So 9, which is 8+1, is 1 0 0 1.",
    ),
    ("balanced", "A position is **balanced** if every power of 2 in it has a partner."),
];
const NOT_YET: &str = "That word is not needed here. A lesson of the course will explain it.";

/// The answer to a line such as "what is mex". `explain` is how the tutor argues on this screen.
pub fn look_up(typed: &Typed, explain: Option<Explain>) -> Option<&'static str> {
    let asked = asked_term(typed)?;
    let is_asked = |name: &str| asked == name || asked == format!("{name}s");
    let find = |terms: &[(&str, &'static str)]| {
        let found = terms.iter().find(|(names, _)| names.split('|').any(is_asked));
        found.map(|&(_, meaning)| meaning)
    };
    let knows_powers = matches!(explain, Some(Explain::Simplest | Explain::Theory));
    find(&TERMS).or(find(&LATER_TERMS).map(|meaning| if knows_powers { meaning } else { NOT_YET }))
}
