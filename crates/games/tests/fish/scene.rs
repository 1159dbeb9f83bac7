//! Small scenes for tests to play.

use pursuit_games::fish::GAME;
use pursuit_games::fish::body::Body;
use pursuit_games::fish::items::Item;
use pursuit_games::fish::params::DIVE;
use pursuit_games::fish::shoal::Fish;
use pursuit_games::fish::world::FishWorld;
use pursuit_sim::{Entity, Input, Setup, Vec2, World};

pub fn setup(mode: &str, seed: u32, query: &str) -> Setup {
    GAME.setup(mode, seed, query).unwrap()
}

pub fn dive(seed: u32, query: &str) -> FishWorld {
    FishWorld::new(&setup(DIVE, seed, query))
}

/// A sea with no hazards or power-ups, and only the `cast`: offsets from its centre, and radii.
/// The fish in slot `n` has the id `1000 + n`, and faces the centre.
pub fn staged(mode: &str, query: &str, cast: &[(f32, f32, f32)]) -> FishWorld {
    let mut world =
        FishWorld::new(&setup(mode, 1, &format!("population={}&powerups=off&{query}", cast.len())));
    world.items.fill(Item::default());
    for (slot, &(x, y, radius)) in cast.iter().enumerate() {
        let offset = Vec2::new(x, y);
        let heading = pursuit_sim::math::angle_of(-offset);
        world.fish[slot] =
            Fish::new(Body::new(1000 + slot as u32, world.bounds.centre() + offset, radius, heading));
    }
    world
}

pub fn scene(query: &str, cast: &[(f32, f32, f32)]) -> FishWorld {
    staged(DIVE, query, cast)
}

pub fn hold(world: &mut FishWorld, direction: Vec2, action: bool, steps: u32) {
    for _ in 0..steps {
        world.step(Input::new(direction, action).alone());
    }
}

pub fn wait(world: &mut FishWorld, steps: u32) {
    hold(world, Vec2::ZERO, false, steps);
}

pub fn living(world: &FishWorld) -> impl Iterator<Item = &Fish> {
    world.fish.iter().filter(|fish| !fish.is_eaten)
}

pub fn entities(world: &FishWorld) -> Vec<Entity> {
    let mut all = Vec::new();
    world.entities(&mut |entity| all.push(entity));
    all
}

#[track_caller]
pub fn assert_near(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}
