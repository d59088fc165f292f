//! How a defined game is spoken of and varied, in its author's words where there are any.

use indexmap::IndexSet;

use super::argument::argue;
use super::{Sum, Term};
use crate::game::{
    DiagramKind, Explain, Position, Reason, Side, Solver, Tally, Teach, Unit, Wording,
};
use crate::games::defined::rules::{Definition, Shape};
use crate::games::defined::{Defined, example};
use crate::games::heaps::Heaps;
use crate::page::{Aid, Styled};
use crate::text::{joined, letter, listed, one_line, series};
use crate::theory::Dice;
use crate::tutor::counting::lettered_row;

/// How many moves are followed to find the positions nearby.
const NEARBY_MOVES: usize = 3_000;
const MOST_NAMES: usize = 6;
/// Longer rules are not repeated under each picture.
const LONGEST_REMINDER: usize = 150;

impl Teach for Sum {
    fn wording(&self) -> Wording {
        let games = self.games();
        let is_one_game =
            games.len() == 1 && self.terms.iter().all(|part| matches!(part, Term::Defined(..)));
        let name = if is_one_game { &games[0].title } else { "A sum of games" };
        let reminder = match is_one_game {
            true => caption(games[0]),
            false => Some("play in one part".to_owned()),
        };
        Wording {
            how_to_play: self.how_to_play(is_one_game),
            reminder,
            has_named_moves: true,
            ..Wording::new(name, self.part_noun(), &self.example_move(), &[])
        }
    }

    fn summary(&self) -> Option<String> {
        Some(joined(self.terms.iter().map(Term::spoken), " & "))
    }

    fn argue(&self, explain: Explain, solver: &mut Solver) -> Reason {
        argue(self, explain, solver)
    }

    fn aid(&self, kind: DiagramKind, solver: &mut Solver) -> Option<Aid> {
        let values = self.tally(solver).filter(|_| kind == DiagramKind::Values)?.numbers;
        if let [Term::Defined(_, cells)] = &self.terms[..]
            && let Some(table) = self.small_table(cells, solver)
        {
            return Some(table);
        }
        let words = values
            .iter()
            .enumerate()
            .map(|(index, value)| format!("Part {} has value {value}.", letter(index)));
        Some(Aid {
            table: lettered_row("value", &values),
            words: words.collect(),
            placement: crate::page::Placement::Beside,
        })
    }

    /// What a position leads to makes sense in its game, which other numbers might not.
    fn similar(&self, dice: &mut Dice) -> Option<Position> {
        let mut nearby = self.nearby();
        nearby.retain(|it| {
            it.mover() == self.mover()
                && it.terms.len() == self.terms.len()
                && it.position.moves().nth(1).is_some()
        });
        let sizes = Vec::from_iter(nearby.iter().map(Self::size));
        let (least, most) = (sizes.iter().min()?, sizes.iter().max()?);
        // Play may count up or down, so the fresh ones are those nearest in size.
        nearby.retain(|it| 2 * it.size().abs_diff(self.size()) <= most - least + 1);
        dice.pick(&nearby).map(|fresh| fresh.position.clone())
    }

    fn fingerprint(&self) -> Option<String> {
        let own = self.games().into_iter().filter(|game| !game.is_trusted);
        Some(joined(own.map(|game| &game.fingerprint), "+")).filter(|it| !it.is_empty())
    }

    fn sizes(&self) -> Option<Vec<u64>> {
        let size = |part: &Term| match part {
            Term::Defined(game, cells) if game.shape.required() == Some(1) => {
                Some(cells.first().map_or(0, |&it| it as u64))
            }
            Term::Heap(heap) => Some(heap.size),
            _ => None,
        };
        self.terms.iter().map(size).collect()
    }

    fn tally(&self, solver: &mut Solver) -> Option<Tally> {
        let numbers = self.position.grundy_values(solver).filter(|_| !self.position.is_misere())?;
        Some(Tally { unit: Unit::Value, numbers })
    }

    fn single(&self, size: u64) -> Option<Position> {
        let [game] = self.games()[..] else { return None };
        let mut cells = vec![size.try_into().ok()?];
        let is_single = game.shape.required() == Some(1)
            && self.terms.iter().all(|part| matches!(part, Term::Defined(..)));
        is_single.then(|| game.shape.complete(&mut cells).ok())??;
        Some(self.position.with_parts(&[std::sync::Arc::new(Defined::new(game, cells))]))
    }
}

