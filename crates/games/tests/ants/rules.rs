//! The eight core rules, then rocks and the flag.

use pursuit_games::ants::ant::{Activity, Ant, LOOK_EVERY, NOBODY};
use pursuit_games::ants::battle::{Battle, RESTLESS, STALEMATE};
use pursuit_games::ants::caste::Caste::{self, Major, Scout, Soldier, Worker};
use pursuit_games::ants::terrain::Rock;
use pursuit_sim::{Input, Outcome, Rect, Rng, STEP, Team, Vec2, math, vec2};
use strum::VariantArray;

use crate::scenes::*;

use proptest::prelude::*;

const STRAIGHT: &str = "wander=0";
const HARMLESS: &str = "wander=0&worker_bite=0";

fn moving(ant: Ant, x: f32, y: f32) -> Ant {
    Ant { velocity: vec2(x, y), ..ant }
}

fn degrees_between(a: Vec2, b: Vec2) -> f32 {
    math::wrap_angle(math::angle_of(a) - math::angle_of(b)).abs().to_degrees()
}

#[test]
fn a_charge_starts_astray_and_straightens_out_in_formation_with_no_target() {
    let mut ants: Vec<_> =
        (0..12).map(|place| red(Caste::VARIANTS[place % 4], 100.0, 30.0 + 58.0 * place as f32)).collect();
    ants.push(blue(Worker, 880.0, 350.0));
    let mut battle = charging(STRAIGHT, &ants, 1);
    let strays = |battle: &Battle| {
        let stray = |ant: &Ant| degrees_between(ant.velocity, battle.charge_point(ant) - ant.at);
        battle.ants.iter().map(stray).fold(0.0, f32::max)
    };
    assert!((10.0..=27.0).contains(&strays(&battle)));
    for _ in 0..90 {
        run(&mut battle, 1);
        for ant in &battle.ants {
            let goal = battle.charge_point(ant);
            assert_eq!((ant.activity, ant.target), (Activity::Charge, NOBODY));
            assert!((ant.velocity.length() - 72.0).abs() < 0.1, "{ant:?}");
            assert!((goal.x - if ant.team == Team::Red { 960.0 } else { 240.0 }).abs() < 0.01);
            assert!((175.0..=525.0).contains(&goal.y));
        }
    }
    assert!(strays(&battle) < 0.5);
}

#[test]
fn a_charge_ends_in_the_step_that_an_enemy_comes_within_sight() {
    let mut battle = charging("", &[red(Worker, 400.0, 350.0), blue(Major, 800.0, 350.0)], 2);
    while ant(&battle, 0).at.distance(ant(&battle, 1).at) >= 150.0 {
        assert_eq!(ant(&battle, 0).activity, Activity::Charge);
        run(&mut battle, 1);
    }
    assert_eq!((ant(&battle, 0).activity, target_of(&battle, 0)), (Activity::Chase, Some(1)));
}

#[test]
fn a_charge_ends_after_540_of_travel() {
    let mut battle = charging("", &[red(Worker, 200.0, 10.0), blue(Worker, 1000.0, 690.0)], 3);
    run(&mut battle, 448);
    assert_eq!(target_of(&battle, 0), None);
    run(&mut battle, 4);
    assert_eq!(target_of(&battle, 0), Some(1));
}

#[test]
fn front_ranks_start_at_most_800_apart() {
    let battle =
        charging("", &[red(Worker, 10.0, 350.0), red(Worker, 50.0, 350.0), blue(Worker, 1150.0, 350.0)], 1);
    assert_eq!([0, 1, 2].map(|id| ant(&battle, id).at.x), [160.0, 200.0, 1000.0]);
}

#[test]
fn a_chaser_runs_at_full_speed_and_faces_where_it_moves() {
    let mut battle = standing(STRAIGHT, &[chasing(red(Scout, 100.0, 600.0)), blue(Major, 900.0, 100.0)]);
    run(&mut battle, 60);
    let (scout, major) = (ant(&battle, 0), ant(&battle, 1));
    assert!((scout.velocity.length() - 144.0).abs() < 0.5);
    assert!(degrees_between(scout.velocity, major.at - scout.at) < 2.0);
    assert!(degrees_between(scout.velocity, scout.facing) < 2.0);
}

