//! The marking page: one file, which makes no request and names no student.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use indexmap::IndexSet;
use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::round::Round;

use crate::progress::{Mark, Standing};
use crate::tutor::inline;
use crate::view::{Html, PROSE_STYLE, Pictures, marking};

const BODY: &str = include_str!("../../../web/marking/body.html");
const SCRIPT: &str = include_str!("../../../web/marking/marking.js");
const STYLES: [&str; 4] = [
    include_str!("../../../web/src/style/base.css"),
    include_str!("../../../web/src/style/figure.css"),
    PROSE_STYLE,
    include_str!("../../../web/marking/marking.css"),
];

/// `Answer` in the script. Its numbers are those of templates, which many answers may share.
#[derive(Serialize)]
struct PageAnswer<'a> {
    #[serde(flatten)]
    standing: &'a Standing,
    kept: Option<Mark>,
    title: String,
    question: usize,
    reopening: usize,
    text: usize,
    lines: Vec<usize>,
}

pub fn page(round: &Round, pictures: &Pictures) -> String {
    let html = Html::Screen(&|_| None);
    let mut templates = IndexSet::new();
    let mut template = |content: String| templates.insert_full(content).0;
    let mut answers = Vec::new();
    for (answer, standing) in round.answers.iter().zip(&round.standings) {
        let text = [marking::answer(answer), marking::earlier_answer(answer, standing)].concat();
        let rubric = answer.rubric().iter();
        answers.push(PageAnswer {
            standing,
            kept: standing.to_keep(),
            title: marking::title(answer),
            question: template(html.blocks(&marking::question(answer))),
            reopening: template(html.blocks(&marking::reopening(answer, standing))),
            text: template(html.blocks(&text)),
            lines: rubric.map(|line| template(html.inline(&inline(&line.filled)))).collect(),
        });
    }
    let name = round.file.file_name().unwrap_or_default().to_string_lossy();
    let data = json!({"name": name, "file": round.marks, "answers": answers});
    // No comment can then end the script that holds it.
    let data = data.to_string().replace('<', "\\u003c");
    let templates = templates.iter().enumerate();
    let templates: String = templates
        .map(|(number, content)| format!("<template id=\"t{number}\">{content}</template>\n"))
        .collect();
    let pictured = pictures.embedded_in(&format!("{}</style>{templates}", STYLES.concat()));
    let (style, templates) = pictured.split_once("</style>").expect("it was just put there");
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src {}; style-src {}; img-src data:; base-uri 'none'; form-action 'none'\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <meta name=\"color-scheme\" content=\"light dark\">\n\
         <link rel=\"icon\" href=\"data:,\">\n\
         <title>Marking</title>\n<style>{style}</style>\n</head>\n<body>\n{BODY}{templates}\
         <script id=\"data\" type=\"application/json\">{data}</script>\n\
         <script type=\"module\">{SCRIPT}</script>\n</body>\n</html>\n",
        allowance(SCRIPT),
        allowance(style)
    )
}

/// How a content security policy names an inline script or style.
fn allowance(text: &str) -> String {
    format!("'sha256-{}'", STANDARD.encode(Sha256::digest(text)))
}
