//! The journal, and all that follows from it: where to resume, mastery, hand-ins and reports.

mod bookmark;
mod class;
mod class_list;
mod contents;

mod entry;
mod examiner;
mod hand_in;
mod handing_in;
mod journal;
mod lessons;
mod marks;
mod mastery;
mod matching;
mod note;
mod record;
mod report;
mod revision;
mod roster;
mod schedule;
mod score;
mod student;
mod syllabus;
mod takes;
mod work;

pub use class::{Class, Classmate};
pub use class_list::{ClassList, bare_number, rank_of_number_heading};
pub use contents::Contents;
pub use entry::{
    AnswerDraft, Fact, Grade, JournalEntry, LessonKey, QuestionRef, QuizKey, StageLine, Take,
};
pub use examiner::{Doubt, Examiner, FINISHED_GAME, Judged, Misfit};
pub use hand_in::HandIn;
pub use handing_in::Delivery;
pub use journal::NewerFormat;
pub use lessons::Status;
pub use marks::{Mark, MarkState, Marks, Standing, Tick, WrittenAnswer};
pub use mastery::{MASTERY_STREAK, Mastery};
pub use note::{ChangedQuestion, CreditNote};
pub use record::{Finish, LessonRecord, Progress, QuestionRecord, Reset, Try};
pub use report::{ClassReport, QuestionStats};
pub use schedule::{Advice, Schedule};
pub use score::Counting;
pub use student::Student;
pub use takes::TakenQuestion;
pub use work::{LessonWork, QuizWork};

#[cfg(test)]
mod tests;
