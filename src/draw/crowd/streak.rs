//! Glowing lines written straight into the crowd's pixels. Thousands cost less than a few dozen strokes.

use pursuit_sim::lanes::{Vec2x4, f32x4, whole};
use pursuit_sim::{Vec2, vec2};
use wide::u32x4;

use super::Crowd;
use crate::draw::Colour;

use super::COLOUR_BITS;

impl Crowd {
    /// A line between two world points, each with its opacity (0–1): a bright core in a faint glow
    /// that ends `reach` world units from it. The more opaque pixel wins, so joints do not show.
    pub fn streak(&mut self, from: (Vec2, f32), to: (Vec2, f32), reach: f32, colour: Colour) {
        let (start, end) = (self.transform.transform_point2(from.0), self.transform.transform_point2(to.0));
        // A thinner core would fall between pixels.
        let reach = (reach * self.transform.matrix2.x_axis.length()).max(2.4);
        let least = (start.min(end) - reach * 0.8).max(Vec2::splat(Self::MARGIN as f32));
        let most = (start.max(end) + reach * 0.8 + 1.0)
            .min(vec2(self.width as f32, (self.height - Self::MARGIN) as f32));
        let (left, right) = (least.x as usize & !3, (most.x as usize).next_multiple_of(4));
        if left >= right {
            return;
        }
        self.drawn = self.drawn.fast_min(f32x4::from_array([least.x, least.y, -most.x, -most.y]));
        let along = Vec2x4::splat(end - start);
        let to_share = Vec2x4::splat((end - start) / (start.distance_squared(end) + 1e-6));
        let (falloff, rgb) = (
            f32x4::splat(1.0 / (reach * reach)),
            u32x4::from_array([colour.0.swap_bytes() & COLOUR_BITS; 4]),
        );
        let full = f32::from(colour.0 as u8);
        let (opacity, change) = (f32x4::splat(from.1 * full), f32x4::splat((to.1 - from.1) * full));
        let first_x = f32x4::from_array([0.5, 1.5, 2.5, 3.5]) + f32x4::splat(left as f32 - start.x);
        for y in least.y as usize..most.y as usize {
            let mut offset = Vec2x4 { x: first_x, y: f32x4::splat(y as f32 + 0.5 - start.y) };
            for four in self.pixels[y * self.width..][left..right].as_chunks_mut::<4>().0 {
                let share = offset.dot(to_share).fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
                let away = offset - along * share;
                let near = (f32x4::ONE - away.dot(away) * falloff).fast_max(f32x4::ZERO);
                let glow = near * near;
                let core = (glow * glow) * (glow * glow);
                let alpha =
                    (glow * f32x4::splat(0.3) + core * f32x4::splat(0.7)) * (opacity + change * share);
                let new = bytemuck::cast::<_, u32x4>(whole(alpha)) << 24u32 | rgb;
                *four = u32x4::from_array(*four).max(new).to_array();
                offset.x += f32x4::splat(4.0);
            }
        }
    }
}
