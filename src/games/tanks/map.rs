//! A stage's ground plan, tile by tile, and the lengths that everything is measured in.

use crate::sim::{Rect, Vec2, vec2};

pub const TILE: f32 = 32.0;
/// Tiles along each side.
pub const TILES: usize = 26;
pub const SIDE: f32 = TILE * TILES as f32;
pub const BOUNDS: Rect = Rect::new(0.0, 0.0, SIDE, SIDE);
/// Half the side of a tank or the base.
pub const HALF: f32 = TILE;
pub const WAYS: [Vec2; 4] = [Vec2::Y, Vec2::X, Vec2::NEG_X, Vec2::NEG_Y];

pub const BASE: Vec2 = vec2(SIDE / 2.0, SIDE - HALF);
/// A quarter, a half and three quarters of the width, rounded inward to the tile grid.
pub const SPAWNS: [Vec2; 3] = [vec2(7.0 * TILE, HALF), vec2(13.0 * TILE, HALF), vec2(19.0 * TILE, HALF)];
pub const STARTS: [Vec2; 2] = [vec2(9.0 * TILE, SIDE - HALF), vec2(17.0 * TILE, SIDE - HALF)];
/// Where tanks appear. These are always bare ground.
pub const PADS: [Vec2; 5] = [SPAWNS[0], SPAWNS[1], SPAWNS[2], STARTS[0], STARTS[1]];

/// Map codes store these numbers, so their order is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Ground,
    Brick,
    Steel,
    Water,
    Bush,
    Ice,
    /// Only in a [`Field`](super::field::Field). A map keeps its base apart from its tiles.
    Base,
}

impl Terrain {
    pub const PAINTS: [Self; 6] =
        [Self::Ground, Self::Brick, Self::Steel, Self::Water, Self::Bush, Self::Ice];
    /// How stage grids and snapshots write each terrain.
    pub const LETTERS: [u8; 7] = *b".BSWGIH";

    /// This terrain as a set of one. Sets are joined with `|`.
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// Row by row.
    pub tiles: [Terrain; TILES * TILES],
    /// Its centre, on a corner of the tile grid.
    pub base: Option<Vec2>,
}

impl Map {
    /// Bare ground, with the base in its wall at the bottom centre.
    pub fn bare() -> Self {
        let mut map = Self { tiles: [Terrain::Ground; TILES * TILES], base: Some(BASE) };
        map.paint(fort(BASE), Terrain::Brick);
        map.paint(Rect::around(BASE, HALF), Terrain::Ground);
        map
    }

    #[inline(never)]
    pub fn get(&self, point: Vec2) -> Terrain {
        self.tiles[index_of(point, TILES)]
    }

    /// Covers the tiles that `area` overlaps, apart from the pads.
    pub fn paint(&mut self, area: Rect, terrain: Terrain) {
        for tile in squares(area, TILE) {
            if BOUNDS.contains(tile) && !is_near_pad(tile, HALF) {
                self.tiles[index_of(tile, TILES)] = terrain;
            }
        }
    }

    /// Moves the base to the nearest tile corner, unless it would cover a pad.
    pub fn place_base(&mut self, point: Vec2) {
        let centre = BOUNDS.grown(-HALF).hold(snap(point, TILE));
        if !is_near_pad(centre, HALF * 2.0) {
            self.base = Some(centre);
        }
    }
}

/// A base and the wall round it.
#[inline(never)]
pub fn fort(base: Vec2) -> Rect {
    Rect::around(base, HALF + TILE)
}

#[inline(never)]
pub fn is_near_pad(point: Vec2, reach: f32) -> bool {
    PADS.iter().any(|&pad| (point - pad).abs().max_element() < reach)
}

/// The same place in the other half of the field.
pub fn mirrored(point: Vec2) -> Vec2 {
    vec2(SIDE - point.x, point.y)
}

/// The nearest corner of a grid of squares of `side`.
#[inline(never)]
pub fn snap(point: Vec2, side: f32) -> Vec2 {
    (point / side + 0.5).floor() * side
}

/// The one of the four ways that is nearest to `direction`.
#[inline(never)]
pub fn way_of(direction: Vec2) -> Vec2 {
    if direction.x.abs() > direction.y.abs() {
        vec2(1f32.copysign(direction.x), 0.0)
    } else {
        vec2(0.0, 1f32.copysign(direction.y))
    }
}

/// The strip that runs `length` from `start` along `way`, and `reach` to each side.
#[inline(never)]
pub fn strip(start: Vec2, way: Vec2, length: f32, reach: f32) -> Rect {
    Rect::spanning(start - way.perp() * reach, start + way * length + way.perp() * reach)
}

/// Where a point of the field is in a row-by-row grid of `count` squares a side.
#[inline(never)]
pub(super) fn index_of(point: Vec2, count: usize) -> usize {
    let place = point / (SIDE / count as f32);
    (place.y as usize).min(count - 1) * count + (place.x as usize).min(count - 1)
}

/// The centres of the grid squares of `side` that `area` overlaps, row by row.
#[inline(never)]
pub fn squares(area: Rect, side: f32) -> Squares {
    let first = ((area.min / side).floor() + 0.5) * side;
    Squares { next: first, left: first.x, end: area.max + side / 2.0, side }
}

pub struct Squares {
    next: Vec2,
    left: f32,
    end: Vec2,
    side: f32,
}

impl Iterator for Squares {
    type Item = Vec2;

    fn next(&mut self) -> Option<Vec2> {
        let centre = self.next;
        self.next.x += self.side;
        if self.next.x >= self.end.x {
            self.next = vec2(self.left, centre.y + self.side);
        }
        (centre.y < self.end.y).then_some(centre)
    }
}
