//! What has been pointed at so far. It ends in the line that the student could have typed.

use super::offer::{Offer, Pickable};
use super::{Light, Lights, Target};
use crate::game::Move;
use crate::page::Spot;
use crate::text::joined;

#[derive(Default)]
pub struct Pointer {
    pub offer: Offer,
    /// The start of a gesture.
    pub picked: Vec<Spot>,
    /// The entries so far, where a list is asked for, and the spot that each move ended on.
    listed: Vec<(String, Option<Spot>)>,
    /// Where the arrow keys have led.
    cursor: Option<Target>,
    /// What the mouse is over. Enter never picks that.
    hovered: Option<Target>,
    /// Until the student points, the board stays unlit.
    is_awake: bool,
}

pub enum Pointed {
    Answer(String),
    /// The start of a line, which has to be finished by typing.
    Start(String),
}

impl Pointer {
    /// Takes what a screen offers, which a window's size can change.
    pub fn offer(&mut self, offer: Offer) {
        *self = Self { offer, listed: std::mem::take(&mut self.listed), ..Self::default() };
    }

    pub fn has_targets(&self) -> bool {
        !self.offer.is_empty()
    }

    pub fn is_awake(&self) -> bool {
        self.is_awake
    }

    pub fn cursor(&self) -> Option<Target> {
        self.cursor
    }

    pub fn set_cursor(&mut self, target: Option<Target>) {
        self.cursor = target;
        self.hovered = None;
        self.is_awake = true;
    }

    /// What can be picked now.
    pub fn targets(&self) -> Vec<Target> {
        let spots = self.offer.after(&self.picked).into_iter().map(Target::Spot);
        let items = if self.picked.is_empty() { self.offer.items.len() } else { 0 };
        spots.chain((0..items).map(Target::Item)).collect()
    }

    pub fn focus(&self) -> Option<Target> {
        self.cursor.or(self.hovered)
    }

    /// The move that picking the focus would make.
    pub fn move_in_focus(&self) -> Option<&Move> {
        let Target::Spot(spot) = self.focus()? else { return None };
        self.offer.completed(&[&self.picked[..], &[spot]].concat())?
    }

    /// A later light takes the place of an earlier one.
    pub fn lights(&self) -> Lights {
        let mut lights = Lights::new();
        let mut light_up = |spots: Vec<Spot>, light| {
            lights.extend(spots.into_iter().map(|spot| (Target::Spot(spot), light)))
        };
        if self.is_awake {
            light_up(Vec::from_iter(self.offer.after(&self.picked)), Light::Offered);
        }
        if let Some(played) = self.move_in_focus() {
            light_up(self.offer.taken_by(played), Light::Going);
        }
        light_up(self.listed.iter().filter_map(|&(_, spot)| spot).collect(), Light::Picked);
        light_up(self.picked.clone(), Light::Picked);
        for (index, item) in self.offer.items.iter().enumerate() {
            if self.listed.iter().any(|(entry, _)| Some(entry) == item.answer.as_ref()) {
                lights.insert(Target::Item(index), Light::Picked);
            }
        }
        lights.extend(self.focus().map(|target| (target, Light::Focus)));
        lights
    }

    pub fn hover(&mut self, target: Option<Target>) {
        self.hovered = target.filter(|target| self.targets().contains(target));
        self.cursor.take_if(|_| self.hovered.is_some());
    }

    /// A click on something that cannot be picked shows what can.
    pub fn click(&mut self, target: Target) -> Option<Pointed> {
        self.set_cursor(None);
        match target {
            _ if self.targets().contains(&target) => self.pick(target),
            Target::Spot(spot) if self.picked.contains(&spot) => {
                self.picked.clear();
                None
            }
            Target::Spot(spot) if !self.offer.after(&[]).contains(&spot) => None,
            // Another piece, or a button, replaces the one that was picked.
            _ => {
                self.picked.clear();
                self.pick(target)
            }
        }
    }

    /// Ends a drag, which can only finish a gesture.
    pub fn release(&mut self, target: Target) -> Option<Pointed> {
        let is_next = !self.picked.is_empty() && self.targets().contains(&target);
        is_next.then(|| self.pick(target))?
    }

    pub fn pick(&mut self, target: Target) -> Option<Pointed> {
        let spot = match target {
            Target::Spot(spot) => spot,
            Target::Item(index) => {
                let Pickable { answer, is_entry, .. } = self.offer.items.get(index)?;
                return match answer.clone() {
                    Some(entry) if *is_entry && self.offer.is_list() => self.toggle(entry, None),
                    answer => answer.map(Pointed::Answer).or_else(|| self.hand_in()),
                };
            }
        };
        self.picked.push(spot);
        let played = self.offer.completed(&self.picked)?.cloned();
        self.picked.clear();
        match played {
            None => Some(Pointed::Start(self.give_way() + &self.offer.label(spot)?)),
            Some(played) if self.offer.is_list() => {
                self.toggle(played.to_string(), self.offer.last_spot(&played))
            }
            Some(played) => Some(Pointed::Answer(self.offer.spelling(&played))),
        }
    }

    /// Puts an entry on the list, or takes it off. That is no answer yet.
    fn toggle(&mut self, entry: String, spot: Option<Spot>) -> Option<Pointed> {
        match self.listed.iter().position(|listed| listed.0 == entry) {
            Some(at) => drop(self.listed.remove(at)),
            None => self.listed.push((entry, spot)),
        }
        None
    }

    pub fn hand_in(&self) -> Option<Pointed> {
        (!self.listed.is_empty()).then(|| Pointed::Answer(self.list()))
    }

    /// The entries of the list, each with the spot that its move ended on.
    pub fn entries(&self) -> impl Iterator<Item = (String, Option<Target>)> {
        self.listed.iter().map(|(entry, spot)| (entry.clone(), spot.map(Target::Spot)))
    }

    /// Takes back what `entries` gave at the same question.
    pub fn relist(&mut self, entries: impl Iterator<Item = (String, Option<Target>)>) {
        self.listed.clear();
        for (entry, target) in entries.filter(|_| self.offer.is_list()) {
            let spot = if let Some(Target::Spot(spot)) = target { Some(spot) } else { None };
            self.listed.push((entry, spot));
        }
    }

    pub fn list(&self) -> String {
        joined(self.listed.iter().map(|(entry, _)| entry), self.offer.separator.unwrap_or_default())
    }

    /// Lets go of the piece, or else of the last entry of the list, or else of the cursor.
    pub fn cancel(&mut self) {
        match std::mem::take(&mut self.picked).first() {
            Some(&first) => self.cursor = self.cursor.and(Some(Target::Spot(first))),
            None if self.listed.pop().is_some() => {}
            None => {
                self.cursor = None;
                self.is_awake = false;
            }
        }
        self.hovered = None;
    }

    /// Stops pointing, and gives the list so far as the start of a typed line.
    pub fn give_way(&mut self) -> String {
        let separator = self.offer.separator.unwrap_or_default();
        let start = self.listed.iter().map(|(entry, _)| format!("{entry}{separator}")).collect();
        *self = Self { offer: std::mem::take(&mut self.offer), ..Self::default() };
        start
    }
}
