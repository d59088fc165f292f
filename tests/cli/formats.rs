//! Files from every release keep opening. The samples in `tests/formats` are never edited.

use crate::home::*;

const LESSON: &str = include_str!("../formats/v1/lesson.yaml");
const JOURNAL: &str = include_str!("../formats/v1/journal.jsonl");
const HAND_IN: &str = include_str!("../formats/v1/hand-in.json");
const ROW: &str = "Étudiant 1,sample,15,5,1,3,2,2,1,5,";

#[test]
fn a_version_1_journal_still_matches_its_lesson_question_by_question() {
    let home = Home::new();
    home.write("lesson.yaml", LESSON)
        .write("home/journal.jsonl", JOURNAL)
        .run("check lesson.yaml", "")
        .ok();
    assert!(home.run("learn lesson.yaml", "").ok().contains("practice 2 of 2"));
    home.run_args(&["progress", "--export", "a.json", "--name", "Étudiant 1"], "").ok();
    assert!(home.run("report a.json --csv", "").ok().contains(ROW));
}

#[test]
fn a_version_1_hand_in_is_reported_in_full() {
    let home = Home::new();
    home.write("a.json", HAND_IN).write("lesson.yaml", LESSON);
    assert!(home.run("report a.json --csv --lesson lesson.yaml", "").ok().contains(ROW));
    insta::assert_snapshot!(home.run("report a.json", "").ok());
}

#[test]
fn a_version_2_hand_in_and_its_journal_hold_a_number_a_reset_and_a_quiz() {
    let home = Home::new();
    home.write("a.json", include_str!("../formats/v2/hand-in.json"))
        .write("home/journal.jsonl", include_str!("../formats/v2/journal.jsonl"));
    home.run_args(&["progress", "--export", "b.json", "--name", "Étudiant 1", "--id", "0429"], "")
        .ok();
    let report = home.run("report a.json", "").ok();
    assert_eq!(home.run("report b.json", "").ok(), report);
    insta::assert_snapshot!(report);
}

#[test]
fn a_version_3_hand_in_holds_a_written_sentence() {
    let home = Home::new();
    home.write("a.json", include_str!("../formats/v3/hand-in.json"));
    let counts = "Étudiant 1,lesson,3,1,0,0,0,0,1,1,2026-12-31T10:14:32Z,1";
    assert!(home.run("report a.json --csv", "").ok().contains(counts));
    assert!(home.run("report a.json --gradebook", "").ok().contains("0429,Étudiant 1,50"));
}

#[test]
fn files_from_a_newer_version_get_a_message_and_stay_untouched() {
    let home = Home::new();
    let journal = format!("{JOURNAL}{{\"format\":3,\"what\":[]}}\n");
    home.write("home/journal.jsonl", &journal)
        .write("a.json", HAND_IN.replace("\"format\": 1", "\"format\": 4"));
    home.write("a.yaml", LESSON.replace("format: 1", "format: 2"));
    for line in ["progress", "progress --reset", "list", "report a.json", "check a.yaml"] {
        home.run(line, "").fails(1, "newer");
    }
    home.run("learn kissing", "blue\n").fails(0, "newer");
    assert_eq!(home.read("home/journal.jsonl"), journal);
}
