//! Set-up, the campaign's course, checkpoints and the sandbox.

use proptest::prelude::*;
use pursuit_games::ants::GAME;
use pursuit_games::ants::ant::Ant;
use pursuit_games::ants::caste::Caste;
use pursuit_games::ants::checkpoint_rules::Carried;
use pursuit_games::ants::command::{AntsCommand, Brush};
use pursuit_games::ants::deployment::{Armies, PlacedAnt};
use pursuit_games::ants::odds::{BATTLES, Odds};
use pursuit_games::ants::params::{CAMPAIGN, SANDBOX};
use pursuit_games::ants::rounds::ROUNDS;
use pursuit_games::ants::tactic::Tactic;
use pursuit_games::ants::world::AntsWorld;
use pursuit_games::{Command, Commanded};
use pursuit_sim::params::ParamValues;
use pursuit_sim::{Checkpoint, Inputs, Outcome, Setup, State, Team, World, vec2};
use strum::VariantArray;

use crate::scenes::{campaign, sandbox};

fn obey(world: &mut AntsWorld, commands: &[AntsCommand]) {
    commands.iter().for_each(|&command| world.command(command.into()).unwrap());
}

fn stroke(world: &mut AntsWorld, brush: Brush, x: f32, y: f32) -> Result<(), String> {
    obey(world, &[AntsCommand::BeginStroke]);
    world
        .command(AntsCommand::Paint { brush, at: vec2(x, y).into() }.into())
        .map_err(|refusal| refusal.to_string())
}

fn play_on(world: &mut AntsWorld) {
    while world.state == State::Playing {
        world.step(Inputs::default());
    }
}

fn resumed(mode: &str, resume: Option<Checkpoint>) -> AntsWorld {
    AntsWorld::new(&Setup { resume, ..GAME.setup(mode, 9, "").unwrap() })
}

fn assert_mirrored(world: &AntsWorld) {
    for ant in &world.battle().ants {
        let mirrored = vec2(world.size().x - ant.at.x, ant.at.y);
        assert!(
            world
                .battle()
                .ants
                .iter()
                .any(|other| other.caste == ant.caste && other.at.distance(mirrored) < 0.01)
        );
    }
}

#[test]
fn auto_fill_gives_an_empty_sandbox_mirrored_armies() {
    let mut world = sandbox(1, "");
    obey(&mut world, &[AntsCommand::Fill]);
    assert!(world.battle().worth().into_array().iter().all(|sugar| (299..=300).contains(sugar)));
    assert_mirrored(&world);
}

#[test]
fn ants_that_stay_keep_their_ids_and_no_id_comes_back() {
    let edits: [fn(&mut AntsWorld); 8] = [
        |world| stroke(world, Brush::Caste(Caste::Major), 300.0, 200.0).unwrap(),
        |world| stroke(world, Brush::Caste(Caste::Worker), 200.0, 300.0).unwrap(),
        |world| stroke(world, Brush::Eraser, 200.0, 300.0).unwrap(),
        |world| obey(world, &[AntsCommand::Undo]),
        |world| obey(world, &[AntsCommand::Fill]),
        |world| obey(world, &[AntsCommand::Clear]),
        |world| obey(world, &[AntsCommand::Undo]),
        |world| obey(world, &[AntsCommand::Undo]),
    ];
    for mut world in [campaign(1, ""), sandbox(1, "")] {
        let newest_in = |world: &AntsWorld| world.battle().ants.iter().map(|ant| ant.id).max().unwrap_or(0);
        let mut newest = newest_in(&world);
        for edit in edits {
            let before = world.battle().ants.clone();
            edit(&mut world);
            assert_ne!(world.battle().ants.len(), before.len());
            for ant in &world.battle().ants {
                let same = before.iter().find(|was| (was.at, was.caste) == (ant.at, ant.caste));
                assert!(same.map_or(ant.id > newest, |same| ant.id == same.id), "{ant:?}");
            }
            newest = newest.max(newest_in(&world));
        }
        world.command(Command::Proceed).unwrap();
        newest = newest.max(newest_in(&world));
        obey(&mut world, &[AntsCommand::Redeploy]);
        assert!(world.battle().ants.iter().all(|ant| ant.id > newest));
    }
}

