//! What the other fish want: flee first, then chase, else roam. Fry school, and hunters lunge.

use super::body::{Body, bearing, count_down, inshore};
use super::player::Life;
use super::shoal::{Aim, Attack, Band, Fish, near};
use super::world::{Happening, Sea};
use crate::sim::math::steps;
use crate::sim::{Id, PLAYERS, Rect, Vec2};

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
struct Outlook<'a> {
    own: &'a Body,
    aim: Aim,
    /// The largest threat, or else the largest prey.
    target: &'a Body,
    /// The oldest of its school, which may be itself.
    leader: &'a Body,
    /// Toward schoolmates that are far, and away from equals that are near.
    huddle: Vec2,
}

impl<'a> Outlook<'a> {
    /// Whether `other` is a threat or a prey. If it is the most pressing so far, it becomes the target.
    #[inline(never)]
    fn rank(&mut self, sea: &Sea, other: &'a Body) -> bool {
        let aim = if sea.params.can_eat(other, self.own) {
            Aim::Flee
        } else if sea.params.can_eat(self.own, other) && other.radius * PICKINESS >= self.own.radius {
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

    fn mingle(&mut self, other: &'a Body, is_fry: bool) {
        let offset = other.at - self.own.at;
        let distance = offset.length().max(1.0);
        let mut pull = if distance < other.radius * PERSONAL_SPACE { -1.0 } else { 0.0 };
        if is_fry && distance < SCHOOL_REACH {
            pull = (distance / SPACING - 1.0).min(0.1) * 4.0;
            if other.id < self.leader.id {
                self.leader = other;
            }
        }
        self.huddle += offset * (pull / distance);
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
            let Outlook { own, aim, target, leader, huddle } = self.look(&fish.body, slot);
            let (toward, gap) = (own.toward(target.at), own.gap(target));
            let (follows, lead) = (leader.id != own.id, leader.wish);
            (fish.aim, fish.target) = (aim, target.id);
            // The players have the first ids.
            fish.is_hunter = aim == Aim::Chase && fish.target <= PLAYERS as Id;
            let heading = match aim {
                Aim::Flee => self.inward(fish.body.at) * 2.0 - toward,
                Aim::Chase => toward,
                Aim::Roam if follows => bearing(lead),
                Aim::Roam => self.roam(&mut fish),
            };
            // A school holds still while its leader rests.
            let pull = if heading == Vec2::ZERO { 0.0 } else { COHESION / huddle.length().max(1.0) };
            let course = heading + huddle * pull;
            let (course, speed) = match self.attack(&mut fish, gap) {
                Attack::Warning => (course, speed * 0.3),
                Attack::Lunging if fish.attack_left == LUNGE_STEPS => (toward, self.lunge_speed()),
                Attack::Lunging => (bearing(fish.body.wish) + toward * HOMING, self.lunge_speed()),
                Attack::Resting if fish.is_hunter => (course, speed * 0.6),
                _ => (course, speed),
            };
            fish.body.wish = bearing(course) * speed;
            self.give_way(&mut fish.body);
            self.fish[slot] = fish;
        }
    }

    fn look<'a>(&'a self, own: &'a Body, slot: usize) -> Outlook<'a> {
        let mut outlook = Outlook { own, aim: Aim::Roam, target: own, leader: own, huddle: Vec2::ZERO };
        near(&self.grid, own.at, self.params.sight, slot, &mut |other| {
            let Fish { body, is_eaten, .. } = &self.fish[other];
            if !is_eaten && other != slot && !outlook.rank(self, body) {
                outlook.mingle(body, Band::of_slot(slot) == Band::Fry);
            }
        });
        for player in &self.players {
            // One that is coming back can be feared, but not hunted.
            let counts = player.life == Life::Alive || player.is_present() && player.body.radius > own.radius;
            if counts && own.reach(player.body.at) + own.radius <= self.params.sight {
                outlook.rank(self, &player.body);
            }
        }
        outlook
    }

    /// Away from the edges that `at` is near: 0 at [`SOFT_WALL`], and 1 on the edge.
    #[inline(never)]
    pub fn inward(&self, at: Vec2) -> Vec2 {
        (inshore(&self.bounds, SOFT_WALL, at) - at) / SOFT_WALL
    }

    /// In units a second.
    pub fn lunge_speed(&self) -> f32 {
        self.params.lunge(self.stage)
    }

    /// The direction to its goal, or none while it idles there.
    fn roam(&mut self, fish: &mut Fish) -> Vec2 {
        let body = &fish.body;
        if fish.goal_left == 0 {
            let around = inshore(&self.bounds, SOFT_WALL + ROAM_REACH, body.at);
            fish.goal = self.rng.point_in(Rect::around(around, ROAM_REACH));
            (fish.goal_left, fish.idle_left) = (steps(3.0) + self.rng.below(steps(3.0)), 0);
        } else if fish.idle_left == 0 && body.reach(fish.goal) + body.radius < ARRIVED {
            fish.idle_left = steps(0.5) + self.rng.below(steps(0.5));
            fish.goal_left = fish.idle_left;
        }
        fish.goal_left -= 1;
        if fish.idle_left > 0 { Vec2::ZERO } else { body.toward(fish.goal) }
    }

    /// Warn, lunge, rest. `gap` is to its target, and losing the player ends the attack.
    fn attack(&mut self, fish: &mut Fish, gap: f32) -> Attack {
        count_down(&mut fish.attack_left);
        let is_due = fish.attack_left == 0;
        (fish.attack, fish.attack_left) = match fish.attack {
            Attack::Ready if fish.is_hunter && gap < self.params.lunge_range => {
                self.events.tell(Happening::Warning, fish.body.at);
                (Attack::Warning, steps(self.params.lunge_warning))
            }
            Attack::Warning if fish.is_hunter && is_due => {
                self.events.tell(Happening::Lunge, fish.body.at);
                (Attack::Lunging, LUNGE_STEPS)
            }
            Attack::Warning | Attack::Lunging if is_due || !fish.is_hunter => (Attack::Resting, REST_STEPS),
            Attack::Resting if is_due => (Attack::Ready, 0),
            attack => return attack,
        };
        fish.attack
    }

    /// Hurries a predator away from where a player is coming back, so that no life starts in its jaws.
    fn give_way(&self, body: &mut Body) {
        for index in 0..PLAYERS {
            let player = &self.players[index];
            if player.life_left > 0 && self.params.can_eat(body, &player.body) {
                let start = self.start_point(index);
                if body.reach(start) < BERTH {
                    body.wish = body.toward(start) * (self.params.cruise() * -2.5);
                }
            }
        }
    }
}
