//! All the chasers, moved as one batch: sorted by cell, aimed four at a time, then kept apart.
//!
//! Each reads only where the others were at the start of the step, so none is favoured.

use super::chaser::{Chaser, Kind, Mood};
use crate::sim::lanes::{self, PADDING, Vec2x4, f32x4};
use crate::sim::{Grid, STEP, Vec2, math, steer, vec2};

/// The side of a grid cell: the room that the largest dart takes.
pub const CELL: f32 = 46.0;
/// The most neighbours that a chaser looks at in one row of cells. Only a heap has more.
const MOST_IN_A_ROW: usize = 32;
/// The gap that bodies like to keep, and the share of any shortfall that each makes up in a step.
const SPACE: f32 = 6.0;
const STIFFNESS: f32 = 0.2;
/// The share of the gap to a neighbour ahead that a chaser closes in a step. With six neighbours
/// pushing back, much more of this or of [`STIFFNESS`] overcorrects, and a pile shivers.
const BOLDNESS: f32 = 0.3;
/// How much further it goes past a neighbour at its side than toward one dead ahead.
const SQUEEZE: f32 = 3.0;
/// The share of its stride that a blocked chaser still takes while its quarry moves, so that the
/// fast shoulder past the slow. Round a still quarry it takes none, and the pile comes to rest.
const SHOVE: f32 = 0.4;
/// The most that pushes move a body in a step.
const LONGEST_PUSH: f32 = 5.0;
/// A chaser stops this far into its quarry, so that rounding never parts them.
const BITE: f32 = 0.25;
/// The tangent of the widest angle at which chasers surround, and the distance at which they stop.
const SWERVE: f32 = 1.6;
const CLOSING: f32 = 55.0;
/// Within this distance of its quarry, a chaser's speed is scaled by [`Hunt::mire`].
pub const MIRE_REACH: f32 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Direct,
    Intercept,
    Surround,
}

/// What the horde is after in one step, and how.
#[derive(Clone, Copy)]
pub struct Hunt {
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// That of darts. The other kinds have their own.
    pub tactic: Tactic,
    /// How far ahead an interceptor looks, in seconds.
    pub foresight: f32,
    /// Scales every speed.
    pub pace: f32,
    pub mire: f32,
    pub keeps_apart: bool,
}

pub struct Horde {
    /// In no lasting order: each step sorts them by cell.
    pub chasers: Vec<Chaser>,
    arena: Vec2,
    grid: Grid,
    spare: Vec<Chaser>,
    /// Positions and radii at the start of the step, as arrays of fields for the search among neighbours.
    x: Vec<f32>,
    y: Vec<f32>,
    radius: Vec<f32>,
    largest: f32,
}

impl Horde {
    pub fn new(arena: Vec2, capacity: usize) -> Self {
        let column = || vec![0.0; capacity + PADDING];
        Self {
            chasers: Vec::with_capacity(capacity),
            arena,
            grid: Grid::new(arena, CELL, capacity),
            spare: Vec::with_capacity(capacity),
            x: column(),
            y: column(),
            radius: column(),
            largest: 0.0,
        }
    }

    /// Adds a chaser inside the arena, unless the horde is full.
    pub fn add(&mut self, chaser: Chaser) {
        if self.chasers.len() + PADDING < self.x.len() {
            self.chasers.push(Chaser { at: chaser.bounds(self.arena).hold(chaser.at), ..chaser });
        }
    }

    pub fn step(&mut self, hunt: &Hunt) {
        self.sort();
        self.aim(hunt);
        for slot in 0..self.chasers.len() {
            let mut chaser = self.chasers[slot];
            let stride = match chaser.mood {
                Mood::Hunting | Mood::Touching => self.pursue(&mut chaser, hunt),
                Mood::Charging => chaser.wish * STEP,
                Mood::Arriving | Mood::Frozen | Mood::Winding => Vec2::ZERO,
            };
            let to = chaser.bounds(self.arena).hold(chaser.at + stride);
            self.chasers[slot] = Chaser { at: to, velocity: (to - chaser.at) * (1.0 / STEP), ..chaser };
        }
    }

    /// Puts the chasers in the grid's order, so that a row of cells is one run of each array.
    fn sort(&mut self) {
        let chasers = &self.chasers;
        self.grid.rebuild(chasers.len(), |index| chasers[index].at);
        self.spare.clear();
        self.largest = 0.0;
        for (slot, &index) in self.grid.order().iter().enumerate() {
            let chaser = &chasers[index as usize];
            (self.x[slot], self.y[slot], self.radius[slot]) = (chaser.at.x, chaser.at.y, chaser.radius);
            if chaser.radius > self.largest {
                self.largest = chaser.radius;
            }
            self.spare.push(*chaser);
        }
        std::mem::swap(&mut self.chasers, &mut self.spare);
    }

