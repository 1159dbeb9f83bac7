//! Draws the armies: as sprites while a caste has few ants in view, and through the crowd blitter beyond that.
//! Both come from one painter, so nothing changes to the eye when one takes over from the other.

use glam::{Affine2, Mat2};

use super::anatomy::{self, SHADOW, UNIT, livery};
use super::ground::SHADE;
use crate::draw::palette::{GOLD, PAPER};
use crate::draw::shape::{Path, circle, segment};
use crate::draw::{Crowd, Detail, Frame, Key, Look, Pen, rgb};
use crate::games::ants::ant::{Ant, NOBODY};
use crate::games::ants::battle::Battle;
use crate::games::ants::caste::Caste;
use crate::sim::{Rect, Team, Vec2, vec2};

/// The most ants of one caste that are drawn as sprites, at each level of detail.
const MOST_SPRITES: [u32; 3] = [12, 24, 48];
/// The most ants that get a health bar, a target line or a range ring.
const MOST_MARKED: usize = 160;
/// An ant smaller than this radius, in CSS pixels, gets no health bar.
const LEAST_MARKED: f32 = 3.6;
/// An ant fewer pixels across than this is a plain dot, since its legs would only grey its team's colour.
const SPECK: f32 = 5.0;
const SHADOW_DEPTH: f32 = 0.26;
/// The walk cycle, as the stride of each pose from −2 to 2.
const GAIT: [i8; 8] = [0, 1, 2, 1, 0, -1, -2, -1];

#[derive(Clone, Copy)]
pub struct Troops<'a> {
    pub frame: &'a Frame<'a>,
    pub battle: &'a Battle,
    /// The ants in the rows of the field that are in view.
    ants: &'a [Ant],
    span: Rect,
}

impl<'a> Troops<'a> {
    pub fn new(frame: &'a Frame<'a>, battle: &'a Battle) -> Self {
        let span = frame.span().grown(48.0);
        // Cell order is row by row, so it is close enough to being sorted by y.
        let first_below = |y: f32| battle.ants.partition_point(|ant| ant.at.y < y);
        let (first, end) = (first_below(span.min.y - battle.cell()), first_below(span.max.y + battle.cell()));
        Self { frame, battle, ants: battle.ants.get(first..end).unwrap_or_default(), span }
    }

    pub fn draw(&self) {
        let (frame, mut counts) = (self.frame, [0; 4]);
        // A sample is enough to tell a few from a crowd.
        let every = self.ants.len() / 4096 + 1;
        for ant in self.ants.iter().step_by(every).filter(|ant| self.span.contains(ant.at)) {
            counts[ant.caste as usize] += every as u32;
        }
        let is_crowd = Caste::ALL.map(|caste| {
            // Ants too large for a stamp would soften the whole crowd, so more of those stay sprites.
            let is_large = self.pixels_across(caste) > Crowd::LARGEST as f32;
            counts[caste as usize] > MOST_SPRITES[frame.screen.detail as usize] << u32::from(is_large)
        });
        let has_sprites = (0..4).any(|caste| !is_crowd[caste] && (counts[caste] > 0 || every > 1));
        if has_sprites && frame.screen.detail > Detail::Low {
            self.sprites(is_crowd, true);
        }
        if is_crowd.contains(&true) {
            self.crowd(is_crowd);
        }
        if has_sprites {
            self.sprites(is_crowd, false);
        }
    }

    /// Health bars, on the hurt.
    pub fn draw_health(&self) {
        let (pen, camera) = (self.frame.pen, self.frame.camera);
        if self.battle.params.major_radius.max(6.0) * camera.zoom < LEAST_MARKED {
            return;
        }
        self.mark(&mut |ant, at| {
            let stats = self.battle.params.of(ant.caste);
            let (radius, share) = (stats.radius * camera.zoom, ant.health / stats.health);
            let is_shown = share < 0.999 && radius >= LEAST_MARKED;
            if is_shown {
                let (corner, height) =
                    ((at - vec2(0.9, 1.3) * radius).floor(), (radius * 0.18 + 0.9).min(5.0).floor());
                let bar = |share: f32| Rect::new(corner.x, corner.y - height, radius * 1.8 * share, height);
                pen.fill(bar(1.0).grown(1.0), rgb(0x2a160f));
                pen.fill(bar(share), if share > 0.45 { rgb(0x9be85c) } else { GOLD });
            }
            is_shown
        });
    }

