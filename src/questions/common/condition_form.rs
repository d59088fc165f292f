//! The blanks of a condition: even or odd, a remainder, equal, a difference, or a list.

use super::form::{Blank, Piece, ReadBlank, Unfinished, text, word};
use crate::lang::parser::{arithmetic, parse};
use crate::lang::{Fault, Scope};
use crate::text::{Misread, capitalised, joined};

pub const CONDITION: Piece = Piece::Blank(condition);
pub const FORMULA: (&str, ReadBlank) = ("any number or formula", read_formula);

const LETTER: Piece = Piece::Blank(letter);
const MORE: Piece = Piece::Blank(more);

fn condition(line: &Unfinished) -> Blank {
    let modulus = Piece::Blank(|_| numbers("Divide by which number?", 2..=5));
    let remainder = Piece::Blank(|_| list("Which remainder, or remainders?", &[0, 1, 2]));
    let parity = Piece::Blank(|_| Blank {
        question: "Even or odd?".to_owned(),
        options: vec![word("even"), word("odd")],
        typed: None,
    });
    let mut kinds = vec![
        ("even or odd", vec![LETTER, text(" is "), parity]),
        ("remainder", vec![LETTER, text(" mod "), modulus, text(" in {"), remainder, text("}")]),
        ("equal", vec![LETTER, text(" = "), Piece::Blank(other_side)]),
        ("greater", vec![LETTER, text(" > "), Piece::Blank(other_side)]),
    ];
    if line.letters.len() > 1 {
        let difference = Piece::Blank(|_| numbers("By how much?", 1..=3));
        kinds.push(("difference", vec![LETTER, text(" - "), LETTER, text(" = "), difference]));
    }
    let members = Piece::Blank(|_| list("Which numbers?", &[]));
    kinds.push(("list", vec![LETTER, text(" in {"), members, text("}")]));
    let option =
        |(label, pieces): (&str, Vec<Piece>)| (label.to_owned(), [pieces, vec![MORE]].concat());
    let options = kinds.into_iter().map(option).collect();
    Blank { question: "What kind of condition?".to_owned(), options, typed: None }
}

fn letter(line: &Unfinished) -> Blank {
    let typed = (line.letters.len() != 1).then_some(("a formula", read_operand as ReadBlank));
    Blank {
        question: "About which number?".to_owned(),
        options: line.letters.iter().map(word).collect(),
        typed,
    }
}

fn other_side(line: &Unfinished) -> Blank {
    let left = line.written.split_whitespace().nth_back(1);
    let others = line.letters.iter().filter(|letter| Some(letter.as_str()) != left);
    let options = others.map(word).chain([word(0), word(1)]).collect();
    Blank { question: "And on the other side?".to_owned(), options, typed: Some(FORMULA) }
}

fn numbers(question: &str, usual: std::ops::RangeInclusive<u64>) -> Blank {
    let typed = Some(("another number", read_operand as ReadBlank));
    Blank { question: question.to_owned(), options: usual.map(word).collect(), typed }
}

fn list(question: &str, usual: &[u64]) -> Blank {
    let typed = Some(("numbers, with commas between them", read_list as ReadBlank));
    Blank { question: question.to_owned(), options: usual.iter().map(word).collect(), typed }
}

fn more(_: &Unfinished) -> Blank {
    let joining = |word: &str| (word.to_owned(), vec![text(format!(" {word} ")), CONDITION]);
    let options = vec![("that is all".to_owned(), Vec::new()), joining("and"), joining("or")];
    Blank { question: "Is there more to the condition?".to_owned(), options, typed: None }
}

fn read_formula(line: &Unfinished, typed: &str) -> Result<String, Misread> {
    let mut scope = Scope::default();
    for letter in &line.letters {
        scope.declare(letter);
    }
    let formula = parse(typed, arithmetic).map_err(|fault| misread(&fault))?;
    scope.number(&formula).map_err(|fault| misread(&fault))?;
    Ok(formula.to_string())
}

/// In brackets, unless it is one number or letter.
fn read_operand(line: &Unfinished, typed: &str) -> Result<String, Misread> {
    let formula = read_formula(line, typed)?;
    let is_simple = formula.chars().all(char::is_alphanumeric);
    Ok(if is_simple { formula } else { format!("({formula})") })
}

fn read_list(line: &Unfinished, typed: &str) -> Result<String, Misread> {
    let items = typed.split([',', ' ']).filter(|item| !["", "and", "or"].contains(item));
    let items: Vec<String> =
        items.map(|item| read_formula(line, item)).collect::<Result<_, _>>()?;
    if items.is_empty() { Err(Misread::Unreadable) } else { Ok(joined(items, ", ")) }
}

pub fn misread(fault: &Fault) -> Misread {
    Misread::Faulty(format!("{}: {}", capitalised(&fault.cause), fault.fix))
}
