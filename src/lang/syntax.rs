//! An expression as it was written, before its names mean anything.

use super::fault::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    pub form: Form,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Literal(i64),
    Name(String),
    Bracketed(Box<Expr>),
    Negative(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    /// `2k`, which binds more tightly than `*`.
    Coefficient(Box<[Expr; 2]>),
    /// `row[i]`.
    Cell(String, Box<Expr>),
    Call(String, Vec<Expr>),
    /// `sum(k for k in 1..n)`.
    Over(String, Box<Expr>, ClauseSyntax),
    /// `if`, `then` and `else`.
    Choice(Box<[Expr; 3]>),
    Range(Box<[Expr; 2]>),
    Set(Vec<Expr>),
    Compare(Comparison, Box<[Expr; 2]>),
    /// Two numbers and their modulus.
    Congruent(Box<[Expr; 3]>),
    In(Box<[Expr; 2]>),
    Is(Box<Expr>, Property),
    /// The divisor comes first.
    Divides(Box<[Expr; 2]>),
    /// The base comes last.
    PowerOf(Box<[Expr; 2]>),
    Not(Box<Expr>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Mod,
    Power,
    Xor,
    Min,
    Max,
    Gcd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Even,
    Odd,
    Prime,
    Square,
    Cube,
    Triangular,
    Fibonacci,
    Whole,
}

/// `for x in RANGE, y in RANGE if CONDITION`. Either half may be missing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClauseSyntax {
    /// Each letter, where it stands, and what it runs through.
    pub loops: Vec<(String, Span, Expr)>,
    pub condition: Option<Box<Expr>>,
}

impl ClauseSyntax {
    fn parts(&self) -> impl Iterator<Item = &Expr> {
        self.loops.iter().map(|(_, _, range)| range).chain(self.condition.as_deref())
    }

    pub fn size(&self) -> usize {
        self.parts().map(Expr::size).sum()
    }
}

impl Expr {
    /// The form of two expressions, from the start of one to the end of the other.
    pub fn joining(left: Self, right: Self, form: impl FnOnce(Box<[Self; 2]>) -> Form) -> Self {
        let span = left.span.start.min(right.span.start)..left.span.end.max(right.span.end);
        Self { form: form(Box::new([left, right])), span }
    }

    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::joining(left, right, |sides| Form::Binary(operator, sides))
    }

    pub fn compared(comparison: Comparison, left: Self, right: Self) -> Self {
        Self::joining(left, right, |sides| Form::Compare(comparison, sides))
    }

    pub fn equation(left: Self, right: Self) -> Self {
        Self::compared(Comparison::Equal, left, right)
    }

    pub fn literal(value: i64, span: &Span) -> Self {
        Self { form: Form::Literal(value), span: span.clone() }
    }

    pub fn name(name: &str, span: &Span) -> Self {
        Self { form: Form::Name(name.to_owned()), span: span.clone() }
    }

    /// Whether it, or any expression inside it, has such a form.
    pub fn has_form(&self, fits: fn(&Form) -> bool) -> bool {
        fits(&self.form) || self.parts().into_iter().any(|part| part.has_form(fits))
    }

    /// The two sides of `a mod b`.
    pub fn as_remainder(&self) -> Option<&[Self; 2]> {
        if let Form::Binary(Operator::Mod, sides) = &self.form { Some(sides) } else { None }
    }

    pub fn unbracketed(&self) -> &Self {
        match &self.form {
            Form::Bracketed(inside) => inside.unbracketed(),
            _ => self,
        }
    }

    /// The expressions that this one is made of.
    pub fn parts(&self) -> Vec<&Self> {
        use Form::*;
        match &self.form {
            Literal(_) | Name(_) => Vec::new(),
            Bracketed(inside)
            | Negative(inside)
            | Cell(_, inside)
            | Is(inside, _)
            | Not(inside) => vec![inside],
            Binary(_, sides)
            | Coefficient(sides)
            | Range(sides)
            | Compare(_, sides)
            | In(sides)
            | Divides(sides)
            | PowerOf(sides)
            | And(sides)
            | Or(sides) => sides.iter().collect(),
            Choice(parts) | Congruent(parts) => parts.iter().collect(),
            Call(_, items) | Set(items) => items.iter().collect(),
            Over(_, term, clauses) => clauses.parts().chain([&**term]).collect(),
        }
    }

    /// How many expressions it holds, itself among them.
    pub fn size(&self) -> usize {
        1 + self.parts().into_iter().map(Self::size).sum::<usize>()
    }

    /// The names that no `for` inside it gives a meaning, and where they stand.
    pub fn names(&self) -> Vec<(&str, &Span)> {
        let mut names: Vec<_> = self.parts().into_iter().flat_map(Self::names).collect();
        match &self.form {
            Form::Name(name) => names.push((name, &self.span)),
            Form::Over(_, _, clauses) => {
                names.retain(|(name, _)| clauses.loops.iter().all(|(own, ..)| own != name));
            }
            _ => {}
        }
        names
    }

    /// Whether it has `rows`, `cols` or `board[p]` in it.
    pub fn reads_board(&self) -> bool {
        match &self.form {
            Form::Name(name) => ["rows", "cols"].contains(&name.to_lowercase().as_str()),
            Form::Cell(..) => true,
            _ => self.parts().into_iter().any(Self::reads_board),
        }
    }

    pub fn mentions(&self, letter: &str) -> bool {
        self.names().iter().any(|(name, _)| *name == letter)
    }

    /// The value of a number such as `4` or `-1`.
    pub fn plain(&self) -> Option<i64> {
        match &self.form {
            Form::Literal(value) => Some(*value),
            Form::Negative(inside) if let Form::Literal(value) = inside.form => Some(-value),
            _ => None,
        }
    }

    pub fn negated(self) -> Self {
        Self { span: self.span.clone(), form: Form::Not(Box::new(self)) }
    }
}
