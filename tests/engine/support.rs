use pursuit_arcade::draw::Screen;
use pursuit_arcade::games::CATALOGUE;
use pursuit_arcade::games::game::{Game, Mode};
use pursuit_arcade::run::{Phase, Plan, Request, Run, Stage};
use pursuit_arcade::sim::{Entity, Inputs, vec2};

pub fn every_mode() -> impl Iterator<Item = (&'static Game, &'static Mode)> {
    CATALOGUE.iter().flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)))
}

pub fn plan(game: &str, mode: &str, seed: u32, params: &str) -> Plan {
    Request { game, mode, params, ..Request::default() }.check(seed).unwrap()
}

pub fn started(plan: Plan, autoplay: bool) -> Run {
    let mut run = Run::new(plan, autoplay);
    run.start();
    run
}

pub fn staged(run: Run, width: f32, height: f32) -> Stage {
    Stage::new(run, Screen::new(vec2(width, height)))
}

/// Plays with no input from devices, accepting every default, until the run ends or `steps` have passed.
pub fn play(run: &mut Run, steps: u32) {
    for _ in 0..steps {
        if run.phase() == Phase::Setup {
            run.resume();
        }
        run.play_step(Inputs::default());
    }
}

pub fn entities(run: &Run) -> Vec<Entity> {
    let mut all = Vec::new();
    run.world().entities(&mut |entity| all.push(entity));
    all
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
