//! The written answers of a class, and whose each mark is.

use std::collections::{BTreeMap, HashMap};

use super::{Mark, MarkState, Marks, Standing, Tick};
use crate::lesson::{Outline, RubricLine, Step};
use crate::progress::{ChangedQuestion, ClassReport, CreditNote, Grade, LessonWork, Try};
use crate::theory::stable_hash;

/// One student's answer to one `text` question.
pub struct WrittenAnswer<'a> {
    pub work: &'a LessonWork,
    pub question: &'a Outline,
    /// `None` if only its result was handed in, as a course site's bookmark may bring that alone.
    pub written: Option<&'a Try>,
    /// Its mark, with nothing given yet.
    blank: Mark,
    /// The place of the student among the report's.
    member: usize,
    /// The place of the lesson among theirs.
    pub lesson: usize,
}

fn hash(text: &str) -> String {
    format!("{:016x}", stable_hash(text.as_bytes()))
}

impl LessonWork {
    /// The text to mark. Of separate hand-ins, it is the one that was written last.
    pub fn written(&self, question: &Outline) -> Option<&Try> {
        let last_of_each = self.sentences.get(&question.key)?;
        let answers = self.questions.get(&question.key)?.answers.iter();
        let standing = answers.filter(|answer| last_of_each.contains(&answer.answer));
        standing.max_by_key(|answer| answer.time)
    }

    /// Whether the question is one to answer in writing, and the student has done so.
    pub fn has_written(&self, question: &Outline) -> bool {
        let Some(record) = self.questions.get(&question.key) else { return false };
        let result = record.best().map(|grade| question.shown(grade));
        !question.is_marked() && (record.sentence().is_some() || result == Some(Grade::Written))
    }

    /// The mark that counts, which has points.
    pub fn mark(&self, question: &Outline) -> Option<&Mark> {
        self.marks.get(&question.key)
    }
}

impl<'a> WrittenAnswer<'a> {
    /// With this student's numbers, if the report has the instructor's lesson.
    pub fn step(&self) -> Option<&'a Step> {
        self.work.step_of(self.question)
    }

    pub fn rubric(&self) -> &'a [RubricLine] {
        self.step().map_or(&[], |step| &step.rubric)
    }

    /// The text that a mark was given for, if the hand-in still has it.
    pub fn text_of(&self, mark: &Mark) -> Option<&'a str> {
        self.versions().map(|version| version.answer.as_str()).find(|text| hash(text) == mark.text)
    }

    /// Orders the answers to a question in a way that stays the same, and tells nothing.
    pub fn shuffled_place(&self) -> u64 {
        stable_hash(format!("{} {}", self.blank.student, self.blank.question).as_bytes())
    }

    fn versions(&self) -> impl Iterator<Item = &'a Try> + use<'a> {
        self.work.questions[&self.question.key].answers.iter()
    }
}

fn blank(student: &str, work: &LessonWork, question: &Outline) -> Mark {
    let written = work.written(question);
    let lines = work.step_of(question).into_iter().flat_map(|step| &step.rubric);
    let rubric =
        lines.map(|line| Tick { line: line.text.clone(), points: line.points, ticked: false });
    Mark {
        lesson: work.lesson.id.clone(),
        question: question.key.clone(),
        student: hash(student),
        answer: written.map(|written| written.id.clone()).unwrap_or_default(),
        text: hash(written.map_or("", |written| &written.answer)),
        of: question.worth(),
        rubric: rubric.collect(),
        ..Mark::default()
    }
}

impl ClassReport {
    pub fn written_answers(&self) -> Vec<WrittenAnswer<'_>> {
        let mut holders: HashMap<String, usize> = HashMap::new();
        for classmate in &self.members {
            *holders.entry(classmate.student.identity()).or_default() += 1;
        }
        let mut answers = Vec::new();
        for (member, classmate) in self.members.iter().enumerate() {
            let mut student = classmate.student.identity();
            // Two people may have given one number.
            if holders[&student] > 1 {
                student = classmate.student.to_string();
            }
            for (lesson, work) in classmate.lessons.iter().enumerate() {
                for question in work.outline.iter().filter(|question| work.has_written(question)) {
                    let written = work.written(question);
                    let blank = blank(&student, work, question);
                    answers.push(WrittenAnswer { work, question, written, blank, member, lesson });
                }
            }
        }
        answers
    }

    /// Gives each written answer its mark, and notes those with points that wait for a marker.
    pub fn take_marks(&mut self, marks: &Marks) {
        let answers = self.written_answers();
        let mut counting = Vec::new();
        let mut open = BTreeMap::new();
        for (answer, standing) in answers.iter().zip(marks.standings(&answers)) {
            let WrittenAnswer { work, question, member, lesson, .. } = *answer;
            let state = standing.state();
            if let Some(mark) = standing.counting() {
                counting.push((member, lesson, question.key.clone(), mark.clone()));
            }
            if state != MarkState::Marked && question.needs_marker() {
                let place = (work.lesson.id.clone(), question.step, state);
                let waiting = open.entry(place).or_insert_with(|| ChangedQuestion {
                    lesson: work.lesson.id.clone(),
                    question: question.clone(),
                    students: Vec::new(),
                });
                waiting.students.push(self.members[member].student.clone());
            }
        }
        for (member, lesson, key, mark) in counting {
            self.members[member].lessons[lesson].marks.insert(key, mark);
        }
        let notes =
            open.into_iter().map(|((.., state), waiting)| CreditNote::ToMark(state, waiting));
        self.notes.extend(notes);
    }
}

impl Marks {
    /// How each of a class's answers stands.
    ///
    /// A mark stays with the student and question that it names, unless the answer that it was given
    /// for is now found only elsewhere. Then a name, a number or a key has been corrected.
    pub fn standings(&self, answers: &[WrittenAnswer]) -> Vec<Standing> {
        fn address(mark: &Mark) -> [&str; 3] {
            [&mark.student, &mark.lesson, &mark.question].map(String::as_str)
        }
        let mut by_address = HashMap::new();
        let mut by_version: HashMap<&str, Vec<usize>> = HashMap::new();
        for (place, answer) in answers.iter().enumerate() {
            by_address.insert(address(&answer.blank), place);
            for version in answer.versions() {
                by_version.entry(&version.id).or_default().push(place);
            }
        }
        let mut owned: Vec<Vec<&Mark>> = vec![Vec::new(); answers.len()];
        for mark in &self.marks {
            let holders = by_version.get(mark.answer.as_str()).map_or(&[][..], Vec::as_slice);
            match by_address.get(&address(mark)) {
                Some(named) if holders.is_empty() || holders.contains(named) => {
                    owned[*named].push(mark);
                }
                _ => holders.iter().for_each(|&holder| owned[holder].push(mark)),
            }
        }
        let standing = |(answer, marks): (&WrittenAnswer, Vec<&Mark>)| {
            Standing::of(answer.blank.clone(), &marks, answer.step().is_some())
        };
        answers.iter().zip(owned).map(standing).collect()
    }
}
