//! The kernel: what a game is, the one position that is a sum of any games' parts, and the one
//! search. No game is named here.

mod error;
mod form;
mod misconception;
mod negation;
mod number;
mod outcome;
mod part;
mod partisan;
mod phrase;
mod play;
mod position;
mod reason;
mod ruleset;
pub mod search;
mod shown;
mod side;
mod solver;
mod tally;
mod teach;
mod terms;
mod value;
mod view;
mod workbench;

pub use error::PositionError;
pub(crate) use error::bad_position;
pub use form::{FormGame, ToOption};
pub use misconception::Misconception;
pub use number::number;
pub use outcome::{Finish, Outcome, OwnEnding};
pub use part::{Move, Part};
pub use phrase::{Phrase, agreed};
pub use position::{MAX_PARTS, Position, Turn};
pub use reason::{Argument, DiagramKind, Explain, Reason};
pub use ruleset::Ruleset;
pub use side::Side;
pub use solver::{ADMITTED, Memo, Report, Solver, Thresholds};
pub use tally::{Idea, Tally, Unit};
pub use teach::{Routine, Teach, Wording};
pub use value::{HeapTable, MAX_TABLE, Value};
pub use view::{Alone, Direction, Drawing, Effect, Game, Notation, View};
pub use workbench::{Edit, Workbench, appended, removed, replaced};
