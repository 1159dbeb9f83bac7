//! What a dive takes from one stage to the next.

use pursuit_sim::{Checkpoint, Ids};
use serde::{Deserialize, Serialize};

use super::items::{FIRST_HAZARD, Item};
use super::player::Player;
use super::world::FishWorld;

/// What a checkpoint carries, besides the score and lives.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Carried {
    pub meals: u32,
    pub best_combo: u32,
}

/// A new stage restocks the sea around the diver, who swims on. This is all that stays.
#[derive(Serialize, Deserialize)]
struct Details {
    diver: Player,
    powers: [Item; FIRST_HAZARD],
    power_wait: u32,
    freeze: u32,
    first_neighbour: usize,
    ids: Ids,
}

impl FishWorld {
    pub(super) fn checkpoint_at(&self, stage: u32) -> Checkpoint {
        let carried = Carried { meals: self.players[0].meals, best_combo: self.best_combo };
        Checkpoint::new(stage, self.score, Some(self.lives), &carried)
    }

    /// Take it before the stage is stocked.
    pub(super) fn opening_checkpoint(&self) -> Checkpoint {
        self.checkpoint_at(self.stage).with_details(&Details {
            diver: self.players[0],
            powers: std::array::from_fn(|slot| self.items[slot]),
            power_wait: self.power_wait,
            freeze: self.freeze,
            first_neighbour: self.neighbours.first,
            ids: self.ids.clone(),
        })
    }

    pub(super) fn restore(&mut self, from: &Checkpoint) {
        if let Some(details) = from.details::<Details>().filter(|details| self.is_possible(details)) {
            (self.players[0], self.power_wait, self.freeze) =
                (details.diver, details.power_wait, details.freeze);
            (self.neighbours.first, self.ids) = (details.first_neighbour, details.ids);
            self.items[..FIRST_HAZARD].copy_from_slice(&details.powers);
        }
        let Carried { meals, best_combo } = from.carried().unwrap_or_default();
        (self.score, self.players[0].meals, self.best_combo) = (from.score, meals, best_combo);
        self.lives = from.lives.unwrap_or(self.lives).clamp(1, self.lives);
    }

    fn is_possible(&self, Details { diver, powers, first_neighbour, .. }: &Details) -> bool {
        let mut bodies = powers.iter().map(|power| power.body).chain([diver.body]);
        bodies.all(|body| body.is_possible(&self.bounds))
            && diver.is_present()
            && diver.body.radius == self.params.start_radius
            && (0.0..=1.0).contains(&diver.stamina)
            && *first_neighbour < self.fish.len().max(1)
    }
}
