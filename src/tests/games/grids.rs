//! Games on a grid: their rules, their faults, and their search against one that knows only the rules.

use std::collections::HashMap;

use super::*;
use crate::lesson::{check, check_games};
use crate::theory::{Dice, GameValue, mex};

const GAMES: &str = r#"
games:
  hops:
    shape: grid
    symbols: {_: free, P: peg, Q: queen}
    turned: quarters
    moves:
      "{p} to {q}": x@p y _@q -> _ _ x if x != _ and y != _
  knight:
    shape: grid
    symbols: {_: free, N: knight}
    moves:
      to {q}: "?_@q/??/N? -> ?N/??/#?"
  lines:
    shape: grid
    symbols: {_: free, X: taken}
    turned: quarters
    moves:
      "{p} {q}": _@p _ _@q -> XXX turned all
  drops:
    shape: grid
    symbols: {_: free, X: one, O: other}
    moves:
      "{s} in {col(p)} of {cols}": _@p -> s for s in {X, O} if row(p) = 1 or board[square(col(p), row(p) - 1)] != _
  dots:
    shape: grid
    symbols: {_: free, X: taken}
    turned: all
    moves: {"{p}": _@p -> X}
"#;

fn own(text: &str) -> Position {
    thread_local!(static CATALOGUE: Catalogue = check_games(GAMES.as_bytes()).catalogue);
    let read = CATALOGUE.with(|catalogue| catalogue.read(text, &mut Solver::default()));
    read.unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn pictures_give_these_moves() {
    for (text, moves) in [
        ("domineering 2x2", "upright at a2, upright at b2"),
        ("domineering __#/___ turn=right", "flat at a1, flat at a2, flat at b1"),
        ("cram 2x2", "a1-b1, a1-a2, a2-b2, b1-b2"),
        ("clobber XO/XX", "a2-b2, b1-b2"),
        ("toads T_TF_", "step 1, jump 3"),
        ("hops QP_/__P/__P", "a3 to c3, c1 to c3"),
        ("hops Q#_", ""),
        ("knight __/##/N_", "to b3"),
        ("lines _#_/#_#/_#_", "a1 c3, c1 a3"),
        ("drops __/X_", "X in 1 of 2, O in 1 of 2, X in 2 of 2, O in 2 of 2"),
        ("dots 1x2", "a1, b1"),
    ] {
        assert_eq!(joined(own(text).moves(), ", "), moves, "{text}");
    }
}

#[test]
fn a_move_leaves_the_whole_board() {
    for (text, played, left) in [
        ("domineering 2x3", "upright at b2", "domineering _V_/_V_ turn=right"),
        ("cram 2x2", "b1-a1", "cram __/DD"),
        ("hops QP_", "a1 to c1", "hops __Q"),
        ("knight __/#_/N_", "to b3", "knight _N/#_/#_"),
    ] {
        let position = own(text);
        assert_eq!(position.after(&position.read_move(played).unwrap()).to_string(), left);
    }
}

#[test]
fn a_board_is_given_by_its_size_or_its_rows() {
    for (text, printed) in [
        ("cram 3 x 4", "cram 3x4"),
        ("cram 3×4 2 X 2", "cram 3x4 2x2"),
        ("cram ___/___", "cram 2x3"),
        ("cram _^3 / d#_", "cram ___/D#_"),
        ("cram 1x12", "cram 1x12"),
        ("clobber 2x3", "clobber XOX/OXO"),
    ] {
        assert_eq!(position(text).to_string(), printed);
    }
    for (text, words) in [
        ("cram 13x1", "limit of 12x12"),
        ("cram _^13", "limit of 12x12"),
        ("cram 0x3", "no square"),
        ("cram 3 4", "`3` is no board"),
        ("cram 3x", "is no board"),
        ("cram __/_", "differ in length"),
        ("cram __/", "is empty"),
        ("cram ../..", "no symbol `.`"),
        ("domineering 2x2 turn=up", "left or right"),
        ("domineering 12x12", "past the limit"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
}

/// From Berlekamp, Conway and Guy's Winning Ways.
#[test]
fn boards_have_their_published_values() {
    let solver = &mut Solver::default();
    for (text, value) in [
        ("domineering 2x2", "+-1"),
        ("domineering 2x3", "{2|-1/2}"),
        ("domineering 3x3", "+-1"),
        ("domineering 3x4", "-3/2"),
        ("domineering 4x5", "1"),
        ("domineering 5x5", "0"),
        ("clobber XXO", "^"),
        ("toads T_TFF", "^"),
        ("cram 4x4", "0"),
        // Dawson's Kayles.
        ("cram 1x6", "*3"),
    ] {
        let position = Catalogue::default().read(text, solver).unwrap();
        assert_eq!(solver.game_value(&position), value.parse().ok(), "{text}");
    }
}

#[test]
fn a_large_board_of_small_regions_is_solved() {
    let rows = ["__#__#__#___", "__#__#__#___", "#^12"].repeat(4).join("/");
    let solver = &mut Solver::default();
    let position = Catalogue::default().read(&format!("domineering {rows}"), solver).unwrap();
    let by_parts = self::position("domineering 2x3 2x3 2x3 2x3");
    assert_eq!(solver.game_value(&position), solver.game_value(&by_parts));
}

/// The text that the last fault points at, and its cause.
fn fault(keys: &str, board: &str) -> (String, String) {
    let game =
        format!("shape: grid\nsymbols: {{_: free, X: taken}}\n{keys}").replace('\n', "\n    ");
    let yaml = format!("title: T\ngames:\n  g:\n    {game}\nsteps:\n  - position: g {board}\n");
    let checked = check(yaml.as_bytes(), "a", &mut Solver::default());
    assert!(checked.lesson.is_none(), "{keys}");
    let last = checked.diagnostics.last().unwrap();
    (yaml[last.span.clone()].to_owned(), last.cause.clone())
}

#[test]
fn a_fault_is_shown_where_it_stands() {
    for (rule, place, words) in [
        ("_@p", "_@p", "no `->`"),
        ("_@p _ -> X", "X", "1 row of 1, and the picture before it 1 row of 2"),
        ("_@p/__ -> X/XX", "_@p/__", "differ in length"),
        ("_@p/ -> X/", "_@p/", "is empty"),
        ("_@p -> O", "O", "not one of the symbols"),
        ("_@p -> x", "x", "not known"),
        ("_@p -> p", "p", "names a square"),
        ("_@p _@p -> XX", "p", "two squares"),
        ("_@P -> X", "@", "one small letter"),
        ("_@p -> X@q", "q", "before the arrow only"),
        ("_@p ? -> X X", "X", "stays as it is"),
        ("_@p X -> _ ?", "_ ?", "changes nothing"),
        ("(_@p, _) -> (X, X)", "(", "cannot stand in a picture"),
        ("_@p -> X turned twice", "turned twice", "how the picture is turned"),
        ("_@p -> X if col(3) = 1", "3", "no square"),
        ("_@p -> X if row[p] = 1", "row[p]", "no such list"),
        ("_@p -> y for y in 1..2", "y", "no symbol"),
        ("_@p ____________ -> X", "_@p ____________", "limit of 12"),
        ("_@p _ -> X X turned quarters", "at {p}", "two different moves are called"),
        ("X@p _ -> _ X turned quarters", "X@p _ -> _ X turned quarters", "in a circle"),
        ("x@p y -> y x", "x@p y -> y x", "in a circle"),
    ] {
        let (shown, cause) = fault(&format!("moves:\n  at {{p}}: {rule}"), "X_/__");
        assert!(shown == place && cause.contains(words), "{rule}: `{shown}`, {cause}");
    }
    for (key, place) in [("fill: XO", "O"), ("picture: heaps", "heaps"), ("turned: half", "half")] {
        assert_eq!(fault(&format!("{key}\nmoves:\n  at {{p}}: _@p -> X"), "2x2").0, place);
    }
    let to_and_fro = "turned: quarters\nmoves:\n  '{p}-{q}': X@p _@q -> _ X";
    assert!(fault(to_and_fro, "___#/X___").1.contains("in a circle"));
}

#[test]
fn a_board_that_yaml_takes_for_a_comment_is_refused() {
    for (keys, is_refused) in [
        ("position: cram 2x2 #_/__", true),
        ("position: clobber XO #OX turn=right", true),
        ("position: cram 2x2\n    ask: compare\n    than: cram 1x2 ##_/___", true),
        ("position: clobber 2x2 #XO", true),
        ("position: clobber XX #oo", true),
        ("position: cram 2x2 ##D", true),
        ("positions:\n      - clobber 2x2 #XO\n      - clobber 1x2", true),
        ("practice:\n      like: clobber 2x2 #XO", true),
        ("position: clobber 2x2 #TODO", false),
        ("position: chomp 2x2 #XO", false),
        ("position: 'clobber 2x2' #XO", false),
        ("position: cram 2x2 # a_b", false),
        ("position: cram _#/__ #1/2", false),
        ("position: toads T_F #TODO", false),
        ("position: 'cram 2x2 #_/__'", false),
    ] {
        let yaml = format!("title: T\nsteps:\n  - say: Look.\n    {keys}\n");
        let checked = check(yaml.as_bytes(), "a", &mut Solver::default());
        assert_eq!(checked.lesson.is_none(), is_refused, "{keys}");
        assert!(checked.diagnostics.iter().all(|fault| fault.cause.contains("comment")), "{keys}");
    }
}

#[test]
fn a_picture_that_yaml_would_misread_is_refused_with_its_mend() {
    let moves = "moves:\n      at {p}: _@p -> X\n    ";
    for (keys, fix) in [
        ("moves:\n      at {p}: _@p # -> X #".to_owned(), "double quotes"),
        (format!("{moves}wins: X X # turned all"), "double quotes"),
        (format!("{moves}wins: #XX"), "double quotes"),
        (format!("{moves}fill: _ #"), "double quotes"),
        ("moves:\n      at {p}: {rule: _@p -> X, turned: all}".to_owned(), "XXX turned all"),
        (format!("{moves}  turned: all"), "`turned all` at the end"),
        (format!("{moves}wins: {{rule: XX, turned: all}}"), "XXX turned all"),
        (format!("{moves}wins: [{{picture: XX, turned: all}}]"), "XXX turned all"),
    ] {
        let yaml = format!(
            "title: T\ngames:\n  g:\n    shape: grid\n    symbols: {{_: free, X: taken}}\n    {keys}\nsteps:\n  - position: g 2x2\n"
        );
        let checked = check(yaml.as_bytes(), "a", &mut Solver::default());
        assert!(checked.lesson.is_none(), "{keys}");
        assert!(checked.diagnostics.iter().any(|fault| fault.fix.contains(fix)), "{keys}");
    }
}

#[test]
fn a_mirror_strategy_wins_cram_on_even_boards_only() {
    let mirror = |letter| format!("{{square(cols+1-col({letter}), rows+1-row({letter}))}}");
    let p = mirror("p");
    let q = mirror("q");
    let even = "cram r x c for r in {2, 4}, c in {2, 4}";
    for (positions, strategy, fault) in [
        (even, format!("after {{p}}: {p}"), ""),
        (even, format!("after {{p}}-{{q}}: {p}-{q}"), ""),
        (even, format!("after {{p}} {{q}}: {q} {p} if col(p) <= cols and row(q) <= rows"), ""),
        ("dots rxc for r in 1..3, c in {2}", format!("after {{p}}: {p}"), ""),
        ("[cram 2x4]", "after {p}: {square(cols+1-col(p), row(p))}".to_owned(), "after b1-c1"),
        ("[cram 2x2]", "after {p}: {square(col(p)-1, row(p))}".to_owned(), "off the board"),
        ("[cram 3x3]", format!("after {{p}}: {p}"), "this claim is false"),
    ] {
        let yaml = format!(
            "title: T{GAMES}steps:\n  - positions: {positions}\n    ask: strategy\n    claim:\n      strategy: '{strategy}'\n"
        );
        let faults = check(yaml.as_bytes(), "a", &mut Solver::default()).diagnostics;
        let causes = joined(faults.iter().map(|fault| &fault.cause), "\n");
        assert!(
            causes.contains(fault) && causes.is_empty() == fault.is_empty(),
            "{strategy}: {causes}"
        );
    }
}

/// In the order of their weights. A random move adds weight, so play ends.
const SIGNS: [char; 4] = ['_', 'X', 'O', '#'];

fn random_rule(dice: &mut Dice) -> String {
    let (rows, cols) = dice.one_of([(1, 1), (1, 2), (1, 2), (2, 1), (1, 3), (2, 2)]);
    let mut before = Vec::new();
    let mut after = Vec::new();
    let mut gain = 0;
    for _ in 0..rows * cols {
        let weights = [dice.one_of([0, 0, 0, 1, 1, 2, 3]), dice.one_of([0, 1, 1, 2, 2, 3])];
        let kept = dice.one_of([None, None, None, None, None, Some('?'), Some('x')]);
        before.push(kept.unwrap_or(SIGNS[weights[0]]));
        after.push(kept.unwrap_or(SIGNS[weights[1]]));
        gain += if kept.is_some() { 0 } else { weights[1] as i64 - weights[0] as i64 };
    }
    if gain <= 0 {
        return random_rule(dice);
    }
    let places = Vec::from_iter(('p'..).take(rows * cols));
    let before =
        Vec::from_iter(before.iter().zip(&places).map(|(sign, place)| format!("{sign}@{place}")));
    let name = joined(places.iter().map(|place| format!("{{{place}}}")), " ");
    let before = joined(before.chunks(cols).map(|row| row.join(" ")), "/");
    let after = joined(after.chunks(cols).map(|row| joined(row, " ")), "/");
    let conditions = ["if col(p) is odd", "if rows > 2", "if board[square(1, 1)] = _"];
    let condition = if dice.index(12) == 0 { dice.one_of(conditions) } else { "" };
    let turned = dice.one_of(["none", "quarters", "quarters", "all"]);
    format!("{name}': '{before} -> {after} {condition} turned {turned}'")
}

fn random_game(dice: &mut Dice) -> String {
    let mut yaml = "games:\n  g:\n    shape: grid\n    symbols: {_: a, X: b, O: c}\n".to_owned();
    for side in dice.one_of([&["moves"][..], &["left", "right"], &["red", "blue"]]) {
        yaml += &format!("    {side}:\n");
        for word in ["one", "two"].into_iter().take(1 + dice.index(2)) {
            yaml += &format!("      '{word} {}\n", random_rule(dice));
        }
    }
    let endings =
        ["wins: XX turned all", "wins: XO", "loses: X/X", "stuck: draw", "wins: O@p if row(p) = 1"];
    if dice.index(4) == 0 {
        yaml += &format!("    {}\n", dice.one_of(endings));
    }
    yaml
}

/// Some lie in the far corner of the largest board, or along its edge.
fn random_board(dice: &mut Dice) -> String {
    let (rows, cols) = dice.one_of([(1, 7), (7, 1), (2, 3), (2, 4), (3, 3), (3, 2)]);
    let left = "#".repeat(dice.one_of([0, 0, 0, 12 - cols]));
    let below = vec!["#".repeat(left.len() + cols); dice.one_of([0, 0, 0, 2, 12 - rows])];
    let mut row =
        |_| left.clone() + &joined((0..cols).map(|_| SIGNS[dice.one_of([0, 0, 0, 1, 2, 3])]), "");
    joined((0..rows).map(&mut row).chain(below), "/")
}

/// What follows from playing every move on the whole board.
#[derive(Default)]
struct ByRules {
    outcomes: HashMap<Position, Outcome>,
    values: HashMap<Position, GameValue>,
}

impl ByRules {
    fn outcome(&mut self, position: &Position) -> Outcome {
        if let Some(&known) = self.outcomes.get(position) {
            return known;
        }
        let replies =
            position.moves().map(|legal| self.outcome(&position.after(&legal)).reversed());
        let outcome = replies.max().unwrap_or_else(|| position.finish().unwrap().outcome);
        *self.outcomes.entry(position.clone()).or_insert(outcome)
    }

    fn value(&mut self, position: &Position) -> GameValue {
        if let Some(known) = self.values.get(position) {
            return known.clone();
        }
        let mover = position.mover();
        let mut options = |player: Side| {
            let from = position.clone().with_mover(player);
            Vec::from_iter(
                from.moves().map(|legal| self.value(&from.after(&legal).with_mover(mover))),
            )
        };
        let value = if mover.is_colour() {
            let left = if mover.is_left() { mover } else { mover.other() };
            GameValue::from_options(&options(left), &options(left.other())).unwrap()
        } else {
            GameValue::nimber(mex(options(mover).iter().filter_map(GameValue::as_nimber)))
        };
        self.values.entry(position.clone()).or_insert(value).clone()
    }
}

#[test]
fn regions_and_symmetries_change_no_result() {
    let dice = &mut Dice::new(19);
    let mut compared = 0;
    for _ in 0..60 {
        let yaml = random_game(dice);
        let catalogue = check_games(yaml.as_bytes()).catalogue;
        let solver = &mut Solver::default();
        let mut by_rules = ByRules::default();
        for ending in ["", "", " misere"] {
            let text = format!("g {}{ending}", random_board(dice));
            let start = catalogue
                .read(&text, solver)
                .unwrap_or_else(|error| panic!("{yaml}{text}: {error}"));
            by_rules.outcome(&start);
            if ending.is_empty() && start.own_ending().is_none() {
                by_rules.value(&start);
            }
        }
        for (position, &outcome) in &by_rules.outcomes {
            assert_eq!(solver.outcome(position), outcome, "{yaml}{position}");
        }
        for (position, value) in &by_rules.values {
            assert_eq!(solver.game_value(position).as_ref(), Some(value), "{yaml}{position}");
        }
        compared += by_rules.outcomes.len();
    }
    assert!(compared > 2_000, "{compared}");
}
