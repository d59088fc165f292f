//! What a student adds to an answer: why it is so, or what follows from it.

use super::gist::with_numbers;
use super::misread::Misread;
use super::token::Token::{self, Number, Sign, Word};
use super::token::{Content, has_any, located_tokens, tokens};
use super::typed::Typed;
use super::vocabulary::{
    AFTER_RULES, BEFORE_RULES, CONCLUSIONS, FILLER, FITS, IN_CONCLUSIONS, LOSERS, LOSES, REASONS,
    WINS,
};

/// The line up to its "because".
pub fn without_reason(line: &str) -> &str {
    let is_reason = |word: &str| REASONS.split(' ').any(|reason| word.eq_ignore_ascii_case(reason));
    let mut spans = located_tokens(line, Content::Answer).skip(1).map(|(_, span)| span);
    let reason = spans.find(|span| is_reason(&line[span.clone()]));
    line[..reason.map_or(line.len(), |span| span.start)].trim_end_matches([' ', ','])
}

/// Refuses "2 because it is even, and 4", where a reason would hide part of a list.
pub fn check_reason_is_last(typed: &Typed) -> Result<(), Misread> {
    let reason = &typed.text()[without_reason(typed.text()).len()..];
    let is_item = |pair: &[Token]| matches!(pair, [Sign(',') | Word("and" | "or"), Number(_)]);
    if with_numbers(&tokens(reason, Content::Answer)).windows(2).any(is_item) {
        return Err(Misread::Outside("Give the whole answer, without the reason.".to_owned()));
    }
    Ok(())
}

/// The answer in "2, so it is lost".
pub fn without_conclusion<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let last = tokens.iter().rposition(Token::is_number).unwrap_or(tokens.len());
    let start = (last..tokens.len()).find(|&at| tokens[at].is_in(CONCLUSIONS));
    let (answer, remark) = tokens.split_at(start.unwrap_or(tokens.len()));
    let verdicts = [WINS, LOSES, "n p"];
    let is_known = |word: &Token| {
        word.is_in_any(&verdicts) || word.is_in_any(&[CONCLUSIONS, IN_CONCLUSIONS, FILLER])
    };
    let has_verdict = verdicts.iter().any(|list| has_any(remark, list));
    if has_verdict && remark.iter().all(is_known) { answer } else { tokens }
}

/// The rule in "even heaps are lost" and in "you lose if it is even". `verbs` are the words that
/// may say which positions it describes.
pub fn without_verdict(line: &str, verbs: &str) -> String {
    let line = line.to_lowercase().replace("second player wins", "first player loses");
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_in = |list: &str, word: &str| Word(word.trim_end_matches([':', '.', '!'])).is_in(list);
    let is_letter = |word: &str| word.len() == 1 && word.chars().all(char::is_alphabetic);
    let verb = words.iter().position(|word| is_in(verbs, word) || is_in(FITS, word));
    let Some(verb) = verb else { return line };
    let before = &words[..verb];
    let after = &words[verb + 1..];
    let rule = if before.iter().all(|word| is_in(LOSERS, word) || is_letter(word)) {
        &after[after.iter().take_while(|word| is_in(BEFORE_RULES, word)).count()..]
    } else if after.iter().all(|word| is_in("heaps ones positions", word)) {
        // The plural of "squares and odd numbers" matters, so a noun stays.
        &before[..verb - before.iter().rev().take_while(|word| is_in(AFTER_RULES, word)).count()]
    } else {
        &[]
    };
    // "It is lost" and "not lost" hold no rule.
    if rule.iter().all(|word| is_in("it is not", word)) {
        return line;
    }
    rule.join(" ").trim_end_matches(',').to_owned()
}
