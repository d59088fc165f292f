//! Setting up a form, by its options.

use crate::game::{Alone, Drawing, Edit, FormGame, Workbench, appended, removed, replaced};
use crate::page::Spot;
use crate::text::joined;
use crate::theory::{GameValue, Player, WrittenForm};

/// What can be added to an option, and how that tool is called.
const STEPS: [(&str, &str); 4] = [("1", "+ 1"), ("-1", "− 1"), ("1/2", "+ 1/2"), ("*", "+ *")];

pub fn workbench(game: &Alone<FormGame>) -> Workbench {
    let mut bench = Workbench::new(game.figure(None));
    let [Some(left), Some(right)] = Player::BOTH.map(|player| game.shown_options(player)) else {
        return bench;
    };
    let options_of = |player| if player == Player::Left { &left } else { &right };
    let with = |player, own: Vec<WrittenForm>| {
        if player == Player::Left { written(&own, &right) } else { written(&left, &own) }
    };
    // Each option, with its row of the figure.
    let mut options = Vec::new();
    for (player, first_row) in [(Player::Left, 1), (Player::Right, 1 + left.len().max(1))] {
        options.extend((0..options_of(player).len()).map(|at| (player, at, first_row + at)));
    }
    for (step, tool) in STEPS {
        let step: GameValue = step.parse().expect("a step is a value");
        let edit = |&(player, at, row): &(Player, usize, usize)| {
            let own = options_of(player);
            let changed = own[at].value().plus(&step).ok()?;
            let name = format!("Change {player}'s option {} to {changed}", own[at]);
            Some(Edit::at(row, Spot::LABEL, name, with(player, replaced(own, at, changed.into()))))
        };
        let advice = format!("Pick an option to add {step} to it.");
        bench.add_tool(tool, &advice, options.iter().filter_map(edit).collect());
    }
    let removal = |&(player, at, row): &(Player, usize, usize)| {
        let own = options_of(player);
        let name = format!("Remove {player}'s option {}", own[at]);
        Edit::at(row, Spot::LABEL, name, with(player, removed(own, at)))
    };
    bench.add_tool("Remove", "Pick an option.", options.iter().map(removal).collect());
    for player in Player::BOTH {
        let own = options_of(player);
        let mut nimbers = (0..).map(|star| WrittenForm::from(GameValue::nimber(star)));
        let new = nimbers.find(|nimber| !own.contains(nimber)).expect("the options are few");
        bench.add_button(format!("Give {player} an option"), with(player, appended(own, new)));
    }
    bench
}

fn written(left: &[WrittenForm], right: &[WrittenForm]) -> String {
    let [left, right] = [left, right].map(|side| joined(side.iter().map(WrittenForm::ascii), ","));
    format!("game {{{left}|{right}}}")
}
