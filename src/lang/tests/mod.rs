mod faults;
mod forms;
mod limits;
mod manual;
mod naive;

use super::eval::Worked;
use super::parser::{expression, parse};
use super::{Fault, Frame, Scope};

const FUEL: u64 = 100_000;

/// The number, `true` or `false` that `text` gives for these values of `n`, `a` and `b`.
fn worked(text: &str, values: [i64; 3]) -> Worked<String> {
    let expr = parse(text, expression)?;
    let mut scope = Scope::default();
    scope.has_row = true;
    for letter in ["n", "a", "b"] {
        scope.declare(letter);
    }
    let condition = scope.condition(&expr);
    let number = scope.number(&expr);
    let mut frame = Frame { row: vec![5, 0, 7], ..Frame::new(scope.slots, FUEL) };
    frame.slots[..3].copy_from_slice(&values);
    match (condition, number) {
        (Ok(condition), _) => Ok(condition.holds(&mut frame)?.to_string()),
        (Err(fault), Err(other))
            if other.cause == "a number belongs here" && other.span == expr.unbracketed().span =>
        {
            Err(fault)
        }
        (_, number) => Ok(number?.value(&mut frame)?.to_string()),
    }
}

/// The value or the fault, with the manual's numbers.
fn outcome(text: &str) -> String {
    worked(text, [10, 3, 4]).unwrap_or_else(|fault| said(text, &fault))
}

fn said(text: &str, fault: &Fault) -> String {
    format!("[{}] {}; {}", &text[fault.span.clone()], fault.cause, fault.fix)
}

fn letters(all: &str) -> Vec<String> {
    all.split(' ').map(str::to_owned).collect()
}
