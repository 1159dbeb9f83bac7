//! Builds small scenes and plays them.

use pursuit_games::chase::GAME;
use pursuit_games::chase::chaser::Chaser;
use pursuit_games::chase::kinds::Kind;
use pursuit_games::chase::params::{SURVIVE, SWARM};
use pursuit_games::chase::world::ChaseWorld;
use pursuit_sim::{Id, Input, Setup, State, Vec2, World, vec2};

pub const MIDDLE: Vec2 = vec2(640.0, 360.0);

pub fn setup(mode: &str, seed: u32, query: &str) -> Setup {
    GAME.setup(mode, seed, query).unwrap()
}

pub fn survive(seed: u32, query: &str) -> ChaseWorld {
    ChaseWorld::new(&setup(SURVIVE, seed, query))
}

pub fn swarm(seed: u32, query: &str) -> ChaseWorld {
    ChaseWorld::new(&setup(SWARM, seed, query))
}

/// `survive` with nothing in it but the hero, and chasers at exactly their own speeds.
pub fn empty() -> ChaseWorld {
    let mut world = survive(1, "spawns=0&gates=0");
    world.params.pace = 1.0 / world.wave.pace();
    world
}

/// `swarm` with the hero at rest in the middle.
pub fn still_swarm(seed: u32, query: &str) -> ChaseWorld {
    let mut world = swarm(seed, query);
    (world.hero.is_drifting, world.hero.glide.speed) = (false, 0.0);
    world
}

/// A hero at `at` that cannot be hurt, and no chasers.
pub fn alone_at(at: Vec2) -> ChaseWorld {
    let mut world = still_swarm(1, "chasers=60");
    world.horde.chasers.clear();
    world.hero.at = at;
    world
}

/// Adds a hunting chaser of radius 12.
pub fn add(world: &mut ChaseWorld, kind: Kind, at: Vec2, speed: f32) -> Id {
    let id = world.ids.issue();
    let chaser = Chaser::new(id, kind, kind.breed(), at, &mut world.rng);
    world.horde.add(Chaser { speed, radius: 12.0, ..chaser });
    id
}

pub fn find(world: &ChaseWorld, id: Id) -> Option<Chaser> {
    world.horde.chasers.iter().find(|chaser| chaser.id == id).copied()
}

pub fn get(world: &ChaseWorld, id: Id) -> Chaser {
    find(world, id).expect("the chaser is alive")
}

pub fn hold(world: &mut ChaseWorld, input: Input, steps: u32) {
    for _ in 0..steps {
        if world.state == State::Playing {
            world.step(input.alone());
        }
    }
}

pub fn wait(world: &mut ChaseWorld, steps: u32) {
    hold(world, Input::default(), steps);
}

pub fn fly(world: &mut ChaseWorld, direction: Vec2, steps: u32) {
    hold(world, Input::new(direction, false), steps);
}

pub fn dash(world: &mut ChaseWorld, direction: Vec2, steps: u32) {
    hold(world, Input::new(direction, true), steps);
}

pub fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}
