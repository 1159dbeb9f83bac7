//! Power-ups, and how long they lie on the field.

use std::hash::Hash;

use pursuit_sim::{Id, Vec2, digest, steps};
use strum::IntoStaticStr;

/// Half the side of a power-up.
pub const PICKUP_REACH: f32 = 22.0;
pub const MOST_LIVES: u32 = 9;
/// Steps for which a power-up lies on the field.
pub const PICKUP_LIFE: u32 = steps(15.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Power {
    Cannon,
    Shield,
    Freeze,
    Bomb,
    Steel,
    Life,
}

digest!(enum Power);

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub at: Vec2,
    pub id: Id,
    /// Steps until it is gone.
    pub left: u32,
    pub power: Power,
}

digest!(Pickup { at, id, left, power });
