//! What an ant decides: whom to go for, and which way to walk.

use pursuit_sim::{STEP, Team, Vec2, steer, vec2};

use super::ant::{Activity, Ant, LOOK_EVERY, NOBODY, forward};
use super::battle::Battle;
use super::tactic::Tactic;

/// How far ahead `intercept` aims at most, in seconds.
const HORIZON: f32 = 1.0;
/// To `spread`, each friend that is already after an enemy makes it seem this much farther.
const CLAIM: f32 = 30.0;
/// The most that `spread` goes out of its way.
const DETOUR: f32 = 140.0;
/// The camp round the flag, as a share of its reach. Ants gather in it, and attack what they see in it.
pub const CAMP: f32 = 0.62;
/// An ant with no enemy to run at slows over this distance.
const BRAKING: f32 = 24.0;

/// Where an ant wants to go.
#[derive(Clone, Copy)]
pub struct Wish {
    /// A unit vector, or zero.
    pub way: Vec2,
    pub speed: f32,
    pub activity: Activity,
    /// Whether it keeps its distance from friends: neither in formation nor in a fight.
    pub is_loose: bool,
}

impl Battle {
    /// Gives a target to each ant that has lost its own, is due to look again, or has ended its charge.
    pub(super) fn look_round(&mut self) {
        let is_spreading = self.tactics.values().any(|&tactic| tactic == Tactic::Spread);
        if is_spreading {
            self.claims.fill(0);
            for ant in self.ants.iter().filter(|ant| ant.target != NOBODY) {
                self.claims[ant.target as usize] += 1;
            }
        }
        let beat = (self.step % LOOK_EVERY) as u8;
        for slot in 0..self.ants.len() {
            let ant = &self.ants[slot];
            if ant.target != NOBODY && ant.beat != beat {
                continue;
            }
            if is_spreading && ant.target != NOBODY {
                self.claims[ant.target as usize] -= 1;
            }
            let target = self.choose_target(ant);
            let ant = &mut self.ants[slot];
            (ant.target, ant.activity) = match target {
                Some(target) if target == ant.target => (target, ant.activity),
                Some(target) => (target, Activity::Chase),
                None => (NOBODY, Activity::Charge),
            };
            if let Some(target) = target.filter(|_| is_spreading) {
                self.claims[target as usize] += 1;
            }
        }
    }

    fn choose_target(&self, ant: &Ant) -> Option<u32> {
        if !self.params.of(ant.caste).chases && !self.all_chase {
            return None;
        }
        let (rough, clear) = self.index.rough_enemy(ant)?;
        let is_charging =
            ant.activity == Activity::Charge && self.marched < self.params.charge_distance && !self.all_chase;
        let far_choice = (!is_charging).then_some(rough);
        // Sharing out has to begin before the last few strides, so `spread` looks twice as far.
        let is_spreading = self.tactics[ant.team] == Tactic::Spread && !is_charging;
        if clear > self.params.sight * if is_spreading { 2.0 } else { 1.0 } {
            far_choice
        } else {
            self.choose_nearby(ant, rough, far_choice)
        }
    }

    fn choose_nearby(&self, ant: &Ant, rough: u32, far_choice: Option<u32>) -> Option<u32> {
        let distance_to = |enemy| self.index.position(enemy).distance(ant.at);
        // Any enemy's distance bounds the search, and the last target's bounds it tightly.
        let known = distance_to(if ant.target == NOBODY { rough } else { ant.target });
        let limit = (known + 0.01).clamp(0.0, self.params.sight);
        let nearest = self.best_enemy(ant, limit, 0.0).or(far_choice)?;
        // Whatever the tactic, nobody turns their back on an enemy that is within range.
        if self.tactics[ant.team] != Tactic::Spread || self.is_in_range(ant, nearest) {
            return Some(nearest);
        }
        let detour = (self.claims[nearest as usize] as f32 * CLAIM).clamp(0.0, DETOUR);
        self.best_enemy(ant, distance_to(nearest) + detour, CLAIM).or(Some(nearest))
    }

    fn best_enemy(&self, ant: &Ant, limit: f32, per_claim: f32) -> Option<u32> {
        self.index.best_enemy(ant, limit, |enemy| self.claims[enemy as usize] as f32 * per_claim)
    }

    // Inlining this and `is_in_range` takes about 8% off a step in the `scaling` benchmark.
    #[inline(always)]
    pub fn wish(&self, ant: &Ant) -> Wish {
        let stats = self.params.of(ant.caste);
        let (mut goal, mut speed, mut activity, mut braking) =
            (self.charge_point(ant), self.params.march_speed, Activity::Charge, BRAKING);
        if ant.target != NOBODY {
            goal = self.index.position(ant.target);
            let is_close = self.is_in_range(ant, ant.target);
            (speed, activity) = if is_close {
                (stats.speed * self.params.close_speed, Activity::Fight)
            } else {
                (stats.speed, Activity::Chase)
            };
            braking = speed * STEP;
            if self.tactics[ant.team] == Tactic::Intercept && !is_close {
                goal = self.meeting_point(ant, speed);
            }
        }
        let is_rallied = self.is_rallying && self.is_rallied(ant);
        if is_rallied {
            (goal, speed, braking) = (self.flag.at, stats.speed, self.rally_reach() * CAMP * 0.5);
        }
        let offset = goal - ant.at;
        let distance = offset.length();
        let way = offset * (1.0 / (distance + 1e-6));
        Wish {
            way: self.terrain.skirt(ant.at, stats.radius, way, distance),
            speed: steer::arrive(distance, speed, braking),
            activity,
            is_loose: is_rallied || activity == Activity::Chase,
        }
    }

    pub fn charge_point(&self, ant: &Ant) -> Vec2 {
        vec2(self.terrain.size.x * (0.5 + 0.3 * forward(ant.team)), ant.lane)
    }

    #[inline(always)]
    fn is_in_range(&self, ant: &Ant, enemy: u32) -> bool {
        let range = self.params.of(ant.caste).radius * self.params.attack_range + self.index.radius(enemy);
        self.index.position(enemy).distance_squared(ant.at) <= range * range
    }

    fn meeting_point(&self, ant: &Ant, speed: f32) -> Vec2 {
        let (target, velocity) = (self.index.position(ant.target), self.index.velocity(ant.target));
        // Only the target's sideways motion is led: one that comes straight on must not be aimed behind.
        let line = (target - ant.at).normalize_or_zero();
        let drift = velocity - line * velocity.dot(line).min(0.0);
        self.terrain.within_walls(steer::intercept(ant.at, speed, target, drift, HORIZON), 0.0)
    }

    /// How far from the flag an ant answers it.
    pub fn rally_reach(&self) -> f32 {
        self.params.rally_reach * self.terrain.size.y
    }

    fn is_rallied(&self, ant: &Ant) -> bool {
        let from_flag = |at: Vec2| at.distance(self.flag.at) / self.rally_reach();
        let is_intruder = |at: Vec2| from_flag(at) < CAMP && at.distance(ant.at) < self.params.sight;
        ant.team == Team::Red
            && from_flag(ant.at) < 1.0
            && (ant.target == NOBODY || !is_intruder(self.index.position(ant.target)))
    }
}
