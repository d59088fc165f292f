//! Whom a clause speaks of: "a and b", "both", "exactly one", "the sum", or each letter in turn.

use winnow::stream::Stream;

use super::predicate::{self, PatternReader, Sort, every, is_quantity, some, term};
use super::{unknown, uses_any};
use crate::lang::lexer::Kind;
use crate::lang::parser::{
    Input, PROPERTIES, Parsed, arithmetic, fail, list, need, refuse, skip, skip_any,
};
use crate::lang::syntax::{Comparison, Expr, Form, Operator};
use crate::text::vocabulary::EXACTLY;

/// "Exactly two" is written out case by case.
const MAX_COUNTED: usize = 6;

/// The numbers that a clause speaks of.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub terms: Vec<Expr>,
    share: Share,
}

/// Of how many of them it is true.
#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    All,
    Some,
    None,
    Exactly(u32),
}

pub fn both(left: Expr, right: Expr) -> Expr {
    match &left.form {
        Form::Name(name) if name == "always" => right,
        _ => Expr::joining(left, right, Form::And),
    }
}

impl PatternReader<'_> {
    pub fn without_subject<T>(&self, input: &Input) -> Parsed<T> {
        let letter = self.letters.first().map_or("n", String::as_str);
        let fix = format!("name it, as in `{letter} is prime`, or write `all prime`");
        fail(&input[0].span, "this does not say which number it speaks of", fix)
    }

    /// `(1, 2)` or `(a, b) = (k, 2k)` gives each letter a value.
    pub fn tuples(&self, input: &mut Input) -> Option<Expr> {
        let tuple = |ahead: &mut Input| {
            let items = skip(ahead, "(").then(|| list(ahead).ok())??;
            let fits = items.len() == self.letters.len().max(2) && skip(ahead, ")");
            Some(items).filter(|items| fits && items.iter().all(is_quantity))
        };
        let mut ahead = input.clone();
        let mut terms = self.letters_at(input);
        let mut values = tuple(&mut ahead)?;
        if skip_any(&mut ahead, "= is") {
            terms = values;
            values = tuple(&mut ahead)?;
        }
        let mut found = Vec::new();
        while terms.len() == values.len() {
            let pairs = terms.iter().cloned().zip(values);
            found.push(every(pairs.map(|(term, value)| Expr::equation(term, value))));
            *input = ahead.clone();
            let goes_on = skip_any(&mut ahead, ", and or");
            values = tuple(&mut ahead).filter(|_| goes_on && !ahead[0].is("=")).unwrap_or_default();
        }
        (!found.is_empty()).then(|| some(found))
    }

    /// `(odd, even)` describes the letters in order, and "one odd and the other even" in any order.
    pub fn each_its_own(&self, input: &mut Input) -> Option<Expr> {
        let [a, b] = &self.letters_at(input)[..] else { return None };
        let is_ordered = input[0].is("(") && input[1].is_in("even odd");
        if !is_ordered && !is_spelt(input, "one") {
            return None;
        }
        let read = |[first, second]: [&Expr; 2]| {
            let mut ahead = input.clone();
            ahead.next_token();
            let one = self.predicate(first, &mut ahead).ok()?.0;
            skip_any(&mut ahead, ", and").then_some(())?;
            if !is_ordered {
                (ahead[0].is("other") || is_spelt(&ahead, "one")).then(|| ahead.next_token())?;
            }
            let other = self.predicate(second, &mut ahead).ok()?.0;
            (!is_ordered || skip(&mut ahead, ")")).then(|| (both(one, other), ahead))
        };
        let (in_order, after) = read([a, b])?;
        let reversed = read([b, a]).filter(|_| !is_ordered).map(|(reversed, _)| reversed);
        *input = after;
        Some(some([in_order].into_iter().chain(reversed)))
    }

    /// "Exactly one" or "two", of several letters.
    fn count(&self, input: &mut Input) -> Parsed<Option<Subject>> {
        let Ok(count) = input[0].text.parse::<u32>() else { return Ok(None) };
        let letters = self.letters.len();
        let before = input.state.text[..input[0].span.start].trim_end().to_lowercase();
        let is_exact = EXACTLY.split(' ').any(|word| before.ends_with(word));
        let is_count = (2..=MAX_COUNTED).contains(&letters)
            && (is_exact || !is_spelt(input, &input[0].text))
            && (input[1].is_in("different equal is of")
                || PROPERTIES.iter().any(|known| input[1].is(known.0)));
        if !is_count {
            return Ok(None);
        } else if !is_exact && count as usize != letters {
            let fix = "say `exactly one` or `at least one`, or name the letters";
            return fail(&input[0].span, "this does not say whether it may be true of more", fix);
        }
        input.next_token();
        let is_named = skip(input, "of");
        let subject = if is_named { self.subject(input)? } else { None };
        let terms = subject.map_or_else(|| self.letters_at(input), |subject| subject.terms);
        let share = if count as usize == terms.len() { Share::All } else { Share::Exactly(count) };
        Ok((terms.len() <= MAX_COUNTED).then_some(Subject { terms, share }))
    }

    pub fn everyone(&self, share: Share, input: &Input) -> Subject {
        Subject { terms: self.letters_at(input), share }
    }

    fn letters_at(&self, input: &Input) -> Vec<Expr> {
        self.letters.iter().map(|letter| Expr::name(letter, &input[0].span)).collect()
    }

    /// Takes nothing if the clause has no subject.
    pub fn subject(&self, input: &mut Input) -> Parsed<Option<Subject>> {
        if let Some(counted) = self.count(input)? {
            return Ok(Some(counted));
        } else if let Some(remainder) = self.remainder_of(input) {
            return Ok(Some(Subject { terms: vec![remainder], share: Share::All }));
        }
        let letters = self.letters;
        let is_word = !input[0].is("") && !input[1].is("(") && !letters.contains(&input[0].text);
        let share = match input[0].text.as_str() {
            "all"
                if is_spelt(input, "every")
                    && input[1].kind == Kind::Digits
                    && !input[2].is_in("mod above below")
                    && input[2].text.len() != 1 =>
            {
                let fix = format!(
                    "say where it starts, as in `1 mod {0}` or `multiples of {0}`",
                    input[1].text
                );
                return fail(&input[0].span, "this does not say which numbers are meant", fix);
            }
            "both" | "all" if is_word => Some(Share::All),
            "either" | "any" if is_word => Some(Share::Some),
            "neither" | "none" if is_word => Some(Share::None),
            "sum" | "total" | "product" | "nimsum" | "xor" | "difference" if is_word => {
                return self.combination(input).map(Some);
            }
            _ => None,
        };
        if share.is_some() {
            input.next_token();
        }
        let mut ahead = input.clone();
        let first = term(&mut ahead, letters)?;
        let is_related = ahead[0].is_in("= != < <= > >= divides is ≡ ≢ in ∉")
            || ahead[0].is("not") && ahead[1].is_in("in divides");
        let Some(first) = first.filter(|first| is_related || uses_any(first, letters)) else {
            return Ok(share.map(|share| self.everyone(share, input)));
        };
        let mut terms = vec![first];
        let mut share = share.unwrap_or(Share::All);
        *input = ahead.clone();
        while ahead[0].is_in(", and or nor") && matches!(terms[0].form, Form::Name(_)) {
            if ahead.next_token().is_some_and(|lexeme| lexeme.is("or")) && share == Share::All {
                share = Share::Some;
            }
            let Some(next) = term(&mut ahead, letters)? else { break };
            terms.push(next);
            *input = ahead.clone();
        }
        Ok(Some(Subject { terms, share }))
    }

    /// "The remainder when n is divided by 4", or of the only letter.
    pub fn remainder_of(&self, input: &mut Input) -> Option<Expr> {
        let mut ahead = input.clone();
        skip(&mut ahead, "remainder").then_some(())?;
        let dividend = match self.letters {
            [only] if ahead[0].is_in("by is") => Expr::name(only, &ahead[0].span),
            _ => arithmetic(&mut ahead).ok().filter(|dividend| uses_any(dividend, self.letters))?,
        };
        skip(&mut ahead, "is");
        let divisor = skip(&mut ahead, "by").then(|| arithmetic(&mut ahead).ok())??;
        *input = ahead;
        Some(Expr::binary(Operator::Mod, dividend, divisor))
    }

    /// "The sum", of all the letters or "of a and b".
    fn combination(&self, input: &mut Input) -> Parsed<Subject> {
        let word = input.next_token().map_or("", |lexeme| &lexeme.text);
        let mut terms = self.letters_at(input);
        if skip_any(input, "of between") {
            let mut named = Vec::new();
            while self.letters.contains(&input[0].text) {
                named.push(arithmetic(input)?);
                skip_any(input, ", and");
            }
            terms = if named.is_empty() { terms } else { named };
        }
        let operator = match word {
            "sum" | "total" => Operator::Add,
            "product" => Operator::Multiply,
            _ => Operator::Xor,
        };
        let combined = match &terms[..] {
            [one, other] if word == "difference" => Some(distance(one, other)),
            [_, _, ..] if word != "difference" => {
                terms.into_iter().reduce(|all, next| Expr::binary(operator, all, next))
            }
            _ => None,
        };
        let Some(combined) = combined else {
            return refuse(input, "write it with signs, as in `a + b`");
        };
        Ok(Subject { terms: vec![combined], share: Share::All })
    }

    pub fn said_of(&self, subject: &Subject, input: &mut Input) -> Parsed<(Expr, Sort)> {
        let has_many = subject.terms.len() > 1;
        skip(input, "is");
        // "Not both odd" denies the whole, and "not odd" denies each.
        let denies_all = has_many
            && input[0].is("not")
            && input[1].is_in("both all equal different coprime")
            && skip(input, "not");
        let _ = skip(input, "both") || has_many && skip(input, "all");
        let (expr, sort) = match joint(&subject.terms, self, input)? {
            Some(expr) if subject.share == Share::All => (expr, Sort::Other),
            Some(_) => return self.without_subject(input),
            None => self.said_of_each(subject, input)?,
        };
        Ok(if denies_all { (predicate::denied(expr), Sort::Denial) } else { (expr, sort) })
    }

    fn said_of_each(&self, subject: &Subject, input: &mut Input) -> Parsed<(Expr, Sort)> {
        let start = input.clone();
        let mut each = Vec::new();
        let mut sort = Sort::Other;
        for term in &subject.terms {
            *input = start.clone();
            let expr;
            (expr, sort) = self.predicate(term, input)?;
            each.push(expr);
        }
        if let [first, _, ..] = &each[..]
            && let Ok(Some(new)) = unknown::letter(first, self.letters)
        {
            let cause = format!("this may be one `{new}` for all, or one for each");
            return fail(
                &first.span,
                cause,
                "write it without a new letter, as in `both 5 mod 13`",
            );
        }
        let expr = match subject.share {
            Share::All => every(each),
            Share::Some => some(each),
            Share::None => every(each.into_iter().map(predicate::denied)),
            Share::Exactly(count) if count as usize > each.len() => {
                return self.without_subject(input);
            }
            Share::Exactly(count) => exactly(count, &each),
        };
        Ok((expr, sort))
    }
}

