//! Answers and positions as people type them.

use super::sitting::*;
use crate::game::{Position, Solver};
use crate::lesson::Action;
use crate::progress::Grade;
use crate::runner::Start;
use crate::text::Misread;
use crate::tutor::Question;

pub fn question(keys: &str) -> Question {
    let lesson = lesson(&format!("title: T\nsteps: [{{{keys}}}]"));
    let Action::Ask(exercise) = &lesson.steps[0].action else { panic!("{keys} asks nothing") };
    exercise.question.clone()
}

/// Each of the `lines`, parted by `|`, reads as the answer that is printed as `meaning`.
#[track_caller]
pub fn assert_read(keys: &str, cases: &[(&str, &str)]) {
    let question = question(keys);
    let mut faults = Vec::new();
    for (meaning, lines) in cases {
        for line in lines.split('|') {
            let read = match question.read(line) {
                Ok(answer) => answer.to_string(),
                Err(Misread::Ambiguous(readings)) => readings.join(" or "),
                Err(Misread::Illegal { .. }) => "illegal".to_owned(),
                Err(Misread::RunTogether(_)) => "run together".to_owned(),
                Err(Misread::Faulty(why) | Misread::Outside(why)) => why,
                Err(Misread::Unworked) => "unworked".to_owned(),
                Err(Misread::Unreadable) => "unreadable".to_owned(),
            };
            faults.extend((read != *meaning).then(|| format!("`{line}` is {read}, not {meaning}")));
        }
    }
    assert!(faults.is_empty(), "{keys}: {faults:#?}");
}

#[test]
fn values() {
    assert_read(
        "position: nim 3 4 5, ask: value",
        &[
            (
                "5",
                "5|2²+2⁰|2^2+2^0|2**2 + 1|101₂|101 base 2|0b101|*5|five|it's 5|5 I think|4+1=5|5=4+1|(5)|５",
            ),
            (
                "5",
                "the nim-sum is 5.|nim sum = 5|\"5\"|g(7)=5|5 because the 2s cancel|05|four plus one|5?",
            ),
            ("8", "2³|2^3|2 ** 3|2 to the power of 3"),
            ("2", "3 xor 4 xor 5 = 2|2 = 3⊕4⊕5|²|②"),
            ("121", "one hundred and twenty-one|11²"),
            ("1000000", "10⁶|1,000,000|1.000.000"),
            ("1080 or 27/25", "1.080|1,080"),
            ("unworked", "3 xor 4 xor 5|3⊕4⊕5|3^4^5|3^4|*1+*3"),
            ("unreadable", "1,75|4,1|1 080|①②|2*3|(1+1)/2|5 or 6|not 5|1e3|2⁶⁴|102₂|0x10"),
        ],
    );
    assert_read("position: nim 2 3, ask: value", &[("unworked", "2^3"), ("8", "2³")]);
    assert_read(
        "position: towers BBWB, ask: value",
        &[
            (
                "7/4",
                "7/4|1¾|1 ¾|1,75|1.75|1 3/4|1+3/4|1³⁄₄|1+1-1/2+1/4|one and three quarters|7/2²|+7 / 4",
            ),
            ("-3/2", "-1½|−1.5|minus one and a half|-1 1/2|-2+1/2"),
            ("1/2", "½|.5|a half|half|one half"),
            ("9/8", "1.125"),
            ("7/4 or 1/4", "1-3/4"),
            ("1/2", "1 - 1/2|+1 -1/2"),
            ("-7/4", "-1-3/4"),
            ("unreadable", "7/0|1/2/3"),
        ],
    );
}

