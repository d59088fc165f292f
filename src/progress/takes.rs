//! How far each quiz has come, so that it goes on after a break.

use std::collections::BTreeMap;

use super::{Counting, Grade, Progress, QuestionRecord, QuestionRef, QuizKey, QuizWork, Take};

#[derive(Clone, Debug, Default)]
pub(super) struct Takes {
    /// The latest quiz without a seed, for each choice of skills and length.
    unseeded: BTreeMap<(Vec<String>, usize), UnseededQuiz>,
    /// For each seeded quiz that was finished and begun again, the results since then.
    retakes: BTreeMap<QuizKey, BTreeMap<usize, Grade>>,
    last: Option<Take>,
}

#[derive(Clone, Debug, Default)]
struct UnseededQuiz {
    seed: u64,
    dealt: BTreeMap<usize, QuestionRef>,
    work: BTreeMap<usize, QuestionRecord>,
}

/// What the journal has on one question of a take.
#[derive(Default)]
pub struct TakenQuestion {
    pub result: Option<Grade>,
    pub work: Option<QuestionRecord>,
    /// Only in a quiz without a seed.
    pub dealt: Option<QuestionRef>,
}

fn choice_of(quiz: &QuizKey) -> (Vec<String>, usize) {
    (quiz.skills.clone(), quiz.count)
}

impl Take {
    pub fn question(&self, number: usize) -> QuestionRef {
        let place = Some((self.quiz.clone(), number));
        if self.is_seeded {
            QuestionRef { quiz: place, ..QuestionRef::default() }
        } else {
            QuestionRef { unseeded: place, ..QuestionRef::default() }
        }
    }
}

impl Takes {
    /// `None` once a later quiz has taken its place.
    fn unseeded(&self, quiz: &QuizKey) -> Option<&UnseededQuiz> {
        self.unseeded.get(&choice_of(quiz)).filter(|known| known.seed == quiz.seed)
    }

    fn unseeded_mut(&mut self, quiz: &QuizKey) -> Option<&mut UnseededQuiz> {
        self.unseeded.get_mut(&choice_of(quiz)).filter(|known| known.seed == quiz.seed)
    }

    pub fn note_deal(&mut self, subject: QuestionRef) -> Option<()> {
        let (quiz, number) = subject.unseeded.clone()?;
        self.unseeded_mut(&quiz)?.dealt.insert(number, subject);
        self.last = Some(Take { quiz, is_seeded: false });
        Some(())
    }

    pub fn unseeded_work(&mut self, quiz: &QuizKey, number: usize) -> Option<&mut QuestionRecord> {
        Some(self.unseeded_mut(quiz)?.work.entry(number).or_default())
    }

    pub fn note_seeded_result(&mut self, quiz: &QuizKey, number: usize, grade: Grade) {
        if let Some(results) = self.retakes.get_mut(quiz) {
            results.entry(number).or_insert(grade);
        }
        self.last = Some(Take { quiz: quiz.clone(), is_seeded: true });
    }
}

impl Progress {
    /// A seeded quiz starts again only once it has all the results that count.
    pub(super) fn begin(&mut self, take: Take) {
        let quiz = &take.quiz;
        if !take.is_seeded {
            let fresh = UnseededQuiz { seed: quiz.seed, ..UnseededQuiz::default() };
            self.takes.unseeded.insert(choice_of(quiz), fresh);
        } else if self.open_question(&take).is_none() || self.is_retaken(&take) {
            self.takes.retakes.insert(quiz.clone(), BTreeMap::new());
        }
        self.takes.last = Some(take);
    }

    /// The latest quiz without a seed that had the skills and the length of this one.
    pub fn unseeded_take(&self, like: &QuizKey) -> Option<Take> {
        let seed = self.takes.unseeded.get(&choice_of(like))?.seed;
        Some(Take { quiz: QuizKey { seed, ..like.clone() }, is_seeded: false })
    }

    pub fn last_take(&self) -> Option<&Take> {
        self.takes.last.as_ref()
    }

    pub fn is_retaken(&self, take: &Take) -> bool {
        take.is_seeded && self.takes.retakes.contains_key(&take.quiz)
    }

    /// The number of the first question without a result.
    pub fn open_question(&self, take: &Take) -> Option<usize> {
        (1..=take.quiz.count).find(|&number| self.result_in(take, number).is_none())
    }

    pub fn taken_question(&self, take: &Take, number: usize) -> TakenQuestion {
        let unseeded = self.takes.unseeded(&take.quiz).filter(|_| !take.is_seeded);
        TakenQuestion {
            result: self.result_in(take, number),
            work: self.work_in(take, number).cloned(),
            dealt: unseeded.and_then(|quiz| quiz.dealt.get(&number)).cloned(),
        }
    }

    /// What a gradebook will have. A quiz without a seed has none.
    pub fn quiz_score(&self, take: &Take) -> Option<f64> {
        let questions = self.quizzes.get(&take.quiz).filter(|_| take.is_seeded)?.clone();
        QuizWork { quiz: take.quiz.clone(), questions }.score(Counting::First)
    }

    fn result_in(&self, take: &Take, number: usize) -> Option<Grade> {
        if self.is_retaken(take) {
            return self.takes.retakes[&take.quiz].get(&number).copied();
        }
        self.work_in(take, number)?.first()
    }

    fn work_in(&self, take: &Take, number: usize) -> Option<&QuestionRecord> {
        if take.is_seeded {
            self.quizzes.get(&take.quiz)?.get(&number)
        } else {
            self.takes.unseeded(&take.quiz)?.work.get(&number)
        }
    }
}
