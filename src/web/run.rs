//! A lesson, quiz or game on the page: its session, its screen, and what is being pointed at.

use super::controls::Controls;
use super::course::Course;
use super::links::link;
use super::reply::{AnswerButton, Mark, MembersWanted, Pointing, Shown};
use super::request::TargetName;
use super::screen::PageScreen;
use crate::game::Solver;
use crate::page::{Figure, Spot};

use crate::runner::{JournalKeeper, Prompt, Session, Writing};
use crate::theory::stable_hash;
use crate::tutor::{Form, Question};
use crate::view::{self, Html, Offer, Pointer, Target, drawn_spots};

pub struct PageSession {
    session: Session,
    screen: PageScreen,
    pointer: Pointer,
}

impl PageSession {
    pub fn new(mut session: Session) -> Self {
        session.confirm_resigning();
        Self { session, screen: PageScreen::default(), pointer: Pointer::default() }
    }

    pub fn into_solver(self) -> Solver {
        self.session.into_solver()
    }

    pub fn send(&mut self, line: &str, journal: &mut impl JournalKeeper) {
        if !line.trim().is_empty() && !self.session.is_command(line) {
            self.screen.echo(line);
        }
        self.session.enter(Some(line), journal);
    }

    /// Puts what has happened on the screen.
    pub fn catch_up(&mut self, course: &Course, journal: &mut impl JournalKeeper) {
        for event in self.session.save(journal) {
            self.screen.show(&event, Html::Screen(&|code| link(code, course)), &self.session);
        }
        self.screen.embed(&course.pictures);
        self.pointer = Pointer::default();
        // The page keeps the chosen members of a list in its text box.
        let question = self.session.question().filter(|asked| members_wanted(asked).is_none());
        let shown = self.figure().map(drawn_spots).unwrap_or_default();
        let offer = question.map(|question| Offer::of(&question, &shown)).unwrap_or_default();
        self.pointer.offer(offer.with_yes_and_no(self.session.is_asking_back()));
    }

    /// The figure on which the question is answered.
    fn figure(&self) -> Option<&Figure> {
        Some(&self.screen.board_of(self.session.question()?.position()?)?.figure)
    }

    pub fn pointer(&mut self) -> &mut Pointer {
        &mut self.pointer
    }

    pub fn shown(&self) -> Shown {
        let PageScreen { heading, board, sections, example, has_slip, .. } = &self.screen;
        let prompt = self.session.prompt();
        let is_asking = !matches!(prompt, Prompt::Pause(_) | Prompt::Closed);
        let question = self.session.question();
        let writing = self.session.writing();
        let members = question.as_ref().and_then(members_wanted);
        Shown {
            title: heading.as_ref().map(|heading| heading.title.clone()),
            place: heading.as_ref().and_then(|heading| heading.place),
            results: heading.as_ref().and_then(|heading| heading.results.clone()),
            question_key: question.as_ref().map(|question| self.key_of(question)),
            board: board.clone(),
            sections: sections.clone(),
            prompt: is_asking.then(|| view::prompt_words(prompt)),
            example: is_asking.then(|| example.clone()),
            needs_typing: matches!(prompt, Prompt::Move(_) | Prompt::Answer | Prompt::Text)
                && members.is_none()
                && self.pointer.offer.needs_typing(),
            sentence_key: writing.as_ref().and_then(sentence_key),
            written: writing.as_ref().map_or("", Writing::text).to_owned(),
            is_essay: writing.is_some_and(|writing| writing.is_essay),
            wants_hand_in: self.session.wants_hand_in(),
            is_over: prompt == Prompt::Closed,
            answers: self.answers(question.as_ref()),
            members,
            controls: Controls::of(&self.session, *has_slip),
            pointing: self.pointing(),
            switchboard: self.session.switchboard(),
            saved: self.session.saved(),
        }
    }

    fn key_of(&self, question: &Question) -> String {
        let heading = self.screen.heading.as_ref().map(|heading| (&heading.title, heading.place));
        let position = question.position().map(ToString::to_string);
        let task = Html::Screen(&|_| None).blocks(&question.instruction());
        format!("{:016x}", stable_hash(format!("{heading:?} {position:?} {task}").as_bytes()))
    }

    /// The buttons that answer the question. A list of moves is handed in by Send.
    fn answers(&self, question: Option<&Question>) -> Vec<AnswerButton> {
        let offer = &self.pointer.offer;
        let items = offer.items.iter().enumerate().filter_map(|(index, item)| {
            let button = item.button.as_ref()?;
            let is_listed = offer.is_list() && item.is_entry;
            Some(AnswerButton {
                label: button.text.clone(),
                line: item.answer.clone()?,
                ink: view::class(button.ink),
                item: is_listed.then(|| TargetName::of(Target::Item(index))),
            })
        });
        let may_be_none = matches!(question.and_then(members_wanted), Some(MembersWanted::All));
        let none = may_be_none.then(|| AnswerButton {
            label: "none".to_owned(),
            line: "none".to_owned(),
            ink: "plain",
            item: None,
        });
        items.chain(none).collect()
    }

    pub fn pointing(&self) -> Pointing {
        let figure = self.figure();
        let mut lights = self.pointer.lights();
        let mut offered = |target| {
            let (label, is_move) = match (target, figure) {
                (Target::Spot(spot), Some(figure)) => self.label(spot, figure),
                _ => Default::default(),
            };
            Mark {
                target: TargetName::of(target),
                light: lights.remove(&target),
                label: Some(label),
                is_move,
            }
        };
        let mut marks = Vec::from_iter(self.pointer.targets().into_iter().map(&mut offered));
        marks.extend(lights.into_iter().map(|(target, light)| Mark {
            target: TargetName::of(target),
            light: Some(light),
            label: None,
            is_move: false,
        }));
        let is_choice = matches!(
            self.session.question().map(|asked| asked.form()),
            Some(Form::Choices(_) | Form::Order { .. })
        );
        Pointing {
            marks,
            is_choice,
            is_midway: !self.pointer.picked.is_empty(),
            is_list: self.pointer.offer.is_list(),
            listed: self.pointer.list(),
            entries: self
                .pointer
                .entries()
                .map(|(entry, target)| (entry, target.map(TargetName::of)))
                .collect(),
        }
    }

    /// The move that the spot makes or else its place, and whether it is a move.
    fn label(&self, spot: Spot, figure: &Figure) -> (String, bool) {
        let Pointer { offer, picked, .. } = &self.pointer;
        if let Some(Some(played)) = offer.completed(&[&picked[..], &[spot]].concat()) {
            return (offer.spelling(played), true);
        }
        (format!("Choose {}", figure.place_of(spot)), false)
    }
}

fn sentence_key(writing: &Writing) -> Option<String> {
    let (lesson, question) = writing.subject.question.as_ref()?;
    Some(format!("{}/{question}", lesson.id))
}

fn members_wanted(question: &Question) -> Option<MembersWanted> {
    let Form::Members { is_list, .. } = question.form() else { return None };
    Some(if is_list { MembersWanted::All } else { MembersWanted::One })
}
