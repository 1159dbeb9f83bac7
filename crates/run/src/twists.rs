//! The games' turns at the daily challenge, and what each can be twisted into.
//!
//! This is not the catalogue, since a longer list would change the challenge of every day, past ones too: a new
//! game or twist joins by a new list that starts on a day to come.

use pursuit_locale::Text;

pub struct Turn {
    pub game: &'static str,
    /// The level to reach for bronze, which is two or three minutes' play, and how many more each rank takes.
    pub bronze: u32,
    pub levels_a_rank: u32,
    pub twists: [Twist; 4],
}

#[derive(Debug, PartialEq)]
pub struct Twist {
    pub name: Text,
    pub help: Text,
    /// As a query.
    pub params: &'static str,
}

pub static TURNS: [Turn; 4] = [
    Turn {
        game: "fish",
        bronze: 4,
        levels_a_rank: 2,
        twists: [
            Twist { name: Text("twist.stingers"), help: Text("twist.stingers.help"), params: "hazards=2.5" },
            Twist {
                name: Text("twist.rapids"),
                help: Text("twist.rapids.help"),
                params: "speed=270&fish_speed=85",
            },
            Twist {
                name: Text("twist.great_shoal"),
                help: Text("twist.great_shoal.help"),
                params: "population=240&stage_radius=44",
            },
            Twist {
                name: Text("twist.glass_fish"),
                help: Text("twist.glass_fish.help"),
                params: "lives=1&hazards=0&lunge_warning=0.8&lunge_speed=90&stage_radius=32",
            },
        ],
    },
    Turn {
        game: "ants",
        bronze: 4,
        levels_a_rank: 2,
        twists: [
            Twist {
                name: Text("twist.forced_march"),
                help: Text("twist.forced_march.help"),
                params: "march_speed=150&charge_distance=900",
            },
            Twist {
                name: Text("twist.baby_boom"),
                help: Text("twist.baby_boom.help"),
                params: "worker_cost=1&worker_health=16&worker_bite=3",
            },
            Twist { name: Text("twist.fog"), help: Text("twist.fog.help"), params: "sight=55" },
            Twist { name: Text("twist.dizzy"), help: Text("twist.dizzy.help"), params: "wander=6" },
        ],
    },
    Turn {
        game: "tanks",
        bronze: 3,
        levels_a_rank: 1,
        twists: [
            Twist {
                name: Text("twist.rush_hour"),
                help: Text("twist.rush_hour.help"),
                params: "max_alive=7&spawn_interval=1.8&player_reload=0.3&base_health=5",
            },
            Twist {
                name: Text("twist.railguns"),
                help: Text("twist.railguns.help"),
                params: "shell_speed=1000&base_health=4",
            },
            Twist {
                name: Text("twist.skirmish"),
                help: Text("twist.skirmish.help"),
                params: "tanks=10&basic_speed=130&player_speed=170&base_health=3",
            },
            Twist {
                name: Text("twist.heavy_armour"),
                help: Text("twist.heavy_armour.help"),
                params: "armor_health=6&armor_speed=45&player_reload=0.3",
            },
        ],
    },
    Turn {
        game: "chase",
        bronze: 5,
        levels_a_rank: 2,
        twists: [
            Twist { name: Text("twist.blitz"), help: Text("twist.blitz.help"), params: "speed=400&pace=1.3" },
            Twist {
                name: Text("twist.big_bang"),
                help: Text("twist.big_bang.help"),
                params: "gates=2&blast=330&spawns=1.3",
            },
            Twist {
                name: Text("twist.minefield"),
                help: Text("twist.minefield.help"),
                params: "gates=10&blast=125",
            },
            Twist {
                name: Text("twist.one_life"),
                help: Text("twist.one_life.help"),
                params: "lives=1&pace=0.8",
            },
        ],
    },
];
