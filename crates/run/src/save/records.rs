//! The best runs of each game, mode and difficulty.

use std::collections::BTreeSet;

use pursuit_games::Game;
use pursuit_sim::Setup;
use pursuit_sim::params::Difficulty;
use serde::{Deserialize, Serialize};

use crate::{Run, Uid};

const BEST_RUNS: usize = 10;

/// The runs that are compared with one another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Table {
    pub game: String,
    pub mode: String,
    pub difficulty: Difficulty,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RunRecord {
    pub table: Table,
    pub score: u32,
    pub level: u32,
    /// Of the whole run. Format 1 did not count them, and gives 0.
    pub steps: u32,
    /// In milliseconds since 1970.
    pub began: u64,
    pub seed: u32,
    /// The version of the game's rules.
    pub rules: u32,
    pub run: Uid,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records(BTreeSet<RunRecord>);

impl Table {
    pub fn of(run: &Run) -> Self {
        Self::of_setup(run.game(), run.setup())
    }

    pub fn of_setup(game: &Game, setup: &Setup) -> Self {
        Self { game: game.id.into(), mode: setup.mode.into(), difficulty: setup.params.difficulty() }
    }
}

impl RunRecord {
    /// Of a run as it stands.
    pub(crate) fn of(run: &Run) -> Self {
        Self {
            table: Table::of(run),
            score: run.status().score,
            level: run.status().level,
            steps: run.steps(),
            began: run.identity().began,
            seed: run.setup().seed,
            rules: run.game().rules,
            run: run.identity().id,
        }
    }
}

impl Records {
    /// Table by table, best first.
    pub fn iter(&self) -> impl Iterator<Item = &RunRecord> {
        self.0.iter().rev()
    }

    pub fn best(&self, table: &Table) -> Option<u32> {
        self.iter().find(|record| record.table == *table).map(|record| record.score)
    }

    /// A run that ends more than once (a round retried, a win played on) keeps only its best.
    pub fn add(&mut self, records: impl IntoIterator<Item = RunRecord>) {
        self.0.extend(records);
        let mut ranked: Vec<RunRecord> = Vec::new();
        for record in std::mem::take(&mut self.0).into_iter().rev() {
            ranked.retain(|better| better.table == record.table);
            if ranked.len() < BEST_RUNS && ranked.iter().all(|better| better.run != record.run) {
                ranked.push(record.clone());
                self.0.insert(record);
            }
        }
    }

    pub(super) fn count_beyond(&self, other: &Self) -> usize {
        self.0.iter().filter(|record| !other.0.contains(record)).count()
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.add(other.0);
    }
}
