use std::collections::HashSet;

use super::sitting::skill;
use crate::game::{Explain, Idea, Position, Solver};
use crate::quiz::*;
use crate::text::joined;
use crate::theory::{Dice, largest_power, nim_sum};
use crate::tutor::Label;

fn items(skill: Skill, count: usize, seed: u64) -> Vec<Item> {
    shared_quiz(&[skill.into()], count, seed, &mut Solver::default())
        .into_iter()
        .map(|(_, item)| item)
        .collect()
}

fn assert_answerable(item: &Item, solver: &mut Solver) {
    let question = item.puzzle.question();
    let typed = question.solution(solver).unwrap().answer.to_string();
    let label = question.judge(&question.read(&typed).unwrap(), solver).label;
    assert_eq!(label, Label::Correct, "{typed} in {:?}", item.puzzle);
    assert!(!item.puzzle.position.is_over());
}

#[test]
fn every_skill_has_varied_questions_whose_answers_are_accepted() {
    let solver = &mut Solver::default();
    for skill in crate::games::skills() {
        let items = items(skill, 120, 1);
        items.iter().for_each(|item| assert_answerable(item, solver));
        assert!(
            items.iter().map(|item| item.puzzle.ask.keyword).collect::<HashSet<_>>().len() > 1,
            "{skill}"
        );
        for run in items.windows(30) {
            assert!(
                run.iter().map(|item| &item.puzzle.position).collect::<HashSet<_>>().len() >= 27,
                "{skill}"
            );
        }
    }
}

#[test]
fn practice_like_a_position_keeps_its_game() {
    let solver = &mut Solver::default();
    let dice = &mut Dice::new(3);
    let models = [
        "nim 9 7 take=2,3,7", "nim 1", "kayles 9 6 5 misere", "kayles 4 + nim 3",
        "nimr rows=3 1/3", "towers B", "nimbi 1 2 5",
    ];
    for model in models.map(|text| text.parse::<crate::game::Position>().unwrap()) {
        let source = Source::Like(model.clone(), Explain::Simplest);
        let mut dealer = Dealer::default();
        for index in 0..30 {
            let item = dealer.deal(&Recipe::for_practice(&source, index, dice), solver, dice);
            assert_answerable(&item, solver);
            assert_eq!(item.puzzle.position.single(0), model.single(0));
        }
    }
}

#[test]
fn a_position_needs_its_skills_idea_at_every_level() {
    let solver = &mut Solver::default();
    let dice = &mut Dice::new(2);
    let mut dealer = Dealer::default();
    for level in (0..=TOP_LEVEL).cycle().take(200) {
        let mut idea = |skill| {
            let item = dealer.deal(&Recipe::new(Source::Skill(skill), level, dice), solver, dice);
            item.puzzle.position.tally(solver).unwrap().idea()
        };
        assert!(matches!(idea(skill("kissing")), Idea::AllZero | Idea::Single(_)));
        assert!(matches!(idea(skill("one-gap")), Idea::AllZero | Idea::Single(_)));
        assert!(matches!(idea(skill("two-gaps")), Idea::Paired | Idea::Unequal(..)));
        assert_eq!([skill("nim-sum"), skill("binary"), skill("nim")].map(idea), [Idea::Binary; 3]);
    }
}

#[test]
fn the_last_parts_positions_are_explained_by_their_lessons_rule() {
    let solver = &mut Solver::default();
    let mut facts = |position: &Position| {
        let reason = position.argue(Explain::Simplest, solver);
        (reason.argument().expect("no search").facts.to_string(), solver.is_lost(position))
    };
    for (name, words) in
        [("patterns", "when you divide by"), ("disguises", "As Nim"), ("chomp", "")]
    {
        for Item { puzzle, .. } in items(skill(name), 60, 2) {
            assert!(facts(&puzzle.position).0.contains(words), "{}", puzzle.position);
        }
    }
    for (heap, limit) in (1..=60).flat_map(|heap| (1..=24).map(move |limit| (heap, limit))) {
        let (text, is_lost) = facts(&format!("fibonacci {heap} {limit}").parse().unwrap());
        assert_eq!(text.contains("is over the limit"), is_lost, "{text}");
    }
    for (position, text) in [
        ("fibonacci 83", "83 splits as 55+21+5+2. The 2 is within the limit of 82."),
        ("nim 87 take=1,3,4", "The lost heaps leave 0 or 2 when you divide by 7, and 87 leaves 3."),
    ] {
        assert_eq!(facts(&position.parse().unwrap()).0, text);
    }
}

/// Prints the figures for the manual, when run with `--nocapture`.
#[test]
fn guessing_does_not_pay() {
    type Shortcut = fn(u64, u64, &[u64]) -> bool;
    let shortcuts: [(&str, Shortcut, usize); 6] = [
        ("subtract the nim-sum from the largest heap", |sum, largest, _| largest & sum == sum, 25),
        (
            "subtract the nim-sum from any heap",
            |sum, _, all| all.iter().any(|heap| heap & sum == sum),
            25,
        ),
        ("fix only the largest odd power", |sum, _, _| sum.is_power_of_two(), 25),
        ("the largest heap holds a win", |sum, largest, _| largest & largest_power(sum) != 0, 60),
        ("the largest heap holds no win", |sum, largest, _| largest & largest_power(sum) == 0, 60),
        ("the total is odd", |sum, _, _| sum % 2 == 1, 70),
    ];
    for skill in [skill("nim"), skill("binary")] {
        let all = items(skill, 1000, 1).into_iter().filter_map(|item| item.puzzle.position.sizes());
        let won: Vec<Vec<u64>> = all.filter(|sizes| nim_sum(sizes) != 0).collect();
        println!("{skill}: {}% lost", (1000 - won.len()) / 10);
        assert!((600..=800).contains(&won.len()));
        for (name, works, most) in shortcuts {
            let hits = won
                .iter()
                .filter(|heaps| works(nim_sum(heaps), *heaps.iter().max().unwrap(), heaps))
                .count();
            println!("  {name}: {}% of the won ones", 100 * hits / won.len());
            assert!(100 * hits <= most * won.len(), "{skill}: {name}");
        }
    }
}

#[test]
fn a_seed_pins_its_questions() {
    insta::assert_snapshot!(pinned(&Vec::from_iter(crate::games::skills())[..16], 32));
}

#[test]
fn a_seed_pins_the_questions_of_the_last_part() {
    insta::assert_snapshot!(pinned(&Vec::from_iter(crate::games::skills())[16..21], 30));
}

fn pinned(skills: &[Skill], count: usize) -> String {
    let skills = Vec::from_iter(skills.iter().copied().map(Topic::from));
    let quiz = shared_quiz(&skills, count, 7, &mut Solver::default());
    let line = |Item { skill, puzzle, .. }: &Item| {
        format!("{}: {} of {}", skill.unwrap(), puzzle.ask.keyword, puzzle.position)
    };
    joined(quiz.iter().map(|(_, item)| line(item)), "\n")
}
