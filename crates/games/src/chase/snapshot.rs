//! The arena as a snapshot sees it.

use pursuit_sim::{Entity, Readout, math};
use strum::VariantArray;

use super::blast::Blast;
use super::chaser::Chaser;
use super::hero::{HERO_ID, Hero};
use super::items::{Item, ItemKind};
use super::upgrades::Upgrade;
use super::world::ChaseWorld;

const MINE_RADIUS: f32 = 8.0;

impl ChaseWorld {
    pub(super) fn status_readout(&self) -> Readout {
        let taken = Upgrade::VARIANTS.iter().filter(|&&upgrade| self.upgrades.has(upgrade));
        let clock = Readout::seconds(self.wave.length().saturating_sub(self.wave.age));
        Readout::Named(vec![
            ("dashes", Readout::Number(self.hero.dashes)),
            ("clock", if self.is_swarm { Readout::Nothing } else { clock }),
            ("combo", Readout::count(self.combo.multiplier())),
            ("upgrades", Readout::List(taken.map(|upgrade| Readout::Word(upgrade.into())).collect())),
        ])
    }

    pub(super) fn visit_entities(&self, visit: &mut dyn FnMut(Entity)) {
        let plain = Entity { health: 1.0, state: "ready", ..Entity::default() };
        let Hero { at, velocity, wish, radius, glide, .. } = self.hero;
        let (state, heading) = (self.hero.state(), glide.heading);
        visit(Entity { id: HERO_ID, kind: "player", state, at, velocity, wish, radius, heading, ..plain });

        let target = Some(self.lure().map_or(HERO_ID, |lure| lure.id));
        for &Chaser { id, kind, mood, at, radius, velocity, wish, .. } in &self.horde.chasers {
            let (kind, state, heading) = (kind.into(), mood.into(), math::angle_of(wish));
            visit(Entity { id, kind, state, at, velocity, wish, radius, heading, target, ..plain });
        }

        for item @ &Item { id, kind, at, velocity, .. } in &self.items {
            let mut entity = Entity { id, kind: kind.into(), at, velocity, radius: kind.radius(), ..plain };
            if kind == ItemKind::Gate {
                (entity.heading, entity.sight) = (math::wrap_angle(item.angle()), self.gate_reach());
            }
            if item.is_opening() {
                entity.state = "opening";
            }
            visit(entity);
        }

        for &Blast { id, at, reach, .. } in self.blasts.iter().filter(|blast| blast.fuse > 0) {
            visit(Entity { id, kind: "mine", at, radius: MINE_RADIUS, sight: reach, ..plain });
        }
    }
}
