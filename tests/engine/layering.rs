//! Who may import whom, in Rust and in JavaScript.

use std::fs;
use std::path::{Path, PathBuf};

/// Each room, and the rooms that it may use. Every row names only rows above it, so there are no cycles.
const ROOMS: &[(&str, &[&str])] = &[
    ("sim", &[]),
    ("sound", &["sim"]),
    ("draw", &["sim", "sound"]),
    ("controls", &["sim", "draw"]),
    ("games", &["sim", "sound", "draw", "controls"]),
    ("run", &["sim", "sound", "draw", "controls", "games"]),
    ("save", &["sim", "games", "run"]),
    ("web", &["sim", "sound", "draw", "controls", "games", "run", "save"]),
];

fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(path) } else { vec![path] }).collect()
}

fn code_of(file: &Path) -> String {
    fs::read_to_string(file).unwrap().lines().filter(|line| !line.trim().starts_with("//")).collect()
}

fn uses(code: &str, module: &str) -> bool {
    ["crate::", "super::", "games::"].iter().any(|root| code.contains(&format!("{root}{module}::")))
}

#[test]
fn rooms_use_only_the_rooms_below_them() {
    for &(room, allowed) in ROOMS {
        for file in files_in(format!("src/{room}")).iter().filter(|file| file.extension().unwrap() == "rs") {
            let code = code_of(file);
            for &(other, _) in ROOMS.iter().filter(|other| other.0 != room && !allowed.contains(&other.0)) {
                assert!(!code.contains(&format!("crate::{other}")), "{} uses {other}", file.display());
            }
        }
    }
}

#[test]
fn rules_use_no_drawing_and_games_no_other_game() {
    for game in pursuit_arcade::games::CATALOGUE {
        let folder = Path::new("src/games").join(game.id);
        for file in files_in(&folder) {
            let code = code_of(&file);
            for other in pursuit_arcade::games::CATALOGUE.iter().filter(|other| other.id != game.id) {
                assert!(!uses(&code, other.id), "{} uses {}", file.display(), other.id);
            }
            if !file.starts_with(folder.join("view")) && file != folder.join("mod.rs") {
                for module in ["draw", "sound", "controls", "view", "game"] {
                    assert!(!uses(&code, module), "{} uses {module}", file.display());
                }
                assert!(!code.contains("web_sys") && !code.contains("js_sys"), "{}", file.display());
            }
        }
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
