//! The wasm module's exports. The build declares them, and the data that they pass, in TypeScript.
//!
//! A refusal is thrown as a `Message`. Anything else that is thrown is a crash.

mod catalogue;
mod convert;
mod display;
mod player;
mod renderer;
mod report;
mod saves;
mod snapshot;
mod sound;

use wasm_bindgen::prelude::*;

/// After a panic the instance's memory cannot be trusted. This makes the next call start a new one.
#[wasm_bindgen(js_name = discardInstance)]
pub fn discard_instance() {
    wasm_bindgen::handler::schedule_reinit();
}
