use pursuit_run::Phase;
use pursuit_sim::Inputs;

use crate::support::{by_bot, every_mode, new_run};

#[test]
fn a_steady_step_allocates_nothing() {
    for (game, mode) in every_mode() {
        let mut session = by_bot(new_run(game.id, mode.id, 5, ""));
        let mut steady_steps = 0;
        while session.run().steps() < 3000 && session.phase() == Phase::Playing {
            let before = session.run().status();
            let allocations =
                allocation_counter::measure(|| session.play_step(Inputs::default())).count_total;
            let after = session.run().status();
            if (before.level, before.state) == (after.level, after.state) {
                assert_eq!(allocations, 0, "{}/{} at step {}", game.id, mode.id, session.run().steps());
                steady_steps += 1;
            }
        }
        assert!(steady_steps > 100, "{}/{}", game.id, mode.id);
    }
}
