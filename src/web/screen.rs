//! What has been said since a page began, as pieces of HTML.

use serde::Serialize;

use super::board::Board;
use super::room::Room;
use crate::game::{Position, Turn};
use crate::page::{Block, CaptionedFigure, Heading, Ink, Styled};
use crate::runner::{Event, Overview, Scene, Session};
use crate::text::{folded, joined, shortened};
use crate::tutor::{Family, Form, Member};
use crate::view::{self, Html, Pictures, class, escaped};

/// Older replies make way, so that a long stay on one question costs no more than a short one.
const MOST_REPLIES: usize = 60;
const LONGEST_ECHO: usize = 2_000;

#[derive(Default)]
pub struct PageScreen {
    pub heading: Option<Heading>,
    pub board: Option<Board>,
    pub sections: Vec<Section>,
    /// How to write the answer.
    pub example: String,
    /// Whether the page says that the student has let a win slip.
    pub has_slip: bool,
    /// The moves that this page tells of.
    turns: Vec<Turn>,
    /// The position on the board, or on the one before this page.
    seen: Option<Position>,
    room: Room,
    made: usize,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Section {
    /// Each has its own, so the page draws and announces only those that are new.
    pub id: usize,
    /// Such as `rules`, `task`, `said`, `played`, `members`, `summary` and `text`, or the colour of its label.
    kind: &'static str,
    /// All text in it is escaped.
    html: String,
}

impl PageScreen {
    pub fn show(&mut self, event: &Event, html: Html, session: &Session) {
        let mut blocks =
            view::page_of(std::slice::from_ref(event), true, session.homework()).blocks;
        self.take_example(&blocks, session);
        blocks.retain(|block| !matches!(block, Block::Keys(_) | Block::Gap));
        match (event, &blocks[..]) {
            (Event::Repeated(inner), _) => self.show(inner, html, session),
            (Event::Page(heading), _) => {
                let Self { seen, room, made, .. } = std::mem::take(self);
                *self =
                    Self { heading: Some(heading.clone()), seen, room, made, ..Self::default() };
            }
            (_, []) => {}
            (Event::Board(shown), [Block::Scene(scene)]) => {
                self.tell_rules(&shown.position, &scene.caption, html);
                if self.is_needed_for_other_than(&shown.position, session) {
                    self.add("aside", html.blocks(&blocks));
                } else {
                    self.set_board(shown, scene, html);
                }
            }
            (Event::Task(question), _) => {
                self.sections.retain(|section| section.kind != "task");
                if let Some(index) =
                    blocks.iter().position(|block| matches!(block, Block::Scene(_)))
                    && let Block::Scene(own) = blocks.remove(index)
                {
                    self.take_own_figure(&own, question.position(), html);
                }
                let is_choice = matches!(question.form(), Form::Choices(_) | Form::Order { .. });
                self.add(
                    "task",
                    if is_choice { choices(&blocks, html) } else { html.blocks(&blocks) },
                );
            }
            (Event::Family(family, _), _) if family.is_listed => {
                let rules = blocks
                    .split(|block| matches!(block, Block::Choice(..)))
                    .next()
                    .unwrap_or_default();
                self.add("text", html.blocks(rules));
                self.add("members", members(family, html));
            }
            (Event::Overview(sheet), _) => {
                self.example = "Press a question to open it, or hand in.".to_owned();
                self.add("overview", overview(sheet, html));
            }
            (Event::Played(_, turn), _) => {
                self.turns.push(turn.clone());
                self.add("played", html.blocks(&blocks));
            }
            (Event::Moves(_), _) => {
                self.add("moves", html.blocks(&blocks));
            }
            (Event::Summary(_) | Event::HandingIn(_), _) => {
                self.add("summary", html.blocks(&blocks));
            }
            (_, [Block::Labelled(label, _), ..]) => {
                let kind = if label.ink == Ink::Code { "hint" } else { class(label.ink) };
                self.add(kind, html.blocks(&blocks));
            }
            _ => {
                self.has_slip |= matches!(event, Event::Slipped(..));
                self.add("text", html.blocks(&blocks));
            }
        }
    }

    /// Whether the main area holds what the open question is about, and that is not this position.
    fn is_needed_for_other_than(&self, position: &Position, session: &Session) -> bool {
        let holds_question = session.question().is_some_and(|question| match question.position() {
            Some(asked) => self.board_of(asked).is_some(),
            None => question.family().is_some() && self.board.is_some(),
        });
        let has_list = self.sections.iter().any(|section| section.kind == "members");
        has_list || (holds_question && self.board_of(position).is_none())
    }

    fn set_board(&mut self, shown: &Scene, scene: &CaptionedFigure, html: Html) {
        // `why` draws the position again, with its aid. The last move stays marked.
        let marked_before = self.board_of(&shown.position).and_then(|board| board.last.clone());
        let mut scene = scene.clone();
        if shown.last.is_none() && marked_before.is_some() {
            scene.figure = shown.position.figure(marked_before.as_ref());
        }
        let last = shown.last.clone().or(marked_before);
        let turns = std::mem::take(&mut self.turns);
        let passed = if turns.is_empty() { last.as_slice() } else { &turns };
        let is_new_game = self.room.enter(&shown.position, passed);
        let before = match &turns[..] {
            [own, reply] if self.seen.as_ref() == Some(&own.from) => {
                Some(reply.from.figure(Some(own)))
            }
            [opening] if is_new_game => Some(opening.from.figure(None)),
            _ => None,
        };
        self.made += 1;
        let mut board = Board::new(self.made, &scene, before, &mut self.room, html);
        board.position = Some(shown.position.clone());
        board.last = last;
        self.board = Some(board);
        self.seen = Some(shown.position.clone());
    }

