//! A move's name in the student's own word order, with or without the nouns of the game.

use crate::games::defined::rules::{Definition, Rule};
use crate::text::Token::{self, Number, Sign, Word};
use crate::text::vocabulary::PREPOSITIONS;
use crate::text::{Typed, only_numbers};

/// What a name says, in an order of its own.
#[derive(PartialEq, Eq)]
pub struct NameMeaning(Vec<NameClause>);

/// The phrases between two "and"s. Each but the first starts with a preposition.
type NameClause = Vec<Vec<String>>;

/// How the names of one rule are built.
pub struct Grammar {
    verb: Option<String>,
    is_row: bool,
    has_symbols: bool,
    /// Whether each clause names its place, so that their order says nothing.
    is_unordered: bool,
    blank: Typed,
}

impl Grammar {
    pub fn of(rule: &Rule, game: &Definition) -> Self {
        let blank = Typed::new(&rule.name.blanked("0"));
        let verb = match blank.gist().first() {
            Some(&first @ Word(verb)) if !first.is_in(PREPOSITIONS) => Some(verb.to_owned()),
            _ => None,
        };
        let form = rule.name.form(&rule.text, "");
        Self {
            verb,
            is_row: game.shape.count().is_none(),
            has_symbols: !game.shape.symbols().is_empty(),
            is_unordered: form.split(" and ").all(|clause| clause.contains("<place>")),
            blank,
        }
    }

    /// What the line means, if it has the words of this rule's names.
    pub fn read(&self, typed: &Typed) -> Option<NameMeaning> {
        let gist = typed.gist();
        let blank = self.meaning(&self.blank.gist(), |_| 0)?;
        // In a list, "turn 1 and turn 2" is two moves.
        let verbs =
            gist.iter().filter(|word| self.verb.as_ref().is_some_and(|verb| **word == Word(verb)));
        if typed.is_listed && verbs.count() > 1 {
            return None;
        }
        // "Move a coin from 4 to 2" may count a coin that the name does not.
        let uncounted = gist.strip_prefix(&[Word("by"), Number(1)]);
        let joined = self.as_joined_places(&gist);
        let fits = |words: &&[Token]| self.meaning(words, |_| 0).as_ref() == Some(&blank);
        let words = [&gist[..]].into_iter().chain(uncounted).chain(joined.as_deref()).find(fits)?;
        self.meaning(words, |number| number)
    }

    /// "4 3" turns both coins, as "4 and 3" does.
    fn as_joined_places<'a>(&self, gist: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
        let (first, rest) = gist.split_first().filter(|_| self.has_symbols && self.is_unordered)?;
        let is_bare = only_numbers(rest, ", #").is_some()
            && (matches!(first, Number(_)) || self.blank.gist().first() == Some(first));
        let places = gist.iter().filter(|token| token.is_number());
        is_bare.then(|| places.flat_map(|&place| [Word("and"), place]).skip(1).collect())
    }

    fn meaning(&self, gist: &[Token], filling: fn(u64) -> u64) -> Option<NameMeaning> {
        let mut clauses = Vec::new();
        for clause in gist.split(|token| token.is_in("and &")) {
            let mut phrases = vec![Vec::new()];
            let mut at = 0;
            for &token in clause {
                let is_place = self.is_row && (at > 0 || self.has_symbols);
                match token {
                    Word(word) if self.verb.as_ref().is_some_and(|verb| is_form_of(verb, word)) => {
                        at = 0
                    }
                    // "Turn 2 coins" does not name coin 2, and "left column 3" no distance.
                    Sign('#') if !is_place => return None,
                    Word("by") if is_place => return None,
                    Sign('#') | Word("by") => {}
                    Word(word) if token.is_in(PREPOSITIONS) => {
                        at = phrases.len();
                        phrases.push(vec![word.to_owned()]);
                    }
                    Word(word) => phrases[at].push(word.trim_end_matches('s').to_owned()),
                    Number(number) => phrases[at].push(filling(number).to_string()),
                    Sign(sign) => phrases[at].push(sign.to_string()),
                    Token::Numeral(_) => return None,
                }
            }
            // With two numbers, only their order says which is which.
            let is_number = |word: &&String| word.starts_with(|c: char| c.is_ascii_digit());
            if phrases[0].iter().filter(is_number).count() == 1 {
                phrases[0].sort();
            }
            phrases[1..].sort_by(|a, b| a[0].cmp(&b[0]));
            clauses.push(phrases);
        }
        if self.is_unordered {
            clauses.sort();
        }
        Some(NameMeaning(clauses))
    }

    /// The meaning of a name, if this rule could have written it.
    pub fn read_name(&self, name: &Typed) -> Option<NameMeaning> {
        let gist = name.gist();
        let has_verb = self.verb.as_ref().is_none_or(|verb| gist.first() == Some(&Word(verb)));
        self.meaning(&gist, |number| number).filter(|_| has_verb)
    }
}

/// `diag` and `diagonally` are forms of `diagonal`.
fn is_form_of(verb: &str, word: &str) -> bool {
    word.strip_suffix("ly") == Some(verb)
        || word == verb
        || word.len() > 3 && verb.starts_with(word)
}
