//! Reading a value such as `1/2`, `↑*` or `{2|-1}` out of a line.

use crate::text::Token::Word;
use crate::text::vocabulary::FILLER;
use crate::text::{Misread, Typed, capitalised, joined, without_reason};
use crate::theory::{ValueError, WrittenForm};

/// The line without words such as "the value is".
fn bare(line: &str) -> String {
    let typed = Typed::new(line);
    let is_padding = |word: &&str| Word(word).is_in_any(&[FILLER, "i value form worth g = :"]);
    let text = without_reason(typed.text()).replacen(['=', ':'], " = ", 1);
    let mut words = Vec::from_iter(text.split_whitespace().skip_while(is_padding));
    while words.pop_if(|word| is_padding(&&**word)).is_some() {}
    joined(words, " ").replace("plus or minus", "±")
}

pub fn read_form(line: &str) -> Result<WrittenForm, Misread> {
    let text = bare(line);
    text.parse().map_err(|error: ValueError| {
        if text.contains(['{', '|', '^', '±']) {
            Misread::Faulty(capitalised(&error.to_string()))
        } else {
            Misread::Unreadable
        }
    })
}
