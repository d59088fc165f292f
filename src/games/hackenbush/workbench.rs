//! Setting up a picture. Only edges can be pointed at, so each stands for the joint at its top.

use super::{Bush, Colour, Edge, GROUND, grounded};
use crate::game::{Edit, Position, Workbench, appended, removed, replaced};
use crate::page::{Plant, Spot};
use crate::text::capitalised;

pub fn workbench(bush: &Bush) -> Workbench {
    // A fresh picture keeps no room for the edges that have fallen.
    let fresh = Bush::new(&bush.edges);
    let edges = &fresh.edges.clone();
    let mut bench = Workbench::new(Position::new([fresh]).figure(None));
    let tops = tops(edges);
    let is_free = |joint: &u8| edges.iter().all(|edge| !edge.ends.contains(joint));
    let free = (1..).find(is_free).expect("a picture has few edges");
    let with_edge = |one, other, colour| written(&appended(edges, Edge::new(one, other, colour)));
    let on_each_edge = |edit: &dyn Fn(usize, Edge) -> (String, String)| {
        let on_edge = |(index, &edge)| {
            let (name, result) = edit(index, edge);
            Edit::at(index, 1, name, result)
        };
        Vec::from_iter(edges.iter().enumerate().map(on_edge))
    };

    let growing = on_each_edge(&|index, edge| {
        (format!("Grow an edge on {edge}"), with_edge(tops[index], free, edge.colour))
    });
    bench.add_tool("Grow", "Pick an edge, and another grows from its top.", growing);
    for colour in Colour::ALL {
        let painting = on_each_edge(&|index, edge| {
            let painted = replaced(edges, index, Edge { colour, ..edge });
            (format!("Make {edge} {}", colour.name()), written(&painted))
        });
        let advice = format!("Pick an edge to make it {}.", colour.name());
        bench.add_tool(&capitalised(colour.name()), &advice, painting);
    }
    let mut joining = Vec::new();
    for (one, first) in edges.iter().enumerate() {
        joining.extend(edges.iter().enumerate().map(|(other, second)| Edit {
            name: format!("Join {first} to {second}"),
            gesture: [one, other].map(|part| Spot { part, piece: 1 }).into(),
            result: with_edge(tops[one], tops[other], first.colour),
        }));
    }
    bench.add_tool("Join", "Pick two edges to join their tops, or one twice for a loop.", joining);
    let rooting = on_each_edge(&|index, edge| {
        (format!("Join {edge} to the ground"), with_edge(GROUND, tops[index], edge.colour))
    });
    bench.add_tool("Ground", "Pick an edge to join its top to the ground.", rooting);
    let cutting = on_each_edge(&|index, edge| {
        (format!("Remove {edge}"), written(&grounded(removed(edges, index))))
    });
    bench.add_tool("Remove", "Pick an edge. What it holds up goes too.", cutting);
    for colour in Colour::ALL {
        bench.add_button(format!("Plant {}", colour.name()), with_edge(GROUND, free, colour));
    }
    bench.add_button("Clear the ground", written(&[]));
    bench
}

/// For each edge, the joint that the picture has at its upper end.
fn tops(edges: &[Edge]) -> Vec<u8> {
    let plant = Plant::of(&Vec::from_iter(edges.iter().map(|edge| edge.ends)));
    let names = plant.branches.iter().map(|branch| &plant.joints[branch.upper].name);
    names.map(|name| name.parse().expect("a joint is named by its number")).collect()
}

fn written(edges: &[Edge]) -> String {
    format!("hackenbush {}", Bush::new(edges).written_edges())
}
