//! What everything in the sea has in common: a circle that moves.

use pursuit_sim::math::{self, STEP};
use pursuit_sim::steer::Glide;
use pursuit_sim::{Id, Rect, Vec2, digest, vec2};
use serde::{Deserialize, Serialize};

use super::zone::current;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Body {
    pub id: Id,
    pub at: Vec2,
    pub radius: f32,
    pub heading: f32,
    /// Through the water, in units a second.
    pub speed: f32,
    /// How it really moved in the last step, after currents, walls and pushes.
    pub velocity: Vec2,
    /// The velocity that it is steering for.
    pub wish: Vec2,
}

digest!(Body { id, at, radius, heading, speed, velocity, wish });

impl Body {
    pub fn new(id: Id, at: Vec2, radius: f32, heading: f32) -> Self {
        Self { id, at, radius, heading, ..Self::default() }
    }

    /// Whether one read from a save could have got to where it is, moving as it does.
    pub(super) fn is_possible(&self, bounds: &Rect) -> bool {
        const MOST: f32 = 1e4;
        let Self { radius, heading, speed, velocity, wish, .. } = *self;
        let amounts = [radius, heading, speed, velocity.length(), wish.length()];
        bounds.grown(1.0).contains(self.at) && amounts.iter().all(|amount| amount.abs() < MOST)
    }

    /// The unit vector that it faces along.
    pub fn ahead(&self) -> Vec2 {
        math::direction(self.heading)
    }

    /// One step toward its wish, through streams whose top speed is `stream`.
    pub fn swim(&mut self, turning: f32, stream: f32, bounds: &Rect) {
        let mut glide = Glide { heading: self.heading, speed: self.speed };
        let stroke = glide.steer(self.wish, turning, Glide::PACE);
        (self.heading, self.speed) = (glide.heading, glide.speed);
        self.travel(stroke + vec2(current(stream, self.at), 0.0), bounds);
    }

    /// Its first move in a step.
    pub fn travel(&mut self, velocity: Vec2, bounds: &Rect) {
        self.velocity = Vec2::ZERO;
        self.shift(velocity * STEP, bounds);
    }

    pub fn shift(&mut self, by: Vec2, bounds: &Rect) {
        let to = inside_walls(bounds, self.radius, self.at + by);
        self.velocity += (to - self.at) / STEP;
        self.at = to;
    }

    /// From its centre.
    pub fn distance(&self, point: Vec2) -> f32 {
        (self.at - point).length()
    }

    /// The distance from its edge to `point`: negative if that is inside.
    pub fn reach(&self, point: Vec2) -> f32 {
        self.distance(point) - self.radius
    }

    /// The distance between two edges: negative if they overlap.
    pub fn gap(&self, other: &Self) -> f32 {
        (self.at - other.at).length() - self.radius - other.radius
    }

    /// The unit vector toward `point`, or none.
    pub fn toward(&self, point: Vec2) -> Vec2 {
        bearing(point - self.at)
    }

    /// Takes on the area of a prey of radius `prey`, up to the radius `most`.
    pub fn grow(&mut self, prey: f32, most: f32) {
        self.radius = vec2(self.radius, prey).length().min(most);
    }
}

/// The unit vector along `vector`, or none.
pub fn bearing(vector: Vec2) -> Vec2 {
    let length = vector.length();
    if length > 0.0 { vector * (1.0 / length) } else { Vec2::ZERO }
}

/// The point nearest to `at` that is `margin` or more from every wall.
pub fn inside_walls(bounds: &Rect, margin: f32, at: Vec2) -> Vec2 {
    math::within_walls(at, margin, bounds.max)
}
