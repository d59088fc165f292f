//! A whole game: its shape, its rules for each side, and its author's words.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

use strum::{EnumString, VariantNames};

use super::ending::{Ending, Stuck};
use super::file::GameFile;
use super::grid::{Geometry, have_telling_names};
use super::owners::owners;
use super::rule::{Leaves, Rule, Visitor, Workspace};
use super::shape::Shape;
use super::source::SourceText;
use super::strategy::Strategy;
use crate::game::search::MAX_POSITIONS;
use crate::game::{Outcome, PositionError, Side, bad_position};
use crate::lang::{Fault, Frame, Lexemes};
use crate::text::{counted, excerpt, folded, joined, one_line, shortened};
use crate::yaml::{At, List, Notation, Pairs, Prose, items, keyword};

/// Each move's name, and its rules.
type Moves = Pairs<List<Notation>>;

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
    /// `None` where the last move decides.
    pub ending: Option<Ending>,
    /// Whether that move loses, whatever a position says.
    pub is_misere: bool,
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
    pub geometry: Geometry,
    /// Who moves first, unless the position says otherwise.
    pub starter: Side,
    /// One list, or the starter's and the other player's.
    sides: Vec<Vec<Rule>>,
    may_share_names: bool,
}

impl Definition {
    pub fn compile(
        written: &SourceText,
        file: &GameFile,
        is_trusted: bool,
    ) -> Result<Self, Vec<PositionError>> {
        let text = if is_trusted { SourceText::unlocated } else { SourceText::located };
        let name = Self::read_name(written).map_err(|error| vec![error])?;
        let shape = Shape::read(file, text).map_err(|error| vec![error])?;
        let Some(shape) = shape else {
            let fix = "add `shape: n` for one heap, `shape: (a, b)` for two numbers, or `symbols`";
            return Err(vec![written.error("this game has no `shape`", fix)]);
        };
        let (starter, lists) = lists_of_moves(written, file).map_err(|error| vec![error])?;
        let mut errors = Vec::from_iter(check_picture(file, &shape).err());
        let sides: Vec<Vec<Rule>> =
            lists.iter().map(|moves| compile_all(moves, &shape, text, &mut errors)).collect();
        let strategy = Strategy::compile(file, &shape, text).unwrap_or_else(|error| {
            errors.push(error);
            None
        });
        let players = if starter.is_colour() { &[starter, starter.other()][..] } else { &[] };
        let ending = Ending::compile(file, &shape, players, text).unwrap_or_else(|error| {
            errors.push(error);
            None
        });
        for rule in sides.iter().flatten().filter(|_| ending.is_some()) {
            errors.extend(Ending::check_rule(&rule.text, &shape).err());
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let bytes_of_move = sides.iter().flatten().map(|rule| rule.bytes_of_move(&shape)).max();
        let most_moves = (BYTES_OF_MOVES / bytes_of_move.unwrap_or(1)).min(MAX_POSITIONS);
        let may_share_names =
            !is_trusted && sides.iter().any(|rules| may_share_names(rules, &shape));
        // Names and a strategy are checked on the boards that the search meets.
        let is_audited = may_share_names || strategy.is_some() && !is_trusted;
        let geometry =
            (shape.is_grid() && !is_audited).then(|| Geometry::of(&sides, ending.as_ref()));
        let strategy_has_places =
            strategy.as_ref().is_some_and(|strategy| strategy.text.text.contains('['));
        let ignores_order = sides.iter().flatten().all(|rule| rule.ignores_order)
            && !may_share_names
            && !strategy_has_places
            && ending.is_none();
        Ok(Self {
            most_moves: most_moves - most_moves % 10_usize.pow(most_moves.ilog10()),
            title: line(&file.title).unwrap_or_else(|| name.clone()),
            name,
            rules_in_words: line(&file.rules),
            labels: items(&file.labels).iter().map(|label| one_line(&label.0)).collect(),
            picture: keyword(&file.picture).unwrap_or_default(),
            piece: file.piece.as_ref().and_then(|piece| piece.0.chars().next()).unwrap_or('●'),
            owners: owners(&shape, starter, &sides),
            idea: file.strategy.as_ref().and_then(|strategy| line(&strategy.say)),
            fingerprint: fingerprint(file, &shape, &sides, ending.as_ref()),
            is_misere: ending.is_none() && keyword(&file.stuck) == Some(Stuck::Wins),
            ending,
            may_share_names,
            keeps_length: sides.iter().flatten().all(|rule| rule.keeps_length),
            ignores_order,
            geometry: geometry.flatten().unwrap_or_default(),
            strategy,
            is_trusted,
            shape,
            starter,
            sides,
        })
    }

    /// The word that starts the game's positions.
    pub fn read_name(text: &SourceText) -> Result<String, PositionError> {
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

    pub fn players(&self) -> [Side; 2] {
        [self.starter, self.starter.other()]
    }

    pub fn rules(&self, side: Side) -> &[Rule] {
        &self.sides[self.index_of(side)]
    }

    /// Which list of moves is this player's. In a sum, they may go by another game's name for the
    /// same side.
    pub fn index_of(&self, side: Side) -> usize {
        usize::from(self.has_colours() && side.is_left() != self.starter.is_left())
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
        work: &mut Workspace,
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
        work: &mut Workspace,
        visitor: &mut impl Visitor,
    ) -> Result<bool, PositionError> {
        if cells.is_empty() || self.goal(cells, side, &mut work.frame)?.is_some() {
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

    /// The outcome for `side`, who is next, if a goal has ended the game.
    #[inline]
    pub fn goal(
        &self,
        cells: &[i64],
        side: Side,
        frame: &mut Frame,
    ) -> Result<Option<Outcome>, PositionError> {
        let Some(ending) = &self.ending else { return Ok(None) };
        ending.outcome(cells, side, frame).map_err(|error| PositionError {
            cause: format!("in {}, {}", self.quoted(cells), error.cause),
            ..error
        })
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

fn line(field: &Option<At<Prose>>) -> Option<String> {
    field.as_ref().filter(|prose| !prose.0.is_empty()).map(|prose| one_line(&prose.0))
}

/// Who starts, and one list, or that player's and the other's.
fn lists_of_moves<'a>(
    name: &SourceText,
    file: &'a GameFile,
) -> Result<(Side, Vec<&'a Moves>), PositionError> {
    let GameFile { moves, red, blue, left, right, .. } = file;
    let (starter, lists): (Side, Vec<&Moves>) = match (moves, [red, blue], [left, right]) {
        (Some(moves), [None, None], [None, None]) if !moves.0.is_empty() => {
            (Side::First, vec![moves])
        }
        (None, [Some(red), Some(blue)], [None, None]) => (Side::Red, vec![red, blue]),
        (None, [None, None], [Some(left), Some(right)]) => (Side::Left, vec![left, right]),
        (_, [None, None], [None, None]) => {
            let fix =
                "add `moves:`, and under it a line such as `take {k}: n -> n-k for k in 1..n`";
            return Err(name.error("this game has no `moves`", fix));
        }
        _ => {
            let cause = "a game has `moves`, or both `red` and `blue`, or both `left` and `right`";
            return Err(name.error(cause, "keep one of the three ways"));
        }
    };
    let mut rules = lists.iter().flat_map(|moves| &moves.0).flat_map(|(_, rules)| &rules.0);
    if let Some(extra) = rules.nth(MAX_RULES) {
        let cause = format!("this is past the limit of {MAX_RULES} rules in a game");
        return Err(SourceText::located(extra).error(cause, "join some with `for`"));
    }
    Ok((starter, lists))
}

fn compile_all(
    moves: &Moves,
    shape: &Shape,
    text: fn(&At<Notation>) -> SourceText,
    errors: &mut Vec<PositionError>,
) -> Vec<Rule> {
    for (name, _) in moves.0.iter().filter(|(_, rules)| rules.0.is_empty()) {
        let fix = "add one after the colon, as in `n -> n-1 if n > 0`";
        errors.push(text(name).error("this move has no rule", fix));
    }
    let mut compiled = Vec::new();
    for (name, rules) in &moves.0 {
        for rule in &rules.0 {
            match Rule::compile(&text(name), &text(rule), shape) {
                Ok(rule) => compiled.push(rule),
                Err(error) => errors.push(error),
            }
        }
    }
    compiled
}

fn check_picture(file: &GameFile, shape: &Shape) -> Result<(), PositionError> {
    let labels = items(&file.labels);
    let drawn_by = [
        file.picture.as_ref().map(|picture| &picture.span),
        file.piece.as_ref().map(|piece| &piece.span),
        labels.first().map(|label| &label.span),
    ];
    if let Some(span) = drawn_by.into_iter().flatten().next().filter(|_| shape.is_grid()) {
        let error = PositionError::new("a grid is drawn as a board of its symbols", "remove this");
        return Err(PositionError { origin: Some(span.clone()), ..error });
    }
    if let Some(picture) = &file.picture {
        let refuse = |cause, fix| {
            Err(PositionError {
                origin: Some(picture.span.clone()),
                ..PositionError::new(cause, fix)
            })
        };
        if picture.0 == Picture::Board && shape.count() != Some(2) {
            let cause = "a board shows two numbers, as a column and a row";
            return refuse(cause, "use `shape: (x, y)`, or another picture");
        }
        if picture.0 == Picture::Coins && !(matches!(shape, Shape::Row) && labels.is_empty()) {
            let cause = "coins lie on a row of numbered squares";
            return refuse(cause, "use `shape: (...)` without `labels`, or another picture");
        }
    }
    if let Some(piece) = &file.piece
        && !matches!(piece.0.as_bytes(), [b'!'..=b'~'])
    {
        let fix = "write it as in `piece: Q`";
        return Err(SourceText::located(piece).error("a piece is one letter or sign", fix));
    }
    if let (Some(first), Shape::Symbols(_)) = (labels.first(), shape) {
        let cause = "the cells of a row of symbols go by their numbers";
        return Err(SourceText::located(first).error(cause, "remove `labels`"));
    }
    if let Some((last, count)) = labels.last().zip(shape.count())
        && count != labels.len()
    {
        let numbers = counted(count, "number");
        let cause = format!("the shape has {numbers}, and {}", counted(labels.len(), "label"));
        return Err(SourceText::located(last).error(cause, "give one label for each number"));
    }
    Ok(())
}

/// Names that differ in their words, and not just in their numbers, can never be the same.
fn may_share_names(rules: &[Rule], shape: &Shape) -> bool {
    if shape.is_grid() {
        return !have_telling_names(rules, shape);
    }
    let words =
        |rule: &Rule| folded(&rule.name.blanked("")).replace(|c: char| !c.is_alphabetic(), "");
    rules.iter().any(|rule| !rule.has_telling_name)
        || BTreeSet::from_iter(rules.iter().map(words)).len() < rules.len()
}

/// Question keys hold it, so it must never change.
fn fingerprint(
    file: &GameFile,
    shape: &Shape,
    sides: &[Vec<Rule>],
    ending: Option<&Ending>,
) -> String {
    let canonical =
        |text: &str| Lexemes::new(text).map(|lexemes| lexemes.canonical()).unwrap_or_default();
    let of_rule = |rule: &Rule| match rule.pattern() {
        Some(pattern) => pattern.canonical.clone(),
        None => canonical(&rule.text.text),
    };
    let rules = |rules: &Vec<Rule>| joined(BTreeSet::from_iter(rules.iter().map(of_rule)), ";");
    let shape = match &file.shape {
        Some(written) if shape.symbols().is_empty() => canonical(&written.0),
        _ => joined(BTreeSet::from_iter(shape.symbols().iter().map(|(symbol, _)| symbol)), ""),
    };
    // The first list is RED's or Left's, and those two have opposite signs.
    let players = if file.left.is_some() { "|left" } else { "" };
    let ending = ending.map(|ending| format!("|{}", ending.fingerprint())).unwrap_or_default();
    format!("{shape}|{}{players}{ending}", joined(sides.iter().map(rules), "|"))
}
