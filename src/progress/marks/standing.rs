//! What the marks of one written answer come to. `web/marking/marking.js` has the same rules for
//! the marks that are given on the page.

use std::collections::HashSet;

use serde::Serialize;

use super::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MarkState {
    Unmarked,
    /// Only another version of the answer has a mark.
    AnswerChanged,
    /// Its mark is out of another number of points, and so does not count.
    WorthChanged,
    /// Its mark counts as it was given.
    RubricChanged,
    /// It was marked in two ways, neither in sight of the other. The later mark counts.
    Disputed,
    Marked,
}

#[derive(Serialize)]
pub struct Standing {
    /// A mark under today's rubric, with nothing given.
    pub blank: Mark,
    /// The marks of this very text that none has replaced. The last is the one that stands.
    pub latest: Vec<Mark>,
    /// The last mark of another version of the answer.
    #[serde(skip)]
    pub earlier: Option<Mark>,
    #[serde(skip)]
    knows_rubric: bool,
}

impl MarkState {
    pub fn counts(self) -> bool {
        matches!(self, Self::RubricChanged | Self::Disputed | Self::Marked)
    }
}

impl Standing {
    /// `marks` are in the order of their times.
    pub(super) fn of(blank: Mark, marks: &[&Mark], knows_rubric: bool) -> Self {
        let replaced: HashSet<&String> = marks.iter().flat_map(|mark| &mark.replaces).collect();
        let standing = marks.iter().copied().filter(|mark| !replaced.contains(&mark.id)).cloned();
        let (mut latest, others): (Vec<Mark>, Vec<Mark>) =
            standing.partition(|mark| mark.text == blank.text);
        // A comment alone does not displace points that someone else gave.
        latest.sort_by_key(|mark| mark.points.is_some());
        let earlier = others.into_iter().rfind(|mark| mark.points.is_some());
        Self { blank, latest, earlier, knows_rubric }
    }

    pub fn state(&self) -> MarkState {
        match self.latest.last().filter(|mark| mark.points.is_some()) {
            None if self.earlier.is_some() => MarkState::AnswerChanged,
            None => MarkState::Unmarked,
            Some(mark) if mark.of != self.blank.of => MarkState::WorthChanged,
            Some(mark) if !self.latest.iter().all(|other| other.agrees_with(mark)) => {
                MarkState::Disputed
            }
            Some(mark) if self.knows_rubric && !mark.has_rubric_of(&self.blank) => {
                MarkState::RubricChanged
            }
            Some(_) => MarkState::Marked,
        }
    }

    pub fn counting(&self) -> Option<&Mark> {
        self.latest.last().filter(|_| self.state().counts())
    }

    /// What the marker goes on from. Under another rubric, that is only the comment.
    pub fn draft(&self) -> Mark {
        match self.latest.last() {
            Some(mark) if mark.has_rubric_of(&self.blank) => {
                Mark { points: mark.points, ..mark.carried_to(&self.blank) }
            }
            Some(mark) => Mark { comment: mark.comment.clone(), ..self.blank.clone() },
            None => self.blank.clone(),
        }
    }

    /// The mark that was opened again, as it would be given today.
    pub fn to_keep(&self) -> Option<Mark> {
        let opened = match self.state() {
            MarkState::Unmarked | MarkState::Marked => None,
            MarkState::AnswerChanged => self.earlier.as_ref(),
            _ => self.latest.last(),
        };
        Some(opened?.carried_to(&self.blank)).filter(|mark| mark.points.is_some())
    }

    /// A comment leaves the points and ticks as they are, even under another rubric.
    pub fn commented(&self, comment: String) -> Mark {
        let Mark { points, of, rubric, .. } = self.latest.last().unwrap_or(&self.blank).clone();
        Mark { points, of, rubric, comment, ..self.blank.clone() }
    }
}
