//! Bot runs over many seeds. The long ones are ignored by default, and print their figures.

use pursuit_games::chase::bot::ChaseBot;
use pursuit_games::chase::upgrades::Upgrade;
use pursuit_games::chase::world::ChaseWorld;
use pursuit_games::{Bot, Command, Commanded};
use pursuit_sim::{Outcome, State};
use strum::VariantArray;

use crate::bots::{Circling, Idle, play, play_choosing, seconds};
use crate::scene::{median, survive};

const SEEDS: u32 = 60;

fn sweep<B: Bot<World = ChaseWorld>>(query: &str) -> Vec<ChaseWorld> {
    (0..SEEDS).map(|seed| play::<B>(survive(seed, query), seed)).collect()
}

fn wins(runs: &[ChaseWorld]) -> usize {
    runs.iter().filter(|run| run.state == State::Over(Outcome::Won)).count()
}

/// Prints a row, and returns the median length of a run in seconds.
fn report(name: &str, runs: &[ChaseWorld]) -> f32 {
    let lengths: Vec<f32> = runs.iter().map(seconds).collect();
    let (longest, middle) = (lengths.iter().copied().fold(0.0, f32::max), median(lengths));
    let mut waves = [0; 10];
    runs.iter().for_each(|run| waves[run.wave.number as usize - 1] += 1);
    let score = median(runs.iter().map(|run| run.progress.score as f32).collect());
    println!(
        "{name:18} median {middle:3.0} s, longest {longest:3.0} s, won {:2}, score {score:7}, by last wave {waves:?}",
        wins(runs)
    );
    middle
}

#[test]
fn an_idle_hero_loses_within_a_minute() {
    let runs = sweep::<Idle>("");
    report("idle", &runs);
    assert!(runs.iter().all(|run| run.state == State::Over(Outcome::Lost) && seconds(run) < 60.0));
}

#[test]
fn circling_loses_by_wave_four() {
    let runs = sweep::<Circling>("");
    report("circling", &runs);
    assert!(runs.iter().all(|run| run.state == State::Over(Outcome::Lost) && run.wave.number <= 4));
}

#[test]
fn the_careful_bot_gets_past_wave_four() {
    let reached =
        median((0..3).map(|seed| play::<ChaseBot>(survive(seed, ""), seed).wave.number as f32).collect());
    assert!(reached > 4.0, "wave {reached}");
}

#[test]
#[ignore = "a long sweep"]
fn the_careful_bot_lasts_three_to_eight_minutes() {
    report("idle", &sweep::<Idle>(""));
    report("circling", &sweep::<Circling>(""));
    let [easy, normal, hard] = ["easy", "normal", "hard"].map(|difficulty| {
        let runs = sweep::<ChaseBot>(&format!("difficulty={difficulty}"));
        (report(&format!("careful, {difficulty}"), &runs), wins(&runs))
    });
    assert!((180.0..=480.0).contains(&normal.0));
    assert!(easy.1 > normal.1 && normal.0 > hard.0);
}

#[test]
#[ignore = "a long sweep"]
fn no_upgrade_is_a_must() {
    let usual = report("any upgrade", &sweep::<ChaseBot>(""));
    for card in Upgrade::VARIANTS.iter().map(|upgrade| upgrade.choice()) {
        let shun = |bot: &mut ChaseBot, world: &ChaseWorld| match bot.decide(world) {
            Command::Choose(index) if world.choices()[index].id == card.id => {
                Command::Choose((index + 1) % 3)
            }
            command => command,
        };
        let runs: Vec<_> = (0..SEEDS).map(|seed| play_choosing(survive(seed, ""), seed, shun)).collect();
        assert!(report(&format!("never {}", card.id), &runs) > usual * 0.9 && wins(&runs) > 0);
    }
}
