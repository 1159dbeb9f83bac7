//! The bar that shows health, on the field and beside it.

use pursuit_sim::Vec2;

use crate::draw::palette::EDGE;
use crate::draw::shape::rect;
use crate::draw::{Colour, Pen};

/// A bar cut into `full` parts, with the first `count` lit.
pub fn pips(pen: &Pen, corner: Vec2, size: Vec2, count: u32, full: u32, colour: Colour) {
    let pitch = (size.x + 2.0) / full as f32;
    for index in 0..full {
        let pip = rect(corner.x + pitch * index as f32, corner.y, pitch - 2.0, size.y, 2.0);
        pen.fill(pip, if index < count { colour } else { EDGE });
    }
}
