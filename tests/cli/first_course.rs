//! Work on the course of release 1 counts for today's.

use serde_json::Value;

use crate::home::*;

/// All fourteen lessons. In `binary`, the second question was hinted and the third retried.
const JOURNAL: &str = include_str!("../formats/course-1/journal.jsonl");
/// Release 1's export of that work on `binary`.
const HAND_IN: &str = include_str!("../formats/course-1/hand-in.json");
const LESSONS: &str = "first-moves kissing one-gap two-gaps powers binary nim misere bachet grundy \
                       sums lasker kayles towers nimbi";

fn home_with(journal: &str) -> Home {
    let home = Home::new();
    home.write("home/journal.jsonl", journal);
    home
}

/// The journal as it stood once so many questions of `binary` were finished.
fn partway(count: usize) -> String {
    let is_result =
        |line: &str| line.contains("\"finished\"") && line.contains("\"id\":\"binary\"");
    let mut finished = 0;
    let lines = JOURNAL.split_inclusive('\n').take_while(|line| {
        let goes_on = finished < count;
        finished += usize::from(is_result(line));
        goes_on
    });
    lines.collect()
}

fn done(home: &Home) -> String {
    let lessons = home.json("list --json");
    let done =
        lessons.iter().filter(|it| it["status"] == "done").map(|it| it["id"].as_str().unwrap());
    done.collect::<Vec<_>>().join(" ")
}

/// The questions, and how many were unaided, hinted and retried.
fn counts(home: &Home, file: &str, lesson: &str) -> String {
    let csv = home.run(&format!("report {file} --csv --lesson {lesson}"), "").ok();
    csv.lines().nth(1).unwrap().split(',').skip(2).take(4).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_lesson_stays_done_and_every_result_finds_its_question() {
    let home = home_with(JOURNAL);
    assert_eq!(done(&home), LESSONS);
    let finished = |lesson: &Value| lesson["finished"].as_u64().unwrap() as usize;
    let kept: usize = home.json("list --json").iter().map(finished).sum();
    assert_eq!(kept, JOURNAL.matches("\"finished\"").count());
    assert_eq!(home.read("home/journal.jsonl"), JOURNAL);
}

#[test]
fn they_stay_done_when_they_are_opened_again() {
    let home = home_with(JOURNAL);
    for lesson in LESSONS.split(' ') {
        assert!(home.run(&format!("learn {lesson}"), "quit\n").ok().contains("step 1 of"));
    }
    assert_eq!(done(&home), LESSONS);
    home.run("progress --export a.json --name A", "").ok();
    assert_eq!(counts(&home, "a.json", "powers"), "4 2 1 1");
    assert_eq!(counts(&home, "a.json", "binary"), "12 11 0 0");
    home.run("progress --reset", "").ok();
    assert_eq!(done(&home), "");
}

#[test]
fn a_student_who_stopped_in_binary_goes_on_in_the_right_half() {
    let early = home_with(&partway(2));
    assert_eq!(done(&early), "first-moves kissing one-gap two-gaps");
    assert_eq!(early.json("list --json")[4]["finished"], 2);
    assert!(early.run("learn", "quit\n").ok().contains("Powers of 2  "));
    let late = home_with(&partway(6));
    assert_eq!(done(&late), "first-moves kissing one-gap two-gaps powers");
    assert!(late.run("learn", "quit\n").ok().contains("The binary strategy  "));
}

#[test]
fn a_hand_in_counts_as_it_was_and_for_todays_lessons() {
    let home = Home::new();
    home.write("a.json", HAND_IN);
    assert!(home.run("report a.json --csv", "").ok().contains(",binary,16,13,1,1,"));
    assert_eq!(counts(&home, "a.json", "powers"), "4 2 1 1");
    assert_eq!(counts(&home, "a.json", "binary"), "12 11 0 0");
}
