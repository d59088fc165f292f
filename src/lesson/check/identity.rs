//! The keys by which questions are known. Journals store them, so they must never change.

use std::collections::{BTreeMap, BTreeSet};

use super::checker::Checker;
use crate::lang::Lexemes;
use crate::lesson::file::{StepFile, items};
use crate::lesson::model::Outline;
use crate::quiz::{Practice, Source};
use crate::text::{excerpt, folded, joined, one_line, shortened};
use crate::theory::stable_hash;
use crate::tutor::{Ask, Criterion, Family, Puzzle, Question};

/// The journal repeats a question's description each time that its lesson is opened.
const LONGEST_ABOUT: usize = 300;

impl Checker<'_> {
    pub(super) fn identify(
        &mut self,
        step: usize,
        file: &StepFile,
        family: Option<&Family>,
        question: &Question,
    ) -> Outline {
        let say = file.say.as_ref().map_or("", |say| &say.0);
        let standing = self.standing.known().map(ToString::to_string).unwrap_or_default();
        let (ask, detail, about) = match question {
            Question::Puzzle(Puzzle { ask, .. }) => {
                let detail = match ask {
                    Ask::Move(Some(only)) => only.to_string(),
                    Ask::Values(heaps) | Ask::Lost(heaps) => {
                        format!("{}..{}", heaps.start(), heaps.end())
                    }
                    _ => String::new(),
                };
                (ask.keyword(), detail, standing.clone())
            }
            Question::Choice(_) => {
                let texts = items(&file.choices).iter().filter_map(|choice| choice.text.as_ref());
                let mut texts: Vec<String> = texts.map(|text| folded(&text.0)).collect();
                texts.sort_unstable();
                ("choice", texts.join("\n"), last_paragraph(say))
            }
            Question::Text => ("text", folded(say), last_paragraph(say)),
            Question::Play(_) => ("play", String::new(), standing.clone()),
            Question::Survey(survey) => {
                let (detail, asked) = match &survey.criterion {
                    Criterion::Of(topic) => (topic.to_string(), topic.to_string()),
                    Criterion::Where { text, .. } => (
                        Lexemes::new(text)
                            .map(|words| words.canonical().to_lowercase())
                            .unwrap_or_default(),
                        text.clone(),
                    ),
                };
                (survey.quest.into(), detail, format!("{asked} in {}", survey.family))
            }
            Question::Number(number) => ("number", number.to_string(), last_paragraph(say)),
        };
        let many = family.map(contents).unwrap_or_default();
        let rules =
            self.standing.known().and_then(|position| position.fingerprint()).unwrap_or_default();
        let (key, unnamed_key) =
            self.keys(file, ask, &format!("{standing}\n{detail}{rules}{many}"));
        let mut choices = BTreeMap::new();
        if let Question::Choice(offered) = question {
            for choice in offered {
                *choices.entry(fingerprint(&choice.text)).or_default() |= choice.right;
            }
        }
        if let Question::Number(number) = question {
            choices.insert(fingerprint(&number.to_string()), true);
        }
        let wording = Some(match question {
            Question::Play(game) => {
                fingerprint(&format!("{say} {}", game.side.map_or("", |side| side.keyword())))
            }
            _ => fingerprint(say),
        });
        let about = shortened(&about, LONGEST_ABOUT);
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
        }
    }

    pub(super) fn identify_practice(
        &mut self,
        step: usize,
        file: &StepFile,
        family: Option<&Family>,
        Practice { source, ask }: &Practice,
        count: u64,
    ) -> Vec<Outline> {
        let topic = match source {
            Source::Skill(skill) => skill.to_string(),
            Source::Like(model, _) => format!("like {model}"),
            Source::Pool(_) => family.map(ToString::to_string).unwrap_or_default(),
        };
        let asked = ask.as_ref().map(|ask| format!("\n{}", ask.keyword())).unwrap_or_default();
        let rules = if let Source::Like(model, _) = source { model.fingerprint() } else { None };
        let drawn =
            family.map_or_else(|| format!("{topic}{}", rules.unwrap_or_default()), contents);
        let (key, unnamed_key) = self.keys(file, "practice", &(drawn + &asked));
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

    /// The key is the author's `id`, or else a hash of what is asked, and its order among equals.
    /// With an `id`, that hash comes second.
    fn keys(&mut self, file: &StepFile, ask: &str, subject: &str) -> (String, Option<String>) {
        let hash = format!("{ask}:{:016x}", stable_hash(subject.as_bytes()));
        let identity = file.id.as_ref().map_or(hash.clone(), |id| format!("id:{}", id.0));
        let order = *self.identities.entry(identity.clone()).and_modify(|n| *n += 1).or_insert(1);
        let Some(id) = &file.id else {
            return (if order == 1 { hash } else { format!("{hash}#{order}") }, None);
        };
        if order > 1 {
            let cause = format!("an earlier question has the id `{}` too", excerpt(&id.0));
            self.error(&id.span, cause, "give each question its own");
        }
        (identity, Some(hash))
    }
}

impl Outline {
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
    let (mut hash, mut rules) = (0, BTreeSet::new());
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

fn last_paragraph(say: &str) -> String {
    one_line(say.rsplit("\n\n").next().unwrap_or(say)).replace("**", "")
}
