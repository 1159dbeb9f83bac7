//! Chase: everything on screen is after you, and you have no gun. `docs/chase.md` has the rules.

pub mod bot;
pub mod chaser;
pub mod combat;
pub mod hero;
pub mod horde;
pub mod items;
pub mod neighbours;
pub mod params;
pub mod upgrades;
pub mod view;
pub mod waves;
pub mod world;

use crate::games::game::{Game, Mode, Moment, begin};
use crate::text;

pub static GAME: Game = Game {
    id: "chase",
    name: text!("Chase", "追逐"),
    pitch: text!("Outrun the horde. Survive.", "甩开追兵，活下去。"),
    accent: "#ff5fb4",
    level_name: text!("Wave {0}", "第{0}波"),
    daily_level: 6,
    preview: "level=7",
    backdrop: Moment { seed: 3, step: 168 },
    starred_levels: 0,
    rules: 1,
    modes: &[
        Mode {
            id: "survive",
            name: text!("Survive", "生存"),
            help: text!(
                "Last ten waves with no gun. Fly through a gate to blast whatever follows you.",
                "没有武器，撑过十波。穿过光门，炸掉身后的追兵。"
            ),
            players: 1,
            ranked: true,
            edits_map: false,
        },
        Mode {
            id: "swarm",
            name: text!("Swarm", "蜂群"),
            help: text!(
                "A toy: lead up to 100,000 chasers. Nothing can hurt you.",
                "玩具：带领多达十万追兵，不会受伤。"
            ),
            players: 1,
            ranked: false,
            edits_map: false,
        },
    ],
    params: params::TABLE,
    sounds: view::SOUNDS,
    check_map: None,
    begin: begin::<world::Chase, bot::Careful, view::Night>,
};
