//! Sweeps over many seeds: `cargo xtask balance ants`.

use pursuit_games::ants::bot::Ambush;
use pursuit_games::ants::caste::Caste::{self, Major, Scout, Soldier, Worker};
use pursuit_games::ants::tactic::Tactic;
use pursuit_games::ants::world::AntsWorld;
use pursuit_games::{Command, Commanded};
use pursuit_sim::{Outcome, Team};
use strum::VariantArray;

use crate::scenes::*;
use crate::tactics::{crossing, skirmish_line};

const TACTICS: [Tactic; 3] = [Tactic::Nearest, Tactic::Intercept, Tactic::Spread];

const NO_FLAG: Option<Ambush> = Some(Ambush { x: 0, y: 0, seconds: 0 });

/// Large rounds are slow to play, and luck counts for less in them.
fn seeds_for(level: u32) -> u32 {
    if level <= 5 { 20 } else { 5 }
}

fn wins(level: u32, query: &str, army: Army, ambush: Option<Ambush>) -> u32 {
    let is_won = |&seed: &u32| play_round(level, seed, query, army, ambush).1 == Outcome::Won;
    (0..seeds_for(level)).filter(is_won).count() as u32 * 100 / seeds_for(level)
}

#[test]
#[ignore = "a sweep"]
fn every_battle_ends_and_neither_side_is_favoured() {
    for query in ["red=1&blue=1", "red=20&blue=20", "red=20&blue=20&red_tactic=spread&blue_tactic=spread", ""]
    {
        let [red, blue, draws] = tally(1000, |seed| {
            let mut world = sandbox(seed, query);
            world.command(Command::Proceed).unwrap();
            world.battle().clone()
        });
        println!("mirrored {query:?}: red {red}, blue {blue}, drawn {draws}");
        assert!((45 * (red + blue)..=55 * (red + blue)).contains(&(100 * red)));
    }
}

#[test]
#[ignore = "a sweep"]
fn the_counter_triangle_holds_at_every_budget() {
    for (sugar, seeds) in [(60, 200), (120, 100), (600, 20), (2400, 5)] {
        let share = |castes| tally(seeds, |seed| duel(castes, [sugar; 2], NEAREST, seed))[0] * 100 / seeds;
        let triangle = [[Worker, Soldier], [Soldier, Major], [Major, Worker]].map(share);
        let scouts = [[Scout, Worker], [Scout, Soldier], [Scout, Major]].map(share);
        println!(
            "{sugar} sugar: worker>soldier, soldier>major, major>worker {triangle:?}%; scouts {scouts:?}%"
        );
        assert!(triangle.iter().all(|&share| share >= 90));
    }
}

#[test]
#[ignore = "a sweep"]
fn tactics_beat_nearest_in_their_scenes() {
    let (crossing, line) = (TACTICS.map(crossing), TACTICS.map(skirmish_line));
    println!("steps for nearest, intercept, spread: crossing {crossing:?}, skirmish line {line:?}");
    assert!(crossing[1] < crossing[0] && line[2] < line[0]);
}

#[test]
#[ignore = "a sweep"]
fn every_round_can_be_won_and_some_turn_on_the_flag() {
    let mut turned = 0;
    for level in 1..=12 {
        let uses_flag = Ambush::planned(level).seconds > 0;
        let [[led, unled], [filled_led, filled]] = [Army::Bot, Army::AutoFill].map(|army| {
            let unled = wins(level, "", army, NO_FLAG);
            [if uses_flag { wins(level, "", army, None) } else { unled }, unled]
        });
        let wars = (0..seeds_for(level)).map(|seed| play_round(level, seed, "", Army::Bot, None).0);
        let share = |world: &AntsWorld| world.surviving_share(world.battle().worth()[Team::Red]);
        let best = wars.max_by_key(share).unwrap();
        let (ants, seconds) = (best.deployment.placement.count(), best.battle().step / 60);
        println!("round {level}: bot {led}% ({unled}% with no flag), auto-fill {filled_led}% ({filled}%)");
        println!("  the bot's best: {ants} ants in all, {seconds} s, {}% survived", share(&best));
        assert_eq!(best.stars_for(share(&best)), 3, "round {level}");
        assert!(led >= 60, "round {level}");
        turned += u32::from(led >= unled + 40 || filled_led >= filled + 40);
    }
    assert!(turned >= 2);
}

#[test]
#[ignore = "a sweep"]
fn no_single_caste_clears_the_campaign() {
    for &caste in Caste::VARIANTS {
        let is_wall = |&level: &u32| {
            TACTICS
                .map(|tactic| tactic.choice().id)
                .iter()
                .all(|tactic| wins(level, &format!("red_tactic={tactic}"), Army::Only(caste), NO_FLAG) == 0)
        };
        let wall = (1..=12).find(is_wall);
        println!("{caste:?} alone never wins round {wall:?}, with any tactic");
        assert!(wall.is_some());
    }
}
