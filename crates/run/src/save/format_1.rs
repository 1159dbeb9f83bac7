//! Format 1, as version 0.1.0 wrote it. The types here are frozen.
//!
//! Ids and versions follow from what is stored, so migrating a save again adds only what has changed in it.

use pursuit_games::ants::caste::Caste;
use pursuit_games::ants::deployment::{Armies, PlacedAnt};
use pursuit_games::ants::tactic::Tactic;
use pursuit_games::{ants, chase, fish, tanks};
use pursuit_sim::Checkpoint;
use pursuit_sim::params::Difficulty;
use serde::Deserialize;

use super::{Asked, MapKind, RunRecord, Save, SavedMap, Table, UnfinishedRun, Versioned, keep_most};
use crate::daily::Rank;
use crate::{Origin, Uid};

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
const TACTICS: [Tactic; 3] = [Tactic::Nearest, Tactic::Intercept, Tactic::Spread];
const CASTES: [Caste; 4] = [Caste::Worker, Caste::Scout, Caste::Soldier, Caste::Major];

#[derive(Deserialize)]
struct Save1 {
    records: Vec<Record1>,
    entries: Vec<Entry1>,
    days: Vec<u32>,
}

#[derive(Deserialize)]
struct Record1 {
    score: u32,
    level: u32,
    /// When the run began, in milliseconds since 1970.
    time: u64,
    /// `game/mode`.
    table: String,
    seed: u32,
    difficulty: u32,
    rules: u32,
}

/// An empty one is a deletion.
///
/// | Key | Holds |
/// |---|---|
/// | `stars/GAME` | `numbers`: the stars of each level |
/// | `run/GAME/MODE` | `numbers`: rules, seed, difficulty, level, score, lives (0 for all), then the game's own |
/// | `map/GAME/NAME`, `draft/GAME` | `text`: a map's code |
/// | `setting/NAME` | `text`: its value |
#[derive(Deserialize)]
struct Entry1 {
    key: String,
    /// Of its last change.
    time: u64,
    text: String,
    numbers: Vec<u32>,
}

/// None if `body` is not a save.
pub(super) fn migrate(body: &[u8]) -> Option<Save> {
    let Save1 { records, entries, days } = postcard::from_bytes(body).ok()?;
    let mut save = Save::default();
    save.days.extend(days.into_iter().map(|day| (day, Rank::Bronze)));
    save.records.add(records.iter().filter_map(record));
    for entry in entries {
        add_entry(&mut save, entry);
    }
    Some(save)
}

fn record(old: &Record1) -> Option<RunRecord> {
    let Record1 { score, level, time, seed, difficulty, rules, .. } = *old;
    let run = Uid::migrated(&format!("{}/{seed}/{time}", old.table));
    Some(RunRecord {
        table: table(&old.table, difficulty)?,
        score,
        level,
        steps: 0,
        began: time,
        seed,
        rules,
        run,
    })
}

fn table(name: &str, difficulty: u32) -> Option<Table> {
    let (game, mode) = name.split_once('/')?;
    let difficulty = DIFFICULTIES.get(difficulty as usize).copied().unwrap_or_default();
    Some(Table { game: game.into(), mode: mode.into(), difficulty })
}

fn add_entry(save: &mut Save, Entry1 { key, time, text, numbers }: Entry1) {
    let Some((kind, name)) = key.split_once('/') else { return };
    match kind {
        "stars" => _ = keep_most(&mut save.stars, [(name.into(), numbers)]),
        "run" if let Some(run) = unfinished_run(name, time, &numbers) => {
            // An old tab that plays on reaches a later level.
            save.runs.offer(run.standing.run, migrated(run.standing.level.into(), run));
        }
        _ if text.is_empty() => {}
        "setting" => _ = save.settings.insert(name.into(), migrated(0, text)),
        "draft" => {
            let draft = SavedMap { game: name.into(), name: String::new(), code: text, kind: MapKind::Draft };
            save.maps.offer(Uid::migrated(&key), migrated(time, draft));
        }
        "map" if let Some((game, name)) = name.split_once('/') => {
            let id = Uid::migrated(&format!("{key}/{text}"));
            save.maps.offer(
                id,
                migrated(
                    0,
                    SavedMap { game: game.into(), name: name.into(), code: text, kind: MapKind::Kept },
                ),
            );
        }
        _ => {}
    }
}

fn migrated<T>(version: u64, value: T) -> Versioned<T> {
    Versioned { version, turn: 0, value: Some(value) }
}

fn unfinished_run(table_name: &str, time: u64, numbers: &[u32]) -> Option<UnfinishedRun> {
    let (&[rules, seed, difficulty, level, score, lives], own) = numbers.split_first_chunk()?;
    let (table, run) =
        (table(table_name, difficulty)?, Uid::migrated(&format!("{table_name}/{seed}/{difficulty}")));
    let (carried, steps) = carried(&table.game, own);
    Some(UnfinishedRun {
        standing: RunRecord { table, score, level, steps, began: time, seed, rules, run },
        origin: Origin::FreePlay,
        asked: Asked::default(),
        params: String::new(),
        map: None,
        is_assisted: false,
        is_ranked: true,
        has_stake: true,
        level_start: Checkpoint { level, score, lives: (lives > 0).then_some(lives), ..carried },
        bookmark: Vec::new(),
    })
}

/// A checkpoint that holds only a game's own numbers, and the run's steps if they are among them.
/// Numbers that are missing are 0.
fn carried(game: &str, own: &[u32]) -> (Checkpoint, u32) {
    let number = |place: usize| own.get(place).copied().unwrap_or(0);
    match (game, own) {
        ("fish", _) => {
            let carried = fish::checkpoint_rules::Carried { meals: number(0), best_combo: number(1) };
            (Checkpoint::new(0, 0, None, &carried), 0)
        }
        ("tanks", _) => {
            let cannons = [0, 1].map(|player| u8::try_from(number(player)).unwrap_or(u8::MAX));
            (Checkpoint::new(0, 0, None, &tanks::world::Carried { cannons, kills: 0 }), 0)
        }
        ("chase", _) => {
            let [upgrades, has_offer, steps, kills, close_calls, best_blast] = std::array::from_fn(number);
            let (upgrades, has_offer) = (chase::upgrades::Upgrades(upgrades), has_offer != 0);
            let carried =
                chase::world::Carried { upgrades, has_offer, steps, kills, close_calls, best_blast };
            (Checkpoint::new(0, 0, None, &carried), steps)
        }
        ("ants", &[red, blue, ref plots @ ..]) => {
            let [red_tactic, blue_tactic] =
                [red, blue].map(|tactic| TACTICS[tactic as usize % TACTICS.len()]);
            let armies = Armies { red_tactic, blue_tactic, ants: placed_ants(plots).collect() };
            (Checkpoint::new(0, 0, None, &ants::checkpoint_rules::Carried { armies, slain: 0 }), 0)
        }
        _ => Default::default(),
    }
}

/// A number holds ten plots: 0 for an empty one, or else a caste counted from 1.
fn placed_ants(numbers: &[u32]) -> impl Iterator<Item = PlacedAnt> {
    const PLOTS_A_NUMBER: usize = 10;
    const PLOT_BITS: usize = 3;
    (0..numbers.len() * PLOTS_A_NUMBER).filter_map(|plot| {
        let code = (numbers[plot / PLOTS_A_NUMBER] >> (plot % PLOTS_A_NUMBER * PLOT_BITS)) % (1 << PLOT_BITS);
        Some(PlacedAnt { plot: plot as i32, caste: *CASTES.get(code.checked_sub(1)? as usize)? })
    })
}
