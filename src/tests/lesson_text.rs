//! The text of a lesson file is read, placed and shown as its author meant it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::sitting::{PIPE, lesson};
use crate::game::Solver;
use crate::lesson::{CompiledLesson, check};
use crate::page::Ink;
use crate::view::Renderer;

/// The parts of the file that its diagnostics point at.
fn marked(yaml: &str) -> Vec<String> {
    let checked = check(yaml.as_bytes(), "a", &mut Solver::default());
    checked.diagnostics.iter().map(|fault| yaml[fault.span.clone()].to_owned()).collect()
}

fn with_step(step: &str) -> String {
    format!("title: T\nsteps:\n- position: nim 3\n  ask: move\n  {step}")
}

#[test]
fn text_that_looks_like_something_else_stays_text() {
    for text in ["No", "y", "010", "0.10", "007", "nil", "1e3", "你好，世界", "Yes! Go on", "*3"]
    {
        let written =
            if text.starts_with('*') { format!("'{text}' # a comment") } else { text.to_owned() };
        let yaml = format!("title: {written}\nsteps: &all\n- say: {written}\n---\n");
        assert_eq!(marked(&yaml), [""; 0]);
        assert_eq!(lesson(&yaml).steps[0].say.as_deref(), Some(text));
    }
}

#[test]
fn prose_is_shown_as_its_author_meant_it() {
    let cases = [
        (">\n    One\n    line.\n\n    Two.", "One line.||Two."),
        ("| # a note\n    One\n    line.\n\n    Two.", "One line.||Two."),
        ("|\n    **Bold**, 2**3 and 2**4, *1 and *2", "Bold, 2**3 and 2**4, *1 and *2"),
        ("|\n    **Rules**\n    1. one", "Rules||1. one"),
        ("|\n    Rules:\n    * one\n    * two", "Rules:||• one|• two"),
        ("|\n    It is 2\n    * 3 or\n    *3.", "It is 2 * 3 or *3."),
        ("|\n    Rules\n    1) one\n    2) two", "Rules||1) one|2) two"),
        ("|\n    It leaves\n    1. Then take it.", "It leaves 1. Then take it."),
        ("|\n    两人轮流\n    取石子", "两人轮流取石子"),
        (
            "|\n    It leaves\n    3. Then:\n    1. one\n    2. two",
            "It leaves 3. Then:||1. one|2. two",
        ),
    ];
    for (written, shown) in cases {
        let say =
            lesson(&format!("title: T\nsteps:\n- say: {written}")).steps[0].say.clone().unwrap();
        assert_eq!(
            Vec::from_iter(PIPE.prose(&say).iter().map(|line| line.trim())).join("|"),
            shown
        );
    }
}

#[test]
fn windows_1252_that_looks_partly_like_utf8_is_still_read() {
    for text in ["„weiß“", "Voilà la règle du «\u{a0}déjà gagné\u{a0}»"] {
        assert_eq!(
            crate::lesson::decode(&encoding_rs::WINDOWS_1252.encode(text).0).as_deref(),
            Ok(text)
        );
    }
}

#[test]
fn null_means_not_given_wherever_the_schema_offers_it() {
    let schema = serde_json::to_value(crate::lesson::schema()).unwrap();
    let validator = jsonschema::validator_for(&schema).unwrap();
    let places = [
        (&schema, ""),
        (&schema["definitions"]["StepFile"], "/steps/0"),
        (&schema["definitions"]["ClaimFile"], "/steps/0/claim"),
        (&schema["definitions"]["ChoiceFile"], "/steps/1/choices/0"),
        (&schema["definitions"]["PracticeFile"], "/steps/2/practice"),
    ];
    let clean = serde_json::json!({"title": "T", "steps": [
        {"position": "nim 3", "claim": {}},
        {"ask": "choice", "choices": [{"text": "A"}, {"text": "B", "right": true}]},
        {"practice": {"skill": "nim"}},
    ]});
    let read = |yaml: &str| {
        let checked = check(yaml.as_bytes(), "a", &mut Solver::default());
        (checked.lesson.map(|lesson| format!("{lesson:?}")), checked.diagnostics.len())
    };
    for (record, path) in places {
        for key in record["properties"].as_object().unwrap().keys() {
            let mut with_null = clean.clone();
            let mut without = clean.clone();
            with_null.pointer_mut(path).unwrap()[key] = serde_json::Value::Null;
            without.pointer_mut(path).unwrap().as_object_mut().unwrap().shift_remove(key);
            if !validator.is_valid(&with_null) {
                assert_ne!(read(&with_null.to_string()).1, 0, "{key}");
                continue;
            }
            for null in [": null", ": ~", if key == "say" { ": NULL" } else { ": " }] {
                let yaml = with_null.to_string().replace(":null", null);
                assert_eq!(read(&yaml), read(&without.to_string()), "{yaml}");
            }
        }
    }
    for quoted in ["'null'", "\"null\"", "!!str null"] {
        assert_eq!(lesson(&with_step(&format!("hints: {quoted}"))).steps[0].hints, ["null"]);
    }
}

