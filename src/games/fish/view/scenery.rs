//! The water and the scenery: rows of small baked pictures that slide past at their own rates.
//!
//! Each picture is baked when it first comes into view, so that no frame has much to bake. Lengths are
//! CSS pixels on a screen 720 tall.

use super::Scene;
use super::art::Picture;
use super::outline::{STILL, bent, outline};
use super::props::{
    ARROW, BOULDERS, BUBBLES, CORAL, CRAGS, DUNE, GLOWING_CORAL, GRASS, KELP, SCHOOL, SEA_FAN, SEA_PENS,
    SPECK, SPONGES, SURFACE, TUBE_WORMS, WATER_LINE,
};
use super::zones::{Hue, LOOKS, Look, SKYLINES, SMOKERS, TEMPLE, WHALE_FALL, WRECK};
use crate::draw::{Detail, Key, Pen, Screen};
use crate::games::fish::zone::{Zone, current};
use crate::sim::math::{self, STEP};
use crate::sim::{Rect, Rng, Vec2, vec2};

/// The old zone takes this long to sink into the murk, and the new one as long to come out of it.
const DISSOLVE_SECONDS: f32 = 0.45;
/// A new zone's rows rise this long after one another.
const STAGGER_SECONDS: f32 = 0.035;
/// What drifts goes round a wide loop at this many radians a second, so it turns back every 24 s.
const SWIRL: f32 = 0.13;
/// The rows at this parallax are all that a slow device is given, apart from the currents.
const MIDDLE: u8 = 50;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// This far above the floor.
    Floor(i8),
    Surface,
    /// All over the screen, moving this far each second along x and y.
    Adrift(i8, i8),
    /// All over the streams that run the way that it does.
    Stream(i8),
}

