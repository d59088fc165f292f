use super::sparse::{Mask, Sieve, SparseSpace, Tuning};
use super::*;

fn octal(digits: &[u8]) -> Takes {
    let with = |bit: u8| (0..digits.len()).filter(|&take| digits[take] & bit != 0).collect();
    Takes { leaving_nothing: with(1), leaving_one: with(2), leaving_two: with(4) }
}

/// Every code from 0.000 to 4.777.
fn short_codes() -> impl Iterator<Item = Takes> {
    (0..1024_u32).map(|code| {
        let digit = |shift: u32| (code >> shift & 7) as u8;
        octal(&[4 * digit(9), digit(6), digit(3), digit(0)])
    })
}

fn plain_mex(takes: &Takes, values: &[u32]) -> u32 {
    let heap = values.len();
    let mut seen = vec![false; 2 * values.iter().max().map_or(0, |&value| value as usize) + 2];
    seen[0] = takes.leaving_nothing.contains(&heap);
    for take in takes.leaving_one.iter().filter(|&&take| take < heap) {
        seen[values[heap - take] as usize] = true;
    }
    for rest in takes.leaving_two.iter().filter_map(|&take| heap.checked_sub(take)) {
        for small in 1..=rest / 2 {
            seen[(values[small] ^ values[rest - small]) as usize] = true;
        }
    }
    seen.iter().position(|&seen| !seen).unwrap() as u32
}

fn by_trying_every_split(takes: &Takes, last: usize) -> Vec<u32> {
    let mut values = Vec::new();
    while values.len() <= last {
        values.push(plain_mex(takes, &values));
    }
    values
}

/// Thresholds so low that a table of a few hundred heaps takes every branch.
fn small_tuning(dice: &mut Dice) -> Tuning {
    let mut roll = |range| dice.roll(range) as usize;
    Tuning { sparsity: roll(1..=6), probes_per_value: roll(0..=3), batch: roll(1..=20) }
}

fn assert_table_is_right(takes: &Takes, tunings: &[Tuning], last: usize) {
    let expected = by_trying_every_split(takes, last);
    for &tuning in tunings {
        let mut table = GrundyTable::tuned(takes.clone(), tuning);
        assert!(table.up_to(last, &|_, _| {}) == expected, "{takes:?} {tuning:?}");
    }
}

#[test]
fn every_three_digit_octal_game_has_the_values_of_a_plain_mex() {
    let mut dice = Dice::for_purpose(1, "short codes");
    for takes in short_codes() {
        assert_table_is_right(&takes, &[Tuning::FASTEST, small_tuning(&mut dice)], 400);
    }
}

#[test]
fn long_codes_have_the_values_of_a_plain_mex() {
    let mut dice = Dice::for_purpose(1, "long codes");
    for _ in 0..200 {
        let mut digits: Vec<u8> = (0..dice.roll(5..=17)).map(|_| dice.roll(0..=7) as u8).collect();
        digits[0] &= 4;
        assert_table_is_right(&octal(&digits), &[Tuning::FASTEST, small_tuning(&mut dice)], 300);
    }
}

#[test]
fn long_tables_without_a_period_have_the_values_of_a_plain_mex() {
    // One, two and three splitting digits. Only the parity of the heap makes 0.104 sparse.
    let codes = [
        [0, 0, 0, 7],
        [0, 6, 0, 0],
        [0, 1, 0, 4],
        [0, 2, 4, 4],
        [0, 3, 7, 6],
        [0, 5, 6, 0],
        [0, 7, 6, 4],
        [4, 0, 4, 5],
    ];
    for digits in codes {
        assert_table_is_right(&octal(&digits), &[Tuning::FASTEST], 10_000);
    }
}

#[test]
fn the_mask_spares_nearly_every_heap_of_a_sparse_game_the_search_of_all_splits() {
    // Heaps divide most unevenly by a bit that hardly any value has, but that mask spares none.
    for digits in [[0, 5, 6, 0], [0, 0, 5, 4], [0, 1, 4, 3], [0, 1, 0, 4], [4, 0, 4, 5]] {
        let takes = octal(&digits);
        let values = by_trying_every_split(&takes, 4_000);
        let mask = Mask::sparsest(&values, &takes, 128, Tuning::FASTEST.sparsity);
        let searched = (2_000..4_000).filter(|&heap| !mask.is_common(heap, values[heap])).count();
        assert!(searched < 20, "{digits:?}: {searched}");
    }
}

