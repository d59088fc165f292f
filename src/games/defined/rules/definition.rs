//! A whole game: its shape, its rules for each side, and its author's words.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

use strum::{EnumString, VariantNames};

use super::owners::owners;
use super::rule::{Leaves, Rule, Visitor, Work};
use super::shape::Shape;
use super::source::{Moves, Source, Text};
use super::strategy::Strategy;
use crate::game::search::MAX_POSITIONS;
use crate::game::{PositionError, Side, bad_position};
use crate::lang::{Fault, Frame, Lexemes};
use crate::text::{counted, excerpt, folded, joined, one_line, shortened};

const MAX_RULES: usize = 200;
const MAX_NAME: usize = 40;
/// The room for a list of one part's moves.
const BYTES_OF_MOVES: usize = 400_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Picture {
    #[default]
    Heaps,
    Numbers,
    Board,
    Coins,
}

pub struct Definition {
    pub name: String,
    pub title: String,
    /// In markup.
    pub rules_in_words: Option<String>,
    pub shape: Shape,
    pub labels: Vec<String>,
    pub picture: Picture,
    pub piece: char,
    /// The symbols that are one side's pieces.
    pub owners: Vec<(char, Side)>,
    pub idea: Option<String>,
    pub strategy: Option<Strategy>,
    /// What the moves are, whatever they are called.
    pub fingerprint: String,
    /// A lesson's names and strategy are held against every position that is solved.
    pub is_trusted: bool,
    /// How many moves one part may have.
    pub most_moves: usize,
    /// Whether play from a part meets only lists of numbers of that part's length.
    pub keeps_length: bool,
    /// Whether rows that differ only in their order play alike, and pass the same checks.
    pub ignores_order: bool,
    /// One list, or RED's and BLUE's.
    sides: Vec<Vec<Rule>>,
    may_share_names: bool,
}

impl Definition {
    pub fn compile(source: &Source, is_trusted: bool) -> Result<Self, Vec<PositionError>> {
        let refuse = |cause: &str, fix: &str| vec![source.name.error(cause, fix)];
        let name = Self::read_name(&source.name).map_err(|it| vec![it])?;
        let shape = Shape::read(source.shape.as_ref(), &source.symbols).map_err(|it| vec![it])?;
        let shape = shape.ok_or_else(|| {
            refuse(
                "this game has no `shape`",
                "add `shape: n` for one heap, `shape: (a, b)` for two numbers, or `symbols`",
            )
        })?;
        let lists: Vec<&Moves> = match (&source.moves, &source.red, &source.blue) {
            (Some(moves), None, None) if !moves.is_empty() => vec![moves],
            (None, Some(red), Some(blue)) => vec![red, blue],
            (_, None, None) => {
                return Err(refuse(
                    "this game has no `moves`",
                    "add `moves:`, and under it a line such as `take {k}: n -> n-k for k in 1..n`",
                ));
            }
            _ => {
                return Err(refuse(
                    "a game has either `moves`, or both `red` and `blue`",
                    "keep one of the two ways",
                ));
            }
        };
        let mut texts = lists.iter().flat_map(|moves| moves.iter().flat_map(|(_, rules)| rules));
        if let Some(extra) = texts.nth(MAX_RULES) {
            return Err(vec![extra.error(
                format!("this is past the limit of {MAX_RULES} rules in a game"),
                "join some with `for`",
            )]);
        }
        let mut errors = Vec::from_iter(check_picture(source, &shape).err());
        let sides: Vec<Vec<Rule>> =
            lists.iter().map(|moves| compile_all(moves, &shape, &mut errors)).collect();
        let strategy = Strategy::compile(source, &shape).unwrap_or_else(|error| {
            errors.push(error);
            None
        });
        if !errors.is_empty() {
            return Err(errors);
        }
        let bytes_of_move = sides.iter().flatten().map(|rule| rule.bytes_of_move(&shape)).max();
        let most_moves = (BYTES_OF_MOVES / bytes_of_move.unwrap_or(1)).min(MAX_POSITIONS);
        let may_share_names = !is_trusted && sides.iter().any(|rules| may_share_names(rules));
        let strategy_has_places =
            strategy.as_ref().is_some_and(|strategy| strategy.text.text.contains('['));
        let ignores_order = sides.iter().flatten().all(|rule| rule.ignores_order)
            && !may_share_names
            && !strategy_has_places;
        Ok(Self {
            most_moves: most_moves - most_moves % 10_usize.pow(most_moves.ilog10()),
            title: one_line(source.title.as_ref().unwrap_or(&name)),
            name,
            rules_in_words: source.rules.as_deref().map(one_line),
            labels: source.labels.iter().map(|label| one_line(&label.text)).collect(),
            picture: source.picture.as_ref().map(|it| it.0).unwrap_or_default(),
            piece: source.piece.as_ref().and_then(|it| it.text.chars().next()).unwrap_or('●'),
            owners: owners(&shape, &sides),
            idea: source.say.as_deref().map(one_line),
            fingerprint: fingerprint(source, &sides),
            may_share_names,
            keeps_length: sides.iter().flatten().all(|rule| rule.keeps_length),
            ignores_order,
            strategy,
            is_trusted,
            shape,
            sides,
        })
    }

