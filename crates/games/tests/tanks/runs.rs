//! Whole stages and runs.

use std::collections::BTreeMap;

use pursuit_games::tanks::bot::TanksBot;
use pursuit_games::tanks::geometry::WAYS;
use pursuit_games::tanks::map::{STARTS, Terrain};
use pursuit_games::tanks::mind::Intent;
use pursuit_games::tanks::params::{COOP, SOLO};
use pursuit_games::tanks::world::{INTERLUDE, TanksWorld};
use pursuit_games::{Bot, Tiled};
use pursuit_sim::{Input, Inputs, Outcome, Rng, Setup, State, Vec2, World, steps};

use crate::scene::*;

/// Plays a stage by the bot or by mashing keys. [`play_stage`] checks for overlaps at every step.
pub fn play_seeded(seed: u32) -> (Option<Outcome>, u32) {
    let mut world = TanksWorld::new(&setup(
        [SOLO, COOP][seed as usize / 2 % 2],
        seed,
        &format!("level={}", seed % 25 + 1),
    ));
    if seed.is_multiple_of(2) {
        return bot_plays_stage(&mut world, seed);
    }
    let (mut rng, mut inputs) = (Rng::new(seed), Inputs::default());
    play_stage(&mut world, &mut |_| {
        if rng.chance(0.1) {
            inputs[rng.below(2) as usize] = Input::new(rng.pick(&WAYS), rng.chance(0.5));
        }
        inputs
    })
}

#[test]
fn stages_end_with_no_tank_ever_in_a_wall_or_another_tank() {
    for seed in 0..50 {
        assert!(play_seeded(seed).0.is_some(), "seed {seed}");
    }
}

#[test]
fn crowds_of_fast_tanks_never_overlap_either() {
    for seed in 0..6 {
        let query =
            "level=11&max_alive=16&spawn_interval=0.1&fast_speed=400&armor_speed=333.3&player_speed=400";
        assert!(bot_plays_stage(&mut solo(seed, query), seed).0.is_some());
    }
}

/// The most steps that an enemy spends on one spot in a stage, unless it is frozen, aiming or breaching,
/// and the most in which it moves without leaving one. It also checks that no tank moves diagonally.
fn longest_stay(level: u32, seed: u32) -> (u32, u32) {
    let mut world = solo(seed, &format!("level={level}&lives=9&base_health=6"));
    let (mut bot, mut stays, mut longest) = (TanksBot::new(seed), BTreeMap::new(), (0, 0));
    play_stage(&mut world, &mut |world| {
        let battle = &world.battle;
        assert!(battle.tanks.iter().all(|tank| tank.velocity.element_product() == 0.0));
        for enemy in battle.enemies() {
            let (spot, stayed, stirred) = stays.entry(enemy.id).or_insert((enemy.at, 0, 0));
            let is_excused = battle.freeze > 0 || matches!(enemy.mind.intent, Intent::Aim | Intent::Breach);
            if is_excused || enemy.at.distance(*spot) > 8.0 {
                (*spot, *stayed, *stirred) = (enemy.at, 0, 0);
            }
            *stayed += 1;
            *stirred += u32::from(enemy.velocity != Vec2::ZERO);
            longest = (longest.0.max(*stayed), longest.1.max(*stirred));
        }
        bot.steer(world)
    });
    longest
}

#[test]
fn no_enemy_stays_on_one_spot_for_long_on_a_stage_with_ice() {
    let has_ice = |level: &u32| count(&solo(1, &format!("level={level}")).battle, Terrain::Ice) > 0;
    let levels: Vec<u32> = (1..=12).filter(has_ice).collect();
    assert!(levels.contains(&12));
    for level in levels {
        for seed in 0..8 {
            // Most turns are toward the base, so a rover can take many tries to leave a dead end.
            let (stayed, stirred) = longest_stay(level, seed);
            assert!(
                stayed < steps(15.0) && stirred < steps(1.5),
                "level {level}, seed {seed}: {stayed}, {stirred}"
            );
        }
    }
}

#[test]
fn an_idle_player_loses() {
    for seed in 0..10 {
        let mut world = solo(seed, "");
        let (_, played) = play_stage(&mut world, &mut |_| Inputs::default());
        assert!(world.status().state == State::Over(Outcome::Lost) && played > 120, "seed {seed}");
    }
}

#[test]
fn the_bot_clears_the_first_stage() {
    let cleared = (0..10).filter(|&seed| bot_plays_stage(&mut solo(seed, ""), seed).0 == Some(Outcome::Won));
    assert!(cleared.count() >= 8);
}

#[test]
fn a_cleared_stage_gives_stars_and_the_next_resumes_exactly_from_its_checkpoint() {
    let mut world = solo(1, "");
    assert_eq!(bot_plays_stage(&mut world, 1).0, Some(Outcome::Won));
    let stars = world.battle.stars() as u8;
    for _ in 0..INTERLUDE {
        world.step(Inputs::default());
    }
    assert_eq!(
        (world.status().level, world.status().score, &world.results().stars[..2]),
        (2, 2200, [stars, 0].as_slice())
    );
    let mut resumed =
        TanksWorld::new(&Setup { resume: world.checkpoints().level_start, ..setup(SOLO, 1, "") });
    assert_eq!(bot_plays_stage(&mut resumed, 1), bot_plays_stage(&mut world, 1));
    assert_eq!((resumed.status(), resumed.tiles()), (world.status(), world.tiles()));
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let play = |seed| {
        let (mut world, mut bot) = (solo(seed, "level=9"), TanksBot::new(seed));
        for _ in 0..1500 {
            world.step(bot.steer(&world));
        }
        world.checksum()
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn two_players_steer_apart_share_lives_and_cannot_hurt_each_other() {
    let mut battle = TanksWorld::new(&setup(COOP, 1, "spawn_shield=0")).battle;
    battle.spawner.wait = NEVER;
    battle.step([Input::default(), Input::new(Vec2::NEG_Y, false)]);
    assert!(battle.tanks[0].at == STARTS[0] && battle.tanks[1].at.y < STARTS[1].y);
    battle.tanks[1].at = STARTS[0] - Vec2::Y * 64.0;
    hold(&mut battle, Vec2::ZERO, true, 120);
    assert_eq!((battle.lives, battle.tanks[1].health), (3, 2));
    battle.tanks[1].health = 0;
    idle(&mut battle, 1);
    assert_eq!((battle.lives, battle.tanks[1].at), (2, STARTS[1]));
}

#[test]
fn difficulty_changes_the_enemy_and_the_base() {
    let [easy, normal, hard] =
        ["easy", "normal", "hard"].map(|name| solo(1, &format!("difficulty={name}")).battle);
    assert!(easy.pace().reload > normal.pace().reload && normal.pace().reload > hard.pace().reload);
    assert_eq!([easy.base_health, normal.base_health, hard.base_health], [4, 2, 1]);
}
