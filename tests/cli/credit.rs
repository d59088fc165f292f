//! Work goes to the right question and the right student.

use serde_json::Value;

use crate::home::*;

fn choice(say: &str, is_yes: bool) -> String {
    let choices = format!("[{{text: Yes, right: {is_yes}}}, {{text: No, right: {}}}]", !is_yes);
    format!("{{say: '{say}', ask: choice, choices: {choices}}}")
}

type Steps<'a> = &'a [&'a String];

fn lesson(steps: Steps) -> String {
    steps.iter().fold("title: T\nsteps:\n".to_owned(), |text, step| format!("{text}  - {step}\n"))
}

/// The same JSON without the fields that came after release 1.
fn as_release_1(json: &str) -> String {
    fn strip(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.retain(|name, _| !["wording", "choices", "was"].contains(&name.as_str()));
                fields.values_mut().for_each(strip);
            }
            Value::Array(items) => items.iter_mut().for_each(strip),
            _ => {}
        }
    }
    let values = serde_json::Deserializer::from_str(json).into_iter::<Value>().flatten();
    values.fold(String::new(), |text, mut value| {
        strip(&mut value);
        format!("{text}{value}\n")
    })
}

fn row(run: &Run) -> &str {
    run.out.lines().nth(1).unwrap().rsplitn(3, ',').last().unwrap()
}

#[test]
fn twins_keep_their_own_results_through_any_edit() {
    let a = &choice("Is a single heap won?", true);
    let b = &choice("Do equal pairs win?", false);
    let new = &choice("May you pass?", true);
    let flipped = &choice("Is a single heap won?", false);
    let reworded = &choice("Is a single heap always won?", true);
    let [vague_yes, vague_no] = &[true, false].map(|is_yes| choice("True?", is_yes));
    // The steps before, the answers, the steps after, and the step that is asked next.
    let edits: [(Steps, &str, Steps, Option<usize>); 10] = [
        (&[a], "1\n", &[new, a], Some(1)),
        (&[a], "1\n", &[flipped], Some(1)),
        (&[a], "1\n", &[new, flipped], Some(1)),
        (&[a], "1\n", &[reworded], None),
        (&[a], "1\n", &[new, reworded], Some(1)),
        (&[a, b], "1\n2\n", &[b, reworded], None),
        (&[a, b], "1\n2\n", &[b], None),
        (&[a, new], "1\n", &[new], Some(1)),
        (&[a, b], "1\n2\n", &[b, new, a], Some(2)),
        (&[vague_yes], "1\n", &[vague_no, vague_yes], Some(1)),
    ];
    for (before, answers, after, open) in edits {
        for stored in [str::to_owned, as_release_1] {
            let home = Home::new();
            let text = lesson(after);
            home.write("c/a.yaml", lesson(before)).run("learn c/a.yaml", answers).ok();
            home.run("progress --name A --export a.json", "").ok();
            for file in ["a.json", "home/journal.jsonl"] {
                home.write(file, stored(&home.read(file)));
            }
            home.write("c/a.yaml", &text);
            let kept = after.iter().filter(|key| ![new, flipped, vague_no].contains(key)).count();
            assert_eq!(home.json("list c --json")[0]["finished"], kept, "{text}");
            let expected =
                format!("A,a,{},{kept},0,0,0,0,{},{kept}", after.len(), after.len() - kept);
            assert_eq!(row(&home.run("report a.json --lesson c --csv", "")), expected, "{text}");
            let shown = home.run("learn c", "").ok();
            let next = open.map_or("every lesson".to_owned(), |step| format!("step {step} of"));
            assert!(shown.contains(&next), "{text}{shown}");
            home.run("progress --name A --export b.json", "").ok();
            assert_eq!(row(&home.run("report a.json b.json --lesson c --csv", "")), expected);
        }
    }
}

#[test]
fn a_renamed_copy_is_credited_with_a_note() {
    for copy in ["week1 (1).yaml", "Week1.yaml", "homework.yaml"] {
        let home = Home::new();
        home.write(&format!("mine/{copy}"), TWO_QUESTIONS).write("week1.yaml", TWO_QUESTIONS);
        home.run_args(&["learn", &format!("mine/{copy}")], "b-1\nfirst\n").ok();
        home.run("progress --name A --export a.json", "").ok();
        let run = home.run("report a.json --lesson week1.yaml --csv", "");
        run.fails(0, "count for the same in `week1`");
        assert_eq!(row(&run), "A,week1,2,2,0,0,0,0,0,2");
        home.write("week2.yaml", TWO_QUESTIONS.replace("1 2", "1 3"));
        let run = home.run("report a.json --lesson week2.yaml --csv", "");
        run.fails(0, "A has no work to count");
        assert_eq!(row(&run), "A,week2,2,0,0,0,0,0,2,0");
    }
}

