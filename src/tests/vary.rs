//! Each student's own numbers, and what their questions share.

use std::collections::{BTreeSet, HashSet};

use super::sitting::skill;
use crate::game::Solver;
use crate::lesson::{Action, CompiledLesson, Lesson, Numbers, Step};
use crate::progress::{ClassList, Student};
use crate::quiz::{Dealer, Standard, shared_recipes};
use crate::theory::Dice;
use crate::tutor::Label;

const MATCHES: &str = "
  - vary: n in 40..90, k in 3..6 if n mod (k+1) != 0
    say: There are {{n}} matches, and a move takes 1 to {{k}}.
    position: nim n max=k
    ask: move";

fn compiled(steps: &str) -> CompiledLesson {
    CompiledLesson::compile(format!("title: T\nsteps:{steps}").as_bytes(), "a")
}

fn instance(sheet: &mut CompiledLesson, seed: u64) -> Lesson {
    let made = sheet.instantiate(seed, &mut Solver::default());
    made.lesson.unwrap_or_else(|| panic!("{:?}", made.diagnostics))
}

fn numbers(step: &Step) -> Numbers {
    step.variant.clone().unwrap().numbers
}

/// What `check` says: the faults of the model, or else those of the other variants.
fn faults(steps: &str) -> Vec<String> {
    let mut sheet = compiled(steps);
    let solver = &mut Solver::default();
    let mut faults = sheet.instantiate(0, solver).diagnostics;
    if faults.is_empty() {
        faults = sheet.prove_variants(solver).1;
    }
    faults.into_iter().map(|fault| fault.cause).collect()
}

#[test]
fn students_get_their_own_numbers_and_the_same_outline() {
    let sheet = &mut compiled(MATCHES);
    let first = instance(sheet, 0);
    let mut seen = HashSet::new();
    for seed in 0..100 {
        let lesson = instance(sheet, seed);
        let step = &lesson.steps[0];
        let n = numbers(step).0["n"];
        let k = numbers(step).0["k"];
        assert!((40..=90).contains(&n) && (3..=6).contains(&k) && n % (k + 1) != 0);
        assert_eq!(step.position.as_ref().unwrap().to_string(), format!("nim {n} max={k}"));
        assert_eq!(step.say, Some(format!("There are {n} matches, and a move takes 1 to {k}.")));
        assert!(lesson.questions().eq(first.questions()));
        seen.insert((n, k));
    }
    assert!(seen.len() > 60, "{}", seen.len());
}

#[test]
fn numbers_outlast_edits_to_the_rest_of_the_lesson() {
    let count = "\n  - {vary: n in 1..999, say: \"Double {{n}}.\", ask: number, equals: 2n}";
    let edited = MATCHES.replace("There are", "You have") + "\n    hints: Try {{k+1}}.";
    let inserted = "\n  - {vary: n in 40..90, position: nim n 3, ask: move}";
    let before = instance(&mut compiled(&format!("{MATCHES}{count}")), 7);
    let after = instance(&mut compiled(&format!("{inserted}{count}{edited}")), 7);
    assert_eq!(before.steps[0].variant, after.steps[2].variant);
    assert_eq!(before.steps[0].questions[0].key, after.steps[2].questions[0].key);
    assert_eq!(numbers(&before.steps[1]).0["n"], numbers(&after.steps[1]).0["n"]);
}

#[test]
fn an_identity_is_the_number_or_else_the_name() {
    let identity = |name, id| Student::new(name, id).unwrap().identity();
    assert_eq!(identity("A", Some("S0429")), identity("B", Some(" s０429")));
    assert_ne!(identity("A", Some("0429")), identity("A", Some("429")));
    assert_eq!(identity("Student Zoë", None), identity("ZOE,  student", None));
    // Students' numbers follow from these, in every release.
    let sheet = &mut compiled(MATCHES);
    let seed = sheet.seed_of("0429");
    assert_eq!(numbers(&instance(sheet, seed).steps[0]).to_string(), "k = 5, n = 86");
}

