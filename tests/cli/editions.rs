//! Lessons that change while a class works on them, and lessons that only share a name.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::home::*;

fn lesson(title: &str, steps: &[&str]) -> String {
    format!(
        "title: {title}\nsteps:\n{}",
        String::from_iter(steps.iter().map(|step| format!("  - {{{step}}}\n")))
    )
}

/// A's score by this edition, and the report's warnings.
fn marks(home: &Home, edition: &str) -> (String, String) {
    home.run("progress --name A --id 7 --export a.json", "").ok();
    let run = home.run(&format!("report a.json --lesson {edition} --gradebook"), "");
    (run.out.trim_end().rsplit(',').next().unwrap().to_owned(), run.err)
}

/// The marks after an edit, which are the same whether or not A has opened the new edition.
fn marks_after(before: &[&str], answers: &str, after: &[&str]) -> (String, String) {
    let home = Home::new();
    home.write("a.yaml", lesson("T", before)).run("learn a.yaml", answers).ok();
    let (score, warnings) = marks(home.write("a.yaml", lesson("T", after)), "a.yaml");
    home.run("learn a.yaml", "").ok();
    assert_eq!(marks(&home, "a.yaml").0, score, "{after:?}");
    (score, warnings)
}

const CHOICE: &str = "say: Why?, ask: choice, choices: [{text: Pairs, right: true}, {text: Luck}]";
const MOVE: &str = "say: Win., position: nim 1 2, ask: move";

#[test]
fn a_result_follows_a_question_that_is_touched_up() {
    let placed = format!("position: nim 2 2, {CHOICE}");
    let edits: [(&[&str], &str, &[&str]); 6] = [
        (&[CHOICE], "1\n", &[&CHOICE.replace("Luck", "Chance")]),
        (&[&placed], "1\n", &[&placed.replace("Pairs", "Equal pairs")]),
        (&[CHOICE], "1\n", &[&format!("id: q, {}", CHOICE.replace("Why?", "Why so?"))]),
        (&[MOVE], "b-1\n", &["id: q, say: Your turn., position: nim 1 2, ask: move"]),
        (&[&format!("id: q, {MOVE}")], "b-1\n", &["position: nim 1 2, ask: move"]),
        (&["position: nim 2 2", CHOICE], "1\n", &["position: nim 3 3", CHOICE]),
    ];
    for (before, answers, after) in edits {
        let (score, warnings) = marks_after(before, answers, after);
        assert_eq!(score, "100", "{after:?}");
        // The words that the student chose are gone, so nothing confirms their result.
        let is_named = after[0].contains("Equal pairs");
        assert_eq!(warnings.contains("cannot be judged again"), is_named, "{warnings}");
        assert_eq!(warnings.lines().count(), usize::from(is_named), "{warnings}");
    }
}

#[test]
fn the_report_names_the_question_and_the_students_whose_marks_a_change_costs() {
    let range = "position: nim 9 max=2, ask: lost, heaps: 0..4";
    let placed = format!("position: nim 2 2, {CHOICE}");
    let edits = [
        (range, "0 3\n", range.replace("..4", "..9")),
        ("id: q, say: Why?, ask: text", "no idea\n", format!("id: q, {MOVE}")),
        ("id: q, position: nim 1 2, ask: winner", "first\n", format!("id: q, {MOVE}")),
        (&placed, "1\n", placed.replace("2 2", "3 3")),
        (CHOICE, "1\n", CHOICE.replace("Pairs", "Odds").replace("Luck", "Evens")),
        (CHOICE, "1\n", format!("id: new, {}", CHOICE.replace("Why?", "How is it done?"))),
    ];
    for (before, answers, after) in edits {
        let (score, warnings) = marks_after(&[before], answers, &[&after]);
        assert_eq!(score, "0", "{after}");
        assert!(warnings.contains("`a`, step 1 (") && warnings.contains("A (7)"), "{warnings}");
    }
}

#[test]
fn any_number_of_reworded_twins_keep_their_own_results() {
    for (count, score) in [(63, "49.22"), (64, "49.23"), (100, "49.5")] {
        let twin = |say: String| {
            format!("say: {say}, ask: choice, choices: [{{text: Yes, right: true}}, {{text: No}}]")
        };
        let before = Vec::from_iter((0..count).map(|n| twin(format!("Is heap number {n} won?"))));
        let mut after = vec![twin("May you pass?".to_owned())];
        after.extend((0..count).rev().map(|n| twin(format!("Is the heap number {n} won?"))));
        let home = Home::new();
        let text =
            |steps: &[String]| lesson("T", &Vec::from_iter(steps.iter().map(String::as_str)));
        home.write("a.yaml", text(&before)).run("learn a.yaml", &"hint\nyes\n".repeat(count)).ok();
        assert_eq!(marks(home.write("a.yaml", text(&after)), "a.yaml").0, score);
        assert!(home.run("learn a.yaml", "").ok().contains("May you pass?"));
    }
}

