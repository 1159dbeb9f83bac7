//! Where everyone was at the end of the last step, arranged for searching.
//!
//! Ants are kept in cell order, so an ant's slot here is its place in the battle's list. All that
//! one ant learns of another during a step comes from here, so the order of updates favours nobody.

use super::ant::{Ant, NOBODY, forward};
use super::params::Params;
use crate::sim::lanes::PADDING;
use crate::sim::{Grid, NearField, Team, Vec2, vec2};

/// The side of a cell of the nearest-enemy fields.
const COARSE_CELL: f32 = 48.0;

pub struct Census {
    pub grid: Grid,
    pub vx: Vec<f32>,
    pub vy: Vec<f32>,
    /// Each ant's radius, negative for blue: one load gives both its size and its side.
    pub girth: Vec<f32>,
    /// The largest radius on the field.
    pub largest: f32,
    /// One bit for each caste on the field.
    pub castes: u8,
    /// The slots of each team's ants, in order, and how many of each there are.
    teams: [Vec<u32>; 2],
    counts: [u32; 2],
    /// How many blue ants come before each slot. It turns a run of slots into a run of one team's.
    blues_before: Vec<u32>,
    fields: [NearField; 2],
    /// The ants in their order before the last sort. The next sort fills it again.
    spare: Vec<Ant>,
}

impl Census {
    pub fn new(size: Vec2, cell: f32, ants: &[Ant]) -> Self {
        let count = ants.len();
        Self {
            grid: Grid::new(size, cell, count),
            vx: vec![0.0; count + PADDING],
            vy: vec![0.0; count + PADDING],
            girth: vec![0.0; count + PADDING],
            largest: 0.0,
            castes: 0,
            teams: [vec![0; count], vec![0; count]],
            counts: [0; 2],
            blues_before: vec![0; count + 1],
            fields: [NearField::new(size, COARSE_CELL), NearField::new(size, COARSE_CELL)],
            spare: ants.to_vec(),
        }
    }

    /// Drops the dead from `ants`, sorts the rest by cell, and records them.
    pub fn take(&mut self, ants: &mut Vec<Ant>, params: &Params) {
        let unsorted = &ants[..];
        let living = self.grid.rebuild_some(unsorted.len(), |index| {
            let ant = &unsorted[index];
            (ant.health > 0.0).then_some(ant.at)
        });
        self.spare.truncate(living);
        self.fields.iter_mut().for_each(NearField::clear);
        let (order, slots) = (self.grid.order(), self.grid.slots());
        let (mut largest, mut castes, mut counts) = (0.0, 0, [0; 2]);
        for (slot, ant) in self.spare.iter_mut().enumerate() {
            *ant = unsorted[order[slot] as usize];
            let moved_to = slots.get(ant.target as usize).copied().unwrap_or(NOBODY);
            ant.target = if moved_to < living as u32 { moved_to } else { NOBODY };
            let (radius, team) = (params.of(ant.caste).radius, ant.team as usize);
            largest = if radius > largest { radius } else { largest };
            (self.vx[slot], self.vy[slot]) = (ant.velocity.x, ant.velocity.y);
            self.girth[slot] = radius * forward(ant.team);
            self.teams[team][counts[team] as usize] = slot as u32;
            counts[team] += 1;
            castes |= 1 << ant.caste as u8;
            self.blues_before[slot + 1] = counts[Team::Blue as usize];
            self.fields[team].mark(ant.at, slot as u32);
        }
        (self.largest, self.castes, self.counts) = (largest, castes, counts);
        self.fields.iter_mut().for_each(NearField::sweep);
        std::mem::swap(ants, &mut self.spare);
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        let words = 3 * self.girth.len() + 2 * self.teams[0].len() + self.blues_before.len();
        4 * words + self.spare.capacity() * size_of::<Ant>() + self.grid.bytes() + 2 * self.fields[0].bytes()
    }

    /// How many red ants live, and how many blue.
    pub fn counts(&self) -> [u32; 2] {
        self.counts
    }

    pub fn position(&self, slot: u32) -> Vec2 {
        let (x, y) = self.grid.points();
        vec2(x[slot as usize], y[slot as usize])
    }

    pub fn velocity(&self, slot: u32) -> Vec2 {
        vec2(self.vx[slot as usize], self.vy[slot as usize])
    }

    pub fn radius(&self, slot: u32) -> f32 {
        self.girth[slot as usize].abs()
    }

    /// The ant in a slot, as it was when the census was taken.
    pub fn record(&self, slot: u32) -> &Ant {
        &self.spare[self.grid.order()[slot as usize] as usize]
    }

    /// An enemy that is about the nearest, and a distance that no enemy is within.
    pub fn rough_enemy(&self, ant: &Ant) -> Option<(u32, f32)> {
        self.fields[1 - ant.team as usize].near(ant.at)
    }

    /// The enemy whose distance plus its `handicap` (0 or more) is least, if that is under `limit`.
    pub fn best_enemy(&self, ant: &Ant, mut limit: f32, handicap: impl Fn(u32) -> f32) -> Option<u32> {
        let (enemies, mut best) = (&self.teams[1 - ant.team as usize], None);
        self.grid.narrow(ant.at, limit, |run| {
            let (first, end) = (self.blues_before[run.start] as usize, self.blues_before[run.end] as usize);
            let places = if ant.team == Team::Red { first..end } else { run.start - first..run.end - end };
            for &enemy in &enemies[places] {
                let cost = self.position(enemy).distance(ant.at) + handicap(enemy);
                if cost < limit {
                    (best, limit) = (Some(enemy), cost);
                }
            }
            limit
        });
        best
    }
}
