//! Plays a set-up many times, a slice at a time, to see who is likely to win.

use enum_map::EnumMap;
use pursuit_sim::{Input, Outcome, Rng};

use super::battle::Battle;
use super::deployment::Deployment;
use super::params::Params;

pub const BATTLES: u32 = 100;
/// The most ants, on both sides together, that the odds are worked out for.
pub const MOST_ANTS: u32 = 1000;
/// One slice plays this many steps of one ant: about a millisecond's worth.
const SLICE: usize = 8000;
/// What a step costs apart from its ants, in ants.
const OVERHEAD: usize = 40;

#[derive(Default)]
pub struct Odds {
    pub played: u32,
    /// How many ended each way, for red.
    pub results: EnumMap<Outcome, u32>,
    is_asked: bool,
    /// The fingerprint of the set-up, once work has begun.
    setup: Option<Fingerprint>,
    battle: Option<Battle>,
}

impl Odds {
    /// Starts afresh, on the set-up that the next slice of work finds. With `false` it cancels.
    pub fn ask(&mut self, is_asked: bool) {
        *self = Self { is_asked, ..Self::default() };
    }

    /// Odds are only good for the set-up that they were asked of.
    pub fn is_of(&self, deployment: &Deployment) -> bool {
        self.is_asked
            && deployment.placement.count() <= MOST_ANTS
            && self.setup.is_none_or(|setup| setup == fingerprint(deployment))
    }

    pub fn is_running(&self, deployment: &Deployment) -> bool {
        self.is_of(deployment) && self.played < BATTLES
    }

    /// Returns whether there was any work left to do.
    pub fn work(&mut self, deployment: &Deployment, seed: u32) -> bool {
        if !self.is_running(deployment) {
            return false;
        }
        self.setup = Some(fingerprint(deployment));
        let battle = self.battle.get_or_insert_with(|| deployment.battle());
        if battle.step == 0 {
            battle.begin(deployment.tactics(), Rng::stream(seed, self.played));
        }
        for _ in 0..SLICE / (battle.ants.len() + OVERHEAD) {
            battle.step(Input::default());
            if let Some(outcome) = battle.outcome() {
                self.results[outcome] += 1;
                self.played += 1;
                self.battle = None;
                break;
            }
        }
        true
    }
}

/// What tells one set-up from another.
#[derive(Clone, Copy, PartialEq)]
struct Fingerprint {
    params: Params,
    edits: u32,
}

fn fingerprint(deployment: &Deployment) -> Fingerprint {
    Fingerprint { params: deployment.params, edits: deployment.placement.edits }
}
