//! An exported table. Its cells stay bytes, so that whatever nimr leaves alone is written back as
//! it was, in any encoding.

use std::borrow::Cow;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::text::{CsvTable, counted};

const UTF_8_MARK: &[u8] = "\u{feff}".as_bytes();

type Row = Vec<Vec<u8>>;

pub struct Cells {
    /// The first is the header.
    rows: Vec<Row>,
    style: Style,
}

/// How the file was saved.
struct Style {
    /// Blackboard's download is in UTF-16.
    utf_16: Option<&'static Encoding>,
    has_mark: bool,
    preamble: Vec<u8>,
    delimiter: u8,
    ends_in_crlf: bool,
    quotes_all: bool,
}

impl Cells {
    /// The table, or the cause and the fix.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err("it is a workbook: export the gradebook as CSV or plain text".to_owned());
        }
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let utf_16 = marked.filter(|encoding| [UTF_16LE, UTF_16BE].contains(encoding));
        let text = utf_16.map(|encoding| encoding.decode(bytes).0);
        let bytes = text.as_ref().map_or(bytes, |text| text.as_bytes());
        let bytes = bytes.strip_prefix(UTF_8_MARK).unwrap_or(bytes);

        let CsvTable { preamble, delimiter, rows } = CsvTable::read(bytes);
        let rows: Vec<Row> = rows.iter().map(|row| row.iter().map(Vec::from).collect()).collect();
        let width = rows.first().map_or(0, Vec::len);
        if rows.len() < 2 || width < 2 {
            return Err("it is no table with a header and a row for each student: give the \
                        gradebook that the course site exported"
                .to_owned());
        }
        if let Some(index) = rows.iter().position(|row| row.len() != width) {
            let number = index + 1;
            let cells = counted(rows[index].len(), "cell");
            return Err(format!(
                "row {number} has {cells}, and the header has {width}: export it again"
            ));
        }

        let header =
            bytes[preamble.len()..].split(|&byte| byte == b'\n').next().unwrap_or_default();
        let style = Style {
            utf_16,
            has_mark: marked.is_some(),
            preamble: preamble.to_vec(),
            delimiter,
            ends_in_crlf: header.ends_with(b"\r"),
            quotes_all: header.iter().filter(|&&byte| byte == b'"').count() >= 2 * width,
        };
        Ok(Self { rows, style })
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn get(&self, row: usize, column: usize) -> Cow<'_, str> {
        String::from_utf8_lossy(self.rows[row][column].trim_ascii())
    }

    pub fn header(&self, column: usize) -> Cow<'_, str> {
        self.get(0, column)
    }

    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        self.rows[row][column] = text.into();
    }

    pub fn insert_column(&mut self, column: usize, header: &str) {
        for row in &mut self.rows {
            row.insert(column, Vec::new());
        }
        self.set(0, column, header);
    }

    /// A file with `;` between its cells has decimal commas.
    pub fn number(&self, number: f64) -> String {
        let point = if self.style.delimiter == b';' { "," } else { "." };
        number.to_string().replace('.', point)
    }

    pub fn to_bytes(&self) -> csv::Result<Vec<u8>> {
        let style = &self.style;
        let mark = if style.has_mark { UTF_8_MARK } else { &[] };
        let mut writer = WriterBuilder::new()
            .delimiter(style.delimiter)
            .terminator(if style.ends_in_crlf { Terminator::CRLF } else { Terminator::Any(b'\n') })
            .quote_style(if style.quotes_all { QuoteStyle::Always } else { QuoteStyle::Necessary })
            .from_writer([mark, &style.preamble].concat());
        self.rows.iter().try_for_each(|row| writer.write_record(row))?;
        let bytes = writer.into_inner().map_err(|error| error.into_error())?;
        let Some(encoding) = style.utf_16 else { return Ok(bytes) };
        let unit = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        Ok(String::from_utf8_lossy(&bytes).encode_utf16().flat_map(unit).collect())
    }
}
