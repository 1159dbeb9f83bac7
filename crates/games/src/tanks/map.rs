//! The terrain: as it is planned for a stage, and as it stands in a battle.

use std::hash::Hash;

use pursuit_sim::{Rect, Vec2, digest, vec2};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::geometry::{BOUNDS, HALF, PIECE, PIECES, SIDE, TILE, TILES, snap, square, squares};

pub const BASE: Vec2 = vec2(SIDE / 2.0, SIDE - HALF);
/// Half the side of a base and the wall round it.
pub const FORT: f32 = HALF + TILE;
/// A quarter, a half and three quarters of the width, rounded inward to the tile grid.
pub const SPAWNS: [Vec2; 3] = [vec2(7.0 * TILE, HALF), vec2(13.0 * TILE, HALF), vec2(19.0 * TILE, HALF)];
pub const STARTS: [Vec2; 2] = [vec2(9.0 * TILE, SIDE - HALF), vec2(17.0 * TILE, SIDE - HALF)];
/// Where tanks appear. These are always bare ground.
pub static PADS: [Vec2; 5] = [SPAWNS[0], SPAWNS[1], SPAWNS[2], STARTS[0], STARTS[1]];

pub const STOPS_SHELLS: u8 = Terrain::Brick.bit() | Terrain::Steel.bit() | Terrain::Base.bit();
pub const STOPS_TANKS: u8 = STOPS_SHELLS | Terrain::Water.bit();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
pub enum Terrain {
    Ground,
    Brick,
    Steel,
    Water,
    Bush,
    Ice,
    /// Only in a battle, as is rubble.
    Base,
    /// Ground that was brick.
    Rubble,
}

digest!(enum Terrain);

impl Terrain {
    /// How snapshots write it.
    pub fn letter(self) -> char {
        match self {
            Self::Ground | Self::Rubble => '.',
            Self::Brick => 'B',
            Self::Steel => 'S',
            Self::Water => 'W',
            Self::Bush => 'G',
            Self::Ice => 'I',
            Self::Base => 'H',
        }
    }

    /// This terrain as a set of one. Sets are joined with `|`.
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Map {
    /// Row by row.
    pub pieces: [Terrain; PIECES * PIECES],
    /// Its centre, on a corner of the tile grid. It covers its pieces only in a [`built`](Self::built) map.
    pub base: Option<Vec2>,
}

digest!(Map { pieces, base });

impl Map {
    pub const EMPTY: Self = Self { pieces: [Terrain::Ground; PIECES * PIECES], base: None };

    /// Bare ground, with the base in its wall at the bottom centre.
    pub fn bare() -> Self {
        let mut map = Self::EMPTY;
        map.base = Some(BASE);
        map.paint(&square(BASE, FORT), Terrain::Brick);
        map.paint(&square(BASE, HALF), Terrain::Ground);
        map
    }

    /// The field that a battle on this map begins with.
    pub fn built(&self) -> Self {
        let mut field = *self;
        if let Some(base) = self.base {
            field.paint(&square(base, HALF), Terrain::Base);
        }
        field
    }

    /// Everything beyond the edge is steel.
    pub fn get(&self, point: Vec2) -> Terrain {
        self.pieces.get(index_of(point)).copied().unwrap_or(Terrain::Steel)
    }

    /// Changes one piece, unless it is on a pad.
    pub fn set(&mut self, point: Vec2, terrain: Terrain) {
        if let Some(piece) = self.pieces.get_mut(index_of(point))
            && !is_near_pad(point, HALF)
        {
            *piece = terrain;
        }
    }

    pub fn paint(&mut self, area: &Rect, terrain: Terrain) {
        for piece in squares(area, PIECE) {
            self.set(piece, terrain);
        }
    }

    /// Moves the base to the nearest tile corner, unless it would cover a pad.
    pub fn place_base(&mut self, point: Vec2) {
        let site = base_site(point);
        if !is_near_pad(site, HALF * 2.0) {
            self.base = Some(site);
        }
    }

    /// The set of terrains that `area` overlaps.
    pub fn survey(&self, area: &Rect) -> u8 {
        squares(area, PIECE).fold(0, |found, piece| found | self.get(piece).bit())
    }

    /// The set of terrains within `reach` of `centre`.
    pub fn around(&self, centre: Vec2, reach: f32) -> u8 {
        self.survey(&square(centre, reach))
    }

    /// Whether a tank there is mostly under leaves.
    pub fn hides(&self, at: Vec2) -> bool {
        self.around(at, PIECE) == Terrain::Bush.bit()
    }

    /// Breaks a tank's width of brick, `depth` pieces deep, from the row that `point` is in.
    pub fn crumble(&mut self, point: Vec2, way: Vec2, depth: u32) {
        let across = way.perp().abs();
        let middle = point * way.abs() + snap(point, PIECE) * across;
        for column in 0..4 {
            for row in 0..depth {
                let piece = middle + (across * (column as f32 - 1.5) + way * row as f32) * PIECE;
                match self.get(piece) {
                    Terrain::Brick => self.set(piece, Terrain::Rubble),
                    Terrain::Steel | Terrain::Base => break,
                    _ => {}
                }
            }
        }
    }

    /// One row of letters for each row of tiles. Brick that is partly broken is `b`.
    pub fn letters(&self) -> Vec<String> {
        let letter = |x: usize, y: usize| {
            let found = self.around(vec2(x as f32, y as f32) * TILE + PIECE, PIECE);
            if found & Terrain::Brick.bit() != 0 && found != Terrain::Brick.bit() {
                return 'b';
            }
            let present = Terrain::VARIANTS.iter().filter(|terrain| found & terrain.bit() != 0);
            present.map(|terrain| terrain.letter()).rfind(|&letter| letter != '.').unwrap_or('.')
        };
        (0..TILES).map(|y| (0..TILES).map(|x| letter(x, y)).collect()).collect()
    }
}

/// The nearest place to `point` at which a base is on the tile grid and inside the field.
pub fn base_site(point: Vec2) -> Vec2 {
    BOUNDS.grown(-HALF).hold(snap(point, TILE))
}

fn is_near_pad(point: Vec2, reach: f32) -> bool {
    PADS.iter().any(|pad| (point.x - pad.x).abs() < reach && (point.y - pad.y).abs() < reach)
}

/// Past the last piece for a point beyond the edge.
fn index_of(point: Vec2) -> usize {
    let is_inside = point.x >= 0.0 && point.y >= 0.0 && point.x < SIDE && point.y < SIDE;
    if is_inside { (point.y / PIECE) as usize * PIECES + (point.x / PIECE) as usize } else { usize::MAX }
}