/// Whether the next lexeme was typed as this word.
fn is_spelt(input: &Input, word: &str) -> bool {
    input.state.text[input[0].span.clone()].eq_ignore_ascii_case(word)
}

fn exactly(count: u32, each: &[Expr]) -> Expr {
    let case = |chosen: u32| {
        let holds = |(at, clause): (usize, &Expr)| match chosen >> at & 1 {
            1 => clause.clone(),
            _ => predicate::denied(clause.clone()),
        };
        every(each.iter().enumerate().map(holds))
    };
    some((0..1 << each.len()).filter(|chosen: &u32| chosen.count_ones() == count).map(case))
}

fn distance(one: &Expr, other: &Expr) -> Expr {
    let difference = Expr::binary(Operator::Subtract, one.clone(), other.clone());
    Expr { span: difference.span.clone(), form: Form::Call("abs".to_owned(), vec![difference]) }
}

/// What is said of several numbers together: "equal", "same parity", "differ by 1".
fn joint(terms: &[Expr], reader: &PatternReader, input: &mut Input) -> Parsed<Option<Expr>> {
    let Some(span) = terms.get(1).map(|term| term.span.clone()) else { return Ok(None) };
    let literal = |value| Expr::literal(value, &span);
    if let [one, other] = terms {
        if skip(input, "differ") {
            need(input, "by")?;
            return Ok(Some(reader.predicate(&distance(one, other), input)?.0));
        } else if skip(input, "coprime") {
            let gcd = Expr::binary(Operator::Gcd, one.clone(), other.clone());
            return Ok(Some(Expr::equation(gcd, literal(1))));
        }
    }
    let is_equal = skip(input, "equal");
    if !is_equal && !skip(input, "different") {
        return Ok(None);
    }
    let modulus = if skip_any(input, "mod by") {
        Some(arithmetic(input)?)
    } else {
        skip(input, "parity").then(|| literal(2))
    };
    let side = |at: usize| match &modulus {
        Some(modulus) => Expr::binary(Operator::Mod, terms[at].clone(), modulus.clone()),
        None => terms[at].clone(),
    };
    let pairs = (1..terms.len()).flat_map(|last| (0..last).map(move |first| (first, last)));
    let comparison = if is_equal { Comparison::Equal } else { Comparison::Unequal };
    let needed = pairs.filter(|(first, last)| !is_equal || first + 1 == *last);
    Ok(Some(every(needed.map(|(first, last)| Expr::compared(comparison, side(first), side(last))))))
}
