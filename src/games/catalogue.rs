//! Finding games, skills and misconceptions by their names.

use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::defined::{self, Definition, GameFile, SourceText};
use super::entry::Entry;
use super::{COURSE, GAMES};
use crate::game::{
    MAX_PARTS, Misconception, Phrase, Position, PositionError, Side, Solver, agreed, bad_position,
};
use crate::quiz::Skill;
use crate::text::{Keywords, excerpt, joined};
use crate::yaml::{At, Notation};

/// How many skills a newcomer practises.
const FIRST_SKILLS: usize = 3;

static NAMES: LazyLock<Vec<&str>> =
    LazyLock::new(|| GAMES.iter().flat_map(|game| game.names).copied().collect());
static ALIASES: LazyLock<Vec<(&str, &str)>> =
    LazyLock::new(|| GAMES.iter().flat_map(|game| game.aliases).copied().collect());

/// The games that a position may name.
#[derive(Clone, Default)]
pub struct Catalogue {
    /// A lesson's games, which hide built-in ones of their names. One that has faults gives the
    /// first of them whenever it is used.
    own: Vec<(String, Result<Arc<Definition>, PositionError>)>,
}

/// A game, for a list of them.
pub struct Listing {
    pub name: String,
    pub title: String,
    /// In markup.
    pub rules: String,
    /// As it is typed, and as it is read.
    pub example: Option<(String, Position)>,
}

impl Catalogue {
    /// Adds a lesson's game, and returns its faults. One that could not be read whole has had its
    /// faults reported, and is only given its name.
    pub fn define(&mut self, name: &At<Notation>, file: &GameFile) -> Vec<PositionError> {
        let written = SourceText::located(name);
        let name = match Definition::read_name(&written) {
            Ok(name) if !self.has_own(&name) => name,
            Ok(name) => {
                return vec![written.error(format!("`{name}` is defined twice"), "rename one")];
            }
            Err(error) => return vec![error],
        };
        let mut faults = Vec::new();
        let game = if file.is_whole() {
            Definition::compile(&written, file, false).map(Arc::new).map_err(|errors| {
                faults = errors;
                faults[0].clone()
            })
        } else {
            Err(written.error("this game cannot be used yet", "mend the faults in it"))
        };
        self.own.push((name, game));
        faults
    }

    fn has_own(&self, name: &str) -> bool {
        self.own_names().any(|own| own == name)
    }

    pub fn own_names(&self) -> impl Iterator<Item = &str> {
        self.own.iter().map(|(name, _)| name.as_str())
    }

    pub fn list_own(&self, solver: &mut Solver) -> Vec<Listing> {
        let listing = |game: &Arc<Definition>| {
            let text = format!("{} {}", game.name, defined::example(&game.shape));
            Listing {
                name: game.name.clone(),
                title: game.title.clone(),
                rules: game.rules_in_words.clone().unwrap_or_default(),
                example: self.read(&text, solver).ok().map(|position| (text, position)),
            }
        };
        self.own.iter().flat_map(|(_, game)| game).map(listing).collect()
    }

    /// Each name that starts a position, once.
    pub fn list(&self, solver: &mut Solver) -> Vec<Listing> {
        let mut listings = self.list_own(solver);
        let names = GAMES.iter().flat_map(|game| game.names).filter(|name| !self.has_own(name));
        listings.extend(names.filter_map(|name| self.built_in_listing(name)));
        listings
    }

    fn built_in_listing(&self, name: &str) -> Option<Listing> {
        let text = self.examples().find(|example| example.split(' ').next() == Some(name))?;
        let example = Self::default().parse(text).ok()?;
        let wording = example.wording();
        let rules = joined(
            wording.rules().chain(example.is_misere().then_some("The last move loses.")),
            " ",
        );
        let example = Some((text.to_owned(), example));
        Some(Listing { name: name.to_owned(), title: wording.name, rules, example })
    }

