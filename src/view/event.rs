//! The runner's events, as a page.

use super::scene::{ending_rule, scene_block};
use super::task::{keys, task};
use super::{family, game, sheet, stepper, summary};
use crate::game::{Position, Reason};
use crate::lesson::Allowed;
use crate::page::{Block, Ink, Page, Styled, cell, dim, say, sentences};
use crate::runner::{Event, Notice, Pause, Player, Prompt};
use crate::text::{capitalised, joined};
use crate::tutor::{Label, labelled, move_example, paragraph, played, prose};

pub(super) const COMMANDS: [(&str, &str); 13] = [
    ("hint", "a nudge; ask again for a stronger one"),
    ("why", "who wins this position, and the reason"),
    ("explore", "try moves for both sides, until `done`"),
    ("reveal", "show an answer, and go on"),
    ("skip", "go on without one"),
    ("back", "the screen before"),
    ("board", "draw the position again"),
    ("rules", "how this game is played"),
    ("what is", "the meaning of a word, as in `what is perfect play`"),
    ("undo", "in a game, take back your move; `resign` gives up"),
    ("rewind", "in a game, go back to the move that let the win slip"),
    ("prev", "in a list of moves, step back; also `next`, `start`, `end`, `show 3`"),
    ("quit", "stop; you can go on from here later"),
];

/// `redraws` says whether the display replaces each page with the next, or keeps them all. A
/// `homework` is offered only the help that it allows.
pub fn page_of(events: &[Event], redraws: bool, homework: Option<Allowed>) -> Page {
    let shown = events.iter().filter_map(|event| match event {
        Event::Repeated(inner) => redraws.then_some(&**inner),
        _ => Some(event),
    });
    let mut page = Page::default();
    let mut previous = None;
    for event in shown {
        let starts_afresh = redraws && matches!(event, Event::Page(_));
        if starts_afresh {
            page = Page { blocks: Vec::new(), is_fresh: true };
        }
        let own = homework.and_then(|allowed| sheet::with_commands_of(allowed, event));
        let blocks = own.unwrap_or_else(|| blocks(event));
        if !blocks.is_empty() {
            if !starts_afresh && has_gap_before(event, previous) {
                page.blocks.push(Block::Gap);
            }
            page.blocks.extend(blocks);
            previous = Some(event);
        }
    }
    page
}

fn has_gap_before(event: &Event, previous: Option<&Event>) -> bool {
    match previous {
        None => matches!(
            event,
            Event::Page(_)
                | Event::Board(_)
                | Event::Family(..)
                | Event::Played(..)
                | Event::Rewound(..)
                | Event::Review(..)
                | Event::Summary(_)
        ),
        Some(Event::Played(..) | Event::Seated { .. }) => !matches!(event, Event::Played(..)),
        Some(Event::Stakes(_)) => false,
        Some(Event::Reply(_) | Event::LastAnswer(_))
            if matches!(event, Event::TriesLeft(_) | Event::Closed { .. }) =>
        {
            false
        }
        Some(Event::Slipped(..)) => !matches!(event, Event::GameKeys { .. }),
        Some(_) => true,
    }
}

