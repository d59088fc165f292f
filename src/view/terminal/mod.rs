//! A page as lines of text: drawn, or in words for a screen reader. And pointing at those lines.

mod answer_line;
mod blocks;
mod canvas;
mod figure;
mod grid;
mod heading;
mod lights;
mod moves;
mod panels;
mod plant;
mod prose;
mod renderer;
mod screen;
mod steering;
mod table;
mod transcript;

pub use canvas::Canvas;
pub use renderer::Renderer;

pub use steering::Step;
pub use transcript::Transcript;
