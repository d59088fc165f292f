//! Student numbers, scores and the gradebook.

use serde_json::json;

use crate::home::*;

/// Four marked questions, and a sentence.
const WEEK: &str = "title: T
steps:
  - {position: nim 1 2, ask: move}
  - {ask: winner}
  - {say: Why?, ask: text}
  - {ask: value}
  - {position: nim 3, ask: move}
";
const ALL_RIGHT: &str = "b-1\nfirst\nBecause.\n3\na-3\n";

fn class() -> Home {
    let home = Home::new();
    home.write("c/week.yaml", WEEK).write("in/.keep", "");
    home
}

impl Home {
    fn study(&self, account: &str, answers: &str) -> &Self {
        self.run(&format!("learn c/week.yaml --student {account}"), answers).ok();
        self
    }

    fn hand_in(&self, account: &str, file: &str, who: &str) -> &Self {
        self.run(&format!("progress --student {account} --export in/{file} {who}"), "").ok();
        self
    }

    fn gradebook(&self, flags: &str) -> Run {
        let run = self.run(&format!("report in --gradebook {flags}"), "");
        let out = run.out.strip_prefix('\u{feff}').unwrap().trim_end().replace('\n', " | ");
        Run { out, ..run }
    }
}

#[test]
fn a_question_earns_one_a_half_or_nothing_by_its_first_result() {
    let home = class();
    home.study("a", "hint\nb-1\nsecond\nfirst\nWords.\n3\nreveal\n").study("a", ALL_RIGHT);
    home.study("b", "skip\nhint\nfirst\nWords.\n").study("c", "reveal\n");
    for account in ["a", "b", "c", "d"] {
        home.hand_in(account, account, "");
    }
    assert_eq!(
        home.gradebook("").ok(),
        "id,name,week | no number,a,37.5 | no number,b,12.5 | no number,c,0 | no number,d,0"
    );
    let best = home.gradebook("--best --semicolons --lesson c").ok();
    assert_eq!(
        best,
        "id;name;week | no number;a;100 | no number;b;12,5 | no number;c;0 | no number;d;0"
    );
}

#[test]
fn every_lesson_has_a_column_of_its_own() {
    let home = class();
    home.write("c/10-name.yaml", TWO_QUESTIONS).write("c/9-nim.yaml", TWO_QUESTIONS);
    home.write("c/11-read.yaml", "title: T\nsteps: [{say: Why, ask: text}]");
    for (lesson, answers) in
        [("c/9-nim.yaml", "b-1\n"), ("c/11-read.yaml", "So.\n"), ("nim", ""), ("one-gap", "")]
    {
        home.run(&format!("learn {lesson} --student a"), answers).ok();
    }
    home.hand_in("a", "a", "").hand_in("b", "b", "");
    assert_eq!(
        home.gradebook("").ok(),
        "id,name,one-gap,nim,nim (file),read | no number,a,0,0,50, | no number,b,0,0,0,"
    );
    let assigned = home.gradebook("--lesson c").ok();
    assert_eq!(
        assigned,
        "id,name,nim,name (file),read,week | no number,a,50,0,,0 | no number,b,0,0,,0"
    );
}

#[test]
fn copies_with_different_questions_get_a_warning() {
    let home = class();
    home.study("a", "b-1\n").hand_in("a", "a", "").write("c/week.yaml", TWO_QUESTIONS);
    home.study("b", "b-1\n").hand_in("b", "b", "");
    home.gradebook("").fails(0, "copies of `week` have different questions");
    assert_eq!(home.gradebook("--lesson c").ok(), "id,name,week | no number,a,50 | no number,b,50");
}

#[test]
fn a_number_is_text_and_keeps_equal_names_apart() {
    let home = class();
    home.study("a", ALL_RIGHT).hand_in("a", "a", "--name Sam --id 0429");
    home.study("b", "b-1\n").hand_in("b", "b", "--name Sam --id 429");
    home.hand_in("c", "c", "--name @Al --id =1+1");
    assert_eq!(home.gradebook("").ok(), "id,name,week | '=1+1,'@Al,0 | 0429,Sam,100 | 429,Sam,25");
    let counts = home.run("report in --csv --lesson c", "").ok();
    assert!(
        ["\n'@Al,week,", "\nSam (0429),week,"].iter().all(|row| counts.contains(row)),
        "{counts}"
    );
    assert!(home.run("report in", "").ok().contains("Sam (0429): Because."));
}

#[test]
fn a_long_name_with_a_number_leaves_the_table_in_one_piece() {
    let home = class();
    home.study("a", "b-1\n").hand_in("a", "a", "--name Anna-Magdalena-Hohenberg --id 20270429");
    let report = home.run("report in", "").ok();
    assert!(report.contains("Anna-Magdale... (20270429)") && report.matches(" name ").count() == 1);
}

#[test]
fn one_number_is_one_student_however_it_or_the_name_is_typed() {
    let home = class();
    home.study("a", "reveal\n").hand_in("a", "a", "--name Zoe --id S0４29\u{200b}");
    home.study("b", ALL_RIGHT).hand_in("b", "b", "--name Zoë --id s0429");
    let run = home.gradebook("");
    run.fails(0, "`Zoe` and `Zoë` have one student number");
    run.fails(0, "hold separate work by Zoë (s0429)");
    assert_eq!(run.out, "id,name,week | s0429,Zoë,75");
}

