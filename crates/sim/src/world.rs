//! What the engine asks of a game's rules.

use std::any::Any;

use enum_map::Enum;
use pursuit_locale::Text;
use serde::Serialize;

use crate::params::{ParamValues, Tunable};
use crate::{Checkpoint, Checkpoints, Checksum, Digest, Entity, Inputs, Readout, Vec2};

/// Everything that a world starts from. The same set-up and actions give the same run.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// The id of one of the game's modes.
    pub mode: &'static str,
    pub seed: u32,
    pub params: ParamValues,
    /// The code of a player's own map, in a game that has an editor.
    pub map: Option<String>,
    /// Where to pick up, instead of the beginning.
    pub resume: Option<Checkpoint>,
}

impl Setup {
    /// Whether it is the game as published, at any difficulty.
    pub fn is_standard(&self) -> bool {
        self.map.is_none() && self.params.changed().all(|(param, _)| param.name == "difficulty")
    }

    /// The level to begin with.
    pub fn level(&self) -> u32 {
        self.resume
            .as_ref()
            .map_or(self.params.level(), |resume| resume.level.clamp(1, Checkpoint::LAST_LEVEL))
    }
}

/// For the first player, or red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Waiting for commands: deploying, editing or choosing. No steps are run.
    Setup,
    Playing,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub state: State,
    pub score: u32,
    pub lives: u32,
    /// Stage, round or wave, from 1.
    pub level: u32,
}

/// How a run has gone so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// The headline of its end, if "Victory" or "Game over" will not do.
    pub verdict: Option<Text>,
    /// Up to three figures.
    pub tallies: Vec<Tally>,
    /// In a game that gives them: one entry a level, from level 1.
    pub stars: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tally {
    pub name: Text,
    pub count: u32,
}

/// A game's rules and their whole state.
///
/// Its [`Digest`] covers everything that can affect a later step.
pub trait World: Any + Digest {
    fn new(setup: &Setup) -> Self
    where
        Self: Sized;

    /// Plays 1/60 s. Called only in [`State::Playing`]. A steady step allocates nothing.
    fn step(&mut self, inputs: Inputs);

    fn status(&self) -> Status;

    fn size(&self) -> Vec2;

    /// The side of a grid cell or tile, for the lab's overlay.
    fn cell(&self) -> f32;

    fn entities(&self, visit: &mut dyn FnMut(Entity));

    /// All else that a player can see, by name: a snapshot's `status`.
    fn readout(&self) -> Readout {
        Readout::Named(Vec::new())
    }

    /// Why it cannot be won with its parameters as they stand.
    fn flaw(&self) -> Option<Text> {
        None
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        self.digest(&mut sum);
        sum.value()
    }

    fn checkpoints(&self) -> Checkpoints;

    /// One that rebuilds the world exactly as it stands, if its steps would be slow to play back instead.
    fn checkpoint_in_play(&self) -> Option<Checkpoint> {
        None
    }

    fn results(&self) -> Results;

    /// The parameters in effect, for a run to tune.
    fn params_mut(&mut self) -> &mut dyn Tunable;

    /// Called after each tuning, for a world that keeps anything worked out from its parameters.
    fn params_changed(&mut self) {}
}
