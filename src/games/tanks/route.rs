//! Cheapest paths for a tank, over the corners of the tile grid. Brick is slow but passable.

use super::field::{Field, PIECES};
use super::map::{Map, PADS, TILE, TILES, Terrain, WAYS, snap, squares, way_of};
use crate::sim::{Rect, Vec2};

/// Corners along each side. A tank cannot be centred on the outermost, which saves checking bounds.
const CORNERS: usize = TILES + 1;
const NO_WAY: u16 = u16::MAX;
/// The cost of a move of one tile over open ground.
const MOVE: u16 = 4;
/// What each piece under a tank adds to that, by terrain.
const TOLLS: [u16; 7] = [0, 1, NO_WAY, NO_WAY, 0, 0, 20];
/// What each corner in a shunned area adds.
const SHUNNED: u16 = 40;

/// The cost of reaching a goal from every corner.
pub struct Route([u16; CORNERS * CORNERS]);

impl Route {
    /// Paths go round `shunned` where they can.
    pub fn new(field: &Field, goal: Vec2, shunned: Rect) -> Self {
        let mut tolls = tolls(field);
        // Shifted by half a tile, the grid's squares are centred on its corners.
        let shifted = Rect { min: shunned.min + TILE / 2.0, max: shunned.max + TILE / 2.0 };
        for square in squares(shifted, TILE) {
            let toll = &mut tolls[corner_of(square - TILE / 2.0)];
            *toll = toll.saturating_add(SHUNNED);
        }
        let mut costs = [NO_WAY; CORNERS * CORNERS];
        costs[corner_of(goal)] = 0;
        // Sweeps down and up the field in turn settle in a few rounds, and need no queue.
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            let inner = CORNERS..costs.len() - CORNERS;
            for at in inner.clone().chain(inner.rev()) {
                let best = costs[at - 1].min(costs[at + 1]).min(costs[at - CORNERS]).min(costs[at + CORNERS]);
                let cost = best.saturating_add(tolls[at]);
                if cost < costs[at] {
                    (costs[at], is_settled) = (cost, false);
                }
            }
        }
        Self(costs)
    }

    pub fn leads_from(&self, at: Vec2) -> bool {
        self.0[corner_of(at)] < NO_WAY
    }

    /// The first move from the corner nearest to `at`. Between equals it keeps to `facing`.
    pub fn course(&self, at: Vec2, facing: Vec2) -> Option<Course> {
        let corner = snap(at, TILE);
        let (mut least, mut course) = (NO_WAY, None);
        for way in [facing, WAYS[0], WAYS[1], WAYS[2], WAYS[3]] {
            let cost = self.0[corner_of(corner + way * TILE)];
            if cost < least {
                (least, course) = (cost, Some(Course { corner, way }));
            }
        }
        course
    }
}

/// One move of a route.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Course {
    pub corner: Vec2,
    pub way: Vec2,
}

impl Course {
    pub fn applies_at(&self, at: Vec2) -> bool {
        snap(at, TILE) == self.corner
    }

    /// From `at` to the line that the move follows.
    pub fn off_line(&self, at: Vec2) -> Vec2 {
        (self.corner - at) * self.way.perp().abs()
    }

    /// The way to drive: first into line with the corner, to within `stride`, and then onward.
    pub fn steer(&self, field: &Field, at: Vec2, stride: f32) -> Vec2 {
        let off_line = self.off_line(at);
        // Lining up on ice would only overshoot.
        let is_in_line = off_line.length() < stride || field.get(at) == Terrain::Ice;
        if is_in_line { self.way } else { way_of(off_line) }
    }
}

/// For each of the [`PADS`], whether a tank from there can get to the base.
pub fn pads_reaching_base(map: &Map) -> [bool; 5] {
    let route = map.base.map(|base| Route::new(&Field::new(map), base, Rect::default()));
    PADS.map(|pad| route.as_ref().is_some_and(|route| route.leads_from(pad)))
}

#[inline(never)]
fn corner_of(point: Vec2) -> usize {
    let place = point / TILE + 0.5;
    (place.y as usize).min(TILES) * CORNERS + (place.x as usize).min(TILES)
}

/// The cost of moving onto each corner.
fn tolls(field: &Field) -> [u16; CORNERS * CORNERS] {
    let mut tolls = [NO_WAY; CORNERS * CORNERS];
    for y in 1..TILES {
        for x in 1..TILES {
            let mut toll = MOVE;
            for row in y * 2 - 2..y * 2 + 2 {
                for &piece in &field.pieces[row * PIECES + x * 2 - 2..][..4] {
                    toll = toll.saturating_add(TOLLS[piece as usize]);
                }
            }
            tolls[y * CORNERS + x] = toll;
        }
    }
    tolls
}
