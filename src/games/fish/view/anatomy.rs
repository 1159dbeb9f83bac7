//! Paints and stamps one fish.
//!
//! The body bends and the head does not, so they are baked apart: twelve bodies and a few faces a
//! species, rather than every face on every body.

use super::species::{Maw, SPECIES, Species};
use crate::draw::palette::WHITE;
use crate::draw::shape::{Path, Shape, bezier, circle, oval, ribbon, sample};
use crate::draw::{Blend, Colour, Key, Pen, rgb};
use crate::sim::math::{self, TAU};
use crate::sim::{Rect, Vec2, read_decimal, vec2};

const POSES: u8 = 12;
/// Everything ahead of this is rigid.
const NECK: f32 = 0.1;
/// The radii that fish are baked at. Each is shown at down to about two thirds of that.
const BAKED_RADII: [f32; 5] = [7.0, 13.0, 20.0, 30.0, 44.0];
const PUPIL: Colour = rgb(0x0d1533);
pub const IRIS: Colour = rgb(0xffe98a);
const GLIMMER: Colour = rgb(0xb8fff0);
const BACK: &str = "M2.2-.5C.8-.62 .3-.52-.2-.42C-.7-.32-1.1-.12-1.9 0L-1.9-1.2L2.2-1.2Z";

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
        Self { species, face, at, heading, radius, beat: 0.1, roll: math::cos(heading).signum() }
    }

    /// Where a point of its species' outline is.
    pub fn locate(&self, point: Vec2) -> Vec2 {
        self.at + (point * vec2(1.0, self.roll) * self.radius).rotate(math::direction(self.heading))
    }
}

/// Stamps figures from the bakery.
pub struct Atlas {
    /// For each species, the bounds of its body in any pose, and of its head.
    bounds: Vec<[Rect; 2]>,
}

impl Atlas {
    pub fn measure() -> Self {
        let measure = |species: &Species| {
            let mut parts = [Rect::default(); 2];
            for pose in [0, 3, 6, 9] {
                for outline in [species.fins, species.body, species.pectoral, species.lights] {
                    trace(outline, pose, &mut |command, point, radius| {
                        let part = &mut parts[usize::from(point.x > NECK)];
                        let reach =
                            Rect::around(point, if command == b'O' { radius * 2.4 } else { 0.0 } + 0.14);
                        *part = Rect { min: part.min.min(reach.min), max: part.max.max(reach.max) };
                    });
                }
            }
            let [mut body, mut head] = parts;
            (head.min, head.max.y) = (vec2(NECK, head.min.y - 0.2), head.max.y + 0.1);
            body.max.x = NECK;
            [body, head]
        };
        Self { bounds: SPECIES.iter().map(measure).collect() }
    }

    /// `sharpness` is the canvas pixels to a unit of the figure's radius to bake for.
    pub fn stamp(&self, pen: &Pen, figure: &Figure, sharpness: f32) {
        let (species, [mut body, head]) = (&SPECIES[figure.species], self.bounds[figure.species]);
        let density =
            sharpness * BAKED_RADII.into_iter().find(|&baked| baked >= figure.radius).unwrap_or(44.0);
        // A pixel's overlap hides the join.
        body.max.x += 1.5 / density;
        let pose = (math::wrap(figure.beat, 1.0) * f32::from(POSES)) as u8 % POSES;
        let key = Key::new("fish").with(figure.species as u32);
        pen.at(figure.at, figure.heading, figure.radius, || {
            pen.stretched(1.0, figure.roll.abs().max(0.45).copysign(figure.roll), || {
                pen.pose_at(density, key, pose, body, &|pen| paint_body(pen, species, pose));
                pen.pose_at(density, key.with(figure.face as u32), 0, head, &|pen| {
                    paint_body(pen, species, 0);
                    paint_face(pen, species, figure.face);
                });
            });
        });
    }
}

/// A wave runs from the neck to the tail, growing as it goes.
fn bend(point: Vec2, pose: u8) -> Vec2 {
    let behind = (NECK - point.x).max(0.0);
    let swing = math::sin(f32::from(pose) / f32::from(POSES) * TAU - behind * 0.7) * behind * 0.105;
    point.rotate(math::direction(swing))
}

/// Flattens and bends an outline. `visit` is given `M`, `L`, `Z` or `O`, a point, and a disc's radius.
fn trace(outline: &str, pose: u8, visit: &mut dyn FnMut(u8, Vec2, f32)) {
    const PIECES: u8 = 8;
    let (mut rest, mut last) = (outline, Vec2::ZERO);
    while let Some(command) = rest.bytes().next() {
        let (mut numbers, mut count) = ([0.0; 6], 0);
        rest = &rest[1..];
        while rest.bytes().next().is_some_and(|byte| !byte.is_ascii_uppercase()) {
            let length =
                1 + rest.bytes().skip(1).take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
            let (number, after) = rest.split_at(length);
            numbers[count] = read_decimal(number.trim_ascii_start()).unwrap_or(0.0) as f32;
            (rest, count) = (after, count + 1);
        }
        let [a, b, c, d, e, f] = numbers;
        let controls = &[last, vec2(a, b), vec2(c, d), vec2(e, f)][..=count / 2];
        last = controls[count / 2];
        match command {
            b'L' | b'Q' | b'C' => (1..=PIECES).for_each(|piece| {
                visit(b'L', bend(bezier(controls, f32::from(piece) / f32::from(PIECES)), pose), 0.0);
            }),
            _ => visit(command, bend(last, pose), c),
        }
    }
}

