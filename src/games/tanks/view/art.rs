//! Tanks, the base, power-ups and fire, in tiles. Everything faces right.

use crate::draw::hud::{HEART, SHIELD, SNOWFLAKE};
use crate::draw::palette::{AQUA, DANGER, GOLD, PAPER, WHITE};
use crate::draw::shape::{Shape, rect, star};
use crate::draw::{Blend, Colour, Key, Pen, rgb};
use crate::games::tanks::powers::Power;
use crate::sim::math::{self, TAU};
use crate::sim::{Rect, Rng, Vec2, vec2};

pub const OUTLINE: Colour = rgb(0x0e1220);
pub const ICE: Colour = rgb(0xbfeaff);
/// Tread positions in one cycle.
pub const TREAD_POSES: u32 = 3;
/// The first player's place in [`MODELS`]. The second's is next.
pub const PLAYER_MODEL: usize = 4;

pub struct Model {
    pub base: Colour,
    pub lit: Colour,
    dark: Colour,
    /// Each track or wheel of one side: its middle, length, width and distance from the centre line.
    tracks: &'static [[f32; 4]],
    hull: &'static str,
    /// Skirts or coils, over the hull and barrels.
    fittings: &'static str,
    turret: &'static str,
    hatch: f32,
    /// Each barrel's offset, length and width.
    barrels: &'static [[f32; 3]],
}

const HERO: Model = Model {
    base: rgb(0x7fe04e),
    lit: rgb(0xd0ff94),
    dark: rgb(0x2c8040),
    tracks: &[[0.0, 1.76, 0.42, 0.68]],
    hull: "M-.78-.52H.5L.8-.28V.28L.5 .52H-.78Z",
    fittings: "",
    turret: "M.38 0A.46 .43 0 1 0-.54 0A.46 .43 0 1 0 .38 0Z",
    hatch: -0.08,
    barrels: &[[0.0, 1.3, 0.18]],
};

