//! Draws the chasers, all trails and the gems: as sprites while they are few, and blitted after that.

use std::hash::Hash;

use enum_map::{Enum, EnumMap};
use pursuit_games::chase::chaser::{Chaser, Mood, WIND_UP};
use pursuit_games::chase::hero::HERO_ID;
use pursuit_games::chase::items::ItemKind;
use pursuit_games::chase::kinds::Kind;
use pursuit_games::chase::world::ChaseWorld;
use pursuit_sim::{Id, Rect, STEP, Vec2, math, steps, vec2};

use super::actors::hero_size;
use super::art::{self, GLOW};
use super::looks::{CLASS, CLASSES, TrailLine, class_of, colour_of, look_of};
use super::palette::{FLOOR, HEAT, ICE};
use super::trails::{self, MOST_TRACKED, Trails};
use crate::draw::art::{Painter, Palette};
use crate::draw::palette::WHITE;
use crate::draw::{Colour, Crowd, Detail, Frame, Key, Pen, Stamp};

/// What a stamp shows.
#[derive(Clone, Copy, Hash, Enum)]
enum Subject {
    Body(Kind),
    Frozen(Kind),
    Warning(Kind),
    Plate(Kind),
    Gem,
}

const WAKE: TrailLine = TrailLine { from: vec2(-1.0, 0.0), reach: 1.5, spacing: 3 };
const WAKE_CORE: TrailLine = TrailLine { from: vec2(-1.0, 0.0), reach: 0.6, spacing: 3 };

struct HordePainter<'a> {
    frame: &'a Frame<'a>,
    world: &'a ChaseWorld,
    trails: &'a Trails,
    crowd: &'a mut Crowd,
    /// Whether pictures go to the crowd. If not they are sprites, and the pen is in world units.
    blits: bool,
    /// Those found in this frame, by size class.
    stamps: EnumMap<Subject, [Option<Stamp>; CLASSES]>,
}

/// `steps` is how many have been played since the last frame.
pub fn draw(frame: &Frame, world: &ChaseWorld, trails: &Trails, steps: u32) {
    let (chasers, crowd) = (&world.horde.chasers, &mut *frame.crowd.borrow_mut());
    let is_great = chasers.len() > MOST_TRACKED;
    crowd.begin(frame, if is_great { trails::opacity(world.params.fade, steps) } else { 0.0 });
    let largest = frame.camera.zoom * frame.screen.ratio * if world.is_swarm { 20.0 } else { 16.0 };
    // Going by the wave bakes each stamp as its kind first arrives, and not all at once in mid-wave.
    let blits =
        largest * GLOW * 2.0 <= Crowd::LARGEST as f32 && (world.wave.number > 3 || chasers.len() > 100);
    let mut painter = HordePainter { frame, world, trails, crowd, blits, stamps: EnumMap::default() };
    if world.progress.lives > 0 {
        painter.trail(
            HERO_ID,
            hero_size(frame, world),
            &WAKE,
            super::PRESENTATION.colour_on(frame.screen).fade(0.8),
        );
        painter.trail(HERO_ID, hero_size(frame, world), &WAKE_CORE, WHITE);
    }
    if is_great {
        blit_specks(frame, chasers, painter.crowd);
        return painter.crowd.finish(frame);
    }
    painter.trails();
    if blits {
        painter.all_but_spinners();
    }
    painter.crowd.finish(frame);
    painter.blits = false;
    frame.in_world(|| {
        if !blits {
            painter.all_but_spinners();
        }
        chasers.iter().filter(|chaser| spins(chaser)).for_each(|chaser| painter.spinner(chaser));
    });
}

