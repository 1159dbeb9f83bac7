//! Chase's parameters.

use crate::sim::Param;
use crate::{params, text};

/// The modes, in the order of the catalogue entry.
pub const SURVIVE: usize = 0;
pub const SWARM: usize = 1;

params! {
    levels: 30,
    chasers: Param::whole(3, 1, 100_000, text!("Number of chasers", "追兵数量")).only_in(SWARM).needs_restart(),
    steering: Param::choice(0, &["direct", "intercept", "surround"], text!("How chasers hunt", "追击方式"))
        .only_in(SWARM),
    cruise: Param::number(600.0, 0.0, 1200.0, text!("Hero's speed on each axis, units a second", "主角每轴速度（单位/秒）"))
        .only_in(SWARM),
    lives: Param::whole(3, 1, 99, text!("Lives", "生命数")).only_in(SURVIVE).needs_restart(),
    speed: Param::number(300.0, 100.0, 600.0, text!("Hero's speed, units a second", "主角速度（单位/秒）"))
        .only_in(SURVIVE),
    spawns: Param::number(1.0, 0.0, 5.0, text!("Number of chasers, times the usual", "追兵数量（倍）")).only_in(SURVIVE),
    gates: Param::whole(4, 0, 10, text!("Number of gates", "光门数量")).only_in(SURVIVE),
    blast: Param::number(195.0, 50.0, 400.0, text!("Radius of a gate's blast, units", "光门爆炸半径（单位）"))
        .only_in(SURVIVE),
    pace: Param::number(1.0, 0.0, 2.0, text!("Chasers' speed, times the usual", "追兵速度（倍）")),
    foresight: Param::number(1.2, 0.0, 5.0, text!("How far ahead chasers intercept, seconds", "追兵预判时间（秒）")),
    separation: Param::switch(true, text!("Chasers keep apart", "追兵互相避让")),
    fade: Param::number(10.0, 5.0, 100.0, text!("Trail lost every 1/60 s, percent", "尾迹每 1/60 秒淡出的百分比")),
}
