//! The four kinds, told apart by how they move.

use pursuit_games::chase::chaser::{Mood, WIND_UP};
use pursuit_games::chase::kinds::{DEAL, Kind, Tactic};
use pursuit_sim::{Vec2, math, vec2};
use strum::VariantArray;

use crate::scene::*;

/// The angle between a chaser's course and the line to a hero far above it who flies `along`.
fn deviation(kind: Kind, along: Vec2) -> f32 {
    let mut world = alone_at(vec2(400.0, 100.0));
    world.params.cruise = 200.0;
    let id = add(&mut world, kind, vec2(450.0, 650.0), 100.0);
    world.horde.chasers[0].side = 0.5;
    fly(&mut world, along, 30);
    let chaser = get(&world, id);
    math::wrap_angle(math::angle_of(chaser.velocity) - math::angle_of(world.hero.at - chaser.at))
}

#[test]
fn a_dart_heads_straight_for_the_hero() {
    assert!(deviation(Kind::Dart, Vec2::X).abs() < 0.01);
}

#[test]
fn a_weaver_heads_for_where_the_hero_will_be() {
    assert!(deviation(Kind::Weaver, Vec2::X) > 0.3);
    assert!(deviation(Kind::Weaver, Vec2::NEG_X) < -0.3);
    assert!(deviation(Kind::Weaver, Vec2::ZERO).abs() < 0.01);
}

#[test]
fn a_mite_swerves_even_from_a_still_hero() {
    assert!(deviation(Kind::Mite, Vec2::ZERO).abs() > 0.5);
}

#[test]
fn a_pack_of_mites_surrounds_the_hero_and_a_pack_of_darts_does_not() {
    let arc_of_attack = |kind: Kind, steering: Tactic| {
        let mut world = alone_at(MIDDLE);
        world.params.steering = steering;
        for index in 0..16 {
            add(
                &mut world,
                kind,
                vec2(1000.0 + (index % 4 * 26) as f32, 320.0 + (index / 4 * 26) as f32),
                170.0,
            );
        }
        let mut bearings = Vec::new();
        for _ in 0..400 {
            wait(&mut world, 1);
            world.horde.chasers.retain(|chaser| {
                let arrives = chaser.at.distance(MIDDLE) < 70.0;
                bearings.extend(arrives.then(|| math::angle_of(chaser.at - MIDDLE)));
                !arrives
            });
        }
        assert_eq!(bearings.len(), 16);
        bearings.iter().copied().fold(0.0, f32::max) - bearings.iter().copied().fold(0.0, f32::min)
    };
    assert!(arc_of_attack(Kind::Mite, Tactic::Direct) > math::PI);
    assert!(arc_of_attack(Kind::Dart, Tactic::Surround) > math::PI);
    assert!(arc_of_attack(Kind::Dart, Tactic::Direct) < 0.7);
}

#[test]
fn a_saw_winds_up_then_charges_in_a_line_through_other_chasers_to_the_wall() {
    let mut world = empty();
    let saw = add(&mut world, Kind::Saw, vec2(100.0, 360.0), 70.0);
    let [in_the_way, aside] = [360.0, 420.0].map(|y| add(&mut world, Kind::Dart, vec2(300.0, y), 0.0));
    wait(&mut world, WIND_UP - 10);
    assert_eq!((get(&world, saw).mood, get(&world, saw).at), (Mood::Winding, vec2(100.0, 360.0)));
    // Its line is fixed by now, so stepping aside is enough.
    fly(&mut world, Vec2::NEG_Y, 20);
    while get(&world, saw).mood == Mood::Charging {
        assert!(get(&world, saw).at.y == 360.0 && get(&world, saw).velocity.x > 0.0);
        wait(&mut world, 1);
    }
    assert!(get(&world, saw).at.x > 1260.0);
    assert!(find(&world, in_the_way).is_none() && find(&world, aside).is_some());
    assert_eq!((world.progress.lives, world.progress.kills), (3, 1));
    wait(&mut world, 10);
    assert!(get(&world, saw).velocity.x < -50.0);
}

#[test]
fn every_kind_is_dealt() {
    assert!(Kind::VARIANTS.iter().all(|kind| DEAL.contains(kind)));
}
