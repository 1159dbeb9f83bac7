//! When and where the next enemy tank comes, and in what role.

use pursuit_sim::math::count_down;
use pursuit_sim::steps;

use super::battle::Battle;
use super::events::Event;
use super::geometry::{HALF, square};
use super::map::SPAWNS;
use super::mind::{NOBODY, Role};
use super::params::Handicap;
use super::tank::Tank;

/// The third tank of every five carries a power-up.
const CARRIER_EVERY: u32 = 5;
/// What each stage from `tactics_level` on adds to the share of tanks that find paths, and the most.
const TACTICS_GAIN: f32 = 0.09;
const MOST_TACTICS: f32 = 0.85;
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
        let stages =
            self.level as f32 + 1.0 - self.params.tactics_level as f32 + Handicap::of(&self.params).tactics;
        if !self.rng.chance((stages * TACTICS_GAIN).min(MOST_TACTICS)) {
            Role::Rover
        } else if self.rng.chance(2.0 / 3.0) {
            Role::Sapper
        } else {
            Role::Flanker
        }
    }
}
