//! The one spatial index: points counting-sorted by cell, so that a row of cells is one run of memory.

use std::ops::Range;

use super::lanes::{PADDING, Vec2x4, f32x4, splat};
use super::{Vec2, vec2};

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
    slots: Vec<u32>,
    order: Vec<u32>,
    x: Vec<f32>,
    y: Vec<f32>,
}

impl Grid {
    /// Holds up to `capacity` points without allocating again.
    pub fn new(size: Vec2, cell: f32, capacity: usize) -> Self {
        let last = (size / cell).floor().max(Vec2::ZERO);
        let (columns, rows) = (last.x as usize + 1, last.y as usize + 1);
        Self {
            per_unit: 1.0 / cell,
            columns,
            last: f32x4::from_array([last.x, last.y, last.x, last.y]),
            starts: vec![0; columns * rows + 3],
            slots: Vec::with_capacity(capacity),
            order: Vec::with_capacity(capacity),
            x: Vec::with_capacity(capacity + PADDING),
            y: Vec::with_capacity(capacity + PADDING),
        }
    }

    pub fn cell(&self) -> f32 {
        1.0 / self.per_unit
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        4 * (self.starts.len() + 2 * self.order.capacity() + 2 * self.x.capacity())
    }

    /// Sorts the points with indexes `0..count`. Those in one cell keep their order.
    pub fn rebuild(&mut self, count: usize, point: impl Fn(usize) -> Vec2) {
        self.rebuild_some(count, |index| Some(point(index)));
    }

    /// Like [`rebuild`](Self::rebuild), but a body with no point takes a slot after all the others,
    /// where no query finds it. Returns how many have a point.
    #[inline(always)]
    pub fn rebuild_some(&mut self, count: usize, point: impl Fn(usize) -> Option<Vec2>) -> usize {
        self.clear(count);
        let left_out = self.starts.len() - 3;
        for index in 0..count {
            let cell = point(index).map_or(left_out, |at| {
                let [column, row, ..] = self.locate(at, at);
                row * self.columns + column
            });
            self.slots[index] = cell as u32;
            self.starts[cell + 2] += 1;
        }
        self.turn_counts_into_starts();
        let (starts, order) = (&mut self.starts[1..], &mut self.order[..count]);
        let (x, y) = (&mut self.x[..count], &mut self.y[..count]);
        for (index, cell_then_slot) in self.slots.iter_mut().enumerate() {
            let next = &mut starts[*cell_then_slot as usize];
            let (slot, at) = (*next as usize, point(index).unwrap_or(Vec2::ZERO));
            *cell_then_slot = *next;
            *next += 1;
            (order[slot], x[slot], y[slot]) = (index as u32, at.x, at.y);
        }
        self.starts[left_out] as usize
    }

    /// The index of the body in each slot. A crowd that reorders its fields by this makes the two the same.
    pub fn order(&self) -> &[u32] {
        &self.order
    }

    /// The slot of the body with each index.
    pub fn slots(&self) -> &[u32] {
        &self.slots
    }

    /// The x and the y of the point in each slot, with [`PADDING`].
    #[inline(always)]
    pub fn points(&self) -> (&[f32], &[f32]) {
        (&self.x, &self.y)
    }

    /// The slots of all the cells within `reach` of `centre`: one run for each row of cells.
    #[inline(always)]
    pub fn runs(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = Range<usize>> {
        let [left, top, right, bottom] = self.locate(centre - reach, centre + reach);
        (top..bottom + 1).map(move |row| self.run(row, left, right))
    }

    /// Visits the runs of cells that a circle touches, from its middle row outward. `visit` returns
    /// the circle's new radius, so a search for the best of something narrows as it finds better.
    #[inline(always)]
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

    /// Visits each point within `reach` of `centre`, with its index and its offset from `centre`,
    /// for as long as `visit` returns true.
    #[inline]
    pub fn within(&self, centre: Vec2, reach: f32, mut visit: impl FnMut(usize, Vec2) -> bool) {
        let (origin, limit) = (Vec2x4::splat(centre), splat(reach * reach));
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

    fn clear(&mut self, count: usize) {
        self.starts.fill(0);
        self.slots.resize(count, 0);
        self.order.resize(count, 0);
        self.x.resize(count + PADDING, 0.0);
        self.y.resize(count + PADDING, 0.0);
    }

    fn turn_counts_into_starts(&mut self) {
        let mut total = 0;
        let mut accumulate = |start: &mut u32| {
            total += *start;
            *start = total;
        };
        // Unrolled by hand: the release build optimises for size, and a large field has a million cells.
        let (fours, rest) = self.starts.as_chunks_mut::<4>();
        for [a, b, c, d] in fours {
            accumulate(a);
            accumulate(b);
            accumulate(c);
            accumulate(d);
        }
        rest.iter_mut().for_each(accumulate);
    }

    #[inline(always)]
    fn run(&self, row: usize, left: usize, right: usize) -> Range<usize> {
        let first = row * self.columns;
        self.starts[first + left] as usize..self.starts[first + right + 1] as usize
    }

    /// The column and row of one point, then of the other.
    #[inline(always)]
    fn locate(&self, one: Vec2, other: Vec2) -> [usize; 4] {
        let scaled = f32x4::from_array([one.x, one.y, other.x, other.y]) * splat(self.per_unit);
        let [a, b, c, d] = scaled.fast_max(f32x4::ZERO).fast_min(self.last).fast_trunc_int().to_array();
        [a as usize, b as usize, c as usize, d as usize]
    }
}
