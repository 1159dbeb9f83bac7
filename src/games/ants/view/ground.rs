//! The soil and all that lies on it. Light comes from the top left of the screen, however the field is turned.
//! It is all flat fills with no clipping, so that a camera on the move can afford to paint it in every frame.

use super::anatomy::livery;
use crate::draw::palette::{PAPER, WHITE};
use crate::draw::shape::{Shape, circle, rect};
use crate::draw::{Colour, Frame, Key, Pen, rgb, rgba};
use crate::games::ants::muster::{NO_MANS_LAND, PLOT};
use crate::games::ants::rounds::place;
use crate::games::ants::terrain::Terrain;
use crate::sim::math::{self, TAU};
use crate::sim::{Rect, Rng, Team, Vec2, vec2};

pub const LIGHT: Colour = rgb(0xe8c994);
const SOIL: Colour = rgb(0xd4ab74);
const DARK: Colour = rgb(0xa97a4c);
pub const SHADE: Colour = rgb(0x4a2c1c);
const SHADOW: Colour = SHADE.fade(0.27);
const GREEN: [Colour; 2] = [rgb(0x4f8f3c), rgb(0x68a646)];
const DEEP_GREEN: [Colour; 2] = [rgb(0x2c5f34), rgb(0x39733a)];
/// The way that shadows fall.
const SUNLIGHT: Vec2 = vec2(0.6, 1.0);
/// The side of a tile of specks, in CSS pixels.
const TILE: f32 = 256.0;

