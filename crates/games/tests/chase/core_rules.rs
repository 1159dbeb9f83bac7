//! The rules that both modes share.

use pursuit_games::chase::arena::ARENA;
use pursuit_games::chase::chaser::Mood;
use pursuit_games::chase::kinds::Kind;
use pursuit_games::chase::world::ChaseWorld;
use pursuit_sim::params::Value;
use pursuit_sim::{Input, Rect, Rng, STEP, Vec2, math, vec2};

use crate::scene::*;

const CORNERS: [Vec2; 4] = [Vec2::ZERO, vec2(ARENA.x, 0.0), vec2(0.0, ARENA.y), ARENA];

/// The median distance to the nearest neighbour, as a share of the median body's width.
pub fn spacing(world: &ChaseWorld) -> f32 {
    let chasers = &world.horde.chasers;
    let nearest = chasers.iter().map(|one| {
        let others = chasers.iter().filter(|other| other.id != one.id);
        others.map(|other| other.at.distance(one.at)).fold(f32::MAX, f32::min)
    });
    median(nearest.collect()) / median(chasers.iter().map(|chaser| chaser.radius * 2.0).collect())
}

#[test]
fn a_chaser_moves_along_the_unit_vector_at_its_own_speed() {
    let exact = [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X];
    for (index, bearing) in
        exact.into_iter().chain((1..7).map(|angle| math::direction(angle as f32))).enumerate()
    {
        let (mut world, speed) = (alone_at(MIDDLE), 60.0 + 40.0 * index as f32);
        let id = add(&mut world, Kind::Dart, MIDDLE + bearing * 300.0, speed);
        wait(&mut world, 30);
        assert!(get(&world, id).at.distance(MIDDLE + bearing * (300.0 - speed / 2.0)) < 0.01);
        assert!(get(&world, id).velocity.distance(bearing * -speed) < 0.02);
    }
}

#[test]
fn a_chaser_exactly_above_comes_straight_down_and_stops_without_jitter() {
    let mut world = alone_at(MIDDLE);
    let id = add(&mut world, Kind::Dart, MIDDLE - vec2(0.0, 200.0), 420.0);
    for _ in 0..120 {
        wait(&mut world, 1);
        let chaser = get(&world, id);
        assert!(chaser.at.x == MIDDLE.x && chaser.velocity.y >= 0.0);
        assert!(chaser.gap_to(MIDDLE) > world.hero.radius - 0.5);
    }
    assert_eq!((get(&world, id).mood, get(&world, id).velocity), (Mood::Touching, Vec2::ZERO));
}

#[test]
fn a_chaser_exactly_on_the_hero_stays_put() {
    for kind in [Kind::Dart, Kind::Weaver, Kind::Mite, Kind::Saw] {
        let mut world = alone_at(MIDDLE);
        let id = add(&mut world, kind, MIDDLE, 420.0);
        wait(&mut world, 60);
        let chaser = get(&world, id);
        assert_eq!((chaser.at, chaser.velocity, chaser.wish), (MIDDLE, Vec2::ZERO, Vec2::ZERO));
    }
}

#[test]
fn a_stopped_chaser_goes_on_at_its_own_speed_once_they_part() {
    let mut world = alone_at(MIDDLE);
    let id = add(&mut world, Kind::Dart, MIDDLE - vec2(60.0, 0.0), 200.0);
    wait(&mut world, 30);
    assert_eq!(get(&world, id).mood, Mood::Touching);
    fly(&mut world, Vec2::X, 20);
    assert_eq!(get(&world, id).mood, Mood::Hunting);
    assert!((get(&world, id).velocity.length() - 200.0).abs() < 0.02);
}

#[test]
fn every_chaser_that_touches_the_hero_stops_dead_in_any_crowd() {
    for (seed, chasers) in (1..).zip([10, 50, 200]) {
        for steering in ["direct", "intercept", "surround"] {
            let query = format!("chasers={chasers}&steering={steering}");
            for mut world in [still_swarm(seed, &query), swarm(seed, &query)] {
                let mut touches = 0;
                for _ in 0..900 {
                    let before = world.horde.chasers.clone();
                    wait(&mut world, 1);
                    for was in
                        before.iter().filter(|was| was.gap_to(world.hero.at) < world.hero.radius - 1e-3)
                    {
                        let now = get(&world, was.id);
                        assert_eq!(
                            (now.at, now.velocity, now.mood),
                            (was.at, Vec2::ZERO, Mood::Touching),
                            "{query}"
                        );
                        touches += 1;
                    }
                }
                assert!(touches > 0, "{query}");
            }
        }
    }
}

#[test]
fn a_chaser_leaves_any_corner_at_once_and_at_full_speed() {
    for corner in CORNERS {
        let mut world = alone_at(MIDDLE);
        let id = add(&mut world, Kind::Dart, corner, 120.0);
        let wanted = (MIDDLE - get(&world, id).at).normalize() * 120.0;
        wait(&mut world, 1);
        assert!(get(&world, id).velocity.distance(wanted) < 0.02);
    }
}

#[test]
fn every_kind_follows_a_wall_to_a_hero_in_a_corner() {
    for corner in CORNERS {
        for kind in [Kind::Dart, Kind::Weaver, Kind::Mite] {
            let mut world = alone_at(Rect::sized(ARENA).grown(-20.0).hold(corner));
            let id = add(&mut world, kind, vec2(MIDDLE.x, corner.y), 300.0);
            for _ in 0..240 {
                let before = get(&world, id).gap_to(world.hero.at);
                wait(&mut world, 1);
                assert!(get(&world, id).gap_to(world.hero.at) <= before);
            }
            assert_eq!(get(&world, id).mood, Mood::Touching);
        }
    }
}

