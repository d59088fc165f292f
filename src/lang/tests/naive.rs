//! Random expressions, each made together with its plain meaning in fractions of 128 bits.

use std::cell::Cell;

use fastrand::Rng;
use num_integer::Integer;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed, Zero};

use super::worked;
use crate::lang::parser::{expression, parse};
use crate::theory::Fraction;

const LETTERS: [&str; 7] = ["n", "a", "b", "i", "j", "k", "m"];
const LARGE: [i64; 5] = [63, 64, 3_037_000_500, 1 << 62, i64::MAX];

#[derive(Debug)]
enum Gap {
    /// It has no value.
    Undefined,
    /// It is past what this evaluator can work out.
    Unknown,
}

type Meant<T> = Result<T, Gap>;
type Meaning<T> = Box<dyn Fn(&[i128]) -> Meant<T>>;
type Made<T> = (String, Meaning<T>);

thread_local! {
    /// Whether a number on the way has not fitted in 64 bits.
    static HAS_OVERFLOWED: Cell<bool> = const { Cell::new(false) };
}

fn made<T>(text: String, meaning: impl Fn(&[i128]) -> Meant<T> + 'static) -> Made<T> {
    (format!("({text})"), Box::new(meaning))
}

fn whole(number: Fraction) -> Meant<i128> {
    number.is_integer().then(|| number.to_integer()).ok_or(Gap::Undefined)
}

fn operate(sign: &str, x: Fraction, y: Fraction) -> Meant<Fraction> {
    let result = match sign {
        "+" | "sum" => x.checked_add(&y),
        "-" => x.checked_sub(&y),
        "*" => x.checked_mul(&y),
        "/" | "mod" if y.is_zero() => return Err(Gap::Undefined),
        "/" => x.checked_div(&y),
        "mod" => (x.checked_div(&y.abs()))
            .and_then(|times| x.checked_sub(&times.floor().checked_mul(&y.abs())?)),
        "^" if whole(y)?.abs() > 200 => None,
        "^" => {
            let sign = if y.is_negative() { "/" } else { "*" };
            Some((0..whole(y)?.abs()).try_fold(1.into(), |all, _| operate(sign, all, x))?)
        }
        "xor" => Some((whole(x)? ^ whole(y)?).into()),
        "gcd" => Some(whole(x)?.gcd(&whole(y)?).into()),
        "min" => Some(x.min(y)),
        _ => Some(x.max(y)),
    };
    let size = |number: &Fraction| number.numer().unsigned_abs().max(number.denom().unsigned_abs());
    let result = result.filter(|result| size(result) < 1 << 125).ok_or(Gap::Unknown)?;
    HAS_OVERFLOWED.set(HAS_OVERFLOWED.get() || size(&result) > i64::MAX as u128);
    Ok(result)
}

/// It uses the first `known` letters.
fn number(rng: &mut Rng, depth: u32, known: usize) -> Made<Fraction> {
    if depth == 0 || rng.u8(..6) == 0 {
        let at = rng.usize(..known);
        let value = match rng.u8(..16) {
            0..8 => return made(LETTERS[at].to_owned(), move |letters| Ok(letters[at].into())),
            8 => rng.choice(LARGE).unwrap(),
            _ => rng.i64(-3..8),
        };
        return made(value.to_string(), move |_| Ok(i128::from(value).into()));
    }
    let [(left, x), (right, y)] = [(); 2].map(|()| number(rng, depth - 1, known));
    let forms = "+ + - - * * / / mod ^ xor gcd min max negative abs floor ceil if for";
    match rng.choice(Vec::from_iter(forms.split(' '))).unwrap() {
        "negative" => made(format!("-{left}"), move |letters| operate("-", 0.into(), x(letters)?)),
        "abs" => {
            made(format!("abs{left}"), move |letters| operate("+", 0.into(), x(letters)?.abs()))
        }
        "floor" => made(format!("floor{left}"), move |letters| Ok(x(letters)?.floor())),
        "ceil" => made(format!("ceil{left}"), move |letters| Ok(x(letters)?.ceil())),
        "if" => {
            let (text, holds) = condition(rng, depth - 1, known);
            let text = format!("if {text} then {left} else {right}");
            made(text, move |letters| if holds(letters)? { x(letters) } else { y(letters) })
        }
        "for" => {
            let function = rng.choice(["sum", "xor", "max"]).unwrap();
            let ((range, members), (text, term)) =
                (set(rng, depth - 1, known), number(rng, depth - 1, known + 1));
            made(format!("{function}({text} for {} in {range})", LETTERS[known]), move |letters| {
                let mut all = (function != "max").then(Fraction::zero);
                for member in members(letters)? {
                    let term = term(&[letters, &[member]].concat())?;
                    all = Some(all.map_or(Ok(term), |all| operate(function, all, term))?);
                }
                all.ok_or(Gap::Undefined)
            })
        }
        function @ ("gcd" | "min" | "max") => {
            made(format!("{function}({left}, {right})"), move |letters| {
                operate(function, x(letters)?, y(letters)?)
            })
        }
        sign => made(format!("{left} {sign} {right}"), move |letters| {
            operate(sign, x(letters)?, y(letters)?)
        }),
    }
}

