//! The one spatial index: points counting-sorted by cell, so that a row of cells is one run of memory.

use std::ops::Range;

use super::lanes::{PADDING, Vec2x4, f32x4};
use super::{Vec2, vec2};

/// A body's *index* is its place in the caller's arrays; its *slot* is its place in cell order.
/// Points outside the field count as in the nearest cell. For bodies of mixed sizes, query with
/// your own radius plus the largest.
#[derive(Clone)]
pub struct Grid {
    per_unit: f32,
    columns: usize,
    rows: usize,
    /// The first slot of each cell, then the count twice.
    starts: Vec<u32>,
    cells: Vec<u32>,
    order: Vec<u32>,
    x: Vec<f32>,
    y: Vec<f32>,
}

impl Grid {
    /// Holds up to `capacity` points without allocating again.
    pub fn new(size: Vec2, cell: f32, capacity: usize) -> Self {
        let (columns, rows) = ((size.x / cell) as usize + 1, (size.y / cell) as usize + 1);
        Self {
            per_unit: 1.0 / cell,
            columns,
            rows,
            starts: vec![0; columns * rows + 2],
            cells: Vec::with_capacity(capacity),
            order: Vec::with_capacity(capacity),
            x: Vec::with_capacity(capacity + PADDING),
            y: Vec::with_capacity(capacity + PADDING),
        }
    }

    pub fn cell(&self) -> f32 {
        1.0 / self.per_unit
    }

    /// Sorts the points with indexes `0..count`. Those in one cell keep their order.
    pub fn rebuild(&mut self, count: usize, point: impl Fn(usize) -> Vec2) {
        self.starts.fill(0);
        self.cells.resize(count, 0);
        self.order.resize(count, 0);
        self.x.resize(count + PADDING, 0.0);
        self.y.resize(count + PADDING, 0.0);
        for index in 0..count {
            let (column, row) = self.locate(point(index));
            let cell = row * self.columns + column;
            self.cells[index] = cell as u32;
            self.starts[cell + 2] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for (index, &cell) in self.cells.iter().enumerate() {
            let next = &mut self.starts[cell as usize + 1];
            let (slot, at) = (*next as usize, point(index));
            *next += 1;
            (self.order[slot], self.x[slot], self.y[slot]) = (index as u32, at.x, at.y);
        }
    }

    /// The index of the body in each slot. A crowd that reorders its fields by this makes the two the same.
    pub fn order(&self) -> &[u32] {
        &self.order
    }

    /// The slots of all the cells within `reach` of `centre`: one run for each row of cells.
    #[inline(always)]
    pub fn runs(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = Range<usize>> {
        let ((left, top), (right, bottom)) = (self.locate(centre - reach), self.locate(centre + reach));
        (top..bottom + 1).map(move |row| {
            let first = row * self.columns;
            self.starts[first + left] as usize..self.starts[first + right + 1] as usize
        })
    }

    /// Visits each point within `reach` of `centre`, with its index and its offset from `centre`,
    /// for as long as `visit` returns true.
    #[inline]
    pub fn within(&self, centre: Vec2, reach: f32, mut visit: impl FnMut(usize, Vec2) -> bool) {
        let (origin, limit) = (Vec2x4::splat(centre), f32x4::splat(reach * reach));
        for run in self.runs(centre, reach) {
            for first in run.clone().step_by(4) {
                let offset = Vec2x4::load(&self.x, &self.y, first) - origin;
                let in_run = (1 << (run.end - first).min(4)) - 1;
                let mut hits = offset.dot(offset).simd_le(limit).to_bitmask() & in_run;
                while hits != 0 {
                    let slot = first + hits.trailing_zeros() as usize;
                    hits &= hits - 1;
                    if !visit(self.order[slot] as usize, vec2(self.x[slot], self.y[slot]) - centre) {
                        return;
                    }
                }
            }
        }
    }

    /// The index of the nearest point within `reach` that `accept` takes.
    pub fn nearest(&self, centre: Vec2, reach: f32, accept: impl Fn(usize) -> bool) -> Option<usize> {
        // Near searches are cheap and usually enough, so widen only when one comes back empty.
        let mut ring = self.cell().min(reach);
        loop {
            let (mut best, mut least) = (None, f32::INFINITY);
            self.within(centre, ring, |index, offset| {
                if offset.length_squared() < least && accept(index) {
                    (best, least) = (Some(index), offset.length_squared());
                }
                true
            });
            if best.is_some() || ring >= reach {
                return best;
            }
            ring = (ring * 2.0).min(reach);
        }
    }

    #[inline(always)]
    fn locate(&self, point: Vec2) -> (usize, usize) {
        let scaled = point * self.per_unit;
        ((scaled.x as usize).min(self.columns - 1), (scaled.y as usize).min(self.rows - 1))
    }
}