#[test]
fn lists() {
    const UNEQUAL: &str =
        "One side of an equation is 6, and the other is 7. Give the one that you mean.";
    assert_read(
        "position: nim 3 max=2, ask: values, heaps: 0..3",
        &[
            ("0, 1, 2, 0", "g(0)=0, g(1)=1, g(2)=2, g(3)=0|1:1, 0:0, 3:0, 2:2|0->0 1->1 2->2 3->0"),
            ("0, 1, 2, 0", "0=0, 1=1, 2=2, 3=0|heap 3: 0, heap 2: 2, heap 1: 1, heap 0: 0"),
            (
                "Give one number for each of 0 to 3.",
                "g(1)=1, g(2)=2, g(3)=0, g(4)=1|0:0 0:1 2:2 3:0",
            ),
        ],
    );
    assert_read(
        "position: nimr rows=8 1/8 1/5 3/7, ask: gaps",
        &[
            (
                "6, 3, 3",
                "6 3 3|(6,3,3)|[6; 3; 3]|6, 3 and 3|six three three|the gaps are 6, 3, 3|A=6 B=3 C=3",
            ),
            ("6, 3, 3", "gaps: 4+2, 3, 2+1|(6) (3) (3)|A:6, B:3, C:3"),
            (
                "6, 3, 3",
                "B=3 A=6 C=3|6 in A, 3 in C, 3 in B|gap C is 3, gap A is 6, B has 3|3: 3, 1: 6, 2: 3",
            ),
            ("6, 3", "6 3"),
            (UNEQUAL, "6=7 3 3|6=4+3, 3, 3"),
            ("run together", "633|63 3|033"),
            ("unreadable", "6.3.3|A=6 A=3 C=3|A=6 C=3|B=3 6 3|6,000 3|6 3 99999999999999999999"),
        ],
    );
    assert_read(
        "position: 'nim 7 take=1,3,4', ask: lost, heaps: 0..7",
        &[
            (
                "0, 2, 7",
                "{0,2,7}|0, 2 and 7|7 2 0|0, 2, and 7|heaps 0, 2 & 7|the lost heaps are 0 2 7",
            ),
            ("0, 2, 7", "0 2 7 are lost|0, 2, 7, ...|0, 2 and 7 lose"),
            ("0, 1, 2, 7", "0-2, 7|0 to 2 and 7|0..2 7"),
            ("Write the whole list out, up to 7.", "0, 2, ...|{0, 2, …}"),
            ("unreadable", "0 2 7 are won|0 but not 2|7 to 2|0-2-7"),
            ("none", "none|{}|∅|there are none|none are lost"),
        ],
    );
    assert_read(
        "position: nim 5 2 6, ask: binary",
        &[
            ("4+1, 2, 4+2", "5=4+1, 2=2, 6=4+2|4+1=5, 2, 2+4=6|6=4+2, 5=4+1, 2=2|2²+2⁰, 2¹, 2²+2¹"),
            (
                "4+1, 2, 4+2",
                "(4,1), (2), (4,2)|4 1, 2, 4 2|4 + 1 2 4 + 2|(4+1, 2, 4+2)|A: 4+1, B: 2, C: 4+2",
            ),
            ("4+1, 2, 4+2", "B=2, A=4+1, C=4+2|101=4+1, 10=2, 110=4+2"),
            ("4+2, 2, 4+1", "4+2, 2, 4+1|5=4+2, 2=2, 6=4+1"),
            (UNEQUAL, "6=4+2+1, 2, 4+2"),
        ],
    );
}

#[test]
fn winners() {
    assert_read(
        "position: nim 1 2, ask: winner",
        &[
            (
                "first",
                "player 1|N-position|won|P1|1st|the first player wins|player one|the player to move",
            ),
            (
                "first",
                "it's an N position|second loses|whoever moves first|I go first|the first one|not lost",
            ),
            (
                "second",
                "P-position|lost|player 2|2nd|the first player loses|first cannot win|the other player",
            ),
            (
                "first",
                "I win|I'm winning|I beat the opponent|first beats second|won by the first player",
            ),
            ("second", "I lose|I can't win|first has no winning move|first is beaten by second"),
            ("unreadable", "red|no winner|I can't|beats first|first or second|yes|1|2|I am lost"),
        ],
    );
    assert_read(
        "position: nimr rows=4 1/3, ask: winner",
        &[
            (
                "blue",
                "blue wins i think|B|RED loses|lost for red|blue, because red is stuck|not red|second",
            ),
            (
                "blue",
                "blue beats red|red loses to blue|blue wins against red|red never wins|I lose",
            ),
            ("blue", "blue wins, not red|blue wins, red cannot win|blue has a winning strategy"),
            ("red", "red wins and blue loses|won for RED|red moves first and wins"),
        ],
    );
    assert_read("position: nimr rows=4 1/3 turn=blue, ask: winner", &[("blue or red", "I win")]);
    assert_read("position: nim 1 2, ask: play, as: choose", &[("first or second", "I win")]);
}

