//! What lies on the soil. Light comes from the top left of the screen, however the field is turned.

use pursuit_sim::math::{self, TAU};
use pursuit_sim::{Rect, Rng, Team, Vec2, vec2};

use super::anatomy::colours_of;
use crate::draw::art::Palette;
use crate::draw::palette::WHITE;
use crate::draw::shape::{Shape, circle};
use crate::draw::{Colour, Pen, rgb};

pub const LIGHT: Colour = rgb(0xe8c994);
pub const DARK: Colour = rgb(0xa97a4c);
pub const SHADE: Colour = rgb(0x4a2c1c);
const SHADOW: Colour = SHADE.fade(0.27);
const GREEN: Palette = Palette::two_tone(rgb(0x4f8f3c), rgb(0x68a646));
const DEEP_GREEN: Palette = Palette::two_tone(rgb(0x2c5f34), rgb(0x39733a));
/// The way that shadows fall.
const SUNLIGHT: Vec2 = vec2(0.6, 1.0);

#[derive(Clone, Copy)]
pub enum Prop {
    Blotch,
    Crack,
    Stone,
    Nest(Team),
    Leaf,
    Twig,
    Clover,
    /// It reaches in from a corner of the screen, counted clockwise from the top left.
    Bush(u8),
}

/// Strews dots over a square that reaches 1 from the origin, and paints those at one of the `distances`.
pub fn speckle(pen: &Pen, count: u32, distances: std::ops::Range<f32>, radius: f32, colours: &[Colour]) {
    let rng = &mut Rng::new(count);
    for _ in 0..count {
        let at = rng.point_in(Rect::around(Vec2::ZERO, 1.0));
        if distances.contains(&at.length()) {
            pen.dot(at, radius * rng.range(0.4, 1.0), rng.pick(colours));
        }
    }
}

/// One of a pile of fills.
struct Coat {
    /// Along the sunlight.
    shift: f32,
    shrink: f32,
    colour: Colour,
}

static STONE: [Coat; 4] = [
    Coat { shift: 0.24, shrink: 0.0, colour: SHADOW },
    Coat { shift: 0.0, shrink: 0.0, colour: rgb(0x9c8775) },
    Coat { shift: -0.11, shrink: 0.12, colour: rgb(0xdad1c6) },
    Coat { shift: -0.05, shrink: 0.18, colour: rgb(0xbcab98) },
];
/// One that lies on another is paler, as it catches more of the light.
static CAPSTONE: [Coat; 4] = [
    Coat { shift: 0.3, shrink: 0.0, colour: SHADOW },
    Coat { shift: 0.0, shrink: 0.0, colour: rgb(0xa8947f) },
    Coat { shift: -0.11, shrink: 0.12, colour: rgb(0xe8e1d8) },
    Coat { shift: -0.05, shrink: 0.18, colour: rgb(0xcbbdac) },
];
static NEST: [Coat; 9] = [
    Coat { shift: 0.05, shrink: 0.0, colour: SHADOW },
    Coat { shift: 0.0, shrink: 0.0, colour: rgb(0xc2935c) },
    Coat { shift: 0.04, shrink: 0.24, colour: SHADOW },
    Coat { shift: 0.0, shrink: 0.24, colour: rgb(0xd9b27a) },
    Coat { shift: 0.03, shrink: 0.45, colour: SHADOW },
    Coat { shift: 0.0, shrink: 0.45, colour: rgb(0xebcb96) },
    Coat { shift: 0.01, shrink: 0.64, colour: rgb(0x9a6a3e) },
    Coat { shift: 0.0, shrink: 0.71, colour: rgb(0x5c3620) },
    Coat { shift: -0.01, shrink: 0.78, colour: rgb(0x24120c) },
];
static TWIG: [Coat; 3] = [
    Coat { shift: 0.08, shrink: 0.0, colour: SHADOW },
    Coat { shift: 0.0, shrink: 0.0, colour: rgb(0x6e4529) },
    Coat { shift: -0.03, shrink: 0.03, colour: rgb(0x8a5a34) },
];
static CLOVER: [Coat; 3] = [
    Coat { shift: 0.26, shrink: 0.0, colour: SHADOW },
    Coat { shift: 0.0, shrink: 0.0, colour: GREEN.base },
    Coat { shift: -0.07, shrink: 0.14, colour: GREEN.lit },
];

/// `relief` scales how far the coats differ.
fn pile(pen: &Pen, outline: Shape, relief: f32, coats: &[Coat]) {
    for &Coat { shift, shrink, colour } in coats {
        pen.at(SUNLIGHT * shift * relief, 0.0, 1.0 - shrink * relief, || pen.fill(outline, colour));
    }
}

