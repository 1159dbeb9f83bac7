//! Draws the armies: as sprites while few ants are in view, and through the crowd blitter beyond that.
//! Both come from one painter, so nothing changes to the eye when one takes over from the other.

use super::anatomy::{self, SHADOW, UNIT, livery};
use super::ground::SHADE;
use crate::draw::palette::{GOLD, PAPER};
use crate::draw::shape::{Path, circle, segment};
use crate::draw::{Crowd, Detail, Frame, Key, Look, Pen, rgb};
use crate::games::ants::ant::Ant;
use crate::games::ants::battle::Battle;
use crate::games::ants::caste::Caste;
use crate::sim::{Rect, Team, Vec2, math, vec2};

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

#[derive(Clone, Copy)]
enum Legs {
    Still,
    Forth,
    Back,
}

/// A set of castes.
type Castes = [bool; 4];

pub struct Troops<'a> {
    frame: &'a Frame<'a>,
    battle: &'a Battle,
    /// The ants in the rows of the field that are in view.
    ants: &'a [Ant],
    span: Rect,
}

impl<'a> Troops<'a> {
    pub fn new(frame: &'a Frame<'a>, battle: &'a Battle) -> Self {
        let span = frame.span().grown(48.0);
        // Cell order is row by row, so it is close enough to being sorted by y.
        let (rows, first_below) =
            (span.grown(battle.cell()), |y| battle.ants.partition_point(|ant| ant.at.y < y));
        let ants = battle.ants.get(first_below(rows.min.y)..first_below(rows.max.y)).unwrap_or_default();
        Self { frame, battle, ants, span }
    }

    /// Draws all but the first `waiting` castes, with health bars on the hurt.
    pub fn draw(&self, waiting: usize) {
        let (frame, mut count) = (self.frame, 0);
        for ant in sample(self.ants) {
            count += usize::from(self.span.contains(ant.at)) * sampling(self.ants);
        }
        let (mut crowds, mut sprites, mut barred, mut magnify) = ([false; 4], [false; 4], [false; 4], 1f32);
        for &caste in Caste::ALL.iter().filter(|&&caste| caste as usize >= waiting && self.battle.has(caste))
        {
            // Ants too large for a stamp would soften the whole crowd, so more of those stay sprites.
            let (index, excess) = (caste as usize, self.pixels_across(caste) / Crowd::LARGEST as f32);
            if count > MOST_SPRITES << (frame.screen.detail as u32 + u32::from(excess > 1.0)) {
                (crowds[index], magnify) = (true, magnify.max(excess));
            } else {
                sprites[index] = true;
            }
            barred[index] = self.unit(caste) * frame.camera.zoom >= LEAST_MARKED;
        }
        if frame.screen.detail > Detail::Low {
            self.sprites(sprites, true);
        }
        if crowds != [false; 4] {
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
        self.visit([true; 4], &mut |ant, at| {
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
        frame.pen.stroke(&path, livery(team).lit.mix(PAPER, 0.6), 1.0 / frame.screen.ratio);
    }

    /// Offers the ants in view, with their places on the screen, until `visit` has marked enough of them.
    fn visit(&self, castes: Castes, visit: &mut dyn FnMut(&Ant, Vec2) -> bool) {
        let mut marked = 0;
        for ant in if castes == [false; 4] { &[] } else { self.ants } {
            if castes[ant.caste as usize] && self.span.contains(ant.at) {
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
        2.0 * anatomy::reach(caste) * self.unit(caste) * self.frame.camera.zoom * self.frame.screen.ratio
    }

    /// Its place in [`GAIT`]. Legs follow the ground covered, so they rest when it does.
    fn gait(ant: &Ant) -> usize {
        static PACES: [f32; 4] = [0.5, 0.36, 0.4, 0.28];
        let pace = PACES[ant.caste as usize];
        (((ant.at.x + ant.at.y * 0.7) * pace) as i32 as usize + usize::from(ant.beat)) % GAIT.len()
    }

    fn sprites(&self, castes: Castes, as_shadows: bool) {
        let (pen, camera) = (self.frame.pen, &self.frame.camera);
        self.visit(castes, &mut |ant, at| {
            let (angle, scale) =
                (math::angle_of(camera.turn(ant.facing)), self.unit(ant.caste) * camera.zoom);
            let at = at + SHADOW * if as_shadows { scale } else { 0.0 };
            pen.at(at, angle, scale, || sprite(pen, ant.team, ant.caste, GAIT[Self::gait(ant)], as_shadows));
            false
        });
    }

    fn crowd(&self, castes: Castes, magnify: f32) {
        let crowd = &mut *self.frame.crowd.borrow_mut();
        crowd.begin_magnified(self.frame, 0.0, magnify);
        // By caste, team and legs.
        let mut looks = [[[Look::default(); 3]; 2]; 4];
        for &caste in Caste::ALL.iter().filter(|&&caste| castes[caste as usize]) {
            for &team in &[Team::Red, Team::Blue] {
                self.find_looks(crowd, team, caste, &mut looks[caste as usize][team as usize]);
            }
        }
        for ant in self.ants {
            if castes[ant.caste as usize] {
                let look = looks[ant.caste as usize][ant.team as usize][CROWD_GAIT[Self::gait(ant)] as usize];
                crowd.put(look, self.position(ant), ant.facing);
            }
        }
        crowd.finish(self.frame);
    }

    /// One for each [`Legs`]. They are still where they are too large to bake three times.
    fn find_looks(&self, crowd: &mut Crowd, team: Team, caste: Caste, looks: &mut [Look; 3]) {
        let (unit, pixels) = (self.unit(caste), self.pixels_across(caste));
        let (reach, shadow) =
            (anatomy::reach(caste) * unit, SHADE.fade(SHADOW_DEPTH * (pixels / 16.0).min(1.0)));
        let (mut look, mut stride) = (Look::default(), 0i8);
        for place in looks {
            let key = key(team, caste).with(stride as u32).with(unit.to_bits());
            if stride == 0 || pixels < 56.0 && crowd.can_afford(key, reach) {
                look = crowd.shadowed_look(self.frame, key, reach, SHADOW * unit, shadow, &|pen| {
                    pen.at(Vec2::ZERO, 0.0, unit, || anatomy::paint(pen, team, caste, stride.into()));
                });
            }
            (*place, stride) = (look, if stride == 0 { 1 } else { -1 });
        }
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
    Key::new("ant").with(team as u32).with(caste as u32)
}

/// Stamps an ant, or its shadow, at the origin in the art's units. `stride` is from −2 to 2.
pub fn sprite(pen: &Pen, team: Team, caste: Caste, stride: i8, as_shadow: bool) {
    let (reach, team) = (anatomy::reach(caste) - 0.2, if as_shadow { Team::Red } else { team });
    let bounds = Rect::new(-reach, reach * -0.78, reach * 2.0, reach * 1.56);
    pen.pose(key(team, caste).with(as_shadow.into()), (stride + 2) as u8, bounds, &|pen| {
        anatomy::paint(pen, team, caste, f32::from(stride) * 0.5);
        if as_shadow {
            pen.tint(bounds, SHADE.fade(SHADOW_DEPTH));
        }
    });
}
