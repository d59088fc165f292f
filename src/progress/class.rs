//! Which lesson each piece of a class's work counts for.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::examiner::Examiner;
use super::revision::is_superseded;
use super::roster::{Folder, Submission, sort_by_student};
use super::work::{FileWork, LessonWork, QuizWork};
use super::{ChangedQuestion, Contents, CreditNote, HandIn, LessonKey, LessonRecord, Student};
use crate::lesson::{COURSE, Outline, course_order};
use crate::text::one_line;

#[derive(Default)]
pub struct Class {
    files: Vec<Submission>,
    /// The instructor's own lessons, if the report is about those alone.
    assigned: Vec<Contents>,
    /// The lessons that have each id, as they were first seen. All but the first get a longer one.
    namesakes: BTreeMap<LessonKey, Vec<Contents>>,
}

/// A student, and all that they handed in.
pub struct Classmate {
    pub student: Student,
    pub files: Vec<String>,
    /// When their progress was reset, from first to last.
    pub resets: Vec<Timestamp>,
    /// Whether one of those hid work, as in release 2.
    pub has_hidden_work: bool,
    pub has_begun: bool,
    /// The lessons assigned, or else those begun.
    pub lessons: Vec<LessonWork>,
    pub quizzes: Vec<QuizWork>,
}

type Shares<'a> = BTreeMap<&'a LessonKey, Vec<FileWork<'a, LessonRecord>>>;

impl Class {
    pub fn assign(&mut self, lesson: Contents) {
        self.namesakes.insert(lesson.key.clone(), vec![lesson.clone()]);
        self.assigned.push(lesson);
    }

    pub fn add(&mut self, path: String, mut hand_in: HandIn) {
        if self.follows_todays_course() {
            hand_in.revise();
        }
        let mut file = Submission::new(path, hand_in);
        self.tell_namesakes_apart(&mut file.lessons);
        self.files.push(file);
    }

    /// Not where each file's own lessons count, or an instructor's copies of release 1's.
    fn follows_todays_course(&self) -> bool {
        let is_old = |lesson: &Contents| {
            lesson.questions.iter().any(|question| is_superseded(&lesson.key.id, &question.key))
        };
        !self.assigned.is_empty() && !self.assigned.iter().any(is_old)
    }

    /// Gives another course's `week1` an id of its own.
    fn tell_namesakes_apart(&mut self, records: &mut [LessonRecord]) {
        let mut counts: BTreeMap<LessonKey, usize> = BTreeMap::new();
        for record in &*records {
            *counts.entry(record.contents.key.clone()).or_default() += 1;
        }
        let lessons = records.iter_mut().map(|record| &mut record.contents);
        for own in lessons.filter(|lesson| !lesson.key.built_in) {
            let known = self.namesakes.entry(own.key.clone()).or_default();
            // Of a student's only lesson with this id, less is enough.
            let is_alone = counts[&own.key] == 1;
            let is_akin = |other: &Contents| own.has_title_of(other) || own.count_shared(other) > 0;
            let found = known.iter().find(|lesson| own.resembles(lesson));
            let found = found.or_else(|| known.iter().find(|lesson| is_alone && is_akin(lesson)));
            if let Some(lesson) = found {
                own.key = lesson.key.clone();
                continue;
            }
            if !known.is_empty() {
                own.key.id = format!("{} #{} ({})", own.key.id, known.len() + 1, own.title);
            }
            known.push(own.clone());
        }
    }

    /// The lessons assigned, or else all those begun, in the order of a course.
    pub(super) fn lessons(&self) -> Vec<LessonKey> {
        if !self.assigned.is_empty() {
            return self.assigned.iter().map(|lesson| lesson.key.clone()).collect();
        }
        let begun = self.files.iter().flat_map(|file| &file.lessons);
        let mut keys =
            Vec::from_iter(BTreeSet::from_iter(begun.map(|work| work.contents.key.clone())));
        let place = |key: &LessonKey| {
            COURSE.iter().position(|id| key.built_in && *id == key.id).unwrap_or(usize::MAX)
        };
        keys.sort_by(|a, b| {
            place(a).cmp(&place(b)).then(course_order(a.id.as_ref(), b.id.as_ref()))
        });
        keys
    }

    /// The instructor's, or else those of the last file.
    pub(super) fn titles(&self) -> BTreeMap<LessonKey, String> {
        let begun = self.files.iter().flat_map(|file| &file.lessons).map(|work| &work.contents);
        let mut titles = BTreeMap::new();
        for lesson in begun.chain(&self.assigned) {
            titles.insert(lesson.key.clone(), lesson.title.clone());
        }
        titles
    }

    pub(super) fn members(
        &self,
        mut examiner: Option<&mut Examiner>,
        notes: &mut Vec<CreditNote>,
    ) -> Vec<Classmate> {
        let folders = sort_by_student(&self.files, notes);
        let members = Vec::from_iter(
            folders.into_iter().map(|folder| self.member(folder, examiner.as_deref_mut(), notes)),
        );
        notes.extend(examiner.into_iter().flat_map(Examiner::take_notes));
        notes.extend(changes(&members, |work| work.unasked.iter().collect(), CreditNote::Unasked));
        notes.extend(changes(&members, LessonWork::retired_questions, CreditNote::Retired));
        members
    }

