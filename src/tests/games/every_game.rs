//! What every game in the catalogue must pass, on its examples and on positions that follow them.

use std::collections::{HashMap, HashSet};
use std::fmt;

use super::*;
use crate::page::{Figure, Layout, Part, Piece, Spot};
use crate::quiz::{Dealer, Recipe, Source};
use crate::runner::PlayRun;
use crate::tests::sitting::*;
use crate::theory::Dice;
use crate::tutor::{Answer, Ask, Hint, Label, Opponent, Puzzle, Question};
use crate::view::Renderer;

/// A game that gives its rules and a figure, and nothing else: take 1 or 2, or halve an even heap.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Bare(usize);

impl Game for Bare {
    type Move = usize;

    fn moves(&self) -> impl Iterator<Item = usize> {
        (1..=self.0).filter(|&take| take <= 2 || 2 * take == self.0)
    }

    fn after(&self, take: &usize) -> Self {
        Self(self.0 - take)
    }

    fn figure(&self, _: Option<(&Self, &usize)>) -> Figure {
        let parts = vec![Part::new("A".to_owned(), vec![Piece::Match; self.0])];
        Figure { layout: Layout::Rows, parts, words: vec![self.to_string()] }
    }

    fn gesture(&self, &take: &usize) -> Vec<Spot> {
        vec![Spot { part: 0, piece: take }]
    }
}

impl Teach for Bare {
    fn wording(&self) -> Wording {
        Wording::new("Bare", "heap", "2", &["Take 1, 2 or half."])
    }
}

impl fmt::Display for Bare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bare {}", self.0)
    }
}

/// Any position with its formulas hidden, which leaves the default search.
#[derive(Clone, PartialEq, Eq, Hash)]
struct RulesOnly(Position);

impl Game for RulesOnly {
    type Move = Move;

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.0.moves()
    }

    fn after(&self, legal: &Move) -> Self {
        Self(self.0.after(legal))
    }

    fn figure(&self, _: Option<(&Self, &Move)>) -> Figure {
        self.0.figure(None)
    }

    fn gesture(&self, legal: &Move) -> Vec<Spot> {
        self.0.gesture(legal)
    }

    fn mover(&self) -> Side {
        self.0.mover()
    }

    fn is_misere(&self) -> bool {
        self.0.is_misere()
    }
}

