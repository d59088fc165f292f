//! Hackenbush against a search that knows only its rules, and as it is drawn and typed.

use std::collections::{HashMap, HashSet};

use super::boards::{clicked, picture, read};
use super::*;
use crate::page::{Layout, Plant};
use crate::tests::sitting::PIPE;
use crate::theory::{Dice, GameValue};
use crate::view::Renderer;

const MIXED: &[char] = &['B', 'R', 'B', 'R', 'G'];

/// With loops, cycles and parallel edges. Each edge starts at a joint that is already there.
fn random_graph(most_edges: usize, colours: &[char], dice: &mut Dice) -> Position {
    let mut joints = 1;
    let mut text = "hackenbush".to_owned();
    for _ in 0..=dice.index(most_edges) {
        let from = dice.index(joints);
        let to = if dice.percent(60) { joints } else { dice.index(joints) };
        joints = joints.max(to + 1);
        text += &format!(" {from}-{to}:{}", dice.pick(colours).unwrap());
    }
    Catalogue::default().parse(&text).unwrap().with_mover(dice.one_of([Side::Blue, Side::Red]))
}

fn is_lost_by_the_rules(position: &Position) -> bool {
    let is_stuck_winner = position.is_misere() && position.is_over();
    !is_stuck_winner && position.moves().all(|cut| !is_lost_by_the_rules(&position.after(&cut)))
}

#[test]
fn splitting_at_the_ground_changes_no_outcome() {
    let dice = &mut Dice::new(1);
    let solver = &mut Solver::default();
    for _ in 0..300 {
        let position = random_graph(8, MIXED, dice).with_misere(dice.percent(20));
        let position = solver.admit(position).unwrap();
        assert_eq!(solver.is_lost(&position), is_lost_by_the_rules(&position), "{position}");
    }
}

fn value_by_the_rules(position: &Position, known: &mut HashMap<String, GameValue>) -> GameValue {
    if let Some(value) = known.get(&position.summary().unwrap()) {
        return value.clone();
    }
    let [left, right] = [Side::Blue, Side::Red].map(|side| {
        let from = position.clone().with_mover(side);
        Vec::from_iter(from.moves().map(|cut| value_by_the_rules(&from.after(&cut), known)))
    });
    let value = GameValue::from_options(&left, &right).unwrap();
    known.insert(position.summary().unwrap(), value.clone());
    value
}

#[test]
fn the_theorems_for_trees_and_for_green_agree_with_the_rules() {
    let dice = &mut Dice::new(4);
    let solver = &mut Solver::default();
    let known = &mut HashMap::new();
    for colours in [&['B', 'R'][..], &['G'], MIXED].repeat(120) {
        let position = solver.admit(random_graph(8, colours, dice)).unwrap();
        let value = value_by_the_rules(&position, known);
        assert_eq!(solver.game_value(&position), Some(value), "{position}");
    }
}

#[test]
fn trees_and_green_plants_of_any_size_have_values() {
    let twigs = joined((2..=60).map(|joint| format!("1-{joint}:R")), " ");
    assert_eq!(value(&format!("hackenbush 0-1:B {twigs}")), format!("1/{}", 1_u64 << 59));
    let all_pairs = (0..11).flat_map(|one| (0..one).map(move |other| format!("{one}-{other}:G")));
    assert_eq!(value(&format!("hackenbush {}", joined(all_pairs, " "))), "*");
}

fn value(text: &str) -> String {
    Solver::default().game_value(&position(text)).unwrap().ascii()
}

#[test]
fn values_are_the_known_ones() {
    for (edges, known) in [
        ("none", "0"),
        ("0-1:B 1-2:B 1-3:R", "1"),
        ("0-1:B 1-2:R 2-3:B 0-3:B", "2"),
        ("0-1:R 1-1:B 0-0:B", "1/2"),
        ("0-1:G 1-2:B", "^*"),
        ("0-1:G 1-2:G 0-2:G", "*"),
        ("0-1:G 1-2:G 2-3:G 0-3:G", "0"),
    ] {
        assert_eq!(value(&format!("hackenbush {edges}")), known, "{edges}");
    }
}