#[test]
fn painting_stays_on_reds_half_and_within_the_budget() {
    let mut world = campaign(1, "");
    assert!(stroke(&mut world, Brush::Caste(Caste::Major), 600.0, 200.0).unwrap_err().contains("own half"));
    for _ in 0..8 {
        stroke(&mut world, Brush::Caste(Caste::Major), 350.0, 200.0).unwrap();
    }
    assert!(stroke(&mut world, Brush::Caste(Caste::Worker), 100.0, 100.0).unwrap_err().contains("sugar"));
    assert_eq!((world.battle().counts()[Team::Red], world.deployment.sugar()), (8, 0));
    assert!(
        world.battle().ants.iter().all(|ant| (ant.at.x < world.size().x / 2.0) == (ant.team == Team::Red))
    );
}

#[test]
fn erase_clear_and_fill_can_be_undone_and_never_touch_the_enemy() {
    let mut world = campaign(1, "");
    let enemy = world.battle().ants[0].at;
    stroke(&mut world, Brush::Caste(Caste::Scout), 100.0, 100.0).unwrap();
    let mut history = vec![world.battle().counts()];
    stroke(&mut world, Brush::Eraser, 100.0, 100.0).unwrap();
    history.push(world.battle().counts());
    obey(&mut world, &[AntsCommand::Fill]);
    history.push(world.battle().counts());
    assert!(world.deployment.sugar() < 2);
    stroke(&mut world, Brush::Eraser, enemy.x, enemy.y).unwrap();
    obey(&mut world, &[AntsCommand::Clear]);
    assert_eq!([history[0][Team::Red], history[1][Team::Red], world.battle().counts()[Team::Red]], [1, 0, 0]);
    for counts in history.into_iter().rev() {
        obey(&mut world, &[AntsCommand::Undo]);
        assert_eq!(world.battle().counts(), counts);
    }
}

