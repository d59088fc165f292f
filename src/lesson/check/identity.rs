//! The keys by which questions are known. Journals store them, so they must never change.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::checker::Checker;
use crate::lesson::file::StepFile;
use crate::lesson::model::{Outline, Step};
use crate::questions::{Diagnose, Kind, Posed};
use crate::quiz::{Practice, Source};
use crate::text::{excerpt, folded, joined, shortened};
use crate::theory::stable_hash;
use crate::tutor::Family;
use crate::yaml::{At, Diagnostic};

/// The journal repeats a question's description each time that its lesson is opened.
const LONGEST_ABOUT: usize = 300;

impl Checker<'_> {
    pub(super) fn identify(
        &self,
        step: usize,
        file: &StepFile,
        family: Option<&Family>,
        kind: &Kind,
        posed: &Posed,
    ) -> Outline {
        let Posed { detail, about, variant, marked, .. } = posed;
        let ask = kind.keyword;
        let say = file.say.as_ref().map_or("", |say| &say.0);
        let standing = self.standing.known().map(ToString::to_string).unwrap_or_default();
        let many = family.map(contents).unwrap_or_default();
        let rules =
            self.standing.known().and_then(|position| position.fingerprint()).unwrap_or_default();
        let (key, unnamed_key) = keys(file, ask, &format!("{standing}\n{detail}{rules}{many}"));
        let mut choices = BTreeMap::new();
        for (answer, is_right) in marked {
            *choices.entry(fingerprint(answer)).or_default() |= is_right;
        }
        let wording = Some(match variant {
            Some(variant) => fingerprint(&format!("{say} {variant}")),
            None => fingerprint(say),
        });
        let about = shortened(about.as_ref().unwrap_or(&standing), LONGEST_ABOUT);
        let sets_position = file.position.is_some() || family.is_some();
        let own_position = Some(format!("{standing}{rules}{many}"))
            .filter(|position| sets_position && !choices.is_empty() && !position.is_empty())
            .map(|position| fingerprint(&position));
        Outline {
            key,
            step,
            ask: ask.to_owned(),
            about,
            wording,
            choices,
            unnamed_key,
            own_position,
            ..Outline::default()
        }
    }

    pub(super) fn identify_practice(
        &self,
        step: usize,
        file: &StepFile,
        family: Option<&Family>,
        Practice { source, ask, .. }: &Practice,
        count: u64,
    ) -> Vec<Outline> {
        let topic = match source {
            Source::Skill(skill) => skill.to_string(),
            Source::Like(model, _) => format!("like {model}"),
            Source::Pool(_) => family.map(ToString::to_string).unwrap_or_default(),
        };
        let asked = ask.as_ref().map(|ask| format!("\n{}", ask.keyword)).unwrap_or_default();
        let rules = if let Source::Like(model, _) = source { model.fingerprint() } else { None };
        let drawn =
            family.map_or_else(|| format!("{topic}{}", rules.unwrap_or_default()), contents);
        let (key, unnamed_key) = keys(file, "practice", &(drawn + &asked));
        let wording = file.say.as_ref().map(|say| fingerprint(&say.0));
        let outline = |number| Outline {
            key: format!("{key}/{number}"),
            step,
            ask: "practice".to_owned(),
            about: format!("{}, question {number}", shortened(&topic, LONGEST_ABOUT)),
            wording: wording.clone(),
            unnamed_key: unnamed_key.as_ref().map(|key| format!("{key}/{number}")),
            ..Outline::default()
        };
        (1..=count).map(outline).collect()
    }
}

/// The key is the author's `id`, or else a hash of what is asked. With an `id`, that hash comes
/// second.
fn keys(file: &StepFile, ask: &str, subject: &str) -> (String, Option<String>) {
    let hash = format!("{ask}:{:016x}", stable_hash(subject.as_bytes()));
    match &file.id {
        Some(id) => (format!("id:{}", id.0), Some(hash)),
        None => (hash, None),
    }
}

