//! Files as people save them, and files that must not be harmed.

use crate::home::*;

const LESSON: &str = "title: Café\nsteps:\n  - say: |\n      Misère – “déjà vu”.\n\n      Go.\n    position: nim 1 2\n    ask: move\n";

/// The same text in each encoding and with each line ending.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    vec![
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked.replace('\n', "\r\n"), u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(text).0.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        marked.into(),
    ]
}

#[test]
fn a_lesson_gives_the_same_transcript_however_it_is_saved() {
    let transcript = |name: &str, bytes: &[u8]| {
        Home::new().write(name, bytes).run_args(&["learn", name], "a-1\nb-1\n").out
    };
    let clean = transcript("a.yaml", LESSON.as_bytes());
    assert!(clean.contains("Misère – “déjà vu”.") && clean.contains("Correct"));
    let typed = [
        format!("---\n{LESSON}---\n"),
        LESSON.replace("nim 1 2", "NIM\u{a0}1\u{202f}2"),
        LESSON.replace("ask: move", "Ask: Move"),
    ];
    for bytes in as_saved(LESSON).into_iter().chain(typed.map(String::into_bytes)) {
        assert_eq!(transcript("a.yaml", &bytes), clean);
    }
    for name in ["a.yml", "A.YAML", "mes leçons/été 1.yaml"] {
        assert_eq!(transcript(name, LESSON.as_bytes()), clean);
    }
}

#[test]
fn a_hand_in_gives_the_same_report_however_it_is_saved() {
    let report = |bytes: &[u8]| {
        let run =
            Home::new().write("é 1.json", bytes).run_args(&["report", "é 1.json", "--csv"], "");
        let is_unicode = str::from_utf8(bytes).is_ok() || bytes[0] >= 0xfe;
        assert_eq!((run.status, run.err.is_empty()), (0, is_unicode), "{}", run.err);
        run.out
    };
    let text = include_str!("../formats/v1/hand-in.json").replace("\r\n", "\n");
    as_saved(&text).iter().for_each(|bytes| assert_eq!(report(bytes), report(text.as_bytes())));
}

#[test]
fn a_folder_is_a_course_in_natural_order() {
    let home = Home::new();
    for name in ["10-d.yaml", "2-c.YML", "01-b.yaml", "00-a.yaml", "._x.yaml", "notes.txt"] {
        home.write(&format!("course/{name}"), TWO_QUESTIONS);
    }
    let ids: Vec<_> =
        home.json("list course --json").iter().map(|lesson| lesson["id"].clone()).collect();
    assert_eq!(ids, ["a", "b", "c", "d"]);
    assert_eq!(home.run("learn course", "b-1\nfirst\nb-1\n").ok().matches("Correct").count(), 3);
    assert!(home.run("", "").ok().contains("Who wins"), "`nimr` goes on with the folder");
    home.write("course/11-a.yaml", TWO_QUESTIONS)
        .run("learn course", "")
        .fails(1, "both have the id `a`");
}

#[test]
fn a_false_lesson_does_not_run() {
    let home = Home::new();
    home.write(
        "a.yaml",
        "title: T\nsteps:\n  - say: Hello\n  - position: nim 1\n    claim: {winner: second}\n",
    );
    let run = home.run("learn a.yaml", "");
    run.fails(1, "a.yaml:5:21");
    assert_eq!(run.out, "");
    let fault = &home.json("check a.yaml --json")[0];
    assert_eq!(
        (&fault["line"], &fault["column"], &fault["severity"]),
        (&5.into(), &21.into(), &"error".into())
    );
}

#[test]
fn no_command_writes_over_a_lesson_or_leaves_half_a_file() {
    let home = Home::new();
    home.write("a.yaml", TWO_QUESTIONS)
        .write("a.txt", TWO_QUESTIONS)
        .write("b-key.html", TWO_QUESTIONS);
    let attempts = [
        "new a.yaml",
        "worksheet nim -o a.yaml",
        "worksheet nim -o a.txt",
        "worksheet nim -o b.html",
        "progress --name A --export a.yaml",
        "progress --name A --export a.txt",
    ];
    attempts.iter().for_each(|line| home.run(line, "").fails(1, "never written over"));
    home.run("worksheet nim -o nowhere/a.html", "").fails(1, "cannot write");
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 3);
    assert!(["a.yaml", "a.txt", "b-key.html"].iter().all(|name| home.read(name) == TWO_QUESTIONS));
}

