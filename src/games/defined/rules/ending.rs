//! `wins`, `loses` and `stuck`: how a game ends, where the last move alone does not decide it.

use std::collections::BTreeSet;

use strum::{EnumString, VariantNames};

use super::file::GameFile;
use super::grid::GridPattern;
use super::shape::Shape;
use super::source::SourceText;
use super::syntax;
use crate::game::{Finish, Outcome, PositionError, Side};
use crate::lang::parser::{expression, parse};
use crate::lang::{Condition, Frame, Lexemes, Worked};
use crate::text::{Board, excerpt, joined, listed, one_line, series, shortened};
use crate::yaml::{At, ListOrLists, Notation, keyword};

const MAX_GOALS: usize = 200;
/// A caption gives no more than this of one list.
const LONGEST_LIST: usize = 60;

/// What becomes of a player who has no move.
#[derive(Clone, Copy, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Stuck {
    #[default]
    Loses,
    Wins,
    Draw,
}

pub struct Ending {
    pub stuck: Outcome,
    /// The wins come first, so a move that completes a win and a loss wins.
    goals: Vec<Goal>,
}

/// One item of `wins` or `loses`.
struct Goal {
    text: SourceText,
    test: Test,
    /// `None` in a list for both players.
    owner: Option<Side>,
    /// For the owner, or for whoever reaches it.
    outcome: Outcome,
}

enum Test {
    Picture(GridPattern),
    Condition { condition: Condition, slots: usize, is_of_row: bool },
}

impl Ending {
    /// `None` where the last move decides, as it also does with `stuck: wins` alone. `players` has
    /// the colours, if there are any.
    pub fn compile(
        file: &GameFile,
        shape: &Shape,
        players: &[Side],
        text: fn(&At<Notation>) -> SourceText,
    ) -> Result<Option<Self>, PositionError> {
        let mut goals = Vec::new();
        for (lists, outcome) in [(&file.wins, Outcome::Won), (&file.loses, Outcome::Lost)] {
            let Some(lists) = lists else { continue };
            for (owner, written) in with_owners(lists, players)? {
                let text = text(written);
                if goals.len() == MAX_GOALS {
                    let cause = format!("this is past the limit of {MAX_GOALS} wins and losses");
                    return Err(text.error(cause, "join some, with `turned` or `or`"));
                }
                goals.push(Goal { test: Test::compile(&text, shape)?, text, owner, outcome });
            }
        }
        let stuck = match keyword(&file.stuck).unwrap_or_default() {
            Stuck::Loses => Outcome::Lost,
            Stuck::Wins => Outcome::Won,
            Stuck::Draw => Outcome::Drawn,
        };
        Ok((!goals.is_empty() || stuck == Outcome::Drawn).then_some(Self { stuck, goals }))
    }

    /// Refuses a rule that leaves several parts, which would be a sum.
    pub fn check_rule(rule: &SourceText, shape: &Shape) -> Result<(), PositionError> {
        let written = syntax::parse(&rule.text, shape.count());
        if written.is_ok_and(|written| written.after.len() > 1) {
            let cause = "this leaves several parts, but a game with `wins`, `loses` or a draw ends \
                         as a whole";
            return Err(rule.error(cause, "keep the position in one row, without `&`"));
        }
        Ok(())
    }

    /// Each goal that is a picture, with its owner and what it brings them.
    pub fn pictures(&self) -> impl Iterator<Item = (&GridPattern, Option<Side>, Outcome)> {
        self.goals.iter().filter_map(|goal| match &goal.test {
            Test::Picture(pattern) => Some((pattern, goal.owner, goal.outcome)),
            Test::Condition { .. } => None,
        })
    }

    /// The outcome for `player`, who is next, if a goal has ended the game.
    pub fn outcome(
        &self,
        cells: &[i64],
        player: Side,
        frame: &mut Frame,
    ) -> Result<Option<Outcome>, PositionError> {
        Ok(self.reached(cells, player, frame)?.map(|goal| goal.outcome_for(player)))
    }

    /// The same, with the goal in words.
    pub fn finish(
        &self,
        cells: &[i64],
        player: Side,
        shape: &Shape,
    ) -> Result<Option<Finish>, PositionError> {
        let frame = &mut Frame::new(0, u64::MAX);
        let Some(goal) = self.reached(cells, player, frame)? else { return Ok(None) };
        let words = goal.where_it_stands(cells, shape, frame);
        Ok(Some(Finish { outcome: goal.outcome_for(player), goal: Some(words) }))
    }

    /// The goals of whoever has just moved come first. A picture of the next player's counts too,
    /// because it stays on the board whoever has completed it.
    fn reached(
        &self,
        cells: &[i64],
        player: Side,
        frame: &mut Frame,
    ) -> Result<Option<&Goal>, PositionError> {
        if cells.is_empty() {
            return Ok(None);
        }
        let of_last = self.goals.iter().filter(|goal| goal.owner != Some(player));
        let of_next = self.goals.iter().filter(|goal| goal.owner == Some(player));
        for goal in of_last.chain(of_next.filter(|goal| matches!(goal.test, Test::Picture(_)))) {
            if goal.test.holds(cells, frame).map_err(|fault| goal.text.blame(fault))? {
                return Ok(Some(goal));
            }
        }
        Ok(None)
    }

