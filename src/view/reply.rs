//! The reply to an answer, and the answer itself when it is revealed.

use super::games::family;
use super::hint::worked;
use super::phrases::{capitalised, counted, sentences, series};
use super::reason::{argument, conclusion, facts, reached, restored};
use super::task::example;
use super::{Ink, Theme};
use crate::games::notation::joined;
use crate::games::{Move, Position};
use crate::runner::{Player, Reply, Solution};
use crate::tutor::{
    Analysis, Answer, Ask, Feedback, Label, Misconception, Puzzle, Question, Reason,
};

impl Theme {
    pub(super) fn reply(&self, Reply { verdict, question, remark }: &Reply) -> Vec<String> {
        let own = match question.position() {
            _ if matches!(verdict.feedback, Feedback::Unreadable) => {
                format!("{}.", capitalised(&example(question)))
            }
            Some(position) => feedback(&verdict.feedback, position, question),
            None if remark.is_none() && verdict.label() == Label::NotQuite => {
                "Try another choice.".to_owned()
            }
            None => String::new(),
        };
        let correction =
            verdict.misconception.map(correction).map(|text| match question.position() {
                Some(Position::Nimr(_)) => text.replace("heap", "gap"),
                _ => text,
            });
        let own = sentences([own, correction.unwrap_or_default()]);
        self.labelled(verdict.label(), &joined(remark.iter().chain([&own]), "\n\n"))
    }

    pub(super) fn labelled(&self, label: Label, text: &str) -> Vec<String> {
        let ink = match label {
            Label::Correct => Ink::Good,
            Label::NotQuite => Ink::Bad,
            Label::Almost | Label::Illegal | Label::Unreadable => Ink::Warning,
        };
        self.prose_after(&format!("{} ", self.paint(&format!("{label}."), ink)), text)
    }
}

fn feedback(feedback: &Feedback, position: &Position, question: &Question) -> String {
    let place = |index: usize| family(position).place(index);
    match feedback {
        Feedback::Right | Feedback::Wrong | Feedback::Unreadable => String::new(),
        Feedback::Allowed(played) => said_back(position, *played),
        Feedback::Wins { played, after, advance } => sentences([
            said_back(position, *played),
            won_by(after),
            advance.map(|it| format!("An advance such as {it} is the better habit, because it brings the end nearer.")).unwrap_or_default(),
        ]),
        Feedback::Settled(analysis) => match question {
            Question::Puzzle(Puzzle { ask: Ask::Value, .. }) => facts(analysis),
            Question::Puzzle(Puzzle { ask: Ask::Winner, .. }) => argument(analysis, Player::FIRST, true),
            _ if analysis.best.is_some() => sentences(["No other move wins.".to_owned(), facts(analysis)]),
            _ => argument(analysis, Player::You, false),
        },
        Feedback::Calculated(answer) => calculation(answer, question),
        Feedback::Refuted { played, after } => {
            let is_in_reply = matches!(after.reason, Reason::NearSymmetry | Reason::Search | Reason::Stones(_));
            let seen = if is_in_reply { String::new() } else { facts(after) };
            sentences([said_back(position, *played), seen, conclusion(after, Player::Opponent, true)])
        }
        Feedback::MoveExists => {
            let is_legal = matches!(question, Question::Puzzle(Puzzle { ask: Ask::Legal, .. }));
            format!("There is a {} move here. Look again, or type `hint`.", if is_legal { "legal" } else { "winning" })
        }
        Feedback::MovesMissing { found } => {
            let verdict = if *found == 1 { "That move wins" } else { "Those moves win" };
            let reminder = if matches!(position, Position::Nimr(_)) { " A retreat can win too." } else { "" };
            format!("{verdict}, but the list is not complete.{reminder}")
        }
        Feedback::WrongWinner(analysis) => argument(analysis, Player::FIRST, false),
        Feedback::WrongCount { given, wanted } => {
            format!("You gave {}, and there are {wanted}.", counted(*given, "number"))
        }
        Feedback::WrongGap { column, said } => {
            format!("The gap in {} is not {said}. Count the empty fields between its pieces.", place(*column))
        }
        Feedback::WrongPowers { place: index, size, said } => {
            let said = Answer::Powers(vec![said.clone()]);
            format!("For {} you wrote {said}, but the powers must add up to {size}.", place(*index))
        }
        Feedback::WrongValue { said, power: Some(power) } => {
            format!("It is not {said}. Count the {power}s again: is their number odd or even?")
        }
        Feedback::WrongValue { said, power: None } => format!("It is not {said}. Work through it again, or type `hint`."),
        Feedback::WrongHeapValue { heap, said, options } if options.is_empty() => {
            format!("A heap of {heap} has no move, so its value is not {said}.")
        }
        Feedback::WrongHeapValue { heap, said, options } => {
            format!("Look at the heap of {heap}. {}, and the least missing number is not {said}.", reached(options))
        }
        Feedback::WrongLost { heap, is_lost: true, .. } => {
            format!("A heap of {heap} is lost too: no move from it leaves a lost position.")
        }
        Feedback::WrongLost { heap, leaves, .. } => match leaves.as_ref().and_then(Position::sizes) {
            Some(sizes) => format!("A heap of {heap} is won: a move leaves {}, which is lost.", series(sizes)),
            None => format!("A heap of {heap} is won: the other player has made the last move."),
        },
        Feedback::OtherDirection(wanted) => format!("That wins, but the question asks for a winning {wanted}."),
        Feedback::NotPowers { place: index, term } => {
            let fault = if term.is_power_of_two() { "is used twice" } else { "is not one of 1, 2, 4, 8 and so on" };
            format!("The sum for {} is right, but {term} {fault}.", place(*index))
        }
        Feedback::BinaryDigits => format!("That is right in binary digits, but {}.", example(question)),
        Feedback::OutOfRange(heap) => format!("The question is not about a heap of {heap}: leave it out."),
        Feedback::Illegal(rule) => rule.clone(),
    }
}

