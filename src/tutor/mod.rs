//! The teacher of any game: what every question offers, the reasons for a verdict, and an opponent.

mod analysis;
mod answer;
mod asking_back;
mod conclusion;
pub mod counting;
mod diagram;
mod family;
mod glossary;
mod hint;
mod line;
mod mex;
mod opponent;
mod paper;
pub mod partisan;
mod puzzle;
mod question;
mod resignation;
mod review;
mod scene;
mod sides;
mod threats;
mod tree;
mod verdict;
mod voice;

pub use analysis::{Analysis, clearest_win, searched, think_backwards};
pub use answer::{Answer, NO_ONE_ANSWER, Solution};
pub use asking_back::Heard;
pub use diagram::{diagram, option_values, values_reached};
pub use family::{Family, Member};
pub use glossary::look_up;
pub use hint::{Hint, Rung};
pub use line::{GameLine, Merit, Waypoint, played};
pub use mex::{MOST_OPTIONS, Mex};
pub use opponent::Opponent;
pub use paper::Paper;
pub use puzzle::{Ask, Puzzle};
pub use question::{Challenge, Form, MAX_LISTED, Misses, Question, Setting, Task};
pub use resignation::reason_to_resign;
pub use review::{Goal, Review};
pub use scene::{Player, Scene};
pub use sides::{read_side, read_winner, says_draw};
pub use threats::{by_threats, safe_moves, win_at_once};
pub use verdict::{Label, Next, Verdict};
pub use voice::{
    apart, inline, labelled, move_example, opening_with, paragraph, prose, separated, the_move,
    the_position,
};
