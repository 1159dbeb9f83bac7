//! The `swarm` toy.

use pursuit_games::chase::arena::ARENA;
use pursuit_games::chase::chaser::Mood;
use pursuit_games::chase::kinds::{Kind, Tactic};
use pursuit_sim::{Input, State, Vec2, World, vec2};

use crate::scene::*;

#[test]
fn it_starts_with_three_darts_and_a_hero_of_radius_twenty() {
    let world = swarm(1, "");
    let mut kinds = Vec::new();
    world.entities(&mut |entity| kinds.push(entity.kind));
    assert_eq!(kinds, ["player", "dart", "dart", "dart"]);
    assert_eq!((world.hero.radius, world.size(), world.checkpoints().level_start), (20.0, ARENA, None));
}

#[test]
fn darts_span_their_ranges_of_radius_and_speed() {
    let world = swarm(1, "chasers=2000");
    let span =
        |values: Vec<f32>| values.iter().fold((f32::MAX, 0f32), |span, &v| (span.0.min(v), span.1.max(v)));
    let radius = span(world.horde.chasers.iter().map(|dart| dart.radius).collect());
    let speed = span(world.horde.chasers.iter().map(|dart| dart.speed).collect());
    assert!((10.0..10.1).contains(&radius.0) && (19.9..=20.0).contains(&radius.1));
    assert!((60.0..62.0).contains(&speed.0) && (418.0..=420.0).contains(&speed.1));
}

#[test]
fn the_arena_grows_to_fit_and_keeps_its_shape() {
    let mut world = swarm(1, "chasers=100000");
    wait(&mut world, 3);
    assert_eq!(world.horde.chasers.len(), 100_000);
    assert_eq!(world.size().x * 9.0, world.size().y * 16.0);
    assert!(world.size().element_product() > 100_000.0 * 40.0 * 40.0);
}

#[test]
fn the_hero_bounces_diagonally_until_someone_steers() {
    let (mut world, mut bearings) = (swarm(1, ""), Vec::new());
    for _ in 0..1200 {
        wait(&mut world, 1);
        assert_eq!(world.hero.velocity.abs(), Vec2::splat(600.0));
        assert!(world.hero.at.cmpge(Vec2::splat(20.0)).all() && world.hero.at.cmple(ARENA - 20.0).all());
        if !bearings.contains(&world.hero.velocity) {
            bearings.push(world.hero.velocity);
        }
    }
    assert_eq!(bearings.len(), 4);
    fly(&mut world, Vec2::X, 1);
    wait(&mut world, 90);
    assert_eq!(world.hero.velocity, Vec2::ZERO);
}

#[test]
fn a_script_that_holds_no_direction_stops_the_hero() {
    let (mut world, mut rest) = (swarm(1, ""), Input::default());
    rest.held = true;
    hold(&mut world, rest, 90);
    assert_eq!(world.hero.velocity, Vec2::ZERO);
}

#[test]
fn the_hero_cannot_be_hurt() {
    let mut world = still_swarm(1, "chasers=50");
    wait(&mut world, 600);
    assert!(world.horde.chasers.iter().any(|dart| dart.mood == Mood::Touching));
    assert_eq!((world.status().state, world.status().lives), (State::Playing, 3));
}

#[test]
fn intercept_reaches_a_crossing_hero_sooner_than_direct() {
    let steps_to_catch = |steering: Tactic, start: Vec2| {
        let mut world = alone_at(vec2(100.0, 150.0));
        (world.params.steering, world.params.cruise) = (steering, 200.0);
        let id = add(&mut world, Kind::Dart, start, 260.0);
        (1..600).find(|_| {
            fly(&mut world, Vec2::X, 1);
            get(&world, id).gap_to(world.hero.at) <= world.hero.radius
        })
    };
    for start in [vec2(100.0, 450.0), vec2(300.0, 550.0), vec2(450.0, 600.0)] {
        let (direct, intercept) = (
            steps_to_catch(Tactic::Direct, start).unwrap(),
            steps_to_catch(Tactic::Intercept, start).unwrap(),
        );
        println!("direct {direct}, intercept {intercept}");
        assert!(intercept < direct, "{intercept} steps against {direct}");
    }
}