    fn member(
        &self,
        folder: Folder,
        examiner: Option<&mut Examiner>,
        notes: &mut Vec<CreditNote>,
    ) -> Classmate {
        let begun = folder.shares(|file| &file.lessons, |work| &work.contents.key);
        let has_begun = !begun.is_empty();
        let lessons = if self.assigned.is_empty() {
            begun.values().filter_map(|shares| as_last_seen(shares)).collect()
        } else {
            self.assigned_work(&folder.student, begun, examiner, notes)
        };
        let quizzes = folder.shares(|file| &file.quizzes, |work| &work.quiz);
        let resets = folder.files.iter().flat_map(|file| &file.resets);
        Classmate {
            files: folder.files.iter().map(|file| file.path.clone()).collect(),
            resets: Vec::from_iter(BTreeSet::from_iter(resets.clone().map(|reset| reset.time))),
            has_hidden_work: resets.clone().any(|reset| reset.forgot.is_some()),
            has_begun,
            lessons,
            quizzes: quizzes.iter().map(|(quiz, shares)| QuizWork::of(quiz, shares)).collect(),
            student: folder.student,
        }
    }

    fn assigned_work<'a>(
        &'a self,
        student: &Student,
        begun: Shares<'a>,
        mut examiner: Option<&mut Examiner>,
        notes: &mut Vec<CreditNote>,
    ) -> Vec<LessonWork> {
        let mut credited = Shares::new();
        let mut others = Vec::new();
        for (key, copies) in begun {
            if key.built_in || self.assigned.iter().any(|lesson| lesson.key == *key) {
                credited.entry(key).or_default().extend(copies);
            } else if let Some(original) =
                copies.iter().find_map(|copy| self.original_of(&copy.work.contents))
            {
                credited.entry(original).or_default().extend(copies);
                let lesson = original.id.clone();
                notes.push(CreditNote::Renamed {
                    student: student.clone(),
                    copy: key.id.clone(),
                    lesson,
                });
            } else {
                others.push(key.id.clone());
            }
        }
        credited.values_mut().for_each(|shares| shares.sort_by_key(|share| share.file));
        let work = self.assigned.iter().map(|lesson| {
            // An instructor's folder may hold the files of the built-in lessons.
            let built_in = LessonKey { built_in: true, ..lesson.key.clone() };
            let copies = credited.get(&lesson.key).or(credited.get(&built_in));
            let mut exam =
                examiner.as_mut().and_then(|examiner| examiner.begin(&lesson.key, student));
            LessonWork::examined(lesson, copies.map_or(&[], Vec::as_slice), exam.as_mut())
        });
        let work: Vec<LessonWork> = work.collect();
        let missing = work.iter().filter(|work| work.last_seen.is_none() && !work.lesson.built_in);
        let missing = Vec::from_iter(missing.map(|work| work.lesson.id.clone()));
        if !others.is_empty() && !missing.is_empty() {
            notes.push(CreditNote::OtherLessons {
                student: student.clone(),
                missing,
                lessons: others,
            });
        }
        work
    }

    /// The assigned file that `copy` is. It has that file's title, and either a like name and some
    /// of its questions, or just its questions.
    fn original_of(&self, copy: &Contents) -> Option<&LessonKey> {
        let is_original = |original: &&Contents| {
            if original.key.built_in || !copy.has_title_of(original) {
                return false;
            }
            let shared = copy.count_shared(original);
            let is_whole = shared == copy.questions.len() && shared == original.questions.len();
            shared > 0 && (is_whole || is_named_after(&copy.key.id, &original.key.id))
        };
        let originals = self.assigned.iter().filter(is_original).map(|lesson| &lesson.key);
        originals.max_by_key(|key| is_named_after(&copy.key.id, &key.id))
    }
}

fn as_last_seen(shares: &[FileWork<LessonRecord>]) -> Option<LessonWork> {
    let newest = shares.iter().map(|share| share.work).max_by_key(|work| work.last_seen)?;
    Some(LessonWork::of(&newest.contents, shares))
}

/// A note for each of the `changed` questions, with the students whose marks it may have lowered.
fn changes(
    members: &[Classmate],
    changed: fn(&LessonWork) -> Vec<&Outline>,
    note: fn(ChangedQuestion) -> CreditNote,
) -> impl Iterator<Item = CreditNote> {
    let mut changes = BTreeMap::new();
    for Classmate { student, lessons, .. } in members {
        for work in lessons {
            for question in changed(work).into_iter().filter(|question| question.is_scored()) {
                let lesson = &work.lesson.id;
                let change =
                    changes.entry((lesson, question.step, &question.key)).or_insert_with(|| {
                        ChangedQuestion {
                            lesson: lesson.clone(),
                            question: question.clone(),
                            students: Vec::new(),
                        }
                    });
                if change.students.last() != Some(student) {
                    change.students.push(student.clone());
                }
            }
        }
    }
    changes.into_values().map(note)
}

/// Browsers and file managers add words to a name, as in `week1 (1)` and `Copy of Week1`.
fn is_named_after(copy: &str, original: &str) -> bool {
    let words = |name: &str| {
        format!(" {} ", one_line(&name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " ")))
    };
    words(copy).contains(&words(original))
}
