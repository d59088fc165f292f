//! A student's English, cut down to the few words that the grammar of patterns knows.

use super::shorthand::{with_abs, with_joints, with_ranges};
use crate::lang::eval::Worked;
use crate::lang::lexer::{Kind, Lexeme};
use crate::lang::{Fault, Lexemes, Span};
use crate::text::{FILLER, PLACES, Token, excerpt, joined, spelt_number};

const SOLVER_WORDS: &str =
    "lose loses losing lost mex value values win winning winning_moves wins won";
const PLURALS: &str = "cubes evens heaps integers multiples numbers odds ones piles positions \
    powers primes squares";
/// Words that add nothing to a pattern.
const PADDING: &str = "an coins counters exactly inclusive integer integers leave leaves leaving number \
    numbers ones perfect position positions precisely size sizes stones their them they those \
    whenever which when iff only gives has have \" ` ' $ “ ”";
/// Filler elsewhere, and grammar here.
const GRAMMAR: &str = "is then";
/// An `a` before one of these is an article, even where `a` is a letter.
const NOUNS: &str = "divisor factor multiple number perfect power remainder";
pub const ADJECTIVES: &str = "composite cube even fibonacci nonnegative odd positive prime square \
    triangular whole";

/// What the grammar is given, and the phrases that mean it. The longest phrase that fits is taken.
const PHRASES: [(&str, &str); 47] = [
    (
        "",
        "i think|i guess|i believe|of the form|in the form|if and only if|only if|of them|of the two",
    ),
    ("is", "are|be|' s|' re|must be|has to be|have to be"),
    ("or 0", "including 0|, including 0|( including 0 )"),
    ("remainder 0", "no remainder"),
    ("is not", "isn ' t|aren ' t|isnt|arent"),
    ("not", "non -|non|!|does not|doesn ' t|do not|no"),
    ("=", "equals|equal to|the same as|same as"),
    ("≡", "congruent to|equivalent to"),
    ("<=", "at most|less than or equal to|no more than|up to"),
    (">=", "at least|greater than or equal to|no less than"),
    ("above", "more than|greater than|bigger than|larger than"),
    ("below", "less than|smaller than|fewer than|under"),
    ("+", "plus"),
    ("-", "minus"),
    ("*", "times"),
    ("2 *", "twice|double"),
    ("^ 2", "squared"),
    ("^ 3", "cubed"),
    ("mod", "modulo"),
    (
        "by",
        "divided by|dividing by|you divide by|you divide it by|we divide by|on division by|after division by|after dividing by|on dividing by",
    ),
    ("multiple", "multiple of|multiples of|divisible by|evenly divisible by"),
    ("not divides", "∤"),
    ("divides", "divide|divisor of|divisors of|factor of|factors of"),
    ("power", "power of|powers of"),
    ("remainder", "remainder of|remainders|with remainder|with a remainder of"),
    ("ends", "ends in|ends with|end in|end with|ending in|ending with"),
    ("even", "evens"),
    ("odd", "odds|uneven"),
    ("prime", "primes"),
    ("square", "squares"),
    ("cube", "cubes"),
    ("triangular", "triangle"),
    ("fibonacci", "fibonacci sequence|in the fibonacci sequence"),
    ("whole", "whole number|whole numbers|an integer|natural number|a natural number"),
    ("nonnegative", "non - negative|a non - negative"),
    ("not 0", "nonzero"),
    ("all", "each|every|everything|anything|all of"),
    ("either", "at least one|at least one of|either of"),
    ("except", "except for|except if|unless|excluding|other than|apart from|all but"),
    ("equal", "same|same remainder|same remainders|equal remainders"),
    ("different", "unequal|distinct|opposite"),
    ("parity", "parities"),
    ("coprime", "relatively prime"),
    ("nimsum", "nim sum|nim - sum"),
    ("or", ", or"),
    ("and", ", and|&"),
    ("repeating", "repeat|repeats|repeated|recurring|periodic|periodically|over and over"),
];

pub struct Wording {
    pub lexemes: Vec<Lexeme>,
    /// Between plurals, as in "squares and primes", `and` may mean `or`.
    pub has_plural: bool,
    /// Whether a word was passed over where it may have carried meaning.
    pub is_guess: bool,
}

pub fn is_among(list: &str, lexeme: &Lexeme) -> bool {
    list.split(' ').any(|word| lexeme.is(word))
}