#[test]
fn answers_in_an_old_edition_that_is_still_open_go_to_the_questions_that_it_asked() {
    let [old, new] = ["How?", "When?"].map(|say| CHOICE.replace("Why?", say));
    let home = Home::new();
    home.write("a.yaml", lesson("T", &[&old]));
    let mut learn = home.command(NIMR);
    learn.args(["learn", "a.yaml"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut still_open = learn.spawn().unwrap();
    let mut shown = BufReader::new(still_open.stdout.take().unwrap()).lines();
    assert!(shown.any(|line| line.unwrap().contains("How?")));
    home.write("a.yaml", lesson("T", &[&new, &old])).run("learn a.yaml", "hint\n").ok();
    still_open.stdin.take().unwrap().write_all(b"1\n").unwrap();
    assert!(still_open.wait().unwrap().success());
    assert_eq!(marks(&home, "a.yaml").0, "50");
    assert!(home.run("learn a.yaml", "1\n").ok().contains("When?"));
    assert_eq!(marks(&home, "a.yaml").0, "75");
}

fn statuses(home: &Home, courses: [&str; 2]) -> [String; 2] {
    courses.map(|course| {
        let line = &home.json(&format!("list {course} --json"))[0];
        format!("{} {}", line["status"].as_str().unwrap(), line["finished"])
    })
}

#[test]
fn two_courses_with_a_week1_each_have_their_own_progress() {
    let named = format!("id: q, {MOVE}");
    let other = named.replace("1 2", "1 3");
    for (title, steps) in [("Other", [named.as_str(), "ask: value"]), ("T", [&other, "ask: value"])]
    {
        let home = Home::new();
        home.write("x/week1.yaml", lesson("T", &[&named])).run("learn x", "b-1\n").ok();
        home.write("y/week1.yaml", lesson(title, &steps));
        assert_eq!(statuses(&home, ["x", "y"]), ["done 1", "new 0"]);
        home.run("learn y", "reveal\n").ok();
        assert_eq!(statuses(&home, ["x", "y"]), ["done 1", "started 1"]);
        assert_eq!([marks(&home, "x").0, marks(&home, "y").0], ["100", "0"]);
        let both = home.run("report a.json --gradebook", "").ok();
        assert!(both.contains("week1,week1 #2 (T)\n7,A,0,100"), "{both}");
    }
}

#[test]
fn two_courses_in_a_journal_of_format_1_keep_the_marks_that_they_shared() {
    let home = Home::new();
    home.write("x/week1.yaml", lesson("T", &[MOVE, "ask: value"])).run("learn x", "b-1\n3\n").ok();
    home.write("y/week1.yaml", lesson("Other", &[MOVE, CHOICE])).run("learn y", "").ok();
    let journal = home.read("home/journal.jsonl").replace("\"format\":2", "\"format\":1");
    home.write("home/journal.jsonl", journal);
    assert_eq!([marks(&home, "x").0, marks(&home, "y").0], ["100", "50"]);
}

#[test]
fn a_course_that_is_edited_or_moved_keeps_its_progress() {
    for (path, title, last) in [("x", "New title", "position: nim 9"), ("y", "T", CHOICE)] {
        let home = Home::new();
        home.write("x/week1.yaml", lesson("T", &[MOVE, "ask: value"]));
        home.run("learn x/week1.yaml", "b-1\n").ok();
        home.write(&format!("{path}/week1.yaml"), lesson(title, &[MOVE, last]));
        assert_eq!(home.json(&format!("list {path} --json"))[0]["finished"], 1);
    }
}

#[test]
fn a_lesson_that_repeats_questions_of_another_is_no_copy_of_it() {
    let home = Home::new();
    home.write("week1.yaml", lesson("Nim", &[MOVE, "ask: value", "ask: winner"]));
    home.write("week1-review.yaml", lesson("Review", &[MOVE, "ask: value"]));
    home.run("learn week1-review.yaml", "b-1\n3\n").ok();
    let (score, warnings) = marks(&home, "week1.yaml");
    assert!(score == "0" && warnings.contains("worked on `week1-review`"), "{score} {warnings}");
}

#[test]
fn a_reset_starts_a_lesson_again_and_keeps_its_marks() {
    let home = Home::new();
    home.write("a.yaml", TWO_QUESTIONS).run("learn a.yaml", "reveal\nfirst\n").ok();
    home.run("progress --reset", "").ok();
    assert_eq!(statuses(&home, ["a.yaml"; 2]), ["new 0"; 2]);
    assert_eq!(home.run("learn a.yaml", "b-1\nfirst\n").ok().matches("Correct").count(), 2);
    assert_eq!(statuses(&home, ["a.yaml"; 2]), ["done 2"; 2]);
    assert_eq!(marks(&home, "a.yaml").0, "50");
}
