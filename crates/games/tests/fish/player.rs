//! Steering, dashing, lives and power-ups.

use pursuit_games::fish::GAME;
use pursuit_games::fish::items::{ItemKind, LINGER_STEPS, POWER_STEPS, POWER_UP, WAIT_STEPS};
use pursuit_games::fish::player::Life;
use pursuit_games::fish::world::FishWorld;
use pursuit_sim::math::PI;
use pursuit_sim::params::ParamValues;
use pursuit_sim::{Outcome, State, Vec2, World, steps, vec2};

use crate::scene::{assert_near, dive, entities, hold, living, scene, wait};

fn speed(world: &FishWorld) -> f32 {
    world.players[0].body.velocity.length()
}

/// Plays the step in which the player takes a power-up.
fn empower(world: &mut FishWorld, kind: ItemKind) {
    world.put(POWER_UP, kind, world.players[0].body.at, LINGER_STEPS);
    wait(world, 1);
}

fn put_on_player(world: &mut FishWorld, slot: usize) {
    world.fish[slot].body.at = world.players[0].body.at;
}

#[test]
fn speed_falls_by_fifteen_percent_for_every_five_of_radius() {
    for (radius, expected) in [(12.0, 200.0), (17.0, 170.0), (32.0, 104.4)] {
        let mut world = scene("speed=200", &[]);
        world.players[0].body.radius = radius;
        hold(&mut world, Vec2::X, false, 90);
        assert_near(speed(&world), expected, 0.1);
    }
}

#[test]
fn a_turn_closes_eight_percent_of_the_shortest_angle_each_step() {
    let mut world = scene("", &[]);
    hold(&mut world, Vec2::NEG_Y, false, 1);
    assert_near(world.players[0].body.heading, -PI / 2.0 * 0.08, 1e-4);

    let mut world = scene("", &[]);
    hold(&mut world, Vec2::NEG_X, false, 90);
    assert_near(world.players[0].body.heading.abs(), PI, 0.01);
}

#[test]
fn a_player_glides_to_rest_and_stops_at_the_walls() {
    let mut world = scene("", &[]);
    hold(&mut world, Vec2::X, false, 60);
    wait(&mut world, 60);
    assert_eq!(speed(&world), 0.0);
    hold(&mut world, vec2(1.0, 1.0), false, steps(15.0));
    assert_eq!(world.players[0].body.at, world.size() - 12.0);
}

#[test]
fn a_dash_lasts_a_second_and_a_half_and_refills_in_four() {
    let mut world = scene("speed=200", &[]);
    hold(&mut world, Vec2::X, true, 88);
    assert_near(speed(&world), 320.0, 0.1);
    hold(&mut world, Vec2::X, true, 60);
    assert_near(speed(&world), 200.0, 0.1);
    wait(&mut world, 175);
    assert!(world.players[0].stamina < 1.0);
    wait(&mut world, 10);
    assert_eq!(world.players[0].stamina, 1.0);
}

#[test]
fn a_tuned_speed_applies_at_once() {
    let mut world = scene("", &[]);
    let tuning = ParamValues::defaults(&GAME.params).tuning("speed", "90.0").unwrap();
    world.params_mut().tune(tuning.row, tuning.value);
    world.params_changed();
    hold(&mut world, Vec2::X, false, 90);
    assert_near(speed(&world), 90.0, 0.1);
}

#[test]
fn a_bitten_player_dies_without_control_then_returns_safe_at_the_start() {
    let mut world = scene("", &[(-900.0, 0.0, 40.0)]);
    hold(&mut world, Vec2::X, false, 120);
    put_on_player(&mut world, 0);
    wait(&mut world, 1);
    let victim = entities(&world)[0];
    assert_eq!((victim.state, world.lives), ("dying", 2));
    hold(&mut world, Vec2::Y, true, 59);
    assert_eq!(entities(&world)[0].at, victim.at);

    wait(&mut world, 1);
    let back = entities(&world)[0];
    assert_eq!((back.state, back.at, back.id), ("respawning", world.bounds.centre(), victim.id));
    for _ in 1..steps(1.5) {
        put_on_player(&mut world, 0);
        wait(&mut world, 1);
        assert_eq!(world.players[0].life, Life::Respawning);
    }
    put_on_player(&mut world, 0);
    wait(&mut world, 1);
    assert_eq!(world.lives, 1);
}

#[test]
fn predators_leave_the_place_where_a_player_comes_back() {
    let mut world = scene("", &[(5.0, 0.0, 45.0), (0.0, 100.0, 44.0)]);
    wait(&mut world, steps(2.6));
    let player = world.players[0];
    assert_eq!((player.life, world.lives), (Life::Alive, 2));
    assert!(living(&world).all(|fish| player.body.gap(&fish.body) > 120.0));
}

