//! Numbers, angles and rectangles that come out the same on every platform.

pub use glam::{Vec2, vec2};
pub use libm::{cosf as cos, expf as exp, logf as ln, sinf as sin};
pub use std::f32::consts::{PI, TAU};

/// The length of one step of the rules, in seconds.
pub const STEP: f32 = 1.0 / 60.0;

/// The whole number of steps nearest to `seconds`.
pub const fn steps(seconds: f32) -> u32 {
    (seconds * 60.0 + 0.5) as u32
}

/// Takes a step off a timer that stops at 0, and says whether it has now run out.
pub fn count_down(timer: &mut u32) -> bool {
    *timer = timer.saturating_sub(1);
    *timer == 0
}

/// `base` to the power `exponent`; 0 for a base that is not positive.
pub fn pow(base: f32, exponent: f32) -> f32 {
    if base > 0.0 { exp(ln(base) * exponent) } else { 0.0 }
}

pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// The nearest place to `at` for a body of `radius` in a field that runs from the origin to `size`.
pub fn within_walls(at: Vec2, radius: f32, size: Vec2) -> Vec2 {
    at.clamp(Vec2::splat(radius), size - radius)
}

/// Where `value` lies between `from` and `to`, held to 0–1.
pub fn progress(value: f32, from: f32, to: f32) -> f32 {
    if value == from { 0.0 } else { ((value - from) / (to - from)).clamp(0.0, 1.0) }
}

/// Where something was `blend` (0–1) of the way through the step that moved it at `velocity` to `at`.
pub fn in_mid_step(at: Vec2, velocity: Vec2, blend: f32) -> Vec2 {
    at - velocity * ((1.0 - blend) * STEP)
}

/// Eases 0–1 in and out.
pub fn smooth(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// The share of a gap closed in `seconds` by something that closes `per_step` of it every step.
pub fn easing(per_step: f32, seconds: f32) -> f32 {
    1.0 - pow(1.0 - per_step, seconds / STEP)
}

/// `value` brought into `0..period`.
pub fn wrap(value: f32, period: f32) -> f32 {
    value - (value / period).floor() * period
}

/// The same direction as `angle`, between −π and π.
pub fn wrap_angle(angle: f32) -> f32 {
    wrap(angle + PI, TAU) - PI
}

/// The unit vector at `angle` radians from +x toward +y.
pub fn direction(angle: f32) -> Vec2 {
    vec2(cos(angle), sin(angle))
}

pub fn angle_of(vector: Vec2) -> f32 {
    libm::atan2f(vector.y, vector.x)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    pub const fn between(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self { min: vec2(left, top), max: vec2(right, bottom) }
    }

    /// From the origin to `size`.
    pub const fn sized(size: Vec2) -> Self {
        Self { min: Vec2::ZERO, max: size }
    }

    /// The square that reaches `reach` each way from `centre`.
    pub const fn around(centre: Vec2, reach: f32) -> Self {
        Self::new(centre.x - reach, centre.y - reach, reach * 2.0, reach * 2.0)
    }

    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(&self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// Larger by `margin` on every side; smaller if it is negative.
    pub fn grown(&self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.x >= self.min.x && point.y >= self.min.y && point.x <= self.max.x && point.y <= self.max.y
    }

    /// Rectangles that only touch do not overlap.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    /// The point inside that is nearest to `point`.
    pub fn hold(&self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }
}
