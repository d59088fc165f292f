//! What scripts rely on: JSON, exit statuses and pipes.

use std::process::Stdio;

use serde_json::json;

use crate::home::*;

#[test]
fn solve_and_table_print_their_json() {
    let home = Home::new();
    let solved = json!({
        "position": "nim 1 2 4", "outcome": "won", "winner": "first", "value": "7",
        "game_value": "*7", "class": "N", "more": false,
        "winning_moves": [{"move": "C-1", "result": "nim 1 2 3"}],
    });
    assert_eq!(home.json("solve nim 1 2 4 --json"), [solved]);
    assert_eq!(home.json("solve marienbad --json")[0]["value"], json!(null));
    let many = &home.json("solve lasker 99999 --json")[0];
    assert_eq!(
        (&many["more"], many["winning_moves"].as_array().unwrap().len()),
        (&json!(false), 1)
    );
    let many = &home.json("solve kayles 99999 --json")[0];
    assert_eq!(
        (&many["more"], many["winning_moves"].as_array().unwrap().len()),
        (&json!(true), 1000)
    );
    assert_eq!(
        home.json("table kayles --to 2 --json"),
        [json!({"values": [0, 1, 2], "lost": [0], "period": null})]
    );
    assert_eq!(
        home.json("table kayles --to 200 --json")[0]["period"],
        json!({"start": 71, "length": 12})
    );
}

#[test]
fn solve_and_table_explain_themselves() {
    let commands = [
        "solve nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6",
        "solve nim 1 2 3 4 5",
        "solve nim 1 1 5 misere",
        "solve nim 9 max=3 + kayles 5",
        "solve towers BBWB WW",
        "solve nimbi",
        "solve nim 1000000000000000000",
        "table kayles --to 170",
        "table kayles misere --to 25",
    ];
    insta::assert_snapshot!(
        commands
            .map(|line| format!("$ nimr {line}\n{}", Home::new().run(line, "").ok()))
            .join("\n")
    );
}

#[test]
fn a_bad_line_of_a_batch_does_not_stop_the_rest() {
    let run = Home::new().run("solve - --json", "nim x\r\n\nnim 2 2\n");
    let lines = run.json();
    assert_eq!(
        (run.status, &lines[0]["input"], &lines[1]["outcome"]),
        (1, &json!("nim x"), &json!("lost"))
    );
}

#[test]
fn bad_input_has_status_1_and_bad_usage_status_2() {
    let home = Home::new();
    let cases = [
        ("solve nim x", 1, "whole number"),
        ("solve nimr rows=4 1/3 misere", 1, "draw"),
        ("table nim 3 --to 5", 1, "without heaps"),
        ("learn kising", 1, "did you mean `kissing`"),
        ("list nowhere", 1, "no such file"),
        ("check nowhere.yaml", 1, "no such file"),
        ("learn kissing --step 99", 2, "from 1 to 10"),
        ("quiz --skill binray", 2, "did you mean `binary`"),
        ("quiz --count 0", 2, "from 1 to"),
        ("worksheet --count 50 --copies 101 -o a.html", 2, "limit of 5000"),
        ("play nim 3 --as red", 2, "--as first"),
        ("progress --export a.json", 2, "--name"),
    ];
    for (line, status, cause) in cases {
        home.run(line, "").fails(status, cause);
    }
}

#[test]
fn an_error_never_repeats_a_control_code() {
    for line in ["\x1b[2J\x07", "solve nim \x1b[2J", "learn \x1b[2J", "quiz --skill \x07"] {
        let run = Home::new().run(line, "");
        assert!(run.status > 0 && !run.err.contains(['\x1b', '\x07']), "{run:?}");
    }
}

#[test]
fn a_pipe_echoes_each_answer_and_quits_at_its_end() {
    let home = Home::new();
    assert!(home.run("", "b3\n").ok().contains("RED to move › b3\nCorrect."));
    assert_eq!(home.json("list --json")[0]["status"], "started");
    assert!(home.run("", "").ok().contains("Welcome back"));
    assert!(home.run("play --seed 1", "resign\n").ok().contains("You resign."));
}

#[test]
fn the_whole_course_runs_on_from_lesson_to_lesson() {
    let home = Home::new();
    assert_eq!(home.run("learn", &"reveal\n".repeat(700)).ok().matches("Lesson done").count(), 26);
    assert!(home.json("list --json").iter().all(|lesson| lesson["status"] == "done"));
    assert!(home.run("learn", "").ok().contains("every lesson"));
}

