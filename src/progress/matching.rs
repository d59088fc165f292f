//! Which question of today's lesson a piece of earlier work belongs to.
//!
//! A key tells most questions apart. Twins, such as two Yes/No choices on one position, share all
//! of it but their order, which any edit can change. So twins are told apart by their wording.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use super::record::QuestionRecord;
use super::revision::{is_recast, is_revised};
use crate::lesson::Outline;

/// The share of letter pairs that a rewording keeps, where it has rivals.
const SIMILAR: f64 = 0.5;
/// Twins are compared with this many others at most, which keeps the time linear.
const MOST_RIVALS: usize = 64;

/// A question as the student met it, and their work on it.
#[derive(Clone, Debug)]
pub struct Past {
    pub outline: Outline,
    pub record: QuestionRecord,
    /// Whether it had left the student's copy of the lesson already.
    pub is_retired: bool,
}

impl Past {
    /// Whether the question is of the same kind, and what was right then can still be right.
    fn agrees_with(&self, today: &Outline) -> bool {
        let then = &self.outline;
        if is_recast(then, today) {
            return true;
        }
        let answers = &self.record.answers;
        let is_renamed = then.has_id() && today.has_id() && then.key != today.key;
        let is_of_its_kind = then.ask == today.ask || then.ask.is_empty() || is_revised(then);
        if is_renamed || !is_of_its_kind {
            return false;
        }
        if then.ask == "number" && !then.choices.is_empty() {
            return then.choices == today.choices;
        }
        if let Some(right) = answers.iter().rfind(|answer| answer.right == Some(true)) {
            return today.is_right(&right.answer) != Some(false);
        }
        // The outlines of release 1 have no choices, which leaves the wrong answers to go by.
        if then.choices.is_empty() {
            return answers.iter().all(|wrong| today.is_right(&wrong.answer) != Some(true));
        }
        let mut were_right = then.choices.iter().filter(|(_, is_right)| **is_right);
        were_right.any(|(choice, _)| today.choices.get(choice) != Some(&false))
    }

    /// For a question whose key has changed while its wording has not: whether it has only lost an
    /// `id`, had some choices mended, or come to follow another position.
    fn is_touched_up_as(&self, today: &Outline) -> bool {
        let then = &self.outline;
        if then.ask != today.ask {
            return false;
        }
        // Release 2 recorded neither `unnamed_key` nor `own_position`.
        if then.has_id() && then.unnamed_key.is_none() {
            return then.about == today.about && then.choices == today.choices;
        }
        let keeps_position = then.own_position == today.own_position
            || (then.own_position.is_none() && then.choices != today.choices);
        let kept = then.choices.keys().filter(|choice| today.choices.contains_key(*choice)).count();
        keeps_position && kept > 0 && 2 * kept >= then.choices.len().max(today.choices.len())
    }
}

/// The work on each of today's questions, by key, and the work that belongs to none of them.
pub fn assign(past: Vec<Past>, today: &[Outline]) -> (BTreeMap<String, QuestionRecord>, Vec<Past>) {
    let questions = questions_today(&past, today);
    let mut kept = BTreeMap::new();
    let mut retired = Vec::new();
    for (mut work, now) in
        past.into_iter().zip(questions).filter(|(work, _)| !work.record.is_blank())
    {
        match now {
            Some(now) => {
                work.record.is_carried_over |=
                    work.record.is_tried() && !work.outline.asks_the_same_as(now);
                kept.insert(now.key.clone(), work.record);
            }
            None => retired.push(Past { is_retired: true, ..work }),
        }
    }
    (kept, retired)
}

/// What each earlier question is today, if it is still asked.
pub fn questions_today<'a>(past: &[Past], today: &'a [Outline]) -> Vec<Option<&'a Outline>> {
    let is_unchanged = |(past, today): (&Past, &Outline)| {
        !past.is_retired && past.outline == *today && past.agrees_with(today)
    };
    // Most lessons have not been edited since.
    if past.len() == today.len() && past.iter().zip(today).all(is_unchanged) {
        return today.iter().map(Some).collect();
    }
    let mut pairing = Pairing {
        past: past.iter().enumerate().collect(),
        today: today.iter().enumerate().collect(),
        pairs: Vec::new(),
    };
    pairing.pair_by(id, Past::agrees_with);
    pairing.pair_by(id, |past, _| !past.is_retired);
    for mut twins in pairing.take_families() {
        twins.pair_twins();
        pairing.past.extend(twins.past);
        pairing.today.extend(twins.today);
        pairing.pairs.extend(twins.pairs);
    }
    pairing.past.sort_by_key(|&(place, _)| place);
    pairing.today.sort_by_key(|&(place, _)| place);
    pairing.pair_by(wording, Past::is_touched_up_as);
    let mut questions = vec![None; past.len()];
    for (then, now) in pairing.pairs {
        questions[then] = past[then].agrees_with(&today[now]).then_some(&today[now]);
    }
    questions
}

fn id(question: &Outline) -> Option<&str> {
    question.has_id().then_some(&question.key)
}

fn wording(question: &Outline) -> Option<&str> {
    question.wording.as_deref()
}

