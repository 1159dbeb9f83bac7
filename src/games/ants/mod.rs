//! Ants: raise an army, place it, and lead it with one finger.

pub mod ai;
pub mod ant;
pub mod battle;
pub mod bot;
pub mod caste;
mod census;
mod contact;
pub mod deployment;
pub mod flag;
mod motion;
pub mod muster;
pub mod odds;
pub mod params;
pub mod rounds;
pub mod terrain;
mod view;
pub mod world;

use crate::games::game::{Game, Mode, Moment, begin};
use crate::text;

pub static GAME: Game = Game {
    id: "ants",
    name: text!("Ants", "蚁战"),
    pitch: text!("Raise an army. Take the nest.", "集结蚁军，攻下蚁巢。"),
    accent: "#ff8a4c",
    level_name: text!("Round {0}", "第{0}回合"),
    daily_level: 5,
    preview: "level=4",
    backdrop: Moment { seed: 1, step: 330 },
    starred_levels: rounds::ROUNDS.len() as u32,
    rules: 1,
    modes: &[
        Mode {
            id: "campaign",
            name: text!("Campaign", "战役"),
            help: text!(
                "Twelve rounds. Paint an army that counters theirs, then lead it with your flag.",
                "十二个回合。布下克制敌军的蚁群，再用旗帜指挥作战。"
            ),
            players: 1,
            ranked: true,
            edits_map: false,
        },
        Mode {
            id: "sandbox",
            name: text!("Sandbox", "沙盒"),
            help: text!(
                "Build both armies, change their numbers and work out the odds.",
                "布置双方军队，调整数值，推算胜率。"
            ),
            players: 1,
            ranked: false,
            edits_map: false,
        },
    ],
    params: params::TABLE,
    sounds: view::SOUNDS,
    check_map: None,
    begin: begin::<world::War, bot::General, view::WarView>,
};