#[test]
fn a_chaser_looks_again_each_quarter_second_and_not_all_at_once() {
    let mut ants: Vec<_> =
        (0..30).map(|place| chasing(red(Worker, 500.0, 50.0 + 20.0 * place as f32))).collect();
    ants.extend([blue(Major, 1100.0, 350.0), blue(Major, 1190.0, 350.0)]);
    let mut battle = charging("", &ants, 4);
    run(&mut battle, 1);
    battle.ants.iter_mut().filter(|ant| ant.id == 31).for_each(|ant| ant.at.x = 400.0);
    battle.reindex();
    let turned = |battle: &Battle| (0..30).filter(|&id| target_of(battle, id) == Some(31)).count();
    run(&mut battle, LOOK_EVERY / 2);
    assert!((5..25).contains(&turned(&battle)));
    run(&mut battle, LOOK_EVERY / 2 + 1);
    assert_eq!(turned(&battle), 30);
}

#[test]
fn a_killer_picks_again_at_once() {
    let mut battle =
        standing("", &[red(Soldier, 300.0, 300.0), blue(Worker, 340.0, 300.0), blue(Worker, 900.0, 300.0)]);
    while battle.counts()[Team::Blue] == 2 {
        run(&mut battle, 1);
    }
    assert_eq!(target_of(&battle, 0), Some(2));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn within_sight_the_target_is_exactly_the_nearest(seed: u32, count in 2..300u32) {
        let mut rng = Rng::new(seed);
        let ants: Vec<_> = (0..count).map(|id| {
            let (team, x) = if id % 2 == 0 { (Team::Red, 0.0) } else { (Team::Blue, 500.0) };
            Ant::new(id, team, rng.pick(Caste::VARIANTS), rng.point_in(Rect::new(x, 0.0, 700.0, 700.0)))
        }).collect();
        let mut battle = standing("", &ants);
        run(&mut battle, 1);
        for ant in &battle.ants {
            let enemies = battle.ants.iter().filter(|other| other.team != ant.team);
            let nearest = enemies.map(|enemy| enemy.at.distance(ant.at)).fold(f32::MAX, f32::min);
            let chosen = battle.ants.get(ant.target as usize).map(|target| target.at.distance(ant.at));
            prop_assert_eq!(chosen, (nearest < 150.0).then_some(nearest));
        }
    }
}

#[test]
fn a_caste_with_chasing_off_takes_no_target_until_nobody_has_died_for_twenty_seconds() {
    let mut battle =
        charging("worker_chases=off", &[red(Worker, 500.0, 280.0), blue(Worker, 700.0, 400.0)], 1);
    for _ in 1..RESTLESS {
        run(&mut battle, 1);
        assert_eq!(target_of(&battle, 0), None);
    }
    run(&mut battle, 1);
    assert_eq!(target_of(&battle, 0), Some(1));
}

#[test]
fn an_ant_slows_to_fight_within_attack_range_of_its_targets_edge() {
    for (query, range, speed) in [("", 32.0, 81.0), ("attack_range=5&close_speed=0.7", 44.0, 63.0)] {
        for (gap, expected) in
            [(range + 0.5, (Activity::Chase, 90.0)), (range - 0.5, (Activity::Fight, speed))]
        {
            let mut battle = standing(query, &[red(Worker, 300.0, 300.0), blue(Major, 300.0 + gap, 300.0)]);
            battle.ants.iter_mut().zip([1, 0]).for_each(|(ant, target)| ant.target = target);
            let wish = battle.wish(&ant(&battle, 0));
            assert_eq!((wish.activity, wish.speed.round()), expected);
        }
    }
}

