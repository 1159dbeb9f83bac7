//! Power-ups: what carriers drop, and what each one does.

use super::battle::{Battle, Event};
use super::field::PIECE;
use super::map::{BOUNDS, HALF, Terrain, fort, is_near_pad, squares};
use super::tank::BEST_CANNON;
use crate::sim::{Id, Rect, Vec2, steps};

/// Half the side of a power-up.
pub const PICKUP_REACH: f32 = 22.0;
pub const MOST_LIVES: u32 = 9;
/// Steps for which a power-up lies on the field.
pub const PICKUP_LIFE: u32 = steps(15.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Cannon,
    Shield,
    Freeze,
    Bomb,
    Steel,
    Life,
}

impl Power {
    pub fn name(self) -> &'static str {
        ["cannon", "shield", "freeze", "bomb", "steel", "life"][self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub id: Id,
    pub power: Power,
    pub at: Vec2,
    /// Steps until it is gone.
    pub left: u32,
}

impl Battle {
    /// A player with a plain cannon is offered a better one first.
    pub(super) fn drop_pickup(&mut self, at: Vec2) {
        use Power::{Bomb, Cannon, Freeze, Life, Shield, Steel};
        let drawn =
            self.rng.pick(&[Cannon, Cannon, Shield, Shield, Freeze, Freeze, Bomb, Bomb, Steel, Steel, Life]);
        let is_due = self.spawner.sent < 8 && self.players().iter().any(|player| player.cannon == 0);
        let power = if is_due { Cannon } else { drawn };
        self.pickups.add(Pickup { id: self.ids.issue(), power, at, left: PICKUP_LIFE });
    }

    pub(super) fn collect_pickups(&mut self) {
        for index in (0..self.pickups.len()).rev() {
            self.pickups[index].left -= 1;
            let Pickup { power, at, left, .. } = self.pickups[index];
            let area = Rect::around(at, PICKUP_REACH);
            let taker = self.players().iter().position(|player| player.body().overlaps(&area));
            if let Some(player) = taker {
                self.grant(player, power);
                self.report(Event::Collected(power), at);
            }
            if taker.is_some() || left == 0 {
                self.pickups.remove(index);
            }
        }
    }

    pub fn grant(&mut self, player: usize, power: Power) {
        let (time, tank) = (steps(self.params.power_time), &mut self.tanks[player]);
        match power {
            Power::Cannon => {
                tank.cannon = (tank.cannon + 1).min(BEST_CANNON);
                tank.health = tank.kind.health(&self.params);
            }
            Power::Shield => tank.shield = tank.shield.max(time),
            Power::Freeze => self.freeze = time,
            Power::Bomb => self.tanks[self.crew..].iter_mut().for_each(|enemy| enemy.health = 0),
            Power::Steel => self.steel = time * 2,
            Power::Life => self.lives = (self.lives + 1).min(MOST_LIVES),
        }
    }

    /// Keeps the base's wall steel while that power lasts, and leaves it as whole brick.
    pub(super) fn hold_fort(&mut self) {
        if self.steel == 0 {
            return;
        }
        self.steel -= 1;
        for piece in squares(fort(self.base()), PIECE) {
            let is_fixed = !BOUNDS.contains(piece)
                || self.field.get(piece) == Terrain::Base
                || matches!(self.map.get(piece), Terrain::Steel | Terrain::Water)
                || is_near_pad(piece, HALF);
            // A piece under a tank waits until the tank has gone.
            if !is_fixed && !self.is_taken(Rect::around(piece, PIECE / 2.0), 0) {
                self.field.set(piece, if self.steel > 0 { Terrain::Steel } else { Terrain::Brick });
            }
        }
    }
}
