//! How the other fish flee, chase, roam, school and lunge.

use pursuit_games::fish::shoal::{Aim, Attack};
use pursuit_games::fish::world::FishWorld;
use pursuit_sim::{Vec2, steps};

use crate::scene::{assert_near, entities, hold, living, scene, wait};

/// The state and target of the first of the `cast`, once it has looked round.
fn first_thought(cast: &[(f32, f32, f32)]) -> (&'static str, Option<u32>) {
    let mut world = scene("fish_speed=0", cast);
    wait(&mut world, 1);
    (entities(&world)[1].state, entities(&world)[1].target)
}

/// Steps until the first fish's attack moves on.
fn phase_length(world: &mut FishWorld) -> u32 {
    let phase = world.fish[0].attack;
    let length = (1..1000).find(|_| {
        world.players[0].body.at = world.fish[0].body.at + Vec2::new(-150.0, 0.0);
        wait(world, 1);
        world.fish[0].attack != phase
    });
    length.unwrap()
}

#[test]
fn fleeing_comes_first_and_is_from_the_largest_in_sight() {
    let cast = [
        (800.0, 0.0, 20.0),
        (850.0, 0.0, 15.0),
        (800.0, 100.0, 25.0),
        (800.0, -290.0, 30.0),
        (1110.0, 0.0, 45.0),
    ];
    assert_eq!(first_thought(&cast), ("flee", Some(1003)));

    let mut world = scene("", &cast);
    wait(&mut world, 1);
    assert!(world.fish[0].body.wish.normalize().dot(Vec2::Y) > 0.99);
}

#[test]
fn a_chase_is_after_the_largest_prey_that_is_worth_it() {
    let hunter = (800.0, 0.0, 36.0);
    assert_eq!(
        first_thought(&[hunter, (900.0, 0.0, 21.0), (800.0, 250.0, 30.0), (700.0, 0.0, 34.0)]),
        ("chase", Some(1002))
    );
    assert_eq!(first_thought(&[hunter, (900.0, 0.0, 20.1)]), ("chase", Some(1001)));
    assert_eq!(first_thought(&[hunter, (900.0, 0.0, 19.9)]), ("roam", None));
    assert_eq!(first_thought(&[hunter, (1101.0, 0.0, 30.0)]), ("roam", None));
}

#[test]
fn fish_flee_and_hunt_the_player_but_the_very_large_ignore_it() {
    assert_eq!(first_thought(&[(250.0, 0.0, 6.0)]), ("flee", Some(1)));
    assert_eq!(first_thought(&[(250.0, 0.0, 20.0)]), ("chase", Some(1)));
    assert_eq!(first_thought(&[(250.0, 0.0, 40.0)]), ("roam", None));
}

#[test]
fn a_roaming_fish_rests_on_arrival_for_half_a_second_to_one() {
    let mut world = scene("sight=0", &[(800.0, 0.0, 12.0)]);
    let (mut rests, mut resting, mut goals) = (Vec::new(), 0, Vec::new());
    for _ in 0..steps(90.0) {
        wait(&mut world, 1);
        let fish = world.fish[0];
        if fish.body.wish == Vec2::ZERO {
            assert!(fish.body.at.distance(fish.goal) < 20.0);
            resting += 1;
        } else if resting > 0 {
            rests.push(std::mem::take(&mut resting));
        }
        goals.push(fish.goal);
    }
    goals.dedup();
    assert!(rests.len() >= 5 && rests.iter().all(|rest| (30..=60).contains(rest)), "{rests:?}");
    assert!((13..60).contains(&goals.len()));
}

#[test]
fn fry_school_and_never_eat_each_other() {
    let mut world =
        scene("", &[(800.0, 0.0, 6.0), (870.0, 0.0, 6.5), (800.0, 70.0, 6.2), (740.0, -40.0, 6.4)]);
    wait(&mut world, steps(30.0));
    assert_eq!(living(&world).count(), 4);
    assert!(living(&world).all(|fish| fish.body.at.distance(world.fish[0].body.at) < 80.0));
}

#[test]
fn a_fleeing_fish_turns_along_a_wall_rather_than_into_it() {
    let mut world = scene("", &[(0.0, 0.0, 6.0)]);
    world.fish[0].body.at = Vec2::new(200.0, 800.0);
    for _ in 0..steps(6.0) {
        world.players[0].body.at = world.fish[0].body.at + Vec2::new(100.0, 10.0);
        wait(&mut world, 1);
        assert!(world.fish[0].aim == Aim::Flee && world.fish[0].body.at.x > 30.0);
    }
    assert!(world.fish[0].body.at.y < 700.0);
}

#[test]
fn a_hunter_warns_within_170_then_lunges_then_rests() {
    let mut world = scene("fish_speed=0", &[(203.0, 0.0, 20.0)]);
    wait(&mut world, 5);
    assert_eq!((world.fish[0].is_hunter, world.fish[0].attack), (true, Attack::Ready));
    world.fish[0].body.at.x -= 2.0;
    wait(&mut world, 1);
    assert_eq!(world.fish[0].attack, Attack::Warning);
    assert_eq!([(); 3].map(|()| phase_length(&mut world)), [steps(0.35), steps(0.9), steps(2.0)]);
}

#[test]
fn lunges_quicken_with_the_stage_and_the_difficulty() {
    for (query, expected) in
        [("", 120.0), ("level=5", 180.0), ("difficulty=easy", 96.0), ("difficulty=hard", 144.0)]
    {
        let mut world = scene(query, &[(195.0, 0.0, 20.0)]);
        wait(&mut world, steps(1.0));
        assert_near(world.fish[0].body.velocity.length(), expected, 1.0);
    }
}

#[test]
fn the_fastest_lunge_catches_a_large_player_who_flees_but_not_one_who_sidesteps() {
    for (escape, lives) in [(Vec2::NEG_X, 2), (Vec2::Y, 3)] {
        let mut world = scene("level=12", &[(200.0, 0.0, 45.0)]);
        world.players[0].body.radius = 36.0;
        wait(&mut world, steps(0.2));
        hold(&mut world, escape, true, steps(1.5));
        assert_eq!(world.lives, lives);
    }
}
