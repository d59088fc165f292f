//! The teacher of any game: questions, verdicts, hints and an opponent. All of it is data, which
//! `view` puts into words.

mod analysis;
mod answer;
mod asking_back;
mod choices;
pub mod counting;
mod diagram;
mod family;
mod glossary;
mod hint;
mod judge;
mod mex;
mod misconception;
mod opponent;
mod question;
mod reading;
mod resignation;
mod review;
mod sides;
mod survey;
mod verdict;

pub use analysis::{Analysis, searched, think_backwards};
pub use answer::Answer;
pub use asking_back::Heard;
pub use choices::line_for_choice;
pub use diagram::{diagram, option_values, values_reached};
pub use family::{Family, Member};
pub use glossary::look_up;
pub use hint::Hint;
pub use opponent::Opponent;
pub use question::{Ask, Challenge, Choice, MAX_LISTED, Puzzle, Question};
pub use reading::read_worth;
pub use resignation::reason_to_resign;
pub use review::{Review, is_slip};
pub use sides::read_side;
pub use survey::{Criterion, Exhibit, Finding, Guess, Quest, Survey, Topic, Truth, Uses};
pub use verdict::{Feedback, Label, Verdict};