fn score(home: &Home, lesson: &str) -> String {
    home.run("progress --name A --export a.json", "").ok();
    let marks = home.run(&format!("report a.json --lesson {lesson} --gradebook"), "").out;
    marks.trim_end().rsplit(',').next().unwrap().to_owned()
}

#[test]
fn of_two_copies_the_earlier_has_the_first_result() {
    let right = "b-1\nfirst\n";
    let shown = "reveal\nreveal\n";
    for [earlier, later] in [["week1", "Week1"], ["Week1", "week1"]] {
        for (first, second, mark) in [(right, shown, "100"), (shown, right, "0")] {
            let home = Home::new();
            for (name, answers) in [(earlier, first), (later, second)] {
                let path = format!("{}/{name}.yaml", if name == "week1" { "c" } else { "copy" });
                home.write(&path, TWO_QUESTIONS).run(&format!("learn {path}"), answers).ok();
            }
            assert_eq!(score(&home, "c/week1.yaml"), mark, "{earlier}");
        }
    }
}

#[test]
fn an_id_keeps_a_result_unless_the_answer_changes() {
    let heap = "position: nim 2, ask: move";
    let number = "say: How many?, ask: number, equals:";
    for (before, after, mark) in [
        (heap.to_owned(), format!("id: q, {heap}"), "100"),
        (format!("id: q, {heap}"), heap.to_owned(), "100"),
        (format!("id: q, {heap}"), format!("id: anew, {heap}"), "0"),
        (heap.to_owned(), "id: q, position: nim 3, ask: move".to_owned(), "0"),
        (format!("id: q, {number} 2"), format!("id: q, {number} 1 + 1"), "100"),
        (format!("id: q, {number} 2"), format!("id: q, {number} 3"), "0"),
    ] {
        let home = Home::new();
        home.write("a.yaml", lesson(&[&format!("{{{before}}}")])).run("learn a.yaml", "2\n").ok();
        home.write("a.yaml", lesson(&[&format!("{{{after}}}")]));
        assert_eq!(score(&home, "a.yaml"), mark, "{after}");
    }
}

#[test]
fn leaving_a_game_does_not_hide_a_slip() {
    let home = Home::new();
    home.write("b.yaml", lesson(&[&"{position: nim 9 max=3, ask: play, as: first}".to_owned()]));
    home.run("learn b.yaml", "2\nquit\n").ok();
    home.run("learn b.yaml", "rewind\n1\nleave 4\nleave 0\n").ok();
    assert_eq!(score(&home, "b.yaml"), "50");
}

#[test]
fn the_same_work_under_two_names_gets_a_warning() {
    let home = Home::new();
    home.write("a.yaml", TWO_QUESTIONS).run("learn a.yaml", "b-1\n").ok();
    home.run("progress --name A --export a.json", "").ok();
    home.run("progress --name B --export b.json", "").ok();
    home.run("report a.json b.json --gradebook", "").fails(0, "A and B handed in the same work");
    home.run("report a.json -o all.zip", "").fails(1, "a report is text");
}

#[test]
fn two_students_with_one_name_get_a_warning_and_keep_their_sentences() {
    let home = Home::new();
    home.write("a.yaml", "title: T\nsteps: [{say: Why, ask: text}]");
    for (file, account, text) in [("1", "x", "Draft"), ("2", "x", "Mirror"), ("3", "y", "Pairs")] {
        home.run(&format!("learn a.yaml --student {account}"), text).ok();
        home.run(&format!("progress --student {account} --name Sam --export {file}"), "").ok();
    }
    assert!(!home.run("report 1 2 1", "").ok().contains("Draft"));
    let run = home.run("report 1 2 3", "");
    run.fails(0, "`2` and `3` hold separate work under the name Sam");
    assert!(run.out.contains("Sam: Mirror") && run.out.contains("Sam: Pairs"));
}

#[test]
fn a_clock_that_was_ahead_does_not_make_a_replay_the_first_try() {
    let home = Home::new();
    home.write("a.yaml", TWO_QUESTIONS).run("learn a.yaml", "reveal\nreveal\n").ok();
    let ahead = home.read("home/journal.jsonl").replace("\"time\":\"2", "\"time\":\"3");
    home.write("home/journal.jsonl", ahead).run("progress --name A --export 1", "").ok();
    home.run("learn a.yaml", "b-1\nfirst\n").ok();
    home.run("progress --name A --export 2", "").ok();
    for files in ["2 2", "1 2", "2 1"] {
        assert_eq!(row(&home.run(&format!("report {files} --csv"), "")), "A,a,2,2,0,0,0,0,0,0");
    }
}

#[test]
fn a_journal_that_cannot_be_reached_is_not_exported_as_empty() {
    for obstacle in ["home", "home/journal.jsonl/file"] {
        let home = Home::new();
        home.write(obstacle, "").run("progress --name A --export a", "").fails(1, "cannot be read");
        assert!(!home.path("a").exists());
    }
}
