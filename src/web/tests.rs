use std::collections::BTreeMap;

use serde_json::{Value, json};
use ts_rs::{Config, TS, TypeVisitor};

use super::Course;
use super::player::PageHost;
use super::reply::Reply;
use super::request::Request;
use crate::game::Solver;
use crate::lesson::CompiledLesson;
use crate::progress::LessonKey;

const PROTOCOL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/protocol.ts");
const HEADER: &str =
    "// Generated from src/web by `UPDATE_PROTOCOL=1 cargo test protocol`: do not edit.\n";

/// The TypeScript for some types and for all that they hold, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        let is_built_in = T::output_path().is_none();
        if is_built_in || self.0.contains_key(&T::ident(&config)) {
            return;
        }
        let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        self.0.insert(T::ident(&config), text.replace(" \n", "\n"));
        T::visit_dependencies(self);
    }
}

#[test]
fn the_pages_protocol_is_up_to_date() {
    let mut declarations = Declarations::default();
    declarations.visit::<Course>();
    declarations.visit::<super::EditorKit>();
    declarations.visit::<Request>();
    declarations.visit::<Reply>();
    let fresh = HEADER.to_owned() + &String::from_iter(declarations.0.into_values());
    if std::env::var_os("UPDATE_PROTOCOL").is_some() {
        std::fs::write(PROTOCOL, &fresh).unwrap();
    }
    let stored = std::fs::read_to_string(PROTOCOL).unwrap();
    assert!(stored == fresh, "it is stale: run `UPDATE_PROTOCOL=1 cargo test protocol`");
}

/// Serves requests to a page with the lessons `a` and `b`, of two questions each.
fn page() -> impl FnMut(Value) -> Value {
    let source = "title: T\nsteps: [{position: nim 1 2, ask: move}, {ask: winner}]";
    page_with(&[("a", source), ("b", source)])
}

fn page_with(lessons: &[(&str, &str)]) -> impl FnMut(Value) -> Value + use<> {
    let mut course = Course::new("course".to_owned(), "Course".to_owned(), false);
    for &(id, source) in lessons {
        let mut compiled = CompiledLesson::compile(source.as_bytes(), id);
        let lesson = compiled.instantiate(0, &mut Solver::default()).lesson.unwrap();
        course.add(
            &LessonKey { id: id.to_owned(), built_in: false },
            &lesson,
            &compiled,
            Vec::new(),
        );
    }
    let mut host = PageHost::new(course, Solver::default(), 1);
    move |request| {
        let reply: Value = serde_json::from_str(&host.serve(&request.to_string(), 0)).unwrap();
        reply["outcome"].clone()
    }
}

#[test]
fn a_lesson_is_resumed_until_it_is_done_and_then_replayed() {
    let mut ask = page();
    for (step, line, next) in [(1, "b-1", "b"), (2, "first", "a"), (1, "skip", "a")] {
        let opened = ask(json!({"learn": {"lesson": "b"}}));
        assert_eq!(opened["served"]["learn"]["place"][1], step);
        ask(json!({"send": {"line": line}}));
        assert_eq!(ask(json!({"home": {}}))["served"]["home"]["next"], next);
    }
    assert_eq!(ask(json!({"home": {}}))["served"]["home"]["lessons"][1]["score"], 100.0);
}

#[test]
fn the_gallery_offers_the_chosen_game_and_a_faulty_set_up_is_refused() {
    let mut ask = page();
    let mut offer = |title: &str, typed: &str| {
        let gallery = ask(json!({"gallery": {}}));
        let cards = gallery["served"]["gallery"].as_array().unwrap();
        assert!(cards.iter().all(|card| card["sample"]["picture"].is_string()));
        let game = cards.iter().position(|card| card["title"] == title);
        let choice = json!({"game": game, "size": 0, "moves_first": true, "is_for_two": false, "typed": typed});
        ask(json!({"offer": choice}))
    };
    for (title, typed, position) in [
        ("Chomp", " ", "chomp 3 3 3"),
        ("Chomp", "2x4", "chomp 4 4"),
        ("Chomp", "nim 2", "nim 2"),
        ("Bachet's game", "9", "nim 9 max=3"),
        ("Toads and Frogs", "T_F", "toads T_F"),
    ] {
        assert_eq!(offer(title, typed)["served"]["offer"]["preview"]["position"], position);
    }
    assert!(offer("none", "")["refused"].is_string());
    let no_side = ask(json!({"play": {"position": "nim 3", "side": "red"}}));
    assert_eq!(no_side["refused"], "This game has no such side.");
    let too_long = ask(json!({"quiz": {"count": "10001"}}));
    assert_eq!(too_long["refused"], "A quiz has from 1 to 10000 questions.");
}

#[test]
fn a_screen_has_its_pictures_and_no_link_inside_a_choice() {
    let yaml = "title: T\nsteps:\n- say: '![A](a.png) $n^2$'\n  ask: choice\n  choices:\n  \
                - {text: '[B](https://b.example)', right: true}\n  - {text: C}";
    let mut compiled = CompiledLesson::compile(yaml.as_bytes(), "a");
    let lesson = compiled.instantiate(0, &mut Solver::default()).lesson.unwrap();
    let mut course = Course::new("c".to_owned(), "C".to_owned(), false);
    course.add(&LessonKey { id: "a".to_owned(), built_in: false }, &lesson, &compiled, Vec::new());
    course.pictures.0.insert("a.png".to_owned(), "data:image/png;base64,AAAA".to_owned());
    let request = json!({"learn": {"lesson": "a"}}).to_string();
    let reply = PageHost::new(course, Solver::default(), 1).serve(&request, 0).replace("\\\"", "'");
    assert!(reply.contains("alt='A' src='data:image/png;base64,AAAA'> <math><msup>"), "{reply}");
    assert!(reply.contains("<span>B (https://b.example)</span>"), "{reply}");
}

#[test]
fn a_homework_needs_its_student_and_keeps_only_its_own_games_from_play() {
    let sheet = "title: S\nhomework: true\nsteps: [{position: nim 7 max=3 + kayles 4, ask: move}]";
    let mut ask = page_with(&[("a", "title: A\nsteps: [{say: Hello.}]"), ("s", sheet)]);
    assert!(ask(json!({"learn": {"lesson": "s"}}))["refused"].is_string());
    for (position, is_open) in [
        ("kayles 9", false),
        ("marienbad", false),
        ("towers B - kayles 2", false),
        ("chomp 3x3", true),
    ] {
        assert_eq!(ask(json!({"play": {"position": position}}))["served"].is_object(), is_open);
        assert_eq!(ask(json!({"board": {"position": position}}))["served"].is_object(), is_open);
    }
    let games = ask(json!({"gallery": {}})).to_string();
    assert!(games.contains("chomp") && !games.contains("kayles"), "{games}");
}
