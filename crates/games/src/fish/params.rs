//! The numbers that can be tuned, and what difficulty and depth make of them.

use pursuit_locale::Text;
use pursuit_sim::params::{Difficulty, difficulty, level, number, switch, whole};
use pursuit_sim::steer::Glide;

use super::body::Body;

// The ids of the modes.
pub const DIVE: &str = "dive";
pub const DUEL: &str = "duel";

/// Clearing this stage wins a dive.
pub const LAST_STAGE: u32 = 12;
/// Endless play grows no fiercer past this stage.
const FIERCEST_STAGE: u32 = 36;

// The lab's headings.
const SEA: Text = Text("heading.sea");
const PLAYER: Text = Text("heading.player");
const BEHAVIOUR: Text = Text("heading.behaviour");
const LUNGES: Text = Text("heading.lunges");

pursuit_sim::params! {
    pub struct Params {
        level: u32 = level(LAST_STAGE),
        difficulty: Difficulty = difficulty(),
        population: u32 = whole(120, 0..=20_000, Text("fish.param.population")).needs_restart().under(SEA),
        lives: u32 = whole(3, 1..=9, Text("fish.param.lives")).needs_restart().only_in(DIVE),
        target: u32 = whole(30, 1..=500, Text("fish.param.target")).only_in(DUEL),
        start_radius: f32 = number(12.0, 8.0..=20.0, Text("fish.param.start_radius")).needs_restart()
            .under(PLAYER),
        stage_radius: f32 = number(40.0, 24.0..=44.0, Text("fish.param.stage_radius")),
        eat_ratio: f32 = number(1.1, 1.1..=1.8, Text("fish.param.eat_ratio")).under(BEHAVIOUR),
        speed: f32 = number(190.0, 50.0..=500.0, Text("fish.param.speed")).under(PLAYER),
        fish_speed: f32 = number(60.0, 0.0..=200.0, Text("fish.param.fish_speed")).under(BEHAVIOUR),
        turning: f32 = number(Glide::TURN, 0.01..=0.5, Text("fish.param.turning")).under(BEHAVIOUR),
        sight: f32 = number(300.0, 0.0..=800.0, Text("fish.param.sight")).under(BEHAVIOUR),
        dash: f32 = number(1.6, 1.0..=3.0, Text("fish.param.dash")).under(PLAYER),
        stamina: f32 = number(1.5, 0.2..=10.0, Text("fish.param.stamina")).under(PLAYER),
        lunge_range: f32 = number(170.0, 0.0..=400.0, Text("fish.param.lunge_range")).under(LUNGES),
        lunge_warning: f32 = number(0.35, 0.1..=2.0, Text("fish.param.lunge_warning")).under(LUNGES),
        lunge_speed: f32 = number(120.0, 0.0..=500.0, Text("fish.param.lunge_speed")).under(LUNGES),
        lunge_gain: f32 = number(15.0, 0.0..=40.0, Text("fish.param.lunge_gain")).under(LUNGES),
        respawn_delay: f32 = number(2.0, 0.1..=30.0, Text("fish.param.respawn_delay")).under(SEA),
        respawn_distance: f32 = number(900.0, 600.0..=1200.0, Text("fish.param.respawn_distance")).under(SEA),
        hazards: f32 = number(1.0, 0.0..=3.0, Text("fish.param.hazards")).needs_restart().under(SEA),
        powerups: bool = switch(true, Text("fish.param.powerups")).under(SEA),
    }
}

impl Params {
    pub fn full_lives(&self) -> u32 {
        self.lives + self.difficulty.pick(2, 0, 0)
    }

    pub fn can_eat(&self, eater: &Body, prey: &Body) -> bool {
        eater.radius > prey.radius * self.eat_ratio
    }

    /// The speed of a fish that is not lunging, in units a second.
    pub fn cruise(&self) -> f32 {
        self.fish_speed * self.difficulty.pick(0.85, 1.0, 1.15)
    }

    /// The speed of a lunge, in units a second.
    pub fn lunge(&self, stage: u32) -> f32 {
        let gained = self.lunge_gain * (stage.min(FIERCEST_STAGE) - 1) as f32;
        (self.lunge_speed + gained) * self.difficulty.pick(0.8, 1.0, 1.2)
    }
}
