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

#[test]
fn limits_of_positions() {
    type Line = fn(usize) -> String;
    let limits: [(usize, Line); 17] = [
        (1_000, |n| format!("solve kayles 5 {}", "0 ".repeat(n - 2))),
        (1_000, |n| {
            format!(
                "solve {}",
                Vec::from_iter((1..=n).map(|it| format!("nim 1000000 take=1,{}", it % 300 + 3)))
                    .join(" + ")
            )
        }),
        (26, |n| format!("solve nimr rows=64 {}", "1/64 ".repeat(n))),
        (64, |n| format!("solve nimr rows={n} 1/{n}")),
        (1_000, |n| format!("solve nim {}", "7 ".repeat(n))),
        (26, |n| format!("solve towers {}", format!("{} ", "BW".repeat(30)).repeat(n))),
        (60, |n| format!("solve towers B{}", "W".repeat(n - 1))),
        (10_usize.pow(18), |n| format!("solve nim {n} 5")),
        (10_usize.pow(18), |n| format!("solve nim {n} 5 max=7 misere")),
        (1_000_000, |n| format!("solve kayles {n} + lasker {n}")),
        (1_000_000, |n| format!("table octal code=0.137 --to {n}")),
        (1_000, |n| format!("solve nim 1000000 take=3,{n}")),
        (16, |n| format!("solve octal 50 code=0.{}", "7".repeat(n))),
        (45, |n| format!("solve kayles {n} misere")),
        (45, |n| format!("table lasker misere --to {n}")),
        (24, |n| format!("solve kayles 8 + lasker 8 + octal {} code=0.137 misere", n - 16)),
        (16, |n| format!("solve kayles 4 + lasker 4 + nim 4 + octal {} code=0.07 misere", n - 12)),
    ];
    for (limit, line) in limits {
        assert!(!capped(&Home::new(), &line(limit), "").ok().is_empty());
        capped(&Home::new(), &line(limit + 1), "").fails(1, &format!("limit of {limit}"));
    }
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