impl HordePainter<'_> {
    fn trails(&mut self) {
        let chasers = &self.world.horde.chasers;
        let is_lavish = chasers.len() < 180 && self.frame.screen.detail == Detail::Full;
        for chaser in chasers {
            let look = look_of(chaser.kind);
            let lines: &[TrailLine] = match &look.lavish_trail {
                Some(lines) if is_lavish => lines,
                _ => std::slice::from_ref(&look.trail),
            };
            for line in lines {
                self.trail(chaser.id, chaser.radius, line, colour_of(chaser.kind, chaser.radius));
            }
        }
    }

    /// It starts opaque, and however slow the fade it ends clear.
    fn trail(&mut self, id: Id, radius: f32, line: &TrailLine, colour: Colour) {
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

    fn all_but_spinners(&mut self) {
        let (frame, world) = (self.frame, self.world);
        for gem in world.items.iter().filter(|item| item.kind == ItemKind::Gem) {
            let radius = 8.0 * math::progress(gem.life_left() as f32, -40.0, 60.0);
            self.stamp(Subject::Gem, radius, frame.place(gem.at, gem.velocity), Vec2::X);
        }
        for chaser in world.horde.chasers.iter().filter(|chaser| !spins(chaser)) {
            if chaser.mood.is_harmful() {
                for plate in (1..=look_of(chaser.kind).plates).rev() {
                    let at = self.trails.place(chaser.id, plate * 4 + 2, frame.blend);
                    let ahead = self.trails.place(chaser.id, plate * 4 - 2, frame.blend);
                    self.stamp(Subject::Plate(chaser.kind), 11.5 - plate as f32 * 0.9, at, ahead - at);
                }
            }
            self.chaser(chaser, chaser.wish);
        }
    }

    fn chaser(&mut self, chaser: &Chaser, facing: Vec2) {
        let at = self.frame.place(chaser.at, chaser.velocity);
        let is_thawing = chaser.timer < steps(0.8) && chaser.timer % 20 < 10;
        let (subject, facing) = match chaser.mood {
            Mood::Arriving => (Subject::Warning(chaser.kind), self.frame.camera.unturn(Vec2::X)),
            Mood::Frozen if !is_thawing => (Subject::Frozen(chaser.kind), facing),
            _ => (Subject::Body(chaser.kind), facing),
        };
        self.stamp(subject, chaser.radius, at, facing);
    }

    fn spinner(&mut self, chaser: &Chaser) {
        let (frame, wound) = (self.frame, WIND_UP.saturating_sub(chaser.timer) as f32 * STEP);
        let spin = match chaser.mood {
            Mood::Frozen => 0.0,
            Mood::Winding => frame.time * 2.5 + wound * wound * 8.0,
            Mood::Charging => frame.time * 17.0,
            _ => frame.time * 2.5,
        };
        self.chaser(chaser, math::direction(spin));
        if let Some(eye) = look_of(chaser.kind).steady_eye
            && chaser.mood != Mood::Arriving
        {
            let at = frame.place(chaser.at, chaser.velocity);
            frame.pen.at(at, math::angle_of(chaser.wish), chaser.radius, || {
                Painter::new(frame.pen, Palette::plain(FLOOR)).paint(eye)
            });
        }
    }

    fn stamp(&mut self, subject: Subject, radius: f32, at: Vec2, facing: Vec2) {
        let (class, pen) = (class_of(radius), self.frame.pen);
        let size = class as f32 * CLASS;
        let key = || Key::new("chaser").with((subject, class));
        let paint = |pen: &Pen| pen.at(Vec2::ZERO, 0.0, size, || paint(pen, subject, class));
        let reach = size * if matches!(subject, Subject::Plate(_)) { 1.5 } else { GLOW };
        if self.blits {
            let stamp = *self.stamps[subject][class]
                .get_or_insert_with(|| self.crowd.stamp(self.frame, key(), reach, &paint));
            self.crowd.put(stamp, at, facing);
        } else {
            pen.at(at, math::angle_of(facing), radius / size, || {
                pen.sprite(key(), Rect::around(Vec2::ZERO, reach), &paint);
            });
        }
    }
}

fn spins(chaser: &Chaser) -> bool {
    look_of(chaser.kind).steady_eye.is_some()
}

fn paint(pen: &Pen, subject: Subject, class: usize) {
    match subject {
        Subject::Body(kind) => art::chaser(pen, look_of(kind), look_of(kind).tint(class)),
        Subject::Frozen(kind) => art::chaser(pen, look_of(kind), ICE),
        Subject::Warning(kind) => art::warning(pen, look_of(kind).tint(class)),
        Subject::Plate(kind) => {
            art::plate(pen, look_of(kind).tint(class).mix(FLOOR, 0.7 - class as f32 * 0.11))
        }
        Subject::Gem => art::gem(pen),
    }
}

/// A great swarm, as bare arrowheads whose smears are their trails. The faster one is really moving,
/// the hotter its colour, so that currents and jams show from afar.
fn blit_specks(frame: &Frame, darts: &[Chaser], crowd: &mut Crowd) {
    // An arrowhead two pixels long would be all but invisible.
    let is_tiny = frame.camera.zoom * frame.screen.ratio < 0.1;
    let outline = if is_tiny { "M1.2 0L0-1.2L-1.2 0L0 1.2Z" } else { "M1 0L-.7-.7L-.4 0L-.7 .7Z" };
    // By heat, then small and large.
    let stamps = HEAT.map(|colour| {
        [14.0, 20.0].map(|size: f32| {
            crowd.stamp(frame, Key::new(outline).with((colour, size.to_bits())), size, &|pen| {
                pen.at(Vec2::ZERO, 0.0, size, || pen.fill(outline, colour))
            })
        })
    });
    for dart in darts {
        let heat = (dart.velocity.length() * (1.0 / 62.0)).clamp(0.0, (HEAT.len() - 1) as f32);
        let stamp = stamps[heat as usize][usize::from(dart.radius > 15.0)];
        crowd.put(stamp, frame.place(dart.at, dart.velocity), dart.wish);
    }
}
