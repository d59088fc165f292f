//! Filling in the gradebooks that course sites export.

use crate::home::*;

const SHEET: &str = "title: Sheet 3\nsteps:\n  - {position: nim 1 2, ask: move}\n  \
                     - {position: nim 3 5, ask: move}\n";
const INTO: &str = "report in --lesson week.yaml --gradebook --into export.csv -o filled.csv";

const OUT_OF_100: &[&str] = &["--out-of", "100"];

fn hand_in(home: &Home, id: &str, name: &str, answers: &str) {
    let file = format!("in/{id}{name}.json");
    home.run_args(&["learn", "week.yaml", "--student", name], answers).ok();
    let numbered: &[&str] = if id.is_empty() { &[] } else { &["--id", id] };
    home.run_args(&[&["progress", "--student", name, "--export", &file], numbered].concat(), "");
}

/// They score 100 and 75.
fn class() -> Home {
    let home = Home::new();
    home.write("week.yaml", SHEET).write("in/.keep", "");
    hand_in(&home, "0429", "Étudiant Un", "B-1\nB-2\n");
    hand_in(&home, "1170", "Student Two", "B-1\nA-1\nB-2\n");
    home
}

/// The filled file, and what is said about it.
fn filled(home: &Home, export: impl AsRef<[u8]>, options: &[&str]) -> (Vec<u8>, String) {
    home.write("export.csv", &export);
    let args: Vec<&str> = INTO.split(' ').chain(options.iter().copied()).collect();
    let run = home.run_args(&args, "");
    assert_eq!(run.status, 0, "{run:?}");
    assert_eq!(std::fs::read(home.path("export.csv")).unwrap(), export.as_ref());
    (std::fs::read(home.path("filled.csv")).unwrap(), run.out + &run.err)
}

/// `shape` has `{before|after}` for each cell that is to change.
fn sides(shape: &str) -> [String; 2] {
    [0, 1].map(|side| {
        let parts = shape.split(['{', '}']).enumerate();
        parts
            .map(|(at, part)| if at % 2 == 1 { part.split('|').nth(side).unwrap() } else { part })
            .collect()
    })
}

#[track_caller]
fn assert_fills(home: &Home, shape: &str, options: &[&str]) -> String {
    let [before, after] = sides(shape);
    let (bytes, said) = filled(home, before, options);
    assert_eq!(String::from_utf8(bytes).unwrap(), after, "{said}");
    said
}

#[test]
fn each_sites_export_changes_only_in_the_lessons_column() {
    let home = class();
    // The third student's id in the site is the second one's number.
    let canvas = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Sheet 2 (70),Sheet 3 (71),Current Score\n\
                  ,,,,,,Manual Posting,\n    Points Possible,,,,,10.00,20.00,(read only)\n\
                  \"Un, Étudiant\",11,0429,un,A,9.50,{|20},95.00\n\
                  \"Two, Student\",12,1170,two,A,EX,{|15},\n\
                  \"Three, Student\",1170,3003,three,A,,4.00,20.00\n";
    let said = assert_fills(&home, canvas, &[]);
    assert!(
        said.contains("2 scores in `Sheet 3`, out of 20") && !said.contains("warning"),
        "{said}"
    );

    let brightspace = "OrgDefinedId,Username,Sheet 3 Points Grade <Numeric MaxPoints:8 Weight:10>,End-of-Line Indicator\r\n\
                       #1170,#two,{|6},#\r\n#3003,#three,,#\r\n#0429,#un,{|8},#\r\n";
    assert_fills(&home, brightspace, &[]);

    let moodle = "First name,Last name,ID number,Email address,Assignment: Sheet 3 (Real),Assignment: Sheet 3 (Percentage),Last downloaded from this course\n\
                  Étudiant,Un,0429,un@example.org,{-|100},-,1798712097\n\
                  Student,Two,1170,two@example.org,{-|75},-,1798712097\n\
                  Student,Three,,three@example.org,-,-,1798712097\n";
    home.write("export.csv", &sides(moodle)[0]).run(INTO, "").fails(1, "as in --out-of 100");
    assert_fills(&home, moodle, OUT_OF_100);
    let german = "Vorname;Nachname;ID-Nummer;Aufgabe: Blatt 3 (Punkte)\nÉtudiant;Un;0429;{-|10}\nStudent;Two;1170;{-|7,5}\n";
    assert_fills(&home, german, &["--column", "Blatt 3", "--out-of", "10"]);

    let blackboard = "\u{feff}\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\t\"Sheet 3 [Total Pts: 10 Score] |4711\"\n\
                      \"Un\"\t\"Étudiant\"\t\"un\"\t\"0429\"\t\"{Needs Grading|10}\"\n\
                      \"Two\"\t\"Student\"\t\"two\"\t\"1170\"\t\"{|7.5}\"\n";
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let [before, after] =
            sides(blackboard).map(|text| Vec::from_iter(text.encode_utf16().flat_map(unit)));
        assert_eq!(filled(&home, before, &[]).0, after);
    }
}

