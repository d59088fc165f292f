//! Finished work is never lost.

use crate::home::*;
#[cfg(unix)]
use crate::window::Window;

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
            scope.spawn(|| {
                home.run("quiz --skill gaps --count 25 --restart", &"reveal\n".repeat(25)).ok()
            });
        }
    });
    assert_eq!(home.json("progress --json")[0]["skills"][0]["finished"], 16 * 25);
}

fn with_steps(steps: &str) -> Home {
    let home = Home::new();
    home.write("a.yaml", format!("title: T\nsteps: [{steps}]"));
    home
}

fn streak(home: &Home, skill: &str) -> u64 {
    let progress = home.json("progress --json");
    let skills = progress[0]["skills"].as_array().unwrap();
    skills.iter().find(|line| line["skill"] == skill).unwrap()["streak"].as_u64().unwrap()
}

#[test]
fn a_seeded_quiz_goes_on_with_its_help_and_is_evidence_only_once() {
    const QUIZ: &str = "quiz --skill nim,bachet --count 3 --seed 2027";
    let home = Home::new();
    home.run(QUIZ, "none\nhint\n").ok();
    let rest = home.run(QUIZ, "A-1\nreveal\n").ok();
    assert!(!rest.contains("question 1 of 3"), "{rest}");
    assert!(rest.contains("3 questions: 1 unaided, 1 hinted, 1 revealed."), "{rest}");
    for _ in 0..5 {
        assert!(home.run(QUIZ, "none\n").ok().contains("first results stay"));
    }
    assert_eq!(streak(&home, "nim"), 0);
}

#[test]
fn a_position_counts_once_in_a_streak_which_help_breaks_at_once() {
    let home = Home::new();
    for count in 3..8 {
        home.run(&format!("quiz --skill nim,bachet --count {count} --seed 2027"), "none\n").ok();
    }
    assert_eq!(streak(&home, "nim"), 1);
    home.run("quiz --skill nim", "hint\n").ok();
    assert_eq!(streak(&home, "nim"), 0);
}

#[test]
fn an_answer_that_is_left_by_elimination_earns_nothing() {
    const CHOICE: &str = "{say: Which, ask: choice, choices: [{text: Good, right: true}, {text: Bad}, {text: Ugly}]}";
    for (step, sittings, score) in [
        ("{position: nim 1 2, ask: winner}", &["second\nfirst\n"][..], 0),
        ("{position: nim 1, ask: move}", &["none\nA-1\n"], 0),
        ("{position: nim 3 4, ask: move}", &["none\nB-1\n"], 50),
        (CHOICE, &["Bad\nBad\nGood\n"], 50),
        (CHOICE, &["Bad\n", "Ugly\nGood\n"], 0),
    ] {
        let home = with_steps(step);
        let shown: String =
            sittings.iter().map(|keys| home.run("learn a.yaml", keys).ok()).collect();
        assert!(shown.contains(&format!("by first results, is {score}%")), "{shown}");
    }
}

#[test]
fn skipped_questions_stay_open_and_come_back_last() {
    let home = with_course();
    home.run("learn course", "skip\n").ok();
    assert!(home.run("learn course", "first\n").ok().contains("1 question still open"));
    assert_eq!(status(&home, ""), "started");
    assert!(home.run("learn course", "b-1\n").ok().contains("Lesson done"));
    assert_eq!(status(&home, ""), "done");
}

#[test]
fn a_sentence_counts_as_written() {
    let home = with_steps("{say: Why, ask: text}");
    assert!(home.run("learn a.yaml", "Because.\n").ok().contains("1 question: 1 written."));
    home.run("progress --export a.json --name A", "").ok();
    let row = home.run("report a.json --csv", "").ok();
    assert!(row.contains("A,a,1,0,0,0,0,0,0,0,") && row.trim_end().ends_with(",1"), "{row}");
    let report = home.json("report a.json --json");
    assert_eq!(report[0]["students"][0]["lessons"][0]["questions"][0]["first"], "written");
    let question = &report[0]["students"][0]["lessons"][0]["questions"][0];
    assert_eq!(question["results"][0]["grade"], "written");
    home.run("progress --name A --export own.json", "").ok();
    let hand_in = home.read("own.json");
    assert!(hand_in.matches("\"written\"").count() == 3 && !hand_in.contains("unaided"));
}

#[test]
fn a_game_goes_on_where_it_was_left_with_its_slip() {
    let home = with_steps("{say: Intro}, {position: nim 5 9, ask: play, as: first, goal: win}");
    home.run("learn a.yaml", "B-1\n").ok();
    let rest = home.run("learn a.yaml", "board\nrewind\nboard\n").ok();
    assert!(!rest.contains("Intro"), "{rest}");
    assert!(
        rest.split_once("nim 5 5").is_some_and(|(_, later)| later.contains("nim 5 9")),
        "{rest}"
    );
    assert!(home.read("home/journal.jsonl").contains("retried"));
}

#[cfg(unix)]
#[test]
fn a_hint_in_one_terminal_counts_in_another() {
    let home = with_steps("{position: nim 1 2, ask: move}");
    let mut window = Window::usual(&home, "learn a.yaml");
    window.at("Your move ›", "");
    home.run("learn a.yaml", "hint\n").ok();
    window.at("", "b-1\r").at("to go on", "\r").at("1 hinted", "").ends_tidily_with(0);
}

#[cfg(unix)]
#[test]
fn a_sentence_that_ctrl_c_cuts_short_is_kept() {
    let home = with_steps("{say: Why, ask: text}");
    let mut window = Window::usual(&home, "learn a.yaml");
    window.at("Your answer ›", "").write(b"one\rtw").at("tw", "").write(b"\x03");
    window.dies_tidily_by("Interrupt");
    let mut window = Window::usual(&home, "learn a.yaml");
    window.at("Your answer › one", "").write(b"three\r\r");
    window.at("to go on", "q\r").ends_tidily_with(0);
    assert!(home.read("home/journal.jsonl").contains(r#""answer":"one\ntw\nthree""#));
}

#[test]
fn a_quiz_is_done_only_after_its_last_question() {
    let summary = |input| Home::new().run("quiz --count 2 --seed 1", input).ok();
    assert!(summary("reveal\nquit\n").contains("Quiz stopped after 1 question: 1 revealed."));
    assert!(summary("reveal\nreveal\n").contains("Quiz done. 2 questions: 2 revealed."));
}
