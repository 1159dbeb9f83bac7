//! What the other fish want: flee first, then chase, else roam. Fry school, and hunters lunge.

use super::player::Life;
use super::shoal::{Aim, Attack, Band, Body, Fish};
use super::world::{Event, Sea};
use crate::sim::math::steps;
use crate::sim::{Rect, Vec2, steer};

pub const LUNGE_STEPS: u32 = steps(0.9);
pub const REST_STEPS: u32 = steps(2.0);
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
#[derive(Default)]
struct Outlook<'a> {
    threat: Option<&'a Body>,
    prey: Option<&'a Body>,
    /// The oldest of its schoolmates, if that is older than itself.
    leader: Option<&'a Body>,
    /// Toward schoolmates that are far, and away from equals that are near.
    huddle: Vec2,
}

/// The unit vector along `vector`, or none.
#[inline(never)]
pub(super) fn bearing(vector: Vec2) -> Vec2 {
    vector.normalize_or_zero()
}

fn keep_larger<'a>(largest: &mut Option<&'a Body>, body: &'a Body) {
    if largest.is_none_or(|largest| body.radius > largest.radius) {
        *largest = Some(body);
    }
}

impl Sea {
    /// Sets each fish's aim and wish for the next step.
    pub(super) fn think(&mut self) {
        let speed = self.params.cruise();
        // In the grid's order, each fish looks at much the same neighbours as the last, which are still in cache.
        for place in 0..self.fish.len() {
            let slot = self.grid.order()[place] as usize;
            let mut fish = self.fish[slot];
            if fish.is_eaten {
                continue;
            }
            let Outlook { threat, prey, leader, huddle } = self.look(slot);
            let (at, quarry) = (fish.body.at, prey.filter(|_| threat.is_none()).copied());
            fish.target = threat.or(prey).map(|body| body.id);
            let heading;
            (fish.aim, heading) = match (threat, prey, leader) {
                (Some(threat), ..) => (Aim::Flee, steer::flee(at, threat.at, 1.0) + self.inward(at) * 2.0),
                (_, Some(prey), _) => (Aim::Chase, bearing(prey.at - at)),
                (.., Some(leader)) => (Aim::Roam, bearing(leader.wish)),
                _ => (Aim::Roam, self.roam(&mut fish)),
            };
            // A school holds still while its leader rests.
            let pull = if heading == Vec2::ZERO { 0.0 } else { COHESION / huddle.length().max(1.0) };
            let last_wish = std::mem::replace(&mut fish.body.wish, bearing(heading + huddle * pull) * speed);
            let hunted = quarry.filter(|prey| self.players.iter().any(|player| player.body.id == prey.id));
            self.attack(&mut fish, hunted, last_wish);
            self.give_way(&mut fish.body);
            self.fish[slot] = fish;
        }
    }

