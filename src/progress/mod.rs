//! The journal, and all that follows from it: where to resume, mastery, hand-ins and reports.

mod bookmark;
mod class;
mod contents;
mod edition;
mod entry;
mod hand_in;
mod journal;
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
mod work;

pub use class::{Class, Member};
pub use contents::Contents;
pub use entry::{Draft, Entry, Fact, Grade, LessonKey, Opening, QuizKey, Subject};
pub use hand_in::HandIn;
pub use journal::NewerFormat;
pub use mastery::{MASTERY_STREAK, Mastery};
pub use note::Note;
pub use record::{Finish, Try};
pub use record::{LessonRecord, Progress, QuestionRecord, Reset, Status};
pub use report::{ClassReport, QuestionStats};
pub use schedule::{Advice, Schedule};
pub use score::Counting;
pub use student::Student;
pub use work::{QuizWork, Work};

#[cfg(test)]
mod tests;
