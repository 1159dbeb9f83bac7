//! A defender with a person's controls and reaction time. It meets shells, takes shots and hunts
//! whichever enemy is nearest to the base.

use super::battle::Battle;
use super::code::check_map;
use super::editor::CLEAR;
use super::field::STOPS_TANKS;
use super::map::{BOUNDS, HALF, TILE, Terrain, WAYS, fort, strip, way_of};
use super::route::{Course, Route};
use super::tank::Tank;
use super::world::Tanks;
use crate::sim::{Bot, Command, Input, Inputs, PLAYERS, Rng, STEP, Vec2, steps};

/// It minds shells that will arrive within this many seconds.
const WARNING: f32 = 0.55;
/// The least steps that it takes to react to a shell or a shot, and the most that it adds at random.
const REACTION: (u32, u32) = (steps(0.15), steps(0.25));
/// It leaves enemies above this line alone while more are to come.
const FRONT: f32 = TILE * 7.0;
/// How far it shoots on open ground, and through brick.
const RANGE: (f32, f32) = (TILE * 12.0, TILE * 5.0);
/// Steps without moving before it tries another way, and for which it then does.
const PATIENCE: (u32, u32) = (steps(1.5), steps(0.4));

pub struct Defender {
    rng: Rng,
    drivers: [Driver; PLAYERS],
}

#[derive(Clone, Copy, Default)]
struct Driver {
    course: Option<Course>,
    /// Steps until it reacts to a shell that it has seen, and to a shot.
    delays: [u32; 2],
    stalled: u32,
    /// The way out of a jam, and the steps left to go that way.
    escape: (Vec2, u32),
}

impl Bot<Tanks> for Defender {
    fn new(seed: u32) -> Self {
        Self { rng: Rng::new(seed), drivers: Default::default() }
    }

    fn steer(&mut self, world: &Tanks) -> Inputs {
        let (battle, mut inputs) = (&world.battle, Inputs::default());
        for (player, me) in battle.players().iter().enumerate() {
            let (driver, rng) = (&mut self.drivers[player], &mut self.rng);
            let reaction = driver.react([meet_shell(battle, me), take_shot(battle, me)], rng);
            inputs[player] = reaction.unwrap_or_else(|| driver.travel(battle, me, rng));
        }
        inputs
    }

    fn decide(&mut self, world: &Tanks) -> Command {
        if check_map(&world.battle.map).is_ok() { Command::Proceed } else { Command::Order(CLEAR) }
    }
}

/// Shoots down a shell that comes straight on, and steps aside from one that does not.
fn meet_shell(battle: &Battle, me: &Tank) -> Option<Input> {
    let width = battle.params.shell_width;
    battle.shells.iter().filter(|shell| !shell.is_friendly && me.shield < steps(WARNING)).find_map(|shell| {
        let (ahead, aside) = ((me.at - shell.at).dot(shell.way), (me.at - shell.at).dot(shell.way.perp()));
        let clearance = HALF + width - aside.abs();
        if !(0.0..shell.speed * WARNING).contains(&ahead) || clearance <= 0.0 {
            return None;
        }
        let side = shell.way.perp() * 1f32.copysign(aside);
        if aside.abs() < width {
            Some(face(me, -shell.way))
        } else {
            let has_time = clearance / battle.speed(me.kind) < ahead / shell.speed;
            (has_time && battle.room(me.id, me.at, side, clearance) == clearance)
                .then(|| Input::new(side, false))
        }
    })
}

/// Fires at an enemy that will be in line when the shell gets there.
fn take_shot(battle: &Battle, me: &Tank) -> Option<Input> {
    battle.enemies().iter().find_map(|enemy| {
        let flight = (enemy.at.distance(me.at) - HALF * 2.0) / battle.shell_speed(me);
        let offset = enemy.at + enemy.velocity * flight - me.at;
        let (way, distance) = (way_of(offset), offset.abs().max_element());
        let path = strip(me.at, way, distance - HALF, battle.params.shell_width / 2.0);
        let is_through_brick = battle.field.has(path, Terrain::Brick);
        let is_good = offset.perp_dot(way).abs() < HALF * 0.9
            && distance < if is_through_brick { RANGE.1 } else { RANGE.0 }
            && battle.field.survey(path) & (Terrain::Steel.bit() | Terrain::Base.bit()) == 0
            && !(is_through_brick && path.overlaps(&fort(battle.base())));
        is_good.then(|| face(me, way))
    })
}

fn face(me: &Tank, way: Vec2) -> Input {
    Input::new(if me.facing == way { Vec2::ZERO } else { way }, true)
}

/// A power-up that is worth the trip, or else the enemy that is the best mix of near and dangerous.
fn goal(battle: &Battle, me: &Tank) -> Option<Vec2> {
    let (mut best, mut least) = (None, f32::MAX);
    let mut consider = |at: Vec2, cost: f32| {
        if cost < least {
            (best, least) = (Some(at), cost);
        }
    };
    for enemy in
        battle.enemies().iter().filter(|enemy| enemy.at.y > FRONT || battle.spawner.incoming().is_empty())
    {
        consider(enemy.at, enemy.at.distance(battle.base()) + enemy.at.distance(me.at) * 0.4);
    }
    for pickup in battle.pickups.iter() {
        consider(pickup.at, TILE * 6.0 + pickup.at.distance(me.at));
    }
    best
}

impl Driver {
    /// The first of `urges` that has lasted for its reaction time.
    fn react(&mut self, urges: [Option<Input>; 2], rng: &mut Rng) -> Option<Input> {
        let mut reaction = None;
        for (delay, urge) in self.delays.iter_mut().zip(urges) {
            *delay =
                if urge.is_some() { delay.saturating_sub(1) } else { REACTION.0 + rng.below(REACTION.1) };
            reaction = reaction.or(urge.filter(|_| *delay == 0));
        }
        reaction
    }

    fn travel(&mut self, battle: &Battle, me: &Tank, rng: &mut Rng) -> Input {
        self.stalled = if me.velocity == Vec2::ZERO { self.stalled + 1 } else { 0 };
        if self.stalled > PATIENCE.0 {
            (self.stalled, self.escape) = (0, (rng.pick(&WAYS), PATIENCE.1));
        }
        if self.escape.1 > 0 {
            self.escape.1 -= 1;
            return Input::new(self.escape.0, false);
        }
        let (goal, post) = (goal(battle, me), BOUNDS.hold(battle.base() - Vec2::Y * TILE * 9.0));
        if goal.is_none() && post.distance(me.at) < TILE * 4.0 {
            self.stalled = 0;
            return Input::default();
        }
        if !self.course.is_some_and(|course| course.applies_at(me.at)) || battle.clock.is_multiple_of(30) {
            let own_wall = fort(battle.base()).grown(TILE / 4.0);
            self.course = Route::new(&battle.field, goal.unwrap_or(post), own_wall).course(me.at, me.facing);
        }
        let Some(course) = self.course else { return Input::default() };
        let way = course.steer(&battle.field, me.at, battle.speed(me.kind) * STEP);
        let is_bricked = battle.field.ahead(me.at, way, HALF - 4.0) & STOPS_TANKS == Terrain::Brick.bit();
        Input::new(way, is_bricked)
    }
}
