//! What medals are given for.

use pursuit_locale::Text;
use pursuit_sim::Outcome;

use super::world::TanksWorld;
use crate::{Feat, GameWorld, Medal};

pub static FEATS: &[Feat] = &[
    Feat {
        help: Text("tanks.feat.stages"),
        measure: stage_cleared,
        medals: [
            Medal { name: Text("tanks.medal.holding_the_line"), count: 3 },
            Medal { name: Text("tanks.medal.iron_wall"), count: 12 },
        ],
    },
    Feat {
        help: Text("tanks.feat.kills"),
        measure: |world| campaign(world).kills(),
        medals: [
            Medal { name: Text("tanks.medal.gunner"), count: 15 },
            Medal { name: Text("tanks.medal.scrap_merchant"), count: 150 },
        ],
    },
    Feat {
        help: Text("tanks.feat.cannon"),
        measure: |world| {
            campaign(world).battle.players().iter().map(|tank| tank.cannon.into()).max().unwrap_or(0)
        },
        medals: [
            Medal { name: Text("tanks.medal.refit"), count: 1 },
            Medal { name: Text("tanks.medal.big_gun"), count: 3 },
        ],
    },
    Feat {
        help: Text("tanks.feat.score"),
        measure: |world| world.status().score,
        medals: [
            Medal { name: Text("tanks.medal.veteran"), count: 8000 },
            Medal { name: Text("tanks.medal.legend"), count: 40_000 },
        ],
    },
    Feat {
        help: Text("tanks.feat.flawless"),
        measure: |world| if campaign(world).battle.stars() == 3 { stage_cleared(world) } else { 0 },
        medals: [
            Medal { name: Text("tanks.medal.spotless"), count: 1 },
            Medal { name: Text("tanks.medal.parade_order"), count: 8 },
        ],
    },
    Feat {
        help: Text("tanks.feat.hard"),
        measure: |world| campaign(world).battle.params.difficulty.pick(0, 0, stage_cleared(world)),
        medals: [
            Medal { name: Text("tanks.medal.under_fire"), count: 1 },
            Medal { name: Text("tanks.medal.last_bastion"), count: 6 },
        ],
    },
];

fn campaign(world: &dyn GameWorld) -> &TanksWorld {
    world.downcast()
}

fn stage_cleared(world: &dyn GameWorld) -> u32 {
    let battle = &campaign(world).battle;
    if battle.outcome == Some(Outcome::Won) { battle.level } else { 0 }
}
