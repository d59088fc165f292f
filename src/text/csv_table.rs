//! A table as a course site or a spreadsheet saves it.

use csv::{ByteRecord, ReaderBuilder};

/// A comma is the likeliest of these to stand inside a cell.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// Its cells are bytes, in any encoding that has ASCII in it.
pub struct CsvTable<'a> {
    /// Excel's first line `sep=;`, if it is there.
    pub preamble: &'a [u8],
    pub delimiter: u8,
    /// Without the blank lines.
    pub rows: Vec<ByteRecord>,
}

impl<'a> CsvTable<'a> {
    pub fn read(bytes: &'a [u8]) -> Self {
        let first_line = bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        if let [b's', b'e', b'p', b'=', delimiter, rest @ ..] = first_line
            && rest.iter().all(|byte| byte == delimiter || byte.is_ascii_whitespace())
        {
            let rows = rows_of(bytes, *delimiter).skip(1).collect();
            return Self { preamble: first_line, delimiter: *delimiter, rows };
        }
        let splits_all = |&sign: &u8| rows_of(bytes, sign).all(|row| row.len() > 1);
        let splits_first = |&sign: &u8| rows_of(bytes, sign).take(1).all(|row| row.len() > 1);
        let signs = || DELIMITERS.into_iter();
        let delimiter = signs().find(splits_all).or_else(|| signs().find(splits_first));
        let delimiter = delimiter.unwrap_or(b',');
        Self { preamble: &[], delimiter, rows: rows_of(bytes, delimiter).collect() }
    }
}

fn rows_of(bytes: &[u8], delimiter: u8) -> impl Iterator<Item = ByteRecord> {
    let mut builder = ReaderBuilder::new();
    let reader = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(bytes);
    let rows = reader.into_byte_records().flatten();
    rows.filter(|row| row.len() > 1 || !row.as_slice().trim_ascii().is_empty())
}
