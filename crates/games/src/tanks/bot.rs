//! A defender with a person's controls and reaction time. It meets shells, takes shots and hunts
//! whichever enemy is nearest to the base.

use pursuit_sim::math::count_down;
use pursuit_sim::{Input, Inputs, PLAYERS, Rng, STEP, Vec2, steps, vec2};

use super::battle::Battle;
use super::code::check_map;
use super::command::EditorCommand;
use super::course::Course;
use super::geometry::{HALF, TILE, WAYS, square};
use super::map::{FORT, Terrain};
use super::route::Route;
use super::tank::Tank;
use super::world::TanksWorld;
use crate::casual::{Limited, heeded_within};
use crate::{Bot, Command};

/// It minds shells that will arrive within this many seconds.
const WARNING: f32 = 0.55;
/// The least steps that it takes to react to a shell or a shot, and the most that it adds at random.
const LEAST_REACTION: u32 = steps(0.15);
const REACTION_SPREAD: u32 = steps(0.25);
/// It leaves enemies above this line alone while more are to come.
const FRONT: f32 = TILE * 7.0;
/// How far it shoots on open ground, and through brick.
const OPEN_RANGE: f32 = TILE * 12.0;
const BRICK_RANGE: f32 = TILE * 5.0;
/// Steps without moving before it tries another way, and for which it then does.
const PATIENCE: u32 = steps(1.5);
const ESCAPE_STEPS: u32 = steps(0.4);

pub struct TanksBot {
    rng: Rng,
    drivers: [Driver; PLAYERS],
}

#[derive(Clone, Copy, Default)]
struct Driver {
    course: Course,
    /// Steps until it reacts to a shell that it has seen, and to a shot.
    shell_delay: u32,
    shot_delay: u32,
    stalled: u32,
    /// The way out of a jam, and the steps left to go that way.
    escape: Vec2,
    escaping: u32,
}

impl Bot for TanksBot {
    type World = TanksWorld;

    fn new(seed: u32) -> Self {
        Self { rng: Rng::new(seed), drivers: [Driver::default(); PLAYERS] }
    }

    fn steer(&mut self, world: &TanksWorld) -> Inputs {
        let (battle, rng, mut inputs) = (&world.battle, &mut self.rng, Inputs::default());
        for (player, me) in battle.players().iter().enumerate() {
            let driver = &mut self.drivers[player % PLAYERS];
            let dodge = react(meet_shell(battle, me), &mut driver.shell_delay, rng);
            let shot = react(take_shot(battle, me), &mut driver.shot_delay, rng);
            inputs[player % PLAYERS] = dodge.or(shot).unwrap_or_else(|| driver.travel(battle, me, rng));
        }
        inputs
    }

    fn decide(&mut self, world: &TanksWorld) -> Command {
        if check_map(&world.battle.map).is_ok() { Command::Proceed } else { EditorCommand::Clear.into() }
    }
}

impl Limited for TanksBot {
    const OWN_DELAY: u32 = LEAST_REACTION + REACTION_SPREAD / 2;

    fn without_foresight(seed: u32) -> Self {
        Self::new(seed)
    }

    /// It is as slow as the limit already, and the whole field fits a phone.
    fn perceive(seen: &mut TanksWorld, _: &TanksWorld) {
        let (own, shells) = (seen.battle.tanks[0].at, &mut seen.battle.shells);
        shells.retain(|shell| !shell.is_friendly());
        let reach = heeded_within(own, shells.iter().map(|shell| shell.at));
        shells.retain(|shell| shell.at.distance(own) <= reach);
    }
}

/// An urge, once it has lasted for a reaction time.
fn react(urge: Option<Input>, delay: &mut u32, rng: &mut Rng) -> Option<Input> {
    if urge.is_none() {
        *delay = 1 + LEAST_REACTION + rng.below(REACTION_SPREAD);
    }
    if count_down(delay) { urge } else { None }
}

