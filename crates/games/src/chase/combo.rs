//! The score multiplier, and what feeds it.

use pursuit_sim::{digest, steps};

const TOP_MULTIPLIER: u32 = 20;
/// The multiplier drops by one after this long without rising.
pub const COOLING: u32 = steps(5.0);
#[derive(Clone, Debug, Default)]
pub struct Combo {
    /// The multiplier, less one.
    pub bonus: u32,
    /// Steps since it last changed.
    pub idle: u32,
    /// A chaser is all but touching the hero.
    pub is_brushed: bool,
    /// Steps until another close call counts.
    pub wait: u32,
}

digest!(Combo { bonus, idle, is_brushed, wait });

impl Combo {
    pub fn multiplier(&self) -> u32 {
        self.bonus + 1
    }

    pub(super) fn raise(&mut self, by: u32) {
        if by > 0 {
            (self.bonus, self.idle) = ((self.bonus + by).min(TOP_MULTIPLIER - 1), 0);
        }
    }

    pub(super) fn cool(&mut self) {
        self.wait = self.wait.saturating_sub(1);
        self.idle += 1;
        if self.idle >= COOLING {
            (self.bonus, self.idle) = (self.bonus.saturating_sub(1), 0);
        }
    }
}
