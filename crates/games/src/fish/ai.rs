//! What the other fish want: flee first, then chase, else roam. Fry school, and hunters lunge.

use pursuit_sim::math::steps;
use pursuit_sim::{Id, PLAYERS, Rect, Rng, Vec2, steer};

use super::body::{Body, bearing, inside_walls};
use super::events::{EventKind, Events};
use super::params::Params;
use super::player::Life;
use super::shoal::{Aim, Attack, Band, Fish, LUNGE_STEPS, REST_STEPS};
use super::world::FishWorld;

/// The most that a lunge bends toward its prey each step, in radians: little enough to be sidestepped.
const HOMING: f32 = 0.008;
/// A fish ignores prey whose radius is under its own divided by this.
pub const PICKINESS: f32 = 1.8;
/// Fleeing fish steer inward within this distance of an edge.
pub const SOFT_WALL: f32 = 120.0;
/// Fry school with those within this distance, and keep about `SPACING` apart.
const SCHOOL_REACH: f32 = 100.0;
const SPACING: f32 = 36.0;
/// Larger fish veer off one of their own size that is within this many radii.
const PERSONAL_SPACE: f32 = 4.0;
/// How hard the school pulls, against 1 for a fish's own wish.
const COHESION: f32 = 0.45;
/// How far off a roaming fish picks its next point, and how near counts as there.
const ROAM_REACH: f32 = 260.0;
const ARRIVED: f32 = 14.0;
/// Fish that could eat a returning player leave this much room round the place.
const BERTH: f32 = 220.0;

/// What one fish sees.
struct Perception<'a> {
    own: &'a Body,
    aim: Aim,
    /// The largest threat, or else the largest prey.
    target: &'a Body,
    /// The oldest of its school, which may be itself.
    leader: &'a Body,
    /// Toward schoolmates that are far, and away from equals that are near.
    school_pull: Vec2,
}

impl<'a> Perception<'a> {
    /// Whether `other` is a threat or a prey. If it is the most pressing so far, it becomes the target.
    fn rank(&mut self, world: &FishWorld, other: &'a Body) -> bool {
        let aim = if world.params.can_eat(other, self.own) {
            Aim::Flee
        } else if world.params.can_eat(self.own, other) && other.radius * PICKINESS >= self.own.radius {
            Aim::Chase
        } else {
            return false;
        };
        // Any threat is larger than any prey.
        if self.aim == Aim::Roam || other.radius > self.target.radius {
            (self.aim, self.target) = (aim, other);
        }
        true
    }

    fn school_with(&mut self, other: &'a Body, is_fry: bool) {
        let offset = other.at - self.own.at;
        let distance = offset.length().max(1.0);
        let mut pull = if distance < other.radius * PERSONAL_SPACE { -1.0 } else { 0.0 };
        if is_fry && distance < SCHOOL_REACH {
            pull = (distance / SPACING - 1.0).clamp(-1.0, 0.1) * 4.0;
            if other.id < self.leader.id {
                self.leader = other;
            }
        }
        self.school_pull += offset * (pull / distance);
    }
}

impl Fish {
    /// The direction to its goal, or none while it idles there.
    fn roam(&mut self, bounds: &Rect, rng: &mut Rng) -> Vec2 {
        let body = &self.body;
        if self.goal_left == 0 {
            self.goal =
                rng.point_in(Rect::around(inside_walls(bounds, SOFT_WALL + ROAM_REACH, body.at), ROAM_REACH));
            (self.goal_left, self.idle_left) = (steps(3.0) + rng.below(steps(3.0)), 0);
        } else if self.idle_left == 0 && body.distance(self.goal) < ARRIVED {
            self.idle_left = steps(0.5) + rng.below(steps(0.5));
            self.goal_left = self.idle_left;
        }
        self.goal_left -= 1;
        if self.idle_left > 0 { Vec2::ZERO } else { body.toward(self.goal) }
    }

