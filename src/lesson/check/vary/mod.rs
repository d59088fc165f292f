//! `vary`: which letters each step depends on, and drawing their numbers for a student.

mod filling;
mod ranges;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use filling::{Filling, Use};
use ranges::{MOST_LISTED, Vary};

use crate::lesson::Numbers;
use crate::lesson::file::{LessonFile, StepFile};
use crate::questions::Diagnose;
use crate::text::{excerpt, folded, joined, one_line};
use crate::theory::{Dice, stable_hash};
use crate::yaml::{At, Diagnostic, Node, Notation, Read, Reader, has_error, items, keyword};

/// The place of the lesson's own `vary`. That of a step is the step's number.
const LESSON: usize = 0;
/// What a question is about. Its other texts may be reworded without changing anyone's numbers.
const DEFINING_KEYS: [&str; 7] =
    ["position", "positions", "like", "than", "equals", "heaps", "where"];

/// The numbers of each `vary`, by its place.
pub type Draw = BTreeMap<usize, Numbers>;
/// How many times each `vary` has been drawn again, because its numbers had a fault.
pub type Redraws = BTreeMap<usize, usize>;
/// A letter, after the place of its `vary`.
type Letter = (usize, String);

#[derive(Default)]
pub struct Variation {
    sources: BTreeMap<usize, Source>,
    /// By step number, for the steps that depend on a letter.
    pub steps: BTreeMap<usize, VariedStep>,
    /// The variant that stands for all. It gives the questions their one identity.
    pub model: Draw,
}

struct Source {
    vary: Vary,
    text: String,
    /// What its dice are rolled for. It does not depend on the other steps.
    purpose: String,
}

pub struct VariedStep {
    node: Node,
    /// Those behind the position that it takes over, and then its own, which may hide them.
    letters: Vec<Letter>,
    /// The places of the `vary`s that decide those.
    pub places: BTreeSet<usize>,
    /// The position or positions, as they are written, if they have a letter.
    pub form: Option<String>,
    /// All that decides its numbers and their effect, apart from the student.
    pub lot: String,
}

/// What goes with a position from step to step.
#[derive(Default)]
struct Carried {
    /// The `vary`s whose letters may be used.
    places: Vec<usize>,
    letters: Vec<Letter>,
    form: Option<String>,
    texts: String,
}

