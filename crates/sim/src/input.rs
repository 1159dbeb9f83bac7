//! What a player does in one step. People, host scripts and bots send the same thing.

use serde::{Deserialize, Serialize};

use crate::{Vec2, vec2};

/// The most people who can play on one device.
pub const PLAYERS: usize = 2;

pub type Inputs = [Input; PLAYERS];

/// One player's direction, button and pointer, quantised so that they can be stored and sent exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    x: i8,
    y: i8,
    pub action: bool,
    /// A script is holding this input, so even a zero direction is meant.
    pub held: bool,
    /// In whole world units.
    pointer: Option<[i16; 2]>,
}

impl Input {
    const FULL: f32 = 127.0;

    /// `direction` is in world axes. One longer than 1 is shortened.
    pub fn new(direction: Vec2, action: bool) -> Self {
        let scaled = direction.clamp_length_max(1.0) * Self::FULL;
        let nearest = |value: f32| (value + 0.5f32.copysign(value)) as i8;
        Self { x: nearest(scaled.x), y: nearest(scaled.y), action, ..Self::default() }
    }

    /// At most 1 long.
    pub fn direction(self) -> Vec2 {
        (vec2(self.x.into(), self.y.into()) / Self::FULL).clamp_length_max(1.0)
    }

    /// The same input, meant even if its direction is zero.
    pub fn held_by_script(self) -> Self {
        Self { held: true, ..self }
    }

    /// The same input, while also holding a point in the world.
    pub fn pointing(self, at: Vec2) -> Self {
        Self { pointer: Some([at.x as i16, at.y as i16]), ..self }
    }

    /// The point in the world that is being held, in a game that is played by pointing.
    pub fn pointer(self) -> Option<Vec2> {
        self.pointer.map(|[x, y]| vec2(x.into(), y.into()))
    }

    /// This input for the first player, and none for anyone else.
    pub fn alone(self) -> Inputs {
        [self, Self::default()]
    }
}
