//! A run as a checkpoint holds it: at the start of a round, or in mid-battle.

use pursuit_sim::{Checkpoint, Rng, State};
use serde::{Deserialize, Serialize};

use super::ant::Ant;
use super::deployment::Armies;
use super::flag::Flag;
use super::placement::History;
use super::rounds::ROUNDS;
use super::world::AntsWorld;

/// What a checkpoint carries, besides the score.
#[derive(Serialize, Deserialize)]
pub struct Carried {
    pub armies: Armies,
    pub slain: u32,
}

/// The fields are those of [`AntsWorld`].
#[derive(Serialize, Deserialize)]
struct Details {
    battles_begun: u32,
    unspent: u32,
    stars: [u8; ROUNDS.len()],
    placement: History,
    fighting: Option<Fighting>,
}

/// What changes in a battle.
#[derive(Serialize, Deserialize)]
struct Fighting {
    score: u32,
    steps_since_win: u32,
    ants: Vec<Ant>,
    flag: Flag,
    step: u32,
    quiet: u32,
    is_rallying: bool,
    all_chase: bool,
    marched: f32,
    rng: Rng,
}

impl AntsWorld {
    pub(super) fn start_of_round(&self, slain: u32) -> Checkpoint {
        Checkpoint::new(
            self.level,
            self.opening_score,
            None,
            &Carried { armies: self.deployment.armies(), slain },
        )
    }

    pub(super) fn exact_checkpoint(&self, with_battle: bool) -> Checkpoint {
        let Self { battles_begun, unspent, stars, .. } = *self;
        let (placement, fighting) =
            (self.deployment.placement.history(), with_battle.then(|| self.fighting()));
        self.start_of_round(self.slain).with_details(&Details {
            battles_begun,
            unspent,
            stars,
            placement,
            fighting,
        })
    }

    /// Returns whether the checkpoint had armies.
    pub(super) fn restore(&mut self, from: &Checkpoint) -> bool {
        let Some(Carried { armies, slain }) = from.carried() else { return false };
        self.deployment.restore(&armies);
        self.slain = slain;
        if let Some(Details { battles_begun, unspent, stars, placement, fighting }) = from.details() {
            (self.battles_begun, self.unspent, self.stars) =
                (battles_begun, unspent.min(self.deployment.budget), stars);
            self.deployment.placement.restore(placement);
            if let Some(fighting) = fighting.filter(|fighting| self.is_possible(fighting)) {
                self.rejoin(fighting);
            }
        }
        true
    }

    fn fighting(&self) -> Fighting {
        let battle = self.battle();
        Fighting {
            score: self.score,
            steps_since_win: self.steps_since_win,
            ants: battle.ants.clone(),
            flag: battle.flag,
            step: battle.step,
            quiet: battle.quiet,
            is_rallying: battle.is_rallying,
            all_chase: battle.all_chase,
            marched: battle.marched,
            rng: battle.rng.clone(),
        }
    }

    fn rejoin(&mut self, fighting: Fighting) {
        (self.state, self.score, self.steps_since_win) =
            (State::Playing, fighting.score, fighting.steps_since_win);
        let tactics = self.deployment.tactics();
        let battle = self.battle_mut();
        battle.ants.clear();
        battle.ants.extend(fighting.ants.into_iter().map(|ant| Ant { before: ant.at, ..ant }));
        (battle.tactics, battle.flag, battle.rng) = (tactics, fighting.flag, fighting.rng);
        (battle.step, battle.quiet, battle.marched) = (fighting.step, fighting.quiet, fighting.marched);
        (battle.is_rallying, battle.all_chase) = (fighting.is_rallying, fighting.all_chase);
        battle.reindex();
    }

    fn is_possible(&self, fighting: &Fighting) -> bool {
        const MOST: f32 = 1e6;
        let is_possible = |ant: &Ant| {
            let amounts = [ant.at.length(), ant.velocity.length(), ant.facing.length(), ant.health, ant.lane];
            amounts.iter().all(|amount| amount.abs() < MOST)
        };
        fighting.ants.len() <= self.deployment.placement.count() as usize
            && fighting.ants.iter().all(is_possible)
            && fighting.flag.at.length() < MOST
            && [fighting.step, fighting.quiet, fighting.steps_since_win]
                .iter()
                .all(|&steps| steps < u32::MAX / 2)
    }
}