#[test]
fn only_a_hand_in_is_written_over_a_hand_in() {
    let home = Home::new();
    home.run("progress --name A --export a.json", "").ok();
    home.run("progress --name A --id 7 --export a.json", "").ok();
    for line in ["schema -o a.json", "report a.json -o a.json"] {
        home.run(line, "").fails(1, "is a hand-in, which is never written over");
    }
    home.run("report a.json --gradebook -o marks.xlsx", "").fails(1, "name it `.csv`");
    assert!(home.read("a.json").contains("\"id\": \"7\""));
}

#[test]
fn a_stray_byte_in_a_hand_in_gets_a_warning_and_leaves_the_name_alone() {
    let home = Home::new();
    home.run("progress --name Zoë --export a.json", "").ok();
    let text = home.read("a.json");
    let (before, after) = text.split_once("evidence").unwrap();
    home.write("stray.json", [before.as_bytes(), b"\xe9", after.as_bytes()].concat())
        .write("western.json", encoding_rs::WINDOWS_1252.encode(&text).0);
    for (file, line) in [("stray.json", 4), ("western.json", 5)] {
        let run = home.run(&format!("report {file} --gradebook"), "");
        assert!(run.err.contains(&format!("`{file}` is not UTF-8 at line {line}")), "{}", run.err);
        assert!(run.status == 0 && run.out.contains(",Zoë"), "{}", run.out);
    }
}

#[test]
fn check_expands_a_pattern_that_the_shell_left_alone() {
    let home = Home::new();
    home.write("a.yaml", TWO_QUESTIONS).write("b.yaml", TWO_QUESTIONS);
    assert!(home.run("check *.yaml", "").ok().starts_with("No errors in 2 lessons."));
}

#[test]
fn a_file_that_is_not_unicode_gets_a_warning_that_names_the_guess() {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    let cases = [
        (WINDOWS_1252, "Misère"),
        (WINDOWS_1252, "Celui qui prend le dernier pion a gagné. Voilà la règle."),
        (WINDOWS_1252, "Wer den letzten Stein nimmt, gewinnt. Wähle einen größeren Haufen."),
        (WINDOWS_1251, "Кто берёт последний камень, тот выигрывает"),
        (WINDOWS_1250, "Hráč může vzít jeden nebo dva kameny. Kdo nemůže táhnout, prohrál."),
        (WINDOWS_1250, "Gracze na zmianę biorą kamienie. Kto weźmie ostatni kamień, wygrywa."),
    ];
    for (encoding, text) in cases {
        let home = Home::new();
        home.write("a.yaml", encoding.encode(&format!("title: T\nsteps:\n- say: {text}\n")).0);
        let run = home.run("learn a.yaml", "\n");
        run.fails(0, &format!("not Unicode, and was read as {}", encoding.name()));
        assert!(run.out.contains(text), "{}", run.out);
    }
}

#[test]
fn zeros_before_a_number_do_not_change_its_place_in_a_course() {
    let home = Home::new();
    let names = ["week00", "week2", "Week03", "week10", "week100"];
    names.iter().for_each(|name| _ = home.write(&format!("c/{name}.yaml"), TWO_QUESTIONS));
    assert_eq!(
        Vec::from_iter(home.json("list c --json").iter().map(|lesson| lesson["id"].clone())),
        names
    );
}

#[cfg(unix)]
#[test]
fn a_pipe_in_a_course_is_left_out() {
    let home = Home::new();
    home.write("c/a.yaml", TWO_QUESTIONS);
    let made = std::process::Command::new("mkfifo").arg(home.path("c/b.yaml")).status();
    assert!(made.unwrap().success());
    let run = home.run("check c", "");
    assert!(run.err.contains("a pipe or a device"), "{}", run.err);
    assert!(run.out.starts_with("No errors in 1 lesson, but 1 warning."), "{}", run.out);
}

#[test]
fn check_does_not_vouch_for_a_choice() {
    let home = Home::new();
    home.write(
        "a.yaml",
        "title: T\nsteps:\n- position: nim 1 2 3\n  ask: choice\n  choices:\n  \
         - {text: the first player, right: true}\n  - text: the second player\n",
    );
    assert_eq!(
        home.run("check a.yaml", "").ok(),
        "No errors in 1 lesson.\nProved: nothing.\nNot checked:\n  the prose of 2 texts\n  \
         which answer is marked right in 1 choice question\n"
    );
}
