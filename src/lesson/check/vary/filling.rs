//! Putting a student's numbers in place of the letters, as a step is read.

use crate::lang::parser::{clauses, expression, parse};
use crate::lang::{Fault, Frame, Lexeme, Lexemes, Scope, Worked};
use crate::lesson::Numbers;
use crate::lesson::check::family::start_of_bounds;
use crate::lesson::check::placeholder::PLACEHOLDERS;
use crate::lesson::check::template::{Template, mentions};
use crate::lesson::file::StepFile;
use crate::page::{as_tex, formula_ranges};
use crate::questions::FUEL;
use crate::text::excerpt;
use crate::theory::Fraction;
use crate::yaml::{Diagnostic, Filler, Span, items, keyword};

const POSITION_KEYS: [&str; 4] = ["position", "positions", "like", "than"];
/// Their words only look like letters.
const NAME_KEYS: [&str; 5] = ["id", "needs", "vary", "winner", "class"];
/// Their `mistakes` quote the author's text, or name it.
const WORDY_KINDS: [&str; 2] = ["choice", "proof"];

pub struct Filling<'a> {
    numbers: &'a Numbers,
    /// The letters of the step's family, which keep their own meaning in its notation.
    bound: Vec<String>,
    has_wordy_mistakes: bool,
    /// The letters that the text in hand has used so far.
    letters: Vec<String>,
    pub uses: Vec<Use>,
    pub faults: Vec<Diagnostic>,
}

/// A text that has letters in it, as it is written.
pub struct Use {
    pub key: String,
    pub text: String,
    pub letters: Vec<String>,
}

impl Filler for Filling<'_> {
    fn fill(&mut self, text: &str, key: &str, is_prose: bool, span: &Span) -> String {
        let filled = self.filled(text, key, is_prose).unwrap_or_else(|fault| {
            self.faults.push(Diagnostic::error(span, fault.cause, fault.fix));
            text.to_owned()
        });
        let letters = std::mem::take(&mut self.letters);
        if !letters.is_empty() {
            self.uses.push(Use { key: key.to_owned(), text: text.to_owned(), letters });
        }
        filled
    }
}

impl<'a> Filling<'a> {
    pub fn new(numbers: &'a Numbers, step: &StepFile) -> Self {
        let families = items(&step.positions).iter();
        let bounds =
            families.filter_map(|text| parse(&text.0[start_of_bounds(&text.0)?..], clauses).ok());
        Self {
            numbers,
            bound: bounds.flat_map(|syntax| syntax.loops).map(|(letter, ..)| letter).collect(),
            has_wordy_mistakes: keyword(&step.ask)
                .is_some_and(|kind| WORDY_KINDS.contains(&kind.keyword)),
            letters: Vec::new(),
            uses: Vec::new(),
            faults: Vec::new(),
        }
    }

    fn filled(&mut self, text: &str, key: &str, is_prose: bool) -> Worked<String> {
        if NAME_KEYS.contains(&key) {
            return Ok(text.to_owned());
        }
        let text = self.in_braces(text, is_prose)?;
        if is_prose || (key == "mistakes" && self.has_wordy_mistakes) {
            return Ok(text);
        }
        let mut free = self.numbers.clone();
        free.0.retain(|letter, _| !self.bound.contains(letter));
        if !self.note_letters(&text, &free) && !POSITION_KEYS.contains(&key) {
            return Ok(text);
        }
        if !POSITION_KEYS.contains(&key) {
            return Ok(in_expression(&text, &free));
        }
        let (form, bounds) = text.split_at(start_of_bounds(&text).unwrap_or(text.len()));
        Ok(self.in_position(form, &free)? + &in_expression(bounds, &free))
    }

    /// Whether the text has any of the letters.
    fn note_letters(&mut self, text: &str, numbers: &Numbers) -> bool {
        let Ok(Lexemes(lexemes)) = Lexemes::new(text) else { return false };
        let known = self.letters.len();
        let words = lexemes.into_iter().map(|lexeme| lexeme.text);
        self.letters.extend(words.filter(|word| numbers.0.contains_key(word)));
        self.letters.len() > known
    }

    /// Fills in each `{{n}}` and `{{n+1}}`, and leaves the solver's placeholders.
    fn in_braces(&mut self, text: &str, is_prose: bool) -> Worked<String> {
        let mut filled = String::new();
        let mut rest = text;
        let has_formulas = is_prose && text.contains("{{") && text.contains('$');
        let formulas = if has_formulas { formula_ranges(text) } else { Vec::new() };
        while let Some((before, after)) = rest.split_once("}}") {
            let opened = before.rsplit_once("{{").filter(|(_, inside)| !inside.contains('}'));
            let value = match opened.map(|(_, inside)| self.placeholder(inside)) {
                Some(Err(fault)) if is_prose => return Err(fault),
                worked => worked.and_then(|value| value.ok()?),
            };
            rest = after;
            let Some(((lead, _), value)) = opened.zip(value) else {
                // The second brace may be the first of another pair.
                rest = &text[text.len() - after.len() - 1..];
                filled += before;
                filled.push('}');
                continue;
            };
            filled += lead;
            let end = text.len() - after.len();
            if formulas.iter().any(|formula| formula.contains(&end)) {
                filled += &as_tex(&value.to_string());
            } else {
                filled += &value.to_string();
            }
        }
        Ok(filled + rest)
    }

