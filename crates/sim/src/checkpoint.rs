//! The points between levels that a run can go on from.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The start of a stage, round or wave. It is stored, so a world must survive any values in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Checkpoint {
    pub level: u32,
    pub score: u32,
    /// None for a full set.
    pub lives: Option<u32>,
    /// What else the player has earned, in postcard. All later rules read it, so a game may add fields
    /// to it only at the end. Where those are missing they read as zero.
    #[serde(with = "serde_bytes")]
    pub carried: Vec<u8>,
    /// What else it takes to rebuild the world exactly, in postcard. Only the same rules read it.
    #[serde(with = "serde_bytes")]
    pub details: Vec<u8>,
}

impl Checkpoint {
    pub const LAST_LEVEL: u32 = 9999;

    /// A level begun with nothing earned.
    pub fn at(level: u32) -> Self {
        Self { level, ..Self::default() }
    }

    pub fn new(level: u32, score: u32, lives: Option<u32>, carried: &impl Serialize) -> Self {
        Self { level, score, lives, carried: encode(carried), details: Vec::new() }
    }

    pub fn with_details(self, details: &impl Serialize) -> Self {
        Self { details: encode(details), ..self }
    }

    /// None if it carries nothing, or not a `T`.
    pub fn carried<T: DeserializeOwned>(&self) -> Option<T> {
        decode(&self.carried)
    }

    /// None if it has none, or they are not a `T`.
    pub fn details<T: DeserializeOwned>(&self) -> Option<T> {
        decode(&self.details)
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("a Vec has room")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    const MISSING_FIELDS: &[u8] = &[0; 256];
    if bytes.is_empty() { None } else { postcard::from_bytes(&[bytes, MISSING_FIELDS].concat()).ok() }
}

/// Where play can go on from, as a world stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checkpoints {
    /// The start of the present level, if a run in this mode is worth resuming. Taken just as a level or
    /// a set-up phase begins, it must rebuild the world exactly: Continue plays the log on from there.
    pub level_start: Option<Checkpoint>,
    /// What "Play again" begins from, if not the very start: the same round with the same army.
    pub retry: Option<Checkpoint>,
    /// What follows a win.
    pub sequel: Option<Checkpoint>,
}
