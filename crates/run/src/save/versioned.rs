//! Things that change, kept so that any two copies agree on which is the newer without a clock.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Uid;

/// How many deletions a collection remembers. Only a tab that has slept through more could undo one.
const MOST_DELETIONS: usize = 1000;
/// Far more changes than anyone makes, and far enough from overflowing.
const LAST_COUNT: u64 = 1 << 52;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Versioned<T> {
    /// Goes up with each change of this one thing. A deletion keeps the version that it deletes.
    pub version: u64,
    /// Goes up from change to change across the save, and so says what was touched last.
    pub turn: u64,
    /// None once it has been deleted.
    pub value: Option<T>,
}

impl<T> Default for Versioned<T> {
    fn default() -> Self {
        Self { version: 0, turn: 0, value: None }
    }
}

impl<T: Ord> Versioned<T> {
    pub(super) fn replace(&mut self, value: Option<T>, turn: u64) {
        *self = Self { version: self.version + u64::from(value.is_some()), turn, value };
    }

    pub(super) fn is_possible(&self) -> bool {
        self.version.max(self.turn) < LAST_COUNT
    }

    fn precedence(&self) -> impl Ord {
        (self.version, self.value.is_none(), self.turn, &self.value)
    }
}

pub(super) fn merge<Key: Ord, T: Ord>(
    kept: &mut BTreeMap<Key, Versioned<T>>,
    other: impl IntoIterator<Item = (Key, Versioned<T>)>,
) {
    for (key, theirs) in other {
        if kept.get(&key).is_none_or(|ours| theirs.precedence() > ours.precedence()) {
            kept.insert(key, theirs);
        }
    }
}

/// Runs or maps, by id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collection<T>(BTreeMap<Uid, Versioned<T>>);

impl<T> Default for Collection<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Ord> Collection<T> {
    pub fn get(&self, id: Uid) -> Option<&T> {
        self.0.get(&id)?.value.as_ref()
    }

    /// It may have been deleted.
    pub fn entry(&self, id: Uid) -> Option<&Versioned<T>> {
        self.0.get(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Uid, &T)> {
        self.0.iter().filter_map(|(&id, entry)| Some((id, entry.value.as_ref()?)))
    }

    /// The one that was touched last comes first.
    pub fn latest(&self) -> impl Iterator<Item = (Uid, &T)> {
        self.ids_by_turn().into_iter().filter_map(|id| Some((id, self.get(id)?)))
    }

    /// Takes `entry` if it is newer than what is here.
    pub fn offer(&mut self, id: Uid, entry: Versioned<T>) {
        merge(&mut self.0, [(id, entry)]);
    }

    /// A change that follows whatever is here.
    pub(super) fn set(&mut self, id: Uid, value: Option<T>, turn: u64) {
        let is_deletion = value.is_none();
        self.0.entry(id).or_default().replace(value, turn);
        if is_deletion {
            self.forget_old_deletions();
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        merge(&mut self.0, other.0);
        self.forget_old_deletions();
    }

    pub(super) fn into_entries(self) -> impl Iterator<Item = (Uid, Versioned<T>)> {
        self.0.into_iter()
    }

    pub(super) fn last_turn(&self) -> u64 {
        self.0.values().map(|entry| entry.turn).max().unwrap_or(0)
    }

    pub(super) fn is_possible(&self) -> bool {
        self.0.iter().all(|(id, entry)| id.is_possible() && entry.is_possible())
    }

    fn ids_by_turn(&self) -> Vec<Uid> {
        let mut turns = Vec::from_iter(self.0.iter().map(|(&id, entry)| (entry.turn, id)));
        turns.sort_unstable();
        turns.into_iter().rev().map(|(_, id)| id).collect()
    }

    /// A save in format 1 stays in storage and is read again, so deletions from it are never forgotten.
    fn forget_old_deletions(&mut self) {
        let mut deleted = self.ids_by_turn();
        deleted.retain(|&id| self.get(id).is_none() && !id.is_migrated());
        for id in deleted.into_iter().skip(MOST_DELETIONS) {
            self.0.remove(&id);
        }
    }
}
