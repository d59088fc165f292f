//! Temperatures and means, from thermographs.

use rustc_hash::FxHashMap;

use super::Player;
use super::short::{Dyadic, last_place, to_fraction};
use super::value::{GameValue, Shape};
use crate::theory::Fraction;

/// What a player gets by starting, as the tax on each move rises from 0.
#[derive(Clone)]
struct Wall {
    /// Taxes and gains. Between two the gain stays, or falls as the tax rises. After the last it stays.
    corners: Vec<[Dyadic; 2]>,
}

#[derive(Clone)]
struct Thermograph {
    temperature: Dyadic,
    walls: [Wall; 2],
}

impl GameValue {
    /// How much it is worth to move first. A number's is below 0: -1 over its denominator.
    pub fn temperature(&self) -> Fraction {
        to_fraction(match self.as_short() {
            Some(short) if short.is_number() => -last_place(short.number),
            _ => thermograph(self, &mut FxHashMap::default()).temperature,
        })
    }

    /// What each copy is worth in a sum of many.
    pub fn mean(&self) -> Fraction {
        let Thermograph { temperature, walls } = thermograph(self, &mut FxHashMap::default());
        to_fraction(walls[Player::Left as usize].at(temperature))
    }
}

fn thermograph(value: &GameValue, known: &mut FxHashMap<GameValue, Thermograph>) -> Thermograph {
    let options = match value.shape() {
        Shape::Braces(braces) => &braces.options,
        Shape::Short(short) => {
            let walls = [short.number, -short.number].map(|gain| Wall { corners: vec![[0, gain]] });
            return Thermograph { temperature: 0, walls };
        }
    };
    if let Some(known) = known.get(value) {
        return known.clone();
    }
    // The least that each player must leave to the opponent.
    let conceded = Player::BOTH.map(|player| {
        let reply = |option| thermograph(option, known).walls[player.other() as usize].clone();
        let replies = options[player as usize].iter().map(reply);
        replies.reduce(Wall::lower).expect("both players can move in a game that is no number")
    });
    let temperature = meeting_point(&conceded);
    let walls = conceded.map(|wall| {
        let taxes = wall.taxes().filter(|&tax| tax < temperature).chain([temperature]);
        Wall { corners: taxes.map(|tax| [tax, -wall.at(tax) - tax]).collect() }
    });
    known.entry(value.clone()).or_insert(Thermograph { temperature, walls }).clone()
}

/// The least tax at which neither player gains by starting.
fn meeting_point([left, right]: &[Wall; 2]) -> Dyadic {
    let gap = |tax| -left.at(tax) - right.at(tax) - 2 * tax;
    let last_open = left.taxes().chain(right.taxes()).filter(|&tax| gap(tax) > 0).max();
    last_open.map_or(0, |tax| tax + gap(tax) / (gap(tax) - gap(tax + 1)).max(1))
}

impl Wall {
    fn taxes(&self) -> impl Iterator<Item = Dyadic> {
        self.corners.iter().map(|&[tax, _]| tax)
    }

    fn at(&self, tax: Dyadic) -> Dyadic {
        let next = self.corners.partition_point(|&[corner, _]| corner <= tax);
        let [start, gain] = self.corners[next - 1];
        let least = self.corners.get(next).map_or(gain, |&[_, gain]| gain);
        least.max(gain - (tax - start))
    }

    fn lower(self, other: Self) -> Self {
        let mut taxes = Vec::from_iter(self.taxes().chain(other.taxes()));
        let gap = |tax| self.at(tax) - other.at(tax);
        // Where one wall falls and the other stays, they meet after a rise as large as their gap.
        taxes.extend(Vec::from_iter(taxes.iter().map(|&tax| tax + gap(tax).abs())));
        taxes.sort_unstable();
        taxes.dedup();
        let lowest = |tax| self.at(tax).min(other.at(tax));
        taxes.retain(|&tax| {
            tax == 0 || lowest(tax - 1) - lowest(tax) != lowest(tax) - lowest(tax + 1)
        });
        Self { corners: taxes.into_iter().map(|tax| [tax, lowest(tax)]).collect() }
    }
}
