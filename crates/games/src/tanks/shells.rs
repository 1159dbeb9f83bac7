//! A shell in flight.

use pursuit_sim::{Id, Vec2, digest};

use super::tank::BASE_ID;

#[derive(Clone, Copy, Debug)]
pub struct Shell {
    pub at: Vec2,
    pub way: Vec2,
    /// Units a second.
    pub speed: f32,
    pub id: Id,
    pub owner: Id,
    /// 0 once it is spent.
    pub damage: u32,
}

digest!(Shell { at, way, speed, id, owner, damage });

impl Shell {
    /// Whether a player fired it.
    pub fn is_friendly(&self) -> bool {
        self.owner < BASE_ID
    }
}
