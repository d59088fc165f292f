//! Several pictures, side by side as far as they fit.

use super::lights::Brush;
use super::table::side_by_side;
use crate::page::{Ink, Panel};

impl Brush<'_> {
    pub(super) fn panels(&self, panels: &[Panel]) -> Vec<String> {
        let mut lines = Vec::new();
        let mut band = Vec::new();
        for panel in panels {
            let title = if panel.has_moved {
                self.renderer.paint(&format!("[{}]", panel.title), Ink::Bold)
            } else {
                self.renderer.paint(&panel.title, Ink::Plain)
            };
            let mut picture = vec![title];
            picture
                .extend(Self { first_part: panel.first_part, ..*self }.figure(&panel.figure, None));
            picture.extend(panel.note.iter().map(|note| self.renderer.paint(note, Ink::Bold)));
            let height = band.len().max(picture.len());
            let both = side_by_side(band.clone(), picture.clone(), self.renderer);
            if band.is_empty() {
                band = picture;
            } else if both.len() == height {
                band = both;
            } else {
                lines.append(&mut band);
                lines.push(String::new());
                band = picture;
            }
        }
        lines.append(&mut band);
        lines
    }
}
