//! Tag, the fifth game of `docs/adding-a-game.md`. `cargo run --example tag` lets its bot play a minute.

mod rules;
mod view;

use pursuit_arcade::draw::Screen;
use pursuit_arcade::playback::Playback;
use pursuit_run::{Controller, Identity, Run, Session};
use pursuit_sim::{STEP, steps, vec2};

fn a_minute_by_the_bot() -> Run {
    let setup = rules::GAME.setup("solo", 1, "").expect("Tag has that mode");
    let session = Session::at(Run::new(&rules::GAME, setup, Identity::default()), Controller::Bot);
    let mut playback = Playback::new(session, &view::PRESENTATION, Screen::new(vec2(1280.0, 720.0)));
    for _ in 0..steps(60.0) {
        playback.tick(STEP.into());
    }
    playback.session.run().clone()
}

fn main() {
    println!("{:?}", a_minute_by_the_bot().status());
}

#[test]
fn the_bot_clears_a_round_and_its_log_replays() {
    let run = a_minute_by_the_bot();
    assert!(run.status().level > 1);
    assert_eq!(run.replayed_to(run.steps()).checksum(), run.checksum());
}
