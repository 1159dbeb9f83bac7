//! A portable hash of state, for proving that two runs agree. Saves and maps are sealed with it,
//! so it may never change.

use crate::params::{Field, Value};
use crate::{Rng, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    /// What stored formats put beside their bytes, to show damage.
    pub fn seal(bytes: &[u8]) -> [u8; 4] {
        Self::default().bytes(bytes).short().to_le_bytes()
    }

    pub fn word(&mut self, word: u32) -> &mut Self {
        self.0 = (self.0.rotate_left(23) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self
    }

    pub fn words(&mut self, words: &[u32]) -> &mut Self {
        words.iter().fold(self, |sum, &word| sum.word(word))
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        bytes.iter().fold(self, |sum, &byte| sum.word(byte.into()))
    }

    pub fn floats(&mut self, floats: &[f32]) -> &mut Self {
        // Adding zero turns −0 into +0: `min` and `max` may return either, by platform.
        floats.iter().fold(self, |sum, float| sum.word((float + 0.0).to_bits()))
    }

    pub fn vector(&mut self, vector: Vec2) -> &mut Self {
        self.floats(&[vector.x, vector.y])
    }

    pub fn rng(&mut self, rng: &Rng) -> &mut Self {
        self.word(rng.clone().bits())
    }

    pub fn params(&mut self, params: &impl Field) -> &mut Self {
        params.values().into_iter().fold(self, |sum, value| {
            sum.floats(&[match value {
                Value::Number(number) => number,
                Value::Whole(number) | Value::Choice(number) => number as f32,
                Value::Unset => 0.0,
            }])
        })
    }

    pub fn value(&self) -> u64 {
        self.0
    }

    /// The better-mixed half.
    pub fn short(&self) -> u32 {
        (self.0 >> 32) as u32
    }
}