    /// Sets each wish. One formula serves all tactics: going direct is looking 0 s ahead with no swerve.
    fn aim(&mut self, hunt: &Hunt) {
        let (quarry, its_velocity) = (Vec2x4::splat(hunt.at), Vec2x4::splat(hunt.velocity));
        for (group, four) in self.chasers.chunks_mut(4).enumerate() {
            let [mut speed, mut horizon, mut swerve] = [[0.0; 4]; 3];
            for (lane, chaser) in four.iter().enumerate() {
                speed[lane] = chaser.speed * hunt.pace;
                match (chaser.kind, hunt.tactic) {
                    // Weavers guess differently, or they would all make for one spot.
                    (Kind::Weaver, _) => horizon[lane] = hunt.foresight * (0.7 + 0.3 * chaser.side),
                    (Kind::Dart, Tactic::Intercept) => horizon[lane] = hunt.foresight,
                    (Kind::Mite, _) | (Kind::Dart, Tactic::Surround) => swerve[lane] = chaser.side * SWERVE,
                    _ => {}
                }
            }
            let (from, speed) = (Vec2x4::load(&self.x, &self.y, group * 4), f32x4::from(speed));
            let goal = steer::intercept4(from, speed, quarry, its_velocity, horizon.into());
            let goal = steer::flank4(from, goal, swerve.into(), CLOSING);
            // A goal beyond a wall would have a chaser grind along it.
            let goal = Vec2x4 {
                x: goal.x.fast_max(f32x4::ZERO).fast_min(f32x4::splat(self.arena.x)),
                y: goal.y.fast_max(f32x4::ZERO).fast_min(f32x4::splat(self.arena.y)),
            };
            let wish = steer::seek4(from, goal, speed);
            let (x, y) = (wish.x.to_array(), wish.y.to_array());
            for (lane, chaser) in four.iter_mut().enumerate() {
                if chaser.mood.is_steered() {
                    chaser.wish = vec2(x[lane], y[lane]);
                }
            }
        }
    }

    /// How a steered chaser moves in this step. It notes whether the chaser touches its quarry.
    #[inline(always)]
    fn pursue(&self, chaser: &mut Chaser, hunt: &Hunt) -> Vec2 {
        let (to_quarry, speed) = (hunt.at - chaser.at, chaser.wish.length());
        let (distance, heading) = (to_quarry.length(), chaser.wish * (1.0 / (speed + 1e-9)));
        let gap = distance - chaser.radius - hunt.radius;
        let stride = speed * if distance < MIRE_REACH { STEP * hunt.mire } else { STEP };
        let (mut push, room) =
            if hunt.keeps_apart { self.jostle(chaser, heading) } else { (Vec2::ZERO, stride) };
        if gap > 0.0 {
            chaser.mood = Mood::Hunting;
            let shove = if hunt.velocity == Vec2::ZERO { 0.0 } else { stride * SHOVE };
            return push + heading * math::clamp(math::clamp(room + shove, 0.0, stride), 0.0, gap + BITE);
        }
        chaser.mood = Mood::Touching;
        // The crowd behind may slide it round its quarry, but not press it in.
        let inward = to_quarry.normalize_or_zero();
        push -= inward * push.dot(inward).max(0.0);
        push
    }

    /// The push that a chaser gets from its neighbours, and how far it can go along `heading`
    /// before one blocks it. A blocked body stops pressing, so pressure never builds up in a pile.
    #[inline(always)]
    fn jostle(&self, chaser: &Chaser, heading: Vec2) -> (Vec2, f32) {
        const LANES: f32x4 = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        const TINY: f32x4 = f32x4::from_array([1e-4; 4]);
        const FAR: f32x4 = f32x4::from_array([1e4; 4]);
        let (at, heading) = (Vec2x4::splat(chaser.at), Vec2x4::splat(heading));
        let own_radius = f32x4::splat(chaser.radius + SPACE);
        let (mut push, mut room, mut on_the_spot) = (Vec2x4::default(), FAR, f32x4::ZERO);
        for run in self.grid.runs(chaser.at, chaser.radius + SPACE + self.largest) {
            let (mut first, end) = (run.start, run.end.min(run.start + MOST_IN_A_ROW));
            while first < end {
                let offset = Vec2x4::load(&self.x, &self.y, first) - at;
                let (distance, in_run) =
                    (offset.length(), LANES.simd_lt(f32x4::splat((end - first) as i32 as f32)));
                let is_apart = distance.simd_gt(TINY);
                let toward = offset * (f32x4::ONE / (distance + TINY));
                let gap =
                    (in_run & is_apart).select(distance - own_radius - lanes::load(&self.radius, first), FAR);
                let aside = f32x4::ONE - toward.dot(heading);
                push = push + toward * gap.fast_min(f32x4::ZERO);
                room = room.fast_min(gap * f32x4::splat(BOLDNESS) + aside * aside * f32x4::splat(SQUEEZE));
                on_the_spot += in_run & !is_apart & f32x4::ONE;
                first += 4;
            }
        }
        let mut push = vec2(lanes::total(push.x), lanes::total(push.y)) * STIFFNESS;
        // It always finds itself there. Any more have no direction between them, so each takes its own.
        if lanes::total(on_the_spot) > 1.0 {
            push += steer::tie_break(chaser.id, 0);
        }
        let least = |a: f32, b: f32| if a < b { a } else { b };
        let [a, b, c, d] = room.to_array();
        (push.clamp_length_max(LONGEST_PUSH), least(least(a, b), least(c, d)))
    }
}
