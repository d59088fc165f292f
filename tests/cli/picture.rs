//! The README's picture is a real screen. `UPDATE_PICTURE=1 cargo test picture` draws it again.

use vt100::{Cell, Color, Screen};

use crate::home::Home;
use crate::window::Window;

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/lesson.svg");
const COLUMN: usize = 9;
const LINE: usize = 19;

/// A colour of xterm's palette, past its first sixteen.
fn from_palette(index: u8) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index - 16 {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn colour(cell: &Cell) -> String {
    match cell.fgcolor() {
        Color::Idx(index @ 16..) => return from_palette(index),
        Color::Idx(1) => "#ff6b6b",
        Color::Idx(2) => "#69db7c",
        Color::Idx(6) => "#66d9e8",
        _ if cell.dim() => "#8b929c",
        _ => "#e9ecef",
    }
    .to_owned()
}

/// Each character gets its own place, so that the columns line up in any font.
fn svg(screen: &Screen) -> String {
    let lines = screen.contents().lines().count();
    let width = 80 * COLUMN;
    let height = (lines + 1) * LINE;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"15\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"#1c1f26\"/>\n"
    );
    for row in 0..lines {
        for column in 0..80 {
            let cell = screen.cell(row as u16, column as u16).unwrap();
            if let Color::Idx(ground) = cell.bgcolor() {
                let x = column * COLUMN + 6;
                let y = row * LINE + 8;
                let fill = from_palette(ground);
                svg += &format!(
                    "<rect x=\"{x}\" y=\"{y}\" width=\"{COLUMN}\" height=\"{LINE}\" fill=\"{fill}\" \
                     shape-rendering=\"crispEdges\"/>"
                );
            }
            if !cell.contents().trim().is_empty() {
                let x = column * COLUMN + 6;
                let y = (row + 1) * LINE + 4;
                let weight = if cell.bold() { 700 } else { 400 };
                svg += &format!(
                    "<text x=\"{x}\" y=\"{y}\" fill=\"{}\" font-weight=\"{weight}\">{}</text>",
                    colour(cell),
                    cell.contents()
                );
            }
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

#[test]
fn the_picture_shows_a_refutation_as_it_looks_today() {
    let home = Home::new();
    let mut window = Window::usual(&home, "learn binary --preview --step 7 --color always");
    window.at("RED to move ›", "a4\r").at("play it out ›", "");
    let drawn = svg(window.parser.screen());
    window.at("", "q\r").ends_tidily_with(0);
    if std::env::var_os("UPDATE_PICTURE").is_some() {
        std::fs::write(PICTURE, &drawn).unwrap();
    }
    assert!(
        std::fs::read_to_string(PICTURE).unwrap() == drawn,
        "run `UPDATE_PICTURE=1 cargo test picture`"
    );
}
