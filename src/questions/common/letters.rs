//! What a family's letters mean once play has begun.

use crate::game::Position;
use crate::text::Board;
use crate::tutor::Family;

/// The most positions that a family may stand for, with all their arrangements.
pub const MAX_ARRANGEMENTS: usize = 100_000;

/// The letters for the size of a board.
pub const SIZE: [&str; 2] = ["rows", "cols"];

/// A letter that stands alone as a number of the position means that number now. Any other, such
/// as `m` in `max=m`, keeps its starting value.
pub struct Letters {
    pub names: Vec<String>,
    /// Where each stands among the position's numbers, if it does.
    places: Vec<Option<Place>>,
    /// Whether the names end with [`SIZE`], which is that of the first part.
    has_size: bool,
}

/// A part, and one of its numbers.
type Place = (usize, usize);

impl Letters {
    pub fn of(family: &Family) -> Self {
        let mut letters =
            if family.letters.is_empty() { Self::usual(family) } else { Self::given(family) };
        letters.has_size = family.members.iter().all(|member| size(&member.position).is_some());
        if letters.has_size {
            letters.names.extend(SIZE.map(String::from));
        }
        letters
    }

    fn given(family: &Family) -> Self {
        let mut places = vec![None; family.letters.len()];
        let mut free = places_in(&family.members[family.example].position);
        let numbers =
            Vec::from_iter(family.members.iter().map(|member| member.position.view().numbers()));
        for word in lone_words(&family.form) {
            let Some(letter) = family.letters.iter().position(|letter| *letter == word) else {
                continue;
            };
            if places[letter].is_some() {
                continue;
            }
            let holds_it = |&place: &Place| {
                let mut members = family.members.iter().zip(&numbers);
                members.all(|(member, numbers)| at(numbers, place) == member.values[letter])
            };
            places[letter] = free.iter().position(holds_it).map(|index| free.remove(index));
        }
        Self { names: family.letters.clone(), places, has_size: false }
    }

    /// For positions that were written without letters: the game's own, or `n`, or `a`, `b` and so on.
    fn usual(family: &Family) -> Self {
        let first = &family.members[0].position;
        let places = places_in(first);
        let are_alike = family.members.iter().all(|member| places_in(&member.position) == places);
        let own = first.view().letters();
        let names: Vec<String> = match places.len() {
            _ if !are_alike => Vec::new(),
            count if count == own.len() => own,
            1 => vec!["n".to_owned()],
            count @ ..=8 => ('a'..='h').take(count).map(String::from).collect(),
            _ => Vec::new(),
        };
        let places = places.into_iter().take(names.len()).map(Some).collect();
        Self { places, names, has_size: false }
    }

    /// The letters' values in a position that follows from the member with the values `start`.
    pub fn now(&self, position: &Position, start: &[i64]) -> Vec<i64> {
        let numbers = position.view().numbers();
        let value = |(letter, place): (usize, &Option<Place>)| match place {
            Some(place) => at(&numbers, *place),
            None => start[letter],
        };
        let size = self.has_size.then(|| size(position)).flatten();
        self.places.iter().enumerate().map(value).chain(size.into_iter().flatten()).collect()
    }

    /// Those of the values `start` that never change.
    pub fn constants(&self, start: &[i64]) -> Vec<i64> {
        let fixed = start.iter().zip(&self.places).filter(|(_, place)| place.is_none());
        fixed.map(|(&value, _)| value).collect()
    }

    /// The letters that follow the play.
    pub fn changing(&self) -> impl Iterator<Item = &String> {
        self.names
            .iter()
            .zip(&self.places)
            .filter(|(_, place)| place.is_some())
            .map(|(name, _)| name)
    }
}

/// Every position that a member stands for. One that gives only its gaps stands for many boards.
pub fn arrangements(family: &Family, index: usize) -> Vec<Position> {
    let position = &family.members[index].position;
    let is_by_gaps = family.form.to_lowercase().replace(' ', "").contains("gaps=");
    let all = is_by_gaps.then(|| position.view().arrangements(MAX_ARRANGEMENTS + 1)).flatten();
    all.unwrap_or_else(|| vec![position.clone()])
}

fn size(position: &Position) -> Option<[i64; 2]> {
    let cells = position.view().board(0)?;
    let board = Board::of(&cells);
    Some([board.rows as i64, board.cols as i64])
}

/// A number that is gone counts as 0.
fn at(numbers: &[Vec<i64>], (part, index): Place) -> i64 {
    numbers.get(part).and_then(|numbers| numbers.get(index)).copied().unwrap_or(0)
}

fn places_in(position: &Position) -> Vec<Place> {
    let parts = position.view().numbers().into_iter().enumerate();
    parts.flat_map(|(part, numbers)| (0..numbers.len()).map(move |index| (part, index))).collect()
}

/// The words after the game's name that are in no option but `gaps`.
fn lone_words(form: &str) -> Vec<String> {
    let tight = form.to_lowercase().replace(" =", "=").replace("= ", "=").replace(", ", ",");
    let terms = tight.split_whitespace().skip(1).map(|term| term.trim_start_matches("gaps="));
    let words = terms
        .filter(|term| !term.contains('='))
        .flat_map(|term| term.split([',', '(', ')', '[', ']']));
    words.map(str::to_owned).collect()
}
