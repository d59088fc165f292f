//! Whose work each hand-in is.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use jiff::Timestamp;

use super::work::FileWork;
use super::{CreditNote, HandIn, LessonRecord, QuizWork, Reset, Student};
use crate::text::folded;

/// A hand-in, and the file that it came from.
pub(super) struct Submission {
    pub path: String,
    pub lessons: Vec<LessonRecord>,
    pub quizzes: Vec<QuizWork>,
    pub resets: Vec<Reset>,
    exported: Timestamp,
    student: Student,
    /// The words of the name, without case or accents.
    name_words: BTreeSet<String>,
    events: BTreeSet<String>,
    /// The time of the first reset, and the events that resets have hidden.
    reset_traces: Vec<String>,
}

/// A student, and those of their files that count, with any from before a reset first.
pub(super) struct Folder<'a> {
    pub student: Student,
    pub files: Vec<&'a Submission>,
}

/// The files of one person.
type Pile<'a> = Vec<&'a Submission>;

/// A student is a number, or else a name. They come in the order of their names.
pub(super) fn sort_by_student<'a>(
    files: &'a [Submission],
    notes: &mut Vec<CreditNote>,
) -> Vec<Folder<'a>> {
    let mut by_number: BTreeMap<String, Pile> = BTreeMap::new();
    let mut unnumbered = Vec::new();
    for file in files {
        match &file.student.id {
            Some(id) => by_number.entry(id.to_lowercase()).or_default().push(file),
            None => unnumbered.push(file),
        }
    }
    let mut piles: Vec<Pile> =
        by_number.into_values().flat_map(|files| people_with_one_number(files, notes)).collect();
    let namesakes = Namesakes::of(&piles, &unnumbered);
    notes.extend(namesakes.with_the_same_work(&piles));
    // A file with no number joins the one namesake with whom it has work in common. Otherwise it
    // stays apart, as a row too many is easier to mend than two people's marks in one.
    let mut by_name: BTreeMap<String, Pile> = BTreeMap::new();
    for file in unnumbered {
        match namesakes.owner_of(file) {
            Some(owner) => piles[owner].push(file),
            None => by_name.entry(file.name()).or_default().push(file),
        }
    }
    for (name, files) in &by_name {
        if let Some(numbered) = namesakes.by_name.get(name) {
            let name = files[0].student.name.clone();
            let numbers = numbers(numbered, &piles);
            notes.push(CreditNote::Unnumbered { name, files: paths(files), numbers });
        }
    }
    piles.extend(by_name.into_values());
    let mut folders = Vec::from_iter(piles.into_iter().filter_map(|pile| Folder::of(pile, notes)));
    folders.sort_by_cached_key(|folder| {
        (folder.student.name.to_lowercase(), folder.student.id.clone())
    });
    notes.extend(shared_work(&folders));
    folders
}

/// A slip in a number must not add one student's work to another's. So files that have neither a
/// like name nor work in common stay apart.
fn people_with_one_number<'a>(files: Pile<'a>, notes: &mut Vec<CreditNote>) -> Vec<Pile<'a>> {
    if files.len() == 1 {
        return vec![files];
    }
    let mut people: Vec<Pile> = Vec::new();
    let mut by_trace: HashMap<&str, usize> = HashMap::new();
    for file in files {
        let has_like_name = |pile: &Pile| {
            let other = &pile[0].name_words;
            file.name_words.is_subset(other) || other.is_subset(&file.name_words)
        };
        let place = file.traces().find_map(|trace| by_trace.get(trace).copied());
        let place = place.or_else(|| people.iter().position(has_like_name)).unwrap_or(people.len());
        if place == people.len() {
            people.push(Vec::new());
        }
        people[place].push(file);
        by_trace.extend(file.traces().map(|trace| (trace, place)));
    }
    if people.len() > 1 {
        notes.push(CreditNote::SharedNumber(
            people.iter().map(|pile| pile[0].student.clone()).collect(),
        ));
    }
    people
}

/// The students who have a number, each known by the place of their pile.
#[derive(Default)]
struct Namesakes<'a> {
    by_name: HashMap<String, BTreeSet<usize>>,
    /// Only for a name that several have, or that a file without a number has.
    by_name_and_trace: HashMap<(String, &'a str), BTreeSet<usize>>,
}