    /// For a caption: "XXX wins for LEFT; OOO wins for RIGHT; no move left is a draw".
    pub fn in_words(&self, is_misere: bool) -> String {
        let mut clauses = Vec::new();
        for list in self.goals.chunk_by(|a, b| a.owner == b.owner && a.outcome == b.outcome) {
            let goals = listed(list.iter().map(|goal| one_line(&goal.text.text)), "or");
            let goals = shortened(&goals, LONGEST_LIST);
            let verb = match list[0].outcome.reversed_if(is_misere) {
                Outcome::Won => "wins",
                _ => "LOSES",
            };
            clauses.push(match (&list[0].test, list[0].owner) {
                (Test::Picture(_), Some(owner)) => format!("{goals} {verb} for {owner}"),
                (Test::Picture(_), None) => format!("making {goals} {verb}"),
                (_, Some(owner)) => format!("{owner} {verb} by reaching {goals}"),
                (_, None) => format!("reaching {goals} {verb}"),
            });
        }
        clauses.push(match self.stuck.reversed_if(is_misere) {
            Outcome::Lost => "whoever cannot move loses".to_owned(),
            Outcome::Drawn => "no move left is a draw".to_owned(),
            Outcome::Won => "whoever cannot move WINS".to_owned(),
        });
        format!("{}{}", if is_misere { "misère: " } else { "" }, clauses.join("; "))
    }

    /// Question keys hold it, so it must never change.
    pub fn fingerprint(&self) -> String {
        let of_goal = |goal: &Goal| {
            let test = match &goal.test {
                Test::Picture(pattern) => pattern.canonical.clone(),
                Test::Condition { .. } => {
                    Lexemes::new(&goal.text.text).map(|text| text.canonical()).unwrap_or_default()
                }
            };
            format!("{} {} {test}", goal.outcome, goal.owner.map_or("both", Side::keyword))
        };
        let goals = BTreeSet::from_iter(self.goals.iter().map(of_goal));
        format!("stuck {};{}", self.stuck, joined(goals, ";"))
    }
}

/// An item, with the player whose list it is in.
type Owned<'a> = (Option<Side>, &'a At<Notation>);

fn with_owners<'a>(
    lists: &'a ListOrLists<Notation>,
    players: &[Side],
) -> Result<Vec<Owned<'a>>, PositionError> {
    let named = match lists {
        ListOrLists::One(list) => return Ok(list.0.iter().map(|item| (None, item)).collect()),
        ListOrLists::Named(named) => named,
    };
    let mut items = Vec::new();
    let mut owners = Vec::new();
    for (name, list) in &named.0 {
        let owner = name.0.parse().ok().filter(|side| players.contains(side));
        let name = SourceText::located(name);
        if owner.is_none() {
            return Err(no_such_player(&name, players));
        }
        if owners.contains(&owner) {
            return Err(name.error("this player is given twice", "join the two lists"));
        }
        owners.push(owner);
        items.extend(list.0.iter().map(|item| (owner, item)));
    }
    Ok(items)
}

fn no_such_player(name: &SourceText, players: &[Side]) -> PositionError {
    let fix = if players.is_empty() {
        "give one list for both, or give the players their own moves under `left` and `right`"
            .to_owned()
    } else {
        format!(
            "write {}",
            listed(players.iter().map(|side| format!("`{}`", side.keyword())), "or")
        )
    };
    name.error(format!("this game has no player `{}`", excerpt(&name.text)), fix)
}

impl Goal {
    fn outcome_for(&self, next: Side) -> Outcome {
        if self.owner == Some(next) { self.outcome } else { self.outcome.reversed() }
    }

    /// "XXX on a1, b2 and c3", or the condition.
    fn where_it_stands(&self, cells: &[i64], shape: &Shape, frame: &mut Frame) -> String {
        let mut squares = Vec::new();
        if let Test::Picture(pattern) = &self.test {
            // It has just been matched without a fault.
            _ = pattern.each_match(cells, frame, |matched| {
                squares = matched.to_vec();
                false
            });
        }
        if squares.is_empty() {
            return shortened(&one_line(&self.text.text), LONGEST_LIST);
        }
        squares.sort_unstable();
        let board = Board::of(cells);
        let symbols = String::from_iter(squares.iter().filter_map(|&square| board.at(square)));
        let places = series(squares.iter().map(|square| square.col));
        match squares.len() {
            _ if shape.is_grid() => format!("{symbols} on {}", series(&squares)),
            1 => format!("{symbols} in place {places}"),
            _ => format!("{symbols} in places {places}"),
        }
    }
}

impl Test {
    fn compile(text: &SourceText, shape: &Shape) -> Result<Self, PositionError> {
        if !shape.symbols().is_empty() {
            return GridPattern::compile(text, shape).map(Self::Picture);
        }
        let mut scope = shape.scope();
        for letter in shape.letters() {
            scope.declare(letter);
        }
        let condition = parse(&text.text, expression).and_then(|written| scope.condition(&written));
        let condition = condition.map_err(|fault| text.blame(fault))?;
        Ok(Self::Condition { condition, slots: scope.slots, is_of_row: shape.count().is_none() })
    }

    fn holds(&self, cells: &[i64], frame: &mut Frame) -> Worked<bool> {
        match self {
            Self::Picture(pattern) => pattern.is_on(cells, frame),
            Self::Condition { condition, slots, is_of_row } => {
                frame.slots.resize(frame.slots.len().max(*slots), 0);
                if *is_of_row {
                    cells.clone_into(&mut frame.row);
                } else {
                    frame.slots[..cells.len()].copy_from_slice(cells);
                }
                condition.holds(frame)
            }
        }
    }
}
