//! Each limit, just below it and just past it. On Linux, within 1 GiB.

use crate::home::*;

fn capped(home: &Home, line: &str, input: &str) -> Run {
    let args: Vec<&str> = line.split_whitespace().collect();
    if !cfg!(target_os = "linux") {
        return home.run_args(&args, input);
    }
    Run::of(
        home.command("sh"),
        &[&["-c", "ulimit -v 1048576; exec \"$0\" \"$@\"", NIMR], &args[..]].concat(),
        input,
    )
}

/// The position at the limit gets `answer`, and the next one is refused.
#[track_caller]
fn assert_limit(limit: usize, answer: &str, line: impl Fn(usize) -> String) {
    let out = capped(&Home::new(), &format!("{} --json", line(limit)), "").ok();
    assert!(out.contains(answer), "no {answer} in {}", &out[..out.len().min(300)]);
    capped(&Home::new(), &line(limit + 1), "").fails(1, &format!("limit of {limit}"));
}

#[test]
fn limits_of_positions() {
    assert_limit(1_000, r#""move":"A=2+2""#, |n| format!("solve kayles 5 {}", "0 ".repeat(n - 2)));
    // Equal heaps cancel, whatever their rule.
    assert_limit(1_000, r#""value":"0""#, |n| {
        let heap = |index| format!("nim 1000000 take=1,{}", index / 2 % 300 + 3);
        format!("solve {}", Vec::from_iter((0..n).map(heap)).join(" + "))
    });
    assert_limit(26, r#""winner":"blue""#, |n| format!("solve nimr rows=64 {}", "1/64 ".repeat(n)));
    assert_limit(64, r#""move":"A1-A63""#, |n| format!("solve nimr rows={n} 1/{n}"));
    assert_limit(1_000, r#""outcome":"lost""#, |n| format!("solve nim {}", "7 ".repeat(n)));
    assert_limit(26, r#""winner":"black""#, |n| {
        format!("solve towers {}", format!("{} ", "BW".repeat(30)).repeat(n))
    });
    assert_limit(60, &format!("1/{}", 1_u64 << 59), |n| {
        format!("solve towers B{}", "W".repeat(n - 1))
    });
    assert_limit(10_usize.pow(18), "A-999999999999999995", |n| format!("solve nim {n} 5"));
    assert_limit(10_usize.pow(18), r#""move":"B-4""#, |n| format!("solve nim {n} 5 max=7 misere"));
    // Kayles has value 1 at 4 more than a multiple of 12, and Lasker's Nim 999,999.
    assert_limit(1_000_000, r#""value":"999998""#, |n| format!("solve kayles {n} + lasker {n}"));
    assert_limit(1_000_000, r#"{"start":52,"length":34}"#, |n| {
        format!("table octal code=0.137 --to {n}")
    });
    assert_limit(1_000, r#""outcome":"lost""#, |n| format!("solve nim 1000000 1000000 take=3,{n}"));
    assert_limit(16, r#""move":"A=17+17""#, |n| format!("solve octal 50 code=0.{}", "7".repeat(n)));
}

#[test]
fn misere_play_is_limited_by_its_work() {
    let home = Home::new();
    let outcome = |position| {
        capped(&home, &format!("solve {position} misere --json"), "").json()[0]["outcome"].clone()
    };
    assert_eq!(
        ["nim 100 take=1,3,4", "nim 999996 take=1,3,4", "kayles 40"].map(outcome),
        ["won", "won", "won"]
    );
    assert_eq!(["nim 1000000 take=1,3,4", "kayles 20"].map(outcome), ["lost", "lost"]);
    capped(&home, "solve kayles 70 misere", "").fails(1, "limit of 2000000");
    capped(&home, "solve nim 20000 + kayles 1 misere", "").fails(1, "limit of 200000000");
}

#[test]
fn limits_of_games_written_as_rules() {
    let home = Home::new();
    home.write(
        "a.yaml",
        "games:
  ladder:
    shape: n
    moves:
      down: n -> n-1 if n > 0
  fan:
    shape: (a, b)
    moves:
      to {k}: (a, 1) -> (k, 0) for k in 1..a
  row:
    shape: (...)
    moves:
      down: (..., n) -> (..., n-1) if n > 0",
    );
    let solve = |position: &str| capped(&home, &format!("solve {position} --lesson a.yaml"), "");
    for (at_limit, past, limit) in [
        ("ladder 1999999", "ladder 2000001", "2000000 positions"),
        ("fan 1000000 1", "fan 1000001 1", "1000000 moves"),
        ("wythoff 500 500", "wythoff 1400 1400", "200000000 tries"),
    ] {
        assert!(solve(at_limit).ok().contains("Won for the first player"), "{at_limit}");
        solve(past).fails(1, &format!("limit of {limit}"));
    }
    solve(&format!("row {}1999999", "9000000000000000000 ".repeat(63))).fails(1, "limit of 500 MB");
}

#[test]
fn a_long_batch_forgets_what_it_no_longer_needs() {
    let lines = (1..=14).map(|half| format!("nim 1000000 take=1,{} misere\n", 2 * half + 1));
    let solved = capped(&Home::new(), "solve - --json", &lines.collect::<String>()).json();
    // With odd takes alone, the first player takes the last counter of an odd heap only.
    assert_eq!(solved.iter().filter(|line| line["outcome"] == "won").count(), 14);
}

#[test]
fn long_demonstrations_and_many_mistakes_are_handled() {
    let home = Home::new();
    let moves = vec!["1"; 20_000].join(",");
    home.write(
        "a.yaml",
        format!("title: T\nsteps:\n- {{position: nim 20001, show: [{moves}]}}\n- ask: move"),
    );
    assert!(capped(&home, "learn a.yaml", "a=0\n").ok().contains("Correct. A-1 empties"));
    let mistakes: String = (1..=2_000).map(|take| format!("    A-{take}: Not {take}.\n")).collect();
    home.write(
        "a.yaml",
        format!(
            "title: T\nsteps:\n- position: nim 1000000 3\n  ask: move\n  mistakes:\n{mistakes}"
        ),
    );
    assert!(capped(&home, "learn a.yaml", "a-1999\n").ok().contains("Not 1999."));
}

#[test]
fn limits_of_lessons() {
    let home = Home::new();
    let check = |text: String| capped(home.write("a.yaml", text), "check a.yaml", "");
    let padded = |size: usize| format!("{TWO_QUESTIONS}{}", "#".repeat(size - TWO_QUESTIONS.len()));
    check(padded(1 << 20)).ok();
    check(padded((1 << 20) + 1)).fails(1, "limit of 1 MB");
    let aliased = |times| {
        format!("title: &a {}\nsteps: [{}]", "x".repeat(100_000), "{say: *a},".repeat(times))
    };
    check(aliased(9)).ok();
    check(aliased(10)).fails(1, "limit of 1 MB");
    let nested = |depth: usize| {
        format!("title: T\nsteps: {}{}", "[".repeat(depth - 1), "]".repeat(depth - 1))
    };
    check(nested(32)).fails(1, "made of keys");
    check(nested(33)).fails(1, "limit of 32");
}

#[test]
fn limit_of_a_line() {
    let home = Home::new();
    let padded = |text: &str, size: usize| format!("{text}{}\n", " ".repeat(size - text.len()));
    let input = padded("b-1", 65_537) + &padded("b-1", 1_000_000) + &padded("b-1", 65_536);
    let out = capped(home.write("a.yaml", TWO_QUESTIONS), "learn a.yaml", &input).ok();
    assert_eq!((out.matches("limit of 64 KB").count(), out.matches("Correct").count()), (2, 1));
    capped(&home, "solve -", &padded("nim 1", 65_537)).fails(1, "limit of 64 KB");
}
