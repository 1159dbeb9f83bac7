//! Bot runs over many seeds. `cargo xtask balance fish` runs the ignored ones and shows their figures.

use pursuit_games::Bot;
use pursuit_games::fish::bot::{FishBot, Temper};
use pursuit_games::fish::params::DUEL;
use pursuit_games::fish::shoal::LARGEST;
use pursuit_games::fish::world::FishWorld;
use pursuit_sim::{Outcome, STEP, World, steps};

use crate::scene::{dive, living, setup};

const SEEDS: u32 = 60;
const LONGEST: u32 = steps(1800.0);

struct Run {
    seconds: f32,
    first_meal: f32,
    largest_fish: f32,
    stage: u32,
    outcome: Outcome,
}

fn play(mut world: FishWorld, mut bot: FishBot, mut watch: impl FnMut(&FishWorld)) -> Run {
    let (mut first_meal, mut largest_fish) = (f32::INFINITY, 0.0_f32);
    for step in 1..LONGEST {
        world.step(bot.steer(&world));
        watch(&world);
        let seconds = step as f32 * STEP;
        if world.score > 0 {
            first_meal = first_meal.min(seconds);
        }
        largest_fish = living(&world).fold(largest_fish, |most, fish| most.max(fish.body.radius));
        if let Some(outcome) = world.outcome {
            return Run { seconds, first_meal, largest_fish, stage: world.stage, outcome };
        }
    }
    panic!("a run did not end in half an hour");
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

fn share_won(runs: &[Run]) -> f32 {
    runs.iter().filter(|run| run.outcome == Outcome::Won).count() as f32 / runs.len() as f32
}

/// The median length in seconds, and the share won.
fn sweep(temper: Temper, query: &str, seeds: u32) -> (f32, f32) {
    let runs: Vec<Run> =
        (0..seeds).map(|seed| play(dive(seed, query), FishBot::with(temper, seed), |_| ())).collect();
    let (length, wins) = (median(runs.iter().map(|run| run.seconds)), share_won(&runs));
    let slowest_meal = runs.iter().map(|run| run.first_meal).fold(0.0, f32::max);
    println!(
        "{temper:?} {query}: median {length:.0} s, stage {}, {:.0} s a stage, wins {:.0}%, first meal {:.1} s (at worst {slowest_meal:.1} s)",
        median(runs.iter().map(|run| run.stage as f32)),
        median(runs.iter().map(|run| run.seconds / run.stage as f32)),
        wins * 100.0,
        median(runs.iter().map(|run| run.first_meal)),
    );
    assert!(runs.iter().all(|run| run.largest_fish <= LARGEST));
    assert!(temper == Temper::Idle || slowest_meal < 5.0);
    (length, wins)
}

#[test]
fn care_beats_greed_and_greed_beats_idleness() {
    let [careful, greedy, idle] = [Temper::Careful, Temper::Greedy, Temper::Idle].map(|temper| {
        let stages = (0..3).map(|seed| play(dive(seed, ""), FishBot::with(temper, seed), |_| ()).stage);
        stages.sum::<u32>()
    });
    assert!(careful > greedy && greedy > idle, "stages reached: {careful}, {greedy}, {idle}");
}

#[test]
#[ignore = "a sweep"]
fn a_careful_run_lasts_five_to_ten_minutes_and_sometimes_wins() {
    let [(careful, wins), (greedy, _), (idle, _)] =
        [Temper::Careful, Temper::Greedy, Temper::Idle].map(|temper| sweep(temper, "", SEEDS));
    assert!((300.0..=600.0).contains(&careful) && (0.2..=0.6).contains(&wins));
    assert!(careful > greedy && greedy > idle);
}

#[test]
#[ignore = "a sweep"]
fn easy_is_won_more_often_than_hard() {
    let [(_, easy), (_, hard)] =
        ["difficulty=easy", "difficulty=hard"].map(|query| sweep(Temper::Careful, query, SEEDS));
    assert!(easy > hard + 0.3);
}

#[test]
#[ignore = "a sweep"]
fn duels_end_and_favour_neither_side() {
    let runs: Vec<Run> = (0..500)
        .map(|seed| play(FishWorld::new(&setup(DUEL, seed, "")), FishBot::new(seed), |_| ()))
        .collect();
    let (length, wins) = (median(runs.iter().map(|run| run.seconds)), share_won(&runs));
    println!("duel: median {length:.0} s, gold wins {:.0}%", wins * 100.0);
    assert!((0.4..=0.6).contains(&wins));
}
