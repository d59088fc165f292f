//! A student's line as a pattern. One that is probably not what they meant costs no try.

use super::trend::continuation;
use super::{Guess, Pattern};
use crate::lang::pattern::{is_guess, with_shared_modulus};
use crate::questions::common::survey::Truth;
use crate::text::{
    Misread, Typed, capitalised, check_reason_is_last, normalise, sounds_stuck, without_reason,
    without_verdict,
};
use crate::tutor::{Family, Heard, Member};

impl Pattern {
    pub(super) fn read_pattern(&self, line: &str) -> Result<Guess, Misread> {
        let typed = Typed::new(line);
        check_reason_is_last(&typed)?;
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
        if *fits_nothing && matches!(self.survey.truth, Truth::Fits(_)) && read.contains(" and ") {
            let advice =
                format!("No position fits all of `{read}`: put `or` between separate cases");
            return Err(Misread::Faulty(advice));
        }
        Ok(guess)
    }

    pub(super) fn hear_pattern(&self, line: &str) -> Heard {
        let as_typed = Heard::Plain(line.to_owned());
        if check_reason_is_last(&Typed::new(line)).is_err() {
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
    let is_its_letters = |member: &Member| {
        let values = member.values.iter().map(|&value| value as u64);
        member.position.sizes().is_none_or(|sizes| values.eq(sizes))
    };
    typed.says("heaps piles nimsum sum total xor")
        && family.letters.len() > 1
        && !typed.says(&family.letters.join(" "))
        && !family.members.iter().all(is_its_letters)
}
