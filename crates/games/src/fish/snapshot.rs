//! The sea as others see it: a snapshot's entities and status.

use pursuit_sim::{Entity, Readout, Team};

use super::body::Body;
use super::items::ItemKind;
use super::player::Player;
use super::shoal::{Aim, Attack};
use super::world::FishWorld;

impl Body {
    fn entity(&self, kind: &'static str, state: &'static str) -> Entity {
        let Self { id, at, radius, velocity, wish, heading, .. } = *self;
        Entity { id, kind, state, at, velocity, radius, wish, heading, health: 1.0, ..Entity::default() }
    }
}

fn gauges(player: &Player) -> Vec<(&'static str, Readout)> {
    vec![
        ("stamina", Readout::Number(player.stamina)),
        ("meals", Readout::count(player.meals)),
        ("combo", Readout::count(player.combo)),
        ("comboLeft", Readout::seconds(player.combo_left)),
        ("safe", Readout::seconds(player.safe)),
        ("haste", Readout::seconds(player.haste)),
        ("stung", Readout::seconds(player.stung)),
    ]
}

impl FishWorld {
    pub(super) fn status_readout(&self) -> Readout {
        let mut fields = gauges(&self.players[0]);
        if self.is_duel {
            fields.extend([
                ("target", Readout::count(self.params.target)),
                ("rival", Readout::Named(gauges(&self.players[1]))),
            ]);
        } else {
            fields.push(("goalRadius", Readout::Number(self.params.stage_radius)));
        }
        Readout::Named(fields)
    }

    pub(super) fn visit_entities(&self, visit: &mut dyn FnMut(Entity)) {
        let team = |is_pink: bool| self.is_duel.then_some(if is_pink { Team::Blue } else { Team::Red });
        for player in self.playing() {
            let mut entity = player.body.entity("player", player.life.into());
            entity.team = team(player.body.id != self.players[0].body.id);
            entity.health = (u8::from(player.is_present()) + u8::from(player.has_shield)).into();
            visit(entity);
        }
        for fish in &self.fish {
            if !fish.is_eaten {
                let state = if fish.attack == Attack::Warning { "warning" } else { fish.aim.into() };
                let mut entity = fish.body.entity("fish", state);
                entity.target = (fish.aim != Aim::Roam).then_some(fish.target);
                entity.sight = self.params.sight;
                visit(entity);
            }
        }
        for item in &self.items {
            if item.kind != ItemKind::Gone {
                let mut entity = item.body.entity(item.kind.into(), item.state());
                if item.kind == ItemKind::Copy {
                    entity.team = team(self.is_pink_split);
                }
                visit(entity);
            }
        }
    }
}
