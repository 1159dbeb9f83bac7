//! The base, power-ups, shells, bushes and fire, in tiles. Everything faces right.

use pursuit_games::tanks::geometry::squares;
use pursuit_games::tanks::powers::Power;
use pursuit_locale::Text;
use pursuit_sim::math::TAU;
use pursuit_sim::{Rect, Rng, Vec2, vec2};

use crate::draw::art::{Art, Ink, Painter, Palette, Part, disc, discs, fill, solid, stroke, svg};
use crate::draw::hud;
use crate::draw::palette::{AQUA, DANGER, GOLD, PAPER, WHITE};
use crate::draw::shape::{Shape, rect};
use crate::draw::{Blend, Colour, Key, Pen, rgb, rgba};

pub const OUTLINE: Colour = rgb(0x0e1220);
pub const ICE: Colour = rgb(0xbfeaff);
pub const FLAME: Colour = rgb(0xff8a30);

/// A shape with a dark line round it.
pub fn inked(pen: &Pen, shape: Shape, colour: Colour) {
    pen.stroke(shape, OUTLINE, 0.1);
    pen.fill(shape, colour);
}

/// Lays a colour over all that a bake has painted so far.
pub fn overpaint(pen: &Pen, colour: Colour) {
    pen.blended(Blend::Atop, || pen.dot(Vec2::ZERO, 4.0, colour));
}

/// With a beacon burning on it.
const TOWER: Art = &[
    Part::Glow { ink: Ink::Own(GOLD), disc: disc(0.0, -0.2, 0.7), alpha: 0.5 },
    fill(
        Ink::Own(FLAME),
        svg("M.04-.8Q.3-.56 .22-.44Q.16-.34 0-.34Q-.24-.36-.22-.52L-.14-.64L-.08-.56Q-.08-.7 .04-.8Z"),
    ),
    fill(Ink::Own(PAPER), svg("M.02-.6Q.18-.38 0-.36Q-.14-.4 .02-.6Z")),
    fill(
        Ink::Own(GOLD),
        svg(
            "M-.5-.3h.22v.14h.16v-.14h.24v.14h.16v-.14H.5V.04L.34 .16L.4 .54H.56V.7H-.56V.54H-.4L-.34 .16L-.5 .04Z",
        ),
    ),
    fill(solid(0xf0a828), svg("M0-.3h.12v.14h.16v-.14H.5V.04L.34 .16L.4 .54H.56V.7H0Z")),
    fill(Ink::Own(OUTLINE), svg("M-.13 .56V.34a.13 .13 0 0 1 .26 0V.56Z")),
];

pub fn base(pen: &Pen, is_ruined: bool) {
    pen.sprite(Key::new("base").with(is_ruined), Rect::around(Vec2::ZERO, 1.0), &|pen| {
        badge(pen, 0.9, rgb(0xc4851a));
        Painter::new(pen, Palette::plain(GOLD)).paint(TOWER);
        if is_ruined {
            pen.stroke("M.2-.9L-.1-.2L.2 .1L-.2 .9M-.9 0L-.1-.2M.2 .1L.9 .3", OUTLINE, 0.14);
            overpaint(pen, rgb(0x23232e).fade(0.75));
        }
    });
}

pub struct PowerLook {
    pub name: Text,
    pub colour: Colour,
    /// About 20 units tall.
    symbol: Art,
}

