//! Plays a set-up many times, a slice at a time, to see who is likely to win.

use super::battle::Battle;
use super::deployment::Deployment;
use crate::sim::{Ids, Input, Rng};

pub const BATTLES: u32 = 100;
/// The most ants, on both sides together, that the odds are worked out for.
pub const MOST_ANTS: u32 = 1000;
/// One slice plays this many steps of one ant: about a millisecond's worth.
const SLICE: usize = 8000;
/// What a step costs apart from its ants, in ants.
const OVERHEAD: usize = 40;

pub struct Odds {
    /// Red's wins, blue's, and draws.
    pub results: [u32; 3],
    deployment: Deployment,
    battle: Option<Battle>,
    seed: u32,
}

impl Odds {
    /// None if there are too many ants. An empty side is auto-filled, as it is for a battle.
    pub fn new(deployment: &Deployment, seed: u32) -> Option<Self> {
        let deployment = deployment.filled();
        (deployment.muster.count() <= MOST_ANTS).then_some(Self {
            results: [0; 3],
            deployment,
            battle: None,
            seed,
        })
    }

    pub fn is_of(&self, deployment: &Deployment) -> bool {
        let own = &self.deployment;
        own.tactics == deployment.tactics
            && own.params.values() == deployment.params.values()
            && own.muster == deployment.muster
    }

    pub fn played(&self) -> u32 {
        self.results.iter().sum()
    }

    /// Returns whether there was any work left to do.
    pub fn work(&mut self) -> bool {
        let played = self.played();
        if played == BATTLES {
            return false;
        }
        let battle = self.battle.get_or_insert_with(|| {
            let mut battle = self.deployment.battle(&mut Ids::default());
            battle.begin(self.deployment.tactics, Rng::stream(self.seed, played));
            battle
        });
        for _ in 0..SLICE.div_ceil(battle.ants.len() + OVERHEAD) {
            battle.step(Input::default());
            if let Some(outcome) = battle.outcome() {
                self.results[outcome as usize] += 1;
                self.battle = None;
                break;
            }
        }
        true
    }
}
