//! The built-in games in `games/`. Each is compiled when it is first named.

use std::sync::{Arc, OnceLock};

use include_dir::{Dir, include_dir};
use serde_yaml::Value;

use super::rules::{Definition, Source, Text};
use crate::games::entry::Entry;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/games");

const NAMES: &[&str] =
    &["nimble", "staircase", "turtles", "wythoff", "fibonacci", "grundys", "moore"];
const EXAMPLES: &[&str] = &[
    "nimble 0 1 0 2", "staircase 2 3 1 4", "turtles HHTH", "wythoff 7 10", "fibonacci 20",
    "grundys 9", "moore 3 4 5",
];

pub const ENTRY: Entry = Entry {
    skills: super::practice::SKILLS,
    aliases: &[
        ("turning turtles", "turtles"),
        ("staircase nim", "staircase"),
        ("wythoff nim", "wythoff"),
        ("fibonacci nim", "fibonacci"),
        ("moore nim", "moore"),
        ("grundy", "grundys"),
    ],
    ..Entry::new(NAMES, EXAMPLES, |phrase| {
        super::read(&built_in(&phrase.game).expect("each name has a file"), phrase)
    })
};

/// The lesson file that defines a built-in game.
pub fn file(name: &str) -> Option<&'static str> {
    FILES.get_file(format!("{name}.yaml"))?.contents_utf8()
}

pub fn built_in(name: &str) -> Option<Arc<Definition>> {
    static COMPILED: [OnceLock<Arc<Definition>>; NAMES.len()] =
        [const { OnceLock::new() }; NAMES.len()];
    let index = NAMES.iter().position(|&known| known == name)?;
    let compile = || {
        let file: Value = serde_yaml::from_str(file(name)?).ok()?;
        Definition::compile(&source(name, &file["games"][name]), true).ok()
    };
    Some(
        COMPILED[index]
            .get_or_init(|| compile().expect("a test checks each file as a lesson").into())
            .clone(),
    )
}

fn source(name: &str, game: &Value) -> Source {
    let text = |value: &Value| value.as_str().map(Text::from);
    let words = |value: &Value| value.as_str().map(str::to_owned);
    let pairs = |key: &str| game[key].as_mapping().into_iter().flatten();
    Source {
        name: name.into(),
        title: words(&game["title"]),
        rules: words(&game["rules"]),
        shape: text(&game["shape"]),
        symbols: pairs("symbols")
            .filter_map(|(symbol, name)| text(symbol).zip(words(name)))
            .collect(),
        moves: pairs("moves").map(|(name, rule)| Some((text(name)?, vec![text(rule)?]))).collect(),
        labels: game["labels"].as_sequence().into_iter().flatten().filter_map(text).collect(),
        picture: text(&game["picture"]).and_then(|it| Some((it.text.parse().ok()?, it))),
        piece: text(&game["piece"]),
        say: words(&game["strategy"]["say"]),
        lost: text(&game["strategy"]["lost"]),
        nim: text(&game["strategy"]["nim"]),
        ..Source::default()
    }
}
