//! What the instructor should know about how work was credited.

use super::{LessonKey, Student};

#[derive(Debug, PartialEq)]
pub enum Note {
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
    /// A student who worked only on files that the report is not about.
    OtherLessons { student: Student, lessons: Vec<String> },
    /// A column of scores for copies of a lesson that have different questions.
    SeveralEditions(LessonKey),
}