#[derive(Clone, Copy)]
enum Prop {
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

/// The x and y of each as percentages of the field, and its radius as a percentage of the field's height.
static LANDMARKS: [(Prop, u8, u8, u8); 8] = [
    (Prop::Nest(Team::Red), 7, 50, 12),
    (Prop::Nest(Team::Blue), 93, 50, 12),
    (Prop::Leaf, 28, 1, 9),
    (Prop::Leaf, 76, 99, 10),
    (Prop::Twig, 17, 90, 10),
    (Prop::Clover, 86, 7, 3),
    (Prop::Clover, 3, 20, 3),
    (Prop::Clover, 97, 78, 3),
];

/// `border` is the part of the world whose corners the leaves hang over. `pen` is in screen units.
pub fn paint(pen: &Pen, frame: &Frame, terrain: &Terrain, border: Rect) {
    let (camera, screen, size) = (&frame.camera, frame.screen.area(), terrain.size);
    let middle = camera.to_screen(size * 0.5);
    pen.shade(screen, &pen.radial(middle, 0.0, size.x * 0.66 * camera.zoom, &[LIGHT, SOIL, DARK]));
    grain(pen, middle, screen.max);

    let mut number = 0;
    let mut put = |prop: Prop, at: Vec2, radius: f32| {
        let (centre, scale) = (camera.to_screen(at), radius * camera.zoom);
        if screen.grown(scale * 2.2).contains(centre) {
            pen.at(centre, 0.0, scale, || prop.paint(pen, number, radius / size.y));
        }
        number += 1;
    };
    let rng = &mut Rng::new(3);
    for &(prop, count, radius) in
        &[(Prop::Blotch, 16, 0.16), (Prop::Crack, 10, 0.04), (Prop::Stone, 26, 0.009)]
    {
        for _ in 0..count {
            put(
                prop,
                rng.point_in(Rect::sized(size).grown(size.y * 0.15)),
                size.y * radius * rng.range(0.5, 1.0),
            );
        }
    }
    for &(prop, x, y, radius) in &LANDMARKS {
        put(prop, place(size, x, y), place(size, 0, radius).y);
    }
    let reach = border.size().min_element() * 0.15;
    let mut outward = camera.unturn(Vec2::NEG_ONE);
    for corner in 0..4 {
        put(Prop::Bush(corner), border.centre() + outward * (border.size() * 0.5 + reach * 0.2), reach);
        outward = outward.perp();
    }
    for rock in &terrain.rocks {
        put(Prop::Stone, rock.centre, rock.radius);
    }
}

/// Outlines the ground that a team may deploy on.
pub fn zone(frame: &Frame, size: Vec2, team: Team) {
    let (pen, pixel) = (frame.pen, 1.0 / frame.camera.zoom);
    let width = size.x * 0.5 - NO_MANS_LAND as f32 * PLOT.x;
    let zone = rect(if team == Team::Red { 0.0 } else { size.x - width }, 0.0, width, size.y, 14.0);
    frame.in_world(|| {
        pen.fill(zone, livery(team).lit.fade(0.16));
        pen.dashed(9.0 * pixel, || pen.stroke(zone, PAPER.fade(0.8), 2.5 * pixel));
    });
}

/// Tiles the screen with specks. They move with the point `origin` but keep their size, so one bake serves.
fn grain(pen: &Pen, origin: Vec2, screen: Vec2) {
    let mut y = math::wrap(origin.y, TILE) - TILE / 2.0;
    while y < screen.y + TILE / 2.0 {
        let mut x = math::wrap(origin.x, TILE) - TILE / 2.0;
        while x < screen.x + TILE / 2.0 {
            pen.at(vec2(x, y), 0.0, TILE / 2.0, || {
                pen.layer(Key::new("grain"), Rect::around(Vec2::ZERO, 1.02), &|pen| {
                    speckle(pen, 170, 0.0..2.0, 0.014, &[rgba(0xfff0cc55), SHADE.fade(0.15)]);
                });
            });
            x += TILE;
        }
        y += TILE;
    }
}

/// Strews dots over a square that reaches 1 from the origin, and paints those at one of the `distances`.
fn speckle(pen: &Pen, count: u32, distances: std::ops::Range<f32>, radius: f32, colours: &[Colour]) {
    let rng = &mut Rng::new(count);
    for _ in 0..count {
        let at = rng.point_in(Rect::around(Vec2::ZERO, 1.0));
        if distances.contains(&at.length()) {
            pen.dot(at, radius * rng.range(0.4, 1.0), rng.pick(colours));
        }
    }
}

/// One of a pile of fills: how far it lies along the sunlight and how much smaller it is, in hundredths.
struct Coat(i8, i8, Colour);

static STONE: [Coat; 4] = [
    Coat(24, 0, SHADOW),
    Coat(0, 0, rgb(0x9c8775)),
    Coat(-11, 12, rgb(0xdad1c6)),
    Coat(-5, 18, rgb(0xbcab98)),
];
/// One that lies on another is paler, as it catches more of the light.
static CAPSTONE: [Coat; 4] = [
    Coat(30, 0, SHADOW),
    Coat(0, 0, rgb(0xa8947f)),
    Coat(-11, 12, rgb(0xe8e1d8)),
    Coat(-5, 18, rgb(0xcbbdac)),
];
static NEST: [Coat; 9] = [
    Coat(5, 0, SHADOW),
    Coat(0, 0, rgb(0xc2935c)),
    Coat(4, 24, SHADOW),
    Coat(0, 24, rgb(0xd9b27a)),
    Coat(3, 45, SHADOW),
    Coat(0, 45, rgb(0xebcb96)),
    Coat(1, 64, rgb(0x9a6a3e)),
    Coat(0, 71, rgb(0x5c3620)),
    Coat(-1, 78, rgb(0x24120c)),
];
static TWIG: [Coat; 3] = [Coat(8, 0, SHADOW), Coat(0, 0, rgb(0x6e4529)), Coat(-3, 3, rgb(0x8a5a34))];
static CLOVER: [Coat; 3] = [Coat(26, 0, SHADOW), Coat(0, 0, GREEN[0]), Coat(-7, 14, GREEN[1])];

/// `relief` scales how far the coats differ.
fn pile(pen: &Pen, outline: Shape, relief: f32, coats: &[Coat]) {
    for &Coat(shift, shrink, colour) in coats {
        let (shift, shrink) = (f32::from(shift) * relief / 100.0, f32::from(shrink) * relief / 100.0);
        pen.at(SUNLIGHT * shift, 0.0, 1.0 - shrink, || pen.fill(outline, colour));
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
    fn paint(self, pen: &Pen, number: u32, size: f32) {
        let (rng, is_odd) = (&mut Rng::new(number), number % 2 == 1);
        match self {
            Self::Blotch => {
                lump(pen, rng, 8, 1.0, &[Coat(0, 0, if is_odd { LIGHT } else { DARK }.fade(0.11))])
            }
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
                let lichen = &[SHADE.fade(0.1), WHITE.fade(0.18), GREEN[0].fade(0.35)];
                speckle(pen, (size * 220.0) as u32, 0.3..0.85, 0.05, lichen);
            }
            Self::Nest(team) => {
                lump(pen, rng, 16, 1.0, &NEST);
                speckle(pen, 110, 0.5..1.15, 0.028, &[rgb(0xf3dcae), DARK]);
                pen.stroke(circle(Vec2::ZERO, 0.46), livery(team).base, 0.065);
            }
            Self::Leaf if is_odd => leaf(pen, -0.5, 1.6, &[rgb(0xb8642c), rgb(0xd98a3c)]),
            Self::Leaf => leaf(pen, 2.7, 1.6, &[rgb(0xb08a2c), rgb(0xd1ad44)]),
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
                    let (length, colours) = if index < 3 { (2.0, &DEEP_GREEN) } else { (1.6, &GREEN) };
                    leaf(pen, inward + turn, length * rng.range(0.85, 1.05), colours);
                }
            }
        }
    }
}

/// From its stalk at the origin.
fn leaf(pen: &Pen, angle: f32, length: f32, &[colour, lit]: &[Colour; 2]) {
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
