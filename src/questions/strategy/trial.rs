//! `try`: the student is the opponent of their own strategy. Nothing here is marked.

use std::sync::Arc;

use super::attack::{Failure, Ply};
use super::kept::Kept;
use super::rules::{Moment, Reply, Strategy};
use super::{StrategyTask, telling};
use crate::game::{Move, Outcome, Position, Solver, Turn};
use crate::page::{Block, Styled, say, sentences};
use crate::questions::common::form::{Step, buttons};
use crate::text::{Misread, normalise};
use crate::tutor::{
    Answer, Family, Form, Hint, Label, Next, Player, Scene, Setting, Solution, Task, Verdict,
    move_example, paragraph,
};

const STOP: &str = "stop";
/// A rule looks at no more moves than this in one turn of a trial.
const MOST_MOVES: usize = 1_000_000;

#[derive(Clone)]
pub struct Trial {
    pub owner: StrategyTask,
    pub strategy: Arc<Strategy>,
    /// The index of the start, and the position now. `None` until a start is chosen.
    pub game: Option<(usize, Setting)>,
}

/// The answer that picks a start.
#[derive(Hash)]
struct Begin(usize);

impl Trial {
    /// The first move of the strategy, if it has that.
    pub fn begin(&self, index: usize, solver: &mut Solver) -> Verdict {
        let start = &self.owner.arena.starts[index];
        if start.student_moves {
            return self.reply(index, &start.position, None, solver);
        }
        let words = say!("Your strategy waits for your move.");
        self.go_on(index, words, Scene::new(&start.position, Player::You))
    }

    fn reply(
        &self,
        index: usize,
        position: &Position,
        last: Option<Turn>,
        solver: &mut Solver,
    ) -> Verdict {
        let arena = &self.owner.arena;
        let mut words = Vec::from_iter(
            last.clone()
                .map(|turn| telling::ply(&self.strategy, &Ply { turn, rule: None }, Player::You)),
        );
        if let Some(finish) = position.finish() {
            return self.end(words, self.result(index, finish.outcome, position));
        }
        let moment = Moment {
            position,
            last: last.as_ref(),
            letters: &arena.letters,
            start: &arena.starts[index].values,
        };
        let mut moves_left = 0..MOST_MOVES;
        let spend = &mut || moves_left.next().is_some();
        let failure = match self.strategy.reply(&moment, &mut Kept::default(), spend) {
            Reply::Stumbles(rule, stumble) => Failure::Stumbles(rule, stumble),
            Reply::NoRule => Failure::NoRule,
            Reply::Moves(rule, moves) => {
                // Of the moves that a `keep` allows, the worst is the one to know about.
                let played = moves
                    .iter()
                    .min_by_key(|legal| position.outcome_of(legal, solver))
                    .unwrap_or(&moves[0]);
                let turn = Turn { from: position.clone(), played: played.clone() };
                words.push(telling::ply(
                    &self.strategy,
                    &Ply { turn: turn.clone(), rule: Some(rule) },
                    Player::You,
                ));
                let scene = Scene::after(turn, Player::You);
                let Some(finish) = scene.position.finish() else {
                    return self.go_on(index, sentences(words), scene);
                };
                let result = self.result(index, finish.outcome.reversed(), &scene.position);
                return self.end(words, result);
            }
        };
        self.end(words, telling::failure(&self.strategy, &failure, position))
    }

    /// How a game has ended for the strategy, in `position`.
    fn result(&self, index: usize, result: Outcome, position: &Position) -> Styled {
        match self.owner.arena.starts[index].failure(result) {
            Some(failure) => telling::failure(&self.strategy, &failure, position),
            None => say!("Your strategy {verb} this game.", verb = result.verb()),
        }
    }

    fn go_on(&self, index: usize, words: Styled, scene: Scene) -> Verdict {
        let setting =
            Setting { position: scene.position.clone(), explain: self.owner.arena.explain };
        let next = Self { game: Some((index, setting)), ..self.clone() };
        Verdict {
            next: Next::Ask(Arc::new(next)),
            ..Verdict::new(Label::Unmarked, words).showing(scene)
        }
    }

    fn end(&self, words: Vec<Styled>, ending: Styled) -> Verdict {
        let words = sentences(words.into_iter().chain([ending]));
        Verdict {
            next: Next::Ask(Arc::new(self.owner.clone())),
            ..Verdict::new(Label::Unmarked, words)
        }
    }

    /// A start that is worth playing from, as it is typed.
    fn suggestion(&self) -> String {
        let arena = &self.owner.arena;
        let playable = arena.starts.iter().filter(|start| !start.position.is_over());
        let nearest = playable.min_by_key(|start| start.member.abs_diff(arena.family.example));
        arena.family.as_typed(nearest.unwrap_or(&arena.starts[0]).member)
    }

    fn read_start(&self, line: &str) -> Result<Answer, Misread> {
        let arena = &self.owner.arena;
        let member = arena.family.read_member(line)?;
        let first = arena.starts.partition_point(|start| start.member < member);
        let count = arena.starts[first..].partition_point(|start| start.member == member);
        if count == 0 {
            return Err(Misread::Outside("The question is not about that position.".to_owned()));
        }
        // The middle arrangement of a board leaves both sides room to retreat.
        Ok(Answer::new(Begin(first + count / 2), line.to_owned()))
    }
}

impl Task for Trial {
    fn instruction(&self) -> Vec<Block> {
        paragraph(match self.game {
            None => say!("You will play against your own strategy. **From which position?**"),
            Some(_) => say!(
                "**Try to beat your own strategy.** This costs nothing, and `{STOP}` ends it.",
                STOP
            ),
        })
    }

    fn example(&self) -> String {
        match &self.game {
            None => self.owner.arena.family.how_to_name_a_member(),
            Some((_, setting)) => move_example(&setting.position),
        }
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        match &self.game {
            _ if [STOP, "cancel"].contains(&normalise(line).as_str()) => {
                Ok(Step::to(self.owner.clone()))
            }
            None => self.read_start(line),
            Some((_, setting)) => setting.position.read_move(line).map(Answer::of),
        }
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        Step::taken(answer).unwrap_or_else(|| match &self.game {
            None => self.begin(answer.meaning::<Begin>().0, solver),
            Some((index, setting)) => {
                let turn = Turn {
                    from: setting.position.clone(),
                    played: answer.meaning::<Move>().clone(),
                };
                self.reply(*index, &turn.result(), Some(turn), solver)
            }
        })
    }

    fn form(&self) -> Form {
        match self.game {
            None => buttons([self.suggestion(), STOP.to_owned()]),
            Some(_) => Form::Moves { is_list: false, may_be_none: false },
        }
    }

    fn hints(&self, rejected: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        self.owner.hints(rejected, solver)
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        self.owner.solution(solver)
    }

    fn setting(&self) -> Option<&Setting> {
        self.game.as_ref().map(|(_, setting)| setting)
    }

    fn family(&self) -> Option<&Arc<Family>> {
        self.owner.family().filter(|_| self.game.is_none())
    }
}
