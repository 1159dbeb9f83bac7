//! Fish: eat what is smaller, flee what is bigger.

pub mod ai;
pub mod body;
pub mod bot;
pub mod checkpoint_rules;
pub mod events;
mod feats;
mod item_rules;
pub mod items;
pub mod meals;
pub mod neighbours;
pub mod params;
pub mod player;
mod player_rules;
pub mod shoal;
pub mod shoal_rules;
mod snapshot;
pub mod world;
pub mod zone;
mod zone_rules;

use std::sync::LazyLock;

use pursuit_locale::Text;
use pursuit_sim::World;

use crate::bot::Bot;
use crate::game::{Game, Mode};

pub static GAME: Game = Game {
    id: "fish",
    name: Text("fish.name"),
    pitch: Text("fish.pitch"),
    level_name: Text("fish.level"),
    starred_levels: 0,
    rules: 1,
    modes: &[
        Mode {
            id: params::DIVE,
            name: Text("fish.mode.dive"),
            help: Text("fish.mode.dive.help"),
            players: 1,
            is_ranked: true,
            edits_map: false,
        },
        Mode {
            id: params::DUEL,
            name: Text("fish.mode.duel"),
            help: Text("fish.mode.duel.help"),
            players: 2,
            is_ranked: false,
            edits_map: false,
        },
    ],
    params: LazyLock::new(params::Params::table),
    feats: feats::FEATS,
    check_map: None,
    army_codes: None,
    new_world: |setup| Box::new(world::FishWorld::new(setup)),
    new_bot: |seed| Box::new(bot::FishBot::new(seed)),
};
