//! What every game in the catalogue must pass, on its examples and on positions that follow them.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::page::{Figure, FigurePart, Layout, Piece, Spot};
use crate::quiz::{Dealer, Recipe, Source};
use crate::runner::PlayRun;
use crate::tests::sitting::*;
use crate::theory::Dice;
use crate::tutor::{Analysis, Ask, Label, Opponent, Rung};
use crate::view::Renderer;

/// A game that gives its rules and a figure, and nothing else: take 1 or 2, or halve an even heap.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Bare(usize);

impl Ruleset for Bare {
    type Move = usize;

    fn moves(&self, _: Side) -> impl Iterator<Item = usize> {
        (1..=self.0).filter(|&take| take <= 2 || 2 * take == self.0)
    }

    fn play(&self, take: &usize) -> Vec<Self> {
        vec![Self(self.0 - take)]
    }
}

impl Game for Bare {
    fn view(position: &Position) -> Box<dyn View + '_> {
        Box::new(Alone::<Self>::of(position).unwrap())
    }
}

impl Notation for Alone<'_, Bare> {
    fn written(&self) -> String {
        format!("bare {}", self.0)
    }
}

impl Drawing for Alone<'_, Bare> {
    fn figure(&self, _: Option<&Turn>) -> Figure {
        let parts = vec![FigurePart::new("A".to_owned(), vec![Piece::Match; self.0])];
        Figure { layout: Layout::Rows, parts, words: vec![self.written()] }
    }

    fn gesture(&self, take: &Move) -> Vec<Spot> {
        vec![Spot { part: 0, piece: *take.action() }]
    }
}

impl Teach for Alone<'_, Bare> {
    fn wording(&self) -> Wording {
        Wording::new("Bare", "heap", "2", &["Take 1, 2 or half."])
    }
}

/// A whole position as one part, with its formulas hidden, which leaves the search.
#[derive(Clone, PartialEq, Eq, Hash)]
struct RulesOnly(Position);

impl Ruleset for RulesOnly {
    type Move = Move;

    fn starter(&self) -> Side {
        self.0.starter()
    }

    fn moves(&self, player: Side) -> impl Iterator<Item = Move> {
        self.0.clone().with_mover(player).moves().collect::<Vec<_>>().into_iter()
    }

    fn play(&self, legal: &Move) -> Vec<Self> {
        vec![Self(self.0.after(legal).with_mover(self.starter()))]
    }

    fn own_ending(&self) -> Option<&dyn OwnEnding> {
        self.0.own_ending()
    }
}

impl Game for RulesOnly {
    fn view(position: &Position) -> Box<dyn View + '_> {
        position.only_part::<Self>().unwrap().0.view()
    }
}

fn starts() -> Vec<Position> {
    Catalogue::default().examples().map(position).chain([Position::new([Bare(14)])]).collect()
}

/// The positions of some random games from each start.
fn positions() -> Vec<Position> {
    let dice = &mut Dice::new(1);
    let mut all = Vec::new();
    for start in starts().iter().flat_map(|start| [start; 4]) {
        let next = |from: &Position| Some(from.after(&from.random_move(dice)?));
        all.extend(std::iter::successors(Some(start.clone()), next).take(12));
    }
    all
}

#[test]
fn what_is_printed_reads_back() {
    for from in positions() {
        if from.only_part::<Bare>().is_none() {
            assert_eq!(position(&from.to_string()), from);
        }
        for legal in from.moves() {
            assert_eq!(from.read_move(&legal.to_string()).as_ref(), Ok(&legal), "{from}");
            assert!(from.allows(&legal));
        }
    }
}

#[test]
fn the_defaults_tell_an_illegal_move_from_nonsense_and_leave_the_ending_out_of_an_effect() {
    let bare = Position::new([Bare(14)]).with_misere(true);
    assert!(matches!(bare.read_move("5"), Err(crate::text::Misread::Illegal { .. })));
    assert_eq!(bare.read_move("5 bananas"), Err(crate::text::Misread::Unreadable));
    assert_eq!(bare.effect(&bare.read_move("7").unwrap()).words, "leaves bare 7");
}

#[test]
fn gestures_and_moves_correspond() {
    for from in positions() {
        let parts = from.figure(None).parts;
        let mut gestures = HashMap::new();
        for legal in from.moves() {
            let gesture = from.gesture(&legal);
            assert!(
                gesture.iter().all(|spot| spot.piece <= parts[spot.part].pieces.len()),
                "{legal} in {from}"
            );
            assert_eq!(gestures.insert(gesture, legal), None, "{from}");
        }
        let starts: HashSet<&[Spot]> = gestures
            .keys()
            .flat_map(|gesture| (0..gesture.len()).map(|end| &gesture[..end]))
            .collect();
        assert!(gestures.keys().all(|gesture| !starts.contains(&gesture[..])), "{from}");
    }
}

