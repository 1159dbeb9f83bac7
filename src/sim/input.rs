//! All that can change a run. People, host scripts and bots send the same things.

use super::{Vec2, vec2};

/// The most people who can play on one device.
pub const PLAYERS: usize = 2;

pub type Inputs = [Input; PLAYERS];

/// One player's direction and button for one step, quantised so that it can be stored and sent exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    x: i8,
    y: i8,
    pub action: bool,
    /// A script is holding this input, so even a zero direction is meant.
    pub held: bool,
}

impl Input {
    const FULL: f32 = 127.0;

    /// `direction` is in world axes. One longer than 1 is shortened.
    pub fn new(direction: Vec2, action: bool) -> Self {
        let scaled = direction.clamp_length_max(1.0) * Self::FULL;
        let nearest = |value: f32| (value + 0.5f32.copysign(value)) as i8;
        Self { x: nearest(scaled.x), y: nearest(scaled.y), action, held: false }
    }

    /// At most 1 long.
    pub fn direction(self) -> Vec2 {
        (vec2(self.x.into(), self.y.into()) / Self::FULL).clamp_length_max(1.0)
    }

    /// This input for the first player, and none for anyone else.
    pub fn alone(self) -> Inputs {
        [self, Self::default()]
    }
}

/// A change that takes effect between two steps. A world ignores those that make no sense to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Picks one of [`World::choices`](super::World::choices).
    Choose(usize),
    /// Leaves set-up with the defaults.
    Proceed,
    /// Sets the parameter in this row of the game's table, to a value within its range.
    Tune(usize, f32),
    /// Uses one of the game's tools at a point, in whole world units: deploy, paint, plant a flag.
    Apply { tool: u8, x: i32, y: i32 },
    /// One of the game's own orders that needs no point: undo, clear, fill.
    Order(u8),
}

impl Command {
    pub fn apply(tool: u8, at: Vec2) -> Self {
        Self::Apply { tool, x: at.x as i32, y: at.y as i32 }
    }
}