    /// The word that starts the game's positions.
    pub fn read_name(text: &Text) -> Result<String, PositionError> {
        let name = folded(&text.text);
        let is_word = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        if !is_word
            || name.len() > MAX_NAME
            || ["misere", "normal", "none", "for", "if"].contains(&name.as_str())
        {
            let fix = "use one short word of letters, digits and `-`, and put the full name under `title`";
            return Err(
                text.error(format!("`{}` cannot start a position", excerpt(&text.text)), fix)
            );
        }
        Ok(name)
    }

    pub fn has_colours(&self) -> bool {
        self.sides.len() == 2
    }

    pub fn rules(&self, side: Side) -> &[Rule] {
        &self.sides[usize::from(side == Side::Blue)]
    }

    /// Whether only a search can tell that no two moves of a position have one name.
    pub fn may_share_names(&self) -> bool {
        self.may_share_names
    }

    /// One part, as a position of its own.
    pub fn quoted(&self, cells: &[i64]) -> String {
        format!("`{} {}`", self.name, shortened(&self.shape.written(cells), 140))
    }

    /// Visits each move from `cells`, with its rule's number, until `visit` says no. Returns
    /// whether it never did. A move comes as often as the rules give it.
    #[inline]
    pub fn each_move(
        &self,
        cells: &[i64],
        side: Side,
        work: &mut Work,
        mut visit: impl FnMut(usize, &Leaves, &mut Frame) -> bool,
    ) -> Result<bool, PositionError> {
        self.tell_moves(cells, side, work, &mut visit)
    }

    /// The same for a visitor that may take many moves at once.
    #[inline]
    pub fn tell_moves(
        &self,
        cells: &[i64],
        side: Side,
        work: &mut Work,
        visitor: &mut impl Visitor,
    ) -> Result<bool, PositionError> {
        if cells.is_empty() {
            return Ok(true);
        }
        if self.shape.count().is_none() {
            cells.clone_into(&mut work.frame.row);
        }
        for (index, rule) in self.rules(side).iter().enumerate() {
            if work.frame.slots.len() < rule.slots {
                work.frame.slots.resize(rule.slots, 0);
            }
            let tried = work
                .frame
                .spend(1, &rule.result_span)
                .and_then(|()| rule.each(index, cells, &self.shape, work, visitor));
            if !tried.map_err(|fault| self.explain(&fault, rule, cells, &mut work.frame))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn check_move_count(&self, cells: &[i64], moves: usize) -> Result<(), PositionError> {
        if moves > self.most_moves {
            bad_position!("{} is past the limit of {} moves from one part", self.quoted(cells), self.most_moves; "use a smaller position");
        }
        Ok(())
    }

    #[cold]
    fn explain(
        &self,
        fault: &Fault,
        rule: &Rule,
        cells: &[i64],
        frame: &mut Frame,
    ) -> PositionError {
        let mut name = String::new();
        let is_move = rule.result_span.contains(&fault.span.start)
            && rule.name.write(&mut name, &self.shape, frame).is_ok();
        let place = if is_move { format!("for `{name}` in") } else { "in".to_owned() };
        let cause = format!("{place} {}, {}", self.quoted(cells), fault.cause);
        rule.text.blame(Fault::new(&fault.span, cause, &fault.fix))
    }
}

impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (&self.name, &self.fingerprint) == (&other.name, &other.fingerprint)
    }
}

