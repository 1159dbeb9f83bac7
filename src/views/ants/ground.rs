//! The soil, and where its props lie. It is all flat fills with no clipping, so that a camera on the move
//! can afford to paint it in every frame.

use pursuit_games::ants::placement::{NO_MANS_LAND, PLOT};
use pursuit_games::ants::terrain::Terrain;
use pursuit_sim::{Rect, Rng, Team, Vec2, math, vec2};

use super::anatomy::colours_of;
use super::props::{DARK, LIGHT, Prop, SHADE, speckle};
use crate::draw::palette::PAPER;
use crate::draw::shape::rect;
use crate::draw::{Colour, Frame, Key, Pen, rgb, rgba};

const SOIL: Colour = rgb(0xd4ab74);
/// The side of a tile of specks, in CSS pixels.
const TILE: f32 = 256.0;

struct Landmark {
    prop: Prop,
    /// As shares of the field's width and height.
    at: Vec2,
    /// As a share of the field's height.
    radius: f32,
}

static LANDMARKS: [Landmark; 8] = [
    Landmark { prop: Prop::Nest(Team::Red), at: vec2(0.07, 0.5), radius: 0.12 },
    Landmark { prop: Prop::Nest(Team::Blue), at: vec2(0.93, 0.5), radius: 0.12 },
    Landmark { prop: Prop::Leaf, at: vec2(0.28, 0.01), radius: 0.09 },
    Landmark { prop: Prop::Leaf, at: vec2(0.76, 0.99), radius: 0.1 },
    Landmark { prop: Prop::Twig, at: vec2(0.17, 0.9), radius: 0.1 },
    Landmark { prop: Prop::Clover, at: vec2(0.86, 0.07), radius: 0.03 },
    Landmark { prop: Prop::Clover, at: vec2(0.03, 0.2), radius: 0.03 },
    Landmark { prop: Prop::Clover, at: vec2(0.97, 0.78), radius: 0.03 },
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
    for landmark in &LANDMARKS {
        put(landmark.prop, size * landmark.at, size.y * landmark.radius);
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
        pen.fill(zone, colours_of(team).lit.fade(0.16));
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
