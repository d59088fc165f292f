//! Games that are written as rules.

use super::*;
use crate::games::game_file;
use crate::lesson::{check, check_games};
use crate::tests::sitting::*;
use crate::tutor::Ask;
use crate::view::Located;

const GAMES: &str = concat!(
    include_str!("shared.yaml"),
    "
  heap:
    shape: n
    moves:
      take {k}: n -> n-k for k in 1..n
  pins:
    shape: n
    moves:
      knock {k} after {a}: n -> a & n-k-a for k in 1..2, a in 0..n-k
  row:
    symbols: {I: pin}
    moves:
      one at {i}: (..., I@i, ...) -> (...) & (...)
      two at {i}: (..., I@i, I, ...) -> (...) & (...)
  splits:
    shape: n
    moves:
      take {k}: n -> n-k for k in 1..n
      split off {k}: n -> k & n-k for k in 1..n-1
  stones:
    symbols: {B: black, W: white}
    red:
      take {i}: (..., B@i, ...) -> (...)
    blue:
      take {i}: (..., W@i, ...) -> (...)
  game:
    shape: n
    moves:
      lose {k}: n -> n-k for k in 1..min(n, 2)
      clear: n -> none if n = 3
  chomp:
    symbols: {T: t, H: h, E: e}
    moves:
      drop: (x, ...) -> (...)
  erase:
    shape: (...)
    moves:
      erase {k}: (...) -> (x for x in row if not x divides k) for k in row
  pegs:
    symbols: {P: peg, _: hole}
    moves:
      from {i} to {j}: (..., P@i, ..., _@j, ...) -> (..., _, ..., P, ...)
  ladder:
    shape: n
    moves:
      down: n -> n-1 if n > 0
"
);

