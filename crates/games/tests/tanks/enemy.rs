//! The enemy's numbers: kinds, spawning, the mix, turning, firing and adaptive difficulty.

use pursuit_games::Tiled;
use pursuit_games::tanks::ai::Pace;
use pursuit_games::tanks::battle::Battle;
use pursuit_games::tanks::events::Event;
use pursuit_games::tanks::geometry::{HALF, SIDE, TILE, WAYS};
use pursuit_games::tanks::kind::Kind;
use pursuit_games::tanks::map::{BASE, SPAWNS, Terrain};
use pursuit_games::tanks::mind::{Intent, NOBODY, Role};
use pursuit_games::tanks::spawner::Spawner;
use pursuit_games::tanks::tank::ARRIVAL;
use pursuit_sim::{Inputs, Outcome, Rect, Rng, Vec2, World, steps, vec2};

use crate::scene::*;

#[test]
fn each_kind_has_its_speed_health_damage_and_worth() {
    for (kind, speed, health, damage, points) in [
        (Kind::Basic, 80.0, 1, 1, 100),
        (Kind::Fast, 150.0, 1, 1, 200),
        (Kind::Power, 80.0, 1, 2, 300),
        (Kind::Armor, 60.0, 3, 1, 400),
    ] {
        let mut battle = arena(1, "");
        let enemy = add_enemy(&mut battle, kind, vec2(288.0, 200.0), Vec2::Y);
        idle(&mut battle, 60);
        assert!((battle.tanks[enemy].at.y - 200.0 - speed).abs() < 0.05, "{kind:?}");

        battle.freeze = NEVER;
        fire(&mut battle, enemy);
        battle.tanks[0].health = 5;
        idle(&mut battle, 90);
        assert_eq!(battle.tanks[0].health, 5 - damage, "{kind:?}");

        for _ in 0..health {
            assert_eq!((battle.enemies().len(), battle.score), (1, 0), "{kind:?}");
            fire(&mut battle, 0);
            idle(&mut battle, 90);
        }
        assert_eq!((battle.enemies().len(), battle.score), (0, points), "{kind:?}");
    }
}

#[test]
fn the_field_is_26_tiles_of_32_with_the_base_at_the_bottom_centre() {
    let world = solo(1, "");
    assert_eq!((world.size(), world.cell()), (vec2(832.0, 832.0), 32.0));
    assert_eq!(body(&world.battle.tanks[0]).size(), vec2(64.0, 64.0));
    let tiles = world.tiles();
    assert!(tiles.len() == 26 && tiles.iter().all(|row| row.len() == 26));
    assert_eq!([&tiles[23][11..15], &tiles[24][11..15], &tiles[25][11..15]], ["BBBB", "BHHB", "BHHB"]);
}

#[test]
fn spawn_points_are_on_the_grid_at_the_quarters_of_the_top_edge() {
    for (quarter, point) in (1..).zip(SPAWNS) {
        assert!((point.x - SIDE * quarter as f32 / 4.0).abs() <= TILE / 2.0);
        assert_eq!((point.x % TILE, point.y), (0.0, HALF));
    }
}

/// The step and place of each spawn in a stage whose tanks are destroyed as they arrive.
fn spawns(seed: u32) -> Vec<(u32, Vec2)> {
    let (mut battle, mut seen) = (solo(seed, "").battle, Vec::new());
    while battle.outcome.is_none() {
        idle(&mut battle, 1);
        if happened(&battle, Event::Announced) {
            seen.push((battle.clock, battle.enemies()[0].at));
        }
        battle.tanks[1..].iter_mut().filter(|enemy| enemy.is_active()).for_each(|enemy| enemy.health = 0);
    }
    seen
}

#[test]
fn a_tank_comes_every_three_seconds_at_points_shuffled_once_and_used_in_turn() {
    let mut orders = Vec::new();
    for seed in 0..40 {
        let seen = spawns(seed);
        assert!(seen.windows(2).all(|pair| pair[1].0 - pair[0].0 == 180));
        assert!(seen.windows(4).all(|four| four[0].1 == four[3].1));
        let order = [seen[0].1, seen[1].1, seen[2].1];
        assert!(SPAWNS.iter().all(|point| order.contains(point)));
        if !orders.contains(&order) {
            orders.push(order);
        }
    }
    assert_eq!(orders.len(), 6);
}

