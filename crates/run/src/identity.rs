//! What tells one run from another, and where it came from. Saves hold all of these.

use pursuit_sim::Checksum;
use serde::{Deserialize, Serialize};

/// The name of a run or a map. It has 53 bits, so that JavaScript holds it exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Uid(u64);

impl Uid {
    /// Marks what came from format 1.
    const MIGRATED: u64 = 1 << 52;

    pub fn from_random(bits: u64) -> Self {
        Self(bits >> 12)
    }

    /// Format 1 had no ids. These come from what a thing is, and so are the same on every device.
    pub(crate) fn migrated(description: &str) -> Self {
        Self(Self::default().derived(description).0 | Self::MIGRATED)
    }

    /// Another id, always the same for this one and `detail`.
    pub(crate) fn derived(self, detail: &str) -> Self {
        Self::from_random(Checksum::default().bytes(&self.0.to_le_bytes()).bytes(detail.as_bytes()).value())
    }

    pub(crate) fn is_migrated(self) -> bool {
        self.0 & Self::MIGRATED != 0
    }

    pub(crate) fn is_possible(self) -> bool {
        self.0 < Self::MIGRATED << 1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Identity {
    pub id: Uid,
    /// In milliseconds since 1970. It is only ever shown: clocks are often wrong.
    pub began: u64,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    FreePlay,
    /// The challenge of a day, counted from 1970.
    Daily {
        day: u32,
    },
    /// A link or a host page chose the seed, the parameters or the map.
    Link,
    LevelPicker {
        level: u32,
    },
    /// One of the player's own maps.
    OwnMap,
    /// The lab chose the parameters.
    Lab,
    /// The run of a week, counted from 1970.
    Weekly {
        week: u32,
    },
}

impl Origin {
    /// Whether the two are the same way in, on whichever day or level.
    pub(crate) fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}
