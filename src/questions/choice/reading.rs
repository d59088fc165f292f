//! Reading which choice a student means.

use super::MarkedChoice;
use crate::page::Styled;
use crate::text::Misread::{self, Ambiguous, Unreadable};
use crate::text::Token::{self, Number, Sign, Word};
use crate::text::vocabulary::{NO, YES};
use crate::text::{Typed, ordinal, without, without_reason};

/// A reason may be part of a choice, or the student's own.
pub(super) fn read_choice(choices: &[MarkedChoice], line: &str) -> Result<usize, Misread> {
    match find(choices, &with_carets(line)) {
        Err(Unreadable) => find(choices, &with_carets(without_reason(line))),
        read => read,
    }
}

/// By its number, or else by its text, or else by words that only it has.
fn find(choices: &[MarkedChoice], typed: &Typed) -> Result<usize, Misread> {
    let texts: Vec<Typed> = choices.iter().map(text_of).collect();
    let essences: Vec<Vec<Token>> = texts.iter().map(essence).collect();
    let is_in_a_text = |word: Token| essences.iter().any(|text| text.contains(&word));
    let said = essence(typed);
    let number = match said[..] {
        [Number(number)] | [Word("option" | "choice" | "number" | "no" | "nr"), Number(number)] => {
            Some(number)
        }
        // "The first" may be the first player.
        [word] | [word, Number(1)] if is_in_a_text(word) => None,
        [word] | [word, Number(1) | Word("option" | "choice")] => ordinal(word),
        _ => None,
    };
    let is_number = matches!(said[..], [Number(_)]);
    let is_in_digits =
        is_number && typed.tokens().contains(&said[0]) && !typed.text().starts_with('-');
    // Unless another choice has a B, the `a` of a text is an article.
    let is_article = said == [Word("a")] && !is_in_a_text(Word("b"));
    let ways: [&dyn Fn(usize) -> bool; 6] = [
        &|at| is_in_digits && number == Some(at as u64 + 1),
        &|at| texts[at].text() == typed.text(),
        &|at| !said.is_empty() && essences[at] == said,
        &|at| number == Some(at as u64 + 1),
        &|at| !is_number && !is_article && fits(&said, &essences[at]),
        &|at| said.first() == Some(&Number(at as u64 + 1)) && fits(&said[1..], &essences[at]),
    ];
    let mut found = ways.iter().map(|way| Vec::from_iter((0..choices.len()).filter(|&at| way(at))));
    match found.find(|found| !found.is_empty()).ok_or(Unreadable)?[..] {
        [only] => Ok(only),
        ref several => Err(Ambiguous(several.iter().map(|at| (at + 1).to_string()).collect())),
    }
}

fn text_of(choice: &MarkedChoice) -> Typed {
    with_carets(&Styled::marked(&choice.text).to_string())
}

/// A formula shows `n²`, for which a student types `n^2`.
fn with_carets(text: &str) -> Typed {
    Typed::new(&Typed::new(text).text().replace("**", "^"))
}

/// The words and numbers that tell one choice from another.
fn essence(typed: &Typed) -> Vec<Token<'_>> {
    match typed.words_in_full()[..] {
        [word] if word.is_in(YES) => vec![Word("yes")],
        [word] if word.is_in(NO) => vec![Word("no")],
        ref words => without(words, ". , : ; ! ? ( ) #"),
    }
}

/// Whether `text` has the words in this order, and no "not" before them that they leave out.
fn fits(words: &[Token], text: &[Token]) -> bool {
    let is_denial = |word: &Token| word.is_in("no not never cannot - /");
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
pub(super) fn rival_of(choices: &[MarkedChoice], line: &str) -> Option<Misread> {
    let typed = Typed::new(without_reason(line));
    let [number @ Number(_)] = essence(&typed)[..] else { return None };
    let read = read_choice(choices, line).ok()?;
    let says_number = |choice: &MarkedChoice| matches!(essence(&text_of(choice))[..], [first] | [first, Word(_)] if first == number);
    let rival = choices.iter().position(says_number).filter(|_| !says_number(&choices[read]))?;
    Some(Ambiguous([rival, read].map(|index| format!("option {}", index + 1)).into()))
}

/// A line that picks this choice, and can pick no other.
pub(super) fn line_for_choice(choices: &[MarkedChoice], index: usize) -> String {
    let number = (index + 1).to_string();
    if rival_of(choices, &number).is_some() { format!("option {number}") } else { number }
}
