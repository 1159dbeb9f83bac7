//! Driving. A tank moves only through free space, so it can never be inside a wall or another tank.

use super::battle::Battle;
use super::field::{PIECE, STOPS_TANKS};
use super::map::{HALF, Terrain, snap, squares, strip, way_of};
use super::tank::{Kind, Tank};
use crate::sim::{Id, Rect, STEP, Vec2};

/// Moves are whole numbers of these. Sums of them are exact in an `f32`, so a tank fits a gap of
/// exactly its own width.
const GRAIN: f32 = 1.0 / 1024.0;

impl Battle {
    /// Units a second.
    pub fn speed(&self, kind: Kind) -> f32 {
        let params = &self.params;
        let speed = match kind {
            Kind::Basic => params.basic_speed,
            Kind::Fast => params.fast_speed,
            Kind::Power => params.power_speed,
            Kind::Armor => params.armor_speed,
            Kind::Player => return params.player_speed,
        };
        speed * self.difficulty().pick(0.8, 1.0, 1.15)
    }

    /// Drives for one step along `way`, which is one of the four or zero. It moves on one axis only.
    pub(super) fn drive(&self, tank: &mut Tank, way: Vec2) {
        let speed = self.speed(tank.kind);
        tank.momentum = self.traction(tank, way * speed);
        let mut travel = tank.momentum * STEP;
        if way != Vec2::ZERO {
            tank.facing = way;
            if let Some(offset) = self.gap_beside(tank) {
                // The slide leaves no momentum, which on ice would carry the tank past the gap.
                (travel, tank.momentum) = (offset.clamp_length_max(speed * STEP), Vec2::ZERO);
            }
        }
        let along = way_of(travel);
        let wanted = snap(travel, GRAIN).dot(along);
        let room = self.room(tank.id, tank.at, along, wanted);
        if room < wanted {
            tank.momentum = Vec2::ZERO;
        }
        let to = tank.at + along * room;
        (tank.at, tank.velocity) = (to, (to - tank.at) / STEP);
    }

    /// The momentum of a tank that wants the velocity `wish`. On ice it skids to a stop before it turns.
    fn traction(&self, tank: &Tank, wish: Vec2) -> Vec2 {
        if self.field.get(tank.at) != Terrain::Ice {
            return wish;
        }
        let grip = self.params.ice_grip * STEP * if wish == Vec2::ZERO { 1.0 } else { 2.5 };
        let is_skidding = tank.momentum.perp_dot(wish) != 0.0;
        tank.momentum.move_towards(if is_skidding { Vec2::ZERO } else { wish }, grip)
    }

    /// How far the tank `id` could go from `at` along `way`, up to `most`.
    pub fn room(&self, id: Id, at: Vec2, way: Vec2, most: f32) -> f32 {
        if most <= 0.0 {
            return 0.0;
        }
        let (swept, mut room) = (strip(at + way * HALF, way, most, HALF), most);
        for piece in squares(swept, PIECE) {
            if self.field.get(piece).bit() & STOPS_TANKS != 0 {
                room = room.min((piece - at).dot(way) - HALF - PIECE / 2.0);
            }
        }
        for other in self.tanks.iter() {
            if other.id != id && other.body().overlaps(&swept) {
                room = room.min((other.at - at).dot(way) - HALF * 2.0);
            }
        }
        room
    }

    /// Whether any tank but `id` overlaps `area`.
    pub(super) fn is_taken(&self, area: Rect, id: Id) -> bool {
        self.tanks.iter().any(|tank| tank.id != id && tank.body().overlaps(&area))
    }

    /// For a tank against a wall, the sideways move to the nearest gap that it only just missed.
    fn gap_beside(&self, tank: &Tank) -> Option<Vec2> {
        let is_walled = |at| self.field.ahead(at, tank.facing, HALF) & STOPS_TANKS != 0;
        if !is_walled(tank.at) || self.room(tank.id, tank.at, tank.facing, GRAIN) > 0.0 {
            return None;
        }
        // A tank on a path would only steer back from a gap that is off it.
        let strays = |at| tank.mind.course.map_or(0.0, |course| course.off_line(at).length());
        let across = tank.facing.perp();
        let to_lane = (snap(tank.at, PIECE) - tank.at).dot(across);
        let next = -PIECE.copysign(to_lane);
        // Gaps begin and end on the grid of pieces. These are its lanes, nearest first.
        for lanes in [0.0, 1.0, -1.0, 2.0, -2.0] {
            let offset = to_lane + next * lanes;
            let (side, distance) = (across * 1f32.copysign(offset), offset.abs());
            if distance <= self.params.corner_slide
                && strays(tank.at + side * distance) <= strays(tank.at)
                && !is_walled(tank.at + side * distance)
                && self.room(tank.id, tank.at, side, distance) == distance
            {
                return Some(side * distance);
            }
        }
        None
    }
}
