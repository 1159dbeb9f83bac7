//! Paints and stamps one fish.
//!
//! The body bends and the head does not, so they are baked apart: twelve bodies and a few faces a
//! species, rather than every face on every body.

use std::hash::Hash;

use glam::Affine2;
use pursuit_sim::{Vec2, math, vec2};

use super::scene::Scene;
use super::species::{GLIMMER_WIDTH, HERO, Mouth, Species};
use super::swim::{self, Bounds};
use crate::draw::art::{
    Art, Ink, Outline, Painter, Palette, Part, crescent, disc, discs, fill, group, solid, stroke, svg,
};
use crate::draw::palette::{AQUA, DANGER, WHITE};
use crate::draw::{Blend, Pen, rgb};

/// The radii that fish are baked at. Each is shown at down to about two thirds of that.
const BAKED_RADII: &[u8] = &[7, 13, 20, 30, 44];
const BACK: Outline = svg("M2.2-.5C.8-.62 .3-.52-.2-.42C-.7-.32-1.1-.12-1.9 0L-1.9-1.2L2.2-1.2Z");

/// Who can eat whom, told without colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    /// Edible: a round eye.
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
const BALL: Outline = discs(&[disc(0.0, 0.0, 1.0)]);
const RING: Part = stroke(Ink::Lit, 0.28, BALL);
const EYEBALL: Part = fill(Ink::Own(WHITE), BALL);
const AHEAD: Part = fill(PUPIL, discs(&[disc(0.24, 0.0, 0.64)]));
const ROUND_EYE: Art = &[RING, EYEBALL, AHEAD, fill(Ink::Own(WHITE), discs(&[disc(0.44, -0.28, 0.24)]))];
const SOCKET: Outline = svg("M-1.16-.8L1.16 .06C1 1.2-1.4 1.36-1.16-.8Z");
const SCARED_EYE: Art = &[RING, EYEBALL, fill(PUPIL, discs(&[disc(-0.3, 0.0, 0.5)]))];
const LEVEL_EYE: Art = &[
    RING,
    EYEBALL,
    AHEAD,
    fill(Ink::Base, svg("M-1.1 0C-1.1-1.46 1.1-1.46 1.1 0Z")),
    stroke(PUPIL, 0.3, svg("M-1.1 0L1.1 0")),
];
const FIERCE_EYE: Art = &[
    stroke(Ink::Lit, 0.5, SOCKET),
    fill(solid(0xffdc68), SOCKET),
    fill(PUPIL, svg("M.2-.5Q.8 .2 .2 .8Q-.4 .2 .2-.5M-1.8-1.3Q0-1.26 1.66-.12L1.4 .32Q0-.36-1.3-.66Z")),
    fill(Ink::Own(WHITE), discs(&[disc(0.32, 0.2, 0.12)])),
];
const DAZED_EYE: Art = &[RING, EYEBALL, stroke(PUPIL, 0.3, svg("M-.5-.5L.5 .5M-.5 .5L.5-.5"))];

impl Face {
    /// In units of the eye's radius. The palette's base is its lid, and its lit colour its rim.
    fn eye(self) -> Art {
        match self {
            Self::Calm | Self::Gulp => ROUND_EYE,
            Self::Scared => SCARED_EYE,
            Self::Level => LEVEL_EYE,
            Self::Fierce => FIERCE_EYE,
            Self::Dazed => DAZED_EYE,
        }
    }
}

const GASP: Outline = svg("M.92 .28L.92 .36");
// An open mouth has its hinge at the origin, and the tips of its lips at (1, 0) and (0, 1).
const GAPE: Outline = svg("M1 0Q.54-.14 0 0Q-.58 .92 0 1L.7 1.5L1.7 .56Z");
const THROAT: Outline = svg("M1 0Q.54-.14 0 0Q-.58 .92 0 1Q.3 .4 1 0Z");
/// The palette's base is the fish's keyline, and its lit colour its gums.
const OPEN_MOUTH: Art = &[
    stroke(Ink::Base, 0.16, svg("M0 1Q.3 .4 1 0")),
    fill(solid(0x33081f), THROAT),
    crescent(solid(0xb8345a), 0.14, -0.18, THROAT),
];
const FANGED_MOUTH: Art = &[
    group(OPEN_MOUTH),
    fill(
        solid(0xfffdf2),
        svg(
            "M.14-.04L.06 .16L.32-.06L.18 .2L.5-.06L.3 .26L.66-.06L.42 .32L.82-.04L.52 .4L.98 0Q.54-.14 0 0Z\
             M-.14 .24L0 .2L-.24 .48L-.02 .36L-.28 .68L.02 .46L-.26 .84L.14 .52L-.18 .94L.28 .54L-.02 1Q-.58 .92 0 0Z",
        ),
    ),
    stroke(Ink::Lit, 0.06, svg("M1 0Q.54-.14 0 0Q-.58 .92 0 1")),
];

