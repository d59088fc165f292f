//! Reading and writing edges and cuts.

use std::fmt;

use super::{Bush, Colour, Cut, Edge, GROUND, grounded};
use crate::game::{
    Alone, Effect, Move, Notation, Phrase, Position, PositionError, Side, bad_position, number,
};
use crate::text::Token::{self, Number, Word};
use crate::text::{Misread, Typed, excerpt, joined, series, settle, without};

const MAX_EDGES: usize = 60;
const MAX_JOINT: u64 = 99;
const EXAMPLE: &str = "`hackenbush 0-1:B 1-2:R 1-3:G`";

pub fn read(phrase: &Phrase) -> Result<Position, PositionError> {
    phrase.allow_only(&["turn"])?;
    let edges = match &phrase.items[..] {
        [] => bad_position!("`hackenbush` needs its edges"; "write them as in {EXAMPLE}"),
        [word] if word == "none" => Vec::new(),
        words if words.len() > MAX_EDGES => {
            bad_position!("{} edges are past the limit of {MAX_EDGES}", words.len(); "use fewer")
        }
        words => words.iter().map(|word| read_edge(word)).collect::<Result<_, _>>()?,
    };
    let standing = grounded(edges.clone());
    if let Some(loose) = edges.iter().find(|edge| !standing.contains(edge)) {
        bad_position!(
            "the edge {} is not joined to the ground", loose.name();
            "the ground is joint 0, so add an edge such as `0-{}:B`, or leave this one out", loose.ends[0]
        );
    }
    Ok(Position::new([Bush::new(&edges)]).with_mover(phrase.turn(Side::Blue)?))
}

fn read_edge(word: &str) -> Result<Edge, PositionError> {
    let shown = excerpt(&word.to_uppercase());
    let (ends, colour) = word.split_once(':').unwrap_or((word, ""));
    let is_joint = |end: &str| !end.is_empty() && end.bytes().all(|c| c.is_ascii_digit());
    let Some((one, other)) =
        ends.split_once('-').filter(|ends| is_joint(ends.0) && is_joint(ends.1))
    else {
        bad_position!("`{shown}` is no edge"; "write two joints and a colour without spaces, as in {EXAMPLE}");
    };
    let Some(colour) = Colour::named(colour) else {
        bad_position!(
            "the edge `{shown}` needs one of the three colours";
            "end it with `:B` for blue, `:R` for red or `:G` for green"
        );
    };
    let joint = |end| number(end, "a joint's number", MAX_JOINT).map(|joint| joint as u8);
    Ok(Edge::new(joint(one)?, joint(other)?, colour))
}

impl Notation for Alone<'_, Bush> {
    fn written(&self) -> String {
        let turn = if self.mover() == Side::Red { " turn=red" } else { "" };
        format!("hackenbush {}{turn}", self.written_edges())
    }

    fn read_move(&self, words: &[Token], _: &Typed) -> Result<Move, Misread> {
        let mut joints = Vec::new();
        let mut colour = None;
        for word in without(words, "- : , ( ) cut chop take edge from to between and") {
            match word {
                Number(joint) => joints.push(joint),
                Word("ground") => joints.push(GROUND.into()),
                Word(name) if colour.is_none() => {
                    colour = Some(Colour::named(name).ok_or(Misread::Unreadable)?);
                }
                _ => return Err(Misread::Unreadable),
            }
        }
        joints.sort_unstable();
        let ends: [u64; 2] = joints.try_into().map_err(|_| Misread::Unreadable)?;
        let is_meant = |edge: &Edge| {
            edge.ends.map(u64::from) == ends && colour.is_none_or(|colour| colour == edge.colour)
        };
        let mut meant = Vec::from_iter(self.edges.iter().copied().filter(is_meant).map(Some));
        meant.push(None);
        let cut = settle(meant.into_iter().map(|edge| (ends, edge)), |&(_, edge)| {
            let edge = edge.ok_or_else(|| no_edge(ends, colour))?;
            self.cuts(self.mover()).find(|cut| cut.edge == edge).ok_or_else(|| {
                let own = self.mover().keyword();
                format!(
                    "{} is {}, and you may not cut it: yours are {own}.",
                    edge.name(),
                    edge.colour.name()
                )
            })
        })?;
        Ok(self.as_move(cut))
    }

    fn effect(&self, legal: &Move) -> Effect {
        let cut: &Cut = legal.action();
        let left = self.without(cut);
        let fallen = self.edges.iter().filter(|edge| !left.has(edge) && **edge != cut.edge);
        let colour = cut.edge.colour.name();
        let words = match &Vec::from_iter(fallen.map(Edge::name))[..] {
            [] => format!("cuts a {colour} edge, and nothing falls"),
            [only] => format!("cuts a {colour} edge, and {only} falls"),
            several => format!("cuts a {colour} edge, and {} fall", series(several)),
        };
        let joint = if cut.edge.ends[0] == GROUND { cut.edge.ends[1] } else { cut.edge.ends[0] };
        Effect { clue: Some(format!("the edges at joint {joint}")), ..Effect::new(words) }
    }
}

fn no_edge([one, other]: [u64; 2], colour: Option<Colour>) -> String {
    let kind = colour.map_or("edge".to_owned(), |colour| format!("{} edge", colour.name()));
    format!("No {kind} joins {one} and {other}. The ground is 0.")
}

impl Bush {
    pub(super) fn written_edges(&self) -> String {
        if self.edges.is_empty() { "none".to_owned() } else { joined(&self.edges, " ") }
    }
}

impl Colour {
    fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| word == colour.name() || word == &colour.name()[..1])
    }
}

impl Edge {
    /// Without its colour.
    pub(super) fn name(&self) -> String {
        format!("{}-{}", self.ends[0], self.ends[1])
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name(), self.colour.letter())
    }
}

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.needs_colour.0 { self.edge.fmt(f) } else { f.write_str(&self.edge.name()) }
    }
}
