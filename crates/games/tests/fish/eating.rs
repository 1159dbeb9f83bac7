//! Meals, growth, score and the stocking of the sea.

use proptest::prelude::*;
use pursuit_games::Bot;
use pursuit_games::fish::bot::FishBot;
use pursuit_games::fish::meals::{FREEZE_STEPS, TOP_COMBO};
use pursuit_games::fish::neighbours::MOST_IN_A_ROW;
use pursuit_games::fish::player::Life;
use pursuit_games::fish::shoal::LARGEST;
use pursuit_sim::{Vec2, World, steps};

use crate::scene::{assert_near, dive, entities, hold, living, scene, wait};

const STILL: &str = "fish_speed=0&lunge_speed=0";

#[test]
fn a_dive_starts_with_three_lives_at_radius_twelve_among_the_quotas() {
    let world = dive(1, "");
    assert_eq!((world.players[0].body.radius, world.status().lives), (12.0, 3));
    let count = |least: f32, most: f32| {
        living(&world).filter(|fish| (least..=most).contains(&fish.body.radius)).count()
    };
    assert_eq!([count(6.0, 6.5), count(10.0, 28.0), count(28.0, 45.0)], [80, 20, 20]);
}

#[test]
fn a_meal_adds_its_area_and_freezes_the_world() {
    let mut world = scene("", &[(10.0, 0.0, 9.0), (600.0, 0.0, 20.0)]);
    wait(&mut world, 1);
    assert_eq!(world.players[0].body.radius, 15.0);
    let frozen = entities(&world);
    hold(&mut world, Vec2::X, false, FREEZE_STEPS);
    assert_eq!((FREEZE_STEPS, &entities(&world)), (3, &frozen));
    hold(&mut world, Vec2::X, false, 1);
    assert_ne!(entities(&world)[0].at, frozen[0].at);
}

#[test]
fn eating_takes_an_overlap_and_a_tenth_more_radius() {
    for (x, radius, is_eaten) in [(22.0, 10.8, true), (23.0, 10.8, false), (5.0, 11.0, false)] {
        let mut world = scene(STILL, &[(x, 0.0, radius)]);
        wait(&mut world, 1);
        assert_eq!(world.fish[0].is_eaten, is_eaten, "at {x}, of radius {radius}");
    }
    for (radius, life) in [(13.1, Life::Alive), (13.3, Life::Dying)] {
        let mut world = scene(STILL, &[(5.0, 0.0, radius)]);
        wait(&mut world, 1);
        assert_eq!(world.players[0].life, life);
    }
}

#[test]
fn fish_of_a_size_push_gently_apart() {
    let mut world = scene(STILL, &[(500.0, 0.0, 20.0), (510.0, 0.0, 21.0)]);
    let gap = |world: &pursuit_games::fish::world::FishWorld| world.fish[0].body.gap(&world.fish[1].body);
    wait(&mut world, 1);
    assert!((-30.0..-20.0).contains(&gap(&world)));
    wait(&mut world, 40);
    assert_near(gap(&world), 0.0, 0.1);
}

#[test]
fn fifty_fish_and_the_player_on_one_point_part() {
    let mut world = scene("", &[(0.0, 0.0, 12.0); 50]);
    wait(&mut world, 300);
    let all = entities(&world);
    for (index, one) in all.iter().enumerate() {
        assert!(all[..index].iter().all(|other| one.at.distance(other.at) > 12.0));
    }
}

#[test]
fn in_a_pile_each_fish_heeds_a_bounded_few_and_the_pile_still_spreads() {
    let mut world = scene("", &[(700.0, 50.0, 6.0); 1000]);

    let heap = world.fish[0].body.at;
    wait(&mut world, 1);
    let mut heeded = 0;
    world.neighbours.near(heap, 800.0, &mut |_| heeded += 1);
    assert!((MOST_IN_A_ROW..=2 * MOST_IN_A_ROW).contains(&heeded), "{heeded}");
    wait(&mut world, steps(10.0));
    let most_touched = living(&world)
        .map(|one| living(&world).filter(|other| one.body.gap(&other.body) < 0.0).count())
        .max();
    assert!(most_touched < Some(MOST_IN_A_ROW), "{most_touched:?}");
}

