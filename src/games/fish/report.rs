//! The sea as others see it: a snapshot's entities, and the checksum.

use super::hazards::Peril;
use super::shoal::Body;
use super::world::Sea;
use crate::sim::{Checksum, Entity, Team};

impl Body {
    #[inline(never)]
    fn entity(&self, kind: &'static str, state: &'static str) -> Entity {
        let Self { id, at, radius, velocity, wish, glide, .. } = *self;
        Entity {
            id,
            kind,
            state,
            at,
            velocity,
            radius,
            wish,
            heading: glide.heading,
            health: 1.0,
            ..Entity::default()
        }
    }

    #[inline(never)]
    fn add_to(&self, sum: &mut Checksum, rest: &[u32]) {
        let Self { id, at, radius, velocity, wish, glide, .. } = *self;
        sum.floats(&[at.x, at.y, velocity.x, velocity.y, wish.x, wish.y, radius, glide.heading, glide.speed]);
        sum.word(id).words(rest);
    }
}

impl Sea {
    pub(super) fn list(&self, visit: &mut dyn FnMut(Entity)) {
        for (player, team) in self.players.iter().zip([Team::Red, Team::Blue]) {
            let team = self.is_duel().then_some(team);
            let state = ["alive", "dying", "respawning"][player.life as usize];
            let health = f32::from(u8::from(player.is_present()) + u8::from(player.has_shield));
            visit(Entity { team, health, ..player.body.entity("player", state) });
            for copy in player.copies() {
                visit(Entity { team, ..copy.entity("copy", "alive") });
            }
        }
        for (_, fish) in self.living() {
            let state = ["roam", "chase", "flee"][fish.aim as usize];
            visit(Entity {
                target: fish.target,
                sight: self.params.sight,
                ..fish.body.entity("fish", state)
            });
        }
        for hazard in self.hazards.iter() {
            let (kind, states) = match hazard.peril {
                Peril::Jellyfish => ("jellyfish", ["drift", "spent"]),
                Peril::Mine => ("mine", ["idle", "armed"]),
            };
            visit(hazard.body.entity(kind, states[usize::from(hazard.timer > 0)]));
        }
        if let Some(pickup) = self.pickup {
            visit(pickup.body.entity(["speed", "shield", "split"][pickup.power as usize], "idle"));
        }
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        sum.floats(self.params.values()).rng(&self.rng).word(self.ids.clone().issue());
        sum.words(&[self.stage, self.score, self.lives, self.best_combo, self.freeze, self.pickup_left]);
        for player in &self.players {
            let flags = [
                player.life as u8,
                player.is_dashing.into(),
                player.is_winded.into(),
                player.has_shield.into(),
            ];
            let timers =
                [player.life_left, player.safe, player.combo_left, player.stung, player.haste, player.split];
            sum.bytes(&flags).floats(&[player.stamina]).words(&[player.meals, player.combo]);
            player.body.add_to(sum, &timers);
            player.copies().iter().for_each(|copy| copy.add_to(sum, &[]));
        }
        for fish in &self.fish {
            sum.bytes(&[fish.is_eaten.into(), fish.attack as u8, fish.is_idling.into()]).vector(fish.goal);
            fish.body.add_to(sum, &[fish.age, fish.attack_left, fish.goal_left]);
        }
        for hazard in self.hazards.iter() {
            hazard.body.add_to(sum, &[hazard.peril as u32, hazard.timer]);
        }
        if let Some(pickup) = self.pickup {
            pickup.body.add_to(sum, &[pickup.power as u32]);
        }
    }
}