    /// A position that is valid, and within the limits.
    pub fn read(&self, text: &str, solver: &mut Solver) -> Result<Position, PositionError> {
        solver.admit(self.parse(text)?)
    }

    /// The same, outside a lesson file, where `nim 1,500` may mean one heap.
    pub fn read_typed(&self, text: &str, solver: &mut Solver) -> Result<Position, PositionError> {
        solver.admit(self.parse_typed(text)?)
    }

    pub fn parse_typed(&self, text: &str) -> Result<Position, PositionError> {
        Phrase::refuse_thousands(text, |other| self.parse(other).is_ok())?;
        self.parse(text)
    }

    /// A position that the solver has yet to admit.
    pub fn parse(&self, text: &str) -> Result<Position, PositionError> {
        self.sum(&mut self.phrases(text)?)
    }

    /// A game without its heaps, as its one empty heap.
    pub fn read_without_heaps(&self, text: &str) -> Result<Position, PositionError> {
        if let [phrase] = &mut self.phrases(text)?[..]
            && phrase.items.is_empty()
            && match self.defined(phrase) {
                Some(game) => game?.shape.required() == Some(1),
                None => entry(phrase).has_heaps,
            }
        {
            phrase.items.push("0".to_owned());
            return self.sum(std::slice::from_mut(phrase));
        }
        bad_position!(
            "a table is of one game that starts from one number";
            "write it without heaps, as in `kayles` or `nim take=1,3,4`"
        )
    }

    pub fn examples(&self) -> impl Iterator<Item = &str> {
        GAMES.iter().flat_map(|game| game.examples).copied()
    }

    /// Where free play starts the built-in games.
    pub fn sizes(&self) -> impl Iterator<Item = &str> {
        let sizes =
            |game: &&Entry| if game.sizes.is_empty() { &game.examples[..1] } else { game.sizes };
        GAMES.iter().flat_map(sizes).copied()
    }

    fn phrases(&self, text: &str) -> Result<Vec<Phrase>, PositionError> {
        if text.trim().is_empty() {
            let simplest =
                self.examples().find(|example| !example.contains('=')).unwrap_or_default();
            bad_position!("a position is missing"; "write one such as `{simplest}`");
        }
        let own = Vec::from_iter(self.own_names());
        Phrase::all_in(text, &[&own[..], &NAMES].concat(), &ALIASES, &own)
    }

    /// `None` if the phrase is of a game that is not written as rules.
    fn defined(&self, phrase: &Phrase) -> Option<Result<Arc<Definition>, PositionError>> {
        let own = self.own.iter().find(|(name, _)| *name == phrase.game);
        own.map(|(_, game)| game.clone()).or_else(|| defined::built_in(&phrase.game).map(Ok))
    }

    fn term(&self, phrase: &Phrase) -> Result<Position, PositionError> {
        match self.defined(phrase) {
            Some(game) => defined::read(&game?, phrase),
            None => (entry(phrase).read)(phrase),
        }
    }