#[test]
fn an_export_that_a_spreadsheet_saved_keeps_its_bytes_and_finds_its_students() {
    let export =
        b"First name,Last name,ID number,Sheet 3\r\n\xc9tudiant,Un,0429,\r\nStudent,Two,1170,\r\n";
    let wanted = b"First name,Last name,ID number,Sheet 3\r\n\xc9tudiant,Un,0429,100\r\nStudent,Two,1170,75\r\n";
    let home = class();
    assert_eq!(filled(&home, export, OUT_OF_100).0, wanted);
    let moved = "ID,Student,Sheet 3 (7)\n,points\u{a0}possible,20\n{ \n|}1170,Student Two,{|15}\n";
    assert_fills(&home, moved, &[]);
    assert_fills(&home, "Name,ID number,Sheet 3\nEtudiant Un,429,{|100}\n", OUT_OF_100);
    assert_fills(
        &home,
        "Name,ID number,Sheet 3\nAnother,429,\nStudent Two,1170,{|75}\n",
        OUT_OF_100,
    );
    assert_fills(&home, "sep=;\r\nName;Student number;Sheet 3\r\nX;'0429;{|100}\r\n", OUT_OF_100);
    assert_fills(&home, "ID number,Sheet 3,Test; part 2\n0429,{|100},\n", OUT_OF_100);
}

