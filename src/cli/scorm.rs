//! A page as a SCORM 1.2 package: one organization, with one item, which is one SCO.

use std::fs::File;
use std::io::{self, Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use crate::text::{one_line, shortened};
use crate::theory::stable_hash;
use crate::view::escaped;

const PAGE: &str = "index.html";
/// The schema allows 200 characters, of which a cut title's dots take three.
const LONGEST_TITLE: usize = 197;

/// The same bytes for the same input. A course site takes a package with the same `identifier`, which
/// may be any text, for a new edition of the same one.
pub fn package(identifier: &str, title: &str, page: &str) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [("imsmanifest.xml", manifest(identifier, title).as_str()), (PAGE, page)]
    {
        zip.start_file(name, options)?;
        zip.write_all(content.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn page_in(package: &Path) -> io::Result<String> {
    io::read_to_string(ZipArchive::new(File::open(package)?)?.by_name(PAGE)?)
}

/// It names no schema files, which the package would then have to hold. It sets no mastery score,
/// with which a course site would turn `completed` into `passed` or `failed`.
fn manifest(identifier: &str, title: &str) -> String {
    // An identifier must be an XML name.
    let id = format!("nimr-{:016x}", stable_hash(identifier.as_bytes()));
    let title = as_title(title);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="{id}-organization">
    <organization identifier="{id}-organization">
      <title>{title}</title>
      <item identifier="{id}-item" identifierref="{id}-page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="{id}-page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
      <file href="{PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}

fn as_title(title: &str) -> String {
    // XML has no way to write these two, or the control characters that `escaped` replaces.
    match one_line(&title.replace(['\u{fffe}', '\u{ffff}'], "?")) {
        title if title.is_empty() => "nimr".to_owned(),
        title => escaped(&shortened(&title, LONGEST_TITLE)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manifest_and_the_page_lie_at_the_root_with_no_time_of_their_own() {
        let bytes = package("week 1/é", "Week 1", "<p>é</p>").unwrap();
        assert_eq!(bytes, package("week 1/é", "Week 1", "<p>é</p>").unwrap());
        let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
        assert_eq!(zip.len(), 2);
        let [manifest, page] = ["imsmanifest.xml", "index.html"].map(|name| {
            let file = zip.by_name(name).unwrap();
            assert_eq!(file.last_modified().map(|time| time.year()), Some(1980));
            io::read_to_string(file).unwrap()
        });
        assert_eq!(page, "<p>é</p>");
        insta::assert_snapshot!(manifest);
    }

    #[test]
    fn a_title_stays_text_that_the_schema_allows() {
        let hostile = "</title>]]> &amp; \"é\"\n\u{0}\u{1b}\u{ffff}";
        let expected = "<title>&lt;/title&gt;]]&gt; &amp;amp; &quot;é&quot; ???</title>";
        assert_eq!(manifest(hostile, hostile).matches(expected).count(), 2);
        assert_eq!(as_title(&"&".repeat(300)), "&amp;".repeat(197) + "...");
        assert_eq!(as_title(" \n"), "nimr");
    }
}
