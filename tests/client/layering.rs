//! Who may import whom, in Rust and in JavaScript.

use std::fs;
use std::path::{Path, PathBuf};

use pursuit_games::CATALOGUE;
use regex_lite::Regex;

use crate::sources::{code_of, files_in};

/// Each folder of `src`, and those that it may use. Every row names only rows above it, so there are no cycles.
const LAYERS: &[(&str, &[&str])] = &[
    ("audio", &[]),
    ("draw", &["audio"]),
    ("input", &["draw"]),
    ("views", &["audio", "draw", "input"]),
    ("playback", &["audio", "draw", "input", "views"]),
    ("bindings", &["audio", "draw", "input", "views", "playback"]),
];

#[test]
fn layers_use_only_the_layers_below_them() {
    for &(layer, allowed) in LAYERS {
        for file in files_in(format!("src/{layer}")).iter().filter(|file| file.extension().unwrap() == "rs") {
            let code = code_of(file);
            for &(other, _) in LAYERS.iter().filter(|other| other.0 != layer && !allowed.contains(&other.0)) {
                assert!(!code.contains(&format!("crate::{other}")), "{} uses {other}", file.display());
            }
        }
    }
}

#[test]
fn the_core_builds_with_no_browser_crate() {
    let arguments = "tree --locked --package pursuit-run --edges normal --prefix none".split(' ');
    let tree =
        String::from_utf8(std::process::Command::new(env!("CARGO")).args(arguments).output().unwrap().stdout)
            .unwrap();
    assert!(tree.contains("pursuit-games"));
    for name in ["web-sys", "js-sys", "wasm-bindgen", "pursuit-arcade"] {
        assert!(!tree.contains(name), "{name}");
    }
}

fn folders_of(game: &str) -> [PathBuf; 2] {
    ["crates/games/src", "src/views"].map(|folder| Path::new(folder).join(game))
}

#[test]
fn no_game_uses_another() {
    for game in CATALOGUE {
        for file in folders_of(game.id).iter().flat_map(files_in) {
            for other in CATALOGUE.iter().filter(|other| other.id != game.id) {
                assert!(
                    !code_of(&file).contains(&format!("::{}::", other.id)),
                    "{} uses {}",
                    file.display(),
                    other.id
                );
            }
        }
    }
}

#[test]
fn the_files_of_a_game_have_no_import_cycles() {
    fn visit(file: PathBuf, trail: &mut Vec<PathBuf>, import: &Regex) {
        assert!(!trail.contains(&file), "{trail:#?}");
        let code = code_of(&file);
        trail.push(file.clone());
        for found in import.captures_iter(&code) {
            let names = found[1].split(['{', ',', '}']).map(|name| name.trim().split("::").next().unwrap());
            for used in
                names.map(|name| file.with_file_name(format!("{name}.rs"))).filter(|used| used.exists())
            {
                visit(used, trail, import);
            }
        }
        trail.pop();
    }
    let import = Regex::new(r"use super::(\w+|\{[^;]*)").unwrap();
    for file in CATALOGUE.iter().flat_map(|game| folders_of(game.id)).flat_map(files_in) {
        visit(file, &mut Vec::new(), &import);
    }
}

#[test]
fn scripts_have_no_import_cycles() {
    fn visit(file: &Path, trail: &mut Vec<PathBuf>, cleared: &mut Vec<PathBuf>) {
        // The wasm's glue is generated, and imports nothing.
        let Ok(file) = file.canonicalize() else { return };
        assert!(!trail.contains(&file), "{trail:#?}");
        if cleared.contains(&file) {
            return;
        }
        trail.push(file.clone());
        let source = fs::read_to_string(&file).unwrap();
        for line in source.lines().filter(|line| line.starts_with("import ") || line.starts_with("} from")) {
            if let Some(address) = line.split('"').nth(1) {
                visit(&file.parent().unwrap().join(address), trail, cleared);
            }
        }
        cleared.extend(trail.pop());
    }
    let mut cleared = Vec::new();
    visit(Path::new("www/page.js"), &mut Vec::new(), &mut cleared);
    assert!(cleared.len() > 20);
}
