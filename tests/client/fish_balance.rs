//! How full the sea looks on each screen. `cargo xtask balance` runs it.

use pursuit_arcade::draw::Screen;
use pursuit_arcade::views::fish::camera::FollowCamera;
use pursuit_games::Bot;
use pursuit_games::fish::bot::FishBot;
use pursuit_games::fish::world::FishWorld;
use pursuit_sim::{STEP, World, vec2};

use crate::fish_scene::{dive, living};

use pursuit_sim::steps;

fn play_to_the_end(mut world: FishWorld, mut bot: FishBot, mut watch: impl FnMut(&FishWorld)) {
    for _ in 0..steps(1800.0) {
        world.step(bot.steer(&world));
        watch(&world);
        if world.outcome.is_some() {
            return;
        }
    }
    panic!("a run did not end in half an hour");
}

/// The share of a careful bot's time in which a screen of each size shows both food and danger.
fn share_with_food_and_danger(sizes: &[(f32, f32)], seeds: u32) -> Vec<f32> {
    let (mut frames, mut full) = (0, vec![0; sizes.len()]);
    for seed in 0..seeds {
        let world = dive(seed, "");
        let mut views: Vec<_> =
            sizes.iter().map(|&(x, y)| (Screen::new(vec2(x, y)), FollowCamera::new(&world))).collect();
        play_to_the_end(world, FishBot::new(seed), |world| {
            frames += 1;
            let own = &world.players[0].body;
            for ((screen, camera), full) in views.iter_mut().zip(&mut full) {
                let span = camera.aim(world, screen, 1.0, STEP).span(screen.size);
                let shown = || {
                    living(world)
                        .map(|fish| &fish.body)
                        .filter(|body| span.grown(body.radius).contains(body.at))
                };
                let has_food = shown().any(|body| world.params.can_eat(own, body));
                *full += u32::from(has_food && shown().any(|body| world.params.can_eat(body, own)));
            }
        });
    }
    full.iter().map(|&full| full as f32 / frames as f32).collect()
}

#[test]
#[ignore = "a sweep"]
fn food_and_danger_are_on_screen_together() {
    let sizes = [(1280.0, 720.0), (390.0, 844.0), (844.0, 390.0)];
    let shares = share_with_food_and_danger(&sizes, 10);
    for ((width, height), share) in sizes.iter().zip(&shares) {
        println!("food and danger on {width}×{height}: {:.0}% of the time", share * 100.0);
    }
    assert!(shares.iter().all(|&share| share > 0.75));
}
