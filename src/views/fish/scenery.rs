//! The water and the scenery: [`rows`] of small baked pictures that slide past at their own rates.
//!
//! Each picture is baked when it first comes into view, so that no frame has much to bake. Lengths are
//! CSS pixels on a screen 720 tall.

use pursuit_games::fish::zone::{Zone, current};
use pursuit_sim::math::{self, STEP};
use pursuit_sim::{Rect, Rng, Vec2, vec2};

use super::rows::{LONE, MIDDLE, Place, Row, WITH_THE_FISH, rows};
use super::scene::Scene;
use super::zones::{ZoneLook, look_of};
use crate::draw::{Detail, Key, Pen, Screen};

/// The old zone takes this long to sink into the murk, and the new one as long to come out of it.
const DISSOLVE_SECONDS: f32 = 0.45;
/// A new zone's rows rise this long after one another.
const STAGGER_SECONDS: f32 = 0.035;
/// What drifts goes round a wide loop at this many radians a second, so it turns back every 24 s.
const SWIRL: f32 = 0.13;

impl Scene<'_> {
    /// The zone on show, and the seconds since it came on: negative while it is going.
    fn shown_zone(&self) -> (Zone, f32) {
        let world = self.world;
        let is_new = world.depth() == 0 && self.has_descended;
        let age = if is_new { world.stage_age as f32 * STEP - DISSOLVE_SECONDS } else { f32::MAX };
        (Zone::of(world.stage - u32::from(age < 0.0)), age)
    }

    pub fn draw_scenery_behind(&self) {
        let ((zone, age), screen) = (self.shown_zone(), self.frame.screen);
        self.pen.layer(Key::new("water").with(zone), screen.area(), &|pen| paint_distance(pen, zone, screen));
        self.draw_rows(false);
        if age < DISSOLVE_SECONDS {
            self.pen.fill(screen.area(), self.look().water[2].fade(1.0 - age.abs() / DISSOLVE_SECONDS));
        }
    }

    pub fn draw_rows(&self, in_front: bool) {
        let ((zone, age), screen) = (self.shown_zone(), self.frame.screen);
        for (index, row) in (0..).zip(rows(look_of(zone))) {
            let since = age - index as f32 * STAGGER_SECONDS;
            let risen = if age < 0.0 { -age / DISSOLVE_SECONDS } else { math::progress(since, 0.0, 0.8) };
            let is_afforded = screen.detail > Detail::Low || [MIDDLE, WITH_THE_FISH].contains(&row.parallax);
            if row.is_in(look_of(zone))
                && (row.parallax > WITH_THE_FISH) == in_front
                && is_afforded
                && risen > 0.0
            {
                self.draw_row(index, &row, (1.0 - risen) * (1.0 - risen) * 500.0);
            }
        }
    }

    /// Pictures stand in the cells of an endless grid, each moved and shrunk by its own chance.
    fn draw_row(&self, index: u32, row: &Row, sunk: f32) {
        let (frame, &Row { picture, palette, parallax, spacing, .. }) = (self.frame, row);
        let scale = scale(frame.screen);
        let (screen, mut size) = (frame.screen.size / scale, row.size);
        let mut origin = screen / 2.0 - self.scroll * (parallax / scale);
        let mut spread = Vec2::ONE;
        match row.place {
            Place::Floor(lift) => {
                let height = 1.0 - frame.camera.centre.y / self.world.bounds.max.y;
                (origin.y, spread.y) = (screen.y + height * (30.0 + 40.0 * parallax) + sunk - lift, 0.0);
            }
            Place::Surface => (origin.y, spread.y) = (0.0, 0.0),
            Place::Adrift(velocity) => {
                origin += velocity * frame.time
                    + math::direction(frame.time * SWIRL) * vec2(400.0, 120.0) * parallax;
            }
            Place::Stream(speed) => {
                (origin.x, size) = (origin.x + speed * frame.time, size.copysign(speed));
            }
        }

        let first = ((-origin / spacing).floor() - 1.0) * spread;
        let last = (((screen - origin) / spacing).ceil() + 1.0) * spread;
        let (variety, bounds) = (if row.spacing > LONE { 0.0 } else { 1.0 }, picture.bounds);
        for down in first.y as i32..last.y as i32 + 1 {
            for across in first.x as i32..last.x as i32 + 1 {
                let mut rng = Rng::stream((across + down * 1000) as u32, index);
                let cell = vec2(across as f32, down as f32) + rng.direction() * spread * (0.34 * variety);
                let variant = rng.range(0.0, 3.0 * variety) as u32;
                let (at, size) =
                    ((origin + cell * spacing) * scale, size * scale * (1.0 - 0.17 * variant as f32));
                let mut alpha = 1.0;
                if let Place::Stream(speed) = row.place {
                    let flow = current(self.world.stream, frame.camera.to_world(at));
                    alpha = (flow / speed - 0.2) * 10.0;
                }
                let area = Rect::spanning(at + bounds.min * size, at + bounds.max * size);
                if alpha > 0.0 && area.overlaps(&frame.screen.area()) {
                    self.pen.faded(alpha, || {
                        self.pen.at(at, 0.0, size, || {
                            picture.lay(self.pen, palette, index * 3 + variant);
                        });
                    });
                }
            }
        }
    }
}

