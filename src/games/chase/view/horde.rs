//! Draws the chasers, all trails and the gems: as sprites while they are few, and blitted after that.

use super::actors::hero_size;
use super::art::{self, FLOOR, GLOW, HEAT, HERO, ICE};
use super::trails::{self, MOST_TRACKED, Trails};
use crate::draw::palette::WHITE;
use crate::draw::{Colour, Crowd, Detail, Frame, Key, Look, Pen};
use crate::games::chase::chaser::{Chaser, Kind, Mood, WIND_UP};
use crate::games::chase::items::ItemKind;
use crate::games::chase::world::{Chase, HERO_ID};
use crate::sim::{Id, Rect, STEP, Vec2, math, steps, vec2};

/// Radii are drawn to the nearest multiple of this, in world units.
const CLASS: f32 = 2.0;
const CLASSES: usize = 16;
/// In a weaver's tail.
const PLATES: u32 = 7;

/// What a stamp shows.
#[derive(Clone, Copy, PartialEq)]
enum Picture {
    Body,
    Frozen,
    Warning,
    Plate,
    Gem,
}

/// One glowing line of a trail. Lengths are in its body's radii.
struct Line {
    /// Where it leaves the body, which faces +x.
    from: Vec2,
    reach: f32,
    /// Steps between its points.
    spacing: u32,
}

const fn line(x: f32, y: f32, reach: f32, spacing: u32) -> Line {
    Line { from: vec2(x, y), reach, spacing }
}

static WINGS: [Line; 2] = [line(-1.2, -0.85, 0.5, 6), line(-1.2, 0.85, 0.5, 6)];
/// By kind.
static TAILS: [Line; 4] =
    [line(-1.1, 0.0, 0.75, 6), line(-0.8, 0.0, 1.5, 6), line(-1.2, 0.0, 1.0, 9), line(-0.6, 0.0, 1.3, 6)];
static WAKE: Line = line(-1.0, 0.0, 1.5, 3);
static WAKE_CORE: Line = line(-1.0, 0.0, 0.6, 3);

struct Painter<'a> {
    frame: &'a Frame<'a>,
    world: &'a Chase,
    trails: &'a Trails,
    crowd: &'a mut Crowd,
    /// Whether pictures go to the crowd. If not they are sprites, and the pen is in world units.
    blits: bool,
    looks: [Option<Look>; 5 * 4 * CLASSES],
}

/// `steps` is how many have been played since the last frame.
pub fn draw(frame: &Frame, world: &Chase, trails: &Trails, steps: u32) {
    let (chasers, crowd) = (&world.horde.chasers, &mut *frame.crowd.borrow_mut());
    let is_great = chasers.len() > MOST_TRACKED;
    crowd.begin(frame, if is_great { trails::opacity(world.params.fade, steps) } else { 0.0 });
    let largest = frame.camera.zoom * frame.screen.ratio * if world.is_swarm { 20.0 } else { 16.0 };
    // Going by the wave bakes each stamp as its kind first arrives, and not all at once in mid-wave.
    let blits =
        largest * GLOW * 2.0 <= Crowd::LARGEST as f32 && (world.wave.number > 3 || chasers.len() > 100);
    let mut painter = Painter { frame, world, trails, crowd, blits, looks: [None; _] };
    if world.progress.lives > 0 {
        painter.trail(HERO_ID, hero_size(frame, world), &WAKE, HERO.fade(0.8));
        painter.trail(HERO_ID, hero_size(frame, world), &WAKE_CORE, WHITE);
    }
    if is_great {
        blit_specks(frame, chasers, painter.crowd);
        return painter.crowd.finish(frame);
    }
    painter.trails();
    if blits {
        painter.all_but_saws();
    }
    painter.crowd.finish(frame);
    painter.blits = false;
    frame.in_world(|| {
        if !blits {
            painter.all_but_saws();
        }
        chasers.iter().filter(|chaser| chaser.kind == Kind::Saw).for_each(|saw| painter.saw(saw));
    });
}