#[test]
fn the_last_life_ends_the_run() {
    let mut world = scene("lives=1", &[(0.0, 0.0, 40.0)]);
    wait(&mut world, 60);
    assert_eq!(world.status().state, State::Playing);
    wait(&mut world, 1);
    assert_eq!((world.status().state, world.lives), (State::Over(Outcome::Lost), 0));
}

#[test]
fn a_meal_gives_half_a_second_of_safety() {
    let mut world = scene("", &[(0.0, 0.0, 6.0), (0.0, 0.0, 40.0)]);
    let mut lived = 0;
    while world.lives == 3 {
        put_on_player(&mut world, 1);
        wait(&mut world, 1);
        lived += u32::from(world.freeze == 0);
    }
    assert_near(lived as f32, 30.0, 1.0);
}

#[test]
fn a_power_up_appears_nearby_and_is_taken_by_touch() {
    let mut world = dive(3, "population=0&hazards=0");
    wait(&mut world, WAIT_STEPS);
    let offered = entities(&world)[1];
    assert!(["speed", "shield", "split"].contains(&offered.kind));
    let toward = (offered.at - world.players[0].body.at).normalize();
    world.players[0].body.heading = pursuit_sim::math::angle_of(toward);
    hold(&mut world, toward, false, steps(2.0));
    let player = world.players[0];
    let rest: Vec<_> = entities(&world)[1..].iter().map(|entity| entity.kind).collect();
    assert_eq!((player.haste > 0, player.has_shield), (offered.kind == "speed", offered.kind == "shield"));
    assert_eq!(rest, if offered.kind == "split" { vec!["copy"; 2] } else { vec![] });
}

#[test]
fn a_power_up_waits_eleven_seconds_and_the_next_comes_fourteen_later() {
    let mut world = dive(3, "population=0&hazards=0");
    let offered = (0..steps(40.0)).map(|_| {
        wait(&mut world, 1);
        entities(&world).len() > 1
    });
    let spells: Vec<_> = offered.collect::<Vec<_>>().chunk_by(|a, b| a == b).map(<[bool]>::len).collect();
    assert_near(spells[1] as f32, steps(11.0) as f32, 1.0);
    assert_near(spells[2] as f32, steps(14.0) as f32, 1.0);
}

#[test]
fn dying_ends_a_split() {
    let mut world = scene("", &[(900.0, 0.0, 40.0)]);
    empower(&mut world, ItemKind::Split);
    put_on_player(&mut world, 0);
    wait(&mut world, 2);
    assert!(world.lives == 2 && entities(&world).iter().all(|entity| entity.kind != "copy"));
}

#[test]
fn speed_is_two_fifths_more_for_a_while() {
    let mut world = scene("speed=100", &[]);
    empower(&mut world, ItemKind::Speed);
    hold(&mut world, Vec2::X, false, POWER_STEPS - 1);
    assert_near(speed(&world), 140.0, 0.1);
    hold(&mut world, Vec2::X, false, 60);
    assert_near(speed(&world), 100.0, 0.1);
}

#[test]
fn a_shield_absorbs_one_bite() {
    let mut world = scene("", &[(0.0, 0.0, 40.0)]);
    empower(&mut world, ItemKind::Shield);
    wait(&mut world, steps(1.6));
    assert_eq!((world.lives, world.players[0].has_shield), (3, false));
    put_on_player(&mut world, 0);
    wait(&mut world, 1);
    assert_eq!(world.lives, 2);
}

#[test]
fn two_copies_swim_alongside_and_eat_for_the_player() {
    let mut world = scene("fish_speed=0&respawn_delay=30", &[(200.0, 45.0, 6.0), (200.0, -45.0, 6.0)]);
    empower(&mut world, ItemKind::Split);
    hold(&mut world, Vec2::X, false, steps(2.0));
    assert_eq!(world.players[0].meals, 2);
    let copies = |world: &FishWorld| entities(world).iter().filter(|entity| entity.kind == "copy").count();
    assert_eq!(copies(&world), 2);
    wait(&mut world, POWER_STEPS);
    assert_eq!(copies(&world), 0);
}

#[test]
fn a_snapshot_gives_the_velocity_that_each_body_really_had() {
    let mut world = crate::scene::dive(1, "level=7");
    world.players[0].safe = u32::MAX;
    world.players[0].body.at.y = 100.0;
    for _ in 0..300 {
        let (before, is_frozen) = (crate::scene::entities(&world), world.freeze > 0);
        hold(&mut world, Vec2::NEG_Y, false, 1);
        for now in crate::scene::entities(&world).iter().filter(|_| !is_frozen) {
            if let Some(was) = before.iter().find(|was| was.id == now.id) {
                assert!(now.velocity.distance((now.at - was.at) * 60.0) < 0.05, "{now:?}");
            }
        }
    }
    let body = world.players[0].body;
    assert_eq!((body.at.y, body.velocity.y), (body.radius, 0.0));
}
