//! A tank, the player's or the enemy's.

use pursuit_sim::{Id, PLAYERS, Rect, Vec2, digest, steps};

use super::geometry::{HALF, strip};
use super::kind::Kind;
use super::mind::Mind;
use super::params::Params;

/// The players' ids come before it, from 1.
pub const BASE_ID: Id = PLAYERS as Id + 1;

/// Steps for which a spawn is announced. Meanwhile the tank holds its place, and cannot act or be hurt.
pub const ARRIVAL: u32 = steps(0.7);
pub const BEST_CANNON: u8 = 3;

/// Timers count steps down to 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tank {
    pub at: Vec2,
    /// One of the four ways.
    pub facing: Vec2,
    /// How it moved in the last step, in units a second.
    pub velocity: Vec2,
    /// The velocity that it would keep on ice.
    pub momentum: Vec2,
    pub id: Id,
    pub kind: Kind,
    /// A player's upgrades: 1 speeds the shells, 2 the reload, and 3 doubles the damage.
    pub cannon: u8,
    pub was_pressing: bool,
    /// An enemy that drops a power-up.
    pub is_carrier: bool,
    pub health: u32,
    pub full_health: u32,
    pub arriving: u32,
    pub shield: u32,
    /// Until it can fire or, for an enemy, until its next chance to.
    pub reload: u32,
    /// For how long a player's press of the button is still remembered.
    pub trigger: u32,
    /// Running for a moment after it fires, and after it is hurt.
    pub recoil: u32,
    pub shock: u32,
    pub mind: Mind,
}

digest!(Tank {
    at,
    facing,
    velocity,
    momentum,
    id,
    kind,
    cannon,
    was_pressing,
    is_carrier,
    health,
    full_health,
    arriving,
    shield,
    reload,
    trigger,
    recoil,
    shock,
    mind,
});

impl Tank {
    /// One that is just arriving.
    pub fn new(id: Id, kind: Kind, at: Vec2, params: &Params) -> Self {
        let health = (kind.profile().health)(params);
        let (facing, shield) =
            if kind == Kind::Player { (Vec2::NEG_Y, steps(params.spawn_shield)) } else { (Vec2::Y, 0) };
        Self {
            id,
            kind,
            at,
            facing,
            health,
            full_health: health,
            shield,
            arriving: ARRIVAL,
            ..Self::default()
        }
    }

    pub fn is_player(&self) -> bool {
        self.kind == Kind::Player
    }

    pub fn is_active(&self) -> bool {
        self.arriving == 0 && self.health > 0
    }

    pub fn is_still(&self) -> bool {
        self.velocity == Vec2::ZERO
    }

    /// The strip that runs `length` from its side along `way`, and `reach` from its centre line.
    pub fn path(&self, way: Vec2, length: f32, reach: f32) -> Rect {
        strip(self.at, way, HALF, HALF + length, reach)
    }

    /// The point `distance` ahead of its centre.
    pub fn ahead(&self, distance: f32) -> Vec2 {
        self.at + self.facing * distance
    }

    pub fn distance_to(&self, point: Vec2) -> f32 {
        self.at.distance(point)
    }

    /// The steps that a player takes to reload.
    pub fn reload_time(&self, params: &Params) -> u32 {
        steps(params.player_reload * if self.cannon >= 2 { 0.65 } else { 1.0 })
    }
}
