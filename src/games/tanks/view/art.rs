//! Tanks, the base, power-ups, bushes and fire, in tiles. Everything faces right.

use crate::draw::hud::{HEART, SHIELD, SNOWFLAKE};
use crate::draw::palette::{AQUA, CLEAR, DANGER, GOLD, PAPER, WHITE};
use crate::draw::shape::{Shape, rect, star};
use crate::draw::{Blend, Colour, Key, Pen, rgb, rgba};
use crate::games::tanks::geometry::squares;
use crate::sim::math::TAU;
use crate::sim::{Rect, Rng, Vec2, vec2};

pub const OUTLINE: Colour = rgb(0x0e1220);
const ICE: Colour = rgb(0xbfeaff);
pub const FLAME: Colour = rgb(0xff8a30);
/// Tread positions in one cycle.
pub const TREAD_POSES: usize = 3;
/// The first player's place in [`MODELS`]. The second's is next.
pub const PLAYER_MODEL: usize = 4;
pub static POWER_COLOURS: [Colour; 6] = [GOLD, AQUA, ICE, FLAME, rgb(0xbcc9de), DANGER];

/// A family of baked pictures. Declare each as a `static`: its address names it.
pub struct Art {
    paint: fn(&Pen, usize),
    bounds: Rect,
    /// Laid over what is painted.
    tint: Colour,
    /// Whether it keeps its size and angle, and so can be stamped pixel for pixel.
    is_steady: bool,
}

impl Art {
    const fn new(paint: fn(&Pen, usize), reach: f32) -> Self {
        Self { paint, bounds: Rect::around(Vec2::ZERO, reach), tint: CLEAR, is_steady: false }
    }

    /// Draws the picture numbered `which`.
    pub fn draw(&self, pen: &Pen, which: usize, at: Vec2, angle: f32, scale: f32) {
        let key = Key::new("tanks").with(std::ptr::from_ref(self).addr() as u32).with(which as u32);
        let paint = |pen: &Pen| {
            (self.paint)(pen, which);
            pen.blended(Blend::Atop, || pen.dot(Vec2::ZERO, 4.0, self.tint));
        };
        pen.at(at, angle, scale, || {
            if self.is_steady {
                pen.layer(key.with(angle.to_bits()), self.bounds, &paint);
            } else {
                pen.sprite(key, self.bounds, &paint);
            }
        });
    }
}

/// Numbered by model, and again for each further position of the treads.
const ANY_TANK: Art = Art { bounds: Rect::new(-1.05, -1.05, 2.6, 2.1), ..Art::new(tank, 0.0) };
pub static TANK: Art = ANY_TANK;
pub static STRUCK_TANK: Art = Art { tint: WHITE, ..ANY_TANK };
pub static FROZEN_TANK: Art = Art { tint: ICE.fade(0.6), ..ANY_TANK };
pub static WRECK: Art = Art { tint: OUTLINE.fade(0.72), ..ANY_TANK };
pub static TANK_ICON: Art = Art { is_steady: true, ..ANY_TANK };
pub static PORTRAIT: Art = Art { is_steady: true, ..Art::new(portrait, 1.7) };
pub static BASE: Art = Art::new(base, 1.0);
pub static RUIN: Art = Art { tint: rgb(0x23232e).fade(0.75), ..Art::new(ruin, 1.0) };
/// Numbered by power.
pub static PICKUP: Art = Art::new(pickup, 0.8);
/// The enemy's, then the players'.
pub static SHELL: Art = Art { bounds: Rect::new(-2.0, -0.9, 2.9, 1.8), ..Art::new(shell, 0.0) };
/// The bushes of one block. The low four bits say which tiles have one, the first highest. The rest vary it.
pub static THICKET: Art = Art { is_steady: true, ..Art::new(thicket, 1.5) };

pub struct Model {
    pub base: Colour,
    pub lit: Colour,
    dark: Colour,
    /// The tracks or wheels of one side.
    tracks: &'static [Rect],
    hull: &'static str,
    barrels: &'static str,
    /// Muzzles, skirts and coils, over the hull and barrels.
    fittings: &'static str,
    turret: &'static str,
    hatch: f32,
}

const HERO: Model = Model {
    base: rgb(0x7fe04e),
    lit: rgb(0xd0ff94),
    dark: rgb(0x2c8040),
    tracks: &[Rect::new(-0.875, 0.47, 1.75, 0.42)],
    hull: "M-.78-.52H.5L.8-.28V.28L.5 .52H-.78Z",
    barrels: "M0-.09H1.1V.09H0Z",
    fittings: "M1.08-.12h.22v.24h-.22Z",
    turret: "M.38 0A.46 .43 0 1 0-.54 0A.46 .43 0 1 0 .38 0Z",
    hatch: -0.08,
};

