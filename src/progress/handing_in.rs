//! Whether a homework has been handed in as it now stands.

use super::{AnswerDraft, Fact, Grade, LessonKey, LessonRecord, Progress, QuestionRef};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Delivery {
    #[default]
    Owed,
    HandedIn,
    /// An answer has changed since.
    Outdated,
}

impl LessonRecord {
    pub fn delivery(&self) -> Delivery {
        if !self.reached_end {
            Delivery::Owed
        } else if self.has_news {
            Delivery::Outdated
        } else {
            Delivery::HandedIn
        }
    }
}

impl Progress {
    fn homework(&self) -> impl Iterator<Item = &LessonRecord> {
        self.lessons.values().filter(|record| record.contents.homework)
    }

    pub fn owes(&self, sheet: &LessonKey) -> bool {
        self.lessons.get(sheet).is_some_and(|record| record.delivery() != Delivery::HandedIn)
    }

    /// Or any other question that was set by the student's number.
    pub fn has_answered_homework(&self) -> bool {
        let all = self.records().flat_map(|record| record.questions.values());
        all.flat_map(|work| &work.answers).any(|answer| answer.variant.is_some())
            || self.homework().any(|record| record.questions.values().any(|work| work.is_tried()))
    }

    /// What makes answers of the half-written ones, so that a hand-in has them as they stand.
    pub fn drafts_as_answers(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for record in self.homework() {
            for (key, work) in &record.questions {
                let Some(AnswerDraft::Sentence(text)) = &work.draft else { continue };
                let question = Some((record.contents.key.clone(), key.clone()));
                let subject = QuestionRef { question, ..QuestionRef::default() };
                facts.push(Fact::Answered {
                    subject: subject.clone(),
                    answer: text.trim().to_owned(),
                    right: None,
                    misconception: None,
                });
                if work.first().is_none() {
                    facts.push(Fact::Finished { subject, grade: Grade::Unaided });
                }
            }
        }
        facts
    }

    /// What notes that a hand-in is written. The file holds all work, but of the homework other
    /// than this `sheet`, it delivers only what is complete or was handed in before.
    pub fn receipts(&self, sheet: Option<&LessonKey>) -> Vec<Fact> {
        let delivered = self.homework().filter(|record| {
            Some(&record.contents.key) == sheet || record.reached_end || record.has_every_result()
        });
        delivered.map(|record| Fact::Ended(record.contents.key.clone())).collect()
    }
}
