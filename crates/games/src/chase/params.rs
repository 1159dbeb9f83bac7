//! Chase's parameters.

use pursuit_locale::Text;
use pursuit_sim::params::{Difficulty, choice, difficulty, level, number, switch, whole};

use super::kinds::Tactic;

// The ids of the modes.
pub const SURVIVE: &str = "survive";
pub const SWARM: &str = "swarm";

// The lab's headings.
const PLAYER: Text = Text("heading.player");
const ENEMIES: Text = Text("heading.enemies");
const BEHAVIOUR: Text = Text("heading.behaviour");
const FIELD: Text = Text("heading.field");

pursuit_sim::params! {
    pub struct Params {
        level: u32 = level(30),
        difficulty: Difficulty = difficulty(),
        chasers: u32 = whole(3, 1..=100_000, Text("chase.param.chasers")).only_in(SWARM).needs_restart()
            .under(ENEMIES),
        steering: Tactic = choice(Tactic::Direct, Text("chase.param.steering"))
            .only_in(SWARM).under(BEHAVIOUR),
        cruise: f32 = number(600.0, 0.0..=1200.0, Text("chase.param.cruise")).only_in(SWARM).under(PLAYER),
        lives: u32 = whole(3, 1..=99, Text("chase.param.lives")).only_in(SURVIVE).needs_restart(),
        speed: f32 = number(300.0, 100.0..=600.0, Text("chase.param.speed")).only_in(SURVIVE).under(PLAYER),
        spawns: f32 = number(1.0, 0.0..=5.0, Text("chase.param.spawns")).only_in(SURVIVE).under(ENEMIES),
        gates: u32 = whole(4, 0..=10, Text("chase.param.gates")).only_in(SURVIVE).under(FIELD),
        blast: f32 = number(195.0, 50.0..=400.0, Text("chase.param.blast")).only_in(SURVIVE).under(FIELD),
        pace: f32 = number(1.0, 0.0..=2.0, Text("chase.param.pace")).under(BEHAVIOUR),
        foresight: f32 = number(1.2, 0.0..=5.0, Text("chase.param.foresight")).under(BEHAVIOUR),
        separation: bool = switch(true, Text("chase.param.separation")).under(BEHAVIOUR),
        fade: f32 = number(10.0, 5.0..=100.0, Text("chase.param.fade")).under(FIELD),
    }
}
