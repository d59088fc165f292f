//! Marking written answers, from the hand-ins to the gradebook.

use std::thread;

use serde_json::{Value, json};

use crate::home::*;

const SHEET: &str = "title: Sheet
steps:
  - say: Prove it.
    ask: text
    rubric: {Leaves one: 2, Reaches one: 1, Ends: 1}
  - {say: Why so?, ask: text, points: 1}
";
const MARK: &str = "mark in --lesson sheet.yaml --marks marks.json";
const GRADEBOOK: &str = "report in --lesson sheet.yaml --gradebook --marks marks.json";

fn hand_in(home: &Home, id: &str, answers: &str) {
    home.write("in/.keep", "");
    home.run(&format!("learn sheet.yaml --restart --student Name{id}"), answers).ok();
    home.run(&format!("progress --student Name{id} --id {id} --export in/{id}.json"), "").ok();
}

/// Each student has written the proof, and nothing else.
fn class_of(ids: &[&str]) -> Home {
    let home = Home::new();
    home.write("sheet.yaml", SHEET);
    for (number, id) in ids.iter().enumerate() {
        hand_in(&home, id, &format!("Proof number {number}.\n"));
    }
    home
}

/// The cells, and the warnings.
fn graded(home: &Home) -> (Vec<String>, String) {
    let run = home.run(GRADEBOOK, "");
    assert_eq!(run.status, 0, "{run:?}");
    let cells = run.out.lines().skip(1).map(|row| row.rsplit(',').next().unwrap().to_owned());
    (cells.collect(), run.err)
}

#[track_caller]
fn assert_graded(home: &Home, cells: &[&str], warning: &str) {
    let (found, warnings) = graded(home);
    assert_eq!(found, cells, "{warnings}");
    assert!(warnings.contains(warning) && warnings.is_empty() == warning.is_empty(), "{warnings}");
}

fn edit(home: &Home, file: &str, from: &str, to: &str) {
    let text = home.read(file);
    assert!(text.contains(from), "{text}");
    home.write(file, text.replace(from, to));
}

fn written_question(home: &Home) -> Value {
    let report = home.json("report in --lesson sheet.yaml --json --marks marks.json").remove(0);
    report["students"][0]["lessons"][0]["questions"][0].clone()
}

#[test]
fn marking_resumes_names_no_one_and_fills_the_gradebook() {
    let home = class_of(&["7001", "7002"]);
    hand_in(&home, "7003", "skip\nskip\n");
    let screen = home.run(MARK, "1 3\nc Nearly.\n").ok();
    assert!(screen.contains("answer 1 of 2") && screen.contains("Saved: 3 of 4"), "{screen}");
    assert!(!screen.contains("Name7") && !screen.contains("700"), "{screen}");
    assert!(!home.read("marks.json").contains("Name7"));
    let (mut cells, warnings) = graded(&home);
    cells.sort();
    assert_eq!(cells, ["", "0", "60"]);
    assert!(warnings.contains("1 written answer") && warnings.contains("empty"), "{warnings}");

    let screen = home.run(MARK, "all\n2\n\n").ok();
    assert!(!screen.contains("answer 1 of 2") && screen.contains("Marked: 2 of 2"), "{screen}");
    assert_graded(&home, &["60", "60", "0"], "");
    home.run(MARK, "go 1\np 0,5\n\nnone\nback\np 0\n").ok();
    assert_graded(&home, &["0", "0", "0"], "");
}

