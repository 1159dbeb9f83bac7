//! Set-up, the campaign's course, checkpoints and the sandbox.

use proptest::prelude::*;
use pursuit_arcade::games::ants::ant::Ant;
use pursuit_arcade::games::ants::caste::{Caste, Tactic};
use pursuit_arcade::games::ants::odds::{BATTLES, Odds};
use pursuit_arcade::games::ants::params::{SANDBOX, TABLE};
use pursuit_arcade::games::ants::rounds::ROUNDS;
use pursuit_arcade::games::ants::world::{ERASE, War, order};
use pursuit_arcade::sim::{Checkpoint, Command, Inputs, Lang, Outcome, Setup, State, Team, World, vec2};

use crate::scenes::*;

fn obey(war: &mut War, orders: &[u8]) {
    orders.iter().for_each(|&order| war.command(Command::Order(order)).unwrap());
}

fn stroke(war: &mut War, tool: u8, x: f32, y: f32) -> Result<(), String> {
    obey(war, &[order::STROKE]);
    war.command(Command::apply(tool, vec2(x, y))).map_err(|refusal| refusal.say(Lang::En).into())
}

fn play_on(war: &mut War) {
    while war.state == State::Playing {
        war.step(Inputs::default());
    }
}

fn resumed(mode: usize, resume: Option<Checkpoint>) -> War {
    War::new(&Setup { resume, ..Setup::new(TABLE, mode, 9, "").unwrap() })
}

fn assert_mirrored(war: &War) {
    for ant in &war.battle.ants {
        let mirrored = vec2(war.size().x - ant.at.x, ant.at.y);
        assert!(
            war.battle
                .ants
                .iter()
                .any(|other| other.caste == ant.caste && other.at.distance(mirrored) < 0.01)
        );
    }
}

#[test]
fn auto_fill_gives_an_empty_sandbox_mirrored_armies() {
    let mut war = sandbox(1, "");
    obey(&mut war, &[order::FILL]);
    assert!(war.battle.worth().iter().all(|sugar| (299..=300).contains(sugar)));
    assert_mirrored(&war);
}

#[test]
fn ants_that_stay_keep_their_ids_and_no_id_comes_back() {
    let edits: [fn(&mut War); 8] = [
        |war| stroke(war, Caste::Major as u8, 300.0, 200.0).unwrap(),
        |war| stroke(war, Caste::Worker as u8, 200.0, 300.0).unwrap(),
        |war| stroke(war, ERASE, 200.0, 300.0).unwrap(),
        |war| obey(war, &[order::UNDO]),
        |war| obey(war, &[order::FILL]),
        |war| obey(war, &[order::CLEAR]),
        |war| obey(war, &[order::UNDO]),
        |war| obey(war, &[order::UNDO]),
    ];
    for mut war in [campaign(1, ""), sandbox(1, "")] {
        let newest_in = |war: &War| war.battle.ants.iter().map(|ant| ant.id).max().unwrap_or(0);
        let mut newest = newest_in(&war);
        for edit in edits {
            let before = war.battle.ants.clone();
            edit(&mut war);
            assert_ne!(war.battle.ants.len(), before.len());
            for ant in &war.battle.ants {
                let same = before.iter().find(|was| (was.at, was.caste) == (ant.at, ant.caste));
                assert!(same.map_or(ant.id > newest, |same| ant.id == same.id), "{ant:?}");
            }
            newest = newest.max(newest_in(&war));
        }
        war.command(Command::Proceed).unwrap();
        newest = newest.max(newest_in(&war));
        obey(&mut war, &[order::REDEPLOY]);
        assert!(war.battle.ants.iter().all(|ant| ant.id > newest));
    }
}

