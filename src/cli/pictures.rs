//! Reading the pictures that a lesson names. A lesson may come from anybody, so it reaches no file
//! outside its own folder.

use std::path::{Component, Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;
use percent_encoding::percent_decode_str;
use roxmltree::{Document, ParsingOptions};

use super::failure::in_words;
use super::input_file;
use crate::lesson::{CompiledLesson, Diagnostic};
use crate::text::excerpt;
use crate::view::Pictures;

const MEGABYTE: usize = 1_000_000;
const MAX_MEGABYTES: usize = 2;
const MAX_MEGABYTES_A_LESSON: usize = 20;
const COPY_IT: &str =
    "put a copy in the lesson's folder, and name it as in `![A board](board.png)`";
const SHRINK_IT: &str = "save it at a smaller size: 1200 pixels across fill any page";

/// What is wrong with a picture, and the fix.
type Refusal = (String, &'static str);

/// The pictures of the lesson in `file`, and an error for each that cannot be had.
pub fn read(file: &Path, lesson: &CompiledLesson) -> (Pictures, Vec<Diagnostic>) {
    let mut pictures = Pictures::default();
    let mut errors = Vec::new();
    let mut total = 0;
    for path in &lesson.pictures {
        if pictures.0.contains_key(&path.value) {
            continue;
        }
        let read =
            locate(file, path).and_then(|found| content(&found)).and_then(|(kind, bytes)| {
                total += bytes.len();
                if total > MAX_MEGABYTES_A_LESSON * MEGABYTE {
                    let cause = format!(
                        "takes the lesson past the limit of {MAX_MEGABYTES_A_LESSON} MB of pictures"
                    );
                    return Err((cause, SHRINK_IT));
                }
                Ok(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
            });
        match read {
            Ok(data) => _ = pictures.0.insert(path.value.clone(), data),
            Err((cause, fix)) => {
                let cause = format!("the picture `{}` {cause}", excerpt(path));
                errors.push(Diagnostic::error(&path.span, cause, fix));
            }
        }
        if total > MAX_MEGABYTES_A_LESSON * MEGABYTE {
            break;
        }
    }
    (pictures, errors)
}

fn locate(lesson_file: &Path, address: &str) -> Result<PathBuf, Refusal> {
    let refuse = |cause: &str| Err((cause.to_owned(), COPY_IT));
    if address.contains("://") || address.starts_with("//") {
        return refuse("is on the web, and a page makes no requests");
    }
    if address.starts_with("data:") {
        return refuse("is not a file");
    }
    let decoded = percent_decode_str(address).decode_utf8_lossy();
    let path = Path::new(&*decoded);
    if !path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        return refuse("is outside the course's folder");
    }
    let folder = lesson_file.with_file_name(".").canonicalize().map_err(unreadable)?;
    let found = folder.join(path).canonicalize().map_err(unreadable)?;
    if !found.starts_with(&folder) {
        return refuse("is a link to a file outside the course's folder");
    }
    if found.is_file() { Ok(found) } else { refuse("is not a file") }
}

fn unreadable(error: std::io::Error) -> Refusal {
    let cause = format!("cannot be read, because {}", in_words(&error));
    (cause, "write its path from the lesson's folder, with `/` between the names")
}

/// Its kind, as a browser names it, and its bytes.
fn content(file: &Path) -> Result<(&'static str, Vec<u8>), Refusal> {
    let limit = MAX_MEGABYTES * MEGABYTE;
    let bytes = input_file::read(file, limit as u64).map_err(unreadable)?;
    if bytes.len() > limit {
        return Err((format!("is past the limit of {MAX_MEGABYTES} MB"), SHRINK_IT));
    }
    let kind = match imagesize::blob_size(&bytes).and(imagesize::image_type(&bytes)) {
        Ok(ImageType::Png) => "png",
        Ok(ImageType::Jpeg) => "jpeg",
        Ok(ImageType::Gif) => "gif",
        Ok(ImageType::Webp) => "webp",
        _ if is_svg(&bytes) => "svg+xml",
        _ => {
            let cause = "is no PNG, JPEG, GIF, WebP or SVG that a browser can show".to_owned();
            return Err((cause, "export it in one of these formats"));
        }
    };
    Ok((kind, bytes))
}

/// As an `<img>`, it can run no script and fetch nothing.
fn is_svg(bytes: &[u8]) -> bool {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(&String::from_utf8_lossy(bytes), options).is_ok_and(|drawing| {
        drawing.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg"))
    })
}
