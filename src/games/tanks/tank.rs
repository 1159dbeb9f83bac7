//! A tank, the player's or the enemy's.

use super::ai::Mind;
use super::map::HALF;
use super::params::Params;
use crate::sim::{Id, Rect, Vec2, steps};

/// Steps for which a spawn is announced. Meanwhile the tank holds its place, and cannot act or be hurt.
pub const ARRIVAL: u32 = steps(0.7);
pub const BEST_CANNON: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Basic,
    Fast,
    Power,
    Armor,
    #[default]
    Player,
}

impl Kind {
    pub const ENEMIES: [Self; 4] = [Self::Basic, Self::Fast, Self::Power, Self::Armor];

    pub fn name(self) -> &'static str {
        ["basic", "fast", "power", "armor", "player"][self as usize]
    }

    pub fn points(self) -> u32 {
        [100, 200, 300, 400, 0][self as usize]
    }

    pub fn health(self, params: &Params) -> u32 {
        match self {
            Self::Armor => params.armor_health as u32,
            Self::Player => params.health as u32,
            _ => 1,
        }
    }
}

/// Timers count steps down to 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tank {
    pub id: Id,
    pub kind: Kind,
    pub at: Vec2,
    /// One of the four ways.
    pub facing: Vec2,
    /// How it moved in the last step, in units a second.
    pub velocity: Vec2,
    /// The velocity that it would keep on ice.
    pub momentum: Vec2,
    pub health: u32,
    pub arriving: u32,
    pub shield: u32,
    /// Until it can fire or, for an enemy, until its next chance to.
    pub reload: u32,
    /// A player's upgrades: 1 speeds the shells, 2 the reload, and 3 doubles the damage.
    pub cannon: u32,
    /// For how long a player's press of the button is still remembered.
    pub trigger: u32,
    pub was_pressing: bool,
    /// An enemy that drops a power-up.
    pub is_carrier: bool,
    pub mind: Mind,
}

impl Tank {
    #[inline(never)]
    pub fn new(id: Id, kind: Kind, at: Vec2, params: &Params) -> Self {
        let facing = if kind == Kind::Player { Vec2::NEG_Y } else { Vec2::Y };
        Self { id, kind, at, facing, health: kind.health(params), ..Self::default() }
    }

    pub fn is_player(&self) -> bool {
        self.kind == Kind::Player
    }

    pub fn is_active(&self) -> bool {
        self.arriving == 0 && self.health > 0
    }

    #[inline(never)]
    pub fn body(&self) -> Rect {
        Rect::around(self.at, HALF)
    }

    pub fn muzzle(&self) -> Vec2 {
        self.at + self.facing * HALF
    }

    pub fn damage(&self, params: &Params) -> u32 {
        if self.kind == Kind::Power { params.power_damage as u32 } else { 1 + self.cannon / BEST_CANNON }
    }

    /// The steps that a player takes to reload.
    pub fn reload_time(&self, params: &Params) -> u32 {
        steps(params.player_reload * if self.cannon >= 2 { 0.65 } else { 1.0 })
    }
}