#[test]
fn wander_turns_an_ant_a_little_and_leaves_its_speed_alone() {
    let mut largest = 0f32;
    for seed in 0..200 {
        let [wandering, straight] = ["", STRAIGHT].map(|query| {
            let mut battle = charging(query, &[red(Worker, 300.0, 300.0), blue(Worker, 900.0, 300.0)], seed);
            run(&mut battle, 1);
            ant(&battle, 0).velocity
        });
        assert!((wandering.length() - straight.length()).abs() < 0.001);
        largest = largest.max(degrees_between(wandering, straight));
    }
    assert!((1.1..1.151).contains(&largest), "{largest}");
}

#[test]
fn overlapping_ants_each_undo_half_the_overlap() {
    let mut battle =
        standing(STRAIGHT, &[red(Worker, 300.0, 344.0), red(Major, 300.0, 356.0), blue(Worker, 900.0, 0.0)]);
    run(&mut battle, 1);
    let pushed = |id| ant(&battle, id).at.y - ant(&battle, id).velocity.y * STEP;
    assert!((pushed(0) - 340.0).abs() < 0.001 && (pushed(1) - 360.0).abs() < 0.001);
}

#[test]
fn friends_that_collide_stop_and_enemies_bounce() {
    for (other, expected) in [(red as fn(_, _, _) -> Ant, 0.0), (blue, -80.0)] {
        let pair =
            [moving(red(Worker, 600.0, 344.1), 0.0, 80.0), moving(other(Worker, 600.0, 356.0), 0.0, -80.0)];
        let mut battle = standing(HARMLESS, &pair);
        run(&mut battle, 1);
        // Steering takes back 13% in the same step.
        assert!((ant(&battle, 0).velocity.y - expected * 0.87).abs() < 3.0, "{:?}", ant(&battle, 0));
    }
}

#[test]
fn knock_back_lasts_several_steps_and_is_capped() {
    let mut battle = standing(
        HARMLESS,
        &[moving(red(Worker, 594.1, 350.0), 90.0, 0.0), moving(blue(Worker, 606.0, 350.0), -900.0, 0.0)],
    );
    for _ in 0..5 {
        run(&mut battle, 1);
        assert!((-180.0..0.0).contains(&ant(&battle, 0).velocity.x), "{:?}", ant(&battle, 0));
    }
}

#[test]
fn fifty_ants_on_one_point_part_and_fight() {
    let ants: Vec<_> = (0..50).map(|id| [red, blue][id % 2](Worker, 600.0, 350.0)).collect();
    let mut battle = standing(STRAIGHT, &ants);
    run(&mut battle, 60);
    for (slot, ant) in battle.ants.iter().enumerate() {
        assert!(
            ant.at.is_finite() && battle.ants[..slot].iter().all(|other| other.at.distance(ant.at) > 2.0)
        );
    }
    finish(&mut battle);
    assert!(battle.counts().into_array().contains(&0));
}

#[test]
fn an_ant_bites_one_enemy_a_cooldown() {
    let mut battle = standing(
        "worker_bite=0&worker_health=1000",
        &[red(Soldier, 600.0, 350.0), blue(Worker, 613.0, 350.0), blue(Worker, 587.0, 350.0)],
    );
    let mut bites = Vec::new();
    for step in 0..1000 {
        run(&mut battle, 1);
        bites.extend(battle.wounds.iter().filter(|wound| wound.team == Team::Blue).map(|_| step));
    }
    assert!(bites.len() >= 5);
    // 3.2 s, give or take a tenth, and perhaps a bounce before they touch again.
    assert!(bites.windows(2).all(|pair| (172..=222).contains(&(pair[1] - pair[0]))), "{bites:?}");
    assert_eq!(ant(&battle, 1).health + ant(&battle, 2).health, 2000.0 - 70.0 * bites.len() as f32);
}

#[test]
fn two_ants_can_kill_each_other_and_that_is_a_draw() {
    let mut battle = standing("", &[red(Soldier, 600.0, 350.0), blue(Soldier, 617.0, 350.0)]);
    run(&mut battle, 1);
    assert_eq!((battle.counts().into_array(), battle.outcome()), ([0, 0], Some(Outcome::Draw)));
}

