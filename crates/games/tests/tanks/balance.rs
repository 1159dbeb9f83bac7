//! The long sweeps. `cargo xtask balance tanks` runs them.

use pursuit_games::Bot;
use pursuit_games::tanks::bot::TanksBot;
use pursuit_games::tanks::params::{COOP, SOLO};
use pursuit_games::tanks::world::TanksWorld;
use pursuit_sim::{Inputs, Outcome, State, World, steps};

use crate::runs::play_seeded;
use crate::scene::*;

const SEEDS: u32 = 100;

/// The percentage of seeds in which the bot clears a stage, begun with a plain cannon and no score.
fn clear_rate(mode: &str, query: &str) -> u32 {
    let (mut cleared, mut seconds, mut bases_lost) = (0, 0, 0);
    for seed in 0..SEEDS {
        let mut world = TanksWorld::new(&setup(mode, seed, query));
        let (outcome, played) = bot_plays_stage(&mut world, seed);
        assert!(outcome.is_some(), "{query}, seed {seed} never ended");
        cleared += u32::from(outcome == Some(Outcome::Won));
        bases_lost += u32::from(world.battle.base_health == 0);
        seconds += played / 60;
    }

    println!(
        "{mode} {query}: cleared {cleared} of {SEEDS}, base lost in {bases_lost}, mean {} s",
        seconds / SEEDS
    );
    cleared * 100 / SEEDS
}

#[test]
#[ignore = "a long sweep"]
fn the_bot_clears_stage_one_and_later_stages_less_often() {
    let levels = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 20, 50];
    let rates = levels.map(|level| clear_rate(SOLO, &format!("level={level}")));
    assert!(rates[0] >= 80);
    assert!(rates[7..].iter().all(|&rate| rate + 10 <= rates[0]));
    // Neighbouring stages may swap by the noise of 100 seeds, but the curve climbs to the last named stage.
    let (last, earlier) = rates[..12].split_last().unwrap();
    assert!(earlier.windows(2).all(|pair| pair[1] <= pair[0] + 3), "{rates:?}");
    assert!(earlier.iter().all(|rate| last + 5 <= *rate), "{rates:?}");
}

#[test]
#[ignore = "a long sweep"]
fn difficulty_and_a_partner_matter() {
    let [easy, normal, hard] =
        ["easy", "normal", "hard"].map(|name| clear_rate(SOLO, &format!("level=10&difficulty={name}")));
    assert!(easy > normal && normal > hard);
    assert!(clear_rate(COOP, "level=10") > normal);
}

#[test]
#[ignore = "a long sweep"]
fn whole_runs_end() {
    let mut reached: Vec<u32> = (0..SEEDS)
        .map(|seed| {
            let (mut world, mut bot) = (solo(seed, ""), TanksBot::new(seed));
            for _ in 0..steps(7200.0) {
                if world.status().state != State::Playing {
                    return world.status().level;
                }
                world.step(bot.steer(&world));
            }
            panic!("seed {seed} never ended");
        })
        .collect();
    reached.sort_unstable();
    println!(
        "whole runs end on stage {} to {}, median {}",
        reached[0],
        reached[reached.len() - 1],
        reached[reached.len() / 2]
    );
}

#[test]
#[ignore = "a long sweep"]
fn an_idle_player_loses_a_thousand_runs() {
    let mut seconds: Vec<u32> = (0..1000)
        .map(|seed| {
            let (outcome, played) = play_stage(&mut solo(seed, ""), &mut |_| Inputs::default());
            assert_eq!(outcome, Some(Outcome::Lost), "seed {seed}");
            played / 60
        })
        .collect();
    seconds.sort_unstable();
    println!("an idle player loses after {} to {} s, median {}", seconds[0], seconds[999], seconds[500]);
    assert!(seconds[0] >= 2);
}

#[test]
#[ignore = "a long sweep"]
fn a_thousand_stages_end_with_no_overlap() {
    let mut total = 0;
    for seed in 0..1000 {
        let (outcome, played) = play_seeded(seed);
        assert!(outcome.is_some(), "seed {seed}");
        total += played;
    }
    println!("1000 stages, {total} steps, no overlap");
}
