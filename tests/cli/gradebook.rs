//! The files that `report` reads and writes.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::home::*;

const HAND_IN: &str = include_str!("../formats/v1/hand-in.json");

fn named(name: &str) -> Vec<u8> {
    HAND_IN.replace("Étudiant 1", name).into()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn names(csv: &str) -> Vec<&str> {
    csv.lines()
        .filter(|line| line.contains(",sample,"))
        .map(|line| line.split(',').next().unwrap())
        .collect()
}

#[test]
fn a_course_sites_zip_is_read_with_its_folders_and_inner_zips() {
    let home = Home::new();
    let own = zipped(&[("b.json", &named("B"))]);
    let clutter: &[u8] = b"\0\x05";
    let site = zipped(&[
        ("A_17_file/a.json", &named("A")),
        ("__MACOSX/A_17_file/._a.json", clutter),
        (".DS_Store", clutter),
        ("B_18_file\\work.zip", &own),
    ]);
    assert_eq!(names(&home.write("in.zip", &site).run("report in.zip --csv", "").ok()), ["A", "B"]);
    home.write("in.zip", &site[..site.len() / 8]).run("report in.zip", "").fails(1, "cut-off zip");
    let nested = zipped(&[("site.zip", &site)]);
    home.write("in.zip", nested).run("report in.zip", "").fails(1, "a zip inside two others");
}

#[test]
fn a_zip_that_unpacks_past_the_limit_is_refused() {
    let mut zip = zipped(&[("a.json", &named("A"))]);
    let directory = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[directory + 24..][..4].copy_from_slice(&(300_u32 << 20).to_le_bytes());
    Home::new().write("in.zip", zip).run("report in.zip", "").fails(1, "limit of 256 MB");
}

#[test]
fn a_pattern_that_the_shell_left_alone_is_expanded() {
    let home = Home::new();
    home.write("[in]/a.json", named("A")).write("[in]/b.JSON", named("B")).write("[in]/c.txt", "");
    assert_eq!(names(&home.run("report [in]/*.json --csv", "").ok()), ["A", "B"]);
    home.run("report [in]/*.zip", "").fails(1, "no such file");
}

#[cfg(unix)]
#[test]
fn a_named_pipe_in_a_folder_is_left_out() {
    let home = Home::new();
    home.write("in/a", named("A")).command("mkfifo").arg("in/pipe").status().unwrap();
    let run = home.run("report in --csv", "");
    run.fails(1, "pipe` is left out");
    assert_eq!(names(&run.out), ["A"]);
    home.run("report in/pipe", "").fails(1, "no program writes to it");
    assert_eq!(home.run("report in/a --lesson in/pipe", "").status, 1);
    assert_eq!(names(&home.run("report /dev/stdin --csv", HAND_IN).ok()), ["Étudiant 1"]);
}

/// The zip with other bytes for a name, which its writer would refuse.
fn renamed(mut zip: Vec<u8>, name: &str, bytes: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(name.len()).position(|window| window == name.as_bytes()) {
        zip[at..][..name.len()].copy_from_slice(bytes);
    }
    zip
}

#[test]
fn every_entry_of_a_zip_counts_whatever_its_name() {
    let zip = zipped(&[("11.json", &named("A")), ("22.json", &named("B"))]);
    for name in [b"\x94\x5c.json", b"work_\x94\x5c", b"11.json", b".2.json", b"two.txt"] {
        let home = Home::new();
        home.write("in.zip", renamed(zip.clone(), "22.json", name));
        assert_eq!(names(&home.run("report in.zip --csv", "").ok()), ["A", "B"], "{name:?}");
    }
}

#[test]
fn a_sites_own_files_are_passed_over_but_no_students_file_is() {
    let hand_in = named("A");
    let hidden = named("B");
    let mut files: Vec<(&str, &[u8])> = vec![
        ("A_17/a.json", &hand_in),
        ("A_17/onlinetext.html", b"<p>Here is my nimr hand-in</p>"),
        ("Week 1_a_attempt.TXT", b"Name: A"),
        ("comments.txt", b""),
        (".B/.b.json", &hidden),
        (".B/.DS_Store", b"\0\x05"),
    ];
    let home = Home::new();
    home.write("in.zip", zipped(&files));
    for (name, content) in &files {
        home.write(&format!("in/{name}"), content);
    }
    for place in ["in", "in.zip"] {
        assert_eq!(names(&home.run(&format!("report {place} --csv"), "").ok()), ["A", "B"]);
    }
    home.write("in.zip", zipped(&files[1..4])).run("report in.zip", "").fails(1, "no hand-in");
    files.extend([("C/cut.txt", &hand_in[..200]), ("D/work.pdf", b"%PDF")]);
    let run = home.write("in.zip", zipped(&files)).run("report in.zip", "");
    run.fails(1, "cut.txt` is left out");
    run.fails(1, "work.pdf` is left out");
}

#[test]
fn no_cell_is_a_formula_whichever_sign_splits_the_line() {
    let home = Home::new();
    home.write("a", named("a;=1+1, @b;\\\"-c"));
    for (flag, header) in [("--csv", "name,lesson,"), ("--semicolons", "name;lesson;")] {
        let csv = home.run(&format!("report a {flag}"), "").ok();
        assert!(csv.contains(header) && csv.contains("\"a;'=1+1,' @b;'\"\"-c\""), "{csv}");
    }
}

#[test]
fn an_output_file_holds_what_would_have_been_printed() {
    let home = Home::new();
    home.write("a", HAND_IN);
    for (printed, written, file) in [
        ("schema", "schema", "s.json"),
        ("report a --csv", "report a", "g.csv"),
        ("report a", "report a --color always", "r"),
    ] {
        for _ in 0..2 {
            home.run(&format!("{written} -o {file}"), "").ok();
            assert_eq!(home.read(file), home.run(printed, "").ok());
        }
    }
    home.run("report a -o a", "").fails(1, "is a hand-in");
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode() {
    use std::fs::{Permissions, metadata, set_permissions};
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    set_permissions(home.write("a", "").path("a"), Permissions::from_mode(0o600)).unwrap();
    home.run("progress --name A --export a", "").ok();
    assert_eq!(metadata(home.path("a")).unwrap().permissions().mode() & 0o777, 0o600);
}