    /// A line from each ant to its target, or with `ranges` a ring at the edge of its attack range.
    pub fn draw_overlay(&self, ranges: bool) {
        let (frame, paths) = (self.frame, [Path::default(), Path::default()]);
        let every = (self.ants.len() / MOST_MARKED / 2 + 1) as u32;
        self.mark(&mut |ant, at| {
            let is_shown = (ranges || ant.target != NOBODY) && ant.id % every == 0;
            if is_shown {
                let range = self.battle.params.of(ant.caste).radius * self.battle.params.attack_range;
                paths[ant.team as usize].add(match self.battle.ants.get(ant.target as usize) {
                    Some(target) if !ranges => segment(at, frame.camera.to_screen(self.position(target))),
                    _ => circle(at, range * frame.camera.zoom),
                });
            }
            is_shown
        });
        for (path, team) in paths.iter().zip([Team::Red, Team::Blue]) {
            // A line no wider than a pixel takes the rasteriser's fast path.
            frame.pen.stroke(
                path,
                livery(team).lit.mix(PAPER, if ranges { 0.4 } else { 0.8 }),
                1.0 / frame.screen.ratio,
            );
        }
    }

    /// Offers the ants in view, with their places on the screen, until `visit` has marked enough of them.
    #[inline(never)]
    fn mark(&self, visit: &mut dyn FnMut(&Ant, Vec2) -> bool) {
        let mut marked = 0;
        for ant in self.ants.iter().filter(|ant| self.span.contains(ant.at)) {
            marked += usize::from(visit(ant, self.frame.camera.to_screen(self.position(ant))));
            if marked == MOST_MARKED * 2 {
                return;
            }
        }
    }

    #[inline(always)]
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
    #[inline(always)]
    fn gait(ant: &Ant) -> usize {
        let pace = [0.5, 0.36, 0.4, 0.28][ant.caste as usize];
        (((ant.at.x + ant.at.y * 0.7) * pace) as i32 as usize + usize::from(ant.beat)) % GAIT.len()
    }

    fn sprites(&self, is_crowd: [bool; 4], as_shadows: bool) {
        let (pen, camera) = (self.frame.pen, self.frame.camera);
        for ant in self.ants.iter().filter(|ant| !is_crowd[ant.caste as usize] && self.span.contains(ant.at))
        {
            let scale = self.unit(ant.caste) * camera.zoom;
            let along = camera.turn(ant.facing.normalize_or(Vec2::X)) * scale;
            let at =
                camera.to_screen(self.position(ant)) + if as_shadows { SHADOW * scale } else { Vec2::ZERO };
            pen.transformed(Affine2::from_mat2_translation(Mat2::from_cols(along, along.perp()), at), || {
                sprite(pen, ant.team, ant.caste, GAIT[Self::gait(ant)], as_shadows);
            });
        }
    }

    fn crowd(&self, is_crowd: [bool; 4]) {
        let mut crowd = self.frame.crowd.borrow_mut();
        let castes = || Caste::ALL.into_iter().filter(|&caste| is_crowd[caste as usize]);
        let magnify =
            castes().fold(1.0, |most, caste| (self.pixels_across(caste) / Crowd::LARGEST as f32).max(most));
        crowd.begin_magnified(self.frame, 0.0, magnify);
        let mut looks = [[[None; GAIT.len()]; 2]; 4];
        for caste in castes() {
            for team in [Team::Red, Team::Blue] {
                looks[caste as usize][team as usize] = self.looks(&mut crowd, team, caste);
            }
        }
        for ant in self.ants {
            if let Some(look) = looks[ant.caste as usize][ant.team as usize][Self::gait(ant)] {
                crowd.put(look, self.position(ant), ant.facing);
            }
        }
        crowd.finish(self.frame);
    }

    /// One for each place in [`GAIT`]. Legs are still where they are too large to bake three times.
    fn looks(&self, crowd: &mut Crowd, team: Team, caste: Caste) -> [Option<Look>; GAIT.len()] {
        let (unit, pixels) = (self.unit(caste), self.pixels_across(caste));
        let (reach, shadow) =
            (anatomy::reach(caste) * unit, SHADE.fade(SHADOW_DEPTH * (pixels / 16.0).min(1.0)));
        let mut look = |stride: i8| {
            let key = key(team, caste).with(stride as u32).with(unit.to_bits());
            (stride == 0 || crowd.can_afford(key, reach)).then(|| {
                crowd.shadowed_look(self.frame, key, reach, SHADOW * unit, shadow, &|pen| {
                    if pixels < SPECK {
                        let coat = livery(team);
                        let colour = [coat.base, coat.lit, coat.dark, coat.dark][caste as usize];
                        return pen.dot(Vec2::ZERO, reach * (2.8 / pixels).min(0.9), colour);
                    }
                    pen.at(Vec2::ZERO, 0.0, unit, || anatomy::paint(pen, team, caste, stride.into()));
                })
            })
        };
        let (still, is_walking) = (look(0), self.battle.step > 0 && pixels < 56.0);
        let [back, forth] = [-1, 1].map(|stride| is_walking.then(|| look(stride)).flatten().or(still));
        [still, forth, forth, forth, still, back, back, back]
    }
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
