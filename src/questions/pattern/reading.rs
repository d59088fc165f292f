//! A student's line as a pattern. One that is probably not what they meant costs no try.

use super::trend::continuation;
use super::{Guess, Pattern};
use crate::lang::pattern::{is_guess, with_shared_modulus};
use crate::questions::common::survey::Truth;
use crate::text::Token::Word;
use crate::text::{Misread, Typed, capitalised, normalise, sounds_stuck, without_reason};
use crate::tutor::{Family, Heard, Member};

/// Who or what may be said to lose.
const SUBJECTS: &str = "always are first heap heaps i is it it's its move next numbers ones player \
    position positions sizes the then they to you";

impl Pattern {
    pub(super) fn read_pattern(&self, line: &str) -> Result<Guess, Misread> {
        let typed = Typed::new(line);
        typed.check_reason_is_last()?;
        let guess = Guess::new(&self.rule_in(line), &self.survey.family, &self.survey.truth)
            .map_err(|fault| {
                let is_attempt =
                    line.contains(|c: char| c.is_ascii_digit()) || normalise(line) == "lost";
                if sounds_stuck(&typed) && !is_attempt {
                    return Misread::Unreadable;
                }
                Misread::Faulty(format!("{}: {}", capitalised(&fault.cause), fault.fix))
            })?;
        let Guess { read, fits_nothing, .. } = &guess;
        if *fits_nothing && self.survey.truth.fitting().next().is_some() && read.contains(" and ") {
            let advice =
                format!("No position fits all of `{read}`: put `or` between separate cases");
            return Err(Misread::Faulty(advice));
        }
        Ok(guess)
    }

    pub(super) fn hear_pattern(&self, line: &str) -> Heard {
        let as_typed = Heard::Plain(line.to_owned());
        if Typed::new(line).check_reason_is_last().is_err() {
            return as_typed;
        }
        let rule = self.rule_in(line);
        let letters = &self.survey.family.letters;
        let is_condition = matches!(self.survey.truth, Truth::Fits(_));
        let shared = with_shared_modulus(&rule).filter(|_| is_condition);
        let meant = if let Some(shared) = shared {
            // With brackets this is a convention, and no guess. The other reading may still be right.
            if letters.len() == 1 && rule.contains('(') {
                let is_right =
                    Guess::if_right(&rule, &self.survey.family, &self.survey.truth).is_some();
                return if is_right { as_typed } else { Heard::Plain(shared) };
            }
            Some(shared)
        } else if is_guess(&rule, letters)
            || confuses_heaps_with_letters(&rule, &self.survey.family)
        {
            Some(rule)
        } else if let [letter] = &letters[..] {
            continuation(&Typed::new(&rule), letter).filter(|_| is_condition)
        } else {
            with_xor(&rule, letters)
        };
        let guess = meant.and_then(|meant| self.read_pattern(&meant).ok());
        guess.map_or(as_typed, |guess| Heard::Guessed(guess.read))
    }

    fn rule_in(&self, line: &str) -> String {
        without_verdict(without_reason(line), self.survey.verbs())
    }
}

/// The rule in "even heaps are lost" and in "you lose if it is even".
fn without_verdict(line: &str, verbs: &str) -> String {
    let line = line.to_lowercase().replace("second player wins", "first player loses");
    let words = Vec::from_iter(line.split_whitespace());
    let is_in = |list: &str, word: &&str| {
        list.split(' ').any(|listed| word.trim_end_matches([':', '.', '!']) == listed)
    };
    let is_verb = |word: &&str| is_in(verbs, word) || is_in(verbs, &word.trim_end_matches('s'));
    let is_subject = |word: &&str| {
        is_in(SUBJECTS, word) || word.chars().all(char::is_alphabetic) && word.len() == 1
    };
    let Some(verb) = words.iter().position(is_verb) else { return line };
    let before = &words[..verb];
    let after = &words[verb + 1..];
    let rule = if before.iter().all(is_subject) {
        let link = "= are at exactly for heaps is ones positions sizes";
        &after[after.iter().take_while(|word| is_in(link, word)).count()..]
    } else if after.iter().all(|word| is_in("heaps ones positions", word)) {
        // The plural of "squares and odd numbers" matters, so a noun stays.
        let link = "always are first i is it it's its move player the then to you";
        &before[..verb - before.iter().rev().take_while(|word| is_in(link, word)).count()]
    } else {
        &[]
    };
    // "It is lost" and "not lost" hold no rule.
    if rule.iter().all(|word| is_in("it is not", word)) {
        return line;
    }
    rule.join(" ").trim_end_matches(',').to_owned()
}

/// Programmers write `a^b` for a nim-sum. `None` if the rule has no such thing.
fn with_xor(rule: &str, letters: &[String]) -> Option<String> {
    let tight = rule.replace(" ^", "^").replace("^ ", "^");
    let pairs = letters.iter().flat_map(|a| letters.iter().map(move |b| (a, b)));
    let replace = |text: String, (a, b)| text.replace(&format!("{a}^{b}"), &format!("{a} xor {b}"));
    let meant = pairs.filter(|(a, b)| a != b).fold(tight.clone(), replace);
    (meant != tight).then_some(meant)
}

/// "The sum" is read as that of the letters, which need not be all the heaps.
fn confuses_heaps_with_letters(rule: &str, family: &Family) -> bool {
    let typed = Typed::new(rule);
    let says = |word: &str| typed.tokens().contains(&Word(word));
    let speaks_of_heaps = ["heaps", "piles", "nimsum", "sum", "total", "xor"].into_iter().any(says);
    let is_its_letters = |member: &Member| {
        let values = member.values.iter().map(|&value| value as u64);
        member.position.sizes().is_none_or(|sizes| values.eq(sizes))
    };
    speaks_of_heaps
        && family.letters.len() > 1
        && !family.letters.iter().any(|letter| says(letter))
        && !family.members.iter().all(is_its_letters)
}