/// The four enemies in the order of their kinds, then the two players.
pub static MODELS: [Model; 6] = [
    Model {
        base: rgb(0xb9c0cc),
        lit: rgb(0xf0f3f8),
        dark: rgb(0x727b8f),
        tracks: &[[0.0, 1.62, 0.4, 0.64]],
        hull: "M-.68-.5H.68V.5H-.68Z",
        turret: "M-.42-.2q0-.13 .14-.13H.14q.14 0 .14 .13V.2q0 .13-.14 .13H-.28q-.14 0-.14-.13Z",
        barrels: &[[0.0, 1.12, 0.19]],
        ..HERO
    },
    Model {
        base: rgb(0xffcc33),
        lit: rgb(0xfff0a0),
        dark: rgb(0xc4851a),
        tracks: &[[-0.52, 0.62, 0.36, 0.66], [0.48, 0.52, 0.32, 0.52]],
        hull: "M-.9-.54L-.3-.46L.45-.36L.98 0L.45 .36L-.3 .46L-.9 .54L-.7 0Z",
        fittings: "",
        turret: "M.14 0A.32 .27 0 1 0-.5 0A.32 .27 0 1 0 .14 0Z",
        hatch: -0.2,
        barrels: &[[0.0, 0.72, 0.12]],
    },
    Model {
        base: rgb(0x2cc6e0),
        lit: rgb(0xa5f4ff),
        dark: rgb(0x177ca3),
        tracks: &[[0.0, 1.3, 0.4, 0.68]],
        hull: "M-.85-.34L-.55-.56H.3L.6-.3V.3L.3 .56H-.55L-.85 .34Z",
        fittings: "M.5-.2h.11v.4h-.11ZM.72-.2h.11v.4h-.11ZM.94-.2h.11v.4h-.11Z",
        turret: "M-.7-.26L-.35-.44L.26-.24V.24L-.35 .44L-.7 .26Z",
        hatch: -0.26,
        barrels: &[[0.0, 1.42, 0.24]],
    },
    Model {
        base: rgb(0xd946b8),
        lit: rgb(0xff9fe4),
        dark: rgb(0x8a2482),
        tracks: &[[0.0, 1.9, 0.5, 0.7]],
        hull: "M-.86-.62H.86V.62H-.86Z",
        fittings: "M-.78-.92h.46v.4h-.46ZM-.23-.92h.46v.4h-.46ZM.32-.92h.46v.4h-.46Z\
                   M-.78 .52h.46v.4h-.46ZM-.23 .52h.46v.4h-.46ZM.32 .52h.46v.4h-.46Z",
        turret: "M.44 .22L.12 .54H-.32L-.64 .22V-.22L-.32-.54H.12L.44-.22Z",
        hatch: -0.1,
        barrels: &[[-0.2, 1.3, 0.2], [0.2, 1.3, 0.2]],
    },
    HERO,
    Model { base: rgb(0xff8a4c), lit: rgb(0xffd0a0), dark: rgb(0xb03c1c), ..HERO },
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coat {
    Plain,
    Flash,
    Frost,
    Burnt,
}

#[inline(never)]
pub fn tank(pen: &Pen, model: usize, pose: u8, coat: Coat) {
    let bounds = Rect::new(-1.05, -1.05, 2.6, 2.1);
    pen.pose(Key::new("tank").with(model as u32).with(coat as u32), pose, bounds, &|pen| {
        paint_tank(pen, model, pose);
        let tint = [WHITE.fade(0.0), WHITE, ICE.fade(0.6), OUTLINE.fade(0.72)][coat as usize];
        pen.blended(Blend::Atop, || pen.fill(bounds.grown(1.0), tint));
    });
}

/// For a bake. [`tank`] is its sprite.
pub fn paint_tank(pen: &Pen, index: usize, pose: u8) {
    let model = &MODELS[index];
    let part = |shape: Shape, colour| {
        pen.stroke(shape, OUTLINE, 0.1);
        pen.fill(shape, colour);
    };
    let plate = |outline: &'static str, colour, bevel: f32| {
        part(outline.into(), colour);
        pen.crescent(outline, bevel, 0.0, model.dark);
        pen.crescent(outline, -bevel, 0.0, model.lit);
    };
    for &[middle, length, width, out] in model.tracks {
        for y in [-out, out] {
            let track = rect(middle - length / 2.0, y - width / 2.0, length, width, 0.12);
            part(track, rgb(0x3a4358));
            pen.inside(track, || {
                for link in 0..11 {
                    let x = (link as f32 + f32::from(pose) / TREAD_POSES as f32) * 0.2 - 1.18;
                    pen.fill(rect(x, -1.0, 0.09, 2.0, 0.0), rgb(0x79849e));
                }
            });
        }
    }
    plate(model.hull, model.base.mix(model.dark, 0.42), 0.08);
    for &[offset, length, width] in model.barrels {
        for (from, half, colour, shade) in [
            (0.0, width * 0.5, rgb(0xeef2fa), rgb(0x93a0ba)),
            (length - 0.22, width * 0.66, model.base, model.dark),
        ] {
            let tube = rect(from, offset - half, length - from, half * 2.0, 0.03);
            part(tube, colour);
            pen.crescent(tube, 0.0, width * -0.4, shade);
        }
    }
    plate(model.fittings, model.base, 0.04);
    plate(model.turret, model.base, 0.1);
    pen.at(vec2(model.hatch, 0.0), 0.0, 1.0, || {
        if index >= PLAYER_MODEL {
            // The players differ by their badges as well as their colours.
            pen.fill(star(if index == PLAYER_MODEL { 5 } else { 4 }, 0.31, 0.13, 0.0), WHITE);
        } else {
            pen.dot(Vec2::ZERO, 0.18, model.dark);
            pen.dot(Vec2::ZERO, 0.1, model.lit);
        }
    });
}

/// The base's emblem: a tower with a beacon burning on it.
pub fn emblem(pen: &Pen) {
    const TOWER: &str = "M-.5-.3h.22v.14h.16v-.14h.24v.14h.16v-.14H.5V.04L.34 .16L.4 .54H.56V.7H-.56V.54H-.4L-.34 .16L-.5 .04Z";
    pen.fill(
        "M.04-.8Q.3-.56 .22-.44Q.16-.34 0-.34Q-.24-.36-.22-.52L-.14-.64L-.08-.56Q-.08-.7 .04-.8Z",
        rgb(0xff8a30),
    );
    pen.fill("M.02-.6Q.18-.38 0-.36Q-.14-.4 .02-.6Z", PAPER);
    pen.fill(TOWER, GOLD);
    pen.inside(Rect::new(0.0, -1.0, 1.0, 2.0), || pen.fill(TOWER, rgb(0xf0a828)));
    pen.fill("M-.13 .56V.34a.13 .13 0 0 1 .26 0V.56Z", OUTLINE);
}

