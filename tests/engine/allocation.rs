use pursuit_arcade::run::Phase;
use pursuit_arcade::sim::Inputs;

use crate::support::{every_mode, plan, started};

#[test]
fn a_steady_step_allocates_nothing() {
    for (game, mode) in every_mode() {
        let mut run = started(plan(game.id, mode.id, 5, ""), true);
        let mut steady_steps = 0;
        while run.step < 3000 && run.phase() == Phase::Playing {
            let before = run.world().status();
            let allocations = allocation_counter::measure(|| run.play_step(Inputs::default())).count_total;
            let after = run.world().status();
            if (before.level, before.state) == (after.level, after.state) {
                assert_eq!(allocations, 0, "{}/{} at step {}", game.id, mode.id, run.step);
                steady_steps += 1;
            }
        }
        assert!(steady_steps > 100, "{}/{}", game.id, mode.id);
    }
}
