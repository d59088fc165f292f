//! Where the joints and edges of a graph stand, when it grows from the ground.
//!
//! Each edge rises in a column of its own, and each joint reaches sideways to the columns of its
//! edges. So any graph can be drawn with upright and level lines alone, as a terminal needs.

use std::ops::RangeInclusive;

/// Columns are counted in halves, so that a joint can stand midway under two edges.
const COLUMN: usize = 2;

#[derive(Clone, Debug)]
pub struct Plant {
    /// The first is the ground.
    pub joints: Vec<Joint>,
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug)]
pub struct Joint {
    pub name: String,
    pub column: usize,
    pub level: usize,
}

/// An edge between two joints. In a loop, they are the same.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub lower: usize,
    pub upper: usize,
    pub column: usize,
}

impl Plant {
    /// Lays out edges between named joints. Each is joined to the ground, which is 0.
    pub fn of(edges: &[[u8; 2]]) -> Self {
        // Breadth first, so that the picture stays low. A joint's stem is the edge that found it.
        let mut names = vec![0];
        let mut stems = Vec::new();
        let mut next = 0;
        while let Some(&name) = names.get(next) {
            for (index, ends) in edges.iter().enumerate().filter(|(_, ends)| ends.contains(&name)) {
                if let Some(&new) = ends.iter().find(|end| !names.contains(end)) {
                    names.push(new);
                    stems.push(index);
                }
            }
            next += 1;
        }
        let branch = |ends: &[u8; 2]| {
            let [one, other] =
                ends.map(|end| names.iter().take_while(|&&name| name != end).count());
            Branch { lower: one.min(other), upper: one.max(other), column: 0 }
        };
        let joint = |name: &u8| Joint { name: name.to_string(), column: 0, level: 0 };
        let mut plant = Self {
            joints: names.iter().map(joint).collect(),
            branches: edges.iter().map(branch).collect(),
        };
        // The second pass knows on which side each joint stands, and spares most crossings.
        plant.spread(0, &stems, &mut 0);
        plant.spread(0, &stems, &mut 0);
        plant.raise();
        plant
    }

    /// Gives columns, from `free` on, to all that grows out of a joint.
    fn spread(&mut self, joint: usize, stems: &[usize], free: &mut usize) {
        let mut rising = Vec::from_iter(0..self.branches.len());
        rising.retain(|&index| self.branches[index].lower == joint);
        rising.sort_by_key(|&index| self.joints[self.branches[index].upper].column);
        for &index in &rising {
            self.branches[index].column = if stems.contains(&index) {
                let upper = self.branches[index].upper;
                self.spread(upper, stems, free);
                self.joints[upper].column
            } else {
                take_column(free)
            };
        }
        self.joints[joint].column = match rising.first().zip(rising.last()) {
            Some((&first, &last)) => {
                self.branches[first].column.midpoint(self.branches[last].column)
            }
            None => take_column(free),
        };
    }

    /// Puts each joint above its lower neighbours, on the first level that has room for it.
    fn raise(&mut self) {
        for joint in 1..self.joints.len() {
            let below = self.branches.iter().filter(|edge| edge.upper == joint && !edge.is_loop());
            let mut level = below.map(|edge| self.joints[edge.lower].level + 1).max().unwrap_or(1);
            let own = self.reach(joint);
            let is_in_the_way = |other: usize| {
                let reach = self.reach(other);
                reach.start() <= own.end() && own.start() <= reach.end()
            };
            while (1..joint).any(|other| self.joints[other].level == level && is_in_the_way(other))
            {
                level += 1;
            }
            self.joints[joint].level = level;
        }
    }

    fn reach(&self, joint: usize) -> RangeInclusive<usize> {
        let own = self.joints[joint].column;
        let columns =
            || self.branches.iter().filter(|edge| edge.meets(joint)).map(|edge| edge.column);
        columns().fold(own, usize::min)..=columns().fold(own, usize::max)
    }

    pub fn last_column(&self) -> usize {
        self.branches.iter().map(|edge| edge.column).max().unwrap_or(0)
    }

    /// The level that an edge rises to. A loop stands on its joint.
    pub fn top_of(&self, edge: &Branch) -> usize {
        self.joints[edge.upper].level + usize::from(edge.is_loop())
    }
}

impl Branch {
    pub fn is_loop(&self) -> bool {
        self.lower == self.upper
    }

    pub fn meets(&self, joint: usize) -> bool {
        self.lower == joint || self.upper == joint
    }
}

fn take_column(free: &mut usize) -> usize {
    std::mem::replace(free, *free + COLUMN)
}
