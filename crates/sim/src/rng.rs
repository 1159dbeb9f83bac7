//! Seeded randomness, the same natively and in wasm.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use serde::{Deserialize, Serialize};

use crate::math::{self, Rect, TAU, Vec2, vec2};

#[derive(Clone, Serialize, Deserialize)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u32) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many independent sequences from the same seed: one a stage, say.
    pub fn stream(seed: u32, stream: u32) -> Self {
        // Spreading the seed over all 64 bits keeps neighbouring seeds from starting alike.
        let state = (u64::from(stream) << 32 | u64::from(seed)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(Pcg32::new(state, u64::from(stream)))
    }

    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn range(&mut self, from: f32, to: f32) -> f32 {
        math::lerp(from, to, self.unit())
    }

    /// A whole number in `0..count`.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(count)) >> 32) as u32
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn direction(&mut self) -> Vec2 {
        math::direction(self.range(0.0, TAU))
    }

    pub fn point_in(&mut self, area: Rect) -> Vec2 {
        vec2(self.range(area.min.x, area.max.x), self.range(area.min.y, area.max.y))
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
