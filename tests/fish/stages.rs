//! Stages, zones and their hazards, winning, and picking a run up again.

use pursuit_arcade::games::fish::bot::Diver;
use pursuit_arcade::games::fish::params::DIVE;
use pursuit_arcade::games::fish::shoal::{CLEARING, ELBOW_ROOM};
use pursuit_arcade::games::fish::things::{BLAST, FIRST_HAZARD, FUSE_STEPS, Kind, STING_STEPS};
use pursuit_arcade::games::fish::world::Sea;
use pursuit_arcade::games::fish::zone::STREAM_PERIOD;
use pursuit_arcade::sim::{Bot, Checkpoint, Checksum, Outcome, Setup, Vec2, World, steps, vec2};

use crate::scene::{assert_near, dive, entities, hold, living, scene, setup, wait};

/// With nothing near that could be eaten, or could bite.
fn clear_stage(sea: &mut Sea) {
    sea.fish.iter_mut().for_each(|fish| fish.perish(Vec2::ZERO));
    sea.players[0].body.radius = 40.0;
    wait(sea, 1);
}

fn resumed(checkpoint: Option<Checkpoint>) -> Sea {
    assert!(checkpoint.is_some());
    Sea::new(&Setup { resume: checkpoint, ..setup(DIVE, 1, "") })
}

#[test]
fn radius_forty_opens_a_new_sea_round_a_small_player() {
    let mut sea = dive(1, "");
    let newest = entities(&sea).iter().map(|entity| entity.id).max().unwrap();
    sea.players[0].body.at = vec2(300.0, 300.0);
    clear_stage(&mut sea);
    let player = sea.players[0].body;
    assert_eq!((sea.stage, player.radius, player.at, player.id), (2, 12.0, vec2(300.0, 300.0), 1));
    assert_eq!(living(&sea).filter(|fish| fish.body.id > newest).count(), 120);
    for fish in living(&sea).filter(|fish| fish.body.radius > 7.0) {
        let room = if fish.body.radius < 28.0 { CLEARING } else { ELBOW_ROOM };
        assert!(fish.body.at.distance(player.at) >= room);
    }
}

#[test]
fn twelve_stages_win_and_the_sequel_never_does() {
    let mut sea = dive(1, "");
    (sea.score, sea.lives) = (500, 2);
    (0..11).for_each(|_| clear_stage(&mut sea));
    assert_eq!((sea.stage, sea.outcome, sea.sequel()), (12, None, None));
    clear_stage(&mut sea);
    assert_eq!((sea.stage, sea.outcome), (12, Some(Outcome::Won)));

    let mut endless = resumed(sea.sequel());
    assert_eq!((endless.stage, endless.score, endless.lives), (13, 500, 2));
    (0..30).for_each(|_| clear_stage(&mut endless));
    assert_eq!((endless.stage, endless.outcome), (43, None));
}

#[test]
fn a_checkpoint_is_the_start_of_the_stage() {
    let mut sea = dive(1, "");
    (sea.score, sea.lives, sea.players[0].meals) = (700, 2, 31);
    clear_stage(&mut sea);
    sea.score = 900;
    let back = resumed(sea.checkpoint());
    assert_eq!((back.stage, back.score, back.lives, back.players[0].meals), (2, 700, 2, 31));
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let checksum = |seed: u32| {
        let (mut sea, mut bot, mut sum) = (dive(seed, "level=7"), Diver::new(1), Checksum::default());
        (0..600).for_each(|_| sea.step(bot.steer(&sea)));
        sea.checksum(&mut sum);
        sum
    };
    assert_eq!(checksum(5), checksum(5));
    assert_ne!(checksum(5), checksum(6));
}

#[test]
fn each_zone_brings_one_new_hazard() {
    let hazards = |stage: u32| {
        let sea = dive(1, &format!("level={stage}"));
        let has = |kind: &str| entities(&sea).iter().any(|entity| entity.kind == kind);
        [has("jellyfish"), has("mine"), sea.stream > 0.0, sea.is_dark]
    };
    for stage in 1..=12 {
        let zone = (stage as usize - 1) / 3;
        assert_eq!(hazards(stage).iter().rposition(|&has| has), Some(zone), "stage {stage}");
    }
}

#[test]
fn a_jellyfish_numbs_and_ends_the_combo_but_takes_no_life() {
    let mut sea = scene("speed=200", &[]);
    (sea.players[0].combo, sea.players[0].combo_left) = (4, 100);
    sea.put(FIRST_HAZARD, Kind::Jellyfish, sea.bounds.centre(), 0);
    hold(&mut sea, Vec2::X, true, STING_STEPS);
    assert_near(sea.players[0].body.velocity.x, 80.0, 0.1);
    assert_eq!((sea.players[0].combo, sea.lives, entities(&sea)[1].state), (0, 3, "spent"));
    hold(&mut sea, Vec2::X, false, 60);
    assert_near(sea.players[0].body.velocity.x, 200.0, 0.1);
}

#[test]
fn a_mine_kills_what_stays_in_its_blast_and_can_be_outswum() {
    for (escape, lives) in [(Vec2::ZERO, 2), (Vec2::X, 3)] {
        let mut sea = scene("fish_speed=0", &[(-60.0, BLAST - 5.0, 45.0), (-60.0, -BLAST - 5.0, 45.0)]);
        sea.put(FIRST_HAZARD, Kind::Mine, sea.bounds.centre() - vec2(60.0, 0.0), 0);
        hold(&mut sea, escape, false, FUSE_STEPS);
        assert_eq!((entities(&sea)[3].state, sea.lives), ("armed", 3));
        hold(&mut sea, escape, false, 1);
        assert_eq!((sea.lives, sea.fish[0].is_eaten, sea.fish[1].is_eaten), (lives, true, false));
        assert!(entities(&sea).iter().all(|entity| entity.kind != "mine"));
    }
}

#[test]
fn streams_carry_a_player_east_and_west_but_never_faster_than_it_swims() {
    for (y, sign) in [(STREAM_PERIOD * 0.25, 1.0), (STREAM_PERIOD * 0.75, -1.0)] {
        let mut sea = scene("level=7", &[]);
        sea.players[0].body.at = vec2(1000.0, y);
        wait(&mut sea, steps(1.0));
        assert_near(sea.players[0].body.at.x, 1000.0 + 55.0 * sign, 0.1);
        sea.players[0].body.radius = 39.9;
        assert!(sea.players[0].speed(&sea.params) > 55.0);
    }
}
