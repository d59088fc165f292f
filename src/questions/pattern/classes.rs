//! A pattern of classes, such as `L if n is even, otherwise R`. It is read as a formula, with a
//! number in the place of each class.

use crate::questions::common::classes::{CLASSES, class_of_letter, code};
use crate::text::{Content, Token, located_tokens};

/// What may stand before a class, and after one.
const BEFORE: &str = ", ; : then else otherwise";
const AFTER: &str = ", ; ) . if when for then else otherwise repeating repeated";

/// A family's letter `n` is told from the class N by its place.
pub fn with_codes(text: &str, letters: &[String]) -> String {
    let lower = text.to_lowercase();
    let tokens = Vec::from_iter(located_tokens(&lower, Content::Expression));
    let class_at = |index: usize| match tokens.get(index) {
        Some((Token::Word(word), _)) => class_of_letter(word),
        _ => None,
    };
    let borders = |index: usize, list| {
        class_at(index).is_some() || tokens.get(index).is_none_or(|(token, _)| token.is_in(list))
    };
    let mut coded = lower.clone();
    for (index, (token, span)) in tokens.iter().enumerate().rev() {
        let Some(class) = class_at(index) else { continue };
        let starts_case = index == 0 || borders(index - 1, BEFORE);
        if !token.is_in(&letters.join(" ")) || starts_case && borders(index + 1, AFTER) {
            coded.replace_range(span.clone(), &code(class).to_string());
        }
    }
    coded
}

pub fn with_letters(coded: &str) -> String {
    let put_back =
        |text: String, class| text.replace(&code(class).to_string(), &format!("{class}"));
    CLASSES.into_iter().fold(coded.to_owned(), put_back)
}
