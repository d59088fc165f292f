//! A form as somebody wrote it, which need not be the simplest.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::print::{ASCII, Signs, UNICODE, braced};
use super::simplify::MAX_STAR_LISTED;
use super::table::ValueTable;
use super::value::GameValue;
use super::{Player, ValueError};

/// A reversal through a later option of a nimber would leave a form that is past the limits.
const MOST_REPLIES: usize = MAX_STAR_LISTED as usize + 1;

/// It is read by `parse`. Two are equal if they are written alike, and not just equal in value.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WrittenForm {
    value: GameValue,
    /// `None` for the canonical form.
    spelling: Option<Arc<Spelling>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Spelling {
    Braces([Vec<WrittenForm>; 2]),
    Sum(Vec<WrittenForm>),
}

/// Why a form is not the simplest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The whole form, or the one inside it that has the option.
    pub form: WrittenForm,
    pub player: Player,
    pub option: WrittenForm,
    pub kind: FlawKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FlawKind {
    /// Another option is at least as good for the player.
    Dominated { by: WrittenForm },
    /// The opponent's reply leaves them at least as well off as before the option was taken.
    Reversible { through: WrittenForm },
}

impl From<GameValue> for WrittenForm {
    fn from(value: GameValue) -> Self {
        Self { value, spelling: None }
    }
}

impl WrittenForm {
    pub(super) fn braces(
        options: [Vec<Self>; 2],
        table: &mut ValueTable,
    ) -> Result<Self, ValueError> {
        let [left, right] =
            options.each_ref().map(|side| Vec::from_iter(side.iter().map(|one| one.value.clone())));
        let value = table.value_of_options([&left, &right])?;
        Ok(Self::spelt(value, Spelling::Braces(options)))
    }

    pub(super) fn sum(terms: Vec<Self>, table: &mut ValueTable) -> Result<Self, ValueError> {
        let terms = Vec::from_iter(terms.iter().flat_map(Self::terms).cloned());
        if let [only] = &terms[..] {
            return Ok(only.clone());
        }
        let value = table.value_of_sum(terms.iter().map(Self::value))?;
        // `1+↑3` is how that value prints, so it is a name and not a sum.
        if let [number, ups] = &terms[..]
            && value.has_short_name()
            && value.ascii() == format!("{}+{}", number.ascii(), ups.ascii())
        {
            return Ok(value.into());
        }
        Ok(Self::spelt(value, Spelling::Sum(terms)))
    }

    /// Braces that only spell out a canonical form without a short name are that form.
    fn spelt(value: GameValue, spelling: Spelling) -> Self {
        let is_canonical = !value.has_short_name()
            && matches!(&spelling, Spelling::Braces(options) if Player::BOTH.iter().all(|&player| {
                options[player as usize].iter().cloned().eq(value.options(player).map(Self::from))
            }));
        Self { value, spelling: (!is_canonical).then(|| Arc::new(spelling)) }
    }

    pub fn value(&self) -> &GameValue {
        &self.value
    }

