//! Every move of every game can be pointed at, in any look.

use std::collections::HashSet;

use super::sitting::{PIPE, ROWS, built_in, key, lesson};
use crate::game::{Explain, Move, Position, Solver, Turn};
use crate::games::Catalogue;
use crate::runner::{Event, LessonRun, Player, Prompt, Scene, Session, Start};
use crate::theory::Dice;
use crate::tutor::{Ask, Form, Question};
use crate::view::{Canvas, Offer, Pointed, Pointer, Renderer, Step, Target, Transcript, page};

const ARROWS: [Step; 4] = [Step::Left, Step::Right, Step::Up, Step::Down];

/// The boards of one random game from each example.
fn scenes() -> Vec<Scene> {
    let dice = &mut Dice::new(1);
    let mut scenes = Vec::new();
    for example in Catalogue::default().examples() {
        let mut scene = Scene::new(&example.parse().unwrap(), Player::You);
        for _ in 0..8 {
            let Some(played) = scene.position.random_move(dice) else { break };
            let turn = Turn { from: scene.position.clone(), played };
            let next =
                Scene { last: Some(turn.clone()), ..Scene::new(&turn.result(), Player::You) };
            scenes.push(std::mem::replace(&mut scene, next));
        }
    }
    scenes
}

fn drawn(scene: &Scene, renderer: Renderer) -> Canvas {
    let mut transcript = Transcript::default();
    let mut page = page(&[Event::Board(scene.clone())], true);
    page.is_fresh = true;
    transcript.show(page);
    Canvas::of(&transcript.lines(&renderer, Some(&[].into()), usize::MAX))
}

fn pointer(position: &Position, canvas: &Canvas) -> Pointer {
    let question = Ask::LEGAL.about(position, Explain::None);
    let mut pointer = Pointer::default();
    pointer.offer(Offer::of(&question, &canvas.spots()));
    pointer
}

#[test]
fn clicks_make_every_move() {
    for renderer in [PIPE, Renderer { color: true, ..PIPE }, Renderer { ascii: true, ..PIPE }] {
        for scene in scenes() {
            let position = &scene.position;
            let canvas = drawn(&scene, renderer);
            let mut pointer = pointer(position, &canvas);
            let mut made = HashSet::<Move>::new();
            for legal in position.moves_to_point_at() {
                let clicks = position.gesture(&legal).into_iter().map(|spot| {
                    let (row, column) = canvas.place(Target::Spot(spot)).unwrap();
                    pointer.click(canvas.at(row, column).unwrap())
                });
                let [Pointed::Answer(line)] = &Vec::from_iter(clicks.flatten())[..] else {
                    panic!("{legal} in {position}");
                };
                let read = position.read_move(line).unwrap();
                assert_eq!((&read, &position.spelling(&read)), (&legal, line), "{position}");
                made.insert(read);
            }
            assert_eq!(made, position.moves().collect(), "{position}");
        }
    }
}

#[test]
fn the_arrow_keys_reach_the_start_of_every_move() {
    let dice = &mut Dice::new(2);
    for scene in scenes() {
        let position = &scene.position;
        let canvas = drawn(&scene, PIPE);
        let starts =
            position.moves_to_point_at().map(|legal| Target::Spot(position.gesture(&legal)[0]));
        let mut pointer = pointer(position, &canvas);
        let mut left = HashSet::<_>::from_iter(starts);
        for _ in 0..5_000 {
            pointer.step(dice.one_of(ARROWS), &canvas);
            left.remove(&pointer.cursor().unwrap());
            if left.is_empty() {
                break;
            }
        }
        assert_eq!(left, [].into(), "{position}");
    }
}

#[test]
fn marking_the_targets_changes_nothing_that_is_seen() {
    for columns in [20, 40, 80] {
        for scene in scenes() {
            let renderer = Renderer { columns, ..PIPE };
            let plain = renderer.lines(&page(&[Event::Board(scene.clone())], true).blocks);
            let marked = drawn(&scene, renderer).lines;
            assert_eq!(Vec::from_iter(marked.iter().map(|line| line.trim_end())), plain);
        }
    }
}

