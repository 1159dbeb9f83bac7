//! How enemy tanks turn and fire.

use super::battle::Battle;
use super::field::{STOPS_SHELLS, STOPS_TANKS};
use super::map::{HALF, TILE, Terrain, strip, way_of};
use super::route::{Course, Route};
use super::tank::Tank;
use crate::sim::{Id, STEP, Vec2, steps};

/// Steps between a loaded tank's chances to fire.
const FIRE_BEAT: u32 = steps(0.25);
/// How far a tank with a path aims from, and how much of a player's line of fire it keeps out of.
pub const SIGHT: f32 = TILE * 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Turns by chance, mostly toward the base.
    #[default]
    Rover,
    /// Takes the cheapest path to the base, through brick if that is quicker.
    Sapper,
    /// Takes a path to the side or back of a player.
    Flanker,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

impl Intent {
    pub fn name(self) -> &'static str {
        ["advance", "wander", "breach", "raid", "flank", "aim"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mind {
    pub role: Role,
    pub intent: Intent,
    /// Steps until its next turn.
    pub turn: u32,
    /// Steps for which it has got nowhere.
    pub blocked: u32,
    /// The present move of its path. Without one it roves until its next turn.
    pub course: Option<Course>,
    pub target: Option<Id>,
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
            reload: params.reload * reload * mercy * self.difficulty().pick(1.4, 1.0, 0.75),
            turn_interval: params.turn_interval * turn * mercy,
        }
    }

    pub(super) fn draw_turn_wait(&mut self) -> u32 {
        steps(self.pace().turn_interval * self.rng.range(0.5, 2.0))
    }

    pub(super) fn steer_enemy(&mut self, tank: &mut Tank) {
        self.consider_turning(tank);
        let way = self.follow_path(tank).unwrap_or(tank.facing);
        let is_reversing = way == -tank.facing;
        self.drive(tank, way);
        self.notice_obstacle(tank, is_reversing);
        self.consider_firing(tank);
    }

    fn consider_turning(&mut self, tank: &mut Tank) {
        let mind = &mut tank.mind;
        mind.turn = mind.turn.saturating_sub(1);
        let is_stuck = mind.blocked >= steps(self.params.blocked_time);
        if mind.turn > 0 && !is_stuck {
            return;
        }
        // A stale course makes `follow_path` plan afresh. A jammed tank roves for a while instead.
        mind.course = (mind.role != Role::Rover && !is_stuck).then(Course::default);
        (mind.turn, mind.blocked) = (self.draw_turn_wait(), 0);
        (tank.facing, mind.intent) = if self.rng.chance(self.params.base_bias) {
            (way_of(self.base() - tank.at), Intent::Advance)
        } else {
            (self.rng.pick(&[tank.facing.perp(), -tank.facing.perp(), -tank.facing]), Intent::Wander)
        };
    }

    /// The way that a sapper or flanker drives, which is zero while it aims. None while it roves.
    fn follow_path(&self, tank: &mut Tank) -> Option<Vec2> {
        // Until the path is confirmed below it roves, so a lost path leaves no intent behind.
        tank.mind.target = None;
        if matches!(tank.mind.intent, Intent::Raid | Intent::Flank | Intent::Aim) {
            tank.mind.intent = Intent::Wander;
        }
        let course = tank.mind.course.take()?;
        let player = self.nearest_visible_player(tank.at);
        let (goal, id, intent) = match tank.mind.role {
            Role::Sapper => (self.base(), self.base_id, Intent::Raid),
            _ => (player?.at, player?.id, Intent::Flank),
        };
        let course = if course.applies_at(tank.at) {
            course
        } else {
            let line_of_fire = player.map(|player| strip(player.muzzle(), player.facing, SIGHT, HALF * 2.5));
            Route::new(&self.field, goal, line_of_fire.unwrap_or_default()).course(tank.at, tank.facing)?
        };
        tank.mind = Mind { course: Some(course), target: Some(id), intent, ..tank.mind };
        if self.has_clear_shot(tank.at, goal) {
            (tank.facing, tank.mind.intent) = (way_of(goal - tank.at), Intent::Aim);
            return Some(Vec2::ZERO);
        }
        Some(course.steer(&self.field, tank.at, self.speed(tank.kind) * STEP))
    }

    fn nearest_visible_player(&self, from: Vec2) -> Option<&Tank> {
        let visible = self.players().iter().filter(|player| !self.field.hides(player.at));
        visible.reduce(|a, b| if a.at.distance(from) <= b.at.distance(from) { a } else { b })
    }

    fn has_clear_shot(&self, from: Vec2, target: Vec2) -> bool {
        let (offset, way) = (target - from, way_of(target - from));
        let path = strip(from, way, offset.dot(way) - HALF, self.params.shell_width / 2.0);
        offset.dot(way) < SIGHT
            && offset.perp_dot(way).abs() < HALF * 0.75
            && self.field.survey(path) & STOPS_SHELLS == 0
    }

    /// A tank whose path sends it back and forth is as blocked as one against a wall.
    fn notice_obstacle(&self, tank: &mut Tank, is_reversing: bool) {
        let is_held = tank.velocity == Vec2::ZERO && tank.mind.intent != Intent::Aim;
        let mind = &mut tank.mind;
        let is_breaching = is_held
            && mind.intent != Intent::Wander
            && self.field.ahead(tank.at, tank.facing, HALF) & STOPS_TANKS == Terrain::Brick.bit();
        mind.blocked = if (is_held || is_reversing) && !is_breaching { mind.blocked + 1 } else { 0 };
        if is_breaching {
            mind.intent = Intent::Breach;
        } else if mind.intent == Intent::Breach {
            mind.intent = Intent::Advance;
        }
    }

    fn consider_firing(&mut self, tank: &mut Tank) {
        tank.reload = tank.reload.saturating_sub(1);
        if tank.reload > 0 {
            return;
        }
        tank.reload = FIRE_BEAT;
        if self.rng.chance(self.params.fire_chance) {
            tank.reload = steps(self.pace().reload);
            self.fire(tank);
        }
    }
}
