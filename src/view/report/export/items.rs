//! The grade items of an export, as each course site heads their columns.
//!
//! | Site | A header |
//! |---|---|
//! | Blackboard | `Sheet 3 [Total Pts: 20 Score] \|4711` |
//! | Brightspace | `Sheet 3 Points Grade <Numeric MaxPoints:20>` |
//! | Canvas | `Sheet 3 (4711)`, with its maximum in the row `Points Possible` |
//! | Moodle | `Assignment: Sheet 3 (Real)`, with no maximum |

use super::cells::Cells;
use crate::text::folded;

const BRIGHTSPACE_ITEM: &str = " Points Grade";
const BRIGHTSPACE_LAST: &str = "End-of-Line Indicator";
const CANVAS_MAXIMA: &str = "points possible";
/// That row lies under the header, or under a row on posting.
const ROWS_ABOVE_STUDENTS: usize = 6;
/// Moodle's other views of a grade, which it cannot take back.
const MOODLE_VIEWS: [&str; 3] = ["Percentage", "Letter", "Feedback"];

pub struct GradeItem {
    pub column: usize,
    pub name: String,
    pub maximum: Option<f64>,
    /// Whether its header is in one of the sites' forms. Any other column may hold names or numbers.
    pub is_certain: bool,
}

impl GradeItem {
    pub fn all_in(cells: &Cells) -> Vec<Self> {
        let maxima = row_of_maxima(cells);
        let items = (0..cells.width()).filter_map(|column| {
            let header = cells.header(column);
            let (name, maximum) = read_header(&header)?;
            let maximum = maximum.or_else(|| read_number(&cells.get(maxima?, column)));
            Some(Self { column, name: name.trim().to_owned(), maximum, is_certain: name != header })
        });
        items.collect()
    }

    /// Adds a column in the form in which the site makes a new item of it.
    pub fn add(cells: &mut Cells, name: &str, maximum: f64) -> Self {
        let last = cells.width() - 1;
        let is_brightspace = cells.header(last) == BRIGHTSPACE_LAST;
        let column = if is_brightspace { last } else { last + 1 };
        if is_brightspace {
            let header = format!("{name}{BRIGHTSPACE_ITEM} <Numeric MaxPoints:{maximum}>");
            cells.insert_column(column, &header);
        } else {
            cells.insert_column(column, name);
        }
        if let Some(row) = row_of_maxima(cells) {
            cells.set(row, column, &cells.number(maximum));
        }
        Self { column, name: name.to_owned(), maximum: Some(maximum), is_certain: true }
    }

    /// Letter case and punctuation do not count, nor does the kind of activity that Moodle puts first.
    pub fn is_called(&self, wanted: &str) -> bool {
        let bare = self.name.split_once(": ").map_or("", |(_, name)| name);
        let wanted = plain(wanted);
        !wanted.is_empty() && [&self.name, bare].into_iter().any(|name| plain(name) == wanted)
    }
}

/// `Sheet 3` is `sheet-3` and `Sheet3`, but `Sheet 1.1` is not `Sheet 11`.
fn plain(name: &str) -> String {
    let mut plain = String::new();
    for word in name.to_lowercase().split(|letter: char| !letter.is_alphanumeric()) {
        if plain.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            plain.push(' ');
        }
        plain.push_str(word);
    }
    plain
}

/// An item's name and maximum. `None` for a column that takes no points.
fn read_header(header: &str) -> Option<(&str, Option<f64>)> {
    if let Some((name, details)) = header.rsplit_once(BRIGHTSPACE_ITEM) {
        let maximum = details.split_once("MaxPoints:").and_then(|(_, rest)| first_number(rest));
        return Some((name, maximum));
    }
    if let Some((name, details)) = header.rsplit_once(" [")
        && details.contains("] |")
    {
        return Some((name, first_number(details).filter(|&maximum| maximum > 0.0)));
    }
    match header.strip_suffix(')').and_then(|header| header.rsplit_once(" (")) {
        Some((_, view)) if MOODLE_VIEWS.contains(&view) => None,
        Some((name, _)) => Some((name, None)),
        None => Some((header, None)),
    }
}

fn first_number(text: &str) -> Option<f64> {
    text.split([' ', '>', ']']).find_map(read_number)
}

/// With a decimal point or comma. Where there are both, the first groups thousands.
pub fn read_number(text: &str) -> Option<f64> {
    let (whole, decimals) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
    let is_thousands = decimals == "000" && !whole.contains(['.', ',']);
    let point = if is_thousands { "" } else { "." };
    let number = format!("{}{point}{decimals}", whole.replace(['.', ','], ""));
    number.parse().ok().filter(|number: &f64| number.is_finite())
}

fn row_of_maxima(cells: &Cells) -> Option<usize> {
    let is_label = |row, column| folded(&cells.get(row, column)) == CANVAS_MAXIMA;
    let mut rows = 1..cells.height().min(ROWS_ABOVE_STUDENTS);
    rows.find(|&row| (0..cells.width()).any(|column| is_label(row, column)))
}
