//! How a swimmer's outlines bend, in units of its radius. It faces along x.

use pursuit_sim::math::{self, TAU};
use pursuit_sim::{Rect, Vec2, vec2};

use crate::draw::art::Disc;

pub const POSES: u8 = 12;
/// Everything ahead of this is rigid.
const NECK: f32 = 0.1;
/// How far a body reaches under its head, which hides the join.
const OVERLAP: f32 = 0.08;
/// The angle of the tail's swing, in radians for each radius behind the neck.
const SWING: f32 = 0.105;

/// The pose after `beats` of the tail.
pub fn pose_after(beats: f32) -> u8 {
    ((beats * f32::from(POSES)) as u32 % u32::from(POSES)) as u8
}

/// A wave runs from the neck to the tail, growing as it goes.
pub fn bend(point: Vec2, pose: u8) -> Vec2 {
    let behind = (NECK - point.x).max(0.0);
    let wave = math::sin(f32::from(pose) / f32::from(POSES) * TAU - behind * 0.7);
    point.rotate(math::direction(wave * behind * SWING))
}

/// What a fish's two pictures must hold, in any pose.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub body: Rect,
    pub head: Rect,
}

impl Bounds {
    pub fn holding(extent: impl Iterator<Item = Disc>) -> Self {
        // Points are a little apart, so the last one short of the neck counts for both parts.
        const NEAR: f32 = 0.1;
        let (mut body, mut head) = (Rect::default(), Rect::default());
        for Disc { centre, radius } in extent {
            if centre.x - radius < NECK + NEAR {
                let swing = (NECK - centre.x).max(0.0) * SWING;
                include(&mut body, centre, vec2(centre.y, centre.x).abs() * swing + radius);
            }
            if centre.x + radius > NECK - NEAR {
                include(&mut head, centre, Vec2::splat(radius));
            }
        }
        (body.max.x, head.min.x) = (NECK + OVERLAP, NECK);
        Self { body, head }
    }
}

fn include(area: &mut Rect, centre: Vec2, reach: Vec2) {
    (area.min, area.max) = (area.min.min(centre - reach), area.max.max(centre + reach));
}
