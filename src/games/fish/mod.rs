//! Fish: eat what is smaller, flee what is bigger.

pub mod ai;
pub mod body;
pub mod bot;
pub mod meals;
pub mod neighbours;
pub mod params;
pub mod player;
mod report;
pub mod shoal;
pub mod things;
pub mod view;
pub mod world;
pub mod zone;

use crate::games::game::{Game, Mode, Moment, begin};
use crate::text;

pub static GAME: Game = Game {
    id: "fish",
    name: text!("Fish", "大鱼"),
    pitch: text!("Eat the small. Flee the big.", "吃小鱼，躲大鱼。"),
    accent: "#3fd0e0",
    level_name: text!("Stage {0}", "第{0}关"),
    daily_level: 4,
    preview: "",
    backdrop: Moment { seed: 395, step: 357 },
    starred_levels: 0,
    rules: 1,
    modes: &[
        Mode {
            id: "dive",
            name: text!("Dive", "深潜"),
            help: text!(
                "Eat and grow through twelve stages, from the reef to the abyss.",
                "边吃边长，闯过十二关，从海藻礁潜入深渊。"
            ),
            players: 1,
            ranked: true,
            edits_map: false,
        },
        Mode {
            id: "duel",
            name: text!("Duel", "对决"),
            help: text!(
                "Two players race to eat their fill. The larger can eat the smaller.",
                "两人比赛谁先吃够，大的可以吃掉小的。"
            ),
            players: 2,
            ranked: false,
            edits_map: false,
        },
    ],
    params: params::TABLE,
    sounds: view::sounds::ALL,
    check_map: None,
    begin: begin::<world::Sea, bot::Diver, view::Porthole>,
};
