//! The list of a game's moves. On a screen each move is a button, which sends what could be typed.

use super::{Html, class};
use crate::page::{MoveList, MoveRow};
use crate::text::joined;
use crate::view::escaped;

impl Html<'_> {
    pub(super) fn moves(self, list: &MoveList) -> String {
        let last = list.rows.len() - 1;
        let row = |(index, MoveRow { words, merit }): (usize, &MoveRow)| {
            let merit = merit.as_ref().map(|merit| {
                format!(" <b class=\"merit {}\">{}</b>", class(merit.ink), escaped(&merit.text))
            });
            // A link inside a button would be pressed with it.
            let content = format!(
                "<span class=\"number\">{}</span> <span class=\"move\">{}</span>{}",
                list.label(index),
                Html::Screen(&|_| None).inline(words),
                merit.unwrap_or_default()
            );
            if let Self::Paper = self {
                return format!("<p class=\"item\">{content}</p>");
            }
            let line = MoveList::command(index, last);
            let state =
                if index == list.current { "aria-current=\"step\"" } else { "tabindex=\"-1\"" };
            format!(
                "<li><button type=\"button\" data-send=\"{line}\" {state}>{content}</button></li>"
            )
        };
        let rows = joined(list.rows.iter().enumerate().map(row), "");
        if let Self::Paper = self { rows } else { format!("<ol aria-label=\"Moves\">{rows}</ol>") }
    }
}
