//! `ask: strategy`: its verdicts, its form, `try`, and a naive verifier to hold it against.

use super::sitting::{PIPE, Sitting, lesson, typing};
use crate::game::Solver;
use crate::lesson::{Action, check};
use crate::progress::{Fact, Grade};
use crate::runner::{Event, Start};
use crate::text::{joined, one_line};
use crate::theory::Dice;
use crate::tutor::{Label, Question, Verdict};

const GAMES: &str = concat!(
    include_str!("games/shared.yaml"),
    "
  halves:
    shape: n
    moves:
      split off {k}: n -> n-k & k for k in 1..n-1
"
);
const TWO_HEAPS: &str = "positions: nim a b for a in 0..6, b in 0..6";
const BACHET: &str = "positions: nim n max=3 for n in 0..20";
const NIMR: &str = "positions: nimr rows=6 gaps=a,b for a in 0..3, b in 0..3";

fn yaml(step: &str) -> String {
    format!("title: T\n{GAMES}steps:\n  - ask: strategy\n    {}", step.replace('\n', "\n    "))
}

fn question(step: &str) -> Question {
    let Action::Ask(exercise) = &lesson(&yaml(step)).steps[0].action else { unreachable!() };
    exercise.question.clone()
}

fn verdict(question: &Question, line: &str) -> Verdict {
    match question.read(line) {
        Ok(answer) => question.judge(&answer, &mut Solver::default()),
        Err(misread) => Verdict::misread(&misread, &question.example()),
    }
}

#[track_caller]
fn assert_verdict(step: &str, line: &str, label: Label, words: &str) {
    let verdict = verdict(&question(step), line);
    let said = verdict.words.to_string();
    assert!(verdict.label == label && said.contains(words), "{line}: {}. {said}", verdict.label);
}

#[test]
fn any_strategy_that_wins_is_correct_and_reads_back() {
    let second = |family: &str| format!("{family}\nas: second");
    for (step, line) in [
        (TWO_HEAPS, "keep a = b"),
        (TWO_HEAPS, "A-{a-b} if a > b; B-{b-a}"),
        (TWO_HEAPS, "a-{a-b} if a > b; b=a"),
        (TWO_HEAPS, "take {a-b} from a if a > b; take {b-a} from b."),
        (&second(TWO_HEAPS), "after A-{k}: B-{k}; after B-{k}: A-{k}"),
        (&second(TWO_HEAPS), "After A=k: B=k; after take k from B: A-k"),
        (BACHET, "take {n mod 4}"),
        (BACHET, "keep multiples of 4"),
        (BACHET, "keep n divisible by 4"),
        (BACHET, "keep n mod 4 = 0 by take {k}"),
        (&second(BACHET), "after take {k}: take {4-k}"),
        (&second(BACHET), "after take 1: take 3; after take 2: take 2; take 1"),
        ("positions: nim n max=m for n in 0..20, m in 1..4", "take {n mod (m+1)}"),
        ("positions: nim n max=3 misere for n in 1..20", "keep n mod 4 = 1"),
        ("position: nim 21 max=3", "take {n mod 4}"),
        ("position: nim 5 5", "keep a = b"),
        ("positions: pets a a for a in 1..9", "adopt {a} of each"),
        ("positions: pets a b for a in 1..9, b in 1..9 if a = b", "adopt a of each if a = b"),
        (
            "position: pets 1 2",
            "after adopt {k} kittens: adopt {b} puppies; after adopt 1 puppies: adopt 1 of each; adopt a kittens if b = 0; adopt b puppies",
        ),
        ("positions: chomp a b for a in 1..7, b in 1..7 if b <= a", "keep a = b + 1"),
        (NIMR, "keep a = b by advancing"),
        (NIMR, "advance {a-b} in A if a > b; advance {b-a} in B"),
        ("positions: nimr rows=6 gaps=a,b for a in 0..3, b in 0..0", "keep a = 0 and b = 0"),
        (
            "position: nimr rows=5 2/3 2/3",
            "after retreat {k} in A: advance {k} in A; after retreat {k} in B: advance {k} in B",
        ),
    ] {
        let question = question(step);
        let said = verdict(&question, line);
        assert_eq!(said.label, Label::Correct, "{line}: {}", said.words);
        let answer = question.read(line).unwrap();
        assert_eq!(question.read(&answer.to_string()).unwrap(), answer, "{line}");
    }
    assert_verdict(TWO_HEAPS, "keep a = b", Label::Correct, "from 49 positions. That is evidence");
    assert_verdict(NIMR, "keep a = b by advancing", Label::Correct, "from 196 positions");
}