impl Wording {
    pub fn new(text: &str, letters: &[String]) -> Worked<Self> {
        let mut typed = Lexemes::new(text)?.0;
        typed.iter_mut().for_each(|lexeme| lexeme.text = lexeme.text.to_lowercase());
        refuse_factorial(&typed, letters)?;
        let typed = with_ranges(with_abs(typed, text));
        let has_plural = typed.iter().any(|lexeme| is_among(PLURALS, lexeme));
        let (mut lexemes, mut rest) = (Vec::new(), &typed[..]);
        let mut gaps = Vec::new();
        while let [first, _, ..] = rest {
            let is_letter = letters.contains(&first.text);
            let (length, meaning) = match rewritten(rest, lexemes.last(), is_letter) {
                Some(found) => {
                    gaps.extend(found.1.is_empty().then_some((lexemes.len(), first)));
                    found
                }
                None => {
                    lexemes.push(first.clone());
                    (1, String::new())
                }
            };
            let span = first.span.start..rest[length - 1].span.end;
            lexemes.extend(meaning.split_whitespace().map(|word| {
                let kind = match word.as_bytes()[0] {
                    b'0'..=b'9' => Kind::Digits,
                    b'a'..=b'z' => Kind::Word,
                    _ => Kind::Sign,
                };
                Lexeme { kind, text: word.to_owned(), span: span.clone() }
            }));
            rest = &rest[length..];
        }
        lexemes.extend_from_slice(rest);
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
    let ends_thing = |last: &Lexeme| is_operand(last) || last.is(")") || is_among(ADJECTIVES, last);
    let is_remainder =
        after[0].kind == Kind::Digits && after.iter().any(|next| is_among("by mod", next));
    let last = before.iter().rfind(|last| !last.is(","));
    let is_link = last.is_some_and(ends_thing)
        && (is_operand(&after[0]) || after[0].is("("))
        && !is_remainder
        && !is_among(PLACES, word)
        && !word.is("the");
    let is_subject = !last.is_some_and(is_operand) && after[0].is("is") && is_letter(&after[1]);
    let is_only = is_among("exactly just only precisely", word) && is_letter(&after[0]);
    is_link || letters.len() > 1 && (is_subject || is_only)
}

/// A pattern that asked the solver would be right without saying anything.
pub fn refuse_solver_words(lexemes: &[Lexeme], letters: &[String]) -> Worked<()> {
    match lexemes.iter().find(|it| is_among(SOLVER_WORDS, it) && !letters.contains(&it.text)) {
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
    let is_number = |it: &Lexeme| match it.kind {
        Kind::Word => it.text.chars().count() == 1 || letters.contains(&it.text),
        kind => kind != Kind::Sign || it.is(")"),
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

/// How many of the first lexemes give way, and to what.
fn rewritten(rest: &[Lexeme], before: Option<&Lexeme>, is_letter: bool) -> Option<(usize, String)> {
    let (first, next) = (&rest[0], &rest[1]);
    let is_article = first.is("a")
        && (is_among(NOUNS, next)
            || is_among(ADJECTIVES, next)
                && (!is_letter || before.is_some_and(|it| is_among("is not above below", it))));
    let is_last_stop = next.kind == Kind::End && is_among(". ? !", first);
    if is_article || is_last_stop {
        return Some((1, String::new()));
    }
    if is_letter {
        return None;
    }
    let is_padding = [FILLER, PLACES, PADDING].iter().any(|list| is_among(list, first))
        && !is_among(GRAMMAR, first);
    let modulus = first.text.strip_prefix("mod").filter(|it| it.parse::<u64>().is_ok());
    phrase(rest)
        .or_else(|| number(rest))
        .or_else(|| modulus.map(|digits| (1, format!("mod {digits}"))))
        .or_else(|| is_padding.then(|| (1, String::new())))
}

fn phrase(rest: &[Lexeme]) -> Option<(usize, String)> {
    let all = PHRASES.iter().flat_map(|(meaning, all)| all.split('|').map(move |it| (it, meaning)));
    let fitting =
        all.filter(|(phrase, _)| phrase.split(' ').zip(rest).all(|(word, it)| it.is(word)));
    let (length, meaning) = fitting.map(|(it, meaning)| (it.split(' ').count(), meaning)).max()?;
    Some((length, (*meaning).to_owned()))
}

fn number(rest: &[Lexeme]) -> Option<(usize, String)> {
    let words: Vec<Token> = (rest.iter().take(12))
        .map(|it| if it.is("-") { Token::Sign('-') } else { Token::Word(&it.text) })
        .collect();
    spelt_number(&words).map(|(number, after)| (words.len() - after.len(), number.to_string()))
}