pub fn said_back(position: &Position, played: Move) -> String {
    let lead =
        if matches!(position, Position::Nimbi(_)) { "That".to_owned() } else { played.to_string() };
    format!("{lead} {}.", family(position).effect(played))
}

fn won_by(after: &Analysis) -> String {
    match after.reason {
        Reason::Later => format!("It wins. {}", facts(after)),
        Reason::Unexplained | Reason::Search => "Now every reply loses.".to_owned(),
        Reason::Over => "That leaves no move at all, and you win.".to_owned(),
        _ => format!("You leave {}, so every reply loses.", restored(&after.reason)),
    }
}

fn calculation(answer: &Answer, question: &Question) -> String {
    let Question::Puzzle(Puzzle { ask, position, .. }) = question else { return String::new() };
    match (ask, answer) {
        (Ask::Binary, Answer::Powers(sums)) => {
            let sizes = position
                .sizes()
                .into_iter()
                .flatten()
                .zip(sums)
                .filter(|(_, terms)| terms.len() > 1);
            let splits =
                joined(sizes.map(|(size, terms)| format!("{size} = {}", joined(terms, "+"))), ", ");
            if splits.is_empty() { splits } else { format!("{splits}.") }
        }
        (Ask::Gaps, _) => format!("The gaps are {answer}."),
        (Ask::Lost(_), _) => "From each of the other heaps, a move wins.".to_owned(),
        _ => format!("The values are {answer}."),
    }
}

pub fn solution(Solution { question, answer, analysis }: &Solution) -> String {
    let Some(answer) = answer else { return "This question has no one right answer.".to_owned() };
    let stated = match (question, answer) {
        (Question::Choice(choices), &Answer::Choice(index)) => {
            let reply = choices[index].reply.clone().unwrap_or_default();
            format!("The answer is `{answer}`: {}\n\n{reply}", choices[index].text)
        }
        (Question::Puzzle(Puzzle { ask: Ask::Legal | Ask::Move(_), .. }), _)
            if *answer != Answer::none() =>
        {
            format!("One answer is `{answer}`.")
        }
        _ => format!("The answer is `{answer}`."),
    };
    let working = match (analysis, question) {
        (Some(analysis), _) => argument(analysis, Player::asked(question), true),
        (None, Question::Puzzle(Puzzle { ask, position, .. })) if *ask != Ask::Legal => {
            worked(ask, position)
        }
        _ => String::new(),
    };
    sentences([stated, working])
}

/// Names a faulty rule, in words that fit after "you are".
pub fn habit(misconception: Misconception) -> &'static str {
    match misconception {
        Misconception::Distance => "counting the distance instead of the gap",
        Misconception::EvenSum => "making the ordinary sum even",
        Misconception::SubtractNimSum => "subtracting the nim-sum from a heap",
        Misconception::LargestPowerOnly => "fixing only the largest odd power",
        Misconception::LargestHeap => "always playing in the largest heap",
        Misconception::NormalRule => "using the normal rule in a misère ending",
        Misconception::SizeForValue => "using a heap's size for its Grundy value",
    }
}

fn correction(misconception: Misconception) -> String {
    let remedy = match misconception {
        Misconception::Distance => "The distance is one too many.",
        Misconception::EvenSum => "The total decides nothing.",
        Misconception::SubtractNimSum => "An odd power that it lacks has to be added instead.",
        Misconception::LargestPowerOnly => "The smaller odd powers count too.",
        Misconception::LargestHeap => "Here it holds no winning move.",
        Misconception::NormalRule => "Here the last move loses.",
        Misconception::SizeForValue => "Outside plain Nim, the two differ.",
    };
    format!("Perhaps you are **{}**. {remedy}", habit(misconception))
}
