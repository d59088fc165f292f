//! `nimr publish`. What the page does in a browser is tested in `web/tests`.

use std::{fs, io};

use serde_json::Value;

use crate::home::*;

const PLAYER: &str = include_str!("../../web/player.html");

fn course_in(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"<script id="course" type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_whole_course_is_one_small_page() {
    let home = Home::new();
    home.run("publish -o all.html", "").ok();
    let page = home.read("all.html");
    assert!(page.len() < 2_500_000, "{}", page.len());
    assert!(page.contains("default-src 'none'"));
    let published = course_in(&page)["lessons"].as_array().unwrap().clone();
    let ids =
        Vec::from_iter(published.iter().map(|lesson| lesson["contents"]["lesson"]["id"].clone()));
    assert_eq!(
        ids,
        Vec::from_iter(home.json("list --json").iter().map(|lesson| lesson["id"].clone()))
    );
}

#[test]
fn a_course_is_named_after_its_folder_or_its_one_lesson() {
    let home = Home::new();
    home.write("term/1-two.yaml", TWO_QUESTIONS);
    for (what, name, title) in [
        ("term", "term", "term"),
        ("term/../term/.", "term", "term"),
        ("term/1-two.yaml", "two", "Two"),
        ("term --course old --title Games", "old", "Games"),
        ("kissing", "nimr", "Kissing"),
    ] {
        home.run(&format!("publish {what} -o a.html"), "").ok();
        let page = home.read("a.html");
        let course = course_in(&page);
        assert_eq!([&course["name"], &course["title"]], [name, title]);
        assert!(!page.contains(home.path("").to_str().unwrap()));
    }
}

/// Publishes a package, and returns the identifier by which a course site keeps its results.
fn item_of(home: &Home, what: &str, output: &str) -> String {
    home.run(&format!("publish {what} --scorm -o {output}"), "").ok();
    let mut zip = zip::ZipArchive::new(fs::File::open(home.path(output)).unwrap()).unwrap();
    let manifest = io::read_to_string(zip.by_name("imsmanifest.xml").unwrap()).unwrap();
    let (_, rest) = manifest.split_once("<item identifier=\"").unwrap();
    rest.split_once('"').unwrap().0.to_owned()
}

#[test]
fn a_package_keeps_the_identifier_of_release_2_when_its_folder_is_renamed() {
    const OF_RELEASE_2: &str = "nimr-f9e3d9ef1979df37-item";
    let home = Home::new();
    let rename = |from, to| fs::rename(home.path(from), home.path(to)).unwrap();
    home.write("term/1-two.yaml", TWO_QUESTIONS);
    assert_eq!(item_of(&home, "term", "a.zip"), OF_RELEASE_2);
    rename("term", "spring");
    assert_eq!(item_of(&home, "spring", "b.zip"), OF_RELEASE_2);
    assert_ne!(item_of(&home, "spring --course other", "c.zip"), OF_RELEASE_2);
    assert_eq!(item_of(&home, "spring", "c.zip"), OF_RELEASE_2);

    // As release 2 left it, only the package has the name.
    fs::remove_file(home.path("spring/.nimr-course")).unwrap();
    assert_eq!(item_of(&home, "spring", "a.zip"), OF_RELEASE_2);
    home.write("autumn/1-a.yaml", "title: A\nsteps:\n  - {position: nim 9 7, ask: winner}\n");
    assert_ne!(item_of(&home, "autumn", "a.zip"), OF_RELEASE_2);
}

#[test]
fn a_page_keeps_its_progress_when_its_folder_is_renamed_and_a_copy_has_its_own() {
    let home = Home::new();
    let name_of = |folder: &str| {
        home.run(&format!("publish {folder} -o {folder}.html"), "").ok();
        course_in(&home.read(&format!("{folder}.html")))["name"].clone()
    };
    home.write("term/1-two.yaml", TWO_QUESTIONS).write("copy/1-two.yaml", TWO_QUESTIONS);
    assert_eq!(name_of("term"), "term");
    home.write("copy/.nimr-course", home.read("term/.nimr-course"));
    assert_eq!(name_of("copy"), "copy");
    fs::rename(home.path("term"), home.path("spring")).unwrap();
    assert_eq!(name_of("spring"), "term");
}

#[test]
fn a_faulty_lesson_is_refused_as_by_check_and_nothing_is_written() {
    let home = Home::new();
    home.write("c/1-a.yaml", TWO_QUESTIONS).write("old.html", "kept");
    home.write("c/2-b.yaml", "title: B\nsteps:\n  - {position: nim 2 2, claim: {value: 1}}\n");
    let faults = home.run("check c", "").err;
    for output in ["old.html", "new.html", "new.zip --scorm"] {
        let run = home.run(&format!("publish c -o {output}"), "");
        assert_eq!((run.status, &run.err), (1, &faults));
    }
    assert_eq!(home.read("old.html"), "kept");
    assert!(!home.path("new.html").exists() && !home.path("new.zip").exists());
}

#[test]
fn the_name_of_the_output_has_to_fit_its_kind() {
    let home = Home::new();
    home.run("publish -o a.zip", "").fails(2, "--scorm");
    home.run("publish -o a.yaml", "").fails(2, "`.html`");
    home.run("publish --scorm -o a.html", "").fails(2, "`.zip`");
}

#[test]
fn markup_in_a_lesson_cannot_leave_its_element() {
    let home = Home::new();
    let title = "</script></title><!-- {{course}} é";
    let text = TWO_QUESTIONS.replace("Two", &format!("'{title}'"));
    let utf16 =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    home.write("a.yaml", utf16).run("publish a.yaml -o a.html", "").ok();
    let page = home.read("a.html");
    assert_eq!(page.matches('<').count(), PLAYER.matches('<').count());
    assert_eq!(course_in(&page)["title"], title);
}
