//! Pictures of hazards and power-ups. They are drawn in world units.

use super::camera::place;
use crate::draw::palette::{AQUA, DANGER, GOLD, PAPER, WHITE};
use crate::draw::shape::{Shape, circle, oval, sample};
use crate::draw::{Colour, Frame, Key, Pen, hud, rgb};
use crate::games::fish::hazards::{BLAST, FUSE_STEPS, Hazard, Peril};
use crate::games::fish::powers::{Pickup, Power};
use crate::sim::math::{self, TAU};
use crate::sim::{Rect, Text, Vec2, vec2};
use crate::text;

const JELLYFISH_POSES: u8 = 8;
const SPLIT: &str = "M9-5Q3-12-4-6L-9-9V-1L-4-4Q3 2 9-5ZM9 5Q3-2-4 4L-9 1V9L-4 6Q3 12 9 5Z";

/// A power-up's name, colour and symbol.
pub fn badge(power: Power) -> (Text, Colour, &'static str) {
    match power {
        Power::Speed => (text!("Speed", "加速"), GOLD, hud::BOLT),
        Power::Shield => (text!("Shield", "护盾"), AQUA, hud::SHIELD),
        Power::Split => (text!("Split", "分身"), rgb(0xff9ed2), SPLIT),
    }
}

/// `sharpness` is the canvas pixels to a world unit to bake for.
pub fn draw_hazard(frame: &Frame, hazard: &Hazard, sharpness: f32) {
    let (pen, Hazard { body, peril, timer }) = (frame.pen, *hazard);
    let (at, density, time) =
        (place(&body, frame.blend), body.radius * sharpness, frame.time + body.id as f32 * 0.37);
    if peril == Peril::Jellyfish {
        let pose = (time * 7.0) as u32 as u8 % JELLYFISH_POSES;
        return pen.faded(if timer > 0 { 0.45 } else { 1.0 }, || {
            pen.at(at, body.velocity.x * 0.02, body.radius, || {
                let bounds = Rect::new(-1.5, -1.5, 3.0, 3.6);
                pen.pose_at(density, Key::new("jellyfish"), pose, bounds, &|pen| paint_jellyfish(pen, pose));
            });
        });
    }
    let burnt = if timer > 0 { 1.0 - timer as f32 / FUSE_STEPS as f32 } else { 0.0 };
    if timer > 0 {
        pen.dot(at, BLAST * burnt, DANGER.fade(0.25));
        pen.stroke(circle(at, BLAST), DANGER, 2.5);
    }
    pen.at(at, math::sin(time * 1.3) * 0.12, body.radius * (1.0 + 0.25 * burnt), || {
        pen.pose_at(density, Key::new("mine"), 0, Rect::around(Vec2::ZERO, 1.5), &paint_mine);
        pen.glow(Vec2::ZERO, 0.9 + burnt * 2.0, DANGER, 0.6 + 0.4 * math::sin(time * 4.0) + burnt);
    });
}

/// `left` is the seconds before it goes.
pub fn draw_pickup(frame: &Frame, pickup: &Pickup, left: f32, sharpness: f32) {
    let (pen, (_, colour, symbol), body) = (frame.pen, badge(pickup.power), pickup.body);
    let size = body.radius / 16.0 * left.min(1.0) * (1.0 + 0.06 * math::sin(frame.time * 5.0));
    pen.at(body.at + vec2(0.0, math::sin(frame.time * 2.0) * 3.0), 0.0, size, || {
        pen.pose_at(sharpness * 1.1, Key::new(symbol), 0, Rect::around(Vec2::ZERO, 36.0), &|pen| {
            pen.halo(Vec2::ZERO, 36.0, colour, 1.0);
            pen.dot(Vec2::ZERO, 16.0, rgb(0x08305a).fade(0.8));
            paint_bubble(pen, 16.0, colour);
            pen.fill(symbol, colour);
        });
    });
}

pub fn paint_bubble(pen: &Pen, radius: f32, colour: Colour) {
    pen.at(Vec2::ZERO, 0.0, radius, || {
        pen.shade(
            circle(Vec2::ZERO, 1.0),
            &pen.radial(Vec2::ZERO, 0.6, 1.0, &[colour.fade(0.0), colour.fade(0.5)]),
        );
        pen.stroke(circle(Vec2::ZERO, 1.0), colour.mix(WHITE, 0.6), 0.06);
        pen.stroke("M-.76-.3Q-.66-.66-.3-.76", WHITE, 0.08);
    });
}

fn paint_jellyfish(pen: &Pen, pose: u8) {
    const BELL: &str =
        "M-1 .2C-1.1-1.35 1.1-1.35 1 .2Q.75 .55 .5 .25Q.25 .6 0 .28Q-.25 .6-.5 .25Q-.75 .55-1 .2Z";
    let (phase, pink) = (f32::from(pose) / f32::from(JELLYFISH_POSES) * TAU, rgb(0xff8ae0));
    pen.halo(Vec2::ZERO, 1.5, pink, 0.8);
    for strand in 0..5 {
        let (x, is_arm) = (strand as f32 * 0.36 - 0.72, strand % 2 == 1);
        let length = if is_arm { 1.3 } else { 1.7 - x.abs() * 0.5 };
        let line =
            sample(14, &mut |t| vec2(x + math::sin(t * 8.0 - phase + x * 3.0) * 0.16 * t, 0.2 + t * length));
        pen.stroke(
            Shape::Line(&line),
            if is_arm { pink } else { PAPER.fade(0.85) },
            if is_arm { 0.17 } else { 0.06 },
        );
    }
    pen.stretched(1.0 + 0.07 * math::sin(phase), 1.0 - 0.07 * math::sin(phase), || {
        pen.fill(BELL, pink.fade(0.85));
        pen.crescent(BELL, 0.0, -0.22, rgb(0xc848c0));
        pen.stroke(BELL, rgb(0xffe0f8), 0.06);
        pen.fill(oval(-0.48, -0.52, 0.24, 0.11, -0.8), WHITE.fade(0.8));
        pen.at(vec2(0.05, -0.32), 0.0, 0.04, || pen.fill(hud::BOLT, PAPER));
    });
}

fn paint_mine(pen: &Pen) {
    let shell = circle(Vec2::ZERO, 1.0);
    for spike in 0..8 {
        pen.at(Vec2::ZERO, spike as f32 * TAU / 8.0, 1.0, || {
            pen.fill("M.9-.2L1.45 0L.9 .2Z", rgb(0xc8d0e8));
            pen.fill("M.9 0H1.45L.9 .2Z", rgb(0x7480a8));
        });
    }
    pen.fill(shell, rgb(0x2c3250));
    pen.crescent(shell, -0.15, -0.25, rgb(0x161a30));
    pen.crescent(shell, 0.06, 0.1, rgb(0x8c98c4));
    pen.dashed(0.2, || pen.stroke(circle(Vec2::ZERO, 0.62), rgb(0x5c668e), 0.07));
    pen.dot(Vec2::ZERO, 0.36, rgb(0x0c0e1c));
    pen.dot(Vec2::ZERO, 0.26, DANGER);
}
