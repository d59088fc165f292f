//! Each formula against a search that knows only the rules.

use std::collections::HashMap;

use super::*;
use crate::theory::Dice;

#[derive(Default)]
struct Search(HashMap<String, bool>);

impl Search {
    fn is_lost(&mut self, position: &Position) -> bool {
        let key = in_any_order(position);
        if let Some(&lost) = self.0.get(&key) {
            return lost;
        }
        let lost = if position.is_over() {
            !position.is_misere()
        } else {
            !position.moves().any(|legal| self.is_lost(&position.after(&legal)))
        };
        self.0.insert(key, lost);
        lost
    }
}

/// One text for all the orders of the same heaps, whether or not some are empty.
fn in_any_order(position: &Position) -> String {
    let text = position.to_string();
    if position.sizes().is_none() {
        return text;
    }
    let mut heaps = Vec::new();
    for game in text.trim_end_matches(" misere").split(" + ") {
        let (sizes, rule): (Vec<&str>, Vec<&str>) =
            game.split(' ').partition(|word| word.parse::<u64>().is_ok());
        heaps.extend(
            sizes
                .iter()
                .filter(|&&size| size != "0")
                .map(|size| format!("{} {size}", rule.concat())),
        );
    }
    heaps.sort();
    format!("{heaps:?} {}", position.is_misere())
}

fn assert_agrees(
    position: &Position,
    solver: &mut Solver,
    mut is_lost: impl FnMut(&Position) -> bool,
) {
    assert_eq!(solver.is_lost(position), is_lost(position), "{position}");
    let mut expected: Vec<Move> =
        position.moves().filter(|legal| is_lost(&position.after(legal))).collect();
    let mut found = solver.winning_moves(position, usize::MAX);
    expected.sort();
    found.sort();
    assert_eq!(found, expected, "{position}");
}

fn assert_all_agree(texts: impl IntoIterator<Item = String>) {
    let mut solver = Solver::default();
    let mut search = Search::default();
    for text in texts {
        let position = Catalogue::default().read(&text, &mut solver).unwrap();
        assert_agrees(&position, &mut solver, |reached| search.is_lost(reached));
    }
}

/// Every way to pick `count` of the `parts` in order, joined by spaces.
fn tuples(parts: &[String], count: usize) -> Vec<String> {
    let extend = |all: Vec<String>, _| {
        all.iter()
            .flat_map(|start| parts.iter().map(move |part| format!("{start} {part}")))
            .collect()
    };
    (0..count).fold(vec![String::new()], extend)
}

/// Play can go round in circles, so outcomes spread backwards from the ends.
fn retrograde(positions: &[Position]) -> HashMap<&Position, bool> {
    let mut parents: HashMap<Position, Vec<&Position>> = HashMap::new();
    let mut open_moves = HashMap::new();
    for position in positions {
        open_moves.insert(position, position.moves().count());
        position
            .moves()
            .for_each(|legal| parents.entry(position.after(&legal)).or_default().push(position));
    }
    let mut queue: Vec<&Position> =
        positions.iter().filter(|position| position.is_over()).collect();
    let mut lost: HashMap<&Position, bool> =
        queue.iter().map(|&position| (position, true)).collect();
    while let Some(known) = queue.pop() {
        for &parent in parents.get(known).into_iter().flatten() {
            let left = open_moves.get_mut(parent).unwrap();
            *left -= 1;
            if !lost.contains_key(parent) && (lost[known] || *left == 0) {
                lost.insert(parent, !lost[known]);
                queue.push(parent);
            }
        }
    }
    lost
}

#[test]
fn nimr_agrees_with_retrograde_analysis_and_has_no_draws() {
    for (columns, rows) in [(3, 5), (3, 6), (4, 5), (2, 8)] {
        let pairs = (1..=rows).flat_map(|blue| (1..blue).map(move |red| format!("{red}/{blue}")));
        let boards = tuples(&pairs.collect::<Vec<_>>(), columns);
        let turns = |board| {
            ["red", "blue"].map(|turn| position(&format!("nimr rows={rows} {board} turn={turn}")))
        };
        let positions: Vec<Position> = boards.iter().flat_map(turns).collect();
        let lost = retrograde(&positions);
        let mut solver = Solver::default();
        assert_eq!(lost.len(), positions.len());
        positions
            .iter()
            .for_each(|position| assert_agrees(position, &mut solver, |reached| lost[reached]));
    }
}

const GAMES: [&str; 12] = [
    "nim", "nim max=1", "nim max=2", "nim max=3", "nim take=1,3,4", "nim take=2,3,7", "lasker",
    "kayles", "octal code=0.137", "octal code=0.07", "octal code=0.6", "octal code=4.3",
];