#[test]
fn every_round_fits_its_armies_with_no_overlap_and_leaves_a_way_between_its_rocks() {
    for (level, round) in (1..).zip(&ROUNDS) {
        let mut world = campaign(1, &format!("level={level}&difficulty=easy"));
        obey(&mut world, &[AntsCommand::Fill]);
        let (battle, share) =
            (world.battle(), round.enemy.iter().map(|squad| u32::from(squad.share)).sum::<u32>());
        assert!(
            world.deployment.sugar() < 2
                && battle.worth()[Team::Blue] + 40 > u32::from(round.budget) * share / 100
        );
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
    let mut world = campaign(1, "");
    assert_eq!(
        world.choices().iter().map(|choice| choice.id).collect::<Vec<_>>(),
        ["nearest", "intercept", "spread"]
    );
    world.command(Command::Choose(1)).unwrap();
    let last_id = world.battle().ants.iter().map(|ant| ant.id).max().unwrap();
    play_on(&mut world);
    assert_eq!(
        (world.state, world.level, world.deployment.tactics()[Team::Red]),
        (State::Setup, 2, Tactic::Intercept)
    );
    assert!(
        world.results().stars[0] > 0
            && world.status().score > 0
            && world.battle().ants.iter().all(|ant| ant.id > last_id)
    );
}

#[test]
fn a_lost_round_is_retried_with_the_same_army() {
    let mut world = campaign(1, "level=3");
    stroke(&mut world, Brush::Caste(Caste::Scout), 100.0, 100.0).unwrap();
    world.command(Command::Choose(2)).unwrap();
    play_on(&mut world);
    assert_eq!(world.state, State::Over(Outcome::Lost));
    let again = resumed(CAMPAIGN, world.checkpoints().retry);
    assert_eq!(
        (again.state, again.level, again.deployment.tactics()),
        (State::Setup, 3, world.deployment.tactics())
    );
    assert!(again.deployment.armies() == world.deployment.armies());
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
    fn no_checkpoint_buys_more_than_the_budget_or_changes_the_enemy(level in 0..14u32, army: Vec<(i16, usize)>) {
        let ants = army.iter().map(|&(plot, caste)| PlacedAnt { plot: plot.into(), caste: Caste::VARIANTS[caste % 4] }).collect();
        let armies = Armies { red_tactic: Tactic::Spread, blue_tactic: Tactic::Spread, ants };
let carried = Carried { armies, slain: 0 };
        let world = resumed(CAMPAIGN, Some(Checkpoint::new(level, 0, None, &carried)));
        prop_assert!(world.battle().worth()[Team::Red] <= world.deployment.budget);
        prop_assert_eq!(world.battle().worth()[Team::Blue], campaign(1, &format!("level={}", world.level)).battle().worth()[Team::Blue]);
    }
}

#[test]
fn the_sandbox_builds_both_armies_and_keeps_them() {
    let mut world = sandbox(1, "");
    stroke(&mut world, Brush::Caste(Caste::Major), 900.0, 300.0).unwrap();
    obey(&mut world, &[AntsCommand::NextTactic(Team::Blue)]);
    world.command(Command::Proceed).unwrap();
    assert_eq!(world.battle().worth().into_array(), [10, 10]);
    play_on(&mut world);
    let again = resumed(SANDBOX, world.checkpoints().retry);
    assert!(again.state == State::Setup && again.deployment.armies() == world.deployment.armies());
    assert_eq!(again.deployment.tactics().into_array(), [Tactic::Nearest, Tactic::Intercept]);
}

#[test]
fn red_and_blue_go_straight_to_battle_in_mirrored_formation() {
    let world = sandbox(1, "red=500&blue=500&blue_tactic=spread");
    assert_eq!((world.state, world.battle().counts().into_array()), (State::Playing, [500, 500]));
    assert_eq!(world.battle().tactics.into_array(), [Tactic::Nearest, Tactic::Spread]);
    assert_mirrored(&world);
    assert_eq!(sandbox(1, "red=1&blue=7").battle().counts().into_array(), [1, 7]);
}

#[test]
fn tuning_a_caste_changes_its_living_ants() {
    let mut world = sandbox(1, "red=3");
    let tuning = ParamValues::defaults(&GAME.params).tuning("worker_health", "60.0").unwrap();
    world.params_mut().tune(tuning.row, tuning.value);
    world.params_changed();
    assert!(world.battle().ants.iter().all(|ant| ant.health == 60.0));
}

#[test]
fn odds_play_a_hundred_battles_in_slices_up_to_a_limit() {
    let (world, mut odds) = (sandbox(1, "red=9&blue=4"), Odds::default());
    assert!(!odds.work(&world.deployment, 1));
    odds.ask(true);
    odds.work(&world.deployment, 1);
    assert!(odds.played < 3);
    while odds.work(&world.deployment, 1) {}
    assert!(odds.played == BATTLES && odds.results[Outcome::Won] > 90 && odds.is_of(&world.deployment));
    odds.ask(true);
    assert!(!odds.work(&sandbox(1, "red=500&blue=501").deployment, 1));
}

#[test]
fn odds_outlast_a_battle_but_not_a_change_to_the_set_up() {
    for change in [AntsCommand::Fill, AntsCommand::NextTactic(Team::Blue)] {
        let (mut world, mut odds) = (sandbox(1, "red=9&blue=4"), Odds::default());
        odds.ask(true);
        odds.work(&world.deployment, 1);
        obey(&mut world, &[AntsCommand::Redeploy]);
        assert!(odds.is_of(&world.deployment));
        obey(&mut world, &[change]);
        assert!(!odds.is_of(&world.deployment));
    }
}

#[test]
fn a_great_army_stands_in_companies() {
    let mut world = sandbox(1, "red=5000");
    obey(&mut world, &[AntsCommand::Redeploy]);
    let aisles = |along: fn(&Ant) -> f32| {
        let mut places: Vec<_> =
            world.battle().ants.iter().filter(|ant| ant.team == Team::Red).map(along).collect();
        places.sort_by(f32::total_cmp);
        places.windows(2).filter(|pair| pair[1] - pair[0] > 40.0).count()
    };
    assert_eq!(aisles(|ant| ant.at.y), 5);
    assert!(aisles(|ant| ant.at.x) >= 4);
}