/// Questions with their places. Each leaves its list once it is paired. One whose answer has
/// changed is still paired with its past, so that no twin inherits that.
#[derive(Default)]
struct Pairing<'a> {
    past: Vec<(usize, &'a Past)>,
    today: Vec<(usize, &'a Outline)>,
    pairs: Vec<(usize, usize)>,
}

impl Pairing<'_> {
    fn take_families(&mut self) -> Vec<Self> {
        let mut families: BTreeMap<_, Self> = BTreeMap::new();
        for (place, past) in self.past.drain(..) {
            families.entry(past.outline.unnamed_family()).or_default().past.push((place, past));
        }
        for (place, today) in self.today.drain(..) {
            families.entry(today.unnamed_family()).or_default().today.push((place, today));
        }
        families.into_values().collect()
    }

    /// The surest signs come first.
    fn pair_twins(&mut self) {
        let is_current = |past: &Past, _: &Outline| !past.is_retired;
        self.pair_by(wording, Past::agrees_with);
        self.pair_by(wording, is_current);
        self.pair_by(
            |question| Some(&question.about),
            |past, today| {
                let is_other_choice = !today.choices.is_empty() && past.outline.wording.is_some();
                past.agrees_with(today) && !(past.is_retired && is_other_choice)
            },
        );
        self.pair_by(|question| Some(&question.about), is_current);
        self.pair_by(|question| Some(&question.key), |past, _| past.outline.ask.is_empty());
        self.past.retain(|(_, past)| !past.is_retired);
        self.pair_similar();
        self.pair_rewritten();
    }

    /// Pairs, in order, those that have the same `sign` and fit.
    fn pair_by(
        &mut self,
        sign: fn(&Outline) -> Option<&str>,
        fits: impl Fn(&Past, &Outline) -> bool,
    ) {
        if self.past.is_empty() || self.today.is_empty() {
            return;
        }
        let mut waiting: BTreeMap<_, VecDeque<_>> = BTreeMap::new();
        for (place, past) in self.past.drain(..) {
            waiting.entry(sign(&past.outline)).or_default().push_back((place, past));
        }
        self.today.retain(|&(now, today)| {
            let found = sign(today).and_then(|sign| {
                let alike = waiting.get_mut(&Some(sign))?;
                let at = alike.iter().take(MOST_RIVALS).position(|(_, past)| fits(past, today))?;
                alike.remove(at)
            });
            self.pairs.extend(found.map(|(then, _)| (then, now)));
            found.is_none()
        });
        self.past.extend(waiting.into_values().flatten());
        self.past.sort_by_key(|&(place, _)| place);
    }

    /// Pairs the closest wordings first.
    fn pair_similar(&mut self) {
        let texts = Vec::from_iter(self.today.iter().map(|(_, today)| today.about.to_lowercase()));
        let index = WordIndex::of(&texts);
        let mut candidates = Vec::new();
        for &(then, past) in &self.past {
            let text = past.outline.about.to_lowercase();
            for rival in index.rivals(&text) {
                let (now, today) = self.today[rival];
                let likeness = strsim::sorensen_dice(&text, &texts[rival]);
                if likeness >= SIMILAR {
                    candidates.push((likeness, past.agrees_with(today), then, now));
                }
            }
        }
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)));
        let mut paired_past = BTreeSet::new();
        let mut paired_today = BTreeSet::new();
        for (_, _, then, now) in candidates {
            if !paired_past.contains(&then) && paired_today.insert(now) {
                paired_past.insert(then);
                self.pairs.push((then, now));
            }
        }
        self.past.retain(|(then, _)| !paired_past.contains(then));
        self.today.retain(|(now, _)| !paired_today.contains(now));
    }

    /// If as many are left on both sides, all were rewritten. Otherwise some were inserted or
    /// deleted too, and unless the answers leave one pair, it is better to ask again than to guess.
    /// A new text under a new `id` is a new question.
    fn pair_rewritten(&mut self) {
        let fits = |past: &Past, today: &Outline| !today.has_id() && past.agrees_with(today);
        let fitting = self
            .past
            .iter()
            .flat_map(|(_, past)| self.today.iter().filter(move |(_, today)| fits(past, today)));
        let has_one_fit = self.today.len() <= MOST_RIVALS && fitting.count() == 1;
        if self.past.len() == self.today.len() || has_one_fit {
            self.pair_by(|_| Some(""), fits);
        }
    }
}

/// The places of the texts that have each word.
struct WordIndex<'a> {
    places: HashMap<&'a str, Vec<usize>>,
    count: usize,
}

impl<'a> WordIndex<'a> {
    fn of(texts: &'a [String]) -> Self {
        let mut places: HashMap<&str, Vec<usize>> = HashMap::new();
        for (place, text) in texts.iter().enumerate() {
            words(text).for_each(|word| places.entry(word).or_default().push(place));
        }
        Self { places, count: texts.len() }
    }

    /// The texts that are worth comparing with `text`: first those that have its rarest words.
    fn rivals(&self, text: &str) -> BTreeSet<usize> {
        let mut lists = Vec::from_iter(words(text).filter_map(|word| self.places.get(word)));
        lists.sort_by_key(|places| places.len());
        let mut rivals = BTreeSet::new();
        for place in lists.into_iter().flatten().copied().chain(0..self.count) {
            rivals.insert(place);
            if rivals.len() == MOST_RIVALS {
                break;
            }
        }
        rivals
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
