//! What each entry of the journal does to a student's progress.

use jiff::Timestamp;

use crate::games;

use crate::progress::matching::assign;
use crate::progress::record::{Basis, Finish, Try};
use crate::progress::{
    AnswerDraft, Contents, Fact, Grade, JournalEntry, LessonKey, Mastery, Progress, QuestionRecord,
    QuestionRef, Reset, StageLine,
};
use crate::quiz::Topic;

impl Progress {
    pub(super) fn apply(&mut self, entry: &JournalEntry) {
        for fact in entry.event.clone().revised() {
            self.note(fact, entry);
        }
    }

    fn note(&mut self, fact: Fact, entry: &JournalEntry) {
        let id = entry.id.clone();
        let time = entry.time;
        match fact {
            Fact::Opened { lesson, replay } => {
                self.last_opened = Some(lesson.key.clone());
                // Release 2 did not ask again what another course's lesson had asked.
                let earlier = self.lessons.get(&lesson.key).filter(|record| {
                    entry.is_settled() && record.contents.questions != lesson.questions
                });
                let shared = earlier.map(|record| record.work_on(&lesson));
                self.open(&lesson, replay, time);
                let questions = &mut self.record_mut(&lesson.key).questions;
                for (key, work) in shared.unwrap_or_default() {
                    questions.entry(key).or_insert(work);
                }
            }
            Fact::Began(take) => self.begin(take),
            Fact::Dealt(subject) => _ = self.takes.note_deal(subject),
            Fact::Helped { subject, grade } => {
                if let Some(question) = self.question(&subject, time) {
                    question.ceiling = question.ceiling.max(grade);
                }
                if let Some(mastery) = self.mastery_of(&subject).filter(|_| !entry.is_settled()) {
                    mastery.note_help(subject.name());
                }
            }
            Fact::Drafted { subject, draft } => {
                let Some(question) = self.question(&subject, time) else { return };
                question.draft = Some(draft).filter(|draft| !question.has_all_of(draft));
                if matches!(question.draft, Some(AnswerDraft::Sentence(_))) {
                    self.note_news(&subject);
                }
            }
            Fact::Advanced { subject, stage, line } => {
                if let Some(question) = self.question(&subject, time) {
                    question.advance(subject, stage, line);
                }
            }
            Fact::Answered { subject, answer, right, misconception } => {
                if let Some(name) = &misconception {
                    *self.misconceptions.entry(name.clone()).or_default() += 1;
                }
                if let Some(question) = self.question_with_event(&subject, entry) {
                    let position = subject.position.clone();
                    question.draft.take_if(|draft| !matches!(draft, AnswerDraft::Stages { .. }));
                    let variant = subject.variant.clone();
                    question.answers.push(Try {
                        id,
                        time,
                        answer,
                        right,
                        misconception,
                        position,
                        variant,
                        judged: None,
                    });
                }
            }
            Fact::Recalled { subject, answer } => {
                if let Some(question) = self.question_with_event(&subject, entry) {
                    question.recall(answer);
                }
            }
            Fact::Finished { subject, grade } => self.finish(&subject, grade, entry),
            Fact::Restored { subject, first, best } => {
                if let Some(question) = self.question_with_event(&subject, entry) {
                    question
                        .restore(Finish { id, time, grade: first, basis: Basis::Bookmark }, best);
                    question.note_if_put_off(entry);
                }
                if let Some((lesson, _)) = &subject.question {
                    self.note_if_done(lesson);
                }
            }
            Fact::Completed(lesson) => self.record_mut(&lesson).stays_done = true,
            Fact::Ended(lesson) => {
                let record = self.record_mut(&lesson);
                record.reached_end = true;
                record.has_news = false;
            }
            Fact::Named(student) => self.student = Some(student),
            Fact::Nicknamed(nickname) => _ = self.nickname.get_or_insert(nickname),
            Fact::Reset => self.reset(entry),
        }
    }

    /// Lessons and skills start again, but results stay, so that a reset cannot raise a mark.
    /// Homework stays as it is.
    fn reset(&mut self, entry: &JournalEntry) {
        let old = std::mem::take(self);
        self.editions = old.editions;
        self.journal = old.journal;
        self.resets = old.resets;
        self.student = old.student;
        self.nickname = old.nickname;
        let forgot = old.first_event.filter(|_| entry.is_settled());
        self.resets.push(Reset { time: entry.time, forgot });
        if entry.is_settled() {
            return;
        }
        self.lessons = old.lessons;
        self.namesakes = old.namesakes;
        self.quizzes = old.quizzes;
        let records = self.lessons.values_mut().chain(&mut self.namesakes);
        for record in records.filter(|record| !record.contents.homework) {
            record.is_reset = true;
            record.reached_end = false;
            for question in record.questions.values_mut() {
                question.draft.take_if(|draft| matches!(draft, AnswerDraft::Sentence(_)));
            }
            for question in record.questions.values_mut().filter(|work| work.first().is_some()) {
                question.is_put_off = true;
                question.ceiling = Grade::Unaided;
                question.draft = None;
            }
        }
    }

