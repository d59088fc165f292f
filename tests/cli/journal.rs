//! Finished work is never lost.

use crate::home::*;

fn status(home: &Home, flags: &str) -> String {
    home.json(&format!("list course --json {flags}"))[0]["status"].as_str().unwrap().to_owned()
}

fn with_course() -> Home {
    let home = Home::new();
    home.write("course/01-nim.yaml", TWO_QUESTIONS);
    home
}

#[test]
fn a_moved_file_keeps_its_progress_and_shares_none_with_a_built_in_lesson() {
    let home = with_course();
    home.write("old/7-nim.yml", TWO_QUESTIONS).run("learn old/7-nim.yml", "b-1\nfirst\n").ok();
    assert_eq!(status(&home, ""), "done");
    assert!(home.json("list --json").iter().all(|lesson| lesson["status"] == "new"));
}

#[test]
fn students_on_one_account_stay_apart() {
    let home = with_course();
    home.run("learn course --student ../Zoë", "b-1\n").ok();
    let statuses = ["--student ../ZOË", "--student Zoe", ""].map(|flags| status(&home, flags));
    assert_eq!(statuses, ["started", "new", "new"]);
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 2);
}

#[test]
fn a_preview_saves_nothing_and_a_reset_forgets() {
    let home = with_course();
    assert!(home.run("learn course --preview --step 2", "first\n").ok().contains("Correct"));
    assert!(!home.path("home").exists());
    home.run("learn course", "b-1\n").ok();
    home.run("progress --reset", "").ok();
    assert_eq!(status(&home, ""), "new");
}

#[test]
fn an_unwritable_folder_gives_one_warning_and_the_lesson_goes_on() {
    let run =
        with_course().write("home", "a file, not a folder").run("learn course", "b-1\nfirst\n");
    assert_eq!((run.status, run.err.matches("warning").count()), (0, 1));
    assert!(run.out.contains("Lesson done"));
}

#[test]
fn sixteen_terminals_at_once_lose_nothing() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..16 {
            scope.spawn(|| home.run("quiz --skill gaps --count 25", &"reveal\n".repeat(25)).ok());
        }
    });
    assert_eq!(home.json("progress --json")[0]["skills"][0]["finished"], 16 * 25);
}
