//! The four depth zones and what each adds: jellyfish, mines, a current, darkness.

use super::shoal::Body;
use super::world::{Event, Sea};
use crate::sim::math::{self, STEP, TAU, steps};
use crate::sim::{Vec2, vec2};

pub const STAGES_A_ZONE: u32 = 3;
pub const STING_STEPS: u32 = steps(1.2);
pub const FUSE_STEPS: u32 = steps(1.1);
/// A mine arms when a player is this near to touching it.
pub const TRIGGER: f32 = 45.0;
/// A blast takes whatever has its centre this near.
pub const BLAST: f32 = 110.0;
/// The height of one eastward and one westward stream together.
pub const STREAM_PERIOD: f32 = 700.0;
/// The most hazards that any stage has, in a sea of the usual size with `hazards` at 1.
pub const MOST_HAZARDS: f32 = 20.0;
/// At the heart of a stream, in units a second.
const STREAM_SPEED: f32 = 55.0;
/// How far a player sees in the dark.
const LIGHT: f32 = 260.0;
/// A jellyfish cannot sting again for this long, so that its victim can crawl clear.
const SPENT_STEPS: u32 = steps(4.0);
const JELLYFISH_SPEED: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Reef,
    Twilight,
    Vents,
    Abyss,
}

impl Zone {
    /// Endless play goes round the four again.
    pub fn of(stage: u32) -> Self {
        [Self::Reef, Self::Twilight, Self::Vents, Self::Abyss][((stage - 1) / STAGES_A_ZONE % 4) as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peril {
    /// Numbs a player that touches it, and ends their combo.
    Jellyfish,
    /// Blows up a moment after a player comes near, and kills fish too.
    Mine,
}

#[derive(Clone, Copy, Debug)]
pub struct Hazard {
    pub peril: Peril,
    pub body: Body,
    /// Steps until a spent jellyfish stings again, or an armed mine blows up. Otherwise 0.
    pub timer: u32,
}

impl Sea {
    pub fn zone(&self) -> Zone {
        Zone::of(self.stage)
    }

    /// The velocity of the water: level streams that run east and west by turns.
    #[inline(never)]
    pub fn current(&self, at: Vec2) -> Vec2 {
        if self.zone() != Zone::Vents {
            return Vec2::ZERO;
        }
        vec2(math::sin(at.y * (TAU / STREAM_PERIOD)) * STREAM_SPEED * self.params.hazards.min(1.3), 0.0)
    }

    /// How far a player can see, where it is dark.
    pub fn light(&self) -> Option<f32> {
        (self.zone() == Zone::Abyss && self.params.hazards > 0.0).then_some(LIGHT)
    }

    /// Each zone has most of its own hazard, more with each stage, and a few of the earlier ones.
    pub(super) fn lay_hazards(&mut self) {
        let depth = ((self.stage - 1) % STAGES_A_ZONE) as f32;
        let (jellyfish, mines) = match self.zone() {
            Zone::Reef => (5.0 + depth * 4.0, 0.0),
            Zone::Twilight => (3.0, 9.0 + depth * 3.0),
            Zone::Vents => (4.0, 3.0 + depth),
            Zone::Abyss => (7.0 + depth * 2.0, 2.0),
        };
        self.hazards.clear();
        for (peril, count) in [(Peril::Jellyfish, jellyfish), (Peril::Mine, mines)] {
            for _ in 0..(count * self.params.hazards * self.vastness) as u32 {
                let at = self.clear_point(false);
                self.lay(peril, at);
            }
        }
    }

    pub fn lay(&mut self, peril: Peril, at: Vec2) {
        let mut body = Body::new(self.ids.issue(), at, 19.0, -TAU / 4.0);
        if peril == Peril::Jellyfish {
            body.velocity = self.rng.direction() * vec2(0.5, 1.0) * JELLYFISH_SPEED;
        }
        self.hazards.add(Hazard { peril, body, timer: 0 });
    }

    pub(super) fn work_hazards(&mut self) {
        for slot in (0..self.hazards.len()).rev() {
            let Hazard { peril, body, timer } = &mut self.hazards[slot];
            let beyond = body.at - self.bounds.grown(-60.0).hold(body.at);
            body.velocity =
                Vec2::select((beyond * body.velocity).cmpgt(Vec2::ZERO), -body.velocity, body.velocity);
            body.at += body.velocity * STEP;
            if *timer > 0 {
                *timer -= 1;
                if *timer == 0 && *peril == Peril::Mine {
                    let at = self.hazards.remove(slot).body.at;
                    self.explode(at);
                }
                continue;
            }
            for player in self.players.iter_mut() {
                let gap = player.body.gap(body.at, body.radius);
                if *peril == Peril::Mine && gap < TRIGGER && player.is_present() {
                    *timer = FUSE_STEPS;
                    self.events.add(Event::Armed);
                } else if *peril == Peril::Jellyfish && gap < 0.0 && player.is_vulnerable() {
                    (*timer, player.stung, player.combo_left) = (SPENT_STEPS, STING_STEPS, 0);
                    self.events.add(Event::Stung(player.body.at));
                }
            }
        }
    }

    fn explode(&mut self, at: Vec2) {
        self.events.add(Event::Blast(at));
        for fish in self.fish.iter_mut().filter(|fish| !fish.is_eaten && fish.body.at.distance(at) < BLAST) {
            fish.perish(fish.body.at);
        }
        for index in 0..self.players.len() {
            if self.players[index].is_vulnerable() && self.players[index].body.at.distance(at) < BLAST {
                self.hurt(index);
            }
        }
    }
}
