//! The other fish: what they are, and how the sea is stocked with them.

use super::world::Sea;
use crate::sim::steer::Glide;
use crate::sim::{Id, Rect, Vec2, math, vec2};

/// No other fish grows past this radius.
pub const LARGEST: f32 = 48.0;
/// At the start of a stage, nothing that would hunt a player is nearer than this.
pub const CLEARING: f32 = 340.0;
/// Nor is a fish that is too large to bother with one.
pub const ELBOW_ROOM: f32 = 240.0;
/// Of every six slots, four hold fry, one a middling fish and one a large one.
const QUOTA: [Band; 6] = [Band::Fry, Band::Fry, Band::Fry, Band::Fry, Band::Middling, Band::Large];
/// Places tried in one step for something that must appear out of sight.
const TRIES: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    /// Too alike to eat each other, so they school.
    Fry,
    Middling,
    Large,
}

impl Band {
    pub fn of_slot(slot: usize) -> Self {
        QUOTA[slot % QUOTA.len()]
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

/// What players and other fish have in common.
#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    pub id: Id,
    pub at: Vec2,
    /// Where it was a step ago.
    pub was: Vec2,
    pub radius: f32,
    pub glide: Glide,
    /// How it really moved in the last step, after currents, walls and pushes.
    pub velocity: Vec2,
    /// The velocity that it is steering for.
    pub wish: Vec2,
}

impl Body {
    #[inline(never)]
    pub fn new(id: Id, at: Vec2, radius: f32, heading: f32) -> Self {
        Self { id, at, was: at, radius, glide: Glide { heading, speed: 0.0 }, ..Self::default() }
    }

    /// One step toward its wish, carried by `drift`.
    #[inline(never)]
    pub fn swim(&mut self, turning: f32, drift: Vec2, sea: Rect) {
        /// The share of a change of speed made each step.
        const PACE: f32 = 0.15;
        let stroke = self.glide.steer(self.wish, turning, PACE);
        self.shift((stroke + drift) * math::STEP, sea);
    }

    /// Sets its velocity, once nothing more will move it in this step.
    pub fn measure_velocity(&mut self) {
        self.velocity = (self.at - self.was) / math::STEP;
    }

    #[inline(never)]
    pub fn shift(&mut self, by: Vec2, sea: Rect) {
        self.at = sea.grown(-self.radius).hold(self.at + by);
    }

    /// The distance between its edge and a circle's: negative if they overlap.
    #[inline(never)]
    pub fn gap(&self, centre: Vec2, radius: f32) -> f32 {
        self.at.distance(centre) - self.radius - radius
    }

    /// Takes on the area of a prey of radius `prey`, up to the radius `most`.
    #[inline(never)]
    pub fn grow(&mut self, prey: f32, most: f32) {
        self.radius = vec2(self.radius, prey).length().min(most);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    Roam,
    Chase,
    Flee,
}

/// How far a hunter is through an attack on a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attack {
    #[default]
    Ready,
    Warning,
    Lunging,
    Resting,
}

/// Timers count steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fish {
    pub body: Body,
    /// An eaten fish keeps its slot, and comes back in it under a new id.
    pub is_eaten: bool,
    /// Since it appeared, or was eaten.
    pub age: u32,
    pub aim: Aim,
    /// What it chases or flees.
    pub target: Option<Id>,
    /// Whether its prey is a player.
    pub is_hunter: bool,
    pub attack: Attack,
    pub attack_left: u32,
    /// Where it roams to, and for how much longer. Once it is eaten, the mouth that it went into.
    pub goal: Vec2,
    pub goal_left: u32,
    pub is_idling: bool,
}

impl Fish {
    pub fn new(body: Body) -> Self {
        Self { body, ..Self::default() }
    }

    pub fn is_attacking(&self) -> bool {
        matches!(self.attack, Attack::Warning | Attack::Lunging)
    }

    pub fn perish(&mut self, mouth: Vec2) {
        (self.is_eaten, self.is_hunter, self.age, self.goal) = (true, false, 0, mouth);
    }
}

impl Sea {
    /// Fills every slot anew. Fry start in schools, the first of them just ahead of the players.
    /// The next few schools and a pair of large fish start in view, to show both food and danger.
    pub(super) fn stock(&mut self) {
        let ahead =
            if self.is_duel() { Vec2::Y } else { math::direction(self.players[0].body.glide.heading) };
        let mut school = self.bounds.grown(-60.0).hold(self.middle() + ahead * 150.0);
        for slot in 0..self.fish.len() {
            let in_view = slot < 2 * QUOTA.len();
            let at = match Band::of_slot(slot) {
                Band::Fry => school + math::direction(slot as f32 * 1.5) * self.rng.range(16.0, 40.0),
                Band::Middling => self.clear_point(false),
                Band::Large => {
                    school = self.clear_point(in_view);
                    self.clear_point(in_view)
                }
            };
            self.hatch(slot, at);
        }
    }

    /// Brings back the fish that have been gone long enough.
    pub(super) fn restock(&mut self) {
        let delay = math::steps(self.params.respawn_delay);
        for slot in 0..self.fish.len() {
            let fish = &mut self.fish[slot];
            fish.age = fish.age.saturating_add(1);
            if fish.is_eaten
                && fish.age >= delay
                && let Some(at) = self.unseen_point()
            {
                self.hatch(slot, at);
            }
        }
    }

    fn hatch(&mut self, slot: usize, at: Vec2) {
        let (radius, heading) =
            (Band::of_slot(slot).radius(self.rng.unit()), self.rng.range(-math::PI, math::PI));
        self.fish[slot] = Fish::new(Body::new(self.ids.issue(), at, radius, heading));
    }

    /// A point that leaves the players and the start room: just enough if it is to be `in_view`.
    pub(super) fn clear_point(&mut self, in_view: bool) -> Vec2 {
        let (open, berth) = (self.bounds.grown(-LARGEST), if in_view { ELBOW_ROOM } else { CLEARING });
        let area = if in_view { Rect::around(self.middle(), CLEARING) } else { open };
        loop {
            let at = self.rng.point_in(area);
            if open.contains(at) && self.is_beyond(at, berth, self.bounds.centre()) {
                return at;
            }
        }
    }

    /// A point at the respawn distance or more, if a few tries find one.
    pub(super) fn unseen_point(&mut self) -> Option<Vec2> {
        // A camera stops at the walls, so near one it looks further inward than the player does.
        let watched = self.bounds.grown(self.params.respawn_distance * -0.5).hold(self.middle());
        (0..TRIES).find_map(|_| {
            let at = self.rng.point_in(self.bounds.grown(-LARGEST));
            self.is_beyond(at, self.params.respawn_distance, watched).then_some(at)
        })
    }

    /// Whether `at` is `distance` or more from every player and from the point `also`.
    #[inline(never)]
    fn is_beyond(&self, at: Vec2, distance: f32, also: Vec2) -> bool {
        let is_far = |point: Vec2| at.distance_squared(point) >= distance * distance;
        is_far(also) && self.players.iter().all(|player| is_far(player.body.at))
    }
}
