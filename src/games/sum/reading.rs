//! Reading a move: by its name, by some of the words in it, or by what it leaves.

use std::hash::BuildHasher;
use std::sync::Arc;

use fnv::FnvBuildHasher;
use indexmap::IndexSet;

use super::paraphrase::Grammar;
use super::results::{Parts, after_taking, parts_in, unbracketed};
use super::{Sum, Term, choice};
use crate::game::{Move, Notation};
use crate::games::defined::rules::{Definition, Rule};
use crate::page::Styled;
use crate::text::Token::{self, Number, Word};
use crate::text::vocabulary::PLACES;
use crate::text::{Misread, Typed, letter, letter_index, listed};

const MOVES_SHOWN: usize = 3;

type ReadsParts<'a> = dyn Fn(&Definition, &[i64]) -> Option<Parts> + 'a;

impl Sum {
    pub(super) fn read_play(&self, words: &[Token], typed: &Typed) -> Result<Move, Misread> {
        let all = Vec::from_iter(0..self.terms.len());
        match (self.lettered(typed), &all[..]) {
            (Some((0, rest)), [_]) => self
                .read_in(&all, typed)
                .or_else(|error| self.read_in(&all, &rest).map_err(|other| worse(error, other))),
            (Some((part, rest)), [_, _, ..]) => match self.terms.get(part) {
                Some(Term::Defined(..)) => self.read_in(&[part], &rest),
                Some(Term::Other(position)) => {
                    position.read_typed(&rest).map(|played| self.position.moved_to(part, &played))
                }
                Some(Term::Heap(_)) => self.heaps().read_move(words, typed),
                None => Err(illegal(
                    typed,
                    format!(
                        "There is no part {}: the last is {}.",
                        letter(part),
                        letter(all.len() - 1)
                    ),
                )),
            },
            _ => {
                let has_heaps = self.terms.iter().any(|part| matches!(part, Term::Heap(_)));
                let in_heaps = if has_heaps {
                    self.heaps().read_move(words, typed)
                } else {
                    Err(Misread::Unreadable)
                };
                match (self.read_in(&all, typed), in_heaps) {
                    (Ok(one), Ok(other)) => {
                        Err(Misread::Ambiguous(vec![one.to_string(), other.to_string()]))
                    }
                    (Err(Misread::Ambiguous(moves)), _) | (_, Err(Misread::Ambiguous(moves))) => {
                        Err(Misread::Ambiguous(moves))
                    }
                    (Ok(legal), _) | (_, Ok(legal)) => Ok(legal),
                    (Err(one), Err(other)) => Err(worse(one, other)),
                }
            }
        }
    }

    /// The part that the line names at its start or, after "in" or "from", at its end; and the rest.
    fn lettered(&self, typed: &Typed) -> Option<(usize, Typed)> {
        let text = typed.text();
        let count = self.terms.len();
        let text =
            text.strip_prefix("split ").filter(|rest| rest.contains(" into ")).unwrap_or(text);
        let text = ["part ", "heap ", "row ", "in "]
            .iter()
            .fold(text, |text, noun| text.strip_prefix(noun).unwrap_or(text));
        let (first, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
        let at_start =
            letter_index(first, count).zip(Some(rest.trim_start_matches([' ', ':', ',', '.'])));
        let at_end = || {
            let (rest, last) = text.rsplit_once(' ')?;
            let rest = ["part", "heap", "row"]
                .iter()
                .fold(rest, |rest, noun| rest.trim_end_matches(noun).trim_end());
            letter_index(last, count)
                .zip([" in", " from", " off"].iter().find_map(|link| rest.strip_suffix(link)))
        };
        // A move's own name may end in a letter.
        let is_named = || {
            self.position
                .moves()
                .take(10_000)
                .any(|legal| legal.to_string().to_lowercase().ends_with(text))
        };
        at_start
            .or_else(|| at_end().filter(|_| !is_named()))
            .map(|(part, rest)| (part, Typed::new(rest)))
    }

    /// A move in one of these parts, where they are of defined games.
    fn read_in(&self, parts: &[usize], typed: &Typed) -> Result<Move, Misread> {
        let defined = |&index: &usize| {
            if let Term::Defined(game, _) = &self.terms[index] { Some((index, game)) } else { None }
        };
        Reader::new(self, parts.iter().filter_map(defined).collect(), typed).read(typed)
    }
}

/// Looks through the moves of some parts of a sum.
struct Reader<'a> {
    sum: &'a Sum,
    parts: Vec<(usize, &'a Arc<Definition>)>,
    /// Digits that a name must hold, which spare most names from being read.
    digits: Vec<String>,
}

impl<'a> Reader<'a> {
    fn new(sum: &'a Sum, parts: Vec<(usize, &'a Arc<Definition>)>, typed: &Typed) -> Self {
        let mut reader = Self { sum, parts, digits: Vec::new() };
        let digits =
            |tokens: Vec<Token>| Vec::from_iter(tokens.into_iter().filter_map(Token::number));
        let is_in_digits = |text: &Typed| digits(text.tokens()) == digits(text.gist());
        let is_plain = |(rule, _): &(&Rule, _)| is_in_digits(&Typed::new(&rule.name.blanked("0")));
        if is_in_digits(typed) && reader.rules().iter().all(is_plain) {
            // A name need not count the coin of "move 1 coin from 4 to 2".
            let needed = digits(typed.tokens()).into_iter().filter(|&number| number != 1);
            reader.digits = needed.map(|number| number.to_string()).collect();
        }
        reader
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
        if let (Some(Word("take")), Some((_, rest)), false) =
            (typed.gist().first(), typed.text().split_once(' '), is_attempt)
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
        let mut games = self.sum.games();
        games.retain(|game| self.parts.iter().any(|(_, own)| own == game));
        let rules = games.into_iter().map(|game| (game.rules(self.sum.mover()), &**game));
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
        let in_part = |&(part, game): &(usize, &Arc<Definition>)| {
            let Term::Defined(_, cells) = &self.sum.terms[part] else { return None };
            let said = read(game, cells)?;
            Some(Vec::from_iter(self.sum.position.moves_in(part).filter(|legal| {
                choice(legal)
                    .is_some_and(|choice| self.sum.leaves(part, choice, &said, &game.shape))
            })))
        };
        let found = Vec::from_iter(self.parts.iter().filter_map(in_part));
        (!found.is_empty()).then(|| found.concat())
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
        let rules = game
            .rules_in_words
            .as_ref()
            .filter(|_| self.parts.iter().all(|(_, other)| *other == game));
        let rules = rules.map(|rules| format!(" {}", Styled::marked(rules))).unwrap_or_default();
        format!("The rules do not allow that.{rules} {offer} {some}.")
    }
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
