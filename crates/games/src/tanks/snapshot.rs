//! A battle as seen from outside: its entities and its status.

use pursuit_sim::{Entity, Id, Readout, Team, Vec2, math};

use super::battle::Battle;
use super::geometry::HALF;
use super::mind::{NOBODY, Role, SIGHT};
use super::powers::PICKUP_REACH;
use super::tank::{BASE_ID, Tank};

pub fn entities(battle: &Battle, visit: &mut dyn FnMut(Entity)) {
    for tank in battle.tanks.iter() {
        let mut entity = body(tank.id, tank.kind.into(), tank.at, tank.facing, HALF, tank.health);
        (entity.state, entity.velocity) = (state(battle, tank), tank.velocity);
        entity.team = team(tank.is_player());
        entity.target = Some(tank.mind.target).filter(|&target| target != NOBODY);
        entity.sight = if tank.mind.role == Role::Rover { 0.0 } else { SIGHT };
        entity.wish = tank.facing * battle.speed(tank);
        visit(entity);
    }
    if let Some(at) = battle.map.base {
        let mut entity = body(BASE_ID, "base", at, Vec2::X, HALF, battle.base_health);
        entity.team = team(true);
        entity.state = match (battle.base_health, battle.steel) {
            (0, _) => "destroyed",
            (_, 0) => "standing",
            _ => "fortified",
        };
        visit(entity);
    }
    for shell in battle.shells.iter() {
        let mut entity = body(shell.id, "shell", shell.at, shell.way, battle.shell_reach(), shell.damage);
        (entity.state, entity.velocity) = ("flying", shell.way * shell.speed);
        entity.team = team(shell.is_friendly());
        visit(entity);
    }
    for pickup in battle.pickups.iter() {
        visit(body(pickup.id, pickup.power.into(), pickup.at, Vec2::X, PICKUP_REACH, 1));
    }
}

pub fn readout(battle: &Battle) -> Readout {
    let gauges = |tank: &Tank| {
        vec![
            ("cannon", Readout::count(tank.cannon.into())),
            ("reload", Readout::seconds(tank.reload)),
            ("shield", Readout::seconds(tank.shield)),
        ]
    };
    let carriers = battle.enemies().iter().filter(|tank| tank.is_carrier).map(|tank| Readout::count(tank.id));
    let mut fields = gauges(&battle.players()[0]);
    fields.extend([
        ("toCome", Readout::count(battle.spawner.roster.len() as u32)),
        ("carriers", Readout::List(carriers.collect())),
        ("freeze", Readout::seconds(battle.freeze)),
        ("steel", Readout::seconds(battle.steel)),
    ]);
    fields.extend(battle.players().get(1).map(|partner| ("partner", Readout::Named(gauges(partner)))));
    Readout::Named(fields)
}

/// Waiting, on neither side.
fn body(id: Id, kind: &'static str, at: Vec2, way: Vec2, radius: f32, health: u32) -> Entity {
    // Adding zero turns −0 into +0, so that left is always π.
    let heading = math::angle_of(way + 0.0);
    Entity { id, kind, at, radius, heading, health: health as f32, state: "waiting", ..Entity::default() }
}

fn team(is_friendly: bool) -> Option<Team> {
    Some(if is_friendly { Team::Red } else { Team::Blue })
}

fn state(battle: &Battle, tank: &Tank) -> &'static str {
    match tank.is_player() {
        _ if tank.health == 0 => "destroyed",
        _ if tank.arriving > 0 => "spawning",
        false if battle.freeze > 0 => "frozen",
        false => tank.mind.intent.into(),
        true if tank.shield > 0 => "shielded",
        true if battle.field.hides(tank.at) => "hidden",
        true if tank.is_still() => "idle",
        true => "driving",
    }
}
