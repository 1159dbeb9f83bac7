//! Shells, terrain, lives and power-ups.

use pursuit_games::tanks::battle::Battle;
use pursuit_games::tanks::events::Event;
use pursuit_games::tanks::geometry::{HALF, WAYS, square, strip};
use pursuit_games::tanks::kind::Kind;
use pursuit_games::tanks::map::{BASE, FORT, STARTS, Terrain};
use pursuit_games::tanks::powers::Power;
use pursuit_games::tanks::tank::ARRIVAL;
use pursuit_sim::{Outcome, Rect, Vec2, steps, vec2};

use crate::scene::*;

const FASTEST: &str = "shell_speed=3000&shell_width=4";

/// A scene in which enemies stand still.
fn range(query: &str) -> Battle {
    let mut battle = arena(1, query);
    battle.freeze = NEVER;
    battle
}

#[test]
fn a_shell_breaks_a_tanks_width_of_brick_as_deep_as_its_damage() {
    for (kind, depth) in [(Kind::Basic, 1.0), (Kind::Power, 2.0)] {
        for way in WAYS {
            let mut battle = range("");
            lay(&mut battle, strip(MIDDLE, way, 0.0, 64.0, 128.0), Terrain::Brick);
            let before = count(&battle, Terrain::Brick);
            let enemy = add_enemy(&mut battle, kind, MIDDLE - way * 100.0, way);
            fire(&mut battle, enemy);
            idle(&mut battle, 30);
            assert_eq!(before - count(&battle, Terrain::Brick), depth as usize * 4);
            assert!(!has(&battle, strip(MIDDLE, way, 0.0, 16.0 * depth, HALF), Terrain::Brick));
        }
    }
}

#[test]
fn steel_stops_shells_and_water_bushes_and_ice_do_not() {
    for (terrain, score) in
        [(Terrain::Steel, 0), (Terrain::Water, 100), (Terrain::Bush, 100), (Terrain::Ice, 100)]
    {
        let mut battle = range("");
        lay(&mut battle, Rect::new(256.0, 640.0, 64.0, 16.0), terrain);
        add_enemy(&mut battle, Kind::Basic, vec2(288.0, 500.0), Vec2::Y);
        battle.tanks[0].cannon = 3;
        hold(&mut battle, Vec2::ZERO, true, 120);
        assert_eq!((battle.score, count(&battle, terrain)), (score, 4), "{terrain:?}");
    }
}

#[test]
fn the_fastest_shell_stops_at_the_thinnest_wall_from_every_distance() {
    for wall in [Terrain::Brick, Terrain::Steel] {
        for way in WAYS {
            for halves in 0..=280 {
                let mut battle = range(FASTEST);
                lay(&mut battle, strip(MIDDLE, way, 0.0, 16.0, HALF), wall);
                add_enemy(&mut battle, Kind::Basic, MIDDLE + way * (16.0 + HALF), way);
                let player = &mut battle.tanks[0];
                (player.at, player.facing, player.cannon) =
                    (MIDDLE - way * (HALF + halves as f32 / 2.0), way, 1);
                fire(&mut battle, 0);
                idle(&mut battle, 4);
                assert_eq!((battle.shells.len(), battle.score), (0, 0), "{wall:?} {way} {halves}/2");
                assert_eq!(has(&battle, strip(MIDDLE, way, 0.0, 16.0, HALF), wall), wall == Terrain::Steel);
            }
        }
    }
}

#[test]
fn opposing_shells_cancel_at_any_speed_and_distance() {
    for query in ["", FASTEST] {
        for gap in 0..200 {
            let mut battle = range(query);
            let enemy = add_enemy(&mut battle, Kind::Power, STARTS[0] - Vec2::Y * (64 + gap) as f32, Vec2::Y);
            fire(&mut battle, enemy);
            fire(&mut battle, 0);
            idle(&mut battle, 40);
            assert_eq!((battle.shells.len(), battle.score, battle.lives), (0, 0, 3), "{query} {gap}");
        }
    }
}

#[test]
fn an_enemy_stops_another_enemys_shell_unharmed() {
    let mut battle = range(FASTEST);
    let behind = add_enemy(&mut battle, Kind::Power, vec2(288.0, 300.0), Vec2::Y);
    add_enemy(&mut battle, Kind::Basic, vec2(288.0, 500.0), Vec2::Y);
    fire(&mut battle, behind);
    idle(&mut battle, 30);
    assert_eq!((battle.enemies().len(), battle.lives, battle.shells.len()), (2, 3, 0));
}

#[test]
fn the_player_has_three_lives_of_two_health_each_begun_under_a_shield() {
    let mut battle = range("");
    let (id, enemy) = (battle.tanks[0].id, add_enemy(&mut battle, Kind::Basic, vec2(288.0, 700.0), Vec2::Y));
    let shoot = |battle: &mut Battle| {
        fire(battle, enemy);
        idle(battle, 10);
        (battle.lives, battle.tanks[0].health)
    };
    for lives in [3, 2] {
        assert_eq!([shoot(&mut battle), shoot(&mut battle)], [(lives, 1), (lives - 1, 2)]);
        idle(&mut battle, ARRIVAL + steps(2.5));
        assert_eq!(shoot(&mut battle), (lives - 1, 2));
        idle(&mut battle, steps(0.5));
    }
    assert_eq!([shoot(&mut battle), shoot(&mut battle)], [(1, 1), (0, 0)]);
    assert_eq!((battle.outcome, battle.tanks[0].id), (Some(Outcome::Lost), id));
}

