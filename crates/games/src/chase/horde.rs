//! All the chasers, moved as one batch: sorted by cell, aimed four at a time, then kept apart.

use pursuit_sim::lanes::{Vec2x4, f32x4};
use pursuit_sim::{Pool, STEP, Vec2, digest, math, steer, vec2};

use super::chaser::{Chaser, Mood};
use super::kinds::{Aim, Tactic};
use super::neighbours::Neighbours;

/// The share of its stride that a blocked chaser still takes while its quarry moves, so that the
/// fast shoulder past the slow. Round a still quarry it takes none, and the pile comes to rest.
const SHOVE: f32 = 0.4;
/// A chaser stops this far into its quarry, so that rounding never parts them.
const BITE: f32 = 0.25;
/// The tangent of the widest angle at which chasers surround, and the distance at which they stop.
const SWERVE: f32 = 1.6;
const CLOSING: f32 = 55.0;
/// Within this distance of its quarry, a chaser's speed is scaled by [`Hunt::mire`].
const MIRE_REACH: f32 = 110.0;

/// What the horde is after in one step, and how.
#[derive(Clone, Copy)]
pub struct Hunt {
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// For the kinds that have none of their own.
    pub tactic: Tactic,
    /// How far ahead an interceptor looks, in seconds.
    pub foresight: f32,
    /// Scales every speed.
    pub pace: f32,
    pub mire: f32,
    pub keeps_apart: bool,
}

#[derive(Clone)]
pub struct Horde {
    /// In no lasting order: each step sorts them by cell.
    pub chasers: Pool<Chaser>,
    /// The sort's other list.
    spare: Pool<Chaser>,
    neighbours: Neighbours,
    arena: Vec2,
}

digest!(Horde { chasers, arena } skip { spare, neighbours });

impl Horde {
    pub fn new(arena: Vec2, most: usize) -> Self {
        Self {
            chasers: Pool::new(most),
            spare: Pool::new(most),
            neighbours: Neighbours::new(arena, most),
            arena,
        }
    }

    /// Adds a chaser inside the arena, unless the horde is full.
    pub fn add(&mut self, mut chaser: Chaser) {
        chaser.at = math::within_walls(chaser.at, chaser.radius, self.arena);
        self.chasers.add(chaser);
    }

    pub fn step(&mut self, hunt: &Hunt) {
        self.neighbours.survey(&self.chasers, &mut self.spare);
        std::mem::swap(&mut self.chasers, &mut self.spare);
        self.aim(hunt);
        for chaser in &mut self.chasers {
            let stride = match chaser.mood {
                Mood::Hunting | Mood::Touching => pursue(chaser, hunt, &self.neighbours),
                Mood::Charging => chaser.wish * STEP,
                Mood::Arriving | Mood::Frozen | Mood::Winding => Vec2::ZERO,
            };
            let to = math::within_walls(chaser.at + stride, chaser.radius, self.arena);
            (chaser.at, chaser.velocity) = (to, (to - chaser.at) * (1.0 / STEP));
        }
    }

    /// Sets each wish. One formula serves all tactics: going direct is looking 0 s ahead with no swerve.
    fn aim(&mut self, hunt: &Hunt) {
        let (quarry, its_velocity) = (Vec2x4::splat(hunt.at), Vec2x4::splat(hunt.velocity));
        for (group, four) in self.chasers.chunks_mut(4).enumerate() {
            let [mut speed, mut horizon, mut swerve] = [[0.0; 4]; 3];
            for (lane, chaser) in four.iter().enumerate() {
                speed[lane] = chaser.speed * hunt.pace;
                let (tactic, foresight) = match chaser.kind.breed().aim {
                    Aim::AsTheHorde => (hunt.tactic, hunt.foresight),
                    Aim::Always(tactic) => (tactic, hunt.foresight),
                    Aim::Guess => (Tactic::Intercept, hunt.foresight * (0.7 + 0.3 * chaser.side)),
                };
                match tactic {
                    Tactic::Direct => {}
                    Tactic::Intercept => horizon[lane] = foresight,
                    Tactic::Surround => swerve[lane] = chaser.side * SWERVE,
                }
            }
            let (from, speed) = (self.neighbours.four(group * 4), f32x4::from(speed));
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
}

/// How a steered chaser moves in this step. One that touches its quarry stops, and the rest go round it.
fn pursue(chaser: &mut Chaser, hunt: &Hunt, neighbours: &Neighbours) -> Vec2 {
    let (distance, speed) = (hunt.at.distance(chaser.at), chaser.wish.length());
    let heading = chaser.wish * (1.0 / (speed + 1e-9));
    let gap = distance - chaser.radius - hunt.radius;
    let stride = speed * if distance < MIRE_REACH { STEP * hunt.mire } else { STEP };
    let (push, room) =
        if hunt.keeps_apart { neighbours.jostle(chaser, heading) } else { (Vec2::ZERO, stride) };
    chaser.mood = Mood::Hunting;
    let is_quarry_still = hunt.velocity == Vec2::ZERO;
    if gap > 0.0 {
        let shove = if is_quarry_still { 0.0 } else { stride * SHOVE };
        return push + heading * (room + shove).clamp(0.0, stride).clamp(0.0, gap + BITE);
    }
    // Two that stopped on top of each other would stay so for as long as their quarry did.
    if is_quarry_still && hunt.keeps_apart && neighbours.is_heaped(chaser, hunt.at, hunt.radius) {
        return push;
    }
    chaser.mood = Mood::Touching;
    Vec2::ZERO
}
