//! The numbers that tune the game.

use crate::sim::Param;
use crate::{params, text};

params! {
    levels: 99,
    basic_speed: Param::number(80.0, 10.0, 400.0, text!("Basic tank speed, units a second", "普通坦克速度（单位/秒）")),
    fast_speed: Param::number(150.0, 10.0, 400.0, text!("Fast tank speed, units a second", "快速坦克速度（单位/秒）")),
    power_speed: Param::number(80.0, 10.0, 400.0, text!("Power tank speed, units a second", "重炮坦克速度（单位/秒）")),
    armor_speed: Param::number(60.0, 10.0, 400.0, text!("Armor tank speed, units a second", "装甲坦克速度（单位/秒）")),
    armor_health: Param::whole(3, 1, 6, text!("Armor tank health", "装甲坦克生命值")),
    power_damage: Param::whole(2, 1, 4, text!("Power tank shell damage", "重炮坦克炮弹伤害")),
    tanks: Param::whole(20, 1, 99, text!("Enemy tanks a stage", "每关敌方坦克数")).needs_restart(),
    max_alive: Param::whole(4, 1, 16, text!("Most enemy tanks at once", "同时在场的敌方坦克上限")),
    spawn_interval: Param::number(3.0, 0.1, 20.0, text!("Seconds between spawns", "出场间隔（秒）")),
    turn_interval: Param::number(2.0, 0.1, 10.0, text!("Enemy turn interval, seconds", "敌方转向间隔（秒）")),
    blocked_time: Param::number(0.3, 0.05, 5.0, text!("Seconds blocked before a turn", "受阻后转向的时间（秒）")),
    base_bias: Param::number(0.7, 0.0, 1.0, text!("Chance of turning toward the base", "转向基地的概率")),
    reload: Param::number(2.0, 0.1, 10.0, text!("Enemy reload, seconds", "敌方装填时间（秒）")),
    fire_chance: Param::number(0.3, 0.0, 1.0, text!("Chance of firing each quarter-second", "每四分之一秒开火的概率")),
    harder_score: Param::whole(5000, 0, 100_000, text!("Score over which enemies quicken", "敌方加快的分数")),
    hardest_score: Param::whole(10_000, 0, 100_000, text!("Score over which enemies quicken again", "敌方再次加快的分数")),
    mercy: Param::number(1.5, 1.0, 4.0, text!("Enemy slowdown on the last life", "最后一条命时敌方放慢的倍数")),
    tactics_level: Param::whole(4, 1, 99, text!("First stage with enemies that find paths", "敌方开始寻路的关卡")),
    player_speed: Param::number(130.0, 10.0, 400.0, text!("Player speed, units a second", "玩家速度（单位/秒）")),
    player_reload: Param::number(0.5, 0.1, 3.0, text!("Player reload, seconds", "玩家装填时间（秒）")),
    shell_speed: Param::number(420.0, 100.0, 3000.0, text!("Shell speed, units a second", "炮弹速度（单位/秒）")),
    shell_width: Param::whole(8, 4, 16, text!("Shell width, units", "炮弹宽度（单位）")),
    lives: Param::whole(3, 1, 9, text!("Lives", "生命数")).needs_restart(),
    health: Param::whole(2, 1, 6, text!("Player health a life", "玩家每条命的生命值")).needs_restart(),
    base_health: Param::whole(2, 1, 6, text!("Base health", "基地生命值")).needs_restart(),
    spawn_shield: Param::number(3.0, 0.0, 30.0, text!("Shield on spawning, seconds", "出场护盾时间（秒）")),
    power_time: Param::number(10.0, 1.0, 60.0, text!("Seconds that a power-up lasts", "道具持续时间（秒）")),
    corner_slide: Param::number(28.0, 0.0, 31.0, text!("Widest miss that slides into a gap, units", "滑入缺口的最大偏差（单位）")),
    ice_grip: Param::number(200.0, 50.0, 2000.0, text!("Braking on ice, units a second squared", "冰面减速度（单位/秒²）")),
}

/// What `difficulty` changes.
pub struct Handicap {
    /// Factors on the enemy's speed and reload.
    pub speed: f32,
    pub reload: f32,
    /// Added to the base's health.
    pub base_health: f32,
    /// How many stages sooner enemies find paths.
    pub tactics: f32,
}

impl Handicap {
    pub fn of(params: &Params) -> &'static Self {
        static ALL: [Handicap; 3] = [
            Handicap { speed: 0.8, reload: 1.4, base_health: 2.0, tactics: -3.0 },
            Handicap { speed: 1.0, reload: 1.0, base_health: 0.0, tactics: 0.0 },
            Handicap { speed: 1.15, reload: 0.75, base_health: -1.0, tactics: 3.0 },
        ];
        &ALL[params.difficulty() as usize]
    }
}