/// Shoots down a shell that comes straight on, and steps aside from one that does not.
fn meet_shell(battle: &Battle, me: &Tank) -> Option<Input> {
    let width = battle.params.shell_width as f32;
    for shell in battle.shells.iter() {
        let (ahead, aside) = (shell.way.dot(me.at - shell.at), shell.way.perp_dot(me.at - shell.at));
        let (seconds, clearance) = (ahead / shell.speed, HALF + width - aside.abs());
        let is_harmless = shell.is_friendly() || me.shield >= steps(WARNING);
        if is_harmless || !(0.0..WARNING).contains(&seconds) || clearance <= 0.0 {
            continue;
        }
        if aside.abs() < width {
            return Some(face(me, -shell.way));
        }
        let side = shell.way.perp() * 1f32.copysign(aside);
        if clearance < battle.speed(me) * seconds && battle.has_room(me, side, clearance) {
            return Some(Input::new(side, false));
        }
    }
    None
}

/// Fires at an enemy that will be in line when the shell gets there.
fn take_shot(battle: &Battle, me: &Tank) -> Option<Input> {
    for enemy in battle.enemies() {
        let flight = (me.distance_to(enemy.at) - HALF * 2.0) / battle.shell_speed(me);
        let shot = battle.shot(me, enemy.at + enemy.velocity * flight);
        let is_through_brick = shot.through & Terrain::Brick.bit() != 0;
        if shot.miss < HALF * 0.9
            && shot.distance < if is_through_brick { BRICK_RANGE } else { OPEN_RANGE }
            && shot.through & (Terrain::Steel.bit() | Terrain::Base.bit()) == 0
            && !(is_through_brick && shot.path.overlaps(&square(battle.base, FORT)))
        {
            return Some(face(me, shot.way));
        }
    }
    None
}

fn face(me: &Tank, way: Vec2) -> Input {
    Input::new(if me.facing == way { Vec2::ZERO } else { way }, true)
}

/// A power-up that is worth the trip, the enemy that is the best mix of near and dangerous, or else a
/// post in front of the base, unless it is near that already.
fn goal(battle: &Battle, me: &Tank) -> Option<Vec2> {
    let post = vec2(battle.base.x, (battle.base.y - TILE * 9.0).max(0.0));
    let (mut best, mut least) = ((me.distance_to(post) >= TILE * 4.0).then_some(post), f32::MAX);
    for enemy in battle.enemies() {
        let cost = enemy.distance_to(battle.base) + me.distance_to(enemy.at) * 0.4;
        if cost < least && (enemy.at.y > FRONT || battle.spawner.roster.is_empty()) {
            (best, least) = (Some(enemy.at), cost);
        }
    }
    for pickup in battle.pickups.iter() {
        let cost = TILE * 6.0 + me.distance_to(pickup.at);
        if cost < least {
            (best, least) = (Some(pickup.at), cost);
        }
    }
    best
}

impl Driver {
    fn travel(&mut self, battle: &Battle, me: &Tank, rng: &mut Rng) -> Input {
        let goal = goal(battle, me);
        self.stalled = if me.is_still() && goal.is_some() { self.stalled + 1 } else { 0 };
        if self.stalled > PATIENCE {
            (self.stalled, self.escape, self.escaping) = (0, rng.pick(&WAYS), ESCAPE_STEPS);
        }
        if !count_down(&mut self.escaping) {
            return Input::new(self.escape, false);
        }
        let Some(goal) = goal else { return Input::default() };
        if !self.course.applies_to(me.at) || battle.clock.is_multiple_of(30) {
            self.course = Route::new(&battle.field, goal, &square(battle.base, FORT)).course(me);
        }
        let way = self.course.steer(&battle.field, me.at, battle.speed(me) * STEP);
        Input::new(way, battle.touching(me.at, way, HALF - 4.0) == Terrain::Brick.bit())
    }
}