#[test]
fn all_small_heap_positions_agree_in_normal_and_misere_play() {
    let heaps = tuples(&Vec::from_iter((0..=7).map(|size| size.to_string())), 3);
    for (game, ending) in GAMES.iter().flat_map(|game| [(game, "normal"), (game, "misere")]) {
        assert_all_agree(heaps.iter().map(|heaps| format!("{game} {heaps} {ending}")));
    }
}

#[test]
fn random_sums_agree_in_normal_and_misere_play() {
    let dice = &mut Dice::new(1);
    assert_all_agree((0..400).map(|_| {
        let parts =
            (0..dice.roll(2..=3)).map(|_| format!("{} {}", dice.one_of(GAMES), dice.roll(1..=8)));
        format!(
            "{} {}",
            joined(parts.collect::<Vec<_>>(), " + "),
            dice.one_of(["normal", "misere"])
        )
    }));
}

#[test]
fn all_small_towers_and_random_tall_ones_agree() {
    let stones = ["B".to_owned(), "W".to_owned()];
    let towers: Vec<String> = (1..=4)
        .flat_map(|height| tuples(&stones, height))
        .map(|tower| tower.replace(' ', ""))
        .collect();
    let pairs = tuples(&towers, 2);
    assert_all_agree(
        pairs
            .iter()
            .flat_map(|pair| ["black", "white"].map(|turn| format!("towers {pair} turn={turn}"))),
    );
    let dice = &mut Dice::new(2);
    assert_all_agree(
        (0..200).map(|_| position("towers BBBBBBB B B B").similar(dice).unwrap().to_string()),
    );
}

#[test]
fn every_nimbi_position_agrees_and_the_published_counts_hold() {
    for (ending, lost) in [("misere", 518), ("normal", 501)] {
        let text =
            |set: u32| match joined((1..=12).filter(|stone| set >> (stone - 1) & 1 == 1), " ") {
                stones if stones.is_empty() => format!("nimbi none {ending}"),
                stones => format!("nimbi {stones} {ending}"),
            };
        assert_all_agree((0..4096).map(text));
        let mut solver = Solver::default();
        let is_lost = |&set: &u32| {
            Catalogue::default().read(&text(set), &mut solver).unwrap().is_lost(&mut solver)
        };
        assert_eq!((0..4096).filter(is_lost).count(), lost);
    }
}

#[test]
fn long_games_and_many_parts_are_solved_in_misere_play() {
    // Taking 1, 3 or 4 in misère play is lost at 1 and 3, and again every 7.
    assert_eq!(
        [99, 100, 70_001].map(|size| wins(&format!("nim {size} take=1,3,4 misere"))),
        ["", "A-1", ""]
    );
    assert_eq!(wins(&format!("kayles {} misere", "1 ".repeat(999))), "");
}

#[test]
fn sums_of_any_games_agree_in_normal_and_misere_play() {
    let terms = [
        "chomp 3 2", "chomp 2x2", "nimbi 1 2 4", "nimbi 3 5 8", "kayles 3", "nim 2", "nim 4 max=2",
        "wythoff 1 2", "grundys 5", "turtles HTH", "moore 1 2 0 1", "fibonacci 4",
    ];
    let dice = &mut Dice::new(5);
    assert_all_agree((0..80).map(|_| {
        let chosen: Vec<&str> = (0..dice.roll(2..=3)).map(|_| dice.one_of(terms)).collect();
        format!("{} {}", chosen.join(" + "), dice.one_of(["normal", "misere"]))
    }));
    assert_eq!(position("chomp 3x3 + nim 2 misere").to_string(), "chomp 3 3 3 + nim 2 misere");
    assert_eq!(position("nimbi 1 2 + chomp 2 1").to_string(), "nimbi 1 2 + chomp 2 1 misere");
}

/// Moore's theorem: a position is lost when each power of 2 occurs a multiple of 3 times.
#[test]
fn the_order_of_the_heaps_does_not_multiply_the_search() {
    let solver = &mut Solver::default();
    let start = Catalogue::default().read("moore 4 8 9 10 10 13", solver).unwrap();
    let is_lost = |position: &Position| {
        let heaps: Vec<u64> = position.to_string().split(' ').flat_map(str::parse).collect();
        (0..4).all(|power| heaps.iter().filter(|&heap| heap >> power & 1 == 1).count() % 3 == 0)
    };
    assert!(!start.winning_moves(1, solver).is_empty());
    assert_agrees(&start, solver, is_lost);
}