#[test]
fn a_file_with_no_number_joins_a_namesake_only_if_they_share_work() {
    let home = class();
    home.study("a", "b-1\n").hand_in("a", "1", "--name Sam").hand_in("a", "2", "--name Sam --id 7");
    home.study("a", "first\n").hand_in("a", "3", "--name Sam");
    assert_eq!(home.gradebook("").ok(), "id,name,week | 7,Sam,50");
    let run = home.study("b", ALL_RIGHT).hand_in("b", "4", "--name Sam").gradebook("");
    run.fails(0, "Sam has no student number in `in");
    assert_eq!(run.out, "id,name,week | no number,Sam,100 | 7,Sam,50");
    home.write("in/4", home.read("in/4").replace("\"Sam\",", "\"Sam\", \"id\": \"7\","));
    assert_eq!(home.gradebook("").out, "id,name,week | 7,Sam,100");
    home.hand_in("a", "5", "--name Sam --id 8").gradebook("").fails(0, "same work as `7` and `8`");
}

#[test]
fn a_reset_is_reported_and_improves_nothing_that_was_handed_in() {
    for (first_id, clock) in [("--id 7", "2"), ("", "2"), ("--id 7", "3")] {
        let home = class();
        home.study("a", "reveal\nsecond\n").hand_in("a", "z", first_id);
        let stamps = home.read("in/z").replace("\"time\": \"2", &format!("\"time\": \"{clock}"));
        home.write(
            "in/z",
            stamps.replace("\"exported\": \"2", &format!("\"exported\": \"{clock}")),
        );
        home.run("progress --reset --student a", "").ok();
        home.study("a", ALL_RIGHT).hand_in("a", "b", "--id 7");
        let run = home.gradebook("");
        assert_eq!((run.out.as_str(), run.err.lines().count()), ("id,name,week | 7,a,50", 1));
        for flag in ["--gradebook", "--csv"] {
            home.run(&format!("report in/b {flag}"), "").fails(0, "a (7) reset their progress on");
        }
        assert!(home.run("report in/b", "").ok().contains("a (7) reset their progress on"));
    }
}

#[test]
fn a_seeded_quiz_counts_by_first_results_however_often_it_is_started() {
    let home = class();
    let quiz = |skills: &str, answers: &str| {
        home.run(&format!("quiz --student a --skill {skills} --count 4 --seed 5"), answers).ok();
    };
    let questions = home.json("quiz --skill nim,bachet --count 4 --seed 5 --json");
    let right = questions.iter().take(3).map(|question| {
        let solved =
            &home.json(&format!("solve {} --json", question["position"].as_str().unwrap()))[0];
        let answer = match question["ask"].as_str().unwrap() {
            "winner" => &solved["winner"],
            "value" => &solved["value"],
            _ => &solved["winning_moves"][0]["move"],
        };
        format!("{}\n", answer.as_str().unwrap_or("none"))
    });
    quiz("nim,bachet", "reveal\nhint\n");
    let right: Vec<String> = right.collect();
    quiz("bachet,nim", &(right[1..].concat() + "skip\n"));
    quiz("nim,bachet", &right[0]);
    home.run("quiz --student a", "skip\n").ok();
    let report = &home.hand_in("a", "a", "").json("report in --json")[0];
    let [quiz] = &report["students"][0]["quizzes"].as_array().unwrap()[..] else {
        panic!("{report}")
    };
    assert_eq!(
        json!([quiz["seed"], quiz["skills"], quiz["score"], quiz["best_score"]]),
        json!([5, ["bachet", "nim"], 37.5, 62.5])
    );
    assert_eq!(home.gradebook("").ok(), "id,name,quiz 5 | no number,a,37.5");
}

#[test]
fn json_gives_everything() {
    let home = class();
    home.write("in/a", include_str!("../formats/v2/hand-in.json")).write("in/cut", "{");
    home.study("b", "a-1\nb-1\nskip\n=So\u{1b}.\n").hand_in("b", "b", "");
    let run = home.run("report in --json", "");
    run.fails(1, "cut` is left out");
    let report = &run.json()[0];
    let own = &report["students"][0];
    let sample = &report["students"][1];
    assert_eq!(json!([own["id"], sample["id"], own["resets"]]), json!([null, "0429", []]));
    assert!(sample["resets"][0].is_string() && report["left_out"][0]["cause"].is_string());
    let week = &own["lessons"][0];
    let questions = &own["lessons"][0]["questions"];
    assert_eq!(json!([week["score"], questions[0]["first"]]), json!([12.5, "retried"]));
    assert_eq!(questions[0]["answers"][0]["answer"], "A-1");
    assert_eq!(
        json!([questions[2]["marked"], questions[2]["sentences"]]),
        json!([false, ["=So\u{1b}."]])
    );
    let mut across = report["questions"].as_array().unwrap().iter();
    let first = across.find(|question| question["lesson"] == "week").unwrap();
    assert_eq!(first["wrong_answers"], json!([{"answer": "A-1", "students": 1}]));
    home.run("report in -o all.json", "");
    assert_eq!(home.read("all.json"), run.out);
}

