//! An ant seen from above, facing +x, in units of about its radius.

use pursuit_games::ants::caste::Caste;
use pursuit_sim::{Team, Vec2, math, vec2};

use super::builds::{Build, Segment, build_of};
use crate::draw::art::{Art, Ink, Outline, Painter, Palette, stroke, svg};
use crate::draw::shape::{Shape, oval};
use crate::draw::{Pen, rgb};

/// Blue is much the lighter, so that crowds too small for markings still differ without colour.
pub fn colours_of(team: Team) -> Palette {
    match team {
        Team::Red => {
            Palette { base: rgb(0xd92a24), lit: rgb(0xff7048), dark: rgb(0x8c141e), line: rgb(0x4a0f16) }
        }
        Team::Blue => {
            Palette { base: rgb(0x4a9cfa), lit: rgb(0xb8e0ff), dark: rgb(0x2c66d4), line: rgb(0x14286a) }
        }
    }
}

/// The art's unit, in collision radii.
pub const UNIT: f32 = 1.02;
/// Where a shadow falls on the screen.
pub const SHADOW: Vec2 = vec2(0.18, 0.28);

struct Leg {
    hip: Vec2,
    knee: Vec2,
    foot: Vec2,
}

const LEGS: [Leg; 3] = [
    Leg { hip: vec2(0.22, 0.0), knee: vec2(0.55, 0.6), foot: vec2(1.05, 0.95) },
    Leg { hip: vec2(0.02, 0.0), knee: vec2(0.04, 0.72), foot: vec2(-0.12, 1.25) },
    Leg { hip: vec2(-0.16, 0.0), knee: vec2(-0.58, 0.68), foot: vec2(-1.25, 1.08) },
];
const JAW: &str = "M-.1 .14C.4 .36 .92 .16 1.08-.36L.76-.08L.62-.22L.54 0L.38-.16L.3-.02L-.1-.16Z";
// These fit a square from −1 to 1, and are stretched to their part.
const GASTER: &str = "M1 0C1-1.35-.6-1.3-1.15 0C-.6 1.3 1 1.35 1 0Z";
const HELMET: &str = "M-1-.5Q-1.15-1-.2-1Q.7-1.05 .9-.5Q1.1 0 .9 .5Q.7 1.05-.2 1Q-1.15 1-1 .5Q-.85 0-1-.5Z";
const ROUND: &str = "M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0Z";
const SPIKES: &str = "M.1 .15L-.42 .44L-.26 .08V-.08L-.42-.44L.1-.15Z";

const EYES: Outline = svg("M.24-.7l.3 .18M.24 .7l.3-.18");
const THORAX_MARKS: Art = &[stroke(Ink::Lit, 0.7, svg("M0 0H.25"))];
const HEAD_MARKS: Art = &[stroke(Ink::Line, 0.42, EYES), stroke(Ink::Lit, 0.72, svg("M-.14 0h.1"))];
const HELMET_MARKS: Art =
    &[stroke(Ink::Line, 0.28, EYES), stroke(Ink::Lit, 0.3, svg("M-.45-.36L.25 0L-.45 .36"))];
// Red wears cross bands and blue a long stripe, so the sides differ without colour.
const BANDS: Art = &[
    stroke(Ink::Line, 0.17, svg("M.2-.9q-.45 .9 0 1.8M-.35-.8q-.35 .8 0 1.6")),
    stroke(Ink::Lit, 0.32, svg("M.55-.26V.26")),
];
const STRIPE: Art = &[stroke(Ink::Lit, 0.36, svg("M-.6 0H.55"))];

/// `stride` is how far through its swing each leg is, from −1 to 1.
pub fn paint(pen: &Pen, team: Team, caste: Caste, stride: f32) {
    let (colours, build) = (colours_of(team), build_of(caste));
    // As an ant shrinks to a few pixels its dark limbs would muddy its colour, so they give way to a plain body.
    let plainness = math::progress(pen.density(), 4.0, 1.2);
    pen.faded(1.0 - plainness, || {
        for side in [-1.0, 1.0] {
            pen.stretched(1.0, side, || limbs(pen, colours, &build, stride * side * 0.24, stride));
        }
    });
    if build.has_spikes {
        shell(pen, colours, Segment { x: 0.0, half_length: 1.0, half_width: 1.0 }, SPIKES, &[]);
    }
    pen.stroke("M-.6 0H0", colours.line, 0.24);
    shell(pen, colours, build.gaster, GASTER, if team == Team::Red { BANDS } else { STRIPE });
    shell(pen, colours, build.thorax, ROUND, THORAX_MARKS);
    let (head, marks) = if build.has_helmet { (HELMET, HELMET_MARKS) } else { (ROUND, HEAD_MARKS) };
    shell(pen, colours, build.head, head, marks);
    // At a pixel or two it swells, or an army would be as faint as a mist, and its stride shows as
    // shade, or the army would be a flat block.
    let swell = 0.5 / (pen.density() * pen.density());
    let glint = if stride > 0.0 { colours.dark } else { colours.line };
    let tone = colours.base.mix(glint, stride.abs() * swell.min(0.35));
    pen.fill(
        oval(-0.2, 0.0, 1.55 + swell * 0.4, build.head.half_width + 0.15 + swell, 0.0),
        tone.fade(plainness),
    );
}

/// One side's. In a tripod gait the middle leg swings against the other two.
fn limbs(pen: &Pen, colours: Palette, build: &Build, mut swing: f32, gape: f32) {
    let Build { head, leg, jaw, feeler, .. } = *build;
    for Leg { hip, knee, foot } in LEGS {
        let joints = [hip, knee * leg + vec2(swing * 0.5, 0.0), foot * leg + vec2(swing, 0.0)];
        pen.stroke(Shape::Line(&joints), colours.line, 0.095);
        pen.stroke(Shape::Line(&joints[..2]), colours.line, 0.15);
        swing = -swing;
    }
    pen.at(vec2(head.x + head.half_length * 0.4, head.half_width * 0.5), swing * 0.4, feeler, || {
        pen.stroke("M0 0L.14 .46H.82", colours.line, 0.066 / feeler);
    });
    pen.at(vec2(head.x + head.half_length * 0.7, head.half_width * 0.48), 0.34 + gape * 0.14, jaw, || {
        pen.stroke(JAW, colours.line, 0.11 / jaw);
        pen.fill(JAW, colours.dark);
    });
}

/// One segment of the body.
fn shell(pen: &Pen, colours: Palette, segment: Segment, outline: &'static str, marks: Art) {
    let Segment { x, half_length, half_width } = segment;
    pen.at(vec2(x, 0.0), 0.0, 1.0, || {
        pen.stretched(half_length, half_width, || {
            pen.stroke(outline, colours.line, 0.26 / (half_length + half_width));
            pen.fill(outline, colours.dark);
            pen.at(vec2(0.1, 0.0), 0.0, 0.89, || pen.fill(outline, colours.base));
            Painter::new(pen, colours).paint(marks);
        });
    });
}