    /// A result is no better than the help taken before it, wherever that was taken.
    fn finish(&mut self, subject: &QuestionRef, mut grade: Grade, entry: &JournalEntry) {
        let is_in_quiz = subject.quiz.is_some() || subject.unseeded.is_some();
        let mut is_repeat = false;
        if let Some(question) = self.question_with_event(subject, entry) {
            // Practice comes back with another position.
            is_repeat = question.first().is_some() && (is_in_quiz || subject.position.is_none());
            if is_in_quiz && (!is_repeat || !entry.is_settled()) {
                // A quiz is taken again without being opened, so its help lapses here.
                grade = grade.max(std::mem::take(&mut question.ceiling));
            } else if !entry.is_settled() {
                grade = grade.max(question.ceiling);
            }
            let basis = if entry.is_settled() { Basis::EarlierRelease } else { Basis::Answers };
            question.results.push(Finish { id: entry.id.clone(), time: entry.time, grade, basis });
            question.draft = None;
            question.note_if_put_off(entry);
        }
        if let Some((lesson, _)) = &subject.question {
            self.note_if_done(lesson);
        }
        if let Some((quiz, number)) = &subject.quiz {
            self.takes.note_seeded_result(quiz, *number, grade);
        }
        let is_evidence = entry.is_settled() || !is_repeat || grade != Grade::Unaided;
        if let Some(mastery) = self.mastery_of(subject).filter(|_| is_evidence) {
            let name = (!entry.is_settled()).then(|| subject.name());
            mastery.note(grade, subject.ask.as_deref(), name, entry.time);
        }
    }

    fn open(&mut self, lesson: &Contents, replay: bool, time: Timestamp) {
        let edition = lesson.edition();
        self.editions.insert(edition.clone(), lesson.clone());
        let record = self.turn_to(lesson);
        if record.contents.questions != lesson.questions {
            (record.questions, record.retired) = assign(record.past(), &lesson.questions);
        }
        record.contents = lesson.clone();
        record.is_reset = false;
        record.edition = edition;
        record.last_seen = time;
        for question in record.questions.values_mut() {
            if replay && question.first().is_some() {
                question.ceiling = Grade::Unaided;
                question.draft = None;
            }
        }
        self.note_if_done(&lesson.key);
    }

    fn note_if_done(&mut self, lesson: &LessonKey) {
        if let Some(record) = self.lessons.get_mut(lesson).filter(|_| lesson.built_in) {
            record.stays_done |= record.has_every_result();
        }
    }

    fn mastery_of(&mut self, subject: &QuestionRef) -> Option<&mut Mastery> {
        let key = subject.skill.as_ref()?;
        if Topic::name_in(key) != key {
            return Some(self.own_skills.entry(key.clone()).or_default());
        }
        let skill = games::skill(key)?;
        Some(self.skills.entry(skill).or_default())
    }

    fn question(&mut self, subject: &QuestionRef, time: Timestamp) -> Option<&mut QuestionRecord> {
        if let Some((quiz, number)) = subject.quiz.clone() {
            return Some(self.quizzes.entry(quiz).or_default().entry(number).or_default());
        }
        if let Some((quiz, number)) = &subject.unseeded {
            return self.takes.unseeded_work(quiz, *number);
        }
        let (lesson, key) = subject.question.clone()?;
        // A key means what it meant in the edition that asked, which may not be the last opened.
        if let Some(edition) = &subject.edition
            && self.lessons.get(&lesson).is_none_or(|record| record.edition != *edition)
            && let Some(contents) = self.editions.get(edition).cloned()
        {
            self.open(&contents, false, time);
        }
        let record = self.record_mut(&lesson);
        record.last_seen = time;
        Some(record.questions.entry(key).or_default())
    }

    fn question_with_event(
        &mut self,
        subject: &QuestionRef,
        entry: &JournalEntry,
    ) -> Option<&mut QuestionRecord> {
        if subject.question.is_some() || subject.quiz.is_some() {
            self.first_event.get_or_insert_with(|| entry.id.clone());
        }
        // This may turn to the record of another edition, so it comes first.
        self.question(subject, entry.time)?;
        self.note_news(subject);
        self.question(subject, entry.time)
    }

    fn note_news(&mut self, subject: &QuestionRef) {
        if let Some((lesson, _)) = &subject.question {
            self.record_mut(lesson).has_news = true;
        }
    }
}

impl QuestionRecord {
    /// Whether a draft adds nothing: it is blank, or is the answer that stands.
    fn has_all_of(&self, draft: &AnswerDraft) -> bool {
        let AnswerDraft::Sentence(text) = draft else { return false };
        text.trim().is_empty() || Some(text.trim()) == self.sentence()
    }

    /// A tab that was behind starts another branch, and one that was on another branch is not heard.
    fn advance(&mut self, subject: QuestionRef, stage: usize, line: StageLine) {
        let QuestionRef { position, variant, .. } = subject;
        match &mut self.draft {
            draft if stage == 0 => {
                *draft = Some(AnswerDraft::Stages { position, variant, lines: vec![line] });
            }
            Some(AnswerDraft::Stages { lines, .. }) if stage <= lines.len() => {
                lines.truncate(stage);
                lines.push(line);
            }
            _ => {}
        }
    }

    /// Between computers, only the times tell which answer is the later.
    fn recall(&mut self, answer: Try) {
        if self.answers.iter().any(|known| known.id == answer.id) {
            return;
        }
        // A result so far was given without knowing of this answer.
        self.results.iter_mut().for_each(|result| result.basis = Basis::Bookmark);
        let later = self.answers.iter().position(|known| known.time > answer.time);
        self.answers.insert(later.unwrap_or(self.answers.len()), answer);
    }

    /// Where two computers disagree on the first result, the worse one is taken to be it.
    fn restore(&mut self, first: Finish, best: Grade) {
        if self.first().is_none_or(|known| known < first.grade) {
            self.results.insert(0, first.clone());
        }
        if self.best().is_some_and(|known| best < known) {
            self.results.push(Finish { grade: best, ..first });
        }
    }

    fn note_if_put_off(&mut self, entry: &JournalEntry) {
        self.is_put_off = !entry.is_settled() && self.best() == Some(Grade::Skipped);
    }
}
