//! The canonical form of a game, from the values of its options.

use rustc_hash::FxHashMap;

use super::order::order_by_stops;
use super::short::{Dyadic, Short, simplest_number};
use super::table::{Ids, ValueId, ValueTable};
use super::{Player, ValueError};

/// Storing a form takes about as long as so many comparisons.
const STEPS_OF_NEW_FORM: usize = 40;
/// Lies beyond every number, and leaves room to add one.
const FAR: Dyadic = Dyadic::MAX / 2;
/// The most options of a nimber that are ever listed.
pub const MAX_STAR_LISTED: u64 = 1_000;

/// A game that is no number, and whose form may not be canonical yet.
struct Unsimplified {
    options: [Ids; 2],
    stops: [Dyadic; 2],
    /// Whether it is as good for a player as a value.
    orders: FxHashMap<(Player, ValueId), bool>,
}

impl ValueTable {
    /// The value of the game in which Left and Right have these options. It reorders them.
    pub fn simplify(&mut self, options: [&mut [ValueId]; 2]) -> Result<ValueId, ValueError> {
        let [left, right] = options;
        let best = [self.undominated(Player::Left, left), self.undominated(Player::Right, right)];
        self.check_fuel()?;
        if let Some(&known) = self.simplified.get(&best) {
            return Ok(known);
        }
        self.spend(STEPS_OF_NEW_FORM);
        let least = self.bound(&best, Player::Left);
        let most = self.bound(&best, Player::Right);
        let id = if least <= most {
            self.short(Short::number(simplest_number(least, most)?))
        } else {
            let canonical = self.without_reversible(best.clone())?;
            self.named(canonical)?
        };
        self.check_fuel()?;
        self.simplified.insert(best, id);
        Ok(id)
    }

    /// Sorted, and each once.
    fn undominated(&mut self, player: Player, options: &mut [ValueId]) -> Ids {
        options.sort_unstable();
        let mut best = Ids::new();
        for equals in options.chunk_by(|one, other| one == other) {
            let option = equals[0];
            if self.fuel > 0 && !best.iter().any(|&kept| self.is_as_good(player, kept, option)) {
                best.retain(|kept| !self.is_as_good(player, option, *kept));
                best.push(option);
            }
        }
        best
    }

    /// By the simplicity rule, the game is a number if one lies within both players' bounds: a
    /// number that no option is as good as.
    fn bound(&mut self, options: &[Ids; 2], player: Player) -> Dyadic {
        let sign = Dyadic::from(player.sign());
        let Some(stop) = self.stop(options, player) else { return -sign * FAR };
        let number = self.short(Short::number(stop));
        let own = &options[player as usize];
        let is_reached = own.iter().any(|&option| self.is_as_good(player, option, number));
        if is_reached { stop + sign } else { stop }
    }

    fn without_reversible(&mut self, options: [Ids; 2]) -> Result<[Ids; 2], ValueError> {
        self.note_stars(&options);
        let stops = Player::BOTH.map(|player| self.stop(&options, player).unwrap_or_default());
        let mut game = Unsimplified { options, stops, orders: FxHashMap::default() };
        Ok([self.bypassed(&mut game, Player::Left)?, self.bypassed(&mut game, Player::Right)?])
    }

    /// The options of `player`, with each reversible one replaced by what follows its reply.
    fn bypassed(&mut self, game: &mut Unsimplified, player: Player) -> Result<Ids, ValueError> {
        let mut open = game.options[player as usize].to_vec();
        let mut kept = Vec::new();
        while let Some(option) = open.pop() {
            self.spend(1);
            self.check_fuel()?;
            let replies = self.telling_options(option, player.other());
            match replies.iter().find(|&&reply| self.is_game_as_good(game, player, reply)) {
                Some(&reply) => open.extend(self.all_options(reply, player)?),
                None => kept.push(option),
            }
        }
        Ok(self.undominated(player, &mut kept))
    }

    /// Like [`Self::is_as_good`], for a game that has no number in the table.
    fn is_game_as_good(&mut self, game: &mut Unsimplified, player: Player, than: ValueId) -> bool {
        self.spend(1);
        let plain = match player {
            Player::Left => order_by_stops(game.stops, self.facts(than).stops),
            Player::Right => order_by_stops(self.facts(than).stops, game.stops),
        };
        if let Some(known) = plain.or_else(|| game.orders.get(&(player, than)).copied()) {
            return known;
        }
        let opponent = player.other();
        let attacks = &game.options[opponent as usize];
        let holds = self.fuel > 0
            && !attacks.iter().any(|&attack| self.is_as_good(opponent, attack, than))
            && !self
                .telling_options(than, player)
                .iter()
                .any(|&option| self.is_game_as_good(game, opponent, option));
        game.orders.insert((player, than), holds);
        holds
    }

    /// Like [`Self::telling_options`], with every option of a nimber.
    pub(super) fn all_options(&mut self, id: ValueId, player: Player) -> Result<Ids, ValueError> {
        match self.as_short(id) {
            Some(Short { ups: 0, star, .. }) if star > MAX_STAR_LISTED => {
                Err(ValueError::past(format_args!("{MAX_STAR_LISTED} options of a nimber")))
            }
            Some(short) if !short.is_number() => {
                Ok(short.options(player).map(|option| self.short(option)).collect())
            }
            _ => Ok(self.telling_options(id, player)),
        }
    }

    /// A canonical form, under its short name if it has one.
    fn named(&mut self, options: [Ids; 2]) -> Result<ValueId, ValueError> {
        self.check_fuel()?;
        let shorts = options.each_ref().map(|side| {
            let mut shorts: Vec<Short> =
                side.iter().map(|&option| self.as_short(option)).collect::<Option<_>>()?;
            shorts.sort_unstable();
            Some(shorts)
        });
        if let [Some(left), Some(right)] = shorts
            && let Some(short) = Short::with_options(&left, &right)
        {
            return Ok(self.short(Short::ZERO.plus(short)?));
        }
        let id = self.braces(options);
        self.check_depth(id)
    }
}
