//! Trails fade by steps, so the refresh rate cannot change them.

use pursuit_arcade::views::chase::trails::{GAMMA, LENGTH, Trails, opacity};
use pursuit_games::chase::hero::HERO_ID;
use pursuit_games::chase::world::ChaseWorld;
use pursuit_sim::{STEP, Vec2, math};

use crate::chase_scene::*;

const GLIDING_TO_REST: u32 = 54;

fn watch(world: &mut ChaseWorld, trails: &mut Trails, direction: Vec2, steps: u32) {
    for _ in 0..steps {
        fly(world, direction, 1);
        trails.record(world);
    }
}

#[test]
fn a_trail_loses_a_tenth_each_step() {
    let fade = swarm(1, "").params.fade;
    let light_left = |fade, steps| math::pow(opacity(fade, steps), GAMMA);
    assert!((light_left(fade, 1) - 0.9).abs() < 1e-6);
    assert!((light_left(fade, 2) - light_left(fade, 1) * light_left(fade, 0) * 0.9).abs() < 1e-6);
    assert!(light_left(fade, LENGTH) < 0.025);
}

#[test]
fn each_point_has_the_same_age_wherever_a_frame_falls_between_steps() {
    let (mut world, mut trails) = (empty(), Trails::default());
    world.hero.at.x = 20.0;
    watch(&mut world, &mut trails, Vec2::X, 120);
    for _ in 0..2 {
        watch(&mut world, &mut trails, Vec2::X, 1);
        for blend in [0.0, 0.25, 0.6, 1.0] {
            let head = world.hero.at - world.hero.velocity * (1.0 - blend) * STEP;
            for age in 0..=LENGTH {
                assert!((head.x - trails.place(HERO_ID, age, blend).x - age as f32 * 5.0).abs() < 0.05);
            }
        }
    }
}

#[test]
fn a_body_at_rest_leaves_no_residue() {
    let (mut world, mut trails) = (empty(), Trails::default());
    watch(&mut world, &mut trails, Vec2::X, 30);
    watch(&mut world, &mut trails, Vec2::ZERO, GLIDING_TO_REST + LENGTH);
    assert!((0..=LENGTH).all(|age| trails.place(HERO_ID, age, 0.5).distance(world.hero.at) < 1e-3));
}
