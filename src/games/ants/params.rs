//! Every number that a player may change.

use super::caste::{Caste, Tactic};
use super::rounds::ROUNDS;
use crate::sim::{Param, Text};
use crate::{params, text};

/// The index of the sandbox among the game's modes.
pub const SANDBOX: usize = 1;

const fn workers(help: Text) -> Param {
    Param::whole(0, 1, 100_000, help).needs_restart().only_in(SANDBOX)
}

const fn cost(sugar: u32) -> Param {
    Param::whole(sugar, 1, 50, text!("Cost, in sugar", "花费（糖）"))
}

const fn radius(units: f32) -> Param {
    Param::number(units, 3.0, 24.0, text!("Radius, in units", "半径（单位）"))
}

const fn speed(units: f32) -> Param {
    Param::number(units, 10.0, 300.0, text!("Speed, in units a second", "速度（单位/秒）"))
}

const fn health(points: f32) -> Param {
    Param::number(points, 1.0, 1000.0, text!("Health", "生命值"))
}

const fn bite(points: f32) -> Param {
    Param::number(points, 0.0, 500.0, text!("Damage of a bite", "每次撕咬的伤害"))
}

const fn cooldown(seconds: f32) -> Param {
    Param::number(seconds, 0.05, 10.0, text!("Seconds between bites", "撕咬间隔（秒）"))
}

const CHASES: Param =
    Param::switch(true, text!("Whether it chases, or only marches", "是否追击（否则只行军）"));

// The castes come last, with seven rows each in the order of `Stats`.
params! {
    levels: ROUNDS.len() as u32,
    red: workers(text!("Red workers, sent straight to battle", "红方工蚁数，直接开战")),
    blue: workers(text!("Blue workers, sent straight to battle", "蓝方工蚁数，直接开战")),
    red_tactic: Param::choice(0, &Tactic::IDS, text!("Red's tactic", "红方战术")),
    blue_tactic: Param::choice(0, &Tactic::IDS, text!("Blue's tactic", "蓝方战术")).only_in(SANDBOX),
    march_speed: Param::number(72.0, 20.0, 200.0, text!("Speed of the charge, in units a second", "冲锋速度（单位/秒）")),
    charge_distance: Param::number(540.0, 0.0, 2000.0, text!("The longest charge, in units", "最远冲锋距离（单位）")),
    sight: Param::number(150.0, 30.0, 300.0, text!("An enemy this near ends a charge, in units", "敌人进入此距离即结束冲锋（单位）")),
    attack_range: Param::number(3.0, 2.0, 5.0, text!("Where a fight begins, in an ant's own radii", "进入战斗的距离（自身半径的倍数）")),
    close_speed: Param::number(0.9, 0.7, 1.0, text!("Share of full speed in a fight", "战斗时的速度比例")),
    wander: Param::number(1.15, 0.0, 10.0, text!("The largest random turn, in degrees a step", "随机转向上限（度/步）")),
    rally_reach: Param::number(0.45, 0.1, 1.0, text!("The flag's reach, as a share of the field's height", "旗帜的召集范围（占战场高度的比例）")),
    worker_cost: cost(2),
    worker_radius: radius(6.0),
    worker_speed: speed(90.0),
    worker_health: health(30.0),
    worker_bite: bite(5.0),
    worker_cooldown: cooldown(0.5),
    worker_chases: CHASES,
    scout_cost: cost(3),
    scout_radius: radius(7.0),
    scout_speed: speed(144.0),
    scout_health: health(35.0),
    scout_bite: bite(13.0),
    scout_cooldown: cooldown(0.9),
    scout_chases: CHASES,
    soldier_cost: cost(5),
    soldier_radius: radius(9.0),
    soldier_speed: speed(72.0),
    soldier_health: health(34.0),
    soldier_bite: bite(70.0),
    soldier_cooldown: cooldown(3.2),
    soldier_chases: CHASES,
    major_cost: cost(10),
    major_radius: radius(14.0),
    major_speed: speed(60.0),
    major_health: health(112.0),
    major_bite: bite(9.0),
    major_cooldown: cooldown(0.5),
    major_chases: CHASES,
}

/// One caste's rows of [`Params`].
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Stats {
    pub cost: f32,
    pub radius: f32,
    pub speed: f32,
    pub health: f32,
    pub bite: f32,
    pub cooldown: f32,
    pub chases: f32,
}

impl Params {
    pub fn of(&self, caste: Caste) -> &Stats {
        const FIRST: usize = std::mem::offset_of!(Params, worker_cost) / size_of::<f32>();
        &bytemuck::cast_slice(&self.values()[FIRST..])[caste as usize]
    }

    /// In sugar.
    pub fn cost(&self, caste: Caste) -> u32 {
        (self.of(caste).cost as u32).max(1)
    }
}
