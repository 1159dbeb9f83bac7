//! Saves cross to JavaScript as text, so that they outlive a crash of the module.

use wasm_bindgen::prelude::*;

use super::data::ToJs;
use crate::save::{Entry, Save, daily};
use crate::sim::Message;

#[wasm_bindgen(js_name = readSave)]
pub fn read_save(written: &str) -> Result<JsValue, Message> {
    Ok(Save::read(written)?.to_js())
}

/// An absent `kept` is an empty save.
#[wasm_bindgen(js_name = mergeSaves)]
pub fn merge_saves(kept: Option<String>, added: &str) -> Result<String, Message> {
    let mut save = kept.as_deref().map_or(Ok(Save::default()), Save::read)?;
    save.merge(Save::read(added)?);
    save.write()
}

/// A save that holds one entry.
#[wasm_bindgen(js_name = saveOfEntry)]
pub fn save_of_entry(key: String, text: String, time: f64) -> Result<String, Message> {
    Save { entries: vec![Entry { key, time: time as u64, text, numbers: Vec::new() }], ..Save::default() }
        .write()
}

#[wasm_bindgen]
pub fn challenge(day: u32) -> JsValue {
    daily::challenge(day).to_js()
}

#[wasm_bindgen]
pub fn streak(days: Vec<u32>, today: u32) -> u32 {
    Save { days, ..Save::default() }.streak(today)
}
