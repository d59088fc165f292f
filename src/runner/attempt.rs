//! One question, from when it is asked until it is finished.

use super::activity::{Act, Context};
use super::card::Card;
use super::game::Game;
use super::{Activity, Event, Notice, Pause, Player, Prompt, Reply, Scene, Solution};
use crate::games::{Move, MoveError, Position, Side};
use crate::lesson::Exercise;
use crate::progress::{Fact, Grade, Subject};
use crate::tutor::{
    Analysis, Answer, Ask, Challenge, Explain, Feedback, Label, Misconception, Question, Turn,
    Verdict,
};

pub struct Attempt {
    card: Card,
    exercise: Exercise,
    subject: Subject,
    state: State,
    hints_given: usize,
    /// The best grade that is still to be had.
    pub ceiling: Grade,
    pub misconception: Option<Misconception>,
}

enum State {
    Asking,
    /// A wrong move is on the board.
    Refuted(Scene),
    Playing(Game),
    /// A game is lost, and its review comes next.
    Lost(Game),
    Reviewed,
    Finished(Grade),
}

impl Attempt {
    pub fn new(mut card: Card, exercise: Exercise, subject: Subject, ceiling: Grade) -> Self {
        if let Question::Puzzle(puzzle) = &exercise.question {
            card.explain = puzzle.level();
        }
        card.mover = Player::asked(&exercise.question);
        let state = State::Asking;
        Self { card, exercise, subject, state, hints_given: 0, ceiling, misconception: None }
    }

    pub fn grade(&self) -> Option<Grade> {
        if let State::Finished(grade) = self.state { Some(grade) } else { None }
    }

    fn lower(&mut self, grade: Grade, cx: &mut Context) {
        if grade > self.ceiling {
            self.ceiling = grade;
            cx.emit(Event::Record(Fact::Helped { subject: self.subject.clone(), grade }));
        }
    }

    fn record(
        &self,
        answer: String,
        right: Option<bool>,
        misconception: Option<Misconception>,
        cx: &mut Context,
    ) {
        let subject = self.subject.clone();
        cx.emit(Event::Record(Fact::Answered { subject, answer, right, misconception }));
    }

    fn finish(&mut self, grade: Grade, cx: &mut Context) {
        cx.emit(Event::Record(Fact::Finished { subject: self.subject.clone(), grade }));
        self.card.draw_after(cx);
        self.state = State::Finished(grade);
    }

    fn hint(&mut self, cx: &mut Context) {
        self.lower(Grade::Hinted, cx);
        let own = self.card.hints.len();
        match (self.card.hints.get(self.hints_given), &mut self.state) {
            // The author's hints are about the position that the game starts from.
            (_, State::Playing(game)) if game.student_has_moved() => game.hint(cx),
            (Some(text), _) => cx.emit(Event::AuthorHint(text.clone())),
            (None, State::Playing(game)) => game.hint(cx),
            (None, _) => {
                let hints = self.exercise.question.hints(cx.solver);
                let hint = hints[(self.hints_given - own).min(hints.len() - 1)].clone();
                cx.emit(Event::Hint(hint, self.card.position.clone()));
            }
        }
        self.hints_given += 1;
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.lower(Grade::Revealed, cx);
        let question = match &self.state {
            State::Playing(game) => game.question(),
            _ => self.exercise.question.clone(),
        };
        let solution = Solution::of(&question, cx.solver);
        cx.emit(Event::Solution(solution));
        self.finish(Grade::Revealed, cx);
    }

    fn answer(&mut self, line: &str, cx: &mut Context) {
        let question = self.exercise.question.clone();
        let read = question.read(line);
        let verdict = match &read {
            Ok(answer) => question.judge(answer, cx.solver),
            Err(error) => error.clone().into(),
        };
        match (&question, &read, verdict.label()) {
            (Question::Play(challenge), &Ok(Answer::Winner(side)), Label::Correct) => {
                self.card.turn_page(cx);
                self.begin_game(challenge, side, cx);
            }
            (_, Ok(Answer::Sentence(text)), _) => {
                self.record(text.clone(), None, None, cx);
                cx.notice(Notice::Noted);
                self.finish(self.ceiling, cx);
            }
            _ => self.mark(&read, verdict, cx),
        }
    }

    fn mark(&mut self, read: &Result<Answer, MoveError>, mut verdict: Verdict, cx: &mut Context) {
        let remark = self.exercise.remark(read, &verdict);
        // An author who foresaw this answer knows better than a rule that fits many.
        verdict.misconception.take_if(|rule| remark.is_some() && rule.is_loose());
        let (label, scene) = (verdict.label(), self.scene_after(&verdict.feedback));
        if let (Ok(answer), Label::Correct | Label::NotQuite) = (read, label) {
            let text = self.exercise.question.quote(answer);
            self.record(text, Some(label == Label::Correct), verdict.misconception, cx);
        }
        self.misconception = self.misconception.or(verdict.misconception);
        if scene.is_some() {
            self.card.turn_page(cx);
        }
        cx.emit(Event::Reply(Reply { verdict, question: self.exercise.question.clone(), remark }));
        cx.events.extend(scene.clone().map(Event::Board));
        match label {
            Label::Correct => self.finish(self.ceiling, cx),
            Label::NotQuite => {
                self.lower(Grade::Retried, cx);
                self.state = scene.map_or(State::Asking, State::Refuted);
            }
            Label::Almost | Label::Illegal | Label::Unreadable => {}
        }
    }

