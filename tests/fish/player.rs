//! Steering, dashing, lives and power-ups.

use pursuit_arcade::games::fish::player::Life;
use pursuit_arcade::games::fish::things::{Kind, LINGER_STEPS, POWER_STEPS, POWER_UP, WAIT_STEPS};
use pursuit_arcade::games::fish::world::Sea;
use pursuit_arcade::sim::math::PI;
use pursuit_arcade::sim::{Command, Outcome, State, Vec2, World, steps, vec2};

use crate::scene::{assert_near, dive, entities, hold, living, scene, wait};

fn speed(sea: &Sea) -> f32 {
    sea.players[0].body.velocity.length()
}

/// Plays the step in which the player takes a power-up.
fn empower(sea: &mut Sea, kind: Kind) {
    sea.put(POWER_UP, kind, sea.players[0].body.at, LINGER_STEPS);
    wait(sea, 1);
}

fn put_on_player(sea: &mut Sea, slot: usize) {
    sea.fish[slot].body.at = sea.players[0].body.at;
}

#[test]
fn speed_falls_by_fifteen_percent_for_every_five_of_radius() {
    for (radius, expected) in [(12.0, 200.0), (17.0, 170.0), (32.0, 104.4)] {
        let mut sea = scene("speed=200", &[]);
        sea.players[0].body.radius = radius;
        hold(&mut sea, Vec2::X, false, 90);
        assert_near(speed(&sea), expected, 0.1);
    }
}

#[test]
fn a_turn_closes_eight_percent_of_the_shortest_angle_each_step() {
    let mut sea = scene("", &[]);
    hold(&mut sea, Vec2::NEG_Y, false, 1);
    assert_near(sea.players[0].body.heading, -PI / 2.0 * 0.08, 1e-4);

    let mut sea = scene("", &[]);
    hold(&mut sea, Vec2::NEG_X, false, 90);
    assert_near(sea.players[0].body.heading.abs(), PI, 0.01);
}

#[test]
fn a_player_glides_to_rest_and_stops_at_the_walls() {
    let mut sea = scene("", &[]);
    hold(&mut sea, Vec2::X, false, 60);
    wait(&mut sea, 60);
    assert_eq!(speed(&sea), 0.0);
    hold(&mut sea, vec2(1.0, 1.0), false, steps(15.0));
    assert_eq!(sea.players[0].body.at, sea.size() - 12.0);
}

#[test]
fn a_dash_lasts_a_second_and_a_half_and_refills_in_four() {
    let mut sea = scene("speed=200", &[]);
    hold(&mut sea, Vec2::X, true, 88);
    assert_near(speed(&sea), 320.0, 0.1);
    hold(&mut sea, Vec2::X, true, 60);
    assert_near(speed(&sea), 200.0, 0.1);
    wait(&mut sea, 175);
    assert!(sea.players[0].stamina < 1.0);
    wait(&mut sea, 10);
    assert_eq!(sea.players[0].stamina, 1.0);
}

#[test]
fn a_tuned_speed_applies_at_once() {
    let mut sea = scene("", &[]);
    let row =
        pursuit_arcade::games::fish::params::TABLE.iter().position(|param| param.name == "speed").unwrap();
    sea.command(Command::Tune(row, 90.0)).unwrap();
    hold(&mut sea, Vec2::X, false, 90);
    assert_near(speed(&sea), 90.0, 0.1);
}

#[test]
fn a_bitten_player_dies_without_control_then_returns_safe_at_the_start() {
    let mut sea = scene("", &[(-900.0, 0.0, 40.0)]);
    hold(&mut sea, Vec2::X, false, 120);
    put_on_player(&mut sea, 0);
    wait(&mut sea, 1);
    let victim = entities(&sea)[0];
    assert_eq!((victim.state, sea.lives), ("dying", 2));
    hold(&mut sea, Vec2::Y, true, 59);
    assert_eq!(entities(&sea)[0].at, victim.at);

    wait(&mut sea, 1);
    let back = entities(&sea)[0];
    assert_eq!((back.state, back.at, back.id), ("respawning", sea.bounds.centre(), victim.id));
    for _ in 1..steps(1.5) {
        put_on_player(&mut sea, 0);
        wait(&mut sea, 1);
        assert_eq!(sea.players[0].life, Life::Respawning);
    }
    put_on_player(&mut sea, 0);
    wait(&mut sea, 1);
    assert_eq!(sea.lives, 1);
}

#[test]
fn predators_leave_the_place_where_a_player_comes_back() {
    let mut sea = scene("", &[(5.0, 0.0, 45.0), (0.0, 100.0, 44.0)]);
    wait(&mut sea, steps(2.6));
    let player = sea.players[0];
    assert_eq!((player.life, sea.lives), (Life::Alive, 2));
    assert!(living(&sea).all(|fish| player.body.gap(&fish.body) > 120.0));
}

