//! Saves cross to JavaScript as text, so that they outlive a crash of the module. None is an empty one.

use std::collections::BTreeMap;

use pursuit_locale::Message;
use pursuit_run::Request;
use pursuit_run::save::{Record, Save, SaveEdit, SavedMap};
use pursuit_run::summary::{DailySummary, TitleSummary};
use pursuit_sim::params::Difficulty;
use serde::Serialize;
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Refusal, from_js, now, to_js};

/// What menus show of a save.
#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
pub struct SaveContents {
    /// Best first.
    records: Vec<RecordRow>,
    maps: Vec<SavedMap>,
    settings: BTreeMap<String, String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RecordRow {
    game: String,
    mode: String,
    score: u32,
    level: u32,
    difficulty: Difficulty,
    /// In milliseconds since 1970.
    began: u64,
    rules: u32,
}

pub(super) fn read_save(written: Option<String>) -> Result<Save, Message> {
    written.as_deref().map_or(Ok(Save::default()), Save::read)
}

#[wasm_bindgen(js_name = saveContents)]
pub fn save_contents(save: Option<String>) -> Result<Ts<SaveContents>, Refusal> {
    let save = read_save(save)?;
    let row = |record: &Record| {
        let (game, mode) = record.table.split_once('/')?;
        let Record { score, level, time, rules, .. } = *record;
        let difficulty = Difficulty::VARIANTS.get(record.difficulty as usize).copied().unwrap_or_default();
        Some(RecordRow { game: game.into(), mode: mode.into(), score, level, difficulty, began: time, rules })
    };
    Ok(to_js(&SaveContents {
        records: save.records.iter().filter_map(row).collect(),
        maps: save.maps().collect(),
        settings: save.settings().map(|(name, value)| (name.into(), value.into())).collect(),
    }))
}

#[wasm_bindgen(js_name = mergeSaves)]
pub fn merge_saves(save: Option<String>, added: Option<String>) -> Result<String, Refusal> {
    let mut save = read_save(save)?;
    save.merge(read_save(added)?);
    Ok(save.write()?)
}

#[wasm_bindgen(js_name = editSave)]
pub fn edit_save(save: Option<String>, edit: Ts<SaveEdit>) -> Result<String, Refusal> {
    let mut save = read_save(save)?;
    save.edit(&from_js(edit), now());
    Ok(save.write()?)
}

#[wasm_bindgen(js_name = titleSummary)]
pub fn title_summary(request: Ts<Request>, save: Option<String>) -> Result<Ts<TitleSummary>, Refusal> {
    Ok(to_js(&TitleSummary::of(&from_js(request).check()?, &read_save(save)?, now())))
}

#[wasm_bindgen(js_name = dailySummary)]
pub fn daily_summary(save: Option<String>) -> Result<Ts<DailySummary>, Refusal> {
    Ok(to_js(&DailySummary::of(&read_save(save)?, now())))
}
