//! Resuming on another computer, from a bookmark.

use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::sitting::{PIPE, Sitting, built_in, key, lesson, typing};
use crate::lesson::{Lesson, Outline, Step};
use crate::progress::{Contents, Fact, Grade, LessonKey, NewerFormat, Progress, QuestionRef};
use crate::runner::Start;
use crate::theory::Dice;

#[derive(Clone)]
struct Course(Vec<(LessonKey, Lesson)>);

/// A question's first result, its best, and the help taken while it is open.
type Known = (Option<Grade>, Option<Grade>, Option<Grade>);

/// A third of these are Yes/No twins, which only their wording tells apart.
fn question(number: usize) -> Outline {
    let (key, choices) = match number % 3 {
        0 => (format!("id:q{number}"), vec![]),
        1 => (format!("move:{number:016x}"), vec![]),
        _ => (
            format!("choice:0#{number}"),
            vec![("yes", number.is_multiple_of(2)), ("no", number % 2 == 1)],
        ),
    };
    Outline {
        key,
        step: 1,
        ask: if choices.is_empty() { "move" } else { "choice" }.to_owned(),
        about: number.to_string(),
        wording: Some(format!("wording {number}")),
        choices: choices.into_iter().map(|(text, is_right)| (text.to_owned(), is_right)).collect(),
        ..Outline::default()
    }
}

fn append(progress: &mut Progress, facts: impl IntoIterator<Item = Fact>) {
    for fact in facts {
        progress.record(fact, 0, Timestamp::UNIX_EPOCH);
    }
}

fn opened((key, lesson): &(LessonKey, Lesson)) -> Fact {
    Contents::of(key, lesson).opened(false)
}

impl Course {
    fn of(sizes: &[usize]) -> Self {
        let model = lesson("title: T\nsteps: [{say: Hello}]");
        let lessons = sizes.iter().enumerate().map(|(index, &size)| {
            let step =
                Step { questions: (0..size).map(question).collect(), ..model.steps[0].clone() };
            let key = LessonKey { id: format!("week{index}"), built_in: index % 2 == 1 };
            (key, Lesson { steps: vec![step], ..model.clone() })
        });
        Self(lessons.collect())
    }

    fn lessons(&self) -> Vec<Contents> {
        self.0.iter().map(|(key, lesson)| Contents::of(key, lesson)).collect()
    }

    /// Each lesson and each question is taken up with this chance in a hundred.
    fn study(&self, progress: &mut Progress, chance: u64, dice: &mut Dice) {
        for entry @ (key, lesson) in &self.0 {
            if !dice.percent(chance) {
                continue;
            }
            append(progress, [opened(entry)]);
            for Outline { key: question, .. } in lesson.questions() {
                let question = Some((key.clone(), question.clone()));
                let subject = QuestionRef { question, ..QuestionRef::default() };
                let grade = *dice.pick(Grade::VARIANTS).unwrap();
                if dice.percent(chance) {
                    append(progress, [Fact::Finished { subject, grade }]);
                } else {
                    append(progress, [Fact::Helped { subject, grade }]);
                }
            }
            append(progress, dice.percent(50).then(|| Fact::Ended(key.clone())));
        }
    }

    fn studied(&self, chance: u64, dice: &mut Dice) -> Progress {
        let mut progress = Progress::default();
        (0..2).for_each(|_| self.study(&mut progress, chance, dice));
        progress
    }

    fn republished(&self, dice: &mut Dice) -> Self {
        let mut course = self.clone();
        dice.shuffle(&mut course.0);
        for (_, lesson) in &mut course.0 {
            let questions = &mut lesson.steps[0].questions;
            let first = questions.first().cloned();
            questions.retain(|_| dice.percent(80));
            // With none of its questions, it would be another course's lesson.
            if questions.is_empty() {
                questions.extend(first);
            }
            // A twin in place of a removed one could be a rewording of it.
            questions.extend(
                (1_000..1_000 + dice.index(5)).filter(|index| index % 3 != 2).map(question),
            );
            dice.shuffle(questions);
        }
        course
    }

    /// What a student finds on opening each lesson.
    fn known(&self, progress: &Progress) -> Vec<Known> {
        let mut progress = progress.clone();
        append(&mut progress, self.0.iter().map(opened));
        let questions =
            self.0.iter().flat_map(|entry| entry.1.questions().map(|asked| (&entry.0, asked)));
        let records =
            questions.map(|(key, question)| progress.lessons[key].questions.get(&question.key));
        records
            .map(|record| {
                record
                    .map(|record| (record.first(), record.best(), record.help()))
                    .unwrap_or_default()
            })
            .collect()
    }

