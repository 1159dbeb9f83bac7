//! The numbers that tune the game.

use pursuit_locale::Text;
use pursuit_sim::params::{Difficulty, difficulty, level, number, whole};

// The ids of the modes.
pub const SOLO: &str = "solo";
pub const COOP: &str = "coop";
pub const EDITOR: &str = "editor";

// The lab's headings.
const ENEMIES: Text = Text("heading.enemies");
const BEHAVIOUR: Text = Text("heading.behaviour");
const PLAYER: Text = Text("heading.player");
const FIELD: Text = Text("heading.field");

pursuit_sim::params! {
    pub struct Params {
        level: u32 = level(99),
        difficulty: Difficulty = difficulty(),
        basic_speed: f32 = number(80.0, 10.0..=400.0, Text("tanks.param.basic_speed")).under(ENEMIES),
        fast_speed: f32 = number(150.0, 10.0..=400.0, Text("tanks.param.fast_speed")).under(ENEMIES),
        power_speed: f32 = number(80.0, 10.0..=400.0, Text("tanks.param.power_speed")).under(ENEMIES),
        armor_speed: f32 = number(60.0, 10.0..=400.0, Text("tanks.param.armor_speed")).under(ENEMIES),
        armor_health: u32 = whole(3, 1..=6, Text("tanks.param.armor_health")).under(ENEMIES),
        power_damage: u32 = whole(2, 1..=4, Text("tanks.param.power_damage")).under(ENEMIES),
        tanks: u32 = whole(20, 1..=99, Text("tanks.param.tanks")).needs_restart().under(ENEMIES),
        max_alive: u32 = whole(4, 1..=16, Text("tanks.param.max_alive")).under(ENEMIES),
        spawn_interval: f32 = number(3.0, 0.1..=20.0, Text("tanks.param.spawn_interval")).under(ENEMIES),
        turn_interval: f32 = number(2.0, 0.1..=10.0, Text("tanks.param.turn_interval")).under(BEHAVIOUR),
        blocked_time: f32 = number(0.3, 0.05..=5.0, Text("tanks.param.blocked_time")).under(BEHAVIOUR),
        base_bias: f32 = number(0.7, 0.0..=1.0, Text("tanks.param.base_bias")).under(BEHAVIOUR),
        reload: f32 = number(2.0, 0.1..=10.0, Text("tanks.param.reload")).under(BEHAVIOUR),
        fire_chance: f32 = number(0.3, 0.0..=1.0, Text("tanks.param.fire_chance")).under(BEHAVIOUR),
        harder_score: u32 = whole(5000, 0..=100_000, Text("tanks.param.harder_score")).under(BEHAVIOUR),
        hardest_score: u32 = whole(10_000, 0..=100_000, Text("tanks.param.hardest_score")).under(BEHAVIOUR),
        mercy: f32 = number(1.5, 1.0..=4.0, Text("tanks.param.mercy")).under(BEHAVIOUR),
        tactics_level: u32 = whole(4, 1..=99, Text("tanks.param.tactics_level")).under(BEHAVIOUR),
        player_speed: f32 = number(130.0, 10.0..=400.0, Text("tanks.param.player_speed")).under(PLAYER),
        player_reload: f32 = number(0.5, 0.1..=3.0, Text("tanks.param.player_reload")).under(PLAYER),
        shell_speed: f32 = number(420.0, 100.0..=3000.0, Text("tanks.param.shell_speed")).under(FIELD),
        shell_width: u32 = whole(8, 4..=16, Text("tanks.param.shell_width")).under(FIELD),
        lives: u32 = whole(3, 1..=9, Text("tanks.param.lives")).needs_restart(),
        health: u32 = whole(2, 1..=6, Text("tanks.param.health")).needs_restart().under(PLAYER),
        base_health: u32 = whole(2, 1..=6, Text("tanks.param.base_health")).needs_restart(),
        spawn_shield: f32 = number(3.0, 0.0..=30.0, Text("tanks.param.spawn_shield")).under(PLAYER),
        power_time: f32 = number(10.0, 1.0..=60.0, Text("tanks.param.power_time")).under(FIELD),
        corner_slide: f32 = number(28.0, 0.0..=31.0, Text("tanks.param.corner_slide")).under(PLAYER),
        ice_grip: f32 = number(200.0, 50.0..=2000.0, Text("tanks.param.ice_grip")).under(FIELD),
    }
}

/// What `difficulty` changes.
pub struct Handicap {
    /// Factors on the enemy's speed and reload.
    pub speed: f32,
    pub reload: f32,
    /// Added to the base's health.
    pub base_health: i32,
    /// How many stages sooner enemies find paths.
    pub tactics: f32,
}

impl Handicap {
    pub fn of(params: &Params) -> Self {
        match params.difficulty {
            Difficulty::Easy => Self { speed: 0.8, reload: 1.4, base_health: 2, tactics: -3.0 },
            Difficulty::Normal => Self { speed: 1.0, reload: 1.0, base_health: 0, tactics: 0.0 },
            Difficulty::Hard => Self { speed: 1.15, reload: 0.75, base_health: -1, tactics: 3.0 },
        }
    }
}
