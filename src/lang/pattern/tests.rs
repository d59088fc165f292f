use super::*;

fn letters(all: &str) -> Vec<String> {
    all.split(' ').map(str::to_owned).collect()
}

fn outcome(text: &str, read: impl Fn(&str) -> Worked<Pattern>) -> String {
    match read(text) {
        Ok(pattern) => {
            assert_eq!(
                read(&pattern.to_string()).unwrap().to_string(),
                pattern.to_string(),
                "{text}"
            );
            format!("{text}  =>  {pattern}\n")
        }
        Err(fault) => {
            format!("{text}  !!  [{}] {}; {}\n", &text[fault.span], fault.cause, fault.fix)
        }
    }
}

/// Each of the `texts` between bars, and how it is said back or refused.
fn conditions(family: &str, texts: &str) -> String {
    texts
        .split('|')
        .map(|text| outcome(text.trim(), |text| read_condition(text, &letters(family))))
        .collect()
}

#[test]
fn loose_conditions_on_one_letter() {
    insta::assert_snapshot!(conditions(
        "n",
        "even | Multiples of 4. | 1 mod 4 | 1mod4 | 0 or 2 mod 7 | n = 0 or 2 mod 7 | n mod 7 in {0, 2}
        | n % 7 == 0 or 2 | 0, 2 (mod 7) | {0, 2} mod 7 | 0 mod 7 and 2 mod 7 | n ≡ -1 (mod 4)
        | n = 4k+1 | 4k+1 | 7k or 7k+2 | 2^k - 1 | k² | n = 3k for some whole number k | 3k, k > 0
        | n = 2k and n != 4k | the odd numbers | not divisible by 3 | not divisible by 2 or 3
        | one more than a multiple of 4 | one less than a power of two | powers of two
        | remainder 1 when divided by 4 | n leaves a remainder of 0 or 2 when divided by 7
        | Fibonacci numbers | I think when N is a perfect square | if n is even | it's odd
        | 0, 2, 7, 9 | 0 2 7 | always | never | all except multiples of 3 | even except 2 and 4
        | odd multiples of three | neither even nor prime | n isn't prime | 0 and the odd numbers
        | even but not a multiple of 4 | even numbers greater than 2 | 3 < n <= 9 | 4 divides n
        | n is even or prime | (even and n > 4) or n = 1 | ends in 0 or 5 | n + 1 is a multiple of 3
        | any(n = k^2 for k in 0..n) | n in 1..5 | n/2 is an integer | all multiples of 5 | n != 1 mod 3"
    ));
}

#[test]
fn loose_conditions_on_two_letters() {
    insta::assert_snapshot!(conditions(
        "a b",
        "both odd | a and b are equal | same parity | all even | a = b | not both even | a odd, b even
        | both odd or both even | a and b are both multiples of 3 | a or b is even | neither is odd
        | a and b have different parity | a mod 2 = b mod 2 | a ≡ b (mod 3) | the sum is even
        | they differ by 1 | a is twice b | b is a square | a is a multiple of b | (k, 2k) | a xor b = 0
        | (1, 2), (3, 5) | a = 2k and b = 3k | a is one more than b | a = 0 or b = 0 | the heaps are equal
        | a and b are not equal | at least one is even | a = b = 0"
    ));
}

#[test]
fn ranges_steps_and_counts_keep_their_plain_meaning() {
    let one = "4-6, 56-111 | 4 to 6 or 56 to 111 | between 4 and 6 | n is between 4 and 6 | from 4 to 6 inclusive
        | 4<=n<=6, 56<=n<=111 | 0 and n > 5 | 4-6, n > 50 | n > 3, n < 9 | n = 3 and n > 1 | n mod 5 = 2-4
        | n = 7-2 | n = 2^5-40 | 2..4 mod 5 | n >= 1,500 | 1 or 2 more than a multiple of 3
        | 1, 2 or 3 less than a multiple of 4 | 0 or 1 more than a square | 3 does not divide n | 3 ∤ n
        | heaps that leave 0 or 2 when you divide by 5 | n = 11k+1, k = 0,1,2,... | sum(digits(n, 2)) is odd";
    let two = "exactly one is odd | only one of them is odd | exactly one of a and b is even | one heap is odd
        | two are even | one is odd and the other even | one even, one odd | (odd, even) | differ by 0 or 1
        | they differ by at most 1 | differ by exactly one | same remainder mod 4 | a != b mod 2
        | a-b = 4k for some integer k | a = b + 4k for some positive integer k | 2 is a divisor of a";
    let three = conditions("a b c", "exactly two are even | one is 0");
    insta::assert_snapshot!(conditions("n", one) + &conditions("a b", two) + &three);
}

