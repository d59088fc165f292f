//! The pictures of a course, and putting them into HTML.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::escape::escaped;

/// Each picture as a `data:` address, by the path that lessons know it by.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pictures(pub BTreeMap<String, String>);

/// The attribute that waits for a picture. No text can imitate it, since text has its quotes escaped.
pub(super) fn slot(path: &str) -> String {
    format!("data-picture=\"{}\"", escaped(path))
}

impl Pictures {
    /// For a piece of the player's page.
    pub fn embed(&self, html: &mut String) {
        for (path, data) in &self.0 {
            if html.contains(&slot(path)) {
                *html = html.replace(&slot(path), &format!("src=\"{}\"", escaped(data)));
            }
        }
    }

    /// For a whole document. A picture that is on each of 300 copies is stored once, as a style.
    pub fn embedded_in(&self, document: &str) -> String {
        let mut document = document.to_owned();
        let mut styles = String::new();
        for (number, (path, data)) in self.0.iter().enumerate() {
            if document.matches(&slot(path)).count() > 1 {
                let shared = format!("data-shared=\"{number}\"");
                document = document.replace(&slot(path), &shared);
                styles += &format!("img[{shared}] {{ content: url(\"{data}\"); }}\n");
            }
        }
        self.embed(&mut document);
        document.replacen("</style>", &(styles + "</style>"), 1)
    }
}