fn blocks(event: &Event) -> Vec<Block> {
    match event {
        Event::Page(heading) => vec![Block::Heading(heading.clone())],
        Event::Prose(text) => prose(text),
        Event::Board(scene) => vec![scene_block(scene)],
        Event::Family(many, has_example) => family::family(many, *has_example),
        Event::NoMember(many, misread) => family::no_member(many, misread),
        Event::Task(question) => task(question),
        Event::GameKeys { position, is_sandbox: true } => {
            vec![keys(move_example(position), &["undo", "why", "done"])]
        }
        Event::GameKeys { position, .. } => {
            vec![keys(move_example(position), &["hint", "undo", "resign", "help"])]
        }
        Event::Reply(blocks) => blocks.clone(),
        Event::AskedBack(guess) => paragraph(say!(
            "That reads as `{guess}`. Is that what you mean? Answer `yes` or `no`. It has not cost a try.",
            guess
        )),
        Event::Hint(blocks) => labelled(cell("Hint:", Ink::Code), blocks.clone()),
        Event::Why { analysis, role, with_move } => {
            let aside = matches!(analysis.reason, Reason::Unexplained)
                .then(|| say!("The reason is yours to discover."));
            paragraph(sentences([analysis.argument(*role, *with_move), aside.unwrap_or_default()]))
        }
        Event::Seated { side, opponent, by_toss } => {
            paragraph(game::seated(*side, *opponent, *by_toss))
        }
        Event::Played(player, turn) => paragraph(played(*player, turn)),
        Event::Slipped(slip, at_stake) => paragraph(game::slipped(*slip, *at_stake)),
        Event::Rewound(played, at_stake) => paragraph(game::rewound(played, *at_stake)),
        Event::GameOver(ending, Some(Label::Correct))
            if ending.winner.is_some_and(|winner| winner != Player::You) =>
        {
            let text =
                say!("The task was to finish a game. {ending}", ending = game::ending(ending));
            Label::Correct.before(paragraph(text))
        }
        Event::GameOver(ending, Some(label)) => label.before(paragraph(game::ending(ending))),
        Event::GameOver(ending, None) => paragraph(game::ending(ending)),
        Event::Banner(result, player) => vec![Block::Banner(game::banner(*result, *player))],
        Event::Review(review) => paragraph(stepper::review(review)),
        Event::Waypoint { place, analysis, best, is_introduced } => {
            let mover = place.line.waypoints[place.at].scene.mover;
            let reason = analysis.as_ref().map(|analysis| stepper::reason(analysis, mover, best));
            paragraph(stepper::waypoint(place, *is_introduced, reason.unwrap_or_default()))
        }
        Event::Moves(place) => vec![stepper::moves(&place.line, place.at)],
        Event::Notation(position) => {
            vec![
                Block::Note(dim("In one line, as for `nimr solve`:")),
                Block::Note(cell(position, Ink::Code)),
            ]
        }
        Event::Rules(Some(position)) => rules(position),
        Event::Rules(None) => prose(&notice(Notice::NoPosition)),
        Event::Help => {
            COMMANDS.map(|(command, job)| Block::Term(command, Styled::marked(job))).into()
        }
        Event::Notice(Notice::LineTooLong) => {
            Label::Unreadable.before(prose(&notice(Notice::LineTooLong)))
        }
        Event::Notice(note) => prose(&notice(*note)),
        Event::Summary(results) => summary::summary(results),
        Event::Enrolled(student) => sheet::enrolled(student.as_ref()),
        Event::Stakes(stakes) => sheet::stakes(stakes),
        Event::TriesLeft(stakes) => sheet::tries_left(stakes),
        Event::LastAnswer(answer) => sheet::last_answer(answer),
        Event::Closed { grade, points } => sheet::closed(*grade, *points),
        Event::Overview(overview) => sheet::overview(overview),
        Event::HandingIn(overview) => sheet::handing_in(overview),
        Event::Repeated(_) | Event::Record(_) => Vec::new(),
    }
}

pub fn prompt_words(prompt: Prompt) -> String {
    match prompt {
        Prompt::Move(player) => player.to_move(),
        Prompt::Answer | Prompt::Text | Prompt::Closed => "Your answer".to_owned(),
        Prompt::Overview => "A number, or hand in".to_owned(),
        Prompt::Pause(pause) => pause_label(pause).to_owned(),
    }
}

fn pause_label(pause: Pause) -> &'static str {
    match pause {
        Pause::Next => "Press Enter to go on",
        Pause::Move => "Press Enter to see the move",
        Pause::Retry => "Press Enter to try again, or type `explore` to play it out",
        Pause::Review => "Press Enter for the review",
        Pause::Replay => "Press Enter to play again, or type `skip`",
        Pause::Finish => "Press Enter to finish",
    }
}

pub fn rules(position: &Position) -> Vec<Block> {
    let wording = position.wording();
    let turns = format!("The players take turns. {}.", capitalised(&ending_rule(position)));
    let items = wording.how_to_play.iter().chain([&turns]).map(|item| format!("- {item}"));
    [
        vec![Block::Paragraph(cell(wording.name, Ink::Bold).into()), Block::Gap],
        prose(&joined(items, "\n")),
    ]
    .concat()
}

