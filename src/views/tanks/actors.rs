//! Everything that moves on the field, and the animation that the view keeps for it.

use pursuit_games::tanks::battle::{Battle, MOST_TANKS};
use pursuit_games::tanks::geometry::{HALF, TILE};
use pursuit_games::tanks::tank::{ARRIVAL, Tank};
use pursuit_sim::math::{self, TAU};
use pursuit_sim::{Id, Vec2, steps, vec2};

use super::art::{self, OUTLINE};
use super::models::model_of;
use super::pips::pips;
use super::tank_art::{Finish, TREAD_POSES};
use super::terrain::SHADOW;
use crate::draw::palette::{DANGER, GOLD, WHITE};
use crate::draw::shape::{arc, circle, rect, star};
use crate::draw::{Colour, Detail, Frame, Pen};

const BLAST_SECONDS: f32 = 0.42;
const TRACK_SECONDS: f32 = 1.2;
/// World units between tread marks.
const TRACK_SPACING: f32 = 11.0;
const MOST_MARKS: usize = 128;
/// A power-up or shield blinks for its last steps.
const FADING: u32 = steps(2.5);

/// How one tank is shown.
#[derive(Clone, Copy, Default)]
struct Pose {
    id: Id,
    angle: f32,
    /// Where it last left a tread mark.
    marked: Vec2,
}

/// A fireball or, with no size, a pair of tread marks.
#[derive(Clone, Copy, Default)]
struct Mark {
    at: Vec2,
    angle: f32,
    size: f32,
    /// Seconds.
    left: f32,
}

pub struct Actors {
    /// The place of the newest mark. Each takes that of the oldest.
    newest: usize,
    /// In the order of the tanks.
    poses: [Pose; MOST_TANKS],
    marks: [Mark; MOST_MARKS],
}

impl Actors {
    pub fn new() -> Self {
        Self { newest: 0, poses: [Pose::default(); MOST_TANKS], marks: [Mark::default(); MOST_MARKS] }
    }

    pub fn blast(&mut self, at: Vec2, size: f32) {
        self.mark(at, at.x, size, BLAST_SECONDS);
    }

    pub fn pass_time(&mut self, dt: f32) {
        for mark in &mut self.marks {
            mark.left -= dt;
        }
    }

    fn mark(&mut self, at: Vec2, angle: f32, size: f32, left: f32) {
        self.newest = (self.newest + 1) % MOST_MARKS;
        self.marks[self.newest] = Mark { at, angle, size, left };
    }

    /// In world units, between the ground and the bushes.
    pub fn draw(&mut self, frame: &Frame, battle: &Battle) {
        let pen = frame.pen;
        for mark in &self.marks {
            if mark.left > 0.0 && mark.size == 0.0 && frame.screen.detail > Detail::Low {
                let shade = OUTLINE.fade(mark.left * (0.4 / TRACK_SECONDS));
                pen.at(mark.at, mark.angle, 1.0, || pen.fill("M-19-27h5v12h-5ZM-19 15h5v12h-5Z", shade));
            }
        }
        if battle.map.base.is_some() {
            pen.glow(battle.base, TILE * 2.0, GOLD, 0.35 * battle.base_health.min(1) as f32);
            draw_base(pen, battle, battle.base);
        }
        // With no time passing, the steps that turned a tank were unseen.
        let lag = if frame.dt > 0.0 { 1.0 - math::easing(0.5, frame.dt) } else { 0.0 };
        for (index, tank) in battle.tanks.iter().enumerate() {
            let (pose, heading) = (&mut self.poses[index], math::angle_of(tank.facing));
            let angle =
                heading + if pose.id == tank.id { math::wrap_angle(pose.angle - heading) * lag } else { 0.0 };
            (pose.id, pose.angle) = (tank.id, angle);
            if !tank.is_still() && tank.distance_to(pose.marked) > TRACK_SPACING {
                pose.marked = tank.at;
                self.mark(tank.at, heading, 0.0, TRACK_SECONDS);
            }
            pen.at(frame.place(tank.at, tank.velocity), 0.0, TILE, || draw_tank(frame, battle, tank, angle));
        }
        for shell in battle.shells.iter() {
            let at = frame.place(shell.at, shell.way * shell.speed);
            let size = battle.params.shell_width as f32 * if shell.damage > 1 { 5.2 } else { 4.0 };
            pen.at(at, math::angle_of(shell.way), size, || art::shell(pen, shell.is_friendly()));
        }
    }

