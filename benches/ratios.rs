//! The speed goals, each as a ratio of two runs on this machine. See `docs/performance.md`.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const NIMR: &str = env!("CARGO_BIN_EXE_nimr");
const JOURNAL: &str = include_str!("../tests/formats/v1/journal.jsonl");
const HAND_IN: &str = include_str!("../tests/formats/v1/hand-in.json");

/// Nine questions, of which six differ between students. Few students share their numbers.
const HOMEWORK: &str = "
title: Sheet
homework: true
allow: reveal
steps:
  - vary: n in 40..90, k in 3..6 if n mod (k+1) != 0
    say: There are {{n}} matches, and a move takes 1 to {{k}}. Find a winning move.
    position: nim n max=k
    ask: move
  - {vary: 'a, b, c in 9..30 if a xor b xor c != 0', position: nim a b c, ask: move}
  - {vary: 'a, b in 9..40', position: kayles a b, ask: value}
  - {vary: k in 3..9, positions: nim n max=k for n in 1..200, ask: count}
  - {vary: n in 5..30, say: 'In how many ways can a heap of {{n}} go?', ask: number, equals: 2^(n-1)}
  - {position: nim 3 5 7, ask: all-moves}
  - {position: chomp 3x4, ask: winner}
  - {practice: {skill: nim, count: 1}}
  - {say: Prove it., ask: text, points: 4}
";
const TEACHING: &str = include_str!("../docs/teaching.md");

/// A homework, and how a class does it.
struct Sheet {
    name: &'static str,
    yaml: String,
    /// One for each question that the tutor judges. It is empty where a miss would be the last try.
    guesses: &'static [&'static str],
    /// The questions after those, which are answered in writing.
    written: usize,
}

/// Octal codes, and the last heap of each one's table.
const TABLES: [(&str, usize); 8] = [
    ("0.77", 100_000),
    ("0.137", 100_000),
    ("0.007", 100_000),
    ("0.6", 1_000_000),
    ("0.376", 500_000),
    ("0.74", 100_000),
    ("0.764", 50_000),
    ("0.56", 653_578),
];
/// All of ogsolve's methods but the plain mex.
const PEER_METHODS: [&str; 4] = ["rc", "rcs", "rc2", "rc2s"];
/// How many three-digit codes the sweep draws.
const SAMPLE: usize = 64;
/// The sweep lengthens a table until ogsolve needs this long for it.
const SWEEP_SECONDS: f64 = 0.05;

/// The queen's column and row in Wythoff's game, from which 36 million moves can follow.
const QUEEN: usize = 300;
const MEMOISED_WYTHOFF: &str = "
import functools, itertools, sys
sys.setrecursionlimit(10_000)
@functools.cache
def value(a, b):
    reached = {value(k, b) for k in range(a)} | {value(a, k) for k in range(b)}
    reached |= {value(a - k, b - k) for k in range(min(a, b), 0, -1)}
    return next(mex for mex in itertools.count() if mex not in reached)
print(value(int(sys.argv[1]), int(sys.argv[1])))
";

/// The rows and columns of each board of Domineering.
const BOARDS: [(usize, usize); 2] = [(4, 5), (5, 5)];
/// Prints a board's value by the `cgt` crate, and the processor time of that call alone. The crate
/// is under the AGPL, so it only ever runs as a program of its own.
const CGT_DOMINEERING: &str = r#"
import sys, time, cgt_py
board = cgt_py.Domineering("|".join(["." * int(sys.argv[2])] * int(sys.argv[1])))
start = time.process_time()
value = board.canonical_form
print(time.process_time() - start, repr(value).split("'")[1])
"#;