impl Variation {
    /// `nodes` are the steps in the YAML tree. `None` comes with an error.
    pub fn of(
        file: &LessonFile,
        nodes: Vec<Node>,
        source: &str,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Self> {
        let steps = items(&file.steps);
        let mut variation = Self::default();
        let is_damaged = |damaged: &[&str]| damaged.contains(&"vary");
        if is_damaged(&file.damaged) || steps.iter().any(|step| is_damaged(&step.damaged)) {
            return None;
        }
        if file.vary.is_none() && steps.iter().all(|step| step.vary.is_none()) {
            return Some(variation);
        }
        let mut faults = Vec::new();
        if let Some(text) = &file.vary {
            variation.add_source(LESSON, text, diagnostics)?;
        }
        // A step that could not be read has a node, and is not among the steps.
        let mut nodes = nodes.into_iter();
        let mut carried = Carried::default();
        for (number, step) in (1..).zip(steps) {
            let node = nodes.find(|node| node.span == step.span)?;
            if let Some(text) = &step.vary {
                variation.add_source(number, text, diagnostics)?;
            }
            faults.extend(variation.add_step(number, step, node, source, &mut carried));
        }
        if faults.is_empty() {
            let texts = [&file.vary].into_iter().chain(steps.iter().map(|step| &step.vary));
            for (place, text) in texts.enumerate() {
                faults.extend(text.as_ref().and_then(|text| variation.unused(place, text)));
            }
        }
        let is_sound = !has_error(&faults);
        diagnostics.extend(faults);
        is_sound.then_some(variation)
    }

    fn add_source(
        &mut self,
        place: usize,
        text: &At<Notation>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<()> {
        let outer = outer(&self.model, place);
        let mut vary = diagnostics.located(text, Vary::compile(&text.0, &outer))?;
        let first = match vary.first(&outer) {
            Ok(Some(first)) => first,
            Ok(None) => return diagnostics.fail(&text.span, NO_NUMBERS, WIDEN),
            Err(fault) => return diagnostics.fail(&text.span, fault.cause, fault.fix),
        };
        self.model.insert(place, first);
        let purpose = squeezed(&text.0);
        self.sources.insert(place, Source { vary, text: one_line(&text.0), purpose });
        Some(())
    }

    /// Reads the step with the model's numbers, to see which letters it uses. Returns its faults.
    fn add_step(
        &mut self,
        number: usize,
        step: &StepFile,
        node: Node,
        source: &str,
        carried: &mut Carried,
    ) -> Vec<Diagnostic> {
        if step.sets_position() {
            *carried = Carried::default();
        }
        let places = [LESSON].into_iter().chain(carried.places.clone()).chain([number]);
        let mut owners = HashMap::new();
        let mut visible = Numbers::default();
        for (place, numbers) in places.filter_map(|place| Some((place, self.model.get(&place)?))) {
            owners.extend(numbers.0.keys().map(|letter| (letter.clone(), place)));
            visible.0.extend(numbers.0.clone());
        }
        if visible.is_empty() {
            return Vec::new();
        }
        let mut filling = Filling::new(&visible, step);
        At::<StepFile>::read(&node, "steps", &mut Reader::filling(source, &mut filling));
        let Filling { uses, mut faults, .. } = filling;
        self.name_source(number, step, &uses);

        let mut letters = carried.letters.clone();
        let mut texts = carried.texts.clone();
        let mut form = carried.form.clone();
        for Use { key, text, letters: used } in &uses {
            let used = used.iter().map(|letter| (owners[letter], letter.clone()));
            letters.extend(used.clone());
            if key == "position" || key == "show" {
                carried.letters.extend(used);
                carried.texts += &squeezed(text);
            }
            if DEFINING_KEYS.contains(&key.as_str()) {
                texts += &squeezed(text);
            }
            if key.starts_with("position") || key == "like" {
                form = Some(one_line(text));
            }
        }
        if step.position.is_some() || step.show.is_some() {
            carried.places.push(number);
            carried.form = form.clone().filter(|_| step.practice.is_none());
        }
        if letters.is_empty() {
            return faults;
        }
        let mut places = BTreeSet::from_iter(letters.iter().map(|&(place, _)| place));
        if places.iter().any(|place| self.sources[place].vary.is_dependent) {
            places.insert(LESSON);
        }
        let sources = places.iter().map(|place| &self.sources[place]);
        let draws = sources.map(|source| source.purpose.clone() + &squeezed(&source.text));
        let lot = texts + &joined(draws, "\n");
        let varied = VariedStep { node, letters, places, form, lot };
        varied.numbers(&self.model).name_in(&mut faults);
        self.steps.insert(number, varied);
        faults
    }

    /// A step's numbers follow its `id`, or else what it asks, and its order among equals.
    fn name_source(&mut self, number: usize, step: &StepFile, uses: &[Use]) {
        let Some(own) = self.sources.get(&number) else { return };
        let texts_under = |keys: &[&str]| {
            let under = uses.iter().filter(|used| keys.contains(&used.key.as_str()));
            BTreeSet::from_iter(under.map(|used| squeezed(&used.text)))
        };
        let mut texts = texts_under(&DEFINING_KEYS);
        if texts.is_empty() {
            texts = texts_under(&["say"]);
        }
        let ask = keyword(&step.ask).map_or("", |kind| kind.keyword);
        let name = match &step.id {
            Some(id) => format!("id {}\n", id.0),
            None => format!("{} {ask} {}\n", own.purpose, joined(texts, " ")),
        };
        let twins = self.sources.values().filter(|other| other.purpose.starts_with(&name)).count();
        self.sources.entry(number).and_modify(|own| own.purpose = format!("{name}{twins}"));
    }

    /// A letter that nothing uses is most likely missing from a text.
    fn unused(&self, place: usize, text: &At<Notation>) -> Option<Diagnostic> {
        let is_used = self.steps.values().any(|step| step.places.contains(&place));
        let letter = excerpt(self.sources[&place].vary.letters.first()?);
        let fix = format!(
            "write one in a position, as `nim {letter}`, or in a text, as {{{{{letter}}}}}"
        );
        (!is_used).then(|| Diagnostic::error(&text.span, "nothing uses the letters of `vary`", fix))
    }

    /// The `vary`s behind a step, as they are written.
    pub fn ranges(&self, step: &VariedStep) -> String {
        joined(step.places.iter().map(|place| &self.sources[place].text), "; ")
    }

    /// `None` if the lesson's numbers leave a step none to draw.
    pub fn draw(&mut self, seed: u64, redraws: &Redraws) -> Option<Draw> {
        let mut draw = Draw::new();
        for (&place, source) in &mut self.sources {
            let round = redraws.get(&place).unwrap_or(&0);
            let dice = &mut Dice::for_purpose(seed, &format!("vary {round} {}", source.purpose));
            draw.insert(place, source.vary.draw(&outer(&draw, place), dice)?);
        }
        Some(draw)
    }

    /// Draws again what is nearest to the step that failed, and now and then all that it uses.
    pub fn redraw(&self, failed: Option<usize>, redraws: &mut Redraws) {
        const OWN_TRIES: usize = 4;
        let lesson = BTreeSet::from([LESSON]);
        let step = failed.and_then(|number| self.steps.get(&number));
        for &place in step.map_or(&lesson, |step| &step.places).iter().rev() {
            let round = redraws.entry(place).or_default();
            *round += 1;
            if !round.is_multiple_of(OWN_TRIES) {
                break;
            }
        }
    }

    /// Every draw that a step can get, or `None` if there are too many. The error is the lesson's
    /// numbers that leave it none.
    pub fn every_draw(&mut self, number: usize) -> Result<Option<Vec<Draw>>, Numbers> {
        let mut draws = vec![Draw::new()];
        for place in &self.steps[&number].places {
            let vary = &mut self.sources.get_mut(place).expect("a step's places have one").vary;
            let mut longer = Vec::new();
            for mut draw in draws {
                let outer = outer(if vary.is_dependent { &draw } else { &self.model }, *place);
                let Ok(listing) = vary.listing(&outer) else { return Err(outer) };
                if !listing.is_complete || longer.len() + listing.variants.len() > MOST_LISTED {
                    return Ok(None);
                } else if listing.variants.is_empty() {
                    return Err(outer);
                }
                for values in &listing.variants {
                    draw.insert(*place, vary.numbers(values));
                    longer.push(draw.clone());
                }
            }
            draws = longer;
        }
        Ok(Some(draws))
    }

    /// The draw, with the model's numbers for what it leaves open.
    pub fn completed(&self, draw: Draw) -> Draw {
        self.model.clone().into_iter().chain(draw).collect()
    }
}

pub const NO_NUMBERS: &str = "no numbers can be found that fit `vary`";
pub const WIDEN: &str =
    "write each range from its least number to its greatest, and check any `if`";

impl VariedStep {
    pub fn numbers(&self, draw: &Draw) -> Numbers {
        let mut numbers = Numbers::default();
        for (place, letter) in &self.letters {
            numbers.0.insert(letter.clone(), draw[place].0[letter]);
        }
        numbers
    }

    /// Those numbers and any that they hide, which together tell its variants apart.
    pub fn values(&self, draw: &Draw) -> Vec<i64> {
        self.letters.iter().map(|(place, letter)| draw[place].0[letter]).collect()
    }

    /// The step with these numbers in it, and the faults of putting them there. `file` is the
    /// step as it is written.
    pub fn read(
        &self,
        file: &StepFile,
        numbers: &Numbers,
        source: &str,
    ) -> (At<StepFile>, Vec<Diagnostic>) {
        let mut filling = Filling::new(numbers, file);
        let step = At::read(&self.node, "steps", &mut Reader::filling(source, &mut filling));
        (step.expect("the step has been read before"), filling.faults)
    }
}

impl Numbers {
    /// Says in each fault which variant has it.
    pub(super) fn name_in(&self, faults: &mut [Diagnostic]) {
        for fault in faults {
            fault.cause = format!("with {self}, {}", fault.cause);
        }
    }
}

/// The lesson's numbers, as the `vary` at `place` sees them.
fn outer(draw: &Draw, place: usize) -> Numbers {
    draw.get(&LESSON).filter(|_| place != LESSON).cloned().unwrap_or_default()
}

fn squeezed(text: &str) -> String {
    folded(text).split_whitespace().collect()
}

pub fn hashed(text: &str) -> String {
    format!("{:016x}", stable_hash(text.as_bytes()))
}
