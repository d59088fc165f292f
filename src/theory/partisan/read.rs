//! Reading values as textbooks write them. A text with two readings gets neither.

use std::str::FromStr;

use super::short::{Short, to_dyadic, too_large};
use super::table::ValueTable;
use super::value::GameValue;
use super::written::WrittenForm;
use super::{MAX_DEPTH, ValueError};
use crate::theory::Fraction;

/// The most numbers, names and forms in one text, with those that `±` doubles.
const MAX_TERMS: usize = 10_000;

/// Other ways to write the signs. A longer one comes before its parts.
const SPELLINGS: [(&str, &str); 21] = [
    ("−", "-"),
    ("–", "-"),
    ("+/-", "±"),
    ("+-", "±"),
    ("∗", "*"),
    ("＊", "*"),
    ("star", "*"),
    ("double-", "double "),
    ("double up", "⇑"),
    ("double down", "⇓"),
    ("up", "↑"),
    ("down", "↓"),
    ("v", "↓"),
    ("zero", "0"),
    ("‖", "||"),
    ("∥", "||"),
    ("∣", "|"),
    ("½", " 1/2"),
    ("¼", " 1/4"),
    ("¾", " 3/4"),
    ("×", "·"),
];

impl FromStr for WrittenForm {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let plain = SPELLINGS
            .iter()
            .fold(text.trim().to_lowercase(), |text, (other, sign)| text.replace(other, sign));
        let rest = plain.strip_suffix('.').unwrap_or(&plain);
        let mut reader = ValueReader { rest, depth: 0, terms: 0, table: ValueTable::default() };
        let form = reader.inside(false)?;
        if reader.next().is_some() { Err(reader.unexpected()) } else { Ok(form) }
    }
}

impl FromStr for GameValue {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        text.parse().map(|form: WrittenForm| form.value().clone())
    }
}

struct ValueReader<'a> {
    rest: &'a str,
    depth: u32,
    terms: usize,
    table: ValueTable,
}

impl<'a> ValueReader<'a> {
    /// The next sign, after any spaces.
    fn next(&self) -> Option<char> {
        self.rest.trim_start().chars().next()
    }

