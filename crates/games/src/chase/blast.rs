//! A blast, from its fuse to its full size.

use pursuit_sim::{Id, Vec2, digest};

/// How fast a blast spreads, in units a step, and how long it lingers at full size.
const SPREAD: f32 = 20.0;
const LINGER: u32 = 6;
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Gate,
    Nova,
    /// An upgrade's doing.
    Mine,
    /// A lost life, or the end of a wave. It scores nothing.
    Mercy,
}

digest!(enum Cause);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blast {
    pub id: Id,
    pub cause: Cause,
    pub at: Vec2,
    pub reach: f32,
    /// Steps until it goes off, and since.
    pub fuse: u32,
    pub age: u32,
    pub kills: u32,
    pub points: u32,
}

digest!(Blast { id, cause, at, reach, fuse, age, kills, points });

impl Blast {
    pub fn radius(&self) -> f32 {
        (self.age as f32 * SPREAD).min(self.reach)
    }

    /// From 0 as it goes off to 1 as it ends.
    pub fn progress(&self) -> f32 {
        self.age as f32 / (self.reach / SPREAD + LINGER as f32)
    }
}
