//! Pictures of hazards and power-ups, in units of their radii.

use pursuit_games::fish::items::{BLAST, FUSE_STEPS, Item, ItemKind};
use pursuit_sim::math::{self, PI, STEP};
use pursuit_sim::{Rect, Vec2};

use super::scene::Scene;
use super::swim;
use crate::draw::art::{
    Art, Ink, Outline, Painter, Palette, Part, Picture, copy, crescent, disc, discs, fill, glow, solid,
    stroke, svg, wash,
};
use crate::draw::palette::{AQUA, DANGER, GOLD, WHITE};
use crate::draw::shape::circle;
use crate::draw::{Colour, Pen, hud, rgb};

pub const PINK: Colour = rgb(0xff8ae0);
const GLOW: Art = &[glow(Ink::Base, 1.0, 0.55)];
const DISC: Outline = discs(&[disc(0.0, 0.0, 1.0)]);
const TWINS: &str = "M9-5Q3-12-4-6L-9-9V-1L-4-4Q3 2 9-5ZM9 5Q3-2-4 4L-9 1V9L-4 6Q3 12 9 5Z";

const BELL: Outline =
    svg("M-.2-1C1.36-1.1 1.36 1.1-.2 1Q-.56 .76-.26 .5Q-.6 .26-.26 0Q-.6-.26-.26-.5Q-.56-.76-.2-1Z");
/// It faces along x like a fish, so that its tentacles wave like a tail.
static JELLYFISH: Picture = Picture {
    bounds: Rect::between(-2.0, -1.4, 1.4, 1.4),
    art: &[
        copy(GLOW, Vec2::ZERO, 0.0, 1.6),
        stroke(
            wash(0xfff8ead8),
            0.06,
            svg("M-.2-.7C-.8-.9-1-.5-1.5-.7M-.2 0C-.8 .3-1.3-.3-1.9 0M-.2 .7C-.8 .5-1 .9-1.5 .7"),
        ),
        stroke(Ink::Base, 0.16, svg("M-.2-.36C-.7-.6-1-.1-1.5-.36M-.2 .36C-.7 .1-1 .6-1.5 .36")),
        fill(Ink::Base, BELL),
        crescent(solid(0xc848c0), 0.22, 0.0, BELL),
        stroke(Ink::PartLit(0.7), 0.06, BELL),
        stroke(Ink::Lit, 0.16, svg("M.4-.62L.62-.36")),
        fill(Ink::Lit, svg("M.72 .16L.24-.24L.24 0L-.08-.08L.4 .32L.4 .08Z")),
    ],
};

static MINE: Picture = Picture {
    bounds: Rect::between(-1.5, -1.5, 1.5, 1.5),
    art: &[
        fill(
            solid(0xb0b8d8),
            svg(
                "M1.46 0L.7 .3L1.02 1.02L.3 .7L0 1.46L-.3 .7L-1.02 1.02L-.7 .3L-1.46 0L-.7-.3L-1.02-1.02L-.3-.7\
                 L0-1.46L.3-.7L1.02-1.02L.7-.3Z",
            ),
        ),
        fill(solid(0x2c3250), DISC),
        crescent(solid(0x161a30), -0.16, -0.26, DISC),
        crescent(solid(0x8c98c4), 0.06, 0.1, DISC),
        stroke(solid(0x5c668e), 0.06, discs(&[disc(0.0, 0.0, 0.62)])),
        stroke(solid(0x0c0e1c), 0.2, discs(&[disc(0.0, 0.0, 0.26)])),
        fill(Ink::Base, discs(&[disc(0.0, 0.0, 0.26)])),
    ],
};

// The parts of a bubble.
const WALL: Part = stroke(Ink::Base, 0.12, DISC);
const SHEEN: Part = stroke(Ink::PartLit(0.6), 0.06, DISC);
const GLINT: Part = stroke(Ink::Lit, 0.08, svg("M-.76-.3Q-.66-.66-.3-.76"));
pub static SHIELD: Picture = Picture {
    bounds: Rect::between(-1.1, -1.1, 1.1, 1.1),
    art: &[fill(wash(0xffffff1c), DISC), WALL, SHEEN, GLINT],
};
static BADGE: Picture = Picture {
    bounds: Rect::between(-2.2, -2.2, 2.2, 2.2),
    art: &[copy(GLOW, Vec2::ZERO, 0.0, 2.3), fill(wash(0x08305acc), DISC), WALL, SHEEN, GLINT],
};

impl Scene<'_> {
    pub fn draw_item(&self, &Item { ref body, kind, timer }: &Item) {
        let (pen, at, time) = (self.pen, self.place(body), self.frame.time + (body.id % 64) as f32);
        let (sway, density) = (math::sin(time * 3.0) * 0.08, body.radius * self.sharpness);
        let stamp = |picture: &'static Picture, colour: Colour, angle: f32, swell: f32| {
            pen.at(at, angle, body.radius * swell, || {
                picture.stamp_at(density, pen, Palette::two_tone(colour, WHITE))
            });
        };
        let (colour, symbol) = match kind {
            ItemKind::Gone | ItemKind::Copy => return,
            ItemKind::Jellyfish => {
                let pose = swim::pose_after(time * 0.75);
                let lean = body.velocity.x * 0.02 - PI / 2.0;
                return pen.faded(if timer > 0 { 0.45 } else { 1.0 }, || {
                    pen.at(at, lean, body.radius * (1.0 + sway * 0.5), || {
                        stamp_jellyfish(pen, density, pose)
                    });
                });
            }
            ItemKind::Mine => {
                let mut burnt = 0.0;
                if timer > 0 {
                    burnt = 1.0 - timer as f32 / FUSE_STEPS as f32;
                    pen.dot(at, BLAST * burnt, DANGER.fade(0.25));
                    pen.stroke(circle(at, BLAST), DANGER, 2.5);
                }
                stamp(&MINE, DANGER, sway, 1.0 + 0.25 * burnt);
                return pen.glow(at, 17.0 + burnt * 50.0, DANGER, 0.6 + sway * 5.0 + burnt);
            }
            ItemKind::Speed => (GOLD, hud::BOLT),
            ItemKind::Shield => (AQUA, hud::SHIELD),
            ItemKind::Split => (PINK, TWINS),
        };
        let swell = (timer as f32 * STEP).min(1.0 + sway);
        stamp(&BADGE, colour, 0.0, swell);
        pen.at(at, 0.0, swell, || pen.fill(symbol, colour));
    }
}

fn stamp_jellyfish(pen: &Pen, density: f32, pose: u8) {
    let palette = Palette::two_tone(PINK, WHITE);
    pen.pose_at(density, JELLYFISH.key(palette), pose, JELLYFISH.bounds, &|pen| {
        Painter { pen, palette, bend: Some(&|point| swim::bend(point, pose)) }.paint(JELLYFISH.art);
    });
}
