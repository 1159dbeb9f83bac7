//! The rally flag, which draws red ants for as long as it is held.

use pursuit_sim::{Input, Rect, STEP, Vec2, digest};
use serde::{Deserialize, Serialize};

/// How fast a direction carries it, in units a second: a little faster than a scout.
const SPEED: f32 = 170.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Flag {
    pub at: Vec2,
    /// A pointer is holding it.
    planted: bool,
    /// A direction or the button is.
    carried: bool,
}

digest!(Flag { at, planted, carried });

impl Flag {
    pub fn is_up(&self) -> bool {
        self.planted || self.carried
    }

    pub fn is_carried(&self) -> bool {
        self.carried
    }

    /// A pointer plants it, a direction moves it and the button holds it still. With no pointer it goes up
    /// at `army`'s answer.
    pub fn carry(&mut self, input: Input, field: Rect, army: impl FnOnce() -> Vec2) {
        self.planted = input.pointer().is_some();
        self.at = input.pointer().unwrap_or(self.at);
        let is_held = input.action || input.direction() != Vec2::ZERO;
        if is_held && !self.is_up() {
            self.at = army();
        }
        self.carried = is_held;
        self.at = field.hold(self.at + input.direction() * SPEED * STEP);
    }
}
