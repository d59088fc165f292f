//! A printable worksheet and its key.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::escape::escaped;
use super::family;
use super::html::{Html, paper_document};
use super::scene::scene_block;
use crate::game::Wording;
use crate::page::{Block, Styled, dim, say};
use crate::progress::Student;
use crate::text::{capitalised, joined};
use crate::tutor::{Family, Paper, Scene, paragraph, prose};

pub struct Worksheet {
    pub title: String,
    /// `None` if nothing follows from it.
    pub seed: Option<u64>,
    pub variants: Vec<Vec<Problem>>,
    /// Whose each variant is, if they follow a roster.
    pub students: Vec<Student>,
}

pub struct Problem {
    pub say: Option<String>,
    /// Many positions, and whether the scene is their example.
    pub family: Option<(Arc<Family>, bool)>,
    pub scene: Option<Scene>,
    pub paper: Paper,
    pub after: Option<String>,
}

impl Worksheet {
    pub fn questions(&self) -> String {
        let name_line = format!("Name: {}", "_".repeat(28));
        let corner = |student: Option<&Student>| match student {
            Some(student) if !student.name.is_empty() => "",
            _ => &name_line,
        };
        self.document(&self.title, corner, true, question)
    }

    /// Only the key has the seed, with which a student could print the answers.
    pub fn key(&self) -> String {
        let seed = self.seed.map(|seed| format!("Seed {seed}")).unwrap_or_default();
        self.document(&format!("Key: {}", self.title), |_| &seed, false, key_entry)
    }

    fn document<'a>(
        &self,
        title: &str,
        corner: impl Fn(Option<&Student>) -> &'a str,
        has_rules: bool,
        body: fn(&Problem) -> String,
    ) -> String {
        let heading = escaped(title);
        let variant = |(number, problems): (usize, &Vec<Problem>)| {
            let student = self.students.get(number - 1);
            let corner = corner(student);
            let label = if let Some(student) = student {
                format!(" · {}", escaped(student.to_string().trim_start()))
            } else if self.variants.len() > 1 {
                format!(" · Variant {number}")
            } else {
                String::new()
            };
            let articles = (1..).zip(problems).map(|(number, problem): (usize, _)| {
                let figure =
                    Html::Paper.blocks(&Vec::from_iter(problem.scene.iter().map(scene_block)));
                format!("<article><div><h2>{number}.</h2>{}</div>{figure}</article>", body(problem))
            });
            format!(
                "<section>\n<header><h1>{heading}{label}</h1><p>{corner}</p></header>\n\
                 {}{}\n</section>",
                if has_rules { rules_of_games(problems) } else { String::new() },
                joined(articles, "\n")
            )
        };
        paper_document(title, "", &joined((1..).zip(&self.variants).map(variant), "\n"))
    }
}

/// Paper has no `rules` command.
fn rules_of_games(problems: &[Problem]) -> String {
    let boards = problems.iter().filter_map(|problem| Some(&problem.scene.as_ref()?.position));
    let families = problems.iter().filter_map(|problem| Some(&problem.family.as_ref()?.0));
    let members = families.filter(|family| !family.is_listed).flat_map(|family| family.samples());
    let mut games = IndexMap::<String, Vec<Wording>>::new();
    for wording in boards.chain(members).map(|position| position.wording()) {
        games.entry(wording.name.clone()).or_default().push(wording);
    }
    let game = |(name, wordings): (String, Vec<Wording>)| {
        let rules = Styled::marked(&shared_rules(&wordings));
        Html::Paper.blocks(&paragraph(say!("**{name}.** {rules}", name, rules)))
    };
    format!("<aside>{}</aside>", joined(games.into_iter().map(game), ""))
}

/// The rules of one game, without the rule for a move where its positions differ in that.
fn shared_rules(wordings: &[Wording]) -> String {
    let items = wordings.iter().flat_map(|wording| {
        wording.how_to_play.iter().map(|item| {
            let is_move_rule = wording.reminder.as_ref().is_some_and(|rule| item.contains(rule));
            let is_shared = || wordings.iter().all(|other| other.how_to_play.contains(item));
            if is_move_rule && !is_shared() {
                "Each question says which moves it allows."
            } else {
                item
            }
        })
    });
    joined(IndexSet::<&str>::from_iter(items), " ")
}

/// The author's text and the task.
fn wording(problem: &Problem) -> String {
    let mut blocks = prose(problem.say.as_deref().unwrap_or_default());
    if let Some((many, has_example)) = &problem.family {
        blocks.extend(family::family(many, *has_example));
    }
    for block in &problem.paper.instruction {
        blocks.push(match block {
            Block::Choice(number, text) => Block::Item(format!("☐ {number}."), text.clone()),
            _ => block.clone(),
        });
    }
    Html::Paper.blocks(&blocks)
}

fn question(problem: &Problem) -> String {
    let Paper { example, lines, .. } = &problem.paper;
    let note = example.iter().map(|example| Block::Note(dim(format!("{}.", capitalised(example)))));
    let lines = "<div class=\"rule\"></div>".repeat(*lines);
    wording(problem) + &Html::Paper.blocks(&Vec::from_iter(note)) + &lines
}

fn key_entry(problem: &Problem) -> String {
    let after = prose(problem.after.as_deref().unwrap_or_default());
    let answer = Html::Paper.blocks(&[problem.paper.key.clone(), after].concat());
    format!("<div class=\"note\">{}</div>{answer}", wording(problem))
}
