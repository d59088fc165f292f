//! Work on the courses of releases 1 and 2 counts for today's.

use serde_json::Value;

use crate::home::*;

/// All fourteen lessons. In `binary`, the second question was hinted and the third retried.
const JOURNAL: &str = include_str!("../formats/course-1/journal.jsonl");
/// Release 1's export of that work on `binary`.
const HAND_IN: &str = include_str!("../formats/course-1/hand-in.json");
const LESSONS: &str = "first-moves kissing one-gap two-gaps powers binary nim misere bachet grundy \
                       sums lasker kayles towers nimbi";
/// Release 2's journal of the lessons that have changed since, with mixed results.
const JOURNAL_2: &str = include_str!("../formats/course-2/journal.jsonl");
const LESSONS_2: &str =
    "first-moves kissing two-gaps binary nim misere bachet sums kayles wythoff chomp";
/// Release 2's gradebook for that work.
const SCORES_2: &str = "50 55.56 50 59.38 57.14 60.71 63.33 61.54 61.54 65.63 60.71";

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
    let done = lessons
        .iter()
        .filter(|lesson| lesson["status"] == "done")
        .map(|lesson| lesson["id"].as_str().unwrap());
    done.collect::<Vec<_>>().join(" ")
}

/// Work on a question that the course has replaced since is named, and nothing else is.
fn report(home: &Home, arguments: &str) -> String {
    let run = home.run(&format!("report {arguments}"), "");
    let is_excused = |line: &str| line.ends_with("another edition. It counts as recorded");
    assert!(run.status == 0 && run.err.lines().all(is_excused), "{run:?}");
    run.out
}

/// The questions, and how many were unaided, hinted and retried.
fn counts(home: &Home, file: &str, lesson: &str) -> String {
    let csv = report(home, &format!("{file} --csv --lesson {lesson}"));
    csv.lines().nth(1).unwrap().split(',').skip(2).take(4).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_lesson_stays_done_and_every_result_finds_its_question() {
    let home = home_with(JOURNAL);
    assert_eq!(done(&home), LESSONS);
    let finished = |lesson: &Value| lesson["finished"].as_u64().unwrap() as usize;
    let kept: usize = home.json("list --json").iter().map(finished).sum();
    // The one sentence, which was not marked, is no longer asked for.
    assert_eq!(kept, JOURNAL.matches("\"finished\"").count() - 1);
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
    assert_eq!(counts(&home, "a.json", "binary"), "11 11 0 0");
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
    assert_eq!(counts(&home, "a.json", "binary"), "11 11 0 0");
}

/// The scores that a hand-in of this work gets in today's course.
fn scores(home: &Home, lessons: &str) -> String {
    home.run("progress --export scores.json --name A", "").ok();
    let csv = report(home, "scores.json --gradebook --built-in");
    let rows = Vec::from_iter(csv.lines().map(|line| Vec::from_iter(line.split(','))));
    let score = |lesson| rows[1][rows[0].iter().position(|&name| name == lesson).unwrap()];
    Vec::from_iter(lessons.split(' ').map(score)).join(" ")
}

#[test]
fn lessons_that_were_finished_in_release_2_stay_done_with_their_scores() {
    let home = home_with(JOURNAL_2);
    assert_eq!(done(&home), LESSONS_2);
    assert_eq!(scores(&home, LESSONS_2), SCORES_2);
    for lesson in LESSONS_2.split(' ') {
        home.run(&format!("learn {lesson}"), "quit\n").ok();
    }
    assert_eq!(done(&home), LESSONS_2);
    assert_eq!(scores(&home, LESSONS_2), SCORES_2);
}

#[test]
fn lessons_that_were_finished_in_release_1_keep_the_scores_that_release_2_gave() {
    assert_eq!(
        scores(&home_with(JOURNAL), LESSONS),
        "100 100 100 100 75 100 100 100 100 100 100 100 100 100 100"
    );
}