#[test]
fn each_clause_ends_where_a_person_would_end_it() {
    let one = "anything but multiples of 4 | all heaps but 0 | multiples of 5 or 2 mod 5 | multiples of 2 or 3
        | a multiple of 5 or 2 more than a multiple of 5 | multiple of 5 or 5k+2 | powers of 2 or 0
        | multiples of 4 and 0 | odd (including 0) | 4k+1, 2 or 3 | 2 or 4k+1 | remainder 1-3 when divided by 4
        | 1-3 more than a multiple of 4 | 1-3 mod 4 | n mod 5 = 0-2 except 1 | 1..n mod 4 | every 4 | every 4k
        | n = multiple of 4 | n must be even | the remainder when n is divided by 4 is 0
        | remainder 0 when n is divided by 4 | no remainder when divided by 4 | n=4k, k∈ℕ
        | n = 4k where k is a non-negative integer | n=4k where k is a natural number";
    let two = "a even b odd | a=1 b=2 | a = 2 b | a odd b odd or a even b even | a is at least 2 more than b
        | both of the form 2k | the two heaps are equal | two equal heaps";
    let values =
        "0 1 2 3 0 1 2 3 0 ... | 0 for even, 1 when n is odd | remainder when divided by 4";
    let read = |text: &str| outcome(text.trim(), |text| read_formula(text, &letters("n")));
    let values: String = values.split('|').map(read).collect();
    insta::assert_snapshot!(conditions("n", one) + &conditions("a b", two) + &values);
}

#[test]
fn steps_and_ranges_cannot_multiply_past_the_limit() {
    let cause = |text: String| read_condition(&text, &letters("n")).unwrap_err().cause;
    assert!(cause("1 or 2 more than ".repeat(50) + "even").contains("past the limit"));
    assert!(cause("1-99 more than ".repeat(50) + "even").contains("past the limit"));
    assert!(cause("1-99, ".repeat(150) + "1-99 mod 100").contains("end of the range"));
}

#[test]
fn bars_are_a_size_where_a_number_must_start() {
    let said = |text| read_condition(text, &letters("a b")).unwrap().to_string();
    assert_eq!(said("|a-b| <= 1"), "abs(a - b) <= 1");
    assert_eq!(said("3 | |a-b| or 2|a"), "abs(a - b) is a multiple of 3 or a is a multiple of 2");
}

#[test]
fn an_integer_may_be_negative() {
    for (text, same) in [
        ("a - b = 4k for some integer k", "4 divides a - b"),
        ("a != b + 3k where k is an integer", "not 3 divides a - b"),
        ("a - b = k^3 + k for some integer k", "any(a - b = k^3 + k for k in -9..9)"),
    ] {
        let [one, other] = [text, same].map(|text| read_condition(text, &letters("a b")).unwrap());
        for values in (0..400).map(|n| [n / 20, n % 20]) {
            assert_eq!(one.holds(&values, &mut 999), other.holds(&values, &mut 999), "{text}");
        }
    }
}

#[test]
fn a_case_may_have_a_new_letter() {
    let lasker = "n+1 if n = 4k+3, n-1 if n = 4k+4, otherwise n";
    let cases = read_formula(lasker, &letters("n")).unwrap();
    let values = (0..9).map(|n| cases.value(&[n], 0, &mut 99).unwrap().to_integer());
    assert_eq!(Vec::from_iter(values), [0, 1, 2, 4, 3, 5, 6, 8, 7]);
    assert_eq!(
        read_formula(&cases.to_string(), &letters("n")).unwrap().to_string(),
        cases.to_string()
    );
}

#[test]
fn slips_and_double_readings_are_refused() {
    let one = "| lost | value = 0 | winning_moves = 0 | x is even | m mod 4 = 0 | n > k | x | 4n+1 | n = 4n+1
        | n = 2j + 3k | 0, 4, 8, ... | 1, 2, 4, ... | multiples of 3 and 5 | squares and primes
        | multiples of 4 plus 1 | not even or prime | 1 mod 2 and 1 mod 3 | n = 2k and n = 3k
        | n = 1, n = 2 | 9 or 0 mod 4 | 1,000 | n = 2^k - k | n + 1 mod 4 = 0 | bananas | n = k!
        | n! is even | multiples of 100!";
    insta::assert_snapshot!(
        conditions("n", one)
            + &conditions("a b", "a = b mod 2 | even | ab = 4 | 4 = BA | a + ab = 4")
    );
}

