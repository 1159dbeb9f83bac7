//! All that is neither a player nor a fish: hazards, power-ups and a split player's copies.

use bytemuck::{NoUninit, Zeroable};

use super::body::{Body, bearing, inshore};
use super::world::{Happening, Sea};
use crate::sim::math::{PI, STEP, count_down, steps};
use crate::sim::{PLAYERS, Vec2};

pub const STING_STEPS: u32 = steps(1.2);
pub const FUSE_STEPS: u32 = steps(1.1);
/// A mine arms when a player is this near to touching it.
pub const TRIGGER: f32 = 45.0;
/// A blast takes whatever has its centre this near.
pub const BLAST: f32 = 110.0;
/// How long speed and split last.
pub const POWER_STEPS: u32 = steps(7.0);
/// From one power-up's going to the next one's coming.
pub const WAIT_STEPS: u32 = steps(14.0);
pub const LINGER_STEPS: u32 = steps(11.0);
/// A jellyfish cannot sting again for this long, so that its victim can crawl clear.
const SPENT_STEPS: u32 = steps(4.0);
const JELLYFISH_SPEED: f32 = 14.0;
/// How far from the players a power-up appears.
const OFFER_DISTANCE: f32 = 260.0;
/// The share of the way to its station that a copy makes up each step.
const KEEPING_UP: f32 = 0.12;

// Slots of `Sea::things`. A split ends before the next power-up comes, so two copies are enough.
pub const POWER_UP: usize = 0;
const LEFT_COPY: usize = 1;
const RIGHT_COPY: usize = 2;
pub const FIRST_HAZARD: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, NoUninit, Zeroable)]
#[repr(u32)]
pub enum Kind {
    /// An empty slot.
    #[default]
    Gone,
    /// Swims alongside a split player, and eats for it.
    Copy,
    /// Numbs a player that touches it, and ends their combo.
    Jellyfish,
    /// Blows up a moment after a player comes near, and kills fish too.
    Mine,
    Speed,
    /// Absorbs one bite or blast.
    Shield,
    Split,
}

#[derive(Clone, Copy, Debug, Default, NoUninit, Zeroable)]
#[repr(C)]
pub struct Thing {
    pub body: Body,
    pub kind: Kind,
    /// Steps until a spent jellyfish stings again, an armed mine blows up, or anything else goes.
    pub timer: u32,
}

impl Sea {
    pub fn put(&mut self, slot: usize, kind: Kind, at: Vec2, timer: u32) {
        let radius = if slot == POWER_UP { 16.0 } else { 19.0 };
        let mut body = Body::new(self.ids.issue(), at, radius, -PI / 2.0);
        if kind == Kind::Jellyfish {
            body.wish = self.rng.direction();
        }
        self.things[slot] = Thing { body, kind, timer };
    }

    pub(super) fn work_things(&mut self) {
        count_down(&mut self.power_wait);
        if self.power_wait == 0 && self.params.powerups > 0.0 {
            let kind = self.rng.pick(&[Kind::Speed, Kind::Shield, Kind::Split]);
            let at = self.middle() + self.rng.direction() * OFFER_DISTANCE;
            self.put(POWER_UP, kind, inshore(&self.bounds, 80.0, at), LINGER_STEPS);
            self.power_wait = LINGER_STEPS + WAIT_STEPS;
        }
        for slot in 0..self.things.len() {
            if self.things[slot].kind == Kind::Gone {
                continue;
            }
            let mut thing = self.things[slot];
            self.work(&mut thing, slot);
            for index in 0..PLAYERS {
                self.touch(&mut thing, index);
            }
            self.things[slot] = thing;
        }
    }

    fn work(&mut self, Thing { body, kind, timer }: &mut Thing, slot: usize) {
        let (has_run_out, owner) = (*timer == 1, &self.players[usize::from(self.is_pink_split)]);
        count_down(timer);
        match *kind {
            Kind::Jellyfish => {
                body.wish = bearing(body.wish + self.inward(body.at)) * JELLYFISH_SPEED;
                body.travel(body.wish, &self.bounds);
            }
            Kind::Mine if has_run_out => {
                *kind = Kind::Gone;
                self.explode(body.at);
            }
            Kind::Copy if !has_run_out && owner.is_present() => {
                let leader = &owner.body;
                let side = (leader.radius * 2.2 + 14.0) * if slot == LEFT_COPY { -1.0 } else { 1.0 };
                let station = leader.at + leader.ahead().perp() * side;
                *body = Body { id: body.id, at: body.at, ..*leader };
                body.travel(leader.velocity + (station - body.at) * (KEEPING_UP / STEP), &self.bounds);
                self.graze(self.is_pink_split.into(), body);
            }
            _ if has_run_out || *kind == Kind::Copy => *kind = Kind::Gone,
            _ => {}
        }
    }

    fn touch(&mut self, Thing { body, kind, timer }: &mut Thing, index: usize) {
        let player = &mut self.players[index];
        let gap = if player.is_present() { player.body.gap(body) } else { f32::MAX };
        let happening = match *kind {
            Kind::Mine if *timer == 0 && gap < TRIGGER => {
                *timer = FUSE_STEPS;
                Happening::Armed
            }
            Kind::Jellyfish if *timer == 0 && gap < 0.0 && player.is_vulnerable() => {
                (*timer, player.stung, player.combo_left) = (SPENT_STEPS, STING_STEPS, 0);
                Happening::Stung
            }
            power @ (Kind::Speed | Kind::Shield | Kind::Split) if gap < 0.0 => {
                (*kind, self.power_wait) = (Kind::Gone, WAIT_STEPS);
                match power {
                    Kind::Speed => {
                        player.haste = POWER_STEPS;
                        Happening::Speed
                    }
                    Kind::Shield => {
                        player.has_shield = true;
                        Happening::Shield
                    }
                    _ => {
                        self.is_pink_split = index > 0;
                        self.put(LEFT_COPY, Kind::Copy, body.at, POWER_STEPS);
                        self.put(RIGHT_COPY, Kind::Copy, body.at, POWER_STEPS);
                        Happening::Split
                    }
                }
            }
            _ => return,
        };
        self.events.tell(happening, body.at);
    }

    fn explode(&mut self, at: Vec2) {
        let is_caught = |body: &Body| body.distance(at) < BLAST;
        self.events.tell(Happening::Blast, at);
        for fish in &mut self.fish {
            if !fish.is_eaten && is_caught(&fish.body) {
                fish.perish(fish.body.at);
            }
        }
        for index in 0..PLAYERS {
            if self.players[index].is_vulnerable() && is_caught(&self.players[index].body) {
                self.hurt(index);
            }
        }
    }
}
