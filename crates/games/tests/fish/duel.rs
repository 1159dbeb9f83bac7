//! Two players in one sea.

use pursuit_games::Bot;
use pursuit_games::fish::bot::FishBot;
use pursuit_games::fish::params::DUEL;
use pursuit_games::fish::player::{LEASH, Life, TRUCE_STEPS};
use pursuit_games::fish::world::FishWorld;
use pursuit_sim::{Input, Outcome, Team, Vec2, World, steps};

use crate::scene::{assert_near, entities, setup, staged, wait};

#[test]
fn each_player_has_a_team_and_its_own_input_and_neither_can_leave_the_other() {
    let mut world = staged(DUEL, "", &[]);
    for _ in 0..steps(6.0) {
        world.step([Input::new(Vec2::NEG_X, false), Input::default()]);
    }
    let [red, blue] = entities(&world)[..] else { panic!("a duel has two players") };
    assert_eq!((red.team, blue.team), (Some(Team::Red), Some(Team::Blue)));
    assert_eq!(blue.at, world.bounds.centre() + Vec2::X * 120.0);
    assert_near(red.at.distance(blue.at), LEASH, 0.01);
    assert_near(red.velocity.dot((red.at - blue.at) / LEASH), 0.0, 0.01);
}

#[test]
fn the_first_to_the_target_wins() {
    let (left, right) = ((-120.0, 0.0, 6.0), (120.0, 0.0, 6.0));
    for (cast, outcome) in [
        (&[left, right][..], None),
        (&[left, left, right], Some(Outcome::Won)),
        (&[left, right, right], Some(Outcome::Lost)),
        (&[left, left, right, right], Some(Outcome::Draw)),
    ] {
        let mut world = staged(DUEL, "target=2", cast);
        wait(&mut world, 1);
        assert_eq!(world.outcome, outcome);
    }
}

#[test]
fn the_larger_eats_the_smaller_who_comes_back_small_and_near() {
    for larger in [0, 1] {
        let mut world = staged(DUEL, "", &[]);
        wait(&mut world, TRUCE_STEPS);
        world.players[1].body.at = world.players[0].body.at;
        (world.players[larger].body.radius, world.players[1 - larger].body.radius) = (24.0, 18.0);
        wait(&mut world, 1);
        assert_eq!((world.players[larger].body.radius, world.players[larger].meals), (30.0, 1));
        assert_eq!(world.players[1 - larger].life, Life::Dying);
        wait(&mut world, steps(3.0));
        let (eater, victim) = (world.players[larger], world.players[1 - larger]);
        assert_eq!((victim.life, victim.body.radius), (Life::Alive, 12.0));
        assert_near(victim.body.at.distance(eater.body.at), 240.0, 0.1);
    }
}

#[test]
fn nobody_is_eaten_in_the_first_four_seconds() {
    let mut world = staged(DUEL, "", &[]);
    world.players[0].body.radius = 24.0;
    let eaten_at = (1..1000).find(|_| {
        world.players[1].body.at = world.players[0].body.at;
        wait(&mut world, 1);
        world.players[1].life == Life::Dying
    });
    assert_eq!(eaten_at, Some(steps(4.0)));
}

#[test]
fn equals_only_jostle() {
    let mut world = staged(DUEL, "", &[]);
    world.players[1].body.at = world.players[0].body.at;
    wait(&mut world, 60);
    assert_near(world.players[0].body.at.distance(world.players[1].body.at), 24.0, 0.1);
}

#[test]
fn the_bot_plays_both_sides_to_an_end() {
    let (mut world, mut bot) = (FishWorld::new(&setup(DUEL, 2, "")), FishBot::new(2));
    let has_ended = (0..steps(400.0)).any(|_| {
        world.step(bot.steer(&world));
        world.outcome.is_some()
    });
    assert!(has_ended && world.players.iter().all(|player| player.meals > 5));
    assert_eq!((world.stage, world.checkpoints().level_start, world.checkpoints().sequel), (1, None, None));
}