/// A [`pile`] that is roughly round. The more corners it has, the rounder.
fn lump(pen: &Pen, rng: &mut Rng, corners: usize, relief: f32, coats: &[Coat]) {
    let (mut points, step) = ([Vec2::ZERO; 18], TAU / corners as f32);
    let points = &mut points[..corners.min(18)];
    for (index, point) in points.iter_mut().enumerate() {
        *point = math::direction(index as f32 * step) * (1.02 + rng.range(-0.12, 0.12) * step);
    }
    pile(pen, Shape::Blob(points, 0.45), relief, coats);
}

impl Prop {
    /// Paints it upright, about 1 in radius. `number` varies it, and `size` is its share of the field's height.
    pub fn paint(self, pen: &Pen, number: u32, size: f32) {
        let (rng, is_odd) = (&mut Rng::new(number), number % 2 == 1);
        match self {
            Self::Blotch => lump(
                pen,
                rng,
                8,
                1.0,
                &[Coat { shift: 0.0, shrink: 0.0, colour: if is_odd { LIGHT } else { DARK }.fade(0.11) }],
            ),
            Self::Crack => pen.at(Vec2::ZERO, number as f32, 0.04, || {
                pen.stroke("M-24 0l14 5l9-7l16 4l10-5M-1-2l3-12l9-5M-10 5l2 11", SHADE.fade(0.2), 1.3);
            }),
            Self::Stone => {
                // A large one is flatter and truer to its circle, so that ants neither climb it nor skirt thin air.
                let relief = (0.2 / size.sqrt()).clamp(0.3, 1.0);
                lump(pen, rng, (6.0 / relief) as usize + 1, relief, &STONE);
                if size > 0.065 {
                    pen.at(vec2(-0.22, -0.24), 0.4, 0.5, || lump(pen, rng, 6, 0.75, &CAPSTONE));
                    pen.at(vec2(0.44, 0.3), 0.0, 0.26, || lump(pen, rng, 5, 1.0, &CAPSTONE));
                }
                let lichen = &[SHADE.fade(0.1), WHITE.fade(0.18), GREEN.base.fade(0.35)];
                speckle(pen, (size * 220.0) as u32, 0.3..0.85, 0.05, lichen);
            }
            Self::Nest(team) => {
                lump(pen, rng, 16, 1.0, &NEST);
                speckle(pen, 110, 0.5..1.15, 0.028, &[rgb(0xf3dcae), DARK]);
                pen.stroke(circle(Vec2::ZERO, 0.46), colours_of(team).base, 0.065);
            }
            Self::Leaf if is_odd => leaf(pen, -0.5, 1.6, Palette::two_tone(rgb(0xb8642c), rgb(0xd98a3c))),
            Self::Leaf => leaf(pen, 2.7, 1.6, Palette::two_tone(rgb(0xb08a2c), rgb(0xd1ad44))),
            Self::Twig => {
                let twig =
                    "M-1-.48L0-.09L.9-.15Q1-.08 .9-.01L.2 .06L.6 .46Q.6 .56 .5 .54L-.04 .08L-1.04-.32Z";
                pile(pen, twig.into(), 1.0, &TWIG);
            }
            Self::Clover => {
                let clover = "M0 0C.6-1.3 1.8 .3 0 0C1.6 .6-.9 1.9 0 0C-1.5 .9-1.4-1.6 0 0";
                pen.stretched(1.5, 1.5, || pile(pen, clover.into(), 0.7, &CLOVER));
            }
            Self::Bush(corner) => {
                let inward = TAU / 8.0 + f32::from(corner) * TAU / 4.0;
                for (index, &turn) in [-0.62, 0.62, 0.0, -0.32, 0.34].iter().enumerate() {
                    let (length, colours) = if index < 3 { (2.0, DEEP_GREEN) } else { (1.6, GREEN) };
                    leaf(pen, inward + turn, length * rng.range(0.85, 1.05), colours);
                }
            }
        }
    }
}

/// From its stalk at the origin.
fn leaf(pen: &Pen, angle: f32, length: f32, Palette { base: colour, lit, .. }: Palette) {
    const LEAF: &str = "M0 0C.12-.36 .62-.38 1 0C.62 .34 .12 .36 0 0Z";
    const VEINS: &str = "M.24-.2L.1 0l.14 .2M.42-.25L.25 0l.17 .23M.56-.23L.4 0l.16 .21M.7-.17L.57 0l.13 .17";
    pen.at(SUNLIGHT * 0.08, angle, length, || pen.fill(LEAF, SHADOW));
    pen.at(Vec2::ZERO, angle, length, || {
        pen.fill(LEAF, colour);
        pen.fill("M0 0C.12-.36 .62-.38 1 0Z", lit);
        pen.stroke(VEINS, SHADE.fade(0.16), 0.012);
        pen.stroke("M-.14 .02Q0 0 .9 0", lit.mix(WHITE, 0.25), 0.016);
    });
}
