//! Draws the chasers, their trails and the gems: as sprites while they are few, and blitted after that.

use super::art::{self, FLOOR, GLOW, HEAT, ICE};
use super::trails::{self, MOST_TRACKED, POINTS, Trails};
use crate::draw::shape::tangent;
use crate::draw::{Colour, Crowd, Detail, Frame, Key, Look, Pen};
use crate::games::chase::chaser::{Chaser, Kind, Mood, WIND_UP};
use crate::games::chase::items::ItemKind;
use crate::games::chase::world::Chase;
use crate::sim::{Rect, STEP, Vec2, math, steps};

/// Radii are drawn to the nearest multiple of this, in world units.
const CLASS: f32 = 2.0;
const CLASSES: usize = 16;
const PLATES: usize = 7;

/// What a stamp shows.
#[derive(Clone, Copy, PartialEq)]
enum Picture {
    Body,
    Frozen,
    Warning,
    Plate,
    Gem,
}

struct Stamper<'a> {
    frame: &'a Frame<'a>,
    /// Without it, pictures are drawn as sprites.
    crowd: Option<&'a mut Crowd>,
    looks: [Option<Look>; 5 * 4 * CLASSES],
}

impl<'a> Stamper<'a> {
    fn new(frame: &'a Frame, crowd: Option<&'a mut Crowd>) -> Self {
        Self { frame, crowd, looks: [None; _] }
    }

    #[inline(never)]
    fn stamp(&mut self, picture: Picture, kind: Kind, radius: f32, at: Vec2, facing: Vec2) {
        let (class, pen) = (class_of(radius), self.frame.pen);
        let (index, size) = ((picture as usize * 4 + kind as usize) * CLASSES + class, class as f32 * CLASS);
        let key = || Key::new("chaser").with(index as u32);
        let paint = |pen: &Pen| pen.at(Vec2::ZERO, 0.0, size, || paint(pen, picture, kind, class));
        let reach = size * if picture == Picture::Plate { 1.5 } else { GLOW };
        match &mut self.crowd {
            Some(crowd) => {
                let look =
                    self.looks[index].get_or_insert_with(|| crowd.look(self.frame, key(), reach, &paint));
                crowd.put(*look, at, facing);
            }
            None => pen.at(at, math::angle_of(facing), radius / size, || {
                pen.sprite(key(), Rect::around(Vec2::ZERO, reach), &paint);
            }),
        }
    }

    /// Everything but the saws.
    fn stamp_all(&mut self, world: &Chase, trails: &Trails) {
        let frame = self.frame;
        let upright = frame.camera.unturn(Vec2::X);
        for gem in world.items.iter().filter(|item| item.kind == ItemKind::Gem) {
            let radius = 8.0 * math::progress((gem.kind.lifetime() - gem.age) as f32, -40.0, 60.0);
            self.stamp(Picture::Gem, Kind::Dart, radius, shown_at(frame, gem.at, gem.velocity), upright);
        }
        for weaver in world
            .horde
            .chasers
            .iter()
            .filter(|chaser| chaser.kind == Kind::Weaver && chaser.mood.is_harmful())
        {
            let line = trail_of(weaver, frame, trails);
            for plate in (1..=PLATES).rev() {
                let (index, radius) = (plate * 2 + 1, 11.5 - plate as f32 * 0.9);
                self.stamp(Picture::Plate, Kind::Weaver, radius, line[index], -tangent(&line, index));
            }
        }
        for chaser in world.horde.chasers.iter().filter(|chaser| chaser.kind != Kind::Saw) {
            self.stamp_chaser(chaser, chaser.wish);
        }
    }

    fn stamp_chaser(&mut self, chaser: &Chaser, facing: Vec2) {
        let at = shown_at(self.frame, chaser.at, chaser.velocity);
        let is_thawing = chaser.timer < steps(0.8) && chaser.timer % 20 < 10;
        let (picture, facing) = match chaser.mood {
            Mood::Arriving => (Picture::Warning, self.frame.camera.unturn(Vec2::X)),
            Mood::Frozen if !is_thawing => (Picture::Frozen, facing),
            _ => (Picture::Body, facing),
        };
        self.stamp(picture, chaser.kind, chaser.radius, at, facing);
    }

    fn stamp_saw(&mut self, saw: &Chaser) {
        let (frame, wound) = (self.frame, (WIND_UP - saw.timer.min(WIND_UP)) as f32 * STEP);
        let spin = match saw.mood {
            Mood::Frozen => 0.0,
            Mood::Winding => frame.time * 2.5 + wound * wound * 8.0,
            Mood::Charging => frame.time * 17.0,
            _ => frame.time * 2.5,
        };
        self.stamp_chaser(saw, math::direction(spin));
        if saw.mood != Mood::Arriving {
            let at = shown_at(frame, saw.at, saw.velocity);
            frame.pen.at(at, math::angle_of(saw.wish), saw.radius, || art::saw_eye(frame.pen));
        }
    }
}

fn paint(pen: &Pen, picture: Picture, kind: Kind, class: usize) {
    let colour = art::tint(kind, class);
    match picture {
        Picture::Body => art::chaser(pen, kind, colour),
        Picture::Frozen => art::chaser(pen, kind, ICE),
        Picture::Warning => art::warning(pen, colour),
        Picture::Plate => art::plate(pen, colour.mix(FLOOR, 0.7 - class as f32 * 0.11)),
        Picture::Gem => art::gem(pen),
    }
}

#[inline(always)]
fn class_of(radius: f32) -> usize {
    ((radius * (1.0 / CLASS) + 0.5) as usize).min(CLASSES - 1)
}

