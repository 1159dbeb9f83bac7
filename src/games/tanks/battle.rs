//! The fight for one stage, and what is carried from it to the next.

use super::field::Field;
use super::map::{BASE, HALF, Map, STARTS, way_of};
use super::params::Params;
use super::powers::{MOST_LIVES, Pickup, Power};
use super::shells::Shell;
use super::spawner::Spawner;
use super::stages;
use super::tank::{ARRIVAL, BEST_CANNON, Kind, Tank};
use crate::sim::{Checkpoint, Difficulty, Id, Ids, Input, Inputs, Outcome, Pool, Rect, Rng, Vec2, steps};

/// A press that comes this many steps before the gun is loaded still fires it.
const TRIGGER_MEMORY: u32 = steps(0.2);
/// A direction shorter than this is none.
const DEAD_ZONE: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Announced,
    Fired(Id),
    Chipped,
    /// A shell stopped by something that it cannot harm.
    Glanced {
        is_friendly: bool,
    },
    Cancelled,
    Hurt(Id),
    Destroyed(Kind),
    BaseHit,
    Collected(Power),
    Cleared,
}

/// Timers count steps.
pub struct Battle {
    pub params: Params,
    pub rng: Rng,
    pub ids: Ids,
    pub level: u32,
    pub score: u32,
    /// Two players share them.
    pub lives: u32,
    /// The stage as it began.
    pub map: Map,
    pub field: Field,
    pub base_id: Id,
    pub base_health: u32,
    /// How many play. Theirs are the first of `tanks`.
    pub crew: usize,
    pub tanks: Pool<Tank>,
    pub shells: Pool<Shell>,
    pub pickups: Pool<Pickup>,
    pub spawner: Spawner,
    /// What is left of the freeze, and of the steel round the base.
    pub freeze: u32,
    pub steel: u32,
    /// Since the stage began or, once it has an outcome, since it ended.
    pub clock: u32,
    pub outcome: Option<Outcome>,
    /// In this stage, by kind. The last are the players' own losses.
    pub destroyed: [u32; 5],
    /// What happened in the last step, and where.
    pub events: Pool<(Event, Vec2)>,
}

impl Battle {
    /// An empty field, until [`begin`](Self::begin).
    pub fn new(params: Params, crew: usize) -> Self {
        let (mut ids, mut tanks, map) = (Ids::default(), Pool::new(18), Map::bare());
        for &start in &STARTS[..crew] {
            tanks.add(Tank::new(ids.issue(), Kind::Player, start, &params));
        }
        Self {
            params,
            rng: Rng::new(0),
            base_id: ids.issue(),
            ids,
            level: 1,
            score: 0,
            lives: 0,
            field: Field::new(&map),
            map,
            base_health: 0,
            crew,
            tanks,
            shells: Pool::new(256),
            pickups: Pool::new(8),
            spawner: Spawner::default(),
            freeze: 0,
            steel: 0,
            clock: 0,
            outcome: None,
            destroyed: [0; 5],
            events: Pool::new(64),
        }
    }

    /// Starts the stage that `from` names, on a player's own map if there is one.
    pub fn begin(&mut self, seed: u32, from: &Checkpoint, own_map: Option<&Map>) {
        let params = self.params;
        (self.level, self.score) = (from.level, from.score);
        self.lives = if from.lives == 0 { params.lives as u32 } else { from.lives.min(MOST_LIVES) };
        self.rng = Rng::stream(seed, self.level);
        self.map = own_map.cloned().unwrap_or_else(|| stages::map(self.level, &mut self.rng));
        self.field = Field::new(&self.map);
        self.spawner = Spawner::new(self.level, params.tanks as u32, &mut self.rng);
        self.base_health = self.full_base_health();
        (self.freeze, self.steel, self.clock, self.outcome, self.destroyed) = (0, 0, 0, None, [0; 5]);
        self.shells.clear();
        self.pickups.clear();
        self.tanks.retain(|tank| tank.is_player());
        for (player, tank) in self.tanks.iter_mut().enumerate() {
            *tank = Tank {
                shield: steps(params.spawn_shield),
                cannon: from.extra.get(player).map_or(0, |&cannon| cannon.min(BEST_CANNON)),
                ..Tank::new(tank.id, Kind::Player, STARTS[player], &params)
            };
        }
    }

    /// What the next stage would begin from. `extra` holds each player's cannon.
    pub fn onward(&self) -> Checkpoint {
        let extra = self.players().iter().map(|player| player.cannon).collect();
        Checkpoint { level: self.level + 1, score: self.score, lives: self.lives, extra }
    }

