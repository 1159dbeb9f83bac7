//! What the camera shows, on screens of every shape.

use proptest::prelude::*;
use pursuit_arcade::draw::Screen;
use pursuit_arcade::views::fish::camera::{FollowCamera, PLAYER_LENGTH};
use pursuit_games::Bot;
use pursuit_games::fish::body::inside_walls;
use pursuit_games::fish::bot::FishBot;
use pursuit_games::fish::params::{DIVE, DUEL};
use pursuit_games::fish::player::LEASH;
use pursuit_games::fish::shoal::LARGEST;
use pursuit_games::fish::world::FishWorld;
use pursuit_sim::{STEP, Vec2, World, steps, vec2};

use crate::fish_scene::{living, scene, setup, staged};

const SCREENS: [Vec2; 6] = [
    vec2(1280.0, 720.0),
    vec2(3440.0, 1440.0),
    vec2(390.0, 844.0),
    vec2(844.0, 390.0),
    vec2(320.0, 568.0),
    vec2(480.0, 270.0),
];

fn settled_zoom(size: Vec2, radius: f32, query: &str) -> f32 {
    let mut world = scene(query, &[]);
    world.players[0].body.radius = radius;
    FollowCamera::new(&world).aim(&world, &Screen::new(size), 1.0, 10.0).zoom
}

/// Lets the bot play for 40 s, and shows `check` what each screen spans after every step.
fn watch(mut world: FishWorld, check: impl Fn(&FishWorld, pursuit_sim::Rect)) {
    let (mut bot, mut views) =
        (FishBot::new(1), SCREENS.map(|size| (Screen::new(size), FollowCamera::new(&world))));
    for _ in 0..steps(40.0) {
        world.step(bot.steer(&world));
        for (screen, camera) in &mut views {
            check(&world, camera.aim(&world, screen, 1.0, STEP).span(screen.size));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_half_diagonal_stays_under_the_respawn_distance(
        width in 1.0_f32..8000.0, height in 1.0_f32..8000.0, radius in 8.0_f32..60.0, distance in 600_u32..=1200,
    ) {
        let size = vec2(width, height);
        let zoom = settled_zoom(size, radius, &format!("respawn_distance={distance}"));
        prop_assert!(size.length() / 2.0 / zoom < distance as f32);
    }
}

#[test]
fn the_camera_pulls_back_past_radius_thirty() {
    let zoom = |radius| settled_zoom(SCREENS[0], radius, "");
    assert!(zoom(12.0) == zoom(30.0) && zoom(31.0) < zoom(30.0) && zoom(40.0) < zoom(31.0));
}

#[test]
fn a_full_size_player_spans_under_a_third_of_a_small_phone() {
    assert!(40.0 * PLAYER_LENGTH * settled_zoom(vec2(360.0, 640.0), 40.0, "") < 360.0 / 3.0);
}

#[test]
fn a_new_stage_pulls_back_in_one_smooth_move() {
    let (mut world, screen) = (scene("", &[]), Screen::new(SCREENS[0]));
    let mut camera = FollowCamera::new(&world);
    world.players[0].body.radius = 40.0;
    let mut shown = 40.0 * camera.aim(&world, &screen, 1.0, 10.0).zoom;
    world.step(Default::default());
    camera.reveal(12.0 / 40.0, world.players[0].body.at);
    for _ in 0..steps(3.0) {
        let now = 12.0 * camera.aim(&world, &screen, 1.0, STEP).zoom;
        world.step(Default::default());
        assert!((0.96..=1.001).contains(&(now / shown)), "from {shown} to {now}");
        shown = now;
    }
    assert!((shown - 12.0 * settled_zoom(screen.size, 12.0, "")).abs() < 0.1);
}

#[test]
fn no_fish_returns_in_view() {
    for (seed, mode) in (0..8).zip([DIVE, DUEL].into_iter().cycle()) {
        watch(FishWorld::new(&setup(mode, seed, "")), |world, span| {
            // After a death the camera crosses the sea, and whatever it passes fades in instead.
            let is_settled = world.stage_age > 5 && world.players[0].is_vulnerable();
            let mut newborn = living(world).filter(|fish| fish.age == 0 && is_settled);
            assert!(newborn.all(|fish| !span.grown(fish.body.radius).contains(fish.body.at)));
        });
    }
}

#[test]
fn rivals_at_full_stretch_see_nowhere_that_a_fish_could_return() {
    for query in ["", "respawn_distance=600"] {
        for (size, corner, apart) in SCREENS.iter().flat_map(|&size| {
            let corners = [vec2(12.0, 12.0), vec2(1200.0, 12.0), vec2(12.0, 700.0), vec2(1200.0, 700.0)];
            corners
                .into_iter()
                .flat_map(move |corner| [Vec2::X, Vec2::Y].map(|axis| (size, corner, axis * LEASH)))
        }) {
            let mut world = staged(DUEL, query, &[]);
            (world.players[0].body.at, world.players[1].body.at) = (corner, corner + apart);
            let span = FollowCamera::new(&world).aim(&world, &Screen::new(size), 1.0, 10.0).span(size);
            assert!(world.players.iter().all(|player| span.grown(-12.0).contains(player.body.at)));
            for x in [span.min.x, span.max.x] {
                for y in [span.min.y, span.max.y] {
                    assert!(
                        !world.is_out_of_sight(inside_walls(&world.bounds, LARGEST, vec2(x, y))),
                        "{size} at {corner}"
                    );
                }
            }
        }
    }
}

#[test]
fn both_rivals_stay_in_view() {
    for seed in 0..4 {
        watch(FishWorld::new(&setup(DUEL, seed, "target=500")), |world, span| {
            assert!(
                world.players.iter().all(|player| span.grown(-player.body.radius).contains(player.body.at))
            );
        });
    }
}
