//! The wasm module's exports. `www/types/engine.d.ts` describes the data that they pass.
//!
//! A refusal is thrown as a [`Message`]: an array of its English and Chinese. Anything else that
//! is thrown is a crash.

mod data;
mod easel;
mod player;
mod report;
mod saves;

use wasm_bindgen::prelude::*;

use self::data::ToJs;
use crate::games::CATALOGUE;
use crate::run::Request;
use crate::sim::Message;

#[wasm_bindgen]
pub fn catalogue() -> JsValue {
    CATALOGUE.to_js()
}

/// A letter's width and strokes, for the headings of menus.
#[wasm_bindgen]
pub fn glyph(letter: char) -> JsValue {
    crate::draw::glyph(letter).to_js()
}

/// Refuses a map that could not be played.
#[wasm_bindgen(js_name = checkMap)]
pub fn check_map(game: &str, map: &str) -> Result<(), Message> {
    Request { game, map, ..Request::default() }.check(0).map(drop)
}

/// After a panic the instance's memory cannot be trusted. This makes the next call start a new one.
#[wasm_bindgen(js_name = discardInstance)]
pub fn discard_instance() {
    wasm_bindgen::handler::schedule_reinit();
}
