//! How enemy tanks turn and fire.

use pursuit_sim::math::count_down;
use pursuit_sim::{STEP, Vec2, steps};

use super::battle::Battle;
use super::geometry::{HALF, way_of};
use super::map::{STOPS_SHELLS, Terrain};
use super::mind::{Intent, Mind, NOBODY, Role, SIGHT};
use super::params::Handicap;
use super::route::{NOWHERE, Route};
use super::tank::{BASE_ID, Tank};

/// Steps between a loaded tank's chances to fire.
const FIRE_BEAT: u32 = steps(0.25);

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub reload: f32,
    pub turn_interval: f32,
}

impl Battle {
    /// Adaptive difficulty. It is worked out from the parameters each time, so it cannot compound.
    pub fn pace(&self) -> Pace {
        let (params, score) = (&self.params, self.score);
        let (reload, turn) = if score > params.hardest_score {
            (0.5, 0.25)
        } else if score > params.harder_score {
            (0.75, 0.5)
        } else {
            (1.0, 1.0)
        };
        let mercy = if self.lives == 1 { params.mercy } else { 1.0 };
        Pace {
            reload: params.reload * reload * mercy * Handicap::of(params).reload,
            turn_interval: params.turn_interval * turn * mercy,
        }
    }

    pub(super) fn enemy_reload(&self) -> u32 {
        steps(self.pace().reload)
    }

    pub(super) fn draw_turn_wait(&mut self) -> u32 {
        steps(self.pace().turn_interval * self.rng.range(0.5, 2.0))
    }

    pub(super) fn steer_enemy(&mut self, tank: &mut Tank) {
        let is_stuck = tank.mind.blocked >= steps(self.params.blocked_time);
        let mut seeks_path = tank.mind.target != NOBODY;
        if count_down(&mut tank.mind.turn) || is_stuck {
            self.turn(tank);
            // A jammed tank roves for a while instead.
            seeks_path = tank.mind.role != Role::Rover && !is_stuck;
        }
        let on_path = if seeks_path { self.follow_path(tank) } else { None };
        if seeks_path && on_path.is_none() {
            tank.mind.lose_path();
        }
        let way = on_path.unwrap_or(tank.facing);
        let is_reversing = way.dot(tank.facing) < 0.0;
        self.drive(tank, way);
        self.notice_obstacle(tank, is_reversing);
        self.consider_firing(tank);
    }

    /// Any path is forgotten, to be planned afresh.
    fn turn(&mut self, tank: &mut Tank) {
        tank.mind = Mind { role: tank.mind.role, turn: self.draw_turn_wait(), ..Mind::default() };
        if self.rng.chance(self.params.base_bias) {
            tank.facing = way_of(self.base - tank.at);
        } else {
            tank.mind.intent = Intent::Wander;
            for _ in 0..1 + self.rng.below(3) {
                tank.facing = tank.facing.perp();
            }
        }
    }

    /// The way that a sapper or flanker drives, which is zero while it aims. None if it has no path.
    fn follow_path(&self, tank: &mut Tank) -> Option<Vec2> {
        let player = self.nearest_visible_player(tank);
        let (goal, target, intent) = match tank.mind.role {
            Role::Sapper => (self.base, BASE_ID, Intent::Raid),
            Role::Flanker | Role::Rover => (player?.at, player?.id, Intent::Flank),
        };
        if !tank.mind.course.applies_to(tank.at) {
            let line_of_fire = player.map_or(NOWHERE, |player| player.path(player.facing, SIGHT, HALF * 2.9));
            tank.mind.course = Route::new(&self.field, goal, &line_of_fire).course(tank);
        }
        if !tank.mind.course.exists() {
            return None;
        }
        (tank.mind.target, tank.mind.intent) = (target, intent);
        let shot = self.shot(tank, goal);
        if shot.distance < SIGHT && shot.miss < HALF * 0.75 && shot.through & STOPS_SHELLS == 0 {
            (tank.facing, tank.mind.intent) = (shot.way, Intent::Aim);
            return Some(Vec2::ZERO);
        }
        Some(tank.mind.course.steer(&self.field, tank.at, self.speed(tank) * STEP))
    }

    fn nearest_visible_player(&self, from: &Tank) -> Option<&Tank> {
        let (mut nearest, mut least) = (None, f32::MAX);
        for player in self.players() {
            let distance = from.distance_to(player.at);
            if distance < least && !self.field.hides(player.at) {
                (nearest, least) = (Some(player), distance);
            }
        }
        nearest
    }

    /// A tank whose path sends it back and forth is as blocked as one against a wall.
    fn notice_obstacle(&self, tank: &mut Tank, is_reversing: bool) {
        let is_held = tank.is_still() && tank.mind.intent != Intent::Aim;
        let mind = &mut tank.mind;
        let is_breaching = is_held
            && mind.intent != Intent::Wander
            && self.touching(tank.at, tank.facing, HALF) == Terrain::Brick.bit();
        mind.blocked = if (is_held || is_reversing) && !is_breaching { mind.blocked + 1 } else { 0 };
        if is_breaching {
            mind.intent = Intent::Breach;
        } else if mind.intent == Intent::Breach {
            mind.intent = Intent::Advance;
        }
    }

    fn consider_firing(&mut self, tank: &mut Tank) {
        if count_down(&mut tank.reload) {
            tank.reload = FIRE_BEAT;
            if self.rng.chance(self.params.fire_chance) {
                tank.reload = self.enemy_reload();
                self.fire(tank);
            }
        }
    }
}
