//! The lengths that everything is measured in, and the grids and four ways that it lies along.

use pursuit_sim::{Rect, Vec2, vec2};

pub const TILE: f32 = 32.0;
/// Tiles along each side.
pub const TILES: usize = 26;
/// Brick breaks in pieces, four to a tile.
pub const PIECE: f32 = TILE / 2.0;
pub const PIECES: usize = TILES * 2;
/// Stages are laid out in blocks of four tiles.
pub const BLOCK: f32 = TILE * 2.0;
pub const SIDE: f32 = TILE * TILES as f32;
pub const BOUNDS: Rect = Rect::new(0.0, 0.0, SIDE, SIDE);
/// Half the side of a tank or the base.
pub const HALF: f32 = TILE;
pub static WAYS: [Vec2; 4] = [Vec2::Y, Vec2::X, Vec2::NEG_X, Vec2::NEG_Y];

/// The same place in the other half of the field.
pub fn mirrored(point: Vec2) -> Vec2 {
    vec2(SIDE - point.x, point.y)
}

/// The nearest corner of a grid of squares of `side`.
pub fn snap(point: Vec2, side: f32) -> Vec2 {
    (point / side + 0.5).floor() * side
}

/// The centre of the square that holds `point`, in a grid of squares of `side`.
pub fn centre_of(point: Vec2, side: f32) -> Vec2 {
    ((point / side).floor() + 0.5) * side
}

/// The one of the four ways that is nearest to `direction`.
pub fn way_of(direction: Vec2) -> Vec2 {
    if direction.x.abs() > direction.y.abs() {
        vec2(1f32.copysign(direction.x), 0.0)
    } else {
        vec2(0.0, 1f32.copysign(direction.y))
    }
}

/// The square that reaches `reach` each way from `centre`.
pub fn square(centre: Vec2, reach: f32) -> Rect {
    Rect::around(centre, reach)
}

/// The strip that runs along `way` from `from` to `to` ahead of `start`, and `reach` to each side.
pub fn strip(start: Vec2, way: Vec2, from: f32, to: f32, reach: f32) -> Rect {
    Rect::spanning(start + way * from - way.perp() * reach, start + way * to + way.perp() * reach)
}

/// The centres of the grid squares of `side` that `area` overlaps, row by row.
pub fn squares(area: &Rect, side: f32) -> Squares {
    let first = centre_of(area.min, side);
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