#[test]
fn a_spawn_is_announced_before_the_tank_can_move_or_be_hurt() {
    let mut battle = arena(1, "");
    battle.spawner.wait = 0;
    idle(&mut battle, 1);
    let at = battle.enemies()[0].at;
    battle.tanks[0].at = at + Vec2::Y * 200.0;
    fire(&mut battle, 0);
    idle(&mut battle, ARRIVAL);
    assert_eq!((battle.enemies()[0].at, battle.shells.len(), ARRIVAL), (at, 0, steps(0.7)));
    idle(&mut battle, 1);
    assert_ne!(battle.enemies()[0].at, at);
}

#[test]
fn a_spawn_point_with_a_tank_on_it_is_passed_over() {
    let mut battle = arena(1, "");
    let Spawner { point, stride, .. } = battle.spawner;
    let [first, second] = [point, (point + stride) % 3].map(|point| SPAWNS[point as usize]);
    (battle.tanks[0].at, battle.spawner.wait) = (first + vec2(63.0, 63.0), 0);
    idle(&mut battle, 2);
    assert_eq!(battle.enemies().iter().map(|enemy| enemy.at).collect::<Vec<_>>(), [second]);
}

/// How many of each kind a level sends.
fn mix(level: u32, total: u32) -> [u32; 4] {
    let roster = Spawner::new(level, total, &mut Rng::new(0)).roster;
    [Kind::Basic, Kind::Fast, Kind::Power, Kind::Armor]
        .map(|kind| roster.iter().filter(|&&other| other == kind).count() as u32)
}

#[test]
fn the_mix_is_scaled_to_twenty_by_largest_remainder() {
    for (level, counts) in [
        (1, [18, 2, 0, 0]),
        (3, [14, 6, 0, 0]),
        (4, [11, 7, 2, 0]),
        (6, [6, 8, 5, 1]),
        (10, [3, 5, 7, 5]),
        (50, [1, 1, 9, 9]),
    ] {
        assert_eq!(mix(level, 20), counts, "level {level}");
    }
    for level in 1..=200 {
        let weights = [(10 - level).max(3), level.min(5), (level - 3).max(0), (level - 5).max(0)];
        let (counts, sum) = (mix(level as u32, 20), weights.iter().sum::<i32>() as f32);
        assert_eq!(counts.iter().sum::<u32>(), 20);
        assert!(
            counts
                .iter()
                .zip(weights)
                .all(|(&count, weight)| (count as f32 - weight as f32 * 20.0 / sum).abs() < 1.0)
        );
    }
    assert_ne!(solo(1, "level=8").battle.spawner.roster, solo(2, "level=8").battle.spawner.roster);
}

#[test]
fn every_level_to_fifty_sends_its_twenty_tanks_four_at_most_at_once_and_ends() {
    for level in 1..=50 {
        let mut battle = solo(level, &format!("level={level}&fire_chance=0")).battle;
        let mut most = 0;
        while battle.outcome.is_none() {
            idle(&mut battle, 1);
            most = most.max(battle.enemies().len());
            // Slower than they come, so that the limit is what holds them back.
            if battle.clock > 900 && battle.clock.is_multiple_of(200) {
                battle.tanks[1].health = 0;
            }
        }
        assert_eq!((battle.outcome, most), (Some(Outcome::Won), 4), "level {level}");
        assert_eq!(battle.destroyed.as_slice()[..4], mix(level, 20), "level {level}");
    }
}

/// The wait and new heading of each of 2,000 turns of a tank that is kept at `at`, facing up.
fn turns(battle: &mut Battle, at: Vec2) -> Vec<(u32, Vec2)> {
    let enemy = add_enemy(battle, Kind::Basic, at, Vec2::NEG_Y);
    battle.tanks[enemy].mind.turn = 0;
    let (mut seen, mut since) = (Vec::new(), 0);
    while seen.len() <= 2000 {
        (battle.tanks[enemy].at, battle.tanks[enemy].facing) = (at, Vec2::NEG_Y);
        idle(battle, 1);
        since += 1;
        if battle.tanks[enemy].facing != Vec2::NEG_Y {
            seen.push((std::mem::take(&mut since), battle.tanks[enemy].facing));
        }
    }
    seen.split_off(1)
}

