//! The glowing wake behind a player.

use crate::draw::palette::WHITE;
use crate::draw::shape::{ribbon, sample, tangent};
use crate::draw::{Blend, Colour, Pen, rgb};
use crate::sim::math::{self, PI};
use crate::sim::{PLAYERS, Vec2};

pub const WAKES: [Colour; PLAYERS] = [rgb(0x5fe8c8), rgb(0xf880c8)];
const POINTS: usize = 20;

fn spacing(radius: f32) -> f32 {
    4.0 + radius * 0.28
}

/// A line that is laid down by distance, so that it is as long for a slow fish as for a fast one.
#[derive(Default)]
pub struct Wake {
    /// The oldest first. The last follows the fish.
    line: [Vec2; POINTS],
    /// Points laid so far, which keeps the braid still in the water.
    laid: f32,
}

impl Wake {
    /// Lays a straight wake behind a fish at `at`.
    pub fn restart(&mut self, at: Vec2, heading: f32, radius: f32) {
        for (age, point) in self.line.iter_mut().rev().enumerate() {
            *point = at - math::direction(heading) * spacing(radius) * age as f32;
        }
    }

    pub fn follow(&mut self, at: Vec2, heading: f32, radius: f32) {
        let spacing = spacing(radius);
        if at.distance(self.line[POINTS - 1]) > spacing * 8.0 {
            // It has jumped: it came back to life, or steps went unseen.
            self.restart(at, heading, radius);
        }
        while at.distance(self.line[POINTS - 2]) > spacing {
            let last = self.line[POINTS - 2];
            self.line[POINTS - 1] = last + (at - last).normalize() * spacing;
            self.line.copy_within(1.., 0);
            self.laid = math::wrap(self.laid + 1.0, 1400.0);
        }
        self.line[POINTS - 1] = at;
    }

    /// `strength` is 0 at rest, and 1 at speed.
    pub fn draw(&self, pen: &Pen, radius: f32, colour: Colour, strength: f32) {
        let line = &self.line;
        pen.blended(Blend::Add, || {
            pen.glow(line[POINTS - 1], radius * 2.4 + 12.0, colour, 0.6);
            for (width, alpha) in [(1.0, 0.12), (0.68, 0.13), (0.34, 0.24)] {
                pen.fill(
                    &ribbon(line, &|t| radius * width * t * (1.6 - 0.6 * t)),
                    colour.fade(alpha * strength),
                );
            }
        });
        for side in [-0.6, 0.6] {
            let strand = sample(POINTS, &mut |t| {
                let index = (t * (POINTS - 1) as f32 + 0.5) as usize;
                let swing = math::sin((self.laid + index as f32) * PI / 7.0) * (0.25 + 0.75 * t);
                line[index] + tangent(line, index).perp() * swing * side * radius
            });
            pen.fill(&ribbon(&strand, &|t| t * (0.8 + radius * 0.03)), WHITE.fade(0.85 * strength));
        }
    }
}