impl<'a> Namesakes<'a> {
    fn of(piles: &[Pile<'a>], unnumbered: &[&Submission]) -> Self {
        let mut index = Self::default();
        let files = || {
            let piles = piles.iter().enumerate();
            piles.flat_map(|(place, pile)| pile.iter().map(move |&file| (place, file)))
        };
        for (place, file) in files() {
            index.by_name.entry(file.name()).or_default().insert(place);
        }
        let unnumbered: HashSet<String> = unnumbered.iter().map(|file| file.name()).collect();
        for (place, file) in files() {
            let name = file.name();
            if index.by_name[&name].len() > 1 || unnumbered.contains(&name) {
                for trace in file.traces() {
                    index.by_name_and_trace.entry((name.clone(), trace)).or_default().insert(place);
                }
            }
        }
        index
    }

    fn owner_of(&self, file: &'a Submission) -> Option<usize> {
        let akin =
            file.traces().filter_map(|trace| self.by_name_and_trace.get(&(file.name(), trace)));
        let owners: BTreeSet<usize> =
            akin.flat_map(|owners| owners.iter().take(2)).copied().collect();
        owners.first().copied().filter(|_| owners.len() == 1)
    }

    fn with_the_same_work(&self, piles: &[Pile]) -> Vec<CreditNote> {
        let mut doubled: BTreeMap<&String, BTreeSet<usize>> = BTreeMap::new();
        for ((name, _), owners) in &self.by_name_and_trace {
            if owners.len() > 1 {
                doubled.entry(name).or_default().extend(owners);
            }
        }
        let note = |owners: BTreeSet<usize>| {
            let name = piles[*owners.first()?][0].student.name.clone();
            Some(CreditNote::SeveralNumbers { name, numbers: numbers(&owners, piles) })
        };
        doubled.into_values().filter_map(note).collect()
    }
}

/// Each student who has work in common with an earlier one of another name.
fn shared_work(folders: &[Folder]) -> Vec<CreditNote> {
    let files = folders.iter().flat_map(|folder| &folder.files);
    let events = files.map(|file| file.events.len()).sum();
    let mut owners: HashMap<&str, &Student> = HashMap::with_capacity(events);
    let mut notes = Vec::new();
    for Folder { student, files } in folders {
        let mut other = None;
        for event in files.iter().flat_map(|file| &file.events) {
            let owner = *owners.entry(event).or_insert(student);
            if owner != student && owner.name.to_lowercase() != student.name.to_lowercase() {
                other = other.or(Some(owner));
            }
        }
        notes.extend(other.map(|other| CreditNote::SharedWork(other.clone(), student.clone())));
    }
    notes
}

fn numbers(places: &BTreeSet<usize>, piles: &[Pile]) -> Vec<String> {
    places.iter().filter_map(|&place| piles[place][0].student.id.clone()).collect()
}

fn paths(files: &[&Submission]) -> Vec<String> {
    files.iter().map(|file| file.path.clone()).collect()
}

/// A later export from the same journal holds all of an earlier one, and takes its place.
fn without_earlier_exports<'a>(files: &[&'a Submission]) -> Pile<'a> {
    if files.len() == 1 {
        return files.to_vec();
    }
    // The places of the files that hold each event. Those that hold none are under `None`.
    let mut holders: HashMap<Option<&String>, Vec<usize>> = HashMap::new();
    for (place, file) in files.iter().enumerate() {
        for event in file.events.iter().map(Some).chain(file.events.is_empty().then_some(None)) {
            holders.entry(event).or_default().push(place);
        }
    }
    let is_replaced = |place: usize, file: &Submission| {
        holders[&file.events.first()].iter().any(|&other| {
            // Of two equal files, the first stays.
            files[other].continues(file) && (other < place || !file.continues(files[other]))
        })
    };
    let kept = files.iter().enumerate().filter(|&(place, file)| !is_replaced(place, file));
    kept.map(|(_, &file)| file).collect()
}