#[test]
fn a_fish_is_eaten_once_and_then_takes_no_part() {
    // Two equals overlap one prey, which overlaps a smaller one that neither of them touches.
    let mut world =
        scene(STILL, &[(500.0, -35.0, 30.0), (500.0, 35.0, 30.0), (525.0, 0.0, 16.0), (545.0, 0.0, 6.0)]);
    wait(&mut world, 1);
    let radii: Vec<f32> = living(&world).map(|fish| fish.body.radius).collect();
    assert_eq!(radii, [30.0, 34.0, 6.0]);
}

#[test]
fn a_fish_grows_by_eating_the_player_but_not_by_biting_a_shield() {
    for (radius, has_shield, after) in [(16.0, false, 20.0), (47.0, false, LARGEST), (16.0, true, 16.0)] {
        let mut world = scene(STILL, &[(5.0, 0.0, radius)]);
        world.players[0].has_shield = has_shield;
        wait(&mut world, 1);
        assert_eq!(world.fish[0].body.radius, after);
    }
}

#[test]
fn other_fish_stop_growing_at_forty_eight() {
    let mut world = scene(STILL, &[(500.0, 0.0, 45.0), (510.0, 0.0, 40.0)]);
    wait(&mut world, 1);
    assert_eq!((world.fish[0].body.radius, LARGEST), (48.0, 48.0));
}

#[test]
fn score_follows_area_times_stage_times_combo() {
    let score = |query: &str, cast: &[(f32, f32, f32)]| {
        let mut world = scene(query, cast);
        wait(&mut world, 1);
        world.score
    };
    assert_eq!([score("", &[(0.0, 0.0, 4.0)]), score("", &[(0.0, 0.0, 8.0)])], [4, 16]);
    assert_eq!(score("level=5", &[(0.0, 0.0, 8.0)]), 80);
    assert_eq!(score("", &[(0.0, 0.0, 8.0); 3]), 16 * (1 + 2 + 3));
}

#[test]
fn a_combo_has_a_top_and_lapses_after_two_seconds() {
    let mut world = scene("", &[(0.0, 0.0, 6.0); 12]);
    wait(&mut world, steps(2.0));
    assert_eq!(world.players[0].combo, TOP_COMBO);
    wait(&mut world, 5);
    assert_eq!((world.players[0].combo, world.best_combo), (0, TOP_COMBO));
}

#[test]
fn an_eaten_fish_returns_after_two_seconds_far_away_in_its_band_under_a_new_id() {
    let mut world = scene("", &[(0.0, 0.0, 9.0)]);
    wait(&mut world, steps(2.0));
    assert!(world.fish[0].is_eaten);
    wait(&mut world, 10);
    let back = world.fish[0];
    assert!(!back.is_eaten && back.body.id != 1000 && (6.0..=6.5).contains(&back.body.radius));
    assert!(back.body.at.distance(world.players[0].body.at) > 890.0);
}

#[test]
fn the_sea_grows_to_keep_its_density() {
    let area = |population: u32| dive(1, &format!("population={population}")).size().element_product();
    assert_eq!(area(0), area(120));
    assert_near(area(20_000) / area(120), 20_000.0 / 120.0, 0.1);
}

#[test]
fn no_run_starts_inside_anything_and_an_idle_player_lives_two_seconds() {
    for seed in 0..1000 {
        let mut world = dive(seed, &format!("level={}", seed % 12 + 1));
        let player = world.players[0].body;
        assert!(
            entities(&world)[1..].iter().all(|other| player.reach(other.at) > other.radius),
            "seed {seed}"
        );
        wait(&mut world, steps(2.0));
        assert_eq!(world.lives, 3, "seed {seed}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, failure_persistence: None, ..ProptestConfig::default() })]

    /// The grid finds every meal that a search of all pairs does.
    #[test]
    fn no_fish_swims_on_inside_one_that_could_eat_it(seed: u32) {
        let (mut world, mut bot) = (dive(seed, "hazards=0"), FishBot::new(seed));
        let mut before = Vec::new();
        for _ in 0..600 {
            let was_frozen = world.freeze > 0;
            world.step(bot.steer(&world));
            let bodies: Vec<_> = living(&world).map(|fish| fish.body).collect();
            let pairs = bodies.iter().flat_map(|eater| bodies.iter().map(move |prey| (eater, prey)));
            let meals: Vec<_> = pairs
                .filter(|(eater, prey)| world.params.can_eat(eater, prey) && eater.gap(prey) < -3.0)
                .map(|(eater, prey)| (eater.id, prey.id))
                .collect();
            // Growth can make a new overlap, which the next step settles.
            prop_assert!(was_frozen || meals.iter().all(|meal| !before.contains(meal)));
            before = meals;
        }
    }
}
