//! One move of a path, and how to drive it.

use pursuit_sim::{Vec2, digest};

use super::geometry::{TILE, snap, way_of};
use super::map::{Map, Terrain};

/// One move of a route. The default is none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Course {
    pub(super) corner: Vec2,
    pub(super) way: Vec2,
}

digest!(Course { corner, way });

impl Course {
    pub fn exists(&self) -> bool {
        self.way != Vec2::ZERO
    }

    pub fn applies_to(&self, at: Vec2) -> bool {
        snap(at, TILE) == self.corner
    }

    /// How far to the side of `at` the line of the move is.
    pub fn off_line(&self, at: Vec2) -> f32 {
        self.way.perp_dot(self.corner - at)
    }

    /// The way to drive: first into line with the corner, to within `stride`, and then onward.
    pub fn steer(&self, field: &Map, at: Vec2, stride: f32) -> Vec2 {
        let off_line = self.off_line(at);
        // Lining up on ice would only overshoot.
        let is_in_line = off_line.abs() < stride || field.get(at) == Terrain::Ice;
        if is_in_line { self.way } else { way_of(self.way.perp() * off_line) }
    }
}