    /// `None` if it is not one of `vary`.
    fn placeholder(&mut self, inside: &str) -> Worked<Option<Fraction>> {
        let name = inside.trim().to_lowercase();
        if PLACEHOLDERS.contains(&name.as_str()) || !name.contains(char::is_alphabetic) {
            return Ok(None);
        }
        let own = self.numbers.0.keys().filter(|letter| mentions(&name, &letter.to_lowercase()));
        let own = Vec::from_iter(own.cloned());
        if own.is_empty() && parse(inside, expression).is_err() {
            return Ok(None);
        }
        self.letters.extend(own);
        value_of(inside, self.numbers).map(Some).map_err(|fault| {
            let cause = format!("in `{{{{{}}}}}`, {}", excerpt(inside), fault.cause);
            Box::new(Fault { cause, ..*fault })
        })
    }

    fn in_position(&mut self, text: &str, free: &Numbers) -> Worked<String> {
        let mut scope = Scope::default();
        let letters = Vec::from_iter(free.0.keys().chain(&self.bound).cloned());
        letters.iter().for_each(|letter| _ = scope.declare(letter));
        let template = Template::new(text, &letters, &mut scope)?;
        self.letters.extend(free.0.keys().filter(|letter| template.uses(letter)).cloned());
        let of_family = |formula: &str| {
            let is_bound = self.bound.iter().any(|letter| mentions(formula, letter));
            is_bound.then(|| in_expression(formula, free))
        };
        template.fill_except(&mut frame_of(free, &scope), of_family)
    }
}

/// `scope` has declared the letters first.
fn frame_of(numbers: &Numbers, scope: &Scope) -> Frame {
    let mut frame = Frame::new(scope.slots, FUEL);
    frame.slots.iter_mut().zip(numbers.0.values()).for_each(|(slot, &value)| *slot = value);
    frame
}

fn value_of(text: &str, numbers: &Numbers) -> Worked<Fraction> {
    let mut scope = Scope::default();
    numbers.0.keys().for_each(|letter| _ = scope.declare(letter));
    let number = scope.number(&parse(text, expression)?)?;
    number.value(&mut frame_of(numbers, &scope))
}

/// For an expression, a range, a list or a move. A formula that stands by itself, between
/// brackets, commas or dots, is worked out. Elsewhere each letter gives way to its number.
fn in_expression(text: &str, numbers: &Numbers) -> String {
    let Ok(Lexemes(lexemes)) = Lexemes::new(text) else { return text.to_owned() };
    let mut filled = String::new();
    let mut done = 0;
    for (index, lexeme) in lexemes.iter().enumerate() {
        if lexeme.span.start < done {
            continue;
        }
        let stands_alone = index == 0 || lexemes[index - 1].is_in("( [ { , ..");
        let formula = stands_alone.then(|| formula_at(&lexemes[index..], text, numbers)).flatten();
        let Some((span, value)) = formula.or_else(|| letter_at(lexeme, text, numbers)) else {
            continue;
        };
        let is_plain = value.parse::<u64>().is_ok();
        let mut before = &text[done..span.start];
        let mut after = &text[span.end..];
        if let Some((outside, beyond)) = before.strip_suffix('(').zip(after.strip_prefix(')'))
            && is_plain
            && !would_join(&text[..span.start - 1], beyond)
        {
            before = outside;
            after = beyond;
        }
        filled += before;
        if would_join(&filled, after) || value.starts_with('-') && span != (0..text.len()) {
            filled += &format!("({value})");
        } else {
            filled += &value;
        }
        done = text.len() - after.len();
    }
    filled + &text[done..]
}

/// Whether a bare number between these would run into its neighbour, as in `2k`.
fn would_join(before: &str, after: &str) -> bool {
    before.ends_with(|c: char| c.is_alphanumeric() || c == ')')
        || after.starts_with(|c: char| c.is_alphanumeric() || c == '(')
}

/// The formula in the letters that runs from the first lexeme to the next bracket, comma or dots.
fn formula_at(lexemes: &[Lexeme], text: &str, numbers: &Numbers) -> Option<(Span, String)> {
    let mut depth = 0;
    let length = lexemes.iter().position(|lexeme| {
        depth += i32::from(lexeme.is_in("( [ {")) - i32::from(lexeme.is_in(") ] }"));
        depth < 0 || lexeme.text.is_empty() || (depth == 0 && lexeme.is_in(", .."))
    })?;
    let formula = &lexemes[..length];
    let is_letter = |lexeme: &Lexeme| numbers.0.contains_key(&lexeme.text);
    // The `A` of the move `A-k` is a heap, even if `a` is a letter.
    let is_label =
        |lexeme: &Lexeme| !is_letter(lexeme) && numbers.0.keys().any(|letter| lexeme.is(letter));
    if !formula.iter().any(is_letter) || formula.iter().any(is_label) {
        return None;
    }
    let span = formula.first()?.span.start..formula.last()?.span.end;
    let value = value_of(&text[span.clone()], numbers).ok()?;
    Some((span, value.to_string()))
}

fn letter_at(lexeme: &Lexeme, text: &str, numbers: &Numbers) -> Option<(Span, String)> {
    let value = numbers.0.get(&text[lexeme.span.clone()])?;
    let names_square = text[lexeme.span.end..].starts_with(|c: char| c.is_ascii_digit());
    (!names_square).then(|| (lexeme.span.clone(), value.to_string()))
}