pub fn base(pen: &Pen, is_standing: bool) {
    pen.sprite(Key::new("base").with(is_standing.into()), Rect::around(Vec2::ZERO, 1.0), &|pen| {
        badge(pen, 0.9, rgb(0xc4851a));
        pen.halo(vec2(0.0, -0.2), 0.7, GOLD, 0.5);
        emblem(pen);
        if !is_standing {
            pen.stroke("M.2-.9L-.1-.2L.2 .1L-.2 .9M-.9 0L-.1-.2M.2 .1L.9 .3", OUTLINE, 0.14);
            pen.blended(Blend::Atop, || pen.dot(Vec2::ZERO, 2.0, rgb(0x23232e).fade(0.75)));
        }
    });
}

pub fn power_colour(power: Power) -> Colour {
    [GOLD, AQUA, ICE, rgb(0xff8a30), rgb(0xbcc9de), DANGER][power as usize]
}

pub fn pickup(pen: &Pen, power: Power) {
    pen.sprite(Key::new("pickup").with(power as u32), Rect::around(Vec2::ZERO, 0.8), &|pen| {
        let colour = power_colour(power);
        badge(pen, 0.72, colour);
        pen.at(Vec2::ZERO, 0.0, 0.05, || match power {
            Power::Cannon => pen.fill(star(5, 11.0, 5.0, -TAU / 4.0), colour),
            Power::Shield => pen.fill(SHIELD, colour),
            Power::Freeze => pen.stroke(SNOWFLAKE, colour, 2.0),
            Power::Bomb => {
                pen.stroke("M2-2L5-6Q7-9 9-7", PAPER, 2.0);
                pen.dot(vec2(-1.5, 2.0), 7.5, colour);
            }
            Power::Steel => pen.fill("M-9-8h4v4h3v-4h4v4h3v-4h4V9H3V4a3 3 0 0 0-6 0V9H-9Z", colour),
            Power::Life => pen.fill(HEART, colour),
        });
    });
}

fn badge(pen: &Pen, reach: f32, rim: Colour) {
    let plaque = rect(-reach, -reach, reach * 2.0, reach * 2.0, 0.28);
    pen.fill(plaque, OUTLINE);
    pen.stroke(plaque, rim, 0.09);
}

pub fn shell(pen: &Pen, colour: Colour) {
    pen.sprite(Key::new("shell").with(colour.0), Rect::new(-2.0, -0.9, 2.9, 1.8), &|pen| {
        pen.shade(
            "M0-.17L-2 0L0 .17Z",
            &pen.linear(Vec2::ZERO, vec2(-2.0, 0.0), &[colour, colour.fade(0.0)]),
        );
        pen.halo(Vec2::ZERO, 0.9, colour, 0.9);
        pen.fill("M-.26-.15H0Q.2-.12 .28 0Q.2 .12 0 .15H-.26Z", WHITE);
    });
}

pub fn muzzle_flash(pen: &Pen) {
    pen.fill("M1.25 0l.2-.42l.16 .26L2.2 0l-.59 .16l-.16 .26Z", GOLD);
    pen.fill("M1.25 0l.2-.16l.4 .16l-.4 .16Z", WHITE);
}

/// About two tiles in radius.
pub fn fireball(pen: &Pen) {
    let mut rng = Rng::new(6);
    let mut spikes = [Vec2::ZERO; 22];
    for (index, spike) in spikes.iter_mut().enumerate() {
        let length = if index % 2 == 0 { rng.range(1.25, 2.05) } else { rng.range(0.7, 0.95) };
        *spike = math::direction(index as f32 * TAU / 22.0) * length;
    }
    for (colour, scale) in [(rgb(0xf0482a), 1.0), (rgb(0xff9a2e), 0.76), (rgb(0xffe066), 0.53), (WHITE, 0.3)]
    {
        pen.at(Vec2::ZERO, (1.0 - scale) * 0.25, scale, || pen.fill(Shape::Polygon(&spikes), colour));
    }
}