    #[track_caller]
    fn caught_up(&self, progress: &Progress, bookmark: &str) -> Progress {
        let is_safe = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        assert!(bookmark.len() <= 4096 && bookmark.chars().all(is_safe), "{bookmark}");
        let mut after = progress.clone();
        append(&mut after, progress.catch_up(bookmark, &self.lessons()).unwrap());
        let again = after.catch_up(bookmark, &self.lessons()).unwrap();
        assert!(again.is_empty(), "{again:?}");
        after
    }

    /// On a computer that has nothing, with the course as it is `today`.
    #[track_caller]
    fn resumes_as(&self, today: &Self, here: &Progress) {
        let there = today.caught_up(&Progress::default(), &here.bookmark(&self.lessons()));
        assert!(today.known(&there) == today.known(here));
        assert_eq!(there.course_score(&today.lessons()), here.course_score(&today.lessons()));
        assert_eq!(there.last_opened, here.last_opened);
        for (key, lesson) in &today.0 {
            let standing = |progress: &Progress| {
                (
                    progress.status(key, lesson),
                    progress.lessons.get(key).map(|record| record.reached_end),
                )
            };
            assert_eq!(standing(&there), standing(here));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(100)
    })]

    #[test]
    fn results_follow_their_questions(sizes in prop::collection::vec(0..14_usize, 1..5), seed: u64) {
        let course = Course::of(&sizes);
        let dice = &mut Dice::new(seed);
        let here = course.studied(75, dice);
        prop_assert!(here.catch_up(&here.bookmark(&course.lessons()), &course.lessons()).unwrap().is_empty());
        course.resumes_as(&course, &here);
        course.resumes_as(&course.republished(dice), &here);
    }

    #[test]
    fn two_computers_agree_and_neither_improves_a_first_result(seed: u64) {
        let course = Course::of(&[6, 0, 9, 3]);
        let dice = &mut Dice::new(seed);
        let [a, b] = [(); 2].map(|()| course.studied(50, dice));
        let today = course.republished(dice);
        let joined = today.known(&a).into_iter().zip(today.known(&b)).map(|(a, b)| {
            let help = a.2.max(b.2);
            let first = a.0.max(b.0).and_then(|first| help.max(Some(first)));
            (first, a.1.into_iter().chain(b.1).min(), help.filter(|_| first.is_none()))
        });
        let joined: Vec<Known> = joined.collect();
        for (own, other) in [(&a, &b), (&b, &a)] {
            let after = today.caught_up(own, &other.bookmark(&course.lessons()));
            prop_assert_eq!(&today.known(&after), &joined);
        }
    }
}

#[test]
fn the_built_in_course_and_600_questions_fit_whole() {
    let dice = &mut Dice::new(1);
    let keyed = |lesson: Lesson| (LessonKey { id: lesson.id.clone(), built_in: true }, lesson);
    let course = Course(built_in().into_iter().map(keyed).collect());
    let mut reversed = course.clone();
    reversed.0.iter_mut().for_each(|entry| entry.1.steps.reverse());
    course.resumes_as(&reversed, &course.studied(100, dice));
    // Short fingerprints collide now and then, so these draws must not depend on the course.
    let dice = &mut Dice::new(2);
    for sizes in [&[600][..], &[20; 30], &[4; 150], &[25; 30]] {
        let course = Course::of(sizes);
        course.resumes_as(&course.republished(dice), &course.studied(100, dice));
    }
}

#[test]
fn a_larger_course_keeps_its_results_while_their_lesson_stays_the_same() {
    let course = Course::of(&[190; 20]);
    let dice = &mut Dice::new(1);
    let here = course.studied(100, dice);
    course.resumes_as(&course, &here);
    let mut today = course.clone();
    today.0[1].1.steps[0].questions.swap(0, 1);
    let there = today.caught_up(&Progress::default(), &here.bookmark(&course.lessons()));
    let mut expected = today.known(&here);
    expected[190..380].fill(Known::default());
    assert!(today.known(&there) == expected);
    assert_eq!(there.score(&today.lessons()[1]), Some(0.0));
}

#[test]
fn what_does_not_fit_is_left_out_and_never_misread() {
    for (sizes, kept) in [(&[3, 5_000][..], 4_072), (&[3_000; 2], 4_060), (&[1; 500], 314)] {
        let course = Course::of(sizes);
        let here = course.studied(100, &mut Dice::new(1));
        let there = course.caught_up(&Progress::default(), &here.bookmark(&course.lessons()));
        let pairs = course.known(&there).into_iter().zip(course.known(&here));
        let restored: Vec<_> = pairs.filter(|pair| pair.0 != Known::default()).collect();
        assert!(
            restored.len() == kept && restored.iter().all(|pair| pair.0 == pair.1),
            "{}",
            restored.len()
        );
        assert_eq!(there.last_opened, here.last_opened);
        assert!(there.course_score(&course.lessons()) < here.course_score(&course.lessons()));
    }
}

