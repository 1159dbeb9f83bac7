//! Paints and stamps one fish.
//!
//! The body bends and the head does not, so they are baked apart: twelve bodies and a few faces a
//! species, rather than every face on every body.

use bytemuck::Zeroable;
use glam::Affine2;

use super::Scene;
use super::art::{Art, BASE, Ink, LIT, Painter, Part, fill, line, rim, solid};
use super::outline::{Outline, POSES, STILL, bent, outline, unpack};
use super::species::{BOUNDS, GLIMMER_WIDTH, SPECIES, Species};
use crate::draw::palette::{AQUA, DANGER, WHITE};
use crate::draw::{Blend, Key, Pen, rgb};
use crate::sim::{Vec2, math, vec2};

/// The radii that fish are baked at. Each is shown at down to about two thirds of that.
const BAKED_RADII: &[u8] = &[7, 13, 20, 30, 44];
const BACK: Outline = outline!("M2.2-.5C.8-.62 .3-.52-.2-.42C-.7-.32-1.1-.12-1.9 0L-1.9-1.2L2.2-1.2Z");

/// Who can eat whom, told without colour.
#[derive(Clone, Copy, Default, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Face {
    /// Edible: a round eye.
    #[default]
    Calm,
    /// Edible, and looking back at a player.
    Scared,
    /// Neither can eat the other: a half-closed eye.
    Level,
    /// Dangerous: brow, slit pupil and fangs.
    Fierce,
    Gulp,
    Dazed,
}

const PUPIL: Ink = solid(0x0d1533);
const BALL: Outline = outline!("O0 0 1");
const RING: Part = line(LIT, 0.28, BALL);
const EYEBALL: Part = fill(Ink::Own(WHITE), BALL);
const AHEAD: Part = fill(PUPIL, outline!("O.24 0 .64"));
const ROUND_EYE: Art = &[RING, EYEBALL, AHEAD, fill(Ink::Own(WHITE), outline!("O.44-.28 .24"))];
const SOCKET: Outline = outline!("M-1.16-.8L1.16 .06C1 1.2-1.4 1.36-1.16-.8Z");
/// One for each [`Face`], in units of the eye's radius. The tones are its lid and its rim.
static EYES: [Art; 6] = [
    ROUND_EYE,
    &[RING, EYEBALL, fill(PUPIL, outline!("O-.3 0 .5"))],
    &[
        RING,
        EYEBALL,
        AHEAD,
        fill(BASE, outline!("M-1.1 0C-1.1-1.46 1.1-1.46 1.1 0Z")),
        line(PUPIL, 0.3, outline!("M-1.1 0L1.1 0")),
    ],
    &[
        line(LIT, 0.5, SOCKET),
        fill(solid(0xffdc68), SOCKET),
        fill(
            PUPIL,
            outline!("M.2-.5Q.8 .2 .2 .8Q-.4 .2 .2-.5M-1.8-1.3Q0-1.26 1.66-.12L1.4 .32Q0-.36-1.3-.66Z"),
        ),
        fill(Ink::Own(WHITE), outline!("O.32 .2 .12")),
    ],
    ROUND_EYE,
    &[RING, EYEBALL, line(PUPIL, 0.3, outline!("M-.5-.5L.5 .5M-.5 .5L.5-.5"))],
];

const GASP: Outline = outline!("M.92 .28L.92 .36");
// An open mouth has its hinge at the origin, and the tips of its lips at (1, 0) and (0, 1).
const GAPE: Outline = outline!("M1 0Q.54-.14 0 0Q-.58 .92 0 1L.7 1.5L1.7 .56Z");
const THROAT: Outline = outline!("M1 0Q.54-.14 0 0Q-.58 .92 0 1Q.3 .4 1 0Z");
/// The tones are its keyline and its gums. A player's gulp leaves out the last two parts.
const MAW: Art = &[
    line(BASE, 0.16, outline!("M0 1Q.3 .4 1 0")),
    fill(solid(0x33081f), THROAT),
    rim(solid(0xb8345a), 0.14, -0.18, THROAT),
    fill(
        solid(0xfffdf2),
        outline!(
            "M.14-.04L.06 .16L.32-.06L.18 .2L.5-.06L.3 .26L.66-.06L.42 .32L.82-.04L.52 .4L.98 0Q.54-.14 0 0Z\
             M-.14 .24L0 .2L-.24 .48L-.02 .36L-.28 .68L.02 .46L-.26 .84L.14 .52L-.18 .94L.28 .54L-.02 1Q-.58 .92 0 0Z"
        ),
    ),
    line(LIT, 0.06, outline!("M1 0Q.54-.14 0 0Q-.58 .92 0 1")),
];

/// One fish as it is to be drawn.
#[derive(Clone, Copy, Default, Zeroable)]
pub struct Figure {
    /// A place in [`SPECIES`].
    pub species: usize,
    pub face: Face,
    pub at: Vec2,
    pub heading: f32,
    pub radius: f32,
    /// Tail beats so far.
    pub beat: f32,
    /// 1 heading right and −1 heading left, so that the belly stays down; between while it turns.
    pub roll: f32,
    /// When it was last moved on, in seconds.
    pub time: f32,
}

