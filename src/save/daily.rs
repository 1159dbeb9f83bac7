//! The daily challenge: a game, a seed and a level to reach, all from the UTC date.

use crate::games::CATALOGUE;
use crate::run::Run;
use crate::sim::{Difficulty, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub game: &'static str,
    pub seed: u32,
    pub level: u32,
}

/// `day` counts from 1970. The games take turns.
pub fn challenge(day: u32) -> Challenge {
    let game = CATALOGUE[day as usize % CATALOGUE.len()];
    Challenge { game: game.id, seed: Rng::new(day).bits(), level: game.daily_level }
}

impl Challenge {
    /// It must be the game's first mode, unassisted, at normal difficulty.
    pub fn is_met_by(&self, run: &Run) -> bool {
        let setup = &run.plan.setup;
        run.is_ranked()
            && (run.plan.game.id, setup.mode, setup.seed, setup.difficulty())
                == (self.game, 0, self.seed, Difficulty::Normal)
            && run.world().status().level >= self.level
    }
}
