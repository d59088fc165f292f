//! Finding hand-ins in files, folders, patterns and zips.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use walkdir::WalkDir;
use zip::ZipReadOptions;
use zip::result::ZipResult;
use zip::unstable::read::ZipIterable;

use super::failure::{CHECK_PATH, in_words};
use super::input_file::{self, read_past};
use crate::progress::{HandIn, Marks};

/// Years of daily work make a hand-in of a few megabytes.
const MAX_MEGABYTES: u64 = 64;
/// The limit on a zip, and on all that it unpacks to.
const MAX_ZIP_MEGABYTES: u64 = 256;
/// A course site's zip may hold a student's own.
const MAX_ZIP_DEPTH: usize = 2;
const UNPACK_IT: &str = "unpack it, and give the folder";
/// What course sites write beside each student's upload.
const SITE_ENDINGS: [&str; 5] = [".txt", ".html", ".htm", ".csv", ".xml"];
/// The files of office programs are zips too.
const OFFICE_ENDINGS: [&str; 5] = [".docx", ".xlsx", ".pptx", ".odt", ".ods"];

/// A file's name, and its hand-in or else the cause and the fix.
pub type FoundFile = (String, Result<HandIn, String>);

pub fn find(path: &Path, visit: &mut dyn FnMut(FoundFile)) {
    let mut search = HandInSearch { visit, found: 0, bytes_left: 0 };
    for path in expand(path) {
        let name = path.display().to_string();
        if path.is_dir() {
            search.expecting_some(&name, |search| search.in_folder(&path));
        } else {
            search.in_file(&path, false);
        }
    }
}

/// The shells of Windows leave `*` and `?` to the program.
pub fn expand(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|_| !path.exists()).map(|text| text.replace('[', "[[]"));
    let options = glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() };
    let paths = pattern.and_then(|pattern| glob::glob_with(&pattern, options).ok());
    let mut paths: Vec<PathBuf> = paths.into_iter().flatten().flatten().collect();
    paths.retain(|path| !is_hidden(&path.file_name().unwrap_or_default().to_string_lossy()));
    if paths.is_empty() { vec![path.to_owned()] } else { paths }
}

/// Whether the file is a hand-in or was one: it may be damaged, newer, or pasted into a page.
pub fn holds_hand_in(bytes: &[u8]) -> bool {
    let (text, ..) = UTF_8.decode(bytes);
    text.contains("\"nimr hand-in\"") || text.contains("&quot;nimr hand-in&quot;")
}