#[test]
fn moves_on_heaps() {
    assert_read(
        "position: nim 3 4 5, ask: move",
        &[
            (
                "A-2",
                "remove 2 from pile A|(1,4,5)|3->1|3 → 1|1 4 5|5,4,1|reduce A to 1|A by 2|two from a",
            ),
            (
                "A-2",
                "take 2 stones off heap A|I would take 2 from A|from A take 2|leave 1 in A|a: 3 to 1|`A-2`",
            ),
            (
                "A-2",
                "take 2 from the heap of 3|take 2 from heap 1|A to 1 please|A minus 2|my move is A-2",
            ),
            ("B-4", "take all from B|empty heap B|remove heap B|(3,5)|3 0 5|take 2² from B"),
            ("B-1", "take a counter from B"),
            (
                "A-2",
                "A should be 1|take two from the first pile|take 2 from A leaving 1|A from 3 to 1",
            ),
            ("none", "there isn't one|every move loses"),
            ("unreadable", "so lost|I can't|not"),
            ("C-1 or A-1", "take 1 from heap 3"),
            ("C-2 or C-3", "5-2"),
            (
                "none",
                "no|there is none|no move wins|nothing|it is lost|I can't win|there are no winning moves",
            ),
            ("illegal", "A-4|D-1|A=7|A 4 to 1|(3,4,6)"),
            ("unreadable", "3|pass|(1,1,5)|A-1.5|not lost|take 1,000 from A"),
        ],
    );
    assert_read("position: nim 3 3 5, ask: move", &[("A-2 or B-2", "3->1"), ("B-2", "(3,1,5)")]);
    assert_read(
        "position: nim 7, ask: move",
        &[("A-3", "3|i take 3|leave 4|7-3=4"), ("A-3 or A-4", "(3)")],
    );
    assert_read(
        "position: lasker 1 5, ask: move",
        &[("B=2+3", "split B into 2 and 3|5->2+3|(1,2,3)|split 5 into 2 and 3|split 2 off B")],
    );
    assert_read(
        "position: kayles 10, ask: move",
        &[
            ("A=3+5", "4-5|4 and 5|a4-5|knock down pins 4 and 5|pins 5-4 in row A|A=3+5"),
            ("A=4+5", "(4,5)|pin 5|4+5|5th pin"),
            ("A=3+5 or A=4+5", "4,5|4 5"),
            ("A=4+4", "4,4|4 and 4"),
            ("A=1+8", "the second pin"),
        ],
    );
    assert_read(
        "position: kayles 10 3, ask: move",
        &[
            ("Say which, as in “A pins 2-3”.", "take 2 pins from A|knock down two pins in row A"),
            ("Say which, as in “B pin 2”.", "take 1 pin from B"),
            ("B-2", "take 2 pins from B"),
            ("illegal", "take 3 pins from A|take 2 pins from C"),
        ],
    );
}

