//! What can be shown, as data. The terminal, the screen reader and HTML each render it.

mod block;
mod figure;
mod markup;
mod plant;
mod styled;
mod table;

pub use block::{Aid, Block, CaptionedFigure, Heading, Page, Placement};
pub use figure::{Figure, FigurePart, Layout, Panel, Piece, Spot};
pub use markup::prose;
pub use plant::{Branch, Plant};
pub(crate) use styled::say;
pub use styled::{Ink, Span, Styled, ToStyled, cell, dim, plain, sentences};
pub use table::Table;
