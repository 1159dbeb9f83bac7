//! The one spatial index: points counting-sorted by cell, so that a row of cells is one run of memory.

use std::ops::Range;

use crate::lanes::{PADDING, Vec2x4, f32x4, i32x4, whole};
use crate::{Vec2, vec2};

/// Stands for a body that has no point. Its distance from any real one can still be squared.
const NOWHERE: Vec2 = Vec2::splat(-1e9);

/// A body's *index* is its place in the caller's arrays; its *slot* is its place in cell order.
/// Points outside the field count as in the nearest cell. For bodies of mixed sizes, query with
/// your own radius plus the largest.
#[derive(Clone)]
pub struct Grid {
    per_unit: f32,
    columns: usize,
    /// The last column and row, twice.
    last: f32x4,
    /// The first slot of each cell and of the bodies left out, then the count twice.
    starts: Vec<u32>,
    count: usize,
    /// By index.
    unsorted: Vec<Vec2>,
    slots: Vec<u32>,
    /// By slot.
    order: Vec<u32>,
    x: Vec<f32>,
    y: Vec<f32>,
}

/// Up to four points in neighbouring slots.
#[derive(Clone, Copy)]
pub struct Four {
    /// The slot of the first. Arrays by slot need [`PADDING`] to be loaded from here.
    pub first: usize,
    /// From the middle of the search.
    pub offset: Vec2x4,
    /// A mask of the lanes that hold a point.
    pub filled: f32x4,
}

impl Grid {
    /// Holds up to `capacity` points.
    pub fn new(size: Vec2, cell: f32, capacity: usize) -> Self {
        let last = (size / cell).floor().max(Vec2::ZERO);
        let (columns, rows) = (last.x as usize + 1, last.y as usize + 1);
        Self {
            per_unit: 1.0 / cell,
            columns,
            last: f32x4::from_array([last.x, last.y, last.x, last.y]),
            starts: vec![0; columns * rows + 3],
            count: 0,
            unsorted: vec![Vec2::ZERO; capacity],
            slots: vec![0; capacity],
            order: vec![0; capacity],
            x: vec![0.0; capacity + PADDING],
            y: vec![0.0; capacity + PADDING],
        }
    }

    pub fn cell(&self) -> f32 {
        1.0 / self.per_unit
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        4 * (self.starts.len() + 6 * self.x.len())
    }

    /// Sorts the points with indexes `0..count`. Those in one cell keep their order.
    pub fn rebuild(&mut self, count: usize, point: impl Fn(usize) -> Vec2) {
        self.rebuild_some(count, |index| Some(point(index)));
    }

    /// Like [`rebuild`](Self::rebuild), but a body with no point takes a slot after all the others,
    /// where no query finds it. Returns how many have a point.
    pub fn rebuild_some(&mut self, count: usize, point: impl Fn(usize) -> Option<Vec2>) -> usize {
        for index in 0..count {
            self.unsorted[index] = point(index).unwrap_or(NOWHERE);
        }
        self.sort(count)
    }

    /// The index of the body in each slot. A crowd that reorders its fields by this makes the two the same.
    pub fn order(&self) -> &[u32] {
        &self.order[..self.count]
    }

    /// The slot of the body with each index.
    pub fn slots(&self) -> &[u32] {
        &self.slots[..self.count]
    }

    /// The x and the y of the point in each slot, with [`PADDING`].
    pub fn points(&self) -> (&[f32], &[f32]) {
        (&self.x, &self.y)
    }

    /// Visits the points in all the cells within `reach` of `centre`, four at a time, for as long as `visit`
    /// returns true. It takes only the first `most` of each row of cells, so that a heap costs no more than a crowd.
    pub fn fours(&self, centre: Vec2, reach: f32, most: usize, mut visit: impl FnMut(Four) -> bool) {
        const LANES: i32x4 = i32x4::from_array([0, 1, 2, 3]);
        let (origin, [left, top, right, bottom]) =
            (Vec2x4::splat(centre), self.locate(centre - reach, centre + reach));
        for row in top..=bottom {
            let run = self.run(row, left, right);
            let (mut first, mut left_over) = (run.start, (run.end - run.start).min(most) as i32);
            while left_over > 0 {
                let offset = Vec2x4::load(&self.x, &self.y, first) - origin;
                if !visit(Four {
                    first,
                    offset,
                    filled: bytemuck::cast(LANES.simd_lt(i32x4::splat(left_over))),
                }) {
                    return;
                }
                (first, left_over) = (first + 4, left_over - 4);
            }
        }
    }

