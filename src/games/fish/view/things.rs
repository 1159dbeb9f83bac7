//! Pictures of hazards and power-ups, in units of their radii.

use super::Scene;
use super::art::{Art, BASE, Ink, LIT, Part, Picture, copy, fill, line, picture, rim, solid, wash};
use super::outline::{Outline, POSES, STILL, outline};
use crate::draw::palette::{AQUA, DANGER, GOLD, WHITE};
use crate::draw::shape::circle;
use crate::draw::{Colour, hud, rgb};
use crate::games::fish::things::{BLAST, FUSE_STEPS, Kind, Thing};
use crate::sim::math::{self, PI, STEP};

pub const PINK: Colour = rgb(0xff8ae0);
const GLOW: Art = &[Part::Glow(BASE)];
const DISC: Outline = outline!("O0 0 1");
const TWINS: &str = "M9-5Q3-12-4-6L-9-9V-1L-4-4Q3 2 9-5ZM9 5Q3-2-4 4L-9 1V9L-4 6Q3 12 9 5Z";

const BELL: Outline =
    outline!("M-.2-1C1.36-1.1 1.36 1.1-.2 1Q-.56 .76-.26 .5Q-.6 .26-.26 0Q-.6-.26-.26-.5Q-.56-.76-.2-1Z");
/// It faces along x like a fish, so that its tentacles wave like a tail.
static JELLYFISH: Picture = picture(
    [-2.0, -1.4, 1.4, 1.4],
    &[
        copy(GLOW, 0.0, 0.0, 0.0, 1.6),
        line(
            wash(0xfff8ead8),
            0.06,
            outline!("M-.2-.7C-.8-.9-1-.5-1.5-.7M-.2 0C-.8 .3-1.3-.3-1.9 0M-.2 .7C-.8 .5-1 .9-1.5 .7"),
        ),
        line(BASE, 0.16, outline!("M-.2-.36C-.7-.6-1-.1-1.5-.36M-.2 .36C-.7 .1-1 .6-1.5 .36")),
        fill(BASE, BELL),
        rim(solid(0xc848c0), 0.22, 0.0, BELL),
        line(Ink::Tone(70), 0.06, BELL),
        line(LIT, 0.16, outline!("M.4-.62L.62-.36")),
        fill(LIT, outline!("M.72 .16L.24-.24L.24 0L-.08-.08L.4 .32L.4 .08Z")),
    ],
);

static MINE: Picture = picture(
    [-1.5, -1.5, 1.5, 1.5],
    &[
        fill(
            solid(0xb0b8d8),
            outline!(
                "M1.46 0L.7 .3L1.02 1.02L.3 .7L0 1.46L-.3 .7L-1.02 1.02L-.7 .3L-1.46 0L-.7-.3L-1.02-1.02L-.3-.7\
                 L0-1.46L.3-.7L1.02-1.02L.7-.3Z"
            ),
        ),
        fill(solid(0x2c3250), DISC),
        rim(solid(0x161a30), -0.16, -0.26, DISC),
        rim(solid(0x8c98c4), 0.06, 0.1, DISC),
        line(solid(0x5c668e), 0.06, outline!("O0 0 .62")),
        line(solid(0x0c0e1c), 0.2, outline!("O0 0 .26")),
        fill(BASE, outline!("O0 0 .26")),
    ],
);

// The parts of a bubble.
const WALL: Part = line(BASE, 0.12, DISC);
const SHEEN: Part = line(Ink::Tone(60), 0.06, DISC);
const GLINT: Part = line(LIT, 0.08, outline!("M-.76-.3Q-.66-.66-.3-.76"));
pub static SHIELD: Picture =
    picture([-1.1, -1.1, 1.1, 1.1], &[fill(wash(0xffffff1c), DISC), WALL, SHEEN, GLINT]);
static BADGE: Picture = picture(
    [-2.2, -2.2, 2.2, 2.2],
    &[copy(GLOW, 0.0, 0.0, 0.0, 2.3), fill(wash(0x08305acc), DISC), WALL, SHEEN, GLINT],
);

impl Scene<'_> {
    pub fn draw_thing(&self, &Thing { ref body, kind, timer }: &Thing) {
        let (pen, at, time) = (self.pen, self.place(body), self.frame.time + (body.id % 64) as f32);
        let (sway, density) = (math::sin(time * 3.0) * 0.08, body.radius * self.sharpness);
        let stamp = |picture: &'static Picture, colour: Colour, pose: u8, angle: f32, swell: f32| {
            pen.at(at, angle, body.radius * swell, || picture.stamp(pen, [colour, WHITE], pose, density));
        };
        let (colour, symbol) = match kind {
            Kind::Gone | Kind::Copy => return,
            Kind::Jellyfish => {
                let pose = ((time * 9.0) as u32 % u32::from(POSES)) as u8;
                let lean = body.velocity.x * 0.02 - PI / 2.0;
                return pen.faded(if timer > 0 { 0.45 } else { 1.0 }, || {
                    stamp(&JELLYFISH, PINK, pose, lean, 1.0 + sway * 0.5);
                });
            }
            Kind::Mine => {
                let mut burnt = 0.0;
                if timer > 0 {
                    burnt = 1.0 - timer as f32 / FUSE_STEPS as f32;
                    pen.dot(at, BLAST * burnt, DANGER.fade(0.25));
                    pen.stroke(circle(at, BLAST), DANGER, 2.5);
                }
                stamp(&MINE, DANGER, STILL, sway, 1.0 + 0.25 * burnt);
                return pen.glow(at, 17.0 + burnt * 50.0, DANGER, 0.6 + sway * 5.0 + burnt);
            }
            Kind::Speed => (GOLD, hud::BOLT),
            Kind::Shield => (AQUA, hud::SHIELD),
            Kind::Split => (PINK, TWINS),
        };
        let swell = (timer as f32 * STEP).min(1.0 + sway);
        stamp(&BADGE, colour, STILL, 0.0, swell);
        pen.at(at, 0.0, swell, || pen.fill(symbol, colour));
    }
}