#[test]
fn painting_stays_on_reds_half_and_within_the_budget() {
    let mut war = campaign(1, "");
    assert!(stroke(&mut war, Caste::Major as u8, 600.0, 200.0).unwrap_err().contains("own half"));
    for _ in 0..8 {
        stroke(&mut war, Caste::Major as u8, 350.0, 200.0).unwrap();
    }
    assert!(stroke(&mut war, Caste::Worker as u8, 100.0, 100.0).unwrap_err().contains("sugar"));
    assert_eq!((war.battle.counts()[0], war.deployment.sugar()), (8, 0));
    assert!(war.battle.ants.iter().all(|ant| (ant.at.x < war.size().x / 2.0) == (ant.team == Team::Red)));
}

#[test]
fn erase_clear_and_fill_can_be_undone_and_never_touch_the_enemy() {
    let mut war = campaign(1, "");
    let enemy = war.battle.ants[0].at;
    stroke(&mut war, Caste::Scout as u8, 100.0, 100.0).unwrap();
    let mut history = vec![war.battle.counts()];
    stroke(&mut war, ERASE, 100.0, 100.0).unwrap();
    history.push(war.battle.counts());
    obey(&mut war, &[order::FILL]);
    history.push(war.battle.counts());
    assert!(war.deployment.sugar() < 2);
    stroke(&mut war, ERASE, enemy.x, enemy.y).unwrap();
    obey(&mut war, &[order::CLEAR]);
    assert_eq!([history[0][0], history[1][0], war.battle.counts()[0]], [1, 0, 0]);
    for counts in history.into_iter().rev() {
        obey(&mut war, &[order::UNDO]);
        assert_eq!(war.battle.counts(), counts);
    }
}

#[test]
fn every_round_fits_its_armies_with_no_overlap_and_leaves_a_way_between_its_rocks() {
    for (level, round) in (1..).zip(&ROUNDS) {
        let mut war = campaign(1, &format!("level={level}&difficulty=easy"));
        obey(&mut war, &[order::FILL]);
        let (battle, share) = (&war.battle, round.enemy.iter().map(|squad| u32::from(squad.3)).sum::<u32>());
        assert!(war.deployment.sugar() < 2 && battle.worth()[1] + 40 > u32::from(round.budget) * share / 100);
        for (slot, ant) in battle.ants.iter().enumerate() {
            let radius = battle.params.of(ant.caste).radius;
            assert!(battle.terrain.is_clear(ant.at, radius));
            for other in &battle.ants[..slot] {
                assert!(
                    ant.at.distance(other.at) >= radius + battle.params.of(other.caste).radius,
                    "round {level}"
                );
            }
        }
        for (index, rock) in battle.terrain.rocks.iter().enumerate() {
            for other in &battle.terrain.rocks[..index] {
                assert!(
                    rock.centre.distance(other.centre) > rock.radius + other.radius + 30.0,
                    "round {level}"
                );
            }
        }
    }
}

#[test]
fn a_won_round_earns_stars_and_lays_out_the_next() {
    let mut war = campaign(1, "");
    assert_eq!(war.choices().iter().map(|choice| choice.id).collect::<Vec<_>>(), Tactic::IDS);
    war.command(Command::Choose(1)).unwrap();
    let last_id = war.battle.ants.iter().map(|ant| ant.id).max().unwrap();
    play_on(&mut war);
    assert_eq!((war.state, war.level, war.deployment.tactics()[0]), (State::Setup, 2, Tactic::Intercept));
    assert!(
        war.stars()[0] > 0 && war.status().score > 0 && war.battle.ants.iter().all(|ant| ant.id > last_id)
    );
}

#[test]
fn a_lost_round_is_retried_with_the_same_army() {
    let mut war = campaign(1, "level=3");
    stroke(&mut war, Caste::Scout as u8, 100.0, 100.0).unwrap();
    war.command(Command::Choose(2)).unwrap();
    play_on(&mut war);
    assert_eq!(war.state, State::Over(Outcome::Lost));
    let again = resumed(0, war.retry());
    assert_eq!(
        (again.state, again.level, again.deployment.tactics()),
        (State::Setup, 3, war.deployment.tactics())
    );
    assert!(again.deployment.keep() == war.deployment.keep());
}