impl fmt::Display for RulesOnly {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn starts() -> Vec<Position> {
    Catalogue::default().examples().map(position).chain([Bare(14).into()]).collect()
}

/// The positions of some random games from each start.
fn positions() -> Vec<Position> {
    let (dice, mut all) = (&mut Dice::new(1), Vec::new());
    for start in starts().iter().flat_map(|start| [start; 4]) {
        let next = |from: &Position| Some(from.after(&from.random_move(dice)?));
        all.extend(std::iter::successors(Some(start.clone()), next).take(12));
    }
    all
}

#[test]
fn what_is_printed_reads_back() {
    for from in positions() {
        if from.of::<Bare>().is_none() {
            assert_eq!(position(&from.to_string()), from);
        }
        for legal in from.moves() {
            assert_eq!(from.read_move(&legal.to_string()).as_ref(), Ok(&legal), "{from}");
            assert!(from.allows(&legal));
        }
    }
}

#[test]
fn gestures_and_moves_correspond() {
    for from in positions() {
        let (parts, mut gestures) = (from.figure(None).parts, HashMap::new());
        for legal in from.moves() {
            let gesture = from.gesture(&legal);
            assert!(
                gesture.iter().all(|spot| spot.piece <= parts[spot.part].pieces.len()),
                "{legal} in {from}"
            );
            assert_eq!(gestures.insert(gesture, legal), None, "{from}");
        }
        let starts: HashSet<&[Spot]> =
            gestures.keys().flat_map(|it| (0..it.len()).map(|end| &it[..end])).collect();
        assert!(gestures.keys().all(|gesture| !starts.contains(&gesture[..])), "{from}");
    }
}

#[test]
fn the_formula_agrees_with_the_default_search() {
    let (solver, mut circling) = (&mut Solver::default(), HashSet::new());
    for from in positions() {
        let wins: Vec<Move> = from.moves().filter(|legal| solver.wins(&from, legal)).collect();
        assert_eq!(
            HashSet::<_>::from_iter(&wins),
            HashSet::from_iter(&solver.winning_moves(&from, usize::MAX))
        );
        assert_eq!(
            solver.is_lost(&from),
            wins.is_empty() && !(from.is_over() && from.is_misere()),
            "{from}"
        );
        let plain = RulesOnly(from.clone());
        match Game::check(&plain, solver) {
            Ok(()) => assert_eq!(Game::is_lost(&plain, solver), solver.is_lost(&from), "{from}"),
            Err(error) => _ = circling.insert((from.wording().name, error.cause)),
        }
        if let Some(value) = Game::value(&plain, solver) {
            assert_eq!(solver.value(&from), Some(value), "{from}");
        }
    }
    // Its twin is a retrograde analysis.
    assert_eq!(circling, [("Nimr".to_owned(), "play can go round in a circle".to_owned())].into());
}

#[test]
fn every_hint_is_true() {
    let solver = &mut Solver::default();
    for (from, ask) in positions()
        .iter()
        .flat_map(|it| [Ask::MOVE, Ask::AllMoves, Ask::Winner].map(|ask| (it, ask)))
    {
        let question =
            Question::Puzzle(Puzzle { position: from.clone(), ask, explain: Explain::Simplest });
        for hint in question.hints(&[], solver) {
            match hint {
                Hint::Answer(answer) => {
                    let typed_back = question.read(&answer.to_string()).unwrap();
                    assert_eq!(
                        question.judge(&typed_back, solver).label(),
                        Label::Correct,
                        "{from}"
                    );
                }
                Hint::Places(places) => {
                    assert_eq!(
                        places.is_empty(),
                        solver.winning_moves(from, 1).is_empty(),
                        "{from}"
                    );
                }
                // What the argument calls a lost position is never what a won one looks like.
                Hint::Idea(Reason::Argued(argument)) if solver.is_lost(from) => {
                    let facts = argument.facts();
                    for won in
                        from.moves().map(|legal| from.after(&legal)).filter(|it| !it.is_over())
                    {
                        let other =
                            won.argue(Explain::Simplest, solver).argument().map(|it| it.facts());
                        assert_ne!(other.as_ref(), Some(&facts), "{from} and {won}");
                    }
                }
                _ => {}
            }
        }
    }
}

#[test]
fn every_game_is_played_reviewed_practised_and_read_aloud() {
    let (solver, dice) = (&mut Solver::default(), &mut Dice::new(2));
    for (start, words) in starts().iter().flat_map(|start| [(start, false), (start, true)]) {
        let mut sitting = Sitting::new(Renderer { words, ..PIPE });
        sitting.run(
            PlayRun::new(start.clone(), solver.winner(start), Opponent::Perfect, false),
            expert,
        );
        assert!(sitting.text.contains("You never let the win go"), "{}", sitting.text);
        let recipe = Recipe::for_practice(&Source::Like(start.clone(), Explain::Simplest), 0, dice);
        let puzzle = Dealer::default().deal(&recipe, solver, dice).puzzle;
        assert!(
            matches!(puzzle.solution(solver), Some(Answer::Moves(_))) && !puzzle.position.is_over()
        );
        assert_eq!(puzzle.position.wording().name, start.wording().name);
    }
}

#[test]
fn the_search_is_iterative_reports_progress_and_has_a_budget() {
    #[derive(Clone, PartialEq, Eq, Hash)]
    struct Ladder(usize);
    let reports = std::sync::Mutex::new(Vec::new());
    let report = |done, wanted| reports.lock().unwrap().push((done, wanted));
    let rungs = |ladder: &Ladder| Vec::from_iter(ladder.0.checked_sub(1).map(Ladder));
    assert_eq!(
        search::Search::default().solve(&Ladder(300_001), search::Goal::Value, rungs, &report),
        1
    );
    let reports = reports.into_inner().unwrap();
    assert!(reports.len() > 10 && reports.last() == Some(&(300_002, 300_002)));
    let mut budget = Budget::default();
    assert!(budget.spend(2_000_000, 200_000_000).is_ok() && budget.spend(1, 0).is_err());
}
