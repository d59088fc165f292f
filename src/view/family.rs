//! Many positions, and questions about them, in words.

use super::scene::ending_rule;
use super::voice::{apart, paragraph, prose};
use crate::game::{Move, Position};
use crate::page::{Block, Styled, say, sentences};
use crate::text::{Misread, capitalised, counted, joined, series, shortened};
use crate::tutor::{
    Criterion, Exhibit, Family, Finding, Quest, Survey, Topic, Uses, values_reached,
};

/// A longer pattern is not said back in full.
const LONGEST_ECHO: usize = 200;
const MOST_NAMED: usize = 6;

/// The positions and their rules. `has_example` says whether the example's board follows.
pub fn family(family: &Family, has_example: bool) -> Vec<Block> {
    if family.is_listed {
        return list(family);
    }
    let Family { form, bounds, .. } = family;
    let (wording, name) =
        (family.members[family.example].position.wording(), family.name(family.example));
    // A board's caption has the rules that can be said in a few words.
    let own_rules = rules(&family.members[family.example].position);
    let rules = if has_example && wording.reminder.is_some() {
        Vec::new()
    } else if family.samples().any(|position| rules(position) != own_rules) {
        paragraph(say!("With {name}: {own_rules}", name, own_rules))
    } else {
        paragraph(own_rules)
    };
    let example = if has_example { say!("This one has {name}:", name) } else { Styled::default() };
    [
        rules,
        paragraph(sentences([
            say!("The positions are `{form}`, {bounds}.", form, bounds),
            example,
        ])),
    ]
    .concat()
}

fn list(family: &Family) -> Vec<Block> {
    let mut games = Vec::new();
    for rules in family.members.iter().map(|member| rules(&member.position)) {
        if !games.contains(&rules) {
            games.push(rules);
        }
    }
    let items = (1..).zip(&family.members).map(|(number, member): (usize, _)| {
        Block::Choice(number, say!("`{position}`", position = member.position))
    });
    apart([games.into_iter().map(Block::Paragraph).collect(), items.collect()])
}

fn rules(position: &Position) -> Styled {
    let (wording, ending) = (position.wording(), capitalised(ending_rule(position)));
    let moves = match wording.reminder {
        Some(reminder) => say!("{moves}.", moves = capitalised(reminder.trim_end_matches('.'))),
        None => Styled::marked(&joined(&wording.how_to_play, " ")),
    };
    say!("**{name}.** {moves} {ending}.", name = wording.name, moves, ending)
}

/// A condition, with the solver's words spelt out.
fn spelt_out(criterion: &Criterion) -> String {
    let text = match criterion {
        Criterion::Of(topic) => topic.to_string(),
        Criterion::Where { text, .. } => {
            text.to_lowercase().replace("not lost", "won").replace("not won", "lost")
        }
    };
    let is_in_word = |c: char| c.is_alphabetic() || c == '_';
    let pieces = text.split_inclusive(|c| !is_in_word(c)).map(|piece| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(|c| !is_in_word(c)).len());
        let spelt = match word {
            "lost" => "the player to move loses",
            "won" => "the player to move wins",
            "value" => "the value",
            "winning_moves" => "the number of winning moves",
            _ => word,
        };
        format!("{spelt}{rest}")
    });
    pieces.collect()
}

pub fn instruction(survey: &Survey) -> Styled {
    let (fits, letters) = (spelt_out(&survey.criterion), series(&survey.family.letters));
    match (survey.quest, &survey.criterion) {
        (Quest::Pattern, Criterion::Of(Topic::Value)) => {
            say!("**What is the value**, in terms of {letters}?", letters)
        }
        (Quest::Pattern, Criterion::Of(Topic::Won)) => {
            say!("**For which {letters} does the player to move win?** Give a rule.", letters)
        }
        (Quest::Pattern, _) => {
            say!("**For which {letters} does the player to move lose?** Give a rule.", letters)
        }
        (Quest::Count, _) => say!("**Count the positions** in which {fits}.", fits),
        (Quest::Find, _) => say!("**Find a position** in which {fits}.", fits),
        (Quest::Which, _) => say!("**Choose all the positions** in which {fits}.", fits),
    }
}

/// How an answer is written. It has nothing to do with the right one.
pub fn example(survey: &Survey) -> String {
    let is_formula = survey.criterion == Criterion::Of(Topic::Value);
    match (survey.quest, &survey.family.letters[..]) {
        (Quest::Pattern, [_]) if is_formula => {
            "give a formula, or values and the word repeating".to_owned()
        }
        (Quest::Pattern, [a, b, ..]) if is_formula => format!("a formula looks like 3{a} + {b}"),
        (Quest::Pattern, [a, b, ..]) => format!("a rule looks like {a} > 9 and {b} is prime"),
        (Quest::Pattern, letters) => format!("a rule looks like {} mod 13 = 5", letters[0]),
        (Quest::Count, _) => "answer with a number".to_owned(),
        (Quest::Find, _) => member_example(&survey.family),
        (Quest::Which, _) => "give their numbers, or none".to_owned(),
    }
}

fn member_example(family: &Family) -> String {
    match family.is_listed {
        true => "give its number".to_owned(),
        false => {
            format!("give {}, as in {}", series(&family.letters), family.as_typed(family.example))
        }
    }
}

pub fn no_member(family: &Family, misread: &Misread) -> Vec<Block> {
    match misread {
        Misread::Outside(bounds) => paragraph(bounds.clone().into()),
        _ => prose(&format!("To name a position, {}.", member_example(family))),
    }
}

