//! What a run adds to the save.

use super::{Entry, Record, Save, daily};
use crate::run::{Phase, Run};

const MILLISECONDS_A_DAY: u64 = 86_400_000;

impl Save {
    /// To be merged into the save at each new level and at the end. Times are milliseconds since 1970.
    pub fn progress_of(run: &Run, began: u64, time: u64) -> Self {
        let mut save = Self::default();
        if !run.is_ranked() {
            return save;
        }
        let (game, setup, world) = (run.plan.game, &run.plan.setup, run.world());
        let table = format!("{}/{}", game.id, run.plan.mode().id);
        let (status, difficulty) = (world.status(), setup.difficulty() as u32);
        let is_over = run.phase() == Phase::Over;

        // The first level is where Play starts anyway, and must not displace a run that got further.
        let has_progressed = status.level > 1;
        if has_progressed {
            let checkpoint = world.checkpoint().filter(|_| !is_over);
            let words =
                checkpoint.map(|at| [vec![game.rules, setup.seed, difficulty], at.to_words()].concat());
            save.add_entry(Entry {
                key: format!("run/{table}"),
                time,
                numbers: words.unwrap_or_default(),
                ..Entry::default()
            });
        }
        if game.starred_levels > 0 {
            let numbers = world.stars().iter().map(|&stars| stars.into()).collect();
            save.add_entry(Entry { key: format!("stars/{}", game.id), time, numbers, ..Entry::default() });
        }
        let day = (began / MILLISECONDS_A_DAY) as u32;
        if daily::challenge(day).is_met_by(run) {
            save.days.push(day);
        }
        if is_over {
            let (score, level) = (status.score, status.level);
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
