//! The kinds of tank. A new enemy is a variant and its profile.

use std::hash::Hash;

use enum_map::Enum;
use pursuit_sim::digest;
use strum::{IntoStaticStr, VariantArray};

use super::params::Params;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    #[default]
    Basic,
    Fast,
    Power,
    Armor,
    Player,
}

digest!(enum Kind);

/// All that the rules know of a kind.
pub struct Profile {
    /// For destroying one.
    pub points: u32,
    /// Its share of the tanks that a level sends, against those of the other kinds.
    pub weight: fn(level: i32) -> i32,
    /// Units a second.
    pub speed: fn(&Params) -> f32,
    pub health: fn(&Params) -> u32,
    /// Of one shell.
    pub damage: fn(&Params) -> u32,
}

impl Kind {
    pub fn profile(self) -> Profile {
        match self {
            Self::Basic => Profile {
                points: 100,
                weight: |level| (10 - level).max(3),
                speed: |params| params.basic_speed,
                health: |_| 1,
                damage: |_| 1,
            },
            Self::Fast => Profile {
                points: 200,
                weight: |level| level.min(5),
                speed: |params| params.fast_speed,
                health: |_| 1,
                damage: |_| 1,
            },
            Self::Power => Profile {
                points: 300,
                weight: |level| (level - 3).max(0),
                speed: |params| params.power_speed,
                health: |_| 1,
                damage: |params| params.power_damage,
            },
            Self::Armor => Profile {
                points: 400,
                weight: |level| (level - 5).max(0),
                speed: |params| params.armor_speed,
                health: |params| params.armor_health,
                damage: |_| 1,
            },
            Self::Player => Profile {
                points: 0,
                weight: |_| 0,
                speed: |params| params.player_speed,
                health: |params| params.health,
                damage: |_| 1,
            },
        }
    }

    pub fn enemies() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&kind| kind != Self::Player)
    }
}