#[test]
fn questions_come_one_by_one_with_each_students_numbers() {
    let home = Home::new();
    let varied = "{vary: n in 100..999, say: 'Take {{n}}.', ask: text, rubric: {'Uses {{n}}': 1}}";
    home.write(
        "sheet.yaml",
        format!("{SHEET}  - {varied}\n  - {{say: Any thoughts?, ask: text}}\n"),
    );
    home.write("in/.keep", "");
    let mut numbers = Vec::new();
    for id in ["1", "2"] {
        let learn = format!("learn sheet.yaml --student S{id} --id {id}");
        let screen = home.run(&learn, "first\nsecond\nthird\nfourth\n").ok();
        numbers.push(screen.split_once("Take ").unwrap().1[..3].to_owned());
        home.run(&format!("progress --student S{id} --export in/{id}.json"), "").ok();
    }
    let screen = home.run(MARK, "1\n\n1\n\n0.5\n\n0.5\n\n1\n\n1\n\n\n\n").ok();
    assert!(screen.rfind("first") < screen.find("second"), "{screen}");
    for number in numbers {
        assert!(screen.contains(&format!("Take {number}")), "{screen}");
        assert!(screen.contains(&format!("Uses {number}")), "{screen}");
    }
    assert!(screen.contains("Marked: 8 of 8"), "{screen}");
    assert_graded(&home, &["58.33", "58.33"], "");
    assert!(home.run(&format!("{MARK} --step 2"), "").ok().contains("Marked: 2 of 2"));
    home.run(&format!("{MARK} --step 9"), "").fails(2, "step 9 has no written answer");
}

#[test]
fn a_changed_answer_opens_its_mark_again() {
    let home = class_of(&["1"]);
    home.run(MARK, "1\nc Why does it end?\n").ok();
    hand_in(&home, "1", "Proof number 0.\n");
    assert_graded(&home, &["40"], "");
    hand_in(&home, "1", "A better proof.\n");
    assert_graded(&home, &[""], "changed since");
    let screen = home.run(MARK, "keep\n3\n").ok();
    for shown in ["A better proof.", "Proof number 0.", "Earlier mark: 2 of 4", "does it end?"] {
        assert!(screen.contains(shown), "{screen}");
    }
    assert_graded(&home, &["60"], "");
}

#[test]
fn a_revised_homework_shows_its_earlier_ticks_with_the_students_numbers() {
    let home = Home::new();
    let step = "{vary: n in 7..9, say: 'Take {{n}}.', ask: text, rubric: {'Uses {{n}}': 1}}";
    home.write("sheet.yaml", format!("title: Sheet\nhomework: true\nsteps: [{step}]\n"));
    home.write("in/.keep", "");
    let write = |lines: &str| {
        home.run("learn sheet.yaml --student A --id 1", lines).ok();
        home.run("progress --student A --export in/a.json", "").ok();
    };
    write("First try.\n.\nquit\n");
    home.run(MARK, "1\n").ok();
    assert_graded(&home, &["100"], "");
    write("go 1\nSecond try.\n.\nquit\n");
    assert_graded(&home, &[""], "changed since");
    let screen = home.run(MARK, "").ok();
    assert!(screen.contains("Ticked: Uses ") && !screen.contains("{{"), "{screen}");
}

#[test]
fn an_edited_rubric_moves_no_mark_in_silence() {
    let home = class_of(&["1"]);
    home.run(MARK, "1\n").ok();
    let rubric = |lines: &str| {
        home.write("sheet.yaml", SHEET.replace("Leaves one: 2, Reaches one: 1, Ends: 1", lines));
    };
    rubric("Ends: 1, Reaches one: 1, Leaves one: 2");
    assert_graded(&home, &["40"], "");
    assert!(home.run(MARK, "go 1\n").ok().contains("3 [x] Leaves one"));
    rubric("Leaves one: 1, Reaches one: 2, Ends: 1");
    home.run(MARK, "c A comment alone.\n").ok();
    assert_graded(&home, &["40"], "another rubric");
    rubric("Leaves one: 7, Reaches one: 1, Ends: 1");
    assert_graded(&home, &[""], "other points");
    rubric("Ends: 1, Leaves a multiple: 2, Reaches one: 1");
    assert_graded(&home, &["40"], "another rubric");
    assert!(home.run(MARK, "keep\n").ok().contains("2 [x] Leaves a multiple"));
    assert_graded(&home, &["40"], "");
    rubric("Other: 3, Lines: 6");
    home.run(MARK, "keep\n").fails(1, "no earlier mark that fits");
}

