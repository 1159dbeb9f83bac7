//! Every game, anywhere in its parameters' ranges, under random input and commands.

use proptest::prelude::*;
use pursuit_arcade::input::Pointer;
use pursuit_arcade::playback::Playback;
use pursuit_games::{Game, Mode};
use pursuit_run::{Controller, Phase, Session};
use pursuit_sim::{Rect, Rng};

use crate::playback::shown;
use crate::random::{any_action, any_input, any_run};
use crate::support::{entities, every_mode};

use crate::support::seeded;

fn meddle(playback: &mut Playback, rng: &mut Rng) {
    let finger = rng.below(3) as i32;
    let on_screen = rng.point_in(playback.screen.area().grown(50.0));
    match rng.below(12) {
        0..5 => playback.session.apply(any_action(playback.session.run(), rng)),
        5 => playback.use_tool(rng.below(24) as usize),
        6 => playback.devices.press(
            finger,
            rng.pick(&[Pointer::Mouse, Pointer::Grab, Pointer::Finger]),
            on_screen,
            &playback.layout(),
            &playback.camera,
        ),
        7 => playback.devices.slide(finger, Pointer::Finger, on_screen, &playback.camera),
        8 => playback.devices.lift(finger),
        9 => playback.session.script(rng.below(2) as usize, None),
        _ => playback.session.script(rng.below(2) as usize, Some(any_input(playback.session.run(), rng))),
    }
}

fn soak(game: &'static Game, mode: &Mode, seed: u32) {
    let rng = &mut Rng::new(seed);
    let controller = if rng.chance(0.3) { Controller::Bot } else { Controller::Devices };
    let (session, name) =
        (Session::at(any_run(game, mode, rng), controller), format!("{}/{}", game.id, mode.id));
    let mut playback = shown(session, rng.range(1.0, 2000.0), rng.range(1.0, 2000.0));
    let mut bodies_stepped = 0;
    for _ in 0..150 {
        meddle(&mut playback, rng);
        if playback.session.phase() == Phase::Setup && rng.chance(0.2) {
            playback.session.resume();
        }
        playback.tick(0.05);
        playback.toolbar();
        let field = Rect::sized(playback.session.run().world().size());
        for entity in entities(playback.session.run()) {
            let numbers =
                [entity.velocity.x, entity.velocity.y, entity.radius, entity.heading, entity.health];
            assert!(
                field.contains(entity.at) && numbers.iter().all(|number| number.is_finite()),
                "{name}: {entity:?}"
            );
            bodies_stepped += 1;
        }
        assert!(
            playback.camera.centre.is_finite() && playback.camera.zoom > 0.0,
            "{name}: {:?}",
            playback.camera
        );
        if bodies_stepped > 300_000 {
            break;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(40) })]

    #[test]
    fn nothing_panics_or_leaves_the_world(seed: u32) {
        for (game, mode) in every_mode() {
            soak(game, mode, seed);
        }
    }
}