    pub fn step(&mut self, inputs: Inputs) {
        self.events.clear();
        self.clock = self.clock.saturating_add(1);
        if self.outcome == Some(Outcome::Lost) {
            return;
        }
        self.steer_tanks(inputs);
        self.fly_shells();
        self.clear_wrecks();
        self.collect_pickups();
        self.hold_fort();
        self.send_tank();
        self.judge();
    }

    #[inline(never)]
    pub fn players(&self) -> &[Tank] {
        &self.tanks[..self.crew]
    }

    #[inline(never)]
    pub fn enemies(&self) -> &[Tank] {
        &self.tanks[self.crew..]
    }

    #[inline(never)]
    pub fn base(&self) -> Vec2 {
        self.map.base.unwrap_or(BASE)
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.params.difficulty)
    }

    #[inline(never)]
    pub fn full_base_health(&self) -> u32 {
        (self.params.base_health + self.difficulty().pick(2.0, 0.0, -1.0)).max(1.0) as u32
    }

    /// One for clearing the stage, one for an unharmed base and one for losing no life.
    pub fn stars(&self) -> u32 {
        1 + u32::from(self.base_health >= self.full_base_health())
            + u32::from(self.destroyed[Kind::Player as usize] == 0)
    }

    #[inline(never)]
    pub(super) fn report(&mut self, event: Event, at: Vec2) {
        self.events.add((event, at));
    }

    fn steer_tanks(&mut self, inputs: Inputs) {
        self.freeze = self.freeze.saturating_sub(1);
        for index in 0..self.tanks.len() {
            let mut tank = self.tanks[index];
            tank.velocity = Vec2::ZERO;
            if !tank.is_active() {
                tank.arriving = tank.arriving.saturating_sub(1);
            } else if let Some(&input) = inputs[..self.crew].get(index) {
                self.steer_player(&mut tank, input);
            } else if self.freeze == 0 {
                self.steer_enemy(&mut tank);
            }
            self.tanks[index] = tank;
        }
    }

    fn steer_player(&mut self, tank: &mut Tank, input: Input) {
        for timer in [&mut tank.shield, &mut tank.reload, &mut tank.trigger] {
            *timer = timer.saturating_sub(1);
        }
        let direction = input.direction();
        self.drive(tank, if direction.length() < DEAD_ZONE { Vec2::ZERO } else { way_of(direction) });
        if input.action && !tank.was_pressing {
            tank.trigger = TRIGGER_MEMORY;
        }
        tank.was_pressing = input.action;
        if tank.reload == 0 && (input.action || tank.trigger > 0) {
            (tank.reload, tank.trigger) = (tank.reload_time(&self.params), 0);
            self.fire(tank);
        }
    }

    fn clear_wrecks(&mut self) {
        for index in 0..self.tanks.len() {
            let wreck = self.tanks[index];
            if wreck.health > 0 {
                continue;
            }
            self.destroyed[wreck.kind as usize] += 1;
            self.score = self.score.saturating_add(wreck.kind.points());
            self.report(Event::Destroyed(wreck.kind), wreck.at);
            if wreck.is_player() {
                self.lose_life(index);
            } else if wreck.is_carrier {
                self.drop_pickup(wreck.at);
            }
        }
        self.tanks.retain(|tank| tank.health > 0 || tank.is_player());
    }

    /// The next life begins at the player's own start, the other one, or else where this one ended.
    fn lose_life(&mut self, player: usize) {
        self.lives = self.lives.saturating_sub(1);
        if self.lives == 0 {
            return;
        }
        let wreck = self.tanks[player];
        let is_free = |&at: &Vec2| !self.is_taken(Rect::around(at, HALF), wreck.id);
        let at = [STARTS[player], STARTS[1 - player]].into_iter().find(is_free).unwrap_or(wreck.at);
        self.tanks[player] = Tank {
            arriving: ARRIVAL,
            shield: steps(self.params.spawn_shield),
            cannon: wreck.cannon.saturating_sub(1),
            ..Tank::new(wreck.id, Kind::Player, at, &self.params)
        };
    }

    fn judge(&mut self) {
        if self.lives == 0 || self.base_health == 0 {
            (self.outcome, self.clock) = (Some(Outcome::Lost), 0);
            self.shells.clear();
            self.tanks.iter_mut().for_each(|tank| tank.velocity = Vec2::ZERO);
        } else if self.outcome.is_none() && self.enemies().is_empty() && self.spawner.incoming().is_empty() {
            (self.outcome, self.clock) = (Some(Outcome::Won), 0);
            self.shells.clear();
            self.report(Event::Cleared, self.base());
        }
    }
}
