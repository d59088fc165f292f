//! A lesson, quiz or game on the page: its session, its screen, and what is being pointed at.

use serde::Serialize;
use serde_json::{Value, json};

use super::controls::Controls;
use super::course::Course;
use super::links::link;
use super::request::Name;
use super::screen::Screen;
use crate::game::Solver;
use crate::page::{Figure, Layout, Spot};
use crate::progress::{Fact, Progress};
use crate::runner::{Event, Prompt, Session, is_command};
use crate::tutor::{Form, Question};
use crate::view::{self, Html, Light, Offer, Pointer, Target, drawn_spots};

pub struct Run {
    session: Session,
    screen: Screen,
    pointer: Pointer,
}

/// A target, as it is to be drawn.
#[derive(Serialize)]
struct Mark {
    target: Name,
    light: Option<Light>,
    /// What a screen reader calls it, if it can be picked now.
    label: Option<String>,
    /// Whether picking it makes a move, which `label` then names.
    is_move: bool,
}

impl Run {
    pub fn new(session: Session) -> Self {
        Self { session, screen: Screen::default(), pointer: Pointer::default() }
    }

    pub fn into_solver(self) -> Solver {
        self.session.into_solver()
    }

    pub fn follow(&mut self, progress: &Progress) {
        self.session.follow(progress);
    }

    pub fn send(&mut self, line: &str) {
        if !line.trim().is_empty() && !is_command(line) {
            self.screen.echo(line);
        }
        self.session.send(line);
    }

    /// Puts what has happened on the screen, and returns what is for the journal.
    pub fn catch_up(&mut self, course: &Course) -> Vec<Fact> {
        let mut facts = Vec::new();
        for event in self.session.events() {
            match event {
                Event::Record(fact) => facts.push(fact),
                _ => self.screen.show(&event, Html::Screen(&|code| link(code, course))),
            }
        }
        self.pointer = Pointer::default();
        // The page keeps the chosen members of a list in its text box.
        let question = self.session.question().filter(|asked| members_wanted(asked).is_none());
        let shown = self.board().map(|(_, figure)| drawn_spots(figure)).unwrap_or_default();
        let offer = question.map(|question| Offer::of(&question, &shown)).unwrap_or_default();
        self.pointer.offer(offer.with_yes_and_no(self.session.is_asking_back()));
        facts
    }

    /// The section on which the question is answered, and its figure.
    fn board(&self) -> Option<(usize, &Figure)> {
        self.screen.board_of(self.session.question()?.position()?)
    }

    pub fn pointer(&mut self) -> &mut Pointer {
        &mut self.pointer
    }

    pub fn shown(&self) -> Value {
        let (prompt, Screen { heading, sections, example, has_slip, .. }) =
            (self.session.prompt(), &self.screen);
        let is_asking = !matches!(prompt, Prompt::Pause(_) | Prompt::Closed);
        let question = self.session.question();
        json!({
            "title": heading.as_ref().map(|it| &it.title),
            "place": heading.as_ref().and_then(|it| it.place),
            "sections": sections,
            "prompt": is_asking.then(|| view::prompt_words(prompt)),
            "example": is_asking.then_some(example),
            "wants_text": prompt == Prompt::Text,
            "is_over": prompt == Prompt::Closed,
            "answers": self.answers(question.as_ref()),
            "members": question.as_ref().and_then(members_wanted),
            "controls": Controls::of(&self.session, *has_slip),
            "pointing": self.pointing(),
        })
    }

    /// The buttons that answer the question. A list of moves is handed in by Send.
    fn answers(&self, question: Option<&Question>) -> Vec<Value> {
        let offer = &self.pointer.offer;
        let items = offer.items.iter().enumerate().filter_map(|(index, item)| {
            let (button, line) = (item.button.as_ref()?, item.answer.as_ref()?);
            let mut answer =
                json!({"label": button.text, "line": line, "ink": view::class(button.ink)});
            if offer.is_list() && item.is_entry {
                answer["item"] = json!(Name::of(Target::Item(index)));
            }
            Some(answer)
        });
        let may_be_none = question.and_then(members_wanted) == Some("all");
        let none = may_be_none.then(|| json!({"label": "none", "line": "none", "ink": "plain"}));
        items.chain(none).collect()
    }

    pub fn pointing(&self) -> Value {
        let (board, mut lights) = (self.board(), self.pointer.lights());
        let mut offered = |target| {
            let (label, is_move) = match (target, board) {
                (Target::Spot(spot), Some((_, figure))) => self.label(spot, figure),
                _ => Default::default(),
            };
            Mark {
                target: Name::of(target),
                light: lights.remove(&target),
                label: Some(label),
                is_move,
            }
        };
        let mut marks = Vec::from_iter(self.pointer.targets().into_iter().map(&mut offered));
        marks.extend(lights.into_iter().map(|(target, light)| Mark {
            target: Name::of(target),
            light: Some(light),
            label: None,
            is_move: false,
        }));
        let is_choice =
            matches!(self.session.question().map(|asked| asked.form()), Some(Form::Choices(_)));
        json!({
            "board": board.map(|(id, _)| id),
            "marks": marks,
            "is_choice": is_choice,
            "is_midway": !self.pointer.picked.is_empty(),
            "is_list": self.pointer.offer.is_list(),
            "listed": self.pointer.list(),
        })
    }

    /// The move that the spot makes or else its place, and whether it is a move.
    fn label(&self, spot: Spot, figure: &Figure) -> (String, bool) {
        let Pointer { offer, picked, .. } = &self.pointer;
        if let Some(Some(played)) = offer.completed(&[&picked[..], &[spot]].concat()) {
            return (offer.spelling(played), true);
        }
        let part = &figure.parts[spot.part].label;
        let place = match (spot.piece, &figure.layout) {
            (Spot::LABEL, _) | (_, Layout::Web { .. }) => part.clone(),
            (row, Layout::Board { first_row }) => {
                format!("column {part}, row {}", first_row + row - 1)
            }
            (place, _) => format!("{part}, place {place}"),
        };
        (format!("Choose {place}"), false)
    }
}

/// How many of a list of positions the answer names.
fn members_wanted(question: &Question) -> Option<&'static str> {
    let Form::Members { is_list, .. } = question.form() else { return None };
    Some(if is_list { "all" } else { "one" })
}
