//! Pieces, lines and labels as SVG. A style sheet gives them their colours.

use std::collections::HashMap;
use std::ops::Range;

use console::measure_text_width;

use super::class;
use crate::page::{FigurePart, Ink, Piece, Spot};
use crate::view::escape::escaped;

/// The side of one field of a board.
const UNIT_MM: f64 = 6.0;
const UNIT_PX: f64 = 48.0;
/// The width of a letter, in fields.
const LETTER_WIDTH: f64 = 0.3;
/// How many fields a line of pictures or of numbered pieces has, unless a window says otherwise.
const USUAL_LINE: usize = 17;
/// How many tints tell the symbols of an author's game apart.
const TINTS: u32 = 5;

/// A coordinate is the centre of a field.
pub type Point = (f64, f64);

pub struct Svg {
    /// On a screen, spots can be pressed.
    pub is_on_screen: bool,
    /// How many fields a line of panels may have, and on a screen a line of numbered pieces.
    pub line_length: usize,
    /// The parts of the whole figure that this picture has. A panel has only some.
    pub parts: Range<usize>,
    /// The top left corner of what is shown.
    pub corner: Point,
    centres: HashMap<Spot, Point>,
    shapes: String,
    right: f64,
    bottom: f64,
}

pub fn width_of(text: &str) -> f64 {
    LETTER_WIDTH * measure_text_width(text) as f64
}

pub fn token_classes(letter: char, ink: Ink, has_landed: bool) -> String {
    let shade = if matches!(ink, Ink::Blue | Ink::Bad) { "dark" } else { "light" };
    let tint = match ink {
        Ink::Warning => format!("tint{}", u32::from(letter) % TINTS),
        _ => class(ink).to_owned(),
    };
    let landed = if has_landed { " landed" } else { "" };
    format!("{shade} {tint}{landed}")
}

/// Pieces of one kind can stand for each other. Those whose kind starts with `token` are carried
/// from place to place.
fn kind(piece: Piece) -> Option<String> {
    Some(match piece {
        Piece::Empty | Piece::Hole | Piece::Spare | Piece::Vacated | Piece::Field => return None,
        Piece::Token { letter, .. } => format!("token-{}", u32::from(letter)),
        Piece::Coin { .. } => "token".to_owned(),
        Piece::Stone { is_dark: true } => "dark".to_owned(),
        Piece::Stone { .. } | Piece::Labelled | Piece::Match | Piece::Pin | Piece::Square => {
            "counter".to_owned()
        }
    })
}

impl Svg {
    pub fn new(is_on_screen: bool) -> Self {
        Self {
            is_on_screen,
            line_length: USUAL_LINE,
            parts: 0..usize::MAX,
            corner: (-0.6, -0.6),
            centres: HashMap::new(),
            shapes: String::new(),
            right: 0.0,
            bottom: 0.0,
        }
    }

    fn add(&mut self, (x, y): Point, shape: &str) {
        self.right = self.right.max(x);
        self.bottom = self.bottom.max(y);
        self.shapes += shape;
    }

    /// Its width and height, in fields.
    pub fn size(&self) -> Point {
        (self.right + 1.0, self.bottom + 1.0)
    }

    /// The drawing grows to hold `at`, though nothing is there.
    pub fn keep_room(&mut self, at: Point) {
        self.add(at, "");
    }

    /// Where a spot has been drawn on a screen.
    pub fn centre(&self, spot: Spot) -> Option<Point> {
        self.centres.get(&spot).copied()
    }

    /// Takes in another drawing, whose first field lands at (x, y).
    pub fn inset(&mut self, (x, y): Point, other: &Self) {
        let shapes = &other.shapes;
        let group =
            format!("<g class=\"panel\" transform=\"translate({x:.2} {y:.2})\">{shapes}</g>");
        self.add((x + other.right, y + other.bottom), &group);
        let moved =
            other.centres.iter().map(|(&spot, &(across, down))| (spot, (x + across, y + down)));
        self.centres.extend(moved);
    }

    /// What `draw` adds has these classes.
    pub fn group(&mut self, classes: &str, draw: impl FnOnce(&mut Self)) {
        self.shapes += &format!("<g class=\"{classes}\">");
        draw(self);
        self.shapes += "</g>";
    }

    /// What `draw` adds stands for the spot, on a ground that is `width` fields wide.
    pub fn spot(
        &mut self,
        Spot { part, piece }: Spot,
        (x, y): Point,
        (width, ground): (f64, &str),
        draw: impl FnOnce(&mut Self),
    ) {
        if !self.is_on_screen {
            return draw(self);
        }
        let part = self.parts.start + part;
        // A column that only keeps a panel's width has the number of the next panel's first.
        let mut name = String::new();
        if self.parts.contains(&part) {
            self.centres.insert(Spot { part, piece }, (x, y));
            name = format!(" data-spot=\"{part}.{piece}\"");
        }
        let group = format!(
            "<g{name}><rect class=\"ground {ground}\" \
             x=\"{:.2}\" y=\"{:.2}\" width=\"{width:.2}\" height=\"1\"/>",
            x - width / 2.0,
            y - 0.5
        );
        self.add((x + width / 2.0 - 0.5, y), &group);
        draw(self);
        self.shapes += "</g>";
    }