    fn take(&mut self, sign: char) -> bool {
        let rest = self.rest.trim_start().strip_prefix(sign);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// As many signs as follow at once and are `wanted`.
    fn take_run(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let text = self.rest.trim_start();
        let (run, rest) = text.split_at(text.find(|sign| !wanted(sign)).unwrap_or(text.len()));
        self.rest = if run.is_empty() { self.rest } else { rest };
        run
    }

    fn unexpected(&self) -> ValueError {
        let cause = match self.next() {
            Some(sign) => format!("`{}` is out of place in a value", sign.escape_debug()),
            None => "a value is missing, or ends too soon".to_owned(),
        };
        ValueError::new(cause, "values are written as in `-3/4`, `*2`, `^*`, `+-1` or `{2|1/2}`")
    }

    fn count_terms(&mut self, terms: usize) -> Result<(), ValueError> {
        self.terms += terms;
        if self.terms > MAX_TERMS {
            return Err(ValueError::past(format_args!("{MAX_TERMS} terms")));
        }
        Ok(())
    }

    /// Lists of options with bars between them. Outside braces, one value will do.
    fn inside(&mut self, is_in_braces: bool) -> Result<WrittenForm, ValueError> {
        let mut lists = vec![self.list()?];
        let mut bars = Vec::new();
        while self.next() == Some('|') {
            bars.push(self.take_run(|sign| sign == '|').len());
            lists.push(self.list()?);
            self.count_terms(1)?;
        }
        match &lists[0][..] {
            _ if !bars.is_empty() => self.split(&lists, &bars, self.depth.max(1)),
            [only] if !is_in_braces => Ok(only.clone()),
            [] if !is_in_braces => Err(self.unexpected()),
            _ if is_in_braces && self.next() != Some('}') => Err(self.unexpected()),
            _ => Err(ValueError::new(
                "a form needs a `|` between Left's options and Right's",
                "write it as in `{0,*|-1}`",
            )),
        }
    }

    /// The longest bar divides a form.
    fn split(
        &mut self,
        lists: &[Vec<WrittenForm>],
        bars: &[usize],
        depth: u32,
    ) -> Result<WrittenForm, ValueError> {
        let longest = bars.iter().max();
        let places = Vec::from_iter((0..bars.len()).filter(|&at| Some(&bars[at]) == longest));
        let [at] = places[..] else {
            return Err(ValueError::new(
                "a form with two bars of one length is ambiguous",
                "double the main one, as in `{2||1|0}`",
            ));
        };
        if depth > MAX_DEPTH {
            return Err(ValueError::too_deep());
        }
        let mut side = |lists: &[Vec<WrittenForm>], bars: &[usize]| match lists {
            [only] => Ok(only.clone()),
            _ => self.split(lists, bars, depth + 1).map(|form| vec![form]),
        };
        let options = [side(&lists[..=at], &bars[..at])?, side(&lists[at + 1..], &bars[at + 1..])?];
        WrittenForm::braces(options, &mut self.table)
    }

    fn list(&mut self) -> Result<Vec<WrittenForm>, ValueError> {
        if self.take('∅') || matches!(self.next(), None | Some('|' | '}' | ')')) {
            return Ok(Vec::new());
        }
        let mut options = vec![self.sum()?];
        while self.take(',') {
            options.push(self.sum()?);
        }
        Ok(options)
    }

    /// `1±1` and `{1|0}*` are sums too.
    fn sum(&mut self) -> Result<WrittenForm, ValueError> {
        self.take('+');
        let mut terms = vec![self.signed()?];
        loop {
            let follows_bracket = terms.last().is_some_and(WrittenForm::is_in_braces);
            let term = if self.take('+') || self.next() == Some('±') {
                self.signed()?
            } else if self.take('-') {
                self.unambiguous('-')?.negated()
            } else if follows_bracket && self.next().is_some_and(|sign| "*^↑↓⇑⇓".contains(sign))
            {
                self.signed()?
            } else {
                return WrittenForm::sum(terms, &mut self.table);
            };
            terms.push(term);
        }
    }

    /// The minus of `-1↑` belongs to its number.
    fn signed(&mut self) -> Result<WrittenForm, ValueError> {
        self.count_terms(1)?;
        if self.take('±') {
            let before = self.terms;
            let options = self.options_of_switch()?;
            self.count_terms(self.terms - before)?;
            let opposites = options.iter().map(WrittenForm::negated).collect();
            return WrittenForm::braces([options, opposites], &mut self.table);
        }
        let is_negative = self.take('-');
        if let Some(form) = self.bracketed()? {
            return Ok(if is_negative { form.negated() } else { form });
        }
        Ok(GameValue::short(self.short(is_negative)?).into())
    }

    /// `±(1,1*)` has several.
    fn options_of_switch(&mut self) -> Result<Vec<WrittenForm>, ValueError> {
        if self.take('(') {
            return self.nested(')', Self::list);
        }
        Ok(vec![self.unambiguous('±')?])
    }

    /// What follows a `sign` that may or may not reach past a number to its arrows.
    fn unambiguous(&mut self, sign: char) -> Result<WrittenForm, ValueError> {
        self.count_terms(1)?;
        if let Some(form) = self.bracketed()? {
            return Ok(form);
        }
        let is_negative = self.take('-');
        let short = self.short(is_negative)?;
        let value = GameValue::short(short);
        if short.number != 0 && short.ups != 0 {
            let cause = format!("`{sign}{value}` is ambiguous here");
            return Err(ValueError::new(cause, format!("use brackets, as in `{sign}({value})`")));
        }
        Ok(value.into())
    }

    fn bracketed(&mut self) -> Result<Option<WrittenForm>, ValueError> {
        if self.take('{') {
            self.nested('}', |reader| reader.inside(true)).map(Some)
        } else if self.take('(') {
            self.nested(')', |reader| reader.inside(false)).map(Some)
        } else {
            Ok(None)
        }
    }

    fn nested<T>(
        &mut self,
        closing: char,
        read: impl FnOnce(&mut Self) -> Result<T, ValueError>,
    ) -> Result<T, ValueError> {
        if self.depth == MAX_DEPTH {
            return Err(ValueError::too_deep());
        }
        self.depth += 1;
        let inner = read(self)?;
        self.depth -= 1;
        if self.next().is_none() {
            return Err(ValueError::new(format!("a `{closing}` is missing"), "close the bracket"));
        }
        if self.take(closing) { Ok(inner) } else { Err(self.unexpected()) }
    }

    /// A number, arrows and a star, of which any two may be missing. `3·↑` is three ups.
    fn short(&mut self, is_negative: bool) -> Result<Short, ValueError> {
        let start = self.rest;
        let mut number = self.number()?;
        let mut times = 1;
        if let Some(count) = number.filter(Fraction::is_integer)
            && (self.take('·') || self.take('.'))
        {
            if !self.next().is_some_and(|sign| "^↑↓".contains(sign)) {
                return Err(self.unexpected());
            }
            times = count.to_integer().try_into().map_err(|_| too_large())?;
            number = None;
        }
        let mut ups = self.ups(number.is_some())?.saturating_mul(times);
        let star = self.star()?;
        if ups == 0 {
            ups = self.ups(true)?;
        }
        if self.rest.len() == start.len() {
            return Err(self.unexpected());
        }
        let sign = if is_negative { -1 } else { 1 };
        let short = match number {
            Some(number) => Short { number: to_dyadic(number * i128::from(sign))?, ups, star },
            None => Short { number: 0, ups: ups.saturating_mul(sign), star },
        };
        Short::ZERO.plus(short)
    }

    /// `↑↑↑` or `↑3`.
    fn ups(&mut self, follows_digit: bool) -> Result<i64, ValueError> {
        let arrows = match self.next() {
            Some('^' | '↑' | '⇑') => self.take_run(|sign| "^↑⇑".contains(sign)),
            _ => self.take_run(|sign| "↓⇓".contains(sign)),
        };
        let worth = |arrow| match arrow {
            '⇑' => 2,
            '⇓' => -2,
            '↓' => -1,
            _ => 1,
        };
        let ups: i64 = arrows.chars().map(worth).sum();
        let Some(count) = (if ups.abs() == 1 { self.digits()? } else { None }) else {
            return Ok(ups);
        };
        if follows_digit && arrows == "^" {
            return Err(ValueError::new(
                "`^` between two numbers could be a power, or ups",
                "work a power out, and write ups as in `1+^3`",
            ));
        }
        Ok(ups * i64::try_from(count).unwrap_or(i64::MAX))
    }

    fn star(&mut self) -> Result<u64, ValueError> {
        if !self.take('*') {
            return Ok(0);
        }
        self.digits()?.unwrap_or(1).try_into().map_err(|_| ValueError::past("2^64 for a nimber"))
    }

    /// `3`, `3/4`, `0.75` or `1 1/2`.
    fn number(&mut self) -> Result<Option<Fraction>, ValueError> {
        let whole = self.digits()?;
        let text = if whole.is_some() { self.rest } else { self.rest.trim_start() };
        if let Some(rest) = text.strip_prefix('.')
            && rest.starts_with(|sign: char| sign.is_ascii_digit())
        {
            self.rest = rest;
            let places = self.take_run(|sign| sign.is_ascii_digit());
            let too_long = || ValueError::past("38 digits");
            let denominator = 10_i128.checked_pow(places.len() as u32).ok_or_else(too_long)?;
            let digits = format!("{}{places}", whole.unwrap_or(0));
            return Ok(Some(Fraction::new(digits.parse().map_err(|_| too_long())?, denominator)));
        }
        let Some(whole) = whole else { return Ok(None) };
        if self.take('/') {
            return self.over(whole).map(Some);
        }
        let before = self.rest;
        if let Some(numerator) = self.digits()?
            && self.take('/')
            && let part = self.over(numerator)?
            && part < 1.into()
        {
            to_dyadic(part).and(to_dyadic(whole.into()))?;
            return Ok(Some(part + whole));
        }
        self.rest = before;
        Ok(Some(whole.into()))
    }

    fn over(&mut self, numerator: i128) -> Result<Fraction, ValueError> {
        match self.digits()? {
            None => Err(self.unexpected()),
            Some(0) => Err(ValueError::new("nothing can be divided by 0", "use a power of 2")),
            Some(denominator) => Ok(Fraction::new(numerator, denominator)),
        }
    }

    fn digits(&mut self) -> Result<Option<i128>, ValueError> {
        match self.take_run(|sign| sign.is_ascii_digit()) {
            "" => Ok(None),
            digits => digits.parse().map(Some).map_err(|_| too_large()),
        }
    }
}
