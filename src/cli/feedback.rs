//! Writing a folder of feedback pages.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::app::App;
use super::failure::{Done, Failure};
use super::output_file::Staged;
use crate::progress::{ClassReport, Counting};
use crate::text::counted;
use crate::view::Pictures;
use crate::view::report::feedback_page;

pub fn write(
    folder: &Path,
    report: &ClassReport,
    counting: Counting,
    pictures: &Pictures,
    app: &mut App,
) -> Done {
    fs::create_dir_all(folder).map_err(|error| Failure::unwritable(folder, &error))?;
    let mut taken = HashSet::new();
    for member in &report.members {
        let stem = member.student.file_stem();
        let mut name = if stem.is_empty() { "student".to_owned() } else { stem };
        // Some disks ignore letter case.
        while !taken.insert(name.to_lowercase()) {
            name += &format!("-{}", taken.len());
        }
        let page = pictures.embedded_in(&feedback_page(member, counting, &mut app.solver));
        Staged::output(&folder.join(format!("{name}.html")), page.as_bytes())?.replace()?;
    }
    let pages = counted(report.members.len(), "page");
    app.terminal.note(&format!("`{}` has {pages} of feedback", folder.display()));
    Ok(())
}
