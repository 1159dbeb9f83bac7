//! The soil and all that lies on it. Light comes from the top left of the screen, however the field is turned.

use super::anatomy::livery;
use crate::draw::palette::{PAPER, WHITE};
use crate::draw::shape::{Path, Shape, circle, rect};
use crate::draw::{Camera, Colour, Key, Pen, rgb, rgba};
use crate::games::ants::muster::{NO_MANS_LAND, PLOT};
use crate::games::ants::terrain::Terrain;
use crate::sim::math::{self, TAU};
use crate::sim::{Rect, Rng, Team, Vec2, vec2};

pub const LIGHT: Colour = rgb(0xe8c994);
const SOIL: Colour = rgb(0xd4ab74);
const DARK: Colour = rgb(0xa97a4c);
pub const SHADE: Colour = rgb(0x4a2c1c);
const LEAF: &str = "M0 0C.12-.36 .62-.38 1 0C.62 .34 .12 .36 0 0Z";
const GREEN: [Colour; 2] = [rgb(0x4f8f3c), rgb(0x68a646)];

/// A picture of the field. The pen is in screen units.
pub struct Ground<'a> {
    pub pen: &'a Pen,
    pub camera: Camera,
    pub terrain: &'a Terrain,
    pub screen: Rect,
}

impl Ground<'_> {
    /// `border` is the part of the world whose corners the leaves hang over.
    pub fn paint(&self, border: Rect, has_grain: bool) {
        let (pen, size) = (self.pen, self.terrain.size);
        let radius = size.x * 0.66 * self.camera.zoom;
        pen.shade(
            self.screen,
            &pen.radial(self.camera.to_screen(size * 0.5), 0.0, radius, &[LIGHT, SOIL, DARK]),
        );
        if has_grain {
            self.grain();
        }
        for (team, x) in [(Team::Red, 0.075), (Team::Blue, 0.925)] {
            self.prop(size * vec2(x, 0.5), size.y * 0.125, Key::new("nest").with(team as u32), &|pen| {
                nest(pen, team)
            });
        }
        for (index, (x, y)) in
            (0..).zip([(0.24, 0.03), (0.8, 0.96), (0.17, 0.9), (0.86, 0.07), (0.03, 0.2), (0.97, 0.78)])
        {
            self.prop(size * vec2(x, y), size.y * 0.1, Key::new("litter").with(index), &|pen| {
                litter(pen, index)
            });
        }
        for (index, rock) in (0..).zip(&self.terrain.rocks) {
            let key = Key::new("rock").with(index).with(rock.radius as u32);
            self.prop(rock.centre, rock.radius, key, &|pen| boulder(pen, index, rock.radius));
        }
        for (index, side) in (0..).zip([vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)]) {
            let reach = border.size().min_element() * 0.15;
            let corner = border.centre() - self.camera.unturn(side) * (border.size() * 0.5 - reach * 0.6);
            self.prop(corner, reach, Key::new("bush").with(index), &|pen| bush(pen, index, side));
        }
    }

    /// Outlines the ground that a team may deploy on.
    pub fn zone(&self, team: Team) {
        let size = self.terrain.size;
        let width = size.x * 0.5 - NO_MANS_LAND as f32 * PLOT.x;
        let zone = rect(if team == Team::Red { 0.0 } else { size.x - width }, 0.0, width, size.y, 14.0);
        self.pen.transformed(self.camera.transform(), || {
            self.pen.fill(zone, livery(team).lit.fade(0.16));
            self.pen.dashed(9.0 / self.camera.zoom, || {
                self.pen.stroke(zone, PAPER.fade(0.8), 2.5 / self.camera.zoom)
            });
        });
    }

    /// Stamps something that is painted upright, within about 1.4 of the origin, `radius` world units to 1.
    fn prop(&self, at: Vec2, radius: f32, key: Key, paint: &dyn Fn(&Pen)) {
        let (centre, scale) = (self.camera.to_screen(at), radius * self.camera.zoom);
        if Rect::around(centre, scale * 1.4).overlaps(&self.screen) {
            self.pen.at(centre, 0.0, scale, || self.pen.sprite(key, Rect::around(Vec2::ZERO, 1.4), paint));
        }
    }

    /// Tiles the screen with specks. The tile doubles as the view draws back, so there are never many.
    fn grain(&self) {
        let mut side = 360.0 * self.camera.zoom;
        while side < 256.0 {
            side *= 2.0;
        }
        let origin = self.camera.to_screen(Vec2::ZERO);
        let (first, end) = ((-origin / side).floor(), (self.screen.max - origin) / side);
        for row in first.y as i32..=end.y.floor() as i32 {
            for column in first.x as i32..=end.x.floor() as i32 {
                let turn = (row * 3 + column) as f32 * TAU / 4.0;
                self.pen.at(
                    origin + (vec2(column as f32, row as f32) + 0.5) * side,
                    turn,
                    side / 360.0,
                    || {
                        self.pen.sprite(Key::new("grain"), Rect::around(Vec2::ZERO, 180.0), &specks);
                    },
                );
            }
        }
    }
}

