use std::fmt::Write;

use pursuit_arcade::run::Run;
use pursuit_arcade::sim::{Input, Inputs, vec2};

use crate::support::{every_mode, plan, play, staged, started};

const PINNED: &str = "tests/fixtures/checksums.txt";

/// The browser tests play these same runs in wasm. When rules change on purpose, raise the game's
/// `rules` and run this with `PURSUIT_PIN=1`.
#[test]
fn bot_runs_give_their_pinned_checksums() {
    let mut lines = String::new();
    for (game, mode) in every_mode() {
        let mut run = started(plan(game.id, mode.id, 7, ""), true);
        play(&mut run, 10_000);
        writeln!(lines, "{} {} rules-{} {} {:016x}", game.id, mode.id, game.rules, run.step, run.checksum())
            .unwrap();
    }
    if std::env::var_os("PURSUIT_PIN").is_some() {
        std::fs::write(PINNED, &lines).unwrap();
    }
    assert_eq!(lines, std::fs::read_to_string(PINNED).unwrap().replace('\r', ""));
}

#[test]
fn the_checksum_notices_one_different_input() {
    let checksum_after = |first: Inputs| {
        let mut run = started(plan("fish", "", 7, ""), false);
        run.play_step(first);
        play(&mut run, 60);
        run.checksum()
    };
    assert_eq!(checksum_after(Inputs::default()), checksum_after(Inputs::default()));
    assert_ne!(checksum_after(Inputs::default()), checksum_after(Input::new(vec2(0.0, 0.1), false).alone()));
}

#[test]
fn refresh_rate_and_window_size_change_nothing() {
    for (game, mode) in every_mode() {
        let bot_run = || -> Run { started(plan(game.id, mode.id, 3, ""), true) };
        for (hertz, width, height) in
            [(30, 1280.0, 720.0), (60, 390.0, 844.0), (144, 3840.0, 2160.0), (240, 320.0, 200.0)]
        {
            let mut stage = staged(bot_run(), width, height);
            for _ in 0..hertz * 10 {
                stage.tick(1.0 / f64::from(hertz));
            }
            let mut unseen = bot_run();
            play(&mut unseen, 600);
            assert_eq!(
                (stage.run.step, stage.run.checksum()),
                (unseen.step, unseen.checksum()),
                "{} at {hertz} Hz",
                game.id
            );
        }
    }
}

#[test]
fn a_tick_is_held_to_a_twentieth_of_a_second() {
    let mut stage = staged(started(plan("fish", "", 1, ""), false), 1280.0, 720.0);
    for (seconds, steps) in [(300.0, 3), (f64::NAN, 3), (f64::INFINITY, 3), (-1.0, 3), (1.0 / 60.0, 4)] {
        stage.tick(seconds);
        assert_eq!(stage.run.step, steps);
    }
}