    /// The options as they were written. A name or a sum has those of its canonical form, and a
    /// large nimber has too many to collect.
    pub fn options(&self, player: Player) -> Box<dyn Iterator<Item = Self> + '_> {
        match self.spelling.as_deref() {
            Some(Spelling::Braces(options)) => Box::new(options[player as usize].iter().cloned()),
            _ => Box::new(self.value.options(player).map(Self::from)),
        }
    }

    /// The same, without any that is written twice.
    pub fn distinct_options(&self, player: Player) -> impl Iterator<Item = Self> + '_ {
        let mut seen = FxHashSet::default();
        self.options(player)
            .filter(move |option| self.spelling.is_none() || seen.insert(option.clone()))
    }

    /// The forms that are written within it.
    fn inner_forms(&self) -> Vec<&Self> {
        match self.spelling.as_deref() {
            None => Vec::new(),
            Some(Spelling::Sum(terms)) => terms.iter().collect(),
            Some(Spelling::Braces(options)) => options.iter().flatten().collect(),
        }
    }

    /// Whether printing leaves out some of it.
    pub fn is_too_long(&self) -> bool {
        self.ascii().contains("...")
    }

    /// The largest nimber that is written in it, or is in the canonical form of a name.
    pub fn largest_star(&self) -> u64 {
        if self.spelling.is_some() {
            return self.inner_forms().into_iter().map(Self::largest_star).max().unwrap_or(0);
        }
        let mut table = ValueTable::default();
        let id = table.id(&self.value);
        table.facts(id).largest_star
    }

    /// Whether it is one `{…|…}`, or a switch such as `±1`.
    pub fn is_in_braces(&self) -> bool {
        match self.spelling.as_deref() {
            Some(spelling) => matches!(spelling, Spelling::Braces(_)),
            None => !self.value.has_short_name(),
        }
    }

    /// The terms of a sum, or else itself.
    pub fn terms(&self) -> &[Self] {
        match self.spelling.as_deref() {
            Some(Spelling::Sum(terms)) => terms,
            _ => std::slice::from_ref(self),
        }
    }

    /// Whether a sum is left to be worked out anywhere in it.
    pub fn has_sum(&self) -> bool {
        self.terms().len() > 1 || self.inner_forms().into_iter().any(Self::has_sum)
    }

    pub fn negated(&self) -> Self {
        let all = |forms: &Vec<Self>| forms.iter().map(Self::negated).collect();
        let value = self.value.negated();
        match self.spelling.as_deref() {
            None => value.into(),
            Some(Spelling::Sum(terms)) => Self::spelt(value, Spelling::Sum(all(terms))),
            Some(Spelling::Braces([left, right])) => {
                Self::spelt(value, Spelling::Braces([right, left].map(all)))
            }
        }
    }

    /// A dominated option comes first, as the easiest to see, and then a flaw within an option.
    pub fn first_flaw(&self) -> Option<Flaw> {
        let mut table = ValueTable::default();
        table.fuel = u64::MAX;
        self.flaw(&mut table)
    }

    fn flaw(&self, table: &mut ValueTable) -> Option<Flaw> {
        let options = match self.spelling.as_deref()? {
            Spelling::Sum(terms) => return terms.iter().find_map(|term| term.flaw(table)),
            Spelling::Braces(options) => options,
        };
        let mut sides = Player::BOTH.into_iter().zip(options);
        let dominated = sides.clone().find_map(|(player, own)| self.dominated(player, own, table));
        dominated
            .or_else(|| options.iter().flatten().find_map(|option| option.flaw(table)))
            .or_else(|| sides.find_map(|(player, own)| self.reversible(player, own, table)))
    }

    fn dominated(&self, player: Player, own: &[Self], table: &mut ValueTable) -> Option<Flaw> {
        let ids = Vec::from_iter(own.iter().map(|option| table.id(&option.value)));
        let mut pairs = (0..own.len()).flat_map(|weak| (0..own.len()).map(move |by| [weak, by]));
        let [weak, by] =
            pairs.find(|&[weak, by]| weak != by && table.is_as_good(player, ids[by], ids[weak]))?;
        let kind = FlawKind::Dominated { by: own[by].clone() };
        Some(Flaw { form: self.clone(), player, option: own[weak].clone(), kind })
    }

    fn reversible(&self, player: Player, own: &[Self], table: &mut ValueTable) -> Option<Flaw> {
        let whole = table.id(&self.value);
        own.iter().find_map(|option| {
            let through =
                option.value.options(player.other()).take(MOST_REPLIES).find(|reply| {
                    let reply = table.id(reply);
                    table.is_as_good(player, whole, reply)
                })?;
            let kind = FlawKind::Reversible { through: through.into() };
            Some(Flaw { form: self.clone(), player, option: option.clone(), kind })
        })
    }

    pub fn ascii(&self) -> String {
        self.written(&ASCII)
    }

    fn written(&self, signs: &Signs) -> String {
        let all = |forms: &Vec<Self>| Vec::from_iter(forms.iter().map(|form| form.written(signs)));
        match self.spelling.as_deref() {
            None => self.value.written(signs),
            Some(Spelling::Braces(options)) => braced(options.each_ref().map(all)),
            Some(Spelling::Sum(terms)) => all(terms).join(" + "),
        }
    }
}

impl fmt::Display for WrittenForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written(&UNICODE))
    }
}

impl fmt::Debug for WrittenForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
