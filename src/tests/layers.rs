//! The shape of the source, as `docs/architecture.md` describes it.

use std::collections::BTreeMap;
use std::path::Path;

use walkdir::WalkDir;

const LAYERS: [&str; 16] = [
    "theory", "text", "yaml", "lang", "page", "game", "tutor", "questions", "quiz", "games",
    "lesson", "progress", "runner", "view", "web", "cli",
];

/// Each file of a layer, without its comments and tests.
fn files(layer: &str) -> BTreeMap<String, String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer);
    let paths = WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().into_path());
    let is_test = |path: &Path| {
        let mut names = path.strip_prefix(&folder).unwrap().iter();
        names.any(|name| name == "tests" || name == "tests.rs")
    };
    let sources = paths.filter(|path| path.extension() == Some("rs".as_ref()) && !is_test(path));
    let read = |path: &Path| {
        let text = std::fs::read_to_string(path).unwrap();
        let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
        Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join("\n")
    };
    let name = |path: &Path| {
        path.strip_prefix(&folder).unwrap().with_extension("").to_string_lossy().replace('\\', "/")
    };
    sources.map(|path| (name(&path), read(&path))).collect()
}

fn words(code: &str) -> impl Iterator<Item = String> {
    code.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase)
}

#[test]
fn a_layer_uses_only_those_before_it() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for (file, code) in files(layer) {
            let mut used = code.split("crate::").skip(1).flat_map(|path| words(path).next());
            assert_eq!(
                used.find(|module| !LAYERS[..=index].contains(&module.as_str())),
                None,
                "{layer}/{file}"
            );
        }
    }
}

/// The layers after `games` cannot name its folders, which are private.
#[test]
fn no_layer_before_the_games_names_one() {
    let catalogue = crate::games::Catalogue::default();
    // Nim heaps and nim-sums are the theory of every game, and Fibonacci numbers belong to none.
    let names: Vec<String> = catalogue
        .examples()
        .flat_map(|example| words(example).next())
        .filter(|name| !["nim", "fibonacci", "game"].contains(&name.as_str()))
        .collect();
    for layer in LAYERS.iter().take_while(|&&layer| layer != "games") {
        // Two kinds of question tell an author which game has gaps and retreats.
        let names_nimr =
            |file: &str| *layer == "questions" && ["gaps", "winning_move"].contains(&file);
        for (file, code) in files(layer).into_iter().filter(|(file, _)| !names_nimr(file)) {
            assert_eq!(words(&code).find(|word| names.contains(word)), None, "{layer}/{file}");
        }
    }
}

#[test]
fn only_the_host_touches_files_the_clock_or_the_terminal() {
    let outside = [
        "fs::", "File::", "::now()", "stdin", "stdout", "stderr", "env::", "console::Term",
        "println!", "fastrand",
    ];
    for layer in LAYERS.iter().filter(|&&layer| layer != "cli") {
        for (file, code) in files(layer) {
            assert_eq!(outside.iter().find(|word| code.contains(**word)), None, "{layer}/{file}");
        }
    }
}

#[test]
fn imports_go_round_in_no_circle() {
    for layer in ["yaml", "lesson", "cli"] {
        let mut left = files(layer);
        let imports = |(file, code): (&String, &String), other: &String| {
            let module = other.trim_end_matches("/mod");
            let is_sibling =
                Path::new(file).parent() == Path::new(module).parent() && !file.ends_with("mod");
            let name = module.rsplit('/').next().unwrap();
            code.contains(&format!("crate::{layer}::{}::", module.replace('/', "::")))
                || is_sibling && code.contains(&format!("super::{name}::"))
        };
        while let Some(leaf) = left
            .iter()
            .find(|&file| !left.keys().any(|other| other != file.0 && imports(file, other)))
        {
            left.remove(&leaf.0.clone());
        }
        assert_eq!(Vec::from_iter(left.keys()), [""; 0], "{layer}");
    }
}

#[test]
fn the_public_types_can_cross_threads() {
    fn is_shareable<T: Send + Sync + Unpin>() {}
    fn is_unwind_safe<T: std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    is_shareable::<(crate::Position, crate::Move, crate::Solver, crate::Error, crate::Outcome)>();
    is_unwind_safe::<(crate::Position, crate::Move, crate::Error)>();
}
