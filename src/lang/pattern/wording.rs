//! A student's English, cut down to the few words that the grammar of patterns knows.

use super::shorthand::{with_abs, with_joints, with_ranges};
use crate::lang::eval::Worked;
use crate::lang::lexer::{Kind, Lexeme};
use crate::lang::{Fault, Lexemes, Span};
use crate::text::vocabulary::{
    ADJECTIVES, DRAWS, EXACTLY, FILLER, LOSES, NOUNS, PADDING, PATTERN_PHRASES, PLACES, PLURALS,
    SOLVER_WORDS, WINS,
};
use crate::text::{Token, excerpt, joined, spelt_number};

pub struct Wording {
    pub lexemes: Vec<Lexeme>,
    /// Between plurals, as in "squares and primes", `and` may mean `or`.
    pub has_plural: bool,
    /// Whether a word was passed over where it may have carried meaning.
    pub is_guess: bool,
}

impl Wording {
    pub fn new(text: &str, letters: &[String]) -> Worked<Self> {
        let mut typed = Lexemes::new(text)?.0;
        typed.iter_mut().for_each(|lexeme| lexeme.text = lexeme.text.to_lowercase());
        refuse_factorial(&typed, letters)?;
        let typed = with_ranges(with_abs(typed, text));
        let has_plural = typed.iter().any(|lexeme| lexeme.is_in(PLURALS));
        let words: Vec<Token> = typed.iter().map(as_token).collect();
        let mut lexemes = Vec::new();
        // Each word that is dropped, and how many lexemes stand before it.
        let mut gaps = Vec::new();
        let mut at = 0;
        while let Some(first) = typed.get(at) {
            let Some((length, meaning)) = rewritten(&words[at..], lexemes.last(), letters) else {
                lexemes.push(first.clone());
                at += 1;
                continue;
            };
            at += length;
            let span = first.span.start..typed[at - 1].span.end;
            gaps.extend(meaning.is_empty().then_some((lexemes.len(), first)));
            lexemes.extend(Lexemes::standing_for(&meaning, &span)?);
        }
        let is_guess = gaps
            .iter()
            .any(|&(at, word)| may_matter(word, &lexemes[..at], &lexemes[at..], letters));
        Ok(Self { lexemes: with_joints(lexemes, letters), has_plural, is_guess })
    }
}

/// Whether a `word` that was dropped stood where a link belongs, as in "n/4 leaves 1" and "a is odd
/// when b is"; or a subject, as in "and so is b"; or singled out a letter, as in "only a".
fn may_matter(word: &Lexeme, before: &[Lexeme], after: &[Lexeme], letters: &[String]) -> bool {
    let is_letter = |lexeme: &Lexeme| letters.contains(&lexeme.text);
    let is_operand = |lexeme: &Lexeme| lexeme.kind == Kind::Digits || is_letter(lexeme);
    let ends_thing = |last: &Lexeme| is_operand(last) || last.is(")") || last.is_in(ADJECTIVES);
    let is_remainder =
        after[0].kind == Kind::Digits && after.iter().any(|next| next.is_in("by mod"));
    let last = before.iter().rfind(|last| !last.is(","));
    let is_link = last.is_some_and(ends_thing)
        && (is_operand(&after[0]) || after[0].is("("))
        && !is_remainder
        && !word.is_in(PLACES)
        && !word.is("the");
    let is_subject = !last.is_some_and(is_operand) && after[0].is("is") && is_letter(&after[1]);
    let is_only = word.is_in(EXACTLY) && is_letter(&after[0]);
    is_link || letters.len() > 1 && (is_subject || is_only)
}

