//! `nimr` alone: the home menu.

use super::learn::LearnArgs;
use super::play::PlayArgs;
use super::progress::ProgressArgs;
use super::quiz::QuizArgs;
use crate::cli::app::{App, Exit, random_number};
use crate::cli::failure::{Done, Failure};
use crate::cli::library::Selection;
use crate::game::Side;
use crate::games::Catalogue;
use crate::progress::Status;
use crate::runner::{JournalKeeper, Opening, Playable};
use crate::text::excerpt;
use crate::theory::Dice;
use crate::tutor::Opponent;
use crate::view::LessonLine;

const ITEMS: [&str; 6] = ["Continue", "Lessons", "Quiz", "Play", "Progress", "Quit"];
const OPPONENTS: [(Opponent, &str); 4] = [
    (Opponent::Perfect, "Perfect: never lets a win go"),
    (Opponent::Fallible, "Fallible: slips now and then"),
    (Opponent::Random, "Random: plays any move"),
    (Opponent::Human, "Human: a friend at this keyboard"),
];

pub fn run(app: &mut App) -> Done {
    if app.store.progress().is_new() || !app.terminal.is_interactive {
        return go_on(app).map(drop);
    }
    loop {
        let items = items(app);
        let exit = match app.terminal.choose("nimr", &items, 0)?.map(|index| ITEMS[index]) {
            Some("Continue") => Some(go_on(app)?),
            Some("Lessons") => choose_lesson(app)?.map(|learn| learn.run(app)).transpose()?,
            Some("Quiz") => Some(QuizArgs::default().run(app)?),
            Some("Play") => choose_game(app)?.map(|play| play.run(app)).transpose()?,
            Some("Progress") => ProgressArgs::default().run(app).map(|()| Some(Exit::Finished))?,
            _ => Some(Exit::Quit),
        };
        match exit {
            Some(Exit::Quit) => return Ok(()),
            // The menu takes the whole window, and would hide a result.
            Some(Exit::Finished) if app.terminal.renderer().redraws => {
                app.terminal.read_line("Press Enter for the menu ")?.ok_or(Failure::EndOfInput)?;
            }
            _ => {}
        }
    }
}

fn items(app: &mut App) -> [String; 6] {
    let progress = app.store.progress();

    let mut items = ITEMS.map(str::to_owned);
    if let Some(open) =
        progress.last_lesson().filter(|lesson| progress.status_of(lesson) != Status::Done)
    {
        items[0] += &format!(": {}", excerpt(&open.title));
    }
    items
}

/// Goes on with the file or folder that was run last, or else with the built-in course.
fn go_on(app: &mut App) -> Done<Exit> {
    match app.store.progress().last_lesson().and_then(|lesson| lesson.path.clone()) {
        Some(path) if !path.exists() => {
            let fix = "give `nimr learn` its new place, or nothing for the built-in course";
            Err(Failure::Bad(format!(
                "your last lesson, `{}`, is no longer there: {fix}",
                path.display()
            )))
        }
        path => LearnArgs::named(path).run(app),
    }
}

/// A part of the course, and then one of its lessons.
fn choose_lesson(app: &mut App) -> Done<Option<LearnArgs>> {
    let lessons = Selection::named(None)?.load(app)?;
    let lines: Vec<_> = lessons.iter().map(|lesson| lesson.line(app.store.progress())).collect();
    let parts: Vec<&[LessonLine]> = LessonLine::parts(&lines).collect();
    if let [only] = parts[..] {
        return choose_in("Lessons", only, app);
    }
    let done =
        |part: &[LessonLine]| part.iter().filter(|lesson| lesson.status == Status::Done).count();
    let title = |part: &[LessonLine]| part[0].part.clone().unwrap_or(LessonLine::NO_PART.into());
    let items = parts
        .iter()
        .map(|part| format!("{:>2} of {:<2} done  {}", done(part), part.len(), title(part)));
    let items: Vec<String> = items.collect();
    let mut at = parts.iter().position(|part| done(part) < part.len()).unwrap_or(0);
    while let Some(chosen) = app.terminal.choose("Parts of the course", &items, at)? {
        at = chosen;
        if let Some(learn) = choose_in(&title(parts[at]), parts[at], app)? {
            return Ok(Some(learn));
        }
    }
    Ok(None)
}

fn choose_in(title: &str, lessons: &[LessonLine], app: &mut App) -> Done<Option<LearnArgs>> {
    let items: Vec<String> =
        lessons.iter().map(|lesson| format!("{:<8} {}", lesson.status, lesson.title)).collect();
    let first_open = lessons.iter().position(|lesson| lesson.status != Status::Done).unwrap_or(0);
    let chosen = app.terminal.choose(title, &items, first_open)?;
    Ok(chosen.map(|index| LearnArgs::named(Some(lessons[index].id.clone().into()))))
}

fn choose_game(app: &mut App) -> Done<Option<PlayArgs>> {
    let games = Playable::built_in();
    let titles = Vec::from_iter(games.iter().map(|game| game.title.clone()));
    let Some(chosen) = app.terminal.choose("Which game?", &titles, 0)? else { return Ok(None) };
    let game = &games[chosen];
    let mut items = vec!["Move first".to_owned(), "Move second".to_owned()];
    items.extend(game.is_dealt_at_random().then(|| "Toss a coin".to_owned()));
    let Some(order) = app.terminal.choose("Which side?", &items, 0)? else { return Ok(None) };
    let order = [Side::First, Side::Second].get(order).copied();
    let items = OPPONENTS.map(|(_, words)| words.to_owned());
    let Some(opponent) = app.terminal.choose("Which opponent?", &items, 0)? else {
        return Ok(None);
    };
    let (opponent, _) = OPPONENTS[opponent];
    if game.is_dealt_at_random() {
        return Ok(Some(PlayArgs::new("", order, opponent)));
    }
    let mut start = game.sample(&Catalogue::default())?;
    if let Some(order) = order.filter(|_| opponent != Opponent::Human) {
        let dice = &mut Dice::new(random_number());
        start = Opening::winnable(start, order, &mut app.solver, dice)?.position;
    }
    Ok(Some(PlayArgs::new(&start.to_string(), order, opponent)))
}
