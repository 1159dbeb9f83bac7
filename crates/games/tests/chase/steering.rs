//! The shared steering functions.

use proptest::prelude::*;
use pursuit_sim::lanes::{Vec2x4, f32x4};
use pursuit_sim::math::{self, PI};
use pursuit_sim::steer::{self, Glide};
use pursuit_sim::{Rng, STEP, Vec2, vec2};

fn point() -> impl Strategy<Value = Vec2> {
    (-2000f32..2000.0, -2000f32..2000.0).prop_map(|(x, y)| vec2(x, y))
}

fn packed(four: [Vec2; 4]) -> Vec2x4 {
    Vec2x4 { x: four.map(|v| v.x).into(), y: four.map(|v| v.y).into() }
}

fn unpacked(lanes: Vec2x4) -> [Vec2; 4] {
    std::array::from_fn(|lane| vec2(lanes.x.to_array()[lane], lanes.y.to_array()[lane]))
}

#[test]
fn at_zero_distance_a_body_stays_put() {
    let here = vec2(3.0, 4.0);
    assert_eq!(steer::seek(here, here, 100.0), Vec2::ZERO);
    assert_eq!(steer::flee(here, here, 100.0), Vec2::ZERO);
    assert_eq!(steer::arrive(0.0, 100.0, 50.0), 0.0);
    assert_eq!(steer::intercept(here, 0.0, here, Vec2::X, 1.0), here);
    assert_eq!(steer::turn_toward(1.0, Vec2::ZERO, 0.5), 1.0);
    let four = Vec2x4::splat(here);
    assert_eq!(unpacked(steer::seek4(four, four, f32x4::splat(100.0))), [Vec2::ZERO; 4]);
    assert_eq!(unpacked(steer::flank4(four, four, f32x4::ONE, 50.0)), [here; 4]);
}

#[test]
fn an_arrival_slows_evenly_over_its_braking_distance() {
    let speeds = [200.0, 40.0, 20.0, 10.0].map(|distance| steer::arrive(distance, 100.0, 40.0));
    assert_eq!(speeds, [100.0, 100.0, 50.0, 25.0]);
}

#[test]
fn a_flank_swerves_from_afar_and_straightens_as_it_closes() {
    let from = packed([400.0, 150.0, 100.0, 50.0].map(|distance| vec2(-distance, 0.0)));
    let aims = steer::flank4(from, Vec2x4::splat(Vec2::ZERO), f32x4::splat(0.5), 50.0);
    assert_eq!(unpacked(aims), [200.0, 75.0, 25.0, 0.0].map(|aside| vec2(0.0, aside)));
}

#[test]
fn a_glide_makes_a_full_reversal_from_any_heading() {
    for eighth in 0..8 {
        let heading = math::wrap_angle(eighth as f32 * PI / 4.0);
        let (mut glide, wish) = (Glide { heading, speed: 100.0 }, math::direction(heading) * -100.0);
        for _ in 0..60 {
            glide.steer(wish, 0.15, 0.1);
        }
        assert!(glide.velocity().distance(wish) < 0.1);
    }
}

#[test]
fn a_glide_with_no_wish_comes_to_rest() {
    let mut glide = Glide { heading: 1.0, speed: 300.0 };
    for _ in 0..120 {
        glide.steer(Vec2::ZERO, 0.15, 0.1);
    }
    assert_eq!(glide, Glide { heading: 1.0, speed: 0.0 });
}

#[test]
fn two_bodies_on_one_point_part_in_opposite_directions() {
    let (one, other) = (steer::separate(Vec2::ZERO, 10.0, 4, 9), steer::separate(Vec2::ZERO, 10.0, 9, 4));
    assert_eq!(one, -other);
    assert!((one.length() - 5.0).abs() < 1e-4);
    assert_eq!(steer::separate(vec2(11.0, 0.0), 10.0, 4, 9), Vec2::ZERO);
}

#[test]
fn wandering_turns_a_little_and_keeps_the_speed() {
    let mut rng = Rng::new(1);
    for _ in 0..100 {
        let turned = steer::wander(vec2(50.0, 0.0), 0.2, &mut rng);
        assert!((turned.length() - 50.0).abs() < 1e-3 && math::angle_of(turned).abs() <= 0.2);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_step_never_overshoots(from in point(), offset in point(), nearness in 0u32..16, speed in 0f32..5000.0) {
        let target = from + offset / (1 << nearness) as f32;
        let velocity = steer::seek(from, target, speed);
        prop_assert!(velocity.length() * STEP <= from.distance(target) * 1.0001);
        prop_assert!(velocity.length() <= speed * 1.0001 && velocity.dot(target - from) >= 0.0);
    }

    #[test]
    fn batches_agree_with_single_bodies(
        from in [point(), point(), point(), point()],
        target in point(),
        velocity in point(),
        speed in 0f32..500.0,
    ) {
        let (four, aim, pace) = (packed(from), Vec2x4::splat(target), f32x4::splat(speed));
        prop_assert_eq!(unpacked(steer::seek4(four, aim, pace)), from.map(|at| steer::seek(at, target, speed)));
        prop_assert_eq!(
            unpacked(steer::intercept4(four, pace, aim, Vec2x4::splat(velocity), f32x4::splat(3.0))),
            from.map(|at| steer::intercept(at, speed, target, velocity, 3.0))
        );
    }
}
