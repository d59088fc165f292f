//! The value of a game, as its canonical form.

use std::cmp::Ordering;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::short::{Short, to_dyadic, to_fraction};
use super::table::{ValueId, ValueTable};
use super::{OutcomeClass, Player, ValueError};
use crate::theory::Fraction;

/// Equal games have the same one. It is read by `parse`, and prints with the textbooks' names.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GameValue(Shape);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Short(Short),
    Braces(Arc<Braces>),
}

pub(super) struct Braces {
    /// Those of Left and Right, in the order of printing.
    pub options: [Vec<GameValue>; 2],
    /// Forms share their options, so to walk one could take exponential time. This hash stands
    /// for the whole of it.
    digest: [u64; 2],
    /// How many short names it takes to write it out.
    names: u64,
}

impl PartialEq for Braces {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Eq for Braces {}

impl Hash for Braces {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}

impl GameValue {
    pub const ZERO: Self = Self::short(Short::ZERO);

    pub fn number(number: Fraction) -> Result<Self, ValueError> {
        Ok(Self::short(Short::number(to_dyadic(number)?)))
    }

    pub fn nimber(star: u64) -> Self {
        Self::short(Short { star, ..Short::ZERO })
    }

    /// The value of `{left|right}`.
    pub fn from_options(left: &[Self], right: &[Self]) -> Result<Self, ValueError> {
        ValueTable::default().value_of_options([left, right])
    }

    pub(super) const fn short(short: Short) -> Self {
        Self(Shape::Short(short))
    }

    /// For options that are those of a canonical form without a short name.
    pub(super) fn braces(mut options: [Vec<Self>; 2]) -> Self {
        options.iter_mut().for_each(|side| side.sort_by(Self::order_of_printing));
        let digest = [0_u8, 1].map(|half| {
            let mut hasher = DefaultHasher::new();
            (half, &options).hash(&mut hasher);
            hasher.finish()
        });
        let names = options.iter().flatten().map(Self::names).fold(0, u64::saturating_add);
        Self(Shape::Braces(Arc::new(Braces { options, digest, names })))
    }

    /// Short ones come first. It is the same on every machine.
    fn order_of_printing(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Shape::Short(one), Shape::Short(other)) => one.cmp(other),
            (Shape::Short(_), Shape::Braces(_)) => Ordering::Less,
            (Shape::Braces(_), Shape::Short(_)) => Ordering::Greater,
            (Shape::Braces(one), Shape::Braces(other)) => {
                let sizes =
                    |braces: &Braces| (braces.names, braces.options.each_ref().map(Vec::len));
                let mut pairs = one.options.iter().flatten().zip(other.options.iter().flatten());
                sizes(one).cmp(&sizes(other)).then_with(|| {
                    let unequal = pairs.find(|(one, other)| one != other);
                    unequal.map_or(Ordering::Equal, |(one, other)| one.order_of_printing(other))
                })
            }
        }
    }

    pub(super) fn shape(&self) -> &Shape {
        &self.0
    }

    pub(super) fn as_short(&self) -> Option<Short> {
        if let Shape::Short(short) = self.0 { Some(short) } else { None }
    }

    /// How many short names it takes to write it out.
    pub(super) fn names(&self) -> u64 {
        if let Shape::Braces(braces) = &self.0 { braces.names } else { 1 }
    }

    /// Whether it is a number plus ups or downs plus a nimber.
    pub fn has_short_name(&self) -> bool {
        self.as_short().is_some()
    }

    pub fn as_number(&self) -> Option<Fraction> {
        self.as_short().filter(|short| short.is_number()).map(|short| to_fraction(short.number))
    }

    pub fn as_nimber(&self) -> Option<u64> {
        self.as_short().filter(|short| short.number == 0 && short.ups == 0).map(|short| short.star)
    }

    /// The options of the canonical form. A large nimber has too many to collect.
    pub fn options(&self, player: Player) -> Box<dyn Iterator<Item = Self> + '_> {
        match &self.0 {
            Shape::Short(short) => Box::new(short.options(player).map(Self::short)),
            Shape::Braces(braces) => Box::new(braces.options[player as usize].iter().cloned()),
        }
    }

    pub fn negated(&self) -> Self {
        self.negated_with(&mut FxHashMap::default())
    }

    fn negated_with(&self, known: &mut FxHashMap<Self, Self>) -> Self {
        let [left, right] = match &self.0 {
            Shape::Short(short) => return Self::short(short.negated()),
            Shape::Braces(braces) => &braces.options,
        };
        if let Some(known) = known.get(self) {
            return known.clone();
        }
        let options =
            [right, left].map(|side| side.iter().map(|one| one.negated_with(known)).collect());
        known.entry(self.clone()).or_insert(Self::braces(options)).clone()
    }

    pub fn plus(&self, other: &Self) -> Result<Self, ValueError> {
        ValueTable::default().value_of_sum([self, other])
    }

    pub fn minus(&self, other: &Self) -> Result<Self, ValueError> {
        self.plus(&other.negated())
    }

    /// `None` where the two are confused: whoever starts wins their difference.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        let mut table = ValueTable::default();
        table.fuel = u64::MAX;
        let [one, other] = [self, other].map(|value| table.id(value));
        match OutcomeClass::of(|player| !table.is_as_good(player, other, one)) {
            OutcomeClass::L => Some(Ordering::Greater),
            OutcomeClass::R => Some(Ordering::Less),
            OutcomeClass::P => Some(Ordering::Equal),
            OutcomeClass::N => None,
        }
    }

    pub fn class(&self) -> OutcomeClass {
        match self.compare(&Self::ZERO) {
            Some(Ordering::Greater) => OutcomeClass::L,
            Some(Ordering::Less) => OutcomeClass::R,
            Some(Ordering::Equal) => OutcomeClass::P,
            None => OutcomeClass::N,
        }
    }
}

impl ValueTable {
    pub(super) fn value_of_options(
        &mut self,
        options: [&[GameValue]; 2],
    ) -> Result<GameValue, ValueError> {
        let [mut left, mut right] =
            options.map(|side| Vec::from_iter(side.iter().map(|option| self.id(option))));
        let id = self.simplify([&mut left, &mut right])?;
        Ok(self.value(id))
    }

    /// Terms with short names go last, since they add up among themselves at no cost.
    pub fn value_of_sum<'a>(
        &mut self,
        terms: impl IntoIterator<Item = &'a GameValue>,
    ) -> Result<GameValue, ValueError> {
        let (long, short) = self.split_sum(terms)?;
        let short = self.short(short);
        let id = self.add(long, short)?;
        Ok(self.value(id))
    }

    /// The sum of the terms that have no short name, and the sum of those that have one.
    pub(super) fn split_sum<'a>(
        &mut self,
        terms: impl IntoIterator<Item = &'a GameValue>,
    ) -> Result<(ValueId, Short), ValueError> {
        let mut long = Self::ZERO;
        let mut short = Short::ZERO;
        for term in terms {
            match term.as_short() {
                Some(term) => short = short.plus(term)?,
                None => {
                    let id = self.id(term);
                    long = self.add(long, id)?;
                }
            }
        }
        if let Some(cancelled) = self.as_short(long) {
            short = short.plus(cancelled)?;
            long = Self::ZERO;
        }
        Ok((long, short))
    }
}
