//! How long a wave lasts, and how much it sends.

use pursuit_sim::{digest, steps};

use super::kinds::Kind;

/// Clearing this wave wins the run. Those after it are endless.
pub const LAST_WAVE: u32 = 10;

/// One wave's clock, and what it has still to send.
#[derive(Clone, Debug, Default)]
pub struct Wave {
    /// From 1.
    pub number: u32,
    /// Steps played.
    pub age: u32,
    /// Chasers due. A group is sent whenever this is positive, and takes it below zero.
    pub due: f32,
    pub groups: u32,
}

digest!(Wave { number, age, due, groups });

impl Wave {
    /// In steps.
    pub fn length(&self) -> u32 {
        steps(22.0) + steps(2.4) * self.number.min(LAST_WAVE)
    }

    pub fn is_cleared(&self) -> bool {
        self.age >= self.length()
    }

    /// Scales the chasers' speed. It starts gently, and rises until endless play must end.
    pub fn pace(&self) -> f32 {
        0.8 + 0.03 * self.number.min(40) as f32
    }

    fn size(&self) -> f32 {
        self.number.min(20) as f32
    }

    /// How many chasers it opens with.
    pub(super) fn opening(&self) -> f32 {
        2.8 + 0.28 * self.size() * self.size() * self.size()
    }

    /// How many more come each second.
    pub(super) fn rate(&self) -> f32 {
        0.7 + 0.14 * self.size() * self.size()
    }

    pub(super) fn group_size(&self, kind: Kind) -> u32 {
        (kind.breed().group_size)(self.size() as u32)
    }
}
