//! Pictures, and the rules that are made of them, as they are written.

use std::fmt;

use super::{Grid, Turned};
use crate::lang::parser::{self, clauses, refuse};
use crate::lang::{ClauseSyntax, Fault, Lexemes, Span, Worked};
use crate::text::{MAX_SIDE, ROW_BREAK, counted, excerpt, joined};

pub const ANY_CELL: char = '?';
const USUAL_RULE: &str = "write the rule as in `_@p _ -> H H`, with `/` between a picture's rows";
const USUAL_PICTURE: &str = "write a picture as in `XXX` or `XX/X?`, with `/` between its rows";

pub struct Written {
    pub before: WrittenPicture,
    pub after: Option<WrittenPicture>,
    pub clauses: ClauseSyntax,
    pub turned: Option<Turned>,
    /// The same for any spacing. It leaves out `turned`.
    pub canonical: String,
}

pub struct WrittenPicture {
    /// From the top. They are equally long, and not empty.
    pub rows: Vec<Vec<WrittenCell>>,
    pub span: Span,
}

pub struct WrittenCell {
    pub sign: char,
    pub span: Span,
    /// The letter after its `@`.
    pub place: Option<(char, Span)>,
}

/// `BEFORE -> AFTER for … if … turned …`, or without `has_arrow` the same with one picture.
pub fn parse(text: &str, has_arrow: bool) -> Worked<Written> {
    let usual = if has_arrow { USUAL_RULE } else { USUAL_PICTURE };
    if text.parse::<Turned>().is_ok() {
        let fix = format!(
            "write `turned {text}` at the end of a rule, or line the key up with `shape` to turn every picture"
        );
        return Err(Fault::new(&(0..text.len()), "this is a turning without its picture", fix));
    }
    let (text, turned) = without_turning(text)?;
    let lexemes = Lexemes::new(&text)?.0;
    let first_clause = lexemes.iter().find(|lexeme| ["for", "if"].contains(&lexeme.text.as_str()));
    let end = first_clause.map_or(text.trim_end().len(), |lexeme| lexeme.span.start);
    let arrow = lexemes.iter().find(|lexeme| lexeme.is("->") && lexeme.span.start < end);
    let (before, after) = match arrow.map(|arrow| &arrow.span) {
        Some(arrow) if has_arrow => {
            let before = picture(&text, 0..arrow.start, usual)?;
            let after = picture(&text, arrow.end..end, usual)?;
            check_same_size(&before, &after)?;
            (before, Some(after))
        }
        Some(arrow) => return Err(Fault::new(arrow, "this is one picture, and no rule", usual)),
        None if has_arrow => return Err(Fault::new(&(0..end), "this rule has no `->`", usual)),
        None => (picture(&text, 0..end, usual)?, None),
    };
    // The clauses are read in place, so that their faults point into the whole text.
    let rest = format!("{}{}", " ".repeat(end), &text[end..]);
    let clauses = parser::parse(&rest, |input| {
        let clauses = clauses(input)?;
        if input[0].is("for") {
            refuse(input, "put every `for` before the `if`")
        } else {
            Ok(clauses)
        }
    })?;
    let pictures = joined([&before].into_iter().chain(&after), "->");
    let canonical = format!("{pictures} {}", Lexemes::new(rest.trim())?.canonical());
    Ok(Written { before, after, clauses, turned, canonical })
}

/// The cells of a picture that has only symbols.
pub fn fill(text: &str, grid: &Grid) -> Worked<Vec<i64>> {
    let usual = "write it as in `fill: XO/OX`, with the game's symbols";
    let tile = picture(text, 0..text.len(), usual)?;
    match tile.rows.iter().flatten().find(|cell| !grid.holds(cell.sign) || cell.place.is_some()) {
        Some(cell) => Err(Fault::new(&cell.span, "this is not one of the symbols", usual)),
        None => Ok(tile.to_string().chars().map(|sign| sign as i64).collect()),
    }
}