#[test]
fn the_last_life_ends_the_run() {
    let mut sea = scene("lives=1", &[(0.0, 0.0, 40.0)]);
    wait(&mut sea, 60);
    assert_eq!(sea.status().state, State::Playing);
    wait(&mut sea, 1);
    assert_eq!((sea.status().state, sea.lives), (State::Over(Outcome::Lost), 0));
}

#[test]
fn a_meal_gives_half_a_second_of_safety() {
    let mut sea = scene("", &[(0.0, 0.0, 6.0), (0.0, 0.0, 40.0)]);
    let mut lived = 0;
    while sea.lives == 3 {
        put_on_player(&mut sea, 1);
        wait(&mut sea, 1);
        lived += u32::from(sea.freeze == 0);
    }
    assert_near(lived as f32, 30.0, 1.0);
}

#[test]
fn a_power_up_appears_nearby_and_is_taken_by_touch() {
    let mut sea = dive(3, "population=0&hazards=0");
    wait(&mut sea, WAIT_STEPS);
    let offered = entities(&sea)[1];
    assert!(["speed", "shield", "split"].contains(&offered.kind));
    let toward = (offered.at - sea.players[0].body.at).normalize();
    sea.players[0].body.heading = pursuit_arcade::sim::math::angle_of(toward);
    hold(&mut sea, toward, false, steps(2.0));
    let player = sea.players[0];
    let rest: Vec<_> = entities(&sea)[1..].iter().map(|entity| entity.kind).collect();
    assert_eq!((player.haste > 0, player.has_shield), (offered.kind == "speed", offered.kind == "shield"));
    assert_eq!(rest, if offered.kind == "split" { vec!["copy"; 2] } else { vec![] });
}

#[test]
fn a_power_up_waits_eleven_seconds_and_the_next_comes_fourteen_later() {
    let mut sea = dive(3, "population=0&hazards=0");
    let offered = (0..steps(40.0)).map(|_| {
        wait(&mut sea, 1);
        entities(&sea).len() > 1
    });
    let spells: Vec<_> = offered.collect::<Vec<_>>().chunk_by(|a, b| a == b).map(<[bool]>::len).collect();
    assert_near(spells[1] as f32, steps(11.0) as f32, 1.0);
    assert_near(spells[2] as f32, steps(14.0) as f32, 1.0);
}

#[test]
fn dying_ends_a_split() {
    let mut sea = scene("", &[(900.0, 0.0, 40.0)]);
    empower(&mut sea, Kind::Split);
    put_on_player(&mut sea, 0);
    wait(&mut sea, 2);
    assert!(sea.lives == 2 && entities(&sea).iter().all(|entity| entity.kind != "copy"));
}

#[test]
fn speed_is_two_fifths_more_for_a_while() {
    let mut sea = scene("speed=100", &[]);
    empower(&mut sea, Kind::Speed);
    hold(&mut sea, Vec2::X, false, POWER_STEPS - 1);
    assert_near(speed(&sea), 140.0, 0.1);
    hold(&mut sea, Vec2::X, false, 60);
    assert_near(speed(&sea), 100.0, 0.1);
}

#[test]
fn a_shield_absorbs_one_bite() {
    let mut sea = scene("", &[(0.0, 0.0, 40.0)]);
    empower(&mut sea, Kind::Shield);
    wait(&mut sea, steps(1.6));
    assert_eq!((sea.lives, sea.players[0].has_shield), (3, false));
    put_on_player(&mut sea, 0);
    wait(&mut sea, 1);
    assert_eq!(sea.lives, 2);
}

#[test]
fn two_copies_swim_alongside_and_eat_for_the_player() {
    let mut sea = scene("fish_speed=0&respawn_delay=30", &[(200.0, 45.0, 6.0), (200.0, -45.0, 6.0)]);
    empower(&mut sea, Kind::Split);
    hold(&mut sea, Vec2::X, false, steps(2.0));
    assert_eq!(sea.players[0].meals, 2);
    let copies = |sea: &Sea| entities(sea).iter().filter(|entity| entity.kind == "copy").count();
    assert_eq!(copies(&sea), 2);
    wait(&mut sea, POWER_STEPS);
    assert_eq!(copies(&sea), 0);
}

#[test]
fn a_snapshot_gives_the_velocity_that_each_body_really_had() {
    let mut sea = crate::scene::dive(1, "level=7");
    sea.players[0].safe = u32::MAX;
    sea.players[0].body.at.y = 100.0;
    for _ in 0..300 {
        let (before, is_frozen) = (crate::scene::entities(&sea), sea.freeze > 0);
        hold(&mut sea, Vec2::NEG_Y, false, 1);
        for now in crate::scene::entities(&sea).iter().filter(|_| !is_frozen) {
            if let Some(was) = before.iter().find(|was| was.id == now.id) {
                assert!(now.velocity.distance((now.at - was.at) * 60.0) < 0.05, "{now:?}");
            }
        }
    }
    let body = sea.players[0].body;
    assert_eq!((body.at.y, body.velocity.y), (body.radius, 0.0));
}