/// One fish as it is to be drawn.
#[derive(Clone, Copy)]
pub struct Figure {
    pub species: &'static Species,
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

impl Default for Figure {
    fn default() -> Self {
        Self {
            species: &HERO,
            face: Face::Calm,
            at: Vec2::ZERO,
            heading: 0.0,
            radius: 0.0,
            beat: 0.0,
            roll: 0.0,
            time: 0.0,
        }
    }
}

impl Figure {
    /// From the units of its species' outlines, at `size` times its own.
    fn transform(&self, size: f32) -> Affine2 {
        let along = math::direction(self.heading) * (self.radius * size);
        Affine2::from_cols(along, along.perp() * self.roll.abs().max(0.55).copysign(self.roll), self.at)
    }

    pub fn stamp(&self, scene: &Scene, size: f32, alpha: f32) {
        let (pen, species, Bounds { body, head }) = (scene.pen, self.species, self.species.bounds());
        let baked = BAKED_RADII.iter().find(|&&baked| f32::from(baked) >= self.radius).unwrap_or(&44);
        let (density, key) = (scene.sharpness * f32::from(*baked), species.key());
        let pose = swim::pose_after(self.beat);
        pen.faded(alpha, || {
            pen.transformed(self.transform(size), || {
                pen.pose_at(density, key, pose, body, &|pen| {
                    paint_body(pen, species, Some(&|point| swim::bend(point, pose)))
                });
                pen.pose_at(density, key.with(self.face), 0, head, &|pen| {
                    paint_body(pen, species, None);
                    paint_mouth(pen, species, self.face);
                    paint_eye(pen, species, self.face, 0.0);
                });
            });
        });
    }

    /// All that shows of it in the dark.
    pub fn draw_eye(&self, pen: &Pen, glow: f32) {
        pen.transformed(self.transform(1.0), || paint_eye(pen, self.species, self.face, glow));
    }
}

fn paint_body(pen: &Pen, species: &Species, bend: Option<&dyn Fn(Vec2) -> Vec2>) {
    let Species { coat, keyline, .. } = species;
    let path = |outline| Painter { pen, palette: Palette::plain(WHITE), bend }.path(outline);
    let [body, fins, pectoral, lights] =
        &[species.body, species.fins, species.pectoral, species.lights].map(path);
    // The large, dark species have no keyline, and are rimmed in the colour of their marks instead.
    let rim = if keyline.width > 0.0 { coat.base.mix(WHITE, 0.5) } else { coat.mark };
    let (fin_edge, shade) = (coat.fin.mix(rim, 0.55), coat.dark.fade(0.26));
    for part in [body, fins, pectoral] {
        pen.stroke(part, keyline.colour, keyline.width);
    }
    pen.fill(fins, coat.fin);
    pen.crescent(fins, 0.08, 0.02, fin_edge);
    pen.stroke(&path(species.rays), fin_edge, 0.04);

    pen.fill(body, coat.base);
    pen.inside(body, || {
        pen.fill(&path(BACK), coat.back);
        pen.fill(&path(species.belly), coat.belly);
        pen.fill(&path(species.marks), coat.mark);
        pen.stroke(&path(species.creases), coat.dark.fade(0.6), 0.045);
        pen.at(vec2(0.0, 0.06), 0.0, 1.0, || pen.fill(pectoral, shade));
    });
    pen.crescent(body, 0.03, -0.15, shade);
    pen.crescent(body, -0.02, 0.06, rim);

    pen.fill(pectoral, coat.fin);
    pen.crescent(pectoral, 0.08, -0.03, fin_edge);
    for share in 1..4 {
        pen.stroke(lights, rgb(0xb8fff0).fade(0.11 * share as f32), GLIMMER_WIDTH / share as f32);
    }
    pen.fill(lights, WHITE);
}

fn paint_eye(pen: &Pen, species: &Species, face: Face, glow: f32) {
    let Species { coat, eye, .. } = species;
    let painter = Painter::new(pen, Palette::two_tone(coat.back, coat.dark.fade(0.7)));
    pen.glow(eye.centre, 1.0, if face == Face::Fierce { DANGER } else { AQUA }, glow);
    pen.at(eye.centre, 0.0, eye.radius, || painter.paint(face.eye()));
}

fn paint_mouth(pen: &Pen, species: &Species, face: Face) {
    let coat = &species.coat;
    let painter =
        Painter::new(pen, Palette::two_tone(species.keyline.colour, coat.belly.mix(coat.base, 0.45)));
    let art = match face {
        Face::Calm | Face::Level => return pen.stroke(&species.smile.to_path(), coat.dark, 0.06),
        Face::Scared | Face::Dazed => return pen.stroke(&GASP.to_path(), coat.dark, 0.18),
        Face::Gulp => OPEN_MOUTH,
        Face::Fierce => FANGED_MOUTH,
    };
    let Mouth { upper_lip, hinge, lower_lip } = species.mouth;
    pen.transformed(Affine2::from_cols(upper_lip - hinge, lower_lip - hinge, hinge), || {
        pen.blended(Blend::Erase, || pen.fill(&GAPE.to_path(), WHITE));
        painter.paint(art);
    });
}
