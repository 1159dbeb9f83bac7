//! Where things have lately been. Trails are drawn afresh from this in every frame, so they fade by
//! steps whatever the refresh rate, follow the camera, and leave no residue.

use pursuit_games::chase::hero::HERO_ID;
use pursuit_games::chase::world::ChaseWorld;
use pursuit_sim::{Id, STEP, Vec2, math};

use super::looks::look_of;

/// The age at which a trail ends, in steps. By then it has 0.3% of its light at the usual fade.
pub const LENGTH: u32 = 54;
/// A screen gives out light as this power of a pixel's value.
pub const GAMMA: f32 = 2.2;
/// A larger horde gets no history. Its bodies are specks, and smear in the crowd's pixels instead.
pub const MOST_TRACKED: usize = 1000;
/// Chasers' tracks are found by id, modulo this. The hero's comes after them.
const TRACKS: usize = 2048;
/// More than [`LENGTH`], and a power of two so that counting back from step 0 goes round.
const KEPT: u32 = 64;

#[derive(Clone)]
struct Track {
    id: Id,
    /// A ring, indexed by step.
    places: [Vec2; KEPT as usize],
}

pub struct Trails {
    tracks: Vec<Track>,
    /// The last step recorded, and its wave.
    seen: (u32, u32),
    /// Whether the last record followed on from the one before.
    is_unbroken: bool,
}

impl Default for Trails {
    fn default() -> Self {
        Self {
            tracks: vec![Track { id: 0, places: [Vec2::ZERO; _] }; TRACKS + 1],
            seen: (0, 0),
            is_unbroken: false,
        }
    }
}

impl Trails {
    /// Notes where everything is. After steps that it missed, it assumes straight flight.
    pub fn record(&mut self, world: &ChaseWorld) {
        let (step, wave) = std::mem::replace(&mut self.seen, (world.step, world.wave.number));
        self.is_unbroken = world.step.wrapping_sub(step) <= 1 && wave == world.wave.number;
        self.note(HERO_ID, world.hero.at, world.hero.velocity);
        if world.horde.chasers.len() <= MOST_TRACKED {
            for chaser in world.horde.chasers.iter() {
                // A plated tail snakes about the path that its head took.
                let phase = (world.step % 3600) as f32 * 0.2 + chaser.side * 9.0;
                let sway = if look_of(chaser.kind).plates > 0 { math::sin(phase) * 0.04 } else { 0.0 };
                self.note(chaser.id, chaser.at + chaser.velocity.perp() * sway, chaser.velocity);
            }
        }
    }

    /// Where a body was `age` steps before the frame with this `blend`, up to a second ago.
    pub fn place(&self, id: Id, age: u32, blend: f32) -> Vec2 {
        let (places, step) = (&self.tracks[track(id)].places, self.seen.0);
        places[ring(step, age + 1)].lerp(places[ring(step, age)], blend)
    }

    fn note(&mut self, id: Id, mut at: Vec2, velocity: Vec2) {
        let track = &mut self.tracks[track(id)];
        let is_known = std::mem::replace(&mut track.id, id) == id && self.is_unbroken;
        for age in 0..if is_known { 1 } else { KEPT } {
            track.places[ring(self.seen.0, age)] = at;
            at -= velocity * STEP;
        }
    }
}

fn ring(step: u32, age: u32) -> usize {
    (step.wrapping_sub(age) % KEPT) as usize
}

fn track(id: Id) -> usize {
    if id == HERO_ID { TRACKS } else { id as usize % TRACKS }
}

/// The opacity of a trail that has lost `fade` percent of its light in each of `steps`.
pub fn opacity(fade: f32, steps: u32) -> f32 {
    if steps == 0 { 1.0 } else { math::pow(1.0 - fade / 100.0, steps as f32 / GAMMA) }
}
