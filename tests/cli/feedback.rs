//! The pages that `report` writes for the class and for each student.

use crate::home::*;

const SHEET: &str = "title: Sheet <3>
steps:
  - {say: Win., position: nim 3 5, ask: move, points: 2}
  - {say: Prove it., ask: text, rubric: {Starts: 1, Ends: 2}}
  - practice: {skill: nim, count: 2}
";

fn class() -> Home {
    let home = Home::new();
    home.write("sheet.yaml", SHEET).write("in/.keep", "");
    for (id, name, answers) in [
        ("1", "First", "A-1\nB-2\n<script>alert(1)</script> and $n^2$\n"),
        ("2", "../<i>Second", "A-1\nA-2\nskip\n"),
        ("3", "Third", "B-2\n"),
    ] {
        let file = format!("in/{id}.json");
        home.run_args(&["learn", "sheet.yaml", "--student", name], answers).ok();
        home.run_args(&["progress", "--student", name, "--id", id, "--export", &file], "").ok();
    }
    home
}

#[track_caller]
fn assert_has(page: &str, all: &[&str]) {
    for words in all {
        assert!(page.contains(words), "{words}: {page}");
    }
}

#[test]
fn each_student_gets_their_own_answers_points_comments_and_refutations() {
    let home = class();
    let feedback = "report in --lesson sheet.yaml --feedback back";
    home.run(feedback, "");
    assert_has(&home.read("back/1-First.html"), &["not marked yet, out of 3"]);

    home.run("mark in --lesson sheet.yaml --marks marks.json", "2\nc Say <b>why</b>.\n\n").ok();
    let run = home.run(&format!("{feedback} --marks marks.json"), "");
    assert!(run.err.contains("3 pages") && !run.err.contains("warning"), "{run:?}");
    let first = home.read("back/1-First.html");
    assert_has(&first, &["Sheet &lt;3&gt;", "<b>1 of 2</b> (after a wrong answer)", "42.86%"]);
    assert_has(&first, &["<code>A-1</code>", "Not quite.", "B-3", "<svg", "Step 3b"]);
    assert_has(&first, &["&lt;script&gt;", "<msup>", "☐ 0 of 1: Starts", "☑ 2 of 2: Ends"]);
    assert_has(&first, &["Say &lt;b&gt;why"]);
    assert!(!["<script", "Second", "Third"].iter().any(|text| first.contains(text)));
    let second = home.read("back/2-i-Second.html");
    assert_has(&second, &["../&lt;i&gt;Second", "Not quite.", "A right answer", "<b>0 of 3</b>"]);

    home.run("report in --feedback back", "").fails(2, "--lesson");
}

#[test]
fn the_class_page_has_a_grid_and_the_commonest_wrong_moves() {
    let home = class();
    assert_eq!(home.run("report in --lesson sheet.yaml --html -o class.html", "").status, 0);
    let page = home.read("class.html");
    assert_has(&page, &["First (1)</th><td class=\"part\">1</td><td class=\"waiting\""]);
    assert_has(&page, &["&lt;i&gt;Second (2)</th><td class=\"none\">0</td><td>–</td>"]);
    assert_has(&page, &["Mean</th><td>1.00</td>", "2 of 3 students gave a wrong answer", "<svg"]);
    let commonest = page.find("<b>2 students:</b> <code>A-1").unwrap();
    assert!(commonest < page.find("<b>1 student:</b> <code>A-2").unwrap());
}

#[test]
fn a_written_answer_keeps_its_empty_lines() {
    let home = class();
    home.write("in/1.json", home.read("in/1.json").replace(" and $n^2$", "\\n\\nSo."));
    home.run("report in --lesson sheet.yaml --feedback back", "");
    assert_has(&home.read("back/1-First.html").replace('\n', ""), &["</p><p> </p><p>So.</p>"]);
}

#[test]
fn students_whose_pages_would_have_one_name_each_get_their_own() {
    let home = Home::new();
    home.write("sheet.yaml", SHEET).write("in/.keep", "");
    let names = ["A-B", "a.b", "A-B-2"];
    for (account, name) in names.iter().enumerate() {
        home.run(&format!("learn sheet.yaml --student {account}"), "B-2\n").ok();
        let export = format!("progress --student {account} --name {name} --export in/{account}");
        home.run(&export, "").ok();
    }
    home.run("report in --lesson sheet.yaml --feedback back", "");
    let files = std::fs::read_dir(home.path("back")).unwrap().map(|file| file.unwrap().path());
    let pages = Vec::from_iter(files.map(|path| std::fs::read_to_string(path).unwrap()));
    for name in names {
        let title = format!("<h1>Feedback for {name}</h1>");
        assert_eq!(pages.iter().filter(|page| page.contains(&title)).count(), 1, "{name}");
    }
}