fn lump(rng: &mut Rng, centre: Vec2, radius: f32, corners: u32, roughness: f32) -> Path {
    let corner = |index| {
        centre
            + math::direction(index as f32 * TAU / corners as f32)
                * radius
                * (1.0 + rng.range(-roughness, roughness))
    };
    let path = Path::default();
    path.add(Shape::Blob(&(0..corners).map(corner).collect::<Vec<_>>(), 0.4));
    path
}

fn specks(pen: &Pen) {
    let rng = &mut Rng::new(4);
    let mut scatter = |count: u32, radius: f32, paint: &dyn Fn(&mut Rng, Vec2, f32, usize)| {
        for index in 0..count {
            let (at, size) =
                (rng.point_in(Rect::around(Vec2::ZERO, 178.0 - radius * 1.2)), radius * rng.range(0.4, 1.0));
            paint(rng, at, size, index as usize % 2);
        }
    };
    scatter(7, 70.0, &|rng, at, size, odd| {
        pen.fill(&lump(rng, at, size, 10, 0.2), [LIGHT.fade(0.14), DARK.fade(0.08)][odd])
    });
    scatter(380, 1.5, &|_, at, size, odd| pen.dot(at, size, [rgba(0xfff0cc55), SHADE.fade(0.15)][odd]));
    scatter(2, 50.0, &|_, at, turn, _| {
        pen.at(at, turn, 1.0, || {
            pen.stroke("M0 0l14 5l9-7l16 4l10-5M23-2l3-12l9-5M14 5l2 11", SHADE.fade(0.13), 1.3)
        });
    });
    scatter(7, 4.5, &|rng, at, size, _| {
        pen.at(at, 0.0, size, || stone(pen, &lump(rng, Vec2::ZERO, 1.0, 7, 0.2), 1.0))
    });
}

/// `relief` is how tall it stands for its width.
fn stone(pen: &Pen, outline: &Path, relief: f32) {
    let tone = rgb(0xbcab98);
    pen.at(vec2(0.16, 0.26) * relief, 0.0, 1.0, || pen.fill(outline, SHADE.fade(0.3)));
    pen.fill(outline, tone);
    pen.crescent(outline, -0.2 * relief, -0.28 * relief, tone.mix(SHADE, 0.28));
    pen.crescent(outline, 0.08 * relief, 0.12 * relief, tone.mix(WHITE, 0.45));
}

fn boulder(pen: &Pen, seed: u32, radius: f32) {
    // A large one is flatter and truer to its circle, so that ants neither climb it nor skirt thin air.
    let (rng, relief) = (&mut Rng::new(seed), math::clamp(5.5 / radius.sqrt(), 0.3, 1.0));
    stone(pen, &lump(rng, Vec2::ZERO, 1.02, (6.0 / relief) as u32 + 1, 0.13 * relief), relief);
    // Stones of its own, heaped on top, give a large one some height.
    for (centre, size) in [(vec2(-0.2, -0.2), 0.56), (vec2(0.44, 0.3), 0.26)] {
        if radius * size > 24.0 {
            pen.at(centre, 0.0, size, || stone(pen, &lump(rng, Vec2::ZERO, 1.0, 7, 0.16), 0.4));
        }
    }
    for patch in 0..(radius / 5.0) as usize {
        let (at, size) = (rng.direction() * rng.range(0.3, 0.85), rng.range(0.015, 0.06));
        pen.dot(at, size, [SHADE.fade(0.1), WHITE.fade(0.18), GREEN[0].fade(0.35)][patch % 3]);
    }
}

