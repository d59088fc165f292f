//! An instructor's week, from an empty folder to a gradebook.

use crate::home::*;

const LESSON: &str = "title: <b>Week</b> & 1
steps:
  - {position: 'nim 9 take=2,3,7', ask: move, after: Secret words.}
  - {ask: value}
  - {say: Why?, ask: text}
  - {ask: play}
  - practice: {like: 'nim 9 12 take=2,3,7', count: 1}
";

#[test]
fn a_new_lesson_runs_as_it_is() {
    let home = Home::new();
    home.run("new course/a.yaml", "").ok();
    home.run("new course/b.yaml --from kissing", "").ok();
    assert!(home.run("check course", "").ok().starts_with("No errors in 2 lessons.\n"));
    assert!(home.run("learn course/a.yaml", "a-2\n").ok().contains("Correct"));
}

#[test]
fn a_class_goes_from_a_lesson_to_a_gradebook() {
    let home = Home::new();
    home.write("week1.yaml", LESSON)
        .write("in/cut.json", "{\"kind\": \"nimr hand-in\", \"for")
        .write("in/other.json", "[1]");
    let students = [
        ("Zoë", "a-2\nreveal\n2\nI don't know\u{1b}[2J\nskip\nskip\n"),
        ("=1+1", "a-2\na-3\nhint\n2\n=SUM(A1)\nreveal\n"),
        ("Zoë", "a-3\n"),
    ];
    for (index, (name, answers)) in students.into_iter().enumerate() {
        let account = format!("--student {index}");
        home.run(&format!("learn week1.yaml {account}"), answers).ok();
        let exported = home
            .run(&format!("progress {account} --name {name} --export in/{index}.json"), "")
            .ok();
        assert!(exported.contains(&format!("{index}.json")) && exported.contains("not proof"));
    }
    let csv = home.run("report in in/0.json --lesson week1.yaml --csv", "");
    csv.fails(1, "cut.json` is left out, because it is cut off");
    csv.fails(1, "other.json` is left out, because it is not a nimr hand-in");
    let without_time: Vec<&str> =
        csv.out.lines().map(|line| line.rsplitn(3, ',').last().unwrap()).collect();
    let header = "\u{feff}name,lesson,questions,unaided,hinted,retried,revealed,skipped,unanswered,first_try";
    assert_eq!(without_time, [header, "'=1+1,week1,5,0,1,1,1,0,1,0", "Zoë,week1,5,2,0,0,0,2,0,1"]);
    assert_eq!(
        Vec::from_iter(csv.out.lines().filter_map(|line| line.rsplit(',').next())),
        ["written", "1", "1"]
    );
    insta::assert_snapshot!(home.run("report in", "").out);
}

#[test]
fn a_report_finds_files_in_subfolders_and_sentences_to_reworded_questions() {
    let home = Home::new();
    home.write("a.yaml", "title: T\nsteps: [{say: Why, ask: text}]")
        .run("learn a.yaml", "Because.\n")
        .ok();
    home.write("in/zoe/.keep", "").run("progress --name Zoë --export in/zoe/work", "").ok();
    home.write("a.yaml", "title: T\nsteps: [{say: How, ask: text}]");
    let report = home.run("report in --lesson a.yaml", "").ok();
    assert!(report.contains("Not counted: 1 answer") && report.contains("Zoë: Because."));
}

#[test]
fn export_asks_for_a_missing_name() {
    let home = Home::new();
    home.run("progress --export a.json", "Zoë  B.\n").ok();
    assert!(home.run("report a.json", "").ok().contains("No lesson begun: Zoë B."));
}

#[test]
fn a_game_on_paper_keeps_the_side_that_its_lesson_gives() {
    for (side, task) in
        [("choose", "Choose a side"), ("first", "Find a winning move"), ("second", "Who wins")]
    {
        let home = Home::new();
        let step = format!("{{position: nim 1 2, ask: play, as: {side}, goal: finish}}");
        home.write("a.yaml", format!("title: T\nsteps: [{step}]"));
        home.run("worksheet a.yaml -o a.html", "").ok();
        assert!(home.read("a.html").contains(task), "{side}");
    }
}

#[test]
fn a_worksheet_has_variants_and_keeps_its_answers_on_the_key() {
    let home = Home::new();
    home.write("week1.yaml", LESSON)
        .run("worksheet week1.yaml --copies 3 --seed 987654 -o a.html", "")
        .ok();
    let sheet = home.read("a.html");
    let key = home.read("a-key.html");
    for page in [&sheet, &key] {
        assert!(
            page.contains("&lt;b&gt;Week&lt;/b&gt; &amp; 1 · Variant 3") && !page.contains("http")
        );
        assert_eq!(page.matches("<article>").count(), 15);
    }
    for secret in ["987654", "Secret words.", "All the winning moves:</b> A-3."] {
        assert!(key.contains(secret) && !sheet.contains(secret), "{secret}");
    }
    let last_boards: Vec<&str> = sheet
        .split("</section>")
        .filter_map(|section| section.rsplit_once("<svg"))
        .map(|halves| halves.1)
        .collect();
    assert!(last_boards[0] != last_boards[1] && last_boards[1] != last_boards[2]);
    home.run("worksheet week1.yaml --copies 3 --seed 987654 -o a.html", "").ok();
    assert_eq!(home.read("a.html"), sheet);
}

#[test]
fn every_built_in_lesson_passes_check_and_fits_the_schema() {
    let home = Home::new();
    let lessons = concat!(env!("CARGO_MANIFEST_DIR"), "/lessons");
    assert!(home.run_args(&["check", lessons], "").ok().starts_with("No errors in 26 lessons.\n"));
    let schema: serde_json::Value = serde_json::from_str(&home.run("schema", "").ok()).unwrap();
    let validator = jsonschema::validator_for(&schema).unwrap();
    let fits = |text: &str| validator.is_valid(&serde_yaml::from_str(text).unwrap());
    for entry in std::fs::read_dir(lessons).unwrap().flatten() {
        assert!(fits(&std::fs::read_to_string(entry.path()).unwrap()), "{entry:?}");
    }
    assert!(fits(LESSON) && fits(include_str!("../formats/v1/lesson.yaml")));
    assert!(
        !fits("steps: []")
            && !fits("title: T\nsteps: [{sya: A}]")
            && !fits("title: T\nsteps: [{ask: mvoe}]")
    );
    let keys = schema["definitions"]["StepFile"]["properties"].as_object().unwrap();
    assert!(keys.contains_key("as") && keys.values().all(|key| key["description"].is_string()));
}
