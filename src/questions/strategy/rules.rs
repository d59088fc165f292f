//! A strategy: rules, of which the first that applies is played.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::kept::Kept;
use super::template::{Stumble, Template, fault};
use crate::game::{Direction, Move, Position, Turn};
use crate::lang::Worked;
use crate::lang::pattern::{Pattern, is_guess, read_condition};
use crate::page::{Styled, say};
use crate::questions::SOLVER_WORDS;
use crate::questions::common::letters::Letters;
use crate::text::{joined, normalise};

const MAX_RULES: usize = 50;
/// The steps that one condition may take on one position.
const FUEL: u64 = 10_000;

pub struct Strategy {
    pub rules: Vec<StrategyRule>,
    /// Whether a condition was read by passing over a word.
    pub is_guess: bool,
}

pub enum StrategyRule {
    Play { after: Option<Template>, reply: Template, condition: Option<Pattern> },
    Keep { invariant: Pattern, by: Option<Means> },
}

/// The moves that `keep` may choose from.
pub enum Means {
    Direction(Direction),
    Like(Template),
}

/// What a strategy does in one position.
pub enum Reply {
    /// The rule that applies, and each move that it allows.
    Moves(usize, Vec<Move>),
    Stumbles(usize, Stumble),
    NoRule,
}

/// A position with the student to move, and how the game came there.
pub struct Moment<'a> {
    pub position: &'a Position,
    pub last: Option<&'a Turn>,
    pub letters: &'a Letters,
    /// The letters' values when the game began.
    pub start: &'a [i64],
}

impl Strategy {
    /// `example` is a position of the game.
    pub fn read(text: &str, letters: &[String], example: &Position) -> Worked<Self> {
        let lowered = text.to_lowercase();
        let mut words = lowered.split(|c: char| !c.is_alphabetic() && c != '_');
        // A game's own move may have such a word in its name.
        let names = example.wording().how_to_play.concat().to_lowercase();
        if let Some(word) =
            words.find(|word| SOLVER_WORDS.contains(word) && !names.contains(&format!("`{word}")))
        {
            let cause =
                format!("“{word}” is what the solver knows, and a strategy has to do without");
            return Err(fault(cause, "say it in terms of the position's numbers"));
        }
        let texts: Vec<&str> = text
            .split([';', '\n'])
            .map(|rule| rule.trim().trim_end_matches('.'))
            .filter(|rule| !rule.is_empty())
            .collect();
        if !(1..=MAX_RULES).contains(&texts.len()) {
            return Err(fault(
                format!("a strategy has from 1 to {MAX_RULES} rules"),
                "join them with “;”",
            ));
        }
        let mut reader = RuleReader { letters, example, is_guess: false };
        let rules = texts.into_iter().map(|rule| reader.rule(rule)).collect::<Worked<_>>()?;
        Ok(Self { rules, is_guess: reader.is_guess })
    }

    /// Whether what it plays can depend on the opponent's last move.
    pub fn answers_moves(&self) -> bool {
        self.rules.iter().any(|rule| matches!(rule, StrategyRule::Play { after: Some(_), .. }))
    }

    /// `spend` is told of each move that is looked at, and says whether to go on.
    pub fn reply(
        &self,
        moment: &Moment,
        kept: &mut Kept,
        spend: &mut dyn FnMut() -> bool,
    ) -> Reply {
        let values = moment.letters.now(moment.position, moment.start);

        for (index, rule) in self.rules.iter().enumerate() {
            match rule.moves(index, moment, &values, kept, spend) {
                Ok(moves) if moves.is_empty() => {}
                Ok(moves) => return Reply::Moves(index, moves),
                Err(stumble) => return Reply::Stumbles(index, stumble),
            }
        }
        Reply::NoRule
    }
}

impl StrategyRule {
    /// Points to this kind of rule, and gives nothing else away.
    pub fn hint(&self) -> Styled {
        match self {
            Self::Play { after: None, .. } => {
                say!("A “play” rule can work the move out from the numbers.")
            }
            Self::Play { .. } => {
                say!("An “answer” rule can undo, or copy, what your opponent has just done.")
            }
            Self::Keep { .. } => {
                say!("What do the lost positions have in common? A “keep” rule can restore that.")
            }
        }
    }

    /// None where it does not apply. `index` is its place in the strategy.
    fn moves(
        &self,
        index: usize,
        moment: &Moment,
        values: &[i64],
        kept: &mut Kept,
        spend: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Move>, Stumble> {
        let position = moment.position;
        let mut moves = Vec::new();
        match self {
            Self::Play { after, reply, condition } => {
                spend();
                if let Some((after, last)) = after.as_ref().zip(moment.last)
                    && after.stands_for_each_square()
                    && reply.is_one_square()
                {
                    let ways = after.each_square(last, values);
                    for values in &ways {
                        if !applies(condition.as_ref(), values)? {
                            return Ok(moves);
                        }
                    }
                    return Ok(vec![reply.play_on_squares(position, &ways)?]);
                }
                let ways = match (after, moment.last) {
                    (None, _) => vec![values.to_vec()],
                    (Some(after), Some(last)) => after.matches(last, values),
                    (Some(_), None) => Vec::new(),
                };
                for values in ways {
                    if applies(condition.as_ref(), &values)? {
                        return Ok(vec![reply.play(position, &values)?]);
                    }
                }
            }
            Self::Keep { invariant, by } => {
                let is_kept =
                    |left: &Position| holds(invariant, &moment.letters.now(left, moment.start));
                for legal in kept.moves_that_keep(index, position, is_kept, spend)? {
                    let turn = Turn { from: position.clone(), played: legal };
                    if by.as_ref().is_none_or(|by| by.allows(&turn, values)) {
                        moves.push(turn.played);
                    }
                }
            }
        }
        Ok(moves)
    }
}

fn applies(condition: Option<&Pattern>, values: &[i64]) -> Result<bool, Stumble> {
    condition.map_or(Ok(true), |condition| holds(condition, values))
}

fn holds(condition: &Pattern, values: &[i64]) -> Result<bool, Stumble> {
    let why = |cause: String| Stumble::Illegal(condition.to_string(), format!("Here {cause}."));
    condition.holds(values, &mut { FUEL }).map_err(|fault| why(fault.cause))
}

impl Means {
    fn allows(&self, turn: &Turn, values: &[i64]) -> bool {
        match self {
            Self::Direction(direction) => turn.from.effect(&turn.played).direction == *direction,
            Self::Like(template) => !template.matches(turn, values).is_empty(),
        }
    }
}

struct RuleReader<'a> {
    letters: &'a [String],
    example: &'a Position,
    is_guess: bool,
}

