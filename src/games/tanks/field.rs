//! The terrain as it stands in a battle, in pieces a quarter of a tile each.

use super::map::{BOUNDS, HALF, Map, TILE, TILES, Terrain, index_of, snap, squares, strip};
use crate::sim::{Rect, Vec2};

pub const PIECE: f32 = TILE / 2.0;
/// Pieces along each side.
pub const PIECES: usize = TILES * 2;

pub const STOPS_SHELLS: u8 = Terrain::Brick.bit() | Terrain::Steel.bit() | Terrain::Base.bit();
pub const STOPS_TANKS: u8 = STOPS_SHELLS | Terrain::Water.bit();

#[derive(Clone, PartialEq)]
pub struct Field {
    /// Row by row.
    pub pieces: [Terrain; PIECES * PIECES],
}

impl Field {
    pub fn new(map: &Map) -> Self {
        let mut field = Self { pieces: [Terrain::Ground; PIECES * PIECES] };
        for piece in squares(BOUNDS, PIECE) {
            let is_base = map.base.is_some_and(|base| Rect::around(base, HALF).contains(piece));
            field.set(piece, if is_base { Terrain::Base } else { map.get(piece) });
        }
        field
    }

    /// Everything beyond the edge is steel.
    #[inline(never)]
    pub fn get(&self, point: Vec2) -> Terrain {
        if BOUNDS.contains(point) { self.pieces[index_of(point, PIECES)] } else { Terrain::Steel }
    }

    #[inline(never)]
    pub fn set(&mut self, point: Vec2, terrain: Terrain) {
        self.pieces[index_of(point, PIECES)] = terrain;
    }

    /// The set of terrains that `area` overlaps.
    pub fn survey(&self, area: Rect) -> u8 {
        squares(area, PIECE).fold(0, |found, piece| found | self.get(piece).bit())
    }

    pub fn has(&self, area: Rect, terrain: Terrain) -> bool {
        self.survey(area) & terrain.bit() != 0
    }

    /// Whether a tank there is mostly under leaves.
    pub fn hides(&self, at: Vec2) -> bool {
        self.survey(Rect::around(at, PIECE)) == Terrain::Bush.bit()
    }

    /// Breaks a tank's width of brick, `depth` pieces deep, from the row that `point` is in.
    pub fn crumble(&mut self, point: Vec2, way: Vec2, depth: u32) {
        let across = way.perp().abs();
        let middle = point * way.abs() + snap(point, PIECE) * across;
        for column in [-1.5, -0.5, 0.5, 1.5] {
            for row in 0..depth {
                let piece = middle + (across * column + way * row as f32) * PIECE;
                match self.get(piece) {
                    Terrain::Brick => self.set(piece, Terrain::Ground),
                    Terrain::Steel | Terrain::Base => break,
                    _ => {}
                }
            }
        }
    }

    /// The set of terrains that touch the front of a tank, within `reach` of its centre line.
    pub fn ahead(&self, at: Vec2, way: Vec2, reach: f32) -> u8 {
        self.survey(strip(at + way * HALF, way, 1.0, reach))
    }

    /// One row of letters for each row of tiles. Brick that is partly broken is `b`.
    pub fn letters(&self) -> Vec<String> {
        let mut rows = vec![String::new(); TILES];
        for tile in squares(BOUNDS, TILE) {
            let found = self.survey(Rect::around(tile, PIECE));
            let is_chipped = found & Terrain::Brick.bit() != 0 && !found.is_power_of_two();
            let letter = if is_chipped { b'b' } else { Terrain::LETTERS[found.ilog2() as usize] };
            rows[(tile.y / TILE) as usize].push(letter.into());
        }
        rows
    }
}
