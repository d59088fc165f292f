//! Hackenbush: cut an edge of your colour, and whatever no longer reaches the ground falls.

mod drawing;
mod graph;
mod notation;
mod practice;
mod teaching;
mod theorems;
mod workbench;

use std::sync::Arc;

use super::entry::Entry;
use super::for_show::ForShow;
use super::sum;
use crate::game::search::PartGraph;
use crate::game::{Game, Position, Ruleset, Side, View};
use crate::theory::GameValue;

pub const ENTRY: Entry = Entry {
    sizes: &[
        "hackenbush 0-1:B 1-2:R 1-3:G",
        "hackenbush 0-1:B 1-2:R 1-3:B 0-4:R 4-5:B 4-6:G 6-7:R",
        "hackenbush 0-1:B 1-2:R 2-3:B 2-4:R 0-5:R 0-6:B 5-6:G 5-7:B 6-8:R 0-9:G 9-10:R 10-11:B",
    ],
    aliases: &[("blue-red hackenbush", "hackenbush"), ("red-blue hackenbush", "hackenbush")],
    skills: practice::SKILLS,
    ..Entry::new(&["hackenbush"], EXAMPLES, notation::read)
};

const EXAMPLES: &[&str] = &[
    "hackenbush 0-1:B 1-2:R 1-3:G",
    "hackenbush 0-1:B 0-2:R 1-2:B 1-2:G 2-2:R 0-3:R 0-3:R 3-4:B turn=red",
];

const GROUND: u8 = 0;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bush {
    /// Each is joined to the ground. Equal ones are neighbours, so it is all one which is cut.
    edges: Vec<Edge>,
    /// The edges that it began with, so that the picture keeps its shape.
    planted: ForShow<Arc<[Edge]>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Edge {
    /// The lesser comes first.
    ends: [u8; 2],
    colour: Colour,
    /// Where it stands among the planted edges.
    place: ForShow<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Colour {
    Blue,
    Red,
    Green,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cut {
    edge: Edge,
    /// Whether the player could cut an edge of another colour between the same joints.
    needs_colour: ForShow<bool>,
}

/// A set of joints, one to a bit.
type Joints = u128;

impl Edge {
    fn new(one: u8, other: u8, colour: Colour) -> Self {
        Self { ends: [one.min(other), one.max(other)], colour, place: ForShow(0) }
    }

    fn joints(&self) -> Joints {
        1 << self.ends[0] | 1 << self.ends[1]
    }

    fn is_open_to(&self, player: Side) -> bool {
        self.colour.owner().is_none_or(|owner| owner == player)
    }
}

impl Colour {
    const ALL: [Self; 3] = [Self::Blue, Self::Red, Self::Green];

    fn owner(self) -> Option<Side> {
        match self {
            Self::Blue => Some(Side::Blue),
            Self::Red => Some(Side::Red),
            Self::Green => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Red => "red",
            Self::Green => "green",
        }
    }

    fn letter(self) -> char {
        match self {
            Self::Blue => 'B',
            Self::Red => 'R',
            Self::Green => 'G',
        }
    }
}

impl Bush {
    fn new(given: &[Edge]) -> Self {
        let mut edges = given.to_vec();
        edges.sort_by_key(|edge| given.iter().position(|first| first == edge));
        for (place, edge) in (0..).zip(&mut edges) {
            edge.place = ForShow(place);
        }
        Self { planted: ForShow(edges.as_slice().into()), edges }
    }

    /// Each edge that the player may cut, equal ones included.
    fn cuts(&self, player: Side) -> impl Iterator<Item = Cut> {
        let open = move || self.edges.iter().filter(move |edge| edge.is_open_to(player));
        open().map(move |&edge| {
            let has_rival = open().any(|other| other.ends == edge.ends && *other != edge);
            Cut { edge, needs_colour: ForShow(has_rival) }
        })
    }

    fn without(&self, Cut { edge, .. }: &Cut) -> Self {
        // Of equal edges, the one goes that was pointed at.
        let equals = (0..self.edges.len()).filter(|&index| self.edges[index] == *edge);
        let cut = equals.min_by_key(|&index| self.edges[index].place.0.abs_diff(edge.place.0));
        let mut edges = self.edges.clone();
        edges.remove(cut.expect("a legal move cuts one of the edges"));
        Self { edges: grounded(edges), planted: self.planted.clone() }
    }

    /// Whether a planted edge is still there.
    fn has(&self, planted: &Edge) -> bool {
        self.edges.iter().any(|edge| edge.place.0 == planted.place.0)
    }
}

impl Ruleset for Bush {
    type Move = Cut;

    fn starter(&self) -> Side {
        Side::Blue
    }

    fn moves(&self, player: Side) -> impl Iterator<Item = Cut> {
        let mut cuts = Vec::from_iter(self.cuts(player));
        cuts.dedup();
        cuts.into_iter()
    }

    fn play(&self, cut: &Cut) -> Vec<Self> {
        vec![self.without(cut)]
    }

    fn known_part(&self) -> Option<(GameValue, Self)> {
        theorems::known_part(self)
    }

    fn graph(&self) -> Box<dyn PartGraph> {
        Box::new(graph::Plants::default())
    }
}

impl Game for Bush {
    fn view(position: &Position) -> Box<dyn View + '_> {
        sum::alone_or_in_sum::<Self>(position)
    }
}

/// The joints that can be reached from these, without passing any that is `closed`.
fn reached(edges: &[Edge], mut joints: Joints, closed: Joints) -> Joints {
    loop {
        let touching = edges.iter().filter(|edge| edge.joints() & joints != 0);
        let grown = touching.fold(joints, |all, edge| all | edge.joints() & !closed);
        if grown == joints {
            return joints;
        }
        joints = grown;
    }
}

/// The edges that are joined to the ground.
fn grounded(mut edges: Vec<Edge>) -> Vec<Edge> {
    let standing = reached(&edges, 1 << GROUND, 0);
    edges.retain(|edge| edge.joints() & standing != 0);
    edges
}

/// The pieces that meet only at the ground. A cut in one changes no other.
fn plants(edges: &[Edge]) -> Vec<Vec<Edge>> {
    let ground: Joints = 1 << GROUND;
    let mut plants = Vec::new();
    let mut rest = edges.to_vec();
    while !rest.is_empty() {
        let joints = reached(&rest, rest[0].joints() & !ground, ground);
        let mut plant = vec![rest.remove(0)];
        plant.extend(rest.extract_if(.., |edge| edge.joints() & joints != 0));
        plants.push(plant);
    }
    plants
}
