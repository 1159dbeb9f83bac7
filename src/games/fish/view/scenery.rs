//! The water and the scenery: baked layers that slide past at their own rates.

use super::props::{self, Prop, ripple};
use super::zones::{LOOKS, Look, Tones};
use crate::draw::shape::{Shape, ribbon, sample};
use crate::draw::{Detail, Frame, Key, Pen};
use crate::games::fish::hazards::{STREAM_PERIOD, Zone};
use crate::games::fish::world::Sea;
use crate::sim::math::{self, PI, TAU};
use crate::sim::{Rect, Rng, Vec2, vec2};

/// The length after which a strip repeats, in its own units: CSS pixels on a screen 720 tall.
const TILE: f32 = 1400.0;
/// How far a strip's ground runs below the floor line.
const FOOTING: f32 = 40.0;
/// The old zone takes this long to sink into the murk, and the new one as long to come out of it.
const DISSOLVE_SECONDS: f32 = 0.45;
/// Water lines turn about this often.
const DRIFT_SECONDS: f32 = 24.0;

/// A band of scenery along the floor.
struct Strip {
    parallax: f32,
    height: f32,
    /// How far it sinks between the bottom of the sea and the top.
    travel: f32,
    paint: fn(&Pen, &Look),
}

static STRIPS: [Strip; 3] = [
    Strip { parallax: 0.2, height: 500.0, travel: 50.0, paint: paint_far },
    Strip { parallax: 0.5, height: 420.0, travel: 80.0, paint: paint_middle },
    Strip { parallax: 1.3, height: 200.0, travel: 100.0, paint: paint_near },
];

pub struct Scenery {
    /// The zone on show, which trails the sea's while it dissolves.
    zone: Zone,
    /// Seconds since it came on show; negative while the last one is going.
    age: f32,
    /// How far the water lines have drifted, in CSS pixels.
    drift: Vec2,
    /// The camera's travel in CSS pixels, and its depth from 0 to 1.
    scroll: Vec2,
    depth: f32,
}

impl Scenery {
    pub fn new(zone: Zone) -> Self {
        Self { zone, age: f32::MAX, drift: Vec2::ZERO, scroll: Vec2::ZERO, depth: 0.5 }
    }

    /// Starts a dissolve. Without one, the scenery changes at once.
    pub fn dissolve(&mut self) {
        self.age = -DISSOLVE_SECONDS;
    }

