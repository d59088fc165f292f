//! `ask: play`: a whole game. What is asked before it is the student's side, and so who wins.

use strum::{Display, EnumString, VariantNames};

use super::winner::{self, Winner};
use super::{Diagnose, Draft, Kind, Posed};
use crate::game::{Side, Solver};
use crate::page::{Block, Styled, say};
use crate::text::{Misread, Typed};
use crate::tutor::{
    Answer, Ask, Challenge, Form, Heard, Hint, Next, Opponent, Paper, Setting, Solution, Task,
    Verdict, move_example, paragraph, read_winner,
};
use crate::yaml::{Key, Keyword};

pub const KIND: Kind =
    Kind { keys: &[AS.any, OPPONENT.any, GOAL.any, RESIGNS.any], ..Kind::new("play", check) };

pub const AS: Key<Keyword<Seat>> = Key::new(
    "as",
    "With `ask: play`, the student's side: by default whoever moves first. With `ask: strategy`, only the positions that this side wins.",
);
const OPPONENT: Key<Keyword<Opponent>> = Key::new(
    "opponent",
    "With `ask: play`, who plays the other side. By default the perfect opponent.",
);
const GOAL: Key<Keyword<Goal>> = Key::new(
    "goal",
    "With `ask: play`, whether the student must win (the default) or only finish.",
);
const RESIGNS: Key<bool> = Key::new(
    "resigns",
    "With `ask: play`, whether the opponent gives up once the student has shown the idea. By default true.",
);

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Seat {
    First,
    Second,
    Red,
    Blue,
    Black,
    White,
    Left,
    Right,
    Choose,
}

#[derive(Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Goal {
    Win,
    Finish,
}

struct Play {
    game: Challenge,
    who_wins: Winner,
}

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?;
    let position = setting.position.clone();
    if position.is_over() {
        let fix = "give a position that has a move";
        return draft.fail(draft.ask, "this game is already over", fix);
    }
    let seat = draft.word(&AS).unwrap_or(Seat::First);
    // Each seat but `choose` is the name of a side.
    let side: Option<Side> = seat.to_string().parse().ok();
    let opponent = draft.word(&OPPONENT).unwrap_or_default();
    let must_win = draft.word(&GOAL) != Some(Goal::Finish) && opponent != Opponent::Human;
    if let Some(side) = side {
        let span = draft.span_of(&AS);
        let starts = position.is_turn_of(side);
        if starts.is_none() {
            let cause = format!("this game has no side `{seat}`");
            return draft.fail(span, cause, "use `first` or `second`");
        }
        let winner = draft.solver().winner(&position);
        if must_win && starts != position.is_turn_of(winner) && draft.damaged.is_empty() {
            let cause =
                format!("the student cannot force a win as `{seat}`, because {winner} wins");
            let fix = format!("write `as: {}`, or `goal: finish`", winner.keyword());
            return draft.fail(span, cause, fix);
        }
    }
    let resigns = draft.get(&RESIGNS).is_none_or(|resigns| resigns.value);
    let game = Challenge { position, side, opponent, must_win, resigns };
    let variant = Some(side.map_or("", Side::keyword).to_owned());
    Some(Posed { variant, ..Posed::new(Play { game, who_wins: Winner(setting) }) })
}

impl Task for Play {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!("**Choose your side.**"))
    }

    fn example(&self) -> String {
        self.who_wins.example()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        read_winner(&self.game.position, &Typed::new(line), false).map(winner::answer)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let verdict = if self.game.must_win {
            self.who_wins.judge(answer, solver)
        } else {
            Verdict::correct(Styled::default())
        };
        // A table would stay beside the board for the whole game.
        Verdict { next: Next::Play(*answer.meaning()), diagram: None, ..verdict }
    }

    fn hints(&self, rejected: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        self.who_wins.hints(rejected, solver)
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        self.who_wins.solution(solver)
    }

    fn setting(&self) -> Option<&Setting> {
        self.who_wins.setting()
    }

    fn form(&self) -> Form {
        self.who_wins.form()
    }

    fn hear(&self, line: &str, solver: &mut Solver) -> Heard {
        winner::hear_side(self, &self.game.position, line, solver)
    }

    /// Paper can ask for the student's first move, or else for who wins.
    fn paper(&self, solver: &mut Solver) -> Paper {
        let Setting { position, explain } = &self.who_wins.0;
        match self.game.side {
            Some(side) if position.is_turn_of(side) == Some(true) => {
                Ask::MOVE.about(position, *explain).paper(solver)
            }
            Some(_) => self.who_wins.paper(solver),
            None => Paper {
                instruction: paragraph(say!("**Choose a side and give your first move.**")),
                example: Some(move_example(position)),
                ..self.who_wins.paper(solver)
            },
        }
    }

    fn game(&self) -> Option<&Challenge> {
        Some(&self.game)
    }
}
