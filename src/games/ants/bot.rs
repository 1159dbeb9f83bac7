//! The built-in general: it faces each enemy squad with its counter, and lays an ambush where one pays.

use super::caste::Tactic;
use super::rounds::{Squad, place};
use super::world::War;
use crate::sim::{Bot, Command, Input, Inputs, Team};

/// How near the middle it deploys, as a percentage of the field from its own end.
const FRONT: u8 = 38;

/// The x and y at which to hold the army, as percentages of the field, and for how many seconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ambush(pub u8, pub u8, pub u8);

impl Ambush {
    /// In four rounds it uses the flag: to swing round a flank, or to wait at the mouth of a pass.
    pub fn planned(level: u32) -> Self {
        match level {
            2 => Self(34, 85, 8),
            5 | 11 => Self(34, 50, 20),
            9 => Self(60, 85, 8),
            _ => Self::default(),
        }
    }
}

#[derive(Default)]
pub struct General {
    /// In place of the round's own.
    pub ambush: Option<Ambush>,
    /// What it had before its last dab. If that bought nothing, the ground is full.
    sugar_before: Option<u32>,
}

impl Bot<War> for General {
    fn new(_: u32) -> Self {
        Self::default()
    }

    fn steer(&mut self, war: &War) -> Inputs {
        let battle = &war.battle;
        let Ambush(x, y, seconds) = self.ambush.unwrap_or(Ambush::planned(war.level));
        if battle.step >= u32::from(seconds) * 60 {
            return Inputs::default();
        }
        let flag = if battle.flag.is_up() { battle.flag.at } else { battle.centre_of(Team::Red) };
        Input::new((place(battle.terrain.size, x, y) - flag) / 20.0, true).alone()
    }

    fn decide(&mut self, war: &War) -> Command {
        let Some(round) = war.round() else { return Command::Proceed };
        let (deployment, sugar) = (&war.deployment, war.deployment.sugar());
        let is_stuck = self.sugar_before.replace(sugar) == Some(sugar);
        let (mut total, mut nearest, mut share) = (0, 100, 0);
        for &Squad(_, x, _, size) in round.enemy {
            (total, nearest) = (total + u32::from(size), x.min(nearest));
        }
        for &Squad(enemy, x, y, size) in round.enemy {
            share += u32::from(size);
            let (caste, is_answered) =
                (enemy.counter(), (deployment.budget - sugar) * total >= deployment.budget * share);
            if !is_stuck && !is_answered && deployment.params.cost(caste) <= sugar {
                return Command::apply(caste as u8, place(war.battle.terrain.size, FRONT - (x - nearest), y));
            }
        }
        self.sugar_before = None;
        Command::Choose(Tactic::Intercept as usize)
    }
}
