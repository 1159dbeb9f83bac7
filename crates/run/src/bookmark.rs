//! A run's exact place, in a form to store. It holds only the present level, so it is quick to open.

use pursuit_sim::Checkpoint;
use pursuit_sim::params::Tuning;
use serde::{Deserialize, Serialize};

/// An hour of one level. A longer one is not bookmarked.
pub(crate) const MOST_ACTIONS: u64 = 216_000;

/// When a run's place is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Between frames, so it must be quick to write.
    InPlay,
    /// The player has stopped or is leaving, so it can be made quick to open instead.
    AtRest,
}

/// Only the rules that wrote one can read it, so its layout is free to change with them.
#[derive(Serialize, Deserialize)]
pub(crate) struct Bookmark {
    /// Where the actions start from. None at the very start of a run.
    pub checkpoint: Option<Checkpoint>,
    /// The parameters that had been changed there, and the run's steps until then.
    pub params: Vec<Tuning>,
    pub steps: u32,
    /// As a log writes them.
    #[serde(with = "serde_bytes")]
    pub actions: Vec<u8>,
    /// Of the world that they lead to.
    pub checksum: u64,
}

impl Bookmark {
    pub fn write(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a Vec has room")
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
