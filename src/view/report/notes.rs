//! What the instructor is told about how work was credited.

use super::findings;
use crate::lesson::Outline;
use crate::progress::{ChangedQuestion, Classmate, CreditNote, MarkState};
use crate::text::{counted, excerpt, series};

pub fn credit_note(note: &CreditNote) -> String {
    let listed = |names: &[String]| series(names.iter().map(|name| format!("`{name}`")));
    match note {
        CreditNote::SeparateWork { student, files } if student.id.is_some() => format!(
            "{} hold separate work by {student}, and count as one student: if they are from \
             different people, change `id` in the files",
            listed(files)
        ),
        CreditNote::SeparateWork { student, files } => format!(
            "{} hold separate work under the name {student}, and count as one student: if they are \
             from different people, change `name` in the files",
            listed(files)
        ),
        CreditNote::SeveralNames { student, names } => format!(
            "{} have one student number, and count as {student}: if they are different people, \
             change `id` in their files",
            listed(names)
        ),
        CreditNote::SharedNumber(students) => format!(
            "{} gave one student number, and count apart: correct `id` or `name` in their files",
            series(students)
        ),
        CreditNote::Unnumbered { name, files, numbers } => format!(
            "{name} has no student number in {}, and so counts apart from {name} with {}: if that \
             is one person, add a line such as `\"id\": \"{}\",` under `name`",
            listed(files),
            listed(numbers),
            numbers[0]
        ),
        CreditNote::SeveralNumbers { name, numbers } => format!(
            "{name} handed in the same work as {}, which count as different students: if a number \
             is a slip, leave its file out",
            listed(numbers)
        ),
        CreditNote::SharedWork(one, other) => format!(
            "{one} and {other} handed in the same work, and both get its marks: on a shared account, \
             each needs `--student NAME`"
        ),
        CreditNote::Renamed { student, copy, lesson } => {
            format!(
                "{student} worked on `{copy}`, whose questions count for the same in `{lesson}`"
            )
        }
        CreditNote::OtherLessons { student, missing, lessons } => format!(
            "{student} has no work to count for {}, but worked on {}: leave out --lesson to see it",
            listed(missing),
            listed(lessons)
        ),
        CreditNote::Unasked(ChangedQuestion { lesson, question, students }) => format!(
            "`{lesson}`, step {} ({}) is new or changed, and earns nothing for those who had an \
             earlier edition: {}. Ask them to do it, or give that edition to --lesson",
            question.step,
            described(question),
            series(students)
        ),
        CreditNote::Retired(ChangedQuestion { lesson, question, students }) => format!(
            "`{lesson}` no longer has its old step {} ({}), so these students' results on it do not \
             count: {}. To count them, give that edition to --lesson",
            question.step,
            described(question),
            series(students)
        ),
        CreditNote::Misfit { student, lesson, question, misfit, counts } => format!(
            "the hand-in of {student} does not fit `{lesson}`, step {} ({}): {}",
            question.step,
            described(question),
            findings::misfit(misfit, *counts)
        ),
        CreditNote::Unconfirmed { lesson, steps, doubt, students } => {
            findings::doubt(*doubt, lesson, steps, students)
        }
        CreditNote::ToMark(state, waiting) => to_mark(*state, waiting),
        CreditNote::SeveralEditions(lesson) => format!(
            "the students' copies of `{}` have different questions: give --lesson to score them all \
             on the same ones",
            lesson.id
        ),
    }
}

/// It names no one, as the marking is still to come.
fn to_mark(
    state: MarkState,
    ChangedQuestion { lesson, question, students }: &ChangedQuestion,
) -> String {
    let cause = match state {
        MarkState::Unmarked | MarkState::Marked => "not marked yet",
        MarkState::AnswerChanged => "changed since marking",
        MarkState::WorthChanged => "marked when the question had other points",
        MarkState::RubricChanged => "marked by another rubric",
        MarkState::Disputed => "marked twice, in different ways",
    };
    let effect = if state.counts() {
        "the points last given count: check them with `nimr mark`"
    } else {
        "the lesson's score stays empty: use `nimr mark`, and give its file to --marks"
    };
    format!(
        "`{lesson}`, step {} ({}) has {} {cause}. For each, {effect}",
        question.step,
        described(question),
        counted(students.len(), "written answer")
    )
}

fn described(Outline { ask, about, .. }: &Outline) -> String {
    if about.is_empty() { ask.clone() } else { format!("{ask}: {}", excerpt(about)) }
}

pub fn reset_note(member: &Classmate) -> Option<String> {
    let day = member.resets.last()?.strftime("%Y-%m-%d");
    let when = match member.resets.len() {
        1 => format!("on {day}"),
        count => format!("{count} times, last on {day}"),
    };
    let effect = if member.has_hidden_work {
        "work before that counts only if it was handed in"
    } else {
        "their earlier results still count"
    };
    Some(format!("{} reset their progress {when}: {effect}", member.student))
}
