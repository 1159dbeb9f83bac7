//! Firing, flight and what a shell does to what it meets.

use pursuit_sim::{Rect, STEP, Vec2, steps};

use super::battle::Battle;
use super::events::Event;
use super::geometry::{HALF, square, way_of};
use super::map::{FORT, STOPS_SHELLS, Terrain};
use super::shells::Shell;
use super::tank::{BEST_CANNON, Tank};

/// How much faster the shells of an upgraded cannon fly.
const UPGRADED_SPEED: f32 = 1.35;
/// The steps of a tank's recoil, and of the shock of a hit.
const JOLT: u32 = steps(0.06);
/// How a tank is placed for firing at a tank or the base.
pub struct Shot {
    /// The one of the four ways that points nearest to it.
    pub way: Vec2,
    /// Between their centres: along that way, and to the side of it.
    pub distance: f32,
    pub miss: f32,
    /// What the shell would fly over, and the set of terrains there.
    pub path: Rect,
    pub through: u8,
}

impl Battle {
    pub fn shot(&self, tank: &Tank, target: Vec2) -> Shot {
        let (offset, way) = (target - tank.at, way_of(target - tank.at));
        let distance = offset.dot(way);
        let path = tank.path(way, distance - HALF * 2.0, self.shell_reach());
        Shot { way, distance, miss: offset.perp_dot(way).abs(), path, through: self.field.survey(&path) }
    }

    pub fn shell_speed(&self, tank: &Tank) -> f32 {
        self.params.shell_speed * if tank.cannon > 0 { UPGRADED_SPEED } else { 1.0 }
    }

    /// Half a shell's width.
    pub fn shell_reach(&self) -> f32 {
        self.params.shell_width as f32 / 2.0
    }

    pub fn fire(&mut self, tank: &mut Tank) {
        let (way, reach) = (tank.facing, self.shell_reach());
        // The blast clears splinters that hold the tank back but lie beside the shell's path.
        if self.touching(tank.at, way, reach) & STOPS_SHELLS == 0
            && self.touching(tank.at, way, HALF) & Terrain::Brick.bit() != 0
        {
            self.chip(tank.ahead(HALF + 1.0), way, 1);
        }
        let damage = (tank.kind.profile().damage)(&self.params) + u32::from(tank.cannon == BEST_CANNON);
        // Its nose is at the muzzle, so it cannot start beyond something that touches the tank.
        let (id, at) = (self.issue_id(), tank.ahead(HALF - reach));
        self.shells.add(Shell { id, owner: tank.id, at, way, speed: self.shell_speed(tank), damage });
        tank.recoil = JOLT;
        self.report(Event::Fired(tank.kind), at);
    }

    /// All shells move together in hops of half their width at most, so none can jump anything.
    pub(super) fn fly_shells(&mut self) {
        let fastest = self.shells.iter().fold(0.0, |fastest, shell| shell.speed.max(fastest));
        let hops = (fastest * STEP / self.shell_reach()).ceil();
        for _ in 0..hops as u32 {
            for index in (0..self.shells.len()).rev() {
                let mut shell = self.shells[index];
                shell.at += shell.way * (shell.speed * STEP / hops);
                if shell.damage > 0 && self.strike(&shell) {
                    shell.damage = 0;
                }
                self.shells[index] = shell;
            }
        }
        self.shells.retain(|shell| shell.damage > 0);
    }

    /// Whether the shell has met something. A tank of its own side stops it and takes no harm.
    fn strike(&mut self, shell: &Shell) -> bool {
        let (reach, is_friendly) = (self.shell_reach(), shell.is_friendly());
        let (body, zone) = (square(shell.at, reach), square(shell.at, reach * 2.0));
        let (nose, found) = (shell.at + shell.way * reach, self.field.survey(&body) & STOPS_SHELLS);
        let is_opposing = |other: &&mut Shell| {
            other.damage > 0 && other.is_friendly() != is_friendly && zone.contains(other.at)
        };
        let mut event = Event::Glanced { is_friendly };
        if found & Terrain::Base.bit() != 0 && !is_friendly {
            self.base_health = self.base_health.saturating_sub(shell.damage);
            event = Event::BaseHit;
        } else if found & Terrain::Brick.bit() != 0 {
            self.chip(nose, shell.way, shell.damage);
            if is_friendly || !square(self.base, FORT).overlaps(&body) {
                return true;
            }
            event = Event::WallHit;
        } else if found == 0 {
            if let Some(other) = self.shells.iter_mut().find(is_opposing) {
                (other.damage, event) = (0, Event::Cancelled);
            } else {
                let Some(index) = self.tank_in(&body, shell.owner) else { return false };
                let tank = &mut self.tanks[index];
                if tank.is_player() != is_friendly && tank.shield == 0 && tank.arriving == 0 {
                    (tank.health, tank.shock) = (tank.health.saturating_sub(shell.damage), JOLT);
                    event = Event::Hurt(tank.kind);
                }
            }
        }
        self.report(event, nose);
        true
    }

    fn chip(&mut self, point: Vec2, way: Vec2, depth: u32) {
        self.field.crumble(point, way, depth);
        self.report(Event::Chipped, point);
    }
}
