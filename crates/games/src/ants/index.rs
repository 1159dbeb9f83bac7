//! Where everyone was at the end of the last step, arranged for searching.
//!
//! Ants are kept in cell order, so an ant's slot here is its place in the battle's list. All that
//! one ant learns of another during a step comes from here, so the order of updates favours nobody.

use enum_map::EnumMap;
use pursuit_sim::lanes::PADDING;
use pursuit_sim::{Grid, NearField, Team, Vec2, vec2};

use super::ant::{Ant, NOBODY, forward};
use super::caste::Caste;
use super::params::Params;

/// The side of a cell of the nearest-enemy fields.
const COARSE_CELL: f32 = 48.0;

#[derive(Clone)]
pub struct AntIndex {
    pub grid: Grid,
    pub vx: Vec<f32>,
    pub vy: Vec<f32>,
    /// Each ant's radius, negative for blue: one load gives both its size and its side.
    pub signed_radius: Vec<f32>,
    /// The largest radius on the field.
    pub largest: f32,
    /// Which castes are on the field.
    pub castes: EnumMap<Caste, bool>,
    /// The slots of each team's ants, in order, and how many of each there are.
    teams: EnumMap<Team, Vec<u32>>,
    counts: EnumMap<Team, u32>,
    /// How many blue ants come before each slot. It turns a run of slots into a run of one team's.
    blues_before: Vec<u32>,
    fields: EnumMap<Team, NearField>,
    /// The ants in their order before the last sort. The next sort fills it again.
    spare: Vec<Ant>,
}

impl AntIndex {
    pub fn new(size: Vec2, cell: f32, ants: &[Ant]) -> Self {
        let count = ants.len();
        Self {
            grid: Grid::new(size, cell, count),
            vx: vec![0.0; count + PADDING],
            vy: vec![0.0; count + PADDING],
            signed_radius: vec![0.0; count + PADDING],
            largest: 0.0,
            castes: EnumMap::default(),
            teams: EnumMap::from_fn(|_| vec![0; count]),
            counts: EnumMap::default(),
            blues_before: vec![0; count + 1],
            fields: EnumMap::from_fn(|_| NearField::new(size, COARSE_CELL)),
            spare: ants.to_vec(),
        }
    }

    /// Drops the dead from `ants`, sorts the rest by cell, and records them.
    pub fn rebuild(&mut self, ants: &mut Vec<Ant>, params: &Params) {
        let unsorted = &ants[..];
        let living = self.grid.rebuild_some(unsorted.len(), |index| {
            let ant = &unsorted[index];
            (ant.health > 0.0).then_some(ant.at)
        });
        self.spare.truncate(living);
        self.fields.values_mut().for_each(NearField::clear);
        let (order, slots) = (self.grid.order(), self.grid.slots());
        let (mut largest, mut castes, mut counts) = (0.0, EnumMap::default(), EnumMap::default());
        for (slot, ant) in self.spare.iter_mut().enumerate() {
            *ant = unsorted[order[slot] as usize];
            let moved_to = slots.get(ant.target as usize).copied().unwrap_or(NOBODY);
            ant.target = if moved_to < living as u32 { moved_to } else { NOBODY };
            let (radius, team) = (params.of(ant.caste).radius, ant.team);
            largest = if radius > largest { radius } else { largest };
            (self.vx[slot], self.vy[slot]) = (ant.velocity.x, ant.velocity.y);
            self.signed_radius[slot] = radius * forward(ant.team);
            self.teams[team][counts[team] as usize] = slot as u32;
            counts[team] += 1;
            castes[ant.caste] = true;
            self.blues_before[slot + 1] = counts[Team::Blue];
            self.fields[team].mark(ant.at, slot as u32);
        }
        (self.largest, self.castes, self.counts) = (largest, castes, counts);
        self.fields.values_mut().for_each(NearField::sweep);
        std::mem::swap(ants, &mut self.spare);
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        let words = 3 * self.signed_radius.len() + 2 * self.teams[Team::Red].len() + self.blues_before.len();
        4 * words
            + self.spare.len() * size_of::<Ant>()
            + self.grid.bytes()
            + 2 * self.fields[Team::Red].bytes()
    }

    /// How many ants of each side live.
    pub fn counts(&self) -> EnumMap<Team, u32> {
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
        self.signed_radius[slot as usize].abs()
    }

    /// The ant in a slot, as it was when the index was built.
    pub fn record(&self, slot: u32) -> &Ant {
        &self.spare[self.grid.order()[slot as usize] as usize]
    }

    /// An enemy that is about the nearest, and a distance that no enemy is within.
    pub fn rough_enemy(&self, ant: &Ant) -> Option<(u32, f32)> {
        self.fields[ant.team.opponent()].near(ant.at)
    }

    /// The enemy whose distance plus its `handicap` (0 or more) is least, if that is under `limit`.
    pub fn best_enemy(&self, ant: &Ant, mut limit: f32, handicap: impl Fn(u32) -> f32) -> Option<u32> {
        let (enemies, mut best) = (&self.teams[ant.team.opponent()], None);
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