/// One for each zone.
type Pictures = [Option<&'static Picture>; 4];

struct Row {
    pictures: Pictures,
    hue: Hue,
    /// As a percentage of the fish's own.
    parallax: u8,
    place: Place,
    /// The length of one of its picture's units, at the largest.
    size: u8,
    /// From one picture to the next. Any that are further apart than `LONE` are all alike.
    spacing: u16,
}

const LONE: u16 = 1000;

const fn row(pictures: Pictures, hue: Hue, parallax: u8, place: Place, size: u8, spacing: u16) -> Row {
    Row { pictures, hue, parallax, place, size, spacing }
}

const fn all(picture: &'static Picture) -> Pictures {
    [Some(picture); 4]
}

const LANDMARKS: Pictures = [Some(&WRECK), Some(&TEMPLE), Some(&SMOKERS), Some(&WHALE_FALL)];
const PLANTS: Pictures = [Some(&KELP), Some(&SEA_FAN), Some(&TUBE_WORMS), Some(&SEA_PENS)];
const ROCKS: Pictures = [Some(&BOULDERS), Some(&CRAGS), Some(&CRAGS), Some(&CRAGS)];
const CORALS: Pictures = [Some(&CORAL), Some(&CORAL), Some(&CORAL), Some(&GLOWING_CORAL)];
const ARROWS: Pictures = [None, None, Some(&ARROW), None];

/// From back to front.
static ROWS: [Row; 22] = {
    use Place::{Adrift, Floor, Stream, Surface};
    [
        row(LANDMARKS, Hue::Far, 20, Floor(30), 220, 1400),
        row(PLANTS, Hue::Far, 20, Floor(56), 100, 340),
        row(ROCKS, Hue::Far, 20, Floor(50), 68, 290),
        row([Some(&SURFACE), None, None, None], Hue::Sheen, 30, Surface, 76, 250),
        row(all(&SCHOOL), Hue::Distant, 30, Adrift(14, 0), 70, 660),
        row(all(&WATER_LINE), Hue::Sheen, 35, Adrift(0, 0), 40, 340),
        row(all(&SCHOOL), Hue::Sheen, 45, Adrift(26, 0), 60, 740),
        row(PLANTS, Hue::Plant, MIDDLE, Floor(40), 180, 400),
        row(CORALS, Hue::Bloom, MIDDLE, Floor(80), 48, 520),
        row(CORALS, Hue::OtherBloom, MIDDLE, Floor(74), 42, 450),
        row(all(&SPONGES), Hue::OtherBloom, MIDDLE, Floor(68), 26, 490),
        row(ROCKS, Hue::Stone, MIDDLE, Floor(50), 60, 300),
        row(all(&GRASS), Hue::Plant, MIDDLE, Floor(54), 40, 330),
        row(all(&DUNE), Hue::Stone, MIDDLE, Floor(54), 170, 400),
        row(all(&WATER_LINE), Hue::Sheen, 75, Adrift(0, 0), 62, 430),
        row(all(&SPECK), Hue::Sheen, 85, Adrift(0, -8), 9, 250),
        row(all(&BUBBLES), Hue::Sheen, 90, Adrift(0, -40), 22, 420),
        row(ARROWS, Hue::Sheen, 100, Stream(110), 40, 200),
        row(ARROWS, Hue::Sheen, 100, Stream(-110), 40, 200),
        row(all(&WATER_LINE), Hue::Sheen, 115, Adrift(0, 0), 90, 600),
        row(PLANTS, Hue::Near, 130, Floor(24), 96, 700),
        row(ROCKS, Hue::Near, 130, Floor(20), 72, 620),
    ]
};

impl Scene<'_> {
    /// The zone on show, and the seconds since it came on: negative while it is going.
    fn shown_zone(&self) -> (usize, f32) {
        let sea = self.sea;
        let is_new = sea.depth() == 0 && self.has_descended;
        let age = if is_new { sea.stage_age as f32 * STEP - DISSOLVE_SECONDS } else { f32::MAX };
        (Zone::of(sea.stage - u32::from(age < 0.0)) as usize, age)
    }

    pub fn draw_scenery_behind(&self) {
        let ((zone, age), screen) = (self.shown_zone(), self.frame.screen);
        self.pen.layer(Key::new("water").with(zone as u32), screen.area(), &|pen| {
            paint_distance(pen, zone, screen)
        });
        self.draw_rows(false);
        if age < DISSOLVE_SECONDS {
            self.pen.fill(screen.area(), self.look().water[2].fade(1.0 - age.abs() / DISSOLVE_SECONDS));
        }
    }

    pub fn draw_rows(&self, in_front: bool) {
        let ((zone, age), screen) = (self.shown_zone(), self.frame.screen);
        for (index, row) in (0..).zip(&ROWS) {
            let since = age - index as f32 * STAGGER_SECONDS;
            let risen = if age < 0.0 { -age / DISSOLVE_SECONDS } else { math::progress(since, 0.0, 0.8) };
            let is_afforded = screen.detail > Detail::Low || matches!(row.parallax, MIDDLE | 100);
            if let Some(picture) = row.pictures[zone]
                && (row.parallax > 100) == in_front
                && is_afforded
                && risen > 0.0
            {
                self.draw_row(index, row, picture, &LOOKS[zone], (1.0 - risen) * (1.0 - risen) * 500.0);
            }
        }
    }

    /// Pictures stand in the cells of an endless grid, each moved and shrunk by its own chance.
    fn draw_row(&self, index: u32, row: &Row, picture: &'static Picture, look: &Look, sunk: f32) {
        let (frame, parallax, spacing) =
            (self.frame, f32::from(row.parallax) / 100.0, f32::from(row.spacing));
        let scale = scale(frame.screen);
        let (screen, mut size) = (frame.screen.size / scale, f32::from(row.size));
        let mut origin = screen / 2.0 - self.scroll * (parallax / scale);
        let mut spread = Vec2::ONE;
        match row.place {
            Place::Floor(lift) => {
                let height = 1.0 - frame.camera.centre.y / self.sea.bounds.max.y;
                (origin.y, spread.y) =
                    (screen.y + height * (30.0 + 40.0 * parallax) + sunk - f32::from(lift), 0.0);
            }
            Place::Surface => (origin.y, spread.y) = (0.0, 0.0),
            Place::Adrift(x, y) => {
                origin += vec2(x.into(), y.into()) * frame.time
                    + math::direction(frame.time * SWIRL) * vec2(400.0, 120.0) * parallax;
            }
            Place::Stream(x) => {
                (origin.x, size) = (origin.x + f32::from(x) * frame.time, size.copysign(x.into()));
            }
        }

        let first = ((-origin / spacing).floor() - 1.0) * spread;
        let last = (((screen - origin) / spacing).ceil() + 1.0) * spread;
        let (variety, bounds) = (if row.spacing > LONE { 0.0 } else { 1.0 }, picture.bounds.rect());
        for down in first.y as i32..last.y as i32 + 1 {
            for across in first.x as i32..last.x as i32 + 1 {
                let mut rng = Rng::stream((across + down * 1000) as u32, index);
                let cell = vec2(across as f32, down as f32) + rng.direction() * spread * (0.34 * variety);
                let variant = rng.range(0.0, 3.0 * variety) as u32;
                let (at, size) =
                    ((origin + cell * spacing) * scale, size * scale * (1.0 - 0.17 * variant as f32));
                let mut alpha = 1.0;
                if let Place::Stream(x) = row.place {
                    let flow = current(self.sea.stream, frame.camera.to_world(at));
                    alpha = (flow / f32::from(x) - 0.2) * 10.0;
                }
                let area = Rect::spanning(at + bounds.min * size, at + bounds.max * size);
                if alpha > 0.0 && area.overlaps(&frame.screen.area()) {
                    self.pen.faded(alpha, || {
                        self.pen.at(at, 0.0, size, || {
                            picture.lay(self.pen, look.tones[row.hue as usize], index * 3 + variant);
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
fn paint_distance(pen: &Pen, zone: usize, screen: &Screen) {
    let (look, size, unit) = (&LOOKS[zone], screen.size, scale(screen) * 200.0);
    pen.at(vec2(size.x / 2.0, 0.0), 0.0, 1.0, || {
        pen.stretched(size.max_element() / 4.6, size.y / 2.4, || {
            // Gradients are dear, so the water is painted small and then enlarged.
            pen.pose_at(110.0, Key::new("small water").with(zone as u32), 0, WATER, &|pen| {
                paint_water(pen, look)
            });
        });
    });
    // However narrow the screen, the two leave the middle to the landmark.
    let apart = (size.x / 2.0 + 0.5 * unit).max(2.7 * unit);
    for x in [size.x / 2.0 - apart, size.x / 2.0 + apart] {
        let colour = look.tones[Hue::Distant as usize][0];
        pen.at(vec2(x, size.y), 0.0, unit, || pen.fill(&bent(SKYLINES[zone], STILL), colour));
    }
}

/// The screen's top is at 0 and its bottom at 2.4.
const WATER: Rect = Rect::new(-2.4, -0.1, 4.8, 2.6);

fn paint_water(pen: &Pen, look: &Look) {
    let shafts = outline!(
        "M-2 0L-1.8 0L-2.4 1.4L-2.56 1.2ZM-1.5 0L-1.36 0L-1.8 2L-2.1 2ZM-1 0L-.76 0L-.7 2L-1.2 2Z\
         M-.5 0L-.42 0L-.1 2L-.3 2ZM-.2 0L0 0L.8 2L.36 2ZM.36 0L.5 0L1.8 2L1.5 2ZM.8 0L1.04 0L2.4 1.4L2.4 1.9Z\
         M1.4 0L1.5 0L2.4 .76L2.4 .9Z"
    );
    pen.shade(WATER, &pen.linear(Vec2::ZERO, vec2(0.1, 2.4), &look.water));
    pen.glow(vec2(-0.5, -0.3), 2.2, look.light, 0.45 * look.daylight);
    pen.glow(vec2(0.0, 2.1), 1.5, look.haze, 0.55);
    let fading = [look.light.fade(0.19 * look.daylight), look.light.fade(0.0)];
    pen.shade(&bent(shafts, STILL), &pen.linear(Vec2::ZERO, vec2(0.0, 1.9), &fading));
}
