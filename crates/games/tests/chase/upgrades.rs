//! Each upgrade's effect: a scene that ends one way with it and the other way without.

use pursuit_games::chase::chaser::Mood;
use pursuit_games::chase::items::{ItemKind, OPENING};
use pursuit_games::chase::kinds::Kind;
use pursuit_games::chase::upgrades::{Upgrade, Upgrades};
use pursuit_games::chase::world::ChaseWorld;
use pursuit_games::{Command, Commanded};
use pursuit_sim::{Id, Rng, Vec2, vec2};
use strum::VariantArray;

use crate::scene::*;

/// Adds a dart that stays at `x` to the right of the hero.
fn dummy(world: &mut ChaseWorld, x: f32) -> Id {
    add(world, Kind::Dart, MIDDLE + vec2(x, 0.0), 0.0)
}

fn trip_a_gate(world: &mut ChaseWorld) {
    world.drop_item(ItemKind::Gate, MIDDLE);
    wait(world, OPENING + 20);
}

fn count(world: &ChaseWorld, kind: ItemKind) -> usize {
    world.items.iter().filter(|item| item.kind == kind).count()
}

fn shows_its_effect(upgrade: Upgrade, world: &mut ChaseWorld) -> bool {
    match upgrade {
        Upgrade::Wide => {
            dummy(world, 230.0);
            trip_a_gate(world);
        }
        Upgrade::Chain => {
            dummy(world, 500.0);
            world.drop_item(ItemKind::Gate, MIDDLE + vec2(400.0, 0.0));
            trip_a_gate(world);
        }
        Upgrade::Echo => {
            trip_a_gate(world);
            dummy(world, 100.0);
            wait(world, 60);
        }
        Upgrade::Frost => {
            let id = dummy(world, 260.0);
            trip_a_gate(world);
            return get(world, id).mood == Mood::Frozen;
        }
        Upgrade::Gates => {
            wait(world, 300);
            return count(world, ItemKind::Gate) == 2;
        }
        Upgrade::Ram => {
            dummy(world, 130.0);
            dash(world, Vec2::X, 20);
        }
        Upgrade::Mines => {
            dummy(world, -70.0);
            dash(world, Vec2::X, 50);
        }
        Upgrade::Battery => {
            world.hero.dashes = 0.0;
            wait(world, 110);
            return world.hero.dashes >= 1.0;
        }
        Upgrade::Swift => {
            fly(world, Vec2::X, 60);
            return world.hero.velocity.x > 340.0;
        }
        Upgrade::Magnet => {
            world.drop_item(ItemKind::Gem, MIDDLE + vec2(200.0, 0.0));
            world.drop_item(ItemKind::Freeze, MIDDLE - vec2(200.0, 0.0));
            wait(world, 60);
            return world.items.is_empty();
        }
        Upgrade::Lucky => {
            wait(world, 660);
            return world.items.len() == 2;
        }
        Upgrade::Bait => {
            dummy(world, 150.0);
            let has_decoy = count(world, ItemKind::Decoy) == 1;
            world.drop_item(ItemKind::Decoy, MIDDLE);
            wait(world, 270);
            assert_eq!(has_decoy, world.horde.chasers.is_empty());
        }
        Upgrade::Daredevil => {
            add(world, Kind::Dart, MIDDLE + vec2(100.0, 35.0), 0.0);
            fly(world, Vec2::X, 60);
        }
        Upgrade::Mire => {
            let id = add(world, Kind::Dart, MIDDLE + vec2(100.0, 0.0), 100.0);
            wait(world, 5);
            return get(world, id).velocity.length() < 75.0;
        }
        Upgrade::Spare => return world.progress.lives == 4,
    }
    world.progress.kills == 1
}

#[test]
fn every_upgrade_has_its_effect() {
    for &upgrade in Upgrade::VARIANTS {
        let mut upgraded = empty();
        upgraded.offer = Some([upgrade; 3]);
        upgraded.command(Command::Proceed).unwrap();
        assert!(shows_its_effect(upgrade, &mut upgraded), "with {upgrade:?}");
        assert!(!shows_its_effect(upgrade, &mut empty()), "without {upgrade:?}");
    }
}

#[test]
fn cards_are_in_the_order_of_their_bits() {
    assert!(Upgrade::VARIANTS.iter().enumerate().all(|(index, &upgrade)| upgrade as usize == index));
}

#[test]
fn an_offer_is_three_different_upgrades_that_the_hero_lacks() {
    for seed in 0..50 {
        let (mut owned, mut rng) = (Upgrades::default(), Rng::new(seed));
        while let Some([a, b, c]) = owned.offer(&mut rng) {
            assert!(a != b && b != c && a != c && !owned.has(a) && !owned.has(b) && !owned.has(c));
            owned.add(a);
        }
        assert_eq!(owned.0.count_ones() as usize, Upgrade::VARIANTS.len() - 2);
    }
}
