//! How a defined game is spoken of and varied, in its author's words where there are any.

use std::sync::Arc;

use indexmap::IndexSet;

use super::argument::argue;

use super::{Sum, Term, grid};
use crate::game::{
    DiagramKind, Explain, Move, Position, Reason, Side, Solver, Tally, Teach, Turn, Unit, Wording,
};
use crate::games::defined::rules::parts_in_words;
use crate::games::defined::rules::{Definition, Rule};
use crate::games::defined::{Defined, example};
use crate::games::heaps::Heaps;
use crate::page::{Aid, Placement, Styled};
use crate::text::{joined, letter, listed, one_line, series};
use crate::theory::Dice;
use crate::tutor::counting::{lettered_row, values_by_size};
use crate::tutor::safe_moves;

/// How many moves are followed to find the positions nearby.
const NEARBY_MOVES: usize = 3_000;
const MOST_NAMES: usize = 6;
/// Longer rules are not repeated under each picture.
const LONGEST_REMINDER: usize = 150;

impl Teach for Sum {
    fn wording(&self) -> Wording {
        let (name, reminder) = match self.only_game() {
            Some(game) => (game.title.as_str(), caption(game)),
            None => ("A sum of games", Some("play in one part".to_owned())),
        };
        Wording {
            how_to_play: self.how_to_play(),
            reminder,
            has_named_moves: true,
            ..Wording::new(name, self.part_noun(), &self.example_move(), &[])
        }
    }

    fn summary(&self) -> Option<String> {
        let signs =
            self.position.parts().iter().map(|part| if part.is_negated() { "-" } else { "" });
        Some(joined(
            signs.zip(&self.terms).map(|(sign, term)| format!("{sign}{}", term.spoken())),
            " & ",
        ))
    }

    fn in_words(&self) -> Option<String> {
        let game = self.only_game().filter(|_| !self.has_minus())?;
        let cells = |term: &Term| match term {
            Term::Defined(_, cells) => Some(cells.clone()),
            _ => None,
        };
        let parts: Vec<_> = self.terms.iter().map(cells).collect::<Option<_>>()?;
        Some(parts_in_words(game, &parts))
    }

    fn argue(&self, explain: Explain, solver: &mut Solver) -> Reason {
        Reason::Argued(argue(self, explain, solver))
    }

    /// Where a goal ends the game, a loser who did not block would test nothing.
    fn resist(&self, _: &[Turn], _: &mut Dice) -> Option<Vec<Move>> {
        self.position.own_ending()?;
        safe_moves(&self.position).filter(|safe| !safe.is_empty())
    }

    fn aid(&self, kind: DiagramKind, solver: &mut Solver) -> Option<Aid> {
        let values = self.tally(solver).filter(|_| kind == DiagramKind::Values)?.numbers;
        if let [Term::Defined(_, cells)] = &self.terms[..]
            && let Some(table) = self.small_table(cells, solver)
        {
            return Some(table);
        }
        let in_words = |(index, value)| format!("Part {} has value {value}.", letter(index));
        let words = values.iter().enumerate().map(in_words).collect();
        Some(Aid { table: lettered_row("value", &values), words, placement: Placement::Beside })
    }

    /// What a position leads to makes sense in its game, which other numbers might not.
    fn similar(&self, dice: &mut Dice) -> Option<Position> {
        let mut nearby = self.nearby();
        nearby.retain(|later| {
            later.mover() == self.mover()
                && later.terms.len() == self.terms.len()
                && later.position.moves().nth(1).is_some()
        });
        let least = nearby.iter().map(Self::size).min()?;
        let most = nearby.iter().map(Self::size).max()?;
        // Play may count up or down, so the fresh ones are those nearest in size.
        nearby.retain(|later| 2 * later.size().abs_diff(self.size()) <= most - least + 1);
        dice.pick(&nearby).map(|fresh| fresh.position.clone())
    }

    fn fingerprint(&self) -> Option<String> {
        let own = self.games().into_iter().filter(|game| !game.is_trusted);
        Some(joined(own.map(|game| &game.fingerprint), "+")).filter(|rules| !rules.is_empty())
    }

    fn has_retreats(&self) -> bool {
        self.terms.iter().any(|term| matches!(term, Term::Other(alone) if alone.has_retreats()))
    }

    fn sizes(&self) -> Option<Vec<u64>> {
        let size = |part: &Term| match part {
            Term::Defined(game, cells) if game.shape.required() == Some(1) => {
                Some(cells.first().map_or(0, |&size| size as u64))
            }
            Term::Heap(heap) => Some(heap.size),
            _ => None,
        };
        self.terms.iter().map(size).collect()
    }

