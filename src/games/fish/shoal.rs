//! The other fish: what they are, and how the sea is stocked with them.

use bytemuck::{NoUninit, Zeroable};

use super::body::{Body, inshore};
use super::world::Sea;

use crate::sim::{Id, Rect, Vec2, math};

/// No other fish grows past this radius.
pub const LARGEST: f32 = 48.0;
/// At the start of a stage, nothing that would hunt a player is nearer than this.
pub const CLEARING: f32 = 340.0;
/// Nor is a fish that is too large to bother with one.
pub const ELBOW_ROOM: f32 = 240.0;

/// Of every six slots, four hold fry, one a middling fish and one a large one.
pub const QUOTA: usize = 6;
/// Fish are streamlined, and feel this share of a current.
const DRIFT: f32 = 0.4;
/// A duel's camera shows more of the sea, so its fish return at least this far away.
const DUEL_RESPAWN_DISTANCE: f32 = 1125.0;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, NoUninit, Zeroable)]
#[repr(u8)]
pub enum Aim {
    #[default]
    Roam,
    Chase,
    Flee,
}

/// How far a hunter is through an attack on a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, NoUninit, Zeroable)]
#[repr(u8)]
pub enum Attack {
    #[default]
    Ready,
    Warning,
    Lunging,
    Resting,
}

/// Timers count steps.
#[derive(Clone, Copy, Debug, Default, NoUninit, Zeroable)]
#[repr(C)]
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

impl Sea {
    /// How far from the players a fish returns.
    pub fn respawn_distance(&self) -> f32 {
        self.params.respawn_distance.max(if self.is_duel { DUEL_RESPAWN_DISTANCE } else { 0.0 })
    }

    /// Fills every slot anew. Fry start in schools, the first of them just ahead of the players.
    /// The next few schools and a pair of large fish start in view, to show both food and danger.
    pub(super) fn stock(&mut self) {
        let ahead = if self.is_duel { Vec2::Y } else { self.players[0].body.ahead() };
        let mut school = inshore(&self.bounds, 60.0, self.middle() + ahead * 150.0);
        for slot in 0..self.fish.len() {
            let in_view = slot < 2 * QUOTA && Band::of_slot(slot) == Band::Large;
            let at = match Band::of_slot(slot) {
                Band::Fry => school + math::direction(slot as f32 * 1.5) * self.rng.range(16.0, 40.0),
                _ => {
                    school = self.clear_point(in_view);
                    self.clear_point(in_view)
                }
            };
            self.hatch(slot, at);
        }
    }

    /// Also brings back those that have been gone long enough.
    pub(super) fn move_fish(&mut self) {
        let delay = math::steps(self.params.respawn_delay);
        for slot in 0..self.fish.len() {
            let fish = &mut self.fish[slot];
            fish.age = fish.age.saturating_add(1);
            if !fish.is_eaten {
                fish.body.swim(self.params.turning, self.stream * DRIFT, &self.bounds);
            } else if fish.age >= delay {
                let at = self.rng.point_in(self.bounds);
                if self.is_out_of_sight(at) {
                    self.hatch(slot, at);
                }
            }
        }
    }

    /// Whether a fish may return at `at`.
    pub fn is_out_of_sight(&self, at: Vec2) -> bool {
        let distance = self.respawn_distance();
        // A camera stops at the walls, so near one it looks further inward than the player does.
        self.is_clear(at, distance, inshore(&self.bounds, distance / 2.0, self.middle()))
    }

    fn hatch(&mut self, slot: usize, at: Vec2) {
        let (radius, heading) =
            (Band::of_slot(slot).radius(self.rng.unit()), self.rng.range(-math::PI, math::PI));
        self.fish[slot] = Fish::new(Body::new(self.ids.issue(), at, radius, heading));
    }

    /// A point that leaves the players and the start room: just enough if it is to be `in_view`.
    pub(super) fn clear_point(&mut self, in_view: bool) -> Vec2 {
        let (area, berth) = if in_view {
            (Rect::around(self.middle(), CLEARING), ELBOW_ROOM)
        } else {
            (self.bounds, CLEARING)
        };
        loop {
            let at = self.rng.point_in(area);
            if self.is_clear(at, berth, self.bounds.centre()) {
                return at;
            }
        }
    }

    /// Whether `at` is clear of the walls, and `distance` or more from every player and from `also`.
    fn is_clear(&self, at: Vec2, distance: f32, also: Vec2) -> bool {
        let places = [also, self.players[0].body.at, self.rival(0).body.at];
        inshore(&self.bounds, LARGEST, at) == at && places.iter().all(|place| place.distance(at) >= distance)
    }
}