impl RuleReader<'_> {
    fn rule(&mut self, text: &str) -> Worked<StrategyRule> {
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let mut letters = self.letters.to_vec();
        let (after, rest) = match normalise(first).as_str() {
            "keep" => return self.keep(rest),
            "after" => {
                let missing =
                    || fault("“after” needs a colon", "write it as in “after MOVE: MOVE”");
                let (theirs, own) = rest.split_once(':').ok_or_else(missing)?;
                (Some(theirs), own)
            }
            _ => (None, text),
        };
        let (after, early) = after.map(|theirs| split_at_word(theirs, "if")).unzip();
        let (reply, late) = split_at_word(rest, "if");
        let after = after
            .map(|theirs| Template::read(theirs, &mut letters, true, self.example))
            .transpose()?;
        let reply = Template::read(reply, &mut letters, false, self.example)?;
        let condition = match (early.flatten(), late) {
            (Some(_), Some(_)) => {
                return Err(fault("this rule has two “if”s", "join them with “and”"));
            }
            (early, late) => {
                early.or(late).map(|text| self.condition(text, &letters)).transpose()?
            }
        };
        Ok(StrategyRule::Play { after, reply, condition })
    }

    /// The `by` of "divisible by 4" belongs to the condition.
    fn keep(&mut self, text: &str) -> Worked<StrategyRule> {
        let is_move = |means: &str| {
            let start: String = means.chars().take_while(|c| c.is_alphabetic()).collect();
            let is_label = matches!(start.as_bytes(), [b'A'..=b'H']);
            is_label
                || start.len() > 2
                    && !self.letters.contains(&start)
                    && !means[start.len()..].is_empty()
                || direction(means).is_some()
        };
        let by =
            text.to_ascii_lowercase().rfind(" by ").filter(|&at| is_move(text[at + 4..].trim()));
        let Some(at) = by else {
            return Ok(StrategyRule::Keep {
                invariant: self.condition(text, self.letters)?,
                by: None,
            });
        };
        let means = text[at + 4..].trim();
        let by = match direction(means) {
            Some(direction) => Means::Direction(direction),
            None => {
                Means::Like(Template::read(means, &mut self.letters.to_vec(), true, self.example)?)
            }
        };
        Ok(StrategyRule::Keep {
            invariant: self.condition(&text[..at], self.letters)?,
            by: Some(by),
        })
    }

    fn condition(&mut self, text: &str, letters: &[String]) -> Worked<Pattern> {
        if letters.is_empty() {
            return Err(fault(
                "this position has no letters for a condition",
                "use “after MOVE: MOVE”",
            ));
        }
        self.is_guess |= is_guess(text, letters);
        read_condition(text.trim(), letters)
    }
}

fn direction(word: &str) -> Option<Direction> {
    match normalise(word).as_str() {
        "advance" | "advancing" => Some(Direction::Advance),
        "retreat" | "retreating" => Some(Direction::Retreat),
        _ => None,
    }
}

/// The text before and after the first `word` outside braces.
fn split_at_word<'a>(text: &'a str, word: &str) -> (&'a str, Option<&'a str>) {
    let spaced = format!(" {word} ");
    let is_outside =
        |at: &usize| text[..*at].matches('{').count() == text[..*at].matches('}').count();
    let found = text.to_ascii_lowercase().match_indices(&spaced).map(|(at, _)| at).find(is_outside);
    found.map_or((text, None), |at| {
        (text[..at].trim_end_matches(','), Some(&text[at + spaced.len()..]))
    })
}

impl fmt::Display for StrategyRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play { after, reply, condition } => {
                after.iter().try_for_each(|after| write!(f, "after {after}: "))?;
                write!(f, "{reply}")?;
                condition.iter().try_for_each(|condition| write!(f, " if {condition}"))
            }
            Self::Keep { invariant, by } => match by {
                None => write!(f, "keep {invariant}"),
                Some(Means::Direction(Direction::Advance)) => {
                    write!(f, "keep {invariant} by advancing")
                }
                Some(Means::Direction(Direction::Retreat)) => {
                    write!(f, "keep {invariant} by retreating")
                }
                Some(Means::Like(template)) => write!(f, "keep {invariant} by {template}"),
            },
        }
    }
}

/// It reads back as the same strategy.
impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.rules, "; "))
    }
}

impl Hash for Strategy {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_string().hash(state);
    }
}
