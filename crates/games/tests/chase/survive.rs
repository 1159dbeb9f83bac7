//! The rules of `survive`: the dash, lives, gates, pickups, the multiplier and waves.

use pursuit_games::chase::bot::ChaseBot;
use pursuit_games::chase::chaser::{ARRIVAL, Mood};
use pursuit_games::chase::combat::SHIELD;
use pursuit_games::chase::combo::COOLING;
use pursuit_games::chase::events::Event;
use pursuit_games::chase::item_rules::FREEZE;
use pursuit_games::chase::items::{ItemKind, OPENING};
use pursuit_games::chase::kinds::Kind;
use pursuit_games::chase::params::SURVIVE;
use pursuit_games::chase::upgrades::Upgrades;
use pursuit_games::chase::world::{Carried, ChaseWorld};
use pursuit_games::{Bot, Command, Commanded};
use pursuit_sim::{Checkpoint, Outcome, Setup, State, Vec2, World, math, vec2};

use crate::scene::*;

fn resumed(checkpoint: Option<Checkpoint>) -> ChaseWorld {
    ChaseWorld::new(&Setup { resume: checkpoint, ..setup(SURVIVE, 1, "") })
}

/// Runs down the clock with a hero that cannot be hurt.
fn outlast(world: &mut ChaseWorld) {
    world.hero.shield = u32::MAX;
    wait(world, 4000);
}

#[test]
fn a_dash_needs_a_fresh_press_and_a_charge() {
    let mut world = empty();
    world.hero.at.x = 20.0;
    dash(&mut world, Vec2::X, 5);
    assert!(world.hero.velocity.x > 750.0);
    dash(&mut world, Vec2::X, 50);
    assert!(world.hero.velocity.x < 310.0 && world.hero.dashes > 2.0);
    world.hero.dashes = 0.5;
    wait(&mut world, 1);
    dash(&mut world, Vec2::X, 1);
    assert!(!world.hero.is_dashing());
    wait(&mut world, 110);
    dash(&mut world, Vec2::X, 1);
    assert!(world.hero.is_dashing());
}

#[test]
fn a_dash_passes_through_a_chaser_as_a_close_call() {
    let mut world = empty();
    let id = add(&mut world, Kind::Dart, MIDDLE + vec2(80.0, 0.0), 0.0);
    dash(&mut world, Vec2::X, 30);
    assert!(find(&world, id).is_some());
    assert_eq!((world.progress.lives, world.progress.close_calls), (3, 1));
}

#[test]
fn a_touch_costs_one_life_and_the_multiplier_then_clears_and_shields() {
    let mut world = empty();
    world.combo.bonus = 5;
    for x in [10.0, -10.0, 150.0] {
        add(&mut world, Kind::Dart, MIDDLE + vec2(x, 0.0), 0.0);
    }
    wait(&mut world, 30);
    assert_eq!((world.progress.lives, world.combo.multiplier(), world.progress.score), (2, 1, 0));
    assert!(world.horde.chasers.is_empty());
    add(&mut world, Kind::Dart, MIDDLE, 0.0);
    wait(&mut world, SHIELD - 31);
    assert_eq!(world.progress.lives, 2);
    wait(&mut world, 3);
    assert_eq!(world.progress.lives, 1);
}

#[test]
fn a_gate_blasts_what_follows_close_behind_and_a_big_blast_raises_the_multiplier() {
    let mut world = empty();
    world.drop_item(ItemKind::Gate, MIDDLE + vec2(60.0, 0.0));
    for index in 0..8 {
        add(&mut world, Kind::Dart, MIDDLE + vec2(-70.0, index as f32 * 25.0 - 90.0), 0.0);
    }
    let far = add(&mut world, Kind::Dart, MIDDLE - vec2(165.0, 0.0), 0.0);
    wait(&mut world, OPENING);
    assert_eq!(world.horde.chasers.len(), 9);
    fly(&mut world, Vec2::X, 40);
    assert_eq!(world.horde.chasers.iter().map(|chaser| chaser.id).collect::<Vec<_>>(), [far]);
    assert_eq!((world.progress.best_blast, world.combo.multiplier()), (8, 2));
    assert!(world.progress.score >= 80 && world.items.iter().all(|item| item.kind != ItemKind::Gate));
}

