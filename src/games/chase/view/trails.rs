//! Where things have lately been. Trails are drawn afresh from this in every frame, so they fade by
//! steps whatever the refresh rate, follow the camera, and leave no residue.

use crate::games::chase::world::{Chase, HERO_ID};
use crate::sim::{Id, STEP, Vec2, math};

/// Points in a trail, and the steps between them.
pub const POINTS: usize = 29;
const SPACING: u32 = 2;
/// A larger horde gets no history. Its bodies are specks, and smear in the crowd's pixels instead.
pub const MOST_TRACKED: usize = 1000;
/// Tracks are found by id, modulo this.
const TRACKS: usize = 2048;
/// A fresh trail is this many times brighter than the screen can show.
const OVEREXPOSURE: f32 = 20.0;

#[derive(Clone, Copy, Default)]
struct Track {
    id: Id,
    /// Newest first.
    points: [Vec2; POINTS],
}

#[derive(Default)]
pub struct Trails {
    /// The hero's comes last.
    tracks: Vec<Track>,
    /// The last step recorded, and its wave.
    seen: (u32, u32),
}

impl Trails {
    /// Notes where everything is. After steps that it missed, it assumes straight flight.
    pub fn record(&mut self, world: &Chase) {
        let now = (world.step, world.wave.number);
        if now == self.seen {
            return;
        }
        if now != (self.seen.0.wrapping_add(1), self.seen.1) || self.tracks.is_empty() {
            self.tracks.clear();
            self.tracks.resize(TRACKS + 1, Track::default());
        }
        self.seen = now;
        self.note(HERO_ID, world.hero.at, world.hero.velocity);
        if world.horde.chasers.len() <= MOST_TRACKED {
            for chaser in &world.horde.chasers {
                self.note(chaser.id, chaser.at, chaser.velocity);
            }
        }
    }

    fn note(&mut self, id: Id, at: Vec2, velocity: Vec2) {
        let track = &mut self.tracks[slot(id)];
        if track.id != id {
            track.id = id;
            for (index, point) in track.points.iter_mut().enumerate() {
                *point = at - velocity * (self.seen.0 % SPACING + index as u32 * SPACING) as f32 * STEP;
            }
        } else if self.seen.0.is_multiple_of(SPACING) {
            track.points.copy_within(..POINTS - 1, 1);
            track.points[0] = at;
        }
    }

    /// A body's trail from `head` backward, at even ages. `blend` is the frame's.
    pub fn line(&self, id: Id, head: Vec2, blend: f32) -> [Vec2; POINTS] {
        let (track, mut line) = (&self.tracks[slot(id)], [head; POINTS]);
        // How far the head is past the newest point, in spacings: half of one at most, either way.
        let lead = ((self.seen.0 % SPACING) as f32 + blend - 1.0) / SPACING as f32;
        if track.id == id {
            let noted = |index: usize| track.points[index.min(POINTS - 1)];
            for (index, point) in line.iter_mut().enumerate().skip(1) {
                let along = index as f32 - lead;
                *point = noted(along as usize).lerp(noted(along as usize + 1), along - along.floor());
            }
        }
        line
    }
}

fn slot(id: Id) -> usize {
    if id == HERO_ID { TRACKS } else { id as usize % TRACKS }
}

/// The share of a trail's light that is left after `steps`, when it loses `fade` percent in each.
pub fn light_left(fade: f32, steps: u32) -> f32 {
    if steps == 0 { 1.0 } else { math::pow(1.0 - fade / 100.0, steps as f32) }
}

/// The opacity at each point of a trail, above 1 where it is overexposed. The last is clear, however
/// slow the fade.
pub fn opacities(fade: f32) -> [f32; POINTS] {
    let mut opacities = [0.0; POINTS];
    for (index, opacity) in opacities[..POINTS - 1].iter_mut().enumerate() {
        *opacity = light_left(fade, index as u32 * SPACING) * OVEREXPOSURE;
    }
    opacities
}
