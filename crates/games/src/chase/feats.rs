//! What medals are given for.

use pursuit_locale::Text;

use super::world::ChaseWorld;
use crate::{Feat, GameWorld, Medal};

pub static FEATS: &[Feat] = &[
    Feat {
        help: Text("chase.feat.waves"),
        measure: waves_cleared,
        medals: [
            Medal { name: Text("chase.medal.still_standing"), count: 3 },
            Medal { name: Text("chase.medal.last_light"), count: 10 },
        ],
    },
    Feat {
        help: Text("chase.feat.blast"),
        measure: |world| run(world).progress.best_blast,
        medals: [
            Medal { name: Text("chase.medal.firework"), count: 8 },
            Medal { name: Text("chase.medal.supernova"), count: 40 },
        ],
    },
    Feat {
        help: Text("chase.feat.close_calls"),
        measure: |world| run(world).progress.close_calls,
        medals: [
            Medal { name: Text("chase.medal.close_shave"), count: 5 },
            Medal { name: Text("chase.medal.nerves_of_steel"), count: 60 },
        ],
    },
    Feat {
        help: Text("chase.feat.score"),
        measure: |world| world.status().score,
        medals: [
            Medal { name: Text("chase.medal.bright_spark"), count: 5000 },
            Medal { name: Text("chase.medal.constellation"), count: 200_000 },
        ],
    },
    Feat {
        help: Text("chase.feat.kills"),
        measure: |world| run(world).progress.kills,
        medals: [
            Medal { name: Text("chase.medal.crowd_control"), count: 100 },
            Medal { name: Text("chase.medal.pied_piper"), count: 1500 },
        ],
    },
    Feat {
        help: Text("chase.feat.hard"),
        measure: |world| run(world).params.difficulty.pick(0, 0, waves_cleared(world)),
        medals: [
            Medal { name: Text("chase.medal.hunted"), count: 3 },
            Medal { name: Text("chase.medal.uncatchable"), count: 8 },
        ],
    },
];

fn run(world: &dyn GameWorld) -> &ChaseWorld {
    world.downcast()
}

fn waves_cleared(world: &dyn GameWorld) -> u32 {
    run(world).wave.number - u32::from(!run(world).wave.is_cleared())
}
