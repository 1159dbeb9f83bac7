//! What a player keeps: records, stars, unfinished runs, maps, settings and the daily streak.
//!
//! A save only ever changes by [`Save::merge`], which gives the same result in any order. That one
//! operation serves new results, other tabs and imported files, and none of them can lose anything.

mod entries;
mod format;
mod progress;
mod unfinished;

pub use entries::{SaveEdit, SavedMap};
pub use format::LONGEST;
pub use unfinished::UnfinishedRun;

use pursuit_games::{Game, Mode};
use serde::{Deserialize, Serialize};

/// How many runs are kept for each game and mode.
const BEST_RUNS: usize = 10;

/// The order of the fields here and below is the stored format: see `docs/architecture.md`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// Best first.
    pub records: Vec<Record>,
    /// Sorted by key.
    pub entries: Vec<Entry>,
    /// The days, counted from 1970 in UTC, whose challenge was met. Sorted.
    pub days: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Record {
    pub score: u32,
    pub level: u32,
    /// When the run began, in milliseconds since 1970.
    pub time: u64,
    /// `game/mode`.
    pub table: String,
    pub seed: u32,
    /// 0 easy, 1 normal, 2 hard.
    pub difficulty: u32,
    /// The version of the game's rules.
    pub rules: u32,
}

/// A value under a key. Of two with one key the later wins, and an empty one is a deletion.
///
/// | Key | Holds |
/// |---|---|
/// | `stars/GAME` | `numbers`: the stars of each level. These merge by the most, not the latest |
/// | `run/GAME/MODE` | `numbers`: rules, seed, difficulty and a checkpoint's words |
/// | `map/GAME/NAME`, `draft/GAME` | `text`: a map's code |
/// | `setting/NAME` | `text`: its value |
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entry {
    pub key: String,
    /// Milliseconds since 1970.
    pub time: u64,
    pub text: String,
    pub numbers: Vec<u32>,
}

impl Save {
    pub fn merge(&mut self, other: Self) {
        other.records.into_iter().for_each(|record| self.add_record(record));
        other.entries.into_iter().for_each(|entry| self.add_entry(entry));
        for day in other.days {
            if let Err(place) = self.days.binary_search(&day) {
                self.days.insert(place, day);
            }
        }
    }

    /// How many days in a row the challenge has been met. Today's may still be to come.
    pub fn streak(&self, today: u32) -> u32 {
        let was_met = |day: &u32| self.days.binary_search(day).is_ok();
        let end = if was_met(&today) { today.saturating_add(1) } else { today };
        (0..end).rev().take_while(was_met).count() as u32
    }

    /// The best score on record.
    pub fn best(&self, game: &Game, mode: &Mode) -> Option<u32> {
        let table = table_of(game, mode);
        self.records.iter().find(|record| record.table == table).map(|record| record.score)
    }

    /// A run that ends more than once (a round retried, a win played on) keeps only its best.
    fn add_record(&mut self, record: Record) {
        let (table, run) = (record.table.clone(), (record.time, record.seed));
        self.records.insert(self.records.partition_point(|kept| *kept > record), record);
        let (mut rank, mut has_run) = (0, false);
        self.records.retain(|kept| {
            if kept.table != table {
                return true;
            }
            let is_lesser = (kept.time, kept.seed) == run && std::mem::replace(&mut has_run, true);
            rank += usize::from(!is_lesser);
            !is_lesser && rank <= BEST_RUNS
        });
    }

    fn add_entry(&mut self, mut entry: Entry) {
        let kept = match self.entries.binary_search_by(|kept| kept.key.cmp(&entry.key)) {
            Ok(place) => &mut self.entries[place],
            Err(place) => return self.entries.insert(place, entry),
        };
        if entry > *kept {
            std::mem::swap(kept, &mut entry);
        }
        if kept.key.starts_with("stars/") {
            kept.numbers.resize(kept.numbers.len().max(entry.numbers.len()), 0);
            for (most, stars) in kept.numbers.iter_mut().zip(entry.numbers) {
                *most = stars.max(*most);
            }
        }
    }
}

pub(crate) fn table_of(game: &Game, mode: &Mode) -> String {
    format!("{}/{}", game.id, mode.id)
}
