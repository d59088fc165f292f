//! Reading a move: by its name, by some of the words in it, or by what it leaves.

use std::hash::BuildHasher;
use std::sync::Arc;

use fnv::FnvBuildHasher;
use indexmap::IndexSet;

use super::grid::{self, Line};
use super::paraphrase::Grammar;
use super::results::{PartsLeft, after_taking, parts_in, unbracketed};
use super::{Sum, Term, choice};
use crate::game::{Move, Notation, Position};
use crate::games::defined::rules::{Definition, Rule};
use crate::page::Styled;
use crate::text::Token::{self, Number, Word};
use crate::text::vocabulary::PLACES;
use crate::text::{Misread, Typed, letter, letter_index, listed};

const MOVES_SHOWN: usize = 3;

type ReadsParts<'a> = dyn Fn(&Definition, &[i64]) -> Option<PartsLeft> + 'a;

impl Sum {
    pub(super) fn read_play(&self, words: &[Token], typed: &Typed) -> Result<Move, Misread> {
        let Some((part, rest)) = self.lettered(typed) else {
            return self.read_anywhere(words, typed);
        };
        let last = self.terms.len() - 1;
        match self.terms.get(part) {
            // With one part, the letter may as well be a word of the move's name.
            None | Some(Term::Other(_)) if last == 0 => self.read_anywhere(words, typed),
            Some(_) if last == 0 => self
                .read_in(&[0], typed)
                .or_else(|error| self.read_in(&[0], &rest).map_err(|other| worse(error, other))),
            Some(Term::Defined(..)) => self.read_in(&[part], &rest),
            Some(Term::Other(position)) => self.read_in_other(part, position, &rest),
            Some(Term::Heap(_)) => self.heaps().read_move(words, typed),
            None => {
                let rule =
                    format!("There is no part {}: the last is {}.", letter(part), letter(last));
                Err(illegal(typed, rule))
            }
        }
    }

    /// A move that names no part, and so has to fit only one.
    fn read_anywhere(&self, words: &[Token], typed: &Typed) -> Result<Move, Misread> {
        let mut readings = vec![self.read_in(&Vec::from_iter(0..self.terms.len()), typed)];
        if self.terms.iter().any(|term| term.heap().is_some()) {
            readings.push(self.heaps().read_move(words, typed));
        }
        for (part, term) in self.terms.iter().enumerate() {
            if let Term::Other(position) = term {
                readings.push(match self.read_in_other(part, position, typed) {
                    Err(Misread::Illegal { attempt, rule }) if self.terms.len() > 1 => {
                        let rule = format!("In part {}: {rule}", letter(part));
                        Err(Misread::Illegal { attempt, rule })
                    }
                    reading => reading,
                });
            }
        }
        among(readings)
    }

    fn read_in_other(&self, part: usize, alone: &Position, typed: &Typed) -> Result<Move, Misread> {
        match alone.read_typed(typed) {
            Ok(legal) => Ok(self.position.moved_to(part, &legal)),
            Err(Misread::Ambiguous(moves)) => {
                let lettered = moves.iter().map(|legal| format!("{} {legal}", letter(part)));
                Err(Misread::Ambiguous(lettered.collect()))
            }
            Err(misread) => Err(misread),
        }
    }