#[test]
fn a_new_life_never_begins_on_another_tank() {
    let mut battle = range("");
    battle.tanks[0].at = MIDDLE;
    for (taken, expected) in [(STARTS[0], STARTS[1]), (STARTS[1], MIDDLE)] {
        add_enemy(&mut battle, Kind::Basic, taken, Vec2::Y);
        (battle.tanks[0].at, battle.tanks[0].health) = (MIDDLE, 0);
        idle(&mut battle, 1);
        assert_eq!(battle.tanks[0].at, expected);
    }
}

#[test]
fn the_base_falls_to_enemy_shells_but_not_to_the_players() {
    let mut battle = range("");
    hold(&mut battle, Vec2::X, true, 300);
    assert_eq!((battle.tanks[0].at.x, battle.base_health), (BASE.x - 64.0, 2));
    let enemy = add_enemy(&mut battle, Kind::Basic, MIDDLE, Vec2::Y);
    for health in [2, 2, 1, 0] {
        assert_eq!(battle.outcome, None);
        fire(&mut battle, enemy);
        idle(&mut battle, 60);
        assert_eq!(battle.base_health, health);
    }
    assert_eq!(battle.outcome, Some(Outcome::Lost));
}

#[test]
fn only_an_enemys_shot_at_the_bases_wall_raises_the_alarm() {
    let alarms = |battle: &mut Battle, index| {
        let bricks = count(battle, Terrain::Brick);
        fire(battle, index);
        let is_raised = (0..60).any(|_| {
            idle(battle, 1);
            happened(battle, Event::WallHit)
        });
        assert!(count(battle, Terrain::Brick) < bricks);
        is_raised
    };
    let mut battle = range("");
    battle.tanks[0].facing = Vec2::X;
    let enemy = add_enemy(&mut battle, Kind::Basic, MIDDLE, Vec2::Y);
    assert_eq!([alarms(&mut battle, 0), alarms(&mut battle, enemy)], [false, true]);
    lay(&mut battle, strip(MIDDLE, Vec2::Y, 64.0, 96.0, HALF), Terrain::Brick);
    assert!(!alarms(&mut battle, enemy));
}

#[test]
fn a_carrier_drops_a_power_up_that_is_taken_by_touch_or_fades() {
    for (way, cannon) in [(Vec2::NEG_Y, 1), (Vec2::ZERO, 0)] {
        let mut battle = range("");
        let enemy = add_enemy(&mut battle, Kind::Basic, vec2(288.0, 600.0), Vec2::Y);
        battle.tanks[enemy].is_carrier = true;
        hold(&mut battle, Vec2::ZERO, true, 30);
        assert_eq!(battle.pickups.len(), 1);
        hold(&mut battle, way, false, steps(15.0));
        assert_eq!((battle.pickups.len(), battle.tanks[0].cannon), (0, cannon));
    }
}

#[test]
fn cannon_upgrades_give_speed_then_reload_then_damage() {
    let mut battle = range("");
    for (speed, reload, damage) in [(567.0, 30, 1), (567.0, 20, 1), (567.0, 20, 2), (567.0, 20, 2)] {
        battle.grant(0, Power::Cannon);
        idle(&mut battle, 120);
        hold(&mut battle, Vec2::ZERO, true, 1);
        assert_eq!(
            (battle.shells[0].speed, battle.tanks[0].reload, battle.shells[0].damage),
            (speed, reload, damage)
        );
    }
}

#[test]
fn a_freeze_holds_enemies_for_ten_seconds() {
    let mut battle = arena(1, "fire_chance=1");
    let enemy = add_enemy(&mut battle, Kind::Fast, MIDDLE, Vec2::X);
    battle.tanks[enemy].reload = 0;
    battle.grant(0, Power::Freeze);
    idle(&mut battle, 599);
    assert_eq!(battle.tanks[enemy].at, MIDDLE);
    idle(&mut battle, 1);
    assert!(battle.tanks[enemy].at != MIDDLE && happened(&battle, Event::Fired(battle.tanks[enemy].kind)));
}

#[test]
fn a_bomb_a_shield_and_a_life_do_as_they_say() {
    let mut battle = range("");
    add_enemy(&mut battle, Kind::Armor, MIDDLE, Vec2::Y);
    add_enemy(&mut battle, Kind::Fast, MIDDLE + 100.0, Vec2::Y);
    for power in [Power::Bomb, Power::Shield, Power::Life] {
        battle.grant(0, power);
    }
    idle(&mut battle, 1);
    assert_eq!(
        (battle.enemies().len(), battle.score, battle.tanks[0].shield, battle.lives),
        (0, 600, 599, 4)
    );
}

#[test]
fn steel_closes_round_the_base_without_trapping_a_tank_and_leaves_whole_brick() {
    let mut battle = range("");
    hold(&mut battle, Vec2::X, true, 120);
    idle(&mut battle, 10);
    battle.grant(0, Power::Steel);
    idle(&mut battle, 1);
    assert_nothing_overlaps(&battle);
    assert_eq!(count(&battle, Terrain::Steel), 24);
    hold(&mut battle, Vec2::NEG_X, false, 30);
    assert_eq!(count(&battle, Terrain::Steel), 32);
    idle(&mut battle, steps(20.0));
    assert!(
        count(&battle, Terrain::Brick) == 32
            && !has(&battle, square(BASE, FORT).grown(-32.0), Terrain::Brick)
    );
}