fn own(text: &str, solver: &mut Solver) -> Position {
    thread_local!(static CATALOGUE: Catalogue = check_games(GAMES.as_bytes()).catalogue);
    CATALOGUE
        .with(|catalogue| catalogue.read(text, solver))
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn values(texts: impl IntoIterator<Item = String>) -> Vec<u64> {
    let solver = &mut Solver::default();
    Vec::from_iter(
        texts.into_iter().map(|text| own(&text, solver).value(solver).unwrap().nimber().unwrap()),
    )
}

#[test]
fn built_in_games_rewritten_as_rules_agree() {
    let solver = &mut Solver::default();
    let pairs = (0..9).flat_map(|a| (0..6).map(move |b| (a, b)));
    for ((a, b), ending) in pairs.flat_map(|pair| [(pair, ""), (pair, " misere")]) {
        let rows = [a, b]
            .map(|size| if size == 0 { "none".to_owned() } else { "I".repeat(size) })
            .join(" ");
        for (written, built_in) in [
            (format!("heap {a} {b} 3"), format!("nim {a} {b} 3")),
            (format!("pins {a} {b}"), format!("kayles {a} {b}")),
            (format!("row {rows}"), format!("kayles {a} {b}")),
            (format!("splits {a} {b}"), format!("lasker {a} {b}")),
            (
                format!("splits {a} + kayles {b} + heap 2"),
                format!("lasker {a} + kayles {b} + nim 2"),
            ),
        ] {
            let facts = |text: &str, solver: &mut Solver| {
                let position = own(&format!("{text}{ending}"), solver);
                (
                    position.is_lost(solver),
                    position.value(solver),
                    position.winning_moves(99, solver).len(),
                    position.moves().count(),
                )
            };
            assert_eq!(facts(&written, solver), facts(&built_in, solver), "{written}{ending}");
        }
    }
    let towers = Vec::from_iter(
        (2..16_u32).map(|bits| format!("{bits:b}")[1..].replace('0', "B").replace('1', "W")),
    );
    for (a, b) in towers.iter().flat_map(|a| towers.iter().map(move |b| (a, b))) {
        for (side, colour) in [("red", "black"), ("blue", "white")] {
            let [written, built_in] =
                [format!("stones {a} {b} turn={side}"), format!("towers {a} {b} turn={colour}")]
                    .map(|text| own(&text, solver))
                    .map(|position| {
                        (position.is_lost(solver), position.winning_moves(99, solver).len())
                    });
            assert_eq!(written, built_in, "{a} {b} {side}");
        }
    }
}

#[test]
fn the_built_in_games_have_their_known_solutions() {
    let lost = |texts: Vec<String>| {
        Vec::from_iter(
            values(texts)
                .into_iter()
                .enumerate()
                .filter(|numbered| numbered.1 == 0)
                .map(|numbered| numbered.0),
        )
    };
    let fields =
        Vec::from_iter((0..40).flat_map(|a| (0..40).map(move |b| format!("wythoff {a} {b}"))));
    let golden = (0..16).map(|k| ((k as f64 * (1.0 + 5_f64.sqrt()) / 2.0) as usize, k));
    let mut pairs =
        Vec::from_iter(golden.flat_map(|(a, k)| [40 * a + a + k, 40 * (a + k) + a]).skip(1));
    pairs.sort_unstable();
    assert_eq!(lost(fields), pairs);
    assert_eq!(
        lost((0..100).map(|n| format!("fibonacci {n}")).collect()),
        [0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89]
    );
    assert!(wins("fibonacci 20").contains("take 2") && wins("fibonacci 83").contains("take 2"));
    assert_eq!(
        values((0..=20).map(|n| format!("grundys {n}"))),
        [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0]
    );
    let rows = || (0..256_u64).map(|n| [n & 3, n >> 2 & 3, n >> 4 & 3, n >> 6]);
    let of = |game: &str| values(rows().map(|row| format!("{game} {}", joined(row, " "))));
    assert_eq!(of("staircase"), Vec::from_iter(rows().map(|row| row[0] ^ row[2])));
    assert_eq!(
        of("nimble"),
        Vec::from_iter(rows().map(|row| (row[1] % 2) ^ (row[2] % 2 * 2) ^ (row[3] % 2 * 3)))
    );
    let has_sums_of_three = |row: [u64; 4]| {
        [1, 2].iter().all(|bit| row.iter().filter(|&heap| heap & bit > 0).count() % 3 == 0)
    };
    assert_eq!(
        Vec::from_iter(of("moore").iter().map(|&value| value == 0)),
        Vec::from_iter(rows().map(has_sums_of_three))
    );
    let heads = |bits: u64| (1..=7).filter(move |place| bits >> (place - 1) & 1 == 1);
    let coins = |bits| {
        String::from_iter(
            (1..=7).map(|place| if heads(bits).any(|head| head == place) { 'H' } else { 'T' }),
        )
    };
    assert_eq!(
        values((0..128).map(|bits| format!("turtles {}", coins(bits)))),
        Vec::from_iter((0..128).map(|bits| heads(bits).fold(0, |a, b| a ^ b)))
    );
}

/// As a lesson's own game, each has its strategy held against the search.
#[test]
fn each_built_in_file_is_a_lesson_with_the_same_game_and_a_true_strategy() {
    let solver = &mut Solver::default();
    for large in [
        "wythoff 90 90", "fibonacci 50", "grundys 30", "staircase 3 2 4 1 3", "nimble 1 2 0 3 1",
        "turtles HHHHHHHHH", "moore 9 8 7 3",
    ] {
        let file = game_file(large.split(' ').next().unwrap()).unwrap();
        let checked = check(format!("{file}  - position: {large}\n").as_bytes(), "a", solver);
        assert_eq!(checked.diagnostics.len(), 0, "{large}");
        let copy = check_games(file.as_bytes()).catalogue.read(large, solver).unwrap();
        let built_in = position(large);
        assert_eq!(copy, built_in);
        assert_eq!(joined(copy.moves(), ","), joined(built_in.moves(), ","));
        assert_eq!(copy.wording().how_to_play, built_in.wording().how_to_play);
    }
}

/// Both games are from problem sheets. In the first, the starter could steal any reply to 1.
#[test]
fn a_rule_can_build_a_row_and_a_family_can_vary_its_length() {
    let boards = (1..=14).map(|last| format!("erase {}", joined(1..=last, " ")));
    assert!(!values(boards).contains(&0));
    let board = own("erase 1 2 3 4 6", &mut Solver::default());
    let left = joined(board.moves().map(|legal| board.after(&legal)), ", ");
    assert_eq!(left, "erase 2 3 4 6, erase 3 4 6, erase 2 4 6, erase 3 6, erase 4");
    let is_sound = |pattern: &str| {
        let family = "pegs P^k_^(n-k) for n in 2..9, k in 1..n-1";
        let step =
            format!("positions: {family}\n    ask: pattern\n    claim: {{pattern: {pattern}}}");
        let yaml = format!("title: T\n{GAMES}steps:\n  - {step}");
        check(yaml.as_bytes(), "a", &mut Solver::default()).lesson.is_some()
    };
    assert_eq!(["both even", "n is even"].map(is_sound), [true, false]);
}

/// An `if` at the end of a rule keeps the search from taking its moves a line at a time.
#[test]
fn moves_taken_in_lines_give_the_same_values() {
    for (shape, rule, positions) in [
        ("n", "n -> n-3k & k for k in 1..n/3", &["60", "61", "200"][..]),
        ("n", "n -> 7 for k in 8..n", &["7", "30"]),
        ("n", "n -> k for k in max(n-9, 999990)..n-1", &["1000000", "1000005", "1000020"]),
        ("(a, b)", "(a, b) -> (a-2k, b+k-j) for j in 0..1, k in 1..a/2", &["40 3", "41 990"]),
        ("(a, b)", "(a, b) -> (k, b) & (a-k-1, b) & (0, k) for k in 0..a-1", &["30 2"]),
    ] {
        let values = |end: &str| {
            let name = if rule.contains('j') { "go {j} {k}" } else { "go {k}" };
            let yaml =
                format!("games:\n  g:\n    shape: {shape}\n    moves:\n      {name}: {rule}{end}");
            let catalogue = check_games(yaml.as_bytes()).catalogue;
            let solver = &mut Solver::default();
            Vec::from_iter(positions.iter().flat_map(|cells| {
                let position = catalogue.read(&format!("g {cells}"), solver).unwrap();
                let left = position.moves().map(|legal| position.after(&legal));
                Vec::from_iter(
                    left.chain([position.clone()]).map(|position| position.value(solver)),
                )
            }))
        };
        assert_eq!(values(""), values(" if k >= 0"), "{rule}");
    }
}

#[test]
fn a_heap_that_is_not_lost_is_refuted_by_all_that_a_move_leaves() {
    let reply = |position: &str, heaps: &str, answer: &str| {
        let step = format!("{{position: {position}, ask: lost, heaps: {heaps}}}");
        let games = "games:\n  g:\n    shape: n\n    red:\n      go: n -> n-1 if n > 0\n    blue:\n      go: n -> n-2 if n > 1";
        let mut sitting = Sitting::new(PIPE);
        let lesson = lesson(&format!("title: T\n{games}\nsteps: [{step}]"));
        sitting.learn(&lesson, crate::runner::Start::Step(0), typing(&[answer]));
        crate::text::one_line(&sitting.text)
    };
    assert!(
        reply("fibonacci 9", "19..21", "20 21")
            .contains("leaves a heap of 18 and a limit of 4, which is lost.")
    );
    assert!(reply("g 9", "0..2", "0 1").contains("leaves an empty heap, which is lost for BLUE."));
}

#[test]
fn a_game_may_be_as_long_as_its_search_and_a_heap_beside_it_huge() {
    let solver = &mut Solver::default();
    assert_eq!(values(["ladder 1200001".to_owned()]), [1]);
    assert!(own("ladder 300001 misere", solver).is_lost(solver));
    let wins = own("nim 1000000000000 + heap 3 + nimbi normal", solver);
    assert!(
        wins.winning_moves(9, solver).iter().all(|win| wins.after(win).is_lost(solver))
            && !wins.is_lost(solver)
    );
}

#[test]
fn positions_are_printed_in_full_and_a_lessons_game_hides_a_built_in_one() {
    let solver = &mut Solver::default();
    for (typed, printed) in [
        ("Pets (7, 10)", "pets 7 10"),
        ("Fibonacci Nim 20", "fibonacci 20 19"),
        ("Wythoff's game 1 2 + wythoff 3 4 misère", "wythoff 1 2 + wythoff 3 4 misere"),
        ("game 3 + game none 4", "game 3 none 4"),
        ("chomp the", "chomp THE"),
        ("pegs p^2_P^0_^3 P^0", "pegs PP____ none"),
        ("stones bw turn=blue + stones w", "stones BW W turn=blue"),
        ("marienbad + heap 2", "nim 1 3 5 7 + heap 2 misere"),
    ] {
        assert_eq!(own(typed, solver).to_string(), printed);
        assert_eq!(own(printed, solver), own(typed, solver));
    }
}

#[test]
fn moves_are_read_by_name_by_some_words_or_by_what_they_leave() {
    let solver = &mut Solver::default();
    let cases: [(&str, &[&str]); 7] = [
        (
            "pets 7 10",
            &[
                "Adopt 3 Kittens.", "3 kittens", "1 kitten", "three of each", "take 3 puppies",
                "9", "3", "(4, 10)", "(4, 9)", "adopt 8 kittens", "A adopt 1 kittens", "banana",
            ],
        ),
        (
            "turtles HHTH",
            &["turn 4", "turn 3", "3 4", "turn 1 and 4", "(HHTT)", "(hh tt)", "turn 4 and 1"],
        ),
        ("splits 7", &["split off 5", "(5 & 2)", "(2, 5)", "(0)"]),
        ("game 3", &["(none)", "none", "lose 2", "(1)"]),
        ("fibonacci 20", &["3", "(17)", "(17, 6)", "20"]),
        (
            "heap 2 5 + kayles 4",
            &[
                "B take 3", "b: 3", "take 1 from B", "take 4", "take 1", "C pins 2-3", "C-1",
                "B (1)", "A take 3", "D take 1",
            ],
        ),
        ("heap 5", &["(1, 2)", "(4)", "1, 2", "take 1 and take 2", "(take 1, take 2)"]),
    ];
    let mut report = String::new();
    for (text, lines) in cases {
        let ask = if text == "heap 5" { Ask::ALL_MOVES } else { Ask::MOVE };
        let question = ask.about(&own(text, solver), Explain::Simplest);
        for line in lines {
            let read = question.read(line).map_or_else(
                |error| match error {
                    Misread::Illegal { rule, .. } => format!("illegal: {rule}"),
                    other => format!("{other:?}"),
                },
                |answer| answer.to_string(),
            );
            report += &format!("{text} | {line} | {read}\n");
        }
    }
    insta::assert_snapshot!(report);
}

#[test]
fn a_questions_key_follows_the_rules_and_not_the_words() {
    let key = |title: &str, name: &str, rule: &str| {
        let yaml = format!(
            "title: T\ngames:\n  g:\n    title: {title}\n    shape: n\n    moves:\n      {name} {{k}}: {rule}\nsteps:\n  - {{position: g 9, ask: move}}"
        );
        lesson(&yaml).questions().next().unwrap().key.clone()
    };
    let first = key("A", "take", "n -> n-k for k in 1..n");
    assert_eq!(first, key("B", "eat", "n → n - k  for k in 1 .. n"));
    assert_ne!(first, key("A", "take", "n -> n-k for k in 1..n/2"));
}

#[test]
fn no_command_can_be_the_name_of_a_move() {
    assert!(crate::text::COMMANDS.iter().all(|word| crate::runner::is_command(word)));
}

#[test]
fn faults_are_shown_in_their_rules() {
    let report = |(game, position): &(&str, &str)| {
        let yaml = format!(
            "title: T\ngames:\n  g:\n    {}\nsteps:\n  - position: g {position}\n  - position: g {position}\n",
            game.replace('\n', "\n    ")
        );
        let checked = check(yaml.as_bytes(), "a", &mut Solver::default());
        assert!(checked.lesson.is_none(), "{game}");
        String::from_iter(
            Located::all("a.yaml", &yaml, &checked.diagnostics)
                .iter()
                .map(|fault| PIPE.diagnostic(fault)),
        ) + "\n"
    };
    insta::assert_snapshot!(String::from_iter([
        ("shape: n\nmoves:\n  take {k}: n -> n-k for k in {1, 3, 4}", "9"),
        ("shape: n\nmoves:\n  halve: n -> n/2 if n > 0", "6"),
        ("shape: n\nmoves:\n  take {k}: n -> n-k for k in 0..n", "9"),
        ("shape: n\nmoves:\n  flip: n -> 1-n", "1 misere"),
        ("shape: n\nred:\n  up: 0 -> 1\nblue:\n  down: 1 -> 0", "0"),
        ("shape: n\nmoves:\n  double: n -> 2n", "1"),
        ("shape: n\nmoves:\n  to {k}: n -> k for k in 0..n-1", "3000000"),
        ("shape: n\nmoves:\n  to {k}: n -> 0 for k in 1..n", "1500000"),
        ("shape: n\nmoves:\n  take {k}: n -> n-k for k in 1..9", "30"),
        ("shape: n\nmoves:\n  a: n -> n-k where k < 3\n  b: n -> n-k, k in 1..3", "9"),
        ("shape: (...)\nmoves:\n  a: (...) -> (k for k in 1..10^9)", "1"),
        ("symbols: {H: heads}\nmoves:\n  a: (H) -> none", "H^99"),
        ("shape: (...)\nmoves:\n  cut {i}: (..., a@i, ..., b, ...) -> (..., a, ...) & (...)", "1 2 3"),
        ("shape: n\nmoves:\n  breed: n -> n & n", "1 misere"),
        ("shape: (...)\nmoves:\n  grow: (...) -> (..., 1)", "1"),
        ("shape: (...)\nmoves:\n  take {k}: (..., a, ...) -> (..., a-k, ...) for k in 1..a", "2 3"),
        ("shape: n\nmoves:\n  take {k}: n -> n-k for k in 1..n\n  take 1: n -> 0 if n > 0", "3"),
        ("shape: (a, b)\nmoves:\n  take {k}: (a, b) -> (a-k*b, b) for k in 1..a/b", "9 0"),
        ("shape: (a, b)\nmoves:\n  take {k}: (a, b) -> (a-kb, b) for k in 1..a\n  x: (a, b) -> (a)\n  y: a, b -> a, 0", "2 3"),
        ("shape: n\nmoves:\n  hint: n -> 0\n  a, b: n -> 0\n  take {j}: n -> 0\n  halve: 2k -> k\n  go: n-1\n  stay:", "2"),
        ("symbols: {H: heads}\nmoves:\n  a: (..., T) -> (...)\n  b: (H) -> (..., H)", "H"),
        ("symbols: {H: heads}\nmoves:\n  a: (H) -> none", "HX"),
        ("symbols: {h: heads}\nmoves:\n  a: (h) -> none", "H"),
        ("shape: (n, m = n-1)\nmoves:\n  a: (n, m) -> none", "0"),
        ("shape: (a, b)\nlabels: [x]\nred:\n  a: (a, b) -> none", "1 2"),
        ("shape: (a, b)\nmoves:\n  a: (a, b) -> none", "1"),
        ("shape: n\npicture: board\nmoves:\n  a: n -> none", "1"),
        ("moves:\n  a: n -> none", "1"),
        ("shape: n\nmoves: {go: n -> gcd(n, 6) if n > 6}", "9"),
        ("shape: n\nmoves:\n  {k} off: n -> n-k for k in 1..n", "9"),
        ("shape: n\nmoves:\n  take {k}: n -> n-k for k in 1..min(n, 3)\nstrategy:\n  lost: n is even", "30"),
        ("shape: (a, b)\nmoves:\n  take {k}: (a, b) -> (a-k, b) for k in 1..a\nstrategy:\n  nim: a, b", "3 2"),
    ].iter().map(report)));
}
