//! The glowing wake behind a player.

use crate::draw::palette::WHITE;
use crate::draw::shape::{ribbon, tangent};
use crate::draw::{Colour, Pen};
use crate::sim::Vec2;
use crate::sim::math::{self, PI};

const POINTS: usize = 20;

/// A line that is laid down by distance, so that it is as long for a slow fish as for a fast one.
#[derive(Default)]
pub struct Wake {
    /// The oldest first. The last follows the fish.
    line: [Vec2; POINTS],
    /// Points laid so far, which keeps the braid still in the water.
    laid: f32,
    /// 0 at rest, and 1 at speed.
    pub strength: f32,
}

impl Wake {
    pub fn follow(&mut self, at: Vec2, heading: f32, radius: f32) {
        let spacing = 4.0 + radius * 0.28;
        if at.distance(self.line[POINTS - 1]) > spacing * 8.0 {
            // It has jumped: it came back to life, or steps went unseen.
            for (age, point) in self.line.iter_mut().rev().enumerate() {
                *point = at - math::direction(heading) * spacing * age as f32;
            }
        }
        while at.distance(self.line[POINTS - 2]) > spacing {
            let last = self.line[POINTS - 2];
            self.line[POINTS - 1] = last + (at - last).normalize() * spacing;
            self.line.copy_within(1.., 0);
            self.laid = math::wrap(self.laid + 1.0, 1400.0);
        }
        self.line[POINTS - 1] = at;
    }

    pub fn draw(&self, pen: &Pen, radius: f32, colour: Colour) {
        let (line, tip) = (&self.line, self.line[POINTS - 1]);
        pen.glow(tip, radius * 2.6 + 10.0, colour, 0.6);
        if self.strength < 0.05 {
            return;
        }
        pen.faded(self.strength, || {
            for (width, alpha) in [(0.95, 0.14), (0.5, 0.3)] {
                pen.fill(&ribbon(line, &|t| radius * width * t), colour.fade(alpha));
            }
            for side in [-0.6, 0.6] {
                let strand: [Vec2; POINTS] = std::array::from_fn(|index| {
                    let swing =
                        math::sin((self.laid + index as f32) * PI / 7.0) * (0.25 + index as f32 / 26.0);
                    line[index] + tangent(line, index).perp() * swing * side * radius
                });
                pen.fill(&ribbon(&strand, &|t| t * (0.7 + radius * 0.03)), WHITE.fade(0.75));
            }
        });
    }
}
