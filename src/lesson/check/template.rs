//! A position with letters in place of numbers.

use crate::lang::parser::{arithmetic, clauses, expression, need, parse};
use crate::lang::{ClauseSyntax, Clauses, Expr, Fault, Form, Frame, Lexemes, Number, Scope, Span};
use crate::text::joined;

/// What parts the numbers of a position, besides white space.
const SEPARATORS: &str = ",=/.:{}[]|";
/// What may stand round a number in a value, as in `{n*|-n}`.
const SIGNS: [char; 3] = ['-', '±', '*'];

/// No position has more numbers.
const LONGEST_RUN: usize = 1_000;

pub struct Template<'a> {
    text: &'a str,
    /// In the order of the text.
    holes: Vec<Hole>,
}

/// A number for each turn of its loops. Most have none, and so one number.
struct Hole {
    span: Span,
    number: Number,
    loops: Clauses,
}

impl Hole {
    /// `n+1`, `1..n` or `(k^2 for k in 1..n)`.
    fn new(word: &str, span: Span, scope: &mut Scope) -> Result<Self, Box<Fault>> {
        let read_run = || {
            parse(word, |input| {
                need(input, "(")?;
                let term = arithmetic(input)?;
                let loops = clauses(input)?;
                need(input, ")")?;
                Ok((term, loops))
            })
        };
        let (term, loops) = match (word.starts_with('(').then(read_run), parse(word, expression)) {
            (Some(Ok(run)), _) => run,
            (Some(Err(fault)), Err(_)) if mentions(word, "for") => return Err(fault),
            (_, plain) => match plain? {
                range if matches!(range.unbracketed().form, Form::Range(_)) => {
                    let name = "each number".to_owned();
                    let span = range.span.clone();
                    let term = Expr { form: Form::Name(name.clone()), span: span.clone() };
                    (term, ClauseSyntax { loops: vec![(name, span, range)], condition: None })
                }
                term => (term, ClauseSyntax::default()),
            },
        };
        if let Some((base @ ("0" | "1"), times)) = word.split_once('^') {
            let fix = format!("for that many numbers, write `({base} for i in 1..{times})`");
            return Err(Fault::new(&term.span, format!("this is a power of {base}"), fix));
        }
        scope.inside(|scope| {
            Ok(Self { loops: scope.clauses(&loops)?, number: scope.number(&term)?, span })
        })
    }

    fn numbers(&self, frame: &mut Frame) -> Result<Vec<i64>, Box<Fault>> {
        let mut all = Vec::new();
        let is_within = self.loops.each(frame, &mut |frame| {
            all.push(self.number.whole(frame)?);
            Ok(all.len() <= LONGEST_RUN)
        });
        if !is_within.map_err(|fault| shifted(*fault, self.span.start))? {
            let cause = format!("this is past the limit of {LONGEST_RUN} numbers");
            return Err(Fault::new(&self.span, cause, "use a shorter range"));
        }
        match all.iter().find(|&&value| value < 0) {
            Some(value) => {
                let fix = "narrow the range, or rule that out with `if`";
                Err(Fault::new(&self.span, format!("this is {value}, which is negative"), fix))
            }
            None => Ok(all),
        }
    }
}