#[test]
fn moves_in_games_that_are_written_as_rules() {
    let assert_moves =
        |position, cases| assert_read(&format!("position: {position}, ask: move"), cases);
    assert_moves(
        "wythoff 7 10",
        &[
            (
                "left 3",
                "3 left|move left by 3|move the queen 3 squares left|4 10|to (4,10)|(7,10) -> (4,10)",
            ),
            ("diagonal 3", "3 diagonally|diag 3"),
            ("illegal", "30 left"),
            ("unreadable", "left to 3|left column 3|not left 3|left 3 down 3|(6,10) -> (4,10)"),
        ],
    );
    assert_moves(
        "wythoff 5 5",
        &[
            ("diagonal 3 or diagonal 2", "2 2"),
            ("diagonal 3", "(2,2)"),
            ("unreadable", "take 2 and 5"),
        ],
    );
    assert_moves(
        "fibonacci 20",
        &[
            ("take 2", "2|take 2 counters|2 stones|leave 18|20 -> 18|A-2"),
            ("take 18", "18|leave 2"),
        ],
    );
    assert_moves(
        "grundys 9 5",
        &[
            ("B split off 2", "split 2 off B|split B into 2 and 3|B=2+3|5 -> 3+2|(9,2,3)"),
            ("A split off 2", "split 9 into 7 and 2|2+7"),
        ],
    );
    assert_moves(
        "staircase 2 3 1 4",
        &[
            ("move 2 from 4", "move 2 coins from stair 4|2 from the fourth stair|2 3 3 2"),
            ("move 1 from 4", "move a coin from 4"),
            ("unreadable", "stair 2, 1 coin"),
        ],
    );
    assert_moves(
        "nimble 0 1 0 2",
        &[
            ("from 4 to 2", "to 2 from 4|move a coin from square 4 to square 2|1 coin from 4 to 2"),
            ("illegal", "from 2 to 4"),
        ],
    );
    assert_moves(
        "turtles HHTH",
        &[
            ("turn 4", "4|flip 4|turn over coin 4|turn the fourth coin|HHTT"),
            ("turn 3 and 4", "turn 4 and 3|flip coins 3 and 4|3 & 4"),
            ("illegal", "3"),
            ("unreadable", "turn 2 coins"),
        ],
    );
    assert_moves(
        "moore 3 4 5",
        &[
            (
                "take 1 from 1 and 2 from 3",
                "take 2 from 3 and 1 from 1|2 4 3|take 1 from heap 1 and 2 from heap 3",
            ),
            ("take 1 from 3", "from 3 take 1|1 3"),
            ("unreadable", "take 2 from the heap of 3|1 from B"),
        ],
    );
    assert_read("position: fibonacci 6, ask: all-moves", &[("take 2, take 4", "4 2|2, 4|2 and 4")]);
}

#[test]
fn lists_of_moves_in_games_that_are_written_as_rules() {
    assert_read(
        "position: wythoff 2 2, ask: all-moves",
        &[(
            "left 1, down 1, diagonal 2",
            "(0,0), (1,2), (2,1)|(0,0) (1,2) and (2,1)|{(0,0),(1,2),(2,1)}",
        )],
    );
    assert_read(
        "position: turtles HHTH, ask: all-moves",
        &[("turn 1, turn 2", "turn 1 and turn 2|1, 2"), ("turn 1 and 2", "turn 2 and 1")],
    );
}

/// Where no place is named, the order of the numbers is all that tells them apart.
#[test]
fn numbers_of_a_name_never_change_places() {
    let lesson = lesson(
        "title: T\ngames: {g: {shape: '(a, b)', moves: {'take {k} and {l}': \
         '(a, b) -> (a-k, b-l) for k in 1..a, l in 1..b'}}}\nsteps: [{position: g 1 4, ask: move}]",
    );
    let Action::Ask(exercise) = &lesson.steps[0].action else { panic!("it asks for a move") };
    assert_eq!(exercise.question.read("take 1 & 4").unwrap().to_string(), "take 1 and 4");
    assert!(matches!(exercise.question.read("take 4 and 1"), Err(Misread::Illegal { .. })));
}

#[test]
fn the_example_of_a_move_in_a_defined_game_is_no_move() {
    let cases = [
        ("fibonacci 4", "take <number>"),
        ("staircase 1 2", "move <number> from <place>"),
        ("turtles H TH", "A turn <place>"),
    ];
    for (position, example) in cases {
        assert_eq!(position.parse::<Position>().unwrap().wording().example_move, example);
    }
}

