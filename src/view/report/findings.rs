//! What the instructor is told about results that do not fit, or cannot be judged again.

use crate::progress::{Doubt, Misfit, Student};
use crate::text::{excerpt, series};

pub fn misfit(misfit: &Misfit, counts: bool) -> String {
    let cause = match misfit {
        Misfit::WrongAnswer(answer) => {
            format!("`{}` is recorded as right, and is wrong", excerpt(answer))
        }
        Misfit::NoAnswer(answer) => {
            format!("`{}` is recorded as right, and is no answer to it", excerpt(answer))
        }
        Misfit::ResultWithoutAnswer => "it has a result with no right answer behind it".to_owned(),
        Misfit::TooGood => "its result is better than the wrong answers before it allow".to_owned(),
        Misfit::OtherNumbers { recorded, own } if recorded == own => {
            "it was answered under another student number or name".to_owned()
        }
        Misfit::OtherNumbers { recorded, own } => format!(
            "it was answered with {}, and this student's numbers are {own}, as happens under \
             another student number or name",
            excerpt(&recorded.to_string())
        ),
        Misfit::OtherPosition(position) => {
            format!("it was answered on `{}`, which is not this student's", excerpt(position))
        }
    };
    let effect = if counts {
        "It counts as recorded"
    } else {
        "It earns nothing, unless you give --as-recorded"
    };
    format!("{cause}. {effect}")
}

pub fn doubt(doubt: Doubt, lesson: &str, steps: &[usize], students: &[Student]) -> String {
    let cause = match doubt {
        Doubt::Edited => "cannot be judged again, because they answered another edition",
        Doubt::Bookmark => {
            "cannot be judged again, because a course site restored the results without the \
             answers (compare its mark)"
        }
        Doubt::EarlierRelease => {
            "cannot be judged again, because an earlier nimr recorded too little"
        }
        Doubt::DealtByName => "was done before they gave a number, with the numbers for their name",
        Doubt::OtherNumbers => "was also answered under another student number or name",
    };
    let noun = if steps.len() == 1 { "step" } else { "steps" };
    format!(
        "for {}, the work on `{lesson}`, {noun} {}, {cause}. It counts as recorded",
        series(students),
        series(steps)
    )
}
