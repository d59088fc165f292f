//! The signs of mathematics, for a terminal that lacks them and for a screen reader.

/// A sign, its ASCII and its words.
const SIGNS: &[(&str, &str, &str)] = &[
    ("+", "+", "plus"),
    ("-", "-", "minus"),
    ("*", "*", "star"),
    ("/", "/", "over"),
    ("=", "=", "equals"),
    ("<", "<", "is less than"),
    (">", ">", "is greater than"),
    ("!", "!", "factorial"),
    ("|", "|", "bar"),
    ("(", "(", "open paren"),
    (")", ")", "close paren"),
    ("[", "[", "open bracket"),
    ("]", "]", "close bracket"),
    ("{", "{", "open brace"),
    ("}", "}", "close brace"),
    ("⟨", "<", "open angle"),
    ("⟩", ">", "close angle"),
    ("⌊", "floor(", "floor of"),
    ("⌋", ")", "end floor"),
    ("⌈", "ceil(", "ceiling of"),
    ("⌉", ")", "end ceiling"),
    ("≤", "<=", "is at most"),
    ("⩽", "<=", "is at most"),
    ("≥", ">=", "is at least"),
    ("⩾", ">=", "is at least"),
    ("≠", "!=", "does not equal"),
    ("≮", "!<", "is not less than"),
    ("≯", "!>", "is not greater than"),
    ("≰", "!<=", "is not at most"),
    ("≱", "!>=", "is not at least"),
    ("≪", "<<", "is much less than"),
    ("≫", ">>", "is much greater than"),
    ("≡", "==", "is congruent to"),
    ("≢", "!==", "is not congruent to"),
    ("≈", "~=", "is about"),
    ("∼", "~", "is similar to"),
    ("≅", "~=", "is isomorphic to"),
    ("≔", ":=", "is defined as"),
    ("∣", "|", "bar"),
    ("∤", "!|", "does not divide"),
    ("∥", "||", "is confused with"),
    ("‖", "||", "double bar"),
    ("⊕", "(+)", "nim-plus"),
    ("⊗", "(x)", "nim-times"),
    ("×", "*", "times"),
    ("⋅", "*", "times"),
    ("·", "*", "times"),
    ("÷", "/", "divided by"),
    ("±", "+-", "plus or minus"),
    ("∓", "-+", "minus or plus"),
    ("∘", "o", "after"),
    ("⋆", "*", "star"),
    ("↑", "^", "up"),
    ("↓", "v", "down"),
    ("⇑", "^^", "double up"),
    ("⇓", "vv", "double down"),
    ("→", "->", "to"),
    ("⟶", "->", "to"),
    ("←", "<-", "from"),
    ("↔", "<->", "to and from"),
    ("↦", "|->", "maps to"),
    ("⇒", "=>", "implies"),
    ("⟹", "=>", "implies"),
    ("⇐", "<==", "follows from"),
    ("⟸", "<==", "follows from"),
    ("⇔", "<=>", "if and only if"),
    ("⟺", "<=>", "if and only if"),
    ("∈", "in", "in"),
    ("∉", "not in", "not in"),
    ("⊂", "subset of", "is a subset of"),
    ("⊆", "subset of", "is a subset of"),
    ("⊃", "superset of", "is a superset of"),
    ("⊇", "superset of", "is a superset of"),
    ("∪", "union", "union"),
    ("∩", "intersect", "intersect"),
    ("∖", "\\", "without"),
    ("⧵", "\\", "without"),
    ("∅", "{}", "the empty set"),
    ("∧", "and", "and"),
    ("∨", "or", "or"),
    ("¬", "not", "not"),
    ("∀", "for all", "for all"),
    ("∃", "exists", "there is"),
    ("∞", "infinity", "infinity"),
    ("∑", "sum", "the sum"),
    ("∏", "product", "the product"),
    ("⨁", "nim-sum", "the nim-sum"),
    ("⋃", "union", "the union"),
    ("⋂", "intersection", "the intersection"),
    ("∫", "integral", "the integral"),
    ("…", "...", "and so on"),
    ("⋯", "...", "and so on"),
    ("′", "'", "prime"),
    ("″", "''", "double prime"),
    ("□", "QED", "end of proof"),
];

/// From `α` on, in the order of Unicode.
const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi \
                     omicron pi rho sigma sigma tau upsilon phi chi psi omega";

/// What can be raised or lowered, and what it then looks like.
pub const RAISED: [&str; 2] = [
    "0123456789+-=()abcdefghijklmnoprstuvwxyzLR*′″",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴸᴿ*′″",
];
pub const LOWERED: [&str; 2] =
    ["0123456789+-=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];

/// The ASCII and the words for a sign.
pub fn names(sign: &str) -> Option<(&'static str, &'static str)> {
    SIGNS.iter().find(|(known, ..)| *known == sign).map(|&(_, ascii, words)| (ascii, words))
}

pub fn greek_name(letter: &str) -> Option<String> {
    let small: char = letter.to_lowercase().parse().ok()?;
    let name = GREEK.split(' ').nth((small as usize).checked_sub('α' as usize)?)?;
    Some(if letter.starts_with(small) { name.to_owned() } else { crate::text::capitalised(name) })
}

pub fn accent_name(accent: &str) -> &'static str {
    match accent {
        "ˆ" | "^" | "\u{302}" => "hat",
        "˜" | "~" | "\u{303}" => "tilde",
        "\u{20d7}" | "→" => "vec",
        "˙" | "\u{307}" => "dot",
        "¯" | "‾" | "_" | "\u{332}" | "\u{305}" => "bar",
        _ => "accent",
    }
}