#[test]
fn counts_and_members_of_a_family() {
    assert_read(
        "positions: 'nim n max=3 for n in 0..60', ask: count",
        &[
            (
                "16",
                "16 of them|16 of 61|16/61|16 out of the 61 are lost|16 lost positions|count: 16|16!",
            ),
            ("unworked", "2*8|4 x 4"),
            ("unreadable", "45 are won|16 of 60|8 pairs|8 twos|16 or less"),
        ],
    );
    assert_read(
        "say: How many?, ask: number, equals: 6",
        &[("6", "6 ways|six paths in all"), ("3 or 6", "3!"), ("3/4", "three quarters")],
    );
    assert_read(
        "positions: 'nim a b for a in 1..9, b in 1..9', ask: find",
        &[
            ("4 5", "four five|heaps of 4 and 5|I think 2², 5|b: 5, a: 4"),
            ("There is such a position. Look again.", "none"),
        ],
    );
    let which = "positions: [nim 1, nim 1 2, nim 1 1, nim 2 2], ask: which";
    assert_read(
        which,
        &[
            ("3, 4", "3-4|3+4|the third and the fourth one|3rd and 4th|positions 3 and 4 are lost"),
            ("3, 4", "all but 1 and 2|nim 1 1, nim 2 2|3. 4."),
            ("4", "nim 2 2"),
        ],
    );
    assert_read(
        &format!("{which}, where: won"),
        &[("1, 2", "1 and 2 win"), ("unreadable", "3 is lost")],
    );
    assert_read("position: nim 5 6, ask: table", &[("run together", "41")]);
}

#[test]
fn moves_on_boards() {
    assert_read(
        "position: nimr rows=8 1/8 2/7, ask: move",
        &[
            (
                "B2-B4",
                "move b up 2|b forward 2|advance b by 2|B to row 4|from b2 to b4|red b2 -> b4|b₄|b 2 up",
            ),
            (
                "B2-B4",
                "move column B up two fields|b up to 4|advance to b4|slide the piece in column b to 4",
            ),
            ("B2-B1", "b down 1|b back one"),
            ("B2-B4 or B2-B6", "advance b4"),
            ("illegal", "b down 2|b up 5|c4|b3-b4"),
            ("unreadable", "b 2 fields|b-2|b^2"),
        ],
    );
    assert_read(
        "position: towers BBB WB, ask: move",
        &[
            ("A1", "a1|take stone 1 from tower A|remove 3 stones from A|the bottom stone of A"),
            ("A1 or A3", "take 1 from A"),
        ],
    );
    assert_read(
        "position: chomp 4 4 3, ask: move",
        &[("C2", "2c|row 2, column C|chomp c2|C:2"), ("unreadable", "take 2 off C|3 2")],
    );
    assert_read(
        "position: nimbi, ask: legal",
        &[("2-7", "take stones 2, 4 and 7|from 2 to 7|{2,4,7}")],
    );
}

#[test]
fn lists_of_moves() {
    assert_read(
        "position: nim 1 2 3 4 5, ask: all-moves",
        &[
            (
                "A-1, C-1, E-1",
                "A-1, C-1, and E-1|{a-1, c-1, e-1}|a1 c1 e1|take 1 from A or take 1 from C, e-1",
            ),
            ("A-1, C-1", "(0,2,3,4,5), (1,2,2,4,5)"),
            ("A-1", "(0,2,3,4,5)|0,2,3,4,5"),
        ],
    );
    assert_read(
        "position: kayles 6, ask: all-moves",
        &[("A-1, A-2", "1 2|1 and 2|1, 2"), ("A=2+2", "3-4|3 and 4|pins 3,4")],
    );
    assert_read(
        "position: nimbi, ask: all-moves",
        &[("1, 2", "1, 2|1 and 2"), ("1-2", "1 2"), ("illegal", "1 5")],
    );
}

