//! How enemy tanks turn and fire.

use bytemuck::NoUninit;

use super::battle::{BASE_ID, Battle};
use super::geometry::{HALF, TILE, way_of};
use super::map::{STOPS_SHELLS, Terrain};
use super::params::Handicap;
use super::route::{Course, NOWHERE, Route};
use super::tank::{NOBODY, Tank};
use crate::sim::math::count_down;
use crate::sim::{Id, STEP, Vec2, steps};

/// Steps between a loaded tank's chances to fire.
const FIRE_BEAT: u32 = steps(0.25);
/// How far a tank with a path aims from, and how much of a player's line of fire it keeps out of.
pub const SIGHT: f32 = TILE * 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, NoUninit)]
#[repr(u32)]
pub enum Role {
    /// Turns by chance, mostly toward the base.
    #[default]
    Rover,
    /// Takes the cheapest path to the base, through brick if that is quicker.
    Sapper,
    /// Takes a path to the side or back of a player.
    Flanker,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, NoUninit)]
#[repr(u32)]
pub enum Intent {
    /// Its last turn was toward the base.
    #[default]
    Advance,
    /// Its last turn was at random, or it has lost its path.
    Wander,
    /// Shooting its way through brick.
    Breach,
    /// On a path to the base.
    Raid,
    /// On a path to a player.
    Flank,
    /// Standing, with a clear shot at its target.
    Aim,
}

#[derive(Clone, Copy, Debug, Default, NoUninit)]
#[repr(C)]
pub struct Mind {
    pub role: Role,
    pub intent: Intent,
    /// Steps until its next turn.
    pub turn: u32,
    /// Steps for which it has got nowhere.
    pub blocked: u32,
    /// What its path leads to. With [`NOBODY`] it roves until its next turn.
    pub target: Id,
    /// The present move of its path.
    pub course: Course,
}

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub reload: f32,
    pub turn_interval: f32,
}

impl Battle {
    /// Adaptive difficulty. It is worked out from the parameters each time, so it cannot compound.
    pub fn pace(&self) -> Pace {
        let (params, score) = (&self.params, self.score as f32);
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
            _ => (player?.at, player?.id, Intent::Flank),
        };
        if !tank.mind.course.applies_to(tank) {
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
        Some(tank.mind.course.steer(&self.field, tank, self.speed(tank) * STEP))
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

impl Mind {
    fn lose_path(&mut self) {
        if self.target != NOBODY {
            self.intent = Intent::Wander;
        }
        (self.target, self.course) = (NOBODY, Course::default());
    }
}
