//! Values against a comparison that knows only the rules, and against published ones.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::*;
use crate::theory::{Dice, Fraction};

/// Games as bare trees, in which nothing is ever simplified.
#[derive(Default)]
struct Trees {
    options: Vec<[Vec<usize>; 2]>,
    forms: HashMap<WrittenForm, usize>,
    sums: HashMap<[usize; 2], usize>,
    orders: HashMap<[usize; 2], bool>,
}

impl Trees {
    fn tree(&mut self, options: [Vec<usize>; 2]) -> usize {
        self.options.push(options);
        self.options.len() - 1
    }

    fn of(&mut self, form: &WrittenForm) -> usize {
        if let Some(&known) = self.forms.get(form) {
            return known;
        }
        let options =
            Player::BOTH.map(|player| form.options(player).map(|to| self.of(&to)).collect());
        let tree = self.tree(options);
        *self.forms.entry(form.clone()).or_insert(tree)
    }

    fn add(&mut self, one: usize, other: usize) -> usize {
        if let Some(&known) = self.sums.get(&[one, other]) {
            return known;
        }
        let options = [0, 1].map(|side| {
            let mut options = Vec::new();
            options.extend(self.options[one][side].clone().iter().map(|&to| self.add(to, other)));
            options.extend(self.options[other][side].clone().iter().map(|&to| self.add(one, to)));
            options
        });
        let sum = self.tree(options);
        *self.sums.entry([one, other]).or_insert(sum)
    }

    fn is_at_least(&mut self, high: usize, low: usize) -> bool {
        if let Some(&known) = self.orders.get(&[high, low]) {
            return known;
        }
        let holds = !self.options[high][1].clone().iter().any(|&to| self.is_at_least(low, to))
            && !self.options[low][0].clone().iter().any(|&to| self.is_at_least(to, high));
        *self.orders.entry([high, low]).or_insert(holds)
    }

    fn compare(&mut self, one: usize, other: usize) -> Option<Ordering> {
        match [self.is_at_least(one, other), self.is_at_least(other, one)] {
            [true, true] => Some(Ordering::Equal),
            [true, false] => Some(Ordering::Greater),
            [false, true] => Some(Ordering::Less),
            [false, false] => None,
        }
    }
}