    fn numbers(&self) -> Vec<Vec<i64>> {
        let numbers = |term: &Term| match term {
            Term::Defined(game, cells) if game.shape.symbols().is_empty() => cells.to_vec(),
            Term::Defined(..) => Vec::new(),
            Term::Heap(heap) => vec![heap.size as i64],
            Term::Other(alone) => alone.view().numbers().concat(),
        };
        self.terms.iter().map(numbers).collect()
    }

    fn board(&self, part: usize) -> Option<Arc<[i64]>> {
        match self.terms.get(part)? {
            Term::Defined(game, cells) if game.shape.is_grid() => Some(cells.clone()),
            _ => None,
        }
    }

    fn letters(&self) -> Vec<String> {
        let letters = self.only_part().map_or(&[][..], |(game, _)| game.shape.letters());
        letters.iter().map(|letter| letter.to_lowercase()).collect()
    }

    fn tally(&self, solver: &mut Solver) -> Option<Tally> {
        let numbers = self.position.grundy_values(solver).filter(|_| !self.position.is_misere())?;
        Some(Tally { unit: Unit::Value, numbers })
    }

    fn single(&self, size: u64) -> Option<Position> {
        let game = self.only_game().filter(|game| game.shape.required() == Some(1))?;
        let mut cells = vec![size.try_into().ok()?];
        game.shape.complete(&mut cells).ok()?;
        Some(self.position.with_parts(&[Arc::new(Defined::new(game, cells))]))
    }
}

impl Sum {
    pub(super) fn part_noun(&self) -> &'static str {
        let length = |term: &Term| term.defined().map(|(game, _)| game.shape.count());
        if self.terms.iter().all(|term| term.heap().is_some() || length(term) == Some(Some(1))) {
            "heap"
        } else if self
            .terms
            .iter()
            .all(|term| term.defined().is_some_and(|(game, _)| game.shape.is_grid()))
        {
            "board"
        } else if self.terms.iter().all(|term| length(term) == Some(None)) {
            "row"
        } else {
            "part"
        }
    }

    /// How a move is written. A real move could be the answer, so no number is filled in.
    fn example_move(&self) -> String {
        let mut terms = self.terms.iter().enumerate();
        let Some((index, (game, _))) =
            terms.find_map(|(index, term)| Some((index, term.defined()?)))
        else {
            return match &self.terms[0] {
                Term::Other(position) => format!("A {}", position.wording().example_move),
                _ => "A-1 (take 1 from A)".to_owned(),
            };
        };
        let hole = if game.shape.symbols().is_empty() { "<number>" } else { "<…>" };
        let rules = game.rules(self.position.player_in(index));
        let forms: IndexSet<String> =
            rules.iter().map(|rule| rule.name.form(&rule.text, hole)).collect();
        let with_holes = forms.iter().filter(|form| form.contains('<'));
        let form = match with_holes.min_by_key(|form| form.contains(char::is_numeric)) {
            _ if let Some(squares) = grid::example(rules) => {
                // Real squares could be the answer, or lie off the board.
                joined(squares.iter().map(|_| "<square>"), " ")
            }
            Some(form) => form.clone(),
            None if forms.is_empty() => "its name".to_owned(),
            None => listed(forms.iter().take(2), "or"),
        };
        if self.terms.len() > 1 { format!("{} {form}", letter(index)) } else { form }
    }

    /// This position, and some that it leads to, nearest first.
    pub(super) fn nearby(&self) -> Vec<Self> {
        let mut found = IndexSet::from([self.position.clone()]);
        let mut room = NEARBY_MOVES / self.terms.len();
        let mut next = 0;
        while room > 0 && next < found.len() {
            let from = found[next].clone();
            for legal in from.moves().take(room) {
                found.insert(from.after(&legal));
                room -= 1;
            }
            next += 1;
        }
        found.iter().map(Self::of).collect()
    }

    pub(super) fn size(&self) -> u128 {
        let size = |term: &Term| match term {
            Term::Defined(game, cells) if game.shape.symbols().is_empty() => {
                let heaps = game.shape.required().unwrap_or(cells.len());
                cells.iter().take(heaps).map(|&cell| cell as u128).sum()
            }
            Term::Defined(_, cells) => cells.len() as u128,
            Term::Heap(heap) => heap.size.into(),
            Term::Other(_) => 0,
        };
        self.terms.iter().map(size).sum()
    }

    /// The values of the heaps up to this one, where they are few and within the limits.
    fn small_table(&self, cells: &[i64], solver: &mut Solver) -> Option<Aid> {
        let last = cells.first().filter(|&&size| size <= 100)?;
        let values = solver.table(&self.position, *last as u64).ok()?.values?;
        Some(values_by_size(&values))
    }

    fn how_to_play(&self) -> Vec<String> {
        let is_one_game = self.only_game().is_some();
        let mut items = IndexSet::new();
        if self.terms.len() > 1 {
            items.insert(format!(
                "A move changes one {0}. Type the {0}'s letter first.",
                self.part_noun()
            ));
        }
        for part in self.terms.iter() {
            let (name, lines) = match part {
                Term::Defined(game, _) => (game.title.clone(), rules_of(game)),
                Term::Heap(heap) => {
                    (heap.rule.name().to_owned(), Heaps::new([heap.clone()]).wording().how_to_play)
                }
                Term::Other(position) => (position.wording().name, position.wording().how_to_play),
            };
            if is_one_game {
                items.extend(lines);
            } else {
                items.insert(format!("{name}: {}", lines.join(" ")));
            }
        }
        if self.has_minus() {
            items.insert("Where the players are swapped, each makes the other's moves.".to_owned());
        }
        items.into_iter().collect()
    }
}