#[test]
fn the_hero_slides_along_a_wall_and_leaves_it_freely() {
    let mut world = empty();
    fly(&mut world, Vec2::Y, 120);
    fly(&mut world, Vec2::ONE, 60);
    assert_eq!(world.hero.at.y, ARENA.y - world.hero.radius);
    assert!(world.hero.velocity.x > 200.0);
    // From the step in which it heads away, the wall takes nothing from it.
    for _ in 0..40 {
        fly(&mut world, Vec2::NEG_Y, 1);
        let free = world.hero.glide.velocity();
        assert!(free.y > 0.0 || world.hero.velocity.distance(free) < 0.1);
    }
    assert!(world.hero.velocity.y < -290.0);
}

#[test]
fn the_hero_closes_8_percent_of_a_turn_each_step_as_a_fish_does() {
    let turning = pursuit_games::fish::GAME.params.iter().find(|param| param.name == "turning");
    assert_eq!(turning.unwrap().default, Value::Number(0.08));
    let mut world = empty();
    for step in 1..30 {
        fly(&mut world, Vec2::Y, 1);
        let left = 1.0 - world.hero.glide.heading / std::f32::consts::FRAC_PI_2;
        assert!((left - pursuit_sim::math::pow(0.92, step as f32)).abs() < 1e-4);
    }
}

#[test]
fn everything_stays_inside_the_arena() {
    let mut rng = Rng::new(5);
    for mut world in [swarm(1, "chasers=300&steering=surround"), survive(1, "level=9&lives=99")] {
        for _ in 0..30 {
            let input = Input::new(rng.direction(), rng.chance(0.3));
            for _ in 0..60 {
                hold(&mut world, input, 1);
                assert!(Rect::sized(ARENA).grown(-world.hero.radius).contains(world.hero.at));
                assert!(world.horde.chasers.iter().all(|chaser| chaser.bounds(ARENA).contains(chaser.at)));
            }
        }
    }
}

#[test]
fn two_hundred_on_a_still_hero_keep_apart_and_settle() {
    for (seed, steering) in [(1, "direct"), (2, "direct"), (3, "intercept"), (4, "surround")] {
        let mut world = still_swarm(seed, &format!("chasers=200&steering={steering}"));
        for _ in 0..20 {
            wait(&mut world, 60);
            assert!(spacing(&world) > 0.8, "{}", spacing(&world));
        }
        let stirring =
            median(world.horde.chasers.iter().map(|chaser| chaser.velocity.length() * STEP).collect());
        println!("{steering}: spacing {}, stirring {stirring}", spacing(&world));
        assert!(stirring < 0.25, "{stirring} units a step");
    }
}

#[test]
fn a_pile_keeps_apart_in_a_corner_and_when_thousands_deep() {
    let mut cornered = still_swarm(1, "chasers=200");
    cornered.hero.at = Vec2::splat(20.0);
    for mut world in [cornered, still_swarm(1, "chasers=3000")] {
        wait(&mut world, 1200);
        println!("{}", spacing(&world));
        assert!(spacing(&world) > 0.8, "{}", spacing(&world));
    }
}

#[test]
fn a_horde_behind_a_moving_hero_flows_without_jitter() {
    for query in ["chasers=200", "chasers=3000"] {
        let mut world = swarm(1, query);
        wait(&mut world, 900);
        let (mut reversals, mut before) = (0, vec![Vec2::ZERO; 3002]);
        for _ in 0..100 {
            wait(&mut world, 1);
            for chaser in &world.horde.chasers {
                let stride = chaser.velocity * STEP;
                // Half a unit one way, then half a unit back.
                reversals +=
                    u32::from(stride.dot(std::mem::replace(&mut before[chaser.id as usize], stride)) < -0.25);
            }
        }
        let share = reversals as f32 / (100 * world.horde.chasers.len()) as f32;
        println!("{query}: reversals {share}");
        assert!(share < 0.01 && spacing(&world) > 0.8, "{share}, {}", spacing(&world));
    }
}

#[test]
fn without_separation_the_horde_collapses() {
    let mut world = still_swarm(1, "chasers=200&separation=off");
    wait(&mut world, 1200);
    assert!(spacing(&world) < 0.2);
}

#[test]
fn fifty_and_their_target_on_one_point_part() {
    for spot in [MIDDLE, Vec2::splat(20.0)] {
        let mut world = alone_at(spot);
        for _ in 0..50 {
            add(&mut world, Kind::Dart, spot, 200.0);
        }
        wait(&mut world, 300);
        assert!(world.horde.chasers.iter().all(|chaser| chaser.at.is_finite()));
        let mut on_hero = world.horde.chasers.iter().filter(|chaser| chaser.gap_to(spot) < world.hero.radius);
        assert!(on_hero.all(|chaser| chaser.velocity == Vec2::ZERO));
        assert!(spacing(&world) > 0.8, "{}", spacing(&world));
    }
}

#[test]
fn the_batch_favours_no_chaser_for_its_place_in_it() {
    let [mut forward, mut backward] = [(); 2].map(|()| still_swarm(1, "chasers=301"));
    backward.horde.chasers.reverse();
    wait(&mut forward, 1);
    wait(&mut backward, 1);
    for chaser in &forward.horde.chasers {
        assert!(chaser.at.distance(get(&backward, chaser.id).at) < 1e-3);
    }
}