/// The four enemies in the order of their kinds, then the two players.
pub static MODELS: [Model; 6] = [
    Model {
        base: rgb(0xb9c0cc),
        lit: rgb(0xf0f3f8),
        dark: rgb(0x727b8f),
        tracks: &[Rect::new(-0.8125, 0.4375, 1.625, 0.40625)],
        hull: "M-.68-.5H.68V.5H-.68Z",
        fittings: "M.9-.12h.22v.24h-.22Z",
        turret: "M-.42-.2q0-.13 .14-.13H.14q.14 0 .14 .13V.2q0 .13-.14 .13H-.28q-.14 0-.14-.13Z",
        ..HERO
    },
    Model {
        base: rgb(0xffcc33),
        lit: rgb(0xfff0a0),
        dark: rgb(0xc4851a),
        tracks: &[Rect::new(-0.8125, 0.5, 0.625, 0.34375), Rect::new(0.25, 0.375, 0.5, 0.3125)],
        hull: "M-.9-.54L-.3-.46L.45-.36L.98 0L.45 .36L-.3 .46L-.9 .54L-.7 0Z",
        barrels: "M0-.06H.5V.06H0Z",
        fittings: "M.5-.08h.22v.16h-.22Z",
        turret: "M.14 0A.32 .27 0 1 0-.5 0A.32 .27 0 1 0 .14 0Z",
        hatch: -0.2,
    },
    Model {
        base: rgb(0x2cc6e0),
        lit: rgb(0xa5f4ff),
        dark: rgb(0x177ca3),
        tracks: &[Rect::new(-0.625, 0.5, 1.25, 0.375)],
        hull: "M-.85-.34L-.55-.56H.3L.6-.3V.3L.3 .56H-.55L-.85 .34Z",
        barrels: "M0-.12H1.2V.12H0Z",
        fittings: "M.5-.2h.11v.4h-.11ZM.72-.2h.11v.4h-.11ZM.94-.2h.11v.4h-.11ZM1.2-.16h.22v.32h-.22Z",
        turret: "M-.7-.26L-.35-.44L.26-.24V.24L-.35 .44L-.7 .26Z",
        hatch: -0.26,
    },
    Model {
        base: rgb(0xd946b8),
        lit: rgb(0xff9fe4),
        dark: rgb(0x8a2482),
        tracks: &[Rect::new(-0.9375, 0.4375, 1.875, 0.5)],
        hull: "M-.86-.62H.86V.62H-.86Z",
        barrels: "M0-.3H1.1V-.1H0ZM0 .1H1.1V.3H0Z",
        fittings: "M-.78-.92h.46v.4h-.46ZM-.23-.92h.46v.4h-.46ZM.32-.92h.46v.4h-.46Z\
                   M-.78 .52h.46v.4h-.46ZM-.23 .52h.46v.4h-.46ZM.32 .52h.46v.4h-.46Z\
                   M1.08-.32h.22v.24h-.22ZM1.08 .08h.22v.24h-.22Z",
        turret: "M.44 .22L.12 .54H-.32L-.64 .22V-.22L-.32-.54H.12L.44-.22Z",
        hatch: -0.1,
    },
    HERO,
    Model { base: rgb(0xff8a4c), lit: rgb(0xffd0a0), dark: rgb(0xb03c1c), ..HERO },
];

/// A shape with a dark line round it.
pub fn inked(pen: &Pen, shape: Shape, colour: Colour) {
    pen.stroke(shape, OUTLINE, 0.1);
    pen.fill(shape, colour);
}

fn tank(pen: &Pen, which: usize) {
    let (index, tread) = (which % MODELS.len(), (which / MODELS.len()) as f32 / TREAD_POSES as f32);
    let model = &MODELS[index];
    for &side in &[1.0, -1.0] {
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
        if index >= PLAYER_MODEL {
            // The players differ by their badges as well as their colours.
            pen.fill(star(if index == PLAYER_MODEL { 5 } else { 4 }, 0.31, 0.13, 0.0), WHITE);
        } else {
            pen.dot(Vec2::ZERO, 0.18, model.dark);
            pen.dot(Vec2::ZERO, 0.1, model.lit);
        }
    });
}

fn portrait(pen: &Pen, model: usize) {
    pen.halo(Vec2::ZERO, 1.7, MODELS[model].base, 0.45);
    tank(pen, model);
}

/// A tower with a beacon burning on it.
fn base(pen: &Pen, _: usize) {
    const TOWER: &str = "M-.5-.3h.22v.14h.16v-.14h.24v.14h.16v-.14H.5V.04L.34 .16L.4 .54H.56V.7H-.56V.54H-.4L-.34 .16L-.5 .04Z";
    badge(pen, 0.9, rgb(0xc4851a));
    pen.halo(vec2(0.0, -0.2), 0.7, GOLD, 0.5);
    pen.fill(
        "M.04-.8Q.3-.56 .22-.44Q.16-.34 0-.34Q-.24-.36-.22-.52L-.14-.64L-.08-.56Q-.08-.7 .04-.8Z",
        FLAME,
    );
    pen.fill("M.02-.6Q.18-.38 0-.36Q-.14-.4 .02-.6Z", PAPER);
    pen.fill(TOWER, GOLD);
    pen.fill("M0-.3h.12v.14h.16v-.14H.5V.04L.34 .16L.4 .54H.56V.7H0Z", rgb(0xf0a828));
    pen.fill("M-.13 .56V.34a.13 .13 0 0 1 .26 0V.56Z", OUTLINE);
}