    /// Visits the runs of cells that a circle touches, from its middle row outward. `visit` returns
    /// the circle's new radius, so a search for the best of something narrows as it finds better.
    pub fn narrow(&self, centre: Vec2, mut reach: f32, mut visit: impl FnMut(Range<usize>) -> f32) {
        let (cell, [_, middle, _, last]) = (self.cell(), self.locate(centre, Vec2::MAX));
        let within_row = centre.y - middle as f32 * cell;
        for turn in 0.. {
            // Rows are taken in the order 0, −1, 1, −2, 2…
            let (away, is_above) = (usize::div_ceil(turn, 2), turn % 2 == 1);
            let beyond = away as f32 * cell - cell;
            if beyond > reach || (away > middle && middle + away > last) {
                return;
            }
            let row = if is_above { middle.wrapping_sub(away) } else { middle + away };
            let gap = beyond + if is_above { within_row } else { cell - within_row };
            let gap = if away == 0 { 0.0 } else { gap };
            if row <= last && gap <= reach {
                let half_chord = (reach * reach - gap * gap).sqrt();
                let [left, _, right, _] = self.locate(centre - half_chord, centre + half_chord);
                reach = visit(self.run(row, left, right));
            }
        }
    }

    /// Visits each point within `reach` of `centre`, with its slot and its offset from `centre`,
    /// for as long as `visit` returns true. `most` is as in [`fours`](Self::fours).
    pub fn within(&self, centre: Vec2, reach: f32, most: usize, mut visit: impl FnMut(usize, Vec2) -> bool) {
        self.fours(centre, reach, most, |four| {
            let mut hits = (four.offset.dot(four.offset).simd_le(f32x4::splat(reach * reach)) & four.filled)
                .to_bitmask();
            while hits != 0 {
                let slot = four.first + hits.trailing_zeros() as usize;
                hits &= hits - 1;
                if !visit(slot, vec2(self.x[slot], self.y[slot]) - centre) {
                    return false;
                }
            }
            true
        });
    }

    /// Returns how many are anywhere.
    fn sort(&mut self, count: usize) -> usize {
        let left_out = self.starts.len() - 3;
        self.count = count;
        self.starts.fill(0);
        for index in 0..count {
            let at = self.unsorted[index];
            let [column, row, ..] = self.locate(at, at);
            let cell = if at.x == NOWHERE.x { left_out } else { row * self.columns + column };
            self.slots[index] = cell as u32;
            self.starts[cell + 2] += 1;
        }
        self.turn_counts_into_starts();
        for index in 0..count {
            let (at, next) = (self.unsorted[index], &mut self.starts[self.slots[index] as usize + 1]);
            let slot = *next as usize;
            (self.slots[index], *next) = (*next, *next + 1);
            (self.order[slot], self.x[slot], self.y[slot]) = (index as u32, at.x, at.y);
        }
        self.starts[left_out] as usize
    }

    fn turn_counts_into_starts(&mut self) {
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
    }

    fn run(&self, row: usize, left: usize, right: usize) -> Range<usize> {
        let first = row * self.columns;
        self.starts[first + left] as usize..self.starts[first + right + 1] as usize
    }

    /// The column and row of one point, then of the other.
    fn locate(&self, one: Vec2, other: Vec2) -> [usize; 4] {
        let scaled = f32x4::from_array([one.x, one.y, other.x, other.y]) * f32x4::splat(self.per_unit);
        let [a, b, c, d] = whole(scaled.fast_max(f32x4::ZERO).fast_min(self.last).floor()).to_array();
        [a as usize, b as usize, c as usize, d as usize]
    }
}
