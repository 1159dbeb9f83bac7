//! Scenes in which a tactic beats `nearest`, and who beats whom.

use enum_map::EnumMap;
use pursuit_games::ants::ant::Ant;
use pursuit_games::ants::caste::Caste::{Major, Scout, Soldier, Worker};
use pursuit_games::ants::tactic::Tactic;
use pursuit_sim::{Outcome, Rng, Team};

use crate::scenes::*;

/// The mean steps that red takes to win, or to kill `kills` ants if that is sooner.
pub fn steps_to_kill(query: &str, ants: &[Ant], tactic: Tactic, kills: u32) -> u32 {
    let play = |seed| {
        let mut battle = standing(query, ants);
        battle.begin(EnumMap::from_array([tactic, Tactic::Nearest]), Rng::new(seed));
        let left = battle.counts()[Team::Blue] - kills;
        while battle.counts()[Team::Blue] > left {
            assert_ne!(battle.outcome(), Some(Outcome::Lost));
            run(&mut battle, 1);
        }
        battle.step
    };
    (0..20).map(play).sum::<u32>() / 20
}

/// A worker marches across the front of a soldier that is only a little faster.
pub fn crossing(tactic: Tactic) -> u32 {
    let ants = [chasing(red(Soldier, 770.0, 500.0)), blue(Worker, 880.0, 350.0)];
    steps_to_kill("worker_chases=off&soldier_speed=84", &ants, tactic, 1)
}

/// Twelve scouts in a heap run down six workers that stand in a thin line.
pub fn skirmish_line(tactic: Tactic) -> u32 {
    let scouts = (0..12)
        .map(|place| chasing(red(Scout, 500.0 + (place / 4 * 24) as f32, 320.0 + (place % 4 * 20) as f32)));
    let workers = (0..6).map(|place| blue(Worker, 700.0, 175.0 + 70.0 * place as f32));
    let ants: Vec<_> = scouts.chain(workers).collect();
    steps_to_kill("worker_chases=off&march_speed=20", &ants, tactic, 6)
}

#[test]
fn intercept_cuts_off_a_crossing_target_sooner() {
    let (nearest, intercept) = (crossing(Tactic::Nearest), crossing(Tactic::Intercept));
    assert!(intercept * 100 < nearest * 85, "{intercept} steps against {nearest}");
}

#[test]
fn spread_clears_a_skirmish_line_sooner() {
    let (nearest, spread) = (skirmish_line(Tactic::Nearest), skirmish_line(Tactic::Spread));
    assert!(spread * 100 < nearest * 85, "{spread} steps against {nearest}");
}

#[test]
fn each_caste_loses_to_its_counter_at_equal_cost() {
    for caste in [Worker, Soldier, Major] {
        let [wins, ..] = tally(12, |seed| duel([caste.profile().counter, caste], [180; 2], NEAREST, seed));
        assert!(wins >= 9, "{:?} beat {caste:?} {wins} times in 12", caste.profile().counter);
    }
}