fn ruin(pen: &Pen, _: usize) {
    base(pen, 0);
    pen.stroke("M.2-.9L-.1-.2L.2 .1L-.2 .9M-.9 0L-.1-.2M.2 .1L.9 .3", OUTLINE, 0.14);
}

fn pickup(pen: &Pen, power: usize) {
    /// What is filled and what is stroked, about 20 units tall.
    static SYMBOLS: [(&str, &str); 6] = [
        ("M0-11L3-4L10.5-3.4L4.8 1.5L6.5 9L0 5L-6.5 9L-4.8 1.5L-10.5-3.4L-3-4Z", ""),
        (SHIELD, ""),
        ("", SNOWFLAKE),
        ("M6 2A7.5 7.5 0 1 0-9 2A7.5 7.5 0 1 0 6 2Z", "M2-2L5-6Q7-9 9-7"),
        ("M-9-8h4v4h3v-4h4v4h3v-4h4V9H3V4a3 3 0 0 0-6 0V9H-9Z", ""),
        (HEART, ""),
    ];
    let (colour, (filled, stroked)) = (POWER_COLOURS[power], SYMBOLS[power]);
    badge(pen, 0.72, colour);
    pen.stretched(0.05, 0.05, || {
        pen.stroke(stroked, colour.mix(PAPER, 0.5), 2.0);
        pen.fill(filled, colour);
    });
}

fn badge(pen: &Pen, reach: f32, rim: Colour) {
    let plaque = rect(-reach, -reach, reach * 2.0, reach * 2.0, 0.28);
    pen.fill(plaque, OUTLINE);
    pen.stroke(plaque, rim, 0.09);
}

fn shell(pen: &Pen, side: usize) {
    let colour = if side == 0 { DANGER } else { GOLD };
    pen.shade("M0-.17L-2 0L0 .17Z", &pen.linear(Vec2::ZERO, vec2(-2.0, 0.0), &[colour, colour.fade(0.0)]));
    pen.halo(Vec2::ZERO, 0.9, colour, 0.9);
    pen.fill("M-.26-.15H0Q.2-.12 .28 0Q.2 .12 0 .15H-.26Z", WHITE);
}

fn thicket(pen: &Pen, which: usize) {
    const LEAVES: &str = "M.8 .46A.4 .4 0 0 1 0 .92A.4 .4 0 0 1-.8 .46A.4 .4 0 0 1-.8-.46\
                          A.4 .4 0 0 1 0-.92A.4 .4 0 0 1 .8-.46A.4 .4 0 0 1 .8 .46Z";
    /// Each one's offset, size and colour, from its shadow up.
    const TUFTS: &[(f32, f32, Colour)] = &[
        (0.1, 1.0, rgba(0x05081440)),
        (0.0, 1.0, rgb(0x17553c)),
        (-0.05, 0.75, rgb(0x206e46)),
        (-0.125, 0.375, rgb(0x328c50)),
    ];
    let mut rng = Rng::new(which as u32);
    for (index, tile) in squares(&const { Rect::around(Vec2::ZERO, 1.0) }, 1.0).enumerate() {
        let (turn, radius) = (rng.range(0.0, TAU), rng.range(0.62, 0.76));
        if which << index & 0b1000 != 0 {
            for &(offset, size, colour) in TUFTS {
                pen.at(tile + vec2(offset, offset * 1.6), turn, radius * size, || pen.fill(LEAVES, colour));
            }
        }
    }
}

pub fn muzzle_flash(pen: &Pen) {
    pen.fill("M1.25 0l.2-.42l.16 .26L2.2 0l-.59 .16l-.16 .26Z", GOLD);
    pen.fill("M1.25 0l.2-.16l.4 .16l-.4 .16Z", WHITE);
}

/// `radius` is about that of its longest spikes.
pub fn fireball(pen: &Pen, at: Vec2, mut turn: f32, mut radius: f32) {
    const SPIKES: &str = "M9 0L4 1L6 4L3 3L4 9L1 4L-1 7L-2 4L-7 7L-4 2L-8 2L-4 0L-9-3L-3-2L-5-5L-2-4L-1-10L1-4L3-6L3-3L8-5L4-1Z";
    const HEAT: &[Colour] = &[rgb(0xf0482a), rgb(0xff9a2e), rgb(0xffe066), WHITE];
    let shrink = radius * 0.235;
    for &colour in HEAT {
        pen.at(at, turn, radius / 10.0, || pen.fill(SPIKES, colour));
        (turn, radius) = (turn + 0.06, radius - shrink);
    }
}
