//! Stages, zones and their hazards, winning, and picking a run up again.

use pursuit_games::Bot;
use pursuit_games::fish::bot::FishBot;
use pursuit_games::fish::items::{BLAST, FIRST_HAZARD, FUSE_STEPS, ItemKind, STING_STEPS};
use pursuit_games::fish::params::DIVE;
use pursuit_games::fish::shoal_rules::{CLEARING, ELBOW_ROOM};
use pursuit_games::fish::world::FishWorld;
use pursuit_games::fish::zone::STREAM_PERIOD;
use pursuit_sim::{Checkpoint, Outcome, Setup, Vec2, World, steps, vec2};

use crate::scene::{assert_near, dive, entities, hold, living, scene, setup, wait};

/// With nothing near that could be eaten, or could bite.
fn clear_stage(world: &mut FishWorld) {
    world.fish.iter_mut().for_each(|fish| fish.perish(Vec2::ZERO));
    world.players[0].body.radius = 40.0;
    wait(world, 1);
}

fn resumed(checkpoint: Option<Checkpoint>) -> FishWorld {
    assert!(checkpoint.is_some());
    FishWorld::new(&Setup { resume: checkpoint, ..setup(DIVE, 1, "") })
}

#[test]
fn radius_forty_opens_a_new_sea_round_a_small_player() {
    let mut world = dive(1, "");
    let newest = entities(&world).iter().map(|entity| entity.id).max().unwrap();
    world.players[0].body.at = vec2(300.0, 300.0);
    clear_stage(&mut world);
    let player = world.players[0].body;
    assert_eq!((world.stage, player.radius, player.at, player.id), (2, 12.0, vec2(300.0, 300.0), 1));
    assert_eq!(living(&world).filter(|fish| fish.body.id > newest).count(), 120);
    for fish in living(&world).filter(|fish| fish.body.radius > 7.0) {
        let room = if fish.body.radius < 28.0 { CLEARING } else { ELBOW_ROOM };
        assert!(fish.body.at.distance(player.at) >= room);
    }
}

#[test]
fn twelve_stages_win_and_the_sequel_never_does() {
    let mut world = dive(1, "");
    (world.score, world.lives) = (500, 2);
    (0..11).for_each(|_| clear_stage(&mut world));
    assert_eq!((world.stage, world.outcome, world.checkpoints().sequel), (12, None, None));
    clear_stage(&mut world);
    assert_eq!((world.stage, world.outcome), (12, Some(Outcome::Won)));

    let mut endless = resumed(world.checkpoints().sequel);
    assert_eq!((endless.stage, endless.score, endless.lives), (13, 500, 2));
    (0..30).for_each(|_| clear_stage(&mut endless));
    assert_eq!((endless.stage, endless.outcome), (43, None));
}

#[test]
fn a_checkpoint_is_the_start_of_the_stage() {
    let mut world = dive(1, "");
    (world.score, world.lives, world.players[0].meals) = (700, 2, 31);
    clear_stage(&mut world);
    world.score = 900;
    let back = resumed(world.checkpoints().level_start);
    assert_eq!((back.stage, back.score, back.lives, back.players[0].meals), (2, 700, 2, 31));
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let checksum = |seed: u32| {
        let (mut world, mut bot) = (dive(seed, "level=7"), FishBot::new(1));
        (0..600).for_each(|_| world.step(bot.steer(&world)));
        world.checksum()
    };
    assert_eq!(checksum(5), checksum(5));
    assert_ne!(checksum(5), checksum(6));
}

#[test]
fn each_zone_brings_one_new_hazard() {
    let hazards = |stage: u32| {
        let world = dive(1, &format!("level={stage}"));
        let has = |kind: &str| entities(&world).iter().any(|entity| entity.kind == kind);
        [has("jellyfish"), has("mine"), world.stream > 0.0, world.is_dark]
    };
    for stage in 1..=12 {
        let zone = (stage as usize - 1) / 3;
        assert_eq!(hazards(stage).iter().rposition(|&has| has), Some(zone), "stage {stage}");
    }
}

#[test]
fn a_jellyfish_numbs_and_ends_the_combo_but_takes_no_life() {
    let mut world = scene("speed=200", &[]);
    (world.players[0].combo, world.players[0].combo_left) = (4, 100);
    world.put(FIRST_HAZARD, ItemKind::Jellyfish, world.bounds.centre(), 0);
    hold(&mut world, Vec2::X, true, STING_STEPS);
    assert_near(world.players[0].body.velocity.x, 80.0, 0.1);
    assert_eq!((world.players[0].combo, world.lives, entities(&world)[1].state), (0, 3, "spent"));
    hold(&mut world, Vec2::X, false, 60);
    assert_near(world.players[0].body.velocity.x, 200.0, 0.1);
}

#[test]
fn a_mine_kills_what_stays_in_its_blast_and_can_be_outswum() {
    for (escape, lives) in [(Vec2::ZERO, 2), (Vec2::X, 3)] {
        let mut world = scene("fish_speed=0", &[(-60.0, BLAST - 5.0, 45.0), (-60.0, -BLAST - 5.0, 45.0)]);
        world.put(FIRST_HAZARD, ItemKind::Mine, world.bounds.centre() - vec2(60.0, 0.0), 0);
        hold(&mut world, escape, false, FUSE_STEPS);
        assert_eq!((entities(&world)[3].state, world.lives), ("armed", 3));
        hold(&mut world, escape, false, 1);
        assert_eq!((world.lives, world.fish[0].is_eaten, world.fish[1].is_eaten), (lives, true, false));
        assert!(entities(&world).iter().all(|entity| entity.kind != "mine"));
    }
}

#[test]
fn streams_carry_a_player_east_and_west_but_never_faster_than_it_swims() {
    for (y, sign) in [(STREAM_PERIOD * 0.25, 1.0), (STREAM_PERIOD * 0.75, -1.0)] {
        let mut world = scene("level=7", &[]);
        world.players[0].body.at = vec2(1000.0, y);
        wait(&mut world, steps(1.0));
        assert_near(world.players[0].body.at.x, 1000.0 + 55.0 * sign, 0.1);
        world.players[0].body.radius = 39.9;
        assert!(world.players[0].speed(&world.params) > 55.0);
    }
}
