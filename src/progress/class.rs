//! Which lesson each piece of a class's work counts for.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::edition::Edition;
use super::hand_in::HandedLesson;
use super::revision::is_superseded;
use super::roster::{Folder, Submission, sort_by_student};
use super::work::{QuizWork, Share, Work};
use super::{Contents, HandIn, LessonKey, Note, Student};
use crate::lesson::{BuiltIn, Outline, course_order};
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
pub struct Member {
    pub student: Student,
    pub files: Vec<String>,
    /// When their progress was reset, from first to last.
    pub resets: Vec<Timestamp>,
    /// Whether one of those hid work, as in release 2.
    pub has_hidden_work: bool,
    pub has_begun: bool,
    /// The lessons assigned, or else those begun.
    pub lessons: Vec<Work>,
    pub quizzes: Vec<QuizWork>,
}

type Shares<'a> = BTreeMap<&'a LessonKey, Vec<Share<'a, HandedLesson>>>;

/// Questions by their lesson, step and key, each with the students whom it concerns.
type Concerned = BTreeMap<(String, usize, String), (Outline, Vec<Student>)>;

impl Class {
    pub fn assign(&mut self, lesson: Contents) {
        self.namesakes.insert(lesson.key.clone(), vec![lesson.clone()]);
        self.assigned.push(lesson);
    }

    pub fn add(&mut self, path: String, mut hand_in: HandIn) {
        if self.follows_todays_course() {
            hand_in.revise();
        }
        self.tell_namesakes_apart(&mut hand_in.lessons);
        self.files.push(Submission::new(path, hand_in));
    }

    /// Not where each file's own lessons count, or an instructor's copies of release 1's.
    fn follows_todays_course(&self) -> bool {
        let is_old = |lesson: &Contents| {
            lesson.questions.iter().any(|question| is_superseded(&lesson.key.id, &question.key))
        };
        !self.assigned.is_empty() && !self.assigned.iter().any(is_old)
    }

    /// Gives another course's `week1` an id of its own.
    fn tell_namesakes_apart(&mut self, lessons: &mut [HandedLesson]) {
        let mut counts: BTreeMap<LessonKey, usize> = BTreeMap::new();
        lessons.iter().for_each(|work| *counts.entry(work.lesson.clone()).or_default() += 1);
        for work in lessons.iter_mut().filter(|work| !work.lesson.built_in) {
            let known = self.namesakes.entry(work.lesson.clone()).or_default();
            let own = work.as_edition();
            // Of a student's only lesson with this id, less is enough.
            let is_alone = counts[&work.lesson] == 1;
            let is_akin = |other: Edition| own.has_title_of(&other) || own.count_shared(&other) > 0;
            let found = known.iter().find(|lesson| own.resembles(&lesson.as_edition()));
            let found = found
                .or_else(|| known.iter().find(|lesson| is_alone && is_akin(lesson.as_edition())));
            if let Some(lesson) = found {
                work.lesson = lesson.key.clone();
                continue;
            }
            if !known.is_empty() {
                work.lesson.id =
                    format!("{} #{} ({})", work.lesson.id, known.len() + 1, work.title);
            }
            known.push(Contents {
                key: work.lesson.clone(),
                title: work.title.clone(),
                questions: work.outline().cloned().collect(),
                path: None,
            });
        }
    }

    /// The lessons assigned, or else all those begun, in the order of a course.
    pub(super) fn lessons(&self) -> Vec<LessonKey> {
        if !self.assigned.is_empty() {
            return self.assigned.iter().map(|lesson| lesson.key.clone()).collect();
        }
        let begun = self.files.iter().flat_map(|file| &file.hand_in.lessons);
        let mut keys = Vec::from_iter(BTreeSet::from_iter(begun.map(|work| work.lesson.clone())));
        let course: Vec<String> = BuiltIn::course().iter().map(BuiltIn::id).collect();
        let place = |key: &LessonKey| {
            course.iter().position(|id| key.built_in && *id == key.id).unwrap_or(usize::MAX)
        };
        keys.sort_by(|a, b| {
            place(a).cmp(&place(b)).then(course_order(a.id.as_ref(), b.id.as_ref()))
        });
        keys
    }

    pub(super) fn members(&self, notes: &mut Vec<Note>) -> Vec<Member> {
        let folders = sort_by_student(&self.files, notes);
        let members = Vec::from_iter(folders.into_iter().map(|folder| self.member(folder, notes)));
        notes.extend(changes(&members));
        members
    }