#[test]
fn no_grade_goes_to_another_student_and_none_is_lost() {
    let home = class();
    hand_in(&home, "", "No Number", "B-1\n");
    hand_in(&home, "9999", "Not Enrolled", "B-1\n");
    hand_in(&home, "1170", "Wrong Digits", "skip\n");
    hand_in(&home, "5005", "Is Excused", "B-1\n");
    home.write("other.yaml", TWO_QUESTIONS).run("learn other.yaml --student Idle", "B-1\n").ok();
    home.run("progress --student Idle --id 6006 --export in/idle.json", "").ok();
    let shape = "Student,ID,SIS User ID,Section,Sheet 3 (71)\nPoints Possible,,,,20\n\
                 Étudiant Un,1,0429,A,{3|20}\nStudent Two,2,1170,A,{|15}\nIs Excused,3,5005,A,EX\n\
                 Idle,4,6006,A,17\nNo Number,9999,7007,A,\n";
    let said = assert_fills(&home, shape, &[]);
    for words in [
        "for No Number, because the hand-in has no student number",
        "for Not Enrolled (9999), because no row",
        "for Wrong Digits (1170), because another hand-in",
        "Étudiant Un (0429) from 3 to 20",
        "Idle (6006) has 17",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn a_missing_item_is_added_as_its_site_wants_it() {
    let home = class();
    let brightspace = "OrgDefinedId,{|Sheet 3 Points Grade <Numeric MaxPoints:100>,}End-of-Line Indicator\n#0429,{|100,}#\n";
    assert!(assert_fills(&home, brightspace, &[]).contains("--column \"week=ITEM\""));
    let canvas = "Student,ID,SIS User ID,Section,Sheet 31 (7){|,Sheet 3}\nPoints Possible,,,,5{|,100}\nStudent Two,2,1170,A,4{|,75}\n";
    assert_fills(&home, canvas, &[]);
}

#[test]
fn a_file_that_cannot_be_filled_is_refused_with_its_cause() {
    let home = class();
    for (export, option, cause) in [
        ("PK\x03\x04", "", "it is a workbook"),
        ("", "", "it is no table"),
        ("ID number,Sheet 3\n0429,\n1170", "", "row 3 has 1 cell"),
        ("Name,Sheet 3\nSomeone,\n", "", "(0429), no row of the export has"),
        ("ID number,Sheet 3\n0429,\n0429,\n", "", "(0429), several rows of the export have"),
        ("ID number,Sheet 3 (1),Sheet 3 (2)\n0429,,\n", "", "columns 2 and 3 both fit"),
        ("ID number,Name,Test (1)\n0429,,\n", "--column Exam", "one of `Test`"),
    ] {
        home.write("export.csv", export).run(&format!("{INTO} {option}"), "").fails(1, cause);
        assert!(!home.path("filled.csv").exists());
    }
    for points in ["0", "-5", "ten", "inf", "NaN"] {
        home.run(&format!("{INTO} --out-of={points}"), "").fails(2, "a number above 0");
    }
}

#[test]
fn a_number_in_several_rows_is_filled_in_for_none_of_them() {
    let shape = "ID number,Sheet 3\n0429,\n0429,\n1170,{|75}\n";
    let said = assert_fills(&class(), shape, OUT_OF_100);
    assert!(said.contains("for Étudiant Un (0429), because several rows"), "{said}");
}

#[test]
fn each_of_several_lessons_goes_into_the_item_that_is_chosen_for_it() {
    let home = class();
    home.write("course/week.yaml", SHEET).write("course/more.yaml", TWO_QUESTIONS);
    let [before, after] = sides("ID number,Name,One (1),Two (2)\n1170,Student Two,{|0},{|75}\n");
    home.write("export.csv", before);
    let into = INTO.replace("week.yaml", "course") + " --out-of 100";
    let run = |columns: &str| home.run(&format!("{into} {columns}"), "");
    run("--column Two").fails(1, "write LESSON=ITEM");
    run("--column week=Two --column more=Two").fails(1, "would both go into `Two`");
    run("--column week=Two --column more=One").fails(0, "`week` has 1 score in `Two`");
    assert_eq!(home.read("filled.csv"), after);
}

#[test]
fn a_seeded_quiz_has_a_column() {
    let home = class();
    let quiz = "quiz --skill nim --count 2 --seed 7 --student Quizzed";
    home.run(quiz, "reveal\nreveal\n").ok();
    home.run("progress --student Quizzed --id 8 --export in/8.json", "").ok();
    home.write("in/8.json", home.read("in/8.json").replace("revealed", "hinted"));
    let report = home.run("report in --gradebook", "");
    assert!(report.out.contains("id,name,week,quiz 7\n"), "{report:?}");
    assert!(
        report.out.contains("8,Quizzed,0,50\n") && report.out.contains(",75,0\n"),
        "{report:?}"
    );
}

#[test]
fn two_quizzes_of_one_seed_have_a_column_each() {
    let home = Home::new();
    for skill in ["nim", "bachet"] {
        home.run(&format!("quiz --skill {skill} --count 1 --seed 7 --student A"), "skip\n").ok();
    }
    home.run("progress --student A --export a.json", "").ok();
    let gradebook = home.run("report a.json --gradebook", "").ok();
    assert!(gradebook.contains(",quiz 7: 1 of bachet,quiz 7: 1 of nim\n"), "{gradebook}");
}
