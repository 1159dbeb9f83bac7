//! The four depth zones and what each adds: jellyfish, mines, a current, darkness.

use std::hash::Hash;

use pursuit_sim::Vec2;
use pursuit_sim::math::{self, TAU};
use strum::VariantArray;

pub const STAGES_A_ZONE: u32 = 3;
/// The height of one eastward and one westward stream together.
pub const STREAM_PERIOD: f32 = 700.0;
/// The most hazards that any stage has, in a sea of the usual size with `hazards` at 1.
pub const MOST_HAZARDS: f32 = 18.0;
/// How far a player sees in the dark.
pub const LIGHT: f32 = 260.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Zone {
    Reef,
    Twilight,
    Vents,
    Abyss,
}

/// How many of each a stage has, in a sea of the usual size with `hazards` at 1.
pub struct Hazards {
    pub jellyfish: u32,
    pub mines: u32,
}

impl Zone {
    /// Mostly the zone's own hazard, more with each stage of `depth`, and a few earlier ones.
    pub fn hazards(self, depth: u32) -> Hazards {
        match self {
            Self::Reef => Hazards { jellyfish: 5 + 4 * depth, mines: 0 },
            Self::Twilight => Hazards { jellyfish: 3, mines: 9 + 3 * depth },
            Self::Vents => Hazards { jellyfish: 4, mines: 3 + depth },
            Self::Abyss => Hazards { jellyfish: 7 + 2 * depth, mines: 2 },
        }
    }

    /// Endless play goes round the four again.
    pub fn of(stage: u32) -> Self {
        match (stage - 1) / STAGES_A_ZONE % 4 {
            0 => Self::Reef,
            1 => Self::Twilight,
            2 => Self::Vents,
            _ => Self::Abyss,
        }
    }
}

/// How fast the water moves along x, in level streams that run east and west by turns at up to `stream`.
pub fn current(stream: f32, at: Vec2) -> f32 {
    if stream > 0.0 { math::sin(at.y * (TAU / STREAM_PERIOD)) * stream } else { 0.0 }
}
