//! The four depth zones and what each adds: jellyfish, mines, a current, darkness.

use super::things::{FIRST_HAZARD, Kind};
use super::world::Sea;
use crate::sim::Vec2;
use crate::sim::math::{self, TAU};

pub const STAGES_A_ZONE: u32 = 3;
/// The height of one eastward and one westward stream together.
pub const STREAM_PERIOD: f32 = 700.0;
/// The most hazards that any stage has, in a sea of the usual size with `hazards` at 1.
pub const MOST_HAZARDS: f32 = 18.0;
/// How far a player sees in the dark.
pub const LIGHT: f32 = 260.0;
/// At the heart of a stream, in units a second.
const STREAM_SPEED: f32 = 55.0;
/// The jellyfish and mines of each stage of each zone: mostly its own hazard, and a few earlier ones.
const HAZARDS: [[[u8; 2]; STAGES_A_ZONE as usize]; 4] = [
    [[5, 0], [9, 0], [13, 0]],
    [[3, 9], [3, 12], [3, 15]],
    [[4, 3], [4, 4], [4, 5]],
    [[7, 2], [9, 2], [11, 2]],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Reef,
    Twilight,
    Vents,
    Abyss,
}

impl Zone {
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

impl Sea {
    /// How many stages of its zone came before this one.
    pub fn depth(&self) -> u32 {
        (self.stage - 1) % STAGES_A_ZONE
    }

    pub(super) fn enter_zone(&mut self) {
        let (zone, plenty) = (Zone::of(self.stage), self.params.hazards);
        self.stream = if zone == Zone::Vents { STREAM_SPEED * plenty.min(1.3) } else { 0.0 };
        self.is_dark = zone == Zone::Abyss && plenty > 0.0;
        let [jellyfish, mines] = HAZARDS[zone as usize][self.depth() as usize];
        for slot in FIRST_HAZARD..self.things.len() {
            let count = (slot + 1 - FIRST_HAZARD) as f32 / (plenty * self.vastness);
            let kind = if count <= jellyfish.into() {
                Kind::Jellyfish
            } else if count <= (jellyfish + mines).into() {
                Kind::Mine
            } else {
                Kind::Gone
            };
            let at = self.clear_point(false);
            self.put(slot, kind, at, 0);
        }
    }
}
