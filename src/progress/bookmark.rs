//! Progress in the 4,096 characters that a SCORM 1.2 course site keeps for a student.
//!
//! A bookmark holds each question's first and best result, or the help taken with an open one; the
//! lessons that were ended or done; the one opened last; and whether progress was reset. Answers to
//! homework fill the room that is left. Other answers, skills and quizzes stay in the journal.

mod answers;
mod digits;
mod fingerprint;
mod layout;

use std::collections::BTreeMap;

use answers::SavedAnswers;
use fingerprint::{Fingerprints, Scheme};
use layout::{Bookmark, SavedLesson, SavedResult};

use super::{Contents, Fact, LessonRecord, NewerFormat, Progress, QuestionRef};

impl Progress {
    /// Letters, digits, `-`, `_` and `.`, which no course site garbles.
    ///
    /// Some 750 questions in the lessons begun fit whole, or 600 in 150 lessons. Past that, results
    /// are kept by position, and so only while their lesson's questions stay the same. Past about
    /// 3,800, the lesson opened last comes first, and then the others as far as there is room.
    pub fn bookmark<'a>(&self, lessons: impl IntoIterator<Item = &'a Contents>) -> String {
        let begun =
            lessons.into_iter().filter_map(|lesson| Some((lesson, self.record_of(lesson)?)));
        let mut begun = Vec::from_iter(begun);
        begun.sort_by_key(|(lesson, _)| !self.was_opened_last(&lesson.key));
        let questions = begun.iter().map(|(lesson, _)| lesson.questions.len()).sum();
        let scheme = layout::scheme_for(begun.len(), questions);
        let lessons = begun.iter().map(|(lesson, record)| SavedLesson {
            name: layout::name_of(&lesson.key),
            reached_end: record.reached_end && !has_undelivered_work(record),
            stays_done: record.stays_done,
            is_last: self.was_opened_last(&lesson.key),
            fingerprints: Fingerprints::of(&lesson.questions, scheme),
            results: self.results(lesson),
        });
        let was_reset = !self.resets.is_empty();
        let results = Bookmark { scheme, was_reset, lessons: lessons.collect() }.write();
        let mut wanted = Vec::new();
        for (lesson, _) in begun.iter().filter(|(lesson, _)| lesson.homework) {
            let work = self.work_on(lesson);
            wanted.extend(lesson.questions.iter().enumerate().filter_map(|(place, question)| {
                SavedAnswers::of(layout::name_of(&lesson.key), place, work.get(&question.key)?)
            }));
        }
        let answers = answers::write(wanted, layout::LONGEST.saturating_sub(results.len() + 1));
        if answers.is_empty() { results } else { format!("{results}.{answers}") }
    }

    /// What to append to this journal for it to know all that the bookmark knows. Nothing that it
    /// knows already is lost. Text that is damaged, or is no bookmark, brings nothing.
    pub fn catch_up<'a>(
        &self,
        bookmark: &str,
        lessons: impl IntoIterator<Item = &'a Contents>,
    ) -> Result<Vec<Fact>, NewerFormat> {
        let Some((bookmark, answers)) = Bookmark::read(bookmark)? else { return Ok(Vec::new()) };
        let by_name = BTreeMap::from_iter(
            lessons.into_iter().map(|lesson| (layout::name_of(&lesson.key), lesson)),
        );
        let mut facts = Vec::new();
        // Where there is work to lose, first results are kept instead.
        let is_blank = self.is_new() && self.quizzes.is_empty();
        if bookmark.was_reset && self.resets.is_empty() && is_blank {
            facts.push(Fact::Reset);
        }
        // The lesson that was opened last is written first.
        for saved in bookmark.lessons.iter().rev() {
            let Some(&lesson) = by_name.get(&saved.name) else { continue };
            let record = self.record_of(lesson);
            let news = self.news(lesson, saved, &answers, bookmark.scheme);
            let is_displaced =
                saved.is_last && !(facts.is_empty() && self.was_opened_last(&lesson.key));
            let is_stale =
                record.is_some_and(|record| record.contents.questions != lesson.questions);
            if is_displaced || record.is_none() || (is_stale && !news.is_empty()) {
                facts.push(lesson.clone().opened(false));
            }
            facts.extend(news);
        }
        Ok(facts)
    }

    fn results(&self, lesson: &Contents) -> Vec<SavedResult> {
        let work = self.work_on(lesson);
        let records = lesson.questions.iter().map(|question| work.get(&question.key));
        records.map(|record| record.map_or(SavedResult::BLANK, SavedResult::of)).collect()
    }

    /// What the bookmark knows of a lesson, and the journal does not.
    fn news(
        &self,
        lesson: &Contents,
        saved: &SavedLesson,
        answers: &[SavedAnswers],
        scheme: Scheme,
    ) -> Vec<Fact> {
        let Some(places) = saved.fingerprints.places(&lesson.questions, scheme) else {
            return Vec::new();
        };
        let mut news = Vec::new();
        let work = if lesson.homework { self.work_on(lesson) } else { BTreeMap::new() };
        let answers = Vec::from_iter(answers.iter().filter(|answers| answers.lesson == saved.name));
        for ((question, known), place) in
            lesson.questions.iter().zip(self.results(lesson)).zip(places)
        {
            let Some(saved) = place.and_then(|place| saved.results.get(place)) else { continue };
            let own = work.get(&question.key).map_or(&[][..], |work| &work.answers);
            let question = Some((lesson.key.clone(), question.key.clone()));
            let subject = QuestionRef { question, ..QuestionRef::default() };
            let carried = answers.iter().filter(|answers| Some(answers.place) == place);
            for answer in carried.flat_map(|carried| &carried.answers) {
                if own.iter().all(|known| known.id != answer.id) {
                    news.push(Fact::Recalled { subject: subject.clone(), answer: answer.clone() });
                }
            }
            match saved.joined_with(known) {
                result if result == known => {}
                SavedResult::Open { ceiling } => {
                    news.push(Fact::Helped { subject, grade: ceiling })
                }
                SavedResult::Finished { first, best } => {
                    news.push(Fact::Restored { subject, first, best })
                }
            }
        }
        let record = self.record_of(lesson);
        let is_behind = !record.is_some_and(|record| record.reached_end)
            || (lesson.homework && !news.is_empty());
        if saved.reached_end && is_behind && !record.is_some_and(has_undelivered_work) {
            news.push(Fact::Ended(lesson.key.clone()));
        }
        if saved.stays_done && !record.is_some_and(|record| record.stays_done) {
            news.push(Fact::Completed(lesson.key.clone()));
        }
        news
    }
}

fn has_undelivered_work(record: &LessonRecord) -> bool {
    record.contents.homework && record.has_news
}
