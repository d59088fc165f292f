//! Quizzes on an instructor's own games, going on after `quit`, and handing in.

use serde_json::{Value, json};

use crate::home::*;

const LESSON: &str = include_str!("../formats/quiz-1/week1.yaml");

fn with_lesson() -> Home {
    let home = Home::new();
    home.write("course/week1.yaml", LESSON);
    home
}

/// The lines that answer a seeded quiz whose questions all ask for a move.
fn right_answers(home: &Home, quiz: &str, lesson: &str) -> Vec<String> {
    let answer = |question: Value| {
        let position = question["position"].as_str().unwrap();
        let solved = home.run_args(&["solve", position, "--json", "--lesson", lesson], "").json();
        format!("{}\n", solved[0]["winning_moves"][0]["move"].as_str().unwrap_or("none"))
    };
    home.json(&format!("{quiz} --json")).into_iter().map(answer).collect()
}

fn skill_names(lines: &[Value]) -> Vec<&str> {
    let mut names = Vec::from_iter(lines.iter().map(|line| line["skill"].as_str().unwrap()));
    names.sort_unstable();
    names.dedup();
    names
}

fn own_skills(home: &Home) -> Vec<Value> {
    let progress = home.json("progress --json");
    let skills = progress[0]["skills"].as_array().unwrap().iter();
    skills.filter(|line| line["skill"].as_str().unwrap().contains('/')).cloned().collect()
}

#[test]
fn a_lesson_names_all_its_skills_and_they_mix_with_built_in_ones() {
    let home = with_lesson();
    let asked = |flags: &str| home.json(&format!("quiz {flags} --count 6 --seed 1 --json"));
    let both = ["week1/practice", "week1/race"];
    assert_eq!(skill_names(&asked("--lesson course")), both);
    assert_eq!(asked("--lesson course/week1.yaml --skill Week1"), asked("--lesson course"));
    let mixed = asked("--lesson course --skill nim,week1/race");
    assert_eq!(skill_names(&mixed), ["nim", "week1/race"]);
    assert!(home.run("quiz --skills --lesson course", "").ok().contains("week1/practice"));
    home.run("quiz --skill week1", "").fails(2, "--lesson FILE");
    home.run("quiz --lesson course --skill week1/rase", "")
        .fails(2, "week1/practice and week1/race");
    home.run("worksheet --lesson course --skill week1/practice -o a.html", "").ok();
    assert!(home.read("a.html").contains("pet shop") && !home.read("a.html").contains("Race to"));
}

#[test]
fn an_own_skill_is_mastered_and_reported() {
    let home = with_lesson();
    let quiz = "quiz --lesson course --skill week1/practice --count 5 --seed 3";
    let answers = right_answers(&home, quiz, "course/week1.yaml");
    let summary = home.run(quiz, &answers.concat()).ok();
    assert!(summary.contains("is 100%") && summary.contains("progress --export"), "{summary}");
    assert_eq!(own_skills(&home)[0]["mastered"], true);
    home.run("progress --export a.json --name A --id 1", "").ok();
    assert_eq!(home.run("report a.json --gradebook", "").ok().lines().last(), Some("1,A,100"));
}

#[test]
fn a_lessons_practice_counts_towards_its_skill() {
    let home = with_lesson();
    home.run("learn course", "reveal\n").ok();
    let skills = own_skills(&home);
    assert_eq!(json!([skills[0]["skill"], skills[0]["finished"]]), json!(["week1/practice", 1]));
}

#[test]
fn namesakes_are_kept_apart() {
    let home = with_lesson();
    home.write("other/week1.yaml", LESSON.replace("1..min(a, b)", "1..min(a, b, 2)"));
    for course in ["course", "other"] {
        let quiz = format!("quiz --lesson {course} --skill week1/practice --count 1 --seed 3");
        assert!(!home.run(&quiz, "reveal\n").ok().contains("done this quiz before"));
    }
    assert_eq!(skill_names(&own_skills(&home)).len(), 2);
    home.run("progress --export a.json --name A", "").ok();
    assert_eq!(home.run("report a.json --gradebook", "").ok().matches("quiz 3:").count(), 2);

    home.write("nim.yaml", LESSON);
    home.run("quiz --lesson nim.yaml --skill nim", "").fails(2, "--skill nim/practice");
    let mixed = home.json("quiz --lesson nim.yaml --skill nim,nim/race --json");
    assert_eq!(skill_names(&mixed), ["nim", "nim/race"]);
}

