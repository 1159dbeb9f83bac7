//! What medals are given for.

use pursuit_locale::Text;
use pursuit_sim::Outcome;

use super::world::FishWorld;
use crate::{Feat, GameWorld, Medal};

pub static FEATS: &[Feat] = &[
    Feat {
        help: Text("fish.feat.stages"),
        measure: stages_cleared,
        medals: [
            Medal { name: Text("fish.medal.out_of_the_reef"), count: 3 },
            Medal { name: Text("fish.medal.abyss_diver"), count: 12 },
        ],
    },
    Feat {
        help: Text("fish.feat.meals"),
        measure: |world| dive(world).players[0].meals,
        medals: [
            Medal { name: Text("fish.medal.peckish"), count: 25 },
            Medal { name: Text("fish.medal.bottomless"), count: 200 },
        ],
    },
    Feat {
        help: Text("fish.feat.combo"),
        measure: |world| dive(world).best_combo,
        medals: [
            Medal { name: Text("fish.medal.second_helpings"), count: 4 },
            Medal { name: Text("fish.medal.frenzy"), count: 8 },
        ],
    },
    Feat {
        help: Text("fish.feat.score"),
        measure: |world| world.status().score,
        medals: [
            Medal { name: Text("fish.medal.big_fish"), count: 10_000 },
            Medal { name: Text("fish.medal.leviathan"), count: 100_000 },
        ],
    },
    Feat {
        help: Text("fish.feat.unhurt"),
        measure: |world| {
            if dive(world).lives == dive(world).params.full_lives() { stages_cleared(world) } else { 0 }
        },
        medals: [
            Medal { name: Text("fish.medal.slippery"), count: 2 },
            Medal { name: Text("fish.medal.untouchable"), count: 8 },
        ],
    },
    Feat {
        help: Text("fish.feat.hard"),
        measure: |world| dive(world).params.difficulty.pick(0, 0, stages_cleared(world)),
        medals: [
            Medal { name: Text("fish.medal.rough_water"), count: 3 },
            Medal { name: Text("fish.medal.apex"), count: 10 },
        ],
    },
];

fn dive(world: &dyn GameWorld) -> &FishWorld {
    world.downcast()
}

fn stages_cleared(world: &dyn GameWorld) -> u32 {
    dive(world).stage - u32::from(dive(world).outcome != Some(Outcome::Won))
}
