//! Stepping through a game, by keys and through a pipe.

use crate::home::*;
use crate::window::Window;

const GAME: &str = "play nim 3 4 5 --opponent human";
const MOVES: [&str; 5] = ["a-2", "b-1", "c-5", "a-1", "b-3"];
const OFFERED: u8 = 114;

#[test]
fn keys_and_clicks_step_through_a_review_whose_winning_moves_are_lit() {
    let home = Home::new();
    let mut window = Window::usual(&home, &format!("{GAME} --color always"));
    for played in MOVES {
        window.at("and Enter", &format!("{played}\r")).at(&played.to_uppercase(), "");
    }
    window.at("THE FIRST PLAYER WINS!", "").at("for the review", "\r").at("to finish", "");
    assert_eq!(window.count(OFFERED), 2);
    window.at("slipped away here, at move 4", "\x1b[D").at("Move 3 of 5", "\x1b[H");
    window.at("Move 1 of 5", "\x1b[C").at("Move 2 of 5", "\x1b[F").at("The end.", "");
    window.click("plays C-5", "plays", 0).at("Move 3 of 5", "play on\r");
    window.at("Playing on", "done\r").at("Move 3 of 5", "\r").ends_tidily_with(0);
}

#[test]
fn a_pipe_gets_the_list_and_steps_only_when_it_asks_to() {
    let home = Home::new();
    let input = MOVES.join("\n") + "\nprev\n\n";
    let listed = home.run(GAME, &input).ok();
    assert_eq!(listed.matches("loses the win").count(), 2);
    assert!(!listed.contains("Move 3 of 5"));
    assert!(
        home.run(&format!("{GAME} --wait --screen-reader"), &input).ok().contains("Move 3 of 5")
    );
}

#[test]
fn a_review_takes_no_line_that_is_meant_for_the_next_question() {
    let home = Home::new();
    let steps = "[{position: nim 1, ask: play}, {position: nim 1 2, ask: move}]";
    home.write("a.yaml", format!("title: T\nsteps: {steps}"));
    let output = home.run("learn a.yaml", "a-1\nb-1\n").ok();
    assert!(output.contains("keeps the win"));
    assert_eq!(output.matches("Correct.").count(), 2);
}

#[test]
fn a_homework_reviews_a_game_only_as_far_as_it_allows() {
    for (allow, has_merits) in [("", false), ("hint, reveal, explore", false), ("why", true)] {
        let home = Home::new();
        let steps = "[{position: nim 1 2, ask: play}]";
        home.write("a.yaml", format!("title: T\nhomework: true\nallow: [{allow}]\nsteps: {steps}"));
        let line = "learn a.yaml --name N --id 1 --wait";
        let output = home.run(line, "b-2\nnext\nstart\n").ok();
        assert!(output.contains("Move 2 of 2") && !output.contains("B-1"), "{output}");
        assert_eq!(output.contains("loses the win"), has_merits, "{output}");
        assert_eq!(output.contains("slipped"), has_merits, "{output}");
    }
}