#[test]
fn the_fastest_dash_cannot_jump_a_gate() {
    for distance in 120..150 {
        let mut world = empty();
        world.params.speed = 600.0;
        world.drop_item(ItemKind::Gate, MIDDLE);
        world.hero.at = MIDDLE - math::direction(world.items[0].angle()).perp() * distance as f32;
        wait(&mut world, OPENING);
        let through = (MIDDLE - world.hero.at).normalize();
        dash(&mut world, through, 10);
        assert!(world.items.is_empty());
    }
}

#[test]
fn a_used_gate_is_replaced() {
    let mut world = survive(1, "spawns=0");
    world.items.remove(0);
    wait(&mut world, 100);
    assert_eq!(world.items.iter().filter(|item| item.kind == ItemKind::Gate).count(), 4);
}

#[test]
fn a_near_miss_raises_the_multiplier_which_then_cools() {
    for (offset, multiplier) in [(35.0, 2), (60.0, 1)] {
        let mut world = empty();
        add(&mut world, Kind::Dart, MIDDLE + vec2(100.0, offset), 0.0);
        fly(&mut world, Vec2::X, 50);
        assert_eq!(world.combo.multiplier(), multiplier);
        world.drop_item(ItemKind::Gem, world.hero.at);
        let before = world.progress.score;
        wait(&mut world, COOLING);
        assert_eq!((world.progress.score - before, world.combo.multiplier()), (20 * multiplier, 1));
    }
}

#[test]
fn a_nova_blasts_a_wide_circle() {
    let mut world = empty();
    let [near, far] = [330.0, 380.0].map(|x| add(&mut world, Kind::Dart, MIDDLE + vec2(x, 0.0), 0.0));
    world.drop_item(ItemKind::Nova, MIDDLE);
    wait(&mut world, 30);
    assert!(find(&world, near).is_none() && find(&world, far).is_some());
}

#[test]
fn frozen_chasers_stand_still_shatter_at_a_touch_and_thaw() {
    let mut world = empty();
    let [near, far] = [100.0, -500.0].map(|x| add(&mut world, Kind::Dart, MIDDLE + vec2(x, 0.0), 150.0));
    world.drop_item(ItemKind::Freeze, MIDDLE);
    fly(&mut world, Vec2::X, 40);
    assert!(find(&world, near).is_none() && world.progress.lives == 3);
    assert_eq!((get(&world, far).mood, get(&world, far).velocity), (Mood::Frozen, Vec2::ZERO));
    wait(&mut world, FREEZE - 38);
    assert!(get(&world, far).velocity.x > 149.0);
}

#[test]
fn a_decoy_draws_the_horde_for_a_while() {
    let mut world = empty();
    let id = add(&mut world, Kind::Dart, MIDDLE - vec2(300.0, 0.0), 150.0);
    world.drop_item(ItemKind::Decoy, MIDDLE);
    fly(&mut world, Vec2::NEG_Y, 200);
    assert!(get(&world, id).mood == Mood::Touching && get(&world, id).gap_to(MIDDLE) < 12.0);
    wait(&mut world, 60);
    assert!(get(&world, id).velocity.y < -100.0);
}

#[test]
fn spawns_are_announced_and_never_on_top_of_the_hero() {
    let (mut world, mut bot) = (survive(2, "level=10&lives=99"), ChaseBot::new(2));
    let mut ages = vec![0; 8000];
    while world.state == State::Playing {
        for chaser in &world.horde.chasers {
            let (age, gap) = (&mut ages[chaser.id as usize], chaser.gap_to(world.hero.at));
            if chaser.mood == Mood::Arriving {
                assert!(*age > 0 || gap > 100.0, "announced {gap} away");
                *age += 1;
            } else if *age != u32::MAX {
                assert!(*age >= ARRIVAL && gap > 80.0, "arrived {gap} away after {age} steps");
                *age = u32::MAX;
            }
        }
        world.step(bot.steer(&world));
    }
    assert!(ages.iter().filter(|&&age| age == u32::MAX).count() > 500);
}

#[test]
fn an_idle_hero_lives_two_seconds_from_any_start() {
    for seed in 0..1000 {
        let mut world = survive(seed, if seed % 20 == 0 { "level=10&difficulty=hard" } else { "" });
        wait(&mut world, 120);
        assert_eq!(world.progress.lives, 3, "seed {seed}");
    }
}

