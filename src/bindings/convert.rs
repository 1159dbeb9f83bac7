//! Rust's data as JavaScript's, and back.

use pursuit_locale::Message;
use pursuit_run::Uid;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Thrown to JavaScript as the message that it holds.
pub struct Refusal(Message);

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(message): Refusal) -> Self {
        to_js(&message).into()
    }
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    // Tsify's own conversion would make the values of a nested message a `Map`.
    const SERIALIZER: serde_wasm_bindgen::Serializer =
        serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    Ts::new_unchecked(value.serialize(&SERIALIZER).unwrap_or_else(|error| panic!("{error}")))
}

/// Only the project's own scripts call the module, and `tsc` checks them, so a wrong shape is a crash.
pub fn from_js<T: Tsify + serde::de::DeserializeOwned>(value: Ts<T>) -> T {
    serde_wasm_bindgen::from_value(value.into()).unwrap_or_else(|error| panic!("{error}"))
}

/// In milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random_bits() -> u64 {
    getrandom::u64().expect("the browser gave no random numbers")
}

pub fn fresh_id() -> Uid {
    Uid::from_random(random_bits())
}
