//! Checking the pictures that a lesson names. Each host finds their bytes in its own way.

use std::path::{Component, Path};

use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;
use percent_encoding::percent_decode_str;
use roxmltree::{Document, ParsingOptions};

use super::Pictures;
use crate::lesson::{CompiledLesson, Diagnostic};
use crate::text::excerpt;

const MEGABYTE: usize = 1_000_000;
const MAX_MEGABYTES: usize = 2;
const MAX_MEGABYTES_A_LESSON: usize = 20;
const SHRINK_IT: &str = "save it at a smaller size: 1200 pixels across fill any page";

/// What is wrong with a picture, and the fix.
pub type PictureFault = (String, &'static str);

impl Pictures {
    pub const MAX_BYTES: usize = MAX_MEGABYTES * MEGABYTE;
    pub const COPY_IT: &str =
        "put a copy in the lesson's folder, and name it as in `![A board](board.png)`";

    /// The pictures of a lesson, to whose diagnostics it adds those that cannot be had. `find`
    /// gives the bytes at a path from the lesson's folder.
    pub fn gather(
        lesson: &mut CompiledLesson,
        mut find: impl FnMut(&str) -> Result<Vec<u8>, PictureFault>,
    ) -> Self {
        let mut pictures = Self::default();
        let mut total = 0;
        for address in &lesson.pictures {
            if pictures.0.contains_key(&address.value) {
                continue;
            }
            let read = path_of(address).and_then(|path| find(&path)).and_then(|bytes| {
                let kind = kind_of(&bytes)?;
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
                Ok(data) => _ = pictures.0.insert(address.value.clone(), data),
                Err((cause, fix)) => {
                    let cause = format!("the picture `{}` {cause}", excerpt(address));
                    lesson.diagnostics.push(Diagnostic::error(&address.span, cause, fix));
                }
            }
            if total > MAX_MEGABYTES_A_LESSON * MEGABYTE {
                break;
            }
        }
        pictures
    }
}

/// A lesson may come from anybody, so it reaches no file outside its own folder.
fn path_of(address: &str) -> Result<String, PictureFault> {
    let refuse = |cause: &str| Err((cause.to_owned(), Pictures::COPY_IT));
    if address.contains("://") || address.starts_with("//") {
        return refuse("is on the web, and a page makes no requests");
    }
    if address.starts_with("data:") {
        return refuse("is not a file");
    }
    let path = percent_decode_str(address).decode_utf8_lossy();
    let mut parts = Path::new(&*path).components();
    if !parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        return refuse("is outside the course's folder");
    }
    Ok(path.into_owned())
}

/// As a browser names it.
fn kind_of(bytes: &[u8]) -> Result<&'static str, PictureFault> {
    if bytes.len() > Pictures::MAX_BYTES {
        return Err((format!("is past the limit of {MAX_MEGABYTES} MB"), SHRINK_IT));
    }
    match imagesize::blob_size(bytes).and(imagesize::image_type(bytes)) {
        Ok(ImageType::Png) => Ok("png"),
        Ok(ImageType::Jpeg) => Ok("jpeg"),
        Ok(ImageType::Gif) => Ok("gif"),
        Ok(ImageType::Webp) => Ok("webp"),
        _ if is_svg(bytes) => Ok("svg+xml"),
        _ => {
            let cause = "is no PNG, JPEG, GIF, WebP or SVG that a browser can show".to_owned();
            Err((cause, "export it in one of these formats"))
        }
    }
}

/// As an `<img>`, it can run no script and fetch nothing.
fn is_svg(bytes: &[u8]) -> bool {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(&String::from_utf8_lossy(bytes), options).is_ok_and(|drawing| {
        drawing.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg"))
    })
}