fn notice(notice: Notice) -> String {
    match notice {
        Notice::Resumed => "Welcome back. You go on where you stopped.",
        Notice::Retaken => "You have done this quiz before. Your first results stay your score.",
        Notice::Eliminated => "That gives the answer away, so the question counts as revealed.",
        Notice::Stuck => {
            "That is not an answer, and costs no try. Type `hint` for a nudge, and again for a \
             stronger one. `rules` says how to play, and `reveal` shows an answer."
        }
        Notice::NotMeant => "Nothing is handed in. Say it in another way, or type `hint`.",
        Notice::Skipped => "Skipped.",
        Notice::Exploring { is_help: false } => {
            "You move for both sides, and no move is marked. Type `done` to go back."
        }
        Notice::Exploring { is_help: true } => {
            "You move for both sides. This counts as a hint. Type `done` to go back."
        }
        Notice::PlayingOut(side) => {
            return format!("You are {side}, and no move is marked. Type `done` to go back.");
        }
        Notice::PlayedOut => "Type `undo` to try another move, or `done` to answer again.",
        Notice::PlayingOn => "You play on, and no move is marked. Type `done` for the review.",
        Notice::NoSuchMove { last: 0 } => "No move was made.",
        Notice::NoSuchMove { last } => return format!("The moves are 1 to {last}."),
        Notice::NotExploring => {
            "`done` ends `explore`, and you are not exploring. To stop, type `quit`."
        }
        Notice::NoQuestion => "There is nothing to answer here. Press Enter to go on.",
        Notice::NoPosition => "There is no position on this screen.",
        Notice::NoGame => "That works only during a game. To try moves here, type `explore`.",
        Notice::NoSkipping => "There is no passing. Type `resign` to give up, or `quit` to stop.",
        Notice::AskedToResign => "**Give up this game?** Answer `yes` or `no`.",
        Notice::NotResigned => "The game goes on.",
        Notice::OpenBoard => {
            "On the open board, move or set up by pointing. **Values** and **Winning moves** show \
             what the tutor knows."
        }
        Notice::PartlyResumed => "This game's rules have changed, so some of its moves are undone.",
        Notice::Undone => "The move is taken back.",
        Notice::NothingToUndo => "There is no move of yours to take back.",
        Notice::NothingToRewind => "No move of yours in this game has let a win slip.",
        Notice::AtStart => "There is nothing before this screen.",
        Notice::LineTooLong => "That line is past the limit of 64 KB. Give a shorter one.",
        Notice::Off(help) => {
            return format!("This homework has no **{help}**. Asking costs nothing.");
        }
        Notice::NoTakingBack => "In a homework, a move cannot be taken back.",
        Notice::NoSuchQuestion { last } => return format!("The questions are 1 to {last}."),
        Notice::AtOverview => "Type a question's number to open it, or `hand in`.",
        Notice::Overtaken => {
            "Another tab or terminal has gone on with this question, so your line was not taken. \
             This is how it stands now."
        }
        Notice::Saved => "Your answer is saved. To change it, open this question again.",
        Notice::NothingToReveal => "A written answer has none to reveal.",
        Notice::HandInAgain => "Your last hand-in does not have this answer, so **hand in again**.",
        Notice::NewSkill(skill) => {
            return format!(
                "You are ready for more: **{}**. Here is one worked out. Type `rules` for the \
                 rules; `nimr learn {}` teaches the idea.",
                skill.summary(),
                skill.lesson()
            );
        }
        Notice::WorkedExample(None) => "Here is one worked out.",
        Notice::WorkedExample(Some(skill)) => {
            return format!(
                "Here is one worked out. For the idea, see `nimr learn {}`.",
                skill.lesson()
            );
        }
    }
    .to_owned()
}

#[cfg(test)]
pub fn page(events: &[Event], redraws: bool) -> Page {
    page_of(events, redraws, None)
}
