//! What an ant feels of the bodies that touch it, gathered four neighbours at a time.

use super::ant::Ant;
use super::census::Census;
use crate::sim::lanes::{Vec2x4, f32x4, i32x4, load, splat, splat_whole, total};
use crate::sim::{Vec2, steer, vec2};

/// An ant stops counting neighbours past this many, so that a pile costs no more than a crowd.
const MOST_NEIGHBOURS: u32 = 24;

#[derive(Clone, Copy, Default)]
pub struct Contact {
    /// How far it must move to undo its half of the overlaps.
    pub push: Vec2,
    /// The change in its velocity.
    pub impulse: Vec2,
    /// Away from those in its elbow room, and as long as they are deep in it. Enemies count once they touch.
    pub crowding: Vec2,
    /// How deep in it those ahead are, in units.
    pub blocked: f32,
    pub touches_enemy: bool,
}

impl Census {
    /// None if nobody is near the ant in `slot`. `way` is the unit vector that it wants to move along,
    /// and `elbow_room` the gap that it likes to keep from friends.
    #[inline(always)]
    pub fn contact(&self, slot: u32, ant: &Ant, way: Vec2, elbow_room: f32) -> Option<Contact> {
        // Slices of one length need one bounds check between them.
        let (x, y) = self.grid.points();
        let [y, vx, vy, girths] =
            [&y[..x.len()], &self.vx[..x.len()], &self.vy[..x.len()], &self.girth[..x.len()]];
        let (girth, zero, half) = (girths[slot as usize], f32x4::ZERO, f32x4::HALF);
        let (mut push, mut impulse, mut crowding) = (Vec2x4::default(), Vec2x4::default(), Vec2x4::default());
        let (mut blocked, mut enemies, mut touches, mut count) = (zero, zero, 0, 0);
        for run in self.grid.runs(ant.at, girth.abs() + self.largest + elbow_room) {
            let mut first = run.start;
            while first < run.end && count < MOST_NEIGHBOURS {
                let slots = splat_whole(first as i32) + i32x4::from_array([0, 1, 2, 3]);
                let others =
                    slots.simd_lt(splat_whole(run.end as i32)) & !slots.simd_eq(splat_whole(slot as i32));
                let (offset, other_girth) =
                    (Vec2x4::load(x, y, first) - Vec2x4::splat(ant.at), load(girths, first));
                let (squared, reach) = (offset.dot(offset), other_girth.abs() + splat(girth.abs()));
                let room = reach + splat(elbow_room);
                let near = squared.simd_lt(room * room) & bytemuck::cast::<_, f32x4>(others);
                let hits = near.to_bitmask();
                if hits != 0 {
                    let distance = squared.sqrt();
                    let normal = offset * (f32x4::ONE / distance.fast_max(splat(1e-6)));
                    let hostile = (other_girth * splat(girth)).simd_lt(zero);
                    let intrusion = (hostile.select(reach, room) - distance).fast_max(zero) & near;
                    crowding = crowding - normal * intrusion;
                    blocked += intrusion * normal.dot(Vec2x4::splat(way)).fast_max(zero);
                    count += hits.count_ones();
                    let touching = distance.simd_lt(reach) & near;
                    if touching.any() {
                        let closing = (Vec2x4::splat(ant.velocity) - Vec2x4::load(vx, vy, first)).dot(normal);
                        push = push - normal * (((reach - distance) * half) & touching);
                        impulse = impulse
                            - normal * ((closing.fast_max(zero) * (half + (half & hostile))) & touching);
                        enemies |= hostile & touching;
                        touches += touching.to_bitmask().count_ones();
                    }
                }
                first += 4;
            }
        }
        if count == 0 {
            return None;
        }
        let sum = |lanes: Vec2x4| vec2(total(lanes.x), total(lanes.y));
        let mut contact = Contact { crowding: sum(crowding), blocked: total(blocked), ..Contact::default() };
        if touches > 0 {
            // Neighbours all answer the same overlaps at once. In full, their sum would overshoot and a crowd would boil.
            let share = 2.0 / (touches + 1) as f32;
            (contact.push, contact.impulse) = (sum(push) * share, sum(impulse) * share);
            contact.touches_enemy = enemies.any();
            if contact.push == Vec2::ZERO {
                contact.push = self.part_from_twin(slot);
            }
        }
        Some(contact)
    }

    /// The push for an ant that is on the very same point as another, where no normal exists.
    #[cold]
    fn part_from_twin(&self, slot: u32) -> Vec2 {
        let mut push = Vec2::ZERO;
        self.touching(slot, &mut |other, offset| {
            if offset == Vec2::ZERO {
                push = steer::separate(offset, self.radius(slot) + self.radius(other), slot, other);
            }
        });
        push
    }

    /// Visits the first few ants that touch the one in `slot`, with their offsets from it.
    #[inline(never)]
    pub fn touching(&self, slot: u32, visit: &mut dyn FnMut(u32, Vec2)) {
        let (radius, mut count) = (self.radius(slot), 0);
        self.grid.within(self.position(slot), radius + self.largest, |index, offset| {
            let other = self.grid.slots()[index];
            let reach = radius + self.radius(other);
            if other != slot && offset.length_squared() < reach * reach {
                visit(other, offset);
                count += 1;
            }
            count < MOST_NEIGHBOURS + 4
        });
    }
}
