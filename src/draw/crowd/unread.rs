//! Crowds in a browser that protects against fingerprinting, and so gives noise for a canvas's pixels.
//! Each body is then copied from canvas to canvas, which looks the same and is slower.

use std::rc::Rc;

use glam::Affine2;
use pursuit_sim::{Rect, Vec2};
use web_sys::HtmlCanvasElement;

use crate::draw::rethrow::OrRethrow;
use crate::draw::sprites::{SpriteCache, sheet};
use crate::draw::{Pen, rgb};

#[derive(Default)]
pub struct UnreadSheets {
    /// Each holds a stamp at every heading, one under another.
    pub sheets: Vec<HtmlCanvasElement>,
    pub bodies: Vec<Body>,
}

/// Lengths are pixels.
pub struct Body {
    pub sheet: usize,
    pub heading: usize,
    pub side: usize,
    pub corner: Vec2,
}

impl UnreadSheets {
    /// None if canvases can be read. Some browsers change only the lowest bits, which does no harm.
    pub fn if_needed(sprites: &Rc<SpriteCache>) -> Option<Self> {
        const COLOUR: [u8; 4] = [0x20, 0x80, 0xe0, 0xff];
        let size = Vec2::splat(8.0);
        let (_, pen) = sheet(size, sprites);
        pen.fill(Rect::sized(size), rgb(u32::from_be_bytes(COLOUR) >> 8));
        let pixels = pen.context().get_image_data(0.0, 0.0, size.x.into(), size.y.into()).or_rethrow().data();
        let is_noise =
            pixels.iter().zip(COLOUR.iter().cycle()).any(|(read, painted)| read.abs_diff(*painted) > 12);
        is_noise.then(Self::default)
    }

    pub fn draw(&self, pen: &Pen, transform: Affine2) {
        let context = pen.context_under(transform);
        for &Body { sheet, heading, side, corner } in &self.bodies {
            let (side, top) = (side as f64, (heading * side) as f64);
            context
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &self.sheets[sheet],
                    0.0,
                    top,
                    side,
                    side,
                    corner.x.into(),
                    corner.y.into(),
                    side,
                    side,
                )
                .or_rethrow();
        }
    }
}