    pub fn look(&self) -> &'static Look {
        &LOOKS[self.zone as usize]
    }

    pub fn draw_behind(&mut self, sea: &Sea, frame: &Frame, scroll: Vec2) {
        self.age += frame.dt;
        if self.age >= 0.0 {
            self.zone = sea.zone();
        }
        let (turns, part) = ((frame.time / DRIFT_SECONDS).floor(), math::wrap(frame.time, DRIFT_SECONDS));
        let bearing = (turns + math::smooth(math::progress(part, DRIFT_SECONDS - 4.0, DRIFT_SECONDS))) * 2.4;
        self.drift += math::direction(bearing) * vec2(26.0, 8.0) * frame.dt;
        (self.scroll, self.depth) = (scroll, math::progress(frame.camera.centre.y, 0.0, sea.bounds.max.y));

        let (pen, screen, look) = (frame.pen, frame.screen, self.look());
        pen.layer(self.key("water"), screen.area(), &|pen| paint_water(pen, look, screen.size));
        self.draw_strip(frame, 0);
        self.draw_lines(frame, 0);
        self.draw_strip(frame, 1);
        self.draw_lines(frame, 1);
        if screen.detail > Detail::Low {
            self.draw_plankton(frame);
        }
        if self.age < DISSOLVE_SECONDS {
            let murk = LOOKS[sea.zone() as usize].water[2];
            pen.fill(screen.area(), murk.fade(1.0 - self.age.abs() / DISSOLVE_SECONDS));
        }
        self.draw_current(sea, frame);
    }

    pub fn draw_in_front(&self, frame: &Frame) {
        self.draw_lines(frame, 2);
        self.draw_strip(frame, 2);
    }

    #[inline(never)]
    fn key(&self, name: &str) -> Key {
        Key::new(name).with(self.zone as u32)
    }

    fn draw_strip(&self, frame: &Frame, index: usize) {
        let (pen, screen, strip) = (frame.pen, frame.screen, &STRIPS[index]);
        // A new zone's strips rise one after another, so that no frame bakes more than one.
        let since = self.age - 0.12 * (index + 1) as f32;
        let risen =
            if self.age < 0.0 { -self.age / DISSOLVE_SECONDS } else { math::progress(since, 0.0, 0.8) };
        if risen <= 0.0 || screen.detail == Detail::Low && index != 1 {
            return;
        }
        // A tile that is a whole number of pixels long meets the next without a seam.
        let length =
            ((screen.size / vec2(560.0, 720.0)).min_element() * TILE * screen.ratio).ceil() / screen.ratio;
        let (scale, away) = (length / TILE, (1.0 - risen) * (1.0 - risen));
        let floor = screen.size.y + ((0.6 - self.depth) * strip.travel + away * strip.height) * scale;
        let first = math::wrap(screen.size.x / 2.0 - self.scroll.x * strip.parallax + length / 2.0, length)
            - length / 2.0;
        let mut x = (first * screen.ratio).floor() / screen.ratio;
        let bounds = Rect::new(TILE / -2.0, -strip.height, TILE, strip.height + FOOTING).grown(-0.01);
        while x - length / 2.0 < screen.size.x {
            pen.at(vec2(x, floor), 0.0, scale, || {
                pen.layer(self.key("strip").with(index as u32), bounds, &|pen| {
                    (strip.paint)(pen, self.look())
                });
            });
            x += length;
        }
    }

    /// Draws `count` things scattered over the screen, which slide by `offset` and wrap round once
    /// they are `margin` past its edge.
    fn scatter(frame: &Frame, seed: u32, count: f32, offset: Vec2, margin: Vec2, draw: &dyn Fn(u32)) {
        let (mut rng, field) = (Rng::new(seed), frame.screen.size + margin * 2.0);
        for index in 0..(count * field.element_product() / 1e6).ceil() as u32 {
            let at = rng.point_in(Rect::sized(field)) + offset;
            let at = vec2(math::wrap(at.x, field.x), math::wrap(at.y, field.y)) - margin;
            frame.pen.at(at, 0.0, 1.0, || draw(index));
        }
    }

    /// Each layer of lines is longer, thicker and faster than the one behind.
    fn draw_lines(&self, frame: &Frame, layer: u32) {
        let (nearness, look) = (layer as f32, self.look());
        let (half, count) = (80.0 + 60.0 * nearness, [15.0, 8.0, 3.5][layer as usize]);
        let offset = self.drift * (0.6 + nearness * 0.7) - self.scroll * (0.35 + nearness * 0.4);
        let count = if frame.screen.detail == Detail::Low { 0.0 } else { count };
        Self::scatter(frame, 40 + layer, count, offset, vec2(half, 16.0), &|index| {
            let (variant, bounds) = (index % 3, Rect::new(-half, -16.0, half * 2.0, 32.0));
            frame.pen.layer(self.key("line").with(layer * 3 + variant), bounds, &|pen| {
                let line = sample(30, &mut |t| {
                    vec2(
                        (t * 2.0 - 1.0) * half,
                        math::sin(variant as f32 * 2.0 + t * 5.6) * (3.0 + nearness * 3.5),
                    )
                });
                let colour = look.light.fade(0.06 + 0.1 * look.daylight);
                pen.fill(&ribbon(&line, &|t| math::sin(t * PI) * (1.1 + nearness * 1.3)), colour);
            });
        });
    }

    /// Distant schools, and specks that hang in the water or rise as embers.
    fn draw_plankton(&self, frame: &Frame) {
        let (pen, look) = (frame.pen, self.look());
        let offset = vec2(frame.time * 22.0, -130.0) - self.scroll * 0.4;
        Self::scatter(frame, 5, 1.4, offset, vec2(190.0, 60.0), &|index| {
            pen.layer(self.key("school").with(index % 2), Rect::new(-190.0, -60.0, 380.0, 120.0), &|pen| {
                let colour = [look.far[0].fade(0.45), look.light.fade(0.22)][index as usize % 2];
                let mut rng = Rng::new(index % 2);
                for fry in 0..56 {
                    let t = fry as f32 / 55.0;
                    let spread = rng.range(-22.0, 22.0) * (0.2 + math::sin(t * PI));
                    let at = vec2(t * 350.0 - 175.0, math::sin(t * TAU) * -22.0 + spread);
                    pen.at(at, math::cos(t * TAU) * -0.35, rng.range(4.5, 7.0), || {
                        pen.fill("M1 0Q.2-.62-.7-.06L-1.25-.4L-1.08 0L-1.25 .4L-.7 .06Q.2 .62 1 0Z", colour);
                    });
                }
            });
        });
        let rise = if self.zone == Zone::Vents { -30.0 } else { 5.0 };
        Self::scatter(
            frame,
            2,
            46.0,
            vec2(0.0, frame.time * rise) - self.scroll * 0.85,
            Vec2::splat(8.0),
            &|index| {
                pen.layer(self.key("speck").with(index % 3), Rect::around(Vec2::ZERO, 8.0), &|pen| {
                    let radius = 0.9 + (index % 3) as f32 * 0.4;
                    pen.halo(Vec2::ZERO, radius * 4.5, look.light, 0.4 * (1.0 - look.daylight));
                    pen.dot(Vec2::ZERO, radius, look.light.fade(0.65 - 0.35 * look.daylight));
                });
            },
        );
    }

    /// Arrows that ride the streams, so that they can be read at a glance.
    fn draw_current(&self, sea: &Sea, frame: &Frame) {
        const ROW: f32 = STREAM_PERIOD / 14.0;
        const SPACING: f32 = 380.0;
        let span = frame.span().grown(90.0);
        for row in (span.min.y / ROW) as i32..=(span.max.y / ROW) as i32 {
            let flow = sea.current(vec2(0.0, row as f32 * ROW)).x;
            let travelled = frame.time * flow * 2.0 + (row * row) as f32 * 137.0;
            let mut x = span.min.x + math::wrap(travelled - span.min.x, SPACING);
            while x < span.max.x && flow.abs() > 30.0 {
                frame.pen.at(frame.camera.to_screen(vec2(x, row as f32 * ROW)), 0.0, 1.0, || {
                    let bounds = Rect::new(-90.0, -9.0, 180.0, 18.0);
                    frame.pen.layer(Key::new("stream").with((flow > 0.0).into()), bounds, &|pen| {
                        pen.stretched(flow.signum(), 1.0, || {
                            let colour = LOOKS[Zone::Reef as usize].light.fade(0.24);
                            pen.fill("M-88 0Q-30-8 20-2T74-2L70-8L88 0L70 8L74 2Q50 6 20 1T-88 0Z", colour);
                        });
                    });
                });
                x += SPACING;
            }
        }
    }
}