    fn member(&self, folder: Folder, notes: &mut Vec<Note>) -> Member {
        let begun = folder.shares(|hand_in| &hand_in.lessons, |work| &work.lesson);
        let has_begun = !begun.is_empty();
        let lessons = if self.assigned.is_empty() {
            begun.iter().map(|(key, shares)| as_last_seen(key, shares)).collect()
        } else {
            self.assigned_work(&folder.student, begun, notes)
        };
        let quizzes = folder.shares(|hand_in| &hand_in.quizzes, |work| &work.quiz);
        let resets = folder.files.iter().flat_map(|file| &file.hand_in.resets);
        Member {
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
        notes: &mut Vec<Note>,
    ) -> Vec<Work> {
        let mut credited = Shares::new();
        let mut others = Vec::new();
        for (key, copies) in begun {
            if key.built_in || self.assigned.iter().any(|lesson| lesson.key == *key) {
                credited.entry(key).or_default().extend(copies);
            } else if let Some(original) =
                copies.iter().find_map(|copy| self.original_of(copy.work))
            {
                credited.entry(original).or_default().extend(copies);
                let lesson = original.id.clone();
                notes.push(Note::Renamed {
                    student: student.clone(),
                    copy: key.id.clone(),
                    lesson,
                });
            } else {
                others.push(key.id.clone());
            }
        }
        credited.values_mut().for_each(|shares| shares.sort_by_key(|share| share.file));
        let work = self.assigned.iter().map(|Contents { key, questions, .. }| {
            // An instructor's folder may hold the files of the built-in lessons.
            let built_in = LessonKey { built_in: true, ..key.clone() };
            let copies = credited.get(key).or(credited.get(&built_in));
            Work::of(key, questions.clone(), copies.map_or(&[], Vec::as_slice))
        });
        let work: Vec<Work> = work.collect();
        let missing = work.iter().filter(|work| work.last_seen.is_none() && !work.lesson.built_in);
        let missing = Vec::from_iter(missing.map(|work| work.lesson.id.clone()));
        if !others.is_empty() && !missing.is_empty() {
            notes.push(Note::OtherLessons { student: student.clone(), missing, lessons: others });
        }
        work
    }

    /// The assigned file that `copy` is. It has that file's title, and either a like name and some
    /// of its questions, or just its questions.
    fn original_of(&self, copy: &HandedLesson) -> Option<&LessonKey> {
        let own = copy.as_edition();
        let is_original = |lesson: &&Contents| {
            let original = lesson.as_edition();
            if lesson.key.built_in || !own.has_title_of(&original) {
                return false;
            }
            let shared = own.count_shared(&original);
            let is_whole = shared == own.questions.len() && shared == original.questions.len();
            shared > 0 && (is_whole || is_named_after(&copy.lesson.id, &lesson.key.id))
        };
        let originals = self.assigned.iter().filter(is_original).map(|lesson| &lesson.key);
        originals.max_by_key(|key| is_named_after(&copy.lesson.id, &key.id))
    }
}

fn as_last_seen(key: &LessonKey, shares: &[Share<HandedLesson>]) -> Work {
    let newest = shares.iter().map(|share| share.work).max_by_key(|work| work.last_seen);
    Work::of(key, newest.iter().flat_map(|work| work.outline()).cloned().collect(), shares)
}

/// Each question whose change has cost someone a mark, or may have.
fn changes(members: &[Member]) -> Vec<Note> {
    let mut unasked = Concerned::new();
    let mut retired = Concerned::new();
    for Member { student, lessons, .. } in members {
        for work in lessons {
            let note = |concerned: &mut Concerned, question: &Outline| {
                let place = (work.lesson.id.clone(), question.step, question.key.clone());
                let (_, students) =
                    concerned.entry(place).or_insert((question.clone(), Vec::new()));
                if students.last() != Some(student) {
                    students.push(student.clone());
                }
            };
            work.unasked.iter().for_each(|question| note(&mut unasked, question));
            let gone = work.retired.iter().map(|(question, _)| question);
            gone.filter(|question| question.is_marked())
                .for_each(|question| note(&mut retired, question));
        }
    }
    let unasked = unasked.into_iter().map(|((lesson, ..), (question, students))| Note::Unasked {
        lesson,
        question,
        students,
    });
    let retired = retired.into_iter().map(|((lesson, ..), (question, students))| Note::Retired {
        lesson,
        question,
        students,
    });
    unasked.chain(retired).collect()
}

/// Browsers and file managers add words to a name, as in `week1 (1)` and `Copy of Week1`.
fn is_named_after(copy: &str, original: &str) -> bool {
    let words = |name: &str| {
        format!(" {} ", one_line(&name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " ")))
    };
    words(copy).contains(&words(original))
}