/// A pattern that asked the solver would be right without saying anything.
pub fn refuse_solver_words(lexemes: &[Lexeme], letters: &[String]) -> Worked<()> {
    let is_solvers =
        |word: &Lexeme| [SOLVER_WORDS, WINS, DRAWS, LOSES].iter().any(|list| word.is_in(list));
    match lexemes.iter().find(|word| is_solvers(word) && !letters.contains(&word.text)) {
        Some(Lexeme { text, span, .. }) => Err(Fault::new(
            span,
            format!(
                "a pattern cannot use `{}`, since that is what it should predict",
                excerpt(text)
            ),
            "leave it out, and speak only of the numbers in the position",
        )),
        None => Ok(()),
    }
}

/// After a number, `!` is neither "not" nor the end of a sentence.
fn refuse_factorial(typed: &[Lexeme], letters: &[String]) -> Worked<()> {
    let is_number = |lexeme: &Lexeme| match lexeme.kind {
        Kind::Word => lexeme.text.chars().count() == 1 || letters.contains(&lexeme.text),
        kind => kind != Kind::Sign || lexeme.is(")"),
    };
    let is_factorial = |[before, mark, after]: &&[Lexeme; 3]| {
        mark.is("!")
            && is_number(before)
            && (before.span.end == mark.span.start || after.kind == Kind::End)
    };
    match typed.array_windows().find(is_factorial) {
        Some([before, mark, _]) => Err(Fault::new(
            &(before.span.start..mark.span.end),
            "this looks like a factorial, which a pattern cannot use",
            "leave out the `!`, or list the numbers, as in `1, 2, 6, 24`",
        )),
        None => Ok(()),
    }
}

/// The better fault for a word that was not understood, if it is letters run together.
pub fn as_product(text: &str, span: &Span, letters: &[String]) -> Option<Box<Fault>> {
    let word = text.get(span.clone())?.to_lowercase();
    let is_product = word.chars().count() > 1
        && !letters.contains(&word)
        && word.chars().all(|letter| letters.contains(&letter.to_string()));
    is_product.then(|| {
        let fix = format!("did you mean `{}`?", joined(word.chars(), "*"));
        Fault::new(span, format!("`{}` is not known here", excerpt(&word)), fix)
    })
}

/// The end is an empty word.
fn as_token(lexeme: &Lexeme) -> Token<'_> {
    match (lexeme.text.parse(), lexeme.text.parse()) {
        (Ok(number), _) => Token::Number(number),
        (_, Ok(sign)) if lexeme.kind == Kind::Sign => Token::Sign(sign),
        _ => Token::Word(&lexeme.text),
    }
}

/// How many of the first words give way, and to what.
fn rewritten(
    words: &[Token],
    before: Option<&Lexeme>,
    letters: &[String],
) -> Option<(usize, String)> {
    let [first, next, ..] = *words else { return None };
    let is_letter = first.is_in(&letters.join(" "));
    let may_be_article = !is_letter || before.is_some_and(|last| last.is_in("is not above below"));
    let is_article =
        first.is_in("a") && (next.is_in(NOUNS) || next.is_in(ADJECTIVES) && may_be_article);
    let is_last_stop = next == Token::Word("") && first.is_in(". ? !");
    let is_on_board = letters.iter().any(|letter| letter == "cols");
    let is_call = is_on_board && first.is_in("col row square") && next == Token::Sign('(');
    if is_article || is_last_stop {
        Some((1, String::new()))
    } else if is_letter || is_call {
        None
    } else if let Some((length, meaning)) = PATTERN_PHRASES.longest(words) {
        Some((length, meaning.to_owned()))
    } else if let Some((number, after)) = spelt_number(words) {
        Some((words.len() - after.len(), number.to_string()))
    } else if let Token::Word(word) = first
        && let Some(Ok(modulus)) = word.strip_prefix("mod").map(str::parse::<u64>)
    {
        Some((1, format!("mod {modulus}")))
    } else {
        // `is` and `then` are filler elsewhere, and grammar here.
        let is_padding = first.is_in_any(&[FILLER, PLACES, PADDING]) && !first.is_in("is then");
        is_padding.then(|| (1, String::new()))
    }
}