#[test]
fn every_position_is_set_up_by_pointing() {
    let catalogue = Catalogue::default();
    for from in positions().iter().step_by(5).filter(|from| from.only_part::<Bare>().is_none()) {
        for parts in from.terms() {
            let term = from.term(parts.clone());
            let bench = term.view().workbench();
            let drawn = crate::view::drawn_spots(&bench.figure);
            let is_other = |edit: &Edit| {
                let new = catalogue.parse(&edit.result)?;
                assert_eq!(new.wording().name, term.wording().name, "{edit} in {from}");
                let whole = catalogue.spliced(from, parts.clone(), new.parts())?;
                assert_eq!((whole.mover(), whole.is_misere()), (from.mover(), from.is_misere()));
                Ok::<_, PositionError>(whole != *from)
            };
            let mut changes =
                bench.buttons.iter().filter(|edit| is_other(edit) == Ok(true)).count();
            for tool in &bench.tools {
                let gestures = HashSet::<_>::from_iter(tool.edits.iter().map(|edit| &edit.gesture));
                assert_eq!(gestures.len(), tool.edits.len(), "{} in {from}", tool.name);
                assert!(gestures.into_iter().flatten().all(|spot| drawn.contains(spot)), "{from}");
                for edit in &tool.edits {
                    changes += usize::from(is_other(edit).expect(&edit.result));
                }
            }
            assert!(changes > 0, "`{from}` needs a `workbench` with an edit that changes it");
        }
    }
}

#[test]
fn the_formula_agrees_with_the_default_search() {
    let solver = &mut Solver::default();
    let mut circling = HashSet::new();
    for from in positions() {
        let wins: Vec<Move> =
            from.moves().filter(|legal| from.after(legal).is_lost(solver)).collect();
        assert_eq!(
            HashSet::<_>::from_iter(&wins),
            HashSet::from_iter(&solver.winning_moves(&from, usize::MAX))
        );
        let by_moves = from.moves().map(|legal| from.outcome_of(&legal, solver)).max();
        let at_end = from.finish().map(|finish| finish.outcome);
        assert_eq!(Some(from.outcome(solver)), by_moves.or(at_end), "{from}");
        let plain = Position::new([RulesOnly(from.clone())]);
        match solver.admit(plain.with_mover(from.mover()).with_misere(from.is_misere())) {
            Ok(plain) => {
                assert_eq!(plain.outcome(solver), from.outcome(solver), "{from}");
                let value = plain.value(solver);
                assert!(value.is_none() || value == from.value(solver), "{from}");
            }
            Err(error) => _ = circling.insert((from.wording().name, error.cause)),
        }
    }
    // Its twin is a retrograde analysis.
    assert_eq!(circling, [("Nimr".to_owned(), "play can go round in a circle".to_owned())].into());
}

#[test]
fn every_hint_is_true() {
    let solver = &mut Solver::default();
    for from in &positions() {
        let has_win = !from.best_moves(1, solver).is_empty();
        for ask in [Ask::MOVE, Ask::ALL_MOVES, Ask::WINNER] {
            let question = ask.about(from, Explain::Simplest);
            let revealed = question.solution(solver).unwrap().answer.to_string();
            let verdict = question.judge(&question.read(&revealed).unwrap(), solver);
            assert_eq!(verdict.label, Label::Correct, "{from}");
            let hints = question.hints(&[], solver);
            assert!(has_win || !hints.iter().any(|hint| matches!(hint.rung, Rung::Places(_))));
        }
        // What the argument calls a lost position is never what a won one looks like.
        let facts = |position: &Position, solver: &mut Solver| {
            let reason = Analysis::of(position, Explain::Simplest, solver).reason;
            reason.argument().map(|argument| argument.facts.clone())
        };
        if let Some(lost) = facts(from, solver).filter(|_| solver.is_lost(from)) {
            for won in from.moves().map(|legal| from.after(&legal)) {
                assert_ne!(facts(&won, solver).as_ref(), Some(&lost), "{from} and {won}");
            }
        }
    }
}

#[test]
fn every_game_is_played_reviewed_practised_and_read_aloud() {
    let solver = &mut Solver::default();
    let dice = &mut Dice::new(2);
    for (start, words) in starts().iter().flat_map(|start| [(start, false), (start, true)]) {
        let mut sitting = Sitting::new(Renderer { words, ..PIPE });
        let winner = solver.winner(start);
        let side = winner.unwrap_or(start.mover());
        sitting.run(PlayRun::new(start.clone(), side, Opponent::Perfect, false), expert);
        let praise =
            if winner.is_some() { "never let the win go" } else { "never let the draw go" };
        assert!(sitting.text.contains(praise), "{}", sitting.text);
        let recipe = Recipe::for_practice(&Source::Like(start.clone(), Explain::Simplest), 0, dice);
        let puzzle = Dealer::default().deal(&recipe, solver, dice).puzzle;
        assert!(puzzle.question().solution(solver).is_some() && !puzzle.position.is_over());
        assert_eq!(puzzle.position.wording().name, start.wording().name);
    }
}

#[test]
fn the_search_is_iterative_and_reports_progress() {
    let reports = std::sync::Arc::new(std::sync::Mutex::new(Vec::new()));
    let noted = reports.clone();
    let mut solver =
        Solver::reporting(move |done, wanted| noted.lock().unwrap().push((done, wanted)));
    Catalogue::default().read("nim 200000 take=2,3 misere", &mut solver).unwrap();
    let reports = reports.lock().unwrap();
    let (done, wanted) = reports[reports.len() - 1];
    assert!(reports.len() > 10 && done == wanted, "{reports:?}");
}
