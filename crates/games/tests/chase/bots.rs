//! The bots that must lose, and a way to play any bot to the end.

use pursuit_games::chase::world::ChaseWorld;
use pursuit_games::{Bot, Command, Commanded};
use pursuit_sim::{Input, Inputs, State, World};

pub struct Idle;

impl Bot for Idle {
    type World = ChaseWorld;

    fn new(_: u32) -> Self {
        Self
    }

    fn steer(&mut self, _: &ChaseWorld) -> Inputs {
        Inputs::default()
    }
}

/// Laps the arena at full speed, on an oval whose size and sense depend on the seed.
pub struct Circling {
    size: f32,
    sense: f32,
}

impl Bot for Circling {
    type World = ChaseWorld;

    fn new(seed: u32) -> Self {
        Self { size: 0.55 + 0.1 * (seed / 2 % 5) as f32, sense: [1.0, -1.0][seed as usize % 2] }
    }

    fn steer(&mut self, world: &ChaseWorld) -> Inputs {
        let radii = world.arena / 2.0 * self.size;
        let on_circle = (world.hero.at - world.arena / 2.0) / radii;
        let outward = on_circle.normalize_or(radii.normalize());
        let course = outward.perp() * self.sense + outward * (1.0 - on_circle.length()) * 4.0;
        Input::new((course * radii).normalize(), false).alone()
    }
}

/// Plays until the run is over. `choose` picks each upgrade.
pub fn play_choosing<B: Bot<World = ChaseWorld>>(
    mut world: ChaseWorld,
    seed: u32,
    choose: impl Fn(&mut B, &ChaseWorld) -> Command,
) -> ChaseWorld {
    let mut bot = B::new(seed);
    loop {
        match world.state {
            State::Playing => world.step(bot.steer(&world)),
            State::Setup => world.command(choose(&mut bot, &world)).unwrap(),
            State::Over(_) => return world,
        }
    }
}

pub fn play<B: Bot<World = ChaseWorld>>(world: ChaseWorld, seed: u32) -> ChaseWorld {
    play_choosing::<B>(world, seed, B::decide)
}

pub fn seconds(world: &ChaseWorld) -> f32 {
    world.progress.steps as f32 / 60.0
}
