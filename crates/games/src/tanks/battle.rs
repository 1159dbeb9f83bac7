//! The fight for one stage, and what is carried from it to the next.

use enum_map::EnumMap;
use pursuit_sim::math::count_down;
use pursuit_sim::{Id, Input, Inputs, Outcome, PLAYERS, Pool, Rng, Vec2, digest, steps};

use super::events::Event;
use super::geometry::{HALF, square, way_of};
use super::kind::Kind;
use super::map::{BASE, Map, STARTS};
use super::params::{Handicap, Params};
use super::powers::Pickup;
use super::shells::Shell;
use super::spawner::Spawner;
use super::stages;
use super::tank::Tank;

pub const MOST_TANKS: usize = 18;
/// A press that comes this many steps before the gun is loaded still fires it.
const TRIGGER_MEMORY: u32 = steps(0.2);
/// A direction shorter than this is none.
const DEAD_ZONE: f32 = 0.1;

/// What a stage begins from.
#[derive(Clone, Copy)]
pub struct Start {
    pub level: u32,
    pub score: u32,
    pub lives: u32,
    pub cannons: [u8; PLAYERS],
    /// The last that the run has used.
    pub last_id: Id,
}

digest!(Start { level, score, lives, cannons, last_id });

/// Timers count steps.
#[derive(Clone)]
pub struct Battle {
    pub level: u32,
    pub score: u32,
    /// Two players share them.
    pub lives: u32,
    pub base: Vec2,
    pub base_health: u32,
    pub full_base_health: u32,
    /// How many play. Theirs are the first of `tanks`.
    pub crew: usize,
    pub tanks: Pool<Tank>,
    pub shells: Pool<Shell>,
    pub pickups: Pool<Pickup>,
    /// What happened in the last step, and where.
    pub events: Pool<(Event, Vec2)>,
    /// What is left of the freeze, and of the steel round the base.
    pub freeze: u32,
    pub steel: u32,
    /// Since the stage began or, once it has an outcome, since it ended.
    pub clock: u32,
    pub outcome: Option<Outcome>,
    /// In this stage.
    pub destroyed: EnumMap<Kind, u32>,
    last_id: Id,
    pub spawner: Spawner,
    pub rng: Rng,
    pub params: Params,
    /// The terrain as it stands, and as it was planned.
    pub field: Map,
    pub map: Map,
}

digest!(Battle {
    level, score, lives, base, base_health, full_base_health, crew, tanks, shells, pickups, freeze, steel,
    clock, outcome, destroyed, last_id, spawner, rng, params, field, map,
} skip { events });

impl Battle {
    /// The stage that `start` names, on a player's own map if there is one.
    pub fn new(params: &Params, crew: usize, seed: u32, start: &Start, own_map: Option<&Map>) -> Self {
        let mut rng = Rng::stream(seed, start.level);
        let map = own_map.copied().unwrap_or_else(|| stages::map(start.level, &mut rng));
        let base_health = params.base_health.saturating_add_signed(Handicap::of(params).base_health).max(1);
        let mut battle = Self {
            level: start.level,
            score: start.score,
            lives: start.lives,
            base: map.base.unwrap_or(BASE),
            base_health,
            full_base_health: base_health,
            crew,
            tanks: Pool::new(MOST_TANKS),
            shells: Pool::new(256),
            pickups: Pool::new(8),
            events: Pool::new(64),
            freeze: 0,
            steel: 0,
            clock: 0,
            outcome: None,
            destroyed: EnumMap::default(),
            last_id: start.last_id,
            spawner: Spawner::new(start.level, params.tanks, &mut rng),
            rng,
            params: *params,
            field: map.built(),
            map,
        };
        for (player, &at) in STARTS.iter().enumerate().take(crew) {
            let mut tank = Tank::new(player as Id + 1, Kind::Player, at, params);
            (tank.arriving, tank.cannon) = (0, start.cannons[player]);
            battle.tanks.add(tank);
        }
        battle
    }