#[test]
fn a_stalk_is_worth_as_much_as_a_tower() {
    let dice = &mut Dice::new(3);
    for height in [1, 2, 5, 9, 30, 60] {
        let colours = Vec::from_iter((0..height).map(|_| dice.one_of(['B', 'R'])));
        let edges =
            colours.iter().enumerate().map(|(at, colour)| format!("{at}-{}:{colour}", at + 1));
        let tower = joined(&colours, "").replace('R', "W");
        assert_eq!(
            value(&format!("hackenbush {}", joined(edges, " "))),
            value(&format!("towers {tower}"))
        );
    }
}

#[test]
fn what_falls_is_shown_and_named() {
    let start = "hackenbush 0-1:B 1-2:G 2-3:R 1-4:R 0-0:B";
    let ascii = Renderer { ascii: true, ..PIPE };
    assert_eq!(
        picture(start, &["2-1"], ascii),
        " 3\n :\n 2   4\n x   |R\n \\-1-/\n   |B   (B)\n=====0======"
    );
    let position = position(start);
    let effect = position.effect(&position.read_move("0-1").unwrap()).words;
    assert_eq!(effect, "cuts a blue edge, and 1-2, 2-3 and 1-4 fall");
}

#[test]
fn no_edge_is_drawn_through_a_joint_or_over_another_edge() {
    let dice = &mut Dice::new(2);
    for _ in 0..300 {
        let position = random_graph(16, MIXED, dice);
        let Layout::Plant(plant) = position.figure(None).layout else { panic!("{position}") };
        let Plant { joints, branches } = &plant;
        let mut used = HashSet::new();
        for joint in &joints[1..] {
            assert!(used.insert((joint.column, 2 * joint.level)), "{position}");
        }
        for edge in branches {
            let lines = 2 * joints[edge.lower].level + 1..2 * plant.top_of(edge);
            assert!(!lines.is_empty(), "{position}");
            for line in lines {
                assert!(used.insert((edge.column, line)), "{position}");
            }
        }
    }
}

#[test]
fn an_edge_is_cut_by_its_joints_and_by_its_colour_where_that_matters() {
    let start = "hackenbush 0-1:B 0-1:G 0-1:R 1-2:R 1-3:B 1-3:B";
    for line in ["1-3", "3 1", "cut 1-3", "1-3:B", "the blue edge from 1 to 3"] {
        assert_eq!(read(start, line), "1-3", "{line}");
    }
    assert_eq!(read(start, "0-1"), "0-1:B or 0-1:G");
    assert_eq!(read(start, "0-1 green"), "0-1:G");
    assert_eq!(read(start, "1-2"), "1-2 is red, and you may not cut it: yours are blue.");
    assert_eq!(read(start, "2-3"), "No edge joins 2 and 3. The ground is 0.");
    assert_eq!([4, 5].map(|edge| clicked(start, &[(edge, 1)]).unwrap()), ["1-3", "1-3"]);
    assert_eq!(clicked(start, &[(3, 1)]), None);
}

#[test]
fn a_faulty_graph_is_refused_with_its_cause() {
    let crowd = format!("hackenbush{}", " 0-1:B".repeat(61));
    for (text, cause) in [
        ("hackenbush 0-1:B 2-3:R", "the edge 2-3 is not joined to the ground"),
        ("hackenbush 0-1", "the edge `0-1` needs one of the three colours"),
        ("hackenbush 0-1:Y", "the edge `0-1:Y` needs one of the three colours"),
        ("hackenbush BRB", "`BRB` is no edge"),
        ("hackenbush 0-100:B", "a joint's number of 100 is past the limit of 99"),
        (&crowd, "61 edges are past the limit of 60"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().cause, cause);
    }
}
