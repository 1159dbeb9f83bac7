//! The pictures of Chase. Bodies face +x and are one unit in radius.

use pursuit_games::chase::items::{GATE_RADIUS, ItemKind};
use pursuit_games::chase::upgrades::Upgrade;
use pursuit_sim::math::TAU;
use pursuit_sim::{Vec2, vec2};

use super::looks::ChaserLook;
use super::palette::{FLOOR, MINT, NAVY, PALE_MINT};
use crate::draw::art::{Painter, Palette};
use crate::draw::palette::{GOLD, WHITE};
use crate::draw::shape::{Shape, circle, segment};
use crate::draw::{Colour, Pen, hud, rgb};

/// How far a chaser's glow reaches, in radii.
pub const GLOW: f32 = 2.0;

const NOVA: &str = "M0-10L2-4L7-7L4-2L10 0L4 2L7 7L2 4L0 10L-2 4L-7 7L-4 2L-10 0L-4-2L-7-7L-2-4Z";
const DECOY: &str = "M0-9L7 8L0 4L-7 8Z";

pub fn chaser(pen: &Pen, look: &ChaserLook, colour: Colour) {
    let (&ChaserLook { outline, line, .. }, lit) = (look, colour.mix(WHITE, 0.6));
    pen.halo(Vec2::ZERO, GLOW, colour, 0.9);
    if look.has_keyline {
        pen.stroke(outline, FLOOR.fade(0.7), line * 1.8);
    }
    pen.fill(outline, colour);
    pen.inside(outline, || pen.fill("M-2 0H2V2H-2Z", FLOOR.fade(0.2)));
    pen.crescent(outline, -line * 1.2, 0.0, lit);
    Painter::new(pen, Palette::two_tone(colour, lit)).paint(look.marks);
}

/// One segment of a plated tail.
pub fn plate(pen: &Pen, colour: Colour) {
    const PLATE: &str = "M1 0L-.2-.8L-.9-1L-.5 0L-.9 1L-.2 .8Z";
    pen.stroke(PLATE, FLOOR, 0.3);
    pen.fill(PLATE, colour);
}

/// Marks where a chaser is about to arrive.
pub fn warning(pen: &Pen, colour: Colour) {
    pen.dashed(TAU * 1.2 / 16.0, || pen.stroke(circle(Vec2::ZERO, 1.2), colour.fade(0.7), 0.13));
    pen.stroke("M0-.5V.1M0 .5v.01", colour, 0.22);
}

pub fn gem(pen: &Pen) {
    pen.halo(Vec2::ZERO, GLOW, GOLD, 0.7);
    pen.fill("M0-1L.87-.5V.5L0 1L-.87 .5V-.5Z", rgb(0xf0a020));
    pen.fill("M0-1L.87-.5L-.87 .5V-.5Z", GOLD);
    pen.dot(Vec2::ZERO, 0.46, rgb(0xfff6c8));
}

pub fn hero(pen: &Pen, at: Vec2, heading: f32, size: f32, colour: Colour) {
    const HULL: &str =
        "M1.35 0C1-.5 .3-.62-.2-1L-1.15-1.05L-.6-.4L-.9 0L-.6 .4L-1.15 1.05L-.2 1C.3 .62 1 .5 1.35 0Z";
    pen.at(at, heading, size, || {
        pen.stroke(HULL, colour, 0.3);
        pen.stroke(HULL, NAVY, 0.12);
        pen.fill(HULL, WHITE);
        pen.fill("M-.9 0L-.6 .4L-1.15 1.05L-.2 1C.3 .62 1 .5 1.35 0Z", rgb(0xc4f3ff));
        pen.fill("M.8 0Q.3-.36-.2-.2Q-.34 0-.2 .2Q.3 .36 .8 0Z", NAVY);
    });
}

/// A gate or a pickup, in world units.
pub fn item(pen: &Pen, kind: ItemKind) {
    if kind == ItemKind::Gate {
        return gate(pen);
    }
    pen.halo(Vec2::ZERO, 52.0, MINT, 0.5);
    badge(pen, Vec2::ZERO, 18.0);
    pen.dashed(TAU * 25.0 / 6.0, || pen.stroke(circle(Vec2::ZERO, 25.0), MINT.fade(0.5), 1.5));
    match kind {
        ItemKind::Freeze => pen.stroke(hud::SNOWFLAKE, PALE_MINT, 2.0),
        _ => pen.fill(if kind == ItemKind::Nova { NOVA } else { DECOY }, PALE_MINT),
    }
}

/// A beam between two posts.
fn gate(pen: &Pen) {
    let post = vec2(GATE_RADIUS, 0.0);
    neon(pen, segment(-post, post), MINT, 1.7);
    pen.stroke(segment(-post, post), PALE_MINT, 1.6);
    pen.stroke("M-7-14L0-20L7-14M-7 14L0 20L7 14", MINT.fade(0.65), 2.2);
    for &post in &[-post, post] {
        pen.halo(post, 28.0, MINT, 0.7);
        badge(pen, post, 9.0);
        pen.dot(post, 3.5, PALE_MINT);
    }
}

/// A line with a glow.
pub fn neon(pen: &Pen, line: Shape, colour: Colour, scale: f32) {
    for &(width, alpha) in &[(14.0, 0.06), (7.0, 0.14), (2.4, 0.8)] {
        pen.stroke(line, colour.fade(alpha), width * scale);
    }
}

fn badge(pen: &Pen, centre: Vec2, radius: f32) {
    pen.dot(centre, radius, rgb(0x0b2a2a));
    pen.stroke(circle(centre, radius), MINT, 2.5);
}

pub fn upgrade(pen: &Pen, upgrade: Upgrade) {
    // Strokes about 20 units tall.
    let icon = match upgrade {
        Upgrade::Wide => NOVA,
        Upgrade::Chain => "M-2-4H-6A4 4 0 0 0-6 4H-2M2-4H6A4 4 0 0 1 6 4H2M-4 0H4",
        Upgrade::Echo => "M-7 0h.1M-3-4Q0 0-3 4M1-7Q6 0 1 7M5-10Q12 0 5 10",
        Upgrade::Frost => hud::SNOWFLAKE,
        Upgrade::Gates => "M-8-8V-2M8-8V-2M-8-5H8M-8 2V8M8 2V8M-8 5H8",
        Upgrade::Ram => "M-9-6L-3 0L-9 6M-3-6L3 0L-3 6M8-9V9",
        Upgrade::Mines => "M-5 0A5 5 0 0 0 5 0A5 5 0 0 0-5 0M0-9V-5M0 9V5M-9 0H-5M9 0H5",
        Upgrade::Battery => hud::BOLT,
        Upgrade::Swift => "M10 0L-2-7L1 0L-2 7ZM-10 0H-4M-9-5H-6M-9 5H-6",
        Upgrade::Magnet => "M-8-8V1A8 8 0 0 0 8 1V-8H3V1A3 3 0 0 1-3 1V-8ZM-8-4H-3M3-4H8",
        Upgrade::Lucky => "M-8-8H8V8H-8ZM-4-4h.1M0 0h.1M4 4h.1M4-4h.1M-4 4h.1",
        Upgrade::Bait => DECOY,
        Upgrade::Daredevil => "M-8 9Q-8-7 8-8M4-11L8-8L5-4M2 1L9 4L2 8Z",
        Upgrade::Mire => "M-6-9H6L-6 9H6Z",
        Upgrade::Spare => hud::HEART,
    };
    badge(pen, Vec2::ZERO, 22.5);
    pen.at(Vec2::ZERO, 0.0, 1.3, || pen.stroke(icon, PALE_MINT, 1.7));
}