impl<'a> Folder<'a> {
    fn of(all: Vec<&'a Submission>, notes: &mut Vec<CreditNote>) -> Option<Self> {
        let newest = all.iter().max_by_key(|file| (file.student.id.is_some(), file.exported))?;
        let student = newest.student.clone();
        let names = all.iter().map(|file| (file.name(), file.student.name.clone()));
        let names = Vec::from_iter(BTreeMap::from_iter(names).into_values());
        if names.len() > 1 {
            notes.push(CreditNote::SeveralNames { student: student.clone(), names });
        }
        let mut files = without_earlier_exports(&all);
        files.sort_by_key(|file| file.resets.len());
        if !files.windows(2).all(|pair| pair[1].has_journal_of(pair[0]) && pair[1].follows(pair[0]))
        {
            notes.push(CreditNote::SeparateWork { student: student.clone(), files: paths(&files) });
        }
        Some(Self { student, files })
    }

    /// Each file's share of the lessons or quizzes, under what tells those apart.
    pub fn shares<T, K: Ord>(
        &self,
        all: fn(&Submission) -> &Vec<T>,
        key: fn(&T) -> &K,
    ) -> BTreeMap<&'a K, Vec<FileWork<'a, T>>> {
        let mut shares: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, file) in self.files.iter().enumerate() {
            let is_after_reset = self.files[..index].iter().all(|earlier| file.follows(earlier));
            for work in all(file) {
                shares.entry(key(work)).or_default().push(FileWork {
                    work,
                    file: index,
                    is_after_reset,
                });
            }
        }
        shares
    }
}

impl Submission {
    pub fn new(path: String, hand_in: HandIn) -> Self {
        let events = hand_in.event_ids().cloned().collect();
        let student = hand_in.student();
        let name = folded(&student.name);
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let name_words = words.map(str::to_owned).collect();
        let first_reset = hand_in.resets.first().map(|reset| reset.time.to_string());
        let forgotten = hand_in.resets.iter().filter_map(|reset| reset.forgot.clone());
        let reset_traces = first_reset.into_iter().chain(forgotten).collect();
        let resets = hand_in.resets.clone();
        let exported = hand_in.exported;
        let (lessons, quizzes) = hand_in.into_records();
        Self { path, lessons, quizzes, resets, exported, student, name_words, events, reset_traces }
    }

    fn name(&self) -> String {
        self.student.name.to_lowercase()
    }

    /// Two files that have one of these in common are from one journal.
    fn traces(&self) -> impl Iterator<Item = &str> {
        self.events.iter().chain(&self.reset_traces).map(String::as_str)
    }

    /// A file with no work in it could be anyone's.
    fn continues(&self, earlier: &Self) -> bool {
        if !self.resets.starts_with(&earlier.resets) {
            false
        } else if self.events == earlier.events {
            self.exported >= earlier.exported
        } else {
            !earlier.events.is_empty() && self.events.is_superset(&earlier.events)
        }
    }

    /// Whether the progress was reset after `earlier` was written.
    fn follows(&self, earlier: &Self) -> bool {
        let is_later = |reset: &Reset| reset.time >= earlier.exported;
        self.has_forgotten(earlier) || self.resets.iter().any(is_later)
    }

    fn has_forgotten(&self, other: &Self) -> bool {
        self.resets.iter().flat_map(|reset| &reset.forgot).any(|id| other.events.contains(id))
    }

    fn has_journal_of(&self, other: &Self) -> bool {
        let own: HashSet<&str> = self.traces().collect();
        other.traces().any(|trace| own.contains(trace))
    }
}

impl HandIn {
    pub fn holds_work_of(&self, earlier: &Self) -> bool {
        let events: HashSet<&String> = self.event_ids().collect();
        earlier.event_ids().all(|id| events.contains(id))
    }
}

impl Student {
    /// Whether this is the student who gave `earlier`, who may have added their number since.
    pub fn may_be(&self, earlier: &Self) -> bool {
        match &earlier.id {
            Some(id) => self.id.as_ref().is_some_and(|own| own.to_lowercase() == id.to_lowercase()),
            None => self.name.to_lowercase() == earlier.name.to_lowercase(),
        }
    }
}