    /// `mark` is the number of a pin.
    pub fn piece(&mut self, at: Point, piece: Piece, part: &FigurePart, mark: &str) {
        match kind(piece) {
            Some(kind) => self.movable(&kind, |svg| svg.shape(at, piece, part, mark)),
            None => self.shape(at, piece, part, mark),
        }
    }

    /// What `draw` adds is one piece, which a page can drag and animate.
    pub fn movable(&mut self, kind: &str, draw: impl FnOnce(&mut Self)) {
        if !self.is_on_screen {
            return draw(self);
        }
        self.shapes += &format!("<g data-piece=\"{kind}\">");
        draw(self);
        self.shapes += "</g>";
    }

    fn shape(&mut self, at: Point, piece: Piece, part: &FigurePart, mark: &str) {
        let (x, y) = at;
        match piece {
            Piece::Vacated if self.is_on_screen => self.circle(at, 0.18, "vacated"),
            Piece::Spare => self.circle(at, 0.2, "spare"),
            Piece::Empty | Piece::Hole | Piece::Vacated => {}
            Piece::Token { letter, ink, has_landed } => {
                self.disc(at, &letter.to_string(), &token_classes(letter, ink, has_landed));
            }
            Piece::Stone { is_dark: true } => self.disc(at, "B", "dark"),
            Piece::Stone { .. } => self.disc(at, "W", "light"),
            Piece::Labelled => self.disc(at, &part.label, "light tint0"),
            Piece::Pin => self.disc(at, mark, "light tint0"),
            Piece::Field => self.field(at),
            Piece::Coin { has_landed: true } => self.disc(at, "", "light tint2 landed"),
            Piece::Coin { .. } => self.disc(at, "", "light tint2"),
            Piece::Match => {
                self.path(at, "match", &format!("M{x:.2} {:.2}v.74", y - 0.32));
                self.circle((x, y - 0.32), 0.1, "head");
            }
            Piece::Square => {
                self.path(at, "square", &format!("M{:.2} {:.2}h.8v.8h-.8z", x - 0.4, y - 0.4))
            }
        }
    }

    /// The drawing grows to hold `at`.
    pub fn path(&mut self, at: Point, class: &str, strokes: &str) {
        self.add(at, &format!("<path class=\"{class}\" d=\"{strokes}\"/>"));
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64, class: &str) {
        let circle =
            format!("<circle class=\"{class}\" cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius}\"/>");
        self.add((x, y), &circle);
    }

    fn disc(&mut self, at: Point, text: &str, classes: &str) {
        self.group(&format!("disc {classes}"), |svg| {
            svg.circle(at, 0.41, "face");
            svg.text(at, if text.len() > 2 { "centred small" } else { "centred" }, text);
        });
    }

    pub fn text(&mut self, at: Point, class: &str, text: &str) {
        let x = at.0;
        let y = at.1 + 0.16;
        let text = escaped(text);
        self.add(at, &format!("<text class=\"{class}\" x=\"{x:.2}\" y=\"{y:.2}\">{text}</text>"));
    }

    pub fn label(&mut self, at: Point, text: &str) {
        self.text(at, "centred", text);
    }

    /// Text that starts in the field at `x`.
    pub fn caption(&mut self, (x, y): Point, text: &str) {
        self.text((x - 0.4, y), "caption", text);
        self.right = self.right.max(x - 0.9 + width_of(text));
    }

    /// The outline of one field.
    pub fn field(&mut self, (x, y): Point) {
        self.path((x, y), "grid", &format!("M{:.2} {:.2}h1v1h-1z", x - 0.5, y - 0.5));
    }

    /// The lines of a board whose first field is at (1, 1).
    pub fn board_lines(&mut self, columns: usize, rows: usize) {
        let across = (0..=rows).map(|row| format!("M.5 {row}.5h{columns}"));
        let down = (0..=columns).map(|column| format!("M{column}.5 .5v{rows}"));
        self.path((columns as f64, rows as f64), "grid", &String::from_iter(across.chain(down)));
    }

    pub fn line(&mut self, (x, y): Point, (to_x, to_y): Point) {
        let line = format!("M{x:.2} {y:.2}L{to_x:.2} {to_y:.2}");
        self.path((x.max(to_x), y.max(to_y)), "link", &line);
    }

    /// `description` stands in for the drawing in a screen reader.
    pub fn into_svg(self, description: &str) -> String {
        let (left, top) = self.corner;
        let width = self.right + 0.6 - left;
        let height = self.bottom + 0.6 - top;
        let size = if self.is_on_screen {
            format!("{:.0}", width * UNIT_PX)
        } else {
            format!("{:.1}mm", width * UNIT_MM)
        };
        format!(
            "<svg viewBox=\"{left} {top} {width:.2} {height:.2}\" width=\"{size}\" \
             role=\"img\" aria-label=\"{}\">{}</svg>",
            escaped(description),
            self.shapes
        )
    }
}
