//! A battle as seen from outside: its entities and its checksum.

use super::ai::{Role, SIGHT};
use super::battle::Battle;
use super::map::HALF;
use super::powers::PICKUP_REACH;
use super::tank::Tank;
use crate::sim::{Checksum, Entity, Team, Vec2, math};

pub fn entities(battle: &Battle, visit: &mut dyn FnMut(Entity)) {
    let team = |is_friendly| Some(if is_friendly { Team::Red } else { Team::Blue });
    // Adding zero turns −0 into +0, so that left is always π.
    let heading = |way: Vec2| math::angle_of(way + 0.0);
    for tank in battle.tanks.iter() {
        visit(Entity {
            id: tank.id,
            kind: tank.kind.name(),
            team: team(tank.is_player()),
            at: tank.at,
            velocity: tank.velocity,
            radius: HALF,
            heading: heading(tank.facing),
            health: tank.health as f32,
            state: state(battle, tank),
            target: tank.mind.target,
            sight: if tank.mind.role == Role::Rover { 0.0 } else { SIGHT },
            wish: tank.facing * battle.speed(tank.kind),
        });
    }
    if let Some(at) = battle.map.base {
        visit(Entity {
            id: battle.base_id,
            kind: "base",
            team: team(true),
            at,
            radius: HALF,
            health: battle.base_health as f32,
            state: match (battle.base_health, battle.steel) {
                (0, _) => "destroyed",
                (_, 0) => "standing",
                _ => "fortified",
            },
            ..Entity::default()
        });
    }
    for shell in battle.shells.iter() {
        visit(Entity {
            id: shell.id,
            kind: "shell",
            team: team(shell.is_friendly),
            at: shell.at,
            velocity: shell.way * shell.speed,
            radius: battle.params.shell_width / 2.0,
            heading: heading(shell.way),
            health: shell.damage as f32,
            state: "flying",
            ..Entity::default()
        });
    }
    for pickup in battle.pickups.iter() {
        visit(Entity {
            id: pickup.id,
            kind: pickup.power.name(),
            at: pickup.at,
            radius: PICKUP_REACH,
            health: 1.0,
            state: "waiting",
            ..Entity::default()
        });
    }
}

fn state(battle: &Battle, tank: &Tank) -> &'static str {
    match tank.is_player() {
        _ if tank.health == 0 => "destroyed",
        _ if tank.arriving > 0 => "spawning",
        false if battle.freeze > 0 => "frozen",
        false => tank.mind.intent.name(),
        true if tank.shield > 0 => "shielded",
        true if battle.field.hides(tank.at) => "hidden",
        true if tank.velocity == Vec2::ZERO => "idle",
        true => "driving",
    }
}

pub fn checksum(battle: &Battle, sum: &mut Checksum) {
    let spawner = &battle.spawner;
    sum.rng(&battle.rng).floats(battle.params.values()).vector(spawner.points[0]).words(&[
        battle.level,
        battle.score,
        battle.lives,
        battle.base_health,
        battle.freeze,
        battle.steel,
        battle.clock,
        spawner.sent as u32,
        spawner.wait,
    ]);
    for &piece in &battle.field.pieces {
        sum.word(piece as u32);
    }
    for &kind in spawner.incoming() {
        sum.word(kind as u32);
    }
    for tank in battle.tanks.iter() {
        let (mind, course) = (&tank.mind, tank.mind.course.unwrap_or_default());
        for vector in [tank.at, tank.facing, tank.momentum, course.corner, course.way] {
            sum.vector(vector);
        }
        sum.words(&[tank.id, tank.kind as u32, tank.health, tank.arriving, tank.shield, tank.reload])
            .words(&[tank.cannon, tank.trigger, tank.was_pressing.into(), tank.is_carrier.into()])
            .words(&[mind.role as u32, mind.intent as u32, mind.turn, mind.blocked]);
    }
    for shell in battle.shells.iter() {
        sum.vector(shell.at).vector(shell.way * shell.speed).words(&[shell.owner, shell.damage]);
    }
    for pickup in battle.pickups.iter() {
        sum.vector(pickup.at).words(&[pickup.power as u32, pickup.left]);
    }
}
