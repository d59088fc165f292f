//! Sums and their moves as text.

use super::{Sum, Term, choice, figure};
use crate::game::{Direction, Effect, Move, Notation, Position};
use crate::games::defined::Defined;
use crate::games::defined::options::{each_way, named};
use crate::games::defined::rules::parts_in_words;
use crate::games::heaps::Heaps;
use crate::text::{Misread, Token, Typed, joined, letter};

impl Notation for Sum {
    fn written(&self) -> String {
        let share_a_name = |a: &Term, b: &Term| match (a, b) {
            (Term::Defined(a, _), Term::Defined(b, _)) => a == b && a.shape.has_a_word_a_part(),
            (Term::Heap(_), Term::Heap(_)) => true,
            _ => false,
        };
        let parts = self.position.parts();
        let signed = Vec::from_iter(parts.iter().map(|part| part.is_negated()).zip(&self.terms));
        let mut text = String::new();
        for group in signed.chunk_by(|one, next| one.0 == next.0 && share_a_name(one.1, next.1)) {
            let (is_negated, first) = group[0];
            text += match (text.is_empty(), is_negated) {
                (true, true) => "-",
                (true, false) => "",
                (false, true) => " - ",
                (false, false) => " + ",
            };
            let terms = group.iter().map(|&(_, term)| term);
            text += &match first {
                Term::Defined(game, _) => {
                    format!("{} {}", game.name, joined(terms.map(Term::written), " "))
                }
                Term::Heap(_) => Heaps::new(terms.filter_map(Term::heap).cloned()).written(),
                Term::Other(alone) => without_turn(alone),
            };
        }
        let mover = self.mover();
        if mover == self.position.starter() {
            text
        } else {
            format!("{text} turn={}", mover.keyword())
        }
    }

    fn read_move(&self, words: &[Token], typed: &Typed) -> Result<Move, Misread> {
        self.read_play(words, typed).map(|legal| self.as_named(legal, typed))
    }

    fn move_named(&self, name: &str) -> Option<Move> {
        let Some((game, cells)) = self.only_part() else {
            return self.position.moves().find(|legal| legal.to_string() == name);
        };
        let choice = named(game, cells, self.position.player_in(0), name)?;
        Some(self.position.move_in::<Defined>(0, choice))
    }

    fn names(&self, legal: &Move) -> Vec<String> {
        let part = legal.part();
        let names = match (&self.terms[part], choice(legal)) {
            (Term::Heap(_), _) => return self.heaps().names(legal),
            (_, Some(choice)) => &choice.names,
            (_, None) => return vec![legal.to_string()],
        };
        let label = if self.terms.len() > 1 { format!("{} ", letter(part)) } else { String::new() };
        names.iter().map(|name| format!("{label}{name}")).collect()
    }

    fn spelling(&self, legal: &Move) -> String {
        match self.terms[legal.part()] {
            Term::Heap(_) => self.heaps().spelling(legal),
            _ => legal.to_string(),
        }
    }

    fn effect(&self, legal: &Move) -> Effect {
        let place = letter(legal.part());
        let is_alone = self.terms.len() == 1;
        let mut direction = Direction::Advance;
        let words = match &self.terms[legal.part()] {
            _ if let Some(change) = self.change(legal) => {
                let words = change.in_words();
                if is_alone { words } else { format!("{words} in {place}") }
            }
            Term::Defined(game, _) => {
                let leaves = choice(legal).map_or(&[][..], |choice| &choice.leaves);
                let left = parts_in_words(game, leaves);
                if is_alone {
                    format!("leaves {left}")
                } else {
                    format!("leaves {left} in place of {place}")
                }
            }
            Term::Heap(_) => self.heaps().effect(legal).words,
            Term::Other(alone) => {
                let effect = alone.effect(&alone.moved_to(0, legal));
                direction = effect.direction;
                format!("{} in {place}", effect.words)
            }
        };
        let clue = if is_alone {
            self.kind_of(legal).unwrap_or_else(|| figure::start_of(self, legal))
        } else {
            format!("{} {place}", self.part_noun())
        };
        Effect { clue: Some(clue), direction, ..Effect::new(words) }
    }
}

impl Sum {
    /// The name of a move without its numbers, where that tells it from the moves of other rules.
    fn kind_of(&self, legal: &Move) -> Option<String> {
        let (game, _) = self.only_part().filter(|_| !self.has_grid())?;
        let rules = game.rules(self.mover());
        let kind = rules[choice(legal)?.rule].name.blanked("…");
        (kind.contains('…') && rules.len() > 1).then(|| format!("“{kind}”"))
    }

    /// A move keeps the name that ends the line, so that a cut stays where it was pointed at.
    fn as_named(&self, mut legal: Move, typed: &Typed) -> Move {
        let part = legal.part();
        let ends_line = |name: &String| typed.tokens().ends_with(&Typed::new(name).tokens());
        if let Some(choice) = choice(&legal).cloned()
            && let Term::Defined(game, cells) = &self.terms[part]
            && let Some(index @ 1..) = choice.names.iter().position(ends_line)
        {
            each_way(game, cells, self.position.player_in(part), |way| {
                let is_other = way.name != choice.names[index];
                if !is_other {
                    legal = self.position.move_in::<Defined>(part, choice.by(way).into());
                }
                is_other
            });
        }
        legal
    }
}

/// The `turn=` and the `misere` at the end of a sum are for all its parts.
fn without_turn(alone: &Position) -> String {
    let text = if alone.is_misere() { alone.view().written() } else { alone.to_string() };
    text.replace(&format!(" turn={}", alone.mover().keyword()), "")
}

impl Term {
    fn written(&self) -> String {
        match self {
            Self::Defined(game, cells) => game.shape.written(cells),
            _ => self.spoken(),
        }
    }

    /// Without the name of its game.
    pub(super) fn spoken(&self) -> String {
        match self {
            Self::Defined(game, cells) => game.shape.spoken(cells),
            Self::Heap(heap) => heap.size.to_string(),
            Self::Other(alone) => {
                format!("({})", alone.summary().unwrap_or_else(|| alone.view().written()))
            }
        }
    }
}