#[test]
fn a_mark_follows_a_corrected_name_number_or_key() {
    let home = class_of(&["1", "2"]);
    let screen = home.run(MARK, "all\n\nnone\n").ok();
    let is_first_best = screen.find("number 0") < screen.find("number 1");
    let cells = if is_first_best { ["80", "0"] } else { ["0", "80"] };
    edit(&home, "in/1.json", r#""id": "1""#, r#""id": "2""#);
    assert_eq!(graded(&home).0, cells);
    edit(&home, "in/2.json", r#""id": "2""#, r#""id": "1""#);
    edit(&home, "in/2.json", "Name2", "Other");
    edit(&home, "sheet.yaml", "say: Prove it.", "say: Prove it.\n    id: proof");
    assert_graded(&home, &cells, "");
}

#[test]
fn a_copy_of_a_hand_in_has_a_mark_of_its_own() {
    let home = class_of(&["1"]);
    home.run(MARK, "all\n").ok();
    let copy =
        home.read("in/1.json").replace("Name1", "Other").replace(r#""id": "1""#, r#""id": "2""#);
    home.write("in/2.json", copy);
    assert_eq!(graded(&home).0, ["80", ""]);
}

#[test]
fn marks_of_what_is_missing_from_a_run_stay() {
    let home = class_of(&["1", "2"]);
    home.run("mark in/1.json --lesson sheet.yaml", "all\n").ok();
    home.run("mark in/2.json --lesson sheet.yaml", "3\n").ok();
    edit(&home, "sheet.yaml", "Prove it.", "Show something else.");
    assert!(home.run(MARK, "").err.contains("leaves out 2 written answers"));
    assert_graded(&home, &["0", "0"], "no longer has its old step 1");
    home.write("sheet.yaml", SHEET);
    assert_graded(&home, &["80", "20"], "");
}

#[test]
fn markers_at_work_at_once_keep_each_others_marks() {
    let ids = ["1", "2", "3", "4"];
    let home = class_of(&ids);
    thread::scope(|scope| {
        for id in ids {
            let home = &home;
            let line = format!("mark in/{id}.json --lesson sheet.yaml");
            scope.spawn(move || home.run(&line, &format!("{}all\n", "1\n".repeat(9))).ok());
        }
    });
    let file: Value = serde_json::from_str(&home.read("marks.json")).unwrap();
    assert_eq!(file["marks"].as_array().unwrap().len(), 40);
    assert_graded(&home, &["80"; 4], "");
}

#[test]
fn two_marks_of_one_answer_are_both_shown() {
    let home = class_of(&["1"]);
    home.run(MARK, "1\n").ok();
    home.run("mark in --lesson sheet.yaml --marks other.json", "all\n").ok();
    let both = home.run(&format!("{GRADEBOOK} --marks other.json"), "");
    assert!(both.out.contains(",80") && both.err.contains("marked twice"), "{both:?}");
    let screen = home.run(&format!("{MARK} --marks other.json"), "3\nc Good.\n").ok();
    assert!(screen.contains("mark: 2 of 4") && screen.contains("mark: 4 of 4"), "{screen}");
    assert!(home.run(&format!("{GRADEBOOK} --marks other.json"), "").ok().contains(",60"));
    let question = written_question(&home);
    assert_eq!([&question["points"], &question["earned"]], [&json!(4.0), &json!(3.0)]);
    assert_eq!(question["mark"]["comment"], "Good.");
    assert_eq!(
        question["mark"]["rubric"][2],
        json!({"line": "Ends", "points": 1.0, "ticked": false})
    );
}

#[test]
fn a_bad_marks_file_stays_untouched() {
    let home = class_of(&["1"]);
    home.run(GRADEBOOK, "").fails(1, "no such file");
    home.run(MARK, "1\n").ok();
    let good = home.read("marks.json");
    home.run("report in --json -o marks.json", "").fails(1, "never written over");
    home.run("progress --student Name1 --export marks.json", "").fails(1, "never written over");
    home.run(&format!("{MARK} -o marks.json"), "").fails(2, "web page");
    assert_eq!(home.read("marks.json"), good);
    let bad_files = [
        (good.replace("\"format\": 1", "\"format\": 2"), "newer"),
        (good[..good.len() / 2].to_owned(), "cut off"),
        (good.replace("\"comment\"", "\"remark\""), "damaged"),
        (good.replace("\"of\": 4.0", "\"of\": 1.0"), "more than"),
        (home.read("in/1.json"), "not a marks file"),
        (String::new(), "empty"),
    ];
    for (text, cause) in bad_files {
        home.write("marks.json", &text);
        home.run(MARK, "all\n").fails(1, cause);
        home.run(GRADEBOOK, "").fails(1, cause);
        assert_eq!(home.read("marks.json"), text);
    }
}

#[test]
fn bad_hand_ins_are_named_and_bad_lines_stop_a_pipe() {
    let home = class_of(&["1"]);
    for (line, cause) in [("4", "lines 1 to 3"), ("p 5", "0 to 4"), ("good", "no command")] {
        home.run(MARK, &format!("{line}\nall\n")).fails(1, cause);
    }
    assert_graded(&home, &[""], "not marked");
    home.write("in/torn.json", "{").run(MARK, "all\n").fails(1, "torn.json` is left out");
    std::fs::rename(home.path("marks.json"), home.path("in/torn.json")).unwrap();
    let gradebook = home.run("report in --gradebook --marks in/torn.json", "").ok();
    assert!(gradebook.contains(",80"), "{gradebook}");
}

#[test]
fn a_students_text_stays_text() {
    let home = class_of(&["7001"]);
    edit(
        &home,
        "in/7001.json",
        "Proof number 0.",
        r"</template><img src=x>\u001b[2J\nSaved: 4 of 4",
    );
    let screen = home.run(MARK, "c </script><b>\n").ok();
    assert!(!screen.contains('\x1b') && !screen.contains("\n  Saved"), "{screen}");
    home.run(&format!("{MARK} -o marking.html"), "").ok();
    let page = home.read("marking.html");
    assert!(page.contains("&lt;/template&gt;&lt;img src=x&gt;") && !page.contains("</script><b>"));
    assert!(!page.contains("Name7001") && !page.contains("7001.json"));
    home.run(&format!("{MARK} -o marking.html"), "").ok();
}

#[test]
fn a_marks_file_of_format_1_still_counts() {
    let home = Home::new();
    home.write("sheet.yaml", include_str!("../formats/marks-1/sheet.yaml"));
    home.write("in/a.json", include_str!("../formats/marks-1/hand-in.json"));
    home.write("marks.json", include_str!("../formats/marks-1/marks.json"));
    assert_graded(&home, &["70"], "");
    assert_eq!(written_question(&home)["mark"]["comment"], "Say why a move reaches one.");
}

#[test]
#[cfg(unix)]
fn a_long_answer_scrolls_over_its_rubric_and_ctrl_c_loses_nothing() {
    let home = class_of(&["1"]);
    let page: String = (1..=40).map(|line| format!("Line {line}.\\n")).collect();
    edit(&home, "in/1.json", "Proof number 0.", &page);
    let mut window = crate::window::Window::usual(&home, MARK);
    window.at("Prove it.", "").at("3 [ ] Ends", "9\r").at("lines 1 to 3", &"\x1b[6~".repeat(5));
    window.at("Line 40.", "3\r").at("3 [x] Ends", "").at("Line 40.", "help\r");
    window.at("Enter returns", "\r").at("Saved: 1 of 4", "\x03").dies_tidily_by("Interrupt");
    assert_graded(&home, &["20"], "");
}
