//! The points between levels that a run can go on from.

use serde::{Deserialize, Serialize};

/// The start of a stage, round or wave. It is stored, so a world must survive any values in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub level: u32,
    pub score: u32,
    /// None for a full set.
    pub lives: Option<u32>,
    /// What else the game carries from level to level, in postcard.
    pub carried: Vec<u8>,
}

impl Checkpoint {
    pub const LAST_LEVEL: u32 = 9999;

    /// A level begun with nothing earned.
    pub fn at(level: u32) -> Self {
        Self { level, ..Self::default() }
    }

    pub fn new(level: u32, score: u32, lives: Option<u32>, carried: &impl Serialize) -> Self {
        Self { level, score, lives, carried: postcard::to_allocvec(carried).expect("a Vec has room") }
    }

    /// None if it carries nothing, or not a `T`.
    pub fn carried<T: serde::de::DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(&self.carried).ok()
    }
}

/// Where play can go on from, as a world stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checkpoints {
    /// The start of the present level, if a run in this mode is worth resuming.
    pub level_start: Option<Checkpoint>,
    /// What "Play again" begins from, if not the very start: the same round with the same army.
    pub retry: Option<Checkpoint>,
    /// What follows a win.
    pub sequel: Option<Checkpoint>,
}
