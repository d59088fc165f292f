//! The buttons under a page. Each sends a line that the student could have typed.

use serde::Serialize;

use crate::runner::{Pause, Prompt, Session};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Button {
    label: &'static str,
    line: &'static str,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Controls {
    /// What Enter does at a pause.
    proceed: Option<&'static str>,
    usual: Vec<Button>,
    /// Those that wait in a menu.
    more: Vec<Button>,
}

const fn button(label: &'static str, line: &'static str) -> Button {
    Button { label, line }
}

const HINT: Button = button("Hint", "hint");
const WHY: Button = button("Why", "why");
const EXPLORE: Button = button("Explore", "explore");
const PLAY: Button = button("Play it out", "play");
const UNDO: Button = button("Undo", "undo");
const REWIND: Button = button("Rewind", "rewind");
const BACK: Button = button("Back", "back");
const RULES: Button = button("Rules", "rules");
const REVEAL: Button = button("Show an answer", "reveal");
const SKIP: Button = button("Skip", "skip");
const RESIGN: Button = button("Resign", "resign");
const NEXT: Button = button("Next", "next");
const LIST: Button = button("All questions", "list");
const PLAY_ON: Button = button("Play on from here", "play on");
const TO_REVIEW: Button = button("Review", "done");
const DONE: Button = button("Done exploring", "done");

impl Controls {
    /// `has_slip` says that the student has just been told of a slip.
    pub fn of(session: &Session, has_slip: bool) -> Self {
        let is_homework = session.homework().is_some();
        let (mut usual, mut more) = match session.prompt() {
            Prompt::Closed => return Self::default(),
            _ if session.switchboard().is_some() => return Self::default(),
            _ if session.is_playing_on() => (vec![HINT, UNDO, TO_REVIEW], vec![WHY, RULES]),
            _ if session.is_exploring() => (vec![UNDO, WHY, DONE], vec![RULES]),
            Prompt::Pause(Pause::Review) if session.can_take_back() => {
                (vec![UNDO, REWIND], Vec::new())
            }
            Prompt::Pause(Pause::Review) => (Vec::new(), Vec::new()),
            Prompt::Pause(pause)
                if let Some(place) = session.place_in_line().filter(|_| pause != Pause::Retry) =>
            {
                let mut more = vec![WHY, EXPLORE, RULES];
                if is_homework {
                    more.push(LIST);
                } else if pause == Pause::Replay {
                    more.extend([REWIND, SKIP]);
                }
                (Vec::from_iter(place.can_play_on.then_some(PLAY_ON)), more)
            }
            Prompt::Overview => (vec![BACK], Vec::new()),
            Prompt::Pause(Pause::Next | Pause::Move) if is_homework => {
                (vec![BACK, LIST], vec![WHY, EXPLORE, RULES])
            }
            _ if is_homework => {
                let mut more = vec![WHY, EXPLORE, RULES];
                more.extend((session.prompt() != Prompt::Text).then_some(REVEAL));
                more.extend(session.is_in_game().then_some(RESIGN));
                (vec![BACK, NEXT, LIST, HINT], more)
            }
            _ if session.is_in_game() && has_slip => {
                (vec![REWIND, HINT, UNDO], vec![WHY, EXPLORE, RULES, REVEAL, RESIGN])
            }
            _ if session.is_in_game() => {
                (vec![HINT, WHY, UNDO], vec![EXPLORE, REWIND, RULES, REVEAL, RESIGN])
            }
            Prompt::Text => (vec![HINT], vec![WHY, EXPLORE, RULES, BACK, SKIP]),
            Prompt::Move(_) | Prompt::Answer => {
                (vec![HINT, WHY, EXPLORE], vec![RULES, BACK, REVEAL, SKIP])
            }
            Prompt::Pause(Pause::Next | Pause::Move) => (vec![BACK, WHY, EXPLORE], vec![RULES]),
            Prompt::Pause(Pause::Retry) => (vec![HINT, WHY, EXPLORE], vec![RULES, REVEAL, SKIP]),
            Prompt::Pause(Pause::Replay | Pause::Finish) => (vec![REWIND, SKIP], Vec::new()),
        };
        if session.has_offer() && !session.is_exploring() {
            usual.insert(0, PLAY);
        }
        let fits = |button: &Button| {
            let needs_position = [WHY.line, EXPLORE.line, RULES.line].contains(&button.line);
            (session.has_position() || !needs_position)
                && session.homework().is_none_or(|allowed| allowed.admits(button.line))
        };
        usual.retain(fits);
        more.retain(fits);
        let pause = if let Prompt::Pause(pause) = session.prompt() { Some(pause) } else { None };
        Self { proceed: pause.map(proceed_label), usual, more }
    }
}

fn proceed_label(pause: Pause) -> &'static str {
    match pause {
        Pause::Next => "Go on",
        Pause::Move => "See the move",
        Pause::Retry => "Try again",
        Pause::Review => "See the review",
        Pause::Replay => "Play again",
        Pause::Finish => "Finish",
    }
}