#[test]
fn letters_work_in_every_key() {
    let steps = r#"
  - vary: n in 20..30, k in 3..4 if n mod (k+1) = 2
    position: nim n max=k
    claim: {value: n mod (k+1), wins: [A-(n mod (k+1))], loses: [take k], heaps: 0..k+1, lost: [0, k+1]}
    ask: move
    mistakes:
      A-k: That leaves {{n-k}}.
  - {ask: lost, heaps: 0..2k}
  - {show: [A-k, "A-{{k-1}}"]}
  - {ask: number, say: "How many of {{n}} are left?", equals: n - 2k + 1 + 0*value, mistakes: {n-k: No.}}
  - vary: k in 2..5
    positions: nim m max=k for m in 0..10k
    ask: pattern
    claim: {pattern: m mod (k+1) = 0}
  - vary: k in 2..5
    positions: nim (m+k) for m in 0..9
    ask: count
    where: m < k
  - vary: a, b in 2..3
    position: chomp axb
    say: Is $2^{{10a}} > \frac{{{a}}}{{b}}$? {{winner}} wins.
    ask: choice
    choices: [{text: "{{a}}", right: true}, {text: "{{a+1}}"}]
  - {vary: n in 9..12, practice: {like: nim n max=3}}"#;
    assert_eq!(faults(steps), [""; 0]);
    let lesson = instance(&mut compiled(steps), 3);
    let is_right = |index: usize, answer: i64| {
        let Action::Ask(exercise) = &lesson.steps[index].action else { return false };
        let answer = exercise.question.read(&answer.to_string()).unwrap();
        exercise.question.judge(&answer, &mut Solver::default()).label == Label::Correct
    };
    let own = |index: usize, letter: &str| numbers(&lesson.steps[index]).0[letter];
    assert!(is_right(3, own(0, "n") - 2 * own(0, "k") + 1));
    assert!(is_right(5, own(5, "k")));
    let a = own(6, "a");
    let formula = format!("$2^{{{}}} > \\frac{{{{{a}}}}}{{{}}}$", 10 * a, own(6, "b"));
    assert!(lesson.steps[6].say.as_ref().unwrap().contains(&formula), "{:?}", lesson.steps[6].say);
}

#[test]
fn the_lessons_letters_are_shared_and_leave_other_steps_alone() {
    let steps = "
  - {position: nim k 9, ask: move}
  - {vary: n in k+1..k+3, position: nim n k, ask: move}
  - {position: nim 1 2, ask: move}
vary: k in 1..8";
    let plain = instance(&mut compiled("\n  - {position: nim 1 2, ask: move}"), 0);
    let sheet = &mut compiled(steps);
    for seed in 0..20 {
        let steps = instance(sheet, seed).steps;
        let second = numbers(&steps[1]).0;
        assert_eq!(numbers(&steps[0]).0["k"], second["k"]);
        assert!((1..=3).contains(&(second["n"] - second["k"])));
        assert_eq!(steps[2].variant, None);
        assert_eq!(steps[2].questions[0].key, plain.steps[0].questions[0].key);
    }
    let (proved, _) = sheet.prove_variants(&mut Solver::default());
    assert_eq!(Vec::from_iter(proved.iter().map(|step| step.of)), [Some(8), Some(24)]);
}

#[test]
fn a_fault_names_its_variant() {
    let cases = [
        (
            "vary: n in 5..9, position: nim n max=3, claim: {winner: first}",
            "with n = 8, this claim is false",
        ),
        ("vary: n in 1..9, position: nim (5-n)", "with n = 6, this is -1"),
        (
            "vary: n in 1..9, say: \"{{1/(n-4)}}\"",
            "with n = 4, in `{{1/(n-4)}}`, this divides by zero",
        ),
        ("vary: n in 1..9, say: \"{{n}} {{m+1}}\"", "`m` is not known"),
        ("vary: n in 9..1, position: nim n", "no numbers can be found"),
        ("vary: n in 1..9, position: nim 3", "nothing uses the letters"),
        ("vary: value in 1..9, position: nim value", "has a meaning already"),
        ("vary: n from 1 to 9, position: nim n", ""),
    ];
    for (step, cause) in cases {
        let found = faults(&format!("\n  - {{{step}}}"));
        assert!(found.len() == 1 && found[0].contains(cause), "{step}: {found:?}");
    }
}

