//! The bot: it faces each enemy squad with its counter, and lays an ambush where one pays.

use pursuit_sim::{Input, Inputs, Team};

use super::command::{AntsCommand, Brush};
use super::rounds::{Squad, place};
use super::tactic::Tactic;
use super::world::AntsWorld;
use crate::{Bot, Command};

/// How near the middle it deploys, as a percentage of the field from its own end.
const FRONT: u8 = 38;

/// Where to hold the army, as percentages of the field, and for how long.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ambush {
    pub x: u8,
    pub y: u8,
    pub seconds: u8,
}

impl Ambush {
    /// In four rounds it uses the flag: to swing round a flank, or to wait at the mouth of a pass.
    pub fn planned(level: u32) -> Self {
        match level {
            2 => Self { x: 34, y: 85, seconds: 8 },
            5 | 11 => Self { x: 34, y: 50, seconds: 20 },
            9 => Self { x: 60, y: 85, seconds: 8 },
            _ => Self::default(),
        }
    }
}

#[derive(Default)]
pub struct AntsBot {
    /// In place of the round's own.
    pub ambush: Option<Ambush>,
    /// What it had before its last dab. If that bought nothing, the ground is full.
    sugar_before: Option<u32>,
}

impl Bot for AntsBot {
    type World = AntsWorld;

    fn new(_: u32) -> Self {
        Self::default()
    }

    fn steer(&mut self, world: &AntsWorld) -> Inputs {
        let battle = world.battle();
        let Ambush { x, y, seconds } = self.ambush.unwrap_or(Ambush::planned(world.level));
        if battle.step >= u32::from(seconds) * 60 {
            return Inputs::default();
        }
        let flag = if battle.flag.is_up() { battle.flag.at } else { battle.centre_of(Team::Red) };
        Input::new((place(battle.terrain.size, x, y) - flag) / 20.0, true).alone()
    }

    fn decide(&mut self, world: &AntsWorld) -> Command {
        let Some(round) = world.round() else { return Command::Proceed };
        let (deployment, sugar) = (&world.deployment, world.deployment.sugar());
        let is_stuck = self.sugar_before.replace(sugar) == Some(sugar);
        let (mut total, mut nearest, mut share) = (0, 100, 0);
        for &Squad { x, share: size, .. } in round.enemy {
            (total, nearest) = (total + u32::from(size), x.min(nearest));
        }
        for &Squad { caste: enemy, x, y, share: size } in round.enemy {
            share += u32::from(size);
            let (caste, is_answered) =
                (enemy.profile().counter, (deployment.budget - sugar) * total >= deployment.budget * share);
            if !is_stuck && !is_answered && deployment.params.of(caste).cost <= sugar {
                let at = place(deployment.field().size(), FRONT - (x - nearest), y).into();
                return AntsCommand::Paint { brush: Brush::Caste(caste), at }.into();
            }
        }
        self.sugar_before = None;
        Command::Choose(Tactic::Intercept as usize)
    }
}
