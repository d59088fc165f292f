//! The values of the plants that need no search: trees of blue and red, and all that are green.

use super::{Bush, Colour, Edge, GROUND, Joints, plants, reached};
use crate::theory::{Fraction, GameValue};

/// What those plants are worth together, and the other plants.
pub fn known_part(bush: &Bush) -> Option<(GameValue, Bush)> {
    let mut number = Fraction::from(0);
    let mut nimber = 0;
    let mut edges = Vec::new();
    for plant in plants(&bush.edges) {
        if plant.iter().all(|edge| edge.colour == Colour::Green) {
            nimber ^= green_value(&plant, 1 << GROUND);
        } else if let Some(value) = tree_value(&plant, 1 << GROUND) {
            number += value;
        } else {
            edges.extend(plant);
        }
    }
    let known = GameValue::number(number).ok()?.plus(&GameValue::nimber(nimber)).ok()?;
    Some((known, Bush { edges, planted: bush.planted.clone() }))
}

/// One of the edges that stand on some joints, and what a cut of it does to the others.
struct Trunk {
    edge: Edge,
    /// Its upper joint, unless another way leads there.
    top: Joints,
    held: Vec<Edge>,
    beside: Vec<Edge>,
}

impl Trunk {
    fn first_on(roots: Joints, edges: &[Edge]) -> Option<Self> {
        let mut others = edges.to_vec();
        let edge = others.remove(edges.iter().position(|edge| edge.joints() & roots != 0)?);
        let standing = reached(&others, roots, 0);
        let (beside, held) = others.into_iter().partition(|other| other.joints() & standing != 0);
        Some(Self { edge, top: edge.joints() & !standing, held, beside })
    }
}

/// An edge adds 1 to the heap that it holds. The joints of a cycle may be fused into one, which
/// makes loops of its edges.
fn green_value(edges: &[Edge], roots: Joints) -> u64 {
    let Some(Trunk { edge, top, held, beside }) = Trunk::first_on(roots, edges) else { return 0 };
    (1 + green_value(&held, top)) ^ green_value(&beside, roots | edge.joints())
}

/// `None` if there is a green edge, or a cycle that is no loop.
fn tree_value(edges: &[Edge], root: Joints) -> Option<Fraction> {
    let Some(Trunk { edge, top, held, beside }) = Trunk::first_on(root, edges) else {
        return Some(0.into());
    };
    if top == 0 && edge.joints() != root {
        return None;
    }
    let above = tree_value(&held, top)?;
    let own = match edge.colour {
        Colour::Blue => on_blue_edge(above),
        Colour::Red => -on_blue_edge(-above),
        Colour::Green => return None,
    };
    Some(own + tree_value(&beside, root)?)
}

/// It is (x + n) / 2ⁿ⁻¹, for the least n from 1 on that takes x + n to 1 or more.
fn on_blue_edge(held: Fraction) -> Fraction {
    let mut sum = held + 1;
    let mut divisor = 1;
    while sum < 1.into() {
        sum += 1;
        divisor *= 2;
    }
    sum / divisor
}