#[test]
fn seven_turns_in_ten_are_toward_the_base_on_the_farther_axis_and_the_rest_to_any_other_way() {
    for (at, toward) in
        [(vec2(300.0, 200.0), Vec2::Y), (vec2(64.0, 700.0), Vec2::X), (vec2(760.0, 700.0), Vec2::NEG_X)]
    {
        let seen = turns(&mut arena(1, "turn_interval=0.1"), at);
        for way in &WAYS[..3] {
            let share = seen.iter().filter(|turn| turn.1 == *way).count() as f32 / 2000.0;
            let expected = if *way == toward { 0.7 + 0.1 } else { 0.1 };
            assert!((share - expected).abs() < 0.03, "{way} from {at}: {share}");
        }
    }
}

/// The steps between shots of a tank that fires off the field for `seconds`.
fn gaps_between_shots(battle: &mut Battle, seconds: f32) -> Vec<u32> {
    let enemy = add_enemy(battle, Kind::Basic, vec2(100.0, 100.0), Vec2::NEG_Y);
    battle.tanks[enemy].reload = 0;
    let mut shots = Vec::new();
    for step in 0..steps(seconds) {
        battle.tanks[enemy].at = vec2(100.0, 100.0);
        idle(battle, 1);
        if happened(battle, Event::Fired(battle.tanks[enemy].kind)) {
            shots.push(step);
        }
    }
    shots.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

#[test]
fn a_loaded_tank_has_three_chances_in_ten_each_quarter_second() {
    let gaps = gaps_between_shots(&mut arena(1, ""), 4000.0);
    assert!(gaps.iter().all(|&gap| gap >= 120 && (gap - 120) % 15 == 0));
    let chances: u32 = gaps.iter().map(|gap| (gap - 120) / 15 + 1).sum();
    let share = gaps.len() as f32 / chances as f32;
    assert!((share - 0.3).abs() < 0.02, "{share}");
}

#[test]
fn a_shell_leaves_from_the_muzzle() {
    for way in WAYS {
        let mut battle = arena(1, "");
        let enemy = add_enemy(&mut battle, Kind::Basic, MIDDLE, way);
        fire(&mut battle, enemy);
        let shell = battle.shells[0];
        assert_eq!((shell.at + way * 4.0, shell.way, shell.speed), (MIDDLE + way * 32.0, way, 420.0));
    }
}

#[test]
fn score_and_the_last_life_set_the_reload_and_the_turn_interval() {
    for (score, lives, reload, turn_interval) in [
        (5000, 3, 2.0, 2.0),
        (5100, 3, 1.5, 1.0),
        (10_000, 2, 1.5, 1.0),
        (10_100, 3, 1.0, 0.5),
        (0, 1, 3.0, 3.0),
        (5100, 1, 2.25, 1.5),
        (10_100, 1, 1.5, 0.75),
    ] {
        let scene = || {
            let mut battle = arena(score, "fire_chance=1");
            (battle.score, battle.lives) = (score, lives);
            battle
        };
        assert_eq!(scene().pace(), Pace { reload, turn_interval });
        // The last gap equals the first: nothing compounds with time.
        assert!(gaps_between_shots(&mut scene(), 60.0).iter().all(|&gap| gap == steps(reload)));
        let waits = turns(&mut scene(), MIDDLE).into_iter().map(|turn| turn.0);
        let (least, most) = (waits.clone().min().unwrap(), waits.max().unwrap());
        assert!((0..=2).contains(&(least as i32 - steps(turn_interval * 0.5) as i32)), "{least}");
        assert!((0..=2).contains(&(steps(turn_interval * 2.0) as i32 - most as i32)), "{most}");
    }
}

#[test]
fn leaving_the_last_life_restores_the_pace() {
    let mut battle = arena(1, "");
    let before = battle.pace();
    for lives in [1, 2, 1, 2] {
        battle.lives = lives;
        idle(&mut battle, 100);
    }
    assert_eq!(battle.pace(), before);
}

#[test]
fn a_tank_turns_after_three_tenths_of_a_second_blocked_unless_it_is_breaching_brick() {
    for (terrain, turns) in [(Terrain::Steel, true), (Terrain::Water, true), (Terrain::Brick, false)] {
        let mut battle = arena(1, "base_bias=0");
        lay(&mut battle, Rect::new(0.0, MIDDLE.y + HALF, SIDE, TILE), terrain);
        let enemy = add_enemy(&mut battle, Kind::Basic, MIDDLE, Vec2::Y);
        idle(&mut battle, 18);
        assert_eq!(battle.tanks[enemy].facing, Vec2::Y);
        idle(&mut battle, 1);
        assert_eq!(battle.tanks[enemy].facing != Vec2::Y, turns, "{terrain:?}");
        assert_eq!(battle.tanks[enemy].mind.intent == Intent::Breach, !turns);
    }
}

#[test]
fn only_later_stages_send_tanks_that_find_paths() {
    let pathfinders = |level: u32| {
        let mut battle = solo(3, &format!("level={level}&tanks=99&spawn_interval=0.1")).battle;
        let mut found = 0;
        while battle.outcome.is_none() {
            idle(&mut battle, 1);
            for enemy in &mut battle.tanks[1..] {
                found += u32::from(enemy.mind.role != Role::Rover);
                enemy.health = 0;
            }
        }
        found
    };
    assert_eq!(pathfinders(3), 0);
    assert!(pathfinders(4) > 0 && pathfinders(12) > 40 && pathfinders(50) < 99);
}

#[test]
fn a_sapper_finds_the_base_on_every_stage() {
    for level in 1..=20 {
        for spawn in SPAWNS {
            let mut world = solo(level, &format!("level={level}"));
            let battle = &mut world.battle;
            (battle.spawner.wait, battle.tanks[0].at, battle.tanks[0].shield) =
                (NEVER, SPAWNS[usize::from(spawn == SPAWNS[0])], NEVER);
            let enemy = add_enemy(battle, Kind::Basic, spawn, Vec2::Y);
            let sapper = &mut battle.tanks[enemy];
            (sapper.mind.role, sapper.mind.turn, sapper.reload) = (Role::Sapper, 0, 0);
            let (outcome, played) = play_stage(&mut world, &mut |_| Inputs::default());
            assert!(
                outcome == Some(Outcome::Lost) && played < steps(90.0),
                "level {level} from {spawn}: {played}"
            );
        }
    }
}

/// A flanker straight ahead of a player, after ten seconds.
fn flanker_against(cover: Terrain) -> Battle {
    let mut battle = arena(1, "");
    battle.tanks[0].at = BASE - Vec2::Y * 256.0;
    lay(&mut battle, Rect::around(BASE - Vec2::Y * 256.0, HALF), cover);
    let enemy = add_enemy(&mut battle, Kind::Basic, SPAWNS[1], Vec2::Y);
    (battle.tanks[enemy].mind.role, battle.tanks[enemy].mind.turn) = (Role::Flanker, 0);
    idle(&mut battle, steps(10.0));
    battle
}

#[test]
fn a_flanker_leaves_the_line_of_fire_and_aims_from_the_side() {
    let battle = flanker_against(Terrain::Ground);
    let flanker = battle.enemies()[0];
    assert_eq!((flanker.mind.intent, flanker.facing.y), (Intent::Aim, 0.0));
    assert_eq!(flanker.mind.target, battle.tanks[0].id);
}

#[test]
fn a_bush_hides_the_player_from_a_flanker() {
    assert_eq!(flanker_against(Terrain::Bush).enemies()[0].mind.target, NOBODY);
}

#[test]
fn a_flanker_whose_target_hides_stops_aiming_and_turns_when_blocked() {
    let mut battle = flanker_against(Terrain::Ground);
    let (player, flanker) = (battle.tanks[0], battle.tanks[1]);
    (battle.tanks[1].mind.turn, battle.params.base_bias) = (NEVER, 0.0);
    lay(&mut battle, body(&player), Terrain::Bush);
    battle.tanks[1].at = player.at - flanker.facing * HALF * 2.0;
    idle(&mut battle, 1);
    assert_eq!(battle.tanks[1].mind.intent, Intent::Wander);
    idle(&mut battle, steps(0.3));
    assert_ne!(battle.tanks[1].facing, flanker.facing);
}
