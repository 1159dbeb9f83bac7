//! The hero: gliding, dashing, and bouncing about while nobody steers.

use crate::sim::steer::Glide;
use crate::sim::{Input, Rect, STEP, Vec2, math, steps};

/// The shares of the angle and of the speed closed in a step. It turns tighter than a fish, to thread gates.
const TURN: f32 = 0.26;
const PACE: f32 = 0.18;
const DASH_STEPS: u32 = steps(0.2);
/// A dash's speed, times the usual.
const DASH_BOOST: f32 = 2.7;
/// Nothing hurts for this long after a dash, while the hero is still skidding.
const DASH_GRACE: u32 = steps(0.12);
pub const MOST_DASHES: f32 = 3.0;

#[derive(Clone, Debug, Default)]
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
    /// The signs of its diagonal flight, until someone steers.
    pub drift: Option<Vec2>,
    pub was_pressed: bool,
}

impl Hero {
    pub fn new(at: Vec2, radius: f32) -> Self {
        Self { at, radius, dashes: MOST_DASHES, ..Self::default() }
    }

    pub fn is_dashing(&self) -> bool {
        self.dash > 0
    }

    pub fn state(&self) -> &'static str {
        match self {
            Self { drift: Some(_), .. } => "drifting",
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
        if direction != Vec2::ZERO || input.action || input.held {
            self.drift = None;
        }
        if let Some(drift) = self.drift {
            self.bounce(drift, speed, bounds);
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
            (TURN, PACE)
        };
        let to = bounds.hold(self.at + self.glide.steer(self.wish, turn, pace) * STEP);
        (self.velocity, self.at) = ((to - self.at) / STEP, to);
        dashes
    }

    fn bounce(&mut self, drift: Vec2, speed: f32, bounds: Rect) {
        let beyond = self.at + drift * speed * STEP;
        let at_wall = bounds.hold(beyond);
        self.at = at_wall * 2.0 - beyond;
        self.drift_along(Vec2::select(at_wall.cmpeq(beyond), drift, -drift), speed);
    }

    /// Flies diagonally, at `speed` on each axis.
    pub fn drift_along(&mut self, signs: Vec2, speed: f32) {
        self.drift = Some(signs);
        (self.velocity, self.wish) = (signs * speed, signs * speed);
        self.glide = Glide { heading: math::angle_of(signs), speed: self.velocity.length() };
    }
}