pub fn look_of(power: Power) -> PowerLook {
    const STAR: Art =
        &[fill(Ink::Base, svg("M0-11L3-4L10.5-3.4L4.8 1.5L6.5 9L0 5L-6.5 9L-4.8 1.5L-10.5-3.4L-3-4Z"))];
    const SHIELD: Art = &[fill(Ink::Base, svg(hud::SHIELD))];
    const SNOWFLAKE: Art = &[stroke(Ink::Lit, 2.0, svg(hud::SNOWFLAKE))];
    const BOMB: Art =
        &[stroke(Ink::Lit, 2.0, svg("M2-2L5-6Q7-9 9-7")), fill(Ink::Base, discs(&[disc(-1.5, 2.0, 7.5)]))];
    const FORT: Art = &[fill(Ink::Base, svg("M-9-8h4v4h3v-4h4v4h3v-4h4V9H3V4a3 3 0 0 0-6 0V9H-9Z"))];
    const HEART: Art = &[fill(Ink::Base, svg(hud::HEART))];
    let (name, colour, symbol) = match power {
        Power::Cannon => (Text("tanks.power.cannon"), GOLD, STAR),
        Power::Shield => (Text("tanks.power.shield"), AQUA, SHIELD),
        Power::Freeze => (Text("tanks.power.freeze"), ICE, SNOWFLAKE),
        Power::Bomb => (Text("tanks.power.bomb"), FLAME, BOMB),
        Power::Steel => (Text("tanks.power.steel"), rgb(0xbcc9de), FORT),
        Power::Life => (Text("tanks.power.life"), DANGER, HEART),
    };
    PowerLook { name, colour, symbol }
}

pub fn pickup(pen: &Pen, power: Power) {
    pen.sprite(Key::new("pickup").with(power), Rect::around(Vec2::ZERO, 0.8), &|pen| {
        let PowerLook { colour, symbol, .. } = look_of(power);
        badge(pen, 0.72, colour);
        pen.stretched(0.05, 0.05, || {
            Painter::new(pen, Palette::two_tone(colour, colour.mix(PAPER, 0.5))).paint(symbol)
        });
    });
}

fn badge(pen: &Pen, reach: f32, rim: Colour) {
    let plaque = rect(-reach, -reach, reach * 2.0, reach * 2.0, 0.28);
    pen.fill(plaque, OUTLINE);
    pen.stroke(plaque, rim, 0.09);
}

pub fn shell(pen: &Pen, is_friendly: bool) {
    let colour = if is_friendly { GOLD } else { DANGER };
    pen.sprite(Key::new("shell").with(colour), Rect::new(-2.0, -0.9, 2.9, 1.8), &|pen| {
        pen.shade(
            "M0-.17L-2 0L0 .17Z",
            &pen.linear(Vec2::ZERO, vec2(-2.0, 0.0), &[colour, colour.fade(0.0)]),
        );
        pen.halo(Vec2::ZERO, 0.9, colour, 0.9);
        pen.fill("M-.26-.15H0Q.2-.12 .28 0Q.2 .12 0 .15H-.26Z", WHITE);
    });
}

/// The bushes of one block. `tiles` says which of its four have one.
pub fn thicket(pen: &Pen, tiles: [bool; 4], variant: u32) {
    pen.layer(Key::new("thicket").with((tiles, variant)), Rect::around(Vec2::ZERO, 1.5), &|pen| {
        paint_thicket(pen, tiles, variant)
    });
}

fn paint_thicket(pen: &Pen, tiles: [bool; 4], variant: u32) {
    const LEAVES: &str = "M.8 .46A.4 .4 0 0 1 0 .92A.4 .4 0 0 1-.8 .46A.4 .4 0 0 1-.8-.46\
                          A.4 .4 0 0 1 0-.92A.4 .4 0 0 1 .8-.46A.4 .4 0 0 1 .8 .46Z";
    let mut rng = Rng::new(tiles.iter().fold(variant, |seed, &has_bush| seed * 2 + u32::from(has_bush)));
    for (tile, has_bush) in squares(&Rect::around(Vec2::ZERO, 1.0), 1.0).zip(tiles) {
        let (turn, radius) = (rng.range(0.0, TAU), rng.range(0.62, 0.76));
        let tuft = |offset: f32, size: f32, colour| {
            pen.at(tile + vec2(offset, offset * 1.6), turn, radius * size, || pen.fill(LEAVES, colour))
        };
        if has_bush {
            tuft(0.1, 1.0, rgba(0x05081440));
            tuft(0.0, 1.0, rgb(0x17553c));
            tuft(-0.05, 0.75, rgb(0x206e46));
            tuft(-0.125, 0.375, rgb(0x328c50));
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
