//! The shortcuts of the search through defined games, against a plain mex that shares no code with
//! it: moves in lines, the grid of small positions, and the packed numbers of all others.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::lesson::check_games;

/// For each move from these cells, the parts that it leaves.
type Moves = fn(&[u64]) -> Vec<Vec<Vec<u64>>>;

fn plain_value(cells: &[u64], moves: Moves, known: &mut HashMap<Vec<u64>, u64>) -> u64 {
    if let Some(&value) = known.get(cells) {
        return value;
    }
    let mut reached = HashSet::new();
    for parts in moves(cells) {
        reached.insert(parts.iter().fold(0, |sum, part| sum ^ plain_value(part, moves, known)));
    }
    let value = (0..).find(|value| !reached.contains(value)).unwrap();
    known.insert(cells.to_vec(), value);
    value
}

/// Solvers that cut each pass short, start each search afresh, forget everything, forecast, and
/// keep few moves.
fn cramped_solvers() -> [Solver; 5] {
    let usual = Thresholds::default();
    let all = [
        Thresholds { waiting_nodes: 0, ..usual },
        Thresholds { bytes_of_search: 0, ..usual },
        Thresholds { bytes_of_memos: 0, ..usual },
        Thresholds { tries_before_forecast: 30, ..usual },
        Thresholds { kept_moves: 6, ..usual },
    ];
    all.map(|thresholds| {
        let mut solver = Solver::default();
        solver.thresholds = thresholds;
        solver
    })
}

/// Each start is tried with a solver that knows the earlier ones. The last two are also tried with
/// a fresh one, and with cramped ones.
#[track_caller]
fn agree(shape: &str, rule: &str, moves: Moves, starts: impl IntoIterator<Item = Vec<u64>>) {
    agree_with_name("go {k}", shape, rule, moves, starts);
}

#[track_caller]
fn agree_with_name(
    name: &str,
    shape: &str,
    rule: &str,
    moves: Moves,
    starts: impl IntoIterator<Item = Vec<u64>>,
) {
    let yaml = format!("games:\n  g:\n    shape: {shape}\n    moves:\n      {name}: {rule}");
    let catalogue = check_games(yaml.as_bytes()).catalogue;
    let starts = Vec::from_iter(starts);
    let solver = &mut Solver::default();
    let known = &mut HashMap::new();
    let mut compare = |cells: &Vec<u64>, solver: &mut Solver| {
        let position = catalogue.read(&format!("g {}", joined(cells, " ")), solver).unwrap();
        let value = position.value(solver).and_then(|value| value.nimber());
        assert_eq!(value, Some(plain_value(cells, moves, known)), "{rule} from {cells:?}");
    };
    starts.iter().for_each(|cells| compare(cells, solver));
    for mut solver in cramped_solvers().into_iter().chain([Solver::default()]) {
        starts.iter().rev().take(2).for_each(|cells| compare(cells, &mut solver));
    }
}

fn heaps(sizes: std::ops::Range<u64>) -> impl Iterator<Item = Vec<u64>> {
    sizes.map(|size| vec![size])
}

#[test]
fn lines_of_one_two_and_three_parts() {
    let down: Moves = |cells| (1..=cells[0] / 3).map(|k| vec![vec![cells[0] - 2 * k]]).collect();
    agree("n", "n -> n-2k for k in 1..n/3", down, heaps(0..150));
    let up: Moves = |cells| (0..cells[0] / 3).map(|k| vec![vec![3 * k + 1]]).collect();
    agree("n", "n -> 3k+1 for k in 0..floor(n/3)-1", up, heaps(0..150));
    let two: Moves =
        |cells| (1..=cells[0] / 3).map(|k| vec![vec![cells[0] - 3 * k], vec![k]]).collect();
    agree("n", "n -> n-3k & k for k in 1..n/3", two, heaps(0..150));
    let three: Moves = |cells| {
        (1..=cells[0] / 4).map(|k| vec![vec![cells[0] - 4 * k], vec![k], vec![2 * k]]).collect()
    };
    agree("n", "n -> n-4k & k & 2k for k in 1..n/4", three, heaps(0..150));
}

