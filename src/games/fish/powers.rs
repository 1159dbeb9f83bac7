//! Power-ups. One at a time appears near the players, and waits a while to be taken.

use super::shoal::Body;
use super::world::{Event, Sea};
use crate::sim::math::steps;

/// How long speed and split last.
pub const POWER_STEPS: u32 = steps(7.0);
/// From one power-up's going to the next one's coming.
pub const WAIT_STEPS: u32 = steps(14.0);
pub const LINGER_STEPS: u32 = steps(11.0);
const RADIUS: f32 = 16.0;
/// How far from the players one appears.
const DISTANCE: f32 = 260.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Speed,
    /// Absorbs one bite or blast.
    Shield,
    /// Two copies swim alongside and eat for the player.
    Split,
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub power: Power,
    pub body: Body,
}

impl Sea {
    pub(super) fn offer_powers(&mut self) {
        self.pickup_left = self.pickup_left.saturating_sub(1);
        let Some(Pickup { power, body }) = self.pickup else {
            if self.pickup_left == 0 && self.params.powerups > 0.0 {
                let power = self.rng.pick(&[Power::Speed, Power::Shield, Power::Split]);
                let at = self.bounds.grown(-80.0).hold(self.middle() + self.rng.direction() * DISTANCE);
                self.pickup = Some(Pickup { power, body: Body::new(self.ids.issue(), at, RADIUS, 0.0) });
                self.pickup_left = LINGER_STEPS;
            }
            return;
        };
        let taker = self
            .players
            .iter()
            .position(|player| player.is_present() && player.body.gap(body.at, RADIUS) < 0.0);
        if let Some(index) = taker {
            self.empower(index, power);
            self.events.add(Event::Power(power, body.at));
        }
        if taker.is_some() || self.pickup_left == 0 {
            (self.pickup, self.pickup_left) = (None, WAIT_STEPS);
        }
    }

    pub fn empower(&mut self, index: usize, power: Power) {
        let player = &mut self.players[index];
        match power {
            Power::Speed => player.haste = POWER_STEPS,
            Power::Shield => player.has_shield = true,
            Power::Split => {
                player.split = POWER_STEPS;
                player.copies.fill_with(|| Body { id: self.ids.issue(), ..player.body });
            }
        }
    }
}