/// The text with spaces in place of any `turned all`, and what that said.
fn without_turning(text: &str) -> Worked<(String, Option<Turned>)> {
    let lexemes = Lexemes::new(text)?.0;
    let Some(at) = lexemes.iter().position(|lexeme| lexeme.text == "turned") else {
        return Ok((text.to_owned(), None));
    };
    let word = &lexemes[at + 1 + usize::from(lexemes[at + 1].is(":"))];
    let has_comma = at > 0 && lexemes[at - 1].is(",");
    let span = lexemes[at - usize::from(has_comma)].span.start..word.span.end;
    let Ok(turned) = word.text.parse() else {
        let fix = "write `turned quarters`, `turned all` or `turned none`";
        return Err(Fault::new(&span, "this does not say how the picture is turned", fix));
    };
    let mut rest = text.to_owned();
    rest.replace_range(span.clone(), &" ".repeat(span.len()));
    Ok((rest, Some(turned)))
}

fn picture(text: &str, within: Span, usual: &str) -> Worked<WrittenPicture> {
    let mut signs = text[within.clone()]
        .char_indices()
        .filter(|(_, sign)| !sign.is_whitespace())
        .map(|(at, sign)| (sign, within.start + at..within.start + at + sign.len_utf8()))
        .peekable();
    let Some(start) = signs.peek().map(|(_, span)| span.start) else {
        let fix = format!("{usual}; if it has a `#`, put all of it in double quotes");
        return Err(Fault::new(&within, "a picture is missing here", fix));
    };
    let mut rows = Vec::new();
    let mut row = Vec::new();
    while let Some((sign, span)) = signs.next() {
        match sign {
            ROW_BREAK => rows.push(std::mem::take(&mut row)),
            'A'..='Z' | 'a'..='z' | '_' | '#' | ANY_CELL => {
                let place = match signs.next_if(|&(next, _)| next == '@') {
                    Some((_, at)) => Some(place_name(signs.next(), &at)?),
                    None => None,
                };
                row.push(WrittenCell { sign, span, place });
            }
            '@' => return Err(Fault::new(&span, "this `@` follows no cell", usual)),
            _ => {
                let cause = format!("`{}` cannot stand in a picture", excerpt(&sign.to_string()));
                return Err(Fault::new(&span, cause, usual));
            }
        }
    }
    rows.push(row);
    let picture = WrittenPicture { rows, span: start..text[..within.end].trim_end().len() };
    check_rectangle(&picture)?;
    Ok(picture)
}

fn place_name(next: Option<(char, Span)>, at: &Span) -> Worked<(char, Span)> {
    next.filter(|(letter, _)| letter.is_ascii_lowercase()).ok_or_else(|| {
        Fault::new(at, "a square's name is one small letter", "write it as in `_@p`")
    })
}

fn check_rectangle(picture: &WrittenPicture) -> Worked<()> {
    let refuse = |cause: &str, fix| Err(Fault::new(&picture.span, cause, fix));
    if picture.rows.iter().any(Vec::is_empty) {
        refuse("a row of this picture is empty", "write `/` only between two rows")
    } else if picture.rows.iter().any(|row| row.len() != picture.width()) {
        let fix = "fill them up with `?`, which matches any cell; a name after `@` is one letter";
        refuse("the rows of this picture differ in length", fix)
    } else if picture.rows.len().max(picture.width()) > MAX_SIDE {
        let cause = format!("this picture is past the limit of {MAX_SIDE} rows and columns");
        refuse(&cause, "draw a smaller one")
    } else {
        Ok(())
    }
}

fn check_same_size(before: &WrittenPicture, after: &WrittenPicture) -> Worked<()> {
    let size = |picture: &WrittenPicture| {
        format!("{} of {}", counted(picture.rows.len(), "row"), picture.width())
    };
    if size(before) == size(after) {
        return Ok(());
    }
    let cause = format!("this has {}, and the picture before it {}", size(after), size(before));
    let fix = "draw the same cells on both sides, one sign each; a name after `@` is one letter, \
               and only `for`, `if` and `turned` may follow";
    Err(Fault::new(&after.span, cause, fix))
}

impl WrittenPicture {
    pub fn width(&self) -> usize {
        self.rows[0].len()
    }
}

impl fmt::Display for WrittenPicture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.rows.iter().map(|row| joined(row, "")), "/"))
    }
}

impl fmt::Display for WrittenCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some((letter, _)) => write!(f, "{}@{letter}", self.sign),
            None => write!(f, "{}", self.sign),
        }
    }
}