fn nest(pen: &Pen, team: Team) {
    let rng = &mut Rng::new(team as u32);
    for (radius, colour) in [
        (1.0, 0xc2935c),
        (0.76, 0xd9b27a),
        (0.55, 0xebcb96),
        (0.36, 0x9a6a3e),
        (0.29, 0x5c3620),
        (0.22, 0x24120c),
    ] {
        let terrace = lump(rng, Vec2::ZERO, radius, 16, 0.05);
        pen.at(vec2(0.035, 0.055) * radius, 0.0, 1.0, || pen.fill(&terrace, SHADE.fade(0.22)));
        pen.fill(&terrace, rgb(colour));
    }
    for crumb in 0..130 {
        pen.dot(
            rng.direction() * rng.range(0.4, 1.13),
            rng.range(0.011, 0.028),
            [rgb(0xf3dcae), DARK][crumb % 2],
        );
    }
    pen.stroke(circle(Vec2::ZERO, 0.46), livery(team).base, 0.065);
}

fn leaf(pen: &Pen, stalk: Vec2, angle: f32, length: f32, [colour, lit]: [Colour; 2]) {
    pen.at(stalk + vec2(0.05, 0.08), angle, length, || pen.fill(LEAF, SHADE.fade(0.28)));
    pen.at(stalk, angle, length, || {
        pen.fill(LEAF, colour);
        pen.fill("M0 0C.12-.36 .62-.38 1 0Z", lit);
        let veins = "M.24-.2L.1 0l.14 .2M.42-.25L.25 0l.17 .23M.56-.23L.4 0l.16 .21M.68-.18L.55 0l.13 .17M.79-.13L.7 0l.09 .12";
        pen.stroke(veins, SHADE.fade(0.16), 0.012);
        pen.stroke("M-.14 .02Q0 0 .9 0", lit.mix(WHITE, 0.25), 0.016);
    });
}

/// Two dead leaves, a twig, and then clover.
fn litter(pen: &Pen, index: u32) {
    match index {
        0 => leaf(pen, vec2(0.6, -0.3), 2.7, 1.4, [rgb(0xb08a2c), rgb(0xd1ad44)]),
        1 => leaf(pen, vec2(-0.7, 0.4), -0.5, 1.6, [rgb(0xb8642c), rgb(0xd98a3c)]),
        2 => {
            for (shift, colour, width) in
                [(0.08, SHADE.fade(0.28), 0.17), (0.0, rgb(0x6e4529), 0.17), (-0.04, rgb(0x946238), 0.06)]
            {
                pen.at(vec2(0.6, 1.0) * shift, 0.0, 1.0, || {
                    pen.stroke("M-1-.4L0 0L.9-.08M0 0L.56 .5", colour, width)
                });
            }
        }
        _ => {
            for (shift, colour) in [(vec2(0.06, 0.08), SHADE.fade(0.25)), (Vec2::ZERO, GREEN[1])] {
                for lobe in 0..3 {
                    pen.at(shift, (index + lobe * 2) as f32 * 1.047, 0.3, || {
                        pen.fill("M0 0C.3-.6 1.15-.7 1-.05C1.15 .7 .3 .6 0 0Z", colour);
                        pen.fill("M0 0L1-.05C1.15 .7 .3 .6 0 0Z", SHADE.fade(0.14));
                    });
                }
            }
        }
    }
}

/// Leaves that reach in from a corner of the screen, toward `side`.
fn bush(pen: &Pen, seed: u32, side: Vec2) {
    let (rng, deep) = (&mut Rng::new(seed), [rgb(0x2c5f34), rgb(0x39733a)]);
    for (turn, length, colours) in
        [(-0.62, 2.0, deep), (0.62, 2.0, deep), (0.0, 2.1, deep), (-0.32, 1.6, GREEN), (0.34, 1.6, GREEN)]
    {
        leaf(pen, side * -0.8, math::angle_of(side) + turn, length * rng.range(0.85, 1.05), colours);
    }
}
