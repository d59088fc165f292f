//! A varied lesson, from `check` to the gradebook.

use serde_json::{Value, json};

use crate::home::*;

const SHEET: &str = "title: Sheet
steps:
  - vary: n in 40..90, k in 3..6 if n mod (k+1) != 0
    say: There are {{n}} matches, and a move takes 1 to {{k}}.
    position: nim n max=k
    ask: move
    points: 2.5
  - {position: nim 1 2, ask: move, points: 0.5}
  - practice: {like: nim 9 12, count: 1}
";

fn after<'a>(text: &'a str, lead: &str) -> &'a str {
    let (_, rest) = text.split_once(lead).unwrap_or_else(|| panic!("no `{lead}` in {text}"));
    rest.split(|c: char| !c.is_ascii_digit()).next().unwrap()
}

fn numbers(screen: &str) -> [u64; 2] {
    ["There are ", "takes 1 to "].map(|lead| after(screen, lead).parse().unwrap())
}

fn preview(home: &Home, id: &str) -> [u64; 2] {
    numbers(&home.run(&format!("learn sheet.yaml --preview --id {id}"), "").ok())
}

/// Gets the first question right and misses the second once, which makes 2.75 of 4 points.
fn hand_in(home: &Home, id: &str) -> Value {
    let [n, k] = preview(home, id);
    let answers = format!("A-{}\nA-1\nB-1\n", n % (k + 1));
    home.run(&format!("learn sheet.yaml --student S{id} --id {id}"), &answers).ok();
    home.run(&format!("progress --student S{id} --export {id}.json"), "").ok();
    serde_json::from_str(&home.read(&format!("{id}.json"))).unwrap()
}

/// The score, and the warnings.
fn graded(home: &Home, hand_in: &Value, flag: &str) -> (String, String) {
    home.write("in.json", hand_in.to_string());
    let run = home.run(&format!("report in.json --lesson sheet.yaml --gradebook {flag}"), "");
    let warnings = Vec::from_iter(run.err.split_whitespace()).join(" ");
    (run.out.trim_end().rsplit(',').next().unwrap().to_owned(), warnings)
}

#[test]
fn a_student_has_the_same_numbers_wherever_the_lesson_is() {
    let home = Home::new();
    home.write("sheet.yaml", SHEET).write("course/03-sheet (1).yaml", SHEET);
    let own = preview(&home, "0429");
    assert_ne!(own, preview(&home, "1170"));
    assert_eq!(numbers(&home.run("learn course", "0429\nStudent A\n").ok()), own);
    assert_eq!(numbers(&home.run("learn sheet.yaml --seed 5", "").ok()), own);
    assert!(home.run("check sheet.yaml", "").ok().contains("step 1: proved all 164 variants"));

    home.write("class.csv", "id,name\n0429,<b>A\n1170,B\n");
    home.run("worksheet sheet.yaml --roster class.csv -o w.html", "").ok();
    for file in ["w.html", "w-key.html"] {
        let page = home.read(file);
        assert_eq!(numbers(page.split_once("&lt;b&gt;A (0429)").unwrap().1), own);
        assert_eq!(numbers(page.split_once("B (1170)").unwrap().1), preview(&home, "1170"));
    }
    home.run("worksheet sheet.yaml --copies 9 -o w.html", "").ok();
    let page = home.read("w.html");
    let copies = std::collections::BTreeSet::from_iter(page.split("Variant ").skip(1).map(numbers));
    assert_eq!(copies.len(), 9);
}

#[test]
fn a_reload_deals_the_same_practice() {
    let home = Home::new();
    home.write("a.yaml", "title: T\nsteps: [{practice: {like: nim 90 120 70}}]");
    let first = home.run("learn a.yaml", "").ok();
    assert_eq!(home.run("learn a.yaml", "").ok(), first);
    let seeded = |seed| home.run(&format!("learn a.yaml --preview --seed {seed}"), "").ok();
    assert_eq!(seeded(1), seeded(1));
    assert_ne!(seeded(1), seeded(2));
}

#[test]
fn a_result_that_does_not_fit_is_named_and_earns_nothing() {
    let home = Home::new();
    home.write("sheet.yaml", SHEET);
    let honest = hand_in(&home, "0429");
    assert_eq!(graded(&home, &honest, ""), ("68.75".to_owned(), String::new()));
    let edits = [
        (
            "/lessons/0/questions/1/answers/0/right",
            json!(true),
            "62.5",
            "`A-1` is recorded as right",
        ),
        ("/lessons/0/questions/1/results/0/grade", json!("unaided"), "62.5", "better than"),
        ("/lessons/0/questions/0/answers", json!([]), "6.25", "no right answer behind it"),
        ("/lessons/0/questions/0/answers/0/variant/numbers/n", json!(7), "6.25", "n = 7"),
        ("/id", json!("1170"), "6.25", "this student's numbers are"),
    ];
    for (place, value, score, cause) in edits {
        let mut edited = honest.clone();
        *edited.pointer_mut(place).unwrap() = value;
        let (given, warnings) = graded(&home, &edited, "");
        assert!(given == score && warnings.contains(cause), "{place}: {given} {warnings}");
        assert!(graded(&home, &edited, "--as-recorded").0.parse::<f64>().unwrap() >= 68.75);
    }
}

