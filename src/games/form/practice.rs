//! The skills of adding up stars and arrows, and of playing switches.

use crate::game::{Explain, Position};
use crate::games::Catalogue;
use crate::quiz::Generator;
use crate::text::joined;
use crate::theory::Dice;
use crate::tutor::Ask;

pub const SKILLS: &[Generator] = &[STARS, SWITCHES];

const STARS: Generator = Generator {
    asks: &[Ask::CLASS, Ask::CLASS, Ask::VALUE, Ask::MOVE],
    lost_percent: None,
    explain: Explain::Theory,
    ..Generator::new("stars", "add up stars and arrows", stars)
};

const SWITCHES: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::WINNER],
    lost_percent: None,
    explain: Explain::Theory,
    ..Generator::new("switches", "move where the most is at stake", switches)
};

/// Each has arrows and a star in it, and so few arrows are left over that the stars may matter.
fn stars(level: usize, dice: &mut Dice) -> Position {
    const TERMS: [(&str, i32); 7] =
        [("^", 1), ("v", -1), ("*", 0), ("^*", 1), ("v*", -1), ("^^", 2), ("vv", -2)];
    let ups: i32 = dice.one_of([-2, -1, -1, 0, 0, 0, 1, 1, 2]);
    loop {
        let terms =
            Vec::from_iter((0..3 + level / 2).map(|_| TERMS[dice.index(5 + level.min(1) * 2)]));
        let has = |sign| terms.iter().any(|(term, _)| term.contains(sign));
        if has('*')
            && (has('^') || has('v'))
            && terms.iter().map(|(_, ups)| ups).sum::<i32>() == ups
        {
            return sum(terms.iter().map(|(term, _)| term), dice.percent(50));
        }
    }
}

/// The hottest switch has neither the mover's best end nor their best mean. The number makes the
/// game so close that only that switch wins, or else that it just fails.
fn switches(level: usize, dice: &mut Dice) -> Position {
    let mut temperatures = Vec::from_iter(1..=4 + level as i64);
    dice.shuffle(&mut temperatures);
    temperatures.truncate(2 + level.div_ceil(2));
    temperatures.sort_unstable_by(|a, b| b.cmp(a));
    let mut means = Vec::from_iter(temperatures.iter().map(|_| dice.roll(0..=6) as i64 - 4));
    let decoy = 1 + dice.index(means.len() - 1);
    means[decoy] = means[0] + temperatures[0] - temperatures[decoy] + dice.roll(1..=2) as i64;

    // All this is counted in the mover's favour. Whoever takes the last switch wins a total of 0.
    let gains =
        temperatures.iter().zip([1, -1].into_iter().cycle()).map(|(gain, sign)| gain * sign);
    let total = means.iter().sum::<i64>() + gains.sum::<i64>();
    let needed = i64::from(temperatures.len().is_multiple_of(2));
    let number = needed - total - i64::from(dice.percent(Generator::USUAL_LOST_PERCENT));

    let is_rights_turn = dice.percent(50);
    let sign = if is_rights_turn { -1 } else { 1 };
    let switch =
        |(mean, gain): (&i64, &i64)| format!("{{{}|{}}}", sign * mean + gain, sign * mean - gain);
    let mut terms = Vec::from_iter(means.iter().zip(&temperatures).map(switch));
    dice.shuffle(&mut terms);
    terms.extend((number != 0).then(|| (sign * number).to_string()));
    sum(terms, is_rights_turn)
}

fn sum(terms: impl IntoIterator<Item = impl std::fmt::Display>, is_rights_turn: bool) -> Position {
    let turn = if is_rights_turn { " turn=right" } else { "" };
    let text = format!("game {}{turn}", joined(terms, " + game "));
    Catalogue::default().parse(&text).expect("the terms are values")
}
