//! Words for people. Code names a phrase by its key, and each file of `locales/` says it in one language.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// The key of a phrase in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "Message"))]
#[serde(into = "Message")]
pub struct Text(pub &'static str);

impl Text {
    /// The phrase, with `value` in its gap `{name}`.
    pub fn with(self, name: &'static str, value: impl Display) -> Message {
        Message::from(self).with(name, value)
    }
}

/// A phrase and the values for its gaps, to be said later in any language. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(hashmap_as_object))]
pub struct Message {
    key: &'static str,
    values: BTreeMap<&'static str, String>,
}

impl Message {
    /// Fills another gap.
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.values.insert(name, value.to_string());
        self
    }

    /// Refuses what was `typed` for `name`, and lists what is allowed.
    pub fn not_one_of<'a>(name: &str, typed: &str, allowed: impl IntoIterator<Item = &'a str>) -> Self {
        let allowed = Vec::from_iter(allowed).join(", ");
        Text("request.unknown").with("name", name).with("typed", excerpt(typed)).with("allowed", allowed)
    }
}

impl From<Text> for Message {
    fn from(Text(key): Text) -> Self {
        Self { key, values: BTreeMap::new() }
    }
}

impl Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../../locales/en.json")).expect("en.json is a catalogue")
        });
        formatter.write_str(&ENGLISH.say(self.clone()))
    }
}

impl std::error::Error for Message {}

/// Every phrase of one language, by key.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(hashmap_as_object))]
pub struct Catalogue(BTreeMap<String, String>);

impl Catalogue {
    /// What an entity's state is called. One that the catalogue lacks is called as snapshots call it.
    pub fn name_of_state<'a>(&'a self, state: &'a str) -> &'a str {
        self.0.get(&format!("state.{state}")).map_or(state, String::as_str)
    }

    /// A phrase that the catalogue lacks is said as its key. Braces in a value stay as they are.
    pub fn say(&self, message: impl Into<Message>) -> String {
        let Message { key, values } = message.into();
        let mut rest = self.0.get(key).map_or(key, String::as_str);
        let mut said = String::new();
        while let Some((before, gap)) = rest.split_once('{')
            && let Some((name, after)) = gap.split_once('}')
        {
            said += before;
            said += values.get(name).map_or(name, String::as_str);
            rest = after;
        }
        said + rest
    }
}

/// The start of something that a user typed, short enough to quote in a message.
pub fn excerpt(typed: &str) -> &str {
    const MOST_LETTERS: usize = 40;
    typed.char_indices().nth(MOST_LETTERS).map_or(typed, |(end, _)| &typed[..end])
}

/// `12480` as `12,480`.
pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
