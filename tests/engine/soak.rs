//! Every game, anywhere in its parameters' ranges, under random input and commands.

use proptest::prelude::*;
use pursuit_arcade::controls::Pointer;
use pursuit_arcade::run::{Phase, Stage};
use pursuit_arcade::sim::{Checkpoint, Command, Input, Param, Rect, Rng};

use crate::support::{entities, every_mode, plan, seeded, staged, started};

/// Often a limit. Head counts lean small, or a case would take seconds.
fn any_value(param: &Param, rng: &mut Rng) -> f32 {
    let is_head_count = param.max >= 10_000.0 && param.whole;
    let share = match rng.below(if is_head_count { 40 } else { 5 }) {
        0 => 0.0,
        1 => 1.0,
        2 => return param.default.max(param.min),
        _ if is_head_count => (0..6).map(|_| rng.unit()).product(),
        _ => rng.unit(),
    };
    let value = param.min + (param.max - param.min) * share;
    if param.whole { value.round() } else { value.clamp(param.min, param.max) }
}

fn any_word(rng: &mut Rng) -> u32 {
    rng.bits() >> rng.pick(&[0, 0, 16, 28, 30])
}

fn meddle(stage: &mut Stage, rng: &mut Rng) {
    let (params, field) = (stage.run.plan.game.params, Rect::sized(stage.run.world().size()));
    let finger = rng.below(3) as i32;
    let on_screen = rng.point_in(stage.screen.area().grown(50.0));
    match rng.below(12) {
        0 => stage.run.command(Command::Choose(rng.below(5) as usize)),
        1 => stage.run.command(Command::apply(rng.below(12) as u8, rng.point_in(field.grown(500.0)))),
        2 => stage.run.command(Command::Apply { tool: rng.bits() as u8, x: rng.bits() as i32, y: i32::MIN }),
        3 => stage.run.command(Command::Order(rng.below(20) as u8)),
        4 => {
            let row = rng.below(params.len() as u32) as usize;
            if params[row].live {
                stage.run.tune(row, any_value(&params[row], rng));
            }
        }
        5 => stage.use_tool(rng.below(24) as u8),
        6 => stage.devices.press(finger, rng.pick(&Pointer::ALL), on_screen, &stage.layout(), &stage.camera),
        7 => stage.devices.slide(finger, Pointer::Finger, on_screen, &stage.camera),
        8 => stage.devices.lift(finger),
        9 => stage.run.script(rng.below(2) as usize, None),
        _ => stage
            .run
            .script(rng.below(2) as usize, Some(Input::new(rng.direction() * rng.unit(), rng.chance(0.5)))),
    }
}

fn soak(game: &str, mode: &str, seed: u32) {
    let rng = &mut Rng::new(seed);
    let mut plan = plan(game, mode, seed, "");
    plan.setup.values = plan.game.params.iter().map(|param| any_value(param, rng)).collect();
    if rng.chance(0.3) {
        let words: Vec<_> = (0..3 + rng.below(40)).map(|_| any_word(rng)).collect();
        plan.setup.resume = Checkpoint::from_words(&words);
    }
    let mut stage = staged(started(plan, rng.chance(0.3)), rng.range(1.0, 2000.0), rng.range(1.0, 2000.0));
    let mut bodies_stepped = 0;
    for _ in 0..150 {
        meddle(&mut stage, rng);
        if stage.run.phase() == Phase::Setup && rng.chance(0.2) {
            stage.run.resume();
        }
        stage.tick(0.05);
        stage.toolbar();
        let field = Rect::sized(stage.run.world().size());
        for entity in entities(&stage.run) {
            let numbers =
                [entity.velocity.x, entity.velocity.y, entity.radius, entity.heading, entity.health];
            assert!(
                field.contains(entity.at) && numbers.iter().all(|number| number.is_finite()),
                "{game}/{mode}: {entity:?}"
            );
            bodies_stepped += 1;
        }
        assert!(
            stage.camera.centre.is_finite() && stage.camera.zoom > 0.0,
            "{game}/{mode}: {:?}",
            stage.camera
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
            soak(game.id, mode.id, seed);
        }
    }
}
