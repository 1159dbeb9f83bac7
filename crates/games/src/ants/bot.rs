//! The bot: it faces each enemy squad with its counter, and lays an ambush where one pays.

use pursuit_sim::{Input, Inputs, Rng, Team};

use super::command::{AntsCommand, Brush};
use super::rounds::{Squad, place};
use super::tactic::Tactic;
use super::world::AntsWorld;
use crate::casual::Limited;
use crate::{Bot, Command};

/// How near the middle it deploys, as a percentage of the field from its own end.
const FRONT: u8 = 38;
/// How far a careless dab may miss, as a share of the field's height.
const ROUGHNESS: f32 = 0.12;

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
    /// With this it is careless: it answers only the two largest squads, and places roughly.
    slips: Option<Rng>,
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
        let mut squads = Vec::from_iter(round.enemy);
        while self.slips.is_some() && squads.len() > 2 {
            squads.remove((0..squads.len()).min_by_key(|&place| squads[place].share).unwrap_or(0));
        }
        let (mut total, mut nearest, mut share) = (0, 100, 0);
        for &&Squad { x, share: size, .. } in &squads {
            (total, nearest) = (total + u32::from(size), x.min(nearest));
        }
        for &Squad { caste: enemy, x, y, share: size } in squads {
            share += u32::from(size);
            let (caste, is_answered) =
                (enemy.profile().counter, (deployment.budget - sugar) * total >= deployment.budget * share);
            if !is_stuck && !is_answered && deployment.params.of(caste).cost <= sugar {
                let size = deployment.field().size();
                let slip = self
                    .slips
                    .as_mut()
                    .map_or(Default::default(), |rng| rng.direction() * rng.unit() * ROUGHNESS * size.y);
                let at = (place(size, FRONT - (x - nearest), y) + slip).into();
                return AntsCommand::Paint { brush: Brush::Caste(caste), at }.into();
            }
        }
        self.sugar_before = None;
        Command::Choose(Tactic::Intercept as usize)
    }
}

impl Limited for AntsBot {
    /// It knows no ambush.
    const STEERS: bool = false;

    fn without_foresight(seed: u32) -> Self {
        Self { slips: Some(Rng::new(seed)), ..Self::default() }
    }

    fn perceive(_: &mut AntsWorld, _: &AntsWorld) {}
}
