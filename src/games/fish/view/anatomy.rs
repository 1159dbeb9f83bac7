//! Paints and stamps one fish.
//!
//! The body bends and the head does not, so they are baked apart: twelve bodies and a few faces a
//! species, rather than every face on every body.

use glam::Affine2;

use super::outline::{NECK, Outline, POSES, bent, outline, unpack};
use super::species::{EXTENTS, SPECIES, Species};
use crate::draw::palette::WHITE;
use crate::draw::shape::{Shape, bezier, oval};
use crate::draw::{Blend, Colour, Key, Pen, rgb};
use crate::sim::{Rect, Vec2, math, vec2};

/// The radii that fish are baked at. Each is shown at down to about two thirds of that.
const BAKED_RADII: [f32; 5] = [7.0, 13.0, 20.0, 30.0, 44.0];
const PUPIL: Colour = rgb(0x0d1533);

const GLIMMER: Colour = rgb(0xb8fff0);
const BACK: Outline = outline!("M2.2-.5C.8-.62 .3-.52-.2-.42C-.7-.32-1.1-.12-1.9 0L-1.9-1.2L2.2-1.2Z");
// Parts of an eye, in units of its radius.
const DISC: &str = "M-1 0A1 1 0 1 0-1-.01";
const PUPIL_AHEAD: &str = "M-.4 0A.64 .64 0 1 0-.4-.01";
const GLINT: &str = "M.2-.28A.23 .23 0 1 0 .2-.29";
const SOCKET: &str = "M-1.15-.8L1.15 .05C1 1.2-1.4 1.35-1.15-.8Z";

/// Who can eat whom, told without colour.
#[derive(Clone, Copy, PartialEq, Eq)]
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

/// One fish as it is to be drawn.
#[derive(Clone, Copy)]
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
}

impl Figure {
    pub fn new(species: usize, face: Face, at: Vec2, heading: f32, radius: f32) -> Self {
        Self { species, face, at, heading, radius, beat: 0.0, roll: 1f32.copysign(math::cos(heading)) }
    }

    /// Draws in the units of its species' outlines.
    #[inline(never)]
    pub fn within(&self, pen: &Pen, size: f32, draw: &mut dyn FnMut()) {
        let along = math::direction(self.heading) * self.radius * size;
        let across = along.perp() * self.roll.abs().max(0.55).copysign(self.roll);
        pen.transformed(Affine2::from_cols(along, across, self.at), draw);
    }

    /// `sharpness` is the canvas pixels to a unit of its radius to bake for. `size` scales it unbaked.
    #[inline(never)]
    pub fn stamp(&self, pen: &Pen, sharpness: f32, size: f32, alpha: f32) {
        let (species, [body, head]) = (&SPECIES[self.species], EXTENTS[self.species]);
        let density = sharpness * BAKED_RADII.into_iter().find(|&baked| baked >= self.radius).unwrap_or(44.0);
        // The margins hold keylines and glows, and a pixel's overlap hides the join.
        let body = Rect {
            min: unpack(body.end, body.top) - 0.16,
            max: vec2(NECK + 1.5 / density, unpack(0, body.bottom).y + 0.16),
        };
        let head = Rect {
            min: vec2(NECK, unpack(0, head.top).y - 0.16),
            max: unpack(head.end, head.bottom) + vec2(0.38, 0.12),
        };
        let (key, pose) = (
            Key::new("fish").with(self.species as u32),
            ((self.beat * f32::from(POSES)) as u32 % u32::from(POSES)) as u8,
        );
        pen.faded(alpha, || {
            self.within(pen, size, &mut || {
                pen.pose_at(density, key, pose, body, &|pen| paint_body(pen, species, pose));
                pen.pose_at(density, key.with(self.face as u32), 0, head, &|pen| {
                    paint_body(pen, species, 0);
                    paint_mouth(pen, species, self.face);
                    paint_eye(pen, species, self.face);
                });
            });
        });
    }
}

#[inline(never)]
fn paint_body(pen: &Pen, species: &Species, pose: u8) {
    let (coat, shape) = (&species.coat, |outline| bent(outline, pose));
    let (body, fins, pectoral) = (shape(species.body), shape(species.fins), shape(species.pectoral));
    // The large, dark species have no keyline, and are rimmed in the colour of their marks instead.
    let rim = if species.keyline.1 > 0.0 { coat.base.mix(WHITE, 0.5) } else { coat.mark };
    let fin_edge = coat.fin.mix(rim, 0.55);
    for outline in [&body, &fins, &pectoral] {
        pen.stroke(outline, species.keyline.0, species.keyline.1);
    }
    pen.fill(&fins, coat.fin);
    pen.crescent(&fins, 0.08, 0.02, fin_edge);
    pen.stroke(&shape(species.rays), fin_edge, 0.04);

    pen.fill(&body, coat.base);
    pen.inside(&body, || {
        for (outline, colour) in [(BACK, coat.back), (species.belly, coat.belly), (species.marks, coat.mark)]
        {
            pen.fill(&shape(outline), colour);
        }
        pen.stroke(&shape(species.creases), coat.dark.fade(0.6), 0.045);
        pen.at(vec2(0.01, 0.06), 0.0, 1.0, || pen.fill(&pectoral, coat.dark.fade(0.28)));
    });
    pen.crescent(&body, 0.03, -0.15, coat.dark.fade(0.24));
    pen.crescent(&body, -0.02, 0.06, rim);

    pen.fill(&pectoral, coat.fin);
    pen.crescent(&pectoral, 0.08, -0.03, fin_edge);
    let lights = shape(species.lights);
    for (width, alpha) in [(0.42, 0.12), (0.26, 0.18), (0.1, 0.5)] {
        pen.stroke(&lights, GLIMMER.fade(alpha), width);
    }
    pen.fill(&lights, WHITE);
}

