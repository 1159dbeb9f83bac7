//! Tanks: guard the base against twenty tanks a stage.

pub mod ai;
pub mod battle;
pub mod bot;
pub mod code;
pub mod command;
pub mod course;
pub mod editor;
pub mod events;
mod feats;
pub mod geometry;
pub mod kind;
pub mod map;
pub mod mind;
mod motion;
pub mod params;
mod power_rules;
pub mod powers;
pub mod route;
pub mod shell_rules;
pub mod shells;
mod snapshot;
pub mod spawner;
mod spawner_rules;
pub mod stages;
pub mod tank;
pub mod world;

use std::sync::LazyLock;

use pursuit_locale::Text;
use pursuit_sim::World;

use crate::bot::Bot;
use crate::game::{Game, Mode};

pub static GAME: Game = Game {
    id: "tanks",
    name: Text("tanks.name"),
    pitch: Text("tanks.pitch"),
    level_name: Text("tanks.level"),
    starred_levels: stages::NAMED.len() as u32,
    rules: 1,
    modes: &[
        Mode {
            id: params::SOLO,
            name: Text("tanks.mode.solo"),
            help: Text("tanks.mode.solo.help"),
            players: 1,
            is_ranked: true,
            edits_map: false,
        },
        Mode {
            id: params::COOP,
            name: Text("tanks.mode.coop"),
            help: Text("tanks.mode.coop.help"),
            players: 2,
            is_ranked: true,
            edits_map: false,
        },
        Mode {
            id: params::EDITOR,
            name: Text("tanks.mode.editor"),
            help: Text("tanks.mode.editor.help"),
            players: 1,
            is_ranked: false,
            edits_map: true,
        },
    ],
    params: LazyLock::new(params::Params::table),
    feats: feats::FEATS,
    check_map: Some(code::check),
    army_codes: None,
    new_world: |setup| Box::new(world::TanksWorld::new(setup)),
    new_bot: |seed| Box::new(bot::TanksBot::new(seed)),
};
