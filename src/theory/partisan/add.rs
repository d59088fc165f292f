//! Adding values: a move in G + H is a move in G or in H.

use super::short::Short;
use super::table::{Ids, ValueId, ValueTable};
use super::{MAX_DEPTH, Player, ValueError};

/// Remembering a sum takes about as long as so many comparisons.
const STEPS_OF_NEW_SUM: usize = 20;
/// Each option of a smaller nimber is simply tried.
const LEAST_LARGE_STAR: u64 = 16;

impl ValueTable {
    pub fn add(&mut self, one: ValueId, other: ValueId) -> Result<ValueId, ValueError> {
        self.add_within(one, other, 3 * MAX_DEPTH)
    }

    /// `levels` is how much deeper the recursion may go.
    fn add_within(
        &mut self,
        one: ValueId,
        other: ValueId,
        levels: u32,
    ) -> Result<ValueId, ValueError> {
        let terms = [one.min(other), one.max(other)];
        if terms[0] == Self::ZERO {
            return Ok(terms[1]);
        }
        self.spend(1);
        if let Some(&known) = self.sums.get(&terms) {
            return Ok(known);
        }
        self.spend(STEPS_OF_NEW_SUM);
        self.check_fuel()?;
        let levels = levels.checked_sub(1).ok_or_else(ValueError::too_deep)?;
        let sum = match terms.map(|term| self.as_short(term)) {
            [Some(one), Some(other)] => self.short(one.plus(other)?),
            _ => {
                let mut left = self.options_of_sum(terms, Player::Left, levels)?;
                let mut right = self.options_of_sum(terms, Player::Right, levels)?;
                self.simplify([&mut left, &mut right])?
            }
        };
        self.sums.insert(terms, sum);
        Ok(sum)
    }

    fn options_of_sum(
        &mut self,
        [one, other]: [ValueId; 2],
        player: Player,
        levels: u32,
    ) -> Result<Ids, ValueError> {
        let mut options = Ids::new();
        for [moved_in, beside] in [[one, other], [other, one]] {
            if self.is_needless_nimber(moved_in, beside, player, levels)? {
                continue;
            }
            for option in self.all_options(moved_in, player)? {
                options.push(self.add_within(option, beside, levels)?);
            }
        }
        Ok(options)
    }

    /// Whether `id` is a large nimber, and a move in the game `beside` it is as good as any in it.
    /// A move in a nimber gains some `*j`, so it is enough that another gains as much as each.
    fn is_needless_nimber(
        &mut self,
        id: ValueId,
        beside: ValueId,
        player: Player,
        levels: u32,
    ) -> Result<bool, ValueError> {
        let least = LEAST_LARGE_STAR.max(self.facts(beside).largest_star.saturating_mul(4));
        if !self.as_short(id).is_some_and(|short| short.ups == 0 && short.star >= least) {
            return Ok(false);
        }
        let opposite = self.value(beside).negated();
        let opposite = self.id(&opposite);
        let mut gains = Vec::new();
        for option in self.all_options(beside, player)? {
            gains.push(self.add_within(option, opposite, levels)?);
        }
        let mut stars = Vec::from_iter(self.telling_stars.iter().copied().skip(1));
        // A gain that has a short name is in no form, so its own star may not be among those.
        let shorts = gains.iter().filter_map(|&gain| self.as_short(gain));
        stars.extend(
            shorts.flat_map(|gain| [gain.star, gain.star ^ 1, (gain.star | 1).saturating_add(1)]),
        );
        Ok(stars.into_iter().filter(|&star| star > 0).all(|star| {
            let nimber = self.short(Short { star, ..Short::ZERO });
            gains.iter().any(|&gain| self.is_as_good(player, gain, nimber))
        }))
    }
}
