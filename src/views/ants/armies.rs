//! Draws the armies: as sprites while few ants are in view, and through the crowd blitter beyond that.
//! Both come from one painter, so nothing changes to the eye when one takes over from the other.

use enum_map::{Enum, EnumMap};
use pursuit_games::ants::ant::Ant;
use pursuit_games::ants::battle::Battle;
use pursuit_games::ants::caste::Caste;
use pursuit_sim::{Rect, Team, Vec2, math, vec2};
use strum::VariantArray;

use super::anatomy::{self, SHADOW, UNIT, colours_of};
use super::builds::build_of;
use super::props::SHADE;
use crate::draw::palette::{GOLD, PAPER};
use crate::draw::shape::{Path, circle, segment};
use crate::draw::{Crowd, Detail, Frame, Key, Pen, Stamp, rgb};

/// The most ants that are drawn as sprites at the lowest detail. Each level above doubles it.
const MOST_SPRITES: usize = 14;
/// The most ants that get a health bar, a target line or a range ring.
const MOST_MARKED: usize = 320;
/// An ant smaller than this radius, in CSS pixels, gets no health bar.
const LEAST_MARKED: f32 = 3.6;
const SHADOW_DEPTH: f32 = 0.26;
/// The walk cycle, as the stride of each pose from −2 to 2.
static GAIT: [i8; 8] = [0, 1, 2, 1, 0, -1, -2, -1];
/// The same for a crowd, which has fewer poses.
static CROWD_GAIT: [Legs; 8] =
    [Legs::Still, Legs::Forth, Legs::Forth, Legs::Forth, Legs::Still, Legs::Back, Legs::Back, Legs::Back];

#[derive(Clone, Copy, Enum)]
enum Legs {
    Still,
    Forth,
    Back,
}

/// A set of castes.
type Castes = EnumMap<Caste, bool>;

pub struct Armies<'a> {
    frame: &'a Frame<'a>,
    battle: &'a Battle,
    /// The ants in the rows of the field that are in view.
    ants: &'a [Ant],
    span: Rect,
    paces: EnumMap<Caste, f32>,
}

impl<'a> Armies<'a> {
    pub fn new(frame: &'a Frame<'a>, battle: &'a Battle) -> Self {
        let span = frame.span().grown(48.0);
        // Cell order is row by row, so it is close enough to being sorted by y.
        let (rows, first_below) =
            (span.grown(battle.cell()), |y| battle.ants.partition_point(|ant| ant.at.y < y));
        let ants = battle.ants.get(first_below(rows.min.y)..first_below(rows.max.y)).unwrap_or_default();
        Self { frame, battle, ants, span, paces: EnumMap::from_fn(|caste| build_of(caste).pace) }
    }

    /// Draws all but the first `waiting` castes, with health bars on the hurt.
    pub fn draw(&self, waiting: usize) {
        let (frame, mut count) = (self.frame, 0);
        for ant in sample(self.ants) {
            count += usize::from(self.span.contains(ant.at)) * sampling(self.ants);
        }
        let (mut crowds, mut sprites, mut barred, mut magnify) =
            (Castes::default(), Castes::default(), Castes::default(), 1f32);
        for &caste in
            Caste::VARIANTS.iter().filter(|&&caste| caste as usize >= waiting && self.battle.has(caste))
        {
            // Ants too large for a stamp would soften the whole crowd, so more of those stay sprites.
            let excess = self.pixels_across(caste) / Crowd::LARGEST as f32;
            if count > MOST_SPRITES << (frame.screen.detail as u32 + u32::from(excess > 1.0)) {
                (crowds[caste], magnify) = (true, magnify.max(excess));
            } else {
                sprites[caste] = true;
            }
            barred[caste] = self.unit(caste) * frame.camera.zoom >= LEAST_MARKED;
        }
        if frame.screen.detail > Detail::Low {
            self.sprites(sprites, true);
        }
        if crowds != Castes::default() {
            self.crowd(crowds, magnify);
        }
        self.sprites(sprites, false);
        self.visit(barred, &mut |ant, at| {
            let stats = self.battle.params.of(ant.caste);
            let (radius, share) = (stats.radius * frame.camera.zoom, ant.health / stats.health);
            let is_hurt = share < 0.999;
            if is_hurt {
                let (corner, height) =
                    ((at - vec2(0.9, 1.5) * radius).floor(), (radius * 0.18 + 0.9).min(5.0).floor());
                let bar = |share: f32| Rect::new(corner.x, corner.y, radius * 1.8 * share, height);
                frame.pen.fill(bar(1.0).grown(1.0), rgb(0x2a160f));
                frame.pen.fill(bar(share), if share > 0.45 { rgb(0x9be85c) } else { GOLD });
            }
            is_hurt
        });
    }

    /// For one team, a line from each ant to its target, and a ring at the edge of its attack range.
    pub fn draw_overlay(&self, team: Team, targets: bool, ranges: bool) {
        let (frame, params, path) = (self.frame, &self.battle.params, Path::default());
        let every = (self.ants.len() / MOST_MARKED + 1) as u32;
        self.visit(Castes::from_fn(|_| true), &mut |ant, at| {
            let is_shown = ant.team == team && ant.id % every == 0;
            if is_shown && ranges {
                path.add(circle(at, params.of(ant.caste).radius * params.attack_range * frame.camera.zoom));
            }
            if is_shown
                && targets
                && let Some(target) = self.battle.ants.get(ant.target as usize)
            {
                path.add(segment(at, frame.camera.to_screen(self.position(target))));
            }
            is_shown
        });
        // A line no wider than a pixel takes the rasteriser's fast path.
        frame.pen.stroke(&path, colours_of(team).lit.mix(PAPER, 0.6), 1.0 / frame.screen.ratio);
    }