/// Whose pieces are whose, and the rules.
fn caption(game: &Definition) -> Option<String> {
    let pieces_of = |side: Side| {
        let own = game.owners.iter().filter(|&&(_, owner)| owner == side);
        let own = series(own.map(|(symbol, _)| symbol));
        (!own.is_empty()).then(|| format!("{side} has {own}"))
    };
    let owners = joined(game.players().into_iter().filter_map(pieces_of), ", ");
    let rules = game.rules_in_words.as_deref().and_then(reminder).unwrap_or_default();
    let both = [owners, rules].into_iter().filter(|words| !words.is_empty());
    Some(joined(both, "; ")).filter(|caption| !caption.is_empty())
}

/// The rules as the start of a caption: in lower case, and without a full stop.
fn reminder(rules: &str) -> Option<String> {
    let plain = Styled::marked(rules).to_string();
    if plain.len() > LONGEST_REMINDER {
        return None;
    }
    let (first, rest) = plain.trim_end_matches('.').split_at_checked(1)?;
    let is_name = rest.starts_with(char::is_uppercase);
    Some(format!("{}{rest}", if is_name { first.to_owned() } else { first.to_lowercase() }))
}

fn rules_of(game: &Definition) -> Vec<String> {
    let mut items = Vec::from_iter(game.rules_in_words.clone());
    let symbols = game.shape.symbols();
    if !symbols.is_empty() {
        let legend = series(symbols.iter().map(|(symbol, name)| format!("{symbol} is {name}")));
        let places = if game.shape.is_grid() {
            "Squares are named as on a chessboard, with a1 at the bottom left."
        } else {
            "Places count from 1 on the left."
        };
        items.push(format!("{legend}. {places}"));
    }
    let [first, second] = game.players();
    if game.rules_in_words.is_some()
        && let [Some(squares), Some(_)] = game.players().map(|side| grid::example(game.rules(side)))
    {
        let squares = joined(squares, " ");
        items.push(format!("Type the squares that your move changes, as in `{squares}`."));
        return items;
    }
    // Without the author's words, only the rules themselves say what a move does.
    items.push(match &game.rules_in_words {
        None if game.has_colours() => {
            format!(
                "{first}'s moves are {}. {second}'s are {}.",
                formulas(game.rules(first)),
                formulas(game.rules(second))
            )
        }
        None => format!("The moves are {}.", formulas(game.rules(Side::First))),
        Some(_) if game.has_colours() => {
            format!(
                "{first}'s moves are written {}. {second}'s are written {}.",
                names(game.rules(first)),
                names(game.rules(second))
            )
        }
        Some(_) => format!("A move is written {}.", names(game.rules(Side::First))),
    });
    if game.shape.is_grid() {
        items.push("You may also type the squares that the move changes, in any order.".to_owned());
        return items;
    }
    let left = match game.shape.count() {
        Some(count) => joined((1..=count).rev(), ", "),
        None => example(&game.shape),
    };
    items.push(format!("You may also type what the move leaves, in brackets: `({left})`."));
    items
}

fn names(rules: &[Rule]) -> String {
    let names: IndexSet<String> =
        rules.iter().map(|rule| format!("`{}`", rule.name.pattern())).collect();
    let more = (names.len() > MOST_NAMES).then(|| "the like".to_owned());
    listed(names.into_iter().take(MOST_NAMES).chain(more), "or")
}

fn formulas(rules: &[Rule]) -> String {
    let formula = |rule: &Rule| format!("`{}: {}`", rule.name.pattern(), one_line(&rule.text.text));
    joined(rules.iter().map(formula), "; ")
}
