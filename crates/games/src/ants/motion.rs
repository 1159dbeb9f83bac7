//! How an ant moves: steering, wander, contact, rocks and walls.

use pursuit_sim::{Rng, STEP, Vec2, math, steer};

use super::ant::{Activity, Ant, ELBOW_ROOM};
use super::battle::{Battle, Bite};
use super::contact::Contact;

/// The share of the gap to its wished velocity that an ant closes in a step. The rest is knock-back.
const GRIP: f32 = 0.13;
/// For this many steps a charge only turns, and keeps exactly to the march speed.
const FORMING_UP: u32 = 45;
/// An ant this deep in those ahead of it, in units, stops pressing forward.
const JAMMED: f32 = 5.0;
/// They mind it only once in this many steps, and then that many times as much: it is most of a step's work.
const ELBOW_EVERY: u32 = 3;
/// How fast they edge apart, in units a second for each unit that they are too close.
const ELBOWING: f32 = 14.0;
/// The share of its speed at which a jammed ant edges sideways, looking for a way round.
const SIDESTEP: f32 = 0.7;
/// The share of a turn that the body makes in a step.
const SWIVEL: f32 = 0.16;

impl Battle {
    /// Moves every ant by one step, and lists those that are about to bite.
    pub(super) fn move_ants(&mut self) {
        let (mut ants, mut rng) = (std::mem::take(&mut self.ants), self.rng.clone());
        for (slot, ant) in (0..).zip(&mut ants) {
            let touches_enemy = self.move_ant(slot, ant, &mut rng);
            if touches_enemy
                && ant.ready <= self.step
                && let Some(victim) = self.victim(slot, ant)
            {
                self.bites.add(Bite { biter: slot, victim });
            }
        }
        (self.ants, self.rng) = (ants, rng);
    }

    /// Returns whether it touches an enemy.
    fn move_ant(&self, slot: u32, ant: &mut Ant, rng: &mut Rng) -> bool {
        let (stats, wish) = (self.params.of(ant.caste), self.wish(ant));
        // Whole bands of the field take their turn together, so that the branches stay predictable.
        let band = (ant.at.y * (1.0 / 256.0)) as i32 as u32;
        let is_elbowing = wish.is_loose && (band + self.step).is_multiple_of(ELBOW_EVERY);
        let (room, weight) = if is_elbowing { (ELBOW_ROOM, ELBOW_EVERY as f32) } else { (0.0, 1.0) };
        let contact = self.index.contact(slot, ant, wish.way, room);
        let (mut at, mut velocity, mut wanted) = (ant.at, ant.velocity, wish.way * wish.speed);
        if let Some(Contact { push, impulse, crowding, blocked, .. }) = contact {
            at += push;
            velocity += impulse;
            if velocity.length_squared() > 4.0 * stats.speed * stats.speed {
                velocity = velocity.clamp_length_max(2.0 * self.fastest_in_contact(slot, stats.speed));
            }
            wanted += (give_way(wanted, velocity, crowding, blocked) - wanted) * weight;
        }
        velocity += (wanted - velocity) * GRIP;
        if self.step < FORMING_UP
            && wish.activity == Activity::Charge
            && contact.is_none()
            && !self.is_rallying
        {
            velocity = velocity.normalize_or_zero() * wish.speed;
        }
        velocity = steer::wander(velocity, self.params.wander * (math::PI / 180.0), rng);
        let free = self.terrain.off_rocks(at + velocity * STEP, stats.radius);
        at = self.terrain.within_walls(free, stats.radius);
        if at != free {
            velocity = wish.way * velocity.length();
        }
        ant.facing += (velocity + wish.way * stats.speed - ant.facing) * SWIVEL;
        (ant.before, ant.at, ant.velocity, ant.activity) = (ant.at, at, velocity, wish.activity);
        contact.is_some_and(|contact| contact.touches_enemy)
    }

    #[cold]
    fn fastest_in_contact(&self, slot: u32, own: f32) -> f32 {
        let mut fastest = own;
        self.index.touching(slot, &mut |other, _| {
            fastest = fastest.max(self.params.of(self.index.record(other).caste).speed);
        });
        fastest
    }

    /// Of the enemies that touch it, the one most off guard: the last to be ready to bite. Of equals, the
    /// nearest. The counters depend on this: going for the weakest, majors beat soldiers as well as workers.
    fn victim(&self, slot: u32, ant: &Ant) -> Option<u32> {
        let (mut victim, mut best) = (None, (0, f32::MIN));
        self.index.touching(slot, &mut |other, offset| {
            let record = self.index.record(other);
            let rank = (record.ready, -offset.length_squared());
            if record.team != ant.team && rank > best {
                (victim, best) = (Some(other), rank);
            }
        });
        victim
    }
}

/// The velocity that an ant settles for in a crowd, which is never faster than the one that it `wanted`.
fn give_way(wanted: Vec2, velocity: Vec2, crowding: Vec2, blocked: f32) -> Vec2 {
    let aside = wanted.perp() * SIDESTEP.copysign(wanted.perp_dot(velocity));
    let settled =
        wanted + (aside - wanted) * (blocked * (1.0 / JAMMED)).clamp(0.0, 1.0) + crowding * ELBOWING;
    let excess = settled.length_squared() / (wanted.length_squared() + 1.0);
    if excess > 1.0 { settled / excess.sqrt() } else { settled }
}