#[test]
fn a_seed_is_the_same_quiz_whatever_the_progress() {
    let home = Home::new();
    let quiz = "quiz --seed 5 --count 6";
    let listed = home.json(&format!("{quiz} --json"));
    home.run("learn nimbi", "skip\n").ok();
    let asked = home.run(quiz, &"board\nreveal\n".repeat(6)).ok();
    let shown: Vec<&str> =
        asked.lines().map(str::trim).filter(|line| line.starts_with("nimr rows")).collect();
    assert_eq!(
        shown,
        listed.iter().map(|question| question["position"].as_str().unwrap()).collect::<Vec<_>>()
    );
    assert_eq!(home.json(&format!("{quiz} --json")), listed);
}

#[test]
fn colour_comes_only_when_it_is_wanted() {
    let home = Home::new();
    assert!(home.run("solve nim 1 --color always", "").ok().contains('\x1b'));
    let mut forced = home.command(NIMR);
    forced.env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1");
    assert!(!Run::of(forced, &["solve", "nim", "1"], "").ok().contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in [
        "table nim --to 900000",
        "learn",
        "completions bash",
        "schema",
        "quiz --json --count 999",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Home::new()
            .command(NIMR)
            .args(line.split(' '))
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

#[test]
fn every_command_has_examples_and_completions() {
    let home = Home::new();
    let scripts = ["bash", "zsh", "fish", "powershell"]
        .map(|shell| home.run(&format!("completions {shell}"), "").ok());
    for command in
        "learn list quiz play solve table progress new check worksheet report schema completions"
            .split(' ')
    {
        assert!(home.run(&format!("{command} --help"), "").ok().contains("Example"), "{command}");
        assert!(scripts.iter().all(|script| script.contains(command)));
    }
}

#[test]
fn a_list_groups_neighbours_that_share_a_part() {
    let home = Home::new();
    for (id, part) in [("a", "part: One"), ("b", "part: One"), ("c", "part: Two"), ("d", "")] {
        home.write(&format!("course/{id}.yaml"), format!("{part}\n{TWO_QUESTIONS}"));
    }
    assert_eq!(
        home.run("list course", "").ok(),
        "One\n  a  Two  new\n  b  Two  new\nTwo\n  c  Two  new\nOther lessons\n  d  Two  new\n"
    );
    let parts = home.json("list course --json").into_iter().map(|line| line["part"].to_string());
    assert_eq!(Vec::from_iter(parts), ["\"One\"", "\"One\"", "\"Two\"", "null"]);
}

#[test]
fn a_worksheet_states_no_rule_that_its_positions_do_not_share() {
    let home = Home::new();
    let heading = |form: &str| {
        let step = format!("{{positions: '{form} for n in 1..9, k in 4..7', ask: count}}");
        home.write("a.yaml", format!("title: T\nsteps: [{step}]"));
        home.run("worksheet a.yaml -o a.html", "").ok();
        home.read("a.html").split("</aside>").next().unwrap().to_owned()
    };
    assert!(!heading("nim n take=1,3,k").contains("you may take"));
    assert_eq!(heading("nim n k take=1,3").matches("you may take 1 or 3.").count(), 1);
}

#[test]
fn solve_takes_a_minus_and_gives_a_value_that_reads_back() {
    let home = Home::new();
    let solved = &home.json("solve -domineering 2x3 + game -1/2 --json")[0];
    assert_eq!((&solved["value"], &solved["class"]), (&json!("{0|-5/2}"), &json!("N")));
    let difference = home.json("solve domineering 2x2 + clobber XXO - game +-1 + v --json");
    assert_eq!(difference[0]["value"], "^^");
    let in_words = home.run("solve domineering 2x3", "").ok();
    assert!(in_words.contains("Value: {2|-1/2}. Class: N. Temperature: 5/4."), "{in_words}");
}

#[test]
fn solve_gives_a_draw_as_a_third_outcome() {
    let home = Home::new();
    let solved = home.run_args(&["solve", "tictactoe", "___/___/X__", "turn=right", "--json"], "");
    let object: serde_json::Value = serde_json::from_str(&solved.out).unwrap();
    assert_eq!(object["outcome"], "drawn");
    assert!(object["winner"].is_null() && object["value"].is_null());
    assert_eq!(object["winning_moves"], serde_json::json!([]));
    assert_eq!(object["drawing_moves"][0]["move"], "b2");

    let in_words = home.run_args(&["solve", "tictactoe", "3x3"], "").out;
    assert!(in_words.contains("Drawn.") && in_words.contains("Drawing moves: a1"), "{in_words}");
}