const OWN_GAMES: &str = concat!(
    include_str!("../src/tests/games/shared.yaml"),
    "
  take: {shape: n, moves: {'take {k}': n -> n-k for k in 1..n}}
  squares: {shape: n, moves: {'take {k}': n -> n-k for k in 1..n if k is a square}}
  chain: {shape: n, moves: {down: n -> n-1 if n > 0 and all(k*k > 0 for k in 1..1000)}}
"
);
const TOO_LARGE: [&str; 22] = [
    "staircase 30 30 30 30 30 30 30",
    "wythoff 5000 5000",
    "turtles H^30",
    "moore 50 50 50 50 50",
    "grundys 100000",
    "kayles 70 misere",
    "chomp 10x10 + nim 20 misere",
    "pets 120 120 + pets 10 10 misere",
    "take 999999 misere",
    "squares 999999",
    "toads T^9_^9F^9",
    "toads T^7_^4F^7",
    "chain 999999",
    "domineering 12x12",
    "clobber 12x12",
    "domineering 6x6",
    "cram 6x6",
    "clobber 4x5",
    "tictactoe 5x5",
    "tictactoe 12x12",
    "domineering 6x6 misere",
    // The complete graph on nine joints.
    "hackenbush 0-1:B 0-2:R 0-3:R 0-4:B 0-5:B 0-6:R 0-7:R 0-8:B 1-2:B 1-3:R 1-4:R 1-5:B 1-6:B 1-7:R \
     1-8:R 2-3:R 2-4:B 2-5:B 2-6:R 2-7:R 2-8:B 3-4:R 3-5:B 3-6:B 3-7:R 3-8:R 4-5:B 4-6:R 4-7:R 4-8:B \
     5-6:B 5-7:R 5-8:R 6-7:R 6-8:B 7-8:R",
];

fn main() -> Outcome {
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(&folder)?;
    let is_asked = |name: &str| std::env::args().any(|argument| argument == name);
    if is_asked("games") {
        return chomp().and_then(|()| wythoff());
    } else if is_asked("boards") {
        return domineering();
    } else if is_asked("sweep") {
        return against_peer(sweep);
    } else if is_asked("homework") {
        return judged_hand_ins();
    } else if is_asked("strategies") {
        return strategies();
    } else if is_asked("start") {
        return start_up();
    } else if is_asked("refusals") {
        return refusals();
    } else if !is_asked("tables") {
        start_up()?;
        long_lessons()?;
        long_journals()?;
        many_hand_ins()?;
        judged_hand_ins()?;
        chomp()?;
        wythoff()?;
        domineering()?;
        strategies()?;
        refusals()?;
    }
    against_peer(tables)
}

fn command(program: &str, line: &str) -> Command {
    let mut command = Command::new(program);
    command.args(line.split(' ')).env("NIMR_HOME", ".").stdin(Stdio::null());
    command
}

/// The fastest of several runs, in seconds: noise only ever adds time.
fn fastest(runs: usize, mut work: impl FnMut() -> Outcome) -> Outcome<f64> {
    (0..runs).try_fold(f64::INFINITY, |best, _| {
        let start = Instant::now();
        work()?;
        Ok(best.min(start.elapsed().as_secs_f64()))
    })
}

fn seconds(runs: usize, program: &str, line: &str) -> Outcome<f64> {
    fastest(runs, || {
        let status = command(program, line).stdout(Stdio::null()).status()?;
        if status.success() { Ok(()) } else { Err(format!("`{program} {line}` failed").into()) }
    })
}

