//! Small scenes for tests to play.

use pursuit_arcade::games::fish::body::Body;
use pursuit_arcade::games::fish::params::{DIVE, TABLE};
use pursuit_arcade::games::fish::shoal::Fish;
use pursuit_arcade::games::fish::things::Thing;
use pursuit_arcade::games::fish::world::Sea;
use pursuit_arcade::sim::{Entity, Input, Setup, Vec2, World};

pub fn setup(mode: usize, seed: u32, query: &str) -> Setup {
    Setup::new(TABLE, mode, seed, query).unwrap()
}

pub fn dive(seed: u32, query: &str) -> Sea {
    Sea::new(&setup(DIVE, seed, query))
}

/// A sea with no hazards or power-ups, and only the `cast`: offsets from its centre, and radii.
/// The fish in slot `n` has the id `1000 + n`, and faces the centre.
pub fn staged(mode: usize, query: &str, cast: &[(f32, f32, f32)]) -> Sea {
    let mut sea = Sea::new(&setup(mode, 1, &format!("population={}&powerups=off&{query}", cast.len())));
    sea.things.fill(Thing::default());
    for (slot, &(x, y, radius)) in cast.iter().enumerate() {
        let offset = Vec2::new(x, y);
        let heading = pursuit_arcade::sim::math::angle_of(-offset);
        sea.fish[slot] =
            Fish::new(Body::new(1000 + slot as u32, sea.bounds.centre() + offset, radius, heading));
    }
    sea
}

pub fn scene(query: &str, cast: &[(f32, f32, f32)]) -> Sea {
    staged(DIVE, query, cast)
}

pub fn hold(sea: &mut Sea, direction: Vec2, action: bool, steps: u32) {
    for _ in 0..steps {
        sea.step(Input::new(direction, action).alone());
    }
}

pub fn wait(sea: &mut Sea, steps: u32) {
    hold(sea, Vec2::ZERO, false, steps);
}

pub fn living(sea: &Sea) -> impl Iterator<Item = &Fish> {
    sea.fish.iter().filter(|fish| !fish.is_eaten)
}

pub fn entities(sea: &Sea) -> Vec<Entity> {
    let mut all = Vec::new();
    sea.entities(&mut |entity| all.push(entity));
    all
}

#[track_caller]
pub fn assert_near(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}