fn bent(outline: &str, pose: u8) -> Path {
    let path = Path::default();
    trace(outline, pose, &mut |command, point, radius| {
        match command {
            b'M' => path.move_to(point),
            b'L' => path.line_to(point),
            b'O' => path.add(circle(point, radius)),
            _ => path.close(),
        };
    });
    path
}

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
    trace(species.lights, pose, &mut |_, point, radius| {
        pen.halo(point, radius * 3.2, GLIMMER, 0.9);
        pen.dot(point, radius, GLIMMER.mix(WHITE, 0.6));
    });
}

fn paint_face(pen: &Pen, species: &Species, face: Face) {
    let (coat, (eye, size)) = (&species.coat, species.eye);
    let lips = coat.dark.mix(PUPIL, 0.35);
    match face {
        Face::Fierce | Face::Gulp => paint_maw(pen, species, face == Face::Fierce),
        Face::Scared | Face::Dazed => pen.fill(oval(0.92, 0.32, 0.09, 0.13, 0.0), lips),
        Face::Calm | Face::Level => pen.stroke(species.smile, lips, 0.06),
    }
    pen.at(eye, 0.0, size, || {
        if face == Face::Fierce {
            const SOCKET: &str = "M-1.15-.8L1.15 .05C1 1.2-1.4 1.35-1.15-.8Z";
            pen.stroke(SOCKET, coat.dark, 0.5);
            pen.fill(SOCKET, IRIS);
            pen.crescent(SOCKET, 0.0, 0.4, rgb(0xf5b73a));
            pen.fill(oval(0.2, 0.15, 0.28, 0.6, 0.0), PUPIL);
            pen.fill("M-1.8-1.3Q0-1.25 1.65-.12L1.4 .32Q0-.35-1.3-.66Z", PUPIL);
            return pen.dot(vec2(0.36, 0.2), 0.12, WHITE);
        }
        pen.dot(vec2(0.0, 0.04), 1.13, coat.dark.fade(0.6));
        pen.dot(Vec2::ZERO, 1.0, WHITE);
        match face {
            Face::Scared => pen.dot(vec2(-0.3, 0.0), 0.48, PUPIL),
            Face::Dazed => pen.stroke("M-.45-.45L.45 .45M.45-.45L-.45 .45", PUPIL, 0.28),
            _ => {
                pen.dot(vec2(0.24, 0.0), 0.64, PUPIL);
                pen.dot(vec2(0.44, -0.28), 0.23, WHITE);
            }
        }
        if face == Face::Level {
            pen.fill("M-1.1 0A1.1 1.1 0 0 1 1.1 0Z", coat.back);
            pen.stroke("M-1.1 0H1.1", PUPIL, 0.3);
        }
    });
}

fn paint_maw(pen: &Pen, species: &Species, has_fangs: bool) {
    let Maw { hinge, lips: [upper, lower], teeth, tooth_length } = species.maw;
    let opening = || {
        let path = Path::default();
        path.move_to(upper[1]).curve_to(upper[0], hinge).curve_to(lower[0], lower[1]);
        path
    };
    let (cut, throat) = (opening(), opening());
    cut.line_to(vec2(2.0, lower[1].y)).line_to(vec2(2.0, upper[1].y));
    pen.blended(Blend::Erase, || pen.fill(&cut, WHITE));
    throat.curve_to(vec2(math::lerp(hinge.x, lower[1].x, 0.7), upper[1].midpoint(lower[1]).y), upper[1]);
    pen.fill(&throat, rgb(0x33081f));
    let tongue = oval(lower[0].x + 0.05, lower[0].y - 0.16, 0.34, 0.17, 0.35);
    pen.inside(&throat, || pen.fill(tongue, rgb(if has_fangs { 0x8e1f45 } else { 0xf0607c })));
    pen.blended(Blend::Behind, || pen.stroke(&throat, species.keyline.0, species.keyline.1));
    for ([control, tip], inward) in [(upper, 1.0), (lower, -1.0)].into_iter().filter(|_| has_fangs) {
        let along = |t: f32| bezier(&[hinge, control, tip], t);
        let gum = |tooth: u8| along(math::lerp(0.14, 0.98, f32::from(tooth) / f32::from(teeth)));
        for tooth in 0..teeth {
            let (from, to) = (gum(tooth), gum(tooth + 1));
            let length = tooth_length * math::lerp(0.5, 1.05, f32::from(tooth) / f32::from(teeth - 1));
            let point =
                from.midpoint(to) + ((to - from).normalize() + Vec2::X).perp() * 0.52 * length * inward;
            pen.fill(Shape::Polygon(&[from, point, to]), rgb(0xfffdf2));
            pen.fill(Shape::Polygon(&[from, point, from.lerp(to, 0.3)]), rgb(0xd9d2de));
        }
        if inward < 0.0 {
            let (lip, colour) =
                (sample(12, &mut |t| along(t) + vec2(0.0, 0.03)), species.coat.belly.mix(WHITE, 0.14));
            pen.fill(&ribbon(&lip, &|t| 0.02 + 0.04 * t), colour);
            pen.dot(lip[11], 0.06, colour);
        }
    }
}
