//! The glowing wake behind a player.

use pursuit_games::fish::body::bearing;
use pursuit_sim::{PLAYERS, Vec2, math};

use super::anatomy::Figure;
use crate::draw::palette::WHITE;
use crate::draw::shape::{ribbon, tangent};
use crate::draw::{Colour, Pen, rgb};

pub const WAKES: [Colour; PLAYERS] = [rgb(0x58f8ff), rgb(0xffa0e8)];
const POINTS: usize = 20;

/// A rope that is towed from its first point, so that it is as long for a slow fish as for a fast one.
#[derive(Default)]
pub struct Wake([Vec2; POINTS]);

impl Wake {
    /// `strength` is 0 at rest, and 1 at speed.
    pub fn draw(&mut self, pen: &Pen, fish: &Figure, colour: Colour, strength: f32) {
        let (rope, radius, mut ahead) = (&mut self.0, fish.radius, fish.at);
        // After a jump, to a new life or over steps that went unseen, it streams straight back.
        let (has_jumped, mut slack) = (rope[0].distance(ahead) > 60.0, 0.0);
        for point in &mut *rope {
            let back = if has_jumped { -math::direction(fish.heading) } else { bearing(*point - ahead) };
            ahead += back * slack;
            (*point, slack) = (ahead, 4.0 + radius * 0.28);
        }
        pen.glow(fish.at, radius * 2.4 + 12.0, colour, 0.85);
        for band in 1..4 {
            let taper = |t: f32| radius * (1.0 - t) * (1.0 + 0.6 * t) / band as f32;
            pen.fill(&ribbon(rope, &taper), colour.fade(0.19 * band as f32 * strength));
        }
        for side in [-0.6, 0.6] {
            let mut strand = *rope;
            for (index, point) in strand.iter_mut().enumerate() {
                let swing = math::sin(index as f32 * 0.45 - fish.time * 7.0) * (1.0 - index as f32 * 0.04);
                *point += tangent(rope, index).perp() * (swing * side * radius);
            }
            pen.fill(&ribbon(&strand, &|t| (1.0 - t) * (0.8 + radius * 0.03)), WHITE.fade(0.85 * strength));
        }
    }
}
