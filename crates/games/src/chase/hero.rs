//! The hero: gliding, dashing, and bouncing about while nobody steers.

use pursuit_sim::steer::Glide;
use pursuit_sim::{Id, Input, Rect, STEP, Vec2, digest, math, steps};

pub const HERO_ID: Id = 1;

const DASH_STEPS: u32 = steps(0.2);
/// A dash's speed, times the usual.
const DASH_BOOST: f32 = 2.7;
/// Nothing hurts for this long after a dash, while the hero is still skidding.
const DASH_GRACE: u32 = steps(0.12);
pub const MOST_DASHES: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Hero {
    pub at: Vec2,
    /// How it really moved in the last step, in units a second.
    pub velocity: Vec2,
    pub wish: Vec2,
    pub radius: f32,
    pub glide: Glide,
    /// Dashes in hand, with a fraction for the one being recharged.
    pub dashes: f32,
    /// Steps left of a dash and its grace.
    pub dash: u32,
    /// Steps left of the shield that follows a lost life.
    pub shield: u32,
    /// It flies diagonally, until someone steers.
    pub is_drifting: bool,
    pub was_pressed: bool,
}

digest!(Hero { at, velocity, wish, radius, glide, dashes, dash, shield, is_drifting, was_pressed });

impl Hero {
    pub fn new(at: Vec2, radius: f32) -> Self {
        Self { at, radius, dashes: MOST_DASHES, ..Self::default() }
    }

    pub fn is_dashing(&self) -> bool {
        self.dash > 0
    }

    pub fn state(&self) -> &'static str {
        match self {
            Self { is_drifting: true, .. } => "drifting",
            Self { dash: 1.., .. } => "dashing",
            Self { shield: 1.., .. } => "shielded",
            _ => "flying",
        }
    }

    pub fn recharge(&mut self, dashes: f32) {
        self.dashes = (self.dashes + dashes).min(MOST_DASHES);
    }

    /// Moves for one step, with `speed` as full speed. Returns whether a dash began.
    pub fn fly(&mut self, input: Input, speed: f32, arena: Vec2) -> bool {
        let (bounds, direction) = (Rect::sized(arena).grown(-self.radius), input.direction());
        self.is_drifting &= direction == Vec2::ZERO && !input.action && !input.held;
        if self.is_drifting {
            self.bounce(speed, bounds);
            return false;
        }
        self.dash = self.dash.saturating_sub(1);
        self.shield = self.shield.saturating_sub(1);
        let dashes = input.action && !self.was_pressed && self.dash <= DASH_GRACE && self.dashes >= 1.0;
        self.was_pressed = input.action;
        if dashes {
            self.dashes -= 1.0;
            self.dash = DASH_STEPS + DASH_GRACE;
        }
        self.wish = direction * speed;
        // A dash leaves at once in the direction held, and then flies straight.
        let (turn, pace) = if self.dash > DASH_GRACE {
            self.glide.speed = speed * DASH_BOOST;
            (if dashes { 1.0 } else { 0.0 }, 0.0)
        } else {
            (Glide::TURN, Glide::PACE)
        };
        let to = bounds.hold(self.at + self.glide.steer(self.wish, turn, pace) * STEP);
        (self.velocity, self.at) = ((to - self.at) / STEP, to);
        dashes
    }

    fn bounce(&mut self, speed: f32, bounds: Rect) {
        let beyond = self.at + self.velocity * STEP;
        let at_wall = bounds.hold(beyond);
        self.at = at_wall * 2.0 - beyond;
        self.drift(Vec2::select(at_wall.cmpeq(beyond), self.velocity, -self.velocity), speed);
    }

    /// Flies along the diagonal nearest to `way`, at `speed` on each axis.
    pub fn drift(&mut self, way: Vec2, speed: f32) {
        let velocity = Vec2::splat(speed).copysign(way);
        (self.is_drifting, self.velocity, self.wish) = (true, velocity, velocity);
        self.glide = Glide { heading: math::angle_of(velocity), speed: velocity.length() };
    }
}
