//! The save's entries by what they mean: settings, stars, maps and drafts. Nothing here replaces a map.

use pursuit_games::Game;
use pursuit_sim::params::Difficulty;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Entry, Save};
use crate::request::LONGEST_NAME;

/// A change that the player makes from a menu.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SaveEdit {
    /// An empty value is the default.
    Setting {
        name: String,
        value: String,
    },
    /// The name gets a number if a different map has it.
    KeepMap {
        game: String,
        name: String,
        code: String,
    },
    DeleteMap {
        game: String,
        name: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SavedMap {
    pub game: String,
    pub name: String,
    pub code: String,
}

impl Save {
    /// `now` is in milliseconds since 1970.
    pub fn edit(&mut self, edit: &SaveEdit, now: u64) {
        match edit {
            SaveEdit::Setting { name, value } => self.put(format!("setting/{name}"), value, now),
            SaveEdit::KeepMap { game, name, code } => self.keep_map(game, name, code, now),
            SaveEdit::DeleteMap { game, name } => self.put(format!("map/{game}/{name}"), "", now),
        }
    }

    /// Each one's name and value, unchecked.
    pub fn settings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.texts_under("setting/")
    }

    /// The one that the player has chosen.
    pub fn difficulty(&self) -> Difficulty {
        let chosen = self.text("setting/difficulty");
        Difficulty::VARIANTS
            .iter()
            .copied()
            .find(|&difficulty| Some(difficulty.into()) == chosen)
            .unwrap_or_default()
    }

    /// One entry a level, from level 1.
    pub fn stars(&self, game: &Game) -> &[u32] {
        self.entry(&format!("stars/{}", game.id)).map_or(&[], |entry| &entry.numbers)
    }

    pub fn maps(&self) -> impl Iterator<Item = SavedMap> {
        self.texts_under("map/").filter_map(|(key, code)| {
            let (game, name) = key.split_once('/')?;
            Some(SavedMap { game: game.into(), name: name.into(), code: code.into() })
        })
    }

    /// The code of the map that was last edited.
    pub fn draft(&self, game: &Game) -> Option<&str> {
        self.text(&format!("draft/{}", game.id))
    }

    /// `before` is the map as it was before this edit. A draft that is not that one is other work, from
    /// another map or another tab, and is first kept under today's date.
    pub fn keep_draft(&mut self, game: &Game, before: Option<&str>, after: &str, now: u64) {
        if let Some(displaced) = self.draft(game).filter(|&draft| Some(draft) != before).map(String::from)
            && !self.maps().any(|map| map.game == game.id && map.code == displaced)
        {
            self.keep_map(game.id, &date_of(now), &displaced, now);
        }
        self.put(format!("draft/{}", game.id), after, now);
    }

    pub(super) fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    fn keep_map(&mut self, game: &str, wanted: &str, code: &str, now: u64) {
        let stem: String = wanted.chars().take(LONGEST_NAME - 5).collect();
        let names = std::iter::once(wanted.to_owned()).chain((2..).map(|copy| format!("{stem} {copy}")));
        let mut keys = names.map(|name| format!("map/{game}/{name}"));
        let key =
            keys.find(|key| self.text(key).is_none_or(|kept| kept == code)).expect("the numbers never end");
        self.put(key, code, now);
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.entry(key).map(|entry| entry.text.as_str()).filter(|text| !text.is_empty())
    }

    fn texts_under(&self, prefix: &str) -> impl Iterator<Item = (&str, &str)> {
        let present = self.entries.iter().filter(|entry| !entry.text.is_empty());
        present.filter_map(move |entry| Some((entry.key.strip_prefix(prefix)?, entry.text.as_str())))
    }

    fn put(&mut self, key: String, text: &str, now: u64) {
        // The later entry wins, and this one must, even if the clock has been set back.
        let time = self.entry(&key).map_or(now, |entry| now.max(entry.time + 1));
        self.add_entry(Entry { key, time, text: text.into(), numbers: Vec::new() });
    }
}

/// As `2027-01-02`, in UTC.
fn date_of(time: u64) -> String {
    time::UtcDateTime::from_unix_timestamp((time / 1000) as i64)
        .map_or(String::new(), |time| time.date().to_string())
}
