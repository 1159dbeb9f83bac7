//! The size of the arena.

use pursuit_sim::{Vec2, vec2};

/// The arena of `survive`, and the smallest of `swarm`.
pub const ARENA: Vec2 = vec2(1280.0, 720.0);
