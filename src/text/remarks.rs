//! Lines that hold no number or move, and still say something.

use super::gist::Typed;
use super::token::Token::{self, Number, Sign, Word};
use super::vocabulary::is_in;

const DENIALS: &str = "arent cannot cant doesnt impossible isnt nil no none nope not nothing";
const DEFEATS: &str = "lose loses losing loss lost p";
const WHAT_IS_DENIED: &str = "a all any at can every exist exists good heap heaps here i legal move moves \
    of position possible such them this to way win winning wins you";
/// After these, `a` is an article and not heap A.
const NOUNS: &str = "good heap legal losing loss lost move p position possible way win winning";
/// What starts a new clause, so that a denial before it does not reach a defeat after it.
const SUBJECTS: &str = "all every i it its this you";

const CRIES: &str = "cannot cant clue confused confusing dunno eh explain help hint hints how huh idk \
    meaning solution stuck tip unsure what whats why wtf";
/// With other words, "lost" speaks of a position.
const BEING_LOST: &str =
    "a am bit completely here i im little lost now quite really so still totally";
const UNDERSTANDING: &str = "follow get idea know see sense sure understand";

/// Whether the line says that there is none. Where a move was asked for, so does "it is lost".
pub fn says_none(typed: &Typed, of_moves: bool) -> bool {
    let mut words = typed.words();
    if let [Sign('∅')]
    | [Sign('{' | '[' | '('), Sign('}' | ']' | ')')]
    | [Word("empty"), Word("set")] = words[..]
    {
        return true;
    }
    if let [Word("isnt"), Number(1)] = words[..] {
        return true;
    }
    words.retain(|word| !matches!(word, Sign(',' | '-' | '(' | ')')));
    let has = |list: &str| words.iter().any(|&word| is_in(list, word));
    let is_known =
        |&word: &Token| [DENIALS, DEFEATS, WHAT_IS_DENIED].iter().any(|it| is_in(it, word));
    let says = |list: &str| typed.tokens().iter().any(|&word| is_in(list, word));
    // "Not lost" says the opposite, and "I am lost" or a bare "I can't" is a cry for help.
    let is_defeat = has(DEFEATS) && !says("am im so");
    let has_object = has("nil no none nope nothing")
        || words.len() > 1 + usize::from(has("i"))
        || words == [Word("impossible")];
    let is_reversed = has(DEFEATS) && (has("isnt not") || of_moves && denies_defeat(typed))
        || words.windows(2).any(|pair| pair[0] == Word("not") && is_in(DENIALS, pair[1]));
    let is_denial = has(DENIALS) && has_object && !is_reversed;
    let names_a = (0..words.len()).any(|at| {
        words[at] == Word("a") && !words.get(at + 1).is_some_and(|&next| is_in(NOUNS, next))
    });
    words.iter().all(is_known) && !names_a && (is_denial || of_moves && is_defeat && !has(DENIALS))
}

/// "No move loses" and "I can't lose", but not "no, I lose".
fn denies_defeat(typed: &Typed) -> bool {
    let tokens = typed.tokens();
    let mut clauses = tokens.split(|&it| matches!(it, Sign(_)) || is_in(SUBJECTS, it));
    clauses.any(|clause| {
        let mut from_denial = clause.iter().skip_while(|&&word| !is_in(DENIALS, word));
        from_denial.any(|&word| is_in(DEFEATS, word))
    })
}

/// Whether a line that is no answer comes from someone who needs help.
pub fn sounds_stuck(typed: &Typed) -> bool {
    let words = typed.tokens();
    let has = |list: &str| words.iter().any(|&word| is_in(list, word));
    let is_denied = has(DENIALS) || has("dont do");
    words.is_empty()
        || has(CRIES)
        || has("lost") && words.iter().all(|&word| is_in(BEING_LOST, word))
        || is_denied && has(UNDERSTANDING)
        || has("give show tell") && has("answer up")
}

/// The reply to "Is that what you mean?". `None` if the line is a new answer.
pub fn read_yes_or_no(typed: &Typed) -> Option<bool> {
    let words = typed.words();
    let has_number = words.iter().any(|word| matches!(word, Number(_)));
    match words[..] {
        [Word("n")] | [Word("no" | "nope"), ..] => Some(false),
        [Word("y")] | [Word("yes" | "yeah" | "yep"), ..] if !has_number => Some(true),
        _ => None,
    }
}

/// The words that "what is a nim-sum?" asks about, without articles and hyphens.
pub fn asked_term(typed: &Typed) -> Option<String> {
    const ASKING: &str = "define definition explain mean meaning means meant what whats";
    let tokens = typed.tokens();
    let is_question = tokens.iter().any(|&token| is_in(ASKING, token));
    let is_padding = |token| {
        is_in(ASKING, token) || is_in("a again an are by can do does is of please the you", token)
    };
    let term = tokens.iter().filter_map(|&token| match token {
        Word(word) if !is_padding(token) => Some(word.to_owned()),
        Number(number) => Some(number.to_string()),
        _ => None,
    });
    is_question.then(|| super::joined(term, " "))
}

/// With `...` in place of a last "and so on".
pub fn with_dots(line: &str) -> String {
    let lower = line.to_lowercase();
    let text = lower.trim_end_matches(['.', '…', ' ']);
    let list = ["and so on", "and so forth", "etc"].iter().find_map(|end| text.strip_suffix(end));
    list.map_or(line.to_owned(), |list| format!("{}, ...", list.trim_end_matches([',', '.', ' '])))
}
