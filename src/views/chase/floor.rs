//! The arena's floor and wall.

use pursuit_games::chase::arena::ARENA;
use pursuit_sim::{Rect, Rng, Vec2, vec2};

use super::art::neon;
use super::palette::{FLOOR, VOID, WALL};
use crate::draw::{Frame, Key, Pen, rgb};

/// How far the picture reaches beyond the arena, in its own units.
pub const BORDER: f32 = 16.0;
/// A little outside the arena, so that a body in a corner stays within the cut corners.
const OUTLINE: &str = "M18-8H1262L1288 18V702L1262 728H18L-8 702V18Z";
const HEXAGON: &str = "M28.5 0L14.25 24.7H-14.25L-28.5 0L-14.25-24.7H14.25Z";

/// Covers the screen. An arena of any size gets the same picture, enlarged.
pub fn draw(frame: &Frame, arena: Vec2) {
    let (pen, screen) = (frame.pen, frame.screen);
    pen.fill(screen.area(), VOID);
    let is_too_close_to_bake = arena.x * frame.camera.zoom > screen.size.max_element().max(500.0) * 2.0;
    frame.in_world(|| {
        pen.at(Vec2::ZERO, 0.0, arena.x / ARENA.x, || {
            if is_too_close_to_bake {
                pen.fill(OUTLINE, rgb(0x121238));
                pen.stroke(OUTLINE, WALL, 2.0);
            } else {
                pen.layer(Key::new("chase floor"), Rect::sized(ARENA).grown(BORDER), &paint);
            }
        });
    });
}

fn paint(pen: &Pen) {
    pen.inside(OUTLINE, || {
        pen.fill(OUTLINE, rgb(0x0d0d28));
        pen.halo(vec2(740.0, 350.0), 900.0, rgb(0x3138b8), 0.85);
        pen.halo(vec2(316.0, 370.0), 512.0, rgb(0x7a1c7a), 0.5);
        let mut rng = Rng::new(4);
        for cell in 0..30 * 15 {
            let (column, row) = (cell % 30, cell / 30);
            let centre = vec2(column as f32 * 45.0, (row * 52 - column % 2 * 26 + 13) as f32);
            let shade = if rng.chance(0.14) { 0.24 } else { rng.range(0.38, 0.5) };
            pen.at(centre, 0.0, 1.0, || pen.fill(HEXAGON, FLOOR.fade(shade)));
        }
    });
    neon(pen, OUTLINE.into(), WALL, 1.0);
}