    /// In world units.
    pub fn draw_over_bushes(&self, frame: &Frame, battle: &Battle) {
        let pen = frame.pen;
        for (tank, pose) in battle.tanks.iter().zip(&self.poses) {
            let (at, lit) = (frame.place(tank.at, tank.velocity), model_of(tank, frame.screen.livery).lit);
            if battle.field.hides(tank.at) {
                if !tank.is_player() {
                    continue;
                }
                // Players see themselves through the leaves.
                pen.at(at, pose.angle, TILE, || pen.stroke("M-.6-.6L.7 0L-.6 .6L-.3 0Z", lit, 0.1));
            }
            draw_health(pen, at, tank.health, tank.full_health, lit);
        }
        draw_health(pen, battle.base, battle.base_health, battle.full_base_health, GOLD);
        for pickup in battle.pickups.iter() {
            let at = vec2(pickup.at.x, pickup.at.y + math::sin(frame.time * 4.0) * 2.5);
            pen.faded(blink(frame, pickup.left), || {
                pen.glow(at, TILE * 2.2, art::look_of(pickup.power).colour, 0.5);
                pen.at(at, 0.0, TILE, || art::pickup(pen, pickup.power));
            });
        }
        for blast in &self.marks {
            if blast.left > 0.0 && blast.size > 0.0 {
                let age = 1.0 - blast.left / BLAST_SECONDS;
                let swell = math::progress(age, -0.1, 0.2) * (1.0 - age * age * age);
                art::fireball(pen, blast.at, blast.angle + age * 0.4, TILE * 2.0 * blast.size * swell);
            }
        }
    }
}

/// In world units.
pub fn draw_base(pen: &Pen, battle: &Battle, at: Vec2) {
    pen.at(at, 0.0, TILE, || art::base(pen, battle.base_health == 0));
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
fn draw_tank(frame: &Frame, battle: &Battle, tank: &Tank, angle: f32) {
    let (pen, model) = (frame.pen, model_of(tank, frame.screen.livery));
    if tank.arriving > 0 {
        let pulse = math::cos(tank.arriving as f32 * (TAU * 0.75 / ARRIVAL as f32)).abs();
        return spawn_mark(pen, if tank.is_player() { model.base } else { DANGER }, pulse);
    }
    if tank.is_player() && tank.health > 0 {
        pen.glow(Vec2::ZERO, 2.4, model.base, 0.35);
    } else if tank.is_carrier {
        pen.glow(Vec2::ZERO, 2.2, GOLD, 0.75 + 0.25 * math::sin(frame.time * 6.0));
    }
    pen.fill(rect(-0.72, -0.62, 1.7, 1.7, 0.35), SHADOW);
    let finish = match tank.health {
        0 => Finish::Wrecked,
        _ if tank.shock > 0 && !frame.screen.calm => Finish::Struck,
        _ if battle.freeze > 0 && !tank.is_player() && blink(frame, battle.freeze) > 0.5 => Finish::Frozen,
        _ => Finish::Plain,
    };
    let tread = math::wrap(tank.at.dot(tank.facing) / 5.0, TREAD_POSES.into()) as u8;
    pen.at(Vec2::ZERO, angle, 1.0, || {
        pen.at(vec2(tank.recoil as f32 * -0.03, 0.0), 0.0, 1.0, || model.stamp(pen, finish, tread));
        if tank.recoil > 0 {
            art::muzzle_flash(pen);
        }
    });
    if tank.is_carrier {
        pen.at(vec2(0.72, -0.72), 0.0, 1.4, || art::inked(pen, star(5, 0.29, 0.14, -TAU / 4.0), GOLD));
    }
    if tank.shield > 0 {
        for quarter in 0..4 {
            let from = frame.time * 3.0 + quarter as f32 * TAU / 4.0;
            pen.stroke(
                arc(Vec2::ZERO, 1.42, from, from + 0.9),
                model.lit.fade(blink(frame, tank.shield)),
                0.1,
            );
        }
    }
}

/// Pips above something that is hurt.
fn draw_health(pen: &Pen, at: Vec2, health: u32, full: u32, colour: Colour) {
    if health > 0 && health < full {
        let (x, y) = (at.x - 27.0, (at.y - HALF - 12.0).max(3.0));
        pen.fill(rect(x - 2.0, y - 2.0, 58.0, 11.0, 0.0), OUTLINE);
        pips(pen, vec2(x, y), vec2(54.0, 7.0), health, full, colour);
    }
}