impl Painter<'_> {
    fn trails(&mut self) {
        let chasers = &self.world.horde.chasers;
        let is_lavish = chasers.len() < 180 && self.frame.screen.detail == Detail::Full;
        for chaser in chasers {
            let lines = match chaser.kind {
                Kind::Dart if is_lavish => &WINGS,
                kind => std::slice::from_ref(&TAILS[kind as usize]),
            };
            for line in lines {
                self.trail(chaser.id, chaser.radius, line, colour_of(chaser.kind, chaser.radius));
            }
        }
    }

    /// It starts opaque, and however slow the fade it ends clear.
    fn trail(&mut self, id: Id, radius: f32, line: &Line, colour: Colour) {
        let (keep, blend) = (trails::opacity(self.world.params.fade, line.spacing), self.frame.blend);
        let (mut from, mut opacity, mut age) = ((Vec2::ZERO, 0.0), 1.0, 0);
        while age <= trails::LENGTH {
            let here = self.trails.place(id, age, blend);
            let onward = here - self.trails.place(id, age + 6, blend);
            let offset = line.from.rotate(onward) * (radius / (onward.length() + 2.0));
            let to = (here + offset, if age < trails::LENGTH { opacity } else { 0.0 });
            // A body that has not moved leaves no trail.
            if age > 0 && from.0.distance_squared(to.0) > 1.0 {
                self.crowd.streak(from, to, line.reach * radius * (0.5 + 0.5 * from.1), colour);
            }
            (from, opacity, age) = (to, opacity * keep, age + line.spacing);
        }
    }

    fn all_but_saws(&mut self) {
        let (frame, world) = (self.frame, self.world);
        for gem in world.items.iter().filter(|item| item.kind == ItemKind::Gem) {
            let radius = 8.0 * math::progress(gem.life_left() as f32, -40.0, 60.0);
            self.stamp(Picture::Gem, Kind::Dart, radius, frame.place(gem.at, gem.velocity), Vec2::X);
        }
        for chaser in world.horde.chasers.iter().filter(|chaser| chaser.kind != Kind::Saw) {
            if chaser.kind == Kind::Weaver && chaser.mood.is_harmful() {
                for plate in (1..PLATES + 1).rev() {
                    let at = self.trails.place(chaser.id, plate * 4 + 2, frame.blend);
                    let ahead = self.trails.place(chaser.id, plate * 4 - 2, frame.blend);
                    self.stamp(Picture::Plate, Kind::Weaver, 11.5 - plate as f32 * 0.9, at, ahead - at);
                }
            }
            self.chaser(chaser, chaser.wish);
        }
    }

    fn chaser(&mut self, chaser: &Chaser, facing: Vec2) {
        let at = self.frame.place(chaser.at, chaser.velocity);
        let is_thawing = chaser.timer < steps(0.8) && chaser.timer % 20 < 10;
        let (picture, facing) = match chaser.mood {
            Mood::Arriving => (Picture::Warning, self.frame.camera.unturn(Vec2::X)),
            Mood::Frozen if !is_thawing => (Picture::Frozen, facing),
            _ => (Picture::Body, facing),
        };
        self.stamp(picture, chaser.kind, chaser.radius, at, facing);
    }

    fn saw(&mut self, saw: &Chaser) {
        let (frame, wound) = (self.frame, WIND_UP.saturating_sub(saw.timer) as f32 * STEP);
        let spin = match saw.mood {
            Mood::Frozen => 0.0,
            Mood::Winding => frame.time * 2.5 + wound * wound * 8.0,
            Mood::Charging => frame.time * 17.0,
            _ => frame.time * 2.5,
        };
        self.chaser(saw, math::direction(spin));
        if saw.mood != Mood::Arriving {
            let at = frame.place(saw.at, saw.velocity);
            frame.pen.at(at, math::angle_of(saw.wish), saw.radius, || art::saw_eye(frame.pen));
        }
    }

    fn stamp(&mut self, picture: Picture, kind: Kind, radius: f32, at: Vec2, facing: Vec2) {
        let (class, pen) = (class_of(radius), self.frame.pen);
        let (index, size) = ((picture as usize * 4 + kind as usize) * CLASSES + class, class as f32 * CLASS);
        let key = || Key::new("chaser").with(index as u32);
        let paint = |pen: &Pen| pen.at(Vec2::ZERO, 0.0, size, || paint(pen, picture, kind, class));
        let reach = size * if picture == Picture::Plate { 1.5 } else { GLOW };
        if self.blits {
            let look =
                *self.looks[index].get_or_insert_with(|| self.crowd.look(self.frame, key(), reach, &paint));
            self.crowd.put(look, at, facing);
        } else {
            pen.at(at, math::angle_of(facing), radius / size, || {
                pen.sprite(key(), Rect::around(Vec2::ZERO, reach), &paint);
            });
        }
    }
}

fn paint(pen: &Pen, picture: Picture, kind: Kind, class: usize) {
    let colour = art::tint(kind, class);
    match picture {
        Picture::Body | Picture::Frozen => {
            art::chaser(pen, kind, if picture == Picture::Body { colour } else { ICE })
        }
        Picture::Warning => art::warning(pen, colour),
        Picture::Plate => art::plate(pen, colour.mix(FLOOR, 0.7 - class as f32 * 0.11)),
        Picture::Gem => art::gem(pen),
    }
}

fn class_of(radius: f32) -> usize {
    ((radius * (1.0 / CLASS) + 0.5) as usize).min(CLASSES - 1)
}

pub fn colour_of(kind: Kind, radius: f32) -> Colour {
    art::tint(kind, class_of(radius))
}

/// A great swarm, as bare arrowheads whose smears are their trails. The faster one is really moving,
/// the hotter its colour, so that currents and jams show from afar.
fn blit_specks(frame: &Frame, darts: &[Chaser], crowd: &mut Crowd) {
    // An arrowhead two pixels long would be all but invisible.
    let is_tiny = frame.camera.zoom * frame.screen.ratio < 0.1;
    let outline = if is_tiny { "M1.2 0L0-1.2L-1.2 0L0 1.2Z" } else { "M1 0L-.7-.7L-.4 0L-.7 .7Z" };
    // By heat, then small and large.
    let mut looks = [[Look::default(); 2]; HEAT.len()];
    for (index, look) in looks.as_flattened_mut().iter_mut().enumerate() {
        let (colour, size) = (HEAT[index / 2], if index % 2 == 0 { 14.0 } else { 20.0 });
        *look = crowd.look(frame, Key::new(outline).with(index as u32), size, &|pen| {
            pen.at(Vec2::ZERO, 0.0, size, || pen.fill(outline, colour));
        });
    }
    for dart in darts {
        let heat = (dart.velocity.length() * (1.0 / 62.0)).clamp(0.0, (HEAT.len() - 1) as f32);
        let look = looks[heat as usize][usize::from(dart.radius > 15.0)];
        crowd.put(look, frame.place(dart.at, dart.velocity), dart.wish);
    }
}
