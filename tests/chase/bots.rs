//! The bots that must lose, and a way to play any bot to the end.

use pursuit_arcade::games::chase::world::Chase;
use pursuit_arcade::sim::{Bot, Command, Input, Inputs, State, World};

pub struct Idle;

impl Bot<Chase> for Idle {
    fn new(_: u32) -> Self {
        Self
    }

    fn steer(&mut self, _: &Chase) -> Inputs {
        Inputs::default()
    }
}

/// Laps the arena at full speed, on an oval whose size and sense depend on the seed.
pub struct Circling {
    size: f32,
    sense: f32,
}

impl Bot<Chase> for Circling {
    fn new(seed: u32) -> Self {
        Self { size: 0.55 + 0.1 * (seed / 2 % 5) as f32, sense: [1.0, -1.0][seed as usize % 2] }
    }

    fn steer(&mut self, world: &Chase) -> Inputs {
        let radii = world.arena / 2.0 * self.size;
        let on_circle = (world.hero.at - world.arena / 2.0) / radii;
        let outward = on_circle.normalize_or(radii.normalize());
        let course = outward.perp() * self.sense + outward * (1.0 - on_circle.length()) * 4.0;
        Input::new((course * radii).normalize(), false).alone()
    }
}

/// Plays until the run is over. `choose` picks each upgrade.
pub fn play_choosing<B: Bot<Chase>>(
    mut world: Chase,
    seed: u32,
    choose: impl Fn(&mut B, &Chase) -> Command,
) -> Chase {
    let mut bot = B::new(seed);
    loop {
        match world.state {
            State::Playing => world.step(bot.steer(&world)),
            State::Setup => world.command(choose(&mut bot, &world)).unwrap(),
            State::Over(_) => return world,
        }
    }
}

pub fn play<B: Bot<Chase>>(world: Chase, seed: u32) -> Chase {
    play_choosing::<B>(world, seed, B::decide)
}

pub fn seconds(world: &Chase) -> f32 {
    world.progress.steps as f32 / 60.0
}
