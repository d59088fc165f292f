//! Reading which choice a student means.

use super::Choice;
use crate::text::Misread::{self, Ambiguous, Unreadable};
use crate::text::Token::{self, Number, Sign, Word};
use crate::text::{Typed, ordinal, without_reason};

/// A reason may be part of a choice, or the student's own.
pub(super) fn read_choice(choices: &[Choice], line: &str) -> Result<usize, Misread> {
    match find(choices, &Typed::new(line)) {
        Err(Unreadable) => find(choices, &Typed::new(without_reason(line))),
        read => read,
    }
}

/// By its number, or else by its text, or else by words that only it has.
fn find(choices: &[Choice], typed: &Typed) -> Result<usize, Misread> {
    let texts: Vec<Typed> =
        choices.iter().map(|choice| Typed::new(&choice.text.replace("**", ""))).collect();
    let offered =
        |number: u64| (1..=choices.len() as u64).contains(&number).then(|| number as usize - 1);
    let said = essence(typed);
    let by_number = match said[..] {
        [Number(number)] | [Word("option" | "choice" | "number" | "no" | "nr"), Number(number)] => {
            offered(number)
        }
        // "The first" may be the first player.
        [word @ Word(_)] | [word @ Word(_), Number(1)]
            if texts.iter().any(|text| essence(text).contains(&word)) =>
        {
            None
        }
        [word] | [word, Number(1) | Word("option" | "choice")] => ordinal(word).and_then(offered),
        _ => None,
    };
    let those = |fits: &dyn Fn(&Typed) -> bool| {
        Vec::from_iter((0..texts.len()).filter(|&at| fits(&texts[at])))
    };
    let is_bare_number =
        matches!(said[..], [number @ Number(_)] if typed.tokens().contains(&number));
    // Unless another choice has a B, the `a` of a text is an article.
    let is_article =
        said == [Word("a")] && !texts.iter().any(|text| essence(text).contains(&Word("b")));
    let candidates = [
        Vec::from_iter(by_number.filter(|_| is_bare_number && !typed.text().starts_with('-'))),
        those(&|text| text.text() == typed.text()),
        those(&|text| !said.is_empty() && essence(text) == said),
        Vec::from_iter(by_number),
        those(&|text| {
            !matches!(said[..], [Number(_)]) && !is_article && fits(&said, &essence(text))
        }),
        // A number, and then some of its text.
        those(
            &|text| matches!(said[..], [Number(number), ref rest @ ..] if offered(number).is_some_and(|at| texts[at].text() == text.text()) && fits(rest, &essence(text))),
        ),
    ];
    match candidates.into_iter().find(|found| !found.is_empty()).ok_or(Unreadable)?[..] {
        [only] => Ok(only),
        ref several => {
            Err(Ambiguous(several.iter().map(|index| (index + 1).to_string()).collect()))
        }
    }
}

/// The words and numbers that tell one choice from another.
fn essence(typed: &Typed) -> Vec<Token<'_>> {
    let is_punctuation =
        |word: &Token| matches!(word, Sign('.' | ',' | ':' | ';' | '!' | '?' | '(' | ')' | '#'));
    match typed.words_in_full()[..] {
        [Word("y" | "yeah" | "yep")] => vec![Word("yes")],
        [Word("n" | "nope")] => vec![Word("no")],
        ref words => words.iter().copied().filter(|word| !is_punctuation(word)).collect(),
    }
}

/// Whether `text` has the words in this order, and no "not" before them that they leave out.
fn fits(words: &[Token], text: &[Token]) -> bool {
    let is_denial =
        |word: &Token| matches!(word, Word("no" | "not" | "never" | "cannot") | Sign('-' | '/'));
    // A bare "no" is the choice that starts with it, and no other.
    if words.iter().all(is_denial) && !text.starts_with(words) {
        return false;
    }
    let mut rest = text.iter().enumerate();
    let mut last = None;
    for word in words {
        match rest.find(|(_, other)| *other == word || is_denial(other)) {
            Some((at, other)) if other == word => last = Some(at),
            _ => return false,
        }
    }
    // `1` is not the start of `1/2`.
    last.is_some_and(|last| text.get(last + 1) != Some(&Sign('/')))
}

/// Where choices are numbers, `2` may be the second one or the one that says 2.
pub(super) fn rival_of(choices: &[Choice], line: &str) -> Option<Misread> {
    let typed = Typed::new(without_reason(line));
    let [number @ Number(_)] = essence(&typed)[..] else { return None };
    let read = read_choice(choices, line).ok()?;
    let says_number = |choice: &Choice| {
        let text = Typed::new(&choice.text.replace("**", ""));
        matches!(essence(&text)[..], [first] | [first, Word(_)] if first == number)
    };
    let rival = choices.iter().position(says_number).filter(|_| !says_number(&choices[read]))?;
    Some(Ambiguous([rival, read].map(|index| format!("option {}", index + 1)).into()))
}

/// A line that picks this choice, and can pick no other.
pub(super) fn line_for_choice(choices: &[Choice], index: usize) -> String {
    let number = (index + 1).to_string();
    if rival_of(choices, &number).is_some() { format!("option {number}") } else { number }
}
