//! Judging the answers of a hand-in again, by the instructor's lesson and the student's numbers.

mod finding;
mod replay;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use finding::{Doubt, Finding, Misfit};
pub use replay::{FINISHED_GAME, Judged};
use replay::{Replay, Verdicts};

use super::record::Basis;

use super::{CreditNote, LessonKey, QuestionRecord, Student};
use crate::game::Solver;
use crate::lesson::{CompiledLesson, Lesson, Outline, Variant};

pub struct Examiner<'a> {
    lessons: BTreeMap<LessonKey, Assigned>,
    solver: &'a mut Solver,
    /// Whether a result that does not fit keeps its points all the same.
    counts_misfits: bool,
}

struct Assigned {
    compiled: CompiledLesson,
    /// Every student's, unless the lesson is personal.
    common: Arc<Lesson>,
    verdicts: Verdicts,
    /// In the order of the students.
    findings: Vec<(Student, Outline, Finding)>,
}

/// The examination of one student's work on one lesson.
pub(super) struct Exam<'a> {
    assigned: &'a mut Assigned,
    solver: &'a mut Solver,
    counts_misfits: bool,
    student: &'a Student,
    /// The lesson as the student had it.
    pub dealt: Arc<Lesson>,
}

impl<'a> Examiner<'a> {
    pub fn new(solver: &'a mut Solver, counts_misfits: bool) -> Self {
        Self { lessons: BTreeMap::new(), solver, counts_misfits }
    }

    /// Also judges the wrong answers that no points depend on, for their refutations. Call it
    /// after `assign`.
    pub fn refute_all(&mut self) {
        self.lessons.values_mut().for_each(|assigned| assigned.verdicts.refutes_all = true);
    }

    /// `lesson` is any instance of `compiled`.
    pub fn assign(&mut self, key: LessonKey, compiled: CompiledLesson, lesson: Lesson) {
        let common = Arc::new(lesson);
        self.lessons.insert(
            key,
            Assigned { compiled, common, verdicts: Verdicts::default(), findings: Vec::new() },
        );
    }

    pub(super) fn begin<'b>(
        &'b mut self,
        key: &LessonKey,
        student: &'b Student,
    ) -> Option<Exam<'b>> {
        let assigned = self.lessons.get_mut(key)?;
        let dealt = assigned.dealt_to(&student.identity(), self.solver);
        let counts_misfits = self.counts_misfits;

        Some(Exam { assigned, solver: self.solver, counts_misfits, student, dealt })
    }

    /// A note for each result that does not fit. The doubts of many students share one.
    pub(super) fn take_notes(&mut self) -> Vec<CreditNote> {
        let mut notes = Vec::new();
        for (key, assigned) in &mut self.lessons {
            let mut doubted: BTreeMap<_, Vec<Student>> = BTreeMap::new();
            for own in
                std::mem::take(&mut assigned.findings).chunk_by(|one, other| one.0 == other.0)
            {
                let mut steps: BTreeMap<Doubt, BTreeSet<usize>> = BTreeMap::new();
                for (student, question, finding) in own.iter().cloned() {
                    match finding {
                        Finding::Doubt(doubt) => {
                            _ = steps.entry(doubt).or_default().insert(question.step)
                        }
                        Finding::Misfit(misfit) => notes.push(CreditNote::Misfit {
                            student,
                            lesson: key.id.clone(),
                            question,
                            misfit,
                            counts: self.counts_misfits,
                        }),
                    }
                }
                for doubt in steps {
                    doubted.entry(doubt).or_default().push(own[0].0.clone());
                }
            }
            for ((doubt, steps), students) in doubted {
                let steps = Vec::from_iter(steps);
                notes.push(CreditNote::Unconfirmed {
                    lesson: key.id.clone(),
                    steps,
                    doubt,
                    students,
                });
            }
        }
        notes
    }
}

impl Assigned {
    fn dealt_to(&mut self, identity: &str, solver: &mut Solver) -> Arc<Lesson> {
        if !self.compiled.is_personal() {
            return self.common.clone();
        }
        let own = self.compiled.instantiate(self.compiled.seed_of(identity), solver).lesson;
        own.map_or_else(|| self.common.clone(), Arc::new)
    }
}

impl Exam<'_> {
    /// `record` is from one file, so its answers are in the order in which they were given.
    /// Returns whether it has lost its results.
    pub fn examine(&mut self, question: &Outline, record: &mut QuestionRecord) -> bool {
        let by_name = self.dealt_by_name(record);
        let lesson = by_name.as_ref().unwrap_or(&self.dealt);
        let Assigned { compiled, verdicts, .. } = &mut *self.assigned;
        let replay = Replay::new(lesson, question, &compiled.catalogue, verdicts, self.solver);
        let finding = match replay.run(record) {
            Some(Finding::Misfit(misfit)) => Some(excused(misfit, question, record)),
            None if by_name.is_some() => Some(Finding::Doubt(Doubt::DealtByName)),
            other => other,
        };
        if let Some(lesson) = by_name {
            let index = question.step - 1;
            Arc::make_mut(&mut self.dealt).steps[index] = lesson.steps[index].clone();
        }
        let Some(finding) = finding else { return false };
        let is_void = matches!(finding, Finding::Misfit(_)) && !self.counts_misfits;
        if is_void {
            record.results.clear();
            for answer in &mut record.answers {
                answer.right =
                    answer.judged.as_ref().map(|judged| judged.is_right()).or(answer.right);
            }
        }
        self.assigned.findings.push((self.student.clone(), question.clone(), finding));
        is_void
    }

    /// The lesson of a student who answered before they gave their number.
    fn dealt_by_name(&mut self, record: &QuestionRecord) -> Option<Arc<Lesson>> {
        let recorded = &record.answers.first()?.variant.as_ref()?.seed;
        if *recorded == Variant::seed_text(self.dealt.seed) {
            return None;
        }
        let name = Student { id: None, ..self.student.clone() }.identity();
        let is_by_name = *recorded == Variant::seed_text(self.assigned.compiled.seed_of(&name));
        is_by_name.then(|| self.assigned.dealt_to(&name, self.solver))
    }
}

/// Honest work does not fit either if the question has changed since. And earlier releases
/// recorded too little to tell that, or to tell where a result came from.
fn excused(misfit: Misfit, question: &Outline, record: &QuestionRecord) -> Finding {
    let is_plainly_wrong = matches!(misfit, Misfit::WrongAnswer(_)) && !question.has_id();
    if record.is_carried_over && !matches!(misfit, Misfit::OtherNumbers { .. }) {
        Finding::Doubt(Doubt::Edited)
    } else if is_old(record) && !is_plainly_wrong {
        Finding::Doubt(Doubt::EarlierRelease)
    } else {
        Finding::Misfit(misfit)
    }
}

fn is_old(record: &QuestionRecord) -> bool {
    record.results.iter().any(|result| result.basis == Basis::EarlierRelease)
}
