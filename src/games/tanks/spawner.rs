//! Which tanks a stage sends, and when and where.

use super::ai::{Mind, Role};
use super::battle::{Battle, Event};
use super::map::{HALF, SPAWNS};
use super::tank::{ARRIVAL, Kind, Tank};
use crate::sim::{Rect, Rng, Vec2, steps};

/// The third tank of every five carries a power-up.
const CARRIER_EVERY: usize = 5;
/// What each stage from `tactics_level` on adds to the share of tanks that find paths, and the most.
const TACTICS_SHARE: (f32, f32) = (0.09, 0.85);

#[derive(Clone, Default)]
pub struct Spawner {
    /// The whole stage's tanks, in order.
    pub roster: Vec<Kind>,
    pub sent: usize,
    /// Steps until the next may come.
    pub wait: u32,
    /// The next to use is first.
    pub points: [Vec2; 3],
}

impl Spawner {
    pub fn new(level: u32, total: u32, rng: &mut Rng) -> Self {
        let (mut roster, mut points) = (Vec::new(), SPAWNS);
        for (kind, count) in Kind::ENEMIES.into_iter().zip(mix(level, total)) {
            roster.resize(roster.len() + count as usize, kind);
        }
        rng.shuffle(&mut roster);
        rng.shuffle(&mut points);
        Self { roster, sent: 0, wait: steps(1.0), points }
    }

    pub fn incoming(&self) -> &[Kind] {
        &self.roster[self.sent..]
    }
}

/// How many of each kind a level sends: its weights, scaled to `total` by largest remainder.
pub fn mix(level: u32, total: u32) -> [u32; 4] {
    let weights =
        [10u32.saturating_sub(level).max(3), level.min(5), level.saturating_sub(3), level.saturating_sub(5)];
    let sum: u32 = weights.iter().sum();
    let mut counts = weights.map(|weight| weight * total / sum);
    let mut remainders = weights.map(|weight| weight * total % sum);
    for _ in counts.iter().sum()..total {
        let largest =
            (1..4).fold(0, |best, kind| if remainders[kind] > remainders[best] { kind } else { best });
        counts[largest] += 1;
        remainders[largest] = 0;
    }
    counts
}

impl Battle {
    pub(super) fn send_tank(&mut self) {
        self.spawner.wait = self.spawner.wait.saturating_sub(1);
        let Some(&kind) = self.spawner.incoming().first() else { return };
        if self.spawner.wait > 0 || self.enemies().len() >= self.params.max_alive as usize {
            return;
        }
        // A point with a tank on it loses its turn, or parking there would stall the stage.
        let [at, second, third] = self.spawner.points;
        self.spawner.points = [second, third, at];
        if self.is_taken(Rect::around(at, HALF), 0) {
            return;
        }
        let tank = Tank {
            arriving: ARRIVAL,
            reload: steps(self.pace().reload),
            is_carrier: self.spawner.sent % CARRIER_EVERY == 2,
            mind: Mind { role: self.draw_role(), turn: self.draw_turn_wait(), ..Mind::default() },
            ..Tank::new(self.ids.issue(), kind, at, &self.params)
        };
        self.tanks.add(tank);
        self.spawner.sent += 1;
        self.spawner.wait = steps(self.params.spawn_interval);
        self.report(Event::Announced, at);
    }

    fn draw_role(&mut self) -> Role {
        let stages =
            self.level as f32 + 1.0 - self.params.tactics_level + self.difficulty().pick(-3.0, 0.0, 3.0);
        if self.rng.chance((stages * TACTICS_SHARE.0).min(TACTICS_SHARE.1)) {
            self.rng.pick(&[Role::Sapper, Role::Sapper, Role::Flanker])
        } else {
            Role::Rover
        }
    }
}
