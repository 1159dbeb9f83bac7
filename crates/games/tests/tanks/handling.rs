//! How the player's tank drives.

use pursuit_games::tanks::battle::Battle;
use pursuit_games::tanks::geometry::{BOUNDS, HALF, WAYS, strip};
use pursuit_games::tanks::kind::Kind;
use pursuit_games::tanks::map::Terrain;
use pursuit_sim::{Rect, Vec2, vec2};

use crate::scene::*;

/// A player who is `offset` to one side of a gap of one tank's width, in a wall along `way`.
fn before_gap(way: Vec2, offset: f32, wall: Terrain) -> Battle {
    let mut battle = arena(1, "");
    lay(&mut battle, strip(MIDDLE, way, 0.0, 64.0, 256.0), wall);
    lay(&mut battle, strip(MIDDLE, way, 0.0, 64.0, HALF), Terrain::Ground);
    battle.tanks[0].at = MIDDLE - way * 50.0 + way.perp() * offset;
    battle
}

#[test]
fn the_player_drives_at_130_in_four_directions_only() {
    for (push, way) in [(Vec2::X, Vec2::X), (vec2(-0.6, 0.5), Vec2::NEG_X), (vec2(0.2, -0.4), Vec2::NEG_Y)] {
        let mut battle = arena(1, "");
        battle.tanks[0].at = MIDDLE;
        hold(&mut battle, push, false, 60);
        assert!(battle.tanks[0].at.distance(MIDDLE + way * 130.0) < 0.05, "{push}");
    }
}

#[test]
fn every_miss_up_to_a_quarter_tank_slides_smoothly_into_a_gap_from_four_sides() {
    for wall in [Terrain::Brick, Terrain::Steel, Terrain::Water] {
        for way in WAYS {
            for eighths in -128..=128 {
                let mut battle = before_gap(way, eighths as f32 / 8.0, wall);
                for _ in 0..80 {
                    let before = battle.tanks[0].at;
                    hold(&mut battle, way, false, 1);
                    let moved = battle.tanks[0].at.distance(before);
                    assert!(moved > 0.0 && moved < 2.17, "{way}, {eighths}/8: moved {moved}");
                    assert_nothing_overlaps(&battle);
                }
                assert!((battle.tanks[0].at - MIDDLE).dot(way) > 96.0, "{way}, {eighths}/8");
            }
        }
    }
}

#[test]
fn a_tank_on_ice_slides_into_a_gap_without_overshooting() {
    for way in WAYS {
        for quarters in -64..=64 {
            let mut battle = before_gap(way, quarters as f32 / 4.0, Terrain::Steel);
            lay(&mut battle, strip(MIDDLE, -way, 0.0, 128.0, 256.0), Terrain::Ice);
            let miss = |battle: &Battle| (battle.tanks[0].at - MIDDLE).perp_dot(way).abs();
            for _ in 0..100 {
                let before = miss(&battle);
                hold(&mut battle, way, false, 1);
                assert!(miss(&battle) <= before, "{way}, {quarters}/4");
            }
            assert!((battle.tanks[0].at - MIDDLE).dot(way) > 96.0, "{way}, {quarters}/4");
        }
    }
}

#[test]
fn a_turn_on_ice_skids_on_and_then_sets_off_never_diagonally() {
    let mut battle = arena(1, "");
    lay(&mut battle, BOUNDS.grown(-128.0), Terrain::Ice);
    battle.tanks[0].at = MIDDLE;
    hold(&mut battle, Vec2::X, false, 40);
    let turned_at = battle.tanks[0].at;
    for _ in 0..60 {
        let before = battle.tanks[0].at;
        hold(&mut battle, Vec2::NEG_Y, false, 1);
        assert_eq!((battle.tanks[0].at - before).element_product(), 0.0);
    }
    let moved = battle.tanks[0].at - turned_at;
    assert!((12.0..20.0).contains(&moved.x) && moved.y < -64.0, "{moved}");
}

#[test]
fn a_wide_miss_stops_at_the_wall() {
    let mut battle = before_gap(Vec2::X, 29.0, Terrain::Steel);
    hold(&mut battle, Vec2::X, false, 60);
    assert_eq!(battle.tanks[0].at, MIDDLE + vec2(-HALF, 29.0));
}

#[test]
fn a_player_who_drives_and_fires_tunnels_through_brick_from_any_offset() {
    for offset in 0..32 {
        let mut battle = arena(1, "");
        lay(&mut battle, Rect::new(0.0, 384.0, 832.0, 64.0), Terrain::Brick);
        battle.tanks[0].at = vec2(200.0 + offset as f32, 500.0);
        hold(&mut battle, Vec2::NEG_Y, true, 180);
        assert!(battle.tanks[0].at.y < 352.0, "{offset}");
    }
}

#[test]
fn firing_clears_splinters_that_the_shell_would_miss() {
    let mut battle = arena(1, "");
    battle.tanks[0].at = MIDDLE;
    for x in [-24.0, 24.0] {
        battle.field.set(MIDDLE + vec2(x, -40.0), Terrain::Brick);
    }
    hold(&mut battle, Vec2::NEG_Y, true, 30);
    assert!(battle.tanks[0].at.y < MIDDLE.y - 60.0);
}

#[test]
fn tanks_and_the_edge_stop_a_tank_flush() {
    let mut battle = arena(1, "player_speed=400");
    battle.freeze = NEVER;
    add_enemy(&mut battle, Kind::Basic, vec2(300.0, 301.5), Vec2::Y);
    hold(&mut battle, Vec2::NEG_Y, false, 120);
    assert_eq!(battle.tanks[0].at.y, 365.5);
    hold(&mut battle, Vec2::NEG_X, false, 120);
    assert_eq!(battle.tanks[0].at.x, HALF);
}

#[test]
fn only_ice_slides() {
    for (terrain, least, most) in
        [(Terrain::Ground, 0.0, 0.0), (Terrain::Bush, 0.0, 0.0), (Terrain::Ice, 36.0, 48.0)]
    {
        let mut battle = arena(1, "");
        lay(&mut battle, BOUNDS.grown(-128.0), terrain);
        battle.tanks[0].at = MIDDLE;
        hold(&mut battle, Vec2::X, false, 40);
        let released = battle.tanks[0].at.x;
        idle(&mut battle, 120);
        assert!((least..=most).contains(&(battle.tanks[0].at.x - released)), "{terrain:?}");
    }
}

#[test]
fn a_tap_just_before_the_gun_is_loaded_still_fires() {
    for (wait, shells) in [(5, 1), (22, 2)] {
        let mut battle = arena(1, "");
        for pause in [wait, 40] {
            hold(&mut battle, Vec2::ZERO, true, 1);
            idle(&mut battle, pause);
        }
        assert_eq!(battle.shells.len(), shells);
    }
}
