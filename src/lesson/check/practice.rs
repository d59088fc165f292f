//! Checking that `practice` has positions to draw, and that its question fits them.

use super::checker::Checker;
use crate::game::{Explain, Position};
use crate::lesson::file::{PracticeFile, StepFile};
use crate::questions::Diagnose;
use crate::quiz::{Pool, Practice, Source, TOP_LEVEL};
use crate::text::excerpt;
use crate::theory::Dice;
use crate::tutor::{Family, Member};
use crate::yaml::{At, Span, keyword, span_of};

const DEFAULT_PRACTICE: u64 = 3;
const MAX_PRACTICE: u64 = 100;
const MAX_PRACTICE_IN_LESSON: u64 = 50_000;
/// How many positions of a skill are drawn, to see whether a question fits it.
const SAMPLES: usize = 24;

impl Checker<'_> {
    pub(super) fn practice(
        &mut self,
        step: &StepFile,
        family: Option<&Family>,
        explain: Explain,
    ) -> Option<(Practice, u64)> {
        let file = step.practice.as_ref()?;
        let count = file.count.as_ref().map_or(DEFAULT_PRACTICE, |count| count.value);
        if let Some(span) = span_of(&file.count).filter(|_| !(1..=MAX_PRACTICE).contains(&count)) {
            let cause = format!("`count` is from 1 to {MAX_PRACTICE}");
            self.error(span, cause, "write it as in `count: 3`");
        }
        let source = match (keyword(&file.skill), &file.like, &step.positions) {
            (Some(skill), None, None) => {
                let dice = &mut Dice::new(0);
                let mut draws =
                    (0..SAMPLES).map(|at| (skill.generator.draw)(at % (TOP_LEVEL + 1), dice));
                if file.ask.is_some() {
                    draws.try_for_each(|position| self.fit_ask(file, &position))?;
                }
                Source::Skill(skill)
            }
            (None, Some(text), None) => {
                let model = self.read_position(text)?;
                if model.is_over() {
                    let fix = "give a position that has a move";
                    return self.fail(&text.span, "this game is over", fix);
                }
                self.fit_ask(file, &model)?;
                Source::Like(model, explain)
            }
            (None, None, Some(list)) => {
                Source::Pool(self.pool(file, &list.span, family?, explain)?.into())
            }
            (None, None, None)
                if !file.damaged.is_empty() || step.damaged.contains(&"positions") =>
            {
                return None;
            }
            _ => {
                let cause = "`practice` takes one of `skill`, `like` and the step's `positions`";
                let fix = "write it as in `practice: {skill: nim, count: 3}`";
                return self.fail(&file.span, cause, fix);
            }
        };
        self.held.practice_questions += count.min(MAX_PRACTICE);
        if self.held.practice_questions > MAX_PRACTICE_IN_LESSON {
            let cause = format!(
                "the lesson is past the limit of {MAX_PRACTICE_IN_LESSON} practice questions"
            );
            return self.fail(&file.span, cause, "ask for fewer");
        }
        Some((
            Practice { source, ask: keyword(&file.ask), standards: Default::default() },
            count.min(MAX_PRACTICE),
        ))
    }

    fn pool(
        &mut self,
        file: &At<PracticeFile>,
        span: &Span,
        family: &Family,
        explain: Explain,
    ) -> Option<Pool> {
        let mut pool = Pool { won: Vec::new(), lost: Vec::new(), explain };
        for Member { position, .. } in
            family.members.iter().filter(|member| !member.position.is_over())
        {
            self.fit_ask(file, position)?;
            let side = if self.solver.is_lost(position) { &mut pool.lost } else { &mut pool.won };
            side.push(position.clone());
        }
        if pool.won.is_empty() && pool.lost.is_empty() {
            return self.fail(span, "all these games are over", "give positions that have a move");
        }
        Some(pool)
    }

    fn fit_ask(&mut self, file: &PracticeFile, position: &Position) -> Option<()> {
        let Some(At { value: kind, span }) = &file.ask else { return Some(()) };
        let Some(lack) = (kind.0.obstacle)(position, self.solver) else { return Some(()) };
        let cause = format!("`{}` could be drawn, and has {lack}", excerpt(&position.to_string()));
        self.fail(span, cause, "ask for a `move` or the `winner`")
    }
}
