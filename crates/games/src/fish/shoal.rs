//! The other fish: their sizes, and what each is doing.

use pursuit_sim::{Id, Vec2, digest, math, steps};
use strum::IntoStaticStr;

use super::body::Body;

pub const LUNGE_STEPS: u32 = steps(0.9);
pub const REST_STEPS: u32 = steps(2.0);

/// No other fish grows past this radius.
pub const LARGEST: f32 = 48.0;

/// Of every six slots, four hold fry, one a middling fish and one a large one.
pub const QUOTA: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    /// Too alike to eat each other, so they school.
    Fry,
    Middling,
    Large,
}

impl Band {
    pub fn of_slot(slot: usize) -> Self {
        match slot % QUOTA {
            4 => Self::Middling,
            5 => Self::Large,
            _ => Self::Fry,
        }
    }

    /// A newborn's radius, for a `chance` from 0 to 1. Middling fish lean small and large ones large,
    /// which keeps both food and danger about as a player grows.
    pub fn radius(self, chance: f32) -> f32 {
        match self {
            Self::Fry => math::lerp(6.0, 6.5, chance),
            // Over half are of a size to hunt a new player, since a hunter that eats one soon outgrows it.
            Self::Middling => math::lerp(10.0, 28.0, chance * (1.0 - 1.6 * chance * (1.0 - chance))),
            Self::Large => math::lerp(45.0, 28.0, chance * chance),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Aim {
    #[default]
    Roam,
    Chase,
    Flee,
}

digest!(enum Aim);

/// How far a hunter is through an attack on a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attack {
    #[default]
    Ready,
    Warning,
    Lunging,
    Resting,
}

digest!(enum Attack);

/// Timers count steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fish {
    pub body: Body,
    /// An eaten fish keeps its slot, and comes back in it under a new id.
    pub is_eaten: bool,
    /// Whether its prey is a player.
    pub is_hunter: bool,
    pub aim: Aim,
    pub attack: Attack,
    pub attack_left: u32,
    /// What it chases or flees, unless it roams.
    pub target: Id,
    /// Since it appeared, or was eaten.
    pub age: u32,
    /// Where it roams to, and for how much longer. Once it is eaten, the mouth that it went into.
    pub goal: Vec2,
    pub goal_left: u32,
    /// Of its rest on arriving.
    pub idle_left: u32,
}

digest!(Fish {
    body,
    is_eaten,
    is_hunter,
    aim,
    attack,
    attack_left,
    target,
    age,
    goal,
    goal_left,
    idle_left,
});

impl Fish {
    pub fn new(body: Body) -> Self {
        Self { body, ..Self::default() }
    }

    pub fn is_attacking(&self) -> bool {
        matches!(self.attack, Attack::Warning | Attack::Lunging)
    }

    pub fn perish(&mut self, mouth: Vec2) {
        (self.is_eaten, self.is_hunter, self.age) = (true, false, 0);
        (self.goal, self.body.velocity) = (mouth, Vec2::ZERO);
    }
}
