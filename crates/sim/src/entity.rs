//! Things in a world, as snapshots and the lab see them.

use std::hash::Hash;

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{Id, Vec2};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Team {
    Red,
    Blue,
}

impl Team {
    pub fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entity {
    pub id: Id,
    pub kind: &'static str,
    pub team: Option<Team>,
    pub at: Vec2,
    /// Units a second.
    pub velocity: Vec2,
    pub radius: f32,
    pub heading: f32,
    pub health: f32,
    pub state: &'static str,
    /// What it hunts or flees.
    pub target: Option<Id>,
    /// How far it sees, or 0.
    pub sight: f32,
    /// The velocity that it is steering for.
    pub wish: Vec2,
}