#[test]
fn a_homework_has_no_skill() {
    let home = Home::new();
    home.write("sheet.yaml", format!("homework: true\nallow: [play, hint]\n{LESSON}"));
    home.run("quiz --lesson sheet.yaml", "").fails(1, "homework");
    for skill in ["sheet", "sheet/race"] {
        home.run(&format!("quiz --lesson sheet.yaml --skill {skill}"), "").fails(2, "homework");
    }
}

#[test]
fn a_quiz_goes_on_after_quit_until_it_is_restarted() {
    let home = with_lesson();
    let quiz = "quiz --lesson course --count 3";
    let last_position =
        |text: &str| text.rsplit("nimr solve").next().unwrap().lines().nth(1).unwrap().to_owned();
    let first = home.run(quiz, "skip\nboard\nquit\n").ok();
    let second = home.run(quiz, "board\n").ok();
    assert!(first.contains("--restart") && !second.contains("question 1 of 3"), "{second}");
    assert_eq!(last_position(&first), last_position(&second));
    assert!(home.run(&format!("{quiz} --restart"), "").ok().contains("question 1 of 3"));
}

#[test]
fn a_seeded_quiz_restarts_only_once_it_is_done_and_its_retake_goes_on() {
    let home = with_lesson();
    let quiz = "quiz --lesson course --skill week1/practice --count 2 --seed 3";
    let answers = right_answers(&home, quiz, "course/week1.yaml");
    home.run(quiz, "skip\nhint\n").ok();
    let rest = home.run(&format!("{quiz} --restart"), &answers[1]).ok();
    assert!(rest.contains("1 hinted, 1 skipped") && rest.contains("is 25%"), "{rest}");
    home.run(quiz, &answers[0]).ok();
    let retake = home.run(quiz, &answers[1]).ok();
    assert!(retake.contains("2 questions: 2 unaided") && retake.contains("is 25%"), "{retake}");
}

#[cfg(unix)]
#[test]
fn a_seeded_quiz_leads_to_the_hand_in() {
    let home = Home::new();
    crate::window::Window::open(&home, "quiz --skill nim --count 1 --seed 7", "dumb", (24, 80))
        .at("question 1 of 1", "reveal\r")
        .at("Press Enter", "\r")
        .at("[Y/n]", "\r")
        .at("Your student number:", "7\r")
        .at("Your name:", "A\r")
        .at("Are you", "y\r")
        .at("nimr-7-A.json", "")
        .ends_tidily_with(0);
    assert!(home.run("report nimr-7-A.json --gradebook", "").ok().contains("quiz 7"));
}

#[test]
fn the_sample_journal_has_a_quiz_a_retake_and_a_table_under_way() {
    let home = with_lesson();
    home.write("home/journal.jsonl", include_str!("../formats/quiz-1/journal.jsonl"));
    home.write("a.json", include_str!("../formats/quiz-1/hand-in.json"));
    assert!(home.run("quiz --lesson course --count 3", "").ok().contains("2 of 3  × ? ·"));
    let retake = home.run("quiz --lesson course --count 2 --seed 3", "").ok();
    assert!(retake.contains("2 of 2  × ?") && retake.contains("before"), "{retake}");
    assert!(home.run("learn course", "0\n").ok().contains("Lesson done"));
    assert!(home.run("report a.json --gradebook", "").ok().contains("quiz 3"));
}

#[test]
fn a_worked_example_gives_no_later_question_away() {
    let home = Home::new();
    home.write("a.yaml", "title: A\nsteps: [{positions: [nim 1 2], practice: {count: 1}}]");
    let seeded = home.run("quiz --lesson a.yaml --count 3 --seed 1", "skip\nskip\n").ok();
    assert!(seeded.contains("question 3 of 3") && !seeded.contains("worked out"), "{seeded}");
}
