//! The answers to a question that can be pointed at.

use std::collections::{HashMap, HashSet};

use crate::game::{Move, Position};
use crate::page::{Piece, Span, Spot, plain};
use crate::tutor::{Form, Question};
use crate::view::scene::taken_by;

/// A position with more moves than this is played by typing. No window could show them all.
const MOST_MOVES: usize = 50_000;
/// Up to so many moves get buttons, where the figure cannot make them all.
const MOST_BUTTONS: usize = 12;

#[derive(Default)]
pub struct Offer {
    position: Option<Position>,
    /// Each gesture on the screen, and its move. Without one, the move has to be typed.
    gestures: HashMap<Vec<Spot>, Option<Move>>,
    pub items: Vec<Pickable>,
    /// What stands between the entries, if the answer is a list.
    pub separator: Option<&'static str>,
}

pub struct Pickable {
    /// The line that it stands for. `None` hands in the list.
    pub answer: Option<String>,
    /// Its words on the answer line. A choice stands in the page instead.
    pub button: Option<Span>,
    /// Whether it goes on the list, if there is one.
    pub is_entry: bool,
}

impl Pickable {
    fn entry(answer: impl ToString, button: Option<Span>) -> Self {
        Self { answer: Some(answer.to_string()), button, is_entry: true }
    }

    fn button(text: Span, answer: &str) -> Self {
        Self { is_entry: false, ..Self::entry(answer, Some(text)) }
    }
}

impl Offer {
    /// `shown` are the spots that are drawn.
    pub fn of(question: &Question, shown: &HashSet<Spot>) -> Self {
        match (question.form(), question.position()) {
            (Form::Typed | Form::Words, _) | (Form::Moves { .. }, None) => Self::default(),
            (Form::Moves { is_list, may_be_none }, Some(position)) => {
                let gestures = gestures(position, shown);
                let buttons = move_buttons(position, &gestures);
                let offer = Self::new(buttons, is_list.then_some(", "), may_be_none);
                Self { position: Some(position.clone()), gestures, ..offer }
            }
            (Form::Choices(lines), _) => {
                Self::new(lines.iter().map(|line| Pickable::entry(line, None)), None, false)
            }
            (Form::Order { count }, _) => {
                Self::new((1..=count).map(|number| Pickable::entry(number, None)), Some(" "), false)
            }
            (Form::Members { count, is_list }, _) => {
                let items = (1..=count).map(|number| Pickable::entry(number, None));
                Self::new(items, is_list.then_some(", "), is_list)
            }
            (Form::Buttons { buttons, separator, may_be_none }, _) => {
                let items =
                    buttons.into_iter().map(|(text, line)| Pickable::entry(line, Some(text)));
                Self::new(items, separator, may_be_none)
            }
        }
    }

    fn new(
        items: impl IntoIterator<Item = Pickable>,
        separator: Option<&'static str>,
        may_be_none: bool,
    ) -> Self {
        let done =
            separator.map(|_| Pickable { answer: None, ..Pickable::button(plain("done"), "") });
        let none = may_be_none.then(|| Pickable::button(plain("none"), "none"));
        Self {
            items: items.into_iter().chain(done).chain(none).collect(),
            separator,
            ..Self::default()
        }
    }

    /// With two more buttons, if the tutor `is_asking_back` whether it has read a line rightly.
    pub fn with_yes_and_no(mut self, is_asking_back: bool) -> Self {
        if is_asking_back {
            self.items.extend(["yes", "no"].map(|word| Pickable::button(plain(word), word)));
        }
        self
    }

    pub fn is_list(&self) -> bool {
        self.separator.is_some()
    }

    pub fn has_move_buttons(&self) -> bool {
        self.position.is_some() && self.items.iter().any(|item| item.is_entry)
    }

    /// Whether some answers, or all, have to be typed. One button alone only opens another way.
    pub fn needs_typing(&self) -> bool {
        let entries = self.items.iter().filter(|item| item.is_entry).count();
        if self.position.is_none() {
            return entries < 2 && !self.is_list();
        }
        entries == 0 && (self.gestures.is_empty() || self.gestures.values().any(Option::is_none))
    }