/// The line that clicks give for a move, a side, a choice or an entry of a table. Other answers have to be typed.
fn clicked(question: &Question, answer: &str, canvas: &Canvas) -> Option<String> {
    let offer = Offer::of(question, &canvas.spots());
    let mut pointer = Pointer::default();
    let button = |answer: Option<&str>| {
        Target::Item(offer.items.iter().position(|item| item.answer.as_deref() == answer).unwrap())
    };
    let seen = |target| {
        let (row, column) = canvas.place(target).expect("it is on the screen");
        canvas.at(row, column).unwrap()
    };
    let entries = answer.split(offer.separator.unwrap_or("\n"));
    let done = offer.is_list().then(|| button(None));
    let targets = match question.form() {
        Form::Typed | Form::Words => return None,
        // A strategy is no one button. The course's own test builds it from the form.
        _ if offer.items.iter().any(|item| item.answer.as_deref() == Some("play")) => return None,
        _ if answer == "none" => vec![button(Some("none"))],
        Form::Moves { .. } => {
            let position = question.position().unwrap();
            let spots =
                entries.flat_map(|text| position.gesture(&position.read_move(text).unwrap()));
            spots.map(|spot| seen(Target::Spot(spot))).chain(done).collect()
        }
        // The buttons of the answer line are not on this canvas.
        Form::Buttons { .. } if question.table().is_none() => vec![button(Some(answer))],
        _ => entries.map(|entry| seen(button(Some(entry)))).chain(done).collect(),
    };
    pointer.offer(offer);
    match &Vec::from_iter(targets.into_iter().filter_map(|target| pointer.click(target)))[..] {
        [Pointed::Answer(line)] => Some(line.clone()),
        _ => panic!("clicks do not give {answer}"),
    }
}

#[test]
fn the_nimr_course_is_finished_by_clicks_and_enter_wherever_no_number_is_asked_for() {
    let window = Renderer { redraws: true, ..PIPE };
    let solver = &mut Solver::default();
    for lesson in built_in().into_iter().take(6) {
        let name = key(&lesson);
        let mut transcript = Transcript::default();
        let run = LessonRun::new(lesson.into(), name, &Default::default(), Start::Resume);
        let mut session = Session::start(run, Solver::default(), 1);
        for count in 0.. {
            transcript.show(page(&session.events(), true));
            let canvas = Canvas::of(&transcript.lines(&window, Some(&[].into()), ROWS - 2));
            let text = canvas.lines.concat();
            assert!(count < 200 && !text.contains("Not quite"), "{text}");
            let line = match (session.prompt(), session.question()) {
                (Prompt::Closed, _) => break,
                (Prompt::Pause(_), _) => String::new(),
                (Prompt::Text, _) | (_, None) => "In my own words.".to_owned(),
                (_, Some(question)) => {
                    let game = question.position().filter(|_| session.is_in_game());
                    let win = game.and_then(|position| solver.winning_advances(position, 1).pop());
                    let revealed = question.solution(solver).unwrap().answer.to_string();
                    let answer = win.map_or(revealed, |win| win.to_string());
                    clicked(&question, &answer, &canvas).unwrap_or(answer)
                }
            };
            transcript.echo(session.prompt(), &line);
            session.send(&line);
        }
    }
}

#[test]
fn listed_positions_and_the_few_moves_of_a_big_heap_can_be_picked() {
    let first_screen = |keys: &str| {
        let lesson = lesson(&format!("title: T\nsteps: [{{say: '1. Look.', {keys}}}]"));
        let name = key(&lesson);
        let mut transcript = Transcript::default();
        let run = LessonRun::new(lesson.into(), name, &Default::default(), Start::Resume);
        let mut session = Session::start(run, Solver::default(), 1);
        transcript.show(page(&session.events(), true));
        let canvas = Canvas::of(&transcript.lines(&PIPE, Some(&[].into()), ROWS));
        (session.question().unwrap(), canvas)
    };
    let (which, canvas) = first_screen("positions: [nim 1 1, nim 1 2, nim 2 2], ask: which");
    assert_eq!(clicked(&which, "3, 1", &canvas).unwrap(), "3, 1");
    assert!(canvas.lines[canvas.place(Target::Item(0)).unwrap().0].contains("nim 1 1"));
    let (find, canvas) = first_screen("positions: [nim 1 2, nim 2 2], ask: find");
    assert_eq!(clicked(&find, "2", &canvas).unwrap(), "2");
    let (heap, canvas) = first_screen("position: 'nim 99 take=1,4', ask: move");
    let buttons = Offer::of(&heap, &canvas.spots()).items.into_iter().flat_map(|item| item.answer);
    assert_eq!(Vec::from_iter(buttons), ["A-1", "A-4", "none"]);
}

#[test]
fn why_adds_its_aid_to_the_board_that_is_in_the_window() {
    let position = "nimr rows=8 1/8 1/5 3/7 2/8 1/3 4/6 1/7 2/5";
    let lesson = lesson(&format!("title: T\nsteps: [{{say: A, position: {position}, ask: move}}]"));
    let name = key(&lesson);
    let mut transcript = Transcript::default();
    let run = LessonRun::new(lesson.into(), name, &Default::default(), Start::Resume);
    let mut session = Session::start(run, Solver::default(), 1);
    transcript.show(page(&session.events(), true));
    transcript.echo(session.prompt(), "why");
    session.send("why");
    transcript.show(page(&session.events(), true));
    let lines = transcript.lines(&Renderer { redraws: true, ..PIPE }, None, ROWS - 2);
    let count = |text: &str| lines.iter().filter(|line| line.contains(text)).count();
    assert!(lines.len() <= ROWS - 2, "{lines:#?}");
    assert_eq!([count("A  B  C"), count("gap 6  3  3"), count("can force")], [1; 3], "{lines:#?}");
}
