//! What a question asks for, and how to write the answer.

use crate::page::Block;
use crate::tutor::Question;

pub fn task(question: &Question) -> Vec<Block> {
    let line = match question.family() {
        Some(family) => {
            let explore = format!("explore {}", family.as_typed(family.example));
            keys(question.example(), &[&explore, "hint", "help"])
        }
        None => keys(question.example(), &["hint", "help", "quit"]),
    };
    [question.instruction(), vec![line]].concat()
}

pub fn keys(example: String, commands: &[&str]) -> Block {
    let commands = commands.iter().map(|&command| command.to_owned());
    Block::Keys([example].into_iter().chain(commands).collect())
}
