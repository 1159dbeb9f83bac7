//! Painters of scenery. Each draws one thing rooted at the origin, with y up negative.

use super::zones::{Look, Tones};
use crate::draw::shape::{Path, Shape, bezier, oval, ribbon, sample, tangent};
use crate::draw::{Colour, Pen, rgba};
use crate::games::fish::hazards::Zone;
use crate::sim::math::{self, PI, TAU};
use crate::sim::{Rng, Vec2, vec2};

const UP: f32 = -PI / 2.0;
const SHADOW: Colour = rgba(0x0410281c);

#[derive(Clone, Copy)]
pub enum Prop {
    Rock,
    /// The zone's tall growth: kelp, sea fans, tube worms or sea pens.
    Plant,
    Coral,
    Sponges,
    Grass,
}

pub fn paint(pen: &Pen, look: &Look, prop: Prop, size: f32, tones: Tones, rng: &mut Rng) {
    match (prop, look.zone) {
        (Prop::Rock, zone) => rock(pen, size, if zone == Zone::Reef { 0.26 } else { 0.1 }, tones, rng),
        (Prop::Plant, Zone::Reef) => kelp(pen, size, tones, rng),
        (Prop::Plant, Zone::Twilight) => branch(pen, Vec2::ZERO, UP, size * 0.2, 4, size * 0.028, tones, rng),
        (Prop::Plant, zone) => stalks(pen, size, zone == Zone::Abyss, tones, rng),
        (Prop::Coral, zone) => {
            if zone == Zone::Abyss {
                pen.halo(vec2(0.0, -size), size * 2.6, tones[1], 0.35);
            }
            for (lean, length) in [(-0.9, 0.6), (0.0, 0.8), (0.9, 0.6)] {
                branch(pen, Vec2::ZERO, UP + lean, size * length, 2, size * 0.18, tones, rng);
            }
        }
        (Prop::Sponges, _) => sponges(pen, size, tones),
        (Prop::Grass, _) => grass(pen, size, tones[0], rng),
    }
}

/// A thin lens, for ripples in water and sand.
pub fn ripple(pen: &Pen, at: Vec2, length: f32, colour: Colour) {
    pen.at(at, 0.0, length, || pen.fill("M-.5 0Q0 .1 .5 0Q0-.02-.5 0Z", colour));
}

fn rock(pen: &Pen, height: f32, roundness: f32, [colour, lit]: Tones, rng: &mut Rng) {
    let half = height * 0.9 + 50.0;
    let mut corners = sample(7, &mut |t| {
        let rise = (0.35 + 0.65 * math::sin(t * PI)) * rng.range(0.85, 1.08);
        vec2((t * 2.0 - 1.0 + rng.range(-0.08, 0.08)) * half * 0.9, -height * rise)
    });
    let peak = corners[3];
    corners.extend([vec2(half * 1.2, 90.0), vec2(half * -1.2, 90.0)]);
    let shape = Shape::Blob(&corners, roundness);
    pen.fill(shape, colour);
    pen.inside(shape, || {
        let facet = [
            peak,
            peak * 0.5 + vec2(half * 0.14, 0.0),
            vec2(0.0, 90.0),
            vec2(half * 2.0, 90.0),
            peak + vec2(half, -40.0),
        ];
        pen.fill(Shape::Polygon(&facet), SHADOW);
        for _ in 0..4 {
            let (x, y) = (rng.range(-0.7, 0.5) * half, rng.range(-0.65, -0.15) * height);
            pen.fill(oval(x, y, rng.range(3.0, 9.0), 2.6, -0.2), lit.fade(0.4));
        }
    });
    pen.crescent(shape, 4.0, 7.0, lit);
}

fn stem(height: f32, lean: f32, rng: &mut Rng) -> Vec<Vec2> {
    let sway = rng.range(0.0, TAU);
    sample(height as usize / 8 + 4, &mut |t| {
        vec2((math::sin(sway + t * 5.0) * 0.06 + t * lean) * t, -t) * height
    })
}