pub fn paint_eye(pen: &Pen, species: &Species, face: Face) {
    let (coat, (eye, size)) = (&species.coat, species.eye);
    let round = [(DISC, WHITE), (PUPIL_AHEAD, PUPIL), (GLINT, WHITE)];
    let parts: &[(&str, Colour)] = match face {
        Face::Calm | Face::Gulp => &round,
        Face::Scared => &[round[0], ("M-.8 0A.5 .5 0 1 0-.8-.01", PUPIL)],
        Face::Level => &[
            round[0],
            round[1],
            ("M-1.1 0A1.1 1.1 0 0 1 1.1 0Z", coat.back),
            ("M-1.2-.15H1.2V.15H-1.2Z", PUPIL),
        ],
        Face::Dazed => &[round[0], ("M-.6-.4L.4 .6L.6 .4L-.4-.6ZM-.4 .6L.6-.4L.4-.6L-.6 .4Z", PUPIL)],
        Face::Fierce => &[
            (SOCKET, rgb(0xffdc68)),
            ("M.2-.5Q.8 .2 .2 .8Q-.4 .2 .2-.5M-1.8-1.3Q0-1.25 1.65-.12L1.4 .32Q0-.35-1.3-.66Z", PUPIL),
            ("M.2 .2A.12 .12 0 1 0 .2 .19", WHITE),
        ],
    };
    pen.at(eye, 0.0, size, || {
        let is_fierce = face == Face::Fierce;
        pen.stroke(
            if is_fierce { SOCKET } else { DISC },
            coat.dark.fade(0.7),
            if is_fierce { 0.5 } else { 0.28 },
        );
        for &(part, colour) in parts {
            pen.fill(part, colour);
        }
    });
}

fn paint_mouth(pen: &Pen, species: &Species, face: Face) {
    let lips = species.coat.dark.mix(PUPIL, 0.35);
    match face {
        Face::Fierce | Face::Gulp => paint_maw(pen, species, face == Face::Fierce),
        Face::Scared | Face::Dazed => pen.fill(oval(0.92, 0.32, 0.09, 0.13, 0.0), lips),
        Face::Calm | Face::Level => pen.stroke(&bent(species.smile, 0), lips, 0.06),
    }
}

fn paint_maw(pen: &Pen, species: &Species, has_fangs: bool) {
    let &[_, a, b, _, c, d, e, f, _, g, h, i, j] = species.maw else { return };
    let (top, hinge, bottom) = (unpack(a, b), unpack(e, f), unpack(i, j));
    let (cut, throat) = (bent(species.maw, 0), bent(species.maw, 0));
    cut.line_to(vec2(2.0, bottom.y)).line_to(vec2(2.0, top.y));
    pen.blended(Blend::Erase, || pen.fill(&cut, WHITE));
    throat.curve_to(vec2(math::lerp(hinge.x, bottom.x, 0.7), top.midpoint(bottom).y), top);
    pen.fill(&throat, rgb(0x33081f));
    pen.crescent(&throat, 0.0, -0.17, rgb(if has_fangs { 0x8e1f45 } else { 0xf0607c }));
    pen.blended(Blend::Behind, || pen.stroke(&throat, species.keyline.0, species.keyline.1));
    if !has_fangs {
        return;
    }
    let (teeth, longest) = species.teeth;
    for (lip, inward) in [([hinge, unpack(c, d), top], 0.52), ([hinge, unpack(g, h), bottom], -0.52)] {
        let mut from = bezier(&lip, 0.14);
        for tooth in 0..teeth {
            let along = f32::from(tooth + 1) / f32::from(teeth);
            let to = bezier(&lip, 0.14 + 0.84 * along);
            let length = longest * (0.38 + 0.67 * along) * inward;
            let point = from.midpoint(to) + ((to - from).normalize() + Vec2::X).perp() * length;
            pen.fill(Shape::Polygon(&[from, point, to]), rgb(0xfffdf2));
            pen.stroke(Shape::Segment(from, to), species.coat.belly.mix(species.coat.base, 0.45), 0.06);
            from = to;
        }
    }
}
