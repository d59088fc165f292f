//! The colours of boards and pieces, and of what lights up when a student points.
//!
//! Whatever has a background of its own has its own foreground too, and the rest are middle
//! tones. So a board looks the same on a dark terminal and on a light one.

use console::Style;

use super::renderer::Renderer;
use crate::page::{Ink, MarkedMove, Piece, Span, Spot};
use crate::view::pointing::{Light, Lights, Target};

// Numbers in the palette of 256 colours.
const FIELDS: [u8; 2] = [187, 230];
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const RED: u8 = 160;
const BLUE: u8 = 26;
const GREEN: u8 = 28;
const BROWN: u8 = 94;
const CHARCOAL: u8 = 238;
const PEARL: u8 = 253;

impl Light {
    fn ground(self) -> u8 {
        match self {
            Self::Offered => 114,
            Self::Going => 217,
            Self::Picked => 117,
            Self::Focus => 220,
        }
    }

    fn without_colour(self) -> Style {
        let plain = Style::new().force_styling(true);
        match self {
            Self::Offered => plain.underlined().bold(),
            Self::Going => plain.strikethrough(),
            Self::Picked => plain.reverse().underlined(),
            Self::Focus => plain.reverse(),
        }
    }
}

/// Paints things that can be pointed at. Only with lights does it mark their places.
#[derive(Clone, Copy)]
pub struct Brush<'a> {
    pub renderer: &'a Renderer,
    pub lights: Option<&'a Lights>,
    /// In a panel, how many parts the pictures before it have.
    pub first_part: usize,
    /// The moves that the figure points out.
    pub pointed_out: &'a [MarkedMove],
    pub rows_for_moves: usize,
}

/// The background of a board's field, as on a chessboard.
pub fn field_ground(column: usize, row: usize) -> u8 {
    FIELDS[(column + row) % 2]
}

fn on(ground: u8, colour: u8) -> Style {
    Style::new().force_styling(true).color256(colour).on_color256(ground).bold()
}

fn colour_of_side(ink: Ink) -> u8 {
    match ink {
        Ink::Red => RED,
        Ink::Blue => BLUE,
        Ink::Good => GREEN,
        _ => BLACK,
    }
}

impl<'a> Brush<'a> {
    pub fn new(renderer: &'a Renderer, lights: Option<&'a Lights>) -> Self {
        Self { renderer, lights, first_part: 0, pointed_out: &[], rows_for_moves: usize::MAX }
    }

    pub fn spot(&self, part: usize, piece: usize) -> Target {
        Target::Spot(Spot { part: self.first_part + part, piece })
    }

    /// A label, a button or a choice.
    pub fn text(&self, target: Target, text: &Span) -> String {
        self.marked(target, self.lit(target, text, None))
    }

    /// `ground` is the colour of the field that the piece stands on.
    pub fn piece(&self, target: Target, piece: Piece, glyph: &Span, ground: Option<u8>) -> String {
        let style = match piece {
            Piece::Token { ink, .. } => Some(on(colour_of_side(ink), WHITE)),
            Piece::Stone { is_dark: true } => Some(on(CHARCOAL, WHITE)),
            Piece::Stone { is_dark: false } => Some(on(PEARL, BLACK)),
            Piece::Labelled => Some(on(ground.unwrap_or(FIELDS[0]), BLACK)),
            Piece::Vacated => ground.map(|ground| on(ground, BLACK)),
            _ => ground.map(|ground| on(ground, BROWN)),
        };
        self.marked(target, self.lit(target, glyph, style))
    }

    /// Unlit and in colour, the text has `style`, or else its ink.
    pub fn lit(
        &self,
        target: Target,
        Span { text, ink, .. }: &Span,
        style: Option<Style>,
    ) -> String {
        let Self { renderer, lights, .. } = *self;
        let light = lights.and_then(|lights| lights.get(&target).copied());
        let style = match light.or(self.is_pointed_out(target).then_some(Light::Offered)) {
            Some(light) if renderer.color => Some(on(light.ground(), colour_of_side(*ink))),
            Some(light) => Some(light.without_colour()),
            None => style.filter(|_| renderer.color),
        };
        match style {
            Some(style) => style.apply_to(renderer.paint(text, Ink::Plain)).to_string(),
            None => renderer.paint(text, *ink),
        }
    }

    /// A pipe gets no escape codes, and the words name these moves.
    fn is_pointed_out(&self, target: Target) -> bool {
        let Target::Spot(spot) = target else { return false };
        let has_spot =
            |legal: &MarkedMove| legal.gesture.contains(&spot) || legal.taken.contains(&spot);
        (self.renderer.color || self.renderer.redraws) && self.pointed_out.iter().any(has_spot)
    }

    pub(super) fn marked(&self, target: Target, painted: String) -> String {
        if self.lights.is_some() { target.around(&painted) } else { painted }
    }
}