fn kelp(pen: &Pen, height: f32, [colour, lit]: Tones, rng: &mut Rng) {
    let stem = stem(height, 0.1, rng);
    pen.fill(&ribbon(&stem, &|t| 3.0 - 2.0 * t), colour);
    let mut side = 1.0;
    for joint in (0..stem.len()).rev().step_by(3) {
        let spread = if joint + 1 == stem.len() { 0.0 } else { rng.range(0.5, 0.85) };
        side = -side;
        let (angle, size) = (math::angle_of(tangent(&stem, joint)) + side * spread, 10.0 + height * 0.1);
        pen.at(stem[joint], angle, size * rng.range(0.9, 1.3), || {
            pen.stretched(1.0, -side, || {
                pen.fill("M0 0C.25-.3 .65-.16 1.2 .16C.7 .1 .35 .3 0 0Z", colour);
                pen.fill("M0 0C.25-.3 .65-.16 1.2 .16C.7-.02 .35-.04 0 0Z", lit);
            });
        });
    }
}

/// A clump of tube worms with plumes, or of sea pens with lamps.
fn stalks(pen: &Pen, height: f32, glows: bool, [colour, tip]: Tones, rng: &mut Rng) {
    for (lean, share) in [(-0.3, 0.45), (0.34, 0.36), (0.16, 0.62), (-0.08, 0.8)] {
        let stem = stem(height * share, lean, rng);
        let (last, girth) = (stem.len() - 1, 2.0 + height * 0.012);
        pen.stroke(Shape::Line(&stem), colour, girth * if glows { 0.6 } else { 1.7 });
        if glows {
            for (joint, &at) in stem.iter().enumerate().rev().step_by(4).take(4) {
                let radius = girth * if joint == last { 0.9 } else { 0.35 };
                pen.halo(at, radius * 6.0, tip, 0.5);
                pen.dot(at, radius, tip);
            }
        } else {
            pen.at(stem[last], math::angle_of(tangent(&stem, last)), girth, || {
                pen.fill("M0-.7C2-2.4 5-1.6 7.5 .8C5 .4 3 2.2 0 .7Z", tip);
                pen.stroke("M0-.9V.9M-3-.7V.7", colour.mix(tip, 0.3), 0.6);
            });
        }
    }
}

/// A limb that forks `forks` more times, and ends in buds.
#[expect(clippy::too_many_arguments, reason = "a recursion's state")]
fn branch(
    pen: &Pen,
    from: Vec2,
    angle: f32,
    length: f32,
    forks: u8,
    girth: f32,
    tones: Tones,
    rng: &mut Rng,
) {
    let onward = math::lerp(angle, UP, 0.3);
    let (limb, end) = (Path::default(), from + math::direction(onward) * length);
    limb.move_to(from).curve_to(from + math::direction(angle) * length * 0.6, end);
    pen.stroke(&limb, tones[0], girth);
    if forks == 0 {
        return pen.dot(end, (girth * 0.55).max(2.4), tones[1]);
    }
    for side in [-1.0, 1.0] {
        let (angle, length) = (onward + side * rng.range(0.5, 0.95), length * rng.range(0.66, 0.9));
        branch(pen, end, angle, length, forks - 1, girth * 0.79, tones, rng);
    }
}

fn sponges(pen: &Pen, size: f32, [colour, lit]: Tones) {
    const TUBE: &str = "M-.1 .3Q-.2-.5-.17-1H.17Q.2-.5 .1 .3Z";
    for (lean, height) in [(-0.3, 0.8), (0.34, 0.68), (0.0, 1.1)] {
        pen.at(vec2(lean * size * 0.7, 0.0), lean, size * height, || {
            pen.fill(TUBE, colour);
            pen.crescent(TUBE, -0.1, 0.0, SHADOW.fade(0.22));
            pen.fill(oval(0.0, -1.0, 0.19, 0.08, 0.0), colour.mix(lit, 0.6));
            pen.fill(oval(0.0, -1.0, 0.12, 0.04, 0.0), SHADOW.fade(0.7));
        });
    }
}

fn grass(pen: &Pen, height: f32, colour: Colour, rng: &mut Rng) {
    for blade in 0..7 {
        let tip = vec2((blade as f32 - 2.4) * 0.13, -rng.range(0.6, 1.0)) * height;
        let curve = [vec2(blade as f32 * 2.3, 0.0), tip * vec2(0.7, 0.4), tip * vec2(0.2, 0.7), tip];
        pen.fill(
            &ribbon(&sample(10, &mut |t| bezier(&curve, t)), &|t| (1.0 - t * t) * height * 0.035),
            colour,
        );
    }
}