/// CSS pixels to one of the scenery's own.
fn scale(screen: &Screen) -> f32 {
    (screen.size.x / 470.0).min(screen.size.y / 720.0)
}

/// What is too far away to move: the water, and a skyline at each side.
fn paint_distance(pen: &Pen, zone: Zone, screen: &Screen) {
    let (look, size, unit) = (look_of(zone), screen.size, scale(screen) * 200.0);
    pen.at(vec2(size.x / 2.0, 0.0), 0.0, 1.0, || {
        pen.stretched(size.max_element() / 4.6, size.y / 2.4, || {
            // Gradients are dear, so the water is painted small and then enlarged.
            pen.pose_at(110.0, Key::new("small water").with(zone), 0, WATER, &|pen| paint_water(pen, look));
        });
    });
    // However narrow the screen, the two leave the middle to the landmark.
    let apart = (size.x / 2.0 + 0.5 * unit).max(2.7 * unit);
    for x in [size.x / 2.0 - apart, size.x / 2.0 + apart] {
        let colour = look.palettes.distant.base;
        pen.at(vec2(x, size.y), 0.0, unit, || pen.fill(&look.skyline.to_path(), colour));
    }
}

/// The screen's top is at 0 and its bottom at 2.4.
const WATER: Rect = Rect::new(-2.4, -0.1, 4.8, 2.6);

fn paint_water(pen: &Pen, look: &ZoneLook) {
    let shafts = "M-2 0L-1.8 0L-2.4 1.4L-2.56 1.2ZM-1.5 0L-1.36 0L-1.8 2L-2.1 2ZM-1 0L-.76 0L-.7 2L-1.2 2Z\
         M-.5 0L-.42 0L-.1 2L-.3 2ZM-.2 0L0 0L.8 2L.36 2ZM.36 0L.5 0L1.8 2L1.5 2ZM.8 0L1.04 0L2.4 1.4L2.4 1.9Z\
         M1.4 0L1.5 0L2.4 .76L2.4 .9Z";
    pen.shade(WATER, &pen.linear(Vec2::ZERO, vec2(0.1, 2.4), &look.water));
    pen.glow(vec2(-0.5, -0.3), 2.2, look.light, 0.45 * look.daylight);
    pen.glow(vec2(0.0, 2.1), 1.5, look.haze, 0.55);
    let fading = [look.light.fade(0.19 * look.daylight), look.light.fade(0.0)];
    pen.shade(shafts, &pen.linear(Vec2::ZERO, vec2(0.0, 1.9), &fading));
}