    /// The part that the line names at its start or, after "in" or "from", at its end; and the rest.
    fn lettered(&self, typed: &Typed) -> Option<(usize, Typed)> {
        let mut text = typed.text();
        if let Some(rest) = text.strip_prefix("split ")
            && rest.contains(" into ")
        {
            text = rest;
        }
        for noun in ["part ", "heap ", "row ", "in "] {
            text = text.strip_prefix(noun).unwrap_or(text);
        }
        let (first, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
        let is_square = self.has_grid() && rest.starts_with(|c: char| c.is_ascii_digit());
        if let Some(part) = letter_index(first, self.terms.len()).filter(|_| !is_square) {
            return Some((part, Typed::new(rest.trim_start_matches([' ', ':', ',', '.']))));
        }
        let (mut rest, last) = text.rsplit_once(' ')?;
        let part = letter_index(last, self.terms.len())?;
        for noun in ["part", "heap", "row"] {
            rest = rest.trim_end_matches(noun).trim_end();
        }
        let rest = [" in", " from", " off"].iter().find_map(|link| rest.strip_suffix(link))?;
        // A move's own name may end in a letter.
        let mut moves = self.position.moves().take(10_000);
        let is_name = moves.any(|legal| legal.to_string().to_lowercase().ends_with(text));
        (!is_name).then(|| (part, Typed::new(rest)))
    }

    /// A move in one of these parts, where they are of defined games.
    fn read_in(&self, parts: &[usize], typed: &Typed) -> Result<Move, Misread> {
        let names_square = !Line::of(typed).squares.is_empty();
        let mut readings = Vec::new();
        let mut by_name = Vec::new();
        for &part in parts {
            let Some((game, cells)) = self.terms[part].defined() else { continue };
            if game.shape.is_grid() && names_square {
                readings.push(grid::read_move(
                    self,
                    part,
                    (game, cells),
                    self.position.player_in(part),
                    typed,
                ));
            } else {
                by_name.push((part, game));
            }
        }
        readings.push(MoveFinder::new(self, by_name, typed).read(typed));
        among(readings)
    }
}

/// Looks through the moves of some parts of a sum.
struct MoveFinder<'a> {
    sum: &'a Sum,
    parts: Vec<(usize, &'a Arc<Definition>)>,
    /// Digits that a name must hold, which spare most names from being read.
    digits: Vec<String>,
}

impl<'a> MoveFinder<'a> {
    fn new(sum: &'a Sum, parts: Vec<(usize, &'a Arc<Definition>)>, typed: &Typed) -> Self {
        let mut finder = Self { sum, parts, digits: Vec::new() };
        let digits =
            |tokens: Vec<Token>| Vec::from_iter(tokens.into_iter().filter_map(Token::number));
        let is_in_digits = |text: &Typed| digits(text.tokens()) == digits(text.gist());
        let is_plain = |(rule, _): &(&Rule, _)| is_in_digits(&Typed::new(&rule.name.blanked("0")));
        if is_in_digits(typed) && finder.rules().iter().all(is_plain) {
            // A name need not count the coin of "move 1 coin from 4 to 2".
            let needed = digits(typed.tokens()).into_iter().filter(|&number| number != 1);
            finder.digits = needed.map(|number| number.to_string()).collect();
        }
        finder
    }