#[test]
fn a_strategy_fails_in_four_ways_from_its_smallest_position() {
    let fails = |step, line, words| assert_verdict(step, line, Label::NotQuite, words);
    fails(TWO_HEAPS, "A-{a-b} if a > b", "a = 0, b = 1, where you start. None of your rules");
    fails(
        BACHET,
        "take {n}",
        "n = 5, where you start. Your rule take {n} gives take 5, which is illegal",
    );
    fails(TWO_HEAPS, "A-{a-b}", "Here a - b is -1");
    fails(
        BACHET,
        "take 1",
        "n = 2, where you start. The shortest game that beats it has 2 moves. The win slips at move 1, with A-1",
    );
    fails(NIMR, "keep a = b", "go round in a circle");
    for (step, rule) in [
        ("position: nimr rows=6 2/4 2/5 + nim 0", "keep a = b"),
        ("position: nim 0 + nimr rows=6 2/4 2/5", "keep b = c"),
        ("position: -nimr rows=6 2/4 2/5", "keep a = b"),
    ] {
        fails(step, rule, "go round in a circle");
        assert_verdict(step, &format!("{rule} by advancing"), Label::Correct, "It wins");
    }
    fails(
        "positions: nim n max=3 misere for n in 1..9",
        "keep n mod 4 in {0, 1}",
        "has made the last move",
    );
}

#[test]
fn a_line_that_is_no_strategy_costs_no_try() {
    let unread = |step, line, words| assert_verdict(step, line, Label::Unreadable, words);
    unread(TWO_HEAPS, "keep lost", "what the solver knows");
    unread(TWO_HEAPS, "keep value = 0", "what the solver knows");
    unread(TWO_HEAPS, "copy my opponent", "build a rule from a form");
    unread(TWO_HEAPS, "take {a}", "is no move of this game");
    unread(TWO_HEAPS, "A-{c}", "not known here");
    unread(TWO_HEAPS, "A-{a", "braces");
    unread(BACHET, "after take k: take 4-k", "needs braces");
    unread(BACHET, "take n mod 4", "needs braces");
    unread(BACHET, "after take k", "colon");
}

#[test]
fn check_proves_a_claimed_strategy() {
    let causes = |step: String| {
        let checked = check(yaml(&step).as_bytes(), "a", &mut Solver::default());
        joined(checked.diagnostics.iter().map(|diagnostic| &diagnostic.cause), " | ")
    };
    assert_eq!(causes(format!("{BACHET}\nclaim: {{strategy: \"take {{n mod 4}}\"}}")), "");
    assert!(
        causes(format!("{BACHET}\nclaim: {{strategy: take 1}}"))
            .contains("from `nim 2 max=3`, it fails after A-1, A-1")
    );
    assert!(causes("position: nim 4 max=3\nas: first".to_owned()).contains("wins none"));
    assert!(causes(BACHET.to_owned()).contains("nothing shows"));
}

#[test]
fn problems_from_maths_circles_can_be_posed() {
    let checked = check(include_bytes!("circles.yaml"), "a", &mut Solver::default());
    assert_eq!(checked.diagnostics, []);
    assert_eq!(checked.lesson.unwrap().questions().count(), 13);
}

fn sitting(step: &str, lines: &[&str]) -> (String, Option<Grade>) {
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson(&yaml(step)), Start::Step(0), typing(lines));
    let grade = sitting.events.iter().find_map(|event| match event {
        Event::Record(Fact::Finished { grade, .. }) => Some(*grade),
        _ => None,
    });
    (one_line(&sitting.text), grade)
}

