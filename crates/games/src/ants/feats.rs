//! What medals are given for.

use pursuit_locale::Text;

use super::world::AntsWorld;
use crate::{Feat, GameWorld, Medal};

pub static FEATS: &[Feat] = &[
    Feat {
        help: Text("ants.feat.rounds"),
        measure: round_won,
        medals: [
            Medal { name: Text("ants.medal.foothold"), count: 3 },
            Medal { name: Text("ants.medal.empress"), count: 12 },
        ],
    },
    Feat {
        help: Text("ants.feat.slain"),
        measure: |world| campaign(world).slain,
        medals: [
            Medal { name: Text("ants.medal.skirmisher"), count: 100 },
            Medal { name: Text("ants.medal.scourge"), count: 2000 },
        ],
    },
    Feat {
        help: Text("ants.feat.share"),
        measure: |world| campaign(world).winning_share(),
        medals: [
            Medal { name: Text("ants.medal.thrifty"), count: 40 },
            Medal { name: Text("ants.medal.not_a_scratch"), count: 70 },
        ],
    },
    Feat {
        help: Text("ants.feat.score"),
        measure: |world| world.status().score,
        medals: [
            Medal { name: Text("ants.medal.forager"), count: 3000 },
            Medal { name: Text("ants.medal.hoarder"), count: 20_000 },
        ],
    },
    Feat {
        help: Text("ants.feat.stars"),
        measure: |world| campaign(world).stars.iter().map(|&stars| u32::from(stars)).sum(),
        medals: [
            Medal { name: Text("ants.medal.tactician"), count: 8 },
            Medal { name: Text("ants.medal.strategist"), count: 28 },
        ],
    },
    Feat {
        help: Text("ants.feat.hard"),
        measure: |world| campaign(world).deployment.params.difficulty.pick(0, 0, round_won(world)),
        medals: [
            Medal { name: Text("ants.medal.outnumbered"), count: 2 },
            Medal { name: Text("ants.medal.against_all_odds"), count: 8 },
        ],
    },
];

fn campaign(world: &dyn GameWorld) -> &AntsWorld {
    world.downcast()
}

fn round_won(world: &dyn GameWorld) -> u32 {
    if campaign(world).steps_since_win > 0 { campaign(world).level } else { 0 }
}