    /// The board after the student's move.
    fn scene_after(&self, feedback: &Feedback) -> Option<Scene> {
        let from = self.card.position.as_ref()?;
        let (played, after): (Move, Option<&Analysis>) = match feedback {
            Feedback::Allowed(played) => (*played, None),
            Feedback::Wins { played, after, .. } | Feedback::Refuted { played, after } => {
                (*played, Some(after))
            }
            _ => return None,
        };
        let scene = match after {
            Some(after) => Scene::explained(after, Player::Opponent),
            None => Scene::new(&from.after(played), Player::Opponent),
        };
        Some(Scene { last: Some(Turn { from: from.clone(), played }), ..scene })
    }

    fn begin_game(&mut self, challenge: &Challenge, side: Side, cx: &mut Context) {
        let Challenge { position, opponent, .. } = challenge.clone();
        let mut game = Game::new(self.card.clone(), position, side, opponent);
        game.let_opponent_move(cx);
        cx.emit(Event::Seated { side, opponent, by_toss: false });
        game.draw_board(cx);
        self.follow(game, cx);
    }

    fn act_in_game(&mut self, mut game: Game, act: Act, cx: &mut Context) {
        let has_changed = match act {
            Act::Answer(line) => game.play(line, cx),
            Act::Undo => game.undo(cx),
            _ => {
                game.resign();
                true
            }
        };
        if has_changed && act == Act::Undo {
            self.lower(Grade::Retried, cx);
        }
        if has_changed {
            self.follow(game, cx);
        }
    }

    /// Goes on with a game that has just changed, or marks it if it is over.
    fn follow(&mut self, game: Game, cx: &mut Context) {
        let Some(ending) = game.ending() else {
            game.draw_keys(cx);
            self.state = State::Playing(game);
            return;
        };
        let must_win = matches!(&self.exercise.question, Question::Play(it) if it.must_win);
        if ending.by_resigning && !must_win {
            cx.emit(Event::GameOver(ending, None));
            return self
                .finish(if game.student_has_moved() { self.ceiling } else { Grade::Skipped }, cx);
        }
        let has_lost = ending.loser == Player::You;
        let is_right = !(must_win && has_lost);
        self.record(
            if has_lost { "a lost game" } else { "a won game" }.to_owned(),
            Some(is_right),
            None,
            cx,
        );
        cx.emit(Event::GameOver(
            ending,
            Some(if is_right { Label::Correct } else { Label::NotQuite }),
        ));
        if !is_right {
            self.lower(Grade::Retried, cx);
            self.state = State::Lost(game);
        } else {
            self.finish(self.ceiling, cx);
        }
    }
}

impl Activity for Attempt {
    fn start(&mut self, cx: &mut Context) {
        self.state = State::Asking;
        match self.exercise.question.clone() {
            Question::Play(ref challenge @ Challenge { side: Some(side), .. }) => {
                Card { position: None, ..self.card.clone() }.draw(cx);
                self.begin_game(challenge, side, cx);
            }
            _ => self.draw(cx),
        }
    }

    fn prompt(&self) -> Prompt {
        match (&self.state, &self.exercise.question) {
            (State::Asking, Question::Puzzle(it))
                if matches!(it.ask, Ask::Legal | Ask::Move(_)) =>
            {
                Prompt::Move(Player::moving_in(&it.position, Player::You))
            }
            (State::Asking, _) => Prompt::Answer,
            (State::Playing(game), _) => Prompt::Move(game.mover()),
            (State::Refuted(_), _) => Prompt::Pause(Pause::Retry),
            (State::Lost(_), _) => Prompt::Pause(Pause::Review),
            (State::Reviewed, _) => Prompt::Pause(Pause::Replay),
            (State::Finished(_), _) => Prompt::Pause(Pause::Next),
        }
    }

    fn draw(&self, cx: &mut Context) {
        match &self.state {
            State::Playing(game) | State::Lost(game) => {
                game.draw_heading(cx);
                game.draw_board(cx);
                game.draw_keys(cx);
            }
            State::Refuted(scene) => {
                cx.emit(Event::Page(self.card.heading.clone()));
                cx.emit(Event::Board(scene.clone()));
            }
            State::Asking => {
                self.card.draw(cx);
                cx.emit(Event::Task(self.exercise.question.clone()));
            }
            State::Reviewed | State::Finished(_) => self.card.draw(cx),
        }
    }

    fn focus(&self) -> Option<(Position, Explain)> {
        match &self.state {
            State::Playing(game) | State::Lost(game) => game.focus(),
            State::Refuted(scene) => Some((scene.position.clone(), self.card.explain)),
            State::Asking | State::Reviewed | State::Finished(_) => self.card.focus(),
        }
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match (&self.state, act) {
            (State::Finished(_), _) => cx.decline(act),
            (_, Act::Peek) => self.lower(Grade::Hinted, cx),
            (State::Refuted(_), Act::Proceed | Act::Undo | Act::Hint | Act::Reveal) => {
                self.state = State::Asking;
                self.card.redraw(cx);
                cx.emit(Event::Task(self.exercise.question.clone()));
                if act != Act::Undo {
                    self.act(act, cx);
                }
            }
            (State::Lost(game), Act::Proceed) => {
                game.review(cx);
                self.state = State::Reviewed;
            }
            (State::Reviewed, Act::Proceed) => self.start(cx),
            (State::Playing(game), Act::Answer(_) | Act::Undo | Act::Resign)
            | (State::Lost(game), Act::Undo) => {
                self.act_in_game(game.clone(), act, cx);
            }
            (State::Asking, Act::Answer(line)) => self.answer(line, cx),
            (_, Act::Hint) => self.hint(cx),
            (_, Act::Reveal) => self.reveal(cx),
            (_, Act::Skip) => {
                cx.notice(Notice::Skipped);
                self.finish(Grade::Skipped, cx);
            }
            _ => cx.decline(act),
        }
    }
}
