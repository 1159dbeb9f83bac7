//! How the sea is stocked with fish, and how they move and return.

use pursuit_sim::{Rect, Vec2, math};

use super::body::{Body, inside_walls};
use super::shoal::{Band, Fish, LARGEST, QUOTA};
use super::world::FishWorld;

/// At the start of a stage, nothing that would hunt a player is nearer than this.
pub const CLEARING: f32 = 340.0;
/// Nor is a fish that is too large to bother with one.
pub const ELBOW_ROOM: f32 = 240.0;
/// Fish are streamlined, and feel this share of a current.
const DRIFT: f32 = 0.4;
/// A duel's camera shows more of the sea, so its fish return at least this far away.
const DUEL_RESPAWN_DISTANCE: f32 = 1125.0;
impl FishWorld {
    /// How far from the players a fish returns.
    pub fn respawn_distance(&self) -> f32 {
        self.params.respawn_distance.max(if self.is_duel { DUEL_RESPAWN_DISTANCE } else { 0.0 })
    }

    /// Fills every slot anew. Fry start in schools, the first of them just ahead of the players.
    /// The next few schools and a pair of large fish start in view, to show both food and danger.
    pub(super) fn stock(&mut self) {
        let ahead = if self.is_duel { Vec2::Y } else { self.players[0].body.ahead() };
        let mut school = inside_walls(&self.bounds, 60.0, self.middle() + ahead * 150.0);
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
        self.is_clear(at, distance, inside_walls(&self.bounds, distance / 2.0, self.middle()))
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
        inside_walls(&self.bounds, LARGEST, at) == at
            && places.iter().all(|place| place.distance(at) >= distance)
    }
}
