//! The one position that a screen is about, which has the page's main area to itself.

use serde::Serialize;

use super::room::Room;
use crate::game::{Position, Turn};
use crate::page::{CaptionedFigure, Figure};
use crate::view::Html;

/// How many fields a line of the picture may have, from a wide window to a narrow one.
const LINE_LENGTHS: [usize; 3] = [30, 14, 10];

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    /// From the same count as a section's.
    pub id: usize,
    /// The boards of one game share it, and their coordinates.
    pub room: usize,
    /// The same picture for ever narrower windows.
    drawings: Vec<Drawing>,
    /// Who is to move, and then the rules in brief.
    caption: Vec<String>,
    /// HTML that is read together with the picture, such as its table.
    pub beside: Option<String>,
    #[serde(skip)]
    pub position: Option<Position>,
    #[serde(skip)]
    pub figure: Figure,
    /// The move that is marked.
    #[serde(skip)]
    pub last: Option<Turn>,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawing {
    svg: String,
    /// The picture before the opponent's move, if the student has not seen that yet.
    before: Option<String>,
}

impl Board {
    pub fn new(
        id: usize,
        scene: &CaptionedFigure,
        before: Option<Figure>,
        room: &mut Room,
        html: Html,
    ) -> Self {
        let before = before.map(|figure| CaptionedFigure {
            figure: room.padded(figure),
            marked: Vec::new(),
            ..scene.clone()
        });
        let padded = CaptionedFigure { figure: room.padded(scene.figure.clone()), ..scene.clone() };
        let drawing = |line_length| Drawing {
            svg: Html::staged(&padded, line_length),
            before: before.as_ref().map(|before| Html::staged(before, line_length)),
        };

        let line_lengths =
            if padded.figure.layout.can_wrap() { &LINE_LENGTHS[..] } else { &LINE_LENGTHS[..1] };
        let mut drawings = Vec::from_iter(line_lengths.iter().copied().map(drawing));
        drawings.dedup();
        Self {
            id,
            room: room.number,
            drawings,
            caption: scene.caption.clone(),
            beside: scene.aid_under_and_beside().1.map(|aid| html.aid(aid)),
            position: None,
            figure: scene.figure.clone(),
            last: None,
        }
    }
}