#[test]
fn a_result_that_cannot_be_judged_again_is_named() {
    let home = Home::new();
    let choices = "[{text: One, right: true}, {text: Two}, {text: Three}]";
    home.write(
        "sheet.yaml",
        format!("title: T\nsteps: [{{say: Which?, ask: choice, choices: {choices}}}]"),
    );
    home.run("learn sheet.yaml --student A", "One\n").ok();
    home.run("progress --student A --export a.json", "").ok();
    let honest: Value = serde_json::from_str(&home.read("a.json")).unwrap();
    assert_eq!(graded(&home, &honest, ""), ("100".to_owned(), String::new()));
    let question = &honest["lessons"][0]["questions"][0];
    let own = &question["results"][0];
    let restored =
        |basis| json!({"id": "1", "time": own["time"], "grade": "unaided", "basis": basis});
    let mut unknown = question["answers"].clone();
    unknown[0]["answer"] = json!("Four");
    for (claim, cause) in [
        (json!({"carried_over": true, "answers": unknown}), "another edition"),
        (json!({"results": [restored("bookmark")], "answers": []}), "a course site"),
        (json!({"results": [own, restored("bookmark")]}), "a course site"),
        (json!({"results": [restored("earlier_release")], "answers": []}), "an earlier nimr"),
    ] {
        let mut edited = honest.clone();
        for (key, value) in claim.as_object().unwrap() {
            edited["lessons"][0]["questions"][0][key] = value.clone();
        }
        let (score, warnings) = graded(&home, &edited, "");
        assert!(score == "100" && warnings.contains(cause), "{claim}: {score} {warnings}");
    }
}

#[test]
fn an_edited_lesson_accuses_nobody() {
    let home = Home::new();
    let sheet = SHEET.replace("{position: nim 1 2", "{id: two, position: nim 1 2");
    home.write("sheet.yaml", &sheet);
    let honest = hand_in(&home, "0429");
    for (old, new) in
        [("nim 1 2", "nim 5 2"), ("40..90", "40..900"), ("title: Sheet", "title: Sheet 3")]
    {
        home.write("sheet.yaml", sheet.replace(old, new));
        let (score, warnings) = graded(&home, &honest, "");
        assert!(score == "68.75" && !warnings.contains("does not fit"), "{new}: {warnings}");
    }
}

#[test]
fn the_work_of_earlier_releases_fits() {
    let home = Home::new();
    for course in ["course-1", "course-2"] {
        let folder = format!("{}/tests/formats/{course}", env!("CARGO_MANIFEST_DIR"));
        home.write("home/journal.jsonl", std::fs::read(format!("{folder}/journal.jsonl")).unwrap());
        home.run(&format!("progress --export {course}.json --name {course}"), "").ok();
        let run = home.run(&format!("report {course}.json --built-in"), "");
        assert!(run.status == 0 && !run.err.contains("does not fit"), "{run:?}");
    }
}

#[test]
fn points_weigh_the_score_and_a_written_answer_waits_for_its_mark() {
    let home = Home::new();
    let steps = "title: T\nsteps:
  - {position: nim 1 2, ask: move, points: 1.5}
  - {ask: winner, points: 0.5}
  - {say: Why?, ask: text, rubric: {Idea: 0.1, Proof: 0.2}, points: 0.3}";
    home.write("sheet.yaml", steps);
    let screen = home.run("learn sheet.yaml", "B-1\nskip\nBecause.\n\n").ok();
    assert!(
        screen.contains("is 75%") && screen.contains("0.3 points, are not marked yet"),
        "{screen}"
    );
    home.run("progress --export a.json --name A --id 1", "").ok();
    assert!(!home.read("a.json").contains("Idea"));
    assert_eq!(graded(&home, &serde_json::from_str(&home.read("a.json")).unwrap(), "").0, "");
    let faults = [
        ("points: 0.3", "points: 1", "adds up to 0.3"),
        ("points: 1.5", "points: -1", "from 0 to 1000"),
        ("ask: text", "ask: move", "only a written answer"),
    ];
    for (old, new, cause) in faults {
        home.write("sheet.yaml", steps.replace(old, new))
            .run("check sheet.yaml", "")
            .fails(1, cause);
    }
}
