//! Blackboard shorthand, written out: bars, ranges with a dash, and clauses with no `and`.

use crate::lang::lexer::{Kind, Lexeme, Lexemes};
use crate::text::vocabulary::ADJECTIVES;

/// A bar where a number must start opens `|a - b|`, and does not mean "divides".
pub fn with_abs(typed: Vec<Lexeme>, text: &str) -> Vec<Lexeme> {
    let mut all = Vec::<Lexeme>::new();
    let mut is_open = false;
    for lexeme in typed {
        let needs_number = all.last().is_none_or(|last| {
            last.kind == Kind::Sign && !last.is_in(") }") || last.is_in("and if not or when")
        });
        let made = |kind, text: &str| Lexeme { kind, text: text.to_owned(), ..lexeme.clone() };
        match &text[lexeme.span.clone()] {
            "|" if std::mem::take(&mut is_open) => all.push(made(Kind::Sign, ")")),
            "|" if needs_number => {
                all.extend([made(Kind::Word, "abs"), made(Kind::Sign, "(")]);
                is_open = true;
            }
            _ => all.push(lexeme),
        }
    }
    all
}

/// `4-6`, `4 to 6` and `between 4 and 6` are `4..6`, where they are no part of a sum.
pub fn with_ranges(mut all: Vec<Lexeme>) -> Vec<Lexeme> {
    let is_english = |word: &Lexeme| {
        word.kind == Kind::Word && word.text.len() > 1 && !word.is_in("in minus not plus times xor")
    };
    for at in (1..all.len().saturating_sub(2)).rev() {
        let before = at.checked_sub(2).map(|before| &all[before]);
        let is_after = |words| before.is_some_and(|word| word.is_in(words));
        let ends = [at - 1, at + 1].map(|end| all[end].text.parse::<u64>().ok());
        let is_range = matches!(ends, [Some(first), Some(last)] if first < last)
            && (all[at].is_in("- to") || all[at].is("and") && is_after("between"))
            && !is_after("+ - * / ^ mod xor ( < <= > >=")
            && (all[at + 2].kind == Kind::End
                || all[at + 2].is_in(", ; . } )")
                || is_english(&all[at + 2]));
        if is_range {
            if is_after("between from") {
                all[at - 2].text = "is".to_owned();
            }
            all[at].kind = Kind::Sign;
            all[at].text = "..".to_owned();
        }
    }
    all.dedup_by(|next, last| next.is("is") && last.is_in("is are"));
    all
}

/// Puts the `and` into `a = 1 b = 2` and `a even b odd`, and takes the second subject out of
/// "remainder 1 when n is divided by 4".
pub fn with_joints(mut all: Vec<Lexeme>, letters: &[String]) -> Vec<Lexeme> {
    const RELATIONS: &str = "= != < <= > >= is";
    for at in (2..all.len() - 1).rev() {
        let [first, before, letter, after, ..] = &all[at - 2..] else { continue };
        let follows_number = before.kind == Kind::Digits && before.span.end < letter.span.start;
        let ends_clause = follows_number && first.is_in(RELATIONS) || before.is_in(ADJECTIVES);
        if !letters.contains(&letter.text) {
            continue;
        } else if follows_number && letters.len() == 1 && after.is("is") && all[at + 2].is("by") {
            all.drain(at..at + 2);
        } else if ends_clause && (after.is_in(RELATIONS) || after.is_in(ADJECTIVES)) {
            all.insert(at, Lexeme { text: "and".to_owned(), ..letter.clone() });
        }
    }
    all
}

/// `n = 0 or n = 2 (mod 5)` with the modulus after each equation. `None` for any other form.
pub fn with_shared_modulus(text: &str) -> Option<String> {
    let all = Lexemes::new(text).ok()?.0;
    let (before, after) = all.split_at(all.iter().position(|lexeme| lexeme.is_in("mod modulo"))?);
    let modulus: u64 = after[1].text.parse().ok()?;
    let is_residue = |sign: &Lexeme, number: &Lexeme| {
        sign.is_in("= ≡ is") && number.text.parse().is_ok_and(|residue: u64| residue < modulus)
    };
    let (sign, last) = match before {
        [.., sign, last, open] if open.is("(") => (sign, last),
        [.., sign, last] => (sign, last),
        _ => return None,
    };
    let mut shared = text.to_owned();
    for [sign, number, joint, next] in before.array_windows().rev() {
        if is_residue(sign, number) && joint.is_in(", and or") && next.kind != Kind::Digits {
            shared.insert_str(number.span.end, &format!(" (mod {modulus})"));
        }
    }
    (is_residue(sign, last) && shared != text).then_some(shared)
}
