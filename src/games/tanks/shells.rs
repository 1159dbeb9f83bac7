//! Firing, flight and what a shell does to what it meets.

use super::battle::{Battle, Event};
use super::field::STOPS_SHELLS;
use super::map::{HALF, Terrain};
use super::tank::Tank;
use crate::sim::{Id, Rect, STEP, Vec2};

/// How much faster the shells of an upgraded cannon fly.
const UPGRADED_SPEED: f32 = 1.35;

#[derive(Clone, Copy, Debug)]
pub struct Shell {
    pub id: Id,
    pub owner: Id,
    pub is_friendly: bool,
    pub at: Vec2,
    pub way: Vec2,
    /// Units a second.
    pub speed: f32,
    /// 0 once it is spent.
    pub damage: u32,
}

impl Battle {
    pub fn shell_speed(&self, tank: &Tank) -> f32 {
        self.params.shell_speed * if tank.cannon > 0 { UPGRADED_SPEED } else { 1.0 }
    }

    pub fn fire(&mut self, tank: &Tank) {
        let (way, reach) = (tank.facing, self.params.shell_width / 2.0);
        // The blast clears splinters that hold the tank back but lie beside the shell's path.
        if self.field.ahead(tank.at, way, reach) & STOPS_SHELLS == 0
            && self.field.ahead(tank.at, way, HALF) & Terrain::Brick.bit() != 0
        {
            self.chip(tank.muzzle() + way, way, 1);
        }
        let shell = Shell {
            id: self.ids.issue(),
            owner: tank.id,
            is_friendly: tank.is_player(),
            // Its nose is at the muzzle, so it cannot start beyond something that touches the tank.
            at: tank.muzzle() - way * reach,
            way,
            speed: self.shell_speed(tank),
            damage: tank.damage(&self.params),
        };
        self.shells.add(shell);
        self.report(Event::Fired(tank.id), tank.muzzle());
    }

    /// All shells move together in hops of half their width at most, so none can jump anything.
    pub(super) fn fly_shells(&mut self) {
        let reach = self.params.shell_width / 2.0;
        let fastest = self.shells.iter().fold(0.0, |fastest, shell| shell.speed.max(fastest));
        let hops = (fastest * STEP / reach).ceil();
        for _ in 0..hops as u32 {
            for index in 0..self.shells.len() {
                let mut shell = self.shells[index];
                shell.at += shell.way * (shell.speed * STEP / hops);
                let body = Rect::around(shell.at, reach);
                if shell.damage > 0
                    && (self.hits_wall(&shell, body)
                        || self.hits_shell(&shell, body)
                        || self.hits_tank(&shell, body))
                {
                    shell.damage = 0;
                }
                self.shells[index] = shell;
            }
        }
        self.shells.retain(|shell| shell.damage > 0);
    }

    fn hits_wall(&mut self, shell: &Shell, body: Rect) -> bool {
        let found = self.field.survey(body) & STOPS_SHELLS;
        let nose = shell.at + shell.way * (self.params.shell_width / 2.0);
        if found & Terrain::Base.bit() != 0 && !shell.is_friendly {
            self.base_health = self.base_health.saturating_sub(shell.damage);
            self.report(Event::BaseHit, self.base());
        } else if found & Terrain::Brick.bit() != 0 {
            self.chip(nose, shell.way, shell.damage);
        } else if found != 0 {
            self.report(Event::Glanced { is_friendly: shell.is_friendly }, nose);
        }
        found != 0
    }

    fn hits_shell(&mut self, shell: &Shell, body: Rect) -> bool {
        let zone = body.grown(self.params.shell_width / 2.0);
        let is_met = |other: &&mut Shell| {
            other.damage > 0 && other.is_friendly != shell.is_friendly && zone.contains(other.at)
        };
        let Some(other) = self.shells.iter_mut().find(is_met) else { return false };
        other.damage = 0;
        self.report(Event::Cancelled, shell.at);
        true
    }

    /// A tank of the shell's own side stops it and takes no harm.
    fn hits_tank(&mut self, shell: &Shell, body: Rect) -> bool {
        let is_met =
            |tank: &&mut Tank| tank.id != shell.owner && tank.health > 0 && tank.body().overlaps(&body);
        let Some(tank) = self.tanks.iter_mut().find(is_met) else { return false };
        let event = if tank.is_player() == shell.is_friendly || tank.shield > 0 || tank.arriving > 0 {
            Event::Glanced { is_friendly: shell.is_friendly }
        } else {
            tank.health = tank.health.saturating_sub(shell.damage);
            Event::Hurt(tank.id)
        };
        self.report(event, shell.at);
        true
    }

    fn chip(&mut self, point: Vec2, way: Vec2, depth: u32) {
        self.field.crumble(point, way, depth);
        self.report(Event::Chipped, point);
    }
}