#[test]
fn a_strategy_is_built_from_a_form_and_tried_at_no_cost() {
    let build = ["answer", "4 - k", "always"];
    let trial = ["try", "8", "take 1", "take 3", "hand in"];
    let (text, grade) = sitting(&format!("{BACHET}\nas: second"), &[&build[..], &trial].concat());
    assert!(text.contains("after take {k}: take {4 - k}"), "{text}");
    assert!(text.contains("Your strategy wins this game."), "{text}");
    assert_eq!(grade, Some(Grade::Unaided), "{text}");

    let (text, grade) =
        sitting(NIMR, &["keep", "equal", "a", "b", "that is all", "advancing", "hand in"]);
    assert_eq!(grade, Some(Grade::Unaided), "{text}");
    let (text, grade) = sitting(
        BACHET,
        &["try take 1", "2", "take 1", "delete last", "play", "cancel", "take 1", "take {n mod 4}"],
    );
    assert!(text.contains("Here the win slips away."), "{text}");
    assert_eq!(grade, Some(Grade::Retried), "{text}");
}

#[test]
fn an_invariant_is_worked_out_anew_for_other_starting_values() {
    let step = "positions: nim n max=m for n in 0..12, m in 1..4";
    assert_verdict(step, "keep n mod (m + 1) = 0", Label::Correct, "");
    assert_verdict(step, "keep n mod 2 = 0", Label::NotQuite, "n = 3, m = 3");
}

#[test]
fn an_invariant_is_judged_on_more_positions_than_are_remembered() {
    let step = "positions: nim n max=3 for n in 0..70000";
    assert_verdict(step, "keep n mod 4 = 0", Label::Correct, "");
    assert_verdict(step, "keep n mod 4 = 0 and n < 69000", Label::NotQuite, "n = 69001");
}

#[test]
fn an_invariant_is_judged_on_a_part_with_more_moves_than_are_remembered() {
    // The one move that wins is the last of them.
    let step = "position: nim 140000";
    assert_verdict(step, "keep n = 0", Label::Correct, "It wins");
    assert_verdict(step, "keep n = 1", Label::NotQuite, "A-139999");
}

#[test]
fn a_whole_rule_can_be_typed_in_the_middle_of_a_form() {
    let (text, grade) = sitting(TWO_HEAPS, &["keep", "1", "1 2", "keep a=b"]);
    assert_eq!(grade, Some(Grade::Unaided), "{text}");
}

#[test]
fn the_form_offers_moves_that_the_start_does_not_have() {
    let in_a = ["answer", "retreat in A", "advance … in A", "k", "always"];
    let in_b = ["answer", "retreat in B", "advance in B", "k", "always"];
    let (text, grade) =
        sitting("position: nimr rows=5 4/5 3/4", &[&in_a[..], &in_b, &["hand in"]].concat());
    assert_eq!(grade, Some(Grade::Unaided), "{text}");
}

#[test]
fn no_line_causes_a_panic() {
    let words = [
        "keep ", "after ", " if ", " by ", "take ", "A-", "B=", "{", "}", "{k}", "{a-b}", "{1/0}",
        "a", "b", "k", "n", " = ", ";", ":", " ", "1", "99999999999999999999", "é", "İ", "…",
        "advancing", " mod ", "try ", "adopt ", " kittens",
    ];
    let dice = &mut Dice::new(7);
    let mut labels = std::collections::HashSet::new();
    for step in
        [BACHET, "position: pets 3 2", "position: nimr rows=4 1/4 2/3", "position: turtles HTH"]
    {
        let question = question(step);
        for _ in 0..400 {
            let line: String = (0..dice.roll(1..=6)).map(|_| dice.one_of(words)).collect();
            labels.insert(verdict(&question, &line).label.to_string());
        }
    }
    assert!(labels.contains("Not quite") && labels.contains("Cannot read"));
}