/// Processor time, which other work on the machine disturbs less than it does the clock.
/// Bash gives it to the millisecond, and GNU time only to ten.
fn cpu_seconds(program: &str, line: &str) -> Outcome<f64> {
    let mut bash = command("bash", "-c");
    bash.args([r#"time "$0" "$@" > /dev/null"#, program]).args(line.split(' '));
    let output = bash.env("TIMEFORMAT", "%3U %3S").env("LC_ALL", "C").output()?;
    let times = String::from_utf8(output.stderr)?;
    if !output.status.success() {
        return Err(format!("`{program} {line}` failed: {times}").into());
    }
    Ok(times.split_whitespace().map(str::parse::<f64>).sum::<Result<_, _>>()?)
}

/// Peak memory, by GNU time. Not a number where that is missing.
fn megabytes(line: &str) -> f64 {
    let output = command("time", "-f %M").arg(NIMR).args(line.split(' ')).output();
    let kilobytes =
        output.ok().and_then(|output| String::from_utf8_lossy(&output.stderr).trim().parse().ok());
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}

fn start_up() -> Outcome {
    let learn = "learn binary";
    let time = fastest(200, || {
        let _ = fs::remove_file("journal.jsonl");
        seconds(1, NIMR, learn).map(drop)
    })?;
    let ratio = time / seconds(200, NIMR, "--version")?;
    println!(
        "first question of `binary`: {ratio:.1}x --version ({:.1} ms), {:.1} MB",
        time * 1e3,
        megabytes(learn)
    );
    Ok(())
}

fn tenfold(
    name: &str,
    line: &str,
    small: usize,
    prepare: impl Fn(usize) -> std::io::Result<()>,
) -> Outcome {
    let measure = |size| -> Outcome<_> {
        prepare(size)?;
        Ok((seconds(9, NIMR, line)?, megabytes(line)))
    };
    let ((time, memory), (long_time, much_memory)) = (measure(small)?, measure(10 * small)?);
    println!(
        "ten times the {name}: {:.1}x the time, {:.1}x the memory",
        long_time / time,
        much_memory / memory
    );
    Ok(())
}

/// The bar of 100 squares that leads to the most others, against the largest square.
fn chomp() -> Outcome {
    let ragged = "solve chomp 20 14 11 9 7 6 5 4 4 3 3 2 2 2 2 1 1 1 1 1 1";
    let time = seconds(3, NIMR, ragged)?;
    let ratio = time / seconds(9, NIMR, "solve chomp 10x10")?;
    println!(
        "the hardest bar of Chomp: {ratio:.0}x 10x10 ({time:.2} s), {:.0} MB",
        megabytes(ragged)
    );
    Ok(())
}

/// A game from its rules, against the two programs that an instructor might write instead.
fn wythoff() -> Outcome {
    let line = format!("solve wythoff {QUEEN} {QUEEN} --json");
    let solved: serde_json::Value = serde_json::from_slice(&command(NIMR, &line).output()?.stdout)?;
    let time = seconds(9, NIMR, &line)?;
    let mut value = 0;
    let plain = fastest(9, || {
        value = plain_wythoff(black_box(QUEEN));
        Ok(())
    })?;
    if solved["value"] != value.to_string().as_str() {
        return Err("the value of Wythoff's game differs from the plain loop's".into());
    }
    println!(
        "wythoff {QUEEN} {QUEEN}: {:.1}x a plain loop ({time:.3} s), {:.0} MB",
        time / plain,
        megabytes(&line)
    );
    if command("python3", "--version").output().is_err() {
        println!("wythoff against Python: skipped; it needs `python3`");
        return Ok(());
    }
    let script = fastest(2, || {
        let mut python = command("python3", "-c");
        let output = python.args([MEMOISED_WYTHOFF, &QUEEN.to_string()]).output()?;
        if String::from_utf8(output.stdout)?.trim() != value.to_string() {
            return Err("the value of Wythoff's game differs from the script's".into());
        }
        Ok(())
    })?;
    println!("wythoff {QUEEN} {QUEEN}: {:.0}x as fast as memoised Python", script / time);
    Ok(())
}

fn plain_wythoff(last: usize) -> u32 {
    let side = last + 1;
    // For each value, the latest field that has a move to it.
    let mut values = vec![0_u32; side * side];
    let mut reached = vec![usize::MAX; 3 * side];
    for field in 0..side * side {
        let a = field / side;
        let b = field % side;
        for (step, count) in [(side, a), (1, b), (side + 1, a.min(b))] {
            for k in 1..count + 1 {
                reached[values[field - k * step] as usize] = field;
            }
        }
        values[field] = reached.iter().take_while(|&&from| from == field).count() as u32;
    }
    values[side * side - 1]
}

/// A game on a grid from its rules, against a Domineering that is written by hand in Rust.
fn domineering() -> Outcome {
    let import = command("python3", "-c").arg("import cgt_py").output();
    if !import.is_ok_and(|output| output.status.success()) {
        println!("boards: skipped; `pip install cgt-py==0.11.0 anywidget` provides the peer");
        return Ok(());
    }
    for (rows, cols) in BOARDS {
        let line = format!("solve domineering {rows}x{cols} --json");
        let solved: serde_json::Value =
            serde_json::from_slice(&command(NIMR, &line).output()?.stdout)?;
        let mut time = f64::INFINITY;
        let mut peer_time = f64::INFINITY;
        for _ in 0..3 {
            let mut peer = command("python3", "-c");
            peer.args([CGT_DOMINEERING, &rows.to_string(), &cols.to_string()]);
            let output = String::from_utf8(peer.env("RAYON_NUM_THREADS", "1").output()?.stdout)?;
            let (seconds, value) = output.trim().split_once(' ').ok_or("cgt printed no value")?;
            if solved["value"] != value {
                return Err(format!("the value of {rows}x{cols} differs from cgt's").into());
            }
            peer_time = peer_time.min(seconds.parse()?);
            time = time.min(cpu_seconds(NIMR, &line)?);
        }
        println!(
            "domineering {rows}x{cols}: {:.1}x as fast as cgt ({time:.3} s), {:.0} MB, equal",
            peer_time / time,
            megabytes(&line)
        );
    }
    Ok(())
}

/// Checking a claimed strategy, against checking a step that only has its family.
fn strategies() -> Outcome {
    let cases = [
        ("nim n max=3 for n in 0..20000", "take {n mod 4}"),
        ("nim a b for a in 0..100, b in 0..100", "A-{a-b} if a > b; B-{b-a}"),
        ("nim a b for a in 0..100, b in 0..100", "keep a = b"),
        ("fibonacci n m for n in 1..100, m in 1..100", "take {min(fibonacci_parts(n))}"),
    ];
    for (family, strategy) in cases {
        let solved = format!("title: T\nsteps:\n  - positions: {family}\n    ask: count\n");
        fs::write("solved.yaml", &solved)?;
        fs::write("judged.yaml", format!("{solved}    claim: {{strategy: '{strategy}'}}\n"))?;
        let solving = seconds(5, NIMR, "check solved.yaml")?;
        let judging = seconds(5, NIMR, "check judged.yaml")? - solving;
        println!(
            "judging `{strategy}`: {:.1}x solving `{family}` ({judging:.3} s)",
            judging / solving
        );
    }
    Ok(())
}

/// The time that each refusal takes, against solving `wythoff 500 500`.
fn refusals() -> Outcome {
    fs::write("own.yaml", OWN_GAMES)?;
    let baseline = seconds(3, NIMR, "solve wythoff 500 500")?;
    for position in TOO_LARGE {
        let line = format!("solve --lesson own.yaml {position}");
        let time = fastest(2, || {
            let output = command(NIMR, &line).output()?;
            if String::from_utf8(output.stderr)?.contains("past the limit") {
                Ok(())
            } else {
                Err(format!("`{position}` is not refused").into())
            }
        })?;
        println!("refusing `{position}`: {:.1}x wythoff 500 500 ({time:.2} s)", time / baseline);
    }
    Ok(())
}

fn long_lessons() -> Outcome {
    tenfold("lesson", "learn long.yaml --preview", 500, |steps| {
        let step = |n| {
            format!(
                "  - say: The value is {{{{value}}}}.\n    position: nim {n} 2 2\n    claim: {{value: {n}}}\n    ask: move\n"
            )
        };
        fs::write(
            "long.yaml",
            format!("title: Long\nsteps:\n{}", (1..=steps).map(step).collect::<String>()),
        )
    })
}

fn long_journals() -> Outcome {
    tenfold("journal", "progress", 10_000, |events| {
        fs::write(
            "journal.jsonl",
            JOURNAL.split_inclusive('\n').cycle().take(events).collect::<String>(),
        )
    })
}

fn many_hand_ins() -> Outcome {
    fs::create_dir("class")?;
    let paths: Vec<_> =
        (0..500).map(|number| Path::new("class").join(format!("{number}.json"))).collect();
    for (number, path) in paths.iter().enumerate() {
        fs::write(path, HAND_IN.replace("Étudiant 1", &format!("Student {number}")))?;
    }
    let parse = parsing(&paths)?;
    println!(
        "report on 500 hand-ins: {:.1}x parsing them",
        seconds(9, NIMR, "report class")? / parse
    );
    Ok(())
}

fn parsing(paths: &[PathBuf]) -> Outcome<f64> {
    fastest(9, || {
        paths.iter().try_for_each(|path| {
            black_box(serde_json::from_slice::<serde_json::Value>(&fs::read(path)?)?);
            Ok(())
        })
    })
}

/// A student's right answers, of which every third comes after a guess.
fn answers(sheet: &Sheet, id: usize) -> Outcome<String> {
    let mut preview = command(NIMR, &format!("learn sheet.yaml --preview --id {id}"));
    let revealed =
        String::from_utf8(preview.stdin(fs::File::open("reveal.txt")?).output()?.stdout)?;
    let solutions = revealed.split("answer is `").skip(1).filter_map(|rest| rest.split('`').next());
    let solutions = Vec::from_iter(solutions);
    if solutions.len() != sheet.guesses.len() {
        return Err(format!("{} has changed its questions", sheet.name).into());
    }
    let mut lines = String::new();
    for (number, (solution, &guess)) in (1..).zip(solutions.into_iter().zip(sheet.guesses)) {
        let guesses = (id + number).is_multiple_of(3) && guess != solution && !guess.is_empty();
        let miss = if guesses { format!("{guess}\n") } else { String::new() };
        lines += &format!("go {number}\n{miss}{solution}\n");
    }
    for number in (sheet.guesses.len() + 1..).take(sheet.written) {
        lines += &format!("go {number}\n{}\n\n", "Every move can be answered. ".repeat(15));
    }
    Ok(lines)
}

fn judged_hand_ins() -> Outcome {
    let (_, from_sheet) = TEACHING.split_once("# sheet3.yaml").ok_or("the manual has no sheet")?;
    let (of_manual, _) = from_sheet.split_once("```").ok_or("the manual's sheet has no end")?;
    judged_class(&Sheet {
        name: "the manual's sheet",
        yaml: format!("allow: reveal{of_manual}"),
        guesses: &["A-1", "4", "n is even", "A-1", "", "A-1"],
        written: 2,
    })?;
    judged_class(&Sheet {
        name: "a sheet with wide ranges",
        yaml: HOMEWORK.to_owned(),
        guesses: &["A-1", "B-3", "4", "40", "512", "A-1", "", "A-1"],
        written: 1,
    })
}

/// Each student does the homework with their own numbers, and the report judges every answer again.
fn judged_class(sheet: &Sheet) -> Outcome {
    let folder = tempfile::tempdir_in(".")?;
    std::env::set_current_dir(&folder)?;
    fs::create_dir("handed")?;
    fs::write("sheet.yaml", &sheet.yaml)?;
    fs::write("reveal.txt", "reveal\n".repeat(sheet.guesses.len()))?;
    let mut paths = Vec::new();
    for id in 0..300 {
        fs::write("answers.txt", answers(sheet, id)?)?;
        let mut learn = command(NIMR, &format!("learn sheet.yaml --student S{id} --id {id}"));
        learn.stdin(fs::File::open("answers.txt")?).output()?;
        let path = format!("handed/{id}.json");
        seconds(1, NIMR, &format!("progress --student S{id} --export {path}"))?;
        paths.push(path.into());
    }
    let line = "report handed --lesson sheet.yaml";
    if !command(NIMR, line).output()?.stderr.is_empty() {
        return Err(format!("honest work on {} gets a warning", sheet.name).into());
    }
    // They take turns, so that a slow spell of the machine hits both.
    let mut report = f64::INFINITY;
    let mut parsed = f64::INFINITY;
    for _ in 0..12 {
        report = report.min(seconds(3, NIMR, line)?);
        parsed = parsed.min(parsing(&paths)?);
    }
    let ratio = report / parsed;
    println!(
        "report --lesson on 300 hand-ins of {}: {ratio:.1}x parsing them ({report:.3} s)",
        sheet.name
    );
    Ok(std::env::set_current_dir("..")?)
}

fn against_peer(benchmark: fn() -> Outcome) -> Outcome {
    if command("ogsolve", "--version").output().is_err() {
        println!("tables: skipped; `cargo install ogsolve --version 0.0.7` provides the peer");
        return Ok(());
    }
    benchmark()
}

fn tables() -> Outcome {
    for (code, last) in TABLES {
        let timed = time_methods(code, last, PEER_METHODS)?;
        table(code, last, timed[0].method)?;
    }
    Ok(())
}

/// Every two-digit code that allows a move, and a seeded sample of three-digit ones.
fn sweep() -> Outcome {
    let two_digits = (1..128).map(|code| format!("{}.{:02o}", code / 64 * 4, code % 64));
    let three_digits = (0..1024).filter(|code| code % 8 != 0);
    let three_digits = three_digits.map(|code| format!("{}.{:03o}", code / 512 * 4, code % 512));
    let sample = fastrand::Rng::with_seed(1).choose_multiple(three_digits, SAMPLE);
    let mut ratios = Vec::new();
    for code in two_digits.chain(sample) {
        let mut last = 1_000_000 / 256;
        let mut timed = time_methods(&code, last, PEER_METHODS)?;
        while timed[0].seconds < SWEEP_SECONDS && last * 2 <= 1_000_000 {
            last *= 2;
            // A method that falls far behind could take minutes on a long table.
            let limit = 2.0 * timed[0].seconds + 0.01;
            let contenders = timed.iter().filter(|timing| timing.seconds < limit);
            timed = time_methods(&code, last, contenders.map(|timing| timing.method))?;
        }
        ratios.push((table(&code, last, timed[0].method)?, code));
    }
    ratios.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (worst, code) = &ratios[0];
    let median = ratios[ratios.len() / 2].0;
    println!("sweep of {} codes: worst {worst:.1}x ({code}), median {median:.1}x", ratios.len());
    Ok(())
}

struct Timing {
    method: &'static str,
    seconds: f64,
}

/// Runs each of these methods of ogsolve once. The fastest comes first.
fn time_methods(
    code: &str,
    last: usize,
    methods: impl IntoIterator<Item = &'static str>,
) -> Outcome<Vec<Timing>> {
    let mut timed = Vec::new();
    for method in methods {
        let seconds = cpu_seconds("ogsolve", &format!("{code} -n {last} -m {method}"))?;
        timed.push(Timing { method, seconds });
    }
    timed.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    Ok(timed)
}

/// How many times as fast as ogsolve nimr makes this table. Fails if their values differ.
fn table(code: &str, last: usize, method: &str) -> Outcome<f64> {
    let ours = format!("table octal code={code} --to {last} --json");
    let theirs = format!("{code} -n {last} -m {method}");
    let mut time = f64::INFINITY;
    let mut peer_time = f64::INFINITY;
    // Turns alternate, so that both meet any noise.
    for _ in 0..3 {
        peer_time = peer_time.min(cpu_seconds("ogsolve", &theirs)?);
        time = time.min(cpu_seconds(NIMR, &ours)?);
    }

    let table: serde_json::Value = serde_json::from_slice(&command(NIMR, &ours).output()?.stdout)?;
    let values: Vec<u32> = serde_json::from_value(table["values"].clone())?;
    if values != peer_values(&theirs)? {
        return Err(format!("the table of {code} to {last} differs from ogsolve's").into());
    }
    let ratio = peer_time / time;
    println!("table of {code} to {last}: {ratio:.1}x ogsolve -m {method} ({time:.3} s), all equal");
    Ok(ratio)
}

fn peer_values(line: &str) -> Outcome<Vec<u32>> {
    let output = String::from_utf8(command("ogsolve", line).arg("-p").output()?.stdout)?;
    let list = output.lines().find_map(|line| line.strip_prefix(" nimbers: "));
    let values = list.ok_or("ogsolve printed no values")?.split_whitespace().map(str::parse);
    Ok(values.collect::<Result<_, _>>()?)
}
