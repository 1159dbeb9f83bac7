//! What a run adds to the save.

use pursuit_sim::{State, Status};

use super::{Entry, Record, Save, UnfinishedRun, table_of};
use crate::{Identity, Origin, Run, daily};

impl Save {
    /// To be merged into the save at each new level and at the end. `now` is in milliseconds since 1970.
    pub fn progress_of(run: &Run, now: u64) -> Self {
        let mut save = Self::default();
        if !run.is_ranked() {
            return save;
        }
        let (game, setup, table) = (run.game(), run.setup(), table_of(run.game(), run.mode()));
        let (Status { state, score, level, .. }, Identity { began, origin }) = (run.status(), run.identity());
        let is_over = matches!(state, State::Over(_));

        // The first level is where Play starts anyway, and must not displace a run that got further.
        if level > 1 {
            let numbers =
                UnfinishedRun::of(run).filter(|_| !is_over).map_or(Vec::new(), |run| run.to_numbers(game));
            save.add_entry(Entry { key: format!("run/{table}"), time: now, numbers, ..Entry::default() });
        }
        if game.starred_levels > 0 {
            let numbers = run.world().results().stars.into_iter().map(u32::from).collect();
            save.add_entry(Entry {
                key: format!("stars/{}", game.id),
                time: now,
                numbers,
                ..Entry::default()
            });
        }
        if let Origin::Daily { day } = origin
            && level >= daily::challenge(day).level
        {
            save.days.push(day);
        }
        if is_over {
            let difficulty = setup.params.difficulty() as u32;
            save.records.push(Record {
                score,
                level,
                time: began,
                table,
                seed: setup.seed,
                difficulty,
                rules: game.rules,
            });
        }
        save
    }
}
