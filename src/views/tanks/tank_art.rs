//! Paints a tank of any [`Model`], in tiles, facing right.

use std::hash::Hash;

use pursuit_sim::{Rect, Vec2, vec2};

use super::art::{ICE, OUTLINE, inked, overpaint};
use super::models::Model;
use crate::draw::palette::WHITE;
use crate::draw::shape::{Shape, rect, star};
use crate::draw::{Key, Pen, rgb};

/// Tread positions in one cycle.
pub const TREAD_POSES: u8 = 3;
const BOUNDS: Rect = Rect::new(-1.05, -1.05, 2.6, 2.1);

#[derive(Clone, Copy, Hash)]
pub enum Finish {
    Plain,
    Struck,
    Frozen,
    Wrecked,
}

impl Model {
    pub fn stamp(&'static self, pen: &Pen, finish: Finish, tread: u8) {
        pen.sprite(self.key().with((finish, tread)), BOUNDS, &|pen| {
            paint(pen, self, f32::from(tread) / f32::from(TREAD_POSES));
            match finish {
                Finish::Plain => {}
                Finish::Struck => overpaint(pen, WHITE),
                Finish::Frozen => overpaint(pen, ICE.fade(0.6)),
                Finish::Wrecked => overpaint(pen, OUTLINE.fade(0.72)),
            }
        });
    }

    /// For the HUD, where it keeps its size and angle.
    pub fn draw_icon(&'static self, pen: &Pen, at: Vec2, angle: f32, size: f32) {
        let key = self.key().with(("icon", angle.to_bits()));
        pen.at(at, angle, size, || pen.layer(key, BOUNDS, &|pen| paint(pen, self, 0.0)));
    }

    pub fn draw_portrait(&'static self, pen: &Pen, at: Vec2, size: f32) {
        pen.at(at, 0.0, size, || {
            pen.layer(self.key().with("portrait"), Rect::around(Vec2::ZERO, 1.7), &|pen| {
                pen.halo(Vec2::ZERO, 1.7, self.base, 0.45);
                paint(pen, self, 0.0);
            });
        });
    }

    fn key(&'static self) -> Key {
        Key::new("tank").with(std::ptr::from_ref(self))
    }
}

/// `tread` is how far through their cycle the treads are, 0–1.
fn paint(pen: &Pen, model: &Model, tread: f32) {
    for side in [1.0, -1.0] {
        for &area in model.tracks {
            let track = Shape::Rect { area, corner: 0.12 };
            pen.stretched(1.0, side, || {
                inked(pen, track, rgb(0x3a4358));
                pen.inside(track, || {
                    for link in -6..5 {
                        pen.fill(rect((link as f32 + tread) * 0.2, 0.0, 0.09, 1.0, 0.0), rgb(0x79849e));
                    }
                });
            });
        }
    }
    let plate = |outline: &'static str, colour, bevel: f32| {
        inked(pen, outline.into(), colour);
        pen.crescent(outline, bevel, 0.0, model.dark);
        pen.crescent(outline, -bevel, 0.0, model.lit);
    };
    plate(model.hull, model.base.mix(model.dark, 0.42), 0.08);
    inked(pen, model.barrels.into(), rgb(0xeef2fa));
    pen.crescent(model.barrels, 0.0, -0.08, rgb(0x93a0ba));
    plate(model.fittings, model.base, 0.04);
    plate(model.turret, model.base, 0.1);
    pen.at(vec2(model.hatch, 0.0), 0.0, 1.0, || {
        if let Some(points) = model.badge {
            pen.fill(star(points, 0.31, 0.13, 0.0), WHITE);
        } else {
            pen.dot(Vec2::ZERO, 0.18, model.dark);
            pen.dot(Vec2::ZERO, 0.1, model.lit);
        }
    });
}
