//! Where a command is aimed.

use pursuit_sim::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// In whole world units, so that it can be stored and sent exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl From<Vec2> for Point {
    fn from(at: Vec2) -> Self {
        Self { x: at.x as i32, y: at.y as i32 }
    }
}

impl From<Point> for Vec2 {
    fn from(Point { x, y }: Point) -> Self {
        vec2(x as f32, y as f32)
    }
}
