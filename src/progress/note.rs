//! What the instructor should know about how work was credited.

use super::{Doubt, LessonKey, MarkState, Misfit, Student};
use crate::lesson::Outline;

#[derive(Debug, PartialEq)]
pub enum CreditNote {
    /// Files of one student, none of which continues another.
    SeparateWork { student: Student, files: Vec<String> },
    /// One student number with several spellings of a name.
    SeveralNames { student: Student, names: Vec<String> },
    /// People who have nothing in common but a number.
    SharedNumber(Vec<Student>),
    /// Files with no number, and no sign that they are from a namesake who has one.
    Unnumbered { name: String, files: Vec<String>, numbers: Vec<String> },
    /// One name and the same work under several numbers.
    SeveralNumbers { name: String, numbers: Vec<String> },
    /// The same work under different names.
    SharedWork(Student, Student),
    /// Work on a copy of a lesson under another name.
    Renamed { student: Student, copy: String, lesson: String },
    /// A student who has not begun a lesson, but worked on files that the report is not about.
    OtherLessons { student: Student, missing: Vec<String>, lessons: Vec<String> },
    /// A marked question that these students' copies of the lesson do not have.
    Unasked(ChangedQuestion),
    /// A marked question that these students finished, and that has since been changed or removed.
    Retired(ChangedQuestion),
    /// A question with points, whose written answers by these students wait for a marker.
    ToMark(MarkState, ChangedQuestion),
    /// A column of scores for copies of a lesson that have different questions.
    SeveralEditions(LessonKey),
    /// Work that nimr would not have recorded for this student, and whether it counts all the same.
    Misfit { student: Student, lesson: String, question: Outline, misfit: Misfit, counts: bool },
    /// Results that count as they are recorded, though judging them again has not confirmed them.
    Unconfirmed { lesson: String, steps: Vec<usize>, doubt: Doubt, students: Vec<Student> },
}

#[derive(Debug, PartialEq)]
pub struct ChangedQuestion {
    pub lesson: String,
    pub question: Outline,
    pub students: Vec<Student>,
}

impl CreditNote {
    /// Whether it matters only to a report that has scores.
    pub fn is_about_marks(&self) -> bool {
        matches!(
            self,
            Self::SharedWork(..) | Self::Unasked(_) | Self::Retired(_) | Self::ToMark(..)
        )
    }
}
