//! What an ant feels of the bodies that touch it, gathered four neighbours at a time.

use pursuit_sim::lanes::{Vec2x4, f32x4, i32x4, load, total};
use pursuit_sim::{Four, Vec2, steer};

use super::ant::Ant;
use super::index::AntIndex;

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

impl AntIndex {
    /// None if nobody is near the ant in `slot`. `way` is the unit vector that it wants to move along,
    /// and `elbow_room` the gap that it likes to keep from friends.
    pub fn contact(&self, slot: u32, ant: &Ant, way: Vec2, elbow_room: f32) -> Option<Contact> {
        let (signed_radius, zero, half) = (self.signed_radius[slot as usize], f32x4::ZERO, f32x4::HALF);
        let (mut push, mut impulse, mut crowding) = (Vec2x4::default(), Vec2x4::default(), Vec2x4::default());
        let (mut blocked, mut enemies, mut touches, mut count) = (zero, zero, 0, 0);
        self.grid.fours(
            ant.at,
            signed_radius.abs() + self.largest + elbow_room,
            usize::MAX,
            |Four { first, offset, filled }| {
                let is_itself =
                    i32x4::from_array([0, 1, 2, 3]).simd_eq(i32x4::splat(slot as i32 - first as i32));
                let other_radius = load(&self.signed_radius, first);
                let (squared, reach) =
                    (offset.dot(offset), other_radius.abs() + f32x4::splat(signed_radius.abs()));
                let room = reach + f32x4::splat(elbow_room);
                let near = squared.simd_lt(room * room) & filled & !bytemuck::cast::<_, f32x4>(is_itself);
                let hits = near.to_bitmask();
                if hits == 0 {
                    return true;
                }
                let distance = squared.sqrt();
                let normal = offset * (f32x4::ONE / distance.fast_max(f32x4::splat(1e-6)));
                let hostile = (other_radius * f32x4::splat(signed_radius)).simd_lt(zero);
                let intrusion = (hostile.select(reach, room) - distance).fast_max(zero) & near;
                crowding = crowding - normal * intrusion;
                blocked += intrusion * normal.dot(Vec2x4::splat(way)).fast_max(zero);
                let touching = distance.simd_lt(reach) & near;
                if touching.any() {
                    let closing =
                        (Vec2x4::splat(ant.velocity) - Vec2x4::load(&self.vx, &self.vy, first)).dot(normal);
                    push = push - normal * (((reach - distance) * half) & touching);
                    impulse =
                        impulse - normal * ((closing.fast_max(zero) * (half + (half & hostile))) & touching);
                    enemies |= hostile & touching;
                    touches += touching.to_bitmask().count_ones();
                }
                count += hits.count_ones();
                count < MOST_NEIGHBOURS
            },
        );
        if count == 0 {
            return None;
        }
        let mut contact =
            Contact { crowding: crowding.total(), blocked: total(blocked), ..Contact::default() };
        if touches > 0 {
            // Neighbours all answer the same overlaps at once. In full, their sum would overshoot and a crowd would boil.
            let share = 2.0 / (touches + 1) as f32;
            (contact.push, contact.impulse) = (push.total() * share, impulse.total() * share);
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
    pub fn touching(&self, slot: u32, visit: &mut dyn FnMut(u32, Vec2)) {
        let (radius, mut count) = (self.radius(slot), 0);
        self.grid.within(self.position(slot), radius + self.largest, usize::MAX, |other, offset| {
            let other = other as u32;
            let reach = radius + self.radius(other);
            if other != slot && offset.length_squared() < reach * reach {
                visit(other, offset);
                count += 1;
            }
            count < MOST_NEIGHBOURS + 4
        });
    }
}
