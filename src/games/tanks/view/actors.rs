//! Everything that moves on the field, and the animation that the view keeps for it.

use super::art::{self, Coat, MODELS, OUTLINE, PLAYER_MODEL, TREAD_POSES};
use super::terrain::{self, SHADOW};
use crate::draw::palette::{DANGER, GOLD, WHITE};
use crate::draw::shape::{Path, arc, circle, rect, star};
use crate::draw::{Colour, Detail, Frame, Pen};
use crate::games::tanks::battle::Battle;
use crate::games::tanks::map::{BOUNDS, HALF, TILE, snap, strip};
use crate::games::tanks::tank::{ARRIVAL, Tank};
use crate::sim::math::{self, TAU};
use crate::sim::{Id, Rect, STEP, Vec2, steps, vec2};

const FLASH_SECONDS: f32 = 0.06;
const BLAST_SECONDS: f32 = 0.42;
const TRACK_SECONDS: f32 = 1.2;
/// World units between tread marks.
const TRACK_SPACING: f32 = 11.0;
/// A power-up or shield blinks for its last steps.
const FADING: u32 = steps(2.5);

/// How one tank is shown.
#[derive(Clone, Copy, Default)]
struct Pose {
    id: Id,
    angle: f32,
    /// Where it last left a tread mark.
    marked: Vec2,
    /// Seconds left of a hit's flash and of a shot's.
    hurt: f32,
    fired: f32,
}

#[derive(Clone, Copy)]
struct Mark {
    at: Vec2,
    /// The way that it points, times its scale.
    axis: Vec2,
    /// 0–1.
    age: f32,
}

#[derive(Default)]
pub struct Actors {
    poses: Vec<Pose>,
    tracks: Vec<Mark>,
    blasts: Vec<Mark>,
}

impl Actors {
    /// Starts the flash of a hit, or of a shot.
    pub fn flash(&mut self, id: Id, is_hit: bool) {
        if let Some(pose) = self.poses.iter_mut().find(|pose| pose.id == id) {
            *(if is_hit { &mut pose.hurt } else { &mut pose.fired }) = FLASH_SECONDS + STEP;
        }
    }

    pub fn blast(&mut self, at: Vec2, size: f32) {
        self.blasts.push(Mark { at, axis: Vec2::X * size, age: 0.0 });
    }

    /// Keeps one pose for each tank, in the same order.
    pub fn animate(&mut self, battle: &Battle, dt: f32) {
        let is_new_stage = battle.clock < 4 && battle.outcome.is_none();
        for (marks, life) in [(&mut self.tracks, TRACK_SECONDS), (&mut self.blasts, BLAST_SECONDS)] {
            marks.retain_mut(|mark| {
                mark.age += dt / life;
                mark.age < 1.0 && !is_new_stage
            });
        }
        let before = std::mem::take(&mut self.poses);
        // With no time passing, the steps that turned a tank were unseen.
        let lag = if dt > 0.0 { 1.0 - math::easing(0.5, dt) } else { 0.0 };
        for tank in battle.tanks.iter() {
            let heading = math::angle_of(tank.facing);
            let known = before.iter().find(|pose| pose.id == tank.id).copied();
            let mut pose =
                known.unwrap_or(Pose { id: tank.id, angle: heading, marked: tank.at, ..Pose::default() });
            pose.angle = heading + math::wrap_angle(pose.angle - heading) * lag;
            (pose.hurt, pose.fired) = (pose.hurt - dt, pose.fired - dt);
            if pose.marked.distance(tank.at) > TRACK_SPACING {
                pose.marked = tank.at;
                self.tracks.push(Mark {
                    at: tank.at - tank.facing * HALF * 0.6,
                    axis: tank.facing,
                    age: 0.0,
                });
            }
            self.poses.push(pose);
        }
    }

    /// In world units, over the ground.
    pub fn draw(&self, frame: &Frame, battle: &Battle) {
        let pen = frame.pen;
        if frame.screen.detail > Detail::Low {
            self.draw_tracks(pen);
        }
        if let Some(base) = battle.map.base {
            pen.glow(base, TILE * 2.0, GOLD, 0.35 * battle.base_health.min(1) as f32);
            pen.at(base, 0.0, TILE, || art::base(pen, battle.base_health > 0));
        }
        for (index, (tank, pose)) in battle.tanks.iter().zip(&self.poses).enumerate() {
            pen.at(shown_at(frame, tank), 0.0, TILE, || draw_tank(frame, battle, index, pose));
        }
        for shell in battle.shells.iter() {
            let at = shell.at - shell.way * shell.speed * STEP * (1.0 - frame.blend);
            let size = battle.params.shell_width * if shell.damage > 1 { 5.2 } else { 4.0 };
            pen.at(at, math::angle_of(shell.way), size, || {
                art::shell(pen, if shell.is_friendly { GOLD } else { DANGER })
            });
        }
        let span = frame.span().grown(TILE);
        terrain::draw_bushes(
            pen,
            &battle.field,
            Rect { min: BOUNDS.hold(span.min), max: BOUNDS.hold(span.max) },
        );
        self.draw_over_bushes(frame, battle);
    }

    fn draw_tracks(&self, pen: &Pen) {
        // Three shades make three fills, however many marks there are.
        for shade in 0..3 {
            let marks = Path::default();
            for mark in self.tracks.iter().filter(|mark| (mark.age * 3.0) as u32 == shade) {
                for side in [-21.0, 21.0] {
                    marks.add(strip(snap(mark.at, 1.0) + mark.axis.perp() * side, mark.axis, 5.0, 6.0));
                }
            }
            pen.fill(&marks, OUTLINE.fade(0.36 - shade as f32 * 0.12));
        }
    }

