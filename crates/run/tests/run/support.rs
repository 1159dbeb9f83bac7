use pursuit_games::{CATALOGUE, Game, Mode};
use pursuit_run::{Controller, Identity, Phase, Request, Run, Session};
use pursuit_sim::{Entity, Inputs};

pub fn every_mode() -> impl Iterator<Item = (&'static Game, &'static Mode)> {
    CATALOGUE.iter().flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)))
}

pub fn request(game: &str, mode: &str, params: &str) -> Request {
    Request { game: game.into(), mode: mode.into(), params: params.into(), ..Request::default() }
}

pub fn new_run(game: &str, mode: &str, seed: u32, params: &str) -> Run {
    let request = request(game, mode, params).check().unwrap();
    Run::new(request.game, request.setup(seed), Identity::default())
}

pub fn by_bot(run: Run) -> Session {
    Session::at(run, Controller::Bot)
}

pub fn by_hand(run: Run) -> Session {
    Session::at(run, Controller::Devices)
}

/// Plays with no input from devices, accepting every default, until the run ends or `steps` have passed.
pub fn play(session: &mut Session, steps: u32) {
    for _ in 0..steps {
        if session.phase() == Phase::Setup {
            session.resume();
        }
        session.play_step(Inputs::default());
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
