//! Ants: raise an army, place it, and lead it with one finger.

pub mod ai;
pub mod ant;
pub mod battle;
pub mod bot;
pub mod caste;
pub mod checkpoint_rules;
pub mod code;
pub mod command;
mod contact;
pub mod deployment;
mod feats;
pub mod flag;
mod index;
mod motion;
pub mod odds;
pub mod params;
pub mod placement;
pub mod rounds;
mod snapshot;
pub mod tactic;
pub mod terrain;
pub mod world;

use std::sync::LazyLock;

use pursuit_locale::Text;
use pursuit_sim::World;

use crate::bot::Bot;
use crate::game::{ArmyCodes, Game, Mode};

pub static GAME: Game = Game {
    id: "ants",
    name: Text("ants.name"),
    pitch: Text("ants.pitch"),
    level_name: Text("ants.level"),
    starred_levels: rounds::ROUNDS.len() as u32,
    rules: 1,
    modes: &[
        Mode {
            id: params::CAMPAIGN,
            name: Text("ants.mode.campaign"),
            help: Text("ants.mode.campaign.help"),
            players: 1,
            is_ranked: true,
            edits_map: false,
        },
        Mode {
            id: params::SANDBOX,
            name: Text("ants.mode.sandbox"),
            help: Text("ants.mode.sandbox.help"),
            players: 1,
            is_ranked: false,
            edits_map: false,
        },
    ],
    params: LazyLock::new(params::Params::table),
    feats: feats::FEATS,
    check_map: None,
    army_codes: Some(ArmyCodes { write: |world| code::write(world.downcast()), read: code::read }),
    new_world: |setup| Box::new(world::AntsWorld::new(setup)),
    new_bot: |seed| Box::new(bot::AntsBot::new(seed)),
};
