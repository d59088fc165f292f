//! What keeps the built-in lessons short, signposted, and hard to pass without thinking.

use super::sitting::built_in;
use crate::game::Solver;
use crate::lesson::{Action, Exercise, Step};
use crate::tutor::{Form, Label};

const MOST_STEPS: usize = 16;
const MOST_PERCENT_BY_RULE_OF_THUMB: usize = 45;

struct Choice {
    text: String,
    reply: Option<String>,
    right: bool,
}

fn choices(step: &Step) -> Option<Vec<Choice>> {
    let Action::Ask(Exercise { question, .. }) = &step.action else { return None };
    let Form::Choices(lines) = question.form() else { return None };
    let choice = |line: &String| {
        let answer = question.read(line).unwrap();
        let verdict = question.judge(&answer, &mut Solver::default());
        Choice {
            text: answer.quote(),
            reply: verdict.remark,
            right: verdict.label == Label::Correct,
        }
    };
    Some(lines.iter().map(choice).collect())
}

/// Where several choices are equally long, the guesser is given the luck.
fn is_right_by_length(choices: &[Choice], pick: fn(usize, usize) -> usize) -> bool {
    let length = |choice: &Choice| choice.text.chars().count();
    let picked = choices.iter().map(length).reduce(pick);
    choices.iter().any(|choice| choice.right && Some(length(choice)) == picked)
}

#[test]
fn no_rule_of_thumb_passes_the_choices() {
    type Rule = fn(&[Choice]) -> bool;
    let rules: [(&str, Rule); 5] = [
        ("longest", |choices| is_right_by_length(choices, usize::max)),
        ("shortest", |choices| is_right_by_length(choices, usize::min)),
        ("first", |choices| choices[0].right),
        ("second", |choices| choices[1].right),
        ("last", |choices| choices[choices.len() - 1].right),
    ];
    let all: Vec<_> =
        built_in().iter().flat_map(|lesson| &lesson.steps).filter_map(choices).collect();
    for (name, rule) in rules {
        let hits = all.iter().filter(|choices| rule(choices)).count();
        let count = all.len();
        let score = format!("the {name} choice is right in {hits} of {count}");
        println!("{score}");
        assert!(100 * hits <= MOST_PERCENT_BY_RULE_OF_THUMB * count, "{score}");
    }
}

#[test]
fn every_wrong_choice_has_a_reply() {
    for lesson in built_in() {
        for choice in lesson.steps.iter().filter_map(choices).flatten() {
            assert!(choice.right || choice.reply.is_some(), "{}: {}", lesson.id, choice.text);
        }
    }
}

#[test]
fn no_lesson_is_long() {
    for lesson in built_in() {
        assert!(lesson.steps.len() <= MOST_STEPS, "{}: {} steps", lesson.id, lesson.steps.len());
    }
}

#[test]
fn every_lesson_ends_with_what_the_student_can_now_do() {
    for lesson in built_in() {
        let last = lesson.steps.last().unwrap();
        let words = last.say.iter().chain(&last.after).map(|text| text.to_lowercase());
        assert!(words.collect::<String>().contains("you can now"), "{}", lesson.id);
    }
}
