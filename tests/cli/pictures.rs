//! Pictures in lessons.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::home::*;

const DRAWING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#;
const ONE_PIXEL: &str =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";

fn lesson_with(address: &str) -> String {
    format!(
        "title: T\nsteps:\n  - say: See ![A board]({address}).\n    position: nim 3\n    ask: move\n"
    )
}

#[test]
fn a_picture_goes_into_pages_and_worksheets_and_a_terminal_names_it() {
    let home = Home::new();
    home.write("c/art/a b.png", BASE64_STANDARD.decode(ONE_PIXEL).unwrap());
    home.write("c/b.svg", DRAWING);
    home.write("c/1-a.yaml", lesson_with("art/a%20b.png"))
        .write("c/2-b.yaml", lesson_with("./b.svg"));
    assert!(home.run("learn c/2-b.yaml", "").out.contains("See [Picture: A board (./b.svg)]."));

    let png = format!("data:image/png;base64,{ONE_PIXEL}");
    let svg = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(DRAWING));
    home.run("publish c -o page.html", "").ok();
    home.run("publish c --scorm -o page.zip", "").ok();
    home.run("worksheet c -o one.html", "").ok();
    home.run("worksheet c --copies 30 -o many.html", "").ok();
    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(home.path("page.zip")).unwrap()).unwrap();
    let packed = std::io::read_to_string(zip.by_name("index.html").unwrap()).unwrap();
    let files = ["page.html", "one.html", "one-key.html", "many.html"].map(|name| home.read(name));
    for page in files.iter().chain([&packed]) {
        assert_eq!([page.matches(&png).count(), page.matches(&svg).count()], [1, 1]);
    }
    assert!(home.read("one.html").contains(&format!("alt=\"A board\" src=\"{png}\">")));
}

#[test]
fn a_picture_that_cannot_be_had_is_refused_at_its_place() {
    let home = Home::new();
    home.write("outside.svg", DRAWING).write("c/notes.png", "These are no pixels, only words.");
    home.write("c/big.svg", DRAWING.to_owned() + &" ".repeat(2_000_000))
        .write("c/art/a.svg", DRAWING);
    let absolute = home.path("outside.svg").display().to_string();
    let mut cases = vec![
        ("../outside.svg", "is outside the course's folder"),
        ("art/%2e%2e/%2e%2e/outside.svg", "is outside the course's folder"),
        (&absolute, "is outside the course's folder"),
        ("https://a.example/a.png", "is on the web"),
        ("gone.png", "there is no such file"),
        ("art", "is not a file"),
        ("big.svg", "past the limit of 2 MB"),
        ("notes.png", "is no PNG, JPEG, GIF, WebP or SVG"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(home.path("outside.svg"), home.path("c/link.svg")).unwrap();
        std::os::unix::fs::symlink(home.path(""), home.path("c/up")).unwrap();
        cases.extend(
            ["link.svg", "up/outside.svg"].map(|name| (name, "is a link to a file outside")),
        );
    }
    for (address, cause) in cases {
        home.write("c/a.yaml", lesson_with(address));
        let fault = home.run("check c --json", "").json().remove(0);
        assert_eq!([&fault["line"], &fault["column"]], [3, 14]);
        assert!(fault["cause"].as_str().unwrap().contains(cause), "{fault}");
        assert_ne!(fault["fix"], "");
        home.run("publish c -o page.html", "").fails(1, "the picture");
        assert!(!home.path("page.html").exists());
    }
}