    /// Offers the ants in view, with their places on the screen, until `visit` has marked enough of them.
    fn visit(&self, castes: Castes, visit: &mut dyn FnMut(&Ant, Vec2) -> bool) {
        let mut marked = 0;
        for ant in if castes == Castes::default() { &[] } else { self.ants } {
            if castes[ant.caste] && self.span.contains(ant.at) {
                marked += usize::from(visit(ant, self.frame.camera.to_screen(self.position(ant))));
                if marked == MOST_MARKED {
                    return;
                }
            }
        }
    }

    fn position(&self, ant: &Ant) -> Vec2 {
        ant.before + (ant.at - ant.before) * self.frame.blend
    }

    /// World units to one of the art's.
    fn unit(&self, caste: Caste) -> f32 {
        self.battle.params.of(caste).radius * UNIT
    }

    fn pixels_across(&self, caste: Caste) -> f32 {
        2.0 * build_of(caste).reach * self.unit(caste) * self.frame.camera.zoom * self.frame.screen.ratio
    }

    /// Its place in [`GAIT`]. Legs follow the ground covered, so they rest when it does.
    fn gait(&self, ant: &Ant) -> usize {
        let pace = self.paces[ant.caste];

        (((ant.at.x + ant.at.y * 0.7) * pace) as i32 as usize + usize::from(ant.beat)) % GAIT.len()
    }

    fn sprites(&self, castes: Castes, as_shadows: bool) {
        let (pen, camera) = (self.frame.pen, &self.frame.camera);
        self.visit(castes, &mut |ant, at| {
            let (angle, scale) =
                (math::angle_of(camera.turn(ant.facing)), self.unit(ant.caste) * camera.zoom);
            let at = at + SHADOW * if as_shadows { scale } else { 0.0 };
            pen.at(at, angle, scale, || sprite(pen, ant.team, ant.caste, GAIT[self.gait(ant)], as_shadows));
            false
        });
    }

    fn crowd(&self, castes: Castes, magnify: f32) {
        let crowd = &mut *self.frame.crowd.borrow_mut();
        crowd.begin_magnified(self.frame, 0.0, magnify);
        let stamps = EnumMap::from_fn(|caste| {
            EnumMap::from_fn(
                |team| if castes[caste] { self.stamps(crowd, team, caste) } else { EnumMap::default() },
            )
        });
        for ant in self.ants {
            if castes[ant.caste] {
                let stamp = stamps[ant.caste][ant.team][CROWD_GAIT[self.gait(ant)]];
                crowd.put(stamp, self.position(ant), ant.facing);
            }
        }
        crowd.finish(self.frame);
    }

    /// Legs are still where they are too large to bake three times.
    fn stamps(&self, crowd: &mut Crowd, team: Team, caste: Caste) -> EnumMap<Legs, Stamp> {
        let (unit, pixels) = (self.unit(caste), self.pixels_across(caste));
        let (reach, shadow) =
            (build_of(caste).reach * unit, SHADE.fade(SHADOW_DEPTH * (pixels / 16.0).min(1.0)));
        let mut stamp = Stamp::default();
        EnumMap::from_fn(|legs| {
            let stride: i8 = match legs {
                Legs::Still => 0,
                Legs::Forth => 1,
                Legs::Back => -1,
            };
            let key = key(team, caste).with((stride, unit.to_bits()));
            if stride == 0 || pixels < 56.0 && crowd.can_afford(key, reach) {
                stamp = crowd.shadowed_stamp(self.frame, key, reach, SHADOW * unit, shadow, &|pen| {
                    pen.at(Vec2::ZERO, 0.0, unit, || anatomy::paint(pen, team, caste, stride.into()));
                });
            }
            stamp
        })
    }
}

/// How many of `ants` one of their [`sample`] stands for.
fn sampling(ants: &[Ant]) -> usize {
    ants.len() / 4096 + 1
}

/// Enough of `ants` to judge the rest by.
pub fn sample(ants: &[Ant]) -> impl Iterator<Item = &Ant> {
    ants.chunks(sampling(ants)).map(|chunk| &chunk[0])
}

fn key(team: Team, caste: Caste) -> Key {
    Key::new("ant").with((team, caste))
}

/// Stamps an ant, or its shadow, at the origin in the art's units. `stride` is from −2 to 2.
pub fn sprite(pen: &Pen, team: Team, caste: Caste, stride: i8, as_shadow: bool) {
    let (reach, team) = (build_of(caste).reach - 0.2, if as_shadow { Team::Red } else { team });
    let bounds = Rect::new(-reach, reach * -0.78, reach * 2.0, reach * 1.56);
    pen.pose(key(team, caste).with(as_shadow), (stride + 2) as u8, bounds, &|pen| {
        anatomy::paint(pen, team, caste, f32::from(stride) * 0.5);
        if as_shadow {
            pen.tint(bounds, SHADE.fade(SHADOW_DEPTH));
        }
    });
}
