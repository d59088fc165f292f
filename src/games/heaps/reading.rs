//! The ways to write a move in a heap game.

use super::{Cut, ForShow, Heap, HeapMove, Heaps};
use crate::game::{MAX_PARTS, Move};
use crate::text::Token::{self, Number, Sign, Word};
use crate::text::{Misread, Typed, has_any, letter, letter_index, no_such, only_numbers, settle};

/// What is done to a heap, before the rules are asked.
#[derive(Clone, Copy, Hash)]
enum HeapAction {
    Cut(Cut),
    /// Taking so many, and leaving those on the right.
    FromLeft(u64),
    /// Leaving or naming more counters than there are.
    Overreach(u64, u64),
    /// Starting from a size that the heap does not have.
    From(u64),
    PinZero,
    /// Knocking down so many pins, without saying which.
    SomePins(u64),
    /// Taking the first number, and saying that this leaves the second.
    Miscounted(u64, u64),
}

type HeapReading = (usize, HeapAction);

/// What the whole line says about two bare numbers, which its gist has lost.
#[derive(Clone, Copy)]
struct Phrasing {
    /// Nothing but numbers in brackets, which give what is left.
    is_result: bool,
    says_leave: bool,
    says_split: bool,
    is_listed: bool,
}

impl Heaps {
    pub(super) fn read_cut(&self, words: &[Token], typed: &Typed) -> Result<Move, Misread> {
        let said = typed.words();
        let phrasing = Phrasing {
            is_result: typed.is_bracketed() && !said.iter().any(|token| matches!(token, Word(_))),
            says_leave: has_any(&said, "split leave"),
            says_split: said.contains(&Word("split")),
            is_listed: typed.is_listed,
        };
        let mut readings = Vec::new();
        for (heap, rest) in self.places(words) {
            for action in self.actions(heap, rest, phrasing) {
                readings.push((heap, action));
            }
        }
        if readings.is_empty() {
            readings = self.by_numbers(words, phrasing);
        }
        if let [(heap, HeapAction::SomePins(count @ 1..=2))] = readings[..]
            && self.heaps[heap].size > count + 1
        {
            let row = letter(heap);
            let pins = if count == 1 { "pin 2" } else { "pins 2-3" };
            return Err(Misread::Outside(format!("Say which, as in “{row} {pins}”.")));
        }
        if let [(heap, HeapAction::Miscounted(count, left))] = readings[..]
            && let Some(heap) = self.heaps.get(heap)
        {
            return Err(Misread::Outside(format!(
                "Taking {count} from {} does not leave {left}. Give the one that you mean.",
                heap.size
            )));
        }
        settle(readings, |&(heap, action)| {
            self.checked((heap, action)).map(|played| self.move_in(heap, played))
        })
    }