    fn read(&self, typed: &Typed) -> Result<Move, Misread> {
        let refusal = || Err(illegal(typed, self.rules_and_moves()));
        if let Some(read) = the_one(self.named(&|name| name.tokens() == typed.tokens())) {
            return read;
        }
        let inside =
            typed.text().strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
        if let Some(found) = self.leaving(&|game, _| parts_in(inside?, &game.shape)) {
            return the_one(found).unwrap_or_else(refusal);
        }
        // In a row, "the heap of 3" is not heap 3.
        let is_size =
            |words: &[Token]| matches!(words, [noun, Word("of"), Number(_)] if noun.is_in(PLACES));
        let is_row = self.parts.iter().any(|(_, game)| game.shape.count().is_none());
        if is_row && typed.words().windows(3).any(is_size) {
            return Err(Misread::Unreadable);
        }
        let rules = self.rules();
        let blanks =
            Vec::from_iter(rules.iter().map(|(rule, _)| Typed::new(&rule.name.blanked("0"))));
        let by_result = self.by_result(typed);
        let mut is_attempt = false;
        let mut is_whole = false;
        for view in [Typed::tokens, Typed::words, Typed::gist] {
            let said = view(typed);
            let mut attempted = Vec::from_iter(blanks.iter().map(view));
            attempted.retain(|blank| is_among(&said, blank, Some(self.has_symbols())));
            // A whole name is never taken for some of the words of a longer one, and nor are all
            // its numbers. What a move leaves is not taken for some of the numbers of a name.
            is_whole = attempted.iter().any(|blank| blank.len() == said.len());
            let has_all_numbers = !by_result.is_empty()
                || attempted.iter().any(|blank| numbers(blank) == numbers(&said))
                    && numbers(&said) > 0;
            let found = self.named(&|name| {
                let name = view(name);
                (!is_whole || name.len() == said.len())
                    && (!has_all_numbers || numbers(&name) == numbers(&said))
                    && is_among(&said, &name, None)
            });
            let rivals = if found.is_empty() || is_whole { &[][..] } else { &by_result };
            if let Some(read) = the_one(found.into_iter().chain(rivals.iter().cloned())) {
                return read;
            }
            is_attempt |= !attempted.is_empty();
            if is_whole {
                break;
            }
        }
        let reworded = self.reworded(typed, &rules);
        is_attempt |= reworded.is_some();
        let by_result = || the_one(by_result).filter(|_| !is_whole);
        if let Some(read) = reworded.and_then(the_one).or_else(by_result) {
            return read;
        }
        // The author's verb may be "adopt" or "eat", and the student's still "take".
        if !is_attempt
            && typed.gist().first() == Some(&Word("take"))
            && let Some((_, rest)) = typed.text().split_once(' ')
            && let rest = Typed::new(rest)
            && rest.text().contains(char::is_alphabetic)
            && self.by_result(&rest).is_empty()
            && !blanks.iter().any(|blank| blank.gist().contains(&Word("take")))
            && rest.gist().first() != Some(&Word("take"))
        {
            return self.read(&rest);
        }
        if is_attempt { refusal() } else { Err(Misread::Unreadable) }
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.parts.iter().flat_map(|&(part, _)| self.sum.position.moves_in(part))
    }

    fn rules(&self) -> Vec<(&Rule, &Definition)> {
        let roles =
            self.parts.iter().map(|&(part, game)| (game, self.sum.position.player_in(part)));
        let roles = IndexSet::<_>::from_iter(roles);
        let rules = roles.into_iter().map(|(game, player)| (game.rules(player), &**game));
        rules.flat_map(|(rules, game)| rules.iter().map(move |rule| (rule, game))).collect()
    }

    fn has_symbols(&self) -> bool {
        self.parts.iter().any(|(_, game)| !game.shape.symbols().is_empty())
    }

    fn named(&self, fits: &dyn Fn(&Typed) -> bool) -> Vec<Move> {
        let may_fit = |name: &&String| {
            !name.is_ascii() || self.digits.iter().all(|digits| name.contains(digits))
        };
        let has_name = |legal: &Move| {
            let names = choice(legal).into_iter().flat_map(|choice| &choice.names);
            names.filter(may_fit).any(|name| fits(&Typed::new(name)))
        };
        self.moves().filter(has_name).collect()
    }

    /// `None` if the line has the words of no rule.
    fn reworded(&self, typed: &Typed, rules: &[(&Rule, &Definition)]) -> Option<Vec<Move>> {
        let grammars = rules.iter().map(|(rule, game)| Grammar::of(rule, game));
        let meanings =
            Vec::from_iter(grammars.filter_map(|grammar| Some((grammar.read(typed)?, grammar))));
        let is_meant = |name: &Typed| {
            meanings.iter().any(|(said, grammar)| grammar.read_name(name).as_ref() == Some(said))
        };
        (!meanings.is_empty()).then(|| self.named(&is_meant))
    }