#[test]
fn rules_that_only_look_like_lines() {
    let square: Moves = |cells| (1..=cells[0] / 12).map(|k| vec![vec![k * k % cells[0]]]).collect();
    agree("n", "n -> (k*k) mod n for k in 1..n/12", square, heaps(0..150));
    let half: Moves = |cells| (1..=cells[0]).map(|k| vec![vec![(cells[0] - k) / 2]]).collect();
    agree("n", "n -> floor((n-k)/2) for k in 1..n", half, heaps(0..150));
    let product: Moves = |cells| {
        (1..=cells[0] / cells[1]).map(|k| vec![vec![cells[0] - k * cells[1], cells[1]]]).collect()
    };
    let starts = (0..60).flat_map(|a| (1..5).map(move |b| vec![a, b]));
    agree("(a, b)", "(a, b) -> (a-k*b, b) for k in 1..a/b", product, starts);
}

/// For two numbers, the grid ends near 1,000.
#[test]
fn lines_that_leave_the_grid() {
    let moves: Moves =
        |cells| (1..=cells[0] / 2).map(|k| vec![vec![cells[0] - 2 * k, cells[1] + k]]).collect();
    let starts = (0..40).flat_map(|a| (980..1005).map(move |b| vec![a, b]));
    agree("(a, b)", "(a, b) -> (a-2k, b+k) for k in 1..a/2", moves, starts);
}

/// Each length has its own grid, whose side is 15 for five cells. Seven cells have none.
#[test]
fn lines_in_rows_that_keep_their_length() {
    let moves: Moves = |cells| {
        let moved = |at: usize, k| {
            let mut row = cells.to_vec();
            (row[at - 1], row[at]) = (row[at - 1] + k / 2, row[at] - k);
            vec![row]
        };
        (1..cells.len()).flat_map(|at| (1..=cells[at] / 2).map(move |k| moved(at, 2 * k))).collect()
    };
    let starts = [&[0, 30][..], &[1, 0, 9, 0, 0, 0, 9], &[12, 9, 0, 1, 17], &[3, 20, 25], &[7]];
    let rule = "(..., a, b@i, ...) -> (..., a+k, b-2k, ...) for k in 1..b/2";
    agree_with_name("go {k} from {i}", "(...)", rule, moves, starts.map(Vec::from));
}

/// A shorter row must not take the number of one that starts with 0.
#[test]
fn rows_that_change_their_length() {
    let moves: Moves = |cells| match cells {
        [a, b, rest @ ..] => (0..a + b).map(|k| vec![[&[k], rest].concat()]).collect(),
        _ => Vec::new(),
    };
    let starts = (0..200).map(|n| Vec::from_iter((0..=n % 4).map(|at| n / (at + 3) % 5)));
    agree("(...)", "(a, b, ...) -> (k, ...) for k in 0..a+b-1", moves, starts);
}

#[test]
fn a_cramped_solver_finds_the_same_winning_moves() {
    let catalogue = Catalogue::default();
    for mut cramped in cramped_solvers() {
        for text in [
            "grundys 14 9 misere",
            "wythoff 5 8 + kayles 4 misere",
            "turtles HTHH + staircase 1 2 3",
            "kayles 9 7 misere",
            "octal 40 31 code=0.6",
            "chomp 4 4 3",
        ] {
            let start = catalogue.read(text, &mut cramped).unwrap();
            assert_eq!(joined(cramped.winning_moves(&start, 1000), " "), wins(text), "{text}");
        }
    }
}

/// These cells take nine bytes each, and so do not fit the room that a short list has.
#[test]
fn rows_with_the_largest_cells() {
    const TOP: u64 = i64::MAX as u64;
    let moves: Moves = |cells| {
        (1..=2)
            .filter(|k| cells[2] - k >= cells[0])
            .map(|k| vec![vec![cells[0], cells[1], cells[2] - k]])
            .collect()
    };
    let starts = (0..9).map(|gap| vec![TOP - gap, 1 << 56, TOP]);
    agree("(...)", "(a, b, c) -> (a, b, c-k) for k in 1..2 if c-k >= a", moves, starts);
}