fn paint_water(pen: &Pen, look: &Look, size: Vec2) {
    let (mut rng, light) = (Rng::new(11), |alpha: f32| look.light.fade(alpha * look.daylight));
    pen.shade(
        Rect::sized(size).grown(1.0),
        &pen.linear(Vec2::ZERO, vec2(size.x * 0.06, size.y), &look.water),
    );
    pen.halo(size * vec2(0.4, -0.12), size.y * 0.85, look.light, 0.45 * look.daylight);
    let (sun, unit) = (size * vec2(0.3, -0.9), size.y / 720.0);
    let mut x = size.x * 0.08;
    while x < size.x * 0.85 && look.daylight > 0.0 {
        let (width, drop) = (rng.range(14.0, 60.0) * unit, size.y * rng.range(0.65, 0.98));
        let foot = |x: f32| vec2(math::lerp(sun.x, x, 1.0 - drop / sun.y), drop);
        let fade = pen.linear(Vec2::ZERO, vec2(0.0, drop), &[light(0.11), light(0.045), light(0.0)]);
        for feather in [0.0, 10.0] {
            let (left, right) = (x - feather, x + width + feather);
            pen.shade(Shape::Polygon(&[vec2(left, 0.0), vec2(right, 0.0), foot(right), foot(left)]), &fade);
        }
        x += rng.range(70.0, 150.0) * unit;
    }
    for _ in 0..if look.zone == Zone::Reef { size.x as u32 / 16 } else { 0 } {
        let depth = rng.unit() * rng.unit();
        let at = vec2(rng.range(0.0, size.x), depth * 90.0 * unit);
        ripple(pen, at, rng.range(40.0, 130.0) * unit, light(0.22 * (1.1 - depth)));
    }
}

