//! What the camera shows, on screens of every shape.

use proptest::prelude::*;
use pursuit_arcade::draw::Screen;
use pursuit_arcade::games::fish::bot::Diver;
use pursuit_arcade::games::fish::params::DUEL;
use pursuit_arcade::games::fish::view::camera::{PLAYER_LENGTH, Rig};
use pursuit_arcade::games::fish::world::Sea;
use pursuit_arcade::sim::{Bot, STEP, Vec2, World, steps, vec2};

use crate::scene::{dive, scene, setup};

const SCREENS: [Vec2; 6] = [
    vec2(1280.0, 720.0),
    vec2(3440.0, 1440.0),
    vec2(390.0, 844.0),
    vec2(844.0, 390.0),
    vec2(320.0, 568.0),
    vec2(480.0, 270.0),
];

fn settled_zoom(size: Vec2, radius: f32, query: &str) -> f32 {
    let mut sea = scene(query, &[]);
    sea.players[0].body.radius = radius;
    Rig::new(&sea).aim(&sea, &Screen::new(size), 1.0, 10.0).zoom
}

/// Lets the bot play for 40 s, and shows `check` what each screen spans after every step.
fn watch(mut sea: Sea, check: impl Fn(&Sea, pursuit_arcade::sim::Rect)) {
    let (mut bot, mut views) = (Diver::new(1), SCREENS.map(|size| (Screen::new(size), Rig::new(&sea))));
    for _ in 0..steps(40.0) {
        sea.step(bot.steer(&sea));
        for (screen, rig) in &mut views {
            check(&sea, rig.aim(&sea, screen, 1.0, STEP).span(screen.size));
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
    let (mut sea, screen) = (scene("", &[]), Screen::new(SCREENS[0]));
    let mut rig = Rig::new(&sea);
    sea.players[0].body.radius = 40.0;
    let mut shown = 40.0 * rig.aim(&sea, &screen, 1.0, 10.0).zoom;
    sea.step(Default::default());
    rig.reveal(40.0 / 12.0, sea.players[0].body.at);
    for _ in 0..steps(3.0) {
        let now = 12.0 * rig.aim(&sea, &screen, 1.0, STEP).zoom;
        assert!((0.96..=1.001).contains(&(now / shown)), "from {shown} to {now}");
        shown = now;
    }
    assert!((shown - 12.0 * settled_zoom(screen.size, 12.0, "")).abs() < 0.1);
}

#[test]
fn no_fish_returns_in_view() {
    for seed in 0..4 {
        watch(dive(seed, ""), |sea, span| {
            // After a death the camera crosses the sea, and whatever it passes fades in instead.
            let is_settled = sea.stage_age > 5 && sea.players[0].is_vulnerable();
            let mut newborn = sea.living().filter(|(_, fish)| fish.age == 0 && is_settled);
            assert!(newborn.all(|(_, fish)| !span.grown(fish.body.radius).contains(fish.body.at)));
        });
    }
}

#[test]
fn both_rivals_stay_in_view() {
    for seed in 0..4 {
        watch(Sea::new(&setup(DUEL, seed, "target=500")), |sea, span| {
            assert!(
                sea.players.iter().all(|player| span.grown(-player.body.radius).contains(player.body.at))
            );
        });
    }
}
