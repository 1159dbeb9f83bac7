//! The kinds of ant. A new caste is a variant and its profile, and gets its own parameters from that.

use std::hash::Hash;

use enum_map::Enum;
use pursuit_locale::Text;
use pursuit_sim::digest;
use pursuit_sim::params::{number, switch, whole};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Caste {
    Worker,
    Scout,
    Soldier,
    Major,
}

digest!(enum Caste);

/// All that the rules know of a caste.
pub struct Profile {
    pub name: Text,
    /// The caste that beats this one at equal cost, with the default numbers.
    pub counter: Caste,
    /// Whether it is deployed on a block of two plots by two.
    pub is_large: bool,
    /// The defaults of its parameters.
    pub stats: Stats,
}

impl Caste {
    pub fn profile(self) -> Profile {
        match self {
            Self::Worker => Profile {
                name: Text("ants.caste.worker"),
                counter: Self::Major,
                is_large: false,
                stats: Stats {
                    cost: 2,
                    radius: 6.0,
                    speed: 90.0,
                    health: 30.0,
                    bite: 5.0,
                    cooldown: 0.5,
                    chases: true,
                },
            },
            Self::Scout => Profile {
                name: Text("ants.caste.scout"),
                counter: Self::Major,
                is_large: false,
                stats: Stats {
                    cost: 3,
                    radius: 7.0,
                    speed: 144.0,
                    health: 35.0,
                    bite: 13.0,
                    cooldown: 0.9,
                    chases: true,
                },
            },
            Self::Soldier => Profile {
                name: Text("ants.caste.soldier"),
                counter: Self::Worker,
                is_large: false,
                stats: Stats {
                    cost: 5,
                    radius: 9.0,
                    speed: 72.0,
                    health: 34.0,
                    bite: 70.0,
                    cooldown: 3.2,
                    chases: true,
                },
            },
            Self::Major => Profile {
                name: Text("ants.caste.major"),
                counter: Self::Soldier,
                is_large: true,
                stats: Stats {
                    cost: 10,
                    radius: 14.0,
                    speed: 60.0,
                    health: 112.0,
                    bite: 9.0,
                    cooldown: 0.5,
                    chases: true,
                },
            },
        }
    }
}

pursuit_sim::params! {
    /// One caste's parameters.
    pub struct Stats(default: Stats) {
        cost: u32 = whole(default.cost, 1..=50, Text("ants.param.cost")),
        radius: f32 = number(default.radius, 3.0..=24.0, Text("ants.param.radius")),
        speed: f32 = number(default.speed, 10.0..=300.0, Text("ants.param.speed")),
        health: f32 = number(default.health, 1.0..=1000.0, Text("ants.param.health")),
        bite: f32 = number(default.bite, 0.0..=500.0, Text("ants.param.bite")),
        cooldown: f32 = number(default.cooldown, 0.05..=10.0, Text("ants.param.cooldown")),
        chases: bool = switch(default.chases, Text("ants.param.chases")),
    }
}