pub fn colour_of(kind: Kind, radius: f32) -> Colour {
    art::tint(kind, class_of(radius))
}

/// Where something that moved at `velocity` to `at` is in this frame.
pub fn shown_at(frame: &Frame, at: Vec2, velocity: Vec2) -> Vec2 {
    at - velocity * ((1.0 - frame.blend) * STEP)
}

/// `steps` is how many have been played since the last frame.
pub fn draw(frame: &Frame, world: &Chase, trails: &Trails, steps: u32) {
    let (chasers, crowd) = (&world.horde.chasers, &mut *frame.crowd.borrow_mut());
    if chasers.len() > MOST_TRACKED {
        crowd.begin(frame, trails::light_left(world.params.fade, steps));
        blit_specks(frame, chasers, crowd);
        return crowd.finish(frame);
    }
    crowd.begin(frame, 0.0);
    draw_trails(frame, world, trails, crowd);
    let largest = frame.camera.zoom * frame.screen.ratio * if world.is_swarm { 20.0 } else { 16.0 };
    let fits = largest * GLOW * 2.0 <= Crowd::LARGEST as f32;
    // Going by the wave bakes each stamp as its kind first arrives, and not all at once in mid-wave.
    let blits = fits && (world.wave.number > 3 || chasers.len() > 100);
    if blits {
        Stamper::new(frame, Some(crowd)).stamp_all(world, trails);
    }
    crowd.finish(frame);
    frame.in_world(|| {
        let mut sprites = Stamper::new(frame, None);
        if !blits {
            sprites.stamp_all(world, trails);
        }
        for saw in chasers.iter().filter(|chaser| chaser.kind == Kind::Saw) {
            sprites.stamp_saw(saw);
        }
    });
}

/// A great swarm, as bare arrowheads whose smears are their trails. The faster one is really moving,
/// the hotter its colour, so that currents and jams show from afar.
fn blit_specks(frame: &Frame, darts: &[Chaser], crowd: &mut Crowd) {
    // An arrowhead two pixels long would be all but invisible.
    let is_tiny = frame.camera.zoom * frame.screen.ratio < 0.1;
    let outline = if is_tiny { "M1.2 0L0-1.2L-1.2 0L0 1.2Z" } else { "M1 0L-.7-.7L-.4 0L-.7 .7Z" };
    let mut looks = [[Look::default(); HEAT.len()]; 2];
    for (size, row) in [14.0, 20.0].into_iter().zip(&mut looks) {
        for (look, colour) in row.iter_mut().zip(HEAT) {
            *look = crowd.look(frame, Key::new(outline).with(colour.0), size, &|pen| {
                pen.at(Vec2::ZERO, 0.0, size, || pen.fill(outline, colour));
            });
        }
    }
    for dart in darts {
        let heat = math::clamp(dart.velocity.length() * (1.0 / 62.0), 0.0, (HEAT.len() - 1) as f32);
        let look = looks[usize::from(dart.radius > 15.0)][heat as usize];
        crowd.put(look, shown_at(frame, dart.at, dart.velocity), dart.wish);
    }
}

fn trail_of(chaser: &Chaser, frame: &Frame, trails: &Trails) -> [Vec2; POINTS] {
    let mut line = trails.line(chaser.id, shown_at(frame, chaser.at, chaser.velocity), frame.blend);
    if chaser.kind == Kind::Weaver {
        // Its tail snakes about the path that its head took.
        let (side, phase) = (chaser.velocity.perp() * 0.06, frame.time * 8.0 + chaser.side * 9.0);
        for (index, point) in line.iter_mut().enumerate() {
            *point += side * (math::sin(phase - index as f32 * 0.42) * (index as f32 / 7.0).min(1.0));
        }
    }
    line
}

fn draw_trails(frame: &Frame, world: &Chase, trails: &Trails, crowd: &mut Crowd) {
    let (chasers, opacities) = (&world.horde.chasers, trails::opacities(world.params.fade));
    let is_lavish = chasers.len() < 180 && frame.screen.detail == Detail::Full;
    for chaser in chasers.iter().filter(|chaser| chaser.mood != Mood::Arriving) {
        let (line, colour) = (trail_of(chaser, frame, trails), colour_of(chaser.kind, chaser.radius));
        // How far to each side the lines run, in radii; their reach; and their points.
        let (sides, reach, last): (&[f32], _, _) = match chaser.kind {
            Kind::Dart if is_lavish => (&[-0.9, 0.9], 4.0, POINTS - 1),
            Kind::Mite => (&[0.0], 4.0, 13),
            Kind::Saw => (&[0.0], 20.0, POINTS - 1),
            Kind::Dart => (&[0.0], 5.6, 19),
            Kind::Weaver => (&[0.0], 5.6, POINTS - 1),
        };
        for side in sides {
            let mut from = (Vec2::ZERO, 0.0);
            for index in (1..last + 1).step_by(3) {
                let youth = 1.0 - index as f32 / last as f32;
                let aside = (line[index.saturating_sub(1)] - line[(index + 2).min(POINTS - 1)]).perp();
                let offset = aside * (side * chaser.radius * (0.4 + 0.6 * youth) / (aside.length() + 1.0));
                let to = (line[index] + offset, opacities[index].min(1.0) * (youth * 4.0).min(0.9));
                // A body that has not moved hides its own trail.
                if index > 1 && from.0.distance_squared(to.0) > 1.0 {
                    crowd.streak(from, to, reach * (0.5 + youth * 0.7), colour);
                }
                from = to;
            }
        }
    }
}
