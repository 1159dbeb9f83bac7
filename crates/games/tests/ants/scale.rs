//! Great armies, and the searches that make them affordable.

use pursuit_games::ants::GAME;
use pursuit_games::ants::params::SANDBOX;
use pursuit_sim::{Grid, NearField, Rect, Rng, Vec2};

use crate::scenes::*;

use proptest::prelude::*;

fn scatter(rng: &mut Rng, count: usize) -> Vec<Vec2> {
    (0..count).map(|_| rng.point_in(Rect::sized(FIELD))).collect()
}

#[test]
fn a_hundred_thousand_a_side_march_and_one_more_is_refused() {
    let mut world = sandbox(1, "red=100000&blue=100000");
    run(world.battle_mut(), 3);
    assert_eq!(world.battle().counts().into_array(), [100_000; 2]);
    assert!(world.battle().ants.iter().all(|ant| world.battle().field().contains(ant.at)));
    assert!(GAME.setup(SANDBOX, 1, "red=100001").unwrap_err().to_string().contains("100000"));
}

#[test]
fn an_ant_costs_under_300_bytes() {
    for count in [10_000, 100_000] {
        let battle = sandbox(1, &format!("red={count}")).battle().clone();
        assert!(battle.bytes() < 300 * battle.ants.len(), "{} bytes", battle.bytes() / battle.ants.len());
    }
}

#[test]
fn a_deep_crowd_neither_crushes_its_front_nor_flings_anyone_out() {
    let mut battle = sandbox(1, "red=1000&worker_bite=0").battle().clone();
    for _ in 0..1100 {
        run(&mut battle, 1);
        assert!(battle.ants.iter().all(|ant| ant.velocity.length() <= 180.01));
    }
    let gap = |slot: usize| {
        let others = battle.ants.iter().filter(|other| other.id != battle.ants[slot].id);
        others.map(|other| other.at.distance(battle.ants[slot].at)).fold(f32::MAX, f32::min)
    };
    let crushed = (0..2000).filter(|&slot| gap(slot) < 0.6 * 12.0).count();
    assert!(crushed < 20, "{crushed} ants are within 0.6 of a body of another");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn the_near_field_is_roughly_right_and_its_bound_is_safe(seed: u32, count in 1..40usize) {
        let (rng, mut field) = (&mut Rng::new(seed), NearField::new(FIELD, 48.0));
        field.sweep();
        prop_assert_eq!(field.near(FIELD), None);
        let points = scatter(rng, count);
        (0..).zip(&points).for_each(|(body, &at)| field.mark(at, body));
        field.sweep();
        for at in scatter(rng, 50).into_iter().chain([Vec2::ZERO, FIELD]) {
            let (body, clear) = field.near(at).unwrap();
            let nearest = points.iter().map(|point| point.distance(at)).fold(f32::MAX, f32::min);
            prop_assert!(clear <= nearest);
            prop_assert!(points[body as usize].distance(at) <= nearest * 1.1 + 3.0 * 48.0);
        }
    }

    #[test]
    fn a_narrowing_search_finds_what_brute_force_does(seed: u32, cell in 8f32..200.0, reach in 0f32..1500.0) {
        let (rng, mut grid) = (&mut Rng::new(seed), Grid::new(FIELD, cell, 60));
        let points = scatter(rng, 60);
        prop_assert_eq!(grid.rebuild_some(60, |index| (index % 3 > 0).then(|| points[index])), 40);
        for at in scatter(rng, 20) {
            let mut least = reach;
            grid.narrow(at, reach, |run| {
                run.for_each(|slot| least = least.min(points[grid.order()[slot] as usize].distance(at)));
                least
            });
            let kept = (0..60).filter(|index| index % 3 > 0);
            prop_assert_eq!(least, kept.map(|index| points[index].distance(at)).fold(reach, f32::min));
        }
    }
}