#[test]
fn strict_conditions_keep_their_meaning() {
    let read = |text| read_condition(text, &letters("a b c"));
    for (text, said) in [
        ("a != b != c", "a != b and b != c"),
        ("a != b < c", "a != b and b < c"),
        ("7 - 2 not in digits(a)", "7 - 2 not in digits(a)"),
        ("5 ∉ digits(a)", "5 not in digits(a)"),
        (
            "if a is divisible by 3 then b = 0 else b = 1",
            "if a is a multiple of 3 then b = 0 else b = 1",
        ),
        ("any(a - k is a power of 2 for k in 0..2)", "any(a - k is a power of 2 for k in 0..2)"),
    ] {
        assert_eq!(read(text).unwrap().to_string(), said);
    }
    assert!(read("a = b = 0 mod 3").unwrap_err().cause.contains("two ways"));
}

#[test]
fn formulas_and_lists() {
    let texts = "n mod 3 | g(n) = N % 3. | the value is floor(n/2) | 0 | 0 1 0 1 2 3 2 repeating
        | 0, 0, then 1, 2 repeated | 0 0 (1 2) | repeat 0 1 | 0 if n is even, otherwise 1
        | 0 if even, 1 otherwise | if n is odd then 1 else 0 | the remainder when n is divided by 3
        | 0 1 2 | 0 1 2 ... | 012 repeating | 0 1 repeating 2 | value | k mod 3 | n is even
        | 0 if even, 1 if odd | 0 if n in {0, 1}, min(n, 2) if n is odd and 3 if n is even
        | 0 if n = 0, 1 if n is odd, otherwise 2 | 0 if even";
    let read = |text: &str| outcome(text.trim(), |text| read_formula(text, &letters("n")));
    insta::assert_snapshot!(texts.split('|').map(read).collect::<String>());
}

#[test]
fn cases_that_leave_a_gap_give_no_value_there() {
    let cases = read_formula("0 if n < 3, 1 if n > 3", &letters("n")).unwrap();
    let value = |n| {
        cases.value(&[n], 0, &mut 9).map(|number| number.to_integer()).map_err(|fault| fault.cause)
    };
    assert_eq!([2, 3, 4].map(value), [Ok(0), Err("none of the cases holds".to_owned()), Ok(1)]);
}

#[test]
fn a_list_starts_at_the_first_position() {
    let list = read_formula("7 8 then 1 2 3 repeating", &letters("n")).unwrap();
    let values = (5..13).map(|n| list.value(&[n], 5, &mut 9).unwrap().to_integer());
    assert_eq!(values.collect::<Vec<_>>(), [7, 8, 1, 2, 3, 1, 2, 3]);
}

#[test]
fn an_unknown_letter_agrees_with_trying_every_value() {
    let forms = "4k+5 | k/3 | 50-3k | 2^k-1 | 3*2^(k-1) | k^2 | k(k-1)/2 | (k-9)^2 | 90-k^2 | 0k+7
        | k^3-20k^2+100k | floor(3k/2) | floor(k/2)*1 | k*2^k+1";
    let family = letters("n");
    for form in forms.split('|') {
        for more in ["", "and k is odd"] {
            let solved = read_condition(&format!("n = {form} {more}"), &family).unwrap();
            let last = if form.contains("2^") { 20 } else { 400 };
            let tried =
                read_condition(&format!("any(n = {form} {more} for k in 0..{last})"), &family)
                    .unwrap();
            for n in 0..120 {
                let [solved, tried] = [&solved, &tried].map(|rule| rule.holds(&[n], &mut 1000));
                assert_eq!(solved, tried, "{n} = {form} {more}");
            }
        }
    }
}

#[test]
fn an_unknown_letter_costs_few_steps_however_large_the_number() {
    for (form, n) in [("4k+1", i64::MAX - 2), ("k^2", 1 << 60), ("2^k - 1", (1 << 61) - 1)] {
        let pattern = read_condition(form, &letters("n")).unwrap();
        assert_eq!([n, n - 1].map(|n| pattern.holds(&[n], &mut 100)), [Ok(true), Ok(false)]);
    }
}

#[test]
fn an_overflow_before_the_search_ends_is_a_fault() {
    let pattern = read_condition("n = 0*2^k + 1", &letters("n")).unwrap();
    let fault = pattern.holds(&[2], &mut 1000).unwrap_err();
    assert_eq!(fault.cause, "this number does not fit in 64 bits");
}
