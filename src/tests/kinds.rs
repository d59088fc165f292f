//! What holds for every kind of question, and what the runner offers a new one.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::sitting::{PIPE, Sitting, built_in, lesson, typing};
use crate::game::{Position, Solver};
use crate::lesson::Action;
use crate::page::{Block, plain, say};
use crate::progress::{Fact, Grade};
use crate::questions::KINDS;
use crate::runner::{Event, Start};
use crate::text::Misread;
use crate::tutor::{
    Answer, Form, Heard, Hint, Label, Next, Player, Scene, Solution, Task, Verdict, prose,
};

#[test]
fn every_kind_accepts_what_it_reveals_and_has_a_key_on_paper() {
    let solver = &mut Solver::default();
    for step in built_in().iter().flat_map(|lesson| &lesson.steps) {
        let Action::Ask(exercise) = &step.action else { continue };
        let question = &exercise.question;
        assert!(!question.paper(solver).key.is_empty(), "{question:?}");
        let Some(solution) = question.solution(solver) else { continue };
        let line = solution.answer.to_string();
        assert!(matches!(question.hear(&line, solver), Heard::Plain(_)), "{line}");
        let verdict = question.judge(&question.read(&line).unwrap(), solver);
        assert_eq!(verdict.label, Label::Correct, "{question:?}: {line}");
    }
}

#[test]
fn every_kind_has_a_keyword_of_its_own_and_is_in_the_manual() {
    let manual = include_str!("../../docs/writing-lessons.md");
    let keywords: BTreeSet<&str> = KINDS.iter().map(|kind| kind.keyword).collect();
    assert_eq!(keywords.len(), KINDS.len());
    for kind in KINDS {
        for word in kind.keys.iter().map(|key| key.name).chain([kind.keyword]) {
            assert!(manual.contains(&format!("`{word}")), "{word}");
        }
    }
}

/// A form of two fields. Any answer but `keep equal` is refuted by a game of two boards.
struct TwoFields {
    first: Option<String>,
}

impl Task for TwoFields {
    fn instruction(&self) -> Vec<Block> {
        prose(if self.first.is_none() { "Pick a verb." } else { "Pick an object." })
    }

    fn example(&self) -> String {
        "pick a word".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        Ok(Answer::of(
            self.first.iter().fold(line.to_owned(), |last, first| format!("{first} {last}")),
        ))
    }

    fn judge(&self, answer: &Answer, _: &mut Solver) -> Verdict {
        let scene = |text: &str| Scene::new(&text.parse::<Position>().unwrap(), Player::You);
        if self.first.is_none() {
            let next = Next::Ask(Arc::new(Self { first: Some(answer.to_string()) }));
            return Verdict { next, ..Verdict::new(Label::Unmarked, say!("So far, so good.")) };
        }
        if answer.to_string() == "keep equal" {
            return Verdict::correct(say!("That wins."));
        }
        let start = scene("nim 2 1");
        let played = start.position.read_move("A-2").unwrap();
        let turns = [crate::game::Turn { from: start.position.clone(), played }];
        let roles = [Player::You, Player::Opponent];
        let line =
            crate::tutor::GameLine::new(start.clone(), &turns, roles, say!("Then it slips."));
        Verdict { line: Some(line), ..Verdict::not_quite(say!("It starts well.")).showing(start) }
    }

    fn hints(&self, _: &[Answer], _: &mut Solver) -> Vec<Hint> {
        Vec::new()
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        None
    }

    fn form(&self) -> Form {
        let buttons = vec![(plain("keep"), "keep".to_owned())];
        Form::Buttons { buttons, separator: None, may_be_none: false }
    }
}

#[test]
fn a_kind_can_ask_in_stages_and_refute_with_a_whole_game() {
    let mut lesson = lesson("title: T\nsteps: [{say: How do you play?, ask: number, equals: 1}]");
    let Action::Ask(exercise) = &mut lesson.steps[0].action else { panic!("it asks") };
    exercise.question = Arc::new(TwoFields { first: None });
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson, Start::Resume, typing(&["keep", "odd", "equal"]));

    let text = &sitting.text;
    let said = ["Pick a verb", "So far", "Pick an object", "starts well", "it slips", "That wins"];
    assert!(said.map(|words| text.find(words).unwrap()).is_sorted(), "{text}");
    assert_eq!(sitting.labels(), ["Not quite", "Correct"]);
    let mut recorded = Vec::new();
    for event in &sitting.events {
        match event {
            Event::Record(Fact::Answered { answer, .. }) => recorded.push(answer.as_str()),
            Event::Record(Fact::Finished { grade, .. }) => assert_eq!(*grade, Grade::Retried),
            _ => {}
        }
    }
    assert_eq!(recorded, ["keep odd", "keep equal"]);
}
