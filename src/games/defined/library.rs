//! The built-in games in `games/`. Each is compiled when it is first named.

use std::sync::{Arc, OnceLock};

use include_dir::{Dir, include_dir};

use super::rules::{Definition, GameFile, SourceText};
use crate::games::entry::Entry;
use crate::yaml::{self, Pairs, Read, Reader, Value};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/games");

const NAMES: &[&str] = &[
    "nimble", "staircase", "turtles", "wythoff", "fibonacci", "grundys", "moore", "domineering",
    "cram", "clobber", "toads", "tictactoe",
];
const EXAMPLES: &[&str] = &[
    "nimble 0 1 0 2", "staircase 2 3 1 4", "turtles HHTH", "wythoff 7 10", "fibonacci 20",
    "grundys 9", "moore 3 4 5", "domineering 3x3", "cram 3x4", "clobber 2x3", "toads TT_FF",
    "tictactoe 3x3",
];

pub const ENTRY: Entry = Entry {
    sizes: &[
        "nimble 0 1 0 1", "nimble 0 1 0 2 1", "nimble 0 1 1 0 2 0 1 1", "staircase 2 1 1",
        "staircase 2 3 1 4", "staircase 3 2 4 1 2 3", "turtles HTHH", "turtles THHTHH",
        "turtles HTHHTHTHH", "wythoff 4 5", "wythoff 8 7", "wythoff 11 10", "fibonacci 10",
        "fibonacci 20", "fibonacci 30", "grundys 6", "grundys 9", "grundys 17", "moore 1 2 3",
        "moore 3 4 5", "moore 3 5 6 7 9", "domineering 3x3", "domineering 4x4", "domineering 4x5",
        "cram 2x3", "cram 3x4", "cram 4x5", "clobber 2x3", "clobber 3x3", "clobber 3x4",
        "toads TT_FF", "toads TT__FF", "toads TTT___FFF", "tictactoe 3x3", "tictactoe 3x4",
    ],
    skills: super::practice::SKILLS,
    aliases: &[
        ("turning turtles", "turtles"),
        ("staircase nim", "staircase"),
        ("wythoff nim", "wythoff"),
        ("fibonacci nim", "fibonacci"),
        ("moore nim", "moore"),
        ("grundy", "grundys"),
        ("tic-tac-toe", "tictactoe"),
        ("tic tac toe", "tictactoe"),
        ("noughts and crosses", "tictactoe"),
        ("toads and frogs", "toads"),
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
    let compiled = || compile(name).expect("a test checks each file as a lesson").into();
    Some(COMPILED[index].get_or_init(compiled).clone())
}

fn compile(name: &str) -> Option<Definition> {
    let source = file(name)?;
    let Value::Map(keys) = yaml::parse(source).ok()?.value else { return None };
    let (_, games) = keys
        .iter()
        .find(|(key, _)| matches!(&key.value, Value::Text(key) if key.content == "games"))?;
    let Pairs(games) = Pairs::<GameFile>::read(games, "games", &mut Reader::new(source))?;
    let (name, game) = games.iter().find(|(written, _)| written.0 == name)?;
    Definition::compile(&SourceText::unlocated(name), game, true).ok()
}