impl<'a> Template<'a> {
    pub fn new(text: &'a str, letters: &[String], scope: &mut Scope) -> Result<Self, Box<Fault>> {
        let mut template = Self { text, holes: Vec::new() };
        // The game's name comes first, and may be one of the letters too.
        let start = text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len());
        template.find_holes(start..text.len(), letters, scope)?;
        Ok(template)
    }

    pub fn uses(&self, letter: &str) -> bool {
        self.holes.iter().any(|hole| mentions(&self.text[hole.span.clone()], letter))
    }

    pub fn fill(&self, frame: &mut Frame) -> Result<String, Box<Fault>> {
        self.fill_except(frame, |_| None)
    }

    /// `instead` may give other text for a formula.
    pub fn fill_except(
        &self,
        frame: &mut Frame,
        instead: impl Fn(&str) -> Option<String>,
    ) -> Result<String, Box<Fault>> {
        let mut filled = String::new();
        let mut done = 0;
        for hole in &self.holes {
            filled += &self.text[done..hole.span.start];
            filled += &match instead(&self.text[hole.span.clone()]) {
                Some(text) => text,
                None => joined(hole.numbers(frame)?, ","),
            };
            done = hole.span.end;
        }
        Ok(filled + &self.text[done..])
    }

    fn find_holes(
        &mut self,
        within: Span,
        letters: &[String],
        scope: &mut Scope,
    ) -> Result<(), Box<Fault>> {
        for span in words(self.text, within) {
            let word = &self.text[span.clone()];
            let after = &self.text[span.end..];
            let has_letter = |part: &str| letters.iter().any(|letter| mentions(part, letter));
            let is_number = |part: &str| part.parse::<u64>().is_ok() || has_letter(part);
            if after.trim_start().starts_with('=') {
                continue;
            }
            let unsigned = word.trim_matches(SIGNS);
            if unsigned != word && letters.iter().any(|letter| letter == unsigned) {
                let start = span.end - word.trim_start_matches(SIGNS).len();
                self.find_holes(start..start + unsigned.len(), letters, scope)?;
                continue;
            }
            if let Some(counts) = counts_of_symbols(word, letters) {
                for count in counts {
                    let within = span.start + count.start..span.start + count.end;
                    self.find_holes(within, letters, scope)?;
                }
                continue;
            }
            let compiled = Hole::new(word, span.clone(), scope);
            // As in `(a, b)`.
            let is_tuple = word.starts_with('(') && word.ends_with(')') && word.contains(',');
            // As in `2xn`, for a rectangle.
            let sides = word.split_once(['x', '×']).filter(|&(a, b)| is_number(a) && is_number(b));
            match (compiled, sides) {
                (compiled, Some((left, right))) if compiled.is_err() || word.contains('×') => {
                    self.find_holes(span.start..span.start + left.len(), letters, scope)?;
                    self.find_holes(span.end - right.len()..span.end, letters, scope)?;
                }
                _ if !has_letter(word) => {}
                (Ok(hole), _) => self.holes.push(hole),
                (Err(_), _) if is_tuple && !mentions(word, "for") => {
                    self.find_holes(span.start + 1..span.end - 1, letters, scope)?;
                }
                (Err(fault), _) => return Err(shifted(*fault, span.start)),
            }
        }
        Ok(())
    }
}

/// The stretches between separators. Round brackets hold a stretch together.
fn words(text: &str, within: Span) -> Vec<Span> {
    let mut words = Vec::new();
    let mut start = within.start;
    let mut depth = 0_usize;
    for (at, c) in text[within.clone()].char_indices().map(|(at, c)| (within.start + at, c)) {
        match c {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            '.' if text[at..].starts_with("..") || text[..at].ends_with('.') => {}
            _ if depth == 0 && (c.is_whitespace() || SEPARATORS.contains(c)) => {
                words.push(start..at);
                start = at + c.len_utf8();
            }
            _ => {}
        }
    }
    words.push(start..within.end);
    words.retain(|word| !word.is_empty());
    words
}

/// Where the counts stand in a row of symbols such as `H^k_^(n-k)`. `None` for any other word.
fn counts_of_symbols(word: &str, letters: &[String]) -> Option<Vec<Span>> {
    let is_symbol =
        |c: char| "_#".contains(c) || c.is_ascii_uppercase() && !letters.contains(&c.to_string());
    let mut counts = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        rest = rest.strip_prefix(is_symbol)?;
        if let Some(count) = rest.strip_prefix('^') {
            let mut depth = 0;
            rest = count.trim_start_matches(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth > 0 || !is_symbol(c)
            });
            counts.push(word.len() - count.len()..word.len() - rest.len());
        }
    }
    Some(counts).filter(|counts| !counts.is_empty())
}

/// Letter case counts, because a capital may be a symbol of the game.
pub fn mentions(text: &str, letter: &str) -> bool {
    // Outside ASCII, it may be raised, as in `2ᵏ`.
    let may_have_it = text.contains(letter) || !text.is_ascii();
    may_have_it
        && Lexemes::new(text).is_ok_and(|all| all.0.iter().any(|lexeme| lexeme.text == letter))
}

/// A fault in a part of a text, as one in the whole.
pub fn shifted(fault: Fault, by: usize) -> Box<Fault> {
    Box::new(Fault { span: fault.span.start + by..fault.span.end + by, ..fault })
}
