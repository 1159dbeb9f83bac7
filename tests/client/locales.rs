//! Every language has every phrase that the code asks for, and no other.

use std::collections::{BTreeMap, BTreeSet};

use pursuit_games::CATALOGUE;
use pursuit_locale::Text;
use pursuit_run::{Controller, Identity, Run, Session};
use pursuit_sim::params::Allowed;
use regex_lite::Regex;

use crate::sources::{code_of, files_in, product_files};

type Phrases = BTreeMap<String, String>;

fn read(file: impl AsRef<std::path::Path>) -> Phrases {
    serde_json::from_str(&std::fs::read_to_string(file).unwrap()).unwrap()
}

/// What a translation lacks, adds, or gives other gaps than English does.
fn faults(english: &Phrases, translation: &Phrases) -> Vec<String> {
    let gap = Regex::new(r"\{\w+\}").unwrap();
    let gaps =
        |phrase: &String| gap.find_iter(phrase).map(|gap| gap.as_str().to_owned()).collect::<BTreeSet<_>>();
    let keys: BTreeSet<_> = english.keys().chain(translation.keys()).collect();
    let differs = |key: &String| {
        english.get(key).map(gaps) != translation.get(key).filter(|phrase| !phrase.is_empty()).map(gaps)
    };
    keys.into_iter().filter(|key| differs(key)).cloned().collect()
}

#[test]
fn every_language_has_every_phrase_with_its_gaps() {
    let english = read("locales/en.json");
    for file in files_in("locales") {
        assert_eq!(faults(&english, &read(&file)), [""; 0], "{}", file.display());
    }
}

#[test]
fn a_missing_key_or_gap_is_found() {
    let (english, mut translation) = (read("locales/en.json"), read("locales/zh.json"));
    translation.remove("menu.play");
    translation.insert("score.best".into(), "最高".into());
    assert_eq!(faults(&english, &translation), ["menu.play", "score.best"]);
}

#[test]
fn every_description_is_in_chinese() {
    let chinese = read("locales/zh.json");
    for game in CATALOGUE {
        let modes = game.modes.iter().flat_map(|mode| [mode.name, mode.help]);
        for param in game.params.iter() {
            if let Allowed::Choice { options } = param.allowed {
                let is_named = |option| {
                    ["option", "difficulty"]
                        .iter()
                        .any(|stem| chinese.contains_key(&format!("{stem}.{option}")))
                };
                assert!(options.iter().all(is_named), "{options:?}");
            }
        }
        let helps = game.params.iter().flat_map(|param| [param.help, param.heading]);
        for Text(key) in [game.name, game.pitch, game.level_name].into_iter().chain(modes).chain(helps) {
            assert!(!chinese[key].is_ascii(), "{key}");
        }
    }
}

#[test]
fn the_code_and_the_catalogue_name_the_same_phrases() {
    let (english, code) =
        (read("locales/en.json"), product_files().map(|file| code_of(&file)).collect::<String>());
    for found in Regex::new(r#"(?:Text\(|key: )"([^"]*)""#).unwrap().captures_iter(&code) {
        assert!(english.contains_key(&found[1]), "{} is not in the catalogue", &found[1]);
    }
    // A script may finish a key with a value of a union, which `tsc` checks.
    let is_built = |key: &str| {
        let (stem, _) = key.rsplit_once('.').unwrap_or_default();
        code.contains(&format!("`{stem}.${{")) || code.contains(&format!("\"{stem}.{{"))
    };
    let unused: Vec<_> =
        english.keys().filter(|key| !code.contains(&format!("\"{key}\"")) && !is_built(key)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn the_overlay_has_a_word_for_every_state_that_a_bot_meets() {
    let chinese = read("locales/zh.json");
    for game in CATALOGUE {
        let setup = game.setup("", 1, "level=9").unwrap();
        let mut session = Session::at(Run::new(game, setup, Identity::default()), Controller::Bot);
        let mut states = BTreeSet::new();
        for _ in 0..3000 {
            session.play_step(Default::default());
            session.run().world().entities(&mut |entity| _ = states.insert(entity.state));
        }
        states.retain(|state| !chinese.contains_key(&format!("state.{state}")));
        assert!(states.is_empty(), "{states:?}");
    }
}
