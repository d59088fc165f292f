//! The keys of a lesson file. Their comments become the descriptions in the schema.
//! The keys that belong to one kind of question are in its module.

use super::{Help, Points};
use crate::game::{DiagramKind, Explain};
use crate::games::GameFile;
use crate::questions::{Kind, claim_keys, step_keys};
use crate::quiz::Skill;
use crate::tutor::Ask;
use crate::yaml::{Keyword, List, Notation, Pairs, Prose, Replies, record};

record! {
    /// A nimr lesson. It has no answer key: the solver judges every answer about a position.
    LessonFile, "a lesson" {
        /// The lesson's name, shown at the top of each step.
        #[schemars(required)]
        title: Prose,
        /// The screens of the lesson, in order.
        #[schemars(required)]
        steps: List<StepFile>,
        /// Letters for the whole lesson, whose numbers are each student's own, as in `k in 3..6`.
        vary: Notation,
        /// Games of your own, each under the word that starts its positions.
        games: Pairs<GameFile>,
        /// The version of the lesson format: 1.
        format: u64,
        /// The name under which progress is kept. By default it comes from the file's name.
        id: Notation,
        /// One line for the list of lessons.
        summary: Prose,
        /// Who wrote the lesson.
        author: Prose,
        /// The part of the course, by its title. Neighbours with the same part are listed together.
        part: Prose,
        /// How the tutor argues: by the simplest idea, never by binary (pairs),
        /// always by binary (theory), or not at all.
        explain: Keyword<Explain>,
        /// Whether it is for marks: it asks who the student is, gives no help and no reasons, takes
        /// its questions in any order, and ends in a hand-in.
        homework: bool,
        /// In a homework, the help that students have all the same.
        allow: List<Keyword<Help>>,
        /// In a homework, the most tries at each question. By default there is no limit.
        tries: u64,
    }
}

record! {
    /// One screen. It has at most one of `show`, `ask` and `practice`.
    StepFile, "a step" {
        /// Text in Markdown, with links, tables, pictures from the lesson's folder, and TeX
        /// between dollar signs, as in $n^2$. Notation such as *2 stays as it is.
        /// It may hold {{gaps}}, {{value}}, {{class}}, {{winner}}, {{mover}} and {{winning_moves}}.
        say: Prose,
        /// A stable name for the question, which keeps students' results when it is edited.
        id: Notation,
        /// Letters whose numbers are each student's own, as in `n in 40..90, k in 3..6 if n > 10k`.
        /// Use them in a position as `nim n max=k`, and in a text as {{n}} or {{k+1}}.
        vary: Notation,
        /// The position, such as `nim 3 4 5`. It holds for later steps too; `none` clears it.
        position: Notation,
        /// A family such as `nim n take=1,3,4 for n in 0..200`, or a list of positions. It holds
        /// for this step only, and clears the `position` of earlier steps.
        positions: List<Notation>,
        /// Moves to demonstrate, one at a time. Later steps go on from their result.
        show: List<Notation>,
        /// An aid beside the position.
        diagram: Keyword<DiagramKind>,
        /// The kind of question.
        ask: Keyword<Kind>,
        /// Generated questions, which differ between students.
        practice: PracticeFile,
        /// What the question, or each question of a `practice`, is worth. By default 1, or 0 for `text`.
        points: Points,
        /// With `ask: text`, what you look for when you mark it, each line with its points.
        rubric: Pairs<Points, Prose>,
        /// In a homework, the most tries at this step's question, if not as in the rest of the lesson.
        tries: u64,
        /// Your hints, given before the tutor's own.
        hints: List<Prose>,
        /// Wrong answers, matched by meaning, and your reply to each.
        mistakes: Replies,
        /// Text shown once the question or demonstration is over.
        after: Prose,
        /// What your text asserts about the position. It is never shown; the solver checks it.
        claim: ClaimFile,
        /// How the tutor argues in this step, if not as in the rest of the lesson.
        explain: Keyword<Explain>,
    }
    and of_kinds: step_keys()
}

record! {
    /// Generated questions: give `skill` or `like`, or give the step `positions`.
    PracticeFile, "`practice`" {
        /// A built-in skill, as listed by `nimr quiz --skills`.
        skill: Keyword<Skill>,
        /// A position whose game, rule and size the questions take.
        like: Notation,
        /// What each question asks. By default a `move`, or what suits the skill.
        ask: Keyword<Ask>,
        /// How many questions. By default 3.
        count: u64,
    }
}

record! {
    /// Statements about the position as the step begins.
    ClaimFile, "a claim" {
        /// Who wins: a colour, `first`, `second` or `draw`.
        winner: Notation,
        /// The nim-sum or Grundy value or, with colours, any form of the value.
        value: Notation,
        /// The gaps, left to right.
        gaps: List<Notation>,
        /// All the winning moves; `[]` for none. In a drawn position, also all the drawing moves.
        moves: List<Notation>,
        /// Some moves that win.
        wins: List<Notation>,
        /// Some moves that draw.
        draws: List<Notation>,
        /// Some moves that are legal and lose.
        loses: List<Notation>,
        /// The single heaps that `values`, `lost` and `drawn` speak of, such as `0..12`.
        heaps: Notation,
        /// The value of each of those heaps.
        values: List<Notation>,
        /// The lost ones among those heaps.
        lost: List<Notation>,
        /// The drawn ones among those heaps.
        drawn: List<Notation>,
    }
    and of_kinds: claim_keys()
}

impl StepFile {
    /// Or else it takes over the position of the step before.
    pub fn sets_position(&self) -> bool {
        self.position.is_some() || self.positions.is_some()
    }
}
