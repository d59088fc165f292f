//! The manual is true: its lessons pass `check`, its commands run, and its screens are real.

use std::path::Path;

use crate::home::*;

const PAGES: &[&str] = &[
    "README.md",
    "docs/students.md",
    "docs/first-lesson.md",
    "docs/editor.md",
    "docs/writing-lessons.md",
    "docs/variants.md",
    "docs/strategies.md",
    "docs/proofs.md",
    "docs/own-games.md",
    "docs/grids.md",
    "docs/values.md",
    "docs/endings.md",
    "docs/homework.md",
    "docs/teaching.md",
    "docs/marks.md",
    "docs/web.md",
    "docs/reviews.md",
    "docs/scorm.md",
    "docs/games.md",
    "docs/commands.md",
    "docs/formats.md",
];

/// The fenced blocks of a page, each with its language.
fn blocks(page: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page))
        .unwrap()
        .replace("\r\n", "\n");
    let fenced =
        text.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    fenced.map(|(language, body)| (language.to_owned(), format!("{body}\n"))).collect()
}

/// Runs a line of the manual: quotes group words, `>` redirects, and `#` starts a comment.
fn run(home: &Home, line: &str) -> Run {
    let line = line.split(" #").next().unwrap();
    let (command, file) =
        line.split_once(" > ").map_or((line, None), |(command, file)| (command, Some(file.trim())));
    let parts = command.split('"').enumerate();
    let words: Vec<&str> = parts
        .flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect();
    let run = home.run_args(&words[1..], "");
    file.inspect(|file| _ = home.write(file, &run.out));
    run
}

#[test]
fn every_example_works_in_the_order_given() {
    for &page in PAGES {
        let home = Home::new();
        let mut examples = 0;
        home.write("course/sample.yaml", include_str!("../formats/v1/lesson.yaml"));
        home.write("hand-ins/a.json", include_str!("../formats/v1/hand-in.json"));
        for (language, body) in blocks(page) {
            match language.as_str() {
                "yaml" => {
                    // A block is a whole file that its first line names, or else some steps.
                    let name = body.lines().next().unwrap().strip_prefix("# ");
                    let text = if name.is_some() {
                        body.clone()
                    } else {
                        format!("title: T\nsteps:\n{body}")
                    };
                    let name = name.unwrap_or("steps.yaml");
                    home.write(name, text).run_args(&["check", name], "").ok();
                }
                "yaml false" => _ = home.write("week1.yaml", body.clone()),
                "sh" => body
                    .lines()
                    .filter(|line| line.starts_with("nimr"))
                    .for_each(|line| _ = run(&home, line).ok()),
                "console" => {
                    let (line, shown) = body.split_once('\n').unwrap();
                    let Run { out, err, .. } = run(&home, line.strip_prefix("$ ").unwrap());
                    assert_eq!((err + &out).trim(), shown.trim(), "{page}");
                }
                _ => continue,
            }
            examples += 1;
        }
        assert!(examples > 0, "{page}");
    }
}

#[test]
fn the_guide_to_lessons_names_every_key() {
    let schema: serde_json::Value =
        serde_json::from_str(&Home::new().run("schema", "").ok()).unwrap();
    let guide = concat!(
        include_str!("../../docs/writing-lessons.md"),
        include_str!("../../docs/proofs.md"),
        include_str!("../../docs/own-games.md")
    );
    for record in schema["definitions"].as_object().unwrap().values().chain([&schema]) {
        for key in record["properties"].as_object().unwrap().keys() {
            assert!(guide.contains(&format!("`{key}`")), "{key}");
        }
    }
}