#[test]
fn a_pattern_is_built_from_a_form() {
    let mut sitting = Sitting::new(PIPE);
    let lesson = lesson(&format!("title: T\nsteps:\n  - ask: pattern\n    {BACHET}"));
    let wrong = ["every fourth one or so", "build", "even or odd", "even", "that is all"];
    let right = ["build", "remainder", "4", "0", "that is all"];
    sitting.learn(&lesson, Start::Step(0), typing(&[&wrong[..], &right].concat()));
    assert_eq!(sitting.labels(), ["Cannot read", "Not quite", "Correct"], "{}", sitting.text);
}

/// Two heaps, and the numbers that may be taken from one.
struct Naive {
    takes: Vec<i64>,
    is_misere: bool,
    rules: Vec<NaiveRule>,
}

type Heaps = [i64; 2];
type Formula = (&'static str, fn(Heaps, i64) -> i64);
type Condition = (&'static str, fn(Heaps) -> bool);

enum NaiveRule {
    /// After a move in this heap, if any; in this heap; this much; if this holds.
    Play(Option<usize>, usize, Formula, Condition),
    Keep(Condition),
}

const FORMULAS: [Formula; 6] = [
    ("1", |_, _| 1),
    ("a - b", |[a, b], _| a - b),
    ("b - a", |[a, b], _| b - a),
    ("a mod 3", |[a, _], _| a % 3),
    ("k", |_, k| k),
    ("3 - k", |_, k| 3 - k),
];
const CONDITIONS: [Condition; 6] = [
    ("a >= 0", |_| true),
    ("a = b", |[a, b]| a == b),
    ("a > b", |[a, b]| a > b),
    ("a + b is even", |[a, b]| (a + b) % 2 == 0),
    ("a mod 3 = b mod 3", |[a, b]| a % 3 == b % 3),
    ("a + b is odd", |[a, b]| (a + b) % 2 == 1),
];

impl Naive {
    fn random(dice: &mut Dice) -> Self {
        let rule = |dice: &mut Dice| match dice.index(3) {
            0 => NaiveRule::Keep(dice.one_of(CONDITIONS)),
            1 => NaiveRule::Play(
                None,
                dice.index(2),
                FORMULAS[dice.index(4)],
                dice.one_of(CONDITIONS),
            ),
            _ => NaiveRule::Play(
                Some(dice.index(2)),
                dice.index(2),
                dice.one_of(FORMULAS),
                CONDITIONS[0],
            ),
        };
        let rules = (0..dice.roll(1..=3)).map(|_| rule(dice)).collect();
        let takes = dice.one_of([&[1][..], &[1, 2], &[1, 3], &[1, 2, 3, 4], &[2, 3]]).to_vec();
        Self { takes, is_misere: dice.percent(30), rules }
    }

    fn text(&self) -> String {
        let rules = self.rules.iter().map(|rule| match rule {
            NaiveRule::Keep((condition, _)) => format!("keep {condition}"),
            NaiveRule::Play(after, heap, (formula, _), (condition, _)) => {
                let after = after.map(|heap| format!("after {}-{{k}}: ", ["A", "B"][heap]));
                format!(
                    "{}{}-{{{formula}}} if {condition}",
                    after.unwrap_or_default(),
                    ["A", "B"][*heap]
                )
            }
        });
        joined(rules, "; ")
    }

    /// Each heap and amount, and what is left.
    fn moves(&self, heaps: Heaps) -> Vec<(usize, i64, Heaps)> {
        let all = (0..2).flat_map(|heap| self.takes.iter().map(move |&take| (heap, take)));
        let left = |(heap, take): (usize, i64)| {
            let mut left = heaps;
            left[heap] -= take;
            (left[heap] >= 0).then_some((heap, take, left))
        };
        all.filter_map(left).collect()
    }

    fn is_won(&self, heaps: Heaps) -> bool {
        let moves = self.moves(heaps);
        moves.is_empty() && self.is_misere || moves.iter().any(|&(.., left)| !self.is_won(left))
    }

    /// The length of the shortest game that beats the strategy, with the student to move.
    fn defeat(&self, heaps: Heaps, last: Option<(usize, i64)>) -> Option<usize> {
        let legal = self.moves(heaps);
        if legal.is_empty() {
            return (!self.is_misere).then_some(0);
        }
        for rule in &self.rules {
            let chosen: Vec<_> = match *rule {
                NaiveRule::Keep((_, holds)) => {
                    legal.iter().filter(|(.., left)| holds(*left)).collect()
                }
                NaiveRule::Play(after, ..)
                    if after.is_some() && after != last.map(|(heap, _)| heap) =>
                {
                    continue;
                }
                NaiveRule::Play(.., (_, holds)) if !holds(heaps) => continue,
                NaiveRule::Play(_, heap, (_, amount), _) => {
                    let wanted = (heap, amount(heaps, last.map_or(0, |(_, take)| take)));
                    let Some(played) =
                        legal.iter().find(|&&(heap, take, _)| (heap, take) == wanted)
                    else {
                        return Some(0);
                    };
                    vec![played]
                }
            };
            if !chosen.is_empty() {
                return chosen
                    .iter()
                    .filter_map(|(.., left)| Some(1 + self.defeat_after(*left)?))
                    .min();
            }
        }
        Some(0)
    }

    /// The same with the opponent to move.
    fn defeat_after(&self, heaps: Heaps) -> Option<usize> {
        let moves = self.moves(heaps);
        if moves.is_empty() {
            return self.is_misere.then_some(0);
        }
        moves
            .iter()
            .filter_map(|&(heap, take, left)| Some(1 + self.defeat(left, Some((heap, take)))?))
            .min()
    }
}

#[test]
fn the_verifier_agrees_with_a_naive_one_on_random_games_and_strategies() {
    let dice = &mut Dice::new(18);
    let mut counts = [0, 0];
    for _ in 0..400 {
        let naive = Naive::random(dice);
        let least = dice.roll(0..=2) as i64;
        let only_equal = dice.percent(40);
        let mut starts: Vec<Heaps> =
            (least..=4).flat_map(|a| (least..=4).map(move |b| [a, b])).collect();
        starts.retain(|[a, b]| !only_equal || a == b);
        starts.sort_by_key(|&[a, b]| (a + b, a));
        let expected = starts.iter().find_map(|&heaps| {
            let length = if naive.is_won(heaps) {
                naive.defeat(heaps, None)
            } else {
                naive.defeat_after(heaps)
            };
            Some((heaps, length?))
        });
        let step = format!(
            "positions: nim a b take={} {} for a in {least}..4, b in {least}..4 {}",
            joined(&naive.takes, ","),
            if naive.is_misere { "misere" } else { "" },
            if only_equal { "if a = b" } else { "" },
        );
        let verdict = verdict(&question(&step), &naive.text());
        let found = verdict.scene.as_ref().map(|scene| {
            let sizes = scene.position.sizes().unwrap();
            (
                [sizes[0] as i64, sizes[1] as i64],
                verdict.line.as_ref().map_or(0, |line| line.length()),
            )
        });
        assert_eq!(found, expected, "{step}: {}: {}", naive.text(), verdict.words);
        assert_eq!(verdict.label == Label::Correct, expected.is_none(), "{}", verdict.words);
        counts[usize::from(expected.is_none())] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 30), "{counts:?}");
}

#[test]
fn a_move_is_found_by_its_name_as_the_list_of_all_has_it() {
    let catalogue = crate::games::Catalogue::default();
    for example in catalogue.examples() {
        let position = catalogue.read(example, &mut Solver::default()).unwrap();
        let view = position.view();
        for legal in position.moves().take(40) {
            for name in view.names(&legal) {
                let listed = position.moves().find(|other| other.to_string() == name);
                assert_eq!(view.move_named(&name), listed, "{example}: {name}");
            }
        }
        assert_eq!(view.move_named("no such move"), None);
    }
}
