use super::*;

#[test]
fn equal_positions_may_be_written_in_many_ways() {
    let cases = [
        ("NIM 3, 4,5", "nim 3 4 5"),
        ("nim\u{a0}1 3 5 7 Misère", "marienbad"),
        ("bachet 21 max=3", "nim take=3,1,2 21"),
        ("octal 5 code=0.770", "kayles 5"),
        ("octal 5 code=0.333", "nim 5 max=3"),
        ("nimr 1/8 turn=RED rows=8", "nimr rows=8 1/8"),
        ("nimbi 1 2 3 4 5 6 7 8 9 10 11 12 misere", "nimbi"),
    ];
    for (one, other) in cases {
        assert_eq!(position(one), position(other));
    }
}

#[test]
fn moves_are_read_generously() {
    let cases: [(&str, &str, &[&str]); 7] = [
        ("nimr rows=8 1/8 1/5", "A1-A5", &["a5", "a1 a5", "a1a5", "A1 to A5", "A1–A5"]),
        ("nim 3 7", "B-3", &["b 3", "take 3 from B", "B=4"]),
        ("nim 7", "A-3", &["3"]),
        ("kayles 1 9", "B=3+4", &["B pins 4-5", "b=4+3"]),
        ("kayles 1 9", "B-1", &["b pin 1", "b pins 9"]),
        ("towers BBWB", "A2", &["a 2"]),
        ("nimbi", "2-7", &["2 4 7", "7-2"]),
    ];
    for (text, printed, others) in cases {
        let read = |written| position(text).read_move(written).unwrap();
        assert_eq!(read(printed).to_string(), printed);
        others.iter().for_each(|other| assert_eq!(read(other), read(printed), "{other}"));
    }
}

#[test]
fn whatever_is_printed_reads_back() {
    let starts = [
        "nimr rows=12 1/12 3/7 turn=blue",
        "marienbad",
        "kayles 5 + nim 3",
        "lasker 6 2",
        "octal 9 code=4.07",
        "nim 9 max=3 + nim 8 take=2,5 misere",
        "towers BBWB - WW turn=white",
        "nimbi",
        "nimbi 4 normal",
    ];
    for start in starts.map(position) {
        for legal in start.moves() {
            assert_eq!(start.read_move(&legal.to_string()), Ok(legal.clone()));
            assert_eq!(position(&start.after(&legal).to_string()), start.after(&legal));
        }
    }
}

#[test]
fn a_split_adds_a_last_heap_and_letters_never_change() {
    let start = position("kayles 5 + nim 3");
    assert_eq!(
        start.after(&start.read_move("A=1+3").unwrap()).to_string(),
        "kayles 1 + nim 3 + kayles 3"
    );
}

#[test]
fn bad_positions_and_moves_get_the_cause_and_the_fix() {
    let positions = [
        "",
        "nin 3",
        "nim",
        "nim x",
        "nim 1,000",
        "nim 07",
        "nim 5 take=1, 3, 4",
        "nim 5 max=0",
        "nim 5 mx=3",
        "bachet 5",
        "octal 5 code=0.8",
        "nimr 1/2",
        "nimr rows=5 3/2",
        "nimr rows=5 1/6",
        "nimr rows=5 1/2 misere",
        "nimr rows=5 1/2 + nim 3 turn=white",
        "towers BX",
        "towers B misere",
        "nimbi 13",
        "nimbi 1 1",
    ];
    let moves = [
        ("nimr rows=8 1/8 1/5", "b6"),
        ("nimr rows=8 1/8 1/5", "c2"),
        ("nimr rows=8 1/8 1/5", "a1-b2"),
        ("nimr rows=8 1/8 1/5", "a8-a4"),
        ("nim 3 0", "b-1"),
        ("nim 3 4", "a-4"),
        ("nim 5 take=1,3", "2"),
        ("nim 5", "a=2+3"),
        ("towers BW", "a2"),
        ("nimbi 2 7", "2-7"),
        ("nimbi", "1 5"),
        ("nim 3 4", "3"),
    ];
    let positions =
        positions.map(|text| format!("{text}\n    {}", text.parse::<Position>().unwrap_err()));
    let moves = moves.map(|(text, typed)| match position(text).read_move(typed).unwrap_err() {
        Misread::Illegal { rule, .. } => format!("{typed} in {text}\n    {rule}"),
        other => format!("{typed} in {text}\n    {other:?}"),
    });
    insta::assert_snapshot!(joined(positions.iter().chain(&moves), "\n"));
}
