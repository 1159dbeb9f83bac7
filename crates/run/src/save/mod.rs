//! What a player keeps: records, stars, unfinished runs, maps, settings and the daily streak.
//!
//! Tabs agree by [`Save::merge`], which gives one result in any order and never asks the time. A file from
//! elsewhere comes in by [`Save::import`], which only adds.

mod format;
mod format_1;
mod import;
mod maps;
mod records;
mod unfinished;
mod versioned;

use std::collections::BTreeMap;

pub use format::LONGEST;
pub use import::Imported;
pub use maps::{MOST_MAPS, MapKind, SavedMap};
use pursuit_games::Game;
use pursuit_locale::Message;
use pursuit_sim::params::Difficulty;
pub use records::{Records, RunRecord, Table};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
pub(crate) use unfinished::has_stake;
pub use unfinished::{Asked, UnfinishedRun};
pub use versioned::{Collection, Versioned};

use crate::Uid;
use crate::daily::Rank;

/// The order of the fields, here and in all that it holds, is the stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub records: Records,
    pub runs: Collection<UnfinishedRun>,
    pub maps: Collection<SavedMap>,
    /// For each game's id, the stars of each level from level 1.
    pub stars: BTreeMap<String, Vec<u32>>,
    /// For each game's id, the best of each of its feats, which is what earns medals.
    pub feats: BTreeMap<String, Vec<u32>>,
    /// The days, counted from 1970, whose challenge was met, and the best rank of each.
    pub days: BTreeMap<u32, Rank>,
    /// The best score of each weekly.
    pub weeks: BTreeMap<u32, u32>,
    /// By name. They are not checked here.
    pub settings: BTreeMap<String, Versioned<String>>,
}

/// A change that the player makes from a menu.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SaveEdit {
    /// An empty value is the default.
    Setting { name: String, value: String },
    /// The name gets a number if another map has it.
    RenameMap { id: Uid, name: String },
    /// Puts a map back as it was, or with none deletes it.
    SetMap { id: Uid, map: Option<SavedMap> },
}

impl Save {
    pub fn merge(&mut self, other: Self) {
        self.records.merge(other.records);
        self.runs.merge(other.runs);
        self.maps.merge(other.maps);
        keep_most(&mut self.stars, other.stars);
        keep_most(&mut self.feats, other.feats);
        keep_best(&mut self.days, other.days);
        keep_best(&mut self.weeks, other.weeks);
        versioned::merge(&mut self.settings, other.settings);
    }

    /// A refusal changes nothing.
    pub fn edit(&mut self, edit: SaveEdit) -> Result<(), Message> {
        match edit {
            SaveEdit::Setting { name, value } => self
                .settings
                .entry(name)
                .or_default()
                .replace(Some(value).filter(|value| !value.is_empty()), 0),
            SaveEdit::RenameMap { id, name } => {
                if let Some(map) = self.maps.get(id).cloned() {
                    self.put_map(id, SavedMap { name, ..map })?;
                }
            }
            SaveEdit::SetMap { id, map: Some(map) } => self.put_map(id, map)?,
            SaveEdit::SetMap { id, map: None } => self.maps.set(id, None, self.next_turn()),
        }
        Ok(())
    }

    /// Later than the [turn](Versioned::turn) of anything here.
    pub fn next_turn(&self) -> u64 {
        self.runs.last_turn().max(self.maps.last_turn()) + 1
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.get(name)?.value.as_deref()
    }

    /// The one that the player has chosen.
    pub fn difficulty(&self) -> Difficulty {
        let is_chosen = |difficulty: &Difficulty| Some(difficulty.into()) == self.setting("difficulty");
        Difficulty::VARIANTS.iter().copied().find(is_chosen).unwrap_or_default()
    }

    /// One entry a level, from level 1.
    pub fn stars(&self, game: &Game) -> &[u32] {
        self.stars.get(game.id).map_or(&[], Vec::as_slice)
    }

    /// In the order of the game's list. Those at its end may be missing.
    pub fn feats(&self, game: &Game) -> &[u32] {
        self.feats.get(game.id).map_or(&[], Vec::as_slice)
    }

    /// How many days in a row the challenge has been met. Today's may still be to come.
    pub fn streak(&self, today: u32) -> u32 {
        // Someone who has flown west may have met tomorrow's already.
        let end = (today..).find(|day| !self.days.contains_key(day)).unwrap_or(today);
        (0..end).rev().take_while(|day| self.days.contains_key(day)).count() as u32
    }

    /// Whether it holds anything that a player would miss. Settings are soon made again.
    pub fn has_earnings(&self) -> bool {
        self.records.iter().any(|record| record.score > 0)
            || self.runs.iter().any(|(_, run)| run.has_stake)
            || !self.days.is_empty()
            || self.maps.iter().next().is_some()
    }
}

/// Each number of each game keeps its most. Returns how much that added in all.
pub(crate) fn keep_most(
    kept: &mut BTreeMap<String, Vec<u32>>,
    other: impl IntoIterator<Item = (String, Vec<u32>)>,
) -> u32 {
    let mut added = 0u32;
    for (game, numbers) in other {
        let Some(last) = numbers.iter().rposition(|&number| number > 0) else { continue };
        let kept = kept.entry(game).or_default();
        kept.resize(kept.len().max(last + 1), 0);
        for (most, number) in kept.iter_mut().zip(numbers) {
            added = added.saturating_add(number.saturating_sub(*most));
            *most = number.max(*most);
        }
    }
    added
}

/// Returns how many of `results` were new or better.
pub(crate) fn keep_best<T: Ord>(
    kept: &mut BTreeMap<u32, T>,
    results: impl IntoIterator<Item = (u32, T)>,
) -> usize {
    let mut bettered = 0;
    for (key, result) in results {
        if kept.get(&key).is_none_or(|best| result > *best) {
            kept.insert(key, result);
            bettered += 1;
        }
    }
    bettered
}