    fn look(&self, slot: usize) -> Outlook<'_> {
        let (own, params) = (&self.fish[slot].body, &self.params);
        let is_fry = Band::of_slot(slot) == Band::Fry;
        let is_prey =
            |body: &Body| params.can_eat(own.radius, body.radius) && body.radius * PICKINESS >= own.radius;
        let mut outlook = Outlook::default();
        Self::near(&self.grid, own.at, params.sight, &mut |other, offset| {
            let Fish { body, is_eaten, .. } = &self.fish[other];
            if *is_eaten || other == slot {
            } else if params.can_eat(body.radius, own.radius) {
                keep_larger(&mut outlook.threat, body);
            } else if is_prey(body) {
                keep_larger(&mut outlook.prey, body);
            } else if is_fry && offset.length_squared() < SCHOOL_REACH * SCHOOL_REACH {
                let distance = offset.length().max(1.0);
                outlook.huddle += offset / distance * (distance / SPACING - 1.0).min(0.1) * 4.0;
                if body.id < outlook.leader.unwrap_or(own).id {
                    outlook.leader = Some(body);
                }
            } else if offset.length_squared() < body.radius * body.radius * PERSONAL_SPACE * PERSONAL_SPACE {
                outlook.huddle -= bearing(offset);
            }
        });
        for player in self.players.iter().filter(|player| player.body.at.distance(own.at) <= params.sight) {
            if player.is_present() && params.can_eat(player.body.radius, own.radius) {
                keep_larger(&mut outlook.threat, &player.body);
            } else if player.life == Life::Alive && is_prey(&player.body) {
                keep_larger(&mut outlook.prey, &player.body);
            }
        }
        outlook
    }

    /// Away from the edges that `at` is near: 0 at [`SOFT_WALL`], and 1 on the edge.
    #[inline(never)]
    pub fn inward(&self, at: Vec2) -> Vec2 {
        (self.bounds.grown(-SOFT_WALL).hold(at) - at) / SOFT_WALL
    }

    /// The direction to its goal, or none while it idles there.
    fn roam(&mut self, fish: &mut Fish) -> Vec2 {
        let at = fish.body.at;
        if fish.goal_left == 0 {
            let reach = Rect::around(at, ROAM_REACH);
            let open = self.bounds.grown(-SOFT_WALL);
            fish.goal = self.rng.point_in(Rect { min: open.hold(reach.min), max: open.hold(reach.max) });
            (fish.goal_left, fish.is_idling) = (steps(self.rng.range(3.0, 6.0)), false);
        } else if !fish.is_idling && at.distance(fish.goal) < ARRIVED {
            (fish.goal_left, fish.is_idling) = (steps(self.rng.range(0.5, 1.0)), true);
        }
        fish.goal_left -= 1;
        if fish.is_idling { Vec2::ZERO } else { bearing(fish.goal - at) }
    }

    /// Warn, lunge, rest. `hunted` is the player that it chases: losing them ends the attack.
    fn attack(&mut self, fish: &mut Fish, hunted: Option<Body>, last_wish: Vec2) {
        fish.is_hunter = hunted.is_some();
        fish.attack_left = fish.attack_left.saturating_sub(1);
        let is_due = fish.attack_left == 0;
        (fish.attack, fish.attack_left) = match (fish.attack, hunted) {
            (Attack::Ready, Some(prey)) if fish.body.gap(prey.at, prey.radius) < self.params.lunge_range => {
                self.events.add(Event::Warning);
                (Attack::Warning, steps(self.params.lunge_warning))
            }
            (Attack::Warning, Some(_)) if is_due => {
                self.events.add(Event::Lunge(fish.body.at));
                (Attack::Lunging, LUNGE_STEPS)
            }
            (Attack::Warning | Attack::Lunging, _) if is_due || !fish.is_hunter => {
                (Attack::Resting, REST_STEPS)
            }
            (Attack::Resting, _) if is_due => (Attack::Ready, 0),
            (attack, _) => (attack, fish.attack_left),
        };
        let wish = &mut fish.body.wish;
        match (fish.attack, hunted) {
            (Attack::Warning, _) => *wish *= 0.3,
            (Attack::Lunging, Some(prey)) => {
                let line = if fish.attack_left == LUNGE_STEPS { Vec2::ZERO } else { bearing(last_wish) };
                *wish =
                    bearing(line + bearing(prey.at - fish.body.at) * HOMING) * self.params.lunge(self.stage);
            }
            (Attack::Resting, Some(_)) => *wish *= 0.6,
            _ => {}
        }
    }

    /// Hurries a predator away from where a player is coming back, so that no life starts in its jaws.
    fn give_way(&self, body: &mut Body) {
        for (index, player) in self.players.iter().enumerate().filter(|entry| entry.1.life != Life::Alive) {
            let start = self.start_point(index);
            if body.gap(start, 0.0) < BERTH && self.params.can_eat(body.radius, player.body.radius) {
                body.wish = steer::flee(body.at, start, self.params.cruise() * 2.5);
            }
        }
    }
}