fn value(text: &str) -> GameValue {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> String {
    text.parse::<GameValue>().expect_err(text).to_string()
}

fn random_text(depth: usize, dice: &mut Dice) -> String {
    const NAMES: [&str; 18] = [
        "0", "0", "0", "*", "*", "*2", "*5", "^", "v", "^*", "v*2", "^^", "1", "-1", "1/2", "2",
        "1*", "-3/4v",
    ];
    if depth == 0 || dice.percent(25) {
        return dice.one_of(NAMES).to_owned();
    }
    let [left, right] = [(); 2].map(|()| {
        let count = dice.one_of([0, 1, 1, 1, 1, 1, 2, 2, 3]);
        Vec::from_iter((0..count).map(|_| random_text(depth - 1, dice))).join(",")
    });
    format!("{{{left}|{right}}}")
}

fn random_form(dice: &mut Dice) -> WrittenForm {
    random_text(3, dice).parse().unwrap()
}

#[test]
fn values_agree_with_play() {
    let dice = &mut Dice::new(19);
    for _ in 0..400 {
        let trees = &mut Trees::default();
        let forms = [random_form(dice), random_form(dice)];
        let [one, other] = forms.each_ref().map(WrittenForm::value);
        let [first, second] = forms.each_ref().map(|form| trees.of(form));
        assert_eq!(one.compare(other), trees.compare(first, second), "{forms:?}");
        assert_eq!(one == other, one.compare(other) == Some(Ordering::Equal), "{forms:?}");
        let canonical = trees.of(&one.clone().into());
        assert_eq!(trees.compare(first, canonical), Some(Ordering::Equal), "{forms:?}");
        let sum = one.plus(other).unwrap();
        let played = trees.add(first, second);
        let by_value = trees.of(&sum.clone().into());
        assert_eq!(trees.compare(played, by_value), Some(Ordering::Equal), "{forms:?}");
        assert_eq!(&sum.minus(other).unwrap(), one, "{forms:?}");
        assert_eq!(sum.mean(), one.mean() + other.mean(), "{forms:?}");
        assert!(sum.temperature() <= one.temperature().max(other.temperature()), "{forms:?}");
    }
}

#[test]
fn what_is_printed_reads_back_and_has_no_flaw() {
    let dice = &mut Dice::new(20);
    for _ in 0..400 {
        let form = random_form(dice);
        assert_eq!(form.to_string().parse(), Ok(form.clone()));
        assert_eq!(form.ascii().parse(), Ok(form.clone()));
        let sum = form.value().plus(random_form(dice).value()).unwrap();
        assert!(sum.ascii().is_ascii());
        assert_eq!([value(&sum.ascii()), value(&sum.to_string())], [sum.clone(), sum.clone()]);
        let [left, right] = Player::BOTH.map(|player| {
            Vec::from_iter(sum.options(player).map(|option| option.ascii())).join(",")
        });
        let spelt: WrittenForm = format!("{{{left}|{right}}}").parse().unwrap();
        assert_eq!((spelt.value(), spelt.first_flaw()), (&sum, None));
    }
}

#[test]
fn large_nimbers_add_as_small_ones_do() {
    let dice = &mut Dice::new(21);
    for _ in 0..200 {
        let game = value(&random_text(2, dice));
        let mut by_options = vec![game.clone()];
        let mut table = ValueTable::default();
        for star in 1..=26 {
            let nimber = GameValue::nimber(star);
            let [left, right] = Player::BOTH.map(|player| {
                let moved =
                    game.options(player).map(|to| table.value_of_sum([&to, &nimber]).unwrap());
                Vec::from_iter(moved.chain(by_options.iter().cloned()))
            });
            by_options.push(table.value_of_options([&left, &right]).unwrap());
            assert_eq!(
                table.value_of_sum([&game, &nimber]).as_ref(),
                Ok(&by_options[star as usize])
            );
        }
    }
    assert_eq!(value("±1 + *1000000").ascii(), "+-(1*1000000)");
    assert_eq!(value("{*1000000|-1}").compare(&value("*999999")), Some(Ordering::Less));
}

#[test]
fn textbook_values_are_read_and_named() {
    let cases = [
        ("{|}", "0"),
        ("{0|0}", "*"),
        ("{0,*|0,*}", "*2"),
        ("{0|*}", "↑"),
        ("{0,*|0}", "↑*"),
        ("^+^", "⇑"),
        ("{0|^}", "⇑*"),
        ("3.^", "↑3"),
        ("1 + ^^^*", "1+↑3*"),
        ("-v*", "↑*"),
        ("up star", "↑*"),
        ("{1|1}", "1*"),
        ("-1^", "-1↑"),
        ("+-1", "±1"),
        ("1±1", "{2|0}"),
        ("1 + -1", "0"),
        ("±1 + *", "±(1*)"),
        ("2|1/2", "{2|1/2}"),
        ("{2|{1|0}}", "{2||1|0}"),
        ("{*,0|-1}", "{0,*|-1}"),
        ("−0.75", "-3/4"),
        ("-1 1/2", "-3/2"),
        ("1½", "3/2"),
        ("{1/4|1}", "1/2"),
        ("{-5|3}", "0"),
        ("{999999|}", "1000000"),
        ("{1|0} + {1|0}", "1"),
        ("2 - (1^)", "1↓"),
        ("{*|*}", "0"),
    ];
    for (text, name) in cases {
        assert_eq!(value(text).to_string(), name, "{text}");
    }
}

#[test]
fn temperatures_are_the_published_ones() {
    let cases = [
        ("3", -1, 1),
        ("3/4", -1, 4),
        ("^*", 0, 1),
        ("0||0|-2", 0, 1),
        ("+-1", 1, 1),
        ("2|-1/2", 5, 4),
        ("2|1||-1", 5, 4),
        ("10|1||-1", 2, 1),
        ("{4|0},1|-3", 5, 2),
    ];
    for (text, numerator, denominator) in cases {
        assert_eq!(value(text).temperature(), Fraction::new(numerator, denominator), "{text}");
    }
}

#[test]
fn a_flaw_is_named() {
    let flaw = |text: &str| {
        let Flaw { form, player, option, kind } = text.parse::<WrittenForm>().ok()?.first_flaw()?;
        Some(format!("{form} {player} {option} {kind:?}"))
    };
    assert_eq!(flaw("{0,1|-1}").unwrap(), "{0,1|-1} Left 0 Dominated { by: 1 }");
    assert_eq!(flaw("{0|2}").unwrap(), "{0|2} Right 2 Reversible { through: 1 }");
    assert_eq!(flaw("{3|{*|*}}").unwrap(), "{*|*} Left * Reversible { through: 0 }");
    assert_eq!(flaw("{0|1}"), None);
}

#[test]
fn what_is_unclear_or_too_large_is_refused() {
    let cases = [
        ("1/3", "power of 2"),
        ("0.3", "power of 2"),
        ("1/0", "divided"),
        ("1/2^3", "power"),
        ("{2|1|0}", "ambiguous"),
        ("2 - 1^", "ambiguous"),
        ("±1^", "ambiguous"),
        ("{1}", "needs a `|`"),
        ("1,5", "needs a `|`"),
        ("{1|0", "`}` is missing"),
        ("1 2", "out of place"),
        ("↑²", "out of place"),
        ("", "missing"),
        ("10000000000000000", "10^15"),
        ("*99999999999999999999", "2^64"),
        ("^9999999", "ups"),
        ("{0||0|-1} + *1000000", "options of a nimber"),
        ("±1 + ^5000 + {0||0|-1}", "limit"),
    ];
    for (text, reason) in cases {
        assert!(refusal(text).contains(reason), "{text}: {}", refusal(text));
    }
    assert!(refusal(&"{".repeat(50_000)).contains("levels"));
    assert!(refusal(&format!("{}1{}", "±(".repeat(60), ")".repeat(60))).contains("terms"));
    let switches = Vec::from_iter((0..40).map(|power| format!("±{}", 1_u64 << power)));
    assert!(refusal(&switches.join(" ")).contains("steps"));
    let long = value(&switches[..12].join(" "));
    assert!(long.is_too_long() && long.to_string().contains('…') && long.abridged().len() < 200);
}
