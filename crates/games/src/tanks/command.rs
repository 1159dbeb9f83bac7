//! What a player can do in the map editor.

use pursuit_sim::{Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::geometry::{BLOCK, HALF, TILE, centre_of, square};
use super::map::{Terrain, base_site};
use crate::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EditorCommand {
    /// What is painted next is a new step to undo.
    BeginStroke,
    Paint {
        brush: Brush,
        at: Point,
    },
    Undo,
    Clear,
    /// Turns painting in both halves at once on or off.
    Mirror,
    StopTest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brush {
    /// [`Terrain::Base`] moves the base.
    pub terrain: Terrain,
    /// Whether it paints one tile, and not a block of four.
    pub is_small: bool,
}

impl Brush {
    /// What it covers when it is used at `point`.
    pub fn footprint(self, point: Vec2) -> Rect {
        if self.terrain == Terrain::Base {
            return square(base_site(point), HALF);
        }
        let side = if self.is_small { TILE } else { BLOCK };
        square(centre_of(point, side), side / 2.0)
    }
}