    /// Each heap that the words may name, and the words that are left.
    fn places<'t, 'a>(&self, words: &'t [Token<'a>]) -> Vec<(usize, &'t [Token<'a>])> {
        let named =
            |name, rest| Vec::from_iter(letter_index(name, self.heaps.len()).zip(Some(rest)));
        let all = |heaps: Vec<usize>, rest| heaps.into_iter().map(|heap| (heap, rest)).collect();
        let numbered = |number: u64| {
            let by_place =
                (1..=self.heaps.len() as u64).contains(&number).then(|| number as usize - 1);
            by_place.into_iter().chain(self.of_size(number)).collect()
        };
        let is_name = |name| name != "all" && letter_index(name, self.heaps.len()).is_some();
        match *words {
            [Word(name), Sign('-' | '='), Number(_), ..] => named(name, &words[1..]),
            [ref rest @ .., Word("from" | "in"), Word(name)] => named(name, rest),
            [ref rest @ .., Word("from" | "in"), Sign('#'), Number(number)]
            | [Sign('#'), Number(number), ref rest @ ..] => all(numbered(number), rest),
            [ref rest @ .., Word("from"), Number(size)] => all(self.of_size(size), rest),
            [Word("take"), Number(_), Word("from"), Word(name), Word("leave"), Number(_)] => {
                named(name, words)
            }
            [Word("take"), Word(name)] if is_name(name) => named(name, &[Word("all")]),
            [Word("leave"), Word(name), Number(_)] if is_name(name) => Vec::new(),
            [Word("from" | "in" | "take" | "leave"), Word(name), ref rest @ ..]
            | [Word(name), ref rest @ ..]
            | [ref rest @ .., Word(name)]
                if is_name(name) && !["by", "to"].contains(&name) =>
            {
                named(name, rest)
            }
            [Word(name), Number(_)] if is_name(name) => named(name, &words[1..]),
            [Sign('-'), ..] => Vec::new(),
            _ if self.open().count() > 1 => Vec::new(),
            _ => vec![(self.heaps.iter().position(|heap| heap.size > 0).unwrap_or(0), words)],
        }
    }

    fn of_size(&self, size: u64) -> Vec<usize> {
        (0..self.heaps.len()).filter(|&heap| size > 0 && self.heaps[heap].size == size).collect()
    }

    /// The readings of what is done to one heap.
    fn actions(&self, heap: usize, words: &[Token], phrasing: Phrasing) -> Vec<HeapAction> {
        let size = self.heaps.get(heap).map_or(0, |heap| heap.size);
        let has_pins = self.heaps.get(heap).is_some_and(|heap| heap.rule.is_kayles());
        let is_two_moves =
            phrasing.is_listed && self.heaps.get(heap).is_some_and(|heap| !heap.rule.can_split());
        let take = |count| HeapAction::Cut(Cut::Take(count));
        let words =
            &words[words.iter().take_while(|word| word.is_in(": , # take by from down")).count()..];
        let words =
            words.strip_prefix(&[Word("leave")]).filter(|rest| rest.len() > 1).unwrap_or(words);
        match *words {
            [Number(part)] | [Word("to" | "leave"), Number(part)] if phrasing.says_split => {
                vec![leaving(size, part, size.saturating_sub(part))]
            }
            [Number(number)] if phrasing.is_result && !phrasing.is_listed => {
                vec![take(number), leaving(size, number, 0)]
            }
            [Number(count), Word("pins")] if has_pins => vec![HeapAction::SomePins(count)],
            [Number(count)]
            | [Sign('-') | Word("by"), Number(count)]
            | [Number(count), Word("pins")] => vec![take(count)],
            [Word("all")] => vec![take(size)],
            [Word("leave"), Number(left)] => vec![leaving(size, left, 0)],
            [Word("pins"), ref pins @ ..] => match *pins {
                [Number(pin)] => vec![knocking(size, pin, pin)],
                [Number(a), Number(b)]
                | [Number(a), Sign('-' | ',' | '&') | Word("and" | "to"), Number(b)] => {
                    vec![knocking(size, a, b)]
                }
                _ => Vec::new(),
            },
            [Number(a), Sign(',' | '&'), Number(b)] if phrasing.is_result => {
                vec![leaving(size, a, b)]
            }
            [Number(a), Sign('+'), Number(b)] => vec![leaving(size, a, b)],
            [Number(a), Word("and"), Number(b)] if phrasing.says_leave && !is_two_moves => {
                vec![leaving(size, a, b)]
            }
            [Number(count), Word("from"), Word(_), Word("leave"), Number(left)]
            | [Number(count), Sign(',') | Word("and" | "to"), Word("leave"), Number(left)]
            | [Number(count), Word("leave"), Number(left)] => match size.checked_sub(count) {
                Some(rest) if rest != left => vec![HeapAction::Miscounted(count, left)],
                _ => vec![take(count)],
            },
            [Number(from), Sign('-'), Number(count), Sign('='), Number(left)]
                if from == size && from.checked_sub(count) == Some(left) =>
            {
                vec![take(count)]
            }
            [Number(a), Sign('-'), Number(b)] => {
                let shrunk = [take(b), leaving(size, b, 0)].into_iter().filter(|_| a == size);
                has_pins.then(|| knocking(size, a, b)).into_iter().chain(shrunk).collect()
            }
            [Number(a), Word("to"), Number(b)] if has_pins && a < b => vec![knocking(size, a, b)],
            [Number(a), Sign('&') | Word("and"), Number(b)]
                if has_pins && !phrasing.is_listed && a != b =>
            {
                vec![knocking(size, a, b)]
            }
            [Number(a), Number(b)] | [Number(a), Sign(',') | Word("and"), Number(b)]
                if has_pins && !phrasing.is_listed =>
            {
                (a != b)
                    .then(|| knocking(size, a, b))
                    .into_iter()
                    .chain([leaving(size, a, b)])
                    .collect()
            }
            [Number(from), Sign('=') | Word("to"), Number(_), ..] if from != size => {
                vec![HeapAction::From(from)]
            }
            [Number(_), Sign('=') | Word("to"), ref parts @ ..]
            | [Sign('=') | Word("to"), ref parts @ ..] => match *parts {
                [Number(left)] => vec![leaving(size, left, 0)],
                [Number(a), Sign('+' | ',' | '&') | Word("and"), Number(b)] => {
                    vec![leaving(size, a, b)]
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    /// A move that names no heap: `3 -> 1`, or all the heaps that it leaves.
    fn by_numbers(&self, words: &[Token], phrasing: Phrasing) -> Vec<HeapReading> {
        let words = words.strip_prefix(&[Word("leave")]).unwrap_or(words);
        if let Some(arrow) = words.iter().position(|&word| word == Word("to"))
            && let Some(left) = sizes_in(&words[arrow + 1..])
            && (arrow == 0 || sizes_in(&words[..arrow]) == Some(self.all_sizes()))
        {
            return self.leading_to(left);
        }
        if let [Number(size), Sign('-' | '=') | Word("to"), ..] = *words {
            let in_heap = |heap| {
                self.actions(heap, words, phrasing).into_iter().map(move |action| (heap, action))
            };
            return self.of_size(size).into_iter().flat_map(in_heap).collect();
        }
        match sizes_in(words) {
            Some(left) if !phrasing.is_listed || phrasing.is_result => self.leading_to(left),
            _ => Vec::new(),
        }
    }

    /// The moves that would leave these sizes: in this order if any does, and else in any order.
    fn leading_to(&self, mut left: Vec<u64>) -> Vec<HeapReading> {
        let sizes = self.all_sizes();
        let changed: Vec<usize> =
            (0..sizes.len()).filter(|&at| left.get(at) != Some(&sizes[at])).collect();
        if let [heap] = changed[..]
            && left.len() == sizes.len()
        {
            return vec![(heap, leaving(sizes[heap], left[heap], 0))];
        }
        let mut gone = Vec::new();
        left.retain(|&size| size > 0);
        for size in sizes.into_iter().filter(|&size| size > 0) {
            match left.iter().position(|&other| other == size) {
                Some(at) => _ = left.remove(at),
                None => gone.push(size),
            }
        }
        let [size] = gone[..] else { return Vec::new() };
        if left.len() > 2 {
            return Vec::new();
        }
        left.resize(2, 0);
        self.of_size(size).into_iter().map(|heap| (heap, leaving(size, left[0], left[1]))).collect()
    }

    /// The move, or else the rule that it breaks.
    fn checked(&self, (index, action): HeapReading) -> Result<HeapMove, String> {
        let Some(Heap { rule, size, .. }) = self.heaps.get(index) else {
            return Err(no_such("heap", index, self.heaps.len() - 1));
        };
        let heap = format!("{} {}", if rule.is_kayles() { "Row" } else { "Heap" }, letter(index));
        let taking = |count| self.checked((index, HeapAction::Cut(Cut::Take(count))));
        match action {
            _ if *size == 0 => Err(format!("{heap} is empty.")),
            HeapAction::FromLeft(count) => {
                Ok(HeapMove { is_from_left: ForShow(rule.is_kayles()), ..taking(count)? })
            }
            HeapAction::SomePins(count) | HeapAction::Miscounted(count, _) => taking(count),
            HeapAction::PinZero => Err("Pins count from 1.".to_owned()),
            HeapAction::From(_) => Err(format!("{heap} has {size} now.")),
            HeapAction::Overreach(..) => Err(format!("{heap} has only {size}.")),
            HeapAction::Cut(Cut::Take(count)) if count > *size => {
                Err(format!("{heap} has only {size}."))
            }
            HeapAction::Cut(Cut::Take(0)) => {
                Err("A move must change something: there is no passing.".to_owned())
            }
            HeapAction::Cut(cut) if rule.allows(*size, cut) => {
                let played = HeapMove::new(cut);
                if self.position.check_result(&self.move_in(index, played)).is_err() {
                    return Err(format!("A split would pass the limit of {MAX_PARTS} heaps."));
                }
                Ok(played)
            }
            HeapAction::Cut(Cut::Split(..)) if !rule.can_split() => {
                Err(format!("{heap} cannot be split: you may only {}.", rule.in_words()))
            }
            HeapAction::Cut(_) => {
                Err(format!("{heap} does not allow that: you may only {}.", rule.in_words()))
            }
        }
    }
}

/// Several numbers, and nothing else.
fn sizes_in(words: &[Token]) -> Option<Vec<u64>> {
    only_numbers(words, ", ( ) [ ] { } and from nim").filter(|sizes| sizes.len() > 1)
}

fn leaving(size: u64, a: u64, b: u64) -> HeapAction {
    match (a, b) {
        _ if a.saturating_add(b) > size => HeapAction::Overreach(a, b),
        (0, 1..) => HeapAction::FromLeft(size - b),
        _ => HeapAction::Cut(Cut::leaving(size, a, b)),
    }
}

fn knocking(size: u64, a: u64, b: u64) -> HeapAction {
    match (a.min(b), a.max(b)) {
        (0, _) => HeapAction::PinZero,
        (first, last) if last > size => HeapAction::Overreach(first, last),
        (first, last) => leaving(size, first - 1, size - last),
    }
}
