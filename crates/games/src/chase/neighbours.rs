//! Keeps chasers apart. Each gathers its own pushes from where the others were at the start of the
//! step, so none is favoured.

use pursuit_sim::lanes::{self, PADDING, Vec2x4, f32x4};
use pursuit_sim::{Four, Grid, Pool, Vec2, steer};

use super::chaser::Chaser;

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
/// The most that pushes move a body in a step.
const LONGEST_PUSH: f32 = 5.0;
/// Two bodies are in a heap when their centres are nearer than this share of their radii's sum.
const HEAPED: f32 = 0.8;

/// The horde's positions and radii, as arrays of fields in cell order.
#[derive(Clone)]
pub struct Neighbours {
    grid: Grid,
    radius: Vec<f32>,
    largest: f32,
}

impl Neighbours {
    pub fn new(arena: Vec2, capacity: usize) -> Self {
        Self { grid: Grid::new(arena, CELL, capacity), radius: vec![0.0; capacity + PADDING], largest: 0.0 }
    }

    /// Notes where the chasers are, and copies them to `sorted` in cell order.
    pub fn survey(&mut self, chasers: &[Chaser], sorted: &mut Pool<Chaser>) {
        self.grid.rebuild(chasers.len(), |index| chasers[index].at);
        sorted.refill(self.grid.order().iter().map(|&index| chasers[index as usize]));
        self.largest = 0.0;
        for (radius, chaser) in self.radius.iter_mut().zip(sorted.iter()) {
            *radius = chaser.radius;
            if chaser.radius > self.largest {
                self.largest = chaser.radius;
            }
        }
    }

    /// The positions of four chasers, from the place `first` in cell order.
    pub fn four(&self, first: usize) -> Vec2x4 {
        let (x, y) = self.grid.points();
        Vec2x4::load(x, y, first)
    }

    /// Whether a chaser is in a heap with another that touches the circle at `centre`.
    #[cold]
    pub fn is_heaped(&self, chaser: &Chaser, centre: Vec2, radius: f32) -> bool {
        // One of those found is itself.
        let mut found = 0;
        self.grid.within(chaser.at, chaser.radius + self.largest, usize::MAX, |slot, offset| {
            let size = self.radius[slot];
            let is_near = offset.length() < (size + chaser.radius) * HEAPED;
            found += u32::from(is_near && (chaser.at + offset).distance(centre) - size - radius <= 0.0);
            found <= 1
        });
        found > 1
    }

    /// The push that a chaser gets from its neighbours, and how far it can go along `heading`
    /// before one blocks it. A blocked body stops pressing, so pressure never builds up in a pile.
    pub fn jostle(&self, chaser: &Chaser, heading: Vec2) -> (Vec2, f32) {
        const TINY: f32x4 = f32x4::splat(1e-4);
        const FAR: f32x4 = f32x4::splat(1e4);
        let (heading, own_radius) = (Vec2x4::splat(heading), chaser.radius + SPACE);
        let (mut push, mut room, mut on_the_spot) = (Vec2x4::default(), FAR, f32x4::ZERO);
        self.grid.fours(
            chaser.at,
            own_radius + self.largest,
            MOST_IN_A_ROW,
            |Four { first, offset, filled }| {
                let distance = offset.length();
                let is_apart = distance.simd_gt(TINY);
                let toward = offset * (f32x4::ONE / (distance + TINY));
                let gap = (filled & is_apart)
                    .select(distance - f32x4::splat(own_radius) - lanes::load(&self.radius, first), FAR);
                let aside = f32x4::ONE - toward.dot(heading);
                push = push + toward * gap.fast_min(f32x4::ZERO);
                room = room.fast_min(gap * f32x4::splat(BOLDNESS) + aside * aside * f32x4::splat(SQUEEZE));
                on_the_spot += filled & !is_apart & f32x4::ONE;
                true
            },
        );
        let mut push = push.total() * STIFFNESS;
        // It always finds itself there. Any more have no direction between them, so each takes its own.
        if lanes::total(on_the_spot) > 1.0 {
            push += steer::tie_break(chaser.id, 0);
        }
        let least = |a: f32, b: f32| if a < b { a } else { b };
        let [a, b, c, d] = room.to_array();
        let is_too_long = push.length_squared() > LONGEST_PUSH * LONGEST_PUSH;
        (
            if is_too_long { push.clamp_length_max(LONGEST_PUSH) } else { push },
            least(least(a, b), least(c, d)),
        )
    }
}
