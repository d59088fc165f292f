//! The class at a glance: who earned what, and which wrong answers were commonest.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::{NOT_MARKED, beside, board_of, document, label, refutation, score, title_of};
use crate::lesson::{Outline, Points};
use crate::progress::{ClassReport, Counting, LessonWork, Student, Try};
use crate::text::{counted, joined};
use crate::tutor::prose;
use crate::view::{Html, escaped};

const MOST_WRONG_ANSWERS: usize = 3;
const KEY: &str = "<p class=\"note\">A cell has the points earned. A dash is a question that was \
                   not tried, and ? a written answer that is not marked yet.</p>";

type Row<'a> = (&'a Student, &'a LessonWork);

pub fn class_page(report: &ClassReport, counting: Counting) -> String {
    let title = format!("A class of {}", counted(report.members.len(), "student"));
    let mut body = format!("<h1>{title}</h1>{KEY}\n");
    for lesson in &report.lessons {
        let rows = report.members.iter().filter_map(|member| {
            Some((&member.student, member.lessons.iter().find(|work| work.lesson == *lesson)?))
        });
        let rows: Vec<Row> = rows.collect();
        let Some((_, work)) = rows.iter().find(|(_, work)| work.last_seen.is_some()) else {
            continue;
        };
        let all: Vec<&Outline> = work.dealt.iter().flat_map(|dealt| dealt.questions()).collect();
        body += &format!("<h2>{}</h2>\n{}", escaped(title_of(work)), grid(&rows, &all, counting));
        for question in all {
            body += &wrong_answers(&rows, question);
        }
    }
    document(&title, &body)
}

fn grid(rows: &[Row], questions: &[&Outline], counting: Counting) -> String {
    let heads = questions.iter().map(|question| {
        let about = escaped(&format!("{}: {}", question.ask, question.about));
        let label = label(rows[0].1, question);
        let worth = question.worth();
        format!("<th scope=\"col\" title=\"{about}\">{label}<small>of {worth}</small></th>")
    });
    let lines = rows.iter().map(|&(student, work)| {
        let cells = joined(questions.iter().map(|question| cell(work, question, counting)), "");
        let student = escaped(&student.to_string());
        format!(
            "<tr><th scope=\"row\">{student}</th>{cells}<td>{}</td></tr>",
            score(work, counting)
        )
    });
    let means = questions.iter().map(|question| {
        let earned = rows.iter().filter_map(|(_, work)| work.earned(question, counting));
        let earned: Vec<f64> = earned.filter(|_| question.worth() > Points::ZERO).collect();
        if earned.is_empty() {
            return "<td></td>".to_owned();
        }
        format!("<td>{:.2}</td>", earned.iter().sum::<f64>() / earned.len() as f64)
    });
    format!(
        "<div class=\"marks\" tabindex=\"0\"><table>\
         <thead><tr><th scope=\"col\">Step</th>{}<th scope=\"col\">Score</th></tr></thead>\n\
         <tbody>{}</tbody>\n<tfoot><tr><th scope=\"row\">Mean</th>{}<td></td></tr></tfoot>\
         </table></div>\n",
        joined(heads, ""),
        joined(lines, "\n"),
        joined(means, "")
    )
}

fn cell(work: &LessonWork, question: &Outline, counting: Counting) -> String {
    if !work.questions.get(&question.key).is_some_and(|record| record.is_tried()) {
        return "<td>–</td>".to_owned();
    }
    let worth = question.worth().number();
    let Some(earned) = work.earned(question, counting) else {
        return format!("<td class=\"waiting\" title=\"{NOT_MARKED}\">?</td>");
    };
    if worth == 0.0 {
        return "<td>done</td>".to_owned();
    }
    let class = if earned == worth {
        "full"
    } else if earned > 0.0 {
        "part"
    } else {
        "none"
    };
    format!("<td class=\"{class}\">{earned}</td>")
}

/// One wrong answer on one board, and the rows of those who gave it.
struct WrongAnswer<'a> {
    answer: &'a Try,
    givers: BTreeSet<usize>,
}

fn wrong_answers(rows: &[Row], question: &Outline) -> String {
    let mut all: IndexMap<_, WrongAnswer> = IndexMap::new();
    for (row, (_, work)) in rows.iter().enumerate() {
        let answers = work.questions.get(&question.key).into_iter().flat_map(|work| &work.answers);
        for answer in answers.filter(|answer| answer.right == Some(false)) {
            let numbers = answer.variant.as_ref().map(|variant| variant.numbers.to_string());
            let same = all.entry((&answer.position, numbers, &answer.answer));
            same.or_insert(WrongAnswer { answer, givers: BTreeSet::new() }).givers.insert(row);
        }
    }
    if all.is_empty() {
        return String::new();
    }
    let missed: BTreeSet<&usize> = all.values().flat_map(|wrong| &wrong.givers).collect();
    let heading = format!(
        "<header><h3>Step {}</h3><p>{} of {} gave a wrong answer</p></header>",
        label(rows[0].1, question),
        missed.len(),
        counted(rows.len(), "student")
    );
    all.sort_by_cached_key(|_, wrong| Reverse(wrong.givers.len()));
    let mut html = String::new();
    let mut last_asked = String::new();
    for wrong in all.values().take(MOST_WRONG_ANSWERS) {
        let asked = as_asked(rows, question, wrong);
        if asked != last_asked {
            html += &asked;
            last_asked = asked;
        }
        html += &format!("<div class=\"answers\">{}</div>", refuted(wrong));
    }
    format!("<article>{heading}{html}</article>\n")
}

/// The question with the numbers of those who gave this answer.
fn as_asked(rows: &[Row], question: &Outline, wrong: &WrongAnswer) -> String {
    let step = wrong.givers.first().and_then(|&row| rows[row].1.step_of(question));
    let mut words = prose(step.and_then(|step| step.say.as_deref()).unwrap_or_default());
    let asked = wrong.answer.judged.as_ref().map(|judged| &judged.question);
    words.extend(asked.into_iter().flat_map(|asked| asked.instruction()));
    beside(&Html::Paper.blocks(&words), asked.and_then(board_of).as_ref())
}

fn refuted(WrongAnswer { answer, givers }: &WrongAnswer) -> String {
    let count = counted(givers.len(), "student");
    let lead = format!("<p><b>{count}:</b> <code>{}</code></p>", escaped(&answer.answer));
    answer.judged.as_ref().map_or_else(|| lead.clone(), |judged| refutation(&lead, judged))
}
