//! Bringing in a save from elsewhere. It only adds: the other's deletions and settings stay there.

use std::collections::BTreeSet;

use pursuit_games::CATALOGUE;
use pursuit_locale::Message;
use serde::Serialize;

use super::{Collection, MapKind, Save, SavedMap, UnfinishedRun, Versioned, keep_best, keep_most};
use crate::medals::GameMedals;

/// How many of each thing an import added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Imported {
    pub records: usize,
    pub runs: usize,
    pub maps: usize,
    pub stars: u32,
    pub medals: usize,
    pub days: usize,
    pub weeks: usize,
}

impl Save {
    /// This save with the other's earnings, and what was new among them.
    pub fn import(mut self, other: Self) -> Result<(Self, Imported), Message> {
        let before = self.records.clone();
        self.records.merge(other.records);
        let medals =
            |save: &Self| CATALOGUE.iter().map(|game| GameMedals::of(game, save).earned).sum::<usize>();
        let medals_before = medals(&self);
        keep_most(&mut self.feats, other.feats);
        let imported = Imported {
            records: self.records.count_beyond(&before),
            runs: self.import_runs(other.runs),
            maps: self.import_maps(other.maps)?,
            stars: keep_most(&mut self.stars, other.stars),
            medals: medals(&self) - medals_before,
            days: keep_best(&mut self.days, other.days),
            weeks: keep_best(&mut self.weeks, other.weeks),
        };
        Ok((self, imported))
    }

    /// A run that is known here is taken only if it has got further there, so an old file revives no life.
    fn import_runs(&mut self, runs: Collection<UnfinishedRun>) -> usize {
        let mut added = 0;
        for (id, theirs) in runs.into_entries() {
            let ours = self.runs.entry(id);
            if theirs.value.is_some() && ours.is_none_or(|ours| theirs.version > ours.version) {
                // What was last played here stays first.
                let turn = ours.map_or(0, |ours| ours.turn);
                self.runs.offer(id, Versioned { turn, ..theirs });
                added += 1;
            }
        }
        added
    }

    /// A map that differs from the one here with its id becomes a second map. One deleted here comes back.
    fn import_maps(&mut self, maps: Collection<SavedMap>) -> Result<usize, Message> {
        let likeness =
            |map: &SavedMap| format!("{}/{}/{}/{}", map.kind == MapKind::Kept, map.game, map.code, map.name);
        let mut known = BTreeSet::new();
        known.extend(self.maps.iter().map(|(_, map)| likeness(map)));
        let (mut names, mut added) = (self.kept_names(), 0);
        for (mut id, theirs) in maps.into_entries() {
            let Some(mut map) = theirs.value.filter(|map| !known.contains(&likeness(map))) else { continue };
            while self.maps.get(id).is_some_and(|ours| ours.code != map.code) {
                id = id.derived(&map.code);
            }
            if self.maps.get(id).is_none() {
                if map.kind == MapKind::Kept {
                    names.claim(&mut map)?;
                }
                self.maps.set(id, Some(map), 0);
                added += 1;
            }
        }
        Ok(added)
    }
}
