//! The numbers that can be tuned, and what difficulty and depth make of them.

use super::body::Body;
use crate::sim::Param;
use crate::sim::steer::Glide;
use crate::{params, text};

/// The modes, in the catalogue's order.
pub const DIVE: usize = 0;
pub const DUEL: usize = 1;

/// Clearing this stage wins a dive.
pub const LAST_STAGE: u32 = 12;
/// Endless play grows no fiercer past this stage.
const FIERCEST_STAGE: u32 = 36;

params! {
    levels: LAST_STAGE,
    population: Param::whole(120, 0, 20_000, text!("Other fish; the sea grows to fit", "鱼的数量，海域随之扩大"))
        .needs_restart(),
    lives: Param::whole(3, 1, 9, text!("Lives", "生命数")).needs_restart().only_in(DIVE),
    target: Param::whole(30, 1, 500, text!("Fish to eat to win", "获胜需吃的鱼数")).only_in(DUEL),
    start_radius: Param::number(12.0, 8.0, 20.0, text!("Player's first radius, units", "玩家初始半径"))
        .needs_restart(),
    stage_radius: Param::number(40.0, 24.0, 44.0, text!("Radius that clears a stage, units", "过关半径")),
    eat_ratio: Param::number(1.1, 1.1, 1.8, text!("Eater's radius over its prey's", "捕食所需的半径比")),
    speed: Param::number(190.0, 50.0, 500.0, text!("Player's base speed, units a second", "玩家基础速度（每秒）")),
    fish_speed: Param::number(60.0, 0.0, 200.0, text!("Other fish's speed, units a second", "鱼的速度（每秒）")),
    turning: Param::number(Glide::TURN, 0.01, 0.5, text!("Share of a turn made each step", "每步转向的比例")),
    sight: Param::number(300.0, 0.0, 800.0, text!("How far fish see, units", "鱼的视野距离")),
    dash: Param::number(1.6, 1.0, 3.0, text!("Speed multiplier of a dash", "冲刺速度倍数")),
    stamina: Param::number(1.5, 0.2, 10.0, text!("Longest dash, seconds", "最长冲刺（秒）")),
    lunge_range: Param::number(170.0, 0.0, 400.0, text!("Gap that starts a lunge, units", "触发猛扑的距离")),
    lunge_warning: Param::number(0.35, 0.1, 2.0, text!("Warning before a lunge, seconds", "猛扑预警（秒）")),
    lunge_speed: Param::number(120.0, 0.0, 500.0, text!("Lunge speed, units a second", "猛扑速度（每秒）")),
    lunge_gain: Param::number(15.0, 0.0, 40.0, text!("Lunge speed added each stage", "每关增加的猛扑速度")),
    respawn_delay: Param::number(2.0, 0.1, 30.0, text!("Wait before a fish returns, seconds", "鱼重生延迟（秒）")),
    respawn_distance: Param::number(900.0, 600.0, 1200.0, text!("How far away fish return, units", "鱼重生的距离")),
    hazards: Param::number(1.0, 0.0, 3.0, text!("Multiplier of hazards", "危险物倍数")).needs_restart(),
    powerups: Param::switch(true, text!("Power-ups appear", "出现道具")),
}

impl Params {
    pub fn full_lives(&self) -> u32 {
        self.lives as u32 + self.difficulty().pick(2, 0, 0)
    }

    pub fn can_eat(&self, eater: &Body, prey: &Body) -> bool {
        eater.radius > prey.radius * self.eat_ratio
    }

    /// The speed of a fish that is not lunging, in units a second.
    pub fn cruise(&self) -> f32 {
        self.fish_speed * self.difficulty().pick(0.85, 1.0, 1.15)
    }

    /// The speed of a lunge, in units a second.
    pub fn lunge(&self, stage: u32) -> f32 {
        let gained = self.lunge_gain * (stage.min(FIERCEST_STAGE) - 1) as f32;
        (self.lunge_speed + gained) * self.difficulty().pick(0.8, 1.0, 1.2)
    }
}