    pub fn is_empty(&self) -> bool {
        self.gestures.is_empty() && self.items.is_empty()
    }

    /// The spots that can follow these.
    pub fn after(&self, picked: &[Spot]) -> HashSet<Spot> {
        let rests = self.gestures.keys().filter_map(|gesture| gesture.strip_prefix(picked));
        rests.filter_map(|rest| rest.first().copied()).collect()
    }

    /// `None` while the gesture is unfinished, and `Some(None)` if its move has to be typed.
    pub fn completed(&self, gesture: &[Spot]) -> Option<Option<&Move>> {
        self.gestures.get(gesture).map(Option::as_ref)
    }

    pub fn spelling(&self, played: &Move) -> String {
        self.position.as_ref().map(|position| position.spelling(played)).unwrap_or_default()
    }

    pub fn last_spot(&self, played: &Move) -> Option<Spot> {
        self.position.as_ref()?.gesture(played).pop()
    }

    pub fn label(&self, spot: Spot) -> Option<String> {
        Some(self.position.as_ref()?.figure(None).parts.get(spot.part)?.label.clone())
    }

    /// The pieces that a move takes away.
    pub fn taken_by(&self, played: &Move) -> Vec<Spot> {
        self.position.as_ref().map(|position| taken_by(position, played)).unwrap_or_default()
    }
}

/// Where the figure cannot make every move: all of them if they are few, or else just the rest.
fn move_buttons(position: &Position, gestures: &HashMap<Vec<Spot>, Option<Move>>) -> Vec<Pickable> {
    let made: HashSet<&Move> = gestures.values().flatten().collect();
    let rest = position.moves().filter(|legal| !made.contains(legal));
    let mut moves = Vec::from_iter(rest.take(MOST_BUTTONS + 1));
    if moves.is_empty() || moves.len() > MOST_BUTTONS {
        return Vec::new();
    }
    if made.len() + moves.len() <= MOST_BUTTONS {
        moves = position.moves().collect();
    }
    moves.iter().map(|legal| Pickable::entry(legal, Some(plain(legal)))).collect()
}

/// Where pieces are not drawn, their part's label stands for all their moves, and starts a line.
/// No named move starts that way.
fn gestures(position: &Position, shown: &HashSet<Spot>) -> HashMap<Vec<Spot>, Option<Move>> {
    let is_shown = |spot: &Spot| shown.contains(spot);
    let mut gestures = HashMap::new();
    let is_named = position.wording().has_named_moves;
    for (count, played) in position.moves_to_point_at().enumerate() {
        if count == MOST_MOVES {
            return HashMap::new();
        }
        let mut gesture = position.gesture(&played);
        if let Some(&hidden) = gesture.iter().find(|spot| !is_named && !is_shown(spot)) {
            gesture = vec![Spot { piece: Spot::LABEL, ..hidden }];
        }
        if gesture.iter().all(is_shown) {
            gestures.entry(gesture).and_modify(|only| *only = None).or_insert(Some(played));
        }
    }
    gestures.retain(|_, played| played.is_some() || !is_named);
    for (backwards, played) in from_the_other_end(position, &gestures) {
        gestures.entry(backwards).or_insert(Some(played));
    }
    gestures
}

/// Two pins or matches that both go can be picked in either order. A piece that slides cannot.
fn from_the_other_end(
    position: &Position,
    gestures: &HashMap<Vec<Spot>, Option<Move>>,
) -> Vec<(Vec<Spot>, Move)> {
    let figure = position.figure(None);
    let is_counter =
        |spot| matches!(figure.piece_at(spot), Some(Piece::Match | Piece::Pin | Piece::Labelled));
    let mut reversed = Vec::new();
    for (gesture, played) in gestures {
        if let (&[first, last], Some(played)) = (&gesture[..], played)
            && is_counter(first)
            && is_counter(last)
        {
            reversed.push((vec![last, first], played.clone()));
        }
    }
    reversed
}
