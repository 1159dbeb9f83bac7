//! Chase: everything on screen is after you, and you have no gun. `docs/chase.md` has the rules.

pub mod arena;
pub mod blast;
pub mod bot;
pub mod chaser;
pub mod combat;
pub mod combo;
pub mod events;
mod feats;
pub mod hero;
pub mod horde;
pub mod item_rules;
pub mod items;
pub mod kinds;
pub mod neighbours;
pub mod params;
mod snapshot;
pub mod upgrades;
mod wave_rules;
pub mod waves;
pub mod world;

use std::sync::LazyLock;

use pursuit_locale::Text;
use pursuit_sim::World;

use crate::bot::Bot;
use crate::game::{Game, Mode};

pub static GAME: Game = Game {
    id: "chase",
    name: Text("chase.name"),
    pitch: Text("chase.pitch"),
    level_name: Text("chase.level"),
    starred_levels: 0,
    rules: 1,
    modes: &[
        Mode {
            id: params::SURVIVE,
            name: Text("chase.mode.survive"),
            help: Text("chase.mode.survive.help"),
            players: 1,
            is_ranked: true,
            edits_map: false,
        },
        Mode {
            id: params::SWARM,
            name: Text("chase.mode.swarm"),
            help: Text("chase.mode.swarm.help"),
            players: 1,
            is_ranked: false,
            edits_map: false,
        },
    ],
    params: LazyLock::new(params::Params::table),
    feats: feats::FEATS,
    check_map: None,
    army_codes: None,
    new_world: |setup| Box::new(world::ChaseWorld::new(setup)),
    new_bot: |seed| Box::new(bot::ChaseBot::new(seed)),
};
