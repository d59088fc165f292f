//! The form from which a rule is built: a kind of rule, a kind of move, and its holes.

use super::template::{HOLE, kinds_of_move};
use crate::game::Position;
use crate::questions::common::condition_form::{CONDITION, FORMULA};
use crate::questions::common::form::{Blank, Piece, ReadBlank, Unfinished, text, word};
use crate::questions::common::letters::SIZE;

pub const KINDS_OF_RULE: [&str; 3] = ["play", "answer", "keep"];

const MOST_KINDS: usize = 8;
/// For the numbers of the opponent's move.
const NEW_LETTERS: [&str; 8] = ["k", "j", "i", "p", "q", "r", "s", "t"];

const OWN: usize = 0;
const THEIRS: usize = 1;

/// The form for one of [`KINDS_OF_RULE`]. `own` and `theirs` are positions in which the student,
/// and the opponent, is to move.
pub fn form(
    kind: &str,
    letters: &[String],
    own: &[Position],
    theirs: &[Position],
) -> Option<Unfinished> {
    let reply = [Piece::Blank(own_move), Piece::Blank(when)];
    let pieces = match kind {
        "play" => reply.to_vec(),
        "answer" => [&[text("after "), Piece::Blank(their_move), text(": ")], &reply[..]].concat(),
        "keep" if !letters.is_empty() => vec![text("keep "), CONDITION, Piece::Blank(means)],
        _ => return None,
    };
    let kinds = [own, theirs].map(|positions| {
        let mut kinds: Vec<String> =
            kinds_of_move(positions).into_iter().take(MOST_KINDS).collect();
        kinds.sort_unstable();
        kinds
    });
    Some(Unfinished::new(pieces, letters, kinds))
}

const WHOLE_MOVE: (&str, ReadBlank) = ("a whole move", |_, line| Ok(line.trim().to_owned()));

const AS_TYPED: (&str, ReadBlank) = ("a formula", WHOLE_MOVE.1);

/// A button for each kind. `hole` gives what stands in the hole with each index.
fn moves(question: &str, kinds: &[String], hole: impl Fn(usize) -> Vec<Piece>) -> Blank {
    let option = |kind: &String| {
        let mut pieces = Vec::new();
        for (index, words) in kind.split(HOLE).enumerate() {
            pieces.extend(index.checked_sub(1).map(&hole).unwrap_or_default());
            pieces.push(text(words));
        }
        (kind.clone(), pieces)
    };
    let typed = (kinds.len() != 1).then_some(WHOLE_MOVE);
    Blank { question: question.to_owned(), options: kinds.iter().map(option).collect(), typed }
}

fn their_move(line: &Unfinished) -> Blank {
    let unused: Vec<&str> = NEW_LETTERS
        .into_iter()
        .filter(|new| line.letters.iter().all(|letter| letter != new))
        .collect();
    let new_letter = |index: usize| vec![Piece::Letter(unused.get(index).copied().unwrap_or("z"))];
    moves("Which move of your opponent's does it answer?", &line.moves[THEIRS], new_letter)
}

fn own_move(line: &Unfinished) -> Blank {
    moves("Which kind of move do you make?", &line.moves[OWN], |_| {
        vec![text("{"), Piece::Blank(amount), text("}")]
    })
}

fn amount(line: &Unfinished) -> Blank {
    if line.letters.iter().any(|letter| letter == SIZE[0]) {
        let question = "Which square or number goes there? A square is square(c, r); the formulas \
                        may use col(…), row(…), cols and rows.";
        return Blank { question: question.to_owned(), options: Vec::new(), typed: Some(AS_TYPED) };
    }
    let options = line.letters.iter().map(word).chain([word(1), word(2)]).collect();
    let question =
        "Which number goes there? It may be a formula, with +, -, *, / and mod.".to_owned();
    Blank { question, options, typed: Some(FORMULA) }
}

fn when(line: &Unfinished) -> Blank {
    let mut options = vec![("always".to_owned(), Vec::new())];
    if !line.letters.is_empty() {
        options.push(("only if".to_owned(), vec![text(" if "), CONDITION]));
    }
    Blank { question: "When does this rule apply?".to_owned(), options, typed: None }
}

fn means(line: &Unfinished) -> Blank {
    let mut options = vec![("any move".to_owned(), Vec::new())];
    if line.moves[OWN].iter().any(|kind| kind.starts_with("retreat ")) {
        options.extend(
            ["advancing", "retreating"]
                .map(|way| (way.to_owned(), vec![text(format!(" by {way}"))])),
        );
    }
    Blank { question: "By which moves do you keep it?".to_owned(), options, typed: None }
}