impl Figure {
    /// From the units of its species' outlines, at `size` times its own.
    fn transform(&self, size: f32) -> Affine2 {
        let along = math::direction(self.heading) * (self.radius * size);
        Affine2::from_cols(along, along.perp() * self.roll.abs().max(0.55).copysign(self.roll), self.at)
    }

    pub fn stamp(&self, scene: &Scene, size: f32, alpha: f32) {
        let (pen, species, [body, head]) = (scene.pen, &SPECIES[self.species], &BOUNDS[self.species]);
        let baked = BAKED_RADII.iter().find(|&&baked| f32::from(baked) >= self.radius).unwrap_or(&44);
        let (density, key) =
            (scene.sharpness * f32::from(*baked), Key::new("fish").with(self.species as u32));
        let pose = ((self.beat * f32::from(POSES)) as u32 % u32::from(POSES)) as u8;
        pen.faded(alpha, || {
            pen.transformed(self.transform(size), || {
                pen.pose_at(density, key, pose, body.rect(), &|pen| paint_body(pen, species, pose));
                pen.pose_at(density, key.with(self.face as u32), 0, head.rect(), &|pen| {
                    paint_body(pen, species, STILL);
                    paint_mouth(pen, species, self.face);
                    paint_eye(pen, species, self.face, 0.0);
                });
            });
        });
    }

    /// All that shows of it in the dark.
    pub fn draw_eye(&self, pen: &Pen, glow: f32) {
        pen.transformed(self.transform(1.0), || paint_eye(pen, &SPECIES[self.species], self.face, glow));
    }
}

fn paint_body(pen: &Pen, species: &Species, pose: u8) {
    let Species { coat, keyline, body, fins, pectoral, lights, .. } = species;
    let painter = Painter { pen, pose, tones: [WHITE; 2] };
    // The large, dark species have no keyline, and are rimmed in the colour of their marks instead.
    let rim = if keyline.1 > 0.0 { coat.base.mix(WHITE, 0.5) } else { coat.mark };
    let (fin_edge, shade) = (coat.fin.mix(rim, 0.55), coat.dark.fade(0.26));
    painter.line(body, keyline.0, keyline.1);
    painter.line(fins, keyline.0, keyline.1);
    painter.line(pectoral, keyline.0, keyline.1);
    painter.fill(fins, coat.fin);
    painter.rim(fins, fin_edge, 0.08, 0.02);
    painter.line(&species.rays, fin_edge, 0.04);

    painter.fill(body, coat.base);
    pen.inside(&bent(body, pose), || {
        painter.fill(&BACK, coat.back);
        painter.fill(&species.belly, coat.belly);
        painter.fill(&species.marks, coat.mark);
        painter.line(&species.creases, coat.dark.fade(0.6), 0.045);
        pen.at(vec2(0.0, 0.06), 0.0, 1.0, || painter.fill(pectoral, shade));
    });
    painter.rim(body, shade, 0.03, -0.15);
    painter.rim(body, rim, -0.02, 0.06);

    painter.fill(pectoral, coat.fin);
    painter.rim(pectoral, fin_edge, 0.08, -0.03);
    for share in 1..4 {
        painter.line(lights, rgb(0xb8fff0).fade(0.11 * share as f32), GLIMMER_WIDTH / share as f32);
    }
    painter.fill(lights, WHITE);
}

fn paint_eye(pen: &Pen, species: &Species, face: Face, glow: f32) {
    let (coat, ([x, y], radius)) = (&species.coat, species.eye);
    let painter = Painter { pen, pose: STILL, tones: [coat.back, coat.dark.fade(0.7)] };
    pen.glow(unpack(x, y), 1.0, if face == Face::Fierce { DANGER } else { AQUA }, glow);
    pen.at(unpack(x, y), 0.0, unpack(radius, 0).x, || painter.paint(EYES[face as usize], 0));
}

fn paint_mouth(pen: &Pen, species: &Species, face: Face) {
    let coat = &species.coat;
    let painter = Painter { pen, pose: STILL, tones: [species.keyline.0, coat.belly.mix(coat.base, 0.45)] };
    let parts = match face {
        Face::Calm | Face::Level => return painter.line(&species.smile, coat.dark, 0.06),
        Face::Scared | Face::Dazed => return painter.line(&GASP, coat.dark, 0.18),
        Face::Gulp => &MAW[..MAW.len() - 2],
        Face::Fierce => MAW,
    };
    let [[a, b], [c, d], [e, f]] = species.maw;
    pen.transformed(Affine2::from_cols(unpack(a - c, b - d), unpack(e - c, f - d), unpack(c, d)), || {
        pen.blended(Blend::Erase, || painter.fill(&GAPE, WHITE));
        painter.paint(parts, 0);
    });
}
