//! The built-in general: it faces each enemy squad with its counter, and lays an ambush where one pays.

use super::caste::Tactic;
use super::rounds::{Squad, place};
use super::world::War;
use crate::sim::{Bot, Command, Input, Inputs, Team, steps};

/// How near the middle it deploys, as a percentage of the field from its own end.
const FRONT: u8 = 38;

/// The x and y at which to hold the army, as percentages of the field, and for how many seconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ambush(pub u8, pub u8, pub u8);

/// The rounds in which it uses the flag: to swing round a flank, or to wait at the mouth of a pass.
pub const AMBUSHES: [(u32, Ambush); 4] =
    [(2, Ambush(34, 85, 8)), (5, Ambush(34, 50, 20)), (9, Ambush(60, 85, 8)), (11, Ambush(34, 50, 20))];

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
        let planned = AMBUSHES.iter().find(|plan| plan.0 == war.level).map(|plan| plan.1);
        let Ambush(x, y, seconds) = self.ambush.or(planned).unwrap_or_default();
        if war.round().is_none() || battle.step >= steps(seconds.into()) {
            return Inputs::default();
        }
        let flag = if battle.flag.is_up() { battle.flag.at } else { battle.centre_of(Team::Red) };
        Input::new((place(battle.terrain.size, x, y) - flag) / 20.0, true).alone()
    }

    fn decide(&mut self, war: &War) -> Command {
        let Some(round) = war.round() else { return Command::Proceed };
        let (deployment, sugar) = (&war.deployment, war.deployment.sugar());
        let is_stuck = self.sugar_before.replace(sugar) == Some(sugar);
        let total: u32 = round.enemy.iter().map(|squad| u32::from(squad.3)).sum();
        let nearest = round.enemy.iter().fold(100, |nearest, squad| squad.1.min(nearest));
        let mut share = 0;
        for &Squad(enemy, x, y, size) in round.enemy {
            share += u32::from(size);
            let (caste, is_answered) =
                (enemy.counter(), (deployment.budget - sugar) * total >= deployment.budget * share);
            if !is_stuck && !is_answered && deployment.params.of(caste).cost as u32 <= sugar {
                return Command::apply(caste as u8, place(deployment.terrain.size, FRONT - (x - nearest), y));
            }
        }
        self.sugar_before = None;
        Command::Choose(Tactic::Intercept as usize)
    }
}
