//! Driving. A tank moves only through free space, so it can never be inside a wall or another tank.

use pursuit_sim::{Id, Rect, STEP, Vec2};

use super::battle::Battle;
use super::geometry::{HALF, PIECE, square, strip, way_of};
use super::map::{STOPS_TANKS, Terrain};
use super::params::Handicap;
use super::tank::Tank;

/// Moves are whole numbers of these. Sums of them are exact in an `f32`, so a tank fits a gap of
/// exactly its own width.
const GRAIN: f32 = 1.0 / 1024.0;

impl Battle {
    /// Units a second.
    pub fn speed(&self, tank: &Tank) -> f32 {
        let speed = (tank.kind.profile().speed)(&self.params);
        if tank.is_player() { speed } else { speed * Handicap::of(&self.params).speed }
    }

    /// Drives for one step along `way`, which is one of the four or zero. It moves on one axis only.
    pub(super) fn drive(&self, tank: &mut Tank, way: Vec2) {
        let speed = self.speed(tank);
        tank.momentum = self.traction(tank, way * speed);
        let (mut along, mut wanted) = (way_of(tank.momentum), tank.momentum.length() * STEP);
        if way != Vec2::ZERO {
            tank.facing = way;
            if let Some((side, distance)) = self.gap_beside(tank) {
                // The slide leaves no momentum, which on ice would carry the tank past the gap.
                (along, wanted, tank.momentum) = (side, distance.min(speed * STEP), Vec2::ZERO);
            }
        }
        let mut travel = (wanted / GRAIN + 0.5).floor() * GRAIN;
        if !self.has_room(tank, along, travel) {
            (travel, tank.momentum) = (self.room(tank, along), Vec2::ZERO);
        }
        tank.at += along * travel;
        tank.velocity = along * (travel / STEP);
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

    /// Whether `tank` could go `distance` along `way`.
    pub fn has_room(&self, tank: &Tank, way: Vec2, distance: f32) -> bool {
        let swept = tank.path(way, distance, HALF);
        self.field.survey(&swept) & STOPS_TANKS == 0 && self.tank_in(&swept, tank.id).is_none()
    }

    /// The gap between a tank and what stops it in this step, found by halving.
    fn room(&self, tank: &Tank, way: Vec2) -> f32 {
        let (mut room, mut stride) = (0.0, PIECE);
        while stride >= GRAIN {
            if self.has_room(tank, way, room + stride) {
                room += stride;
            }
            stride /= 2.0;
        }
        room
    }

    /// The place of the first tank that overlaps `area`, apart from the tank `except`.
    pub fn tank_in(&self, area: &Rect, except: Id) -> Option<usize> {
        self.tanks.iter().position(|tank| tank.id != except && square(tank.at, HALF).overlaps(area))
    }

    /// The set of terrains that would touch the front of a tank at `at`, within `reach` of its centre line.
    pub fn touching(&self, at: Vec2, way: Vec2, reach: f32) -> u8 {
        self.field.survey(&strip(at, way, HALF, HALF + 1.0, reach)) & STOPS_TANKS
    }

    /// For a tank against a wall, the way and distance to the nearest gap that it only just missed.
    fn gap_beside(&self, tank: &Tank) -> Option<(Vec2, f32)> {
        if self.touching(tank.at, tank.facing, HALF) == 0 {
            return None;
        }
        let (mut side, course) = (tank.facing.perp(), &tank.mind.course);
        let mut nearest = None;
        let mut most = self.params.corner_slide;
        for _ in 0..2 {
            // Gaps begin and end on the grid of pieces.
            let place = tank.at.dot(side);
            let mut distance = (place / PIECE).ceil() * PIECE - place;
            while distance <= most {
                let lane = tank.at + side * distance;
                // A tank on a path would only steer back from a gap that is off it.
                if course.off_line(lane).abs() <= course.off_line(tank.at).abs()
                    && self.touching(lane, tank.facing, HALF) == 0
                    && self.has_room(tank, side, distance)
                {
                    (nearest, most) = (Some((side, distance)), distance);
                }
                distance += PIECE;
            }
            side = -side;
        }
        nearest
    }
}
