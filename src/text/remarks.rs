//! Lines that hold no number or move, and still say something.

use super::english::joined;
use super::token::Token::{self, Number, Sign, Word};
use super::token::{has_any, without};
use super::typed::Typed;
use super::vocabulary::{
    AND_SO_ON, AROUND_TERMS, ASKING, BEING_LOST, CLAUSE_STARTS, CRIES, DENIALS, DENIED_NOUNS,
    IN_DENIALS, LOSES, NO, NOTHING, UNDERSTANDING, YES,
};

/// Whether the line says that there is none. Where a move was asked for, so does "it is lost".
pub fn says_none(typed: &Typed, of_moves: bool) -> bool {
    let words = typed.words();
    if let [Sign('∅') | Word("impossible")]
    | [Sign('{' | '[' | '('), Sign('}' | ']' | ')')]
    | [Word("empty"), Word("set")]
    | [Word("isnt"), Number(1)] = words[..]
    {
        return true;
    }
    let words = without(&words, ", - ( )");
    let has = |list: &str| has_any(&words, list);
    let is_noun = |word: &Token| word.is_in(DENIED_NOUNS);
    let names_a = |at: usize| words[at] == Word("a") && !words.get(at + 1).is_some_and(is_noun);
    let is_known = |word: &Token| is_noun(word) || word.is_in_any(&[DENIALS, IN_DENIALS, LOSES]);
    if !words.iter().all(is_known) || (0..words.len()).any(names_a) {
        return false;
    }
    // "I am lost" and a bare "I can't" are cries for help, and "not lost" says the opposite.
    let has_defeat = words.iter().any(is_defeat);
    if !has(DENIALS) {
        return of_moves && has_defeat && !typed.says("am im so");
    }
    let has_object = has(NOTHING) || words.len() > 1 + usize::from(has("i"));
    let is_reversed = has_defeat && (has("isnt not") || of_moves && denies_defeat(typed))
        || words.windows(2).any(|pair| pair[0] == Word("not") && pair[1].is_in(DENIALS));
    has_object && !is_reversed
}

fn is_defeat(word: &Token) -> bool {
    word.is_in_any(&[LOSES, "p"])
}

/// "No move loses" and "I can't lose", but not "no, I lose".
fn denies_defeat(typed: &Typed) -> bool {
    let tokens = typed.tokens();
    let mut clauses = tokens.split(|token| matches!(token, Sign(_)) || token.is_in(CLAUSE_STARTS));
    clauses.any(|clause| clause.iter().skip_while(|word| !word.is_in(DENIALS)).any(is_defeat))
}

/// Whether a line that is no answer comes from someone who needs help.
pub fn sounds_stuck(typed: &Typed) -> bool {
    let words = typed.tokens();
    let has = |list: &str| has_any(&words, list);
    words.is_empty()
        || has(CRIES)
        || has("lost") && words.iter().all(|word| word.is_in(BEING_LOST))
        || (has(DENIALS) || has("dont do")) && has(UNDERSTANDING)
        || has("give show tell") && has("answer up")
}

/// Whether the line starts with yes or with no. `y` and `n` count only alone, since they may be
/// letters, and "yes, A-2" is a move.
pub fn read_yes_or_no(typed: &Typed) -> Option<bool> {
    let words = typed.words();
    match words[..] {
        [Word("y" | "n"), _, ..] => None,
        [first, ..] if first.is_in(NO) => Some(false),
        [first, ..] if first.is_in(YES) && !words.iter().any(Token::is_number) => Some(true),
        _ => None,
    }
}

/// The words that "what is a nim-sum?" asks about, without articles and hyphens.
pub fn asked_term(typed: &Typed) -> Option<String> {
    let mut term = typed.tokens();
    term.retain(|token| !matches!(token, Sign(_)) && !token.is_in_any(&[ASKING, AROUND_TERMS]));
    typed.says(ASKING).then(|| joined(term, " "))
}

/// With `...` in place of a last "and so on".
pub fn with_dots(line: &str) -> String {
    let lower = line.to_lowercase();
    let text = lower.trim_end_matches(['.', '…', ' ']);
    let list = AND_SO_ON.iter().find_map(|end| text.strip_suffix(end));
    list.map_or(line.to_owned(), |list| format!("{}, ...", list.trim_end_matches([',', '.', ' '])))
}
