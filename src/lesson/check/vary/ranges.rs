//! One `vary`: the numbers that it allows, and drawing some of them.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::lang::parser::{clauses, parse};
use crate::lang::{ClauseSyntax, Clauses, Condition, Fault, Frame, Scope, Sweep, Worked};
use crate::lesson::Numbers;
use crate::lesson::check::placeholder::PLACEHOLDERS;
use crate::lesson::check::template::mentions;
use crate::questions::SOLVER_WORDS;
use crate::theory::Dice;

/// More variants than this are drawn without being listed, and `check` samples them.
pub const MOST_LISTED: usize = 10_000;
const FUEL: u64 = 2_000_000;
/// How often a draw may miss the `if`, where the variants are not listed.
const MOST_MISSES: usize = 200_000;
const FOR: &str = "for ";

pub struct Vary {
    pub letters: Vec<String>,
    /// Whether a range or the `if` of a step uses a letter of the lesson.
    pub is_dependent: bool,
    loops: Clauses,
    /// The same in pieces: each letter's values, and then the `if`.
    ranges: Vec<Range>,
    condition: Option<Condition>,
    slots: Vec<usize>,
    frame_size: usize,
    /// For each choice of the lesson's numbers.
    listings: HashMap<Numbers, Arc<Listing>>,
}

enum Range {
    Whole(Sweep),
    Set(Clauses),
}

/// The value of each letter, in their order.
type Values = SmallVec<[i64; 4]>;

pub struct Listing {
    pub variants: Vec<Values>,
    /// Or else there are too many, and these are the first.
    pub is_complete: bool,
}

impl Vary {
    /// `outer` has the lesson's letters, which a step's ranges may use.
    pub fn compile(text: &str, outer: &Numbers) -> Worked<Self> {
        let bare = text.strip_prefix(FOR).unwrap_or(text);
        let in_text = |fault: Box<Fault>| {
            let place = |at: usize| (at + text.len() - bare.len()).saturating_sub(FOR.len());
            Box::new(Fault { span: place(fault.span.start)..place(fault.span.end), ..*fault })
        };
        let mut vary = Self::of_clauses(&format!("{FOR}{bare}"), outer).map_err(in_text)?;
        vary.is_dependent = outer.0.keys().any(|letter| mentions(text, letter));
        Ok(vary)
    }

    fn of_clauses(text: &str, outer: &Numbers) -> Worked<Self> {
        let syntax = parse(text, clauses)?;
        let mut scope = Scope::default();
        outer.0.keys().for_each(|letter| _ = scope.declare(letter));
        let mut piecewise = scope.clone();
        let loops = scope.clauses(&syntax)?;
        let mut ranges = Vec::new();
        for one in &syntax.loops {
            let (letter, span, _) = one;
            let word = letter.to_lowercase();
            if SOLVER_WORDS.contains(&word.as_str()) || PLACEHOLDERS.contains(&word.as_str()) {
                let cause = format!("`{letter}` has a meaning already");
                return Err(Fault::new(span, cause, "use another letter"));
            }
            let alone = ClauseSyntax { loops: vec![one.clone()], condition: None };
            let mut set = piecewise.clauses(&alone)?;
            ranges.push(set.take_sweep().map_or(Range::Set(set), Range::Whole));
        }
        let condition = syntax.condition.map(|condition| piecewise.condition(&condition));
        let letters = Vec::from_iter(syntax.loops.into_iter().map(|(letter, ..)| letter));
        Ok(Self {
            slots: letters.iter().filter_map(|letter| scope.slot(letter)).collect(),
            letters,
            is_dependent: false,
            loops,
            ranges,
            condition: condition.transpose()?,
            frame_size: scope.slots.max(piecewise.slots),
            listings: HashMap::new(),
        })
    }

    fn frame(&self, outer: &Numbers) -> Frame {
        let mut frame = Frame::new(self.frame_size, FUEL);
        frame.slots.iter_mut().zip(outer.0.values()).for_each(|(slot, &value)| *slot = value);
        frame
    }

    fn values_in(&self, frame: &Frame) -> Values {
        self.slots.iter().map(|&slot| frame.slots[slot]).collect()
    }

    pub fn numbers(&self, values: &[i64]) -> Numbers {
        Numbers(self.letters.iter().cloned().zip(values.iter().copied()).collect())
    }

    pub fn listing(&mut self, outer: &Numbers) -> Worked<Arc<Listing>> {
        let key = if self.is_dependent { outer } else { &Numbers::default() };
        if let Some(known) = self.listings.get(key) {
            return Ok(known.clone());
        }
        let frame = &mut self.frame(outer);
        let mut variants = Vec::new();
        let walk = self.loops.each(frame, &mut |frame| {
            variants.push(self.values_in(frame));
            Ok(variants.len() <= MOST_LISTED)
        });
        let is_complete = if frame.fuel == 0 { false } else { walk? };
        if is_complete {
            variants = Vec::from_iter(IndexSet::<_, FxBuildHasher>::from_iter(variants));
        } else {
            variants.truncate(1);
        }
        let listing = Arc::new(Listing { variants, is_complete });
        self.listings.insert(key.clone(), listing.clone());
        Ok(listing)
    }

    /// The variant that stands for all: the first, unless that is too far to look.
    pub fn first(&mut self, outer: &Numbers) -> Worked<Option<Numbers>> {
        let first = self.listing(outer)?.variants.first().map(|values| self.numbers(values));
        Ok(first.or_else(|| self.draw(outer, &mut Dice::new(0))))
    }

    /// `None` if there is no variant, or none can be found.
    pub fn draw(&mut self, outer: &Numbers, dice: &mut Dice) -> Option<Numbers> {
        let listing = self.listing(outer).ok()?;
        if listing.is_complete {
            return dice.pick(&listing.variants).map(|values| self.numbers(values));
        }
        let frame = &mut self.frame(outer);
        (0..MOST_MISSES).find(|_| self.roll(frame, dice).is_some())?;
        Some(self.numbers(&self.values_in(frame)))
    }

    /// Gives each letter a value of its range. `None` if those do not meet the `if`.
    fn roll(&self, frame: &mut Frame, dice: &mut Dice) -> Option<()> {
        for (range, &slot) in self.ranges.iter().zip(&self.slots) {
            frame.slots[slot] = match range {
                Range::Whole(sweep) => {
                    let range = sweep.members(frame).ok().filter(|range| !range.is_empty())?;
                    let offset = dice.roll(0..=range.end().abs_diff(*range.start()));
                    range.start().wrapping_add_unsigned(offset)
                }
                Range::Set(set) => {
                    let mut values = Vec::new();
                    let mut note = |frame: &mut Frame| {
                        values.push(frame.slots[slot]);
                        Ok(true)
                    };
                    set.each(frame, &mut note).ok()?;
                    *dice.pick(&values)?
                }
            };
        }
        let holds = self.condition.as_ref().map_or(Ok(true), |condition| condition.holds(frame));
        holds.ok()?.then_some(())
    }
}
