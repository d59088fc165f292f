use super::*;

#[test]
fn every_rectangle_but_the_poison_alone_is_won() {
    for (rows, length) in
        (1..=26).flat_map(|rows| (1..=26.min(60 / rows)).map(move |length| (rows, length)))
    {
        assert_eq!(wins(&format!("chomp {rows}x{length}")).is_empty(), rows * length == 1);
    }
}

#[test]
fn the_published_first_bites_win() {
    assert_eq!(wins("chomp 3x8"), "E2");
    let bar = position("chomp 3 × 8");
    assert_eq!(bar.after(&bar.read_move("bite e2").unwrap()), position("chomp 8 4 4"));
    assert_eq!(wins("chomp 8x10").split(' ').count(), 2);
    // A symmetric bar whose two arms are left is lost, by mirroring.
    assert!(wins("chomp 11 10 9 8 7 6 5 4 3 2 1").contains("B2"));
}

#[test]
fn a_bad_bar_or_bite_is_refused() {
    let cases = [
        ("chomp", "needs its rows"),
        ("chomp 3 4", "longer than"),
        ("chomp 3x0", "side of 0"),
        ("chomp 27", "limit of 26"),
        ("chomp 10x11", "limit of 100"),
        ("chomp 3x", "whole number"),
        ("chomp 3x4 2", "whole number"),
        ("chomp 2 misere", "poison"),
    ];
    for (text, cause) in cases {
        assert!(text.parse::<Position>().unwrap_err().cause.contains(cause), "{text}");
    }
    for bite in ["a1", "c2", "d1", "a0"] {
        assert!(
            matches!(position("chomp 3 2").read_move(bite), Err(Misread::Illegal { .. })),
            "{bite}"
        );
    }
}

#[test]
fn every_value_in_the_table_is_the_mex_of_its_options() {
    for start in ["chomp 9", "chomp 1 1 1 1", "chomp 9 6", "chomp 8 6 5 3 3 2 1 1", "chomp 5x5"] {
        let solver = &mut Solver::default();
        let mut left = vec![position(start)];
        let mut value = |bar: &Position| bar.value(solver).unwrap().nimber().unwrap();
        let mut seen = std::collections::HashSet::new();
        while let Some(bar) = left.pop() {
            let options = Vec::from_iter(bar.moves().map(|bite| bar.after(&bite)));
            assert_eq!(value(&bar), crate::theory::mex(options.iter().map(&mut value)), "{bar}");
            left.extend(options.into_iter().filter(|option| seen.insert(option.clone())));
        }
    }
}