#[test]
fn ten_waves_take_about_six_minutes_and_grow_from_three_chasers_to_hundreds() {
    let mut world = survive(1, "");
    assert_eq!(world.horde.chasers.len(), 3);
    for wave in 1..10 {
        outlast(&mut world);
        assert_eq!((world.state, world.status().level, world.choices().len()), (State::Setup, wave + 1, 3));
        world.command(Command::Proceed).unwrap();
    }
    assert!(world.horde.chasers.len() >= 280);
    outlast(&mut world);
    assert_eq!(world.state, State::Over(Outcome::Won));
    assert!((330..390).contains(&(world.progress.steps / 60)));

    let mut endless = resumed(world.checkpoints().sequel);
    assert_eq!(
        (endless.state, endless.progress, endless.upgrades),
        (State::Setup, world.progress, world.upgrades)
    );
    for _ in 0..6 {
        endless.command(Command::Proceed).unwrap();
        endless.wave.age = endless.wave.length() - 1;
        wait(&mut endless, 100);
    }
    assert_eq!((endless.state, endless.status().level), (State::Playing, 17));
}

#[test]
fn a_new_kind_joins_in_each_of_the_first_four_waves() {
    for wave in 1..=4 {
        let mut world = survive(1, &format!("level={wave}"));
        world.hero.shield = u32::MAX;
        wait(&mut world, 240);
        let newest = world.horde.chasers.iter().map(|chaser| chaser.kind.breed().first_wave).max();
        assert_eq!(newest, Some(wave));
    }
}

#[test]
fn a_cleared_wave_is_swept_away_and_hurts_no_more() {
    let mut world = survive(1, "level=6");
    world.wave.age = world.wave.length() - 1;
    wait(&mut world, 1);
    assert!(world.events.contains(&Event::Cleared));
    add(&mut world, Kind::Dart, MIDDLE, 100.0);
    wait(&mut world, 80);
    assert!(world.horde.chasers.is_empty() && world.progress.lives == 3);
}

#[test]
fn difficulty_changes_numbers_and_speed() {
    let [easy, normal, hard] =
        ["easy", "normal", "hard"].map(|name| survive(1, &format!("level=8&difficulty={name}")));
    assert!(
        easy.horde.chasers.len() < normal.horde.chasers.len()
            && normal.horde.chasers.len() < hard.horde.chasers.len()
    );
    assert!(easy.pace() < normal.pace() && normal.pace() < hard.pace());
}

#[test]
fn a_checkpoint_resumes_with_the_same_offer_and_then_the_same_wave() {
    let mut world = survive(1, "");
    outlast(&mut world);
    assert_eq!(resumed(world.checkpoints().level_start).choices(), world.choices());
    world.command(Command::Choose(7)).unwrap();
    assert_eq!(world.state, State::Setup);
    world.command(Command::Choose(2)).unwrap();
    let places = |world: &ChaseWorld| world.horde.chasers.iter().map(|chaser| chaser.at).collect::<Vec<_>>();
    let (at_start, progress) = (places(&world), world.progress);
    wait(&mut world, 300);
    let again = resumed(world.checkpoints().level_start);
    assert_eq!((places(&again), again.progress, again.upgrades), (at_start, progress, world.upgrades));
}

#[test]
fn any_checkpoint_can_be_played() {
    let most = u32::MAX;
    let mut world = resumed(Some(Checkpoint::new(
        most,
        most,
        Some(most),
        &Carried {
            upgrades: Upgrades(most),
            has_offer: true,
            steps: most,
            kills: most,
            close_calls: most,
            best_blast: most,
        },
    )));
    dash(&mut world, Vec2::X, 600);
    assert!(world.progress.score == most && world.horde.chasers.iter().all(|chaser| chaser.at.is_finite()));
}

#[test]
fn the_same_seed_plays_the_same_run() {
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let (mut world, mut bot) = (survive(seed, "level=5&lives=9"), ChaseBot::new(1));
        (0..900).for_each(|_| world.step(bot.steer(&world)));
        world.checksum()
    });
    assert!(first == again && first != other);
}