#[test]
fn a_reworded_question_keeps_its_result_unless_its_answer_changes() {
    let course = |id: &str, say: &str, right: &str, wrong: &str| {
        let choices = format!("[{{text: {right}, right: true}}, {{text: {wrong}}}]");
        let chosen = lesson(&format!(
            "title: T\nsteps: [{{{id}say: {say}, ask: choice, choices: {choices}}}]"
        ));
        Course(vec![(key(&chosen), chosen)])
    };
    for (id, say, right, wrong, score) in [
        ("", "Reworded", "Won", "Lost", 100.0),
        ("", "Who", "Lost", "Won", 0.0),
        ("id: a, ", "Reworded", "A win", "A loss", 100.0),
        ("id: a, ", "Who", "Lost", "Won", 0.0),
    ] {
        let before = course(id, "Who", "Won", "Lost");
        let today = course(id, say, right, wrong);
        let mut sitting = Sitting::new(PIPE);
        sitting.learn(&before.0[0].1, Start::Resume, typing(&["1"]));
        before.resumes_as(&today, &sitting.progress);
        assert_eq!(sitting.progress.course_score(&today.lessons()), Some(score));
    }
}

#[test]
fn a_question_that_keeps_its_id_and_asks_something_else_is_asked_anew() {
    let course = |ask: &str| {
        let steps = format!("[{{id: a, say: Well?, position: nim 1 3, ask: {ask}}}]");
        let lesson = lesson(&format!("title: T\nsteps: {steps}"));
        Course(vec![(key(&lesson), lesson)])
    };
    let before = course("text");
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&before.0[0].1, Start::Resume, typing(&["The heaps differ."]));
    let bookmark = sitting.progress.bookmark(&before.lessons());
    for (today, first) in [(before, Some(Grade::Unaided)), (course("move"), None)] {
        assert_eq!(today.known(&today.caught_up(&Progress::default(), &bookmark))[0].0, first);
    }
}

const SAMPLE: &str = include_str!("../../tests/formats/v2/bookmark.txt");

fn sample_course() -> Course {
    let sample = Lesson {
        id: "sample".to_owned(),
        ..lesson(include_str!("../../tests/formats/v1/lesson.yaml"))
    };
    Course(vec![(key(&sample), sample)])
}

#[test]
fn a_bookmark_of_each_version_brings_its_results_and_its_reset() {
    let here =
        Progress::from_journal(include_bytes!("../../tests/formats/v2/journal.jsonl")).unwrap();
    let course = sample_course();
    for sample in [SAMPLE, include_str!("../../tests/formats/v3/bookmark.txt")] {
        let there = course.caught_up(&Progress::default(), sample.trim());
        assert_eq!(course.known(&there), course.known(&here));
        assert!(there.course_score(&course.lessons()) > Some(0.0) && there.resets.len() == 1);
    }
}

#[test]
fn damaged_text_brings_nothing_and_a_newer_version_is_reported() {
    let course = sample_course();
    let whole = SAMPLE.trim();
    let facts =
        |text: &str| Progress::default().catch_up(text, &course.lessons()).map(|facts| facts.len());
    assert!(facts(&format!(" {whole}\r\n")).unwrap() > 0);
    for at in 0..whole.len() {
        for damage in ["A", "é", ""] {
            let text = format!("{}{damage}{}", &whole[..at], &whole[at + 1..]);
            assert!(text == whole || facts(&text).unwrap() == 0, "{text}");
        }
        assert_eq!(facts(&whole[..at]).unwrap(), 0);
    }
    assert!(matches!(facts("nimr12.anything"), Err(NewerFormat(12))));
}

#[test]
fn a_course_scores_the_mean_of_the_lessons_that_have_something_to_mark() {
    let steps = [
        "{position: nim 1 2, ask: move}, {ask: winner}, {say: Why, ask: text}, {ask: value}",
        "{position: nim 1 2, ask: move}",
        "{say: Why, ask: text}",
    ];
    let lessons = steps.iter().enumerate().map(|(index, steps)| {
        let numbered =
            Lesson { id: index.to_string(), ..lesson(&format!("title: T\nsteps: [{steps}]")) };
        (key(&numbered), numbered)
    });
    let course = Course(lessons.collect());
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&course.0[0].1, Start::Resume, typing(&["hint", "b-1", "reveal", "So.", "skip"]));
    sitting.learn(&course.0[0].1, Start::Step(0), typing(&["b-1", "first", "So.", "3"]));
    let scores = course.lessons().into_iter().map(|lesson| sitting.progress.score(&lesson));
    assert_eq!(Vec::from_iter(scores), [Some(16.67), Some(0.0), None]);
    assert_eq!(sitting.progress.course_score(&course.lessons()), Some(8.34));
    assert_eq!(sitting.progress.course_score(&course.lessons()[2..]), None);
}
