//! Finds the fish near a point, at a cost that is bounded however they pile up.

use pursuit_sim::{Grid, Vec2, digest};

use super::shoal::Fish;

pub const CELL: f32 = 200.0;
/// A search heeds only the first this many in each row of cells.
pub const MOST_IN_A_ROW: usize = 64;

#[derive(Clone)]
pub struct Neighbours {
    grid: Grid,
    /// The slot that is entered first. It moves on with every step, so that in a pile none is always left out.
    pub(super) first: usize,
}

digest!(Neighbours { first } skip { grid });

impl Neighbours {
    pub fn new(size: Vec2, population: usize) -> Self {
        Self { grid: Grid::new(size, CELL, population), first: 0 }
    }

    pub fn rebuild(&mut self, fish: &[Fish]) {
        let first = (self.first + MOST_IN_A_ROW / 2 + 1) % fish.len().max(1);
        self.grid.rebuild(fish.len(), |index| fish[rotated(index, first, fish.len())].body.at);
        self.first = first;
    }

    /// The slot of the fish at `place` in the grid's order, in which neighbours come together.
    pub fn slot(&self, place: usize) -> usize {
        let order = self.grid.order();
        rotated(order[place] as usize, self.first, order.len())
    }

    /// Visits the slots of the fish that were within `reach` of `centre`, eaten or not.
    pub fn near(&self, centre: Vec2, reach: f32, mut visit: impl FnMut(usize)) {
        self.grid.within(centre, reach, MOST_IN_A_ROW, |place, _| {
            visit(self.slot(place));
            true
        });
    }
}

fn rotated(index: usize, by: usize, count: usize) -> usize {
    if index + by < count { index + by } else { index + by - count }
}