    fn draw_over_bushes(&self, frame: &Frame, battle: &Battle) {
        let pen = frame.pen;
        for (index, tank) in battle.tanks.iter().enumerate().filter(|(_, tank)| tank.is_active()) {
            let (at, lit) = (shown_at(frame, tank), MODELS[model_of(battle, index)].lit);
            if tank.is_player() && battle.field.hides(tank.at) {
                // Players see themselves through the leaves.
                pen.at(at, math::angle_of(tank.facing), TILE, || {
                    pen.stroke("M-.6-.6L.7 0L-.6 .6L-.3 0Z", lit, 0.1)
                });
            }
            if tank.is_player() || !battle.field.hides(tank.at) {
                draw_health(pen, at, tank.health, tank.kind.health(&battle.params), lit);
            }
        }
        draw_health(pen, battle.base(), battle.base_health, battle.full_base_health(), GOLD);
        for pickup in battle.pickups.iter() {
            pen.glow(pickup.at, TILE * 2.2, art::power_colour(pickup.power), 0.5);
            pen.faded(blink(frame, pickup.left), || {
                pen.at(pickup.at + Vec2::Y * math::sin(frame.time * 4.0) * 2.5, 0.0, TILE, || {
                    art::pickup(pen, pickup.power)
                });
            });
        }
        for blast in &self.blasts {
            let swell = math::progress(blast.age, -0.1, 0.2) * (1.0 - blast.age * blast.age * blast.age);
            pen.at(blast.at, blast.at.x + blast.age * 0.4, TILE * blast.axis.x * swell, || {
                art::fireball(pen)
            });
        }
    }
}

/// Which of the [`MODELS`] the tank at `index` is.
pub fn model_of(battle: &Battle, index: usize) -> usize {
    if index < battle.crew { PLAYER_MODEL + index } else { battle.tanks[index].kind as usize }
}

pub fn shown_at(frame: &Frame, tank: &Tank) -> Vec2 {
    tank.at - tank.velocity * STEP * (1.0 - frame.blend)
}

/// The sign that a tank is coming, in tiles. `pulse` is 0–1.
pub fn spawn_mark(pen: &Pen, colour: Colour, pulse: f32) {
    pen.glow(Vec2::ZERO, 1.8, colour, 0.7);
    pen.stroke(circle(Vec2::ZERO, 1.0 - pulse * 0.4), colour, 0.08);
    pen.fill(star(4, 0.45 + pulse * 0.55, 0.1 + pulse * 0.14, 0.0), WHITE);
}

/// The opacity of something that has `left` steps to go.
fn blink(frame: &Frame, left: u32) -> f32 {
    if left > FADING {
        1.0
    } else {
        0.6 + if frame.screen.calm { 0.0 } else { 0.4 * math::sin(left as f32 * 0.28) }
    }
}

/// In tiles, about the tank's centre.
fn draw_tank(frame: &Frame, battle: &Battle, index: usize, pose: &Pose) {
    let (pen, tank, model) = (frame.pen, &battle.tanks[index], model_of(battle, index));
    let colour = MODELS[model].base;
    if tank.arriving > 0 {
        let pulse = math::sin((1.0 - tank.arriving as f32 / ARRIVAL as f32) * TAU * 0.75).abs();
        return spawn_mark(pen, if tank.is_player() { colour } else { DANGER }, pulse);
    }
    if tank.is_player() && tank.health > 0 {
        pen.glow(Vec2::ZERO, 2.4, colour, 0.35);
    } else if tank.is_carrier {
        pen.glow(Vec2::ZERO, 2.2, GOLD, 0.75 + 0.25 * math::sin(frame.time * 6.0));
    }
    pen.fill(rect(-0.72, -0.62, 1.7, 1.7, 0.35), SHADOW);
    let coat = match tank.health {
        0 => Coat::Burnt,
        _ if pose.hurt > 0.0 && !frame.screen.calm => Coat::Flash,
        _ if battle.freeze > 0 && !tank.is_player() && blink(frame, battle.freeze) > 0.5 => Coat::Frost,
        _ => Coat::Plain,
    };
    let tread = math::wrap(tank.at.dot(tank.facing) / 5.0, TREAD_POSES as f32) as u8;
    pen.at(tank.facing * -1.6 * pose.fired.max(0.0), pose.angle, 1.0, || {
        art::tank(pen, model, tread, coat);
        if pose.fired > 0.0 {
            art::muzzle_flash(pen);
        }
    });
    if tank.is_carrier {
        pen.at(vec2(0.72, -0.72), 0.0, 1.0, || {
            let badge = star(5, 0.4, 0.19, -TAU / 4.0);
            pen.stroke(badge, OUTLINE, 0.14);
            pen.fill(badge, GOLD);
        });
    }
    if tank.shield > 0 {
        for quarter in 0..4 {
            let from = frame.time * 3.0 + quarter as f32 * TAU / 4.0;
            pen.stroke(
                arc(Vec2::ZERO, 1.42, from, from + 0.9),
                MODELS[model].lit.fade(blink(frame, tank.shield)),
                0.1,
            );
        }
    }
}

/// Pips above something that is hurt.
fn draw_health(pen: &Pen, at: Vec2, health: u32, full: u32, colour: Colour) {
    if health > 0 && health < full {
        let bar = Rect::new(at.x - 27.0, (at.y - HALF - 12.0).max(3.0), 54.0, 7.0);
        pen.fill(bar.grown(2.0), OUTLINE);
        super::hud::pips(pen, bar, health, full, colour);
    }
}
