//! Progress in the 4,096 characters that a SCORM 1.2 course site keeps for a student.
//!
//! A bookmark holds each question's first and best result, or the help taken with an open one; the
//! lessons that were ended or done; the one opened last; and whether progress was reset. Answers,
//! sentences, times, skills and quizzes stay in the journal.

mod digits;
mod layout;
mod print;

use std::collections::BTreeMap;

use layout::{Bookmark, Mark, SavedLesson};

use super::matching::assign;
use super::{Contents, Fact, LessonKey, LessonRecord, NewerFormat, Progress, Subject};
use crate::lesson::Outline;

/// A lesson as it is today, and what the journal has of it.
struct Current<'a> {
    key: &'a LessonKey,
    outline: &'a [Outline],
    record: Option<&'a LessonRecord>,
}

impl Progress {
    /// Letters, digits, `-`, `_` and `.`, which no course site garbles.
    ///
    /// Some 750 questions in the lessons begun fit whole, or 600 in 150 lessons. Past that, results
    /// are kept by position, and so only while their lesson's questions stay the same. Past about
    /// 3,800, the lesson opened last comes first, and then the others as far as there is room.
    pub fn bookmark<'a>(&self, lessons: impl IntoIterator<Item = &'a Contents>) -> String {
        let current = lessons.into_iter().map(|lesson| self.current(lesson));
        let mut begun: Vec<Current> = current.filter(|it| it.record.is_some()).collect();
        begun.sort_by_key(|it| !self.was_opened_last(it.key));
        let scheme = layout::scheme_for(begun.len(), begun.iter().map(|it| it.outline.len()).sum());
        let lessons = begun.iter().map(|it| SavedLesson {
            name: layout::name_of(it.key),
            reached_end: it.record.is_some_and(|record| record.reached_end),
            stays_done: it.record.is_some_and(|record| record.stays_done),
            is_last: self.was_opened_last(it.key),
            prints: print::Prints::of(it.outline, scheme),
            marks: it.marks(),
        });
        Bookmark { scheme, was_reset: !self.resets.is_empty(), lessons: lessons.collect() }.write()
    }

    /// What to append to this journal for it to know all that the bookmark knows. Nothing that it
    /// knows already is lost. Text that is damaged, or is no bookmark, brings nothing.
    pub fn catch_up<'a>(
        &self,
        bookmark: &str,
        lessons: impl IntoIterator<Item = &'a Contents>,
    ) -> Result<Vec<Fact>, NewerFormat> {
        let Some(bookmark) = Bookmark::read(bookmark)? else { return Ok(Vec::new()) };
        let by_name =
            BTreeMap::from_iter(lessons.into_iter().map(|it| (layout::name_of(&it.key), it)));
        let mut facts = Vec::new();
        // Where there is work to lose, first results are kept instead.
        let is_blank = self.is_new() && self.quizzes.is_empty();
        if bookmark.was_reset && self.resets.is_empty() && is_blank {
            facts.push(Fact::Reset);
        }
        // The lesson that was opened last is written first.
        for saved in bookmark.lessons.iter().rev() {
            let Some(&lesson) = by_name.get(&saved.name) else { continue };
            let (key, current) = (&lesson.key, self.current(lesson));
            let news = current.news(saved, bookmark.scheme);
            let is_displaced = saved.is_last && !(facts.is_empty() && self.was_opened_last(key));
            let is_stale = current.record.is_none_or(|it| it.outline != current.outline);
            if is_displaced || current.record.is_none() || (is_stale && !news.is_empty()) {
                facts.push(lesson.clone().opened(None, false));
            }
            facts.extend(news);
        }
        Ok(facts)
    }

    fn current<'a>(&'a self, lesson: &'a Contents) -> Current<'a> {
        Current { key: &lesson.key, outline: &lesson.questions, record: self.record_of(lesson) }
    }

    fn was_opened_last(&self, key: &LessonKey) -> bool {
        self.last_opened.as_ref().is_some_and(|(last, _)| last == key)
    }
}

impl Current<'_> {
    fn marks(&self) -> Vec<Mark> {
        let (work, _) = assign(self.record.map(|it| it.past()).unwrap_or_default(), self.outline);
        self.outline.iter().map(|it| work.get(&it.key).map_or(Mark::BLANK, Mark::of)).collect()
    }

    fn news(&self, saved: &SavedLesson, scheme: print::Scheme) -> Vec<Fact> {
        let Some(places) = saved.prints.places(self.outline, scheme) else { return Vec::new() };
        let questions = self.outline.iter().zip(self.marks()).zip(places);
        let news = questions.filter_map(|((question, known), place)| {
            let mark =
                Some(saved.marks.get(place?)?.joined_with(known)).filter(|&mark| mark != known)?;
            let question = Some((self.key.clone(), question.key.clone()));
            let subject = Subject { question, ..Subject::default() };
            Some(match mark {
                Mark::Open { ceiling } => Fact::Helped { subject, grade: ceiling },
                Mark::Finished { first, best } => Fact::Restored { subject, first, best },
            })
        });
        let is_ended = saved.reached_end && !self.record.is_some_and(|it| it.reached_end);
        let is_done = saved.stays_done && !self.record.is_some_and(|it| it.stays_done);
        news.chain(is_ended.then(|| Fact::Ended(self.key.clone())))
            .chain(is_done.then(|| Fact::Completed(self.key.clone())))
            .collect()
    }
}