    /// What the next stage would begin from.
    pub fn onward(&self) -> Start {
        let cannon = |player| self.players().get(player).map_or(0, |tank: &Tank| tank.cannon);
        Start {
            level: self.level + 1,
            score: self.score,
            lives: self.lives,
            cannons: [cannon(0), cannon(1)],
            last_id: self.last_id,
        }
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

    pub fn players(&self) -> &[Tank] {
        &self.tanks[..self.crew]
    }

    pub fn enemies(&self) -> &[Tank] {
        &self.tanks[self.crew..]
    }

    /// One for clearing the stage, one for an unharmed base and one for losing no life.
    pub fn stars(&self) -> u32 {
        1 + u32::from(self.base_health == self.full_base_health)
            + u32::from(self.destroyed[Kind::Player] == 0)
    }

    pub fn issue_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    pub(super) fn report(&mut self, event: Event, at: Vec2) {
        self.events.add((event, at));
    }

    fn steer_tanks(&mut self, inputs: Inputs) {
        let is_thawed = count_down(&mut self.freeze);
        for index in 0..self.tanks.len() {
            let mut tank = self.tanks[index];
            tank.velocity = Vec2::ZERO;
            count_down(&mut tank.recoil);
            count_down(&mut tank.shock);
            if !tank.is_active() {
                count_down(&mut tank.arriving);
            } else if tank.is_player() {
                self.steer_player(&mut tank, inputs[index % PLAYERS]);
            } else if is_thawed {
                self.steer_enemy(&mut tank);
            }
            self.tanks[index] = tank;
        }
    }

    fn steer_player(&mut self, tank: &mut Tank, input: Input) {
        let direction = input.direction();
        self.drive(tank, if direction.length() < DEAD_ZONE { Vec2::ZERO } else { way_of(direction) });
        count_down(&mut tank.shield);
        count_down(&mut tank.trigger);
        if input.action && !tank.was_pressing {
            tank.trigger = TRIGGER_MEMORY;
        }
        tank.was_pressing = input.action;
        if count_down(&mut tank.reload) && (input.action || tank.trigger > 0) {
            (tank.reload, tank.trigger) = (tank.reload_time(&self.params), 0);
            self.fire(tank);
        }
    }

    fn clear_wrecks(&mut self) {
        for index in (0..self.tanks.len()).rev() {
            let mut wreck = self.tanks[index];
            if wreck.health > 0 {
                continue;
            }
            self.destroyed[wreck.kind] += 1;
            self.score = self.score.saturating_add(wreck.kind.profile().points);
            self.report(Event::Destroyed(wreck.kind), wreck.at);
            if wreck.is_carrier {
                self.drop_pickup(wreck.at);
            }
            if !wreck.is_player() {
                self.tanks.remove(index);
            } else if !count_down(&mut self.lives) {
                self.revive(&mut wreck, index);
                self.tanks[index] = wreck;
            }
        }
    }

    /// The next life begins at the player's own start, the other one, or else where this one ended.
    fn revive(&self, tank: &mut Tank, player: usize) {
        let mut starts = (player..player + PLAYERS).map(|start| STARTS[start % PLAYERS]);
        let at = starts.find(|&at| self.tank_in(&square(at, HALF), tank.id).is_none()).unwrap_or(tank.at);
        let cannon = tank.cannon.saturating_sub(1);
        *tank = Tank::new(tank.id, Kind::Player, at, &self.params);
        tank.cannon = cannon;
    }

    fn judge(&mut self) {
        let outcome = if self.lives == 0 || self.base_health == 0 {
            Outcome::Lost
        } else if self.outcome.is_none() && self.tanks.len() == self.crew && self.spawner.roster.is_empty() {
            self.report(Event::Cleared, self.base);
            Outcome::Won
        } else {
            return;
        };
        (self.outcome, self.clock) = (Some(outcome), 0);
        self.shells.clear();
        for tank in self.tanks.iter_mut() {
            (tank.velocity, tank.recoil, tank.shock) = (Vec2::ZERO, 0, 0);
        }
    }
}
