//! All that is neither a player nor a fish: hazards, power-ups and a split player's copies.

use pursuit_sim::digest;
use pursuit_sim::math::steps;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::body::Body;

pub const STING_STEPS: u32 = steps(1.2);
pub const FUSE_STEPS: u32 = steps(1.1);
/// A mine arms when a player is this near to touching it.
pub const TRIGGER: f32 = 45.0;
/// A blast takes whatever has its centre this near.
pub const BLAST: f32 = 110.0;
/// How long speed and split last.
pub const POWER_STEPS: u32 = steps(7.0);
/// From one power-up's going to the next one's coming.
pub const WAIT_STEPS: u32 = steps(14.0);
pub const LINGER_STEPS: u32 = steps(11.0);

// Slots of `FishWorld::items`. A split ends before the next power-up comes, so two copies are enough.
pub const POWER_UP: usize = 0;
pub const LEFT_COPY: usize = 1;
pub const RIGHT_COPY: usize = 2;
pub const FIRST_HAZARD: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum ItemKind {
    /// An empty slot.
    #[default]
    Gone,
    /// Swims alongside a split player, and eats for it.
    Copy,
    /// Numbs a player that touches it, and ends their combo.
    Jellyfish,
    /// Blows up a moment after a player comes near, and kills fish too.
    Mine,
    Speed,
    /// Absorbs one bite or blast.
    Shield,
    Split,
}

digest!(enum ItemKind);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Item {
    pub body: Body,
    pub kind: ItemKind,
    /// Steps until a spent jellyfish stings again, an armed mine blows up, or anything else goes.
    pub timer: u32,
}

digest!(Item { body, kind, timer });

impl Item {
    /// As a snapshot gives it.
    pub fn state(&self) -> &'static str {
        match (self.kind, self.timer) {
            (ItemKind::Copy, _) => "alive",
            (ItemKind::Jellyfish, 0) => "drift",
            (ItemKind::Jellyfish, _) => "spent",
            (ItemKind::Mine, 1..) => "armed",
            (ItemKind::Mine | ItemKind::Speed | ItemKind::Shield | ItemKind::Split | ItemKind::Gone, _) => {
                "idle"
            }
        }
    }
}