pub fn method(uses: Uses, example: &str) -> Styled {
    let idea = match uses {
        Uses { value: true, .. } => {
            "A value is the least number that is not the value of a position one move away."
        }
        Uses { winning_moves: true, .. } => {
            "A move wins if it leaves a lost position, so find those first."
        }
        _ => "A position is won if some move leaves a lost one, and lost if none does.",
    };
    say!(
        "{idea} Start from the end of the game. `explore {example}` lets you try moves.",
        idea,
        example
    )
}

pub fn finding(finding: &Finding, survey: &Survey) -> Styled {
    let (family, uses) = (&survey.family, survey.criterion.uses());
    let echo = |read: &str| say!("Your rule: `{read}`.", read = shortened(read, LONGEST_ECHO));
    match finding {
        Finding::Holds(read) => sentences([echo(read), how_far(family)]),
        Finding::Fails { read, gives, exhibit } => {
            let fact = match survey.criterion {
                Criterion::Of(Topic::Value) => format!("where it gives {gives}"),
                _ if exhibit.is_lost => "which is lost".to_owned(),
                _ => "which is won".to_owned(),
            };
            let failure = say!("It first fails at **{name}**, {fact}.", name = exhibit.name, fact);
            sentences([echo(read), failure, evidence(exhibit, uses)])
        }
        Finding::Agreed if survey.quest == Quest::Count => {
            say!(
                "That is {count} of {all}.",
                count = survey.solution.to_string(),
                all = counted(family.members.len(), "position")
            )
        }
        Finding::Agreed if survey.solution.to_string() == "none" => say!("No position fits."),
        Finding::Agreed => say!("No other position fits."),
        Finding::Miscounted(_) if family.is_listed => {
            say!("Settle the positions one at a time, or type `hint`.")
        }
        Finding::Miscounted(first) => {
            let start = match first[..] {
                [] => Styled::default(),
                _ => say!(
                    "They start with {first}.",
                    first = series(first.iter().map(|&at| family.tuple(at)))
                ),
            };
            sentences([
                say!("Find the pattern of the positions that fit."),
                start,
                say!("Then count, and mind where the family starts and ends."),
            ])
        }
        Finding::Found(exhibit) => {
            sentences([say!("**{name}** fits.", name = subject(exhibit)), evidence(exhibit, uses)])
        }
        Finding::Unfit(exhibit) | Finding::Misplaced { belongs: false, exhibit } => sentences([
            say!("**{name}** does not fit.", name = subject(exhibit)),
            evidence(exhibit, uses),
        ]),
        Finding::Misplaced { exhibit, .. } => sentences([
            say!("You left out **{name}**.", name = exhibit.name),
            evidence(exhibit, uses),
        ]),
    }
}

/// A letter keeps its case at the start of a sentence.
fn subject(exhibit: &Exhibit) -> String {
    if exhibit.name.contains('=') { exhibit.name.clone() } else { capitalised(&exhibit.name) }
}

pub fn how_far(family: &Family) -> Styled {
    let (count, bounds) = (counted(family.members.len(), "position"), &family.bounds);
    say!(
        "It was checked on {count}, {bounds}, and never fails. That is evidence, not a proof.",
        count,
        bounds
    )
}

/// What the position has of all that the question turns on.
fn evidence(exhibit: &Exhibit, uses: Uses) -> Styled {
    let value = exhibit.value.map(|value| match exhibit.options.as_deref() {
        Some([]) => format!("There is no move, so the value is {value}."),
        Some(options) => format!("{}, so the value is {value}.", values_reached(options)),
        None => format!("The value is {value}."),
    });
    let wins = exhibit.winning_moves.as_ref().map(|wins| match wins.len() {
        0 => "It has no winning move.".to_owned(),
        count @ ..=MOST_NAMED => {
            format!("It has {}: {}.", counted(count, "winning move"), series(wins))
        }
        count => format!("It has {count} winning moves."),
    });
    let outcome = uses.outcome.then(|| outcome(exhibit));
    sentences([outcome, value.map(Styled::from), wins.map(Styled::from)].into_iter().flatten())
}

fn outcome(Exhibit { position, is_lost, win, tries, has_more_tries, .. }: &Exhibit) -> Styled {
    let answered = |(tried, reply): &(Move, Option<Move>)| match reply {
        Some(reply) => format!("{tried} is answered by {reply}"),
        None => format!("{tried} is the last move"),
    };
    match (win, is_lost, &tries[..]) {
        (Some(win), ..) => {
            let after = position.after(win);
            match after.is_over() {
                true => {
                    say!("The player to move wins by **{win}**, which leaves no move at all.", win)
                }
                false => say!(
                    "The player to move wins by **{win}**, which leaves `{after}`: a lost position.",
                    win,
                    after
                ),
            }
        }
        (None, false, _) => {
            say!("No move is left and the last move loses, so the player to move has won.")
        }
        (None, true, []) => say!("The player to move has no move, and loses."),
        (None, true, _) => {
            let (tries, more) = (
                joined(tries.iter().map(answered), "; "),
                if *has_more_tries { "; and so on" } else { "" },
            );
            say!("Every move loses: {tries}{more}.", tries, more)
        }
    }
}

/// What goes with a revealed answer.
pub fn working(survey: &Survey) -> Styled {
    let family = &survey.family;
    match (survey.quest, survey.truth.fitting().next()) {
        (Quest::Pattern, _) => how_far(family),
        (Quest::Find, Some(index)) => {
            say!("That is `{position}`.", position = family.members[index].position)
        }
        (Quest::Count, Some(_)) => {
            let first = survey.truth.fitting().take(MOST_NAMED).map(|at| family.tuple(at));
            say!("The positions that fit start with {first}.", first = series(first))
        }
        _ => Styled::default(),
    }
}