    /// A question's own figure stands beside its position. Without one, it is the board.
    fn take_own_figure(&mut self, own: &CaptionedFigure, asked: Option<&Position>, html: Html) {
        self.made += 1;
        match &mut self.board {
            Some(board) if asked.is_some() => {
                board.id = self.made;
                board.beside = Some(html.blocks(&[Block::Scene(Box::new(own.clone()))]));
            }
            _ => {
                self.room.clear();
                self.board = Some(Board::new(self.made, own, None, &mut self.room, html));
            }
        }
    }

    /// No other lesson teaches an instructor's own game, so its rules stand on every screen.
    fn tell_rules(&mut self, position: &Position, caption: &[String], html: Html) {
        if position.fingerprint().is_none() {
            return;
        }
        let rules = position.wording().how_to_play;
        let Some(main_rule) = rules.first() else { return };
        let in_words = folded(Styled::marked(main_rule).to_string().trim_end_matches('.'));
        let is_in_caption = folded(&caption.concat()).contains(&in_words);
        let paragraph = html.inline(&Styled::marked(&rules.join(" ")));
        let is_told = self.sections.iter().any(|section| section.html.contains(&paragraph));
        if !is_in_caption && !is_told {
            self.add("rules", format!("<p>{paragraph}</p>"));
        }
    }

    /// The commands among the keys are buttons here.
    fn take_example(&mut self, blocks: &[Block], session: &Session) {
        if let Some(Block::Keys(keys)) = blocks.last() {
            self.example = joined(keys.iter().filter(|key| !session.is_command(key)), " · ");
        }
    }

    pub fn embed(&mut self, pictures: &Pictures) {
        for section in &mut self.sections {
            pictures.embed(&mut section.html);
        }
    }

    pub fn echo(&mut self, line: &str) {
        let shown = shortened(line, LONGEST_ECHO);
        if let Some(first) = self.sections.iter().position(|section| section.kind == "said") {
            self.sections.drain(first..self.sections.len().saturating_sub(MOST_REPLIES).max(first));
        }
        self.add("said", format!("<p>{}</p>", escaped(&shown)));
    }

    fn add(&mut self, kind: &'static str, html: String) {
        self.made += 1;
        self.sections.push(Section { id: self.made, kind, html });
    }

    /// The board, if it has this position.
    pub fn board_of(&self, wanted: &Position) -> Option<&Board> {
        self.board.as_ref().filter(|board| board.position.as_ref() == Some(wanted))
    }
}

fn choices(blocks: &[Block], html: Html) -> String {
    let button = |block: &Block| match block {
        Block::Choice(number, text) => format!(
            "<button type=\"button\" class=\"choice\" data-item=\"{}\">\
             <b>{number}.</b> <span>{}</span></button>",
            number - 1,
            // A press on a link inside the button would also pick the choice.
            Html::Screen(&|_| None).inline(&text.with_addresses())
        ),
        _ => html.blocks(std::slice::from_ref(block)),
    };
    blocks.iter().map(button).collect()
}

/// A homework's questions, each on a button that opens it.
fn overview(sheet: &Overview, html: Html) -> String {
    let button = |(number, row): (usize, _)| {
        let [about, points, state] = view::sheet::row(row);
        format!(
            "<li><button type=\"button\" class=\"entry\" data-send=\"go {number}\">\
             <span class=\"badge\">{number}</span>\
             <span class=\"words\"><b>{}</b><small>{}</small></span>\
             <span class=\"standing {}\">{}</span></button></li>",
            escaped(&about.text),
            escaped(&points.text),
            class(state.ink),
            escaped(&state.text)
        )
    };
    format!(
        "{}<ol class=\"list\">{}</ol>{}\
         <button type=\"button\" class=\"primary\" data-send=\"hand in\">Hand in</button>",
        html.blocks(&view::sheet::enrolled(sheet.student.as_ref())),
        joined((1..).zip(&sheet.rows).map(button), ""),
        html.blocks(&view::sheet::tally(sheet))
    )
}

/// Listed positions, each drawn on a button that stands for its number.
fn members(family: &Family, html: Html) -> String {
    let button = |(number, Member { position, .. }): (usize, &Member)| {
        let figure = position.figure(None);
        // Without pieces, a figure only repeats the numbers.
        let has_pieces = figure.parts.iter().any(|part| !part.pieces.is_empty());
        format!(
            "<button type=\"button\" class=\"member\" data-number=\"{number}\">\
             <span><b>{number}.</b> {}</span>{}</button>",
            escaped(&position.to_string()),
            if has_pieces { html.figure(&figure) } else { String::new() }
        )
    };
    joined((1..).zip(&family.members).map(button), "")
}