    /// The moves that leave what `read` finds for their part. `None` if it finds nothing for any.
    fn leaving(&self, read: &ReadsParts) -> Option<Vec<Move>> {
        let mut found: Option<Vec<Move>> = None;
        for &(part, game) in &self.parts {
            let (_, cells) = self.sum.terms[part].defined()?;
            let Some(said) = read(game, cells) else { continue };
            let leaves_it = |legal: &Move| {
                choice(legal)
                    .is_some_and(|choice| self.sum.leaves(part, choice, &said, &game.shape))
            };
            found
                .get_or_insert_default()
                .extend(self.sum.position.moves_in(part).filter(leaves_it));
        }
        found
    }

    /// Bare numbers may say what is left, but then they may as well say what is taken.
    fn by_result(&self, typed: &Typed) -> Vec<Move> {
        let mut found =
            self.leaving(&|game, cells| unbracketed(typed, &game.shape, cells)).unwrap_or_default();
        if !found.is_empty() {
            found.extend(self.leaving(&|_, cells| after_taking(typed, cells)).unwrap_or_default());
        }
        found
    }

    fn rules_and_moves(&self) -> String {
        let moves = Vec::from_iter(self.moves().take(1_000));
        let offer = match moves.len() {
            0 => return "No move is left there.".to_owned(),
            1 => "The only move is",
            _ => "You could play",
        };
        let some = moves.iter().step_by(moves.len().div_ceil(MOVES_SHOWN));
        let some = listed(some.map(|legal| format!("“{legal}”")), "or");
        let (_, game) = self.parts[0];
        let is_one_game = self.parts.iter().all(|(_, other)| *other == game);
        let rules = match &game.rules_in_words {
            Some(rules) if is_one_game => format!(" {}", Styled::marked(rules)),
            _ => String::new(),
        };
        format!("The rules do not allow that.{rules} {offer} {some}.")
    }
}

/// The one move that the readings of a line in several parts come to.
fn among(readings: Vec<Result<Move, Misread>>) -> Result<Move, Misread> {
    let mut moves = Vec::new();
    let mut doubtful = Vec::new();
    let mut refusal = Misread::Unreadable;
    for reading in readings {
        match reading {
            Ok(legal) => moves.push(legal),
            Err(Misread::Ambiguous(meant)) => doubtful.extend(meant),
            Err(misread) => refusal = worse(refusal, misread),
        }
    }
    if doubtful.is_empty() {
        return the_one(moves).unwrap_or(Err(refusal));
    }
    Err(Misread::Ambiguous(moves.iter().map(Move::to_string).chain(doubtful).collect()))
}

fn worse(one: Misread, other: Misread) -> Misread {
    if one == Misread::Unreadable { other } else { one }
}

fn illegal(typed: &Typed, rule: String) -> Misread {
    Misread::Illegal {
        attempt: FnvBuildHasher::default().hash_one(format!("{:?}", typed.gist())),
        rule,
    }
}

fn the_one(found: impl IntoIterator<Item = Move>) -> Option<Result<Move, Misread>> {
    let mut found = IndexSet::<Move>::from_iter(found);
    match found.len() {
        0 | 1 => found.pop().map(Ok),
        _ => Some(Err(Misread::Ambiguous(found.iter().map(Move::to_string).collect()))),
    }
}

fn numbers(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| matches!(token, Number(_))).count()
}

/// Whether all that was said stands in the name, in that order. `holes` is given for a blank name,
/// in which 0 is a hole, and says whether a symbol may fill one.
fn is_among(said: &[Token], name: &[Token], holes: Option<bool>) -> bool {
    let is_same = |said: Token, written: Token| match (said, written) {
        (Number(_), Number(_)) if holes.is_some() => true,
        (Word(symbol), Number(0)) if holes == Some(true) => symbol.len() == 1,
        (Word(said), Word(written)) if said.len() > 2 => {
            said.trim_end_matches('s') == written.trim_end_matches('s')
        }
        _ => said == written,
    };
    let mut rest = name.iter();
    !said.is_empty() && said.iter().all(|&said| rest.any(|&written| is_same(said, written)))
}
