//! One chaser, and the moods that it goes through.

use pursuit_sim::{Id, Rect, Rng, Vec2, digest, math, steps};
use strum::IntoStaticStr;

use super::kinds::{Breed, Kind};

/// How long a chaser is announced before it can move or hurt.
pub const ARRIVAL: u32 = steps(0.9);
/// How long a saw winds up, and for how much of the end of that its line is fixed.
pub const WIND_UP: u32 = steps(1.1);
const COMMITTED: u32 = steps(0.6);
/// A saw's speed in a charge, times its usual one.
const CHARGE: f32 = 9.0;
/// An announced chaser waits while the hero is nearer than this.
const ELBOW_ROOM: f32 = 90.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Hunting,
    /// Stopped against what it hunts.
    Touching,
    Arriving,
    Frozen,
    Winding,
    Charging,
}

digest!(enum Mood);

impl Mood {
    /// Whether the horde's steering moves it.
    pub fn is_steered(self) -> bool {
        matches!(self, Self::Hunting | Self::Touching)
    }

    pub fn is_harmful(self) -> bool {
        !matches!(self, Self::Arriving | Self::Frozen)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chaser {
    pub at: Vec2,
    /// How it really moved in the last step, in units a second.
    pub velocity: Vec2,
    /// The velocity that it steers for, and so the way it faces.
    pub wish: Vec2,
    pub radius: f32,
    pub speed: f32,
    /// From −1 to 1: which way round it surrounds and how widely, or how far ahead it guesses.
    pub side: f32,
    pub id: Id,
    /// Steps left in its mood. A hunting saw winds up when they run out.
    pub timer: u32,
    pub kind: Kind,
    pub mood: Mood,
}

digest!(Chaser { at, velocity, wish, radius, speed, side, id, timer, kind, mood });

impl Chaser {
    /// A hunting chaser with a size and a speed drawn from `breed`. The smaller it is, the faster.
    pub fn new(id: Id, kind: Kind, breed: &Breed, at: Vec2, rng: &mut Rng) -> Self {
        let bulk = rng.unit();
        Self {
            at,
            velocity: Vec2::ZERO,
            wish: Vec2::ZERO,
            radius: math::lerp(*breed.radius.start(), *breed.radius.end(), bulk),
            speed: math::lerp(*breed.speed.end(), *breed.speed.start(), bulk),
            side: rng.range(-1.0, 1.0),
            id,
            timer: 0,
            kind,
            mood: Mood::Hunting,
        }
    }

    pub fn enter(&mut self, mood: Mood, steps: u32) {
        (self.mood, self.timer) = (mood, steps);
    }

    /// Where its centre may be.
    pub fn bounds(&self, arena: Vec2) -> Rect {
        Rect { min: Vec2::splat(self.radius), max: arena - self.radius }
    }

    /// The distance from its edge to a point.
    pub fn gap_to(&self, point: Vec2) -> f32 {
        self.at.distance(point) - self.radius
    }

    /// Counts down its mood and moves on to the next. Returns the new one, if it changed.
    pub fn think(&mut self, hero: Vec2, quarry: Vec2, arena: Vec2, pace: f32) -> Option<Mood> {
        self.timer = self.timer.saturating_sub(1);
        if self.mood == Mood::Winding && self.timer >= COMMITTED {
            self.wish = (quarry - self.at).normalize_or(Vec2::X) * (self.speed * CHARGE * pace);
        }
        let meets_wall = || !self.bounds(arena).contains(self.at + self.wish.normalize_or_zero());
        let (mood, duration) = match self.mood {
            Mood::Charging if meets_wall() => (Mood::Hunting, steps(2.5)),
            _ if self.timer > 0 => return None,
            Mood::Arriving if self.gap_to(hero) < ELBOW_ROOM => return None,
            Mood::Arriving | Mood::Frozen | Mood::Charging => (Mood::Hunting, steps(1.5)),
            Mood::Winding => (Mood::Charging, steps(3.0)),
            Mood::Hunting if self.kind.breed().charges => (Mood::Winding, WIND_UP),
            Mood::Hunting | Mood::Touching => return None,
        };
        self.enter(mood, duration);
        Some(mood)
    }
}
