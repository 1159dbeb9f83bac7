//! Rust's data as JavaScript's, in the shapes of `www/types/engine.d.ts`.
//!
//! serde-wasm-bindgen would do the same for 2 KB more of the download.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::games::game::{Game, Mode, Tool, Toolbar};
use crate::save::daily::Challenge;
use crate::save::{Entry, Record, Save};
use crate::sim::{Choice, Lang, Message, Param, Text};

pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Object)]
    pub type Fields;
    #[wasm_bindgen(constructor, js_class = Object)]
    pub fn new() -> Fields;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Fields, name: &str, value: JsValue);
}

impl Fields {
    pub fn add(&self, name: &str, value: &(impl ToJs + ?Sized)) {
        self.set(name, value.to_js());
    }
}

/// A plain object: `object! { score: 10, phase: "over" }`.
macro_rules! object {
    ($($name:ident: $value:expr),* $(,)?) => {{
        let fields = $crate::web::data::Fields::new();
        $(fields.add(stringify!($name), &$value);)*
        wasm_bindgen::JsValue::from(fields)
    }};
}
pub(super) use object;

/// Each struct becomes an object with the fields that are named.
macro_rules! objects {
    ($($type:ty { $($field:ident),* })*) => {$(
        impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                object! { $($field: self.$field),* }
            }
        }
    )*};
}

objects! {
    Game { id, name, pitch, accent, level_name, preview, starred_levels, rules, modes, params }
    Mode { id, name, help, players, ranked, edits_map }
    Param { name, help, default, min, max, whole, options, live, modes }
    Choice { id, name, help, icon }
    Toolbar { tools, note, transport }
    Tool { id, name, badge, icon, pressed, disabled, primary }
    Save { records, entries, days }
    Record { score, level, time, table, seed, difficulty, rules }
    Entry { key, time, text, numbers }
    Challenge { game, seed, level }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                JsValue::from_f64(*self as f64)
            }
        }
    )*};
}

numbers!(u8, u32, u64, usize, f32);

impl ToJs for bool {
    fn to_js(&self) -> JsValue {
        JsValue::from_bool(*self)
    }
}

impl ToJs for str {
    fn to_js(&self) -> JsValue {
        JsValue::from_str(self)
    }
}

impl ToJs for String {
    fn to_js(&self) -> JsValue {
        self.as_str().to_js()
    }
}

impl ToJs for Text {
    fn to_js(&self) -> JsValue {
        self.0.to_js()
    }
}

impl ToJs for Message {
    fn to_js(&self) -> JsValue {
        [self.say(Lang::En), self.say(Lang::Zh)][..].to_js()
    }
}

impl<T: ToJs + ?Sized> ToJs for &T {
    fn to_js(&self) -> JsValue {
        T::to_js(self)
    }
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::UNDEFINED, T::to_js)
    }
}

impl<T: ToJs> ToJs for [T] {
    fn to_js(&self) -> JsValue {
        let array = Array::new();
        for item in self {
            append(&array, item.to_js());
        }
        array.into()
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(&self) -> JsValue {
        self.as_slice().to_js()
    }
}

impl<A: ToJs, B: ToJs> ToJs for (A, B) {
    fn to_js(&self) -> JsValue {
        let array = Array::new();
        append(&array, self.0.to_js());
        append(&array, self.1.to_js());
        array.into()
    }
}

fn append(array: &Array, item: JsValue) {
    array.push(&item);
}

impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        message.to_js()
    }
}