/// Plants a row of `prop`s: each at an x, a height above the floor, and a size.
fn plant(pen: &Pen, look: &Look, prop: Prop, tones: Tones, places: &[[i16; 3]]) {
    // Each zone shifts its rows along, so that no two are laid out alike.
    let shift = look.zone as u32 as f32 * 330.0;
    for &[x, lift, size] in places {
        let x = math::wrap(f32::from(x) + shift + TILE / 2.0, TILE) - TILE / 2.0;
        for x in [x, x - TILE.copysign(x)].into_iter().filter(|x| x.abs() < TILE / 2.0 + 190.0) {
            let mut rng = Rng::stream((lift + size) as u32, look.zone as u32);
            pen.at(vec2(x, -f32::from(lift)), 0.0, 1.0, || {
                props::paint(pen, look, prop, size.into(), tones, &mut rng)
            });
        }
    }
}

fn paint_far(pen: &Pen, look: &Look) {
    let [colour, lit] = look.far;
    let haze = pen.linear(vec2(0.0, -500.0), Vec2::ZERO, &[lit.fade(0.55), colour.fade(0.8), colour]);
    for end in [-0.5, 0.5] {
        pen.at(vec2(TILE * end, 0.0), 0.0, 1.0, || {
            pen.shade(look.cliffs, &haze);
            pen.crescent(look.cliffs, 0.0, 7.0, lit.fade(0.6));
        });
    }
    pen.halo(vec2(0.0, -110.0), 390.0, look.haze, 0.6);
    for &(outline, colour, width) in look.landmark {
        if width == 0 { pen.fill(outline, colour) } else { pen.stroke(outline, colour, width.into()) }
    }
    let weeds =
        [[-600, 70, 190], [-470, 70, 140], [-330, 60, 200], [310, 60, 150], [450, 70, 210], [620, 70, 170]];
    plant(pen, look, Prop::Plant, [colour, colour.mix(lit, 0.5)], &weeds);
    let rocks = [
        [-640, 40, 96],
        [-470, 40, 80],
        [-290, 30, 70],
        [-110, 30, 56],
        [70, 30, 60],
        [250, 30, 66],
        [420, 40, 84],
        [590, 40, 100],
    ];
    plant(pen, look, Prop::Rock, [colour.mix(look.stone[0], 0.25), colour.mix(lit, 0.3)], &rocks);
}

fn paint_middle(pen: &Pen, look: &Look) {
    const SAND: &str = "M-700-50C-500-50-450-24-300-28S-50-62 100-52S350-30 450-38S600-50 700-50V70H-700Z";
    let ([first, second], [stone, lit]) = (look.blooms, look.stone);
    let plants =
        [[-600, 30, 320], [-545, 30, 260], [-270, 30, 125], [325, 30, 115], [545, 30, 240], [600, 30, 335]];
    plant(pen, look, Prop::Plant, look.plant, &plants);
    plant(pen, look, Prop::Coral, first, &[[-425, 86, 40], [210, 72, 30]]);
    plant(pen, look, Prop::Coral, second, &[[-165, 68, 28], [475, 78, 34]]);
    plant(pen, look, Prop::Sponges, second, &[[-365, 72, 44], [255, 58, 33]]);
    plant(pen, look, Prop::Sponges, first, &[[-122, 54, 31], [526, 64, 37]]);
    plant(
        pen,
        look,
        Prop::Rock,
        look.stone,
        &[[-410, 10, 92], [-150, 10, 72], [226, 10, 77], [490, 10, 83], [690, 10, 60]],
    );
    let tufts = [
        [-520, 30, 60],
        [-335, 24, 46],
        [-230, 24, 52],
        [30, 40, 44],
        [150, 36, 50],
        [340, 24, 64],
        [620, 30, 56],
    ];
    plant(pen, look, Prop::Grass, [look.plant[0].mix(lit, 0.4); 2], &tufts);
    pen.fill(SAND, stone.mix(lit, 0.45));
    pen.crescent(SAND, 0.0, 5.0, look.haze.fade(0.3));
    let mut rng = Rng::new(23);
    for index in 0..60 {
        let colour = [stone.fade(0.4), look.haze.fade(0.24)][index % 2];
        ripple(pen, rng.point_in(Rect::new(-655.0, -24.0, 1310.0, 70.0)), rng.range(30.0, 90.0), colour);
    }
}

fn paint_near(pen: &Pen, look: &Look) {
    plant(pen, look, Prop::Plant, look.near, &[[-630, -16, 180], [590, -16, 160]]);
    plant(pen, look, Prop::Grass, look.near, &[[-480, -16, 120], [410, -16, 100]]);
    plant(
        pen,
        look,
        Prop::Rock,
        look.near,
        &[[-600, -24, 88], [-440, -24, 52], [590, -24, 80], [400, -24, 48]],
    );
}