#[test]
fn values_that_differ_only_past_16_bits_are_told_apart() {
    let mut dice = Dice::for_purpose(1, "large values");
    let takes = octal(&[4, 0, 4]);
    for _ in 0..200 {
        let values = [(); 24].map(|()| (dice.roll(0..=7) | dice.roll(0..=1) << 16) as u32);
        let mut space = SparseSpace::new(&values, &takes, small_tuning(&mut dice));
        assert_eq!(space.next_value(&values, &takes), plain_mex(&takes, &values), "{values:?}");
    }
}

#[test]
fn the_first_value_past_16_bits_is_told_apart_from_0() {
    let mut sieve = Sieve::new(&[0, 0], 1);
    sieve.push(1 << 16);
    let has_split = |wanted| sieve.has_split(&[0, 0, 1 << 16], wanted);
    assert!(has_split(1 << 16));
    assert!(!has_split(0));
}

/// Asks for a proof from each length of table up to `longest`, and says whether there was one.
fn has_a_true_period(takes: &Takes, longest: usize) -> bool {
    let values = by_trying_every_split(takes, longest);
    let mut proofs = (1..=longest).filter_map(|count| Period::proved_by(&values[..count], takes));
    let Some(period @ Period { start, length }) = proofs.next() else { return false };
    assert!(proofs.all(|later| later == period), "{takes:?}");

    let needed = period.values_needed(takes);
    let far = by_trying_every_split(takes, 5 * needed + 100);
    let repeats = |heap: usize| far[heap] == far[heap + length];
    assert!((start..far.len() - length).all(repeats), "{takes:?} {period:?}");
    assert!(start == 0 || !repeats(start - 1), "{takes:?} {period:?}");

    // Whatever a table was asked before, it answers as a new one would.
    let mut table = GrundyTable::new(takes.clone());
    for _ in 0..2 {
        assert_eq!(table.period_within(needed - 2, &|_, _| {}), None, "{takes:?}");
        assert_eq!(table.period_within(needed - 1, &|_, _| {}), Some(period), "{takes:?}");
        for (heap, &value) in far.iter().enumerate() {
            assert_eq!(table.value(heap, &|_, _| {}), value, "{takes:?} at {heap}");
        }
        assert!(table.up_to(far.len() - 1, &|_, _| {}) == far, "{takes:?}");
    }
    true
}

#[test]
fn the_proved_periods_of_octal_games_hold_far_past_the_proof() {
    let with_moves = short_codes().skip(1);
    assert!(with_moves.filter(|takes| has_a_true_period(takes, 250)).count() > 500);
}

#[test]
fn the_proved_periods_of_subtraction_games_hold_far_past_the_proof() {
    for members in 1..1024 {
        let set: Vec<usize> = (1..=10).filter(|take| members >> (take - 1) & 1 == 1).collect();
        let takes = Takes { leaving_nothing: set.clone(), leaving_one: set, leaving_two: vec![] };
        assert!(has_a_true_period(&takes, 200), "{takes:?}");
    }
}

#[test]
fn a_table_counts_the_memory_of_its_values_but_not_of_their_repeats() {
    let bytes = |digits: &[u8], heap| {
        let mut table = GrundyTable::new(octal(digits));
        table.value(heap, &|_, _| {});
        table.bytes()
    };
    assert!((20_000..100_000).contains(&bytes(&[0, 6], 5_000)));
    assert!(bytes(&[0, 7, 7], 1_000_000) < 10_000);
}

#[test]
fn a_period_is_given_only_once_the_values_prove_it() {
    let period = |last| GrundyTable::new(octal(&[0, 7, 7])).period_within(last, &|_, _| {});
    assert_eq!(period(166), None);
    assert_eq!(period(167), Some(Period { start: 71, length: 12 }));
}

#[test]
fn a_seed_gives_the_same_rolls_everywhere() {
    let mut dice = Dice::for_purpose(7, "quiz");
    insta::assert_debug_snapshot!([(); 4].map(|()| dice.roll(1..=1000)));
}