/// Tells apart the steps that ask the same, by adding their order among equals to their keys.
pub fn number_twins(steps: &mut [Step]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for step in steps {
        let Some(first) = step.questions.first().filter(|first| !first.has_id()) else { continue };
        let hash = first.family().0.to_owned();
        let order = counts.entry(hash.clone()).or_default();
        *order += 1;
        if *order > 1 {
            for question in &mut step.questions {
                question.key.insert_str(hash.len(), &format!("#{order}"));
            }
        }
    }
}

pub fn refuse_repeated_ids(steps: &[At<StepFile>], diagnostics: &mut Vec<Diagnostic>) {
    let questions = steps.iter().filter(|step| step.ask.is_some() || step.practice.is_some());
    let mut seen = HashSet::new();
    for id in questions.filter_map(|step| step.id.as_ref()) {
        if !seen.insert(&id.0) {
            let cause = format!("an earlier question has the id `{}` too", excerpt(&id.0));
            diagnostics.error(&id.span, cause, "give each question its own");
        }
    }
}

impl Outline {
    /// Makes the outline of the model variant into that of all variants. It is then no twin of a
    /// question without letters, and no student's answer is taken for one of the model's choices.
    pub(super) fn stand_for_all(&mut self, about: String) {
        let hashed = self.unnamed_key.as_mut().unwrap_or(&mut self.key);
        *hashed = hashed.replacen(':', ":v", 1);
        let choices = self.choices.iter().map(|(hash, &is_right)| (format!("v{hash}"), is_right));
        self.choices = choices.collect();
        self.about = shortened(&about, LONGEST_ABOUT);
    }

    /// Whether every answer is as right for the one as for the other.
    pub fn asks_the_same_as(&self, other: &Self) -> bool {
        // The wording of a proof includes its lines, which its answers quote.
        let has_same_lines = self.ask != "proof" || self.wording == other.wording;
        self.unnamed_family() == other.unnamed_family()
            && self.ask == other.ask
            && (self.choices == other.choices || self.choices.is_empty())
            && has_same_lines
    }

    /// The key without the order among equals, which leaves what twins share.
    pub fn family(&self) -> (&str, &str) {
        if self.has_id() { (&self.key, "") } else { without_order(&self.key) }
    }

    /// The family that it would have without an `id`.
    pub fn unnamed_family(&self) -> (&str, &str) {
        self.unnamed_key.as_deref().map_or_else(|| self.family(), without_order)
    }

    /// For work whose question is not on record.
    pub fn of_key(key: &str) -> Self {
        Self { key: key.to_owned(), ..Self::default() }
    }

    pub fn is_known_by_key_alone(&self) -> bool {
        self.has_id() || self.ask.is_empty()
    }

    pub fn has_id(&self) -> bool {
        self.key.starts_with("id:")
    }

    /// `None` unless the question has a choice with this text.
    pub fn is_right(&self, choice: &str) -> Option<bool> {
        if self.choices.is_empty() { None } else { self.choices.get(&fingerprint(choice)).copied() }
    }
}

/// The hash, and the number of a practice question.
fn without_order(key: &str) -> (&str, &str) {
    let (step, part) = key.split_once('/').unwrap_or((key, ""));
    (step.split_once('#').map_or(step, |(hash, _)| hash), part)
}

/// The positions and their rules, however the family is written and whatever its letters are called.
fn contents(family: &Family) -> String {
    let mut hash = 0;
    let mut rules = BTreeSet::new();
    for member in &family.members {
        hash = stable_hash(
            format!("{hash} {} {}", joined(&member.values, ","), member.position).as_bytes(),
        );
        rules.extend(member.position.fingerprint());
    }
    format!("\n{hash:016x}{}", joined(rules, "\n"))
}

fn fingerprint(text: &str) -> String {
    format!("{:016x}", stable_hash(folded(text).as_bytes()))
}
