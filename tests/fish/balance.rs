//! Bot runs over many seeds. `cargo xtask balance fish` runs the ignored ones and shows their figures.

use pursuit_arcade::draw::Screen;
use pursuit_arcade::games::fish::bot::{Diver, Temper};
use pursuit_arcade::games::fish::params::DUEL;
use pursuit_arcade::games::fish::shoal::LARGEST;
use pursuit_arcade::games::fish::view::camera::Rig;
use pursuit_arcade::games::fish::world::Sea;
use pursuit_arcade::sim::{Bot, Outcome, STEP, World, steps, vec2};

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

fn play(mut sea: Sea, mut bot: Diver, mut watch: impl FnMut(&Sea)) -> Run {
    let (mut first_meal, mut largest_fish) = (f32::INFINITY, 0.0_f32);
    for step in 1..LONGEST {
        sea.step(bot.steer(&sea));
        watch(&sea);
        let seconds = step as f32 * STEP;
        if sea.score > 0 {
            first_meal = first_meal.min(seconds);
        }
        largest_fish = living(&sea).fold(largest_fish, |most, fish| most.max(fish.body.radius));
        if let Some(outcome) = sea.outcome {
            return Run { seconds, first_meal, largest_fish, stage: sea.stage, outcome };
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
        (0..seeds).map(|seed| play(dive(seed, query), Diver::with(temper, seed), |_| ())).collect();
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

/// The share of a careful bot's time in which a screen of each size shows both food and danger.
fn share_with_food_and_danger(sizes: &[(f32, f32)], seeds: u32) -> Vec<f32> {
    let (mut frames, mut full) = (0, vec![0; sizes.len()]);
    for seed in 0..seeds {
        let sea = dive(seed, "");
        let mut views: Vec<_> =
            sizes.iter().map(|&(x, y)| (Screen::new(vec2(x, y)), Rig::new(&sea))).collect();
        play(sea, Diver::new(seed), |sea| {
            frames += 1;
            let own = &sea.players[0].body;
            for ((screen, rig), full) in views.iter_mut().zip(&mut full) {
                let span = rig.aim(sea, screen, 1.0, STEP).span(screen.size);
                let shown = || {
                    living(sea)
                        .map(|fish| &fish.body)
                        .filter(|body| span.grown(body.radius).contains(body.at))
                };
                let has_food = shown().any(|body| sea.params.can_eat(own, body));
                *full += u32::from(has_food && shown().any(|body| sea.params.can_eat(body, own)));
            }
        });
    }
    full.iter().map(|&full| full as f32 / frames as f32).collect()
}

#[test]
fn care_beats_greed_and_greed_beats_idleness() {
    let [careful, greedy, idle] = [Temper::Careful, Temper::Greedy, Temper::Idle].map(|temper| {
        let stages = (0..3).map(|seed| play(dive(seed, ""), Diver::with(temper, seed), |_| ()).stage);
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
fn food_and_danger_are_on_screen_together() {
    let sizes = [(1280.0, 720.0), (390.0, 844.0), (844.0, 390.0)];
    let shares = share_with_food_and_danger(&sizes, 10);
    for ((width, height), share) in sizes.iter().zip(&shares) {
        println!("food and danger on {width}×{height}: {:.0}% of the time", share * 100.0);
    }
    assert!(shares.iter().all(|&share| share > 0.75));
}

#[test]
#[ignore = "a sweep"]
fn duels_end_and_favour_neither_side() {
    let runs: Vec<Run> =
        (0..500).map(|seed| play(Sea::new(&setup(DUEL, seed, "")), Diver::new(seed), |_| ())).collect();
    let (length, wins) = (median(runs.iter().map(|run| run.seconds)), share_won(&runs));
    println!("duel: median {length:.0} s, gold wins {:.0}%", wins * 100.0);
    assert!((0.4..=0.6).contains(&wins));
}