#[test]
fn too_many_variants_are_sampled_and_a_faulty_one_is_drawn_again() {
    let sheet =
        &mut compiled("\n  - {vary: \"a, b, c in 100..999\", position: nim a b c, ask: move}");
    let heaps =
        BTreeSet::from_iter((0..50).map(|seed| numbers(&instance(sheet, seed).steps[0]).0["a"]));
    assert!(heaps.len() > 40);
    let (proved, _) = sheet.prove_variants(&mut Solver::default());
    assert_eq!((proved[0].proved, proved[0].of), (500, None));

    let steps =
        "\n  - {vary: n in 1..400, position: nim n max=3}\n  - {ask: move, claim: {winner: first}}";
    let sheet = &mut compiled(steps);
    let drawn = Vec::from_iter((0..60).map(|seed| numbers(&instance(sheet, seed).steps[1]).0["n"]));
    assert!(
        drawn.iter().all(|n| n % 4 != 0) && BTreeSet::from_iter(&drawn).len() > 45,
        "{drawn:?}"
    );
    assert_eq!(numbers(&instance(&mut compiled(steps), 59).steps[1]).0["n"], drawn[59]);
}

/// `cargo test equally_hard -- --nocapture` prints the figures.
#[test]
fn copies_are_equally_hard() {
    let solver = &mut Solver::default();
    for name in ["nim", "kayles", "two-gaps", "bachet", "misere"] {
        let dice = &mut Dice::new(1);
        let recipes = shared_recipes(&[skill(name).into()], 8, dice);
        let recipes = Vec::from_iter(recipes.into_iter().map(|(_, recipe)| recipe));
        let standards = Standard::all(recipes.clone(), solver, dice);
        let mut spread = |is_even: bool| {
            let mut dealer = Dealer::default();
            let mut lost = BTreeSet::new();
            let mut sizes = BTreeSet::new();
            for _ in 0..30 {
                let items = if is_even {
                    dealer.deal_evenly(&standards, solver, dice)
                } else {
                    recipes.iter().map(|recipe| dealer.deal(recipe, solver, dice)).collect()
                };
                let positions = || items.iter().map(|item| &item.puzzle.position);
                lost.insert(positions().filter(|position| solver.is_lost(position)).count());
                let heaps = positions().flat_map(|position| position.sizes());
                sizes.insert(heaps.flatten().sum::<u64>());
            }
            (lost, *sizes.last().unwrap() as f64 / *sizes.first().unwrap() as f64)
        };
        let (lost, ratio) = spread(true);
        println!("{name}: lost {lost:?}, sizes {ratio:.2}; dealt freely {:.2?}", spread(false));
        assert!(lost.len() == 1 && ratio < 1.4, "{name}");
    }
}

#[test]
fn a_roster_is_read_as_people_and_course_sites_save_it() {
    let rosters = [
        "0429 Student A\n\n1170 Student B\n",
        "Student A (0429)\nStudent B (1170)",
        "0429;Student A\n1170;Student B;b1@example.org",
        "sep=;\nid;name\n=\"0429\";Student A\n'1170;Student B\n;\n",
        "First name,Last name,ID number,Institution,Email address\nStudent,A,0429,,a@example.org\nStudent,B,1170,,b@example.org",
        "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\nStudent A,7,0429,sa,One\nStudent B,8,1170,sb,One\nStudent B,8,1170,sb,Two\n\"Student, Test\",9,,x,One",
        "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\n\"A\"\t\"Student\"\t\"sa\"\t\"0429\"\n\"B\"\t\"Student\"\t\"sb\"\t\"1170\"",
        "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#0429,#sa,A,Student,#\n#1170,#sb,B,Student,#",
    ];
    let read = |text| {
        let list = ClassList::read(text);
        list.map(|list| Vec::from_iter(list.students.iter().map(ToString::to_string)))
    };
    for roster in rosters {
        assert_eq!(read(roster).unwrap(), ["Student A (0429)", "Student B (1170)"], "{roster}");
    }
    assert_eq!(read("A, Pupil\nPupil B").unwrap(), ["A Pupil", "Pupil B"]);
    let refused = [
        ("", "lists no student"),
        ("1,A\n1,B", "lines 1 and 2 have the same student number"),
        ("Nom,Matricule\nA,0429", "line 1 alone has no student number"),
        ("name,matricule\nA,0429", "no heading says so"),
        ("1,A,0429", "may both be"),
        ("id,name\n2.02E+11,A", "has rounded"),
    ];
    for (roster, cause) in refused {
        assert!(read(roster).unwrap_err().contains(cause), "{roster}");
    }
}