fn set(rng: &mut Rng, depth: u32, known: usize) -> Made<Vec<i128>> {
    let [(left, x), (right, y)] = [(); 2].map(|()| number(rng, depth.min(1), known));
    let small =
        |number: Fraction| if number.abs() < 30.into() { Ok(number) } else { Err(Gap::Unknown) };
    let those = |is_member: &dyn Fn(i128) -> bool| {
        Ok((-30..30).filter(|&member| is_member(member)).collect())
    };
    match rng.u8(..3) {
        0 => made(format!("{left}..{right}"), move |letters| {
            let range = small(x(letters)?)?..=small(y(letters)?)?;
            those(&|member| range.contains(&Fraction::from(member)))
        }),
        1 => made(format!("{{floor{left}, 1..2, floor{right}}}"), move |letters| {
            let listed = [small(x(letters)?)?, small(y(letters)?)?]
                .map(|number| number.floor().to_integer());
            those(&|member| listed.contains(&member) || member == 1 || member == 2)
        }),
        _ => made(format!("divisors{left}"), move |letters| {
            let number = whole(small(x(letters)?)?)?;
            those(&|member| member > 0 && number != 0 && number % member == 0)
        }),
    }
}

fn condition(rng: &mut Rng, depth: u32, known: usize) -> Made<bool> {
    let [(first, x), (second, y), (third, z)] =
        [(); 3].map(|()| number(rng, depth.saturating_sub(1), known));
    match rng.u8(..if depth == 0 { 6 } else { 10 }) {
        0 => made(format!("{first} = {second}"), move |letters| Ok(x(letters)? == y(letters)?)),
        1 => made(format!("{first} > {second}"), move |letters| Ok(x(letters)? > y(letters)?)),
        2 => made(format!("{first} < {second} <= {third}"), move |letters| {
            Ok(x(letters)? < y(letters)? && y(letters)? <= z(letters)?)
        }),
        3 => made(format!("{first} ≡ {second} (mod {third})"), move |letters| {
            Ok(operate("mod", operate("-", x(letters)?, y(letters)?)?, z(letters)?)?.is_zero())
        }),
        4 => made(format!("{first} is odd"), move |letters| {
            Ok(whole(x(letters)?).is_ok_and(|number| number.is_odd()))
        }),
        5 => made(format!("{first} not in {{{second}, {third}}}"), move |letters| {
            Ok(x(letters)? != y(letters)? && x(letters)? != z(letters)?)
        }),
        form => {
            let [(left, p), (right, q)] = [(); 2].map(|()| condition(rng, depth - 1, known));
            match form {
                6 => made(format!("not {left}"), move |letters| Ok(!p(letters)?)),
                7 => made(format!("{left} and {right}"), move |letters| {
                    Ok(p(letters)? && q(letters)?)
                }),
                _ => {
                    made(
                        format!("{left} or {right}"),
                        move |letters| Ok(p(letters)? || q(letters)?),
                    )
                }
            }
        }
    }
}

/// Each expression is also tried as the tutor says it back, with the fewest brackets.
fn compare<T: ToString>(make: fn(&mut Rng, u32, usize) -> Made<T>) {
    let rng = &mut Rng::with_seed(1);
    let mut agreed = 0;
    let mut refused = 0;
    for _ in 0..3_000 {
        let (text, meaning) = make(rng, 3, 3);
        let values = [(); 3].map(|()| rng.i64(-4..12));
        let said = parse(&text, expression).expect(&text).to_string();
        for text in [text, said] {
            HAS_OVERFLOWED.set(false);
            match (meaning(&values.map(i128::from)), worked(&text, values)) {
                (Err(Gap::Unknown), _) => {}
                (Ok(meant), Ok(found)) => {
                    assert_eq!(found, meant.to_string(), "{text} at {values:?}");
                    agreed += 1;
                }
                (Err(Gap::Undefined), found) => {
                    assert!(found.is_err(), "{text} at {values:?}");
                    refused += 1;
                }
                (Ok(_), Err(fault)) => {
                    let is_fair = HAS_OVERFLOWED.get() && fault.cause.contains("64 bits");
                    assert!(is_fair, "{text} at {values:?}: {fault:?}");
                }
            }
        }
    }
    assert!(agreed > 3_000 && refused > 100, "{agreed} and {refused}");
}

#[test]
fn numbers_have_their_plain_meaning() {
    compare(number);
}

#[test]
fn conditions_have_their_plain_meaning() {
    compare(condition);
}
