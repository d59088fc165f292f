//! `ask: play`: a whole game. What is asked before it is the student's side, and so who wins.

use strum::{Display, EnumString, VariantNames};

use super::winner::{self, Winner};
use super::{Diagnose, Draft, Kind, Posed};
use crate::game::{Position, Side, Solver};
use crate::page::{Block, Styled, say};
use crate::text::{Misread, Typed};
use crate::tutor::{
    Answer, Ask, Challenge, Form, Goal, Heard, Hint, Next, Opponent, Paper, Setting, Solution,
    Task, Verdict, move_example, paragraph, read_winner,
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
    "With `ask: play`, whether the student must win (the default), draw at least, or only finish.",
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
    let goal = match draft.word(&GOAL) {
        _ if opponent == Opponent::Human => Goal::Finish,
        goal => goal.unwrap_or(Goal::Win),
    };
    if side.is_some_and(|side| position.is_turn_of(side).is_none()) {
        let cause = format!("this game has no side `{seat}`");
        return draft.fail(draft.span_of(&AS), cause, "use `first` or `second`");
    }
    if draft.damaged.is_empty() {
        check_goal(goal, seat, side, &position, draft)?;
    }
    let resigns = draft.get(&RESIGNS).is_none_or(|resigns| resigns.value);
    let game = Challenge { position, side, opponent, goal, resigns };
    let variant = Some(side.map_or("", Side::keyword).to_owned());
    Some(Posed { variant, ..Posed::new(Play { game, who_wins: Winner(setting) }) })
}

/// Refuses a goal that the student cannot be sure to reach.
fn check_goal(
    goal: Goal,
    seat: Seat,
    side: Option<Side>,
    position: &Position,
    draft: &mut Draft,
) -> Option<()> {
    if goal == Goal::Draw && !position.can_be_drawn() {
        let fix = "write `goal: win`, or give the game `stuck: draw`";
        return draft.fail(draft.span_of(&GOAL), "this game cannot be drawn", fix);
    }
    match draft.solver().winner(position) {
        None if goal == Goal::Win => {
            let cause = "the student cannot force a win, because this position is drawn";
            draft.fail(draft.span_of(&GOAL), cause, "write `goal: draw`, or `goal: finish`")
        }
        Some(winner) if side.is_some_and(|side| !reaches(goal, side, position, draft.solver())) => {
            let result = if goal == Goal::Draw { "draw" } else { "win" };
            let cause =
                format!("the student cannot force a {result} as `{seat}`, because {winner} wins");
            let fix = format!("write `as: {}`, or `goal: finish`", winner.keyword());
            draft.fail(draft.span_of(&AS), cause, fix)
        }
        _ => Some(()),
    }
}

fn reaches(goal: Goal, side: Side, position: &Position, solver: &mut Solver) -> bool {
    let outcome = position.outcome(solver);
    let starts = position.is_turn_of(side) == Some(true);
    goal.is_met_by(if starts { outcome } else { outcome.reversed() })
}

impl Task for Play {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!("**Choose your side.**"))
    }

    fn example(&self) -> String {
        winner::how_to_answer(&self.game.position, false)
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        read_winner(&self.game.position, &Typed::new(line), false).map(Some).map(winner::answer)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let side = answer.meaning::<Option<Side>>().expect("a student chooses a side");
        let verdict = if reaches(self.game.goal, side, &self.game.position, solver) {
            Verdict::correct(Styled::default())
        } else {
            self.who_wins.judge(answer, solver)
        };
        // A table would stay beside the board for the whole game.
        Verdict { next: Next::Play(side), diagram: None, ..verdict }
    }

    fn hints(&self, rejected: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        self.who_wins.hints(rejected, solver)
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        if solver.winner(&self.game.position).is_some() {
            return self.who_wins.solution(solver);
        }
        let either = winner::answer(Some(self.game.position.mover()));
        Some(Solution::one_of(either, say!("Either side can hold the draw.")))
    }

    fn setting(&self) -> Option<&Setting> {
        self.who_wins.setting()
    }

    fn form(&self) -> Form {
        winner::buttons(&self.game.position, false)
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