    /// `misere` and `normal` apply to the whole, wherever they stand.
    fn sum(&self, phrases: &mut [Phrase]) -> Result<Position, PositionError> {
        let mut said = phrases.iter().filter_map(|phrase| phrase.misere);
        let mut is_misere = said.try_fold(None, |so_far, said| agreed(so_far, said).map(Some))?;
        if phrases.len() > 1 {
            // A game without colours that has no misère form can still be a part of a misère sum.
            let ending_of_term = is_misere.filter(|&is_misere| !is_misere);
            phrases.iter_mut().for_each(|phrase| phrase.misere = ending_of_term);
        }
        // In a sum, `turn=` is for the whole too, and may use the names of any of its games.
        let is_sum = phrases.len() > 1;
        let turns =
            phrases.iter_mut().filter_map(|phrase| is_sum.then(|| phrase.take_option("turn"))?);
        let turns = Vec::from_iter(turns);
        let mut parts = Vec::new();
        let mut mover = Side::First;
        let mut with_colours = Vec::new();
        for (index, phrase) in phrases.iter().enumerate() {
            let term = self.term(phrase)?;
            if let Some(reason) = term.why_it_stands_alone()
                && (is_sum || term.parts().len() > 1 || phrase.is_negated)
            {
                bad_position!("`{}` {reason}, so it has no value and joins no sum", phrase.game; "give one position of it, on its own");
            }
            with_colours.extend(term.mover().is_colour().then_some(index));
            if !mover.is_colour() {
                mover = term.mover();
            }
            if term.is_misere() {
                is_misere = Some(agreed(is_misere, true)?);
            }
            parts.extend_from_slice(if phrase.is_negated { term.negated() } else { term }.parts());
            if parts.len() > MAX_PARTS {
                bad_position!("this position is past the limit of {MAX_PARTS} parts"; "use fewer");
            }
        }
        // A game with colours says for itself whether it can be played misère.
        for index in with_colours.into_iter().filter(|_| is_sum && is_misere == Some(true)) {
            phrases[index].misere = is_misere;
            self.term(&phrases[index])?;
        }
        let sum = Position::sum_of(parts).with_misere(is_misere == Some(true));
        let mover = named_mover(&sum, &turns)?.unwrap_or(mover);
        Ok(sum.with_mover(mover))
    }
}

/// The player of a sum whom the words after its `turn=` name.
fn named_mover(sum: &Position, turns: &[String]) -> Result<Option<Side>, PositionError> {
    let starter = sum.starter();
    let starters = sum.parts().iter().map(|part| part.starter()).chain([Side::Left]);
    let sides = Vec::from_iter(
        starters.filter(|side| side.is_colour()).flat_map(|side| [side, side.other()]),
    );
    let mut named = None;
    for word in turns {
        if !starter.is_colour() {
            bad_position!("a game without colours has no option `turn=`"; "leave it out");
        }
        let Some(&side) = sides.iter().find(|side| side.keyword() == word) else {
            let [first, second] = [starter, starter.other()].map(Side::keyword);
            bad_position!("`turn=` is {first} or {second}, not `{}`", excerpt(word));
        };
        let side = starter.ally_of(side);
        if named.replace(side).is_some_and(|other| other != side) {
            bad_position!("`turn=` is given twice"; "keep one");
        }
    }
    Ok(named)
}

fn entry(phrase: &Phrase) -> &'static Entry {
    let found = GAMES.iter().find(|game| game.names.contains(&phrase.game.as_str()));
    found.expect("a phrase has one of the names that it was given")
}

/// A position of a built-in game.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Catalogue::default().read(text, &mut Solver::default())
    }
}

/// In the order of the course. A skill's own `order` is that of `GAMES`, since seeds depend on it.
pub fn skills() -> impl Iterator<Item = Skill> {
    static SKILLS: LazyLock<Vec<Skill>> = LazyLock::new(|| {
        let generators = GAMES.iter().flat_map(|game| game.skills).enumerate();
        let mut all =
            Vec::from_iter(generators.map(|(order, generator)| Skill { order, generator }));
        all.sort_by_key(|skill| COURSE.iter().position(|&id| id == skill.lesson()));
        all
    });
    SKILLS.iter().copied()
}

pub fn skill(name: &str) -> Option<Skill> {
    skills().find(|skill| skill.generator.name.eq_ignore_ascii_case(name))
}

impl Keywords for Skill {
    fn keywords() -> Vec<&'static str> {
        skills().map(|skill| skill.generator.name).collect()
    }

    fn from_keyword(word: &str) -> Option<Self> {
        skill(word)
    }
}

/// The skills of the game that the course opens with.
pub fn opening_skills() -> Vec<Skill> {
    skills().take(GAMES[0].skills.len()).collect()
}

pub fn first_skills() -> Vec<Skill> {
    skills().take(FIRST_SKILLS).collect()
}

pub fn misconception(name: &str) -> Option<&'static Misconception> {
    GAMES.iter().flat_map(|game| game.misconceptions).copied().find(|rule| rule.name == name)
}
