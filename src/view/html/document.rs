//! A whole HTML file that is made to be printed.

use super::PROSE_STYLE;
use crate::view::escaped;

const PAPER_STYLE: &str = include_str!("paper.css");

/// `style` adds to that of a worksheet.
pub fn paper_document(title: &str, style: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{}</title>\n<style>\n{PAPER_STYLE}{PROSE_STYLE}{style}</style>\n</head>\n\
         <body>\n{body}\n</body>\n</html>\n",
        escaped(title)
    )
}