#[test]
fn a_killer_that_survives_heals() {
    let mut battle = standing("", &[red(Soldier, 600.0, 350.0), blue(Worker, 614.0, 350.0)]);
    battle.ants.iter_mut().for_each(|ant| ant.health = 6.0);
    run(&mut battle, 1);
    assert_eq!((ant(&battle, 0).health, battle.outcome()), (34.0, Some(Outcome::Won)));
}

#[test]
fn a_wall_stops_an_ant_and_turns_it_to_its_target() {
    let mut battle = standing(
        STRAIGHT,
        &[chasing(moving(red(Worker, 7.0, 300.0), -170.0, 0.0)), blue(Major, 200.0, 500.0)],
    );
    run(&mut battle, 1);
    let (worker, major) = (ant(&battle, 0), ant(&battle, 1));
    assert_eq!(worker.at.x, 6.0);
    assert!(degrees_between(worker.velocity, major.at - worker.at) < 1.0);
}

#[test]
fn a_minute_without_a_death_is_a_draw() {
    let mut battle = charging(HARMLESS, &[red(Worker, 500.0, 350.0), blue(Worker, 700.0, 350.0)], 1);
    assert_eq!((finish(&mut battle), battle.step), (Outcome::Draw, STALEMATE));
}

#[test]
fn the_last_ant_is_hunted_down_promptly() {
    let mut ants: Vec<_> =
        (0..8).map(|place| chasing(red(Worker, 30.0, 30.0 + 20.0 * place as f32))).collect();
    ants.push(blue(Worker, 1190.0, 690.0));
    let mut battle = standing("", &ants);
    assert_eq!(finish(&mut battle), Outcome::Won);
    assert!(battle.step < 12 * 60);
}

#[test]
fn ants_find_their_way_round_rocks_and_never_enter_one() {
    let lone = [Rock { centre: vec2(600.0, 350.0), radius: 200.0 }];
    let pass = [0.0, 700.0].map(|y| Rock { centre: vec2(600.0, y), radius: 320.0 });
    for (rocks, y) in [(&lone[..], 350.0), (&pass, 30.0)] {
        let mut battle = standing("", &[chasing(red(Soldier, 200.0, y)), chasing(blue(Worker, 1000.0, y))]);
        battle.terrain.rocks = rocks.into();
        while battle.outcome().is_none() {
            run(&mut battle, 1);
            assert!(
                battle.step < 12 * 60 && battle.ants.iter().all(|ant| battle.terrain.is_clear(ant.at, 5.9))
            );
        }
    }
}

#[test]
fn the_flag_draws_only_the_red_ants_near_it_and_only_while_it_is_up() {
    let mut battle = standing(
        "",
        &[red(Worker, 300.0, 300.0), red(Worker, 300.0, 690.0), blue(Worker, 150.0, 20.0)].map(chasing),
    );
    battle.step(Input::default().pointing(vec2(500.0, 200.0)));
    let heads_for = |battle: &Battle, id, goal: Vec2| {
        degrees_between(battle.wish(&ant(battle, id)).way, goal - ant(battle, id).at) < 1.0
    };
    assert!(heads_for(&battle, 0, battle.flag.at));
    assert!(heads_for(&battle, 1, ant(&battle, 2).at) && heads_for(&battle, 2, ant(&battle, 0).at));

    run(&mut battle, 1);
    assert!(heads_for(&battle, 0, ant(&battle, 2).at));
}

#[test]
fn a_held_direction_carries_the_flag_out_from_the_army() {
    let mut battle = standing("", &[red(Worker, 300.0, 300.0), blue(Worker, 1100.0, 300.0)]);
    (0..60).for_each(|_| battle.step(Input::new(Vec2::Y, false)));
    assert!(battle.flag.at.distance(vec2(300.0, 470.0)) < 1.0 && ant(&battle, 0).at.y > 330.0);
    run(&mut battle, 1);
    assert!(!battle.flag.is_up());
}
