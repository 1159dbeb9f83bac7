//! Driving. A tank moves only through free space, so it can never be inside a wall or another tank.

use super::battle::Battle;
use super::field::{PIECE, STOPS_TANKS};
use super::map::{HALF, Terrain, snap, squares, strip};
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

    /// Drives for one step along `way`, which is one of the four or zero.
    pub(super) fn drive(&self, tank: &mut Tank, way: Vec2) {
        let (before, speed, is_driven) = (tank.at, self.speed(tank.kind), way != Vec2::ZERO);
        let grip = self.params.ice_grip * STEP * if is_driven { 2.5 } else { 1.0 };
        let is_on_ice = self.field.get(tank.at) == Terrain::Ice;
        tank.momentum = if is_on_ice { tank.momentum.move_towards(way * speed, grip) } else { way * speed };
        if is_driven {
            tank.facing = way;
            if let Some(offset) = self.gap_beside(tank) {
                tank.momentum = offset.clamp_length_max(speed * STEP) / STEP;
            }
        }
        let travel = snap(tank.momentum * STEP, GRAIN);
        for axis in [Vec2::X, Vec2::Y] {
            let wanted = travel.dot(axis);
            let along = axis * 1f32.copysign(wanted);
            let room = self.room(tank.id, tank.at, along, wanted.abs());
            tank.at += along * room;
            if room < wanted.abs() {
                tank.momentum *= Vec2::ONE - axis;
            }
        }
        tank.velocity = (tank.at - before) / STEP;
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
        let across = tank.facing.perp();
        let to_lane = (snap(tank.at, PIECE) - tank.at).dot(across);
        let next = -PIECE.copysign(to_lane);
        // Gaps begin and end on the grid of pieces. These are its lanes, nearest first.
        for lanes in [0.0, 1.0, -1.0, 2.0, -2.0] {
            let offset = to_lane + next * lanes;
            let (side, distance) = (across * 1f32.copysign(offset), offset.abs());
            if distance <= self.params.corner_slide
                && !is_walled(tank.at + side * distance)
                && self.room(tank.id, tank.at, side, distance) == distance
            {
                return Some(side * distance);
            }
        }
        None
    }
}
