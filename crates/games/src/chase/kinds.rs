//! The kinds of chaser. A new one is a variant, its breed, and a turn in [`DEAL`].

use std::hash::Hash;
use std::ops::RangeInclusive;

use enum_map::Enum;
use pursuit_sim::digest;
use pursuit_sim::params::Options;
use strum::{IntoStaticStr, VariantArray, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Dart,
    Weaver,
    Mite,
    Saw,
}

digest!(enum Kind);

/// Groups are sent in this order, with darts in place of a kind whose first wave is still to come.
pub const DEAL: &[Kind] =
    &[Kind::Weaver, Kind::Mite, Kind::Dart, Kind::Saw, Kind::Dart, Kind::Mite, Kind::Dart];

/// All that the rules know of a kind.
pub struct Breed {
    pub radius: RangeInclusive<f32>,
    /// Units a second. The smallest are the fastest.
    pub speed: RangeInclusive<f32>,
    pub points: u32,
    pub first_wave: u32,
    /// How many arrive together, in a wave of this size.
    pub group_size: fn(u32) -> u32,
    pub aim: Aim,
    /// Whether it stops now and then to wind up, and charges.
    pub charges: bool,
}

impl Kind {
    pub fn breed(self) -> &'static Breed {
        match self {
            Self::Dart => &DART,
            Self::Weaver => &WEAVER,
            Self::Mite => &MITE,
            Self::Saw => &SAW,
        }
    }
}

const DART: Breed = Breed {
    radius: 11.0..=15.0,
    speed: 120.0..=180.0,
    points: 10,
    first_wave: 1,
    group_size: |size| size,
    aim: Aim::AsTheHorde,
    charges: false,
};
const WEAVER: Breed = Breed {
    radius: 13.0..=16.0,
    speed: 150.0..=180.0,
    points: 25,
    first_wave: 2,
    group_size: |size| 1 + size / 4,
    aim: Aim::Guess,
    charges: false,
};
const MITE: Breed = Breed {
    radius: 6.0..=8.5,
    speed: 135.0..=170.0,
    points: 5,
    first_wave: 3,
    group_size: |size| 4 + size * 2,
    aim: Aim::Always(Tactic::Surround),
    charges: false,
};
const SAW: Breed = Breed {
    radius: 25.0..=29.0,
    speed: 62.0..=72.0,
    points: 100,
    first_wave: 4,
    group_size: |_| 1,
    aim: Aim::Always(Tactic::Direct),
    charges: true,
};

/// The darts of `swarm`.
pub const SWARMER: Breed = Breed { radius: 10.0..=20.0, speed: 60.0..=420.0, points: 0, ..DART };

/// How a kind picks the point to head for.
#[derive(Clone, Copy)]
pub enum Aim {
    /// By the tactic that the horde has been given.
    AsTheHorde,
    Always(Tactic),
    /// It intercepts, but each by its own guess, or they would all make for one spot.
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Tactic {
    Direct,
    Intercept,
    Surround,
}

impl Options for Tactic {}