/// What macOS, Windows and editors leave beside people's files.
fn is_hidden(name: &str) -> bool {
    let has_dot = name.starts_with('.') && name != "." && name != "..";
    has_dot || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Whether a path in a folder or zip is of a kind that no student put there.
fn is_clutter(path: &str) -> bool {
    path.split(['/', '\\']).any(is_hidden) || has_ending(path, &SITE_ENDINGS)
}

fn has_ending(name: &str, endings: &[&str]) -> bool {
    let name = name.to_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

/// Every file is read, whatever its name. A name only decides whether a file that is no hand-in
/// is worth a word.
struct HandInSearch<'a> {
    visit: &'a mut dyn FnMut(FoundFile),
    /// How many files have been visited.
    found: usize,
    /// The bytes that the present zip may still unpack to.
    bytes_left: u64,
}

impl HandInSearch<'_> {
    fn tell(&mut self, name: &str, hand_in: Result<HandIn, String>) {
        self.found += 1;
        (self.visit)((name.to_owned(), hand_in));
    }

    fn expecting_some(&mut self, name: &str, look: impl FnOnce(&mut Self)) {
        let found_before = self.found;
        look(self);
        if self.found == found_before {
            self.tell(name, Err(format!("it holds no hand-in: {CHECK_PATH}")));
        }
    }

    fn in_folder(&mut self, folder: &Path) {
        for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if entry.path().exists() && !entry.path().is_file() => {
                    let cause = "it is not an ordinary file: move it out of the folder";
                    self.tell(&entry.path().display().to_string(), Err(cause.to_owned()));
                }
                Ok(entry) => {
                    let inner = entry.path().strip_prefix(folder).unwrap_or(entry.path());
                    self.in_file(entry.path(), is_clutter(&inner.to_string_lossy()));
                }
                Err(error) => {
                    let name = error.path().unwrap_or(folder).display().to_string();
                    self.tell(&name, Err(format!("it cannot be opened: {CHECK_PATH}")));
                }
            }
        }
    }

    fn in_file(&mut self, path: &Path, is_clutter: bool) {
        let name = path.display().to_string();
        self.bytes_left = MAX_ZIP_MEGABYTES << 20;
        match input_file::read(path, self.bytes_left) {
            Ok(bytes) if bytes.is_empty() && !path.is_file() => {
                self.tell(&name, Err(format!("no program writes to it: {CHECK_PATH}")));
            }
            Ok(bytes) => self.in_bytes(&name, &bytes, is_clutter, 0),
            Err(error) => self.tell(&name, Err(format!("{}: {CHECK_PATH}", in_words(&error)))),
        }
    }

    fn in_bytes(&mut self, name: &str, bytes: &[u8], is_clutter: bool, depth: usize) {
        let is_zip = bytes.starts_with(b"PK") && !has_ending(name, &OFFICE_ENDINGS);
        let limit = if is_zip { MAX_ZIP_MEGABYTES } else { MAX_MEGABYTES };
        if bytes.len() as u64 > limit << 20 {
            self.tell(name, Err(format!("it is past the limit of {limit} MB: {CHECK_PATH}")));
        } else if is_zip && depth == MAX_ZIP_DEPTH {
            self.tell(name, Err(format!("it is a zip inside two others: {UNPACK_IT}")));
        } else if is_zip {
            self.expecting_some(name, |search| {
                if let Err(message) = search.in_zip(name, bytes, depth) {
                    search.tell(name, Err(message));
                }
            });
        } else if (!is_clutter && !Marks::are_in(bytes)) || holds_hand_in(bytes) {
            self.tell(name, HandIn::read(bytes));
        }
    }

    /// Nothing is written to disk. No file is read past its stated size, so `bytes_left` holds.
    fn in_zip(&mut self, zip_name: &str, bytes: &[u8], depth: usize) -> Result<(), String> {
        // `ZipArchive` would keep only one of two entries that have one name.
        let mut files = ZipIterable::try_new(Cursor::new(bytes), Default::default())
            .and_then(|mut zip| zip.files()?.collect::<ZipResult<Vec<_>>>())
            .map_err(|_| "it is a damaged or cut-off zip: download it again".to_owned())?;
        // In Shift-JIS the last byte of a letter may be that of `\`, which ends a folder's name.
        files.retain(|file| !file.is_dir() || file.size() > 0);
        files.sort_by(|a, b| a.name_raw().cmp(b.name_raw()));
        let left =
            files.iter().try_fold(self.bytes_left, |left, file| left.checked_sub(file.size()));
        self.bytes_left = left.ok_or_else(|| {
            format!("it unpacks to more than the limit of {MAX_ZIP_MEGABYTES} MB: {UNPACK_IT}")
        })?;
        for file in files {
            let inner = String::from_utf8_lossy(file.name_raw()).into_owned();
            let name = format!("{zip_name}/{inner}");
            let size = file.size();
            let mut reader = Cursor::new(bytes);
            let opened = file.with_reader(&mut reader, ZipReadOptions::new());
            match opened.ok().and_then(|content| read_past(content, size).ok()) {
                Some(content) if content.len() as u64 == size => {
                    self.in_bytes(&name, &content, is_clutter(&inner), depth + 1);
                }
                _ => {
                    let cause = "its zip is damaged, has a password or is packed in a rare way";
                    self.tell(&name, Err(format!("{cause}: {UNPACK_IT}")));
                }
            }
        }
        Ok(())
    }
}
