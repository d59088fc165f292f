use super::*;

fn octal(digits: &[u8]) -> Takes {
    let with = |bit: u8| (0..digits.len()).filter(|&take| digits[take] & bit != 0).collect();
    Takes { leaving_nothing: with(1), leaving_one: with(2), leaving_two: with(4) }
}

fn by_trying_every_split(takes: &Takes, last: usize) -> Vec<u32> {
    let mut values: Vec<u32> = Vec::new();
    for heap in 0..=last {
        let mut seen = vec![false; 4096];
        seen[0] = takes.leaving_nothing.contains(&heap);
        for take in takes.leaving_one.iter().filter(|&&take| take < heap) {
            seen[values[heap - take] as usize] = true;
        }
        for rest in takes.leaving_two.iter().filter_map(|&take| heap.checked_sub(take)) {
            for small in 1..=rest / 2 {
                seen[(values[small] ^ values[rest - small]) as usize] = true;
            }
        }
        values.push(seen.iter().position(|&seen| !seen).unwrap() as u32);
    }
    values
}

fn assert_table_is_right(digits: &[u8], last: usize) {
    let takes = octal(digits);
    let expected = by_trying_every_split(&takes, last);
    assert!(GrundyTable::new(takes).up_to(last, &|_, _| {}) == expected, "code {digits:?}");
}

#[test]
fn every_three_digit_octal_game_has_the_values_of_a_plain_mex() {
    for code in 1..1024_u32 {
        let digit = |shift: u32| (code >> shift & 7) as u8;
        assert_table_is_right(&[4 * digit(9), digit(6), digit(3), digit(0)], 400);
    }
}

#[test]
fn long_tables_without_a_period_have_the_values_of_a_plain_mex() {
    assert_table_is_right(&[0, 0, 0, 7], 20_000);
    assert_table_is_right(&[0, 6], 20_000);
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