#[test]
fn choices() {
    let keys = |texts: [&str; 3]| {
        let choices = texts.map(|text| format!("{{text: '{text}', right: true}}"));
        format!("ask: choice, choices: [{}]", choices.join(", "))
    };
    assert_read(
        &keys(["Jump over BLUE", "BLUE may not retreat.", "**Retreat** to H4, or H3"]),
        &[
            (
                "1",
                "1|(1)|1.|option 1|one|the first one|jump over blue|jump|I think it is 1|1. Jump over BLUE",
            ),
            ("3", "retreat|retreat to h4|#3"),
            ("1 or 2", "blue"),
            ("unreadable", "4|0|may retreat|banana|-1"),
        ],
    );
    assert_read(&keys(["Three", "Thirteen", "Eleven"]), &[("1", "three"), ("3", "3|11|eleven")]);
    let players = keys(["The second player", "The first player", "There is no odd gap"]);
    assert_read(
        &players,
        &[("2", "first|the first"), ("1", "first option"), ("unreadable", "odd|the first one")],
    );
    assert_read(&keys(["Yes", "No", "Not yet"]), &[("1", "y|yes!"), ("2", "no|N")]);
}

#[test]
fn positions() {
    let cases = [
        ("nim 3 4 5", "Nim(3,4,5)|nim [3, 4, 5]|the game of Nim: 3, 4, 5|nim three four five"),
        ("nim 1000000", "nim 10⁶|nim 10^6"),
        (
            "nim 21 take=1,3,4",
            "nim 21 take={1,3,4}|nim(21) take = {1, 3, 4}|subtraction game take=[4 3 1] 21",
        ),
        ("chomp 4 3", "chomp 2² 3"),
        ("turtles HHHT", "turtles H³T"),
        ("kayles 5", "octal 5 code=·77|octal 5 code=0·77|octal 5 code=.77"),
        ("octal 18 code=0.137", "Dawson's chess 18|Dawson’s Chess(18)"),
        ("nimr rows=8 1/8", "Northcott rows=8 1/8|Northcott's game rows=8 1/8"),
        ("lasker 3 + nim 9 max=3", "Lasker's Nim 3 + Bachet's game 9 max=3"),
    ];
    for (usual, others) in cases {
        others
            .split('|')
            .for_each(|other| assert_eq!(other.parse::<Position>(), usual.parse(), "{other}"));
    }
    let refusal = |text: &str| text.parse::<Position>().unwrap_err().to_string();
    assert!(refusal("nim 21 take=1 3 4").contains("ambiguous"));
    assert!(
        refusal("turtles (H,H,T)").contains("write `HHT` for one part, or `H H T` for several")
    );
    assert!(refusal("octal 9 code=0.3̇").contains("recurring"));
    assert!(refusal("nim twenty one").contains("whole number"));
    assert!(refusal("nim 1½").contains("whole number"));
    assert!(refusal("nim 10¹⁹").contains("limit"));
}

#[test]
fn a_name_that_looks_like_a_word_is_still_a_heap() {
    let position: Position = format!("nim {}", "2 ".repeat(1000)).parse().unwrap();
    for legal in Solver::default().winning_moves(&position, 1).into_iter().chain(position.moves()) {
        assert_eq!(position.read_move(&legal.to_string()).as_ref(), Ok(&legal));
    }
}

#[test]
fn a_stuck_student_is_shown_the_way_to_a_hint_at_no_cost() {
    let cries = [
        "idk", "i dont understand", "I don’t know", "no idea", "I'm lost", "what?", "???",
        "help me",
    ];
    for ask in ["move", "value", "winner", "play", "choice, choices: [{text: A, right: y}]"] {
        let lesson = lesson(&format!("title: T\nsteps: [{{position: nim 2, ask: {ask}}}]"));
        let mut sitting = Sitting::new(PIPE);
        let mut cries = cries.iter();
        sitting.learn(&lesson, Start::Resume, |asked| {
            cries.next().map(|cry| cry.to_string()).or_else(|| expert(asked))
        });
        assert_eq!(
            (sitting.text.matches("Type `hint`").count(), sitting.labels()),
            (8, vec!["Correct"]),
            "{ask}"
        );
        let first = &lesson.questions().next().unwrap().key;
        assert_eq!(sitting.progress.lessons[&key(&lesson)].best(first), Some(Grade::Unaided));
        let mut sitting = Sitting::new(PIPE);
        sitting.learn(&lesson, Start::Resume, typing(&["\"hint\"", "`hint`", "hint please"]));
        assert_eq!(sitting.text.matches("Hint:").count(), 3);
    }
}
