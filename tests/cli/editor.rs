//! `nimr publish --editor`. What its page does in a browser is tested in `web/tests`.

use serde_json::Value;

use crate::home::*;

const PLAYER: &str = include_str!("../../web/player.html");

fn kit_of(home: &Home, lesson: &str) -> Value {
    home.run(&format!("publish {lesson} --editor -o e.html"), "").ok();
    let page = home.read("e.html");
    let (_, rest) = page.split_once(r#"<script id="kit" type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_editor_has_the_player_the_template_and_every_built_in_lesson() {
    let home = Home::new();
    let kit = kit_of(&home, "");
    assert!(kit["player"] == PLAYER && kit["own"].is_null());
    let starts = kit["starting_points"].as_array().unwrap();
    assert_eq!(starts.len(), 2 + home.json("list --json").len());
    home.run("new a.yaml", "").ok();
    assert_eq!(starts[0]["lesson"]["text"], home.read("a.yaml"));
    assert_eq!(starts[3]["lesson"], kit_of(&home, "kissing")["own"]["lesson"]);
}

#[test]
fn only_the_editor_carries_codemirror_and_it_has_the_licence() {
    let home = Home::new();
    kit_of(&home, "");
    let editor = home.read("e.html");
    assert!(editor.contains("cm-content") && editor.contains("@codemirror/view\n\nMIT License"));
    assert!(!PLAYER.contains("cm-content"));
}

#[test]
fn it_starts_from_a_faulty_lesson_with_the_pictures_of_its_own_folder() {
    let home = Home::new();
    let text = "title: </script>\nsteps:\n  - say: '![A](a.png) ![B](../b.png) ![C](c.png)'\n";
    home.write("c/1-a.yaml", text.replace('\n', "\r\n")).write("c/a.png", "A").write("b.png", "B");
    let kit = kit_of(&home, "c/1-a.yaml");
    let expected =
        serde_json::json!({"name": "1-a.yaml", "text": text, "pictures": {"a.png": "QQ=="}});
    assert_eq!(kit["own"]["lesson"], expected);
    home.write("c/1-a.yaml", TWO_QUESTIONS);
    assert_ne!(kit_of(&home, "c/1-a.yaml")["origin"], kit["origin"]);
}

#[test]
fn what_the_editor_cannot_open_is_refused_and_nothing_is_written() {
    let home = Home::new();
    home.write("c/a.yaml", TWO_QUESTIONS).write("a.docx", "PK\x03\x04");
    home.run("publish c --editor -o e.html", "").fails(2, "one lesson at a time");
    home.run("publish a.docx --editor -o e.html", "").fails(1, "not a plain text file");
    home.run("publish nosuch --editor -o e.html", "").fails(1, "no lesson");
    home.run("publish --editor --title T -o e.html", "").fails(2, "--title");
    home.run("publish --editor --scorm -o e.zip", "").fails(2, "--scorm");
    home.run("publish --editor -o e.zip", "").fails(2, "`.html`");
    assert!(!home.path("e.html").exists() && !home.path("e.zip").exists());
}
