//! Steering, written once. Velocities are in units a second.
//!
//! Directions come from normalising, so no bearing is a special case: at zero distance a body
//! stays put, and a step never carries it past its target.

use crate::lanes::{Vec2x4, f32x4};
use crate::math::{self, STEP};
use crate::{Id, Rng, Vec2, vec2};

/// Distances below this count as zero.
const TINY: f32 = 1e-6;

/// Straight at `target`.
pub fn seek(from: Vec2, target: Vec2, speed: f32) -> Vec2 {
    let offset = target - from;
    offset * (speed / offset.length().max(TINY)).min(1.0 / STEP)
}

/// [`seek`] for four bodies.
pub fn seek4(from: Vec2x4, target: Vec2x4, speed: f32x4) -> Vec2x4 {
    let offset = target - from;
    offset * (speed / offset.length().fast_max(f32x4::splat(TINY))).fast_min(f32x4::splat(1.0 / STEP))
}

/// Straight away from `threat`.
pub fn flee(from: Vec2, threat: Vec2, speed: f32) -> Vec2 {
    (from - threat).normalize_or_zero() * speed
}

/// The speed at which to arrive at a goal `distance` away, slowing evenly over the last `braking` units.
/// The way there is left to the caller, who may have to bend it round an obstacle.
pub fn arrive(distance: f32, speed: f32, braking: f32) -> f32 {
    if distance < braking { speed * (distance / braking) } else { speed }
}

/// Where to aim to meet a moving target, looking at most `horizon` seconds ahead.
pub fn intercept(from: Vec2, speed: f32, target: Vec2, target_velocity: Vec2, horizon: f32) -> Vec2 {
    let time_to = |point: Vec2| (from.distance(point) / speed.max(TINY)).min(horizon);
    let first_guess = target + target_velocity * time_to(target);
    target + target_velocity * time_to(first_guess)
}

/// [`intercept`] for four bodies.
pub fn intercept4(
    from: Vec2x4,
    speed: f32x4,
    target: Vec2x4,
    target_velocity: Vec2x4,
    horizon: f32x4,
) -> Vec2x4 {
    let speed = speed.fast_max(f32x4::splat(TINY));
    let first_guess = target + target_velocity * ((target - from).length() / speed).fast_min(horizon);
    target + target_velocity * ((first_guess - from).length() / speed).fast_min(horizon)
}

/// Where four bodies aim to come at `target` from the side. `swerve` is the tangent of the angle to steer
/// off by, signed; it eases to nothing as the distance falls from three times `closing` to `closing`.
/// A pack with a spread of swerves fans out and closes in from all round.
pub fn flank4(from: Vec2x4, target: Vec2x4, swerve: f32x4, closing: f32) -> Vec2x4 {
    let offset = target - from;
    let share = (offset.length() - f32x4::splat(closing)) / f32x4::splat(closing * 3.0 - closing);
    target
        + Vec2x4 { x: -offset.y, y: offset.x } * (swerve * share.fast_max(f32x4::ZERO).fast_min(f32x4::ONE))
}

/// `velocity` turned at random by up to `most` radians (a small angle), at the same speed.
pub fn wander(velocity: Vec2, most: f32, rng: &mut Rng) -> Vec2 {
    // The tangent of half the angle gives an exact rotation with no trigonometry.
    let half = rng.range(-most, most) * 0.5;
    velocity.rotate(vec2(1.0 - half * half, 2.0 * half) / (1.0 + half * half))
}

/// How far to move a body to undo its half of an overlap. `offset` runs from it to the other body,
/// and `touching` is the sum of their radii. Two on the very same point part by their ids.
pub fn separate(offset: Vec2, touching: f32, own: Id, other: Id) -> Vec2 {
    let distance = offset.length();
    let toward = if distance > TINY { offset / distance } else { tie_break(own, other) };
    toward * ((distance - touching).min(0.0) * 0.5)
}

/// A direction that depends only on the pair, and is opposite for its two members.
#[cold]
pub fn tie_break(own: Id, other: Id) -> Vec2 {
    let pair = own.wrapping_add(other).wrapping_mul(0x9e37_79b9) >> 16;
    math::direction(pair as f32 * (math::TAU / 65536.0)) * if own < other { 1.0 } else { -1.0 }
}

/// `heading` after closing `share` of the shortest angle to `toward`. It works on angles because
/// a blend of two opposite vectors never turns.
pub fn turn_toward(heading: f32, toward: Vec2, share: f32) -> f32 {
    if toward == Vec2::ZERO {
        return heading;
    }
    math::wrap_angle(heading + math::wrap_angle(math::angle_of(toward) - heading) * share)
}

/// A body that turns gradually and eases its speed, as the players of Fish and Chase do.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Glide {
    pub heading: f32,
    pub speed: f32,
}

impl Glide {
    /// The usual shares of the angle and of the speed that are closed in a step.
    pub const TURN: f32 = 0.08;
    pub const PACE: f32 = 0.15;

    /// One step toward the velocity `wish`, closing the shares `turn` of the angle and `pace` of the
    /// speed. A zero wish glides to rest. Returns the new velocity.
    pub fn steer(&mut self, wish: Vec2, turn: f32, pace: f32) -> Vec2 {
        self.heading = turn_toward(self.heading, wish, turn);
        self.speed = math::lerp(self.speed, wish.length(), pace);
        if wish == Vec2::ZERO && self.speed < 0.5 {
            self.speed = 0.0;
        }
        self.velocity()
    }

    pub fn velocity(&self) -> Vec2 {
        math::direction(self.heading) * self.speed
    }
}