#[test]
fn a_release_1_hand_in_gets_its_score() {
    let home = class();
    home.write("in/a", include_str!("../formats/v1/hand-in.json"));
    // Of the 14 marked questions in `sample`, 5 were unaided, 1 was hinted and 3 were retried.
    assert_eq!(home.gradebook("").ok(), "id,name,kissing,sample | no number,Étudiant 1,0,50");
}

#[test]
fn an_export_is_named_after_its_student() {
    let home = Home::new();
    let args = ["progress", "--export", "--id", " 04/29 ", "--name", "../Zoe\u{308} O'B."];
    assert!(home.run_args(&args, "").ok().contains("nimr-04-29-Zoë-O-B.json"));
    assert!(home.read("nimr-04-29-Zoë-O-B.json").contains("\"id\": \"04/29\","));
}

#[test]
fn an_export_replaces_only_its_own_students_file_and_says_if_it_is_empty() {
    let home = Home::new();
    for (name, file) in
        [("Ann Lee", "Lee.json"), ("Ann-Lee", "Lee-2.json"), ("Ann Lee", "Lee.json")]
    {
        let run = home.run_args(&["progress", "--export", "--name", name], "");
        assert!(run.out.contains("holds no lessons") && run.out.contains(file), "{name}");
    }
    assert!(home.read("nimr-Ann-Lee.json").contains("\"Ann Lee\""));
}

#[test]
fn the_built_in_course_can_have_a_column_for_every_lesson() {
    let home = Home::new();
    home.run_args(&["progress", "--export", "a.json", "--name", "A"], "").ok();
    let marks = home.run_args(&["report", "a.json", "--built-in", "--gradebook"], "").out;
    let [header, row] = Vec::from_iter(marks.lines())[..] else { panic!("{marks}") };
    assert!(header.contains("name,first-moves,") && header.contains(",wythoff,"), "{header}");
    assert_eq!(row, format!("no number,A{}", ",0".repeat(header.split(',').count() - 2)));
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    let too_long = format!("progress --export a --name A --id {}", "1".repeat(256));
    for (line, cause) in [
        ("report a --gradebook --csv", "cannot be used with"),
        ("report a --gradebook --json", "cannot be used with"),
        ("report a --json --semicolons", "cannot be used with"),
        ("report a --csv --best", "cannot be used with"),
        ("report a --best", "--gradebook"),
        ("progress --id 7", "--export"),
        ("progress --id 7 --reset", "cannot be used with"),
        ("progress --export a --name A --id=", "needs a digit or a letter"),
        ("progress --export a --name A --id 7\u{1b}", "control character"),
        (&too_long, "at most 255"),
    ] {
        Home::new().run(line, "").fails(2, cause);
    }
}

/// Whom Moodle gives each row to, until it stops at an id that it does not know.
fn imported_by_moodle<'a>(gradebook: &'a str, enrolled: &[&str]) -> Vec<(&'a str, &'a str)> {
    let mut student = None;
    let rows = gradebook.split(" | ").skip(1).map_while(|row| {
        let (id, rest) = row.split_once(',')?;
        if !["", "0"].contains(&id) {
            student = enrolled.contains(&id).then_some(id);
        }
        Some((student?, rest))
    });
    rows.collect()
}

#[test]
fn a_row_with_a_missing_or_disputed_number_goes_to_no_other_student() {
    for (who, imported) in
        [("", &[("7", "Ann,100")][..]), ("--id 0", &[("7", "Ann,100")]), ("--id 7", &[])]
    {
        let home = class();
        home.study("a", ALL_RIGHT).hand_in("a", "a", "--name Ann --id 7");
        home.study("b", "reveal\n").hand_in("b", "b", &format!("--name Bob {who}"));
        let run = home.gradebook("");
        assert!(run.out.contains(",Ann,100 | ") && run.out.ends_with(",Bob,0"), "{run:?}");
        assert_eq!(imported_by_moodle(&run.out, &["7"]), imported);
    }
}

#[test]
fn an_export_is_not_written_over_another_student_or_other_work() {
    let home = class();
    home.study("a", "b-1\n").hand_in("a", "a", "--name Sam").study("b", "reveal\n");
    home.study("a", "first\n").hand_in("a", "a", "--name SAM --id s7");
    let handed = home.read("in/a");
    for (who, cause) in [
        ("--student b --name Al --id 8", "is the hand-in of SAM (s7)"),
        ("--student a --name Sam --id 8", "is the hand-in of SAM (s7)"),
        ("--student b --name Sam --id S7", "work that this progress lacks"),
    ] {
        home.run(&format!("progress --export in/a {who}"), "").fails(1, cause);
    }
    assert_eq!(home.read("in/a"), handed);
    home.write("newer", handed.replace("\"format\": 3", "\"format\": 99"));
    home.run("progress --student a --export newer", "").fails(1, "is a hand-in");
}
