//! Tanks: guard the base against twenty tanks a stage.

pub mod ai;
pub mod battle;
pub mod bot;
pub mod code;
pub mod editor;
pub mod geometry;
pub mod map;
mod motion;
pub mod params;
pub mod powers;
pub mod route;
pub mod shells;
mod snapshot;
pub mod spawner;
pub mod stages;
pub mod tank;
mod view;
pub mod world;

use crate::games::game::{Game, Mode, Moment, begin};
use crate::text;

pub static GAME: Game = Game {
    id: "tanks",
    name: text!("Tanks", "坦克"),
    pitch: text!("Hold the line. Guard the base.", "守住防线，保卫基地。"),
    accent: "#8fe060",
    level_name: text!("Stage {0}", "第{0}关"),
    daily_level: 3,
    preview: "level=5&spawn_interval=1&max_alive=7",
    backdrop: Moment { seed: 141, step: 867 },
    starred_levels: stages::NAMED.len() as u32,
    rules: 1,
    modes: &[
        Mode {
            id: "solo",
            name: text!("Solo", "单人"),
            help: text!(
                "Stop twenty tanks before they reach your base.",
                "在二十辆坦克攻到基地之前消灭它们。"
            ),
            players: 1,
            ranked: true,
            edits_map: false,
        },
        Mode {
            id: "coop",
            name: text!("Co-op", "双人"),
            help: text!("Two tanks on one device, sharing their lives.", "两人同屏作战，共用生命。"),
            players: 2,
            ranked: true,
            edits_map: false,
        },
        Mode {
            id: "editor",
            name: text!("Editor", "编辑器"),
            help: text!("Paint a map, test it and share it as a link.", "绘制地图，立即试玩，用链接分享。"),
            players: 1,
            ranked: false,
            edits_map: true,
        },
    ],
    params: params::TABLE,
    sounds: view::sounds::ALL,
    check_map: Some(code::check),
    begin: begin::<world::Tanks, bot::Defender, view::Scene>,
};
