//! A coarse map of which body is nearest to every place, swept in time proportional to its area.
//! A ring search costs the square of the distance, which is ruinous while two crowds are far apart.

use crate::Vec2;
use crate::lanes::i32x4;

/// A cell holds its distance above this many bits of a body's number, so the least value is the nearest body.
const BODY_BITS: u32 = 18;
/// Steps of 5 and 7 measure any distance to within 8%.
const STRAIGHT: i32 = 5 << BODY_BITS;
const DIAGONAL: i32 = 7 << BODY_BITS;
const EMPTY: i32 = i32::MAX - DIAGONAL;

/// For up to 262,144 bodies, on a field up to 1,000 cells each way.
#[derive(Clone)]
pub struct NearField {
    per_unit: f32,
    /// A whole number of fours, and an empty column at each end.
    stride: usize,
    /// With an empty row above and below.
    cells: Vec<i32>,
}

impl NearField {
    pub fn new(size: Vec2, cell: f32) -> Self {
        let stride = ((size.x / cell) as usize + 2).next_multiple_of(4) + 2;
        Self { per_unit: 1.0 / cell, stride, cells: vec![EMPTY; stride * ((size.y / cell) as usize + 4)] }
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..])
    }

    pub fn clear(&mut self) {
        self.cells.fill(EMPTY);
    }

    /// Puts a body at a point inside the field. The last one put in a cell stands for it.
    pub fn mark(&mut self, at: Vec2, body: u32) {
        let index = self.index(at);
        self.cells[index] = body as i32;
    }

    /// Spreads the marks over the whole field: once down it, and once back up.
    pub fn sweep(&mut self) {
        let (stride, rows) = (self.stride, self.cells.len() / self.stride);
        for row in 1..rows - 1 {
            let (done, rest) = self.cells.split_at_mut(row * stride);
            inherit(&mut rest[1..stride - 1], &done[done.len() - stride..]);
            carry(rest[1..stride - 1].iter_mut());
        }
        for row in (2..rows).rev() {
            let (rest, done) = self.cells.split_at_mut(row * stride);
            let cells = &mut rest[(row - 1) * stride + 1..row * stride - 1];
            inherit(cells, &done[..stride]);
            carry(cells.iter_mut().rev());
        }
    }

    /// A body that is about the nearest to a point inside the field, and a distance that none is within.
    pub fn near(&self, at: Vec2) -> Option<(u32, f32)> {
        let value = self.cells[self.index(at)];
        // Either end may be half a diagonal from the middle of its cell.
        let cells = (value >> BODY_BITS) as f32 * (1.0 / (5.0 * 1.08)) - 1.42;
        (value < EMPTY).then_some((value as u32 % (1 << BODY_BITS), cells / self.per_unit))
    }

    fn index(&self, at: Vec2) -> usize {
        let scaled = at * self.per_unit;
        (scaled.y as i32 as usize + 1) * self.stride + scaled.x as i32 as usize + 1
    }
}

/// Offers each cell the three that touch it in the row just swept, which is longer by one at each end.
fn inherit(cells: &mut [i32], swept: &[i32]) {
    let from = |shift: usize| swept[shift..].as_chunks::<4>().0.iter().map(|&four| i32x4::from_array(four));
    for (four, ((left, straight), right)) in
        cells.as_chunks_mut::<4>().0.iter_mut().zip(from(0).zip(from(1)).zip(from(2)))
    {
        let offered = (left.min(right) + i32x4::splat(DIAGONAL)).min(straight + i32x4::splat(STRAIGHT));
        *four = i32x4::from_array(*four).min(offered).to_array();
    }
}

/// Offers each cell the one before it.
fn carry<'a>(cells: impl Iterator<Item = &'a mut i32>) {
    let mut before = EMPTY;
    for cell in cells {
        before = (before + STRAIGHT).min(*cell);
        *cell = before;
    }
}