/// Outside the grid, these cells take one, two and three bytes.
#[test]
fn rows_with_large_cells() {
    let moves: Moves = |cells| {
        let shrunk = |k| vec![vec![cells[0], cells[1] / k, cells[2]]];
        (2..=2 + cells[2] % 4).filter(|_| cells[1] > cells[0]).map(shrunk).collect()
    };
    let cells = [0, 1, 2, 127, 128, 129, 255, 256, 16_383, 16_384, 20_001];
    let starts =
        cells.iter().flat_map(|&a| cells.iter().flat_map(move |&b| cells.map(|c| vec![a, b, c])));
    let rule = "(a, b, c) -> (a, floor(b/k), c) for k in 2..2 + (c mod 4) if b > a";
    agree("(...)", rule, moves, starts);
}

/// Each rule with what it means, and whether the search may sort the row.
#[test]
fn a_row_is_sorted_only_where_its_order_plays_no_part() {
    fn pairs(row: &[u64], leave: fn(u64, u64) -> Vec<[u64; 2]>) -> Vec<Vec<Vec<u64>>> {
        let mut moves = Vec::new();
        for (i, j) in (0..row.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
            for [a, b] in leave(row[i], row[j]) {
                let mut left = row.to_vec();
                [left[i], left[j]] = [a, b];
                moves.push(vec![left]);
            }
        }
        moves
    }
    let cases: [(&str, Moves, bool); 5] = [
        (
            "a-k, ..., b-k, ...) for k in 1..min(b, a)",
            |row| pairs(row, |a, b| (1..=a.min(b)).map(|k| [a - k, b - k]).collect()),
            true,
        ),
        (
            "a-k, ..., b-k, ...) for k in 1..1 if b > 0 and a > 0 and a != b",
            |row| {
                pairs(row, |a, b| {
                    (a * b > 0 && a != b).then(|| [a - 1, b - 1]).into_iter().collect()
                })
            },
            true,
        ),
        (
            "a-k, ..., b, ...) for k in 1..a",
            |row| pairs(row, |a, b| (1..=a).map(|k| [a - k, b]).collect()),
            false,
        ),
        (
            "a-k, ..., b-k, ...) for k in 1..min(a, b) if a >= b",
            |row| pairs(row, |a, b| (1..=b).filter(|_| a >= b).map(|k| [a - k, b - k]).collect()),
            false,
        ),
        (
            "a-k, ..., b-k, ...) for k in 1..min(a, b, 1)",
            |row| pairs(row, |a, b| (a * b > 0).then(|| [a - 1, b - 1]).into_iter().collect()),
            true,
        ),
    ];
    for (rest, moves, is_sorted) in cases {
        let rule = format!("(..., a@i, ..., b@j, ...) -> (..., {rest}");
        let name = "go {k} from {i} and {j}";
        let starts = (0..81).map(|n| vec![n % 3 + 1, n / 3 % 3, n / 9 % 3 + 2, n / 27]);
        agree_with_name(name, "(...)", &rule, moves, starts);
        assert_eq!(sorts(name, &rule), is_sorted, "{rule}");
    }
    assert!(sorts("go {k} at {i}", "(..., a@i, ...) -> (..., k, a-k, ...) for k in 1..a/2"));
    for rule in [
        "(..., a@i, ...) -> (..., a-k, ...) for k in 1..min(a, i)",
        "(..., a@i, ...) -> (..., a-k, ...) for k in 1..min(a, row[1])",
        "(..., a@i, ...) -> (..., a-k) for k in 1..a",
        "(..., a@i, b, ...) -> (..., a-k, b-k, ...) for k in 1..min(a, b)",
        "(..., a@i, ...) -> (..., a-k) & (...) for k in 1..a",
    ] {
        assert!(!sorts("go {k} at {i}", rule), "{rule}");
    }
}

/// Whether two orders of one row are one node.
fn sorts(name: &str, rule: &str) -> bool {
    let yaml = format!("games:\n  g:\n    shape: (...)\n    moves:\n      {name}: {rule}");
    let position = check_games(yaml.as_bytes()).catalogue.parse("g 1 2 3 4 + g 4 2 3 1").unwrap();
    let mut graph = position.parts()[0].graph();
    let [one, other] = [0, 1].map(|index| graph.node(&*position.parts()[index]));
    one == other
}