impl Eq for Definition {}

impl Hash for Definition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

fn compile_all(moves: &Moves, shape: &Shape, errors: &mut Vec<PositionError>) -> Vec<Rule> {
    let unruled = moves.iter().filter(|(_, rules)| rules.is_empty());
    errors.extend(unruled.map(|(name, _)| {
        name.error("this move has no rule", "add one after the colon, as in `n -> n-1 if n > 0`")
    }));
    let compiled = moves
        .iter()
        .flat_map(|(name, rules)| rules.iter().map(|rule| Rule::compile(name, rule, shape)));
    compiled.filter_map(|rule| rule.map_err(|error| errors.push(error)).ok()).collect()
}

fn check_picture(source: &Source, shape: &Shape) -> Result<(), PositionError> {
    if let Some((Picture::Board, text)) = &source.picture
        && shape.count() != Some(2)
    {
        return Err(text.error(
            "a board shows two numbers, as a column and a row",
            "use `shape: (x, y)`, or another picture",
        ));
    }
    if let Some((Picture::Coins, text)) = &source.picture
        && !(matches!(shape, Shape::Row) && source.labels.is_empty())
    {
        return Err(text.error(
            "coins lie on a row of numbered squares",
            "use `shape: (...)` without `labels`, or another picture",
        ));
    }
    if let Some(piece) =
        source.piece.as_ref().filter(|it| !matches!(it.text.as_bytes(), [b'!'..=b'~']))
    {
        return Err(piece.error("a piece is one letter or sign", "write it as in `piece: Q`"));
    }
    match (&source.labels[..], shape) {
        ([first, ..], Shape::Symbols(_)) => {
            Err(first.error("the cells of a row of symbols go by their numbers", "remove `labels`"))
        }
        ([.., last], _)
            if let Some(count) = shape.count().filter(|&count| count != source.labels.len()) =>
        {
            let cause = format!(
                "the shape has {}, and {}",
                counted(count, "number"),
                counted(source.labels.len(), "label")
            );
            Err(last.error(cause, "give one label for each number"))
        }
        _ => Ok(()),
    }
}

/// Names that differ in their words, and not just in their numbers, can never be the same.
fn may_share_names(rules: &[Rule]) -> bool {
    let words =
        |rule: &Rule| folded(&rule.name.blanked("")).replace(|c: char| !c.is_alphabetic(), "");
    rules.iter().any(|rule| !rule.has_telling_name)
        || BTreeSet::from_iter(rules.iter().map(words)).len() < rules.len()
}

/// Question keys hold it, so it must never change.
fn fingerprint(source: &Source, sides: &[Vec<Rule>]) -> String {
    let canonical =
        |text: &Text| Lexemes::new(&text.text).map(|it| it.canonical()).unwrap_or_default();
    let rules = |rules: &Vec<Rule>| {
        joined(BTreeSet::from_iter(rules.iter().map(|rule| canonical(&rule.text))), ";")
    };
    let shape = match &source.shape {
        Some(shape) if source.symbols.is_empty() => canonical(shape),
        _ => joined(BTreeSet::from_iter(source.symbols.iter().map(|it| &it.0.text)), ""),
    };
    format!("{shape}|{}", joined(sides.iter().map(rules), "|"))
}
