//! The sea as others see it: a snapshot's entities, and the checksum.

use bytemuck::cast_slice;

use super::body::Body;
use super::shoal::Aim;
use super::things::Kind;
use super::world::Sea;
use crate::sim::{Checksum, Entity, Team};

const LIVES: &[&str] = &["", "dying", "respawning", "alive"];
const AIMS: &[&str] = &["roam", "chase", "flee"];
/// For each [`Kind`]: its name, and its states without a timer running and with one.
const KINDS: &[(&str, [&str; 2])] = &[
    ("", ["", ""]),
    ("copy", ["alive", "alive"]),
    ("jellyfish", ["drift", "spent"]),
    ("mine", ["idle", "armed"]),
    ("speed", ["idle", "idle"]),
    ("shield", ["idle", "idle"]),
    ("split", ["idle", "idle"]),
];

impl Body {
    fn entity(&self, kind: &'static str, state: &'static str) -> Entity {
        let Self { id, at, radius, velocity, wish, heading, .. } = *self;
        Entity { id, kind, state, at, velocity, radius, wish, heading, health: 1.0, ..Entity::default() }
    }
}

impl Sea {
    pub(super) fn list(&self, visit: &mut dyn FnMut(Entity)) {
        let team = |is_pink: bool| self.is_duel.then_some(if is_pink { Team::Blue } else { Team::Red });
        for player in self.playing() {
            let mut entity = player.body.entity("player", LIVES[player.life as usize]);
            entity.team = team(player.body.id != self.players[0].body.id);
            entity.health = (u8::from(player.is_present()) + u8::from(player.has_shield)).into();
            visit(entity);
        }
        for fish in &self.fish {
            if !fish.is_eaten {
                let mut entity = fish.body.entity("fish", AIMS[fish.aim as usize]);
                entity.target = (fish.aim != Aim::Roam).then_some(fish.target);
                entity.sight = self.params.sight;
                visit(entity);
            }
        }
        for thing in &self.things {
            if thing.kind != Kind::Gone {
                let (kind, states) = &KINDS[thing.kind as usize];
                let mut entity = thing.body.entity(kind, states[usize::from(thing.timer > 0)]);
                if thing.kind == Kind::Copy {
                    entity.team = team(self.is_pink_split);
                }
                visit(entity);
            }
        }
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        let Self { stage, score, lives, best_combo, freeze, power_wait, is_pink_split, .. } = *self;
        sum.words(&[stage, score, lives, best_combo, freeze, power_wait, is_pink_split.into()]);
        sum.floats(self.params.values()).rng(&self.rng).word(self.ids.clone().issue());
        sum.bytes(cast_slice(&self.players)).bytes(cast_slice(&self.fish)).bytes(cast_slice(&self.things));
    }
}
