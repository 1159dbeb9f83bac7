//! A run is its set-up and its log, in every mode and whatever the actions.

use proptest::prelude::*;
use pursuit_run::{Action, Run};
use pursuit_sim::Rng;
use pursuit_sim::params::{Tuning, Value};

use crate::random::{any_action, any_run};
use crate::support::{every_mode, new_run};

use crate::support::seeded;

/// Plays at random, and after each action shows `watch` the action and the run.
fn play_at_random(run: &mut Run, rng: &mut Rng, mut watch: impl FnMut(Action, &Run)) {
    // Great crowds get few actions, so that a case stays quick.
    let mut bodies = 0;
    for _ in 0..120 {
        let action = any_action(run, rng);
        for _ in 0..if matches!(action, Action::Step(_)) && bodies < 10_000 { 1 + rng.below(12) } else { 1 } {
            _ = run.apply(action);
            watch(action, run);
        }
        run.world().entities(&mut |_| bodies += 1);
        if bodies > 50_000 {
            break;
        }
    }
}

fn for_every_mode(seed: u32, check: impl Fn(Run, &mut Rng)) {
    for (game, mode) in every_mode() {
        println!("{}/{}", game.id, mode.id);
        let rng = &mut Rng::new(seed);
        check(any_run(game, mode, rng), rng);
    }
}

fn state_of(run: &Run) -> impl PartialEq + std::fmt::Debug + use<> {
    (run.checksum(), run.status(), run.steps(), run.is_ranked(), run.params().clone(), run.map())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(12) })]

    #[test]
    fn a_clone_steps_as_its_original_does(seed: u32) {
        for_every_mode(seed, |mut run, rng| {
            play_at_random(&mut run, rng, |_, _| {});
            let mut clone = run.clone();
            play_at_random(&mut run, rng, |action, run| {
                _ = clone.apply(action);
                assert_eq!(state_of(&clone), state_of(run));
            });
        });
    }

    #[test]
    fn the_log_alone_reproduces_the_run(seed: u32) {
        for_every_mode(seed, |mut run, rng| {
            let setup = run.setup().clone();
            play_at_random(&mut run, rng, |_, _| {});
            assert_eq!(*run.setup(), setup);
            let mut again = Run::new(run.game(), setup, run.identity());
            run.log().actions().for_each(|action| again.apply(action).unwrap());
            assert_eq!(state_of(&again), state_of(&run));
        });
    }

    #[test]
    fn rewinding_and_playing_again_gives_the_same_run(seed: u32) {
        for_every_mode(seed, |mut run, rng| {
            let mut states = vec![state_of(&run)];
            play_at_random(&mut run, rng, |_, run| {
                states.truncate(run.steps() as usize);
                states.push(state_of(run));
            });
            let step = rng.below(run.steps() + 1);
            let mut rewound = run.replayed_to(step);
            assert_eq!(state_of(&rewound), states[step as usize]);
            let rest = run.log().actions().skip(rewound.log().actions().count());
            rest.for_each(|action| rewound.apply(action).unwrap());
            assert_eq!(state_of(&rewound), state_of(&run));
        });
    }
}

#[test]
fn a_refused_tuning_changes_nothing() {
    for (game, mode) in every_mode() {
        let mut run = new_run(game.id, mode.id, 1, "");
        let before = state_of(&run);
        for (row, value) in
            [(usize::MAX, Value::Whole(1)), (0, Value::Number(f32::NAN)), (0, Value::Whole(2))]
        {
            assert!(run.apply(Action::Tune(Tuning { row, value })).is_err());
        }
        assert!(state_of(&run) == before && run.log().is_empty());
    }
}
