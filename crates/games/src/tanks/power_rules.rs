//! What carriers drop, and what each power-up does.

use pursuit_sim::math::count_down;
use pursuit_sim::{Vec2, steps};

use super::battle::Battle;
use super::events::Event;
use super::geometry::{PIECE, square, squares};
use super::map::{FORT, Terrain};
use super::mind::NOBODY;
use super::powers::{MOST_LIVES, PICKUP_LIFE, PICKUP_REACH, Pickup, Power};
use super::tank::BEST_CANNON;

impl Battle {
    /// A player with a plain cannon is offered a better one first.
    pub(super) fn drop_pickup(&mut self, at: Vec2) {
        use Power::{Bomb, Cannon, Freeze, Life, Shield, Steel};
        let drawn =
            self.rng.pick(&[Cannon, Cannon, Shield, Shield, Freeze, Freeze, Bomb, Bomb, Steel, Steel, Life]);
        let is_due = self.spawner.sent < 8 && self.players().iter().any(|player| player.cannon == 0);
        let id = self.issue_id();
        self.pickups.add(Pickup { id, power: if is_due { Cannon } else { drawn }, at, left: PICKUP_LIFE });
    }

    pub(super) fn collect_pickups(&mut self) {
        for index in (0..self.pickups.len()).rev() {
            let pickup = &mut self.pickups[index];
            let (is_over, Pickup { power, at, .. }) = (count_down(&mut pickup.left), *pickup);
            let taker = self.tank_in(&square(at, PICKUP_REACH), NOBODY).filter(|&tank| tank < self.crew);
            if let Some(player) = taker {
                self.grant(player, power);
                self.report(Event::Collected(power), at);
            }
            if taker.is_some() || is_over {
                self.pickups.remove(index);
            }
        }
    }

    pub fn grant(&mut self, player: usize, power: Power) {
        let (time, tank) = (steps(self.params.power_time), &mut self.tanks[player]);
        match power {
            Power::Cannon => {
                (tank.cannon, tank.health) = ((tank.cannon + 1).min(BEST_CANNON), tank.full_health)
            }
            Power::Shield => tank.shield = tank.shield.max(time),
            Power::Freeze => self.freeze = time,
            Power::Bomb => {
                for enemy in self.tanks.iter_mut().filter(|tank| !tank.is_player()) {
                    enemy.health = 0;
                }
            }
            Power::Steel => self.steel = time * 2,
            Power::Life => self.lives = (self.lives + 1).min(MOST_LIVES),
        }
    }

    /// Keeps the base's wall steel while that power lasts, and leaves it as whole brick.
    pub(super) fn hold_fort(&mut self) {
        if self.steel == 0 {
            return;
        }
        let wall = if count_down(&mut self.steel) { Terrain::Brick } else { Terrain::Steel };
        for piece in squares(&square(self.base, FORT), PIECE) {
            let is_fixed = self.field.get(piece) == Terrain::Base
                || matches!(self.map.get(piece), Terrain::Steel | Terrain::Water);
            // A piece under a tank waits until the tank has gone.
            if !is_fixed && self.tank_in(&square(piece, PIECE / 2.0), NOBODY).is_none() {
                self.field.set(piece, wall);
            }
        }
    }
}
