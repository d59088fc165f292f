//! Values as textbooks write them, and in ASCII.

use std::fmt;

use super::short::{Short, to_fraction};
use super::value::{GameValue, Shape};

/// With more short names than this, the inner forms are left out.
const MOST_NAMES: u64 = 2_000;
const MOST_NAMES_IN_SENTENCE: u64 = 24;

pub(super) struct Signs {
    /// For one and for two.
    ups: [&'static str; 2],
    downs: [&'static str; 2],
    pub switch: &'static str,
    omission: &'static str,
}

pub(super) const UNICODE: Signs =
    Signs { ups: ["↑", "⇑"], downs: ["↓", "⇓"], switch: "±", omission: "…" };
pub(super) const ASCII: Signs =
    Signs { ups: ["^", "^^"], downs: ["v", "vv"], switch: "+-", omission: "..." };

impl GameValue {
    /// It reads back, unless the value [`Self::is_too_long`].
    pub fn ascii(&self) -> String {
        self.written(&ASCII)
    }

    /// Whether printing leaves out some of it.
    pub fn is_too_long(&self) -> bool {
        self.names() > MOST_NAMES
    }

    /// Short enough for a sentence.
    pub fn abridged(&self) -> String {
        self.within(MOST_NAMES_IN_SENTENCE, &UNICODE)
    }

    pub(super) fn written(&self, signs: &Signs) -> String {
        self.within(MOST_NAMES, signs)
    }

    /// With at most about `room` short names.
    fn within(&self, room: u64, signs: &Signs) -> String {
        let options = match self.shape() {
            Shape::Short(short) => return short_name(*short, signs),
            Shape::Braces(braces) => &braces.options,
        };
        let count = options.iter().map(Vec::len).sum::<usize>() as u64;
        if count > room {
            return format!("{{{}}}", signs.omission);
        }
        let each = if self.names() <= room { room } else { room / count };
        if let Some(option) = self.option_of_switch() {
            let written = option.within(each, signs);
            let is_one_word = option.as_number().is_some() || written.starts_with('{');
            let sign = signs.switch;
            return if is_one_word {
                format!("{sign}{written}")
            } else {
                format!("{sign}({written})")
            };
        }
        braced(
            options
                .each_ref()
                .map(|side| side.iter().map(|option| option.within(each, signs)).collect()),
        )
    }

    /// G, if this is `{G|-G}`.
    fn option_of_switch(&self) -> Option<&Self> {
        let Shape::Braces(braces) = self.shape() else { return None };
        match braces.options.each_ref().map(Vec::as_slice) {
            [[left], [right]] if left.names() == right.names() && left.negated() == *right => {
                Some(left)
            }
            _ => None,
        }
    }
}

/// `{2|{1|0}}` is written `{2||1|0}`, where the inner form is a player's only option.
pub(super) fn braced(options: [Vec<String>; 2]) -> String {
    let bare = options.each_ref().map(|side| {
        let [only] = &side[..] else { return None };
        let inside = only.strip_prefix('{')?.strip_suffix('}')?;
        let is_plain = inside.matches('|').count() == 1 && !inside.contains('{');
        (is_plain && !inside.starts_with('|') && !inside.ends_with('|')).then_some(inside)
    });
    let bar = if bare.iter().any(Option::is_some) { "||" } else { "|" };
    let [left, right] =
        [0, 1].map(|side| bare[side].map_or_else(|| options[side].join(","), str::to_owned));
    format!("{{{left}{bar}{right}}}")
}

fn short_name(short: Short, signs: &Signs) -> String {
    let arrows = if short.ups > 0 { signs.ups } else { signs.downs };
    let ups = match short.ups.unsigned_abs() {
        0 => String::new(),
        count @ 1..=2 => arrows[count as usize - 1].to_owned(),
        // `2^3` would look like a power.
        count if short.number != 0 => format!("+{}{count}", arrows[0]),
        count => format!("{}{count}", arrows[0]),
    };
    let star = match short.star {
        0 => String::new(),
        1 => "*".to_owned(),
        star => format!("*{star}"),
    };
    if short.number == 0 && !short.is_number() {
        format!("{ups}{star}")
    } else {
        format!("{}{ups}{star}", to_fraction(short.number))
    }
}

impl fmt::Display for GameValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written(&UNICODE))
    }
}

impl fmt::Debug for GameValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
