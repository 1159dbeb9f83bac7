//! Small scenes to test the rules in.

use pursuit_games::Bot;
use pursuit_games::tanks::GAME;
use pursuit_games::tanks::battle::Battle;
use pursuit_games::tanks::bot::TanksBot;
use pursuit_games::tanks::events::Event;
use pursuit_games::tanks::geometry::{HALF, SIDE, square};
use pursuit_games::tanks::kind::Kind;
use pursuit_games::tanks::map::{STOPS_TANKS, Terrain};
use pursuit_games::tanks::mind::Mind;
use pursuit_games::tanks::params::{EDITOR, SOLO};
use pursuit_games::tanks::tank::Tank;
use pursuit_games::tanks::world::TanksWorld;
use pursuit_sim::{Input, Inputs, Outcome, Rect, Setup, Vec2, World, steps, vec2};

pub const MIDDLE: Vec2 = vec2(SIDE / 2.0, SIDE / 2.0);
pub const NEVER: u32 = 1 << 30;

pub fn setup(mode: &str, seed: u32, query: &str) -> Setup {
    GAME.setup(mode, seed, query).unwrap()
}

pub fn solo(seed: u32, query: &str) -> TanksWorld {
    TanksWorld::new(&setup(SOLO, seed, query))
}

/// A bare field with an unshielded player, to which no tank comes by itself.
pub fn arena(seed: u32, query: &str) -> Battle {
    let mut battle = TanksWorld::new(&setup(EDITOR, seed, query)).battle;
    battle.spawner.wait = NEVER;
    battle.tanks[0].shield = 0;
    battle
}

pub fn lay(battle: &mut Battle, area: Rect, terrain: Terrain) {
    battle.field.paint(&area, terrain);
}

pub fn has(battle: &Battle, area: Rect, terrain: Terrain) -> bool {
    battle.field.survey(&area) & terrain.bit() != 0
}

pub fn body(tank: &Tank) -> Rect {
    square(tank.at, HALF)
}

/// Adds an enemy that will neither turn by the clock nor fire. Returns its place among the tanks.
pub fn add_enemy(battle: &mut Battle, kind: Kind, at: Vec2, facing: Vec2) -> usize {
    let tank = Tank::new(battle.issue_id(), kind, at, &battle.params);
    battle.tanks.add(Tank {
        facing,
        arriving: 0,
        reload: NEVER,
        mind: Mind { turn: NEVER, ..Mind::default() },
        ..tank
    });
    battle.tanks.len() - 1
}

pub fn fire(battle: &mut Battle, index: usize) {
    let mut tank = battle.tanks[index];
    battle.fire(&mut tank);
}

pub fn hold(battle: &mut Battle, way: Vec2, action: bool, count: u32) {
    for _ in 0..count {
        battle.step(Input::new(way, action).alone());
    }
}

pub fn idle(battle: &mut Battle, count: u32) {
    hold(battle, Vec2::ZERO, false, count);
}

pub fn happened(battle: &Battle, event: Event) -> bool {
    battle.events.iter().any(|&(other, _)| other == event)
}

pub fn count(battle: &Battle, terrain: Terrain) -> usize {
    battle.field.pieces.iter().filter(|&&piece| piece == terrain).count()
}

pub fn assert_nothing_overlaps(battle: &Battle) {
    for (index, tank) in battle.tanks.iter().enumerate() {
        assert_eq!(battle.field.survey(&body(tank)) & STOPS_TANKS, 0, "in a wall: {tank:?}");
        for other in &battle.tanks[..index] {
            assert!(!body(tank).overlaps(&body(other)), "{tank:?} is on {other:?}");
        }
    }
}

/// Plays the present stage to its end, for ten minutes at most.
pub fn play_stage(
    world: &mut TanksWorld,
    player: &mut dyn FnMut(&TanksWorld) -> Inputs,
) -> (Option<Outcome>, u32) {
    let mut played = 0;
    while world.battle.outcome.is_none() && played < steps(600.0) {
        let inputs = player(world);
        world.step(inputs);
        assert_nothing_overlaps(&world.battle);
        played += 1;
    }
    (world.battle.outcome, played)
}

pub fn bot_plays_stage(world: &mut TanksWorld, seed: u32) -> (Option<Outcome>, u32) {
    let mut bot = TanksBot::new(seed);
    play_stage(world, &mut |world| bot.steer(world))
}