impl Sum {
    pub(super) fn part_noun(&self) -> &'static str {
        let is = |test: fn(&Definition) -> bool, heap| {
            self.terms.iter().all(|part| match part {
                Term::Defined(game, _) => test(game),
                other => heap && matches!(other, Term::Heap(_)),
            })
        };
        match (
            is(|it| it.shape.count() == Some(1), true),
            is(|it| it.shape.count().is_none(), false),
        ) {
            (true, _) => "heap",
            (_, true) => "row",
            _ => "part",
        }
    }

    /// How a move is written. A real move could be the answer, so no number is filled in.
    fn example_move(&self) -> String {
        let defined = self.terms.iter().enumerate().find_map(|(index, part)| match part {
            Term::Defined(game, _) => Some((index, game)),
            _ => None,
        });
        let Some((index, game)) = defined else {
            let first = self.terms.iter().map(|part| match part {
                Term::Other(position) => format!("A {}", position.wording().example_move),
                _ => "A-1 (take 1 from A)".to_owned(),
            });
            return first.take(1).collect();
        };
        let hole = if game.shape.symbols().is_empty() { "<number>" } else { "<…>" };
        let forms = game.rules(self.mover()).iter().map(|rule| rule.name.form(&rule.text, hole));
        let forms = IndexSet::<String>::from_iter(forms);
        let form = match forms
            .iter()
            .filter(|form| form.contains('<'))
            .min_by_key(|form| form.contains(char::is_numeric))
        {
            Some(form) => form.clone(),
            None if forms.is_empty() => "its name".to_owned(),
            None => listed(forms.into_iter().take(2), "or"),
        };
        if self.terms.len() > 1 { format!("{} {form}", letter(index)) } else { form }
    }

    /// This position, and some that it leads to, nearest first.
    pub(super) fn nearby(&self) -> Vec<Self> {
        let (mut found, mut next, mut room) =
            (IndexSet::from([self.position.clone()]), 0, NEARBY_MOVES / self.terms.len());
        while let Some(from) = found.get_index(next).filter(|_| room > 0).cloned() {
            found.extend(
                from.moves().take(room).map(|legal| from.after(&legal)).inspect(|_| room -= 1),
            );
            next += 1;
        }
        found.iter().map(Self::of).collect()
    }

    pub(super) fn size(&self) -> u128 {
        let size = |part: &Term| match part {
            Term::Defined(game, cells) if game.shape.symbols().is_empty() => cells
                .iter()
                .take(game.shape.required().unwrap_or(cells.len()))
                .map(|&it| it as u128)
                .sum(),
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
        Some(crate::tutor::counting::values_by_size(&values))
    }

    fn how_to_play(&self, is_one_game: bool) -> Vec<String> {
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
            items.extend(if is_one_game {
                lines
            } else {
                vec![format!("{name}: {}", lines.join(" "))]
            });
        }
        items.into_iter().collect()
    }
}

/// Whose pieces are whose, and the rules.
fn caption(game: &Definition) -> Option<String> {
    let pieces_of = |side: Side| {
        let own = series(game.owners.iter().filter(|it| it.1 == side).map(|it| it.0));
        (!own.is_empty()).then(|| format!("{side} has {own}"))
    };
    let owners = joined([Side::Red, Side::Blue].into_iter().filter_map(pieces_of), ", ");
    let rules = game.rules_in_words.as_deref().and_then(reminder).unwrap_or_default();
    let both = [owners, rules].into_iter().filter(|it| !it.is_empty());
    Some(joined(both, "; ")).filter(|it| !it.is_empty())
}

/// The rules as the start of a caption: in lower case, and without a full stop.
fn reminder(rules: &str) -> Option<String> {
    let plain = Styled::marked(rules).to_string();
    let (first, rest) = plain
        .trim_end_matches('.')
        .split_at_checked(1)
        .filter(|_| plain.len() <= LONGEST_REMINDER)?;
    let is_name = rest.starts_with(char::is_uppercase);
    Some(format!("{}{rest}", if is_name { first.to_owned() } else { first.to_lowercase() }))
}

fn rules_of(game: &Definition) -> Vec<String> {
    let names = |side| {
        let names = IndexSet::<String>::from_iter(
            game.rules(side).iter().map(|rule| format!("`{}`", rule.name.pattern())),
        );
        let more = (names.len() > MOST_NAMES).then(|| "the like".to_owned());
        listed(names.into_iter().take(MOST_NAMES).chain(more), "or")
    };
    let mut items = Vec::from_iter(game.rules_in_words.clone());
    if let Shape::Symbols(symbols) = &game.shape {
        items.push(format!(
            "{}. Places count from 1 on the left.",
            series(symbols.iter().map(|(symbol, name)| format!("{symbol} is {name}")))
        ));
    }
    let formulas = |side| {
        joined(
            game.rules(side)
                .iter()
                .map(|rule| format!("`{}: {}`", rule.name.pattern(), one_line(&rule.text.text))),
            "; ",
        )
    };
    // Without the author's words, only the rules themselves say what a move does.
    let is_unsaid = game.rules_in_words.is_none();
    items.push(match game.has_colours() {
        true if is_unsaid => {
            format!("RED's moves are {}. BLUE's are {}.", formulas(Side::Red), formulas(Side::Blue))
        }
        false if is_unsaid => format!("The moves are {}.", formulas(Side::First)),
        true => format!(
            "RED's moves are written {}. BLUE's are written {}.",
            names(Side::Red),
            names(Side::Blue)
        ),
        false => format!("A move is written {}.", names(Side::First)),
    });
    let left = game
        .shape
        .count()
        .map_or_else(|| example(&game.shape), |count| joined((1..=count).rev(), ", "));
    items.push(format!("You may also type what the move leaves, in brackets: `({left})`."));
    items
}
