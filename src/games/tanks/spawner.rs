//! Which tanks a stage sends, and when and where.

use super::ai::Role;
use super::battle::{Battle, Event};
use super::geometry::{HALF, square};
use super::map::SPAWNS;
use super::params::Handicap;
use super::tank::{Kind, NOBODY, Tank};
use crate::sim::math::count_down;
use crate::sim::{Rng, steps};

/// The third tank of every five carries a power-up.
const CARRIER_EVERY: u32 = 5;
/// What each stage from `tactics_level` on adds to the share of tanks that find paths, and the most.
const TACTICS_SHARE: (f32, f32) = (0.09, 0.85);

pub struct Spawner {
    /// The tanks still to come. The next is last.
    pub roster: Vec<Kind>,
    pub sent: u32,
    /// Steps until the next may come.
    pub wait: u32,
    /// Which of the [`SPAWNS`] is next, and how far on the one after it is. These give all six orders.
    pub point: u32,
    pub stride: u32,
}

impl Spawner {
    /// The level's weights are scaled to `total` tanks by largest remainder.
    pub fn new(level: u32, total: u32, rng: &mut Rng) -> Self {
        let level = level as i32;
        let weights = [(10 - level).max(3), level.min(5), (level - 3).max(0), (level - 5).max(0)];
        let (mut roster, mut given) = (Vec::new(), [0; 4]);
        for _ in 0..total {
            // Each place goes to the kind that is furthest short of its share.
            let (mut neediest, mut most) = (Kind::Basic, i32::MIN);
            for &kind in Kind::ENEMIES {
                let short = weights[kind as usize] * total as i32 - given[kind as usize];
                if short > most {
                    (neediest, most) = (kind, short);
                }
            }
            given[neediest as usize] += weights[0] + weights[1] + weights[2] + weights[3];
            roster.push(neediest);
        }
        rng.shuffle(&mut roster);
        Self { roster, sent: 0, wait: steps(1.0), point: rng.below(3), stride: 1 + rng.below(2) }
    }
}

impl Battle {
    pub(super) fn send_tank(&mut self) {
        let spawner = &mut self.spawner;
        if !count_down(&mut spawner.wait) || self.tanks.len() >= self.crew + self.params.max_alive as usize {
            return;
        }
        // A point with a tank on it loses its turn, or parking there would stall the stage.
        let at = SPAWNS[spawner.point as usize % SPAWNS.len()];
        spawner.point = (spawner.point + spawner.stride) % 3;
        if self.tank_in(&square(at, HALF), NOBODY).is_some() {
            return;
        }
        let Some(kind) = self.spawner.roster.pop() else { return };
        let mut tank = Tank::new(self.issue_id(), kind, at, &self.params);
        tank.reload = self.enemy_reload();
        tank.is_carrier = self.spawner.sent % CARRIER_EVERY == 2;
        tank.mind.role = self.draw_role();
        tank.mind.turn = self.draw_turn_wait();
        self.tanks.add(tank);
        self.spawner.sent += 1;
        self.spawner.wait = steps(self.params.spawn_interval);
        self.report(Event::Announced, at);
    }

    fn draw_role(&mut self) -> Role {
        let stages = self.level as f32 + 1.0 - self.params.tactics_level + Handicap::of(&self.params).tactics;
        if !self.rng.chance((stages * TACTICS_SHARE.0).min(TACTICS_SHARE.1)) {
            Role::Rover
        } else if self.rng.chance(2.0 / 3.0) {
            Role::Sapper
        } else {
            Role::Flanker
        }
    }
}