#[test]
fn a_block_keeps_its_lines_as_an_alias_or_a_first_hint() {
    let step = "hints:\n  - &rules |\n    - one\n      line\n    - two\n  after: *rules";
    let read = lesson(&with_step(step)).steps.remove(0);
    assert_eq!(read.hints, ["- one\n  line\n- two"]);
    assert_eq!(read.after.as_ref(), read.hints.first());
    assert_eq!(marked(&with_step(step)), [""; 0]);
}

#[test]
fn a_fault_inside_a_text_is_pointed_at_however_the_text_is_written() {
    let texts = [
        "é {{value}}\n    and {{oops}} so",
        "'it''s ''\n\n    {{oops}}'' '",
        r#""\u00e9\x20\"\\ \U0001F600{{oops}}\"""#,
        "\"a\\\n    b {{oops}}\"",
        "&a # {{oops}} here\n    !!str | # {{oops}}\n    é\n\n      {{oops}}\n",
        ">-\n    a\n    b\n\n    {{oops}}",
    ];
    for text in texts {
        let yaml = with_step(&format!("say: {text}"));
        let start = yaml.rfind("{{oops}}").unwrap();
        let faults = check(yaml.as_bytes(), "a", &mut Solver::default()).diagnostics;
        assert_eq!(faults.len(), 1, "{faults:?}");
        assert_eq!(faults[0].span, start..start + "{{oops}}".len(), "{text}");
    }
}

#[test]
fn an_escape_that_eats_a_letter_is_reported_on_any_line() {
    for word in ["Leftrightarrow", "Pi", "times", "neq", "_1", " B", "beta", "Nu", "xi", "sum"] {
        let yaml = with_step(&format!("say: \"a \\\\ b\n    c \\{word} d\""));
        assert_eq!(marked(&yaml), [format!("\\{}", &word[..1])]);
    }
    assert_eq!(marked(&with_step(r#"say: "a \\times \"b\"\nCaf\u00e9""#)), [""; 0]);
}

#[test]
fn a_comma_that_splits_a_hint_is_reported() {
    for split in ["[If it is odd, take one]", "[Look at A, B and C.]"] {
        assert_eq!(marked(&with_step(&format!("hints: {split}"))), [","]);
    }
    for whole in ["[Look., Take one.]", "[Look, Take one]", "['If so, go', then stop]"] {
        assert_eq!(marked(&with_step(&format!("hints: {whole}"))), [""; 0]);
    }
}

#[test]
fn brackets_in_text_are_no_nesting() {
    let brackets = "[".repeat(600);
    let read = lesson(&with_step(&format!("say: a {brackets}")));
    assert_eq!(read.steps[0].say, Some(format!("a {brackets}")));
}

#[test]
fn only_ascii_mode_takes_accents_off() {
    let shown = |theme: Renderer| theme.paint("může 2ⁿ ≠ 3", Ink::Plain);
    assert_eq!(shown(Renderer { words: true, ..PIPE }), "může 2ⁿ != 3");
    assert_eq!(shown(Renderer { ascii: true, ..PIPE }), "muze 2ⁿ != 3");
}

const SIGNS: [&str; 36] = [
    "\n", "\n  ", "\n    ", " ", "\t", "\u{2028}", "\u{a0}", "\u{feff}", "- ", ": ", ":", "? ",
    ",", "[", "]", "{", "}", "\"", "'", "\\", "|", ">", "#", "&a", "*a", "!", "!<", "%", "---",
    "...", "say", "é", "x", "2", "null", "{{a}}",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_jumble_of_signs_loads_or_has_a_placed_fault(
        start in prop::sample::select(&["", "title: T\nsteps:\n- say: ", "steps:\n- hints: ["][..]),
        signs in prop::collection::vec(prop::sample::select(&SIGNS[..]), 0..12),
    ) {
        let mut compiled = CompiledLesson::compile((start.to_owned() + &signs.concat()).as_bytes(), "a");
        let checked = compiled.instantiate(0, &mut Solver::default());
        prop_assert!(checked.lesson.is_some() || !checked.diagnostics.is_empty());
        for fault in &checked.diagnostics {
            prop_assert!(compiled.source.get(fault.span.clone()).is_some());
        }
    }
}

#[test]
fn no_line_breaks_inside_a_pair_of_numbers() {
    let text = "These are lost (as you saw, before): (0, 0), (1, 2), (3, 5) and (4, 7, 10).";
    for (columns, color) in (16..80).flat_map(|columns| [(columns, false), (columns, true)]) {
        let lines = crate::view::Renderer { columns, color, ..PIPE }.prose(&format!("**{text}**"));
        let lines = Vec::from_iter(lines.iter().map(|line| console::strip_ansi_codes(line.trim())));
        assert_eq!(lines.join(" "), text);
        for pair in ["(0, 0)", "(1, 2)", "(3, 5)", "(4, 7, 10)"] {
            assert!(lines.iter().any(|line| line.contains(pair)), "{lines:#?}");
        }
    }
}