    /// Warn, lunge, rest. `gap` is to the player that it hunts, and losing them ends the attack.
    fn press_attack(&mut self, gap: f32, params: &Params, events: &mut Events) {
        self.attack_left = self.attack_left.saturating_sub(1);
        let is_due = self.attack_left == 0;
        (self.attack, self.attack_left) = match self.attack {
            Attack::Ready if gap < params.lunge_range => {
                events.tell(EventKind::Warning, self.body.at);
                (Attack::Warning, steps(params.lunge_warning))
            }
            Attack::Warning if self.is_hunter && is_due => {
                events.tell(EventKind::Lunge, self.body.at);
                (Attack::Lunging, LUNGE_STEPS)
            }
            Attack::Warning | Attack::Lunging if is_due || !self.is_hunter => (Attack::Resting, REST_STEPS),
            Attack::Resting if is_due => (Attack::Ready, 0),
            _ => return,
        };
    }
}

impl FishWorld {
    /// Sets each fish's aim and wish for the next step.
    pub(super) fn think(&mut self) {
        let (cruise, lunge) = (self.params.cruise(), self.params.lunge(self.stage));
        // In the grid's order, each fish looks at much the same neighbours as the last, which are still in cache.
        for place in 0..self.fish.len() {
            let slot = self.neighbours.slot(place);
            if self.fish[slot].is_eaten {
                continue;
            }
            let Perception { own, aim, target, leader, school_pull } = self.look(slot);
            // The players have the first ids.
            let is_hunter = aim == Aim::Chase && target.id <= PLAYERS as Id;
            let gap = if is_hunter { own.gap(target) } else { f32::MAX };
            let toward = own.toward(target.at);
            let heading = match aim {
                Aim::Flee => Some(self.inward(own.at) * 2.0 + steer::flee(own.at, target.at, 1.0)),
                Aim::Chase => Some(toward),
                Aim::Roam => (leader.id != own.id).then(|| bearing(leader.wish)),
            };
            let (way_out, target) = (self.way_out(own), target.id);

            let fish = &mut self.fish[slot];
            (fish.aim, fish.target, fish.is_hunter) = (aim, target, is_hunter);
            let mut course = heading.unwrap_or_else(|| fish.roam(&self.bounds, &mut self.rng));
            // A school holds still while its leader rests.
            if course != Vec2::ZERO {
                course += school_pull * (COHESION / school_pull.length().max(1.0));
            }
            fish.press_attack(gap, &self.params, &mut self.events);
            let (course, speed) = match (way_out, fish.attack) {
                (Some(away), _) => (away, cruise * 2.5),
                (_, Attack::Warning) => (course, cruise * 0.3),
                (_, Attack::Lunging) if fish.attack_left == LUNGE_STEPS => (toward, lunge),
                (_, Attack::Lunging) => (bearing(fish.body.wish) + toward * HOMING, lunge),
                (_, Attack::Resting) if fish.is_hunter => (course, cruise * 0.6),
                _ => (course, cruise),
            };
            fish.body.wish = bearing(course) * speed;
        }
    }

    fn look(&self, slot: usize) -> Perception<'_> {
        let (own, is_fry) = (&self.fish[slot].body, Band::of_slot(slot) == Band::Fry);
        let mut perception =
            Perception { own, aim: Aim::Roam, target: own, leader: own, school_pull: Vec2::ZERO };
        self.neighbours.near(own.at, self.params.sight, |other| {
            let Fish { body, is_eaten, .. } = &self.fish[other];
            if !is_eaten && other != slot && !perception.rank(self, body) {
                perception.school_with(body, is_fry);
            }
        });
        for player in &self.players {
            // One that is coming back can be feared, but not hunted.
            let counts = player.life == Life::Alive || player.is_present() && player.body.radius > own.radius;
            if counts && own.distance(player.body.at) <= self.params.sight {
                perception.rank(self, &player.body);
            }
        }
        perception
    }

    /// Away from the edges that `at` is near: 0 at [`SOFT_WALL`], and 1 on the edge.
    pub fn inward(&self, at: Vec2) -> Vec2 {
        (inside_walls(&self.bounds, SOFT_WALL, at) - at) / SOFT_WALL
    }

    /// A predator hurries away from where a player is coming back, so that no life starts in its jaws.
    fn way_out(&self, body: &Body) -> Option<Vec2> {
        for index in 0..PLAYERS {
            let player = &self.players[index];
            if player.life_left > 0 && self.params.can_eat(body, &player.body) {
                let start = self.start_point(index);
                if body.reach(start) < BERTH {
                    return Some(body.at - start);
                }
            }
        }
        None
    }
}