#[test]
fn difficulty_changes_the_budget() {
    let [easy, normal, hard] =
        ["easy", "normal", "hard"].map(|name| campaign(1, &format!("difficulty={name}")).deployment.sugar());
    assert!(easy > normal && normal > hard);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn no_checkpoint_buys_more_than_the_budget_or_changes_the_enemy(level in 0..14u32, extra: Vec<u32>) {
        let war = resumed(0, Some(Checkpoint { level, extra, ..Checkpoint::default() }));
        prop_assert!(war.battle.worth()[0] <= war.deployment.budget);
        prop_assert_eq!(war.battle.worth()[1], campaign(1, &format!("level={}", war.level)).battle.worth()[1]);
    }
}

#[test]
fn the_sandbox_builds_both_armies_and_keeps_them() {
    let mut war = sandbox(1, "");
    stroke(&mut war, Caste::Major as u8, 900.0, 300.0).unwrap();
    obey(&mut war, &[order::BLUE_TACTIC]);
    war.command(Command::Proceed).unwrap();
    assert_eq!(war.battle.worth(), [10, 10]);
    play_on(&mut war);
    let again = resumed(SANDBOX, war.retry());
    assert!(again.state == State::Setup && again.deployment.keep() == war.deployment.keep());
    assert_eq!(again.deployment.tactics(), [Tactic::Nearest, Tactic::Intercept]);
}

#[test]
fn red_and_blue_go_straight_to_battle_in_mirrored_formation() {
    let war = sandbox(1, "red=500&blue=500&blue_tactic=spread");
    assert_eq!((war.state, war.battle.counts()), (State::Playing, [500, 500]));
    assert_eq!(war.battle.tactics, [Tactic::Nearest, Tactic::Spread]);
    assert_mirrored(&war);
    assert_eq!(sandbox(1, "red=1&blue=7").battle.counts(), [1, 7]);
}

#[test]
fn tuning_a_caste_changes_its_living_ants() {
    let mut war = sandbox(1, "red=3");
    let row = TABLE.iter().position(|param| param.name == "worker_health").unwrap();
    war.command(Command::Tune(row, 60.0)).unwrap();
    assert!(war.battle.ants.iter().all(|ant| ant.health == 60.0));
}

#[test]
fn odds_play_a_hundred_battles_in_slices_up_to_a_limit() {
    let (war, mut odds) = (sandbox(1, "red=9&blue=4"), Odds::default());
    assert!(!odds.work(&war.deployment, 1));
    odds.ask(true);
    odds.work(&war.deployment, 1);
    assert!(odds.played < 3);
    while odds.work(&war.deployment, 1) {}
    assert!(odds.played == BATTLES && odds.results[0] > 90 && odds.is_of(&war.deployment));
    odds.ask(true);
    assert!(!odds.work(&sandbox(1, "red=500&blue=501").deployment, 1));
}

#[test]
fn odds_outlast_a_battle_but_not_a_change_to_the_set_up() {
    for change in [order::FILL, order::BLUE_TACTIC] {
        let (mut war, mut odds) = (sandbox(1, "red=9&blue=4"), Odds::default());
        odds.ask(true);
        odds.work(&war.deployment, 1);
        obey(&mut war, &[order::REDEPLOY]);
        assert!(odds.is_of(&war.deployment));
        obey(&mut war, &[change]);
        assert!(!odds.is_of(&war.deployment));
    }
}

#[test]
fn a_great_army_stands_in_companies() {
    let mut war = sandbox(1, "red=5000");
    obey(&mut war, &[order::REDEPLOY]);
    let aisles = |along: fn(&Ant) -> f32| {
        let mut places: Vec<_> =
            war.battle.ants.iter().filter(|ant| ant.team == Team::Red).map(along).collect();
        places.sort_by(f32::total_cmp);
        places.windows(2).filter(|pair| pair[1] - pair[0] > 40.0).count()
    };
    assert_eq!(aisles(|ant| ant.at.y), 5);
    assert!(aisles(|ant| ant.at.x) >= 4);
}
